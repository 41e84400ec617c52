"""Where a notice goes: to the channel, to a player's DMs, or to both."""

from collections.abc import Iterable
from typing import Any

from bot.sessions.change import Change
from bot.sessions.model.outbox import Button, Notice


def announce(
    change: Change,
    key: str,
    to: Iterable[int] = (),
    buttons: Iterable[Button] = (),
    until: float | None = None,
    wait: int | None = None,
    vote: int | None = None,
    **facts: Any,
) -> None:
    """Tell the channel. The seats in `to` are pinged there or told by DM, each outside their quiet hours."""
    session = change.session
    notice = Notice(key=key, facts=facts, buttons=list(buttons), until=until, wait=wait, vote=vote)
    people = {index: session.seats[index] for index in to if session.seats[index].user is not None}
    apart = [
        index for index, seat in people.items() if session.by_dm(seat) or change.clocks.held_until(seat, change.now)
    ]
    if not (session.solo and apart):
        change.send(notice.model_copy(update={"mention": [index for index in people if index not in apart]}), None)
    for index in apart:
        send_to(change, index, notice)


def send_to(change: Change, seat: int, notice: Notice) -> None:
    """Tell one player, in the way that they are reached."""
    if change.session.by_dm(change.session.seats[seat]):
        change.send(notice.model_copy(update={"reader": seat, "mention": []}), seat)
    else:
        change.send(notice.model_copy(update={"reader": seat, "mention": [seat]}), None)
