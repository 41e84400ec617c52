"""One recorded game for each way of ending. Each carries its own pack, so tuning a house pack leaves it alone."""

from pathlib import Path

import pytest

from games.engine import export
from games.registry import find_game

EXPORTS = sorted((Path(__file__).parents[1] / "recorded").glob("*.json"))


@pytest.mark.parametrize("file", EXPORTS, ids=lambda file: file.stem)
def test_it_replays_to_its_exact_result(file):
    *_, last = export.replay(file.read_bytes(), find_game)
    assert last.waiting_for == ()
    assert file.stem.partition(".")[2] in [event.kind for event in last.position.events]
