"""The commands that are about you rather than about one game."""

from discord import app_commands
from discord.ext import commands

from bot.client import Spielleiter
from bot.messages.message import said
from bot.messages.reading import help_message
from bot.sessions import people
from cogs.options import LANGUAGE_CHOICES
from cogs.visit import Answer, Interaction, Visit, caller_of, described, serve
from games.core.text import Text

AUTOMATIC = app_commands.Choice(name=described("language-auto"), value="auto")


class PersonalCommands(commands.Cog):
    @app_commands.command(description=described("cmd-help"))
    async def help(self, interaction: Interaction) -> None:
        async def handle(visit: Visit) -> Answer:
            return help_message(visit.caller.language)

        await serve(interaction, handle)

    @app_commands.command(description=described("cmd-settings"))
    @app_commands.describe(dm=described("opt-dm"), language=described("opt-language"))
    @app_commands.choices(language=[*LANGUAGE_CHOICES, AUTOMATIC])
    async def settings(self, interaction: Interaction, dm: bool | None = None, language: str | None = None) -> None:
        async def handle(visit: Visit) -> Answer:
            chosen = visit.caller.preferences.model_copy()
            if dm is not None:
                chosen.dm = dm
            if language is not None:
                chosen.language = None if language == AUTOMATIC.value else language
            changed = chosen != visit.caller.preferences or dm is not None
            visit.caller = caller_of(interaction, chosen)
            if changed:
                await people.apply_preferences(visit.sessions, visit.caller, dm)
            shown = Text(f"language-{chosen.language or 'auto'}")
            return said(visit.say("settings", dm=chosen.dm, language=shown))

        await serve(interaction, handle)


async def setup(bot: Spielleiter) -> None:
    await bot.add_cog(PersonalCommands())
