"""Every game that can be played: our three, and those of other packages."""

import logging
import re
from collections import UserDict
from functools import cached_property
from importlib.metadata import EntryPoint, entry_points

from games.andromeda import Andromeda
from games.bayon import Bayon
from games.core.contract import AnyGame, Game
from games.core.view import SEAT_MARKS
from games.poseidon import Poseidon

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
        games: dict[str, AnyGame] = {game.id: game for game in list[AnyGame]([Bayon(), Andromeda(), Poseidon()])}
        for entry in sorted(entry_points(group=GROUP), key=lambda entry: entry.name):
            try:
                game = _loaded(entry, games)
                games[game.id] = game
            except (Exception, SystemExit) as error:
                cause = f"{type(error).__name__}: {error}"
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
    if not 0 < len(game.title) <= 30 or not 0 < game.player_counts[0] <= game.player_counts[-1] <= len(SEAT_MARKS):
        raise ValueError(f"it needs a title of up to 30 characters, and at most {len(SEAT_MARKS)} seats")
    if len(others) == MOST_GAMES:
        raise ValueError(f"a bot holds {MOST_GAMES} games")
    say = game.speaker("en", pack=game.house_pack)
    if not game.manual("en") or not all(0 < len(say(key)) <= 300 for key in ("about", "credit")):
        raise ValueError("it needs a manual, and the messages `about` and `credit` of up to 300 characters")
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
