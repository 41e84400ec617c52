"""The `/game` commands."""

from discord import app_commands
from discord.ext import commands

from bot.client import Spielleiter
from bot.messages.message import Message
from bot.records import Preferences
from bot.sessions.lobby import open_lobby
from bot.wording import Refusal
from cogs import lobby, table  # noqa: F401  (they register their actions)
from cogs.actions import command, command_here
from cogs.options import LANGUAGE_CHOICES, game_choices, matching, variant_named
from cogs.visit import Answer, Interaction, Visit, caller_of, described, serve
from games.registry import GAMES


class GameCommands(commands.GroupCog, group_name="game", group_description=described("cmd-game")):
    @app_commands.command(description=described("cmd-new"))
    @app_commands.describe(
        game=described("opt-game"),
        thread=described("opt-thread"),
        language=described("opt-table-language"),
        variant=described("opt-variant"),
    )
    @app_commands.choices(game=game_choices(), language=LANGUAGE_CHOICES)
    async def new(
        self,
        interaction: Interaction,
        game: str,
        thread: bool = False,
        language: str | None = None,
        variant: str | None = None,
    ) -> None:
        async def handle(visit: Visit) -> Answer:
            rules, caller = GAMES[game], visit.caller
            variants = [variant_named(rules, variant)] if variant else []
            if thread and visit.in_dm:
                raise Refusal("no-thread-here")
            lobby.require_permissions(visit, thread)
            place = lobby.place_of(
                visit, await lobby.new_thread(visit, rules.title) if thread else interaction.channel
            )
            await open_lobby(
                visit.sessions, caller, place, game, rules.house_pack, language or caller.language, variants
            )
            text = visit.say("lobby-open-solo" if visit.in_dm else "lobby-open")
            return Message(f"{text} <#{place.channel}>" if thread else text, aside=True)

        await serve(interaction, handle)

    @new.autocomplete("variant")
    async def variants(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        language, chosen = caller_of(interaction, Preferences()).language, GAMES.get(interaction.namespace.game)
        offered = [
            (f"{variant} · {game.speaker(language)(f'variant-{variant}')}", variant)
            for game in ([chosen] if chosen else GAMES.values())
            for variant in game.variants
        ]
        return matching(offered, typed)

    @app_commands.command(description=described("cmd-join"))
    async def join(self, interaction: Interaction) -> None:
        await command_here(interaction, "join")

    @app_commands.command(description=described("cmd-leave"))
    async def leave(self, interaction: Interaction) -> None:
        await command_here(interaction, "leave")

    @app_commands.command(description=described("cmd-computer"))
    async def computer(self, interaction: Interaction) -> None:
        await command_here(interaction, "computer")

    @app_commands.command(description=described("cmd-start"))
    async def start(self, interaction: Interaction) -> None:
        await command_here(interaction, "start")

    @app_commands.command(description=described("cmd-cancel"))
    async def cancel(self, interaction: Interaction) -> None:
        await command(interaction, "cancel")

    @app_commands.command(description=described("cmd-show"))
    async def show(self, interaction: Interaction) -> None:
        await command(interaction, "show")

    @app_commands.command(description=described("cmd-log"))
    async def log(self, interaction: Interaction) -> None:
        await command(interaction, "log")


async def setup(bot: Spielleiter) -> None:
    await bot.add_cog(GameCommands())
