"""Brings a session's public post up to date: by an edit, or by a new post that pings."""

import contextlib
from collections.abc import Iterable, Sequence

from bot.delivery import errors
from bot.delivery.sender import Outcome, Sender
from bot.messages.embeds import channel_url
from bot.messages.lobby import closed_lobby, lobby_message
from bot.messages.message import Message
from bot.messages.panel.catch_up import CATCH_UP_ENTRIES, CatchUp
from bot.messages.table import add_chart, shrunk_table, table_message
from bot.sessions.model.history import Entry, events_of, moves_in_force
from bot.sessions.model.outbox import Post
from bot.sessions.model.session import Session
from games.core.events import StoredEvent

TABLE_ENTRIES = 30


async def deliver_table(sender: Sender) -> Outcome:
    session = sender.loaded.session
    asleep = {index: until for index, seat in enumerate(session.seats) if (until := sender.held_until(seat))}
    if session.solo and session.status == "archived" and asleep:
        return Outcome(again=min(asleep.values()))
    last = await sender.last_post()
    waits = {index: seat.wait.id for index, seat in enumerate(session.seats) if seat.wait and seat.wait.notify}
    here = {index: wait for index, wait in waits.items() if not session.by_dm(session.seats[index])}
    fetched = last.mentioned if last else []
    mentioned = {index: wait for index, wait in here.items() if wait in fetched or index not in asleep}
    pinged = [index for index, wait in mentioned.items() if wait not in fetched]
    again = min((asleep[index] for index in here.keys() - mentioned.keys()), default=None)
    told = sorted(mentioned.values())
    if not _is_news(session, last, waits.values(), pinged):
        if last and await sender.edit(last, await _message(sender, last.story_from, list(mentioned))):
            return Outcome(again=again, told=told)
        # A new post would reopen the archived thread of a game that has ended, so only news justifies one.
        if not session.open:
            return Outcome()
    story_from = _story_start(last, session.entries)
    message = await _message(sender, story_from, pinged)
    sent = await sender.post(session.place.channel, message, last and last.message, told)
    sent.announced, sent.mentioned, sent.story_from = list(waits.values()), told, story_from
    return Outcome(sent, again, told, replaced=last)


def _is_news(session: Session, last: Post | None, waits: Iterable[int], pinged: Sequence[int]) -> bool:
    # A lobby that never became a game ends with an edit.
    shown = session.open or session.entries > 0
    if last is None:
        return shown
    return (
        (shown and last.status != session.status)
        or (last.channel, last.reposts) != (session.place.channel, session.reposts)
        or not set(waits) <= set(last.announced)
        or bool(pinged)
    )


async def shrink_table(sender: Sender, old: Post, new: Post) -> None:
    """Turn a table that has been replaced into the story up to where the new one begins. This may fail."""
    loaded = sender.loaded
    with contextlib.suppress(*errors.UNREACHABLE):
        if loaded.dealt is None:
            await sender.client.get_partial_messageable(old.channel).get_partial_message(old.message).delete()
            return
        entries = await sender.sessions.history(loaded.session, old.story_from, CATCH_UP_ENTRIES, new.story_from)
        message = closed_lobby(loaded) if old.status == "lobby" else shrunk_table(loaded, entries)
        if old.channel != loaded.session.place.channel:
            message.content = f"➡️ {channel_url(loaded.session)}"
        await sender.edit(old, message)


def _story_start(last: Post | None, entries: int) -> int:
    if last is None:
        return 0
    return last.entries if last.entries < entries else last.story_from


async def _message(sender: Sender, story_from: int, mention: Sequence[int]) -> Message:
    loaded, session = sender.loaded, sender.loaded.session
    if loaded.dealt is None:
        return lobby_message(loaded) if session.open else closed_lobby(loaded)
    entries = await sender.sessions.history(session, story_from, TABLE_ENTRIES)
    message = table_message(loaded, entries, await _marked(sender, entries), mention)
    if session.status == "over":
        add_chart(message, loaded, await sender.sessions.whole_history(session))
    return message


async def _marked(sender: Sender, told: Sequence[Entry]) -> list[StoredEvent]:
    """What the panel of the person who is up marks. Where they have no secrets, one picture then serves both."""
    loaded, session = sender.loaded, sender.loaded.session
    seat = next((seat for seat in loaded.match.waiting_for if session.seats[seat].wait), None)
    if seat is None:
        return events_of(moves_in_force(told))
    entries = await sender.sessions.history(session, session.seats[seat].last_move - 1, CATCH_UP_ENTRIES)
    return CatchUp(loaded, seat, session.language, entries).marked
