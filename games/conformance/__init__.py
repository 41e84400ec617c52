"""What must hold of every game, in every position. `spielleiter check-game` runs it."""

from collections.abc import Callable, Iterator
from functools import partial

from games.conformance.play import check_game
from games.conformance.texts import check_texts
from games.core.contract import AnyGame
from games.core.packs import Pack
from games.engine.match import Match
from games.engine.position import Setup


def checks(game: AnyGame, pack: Pack, seed: int) -> Iterator[tuple[str, Callable[[], object]]]:
    """Each check with its name. One that fails raises an exception."""

    def play(players: int, level: str, variants: tuple[str, ...] = ()) -> None:
        dealt = Match.deal(Setup(game, pack, players, frozenset(variants), seed, game.revision))
        check_game(dealt, level, every=5, closely=40)

    yield "texts", partial(check_texts, game, pack)
    for players in game.player_counts:
        yield f"random play, {players} players", partial(play, players, "random")
    yield "sensible play, with all variants", partial(play, game.player_counts[-1], "normal", game.variants)
