"""Works out hints, and tells the table of them."""

from typing import TypeAlias

from bot.sessions import notices
from bot.sessions.actions.play import acting_seat
from bot.sessions.change import Change
from bot.sessions.loaded import Caller, LoadedSession
from bot.sessions.model.controls import Ticket
from bot.sessions.service import Sessions
from bot.sessions.thinker import Thinker
from bot.workers.queue import Terms
from games import Match
from games.core.contract import Advice
from games.core.tree import Leaf, skip_ahead
from games.engine.judge.weighing import Weighed

Hint: TypeAlias = list[Weighed] | Advice | str
"""The best few moves; or `normal`'s, if they cannot be weighed; or the only one."""


async def hint(sessions: Sessions, thinker: Thinker, loaded: LoadedSession, seat: int, user: int) -> Hint:
    """Raises `Outdated` if the seat has moved before the job's turn has come."""

    async def undecided() -> bool:
        now = await sessions.read(loaded.session.id)
        return now.match.position.tickets[seat] == loaded.match.position.tickets[seat]

    words, end = skip_ahead(loaded.match.require_moves(seat), ())
    if isinstance(end, Leaf):
        return " ".join(words)
    work = Match.weigh if loaded.game.foresight else Match.advise
    return await thinker.look_ahead(work, loaded, seat, terms=Terms(owner=user, wanted=undecided))


def note_hint(change: Change, caller: Caller, ticket: Ticket) -> None:
    """Tell the other people of a hint, once for each decision."""
    index, session = acting_seat(change, caller, ticket), change.session
    if len(session.people) > 1 and session.seats[index].hinted != ticket.number:
        session.seats[index].hinted = ticket.number
        notices.announce(change, "hint-used", seat=index)
