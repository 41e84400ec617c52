"""Jobs on games and packs, which travel as text. Workers load this file, so it imports only `games`."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

import games
from games.core.packs import Pack
from games.engine.computer import pack_trial
from games.registry import find_game

T = TypeVar("T")


@lru_cache(maxsize=32)
def parsed_pack(game_id: str, content: str) -> Pack:
    pack: Pack = find_game(game_id).pack_type.model_validate_json(content)
    return pack


def with_match(work: Callable[..., T], game_id: str, pack: str, snapshot: str, arguments: tuple[Any, ...]) -> T:
    return work(games.load(snapshot, parsed_pack(game_id, pack)), *arguments)


def check_pack(game_id: str, content: bytes) -> str:
    return pack_trial.check(find_game(game_id), content).json_text


def draw_pack(game_id: str, content: bytes, language: str) -> list[bytes]:
    from games.engine.proofs import proofs  # here, so that other workers never load Pillow

    return proofs(find_game(game_id), content, language)
