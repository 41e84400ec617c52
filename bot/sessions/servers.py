"""A server's defaults and packs, and what becomes of its games when the bot loses a channel or is removed."""

from collections.abc import Set
from functools import partial

from bot.sessions import reach
from bot.sessions.change import Change
from bot.sessions.clocks import DAY
from bot.sessions.model.server import ListedPack, ServerSettings
from bot.sessions.service import Sessions
from bot.wording import Refusal
from games.core.contract import AnyGame
from games.core.packs import Pack
from games.core.text import fold, shorten

KEPT_DAYS = 30
"""`/privacy` promises that a server's packs, results and seasons go this long after the bot was removed."""


async def settings_of(sessions: Sessions, guild: int | None) -> ServerSettings:
    for listener in sessions.listeners:
        if guild and (settings := await listener.server_settings(guild)):
            return settings
    return ServerSettings()


async def packs_of(sessions: Sessions, owner: int | None, game_id: str | None = None) -> list[ListedPack]:
    """The packs of a server or a person, for one game or for all."""
    packs = [pack for listener in sessions.listeners for pack in await listener.own_packs(owner or 0)]
    return [pack for pack in packs if game_id in (None, pack.game_id)]


async def find_pack(sessions: Sessions, owner: int, game: AnyGame, typed: str) -> Pack:
    own = await packs_of(sessions, owner, game.id)
    for pack in own:
        if fold(pack.name) == fold(typed):
            return await sessions.pack(game.id, pack.digest)
    house: Pack = game.house_pack
    if fold(typed) in ("house", *map(fold, house.name.translations)):
        return house
    raise Refusal("no-such-pack", typed=shorten(typed, 40), game=game.title, names=[pack.name for pack in own])


async def default_pack(sessions: Sessions, guild: int | None, game: AnyGame) -> Pack:
    """The pack that the server has chosen for this game, or else the house pack."""
    chosen = fold((await settings_of(sessions, guild)).packs.get(game.id, ""))
    digests = [pack.digest for pack in await packs_of(sessions, guild, game.id) if fold(pack.name) == chosen]
    return await sessions.pack(game.id, next(iter(digests), game.house_pack.digest))


async def channel_deleted(sessions: Sessions, channel: int) -> None:
    if session_id := await sessions.store.in_channel(channel):
        await sessions.edit_each([session_id], partial(reach.lose_channel, fault=reach.UNKNOWN_CHANNEL))


async def thread_changed(sessions: Sessions, thread: int, locked: bool) -> None:
    """A locked thread is a lost channel, until it is unlocked."""
    found = await sessions.latest_in(thread)
    if found and locked != (found.session.place.fault is not None):
        follow = partial(reach.lose_channel, fault=reach.THREAD_LOCKED) if locked else _unlock
        await sessions.edit_each([found.session.id], follow)


def _unlock(change: Change) -> None:
    if change.session.open:
        change.repost_table()
    else:
        reach.regain_channel(change)
        change.refresh_table()


async def reconcile(sessions: Sessions, present: Set[int], joined: Set[int]) -> None:
    """Compare the servers that the bot is in, unavailable ones included, with those that it holds data for."""
    known, departed = await sessions.departures.servers_with_games(), await sessions.departures.departed()
    for listener in sessions.listeners:
        known |= await listener.servers_with_data()
    for guild in known - present - departed:
        lose = partial(reach.lose_channel, fault=reach.UNKNOWN_GUILD)
        await sessions.edit_each(await sessions.store.open_in_guild(guild), lose)
        await sessions.departures.note_departure(guild, sessions.clock())
    for guild in (departed | joined) & present:
        await sessions.edit_each(await sessions.store.open_in_guild(guild), _repost_if_lost)
        await sessions.departures.forget(guild)


def _repost_if_lost(change: Change) -> None:
    if change.session.place.fault is not None:
        change.repost_table()


async def purge_departed(sessions: Sessions) -> None:
    for guild in await sessions.departures.departed_before(sessions.clock() - KEPT_DAYS * DAY):
        await purge(sessions, guild)


async def purge(sessions: Sessions, guild: int) -> None:
    """Have each feature delete a server's data. A large server stays departed until a later call ends it."""
    if all([await listener.server_purged(guild) for listener in sessions.listeners]):
        await sessions.departures.forget(guild)
    if await sessions.store.open_in_guild(guild):
        # Its games go on by DM, and their tables must still come back with an invitation.
        await sessions.departures.note_departure(guild, sessions.clock())
