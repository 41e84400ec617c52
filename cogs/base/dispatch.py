"""An action is something done to one game. Buttons and slash commands lead to the same ones."""

from collections.abc import Awaitable, Callable
from typing import TypeAlias

from bot.messages.game_list import MOST_LISTED, waits_for, which_game
from bot.models.session import Session
from bot.storage import sessions as stored
from bot.wording import Refusal
from cogs.base.request import Answer, Interaction, Request, serve

Action: TypeAlias = Callable[[Request, int, str], Awaitable[Answer]]
ACTIONS: dict[str, Action] = {}


def action(name: str) -> Callable[[Action], Action]:
    """The name goes into custom ids, so it must never change."""

    def register(function: Action) -> Action:
        ACTIONS[name] = function
        return function

    return register


async def game_here(request: Request) -> int:
    game = await stored.in_channel(request.sessions.db, request.caller.channel)
    if game is None:
        raise Refusal("no-game-here")
    return game


async def games_of(request: Request) -> list[Session]:
    user = request.caller.user
    return [
        session
        for session in await stored.of_user(request.sessions.db, user, 2 * MOST_LISTED)
        if user in session.people
    ]


async def game_meant(request: Request, prefer_waiting: bool = False, archived: bool = False) -> int | list[Session]:
    """The channel's game. In a DM it is the caller's only one; with several, they are returned to ask which."""
    if not request.in_dm:
        here = (
            [session for session in await games_of(request) if session.place.channel == request.caller.channel]
            if archived
            else []
        )
        return next((s.id for s in here if s.open or s.status == "archived"), None) or await game_here(request)
    user = request.caller.user
    games = await games_of(request)
    games = [session for session in games if session.open or (archived and session.status == "archived")] or games
    if not games:
        raise Refusal("no-games")
    waiting = [session for session in games if waits_for(session, user)]
    if prefer_waiting and len(waiting) == 1:
        return waiting[0].id
    return games[0].id if len(games) == 1 else games


async def command(interaction: Interaction, name: str, argument: str = "", prefer_waiting: bool = False) -> None:
    async def handle(request: Request) -> Answer:
        game = await game_meant(request, prefer_waiting, archived=name == "resume")
        if isinstance(game, list):
            return which_game(game, request.caller.user, request.caller.language, name, argument)
        return await ACTIONS[name](request, game, argument)

    await serve(interaction, handle)


async def command_here(interaction: Interaction, name: str) -> None:
    """For what only makes sense in the game's own channel."""

    async def handle(request: Request) -> Answer:
        return await ACTIONS[name](request, await game_here(request), "")

    await serve(interaction, handle)
