"""What a puzzle adds to the panel."""

from datetime import UTC, datetime

from pydantic import BaseModel

from bot.features.puzzles.store import TRIES
from bot.sessions.clocks import DAY
from bot.sessions.loaded import LoadedSession
from bot.sessions.model.controls import BaseAction
from bot.sessions.model.guidance import Guidance, GuideButton
from bot.wording import speaker
from games.core.text import Speaker
from games.engine.puzzles.puzzle import Answer
from games.engine.review.telling import line_in_words

HARMLESS = "?"
"""An exercise's verdict is this, the last wrong move, or in the end a `Result`. Its step counts the tries."""


class PuzzleAction(BaseAction):
    OPEN = "puzzle"
    SHARE = "puzzle-share", int


class Result(BaseModel):
    solved: bool
    streak: int
    answer: Answer


def guidance(loaded: LoadedSession, seat: int, language: str) -> Guidance:
    exercise, say, match = loaded.session.exercise, speaker(language), loaded.match
    assert exercise is not None
    day, tell = int(exercise.key), match.speaker(language, loaded.session.names)
    title = title_of(say, day, match.sheet(seat, language, loaded.session.names).title)
    if exercise.halted:
        result = Result.model_validate_json(exercise.verdict)
        outcome = (
            say("puzzle-solved", tries=exercise.step, streak=result.streak)
            if result.solved
            else say("puzzle-missed")
        )
        share = GuideButton(say("button-puzzle-share"), PuzzleAction.SHARE, day, replaces=False)
        return Guidance(title, [outcome, *result.answer.told(match, tell)], buttons=[share])
    if day != loaded.now // DAY:
        today = GuideButton(say("button-puzzle"), PuzzleAction.OPEN)
        return Guidance(title, [say("puzzle-over")], buttons=[today], replaces_menu=True)
    news = say("puzzle-harmless") if exercise.verdict == HARMLESS else ""
    if exercise.verdict and not news:
        news = say("puzzle-wrong", move=line_in_words(match, seat, (exercise.verdict,), tell))
    return Guidance(title, [news, say("puzzle-task", left=TRIES - exercise.step)])


def title_of(say: Speaker, day: int, game: str) -> str:
    return say("puzzle-title", date=f"{datetime.fromtimestamp(day * DAY, UTC):%Y-%m-%d}", game=game)
