"""What a lesson puts on its panel, and the offer to a newcomer."""

from dataclasses import replace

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
    return Guidance(title, lines, page=step.page, buttons=onward or against_easy(game, language))


def offer(game: AnyGame, language: str) -> Guidance:
    say = speaker(language)
    learn = GuideButton(say("button-learn"), LessonAction.LEARN, game.id, replaces=False)
    return Guidance(lines=[say("lessons-offered", game=game.title, count=len(lessons_of(game)))], buttons=[learn])


def against_easy(game: AnyGame, language: str) -> list[GuideButton]:
    label = speaker(language)("button-play-level", level=Text("level-easy"))
    return [GuideButton(label, action, f"{game.id}.easy.1") for action in if_installed("challenge")]
