"""The `/game` commands."""

from typing import cast

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Spielleiter
from bot.messages.game_list import which_game
from bot.sessions.model.controls import Action, SeatProposal
from bot.sessions.model.session import Pace, Preferences
from bot.wording import Refusal
from cogs.base import guests
from cogs.base.finding import session_here, sessions_of
from cogs.base.options import (
    LANGUAGE_CHOICES,
    LEVEL_CHOICES,
    PACE_CHOICES,
    game_choices,
    matching,
    pack_choices,
    seat_named,
)
from cogs.base.request import Answer, Interaction, Request, caller_of, described
from cogs.base.serving import serve, suggest
from cogs.controls import lists, lobby, opening, replay, seats
from cogs.controls.handlers import command, command_here
from games.core.text import shorten
from games.engine.levels import Level
from games.engine.parser import LABEL_SEPARATOR
from games.registry import GAMES


class GameCommands(commands.GroupCog, group_name="game", group_description=described("cmd-game")):
    @app_commands.command(description=described("cmd-new"))
    @app_commands.describe(
        game=described("opt-game"),
        pace=described("opt-pace"),
        thread=described("opt-thread"),
        language=described("opt-table-language"),
        variant=described("opt-variant"),
        pack=described("opt-pack"),
        name=described("opt-name"),
        players=described("opt-players"),
        rated=described("opt-rated"),
    )
    @app_commands.autocomplete(pack=pack_choices)
    @app_commands.choices(game=game_choices(), pace=PACE_CHOICES, language=LANGUAGE_CHOICES)
    async def new(
        self,
        interaction: Interaction,
        game: str,
        pace: str | None = None,
        thread: bool | None = None,
        language: str | None = None,
        variant: str | None = None,
        pack: str | None = None,
        name: app_commands.Range[str, 1, 60] | None = None,
        players: app_commands.Range[str, 1, 300] | None = None,
        rated: bool = True,
    ) -> None:
        wishes = opening.Wishes(
            GAMES[game], cast(Pace | None, pace), thread, language, variant, pack, name or "", players, rated
        )
        await serve(interaction, lambda request: opening.open_lobby(request, wishes))

    @new.autocomplete("variant")
    async def variants(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        language, chosen = caller_of(interaction, Preferences()).language, GAMES.get(interaction.namespace.game)
        offered = [
            (f"{variant}{LABEL_SEPARATOR}{game.speaker(language)(f'variant-{variant}')}", variant)
            for game in ([chosen] if chosen else GAMES.values())
            for variant in game.variants
        ]
        return matching(offered, typed)

    @app_commands.command(description=described("cmd-join"))
    async def join(self, interaction: Interaction) -> None:
        await command_here(interaction, Action.JOIN)

    @app_commands.command(description=described("cmd-leave"))
    async def leave(self, interaction: Interaction) -> None:
        await command_here(interaction, Action.LEAVE)

    @app_commands.command(description=described("cmd-computer"))
    @app_commands.describe(level=described("opt-level"))
    @app_commands.choices(level=LEVEL_CHOICES)
    async def computer(self, interaction: Interaction, level: str = "normal") -> None:
        async def handle(request: Request) -> Answer:
            return await lobby.add_computer_at(request, await session_here(request), cast(Level, level))

        await serve(interaction, handle)

    @app_commands.command(description=described("cmd-start"))
    async def start(self, interaction: Interaction) -> None:
        await command_here(interaction, Action.START)

    @app_commands.command(description=described("cmd-cancel"))
    async def cancel(self, interaction: Interaction) -> None:
        await command(interaction, Action.CANCEL)

    @app_commands.command(description=described("cmd-show"))
    async def show(self, interaction: Interaction) -> None:
        await command(interaction, Action.SHOW)

    @app_commands.command(description=described("cmd-log"))
    async def log(self, interaction: Interaction) -> None:
        await command(interaction, Action.LOG)

    @app_commands.command(description=described("cmd-export"))
    async def export(self, interaction: Interaction) -> None:
        await command(interaction, Action.EXPORT)

    @app_commands.command(description=described("cmd-nudge"))
    async def nudge(self, interaction: Interaction) -> None:
        await command(interaction, Action.NUDGE)

    @app_commands.command(description=described("cmd-pause"))
    async def pause(self, interaction: Interaction) -> None:
        await command(interaction, Action.PAUSE)

    @app_commands.command(description=described("cmd-resume"))
    async def resume(self, interaction: Interaction) -> None:
        await command(interaction, Action.RESUME)

    @app_commands.command(description=described("cmd-resign"))
    async def resign(self, interaction: Interaction) -> None:
        await command(interaction, Action.ASK_TO_RESIGN)

    @app_commands.command(description=described("cmd-rewind"))
    async def rewind(self, interaction: Interaction) -> None:
        await command(interaction, Action.ASK_TO_REWIND)

    @app_commands.command(description=described("cmd-move"))
    async def move(self, interaction: Interaction) -> None:
        async def handle(request: Request) -> Answer:
            caller = request.caller
            elsewhere = [
                session
                for session in await sessions_of(request)
                if session.status not in ("over", "cancelled")
                and not session.solo
                and session.place.channel != caller.channel
            ]
            if not elsewhere or request.in_dm:
                raise Refusal("cannot-move-there" if elsewhere else "nothing-to-move")
            asking = which_game(elsewhere, caller.user, caller.language, Action.MOVE_HERE)
            asking.content = request.say("which-game-to-move")
            return asking

        await serve(interaction, handle)

    @app_commands.command(description=described("cmd-pace"))
    @app_commands.describe(pace=described("opt-pace"))
    @app_commands.choices(pace=PACE_CHOICES)
    async def pace(self, interaction: Interaction, pace: str = "") -> None:
        await command(interaction, Action.PACE, pace)

    @app_commands.command(description=described("cmd-replace"))
    @app_commands.describe(player=described("opt-player"), newcomer=described("opt-newcomer"))
    async def replace(
        self, interaction: Interaction, player: str | None = None, newcomer: discord.User | None = None
    ) -> None:
        async def handle(request: Request) -> Answer:
            if request.in_dm or (newcomer and newcomer.bot):
                raise Refusal("replace-in-channel" if request.in_dm else "no-bots")
            session = (await request.read(await session_here(request))).session
            own = session.seat_of(request.caller.user)
            seat = own if player is None else seat_named(session, player)
            proposal = SeatProposal(seat, newcomer.id if newcomer else None)
            if seat == own:
                return await seats.ask_to_hand_on(
                    request, session.id, proposal, newcomer.display_name if newcomer else ""
                )
            return await seats.propose_named(
                request, session.id, proposal, newcomer.display_name if newcomer else ""
            )

        await serve(interaction, handle)

    @app_commands.command(description=described("cmd-remove"))
    @app_commands.describe(player=described("opt-removed"))
    async def remove(self, interaction: Interaction, player: str) -> None:
        async def handle(request: Request) -> Answer:
            return await lobby.remove(request, await session_here(request), player)

        await serve(interaction, handle)

    @app_commands.command(description=described("cmd-replay"))
    @app_commands.describe(game=described("opt-replayed"))
    async def replay(self, interaction: Interaction, game: str | None = None) -> None:
        async def handle(request: Request) -> Answer:
            found = await lists.replayable(request, game or "")
            if not found:
                raise Refusal("no-such-replay", typed=shorten(game or "", 40))
            return await replay.show(request, int(found[0][1], 16), "")

        await (serve(interaction, handle) if game else command(interaction, Action.REPLAY, ""))

    @replay.autocomplete("game")
    async def replayable(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        async def offer(request: Request) -> list[app_commands.Choice[str]]:
            return matching(await lists.replayable(request, typed), "")

        return await suggest(interaction, offer)

    @remove.autocomplete("player")
    @replace.autocomplete("player")
    async def players(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        async def offer(request: Request) -> list[app_commands.Choice[str]]:
            session = (await request.read(await session_here(request))).session
            offered = [(name, f"#{seat + 1}") for seat, name in enumerate(session.names)]
            for user, name in (await guests.awaited_names(request, session)).items():
                offered.append((request.say("guest-invited", name=name), f"<@{user}>"))
            return matching(offered, typed)

        return await suggest(interaction, offer)


async def setup(bot: Spielleiter) -> None:
    await bot.add_cog(GameCommands())
