"""The shipped puzzles, and the finder's verdicts."""

import tomllib

import pytest

from bot.features.puzzles.model import from_stock
from games.core.text import LANGUAGES
from games.engine.puzzles import finder
from games.engine.puzzles.puzzle import stock_of
from games.engine.review.reviewer import finish
from games.registry import GAMES
from tests.support.positions import start_of


@pytest.mark.parametrize("game_id", GAMES)
def test_the_shipped_puzzles_replay_and_their_answers_are_legal(game_id):
    stock = stock_of(GAMES[game_id])
    assert stock
    for puzzle in stock:
        match, answer = start_of(puzzle), puzzle.answer
        seat, (best, second) = match.waiting_for[0], answer.lines
        for move in (*answer.right, *answer.harmless, *second):
            assert match.play(seat, move).position.last_move == move
        assert best[0] in answer.right and second[0] not in answer.right + answer.harmless
        assert answer.points > 0 or answer.chances[0] - answer.chances[1] >= finder.CHANCE_GAP / puzzle.players
        for language in LANGUAGES:
            assert (
                f"{round(answer.points or 100 * answer.chances[0])}"
                in list(answer.told(match, match.speaker(language)))[2]
            )


def test_the_days_go_round_the_games_and_through_the_stock():
    puzzles = [from_stock(day) for day in range(20_000, 20_090)]
    assert {puzzle.game for puzzle in puzzles[:3]} == set(GAMES)
    shipped = sum(len(stock_of(game)) for game in GAMES.values())
    assert len({(puzzle.game, puzzle.seed) for puzzle in puzzles}) == shipped >= 21


def test_the_finder_takes_a_shipped_puzzle_unless_it_is_dull_or_not_far_enough_ahead(monkeypatch):
    puzzle = stock_of(GAMES["andromeda"])[5]
    taste = tomllib.loads((GAMES["andromeda"].folder / "puzzles" / "taste.toml").read_text(encoding="utf-8"))
    monkeypatch.setattr(finder, "STAGES", {"find": 2, "prove": 4})
    match = start_of(puzzle)
    assert finish(finder.examine(match, taste)).right == puzzle.answer.right
    assert finish(finder.examine(match, taste | {"dull": puzzle.answer.right[0].split()[:1]})) is None
    monkeypatch.setattr(finder, "CHANCE_GAP", 1.01 * puzzle.players)
    assert finish(finder.examine(match, taste)) is None
