from math import log
from statistics import fmean

import pytest

from games.bayon.opponent.appraisal import chance_to_win
from games.bayon.opponent.lookup import WEIGHTS

pytest.importorskip("numpy")
from training import bayon


def test_the_course_marks_the_chances_that_strong_goes_by(monkeypatch):
    given, play_turn = {2: [], 3: [], 4: []}, bayon.play_turn

    def watched(turn):
        players = len(turn.state.board.players)
        given[players].append(([chance_to_win(turn, seat) for seat in range(players)], turn.state.board))
        play_turn(turn)

    monkeypatch.setattr(bayon, "TURNS_PER_SAMPLE", 1)
    monkeypatch.setattr(bayon, "play_turn", watched)
    loss = bayon.log_loss(WEIGHTS, bayon.exam(WEIGHTS, range(1, 2)))
    expected = [fmean(-log(chances[board.winners[0]]) for chances, board in each) for each in given.values()]
    assert loss == pytest.approx(fmean(expected))
