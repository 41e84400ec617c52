"""The lists of games and of their lessons."""

from collections.abc import Mapping, Sequence

import discord

from bot.features.lessons.guidance import LessonAction, against_easy
from bot.messages.custom_ids import Control
from bot.messages.message import COLOUR, Message, Style, button, guide_row, option, plain, select
from bot.sessions.model.guidance import GuideButton
from bot.wording import speaker
from games.core.contract import AnyGame
from games.engine.lessons import Lesson, lessons_of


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
    onward = against_easy(game, language)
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
