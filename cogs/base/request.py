"""One interaction being answered: who is asking, what they sent, and the one way to change a session for them."""

import asyncio
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, Generic, TypeAlias, TypeVar

import discord
from discord import app_commands

from bot.client import Spielleiter
from bot.delivery import errors
from bot.delivery.visibility import can_view
from bot.messages.message import Message, said
from bot.runtime import faults
from bot.sessions import presence, servers
from bot.sessions.change import Change
from bot.sessions.loaded import Caller, LoadedSession
from bot.sessions.model.server import ServerSettings
from bot.sessions.model.session import Preferences, Session
from bot.wording import Refusal, speaker
from games.core.contract import AnyGame
from games.core.text import LANGUAGES, Speaker, Text

LONGEST_ACKNOWLEDGEMENT = 5

T = TypeVar("T")
Interaction: TypeAlias = discord.Interaction[Spielleiter]
Choices: TypeAlias = list[app_commands.Choice[str]]
Answer: TypeAlias = Message | discord.ui.Modal | None
"""None acknowledges a press and shows nothing."""


def described(key: str) -> app_commands.locale_str:
    return app_commands.locale_str(speaker("en")(key), key=key)


def caller_of(interaction: Interaction, preferences: Preferences, organiser_role: int | None = None) -> Caller:
    member = interaction.user
    has_role = isinstance(member, discord.Member) and any(role.id == organiser_role for role in member.roles)
    locale = interaction.locale.value[:2]
    return Caller(
        user=interaction.user.id,
        name=interaction.user.display_name,
        language=preferences.language or (locale if locale in LANGUAGES else "en"),
        preferences=preferences,
        channel=interaction.channel_id or 0,
        manages_channel=interaction.guild_id is not None and (interaction.permissions.manage_channels or has_role),
        username=interaction.user.name,
        guild=interaction.guild_id,
    )


class Expect(Enum):
    """What kind of answer is coming. An acknowledgement has to say so before the answer is known."""

    VIEW = auto()
    """It takes the place of a private message that was pressed, and stays in a DM."""
    PANEL = auto()
    """A view that shows the caller their turn, so that they need no notice of it."""
    ASIDE = auto()
    NOTHING = auto()


@dataclass(frozen=True)
class Changed(Generic[T]):
    loaded: LoadedSession
    """The session once the computers have replied, or `strong` has begun to think."""
    warning: str
    result: T


class Expired(Exception):
    """The interaction could not be acknowledged. Its sender has seen it fail, so it must change nothing."""


@dataclass
class Request:
    interaction: Interaction
    replaces: bool = False
    caller: Caller = field(init=False)
    server: ServerSettings = field(init=False, default_factory=ServerSettings)
    acknowledgement: asyncio.Task[bool] | None = field(init=False, default=None)
    has_placeholder: bool = field(init=False, default=False)
    """Whether acknowledging left a "thinking" message, which the answer fills."""
    updates: AsyncIterator[Message] | None = field(init=False, default=None)
    """What takes the answer's place in turn, for as long as the interaction's token lives."""
    attends: int | None = field(init=False, default=None)
    """The session whose computer's reply is among the updates, so that the caller gets no notice of their turn."""
    closed: bool = field(init=False, default=False)
    """Whether the pressed notice has turned out to be about something that has ended."""
    joined: AnyGame | None = field(init=False, default=None)
    """The game in whose lobby the caller has sat down."""
    edited: discord.Message | None = field(init=False, default=None)
    """The answer as it stands, once it has been edited in."""

    def __post_init__(self) -> None:
        self.bot = self.interaction.client
        self.sessions = self.bot.sessions
        self.caller = caller_of(self.interaction, Preferences())
        # Whatever an id claims, nothing private is ever written over a public message.
        pressed = self.interaction.message
        self.replaces = self.replaces and pressed is not None and (self.in_dm or pressed.flags.ephemeral)

    @property
    def in_dm(self) -> bool:
        return self.interaction.guild_id is None

    @property
    def on_notice(self) -> bool:
        """Whether the pressed message is a notice or a question. Tables, panels and lobbies have embeds."""
        message = self.interaction.message
        return message is not None and not (message.embeds or message.attachments)

    @property
    def attached(self) -> list[discord.Attachment]:
        """The files on the message that an edit would replace."""
        pressed = self.interaction.message if self.replaces and not self.has_placeholder else None
        message = self.edited or pressed
        return message.attachments if message else []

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

    def said(self, key: Text | str, /, **facts: Any) -> Message:
        return said(self.say(key, **facts))

    async def read(self, session_id: int) -> LoadedSession:
        """Load a session for the caller. A finished one is also open to whoever can see its channel."""
        loaded = await self.sessions.read(session_id)
        if not (loaded.session.finished and self.can_see(loaded.session)):
            loaded.admit(self.caller)
        return loaded

    def can_see(self, session: Session) -> bool:
        """Whether the caller may learn of this session from its server's lists. When in doubt, they may not."""
        place, member = session.place, self.interaction.user
        if not isinstance(member, discord.Member) or place.guild != self.caller.guild:
            return False
        return place.channel == self.caller.channel or member.id in session.people or can_view(member, place)

    async def load_caller(self) -> None:
        preferences = await self.sessions.people.preferences(self.caller.user)
        self.server = await servers.settings_of(self.sessions, self.caller.guild)
        self.caller = caller_of(self.interaction, preferences, self.server.organiser_role)

    def begin_acknowledging(self, expect: Expect) -> asyncio.Task[bool]:
        if self.acknowledgement is None:
            view = expect in (Expect.VIEW, Expect.PANEL)
            silent = expect is Expect.NOTHING and self.interaction.message is not None
            self.has_placeholder = not ((view and self.replaces) or silent)
            self.acknowledgement = asyncio.create_task(self._defer(not (view and self.in_dm)))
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

    async def change(
        self,
        session_id: int,
        do: Callable[[Change, Caller], T],
        expect: Expect = Expect.ASIDE,
        invited: bool = False,
    ) -> Changed[T]:
        """Change a session in the caller's name: admit them, acknowledge, commit, and let the computers reply.

        Someone who is `invited` needs neither a seat nor to be in its channel.
        """
        present = self.caller.user if expect is Expect.PANEL else None
        async with self.sessions.edit(session_id, present) as change:
            if not invited:
                change.admit(self.caller)
            change.by_person = True
            presence.follow(change, self.caller)
            was_seated = self.caller.user in change.session.people
            result = do(change, self.caller)
            await self.acknowledge(expect)
        if not was_seated and self.caller.user in change.session.people and change.session.status == "lobby":
            self.joined = change.game
        return Changed(*await self.play_on(change, present), result)

    async def change_and_say(
        self, session_id: int, do: Callable[[Change, Caller], Text | None], done: str = ""
    ) -> Message:
        """Answer with the text that the change returns, or else with the message `done`."""
        return self.said((await self.change(session_id, do)).result or done)

    async def play_on(self, loaded: LoadedSession, present: int | None = None) -> tuple[LoadedSession, str]:
        """Let the computers reply. If they cannot, the timer tries again, and this gives a warning to show."""
        try:
            loaded = await self.sessions.advance(loaded, present)
        except Exception as error:
            reference = faults.report(error, f"playing on in game {loaded.session.id}")
            return loaded, self.say("computer-fault", reference=reference)
        self.bot.thinker.start(loaded)
        return loaded, ""
