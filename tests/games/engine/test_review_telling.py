"""A review's graph and its words agree with each other, and with the game."""

import games
from games.engine.computer.simulation import play_out
from games.engine.judge.reasons import Reasons
from games.engine.review.reviewer import Finding, Review
from games.engine.review.telling import Telling, report_of


def told(won, mistakes=()):
    dealt = games.start("bayon", 2, seed=3)
    steps = list(play_out(dealt, ["normal", "normal"]))
    moves, last = [(seat, match.position.last_move) for seat, match in steps], steps[-1][1]
    seat = last.winners[0] if won else 1 - last.winners[0]
    review = Review(seat, [(0.5, 0.5)] * 3, [0, 40, len(moves)], [], list(mistakes), None, None)
    return Telling(report_of(last, moves, review), last.setup, last.speaker("en")), last


def test_a_loser_reads_where_the_winner_made_more():
    telling, last = told(won=False)
    theirs, own = (dict(last.breakdown(seat)) for seat in (last.winners[0], 1 - last.winners[0]))
    gap, cause = max((points - own.get(cause, 0), cause) for cause, points in theirs.items())
    assert f"made more than you: {cause} +{gap}" in next(telling.summary())
    assert list(told(won=True)[0].summary()) == ["You made no clear mistakes."]


def test_the_graph_falls_at_a_mistake_as_its_words_say(monkeypatch):
    monkeypatch.setattr("games.engine.review.telling.chart", lambda rows, *_: rows)
    telling, _ = told(False, [Finding(10, "gold", ("end",), ("gold",), (0.75, 0.25), 9, False, Reasons((), (), 0))])
    rows, seat = telling.graph(), telling.report.review.seat
    assert (rows[10][seat], rows[11][seat]) == (75, 25) and list(rows) == sorted(rows)
    assert {sum(row) for row in rows.values()} == {100}
