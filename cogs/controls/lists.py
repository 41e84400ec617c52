"""What `/games` and the controls of its lists do."""

import contextlib
from datetime import UTC, datetime
from functools import partial

from bot.community import listing
from bot.messages import server_lists
from bot.messages.custom_ids import sent_number
from bot.messages.embeds import channel_url, title_of
from bot.messages.game_list import MOST_LISTED, OWN_PAGE, games_list, waits_for
from bot.messages.message import Message
from bot.models.controls import ListPlace
from bot.models.session import Session
from bot.sessions.actions import lobby
from bot.wording import Refusal
from cogs.base.request import Answer, Request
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


async def find(request: Request, place: ListPlace, size: int) -> listing.Page:
    """A page of what the caller may know of on this server. In a DM, only their own finished games."""
    caller = request.caller
    if caller.guild is None and place.show != "finished":
        raise Refusal("list-on-a-server")
    if caller.guild is None:
        own = await request.sessions.finished_by(caller.user, place.after + 2 * size)
        return listing.own_page(own, place, size)
    stalled_first = place.show == "running" and caller.manages_channel
    return await listing.server_page(
        request.sessions, caller.guild, place, size, partial(_is_listed, request), stalled_first
    )


def _is_listed(request: Request, session: Session) -> bool:
    if session.game not in GAMES or not request.can_see(session):
        return False
    if session.status != "lobby":
        return True
    user = request.caller.user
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


async def replayable(request: Request) -> list[tuple[str, str]]:
    """A label and an id for each game that `/game replay` offers: the latest results here, then the caller's own."""
    finished = await find(request, ListPlace("finished"), MOST_LISTED)
    own = [session for session in await request.sessions.seated_in(request.caller.user) if session.entries]
    return [
        (
            f"{title_of(session)} · {datetime.fromtimestamp(session.active, UTC):%Y-%m-%d} · {', '.join(session.names)}",
            f"{session.id:x}",
        )
        for session in (*finished.sessions, *own)
    ]
