"""What a hint says of the moves that it has weighed, and what it does when it cannot weigh."""

import pytest

from games import Match
from games.core.text import Text
from games.core.tree import Pick
from games.engine.judge.reasons import Reasons
from games.engine.judge.weighing import Weighed
from tests.support.driver import labels, text_of


@pytest.mark.parametrize(
    ("figures", "said", "equal"),
    [
        ([(0.6, 5), (0.4, 1), (0.3, 0)], "60% to win", ""),
        ([(0.6, 5), (0.57, 1), (0.3, 0)], "57% to win", "Moves 1 and 2 are about equal"),
        ([(0.6, 5), (0.58, 1), (0.56, 0)], "56% to win", "All three are about equal"),
        ([(0.99, 20), (0.98, 12), (0.98, 9)], "ends about 12 ahead", ""),
        ([(0.01, -20), (0.01, -21), (0, -30)], "ends about 30 behind", "Moves 1 and 2 are about equal"),
    ],
)
async def test_each_move_has_its_outcome_and_its_button(club, monkeypatch, figures, said, equal):
    moves, why = ("gold", "end", "hire deck"), Reasons(((Text("all-points").stored, 3),), (), 0)
    weighed = [Weighed(move, *each, 0.05, 2, why) for move, each in zip(moves, figures, strict=True)]
    monkeypatch.setattr(Match, "weigh", lambda *_: weighed)
    first, _ = await club.start(rated=False)
    hint = await first.slash("hint")
    text = text_of(hint)
    assert said in text and equal in text and ("about equal" in text) == bool(equal) and "Points +3" in text
    await first.press(hint, labels(hint)[2])
    assert (await club.loaded()).match.position.last_move == "hire deck"


@pytest.mark.parametrize("foresight", [True, False])
async def test_normal_advises_after_a_fault_and_without_foresight(club, monkeypatch, logged_errors, foresight):
    first, _ = await club.start(rated=False)
    match = (await club.loaded()).match
    monkeypatch.setattr(Match, "weigh", lambda *_: 1 / 0)
    if not foresight:
        monkeypatch.setattr(match.game, "foresight", None)
    hint = await first.slash("hint")
    assert "The computer would play" in text_of(hint) and bool(logged_errors) == foresight
    logged_errors.clear()
    await first.press(hint, labels(hint)[0])
    assert (await club.loaded()).match.position.last_move == match.suggest(0)


async def test_the_only_move_is_not_weighed(club, monkeypatch):
    first, _ = await club.start(rated=False)
    root = (await club.loaded()).match.moves(0)
    only = Pick(root.prompt, [option for option in root.options if option.word == "gold"])
    monkeypatch.setattr(Match, "moves", lambda *_: only)
    monkeypatch.setattr(Match, "weigh", lambda *_: 1 / 0)
    hint = await first.slash("hint")
    assert "your only move" in text_of(hint) and labels(hint)[0].startswith("Take 5 gold")
