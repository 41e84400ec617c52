"""The commands that are about you rather than about one game."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Spielleiter
from bot.features.accounts import service as accounts
from bot.features.accounts import timezones
from bot.features.accounts.messages import privacy_message
from bot.messages.help import help_message
from bot.messages.message import Message, moment, plain, said
from bot.sessions import calendars
from bot.sessions.model.controls import ListPlace
from bot.sessions.model.session import Preferences
from bot.wording import Refusal, speaker
from cogs.base.options import AUTOMATIC, LANGUAGE_CHOICES, game_choices, matching
from cogs.base.request import Answer, Interaction, Request, caller_of, described
from cogs.base.serving import serve, suggest
from cogs.controls import lists, statistics
from games.core.text import Text

LISTS = ("mine", "open", "running", "finished")
USUAL_QUIET = ("22:00-07:00", "23:00-08:00", "00:00-09:00", "21:00-06:00", "off")


async def _save(request: Request, chosen: Preferences, dm: bool | None = None) -> None:
    changed = chosen != request.caller.preferences or dm is not None
    request.caller = caller_of(request.interaction, chosen)
    if changed:
        await request.acknowledge()
        await accounts.apply_preferences(request.sessions, request.caller, dm)


class PersonalCommands(commands.Cog):
    @app_commands.command(description=described("cmd-help"))
    async def help(self, interaction: Interaction) -> None:
        async def handle(request: Request) -> Answer:
            return help_message(request.caller.language)

        await serve(interaction, handle)

    @app_commands.command(description=described("cmd-settings"))
    @app_commands.describe(
        dm=described("opt-dm"),
        language=described("opt-language"),
        timezone=described("opt-timezone"),
        quiet=described("opt-quiet"),
        text=described("opt-text"),
    )
    @app_commands.choices(language=[*LANGUAGE_CHOICES, AUTOMATIC])
    async def settings(
        self,
        interaction: Interaction,
        dm: bool | None = None,
        language: str | None = None,
        timezone: app_commands.Range[str, 1, 100] | None = None,
        quiet: app_commands.Range[str, 1, 100] | None = None,
        text: bool | None = None,
    ) -> None:
        async def handle(request: Request) -> Answer:
            chosen = request.caller.preferences.model_copy(deep=True)
            hours, now = chosen.hours, request.sessions.clock()
            remark = None
            if dm is not None:
                chosen.dm, chosen.refuses_dm = dm, not dm
            if text is not None:
                chosen.text = text
            if language is not None:
                chosen.language = None if language == AUTOMATIC.value else language
            if timezone is not None:
                hours.timezone, remark = await timezones.in_background(
                    timezones.read_timezone, timezone, caller_of(interaction, chosen).language, now
                )
            if quiet is not None:
                hours.quiet = calendars.read_quiet(quiet)
            await _save(request, chosen, dm)
            shown = request.say(
                "settings",
                dm=chosen.dm,
                text=chosen.text,
                language=speaker(chosen.language)("language-name") if chosen.language else Text("language-auto"),
                timezone=timezones.timezone_text(hours.timezone, request.caller.language, now),
                quiet=calendars.quiet_text(hours.quiet) if hours.quiet else "–",
            )
            return said(f"{shown}\n\n{request.say(remark)}" if remark else shown)

        await serve(interaction, handle)

    @settings.autocomplete("timezone")
    async def timezone_choices(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        async def offer(request: Request) -> list[app_commands.Choice[str]]:
            found = await timezones.in_background(
                timezones.timezone_choices, typed, request.caller.language, request.sessions.clock()
            )
            return [app_commands.Choice(name=label, value=zone) for label, zone in found]

        return await suggest(interaction, offer)

    @settings.autocomplete("quiet")
    async def quiet_hours(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        try:
            read = calendars.read_quiet(typed)
        except Refusal:
            return matching(((usual, usual) for usual in USUAL_QUIET), typed)
        text = calendars.quiet_text(read) if read else "off"
        return [app_commands.Choice(name=text, value=text)]

    @app_commands.command(description=described("cmd-away"))
    @app_commands.describe(days=described("opt-days"))
    async def away(self, interaction: Interaction, days: app_commands.Range[int, 0, 21]) -> None:
        async def handle(request: Request) -> Answer:
            chosen = request.caller.preferences.model_copy(deep=True)
            accounts.set_away(chosen.hours, days, request.sessions.clock())
            until = chosen.hours.away_until
            await _save(request, chosen)
            return (
                Message(f"{plain(request.say('you-are-away'))} {moment(until, 'f')}")
                if days
                else request.said("you-are-back")
            )

        await serve(interaction, handle)

    @app_commands.command(description=described("cmd-games"))
    @app_commands.describe(show=described("opt-show"))
    @app_commands.choices(show=[app_commands.Choice(name=described(f"show-{each}"), value=each) for each in LISTS])
    async def games(self, interaction: Interaction, show: str = "mine") -> None:
        await serve(interaction, lambda request: lists.page(request, 0, ListPlace(show)))

    @app_commands.command(description=described("cmd-stats"))
    @app_commands.describe(player=described("opt-stats-player"), game=described("opt-game"))
    @app_commands.choices(game=game_choices())
    async def stats(
        self, interaction: Interaction, player: discord.User | None = None, game: str | None = None
    ) -> None:
        await serve(interaction, lambda request: statistics.first_page(request, player, game))

    @app_commands.command(description=described("cmd-privacy"))
    async def privacy(self, interaction: Interaction) -> None:
        async def handle(request: Request) -> Answer:
            return privacy_message(request.caller.language, interaction.client.settings.contact)

        await serve(interaction, handle)


async def setup(bot: Spielleiter) -> None:
    await bot.add_cog(PersonalCommands())
