"""Every lesson can be solved, its wrong moves fail, and its texts keep to their limits in every language."""

import re
import tomllib

import pytest

import games
from games.core.text import LANGUAGES, Text
from games.core.tree import listed_moves
from games.engine.lessons import lessons_of
from games.registry import GAMES
from tests.support.positions import played

MOST_WORDS = 40
each_lesson = pytest.mark.parametrize(
    ("game", "lesson"),
    [pytest.param(game, each, id=f"{game.id}-{each.id}") for game in GAMES.values() for each in lessons_of(game)],
)


def opening(game, lesson):
    return played(games.start(game.id, lesson.players, lesson.seed), *lesson.moves)


def tried(lesson, step, match, move):
    moved = match.offering(lesson.seat, lesson.steps[step].offered).play(lesson.seat, move)
    answered = [moved, *(games.Match(moved.setup, after) for _, after in lesson.replies(moved, step))][-1]
    return *lesson.verdict(step, moved, answered), answered


def walked(game, lesson):
    """Each position of the solution, with its step."""
    match, step = opening(game, lesson), 0
    for move in lesson.solution:
        yield step, match
        verdict, _, match = tried(lesson, step, match, move)
        assert verdict != "wrong", move
        step += verdict == "right"
    assert step == len(lesson.steps), "the solution does not reach the goal"


@each_lesson
def test_it_is_solved_and_its_wrong_moves_fail(game, lesson):
    failed = set()
    for step, match in walked(game, lesson):
        rules = lesson.steps[step]
        offered = (
            listed_moves(match.offering(lesson.seat, rules.offered).moves(lesson.seat)) if rules.offered else ()
        )
        for words, play in offered:
            verdict, message, after = tried(lesson, step, match, play.recorded_as or words)
            if verdict == "wrong":
                failed.add((step, message.key))
            elif verdict == "on" or step + 1 < len(lesson.steps):
                onward = lesson.steps[step + (verdict == "right")].offered
                assert after.offering(lesson.seat, onward).require_moves(lesson.seat).open, f"{words} is a dead end"
    assert failed == {(step, key) for step, rules in enumerate(lesson.steps) for key in rules.wrong.values()}
    for moves in lesson.failures:
        match = opening(game, lesson)
        for move in moves:
            verdict, _, match = tried(lesson, 0, match, move)
        assert verdict == "wrong", moves


@each_lesson
def test_each_step_marks_what_it_names(game, lesson):
    first_positions = dict(reversed(list(walked(game, lesson))))
    for step, match in first_positions.items():
        rules = lesson.steps[step]
        assert rules.marks or not rules.offered
        plain = match.scene(lesson.seat, page=rules.page).draw()
        assert all(match.scene(lesson.seat, page=rules.page, marks=[mark]).draw() != plain for mark in rules.marks)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_game_has_four_to_seven_lessons_and_the_last_is_won_unaided(game):
    *guided, last = lessons_of(game)
    assert 3 <= len(guided) <= 6 and all(any(step.wrong for step in lesson.steps) for lesson in guided)
    assert [step.offered for step in last.steps] == [()] and last.failures


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_step_says_at_most_40_words_and_uses_no_term_before_it_is_taught(game, language):
    untaught = tomllib.loads((game.folder / "lessons/terms.toml").read_text(encoding="utf-8"))
    say = game.speaker(language, pack=game.house_pack)
    for lesson in lessons_of(game):
        for step in lesson.steps:
            for term in step.teaches:
                assert re.search(untaught.pop(term)[language], say(Text(step.text)), re.IGNORECASE), (
                    step.text,
                    term,
                )
            endings = ["done", *(["lost"] if not step.offered else [])] if step is lesson.steps[-1] else []
            for key in (step.text, *step.wrong.values(), *(f"lesson-{lesson.id}-{end}" for end in endings)):
                text = say(Text(key))
                assert len(re.findall(r"[^\W_]+", text)) <= MOST_WORDS, key
                assert "*" not in text, "a panel shows markup as it is"
                assert [
                    term for term, ways in untaught.items() if re.search(ways[language], text, re.IGNORECASE)
                ] == [], key
        assert 0 < len(say(lesson.title)) <= 34
    assert not untaught
