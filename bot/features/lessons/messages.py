"""The lists of games and lessons, and what a lesson puts on its panel."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import discord

from bot.messages.custom_ids import Control
from bot.messages.message import COLOUR, Message, Style, button, guide_row, option, plain, select
from bot.sessions.loaded import LoadedSession
from bot.sessions.model.controls import BaseAction, if_installed
from bot.sessions.model.guidance import Guidance, GuideButton
from bot.sessions.model.session import Exercise
from bot.wording import speaker
from games.core.contract import AnyGame
from games.core.text import Text
from games.engine.lessons import Lesson, lessons_of

DONE = "done"
"""An exercise's verdict. Any other is the id of the message about a wrong move."""


class LessonAction(BaseAction):
    LEARN = "learn", str
    """Its argument is a game's id, or empty to ask which."""
    BEGIN = "lesson", str
    """Its argument is a game's id, a dot and a lesson's id, which a select sends as its value instead."""
    TRY_AGAIN = "lesson-again"


def games_message(finished: Mapping[AnyGame, int], language: str) -> Message:
    say, row = speaker(language), []
    embed = discord.Embed(title=say("learn-title"), description=say("learn-intro"), colour=COLOUR)
    for game, count in finished.items():
        name = say("learn-progress", game=game.title, done=count, all=len(lessons_of(game)))
        embed.add_field(name=plain(name), value=plain(game.speaker(language)("about")), inline=False)
        row.append(button(game.title, Control(LessonAction.LEARN, 0, game.id), Style.primary))
    return Message(embeds=[embed], rows=[row])


def lessons_message(game: AnyGame, done: Sequence[Lesson], begun: Lesson | None, language: str) -> Message:
    say, tell, lessons = speaker(language), game.speaker(language, pack=game.house_pack), lessons_of(game)
    titles = {lesson.id: f"{number} · {tell(lesson.title)}" for number, lesson in enumerate(lessons, 1)}
    lines = [f"{'✅' if lesson in done else '⬜'} {plain(titles[lesson.id])}" for lesson in lessons]
    title = say("learn-progress", game=game.title, done=len(done), all=len(lessons))
    onward = _against_easy(game, language)
    if due := begun or next((lesson for lesson in lessons if lesson not in done), None):
        label = say("button-resume-lesson" if begun else "button-begin-lesson", number=lessons.index(due) + 1)
        onward = [GuideButton(label, LessonAction.BEGIN, f"{game.id}.{due.id}")]
    choices = [option(text, lesson_id) for lesson_id, text in titles.items()]
    return Message(
        embeds=[discord.Embed(title=plain(title), description="\n".join(lines), colour=COLOUR)],
        rows=[
            guide_row(onward),
            select(say("pick-lesson"), Control(LessonAction.BEGIN, 0, f"{game.id}."), choices),
        ],
    )


def lesson_guidance(loaded: LoadedSession, exercise: Exercise, lesson: Lesson, language: str) -> Guidance:
    game, say, tell = loaded.game, speaker(language), loaded.match.speaker(language, loaded.session.names)
    lessons, step = lessons_of(game), lesson.steps[exercise.step]
    number = lessons.index(lesson) + 1
    title = say("lesson-heading", number=number, all=len(lessons), title=tell(lesson.title))
    shown = Guidance(title, [f"🎓 {tell(step.text)}"], step.marks, step.page, step.offered)
    if not exercise.verdict:
        return shown
    if exercise.verdict != DONE:
        again = GuideButton(say("button-lesson-again"), LessonAction.TRY_AGAIN)
        return replace(shown, lines=[f"❌ {tell(exercise.verdict)}"], buttons=[again])
    onward = [
        GuideButton(say("button-next-lesson"), LessonAction.BEGIN, f"{game.id}.{following.id}")
        for following in lessons[number : number + 1]
    ]
    lines = [f"✅ {tell(f'lesson-{lesson.id}-done')}"]
    return Guidance(title, lines, page=step.page, buttons=onward or _against_easy(game, language))


def offer(game: AnyGame, language: str) -> Guidance:
    say = speaker(language)
    learn = GuideButton(say("button-learn"), LessonAction.LEARN, game.id, replaces=False)
    return Guidance(lines=[say("lessons-offered", game=game.title, count=len(lessons_of(game)))], buttons=[learn])


def _against_easy(game: AnyGame, language: str) -> list[GuideButton]:
    label = speaker(language)("button-play-level", level=Text("level-easy"))
    return [GuideButton(label, action, f"{game.id}.easy.") for action in if_installed("challenge")]
