"""One interaction, from its arrival to its answer. Whatever happens, it gets one."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from typing import Any, TypeAlias

import discord
from discord import app_commands

from bot import faults
from bot.client import Spielleiter
from bot.delivery import errors
from bot.delivery.sender import upload
from bot.messages.message import Message, Question, plain, said
from bot.models.session import Preferences
from bot.sessions.change import Change
from bot.sessions.loaded import Caller, LoadedSession
from bot.sessions.service import Sessions
from bot.storage import damage, outbox, users
from bot.storage.database import CannotWrite
from bot.wording import Refusal, speaker
from games import IllegalMove
from games.core.text import LANGUAGES, Speaker, shorten

DEFER_AFTER = 1.5
LONGEST_ACKNOWLEDGEMENT = 5
LONGEST_NAME = 32

Interaction: TypeAlias = discord.Interaction[Spielleiter]
Answer: TypeAlias = Message | Question | None
"""None acknowledges a press and shows nothing."""


def described(key: str) -> app_commands.locale_str:
    return app_commands.locale_str(speaker("en")(key), key=key)


def caller_of(interaction: Interaction, preferences: Preferences) -> Caller:
    locale = interaction.locale.value[:2]
    return Caller(
        user=interaction.user.id,
        name=shorten(" ".join(interaction.user.display_name.split()), LONGEST_NAME),
        language=preferences.language or (locale if locale in LANGUAGES else "en"),
        preferences=preferences,
        channel=interaction.channel_id or 0,
        manages_channel=interaction.guild_id is not None and interaction.permissions.manage_channels,
    )


class Expect(Enum):
    """What kind of answer is coming. An acknowledgement has to say so before the answer is known."""

    VIEW = auto()
    """It takes the place of a private message that was pressed, and stays in a DM."""
    ASIDE = auto()
    NOTHING = auto()


class Expired(Exception):
    """The interaction could not be acknowledged. Its sender has seen it fail, so it must change nothing."""


@dataclass
class Request:
    interaction: Interaction
    replaces: bool = False
    caller: Caller = field(init=False)
    acknowledgement: asyncio.Task[bool] | None = field(init=False, default=None)
    has_placeholder: bool = field(init=False, default=False)
    """Whether acknowledging left a "thinking" message, which the answer fills."""

    def __post_init__(self) -> None:
        self.caller = caller_of(self.interaction, Preferences())
        # Whatever an id claims, nothing private is ever written over a public message.
        pressed = self.interaction.message
        self.replaces = self.replaces and pressed is not None and (self.in_dm or pressed.flags.ephemeral)

    @property
    def sessions(self) -> Sessions:
        return self.interaction.client.sessions

    @property
    def in_dm(self) -> bool:
        return self.interaction.guild_id is None

    @property
    def pressed(self) -> bool:
        return self.interaction.type is not discord.InteractionType.application_command

    @property
    def say(self) -> Speaker:
        return speaker(self.caller.language)

    @property
    def values(self) -> list[str]:
        data: Any = self.interaction.data
        return [str(value) for value in data.get("values", ())]

    @property
    def typed(self) -> str:
        """The text of a modal's one input."""
        data: Any = self.interaction.data
        try:
            return str(data["components"][0]["component"]["value"] or "")
        except LookupError:
            raise Refusal("unknown-control") from None

    def said(self, key: str, /, **facts: Any) -> Message:
        return said(self.say(key, **facts))

    async def read(self, session_id: int) -> LoadedSession:
        loaded = await self.sessions.read(session_id)
        loaded.admit(self.caller)
        return loaded

    async def load_caller(self) -> None:
        self.caller = caller_of(self.interaction, await users.preferences(self.sessions.db, self.caller.user))

    def begin_acknowledging(self, expect: Expect) -> asyncio.Task[bool]:
        if self.acknowledgement is None:
            in_place = expect is Expect.VIEW and self.replaces
            silent = expect is Expect.NOTHING and self.interaction.message is not None
            self.has_placeholder = not (in_place or silent)
            self.acknowledgement = asyncio.create_task(self._defer(not (expect is Expect.VIEW and self.in_dm)))
        return self.acknowledgement

    async def acknowledge(self, expect: Expect = Expect.ASIDE) -> None:
        """Tell Discord that an answer is coming. This comes before any change is saved, and raises `Expired`."""
        if not await self.begin_acknowledging(expect):
            raise Expired

    async def _defer(self, ephemeral: bool) -> bool:
        try:
            async with asyncio.timeout(LONGEST_ACKNOWLEDGEMENT):
                await self.interaction.response.defer(ephemeral=ephemeral, thinking=self.has_placeholder)
        except errors.UNREACHABLE as error:
            faults.log.warning("An interaction could not be acknowledged, so it did nothing: %s", error)
            return False
        return True

    @contextlib.asynccontextmanager
    async def edit(
        self, session_id: int, expect: Expect = Expect.ASIDE, present: bool = False
    ) -> AsyncIterator[Change]:
        """Change a session in the caller's name. They are `present` if the answer will show them their turn."""
        async with self.sessions.edit(session_id, self.caller.user if present else None) as change:
            change.admit(self.caller)
            change.statements.append(outbox.retrying(session_id, change.now))
            yield change
            await self.acknowledge(expect)
        self.sessions.undelivered.add(session_id)

    async def play_on(self, loaded: LoadedSession) -> None:
        """Let the computers reply. If they cannot, what the caller did still stands, and the timer tries again."""
        try:
            await self.sessions.advance(loaded)
        except Exception as error:
            faults.report(error, f"playing on in game {loaded.session.id}")


