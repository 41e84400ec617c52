"""`/learn`, and the buttons of a lesson."""

from discord import app_commands

from bot.client import Spielleiter
from bot.features.lessons.guidance import LessonAction
from bot.features.lessons.messages import games_message, lessons_message
from bot.features.lessons.service import Lessons, lesson_in, try_again
from bot.features.lessons.store import LessonStore
from bot.wording import Refusal
from cogs.base import posting
from cogs.base.options import GAME_CHOICES
from cogs.base.panels import commit_to_panel, open_panel, with_panel
from cogs.base.request import Answer, Expect, Request
from cogs.base.routing import command, handles
from games.engine.lessons import lessons_of
from games.registry import GAMES, find_game


@handles(LessonAction.LEARN)
async def learn(request: Request, session_id: int, game_id: str) -> Answer:
    lessons, user, language = request.bot.feature(Lessons), request.caller.user, request.caller.language
    taught = {game: await lessons.finished(user, game) for game in GAMES.values() if lessons_of(game)}
    if not game_id:
        return games_message({game: len(done) for game, done in taught.items()}, language)
    if (game := find_game(game_id)) not in taught:
        raise Refusal("no-lessons")
    begun = await lessons.unfinished(user, game)
    return lessons_message(game, taught[game], lesson_in(begun) if begun else None, language)


@handles(LessonAction.BEGIN)
async def begin(request: Request, session_id: int, argument: str) -> Answer:
    game_id, _, lesson_id = "".join([argument, *request.values]).partition(".")
    game = find_game(game_id)
    if not (lesson := next((each for each in lessons_of(game) if each.id == lesson_id), None)):
        raise Refusal("unknown-control")
    await posting.require_welcome(request)
    await request.acknowledge(Expect.PANEL)
    return await open_panel(request, await request.bot.feature(Lessons).begin(request.caller, game, lesson))


@handles(LessonAction.TRY_AGAIN)
@with_panel
async def again(request: Request, session_id: int, _: None) -> Answer:
    return await commit_to_panel(request, session_id, try_again)


@command("learn", "cmd-learn")
@app_commands.choices(game=GAME_CHOICES)
async def learn_command(request: Request, game: str = "") -> Answer:
    return await learn(request, 0, game)


async def setup(bot: Spielleiter) -> None:
    store = LessonStore(bot.db)
    bot.sessions.listeners += [store, Lessons(bot.sessions, store)]
