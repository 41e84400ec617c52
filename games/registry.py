"""Every game that can be played."""

from games.andromeda import Andromeda
from games.bayon import Bayon
from games.core.contract import AnyGame
from games.poseidon import Poseidon

GAMES: dict[str, AnyGame] = {game.id: game for game in list[AnyGame]([Bayon(), Andromeda(), Poseidon()])}


def find_game(name: str) -> AnyGame:
    try:
        return GAMES[name.strip().lower()]
    except KeyError:
        raise ValueError(f"There is no game {name!r}; choose from {', '.join(GAMES)}.") from None
