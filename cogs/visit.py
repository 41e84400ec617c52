"""One interaction, from its arrival to its answer. Whatever happens, it gets one."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import discord
from discord import app_commands

from bot import faults
from bot.client import Spielleiter
from bot.delivery.errors import UNREACHABLE
from bot.messages.message import Message, Question, said
from bot.records import Preferences
from bot.sessions.service import Sessions
from bot.sessions.sitting import Caller, Sitting
from bot.storage import users
from bot.storage.database import CannotWrite
from bot.wording import Refusal, speaker
from games import IllegalMove
from games.core.text import LANGUAGES, Speaker, shorten

DEFER_AFTER = 1.5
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


@dataclass
class Visit:
    interaction: Interaction
    replaces: bool = False
    caller: Caller = field(init=False)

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

    async def read(self, game: int) -> Sitting:
        sitting = await self.sessions.read(game)
        sitting.admit(self.caller)
        return sitting

    async def load_caller(self) -> None:
        self.caller = caller_of(self.interaction, await users.preferences(self.sessions.db, self.caller.user))


async def serve(
    interaction: Interaction, handle: Callable[[Visit], Awaitable[Answer]], replaces: bool = False
) -> None:
    visit = Visit(interaction, replaces)
    with interaction.client.courier.giving_way():
        work = asyncio.create_task(_work(visit, handle))
        try:
            if not (await asyncio.wait([work], timeout=DEFER_AFTER))[0]:
                with contextlib.suppress(*UNREACHABLE):
                    await interaction.response.defer(ephemeral=not visit.in_dm, thinking=not visit.replaces)
            await _answer(visit, await work)
        except UNREACHABLE as error:
            # What was committed stands, and the outbox still tells the table.
            faults.log.warning("an answer did not reach Discord: %r", error)


async def _work(visit: Visit, handle: Callable[[Visit], Awaitable[Answer]]) -> Answer:
    try:
        bot, guild = visit.interaction.client, visit.interaction.guild_id
        if guild and bot.settings.servers and guild not in bot.settings.servers:
            raise Refusal("server-not-allowed")
        with bot.throttle.press(visit.caller.user, visit.sessions.clock()):
            await visit.load_caller()
            return await handle(visit)
    except Refusal as refusal:
        return said(visit.say(refusal.text))
    except IllegalMove as error:
        return said(error.text(visit.caller.language))
    except CannotWrite as error:
        faults.log.error("The database cannot be written: %s", error)
        return visit.said("cannot-save")
    except Exception as error:
        return visit.said("fault", reference=faults.report(error, "answering an interaction"))


async def _answer(visit: Visit, answer: Answer) -> None:
    interaction, response = visit.interaction, visit.interaction.response
    if isinstance(answer, Question):
        if not response.is_done():
            await response.send_modal(answer.modal())
            return
        answer = visit.said("press-again")
    if answer is None:
        if not response.is_done():
            await response.defer()
        elif not visit.replaces:
            await interaction.delete_original_response()
        return
    in_place = visit.replaces and not answer.aside
    if response.is_done() and (in_place or not visit.replaces):
        await interaction.edit_original_response(**await answer.payload("attachments"))
    elif response.is_done():
        await interaction.followup.send(ephemeral=True, **await answer.payload("files"))
    elif in_place:
        await response.edit_message(**await answer.payload("attachments"))
    else:
        await response.send_message(ephemeral=answer.aside or not visit.in_dm, **await answer.payload("files"))
    if answer.panel_of and not visit.in_dm:
        await interaction.client.panels.supersede(answer.panel_of, interaction, in_place)
