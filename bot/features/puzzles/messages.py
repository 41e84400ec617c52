"""What a puzzle adds to the panel, the line that is shared, and the daily post."""

from datetime import UTC, datetime

import discord
from pydantic import BaseModel

from bot.features.puzzles.store import TRIES, Attempt, Daily
from bot.messages.custom_ids import Control
from bot.messages.embeds import add_section
from bot.messages.message import COLOUR, Message, Row, Style, button, plain
from bot.messages.pictures import Picture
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
    title = _title(say, day, match.sheet(seat, language, loaded.session.names).title)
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


def shared(name: str, day: int, game: str, attempt: Attempt, streak: int, say: Speaker) -> Message:
    marks = "🟥" * (attempt.tries - attempt.solved) + "🟩" * attempt.solved
    line = say("puzzle-shared", title=_title(say, day, game), name=name, marks=marks, streak=streak)
    return Message(plain(line), rows=[_way_in(say)])


def daily_post(day: int, today: Daily, yesterday: Daily | None, solvers: list[str], language: str) -> Message:
    say, start = speaker(language), today.start
    scene, sheet = start.scene(seat := start.waiting_for[0], language), start.sheet(seat, language)
    task = say("puzzle-invitation", name=start.speaker(language).name(seat))
    embed = discord.Embed(description=plain(task), colour=COLOUR)
    if yesterday:
        told = yesterday.answer.told(yesterday.start, yesterday.start.speaker(language))
        add_section(embed, say("puzzle-yesterday", game=yesterday.start.game.title), list(told))
        add_section(embed, say("puzzle-solvers", count=len(solvers)), [", ".join(solvers) or "–"])
    title = f"### {plain(_title(say, day, sheet.title))}"
    return Message(title, [embed], [_way_in(say)], board=Picture(scene.draw, sheet.alt_text, scene.key))


def _way_in(say: Speaker) -> Row:
    return [button(say("button-puzzle"), Control(PuzzleAction.OPEN, replaces=False), Style.primary)]


def _title(say: Speaker, day: int, game: str) -> str:
    return say("puzzle-title", date=f"{datetime.fromtimestamp(day * DAY, UTC):%Y-%m-%d}", game=game)
