"""`/puzzle`, and its buttons."""

from bot.client import Spielleiter
from bot.delivery.sender import post_once
from bot.features.puzzles.guidance import PuzzleAction
from bot.features.puzzles.messages import shared
from bot.features.puzzles.model import game_of
from bot.features.puzzles.runner import DailyPosts
from bot.features.puzzles.service import Puzzles
from bot.features.puzzles.store import TRIES, Attempt, PuzzleStore
from bot.wording import Refusal
from cogs.base import posting
from cogs.base.panels import open_panel
from cogs.base.request import Answer, Expect, Request
from cogs.base.routing import command, handles


@handles(PuzzleAction.OPEN)
async def open_puzzle(request: Request, session_id: int, _: None) -> Answer:
    await posting.require_welcome(request)
    await request.acknowledge(Expect.PANEL)
    return await open_panel(request, await request.bot.feature(Puzzles).open(request.caller))


@handles(PuzzleAction.SHARE)
async def share(request: Request, session_id: int, day: int) -> Answer:
    puzzles, caller = request.bot.feature(Puzzles), request.caller
    attempt = (await puzzles.store.attempts(caller.user)).get(day, Attempt())
    if not attempt.solved and attempt.tries < TRIES:
        raise Refusal("stale-control")
    streak = await puzzles.streak(caller.user, day)
    line = shared(caller.name, day, game_of(day).title, attempt, streak, request.say)
    if request.in_dm or not posting.may_write_here(request):
        return line
    posting.require_permissions(request)
    await request.acknowledge(Expect.NOTHING)
    await post_once(request.bot, caller.channel, line, "puzzle", caller.user, caller.channel, day, awaited=True)
    return None


@command("puzzle", "cmd-puzzle")
async def puzzle(request: Request) -> Answer:
    return await open_puzzle(request, 0, None)


async def setup(bot: Spielleiter) -> None:
    puzzles = Puzzles(bot.sessions, PuzzleStore(bot.db))
    bot.sessions.listeners += [puzzles.store, puzzles, DailyPosts(bot, bot.sessions, puzzles)]
