"""How a cog registers its slash commands, and the handlers of its controls. Both lead to the same handlers."""

from collections.abc import Awaitable, Callable
from functools import wraps
from inspect import signature
from typing import Any, Concatenate, ParamSpec, TypeAlias, TypeVar

from discord import app_commands

from bot.messages.game_list import which_game
from bot.sessions.model.controls import Action, Argument, BaseAction
from cogs.base.finding import session_here, session_meant
from cogs.base.request import Answer, Interaction, Request, described
from cogs.base.serving import serve

A = TypeVar("A")
P = ParamSpec("P")
Handler: TypeAlias = Callable[[Request, int, A], Awaitable[Answer]]
"""It gets the session's id and the control's argument."""
H = TypeVar("H", bound=Handler[Any])
SlashCommand: TypeAlias = app_commands.Command[Any, ..., None]

HANDLERS: dict[BaseAction, Handler[Any]] = {}
COMMANDS: dict[str, SlashCommand | app_commands.Group] = {}


def handles(*actions: BaseAction) -> Callable[[H], H]:
    def register(handler: H) -> H:
        for action in actions:
            if HANDLERS.setdefault(action, handler) is not handler:
                raise ValueError(f"{action} has a handler already.")
        return handler

    return register


def route(
    action: BaseAction,
    respond: Callable[Concatenate[Request, int, P], Awaitable[Answer]],
    *given: P.args,
    **named: P.kwargs,
) -> None:
    """Handle an action that has no argument by calling `respond` with the request, the session's id and the rest."""

    @handles(action)
    async def handle(request: Request, session_id: int, _: None) -> Answer:
        return await respond(request, session_id, *given, **named)


def group(name: str, description: str) -> None:
    _add(name, app_commands.Group(name=name, description=described(description)))


def command(
    path: str, description: str, /, **options: str
) -> Callable[[Callable[Concatenate[Request, P], Awaitable[Answer]]], SlashCommand]:
    """Make a slash command, such as "game new", of a function of a request.

    Descriptions are message ids. An option's is `opt-<its name>`, unless another is given.
    """

    def register(handle: Callable[Concatenate[Request, P], Awaitable[Answer]]) -> SlashCommand:
        _request, *names = signature(handle).parameters
        keys = {name: f"opt-{name.replace('_', '-')}" for name in names} | options

        @app_commands.command(name=path.split()[-1], description=described(description))
        @app_commands.describe(**{option: described(key) for option, key in keys.items()})
        @wraps(handle)
        async def made(interaction: Interaction, /, *arguments: Any, **values: Any) -> None:
            await serve(interaction, lambda request: handle(request, *arguments, **values))

        _add(path, made)
        return made

    return register


def shortcut(path: str, description: str, action: BaseAction, here: bool = False) -> None:
    """Make a slash command that does what a button does. One that is `here` needs the session's own channel."""

    @command(path, description)
    async def carry_out(request: Request) -> Answer:
        if here:
            return await HANDLERS[action](request, await session_here(request), None)
        return await in_session_meant(request, action)


async def in_session_meant(request: Request, action: BaseAction, argument: Argument = None) -> Answer:
    """Carry out an action on the session that a slash command means, or ask which."""
    meant = await session_meant(request, prefer_waiting=action is Action.TURN, archived=action is Action.RESUME)
    if isinstance(meant, list):
        return which_game(meant, request.caller, action, argument)
    return await HANDLERS[action](request, meant, argument)


def _add(path: str, made: SlashCommand | app_commands.Group) -> None:
    if COMMANDS.setdefault(path, made) is not made:
        raise ValueError(f"There is a command /{path} already.")
    if isinstance(parent := COMMANDS.get(path.rpartition(" ")[0]), app_commands.Group):
        parent.add_command(made)


group("game", "cmd-game")
