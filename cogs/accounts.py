"""`/settings`, `/away` and `/privacy`."""

import json

from discord import app_commands

from bot.client import Spielleiter
from bot.delivery.panel import closing_panels
from bot.features.accounts import timezones
from bot.features.accounts.messages import AccountAction, privacy_message
from bot.features.accounts.service import Accounts, set_away
from bot.features.accounts.store import AccountStore
from bot.messages.custom_ids import Control
from bot.messages.message import Message, confirmation, moment, plain, said
from bot.sessions import calendars
from bot.sessions.model.session import Preferences
from bot.wording import Refusal, speaker
from cogs.base.options import AUTOMATIC, LANGUAGE_CHOICES, matching
from cogs.base.request import Answer, Choices, Expect, Request, caller_of
from cogs.base.routing import command, handles
from cogs.base.serving import suggesting
from games.core.text import Text

USUAL_QUIET = ("22:00-07:00", "23:00-08:00", "00:00-09:00", "21:00-06:00", "off")


async def _save(request: Request, chosen: Preferences, dm: bool | None = None) -> None:
    changed = chosen != request.caller.preferences or dm is not None
    request.caller = caller_of(request.interaction, chosen)
    if changed:
        await request.acknowledge()
        await request.bot.feature(Accounts).save(request.caller, dm)


@command(
    "settings",
    "cmd-settings",
    dm="opt-dm",
    language="opt-language",
    timezone="opt-timezone",
    quiet="opt-quiet",
    text="opt-text",
    coach="opt-coach",
)
@app_commands.choices(language=[*LANGUAGE_CHOICES, AUTOMATIC])
async def settings(
    request: Request,
    dm: bool | None = None,
    language: str | None = None,
    timezone: app_commands.Range[str, 1, 100] | None = None,
    quiet: app_commands.Range[str, 1, 100] | None = None,
    text: bool | None = None,
    coach: bool | None = None,
) -> Answer:
    chosen = request.caller.preferences.model_copy(deep=True)
    hours, now = chosen.hours, request.sessions.clock()
    remark = None
    if dm is not None:
        chosen.dm, chosen.refuses_dm = dm, not dm
    if text is not None:
        chosen.text = text
    if coach is not None:
        chosen.coach = coach
    if language is not None:
        chosen.language = None if language == AUTOMATIC.value else language
    if timezone is not None:
        hours.timezone, remark = await timezones.in_background(
            timezones.read_timezone, timezone, caller_of(request.interaction, chosen).language, now
        )
    if quiet is not None:
        hours.quiet = calendars.read_quiet(quiet)
    await _save(request, chosen, dm)
    shown = request.say(
        "settings",
        dm=chosen.dm,
        text=chosen.text,
        coach={None: "practice", True: "on", False: "off"}[chosen.coach],
        language=speaker(chosen.language)("language-name") if chosen.language else Text("language-auto"),
        timezone=timezones.timezone_text(hours.timezone, request.caller.language, now),
        quiet=calendars.quiet_text(hours.quiet) if hours.quiet else "–",
    )
    return said(f"{shown}\n\n{request.say(remark)}" if remark else shown)


@settings.autocomplete("timezone")
@suggesting
async def timezone_choices(request: Request, typed: str) -> Choices:
    found = await timezones.in_background(
        timezones.timezone_choices, typed, request.caller.language, request.sessions.clock()
    )
    return [app_commands.Choice(name=label, value=zone) for label, zone in found]


@settings.autocomplete("quiet")
@suggesting
async def quiet_hours(request: Request, typed: str) -> Choices:
    try:
        read = calendars.read_quiet(typed)
    except Refusal:
        return matching(((usual, usual) for usual in USUAL_QUIET), typed)
    text = calendars.quiet_text(read) if read else "off"
    return [app_commands.Choice(name=text, value=text)]


@command("away", "cmd-away", days="opt-days")
async def away(request: Request, days: app_commands.Range[int, 0, 21]) -> Answer:
    chosen = request.caller.preferences.model_copy(deep=True)
    set_away(chosen.hours, days, request.sessions.clock())
    until = chosen.hours.away_until
    await _save(request, chosen)
    return (
        Message(f"{plain(request.say('you-are-away'))} {moment(until, 'f')}")
        if days
        else request.said("you-are-back")
    )


@command("privacy", "cmd-privacy")
async def privacy(request: Request) -> Answer:
    return privacy_message(request.caller.language, request.bot.settings.contact)


@handles(AccountAction.MY_DATA)
async def download(request: Request, session_id: int, _: None) -> Answer:
    stored = await request.bot.feature(Accounts).download(request.caller.user)
    content = json.dumps(stored, indent=1, ensure_ascii=False).encode()
    return Message(request.say("your-data"), download=("spielleiter-data.json", content), aside=True)


@handles(AccountAction.ASK_TO_FORGET)
async def ask_to_forget(request: Request, session_id: int, _: None) -> Answer:
    return confirmation(request.say("ask-delete"), request.say("button-delete-now"), Control(AccountAction.FORGET))


@handles(AccountAction.FORGET)
async def forget(request: Request, session_id: int, _: None) -> Answer:
    await request.acknowledge(Expect.VIEW)
    async with closing_panels(request.bot, request.sessions, request.caller.user):
        await request.bot.feature(Accounts).forget(request.caller.user)
    return Message(request.say("deleted"))


async def setup(bot: Spielleiter) -> None:
    bot.sessions.listeners.append(Accounts(bot.sessions, AccountStore(bot.db)))
