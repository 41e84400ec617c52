"""`/stats` and the buttons that turn its pages."""

import discord

from bot.features.ratings import service as statistics
from bot.features.ratings.messages import read_query, statistics_message
from bot.features.ratings.model import ALL_GAMES
from bot.features.ratings.service import Query
from cogs.base.request import Answer, Expect, Request


async def first_page(request: Request, player: discord.User | None, game_id: str | None) -> Answer:
    whose = player or request.interaction.user
    return await _show(request, Query(whose.id, whose.display_name, game_id or ALL_GAMES))


async def page(request: Request, session_id: int, argument: str) -> Answer:
    return await _show(request, read_query(argument))


async def _show(request: Request, query: Query) -> Answer:
    sessions, caller = request.sessions, request.caller
    if await statistics.behind(sessions, query.user, caller.guild):
        await request.acknowledge(Expect.VIEW)
        await statistics.try_catching_up(sessions, query.user, caller.guild)
    found = await statistics.look_up(sessions, query, caller.user, caller.guild)
    return statistics_message(query, found, caller.language)
