"""Posts and edits the messages of one outbox row."""

import hashlib
from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal, TypeVar

import discord

from bot.delivery import errors
from bot.messages.message import Attached, Message
from bot.sessions.loaded import LoadedSession
from bot.sessions.model.outbox import OutboxRow, Post
from bot.sessions.model.session import Seat
from bot.sessions.service import Sessions
from bot.storage import Statement

T = TypeVar("T")


@dataclass(frozen=True)
class Outcome:
    """What came of a row that Discord did not refuse."""

    post: Post | None = None
    again: float | None = None
    """When to look at it again, because a ping is being held back."""
    told: Collection[int] = ()
    """The waits and votes that their people now know of."""
    replaced: Post | None = None
    statements: Sequence[Statement] = ()
    """What else is saved with it."""


async def upload(
    send: Callable[..., Awaitable[T]],
    message: Message,
    files_as: Literal["files", "attachments"],
    awaited: bool,
    attached: Attached = (),
) -> T:
    """Send a message; without its pictures if Discord refuses them, since *Details* is enough to play by."""
    try:
        return await send(**await message.payload(files_as, awaited, attached))
    except discord.HTTPException as error:
        if error.code not in errors.UPLOAD_REFUSED or not (message.pictures or message.board):
            raise
    return await send(**await message.without_pictures().payload(files_as, awaited))


async def post_once(
    client: discord.Client, channel: int, message: Message, *identity: object, awaited: bool = False
) -> int:
    """Post a message that may be tried again, and return its id."""
    # The nonce is the same on a retry, so Discord drops the copy if the first try did arrive.
    nonce = hashlib.sha256(":".join(map(str, identity)).encode()).hexdigest()[:24]
    send = partial(client.get_partial_messageable(channel).send, nonce=nonce)
    return (await upload(send, message, "files", awaited)).id


async def edit_post(client: discord.Client, channel: int, post: int, message: Message) -> bool:
    """Whether the old message could be edited."""
    old = client.get_partial_messageable(channel).get_partial_message(post)
    try:
        await upload(old.edit, message, "attachments", awaited=False)
    except discord.HTTPException as error:
        if error.code in errors.POST_ANEW:
            return False
        raise
    return True


@dataclass
class Sender:
    client: discord.Client
    sessions: Sessions
    loaded: LoadedSession
    row: OutboxRow

    def held_until(self, seat: Seat) -> float | None:
        """When this player's quiet hours end. They are checked this late so that not even a retry breaks them."""
        return self.loaded.clocks.held_until(seat, self.loaded.now)

    async def last_post(self) -> Post | None:
        return await self.sessions.outbox.last_post(self.loaded.session.id, self.row.target)

    async def dm_channel(self, seat: Seat) -> int:
        assert seat.user is not None
        known = await self.sessions.outbox.last_post(self.loaded.session.id, f"panel:{seat.user}")
        return known.channel if known else (await self.client.create_dm(discord.Object(seat.user))).id

    async def post(self, channel: int, message: Message, *identity: object) -> Post:
        session = self.loaded.session
        occasion = (session.id, self.row.target, channel, session.status, session.reposts, session.restored)
        return Post(
            channel=channel,
            message=await post_once(self.client, channel, message, *occasion, identity),
            status=session.status,
            reposts=session.reposts,
            restored=session.restored,
            entries=session.entries,
        )

    async def edit(self, post: Post, message: Message) -> bool:
        return await edit_post(self.client, post.channel, post.message, message)
