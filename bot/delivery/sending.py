"""Brings one target up to date. Messages are rendered here, from the game as it stands now."""

import contextlib
import hashlib
from dataclasses import dataclass

import discord

from bot.delivery import errors
from bot.messages.board import channel_url
from bot.messages.lobby import closed_lobby, lobby_message
from bot.messages.message import Message
from bot.messages.notes import note_message
from bot.messages.panel import CATCH_UP_ENTRIES, Panel
from bot.messages.table import add_chart, shrunk_table, table_message
from bot.records import Note, Owed, Post, Seat
from bot.sessions.service import Sessions
from bot.sessions.sitting import Sitting
from bot.storage import outbox

TABLE_ENTRIES = 30


@dataclass
class Errand:
    client: discord.Client
    sessions: Sessions
    sitting: Sitting
    row: Owed

    async def run(self) -> None:
        session, row = self.sitting.session, self.row
        seat = session.seats[row.seat] if row.seat is not None and row.seat < len(session.seats) else None
        reachable = not session.place.fault if row.seat is None else seat and seat.user and seat.by_dm
        if not reachable:
            await self._settle()
        elif row.note:
            await self._note(row.note, seat)
        else:
            last = await outbox.last_post(self.sessions.db, session.id, row.target)
            await (self._panel(seat, last) if seat else self._table(last))

    def _held_until(self, seat: Seat) -> float | None:
        """Quiet hours are checked here, as late as possible, so that not even a retry breaks them."""
        return self.sitting.clocks.held_until(seat, self.sitting.now)

    async def _note(self, note: Note, seat: Seat | None) -> None:
        session = self.sitting.session
        current = {
            None,
            *(each.wait.id for each in session.seats if each.wait),
            *(vote.id for vote in session.votes),
        }
        if not current >= {note.wait, note.vote} or (note.buttons and not session.open):
            return await self._settle()
        if max([note.reader or 0, *note.mention]) >= len(session.seats):
            return await self._settle()
        if note.reader is not None and (held := self._held_until(session.seats[note.reader])):
            return await self._settle(again=held)
        awake = [index for index in note.mention if not self._held_until(session.seats[index])]
        channel = await self._dm_channel(seat) if seat else session.place.channel
        await self._post(
            channel, note_message(self.sitting, note.model_copy(update={"mention": awake}), self.row.seat)
        )
        return await self._settle()

    async def _table(self, last: Post | None) -> None:
        session = self.sitting.session
        if (
            session.solo
            and session.status == "archived"
            and (asleep := self._held_until(next(seat for seat in session.seats if seat.user)))
        ):
            return await self._settle(again=asleep)
        waits = {index: seat.wait.id for index, seat in enumerate(session.seats) if seat.wait and seat.wait.notify}
        held = {index: self._held_until(session.seats[index]) for index in waits if not session.seats[index].by_dm}
        mention = {
            index: waits[index]
            for index, until in held.items()
            if not until or (last and waits[index] in last.mentioned)
        }
        again = min((until for index, until in held.items() if until and index not in mention), default=None)
        if last and not self._needs_new_table(last, set(waits.values()), set(mention.values())):
            message = await self._table_message(last.story_from, list(mention))
            if await self._edit(last, message):
                return await self._settle(again=again)
        # Someone who was fetched by an earlier table is not pinged again.
        fetch = [index for index, wait in mention.items() if not last or wait not in last.mentioned]
        story_from = last.entries if last and last.entries < session.entries else last.story_from if last else 0
        message = await self._table_message(story_from, fetch)
        sent = await self._post(session.place.channel, message, last and last.message, sorted(mention.values()))
        sent.announced, sent.mentioned, sent.story_from = list(waits.values()), list(mention.values()), story_from
        await self._settle(sent, again)
        if last:
            await self._shrink(last)
        return None

    def _needs_new_table(self, last: Post, waits: set[int], mentions: set[int]) -> bool:
        session = self.sitting.session
        return (
            (last.status != session.status and (self.sitting.dealt is not None or session.open))
            or (last.channel, last.reposts) != (session.place.channel, session.reposts)
            or not waits <= set(last.announced)
            or not mentions <= set(last.mentioned)
        )

    async def _table_message(self, story_from: int, mention: list[int]) -> Message:
        sitting = self.sitting
        if sitting.dealt is None:
            return lobby_message(sitting) if sitting.session.open else closed_lobby(sitting)
        message = table_message(
            sitting, await self.sessions.history(sitting.session, story_from, TABLE_ENTRIES), mention
        )
        if sitting.session.status == "over":
            add_chart(message, sitting, await self.sessions.whole_history(sitting.session))
        return message

    async def _shrink(self, old: Post) -> None:
        sitting = self.sitting
        entries = await self.sessions.history(sitting.session, old.entries, CATCH_UP_ENTRIES)
        with contextlib.suppress(*errors.UNREACHABLE):
            if sitting.dealt is None:
                await self._message(old).delete()
            else:
                message = closed_lobby(sitting) if old.status == "lobby" else shrunk_table(sitting, entries)
                if old.channel != sitting.session.place.channel:
                    message.content = f"➡️ {channel_url(sitting.session)}"
                await self._edit(old, message)

    async def _panel(self, seat: Seat, last: Post | None) -> None:
        """A new wait, or the game's end, is a new DM. Anything else corrects the last one."""
        session = self.sitting.session
        wait = [seat.wait.id] if seat.wait and seat.wait.notify else []
        ended = session.status != "running" and not session.solo
        fresh = bool(wait or ended) and not (last and (last.announced, last.status) == (wait, session.status))
        if fresh and (held := self._held_until(seat)):
            return await self._settle(again=held)
        entries = await self.sessions.history(session, seat.last_move - 1, CATCH_UP_ENTRIES)
        message = Panel(self.sitting, self.row.seat, seat.language, in_dm=True).message(entries)
        if not fresh:
            if last:
                await self._edit(last, message)
            return await self._settle()
        sent = await self._post(
            last.channel if last else await self._dm_channel(seat), message, wait, last and last.message
        )
        sent.announced = wait
        return await self._settle(sent)

    async def _dm_channel(self, seat: Seat) -> int:
        assert seat.user is not None
        known = await outbox.last_post(self.sessions.db, self.sitting.session.id, f"panel:{seat.user}")
        return known.channel if known else (await self.client.create_dm(discord.Object(seat.user))).id

    async def _post(self, channel: int, message: Message, *identity: object) -> Post:
        """The nonce is the same on a retry, so Discord drops the copy if the first try did arrive."""
        session = self.sitting.session
        key = f"{session.id}:{self.row.target}:{channel}:{session.status}:{session.reposts}:{identity}"
        nonce = hashlib.sha256(key.encode()).hexdigest()[:24]
        sent = await self.client.get_partial_messageable(channel).send(
            nonce=nonce, **await message.payload("files", awaited=False)
        )
        return Post(
            channel=channel,
            message=sent.id,
            status=session.status,
            reposts=session.reposts,
            entries=session.entries,
        )

    async def _edit(self, post: Post, message: Message) -> bool:
        try:
            await self._message(post).edit(**await message.payload("attachments", awaited=False))
        except discord.HTTPException as error:
            if error.code in errors.POST_ANEW:
                return False
            raise
        return True

    def _message(self, post: Post) -> discord.PartialMessage:
        return self.client.get_partial_messageable(post.channel).get_partial_message(post.message)

    async def _settle(self, post: Post | None = None, again: float | None = None) -> None:
        await outbox.settle(self.sessions.db, self.sitting.session.id, self.row, post, again)
