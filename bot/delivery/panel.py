"""Keeps one live panel for each player and game: in their DMs, or as an ephemeral message."""

import contextlib
from collections.abc import AsyncIterator
from typing import Any

import discord

from bot.delivery import errors
from bot.delivery.errors import UNREACHABLE
from bot.delivery.sender import Outcome, Sender
from bot.messages.panel.catch_up import CATCH_UP_ENTRIES
from bot.messages.panel.panel import Panel
from bot.runtime.faults import CannotWrite
from bot.sessions.model.outbox import Post
from bot.sessions.model.session import Seat, Session
from bot.sessions.service import Sessions

TOKEN_SECONDS = 14 * 60


async def deliver_panel(sender: Sender, seat: Seat) -> Outcome:
    """A new wait, the game's end or a restored backup is a new DM. Anything else corrects the last one."""
    loaded, session, last = sender.loaded, sender.loaded.session, await sender.last_post()
    waits = [seat.wait.id] if seat.wait and seat.wait.notify else []
    fresh = _is_news(session, waits, last)
    if loaded.dealt is None or not (fresh or last):
        return Outcome()
    if fresh and (held := sender.held_until(seat)):
        return Outcome(again=held)
    entries = await sender.sessions.history(session, seat.last_move - 1, CATCH_UP_ENTRIES)
    message = Panel(loaded, sender.row.seat, seat.language, in_dm=True, as_text=seat.text).message(entries)
    if last and not fresh:
        await sender.edit(last, message)
        corrected = None if last.asks == message.asks else last.model_copy(update={"asks": message.asks})
        return Outcome(corrected, told=waits)
    sent = await sender.post(await sender.dm_channel(seat), message, waits, last and last.message)
    sent.announced, sent.asks = waits, message.asks
    return Outcome(sent, told=waits, replaced=last)


async def _strip(client: discord.Client, panel: Post) -> None:
    message = client.get_partial_messageable(panel.channel).get_partial_message(panel.message)
    await message.edit(view=None, attachments=[])


async def close_panel(sender: Sender) -> Outcome:
    """Take all buttons off the last panel of someone who has lost their seat. One that is gone is left alone."""
    try:
        if last := await sender.last_post():
            await _strip(sender.client, last)
    except discord.HTTPException as error:
        if errors.is_passing(error):
            raise
    return Outcome()


@contextlib.asynccontextmanager
async def closing_panels(client: discord.Client, sessions: Sessions, user: int) -> AsyncIterator[None]:
    """Close someone's panels after a block that deletes where they are, so that no outbox row could. This may fail."""
    seated = await sessions.seated_in(user, exercises=True)
    panels = [await sessions.outbox.last_post(session.id, f"panel:{user}") for session in seated]
    yield
    for panel in filter(None, panels):
        with contextlib.suppress(*errors.UNREACHABLE):
            await _strip(client, panel)


async def retire_panel(client: discord.Client, old: Post) -> None:
    """Take the move buttons and the picture off a DM panel that a newer one has replaced. This may fail."""
    if old.asks:
        with contextlib.suppress(*errors.UNREACHABLE):
            await _strip(client, old)


async def adopt_panel(client: discord.Client, sessions: Sessions, session_id: int, user: int, shown: Post) -> None:
    """Make a panel that answered a request in a DM that player's newest."""
    target = f"panel:{user}"
    last = await sessions.outbox.last_post(session_id, target)
    if last and (last.message, last.asks) == (shown.message, shown.asks):
        return
    with contextlib.suppress(CannotWrite):
        await sessions.outbox.move_post(session_id, target, shown)
    if last and last.message != shown.message:
        await retire_panel(client, last)


def _is_news(session: Session, waits: list[int], last: Post | None) -> bool:
    if session.restored != (last.restored if last else 0):
        return True
    ended = session.status != "running" and not session.solo
    return bool(waits or ended) and (last is None or (last.announced, last.status) != (waits, session.status))


class OpenPanels:
    def __init__(self) -> None:
        self._tokens: dict[tuple[int, int], tuple[float, discord.Interaction[Any]]] = {}

    async def supersede(self, session_id: int, interaction: discord.Interaction[Any], in_place: bool) -> None:
        """An ephemeral message can only be deleted through a live token, so the latest one is kept."""
        now, key = discord.utils.utcnow().timestamp(), (session_id, interaction.user.id)
        while self._tokens and next(iter(self._tokens.values()))[0] < now:
            del self._tokens[next(iter(self._tokens))]
        earlier = self._tokens.pop(key, None)
        self._tokens[key] = (now + TOKEN_SECONDS, interaction)
        if earlier and not in_place:
            with contextlib.suppress(*UNREACHABLE):
                await earlier[1].delete_original_response()
