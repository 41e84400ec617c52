"""The rules of every game, as plain values.

>>> match = start("bayon", players=2, seed=7)
>>> match.play(0, "gold").scores
(20, 15)
"""

import secrets
from collections.abc import Iterable
from pathlib import Path

from games.core.pack_files import read_pack
from games.core.packs import Pack, PackError
from games.engine import dump
from games.engine.errors import IllegalMove
from games.engine.match import Match
from games.engine.position import Setup
from games.engine.review.reviewer import review
from games.registry import find_game

__all__ = ["IllegalMove", "Match", "PackError", "load", "review", "start"]


def start(
    game: str,
    players: int,
    seed: int | None = None,
    variants: Iterable[str] = (),
    pack: Pack | Path | str | None = None,
    revision: int | None = None,
) -> Match:
    """Deal a new game.

    `pack` is the path of a TOML pack; without one the house pack is used. `revision` picks an earlier revision
    of the rules than the current one.
    """
    rules = find_game(game)
    if isinstance(pack, Path | str):
        pack = read_pack(rules.pack_type, Path(pack).read_bytes(), rules.house_pack)
    return Match.deal(
        Setup(
            game=rules,
            pack=pack or rules.house_pack,
            players=players,
            variants=frozenset([variants] if isinstance(variants, str) else variants),
            seed=secrets.randbits(128) if seed is None else seed,
            revision=rules.revision if revision is None else revision,
        )
    )


def load(text: str, pack: Pack | None = None) -> Match:
    """Read what `Match.dump` wrote. A dump made without its pack needs `pack`."""
    return Match(*dump.read(text, find_game, pack))
