"""The `/game` commands."""

from typing import cast

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Spielleiter
from bot.messages.custom_ids import Control
from bot.messages.game_list import which_game
from bot.messages.panel.confirmations import confirmation
from bot.models.controls import Action, SeatProposal
from bot.models.session import PACES, Pace, Preferences
from bot.sessions.actions.lobby import Plan, open_lobby, require_room
from bot.wording import Refusal
from cogs.base import posting
from cogs.base.finding import session_here, sessions_of
from cogs.base.options import LANGUAGE_CHOICES, game_choices, matching, pack_choices, seat_named, variant_named
from cogs.base.request import Answer, Interaction, Request, caller_of, described
from cogs.base.serving import serve, suggest
from cogs.controls import seats
from cogs.controls.handlers import command, command_here
from games.engine.parser import LABEL_SEPARATOR
from games.registry import GAMES

PACE_CHOICES = [app_commands.Choice(name=described(f"pace-{pace}"), value=str(pace)) for pace in PACES]


class GameCommands(commands.GroupCog, group_name="game", group_description=described("cmd-game")):
    @app_commands.command(description=described("cmd-new"))
    @app_commands.describe(
        game=described("opt-game"),
        pace=described("opt-pace"),
        thread=described("opt-thread"),
        language=described("opt-table-language"),
        variant=described("opt-variant"),
        pack=described("opt-pack"),
    )
    @app_commands.autocomplete(pack=pack_choices)
    @app_commands.choices(game=game_choices(), pace=PACE_CHOICES, language=LANGUAGE_CHOICES)
    async def new(
        self,
        interaction: Interaction,
        game: str,
        pace: str = "live",
        thread: bool = False,
        language: str | None = None,
        variant: str | None = None,
        pack: str | None = None,
    ) -> None:
        async def handle(request: Request) -> Answer:
            rules, caller = GAMES[game], request.caller
            variants = [variant_named(rules, variant)] if variant else []
            components = (
                await interaction.client.server_packs.find(interaction.guild_id, rules, pack)
                if pack
                else rules.house_pack
            )
            if thread and request.in_dm:
                raise Refusal("no-thread-here")
            posting.require_permissions(request, thread)
            await posting.require_welcome(request)
            await require_room(request.sessions, caller)
            await request.acknowledge()
            place = posting.place_of(
                request, await posting.new_thread(request, rules.title) if thread else interaction.channel
            )
            plan = Plan(game, components, language or caller.language, variants, cast(Pace, pace))
            opened = await open_lobby(request.sessions, caller, place, plan)
            answer = await posting.post_lobby(request, opened, "lobby-open-solo" if request.in_dm else "lobby-open")
            if thread:
                answer.content += f" <#{place.channel}>"
            return answer

        await serve(interaction, handle)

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
    async def computer(self, interaction: Interaction) -> None:
        await command_here(interaction, Action.ADD_COMPUTER)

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
            if player is None and newcomer is None:
                hold = Control(Action.STAND_IN, session.id, SeatProposal())
                return confirmation(request.say("ask-stand-in"), request.say("button-stand-in"), hold)
            seat = None if player is None else seat_named(session, player)
            proposal = SeatProposal(seat, newcomer.id if newcomer else None)
            return await seats.propose_named(
                request, session.id, proposal, newcomer.display_name if newcomer else ""
            )

        await serve(interaction, handle)

    @replace.autocomplete("player")
    async def players(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        async def offer(request: Request) -> list[app_commands.Choice[str]]:
            names = (await request.read(await session_here(request))).session.names
            return matching(((name, f"#{seat + 1}") for seat, name in enumerate(names)), typed)

        return await suggest(interaction, offer)


async def setup(bot: Spielleiter) -> None:
    await bot.add_cog(GameCommands())
