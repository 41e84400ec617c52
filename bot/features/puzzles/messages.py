"""What everybody sees: the line that is shared, and the daily post."""

from bot.features.puzzles.guidance import PuzzleAction, title_of
from bot.features.puzzles.store import Attempt, Daily
from bot.messages.custom_ids import Control
from bot.messages.embeds import add_section
from bot.messages.message import Message, Row, Style, boxed, button, plain
from bot.messages.pictures import Picture
from bot.wording import speaker
from games.core.text import Speaker


def shared(name: str, day: int, game: str, attempt: Attempt, streak: int, say: Speaker) -> Message:
    marks = "🟥" * (attempt.tries - attempt.solved) + "🟩" * attempt.solved
    line = say("puzzle-shared", title=title_of(say, day, game), name=name, marks=marks, streak=streak)
    return Message(plain(line), rows=[_way_in(say)])


def daily_post(day: int, today: Daily, yesterday: Daily | None, solvers: list[str], language: str) -> Message:
    say, start = speaker(language), today.start
    scene, sheet = start.scene(seat := start.waiting_for[0], language), start.sheet(seat, language)
    task = say("puzzle-invitation", name=start.speaker(language).name(seat))
    embed = boxed(text=plain(task))
    if yesterday:
        told = yesterday.answer.told(yesterday.start, yesterday.start.speaker(language))
        add_section(embed, say("puzzle-yesterday", game=yesterday.start.game.title), list(told))
        add_section(embed, say("puzzle-solvers", count=len(solvers)), [", ".join(solvers) or "–"])
    title = f"### {plain(title_of(say, day, sheet.title))}"
    return Message(title, [embed], [_way_in(say)], board=Picture(scene.draw, sheet.alt_text, scene.key))


def _way_in(say: Speaker) -> Row:
    return [button(say("button-puzzle"), Control(PuzzleAction.OPEN, replaces=False), Style.primary)]
