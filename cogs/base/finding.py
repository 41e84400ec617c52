"""Which session a slash command means, and which ones a list may show."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial

from bot.messages.embeds import title_of
from bot.messages.game_list import MOST_LISTED, waits_for
from bot.sessions import listing
from bot.sessions.actions import lobby
from bot.sessions.clocks import HOUR
from bot.sessions.model.controls import ListPlace
from bot.sessions.model.session import Session
from bot.wording import Refusal
from cogs.base.request import Request
from games.core.text import fold, shorten
from games.registry import find_game


async def session_here(request: Request, otherwise: str = "no-game-here") -> int:
    session_id = await request.sessions.store.in_channel(request.caller.channel)
    if session_id is None:
        raise Refusal(otherwise)
    return session_id


async def session_meant(
    request: Request, prefer_waiting: bool = False, archived: bool = False
) -> int | list[Session]:
    """The channel's session. In a DM it is the caller's only one; with several, they are returned to ask which."""
    caller = request.caller
    if prefer_waiting and (private := await _private_at_hand(request)):
        return private.id
    if not request.in_dm and not archived:
        return await session_here(request)
    own = await request.sessions.seated_in(caller.user)
    alive = [session for session in own if session.open or (archived and session.status == "archived")]
    if not request.in_dm:
        here = [session.id for session in alive if session.place.channel == caller.channel]
        return here[0] if here else await session_here(request)
    resting = [session for session in alive if session.paused or session.warned_idle or not session.open]
    candidates = (
        (resting if archived else [])
        or alive
        or own
        or await request.sessions.finished_by(caller.user, MOST_LISTED)
    )
    if not candidates:
        # A game against the computer whose rules are no longer installed is in no list, but can say so.
        return await session_here(request, "no-games")
    waiting = [session for session in candidates if waits_for(session, caller.user)]
    if prefer_waiting and len(waiting) == 1:
        return waiting[0].id
    return candidates[0].id if len(candidates) == 1 else candidates


async def _private_at_hand(request: Request) -> Session | None:
    """The private session that the caller has just been playing, unless another game could be meant."""
    sessions = request.sessions
    if not request.in_dm and await sessions.store.is_taken(request.caller.channel):
        return None
    own = await sessions.seated_in(request.caller.user, exercises=True)
    if request.in_dm and any(session.open and not session.private for session in own):
        return None
    recent = [session for session in own if session.private and session.active > sessions.clock() - HOUR]
    return max(recent, key=lambda session: session.active, default=None)


async def sessions_listed(
    request: Request, place: ListPlace, size: int, wanted: Callable[[Session], bool] | None = None
) -> listing.Page:
    """A page of what the caller may know of on this server. In a DM, only their own finished games."""
    caller = request.caller
    if caller.guild is None and place.show != "finished":
        raise Refusal("list-on-a-server")
    if caller.guild is None:
        most = listing.BATCH * listing.MOST_BATCHES if wanted else place.after + 2 * size
        own = await request.sessions.finished_by(caller.user, most)
        return listing.own_page(list(filter(wanted, own)), place, size)

    def shown(session: Session) -> bool:
        return _is_listed(request, session) and (wanted is None or wanted(session))

    stalled_first = place.show == "running" and caller.manages_channel
    return await listing.server_page(request.sessions, caller.guild, place, size, shown, stalled_first)


async def sessions_named(request: Request, typed: str) -> list[Session]:
    """The dealt games that answer to this: results here, the caller's own, then running ones."""
    wanted = partial(_answers_to, typed.strip()) if typed.strip() else None
    found = (await sessions_listed(request, ListPlace("finished"), MOST_LISTED, wanted)).sessions
    found += filter(wanted, await request.sessions.seated_in(request.caller.user))
    if wanted and not request.in_dm:
        found += (await sessions_listed(request, ListPlace("running"), MOST_LISTED, wanted)).sessions
    return list({session.id: session for session in found if session.entries}.values())


async def session_named(request: Request, typed: str, preferred: Callable[[Session], bool] = bool) -> Session:
    if found := await sessions_named(request, typed):
        return max(found, key=preferred)
    raise Refusal("no-such-replay", typed=shorten(typed, 40))


def dated_label(session: Session) -> str:
    day = datetime.fromtimestamp(session.active, UTC)
    return f"{title_of(session)} · {day:%Y-%m-%d} · {', '.join(session.names)}"


def _answers_to(typed: str, session: Session) -> bool:
    """By its id, a part of its label, or the name or mention of anyone who has had a seat."""
    holders = session.seats + session.former
    if typed in (f"{session.id:x}", *(f"<@{each.user}>" for each in holders)):
        return True
    texts = (dated_label(session), *(each.name for each in holders))
    return any(fold(typed) in fold(text) if fold(typed) else typed in text for text in texts)


def _is_listed(request: Request, session: Session) -> bool:
    user = request.caller.user
    played = session.finished and session.has_played(user)
    if not (played or request.can_see(session)):
        return False
    if session.status != "lobby":
        return True
    has_room = len(session.people) < find_game(session.game).player_counts[-1]
    return has_room and user not in session.people and not lobby.bars_entry(session, user)
