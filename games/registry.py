"""Every game that can be played: our three, and those of other packages."""

import logging
import re
import traceback
from collections import UserDict
from functools import cached_property
from importlib.metadata import EntryPoint, entry_points

from games.andromeda import Andromeda
from games.bayon import Bayon
from games.core.contract import AnyGame, Game
from games.core.view import SEAT_MARKS
from games.poseidon import Poseidon

OURS: tuple[type[AnyGame], ...] = (Bayon, Andromeda, Poseidon)
GROUP = "spielleiter.games"
MOST_GAMES = 12
"""More would not fit into the buttons of one message."""


class UnknownGame(ValueError):
    """No installed game has this id."""


class _Installed(UserDict[str, AnyGame]):
    """It is filled at its first use, since a game's own package imports this one before it has a game to give."""

    def __init__(self) -> None:
        self.skipped: list[str] = []

    @cached_property
    def data(self) -> dict[str, AnyGame]:  # type: ignore[override]
        games: dict[str, AnyGame] = {game.id: game() for game in OURS}
        for entry in sorted(entry_points(group=GROUP), key=lambda entry: entry.name):
            try:
                game = _loaded(entry, games)
                games[game.id] = game
            except (Exception, SystemExit) as error:
                last = traceback.extract_tb(error.__traceback__)[-1]
                cause = f"{type(error).__name__} at {last.filename}:{last.lineno}: {error}"
                self.skipped.append(
                    f"The game {entry.name} ({entry.value}) cannot be loaded and is skipped. {cause}"
                )
                logging.getLogger(__name__).warning(self.skipped[-1])
        return games


def _loaded(entry: EntryPoint, others: dict[str, AnyGame]) -> AnyGame:
    """Try all that the bot asks of every game, whether or not anybody plays it."""
    found = entry.load()
    game = found() if isinstance(found, type) else found
    if not isinstance(game, Game):
        raise TypeError("it is no Game")
    if game.id in others or not re.fullmatch("[a-z][a-z0-9-]{0,19}", game.id):
        raise ValueError(f"its id {game.id!r} is taken, or is not up to 20 small letters, digits and hyphens")
    if not 0 < len(game.title) <= 30:
        raise ValueError("its title must have 1 to 30 characters")
    if not game.player_counts or not set(game.player_counts) <= set(range(2, len(SEAT_MARKS) + 1)):
        raise ValueError(f"its player_counts must lie within 2 to {len(SEAT_MARKS)}")
    if len(others) == MOST_GAMES:
        raise ValueError(f"a bot holds {MOST_GAMES} games")
    if not game.manual("en"):
        raise ValueError("its manual has no heading such as `## The goal <!-- goal -->`")
    say = game.speaker("en", pack=game.house_pack)
    if not all(0 < len(say(key)) <= 300 for key in ("about", "credit")):
        raise ValueError("its messages `about` and `credit` must have 1 to 300 characters")
    return game


GAMES = _Installed()


def find_game(name: str) -> AnyGame:
    try:
        return GAMES[name.strip().lower()]
    except KeyError:
        raise UnknownGame(f"There is no game {name!r}; choose from {', '.join(GAMES)}.") from None


def title_of_game(game_id: str) -> str:
    """What is stored may name a game that is no longer installed."""
    return GAMES[game_id].title if game_id in GAMES else game_id
