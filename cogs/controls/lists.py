"""What `/games` and the controls of its lists do."""

import contextlib
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial

from bot.features.servers import messages as server_lists
from bot.messages.custom_ids import sent_number
from bot.messages.embeds import channel_url, title_of
from bot.messages.game_list import MOST_LISTED, OWN_PAGE, games_list, waits_for
from bot.messages.message import Message
from bot.sessions import listing
from bot.sessions.actions import lobby
from bot.sessions.model.controls import ListPlace
from bot.sessions.model.session import Session
from bot.wording import Refusal
from cogs.base.request import Answer, Request
from games.core.text import fold
from games.registry import GAMES, find_game

PAGE_SIZES = {"open": 6, "running": 8, "finished": 6}


async def page(request: Request, session_id: int, place: ListPlace) -> Answer:
    language = request.caller.language
    if place.show == "mine":
        return await _own(request, place)
    if place.show not in PAGE_SIZES:
        raise Refusal("unknown-control")
    found = await find(request, place, PAGE_SIZES[place.show])
    if place.show == "open":
        return server_lists.open_lobbies(found, language)
    if place.show == "running":
        return server_lists.running_games(found, language)
    results = []
    for session in found.sessions:
        with contextlib.suppress(Refusal):
            results.append(await request.read(session.id))
    return server_lists.finished_games(found, results, language)


async def find(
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


def _is_listed(request: Request, session: Session) -> bool:
    user = request.caller.user
    played = session.finished and session.has_played(user)
    if session.game not in GAMES or not (played or request.can_see(session)):
        return False
    if session.status != "lobby":
        return True
    has_room = len(session.people) < find_game(session.game).player_counts[-1]
    return has_room and user not in session.people and not lobby.bars_entry(session, user)


async def _own(request: Request, place: ListPlace) -> Answer:
    user = request.caller.user
    own = sorted(await request.sessions.seated_in(user), key=lambda session: not waits_for(session, user))
    found = listing.own_page(own, place, OWN_PAGE)
    return games_list(found, user, request.caller.language) if found.sessions else request.said("no-games")


async def join(request: Request, session_id: int, _: None) -> Answer:
    session = (await request.sessions.read(session_id)).session
    if not request.can_see(session):
        raise Refusal("no-such-game")
    await lobby.require_room(request.sessions, request.caller)
    await request.change(session_id, lobby.join, invited=True)
    return Message(f"{request.say('joined')} {channel_url(session)}", aside=True)


async def summary(request: Request, session_id: int, _: None) -> Answer:
    loaded = await request.read(sent_number("".join(request.values)[:18]))
    loaded.require("over", "cancelled")
    return server_lists.summary_message(loaded, request.caller.language)


async def replayable(request: Request, typed: str) -> list[tuple[str, str]]:
    """A label and an id for each game that `/game replay` finds: results here, the caller's own, then running ones."""
    wanted = partial(_answers_to, typed.strip()) if typed.strip() else None
    found = (await find(request, ListPlace("finished"), MOST_LISTED, wanted)).sessions
    found += filter(wanted, await request.sessions.seated_in(request.caller.user))
    if wanted and not request.in_dm:
        found += (await find(request, ListPlace("running"), MOST_LISTED, wanted)).sessions
    return list(dict.fromkeys((_label(session), f"{session.id:x}") for session in found if session.entries))


def _label(session: Session) -> str:
    day = datetime.fromtimestamp(session.active, UTC)
    return f"{title_of(session)} · {day:%Y-%m-%d} · {', '.join(session.names)}"


def _answers_to(typed: str, session: Session) -> bool:
    """By its id, a part of its label, or the name or mention of anyone who has had a seat."""
    holders = [(each.user, each.name) for each in session.seats] + [
        (each.user, each.name) for each in session.former
    ]
    if typed in (f"{session.id:x}", *(f"<@{user}>" for user, _ in holders)):
        return True
    texts = (_label(session), *(name for _, name in holders))
    return any(fold(typed) in fold(text) if fold(typed) else typed in text for text in texts)
