"""Turns a round's seated table into a running session, and releases it if the season ends first."""

import games
from bot.features.seasons.model import Entrant, Pairing, Season
from bot.sessions import notices, progress
from bot.sessions.actions import lobby
from bot.sessions.change import Change
from bot.sessions.loaded import Caller
from bot.sessions.model.outbox import Notice
from bot.sessions.model.session import Seat, Session
from bot.sessions.service import Sessions
from bot.wording import speaker
from games.core.packs import Pack


def table_name(season: Season, index: int) -> str:
    """The name of a table of the current round, and of its thread."""
    return speaker(season.language)("season-table", name=season.name, round=len(season.rounds), table=index + 1)


async def deal(sessions: Sessions, season: Season, index: int, pack: Pack) -> None:
    """Start the game of a table that has its thread, unless that has been done before a crash."""
    pairing = season.rounds[-1].tables[index]
    if not await sessions.store.among([pairing.session_id]):
        if pairing.thread is None or await sessions.open_in(pairing.thread):
            # Someone has opened a game of their own in it meanwhile, so the table needs another.
            pairing.thread = None
            return
        await _create(sessions, season, pairing, table_name(season, index), pack)
    pairing.dealt = True
    if not season.undealt:
        season.stuck = False
        season.owe("tables")


async def _create(sessions: Sessions, season: Season, pairing: Pairing, name: str, pack: Pack) -> None:
    in_thread = {"channel": pairing.thread, "channel_name": name, "parent": season.place.channel}
    session = Session(
        id=pairing.session_id,
        game=season.rounds[-1].game,
        place=season.place.model_copy(update=in_thread),
        host=None,
        language=season.language,
        pack=pack.digest,
        name=name,
        season=season.id,
        status="running",
        pace=season.pace,
        created=sessions.clock(),
        active=sessions.clock(),
    )
    for entrant in pairing.entrants:
        session.seats.append(await _seat(sessions, session, season.entrants[entrant]))
    session.settle_rating()
    async with sessions.create(session, pack) as change:
        progress.record(
            change, games.start(session.game, len(session.seats), lobby.new_seed(), [], pack), None, "deal"
        )
        if session.people:
            _fetch_players(change)
        else:
            progress.close(change, "cancelled")


async def _seat(sessions: Sessions, session: Session, entrant: Entrant) -> Seat:
    if entrant.user is None:
        return Seat(user=None, name=f"{entrant.name} {len(session.seats) + 1}", abandoned=True)
    chosen = await sessions.people.preferences(entrant.user)
    language = chosen.language or entrant.language
    player = Caller(entrant.user, entrant.name, language, chosen, session.place.channel, username=entrant.username)
    return player.new_seat(session)


def _fetch_players(change: Change) -> None:
    """A mention brings someone into the thread, so even those who play by DM get one. Quiet hours are kept."""
    notice = Notice(key="season-seated", facts={"name": change.session.name})
    for index, seat in enumerate(change.session.seats):
        if change.clocks.held_until(seat, change.now):
            notices.send_to(change, index, notice.model_copy())
        elif seat.user is not None:
            notice.mention.append(index)
    change.send(notice, None)


async def release(sessions: Sessions, season: Season) -> None:
    """Tell each table that has outlasted the season that it does not count. It goes on as an ordinary game."""

    def release_one(change: Change) -> None:
        session = change.session
        if session.season is not None and not session.finished:
            session.season = None
            notices.announce(change, "season-uncounted", range(len(session.seats)), name=season.name)

    unfinished = await sessions.store.among([pairing.session_id for pairing in season.unfinished])
    await sessions.edit_each(unfinished, release_one)
