"""A server's sessions, a page at a time, without those that the reader may not know of."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.sessions.model.controls import ListPlace
from bot.sessions.model.session import Session, Status
from bot.sessions.service import Sessions

BATCH = 12
MOST_BATCHES = 40
"""A page may come out short, rather than read through a whole server's hidden games."""
STATUS_SHOWN: dict[str, Status] = {"open": "lobby", "running": "running", "finished": "over"}
_BEYOND_ALL_IDS = 2**53


@dataclass(frozen=True)
class Page:
    place: ListPlace
    sessions: list[Session]
    following: ListPlace | None


async def server_page(
    sessions: Sessions,
    guild: int,
    place: ListPlace,
    size: int,
    shown: Callable[[Session], bool],
    oldest_first: bool,
) -> Page:
    found: list[Session] = []
    after = (place.active, place.after) if place.active else None
    for _ in range(MOST_BATCHES):
        batch = await sessions.store.of_guild(guild, STATUS_SHOWN[place.show], after, oldest_first, BATCH)
        found += filter(shown, batch)
        if len(found) > size:
            return Page(place, found[:size], ListPlace(place.show, found[size - 1].active, found[size - 1].id))
        if not batch:
            return Page(place, found, None)
        after = batch[-1].active, batch[-1].id
    assert after is not None
    # The last one that was read may be hidden, so its id stays out of the button.
    return Page(place, found, ListPlace(place.show, after[0], _BEYOND_ALL_IDS if oldest_first else 0))


def own_page(own: list[Session], place: ListPlace, size: int) -> Page:
    end = place.after + size
    return Page(place, own[place.after : end], ListPlace(place.show, after=end) if len(own) > end else None)