async def serve(
    interaction: Interaction, handle: Callable[[Request], Awaitable[Answer]], replaces: bool = False
) -> None:
    bot, request = interaction.client, Request(interaction, replaces)
    with bot.in_hand.holding():
        alarm = asyncio.get_running_loop().call_later(DEFER_AFTER, request.begin_acknowledging, Expect.VIEW)
        try:
            answer = await _work(request, handle)
            alarm.cancel()
            await _answer(request, answer)
        except Expired:
            pass
        except errors.UNREACHABLE as error:
            # What was committed stands, and the outbox still tells the table.
            faults.log.warning("An answer did not reach Discord: %s: %s", type(error).__name__, error)
        finally:
            alarm.cancel()
            bot.dispatcher.flush()


async def suggest(
    interaction: Interaction, offer: Callable[[Request], Awaitable[list[app_commands.Choice[str]]]]
) -> list[app_commands.Choice[str]]:
    """Autocomplete from stored data. It cannot show an error, so whatever is refused offers nothing."""
    in_hand, request = interaction.client.in_hand, Request(interaction)
    if in_hand.closing:
        return []
    with in_hand.holding():
        try:
            await request.load_caller()
            return await offer(request)
        except (Refusal, IllegalMove, CannotWrite):
            return []


async def _work(request: Request, handle: Callable[[Request], Awaitable[Answer]]) -> Answer:
    bot, guild = request.interaction.client, request.interaction.guild_id
    settings_lost = False
    try:
        if bot.in_hand.closing:
            raise Refusal("restarting")
        if guild and bot.settings.servers and guild not in bot.settings.servers:
            raise Refusal("server-not-allowed")
        with bot.throttle.press(request.caller.user, request.sessions.clock()):
            await request.load_caller()
            if request.caller.preferences == Preferences():
                settings_lost = await damage.take_lost_settings(bot.db, request.caller.user)
            answer = await handle(request)
    except Expired:
        raise
    except Exception as error:
        answer = said(_explanation(request, error))
    if settings_lost:
        answer = answer if isinstance(answer, Message) else said("")
        answer.content = f"{plain(request.say('settings-lost'))}\n{answer.content}"
    return answer


def _explanation(request: Request, error: Exception) -> str:
    if isinstance(error, Refusal):
        return request.say(error.text)
    if isinstance(error, IllegalMove):
        return error.text(request.caller.language)
    if isinstance(error, CannotWrite):
        faults.log.error("The database cannot be written: %s", error)
        return request.say("cannot-save")
    if errors.code_of(error) in errors.TOO_MANY_THREADS:
        return request.say("too-many-threads")
    if errors.code_of(error) == errors.DMS_TOO_FAST:
        return request.say("dms-too-fast")
    if errors.is_passing(error):
        faults.log.warning("Discord did not answer a request: %s: %s", type(error).__name__, error)
        return request.say("discord-trouble")
    return request.say("fault", reference=faults.report(error, "answering an interaction"))


async def _answer(request: Request, answer: Answer) -> None:
    interaction = request.interaction
    if isinstance(answer, Question) and request.acknowledgement is None:
        await interaction.response.send_modal(answer.modal())
    elif isinstance(answer, Question):
        await _show(request, request.said("press-again"))
    elif answer is None:
        await request.acknowledge(Expect.NOTHING)
        if request.has_placeholder:
            await interaction.delete_original_response()
    else:
        try:
            await _show(request, answer)
        except discord.HTTPException as error:
            if error.code not in errors.UPLOAD_REFUSED or not answer.download:
                raise
            await _show(request, request.said("upload-refused"))


async def _show(request: Request, answer: Message) -> None:
    interaction = request.interaction
    in_place = request.replaces and not answer.aside and not request.has_placeholder
    ephemeral = answer.aside or not request.in_dm
    # Drawing and uploading can take longer than Discord waits.
    if request.acknowledgement or answer.pictures or answer.download:
        await request.acknowledge(Expect.ASIDE if answer.aside else Expect.VIEW)
        if in_place or request.has_placeholder:
            await upload(interaction.edit_original_response, answer, "attachments", awaited=True)
        else:
            await upload(partial(interaction.followup.send, ephemeral=ephemeral), answer, "files", awaited=True)
    elif in_place:
        await interaction.response.edit_message(**await answer.payload("attachments"))
    else:
        await interaction.response.send_message(ephemeral=ephemeral, **await answer.payload("files"))
    if answer.panel_of and not request.in_dm:
        await interaction.client.panels.supersede(answer.panel_of, interaction, in_place)
