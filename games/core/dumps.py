"""A match as versioned JSON."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from games.core.contract import AnyGame
from games.core.packs import Pack
from games.core.position import Position, Setup

FORMAT = 1


@cache
def _positions(game: AnyGame) -> TypeAdapter[Position[Any]]:
    generic: Any = Position
    return TypeAdapter(generic[game.state_type])


def write(setup: Setup, position: Position[Any], with_pack: bool) -> str:
    head = {
        "format": FORMAT,
        "game": setup.game.id,
        "players": setup.players,
        "variants": sorted(setup.variants),
        "seed": str(setup.seed),
    }
    pack = f',"pack":{setup.pack.json_text}' if with_pack else ""
    return f'{json.dumps(head)[:-1]}{pack},"position":{_positions(setup.game).dump_json(position).decode()}}}'


def read(text: str, find_game: Callable[[str], AnyGame], pack: Pack | None) -> tuple[Setup, Position[Any]]:
    try:
        stored = json.loads(text)
        if stored["format"] > FORMAT:
            raise ValueError(f"This dump has format {stored['format']}, from a newer release; upgrade to open it.")
        game = find_game(stored["game"])
        pack = pack or game.pack_type.model_validate(stored["pack"])
        setup = Setup(game, pack, stored["players"], frozenset(stored["variants"]), int(stored["seed"]))
        return setup, _positions(game).validate_python(stored["position"])
    except (json.JSONDecodeError, ValidationError, KeyError, TypeError, AttributeError) as error:
        # The cause is left out: it could quote the seed or a secret.
        raise ValueError(f"This is not a whole dump of a match ({type(error).__name__}).") from None
