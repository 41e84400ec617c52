"""`/stats` and the buttons that turn its pages."""

from contextlib import suppress

import discord
from discord import app_commands

from bot.client import Spielleiter
from bot.features.ratings.messages import RatingAction, read_query, statistics_message
from bot.features.ratings.model import ALL_GAMES, Query
from bot.features.ratings.service import Ratings
from bot.features.ratings.store import RatingStore
from bot.runtime.faults import CannotWrite
from cogs.base.options import GAME_CHOICES
from cogs.base.request import Answer, Request
from cogs.base.routing import command, handles


@command("stats", "cmd-stats", player="opt-stats-player")
@app_commands.choices(game=GAME_CHOICES)
async def stats(request: Request, player: discord.User | None = None, game: str | None = None) -> Answer:
    whose = player or request.interaction.user
    return await _show(request, Query(whose.id, whose.display_name, game or ALL_GAMES))


@handles(RatingAction.PAGE)
async def page(request: Request, session_id: int, argument: str) -> Answer:
    return await _show(request, read_query(argument))


async def _show(request: Request, query: Query) -> Answer:
    ratings, caller = request.bot.feature(Ratings), request.caller
    # With a full disk, what is up to date can still be shown.
    with suppress(CannotWrite):
        await ratings.catch_up(query.user, caller.guild or 0)
    found = await ratings.look_up(query, caller.user, caller.guild)
    listeners = request.sessions.listeners if query.user == caller.user else []
    alone = [line for listener in listeners for line in await listener.stats_lines(caller.user, caller.language)]
    return statistics_message(query, found, alone, caller.language)


async def setup(bot: Spielleiter) -> None:
    store = RatingStore(bot.db)
    bot.sessions.listeners += [store, Ratings(bot.sessions, store)]
