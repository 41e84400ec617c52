"""Stored ratings and totals against the same worked out from scratch."""

import asyncio
import random
from collections import Counter
from itertools import groupby
from statistics import median

import pytest
from openskill.models import BradleyTerryFull

from bot.features.accounts.service import Accounts
from bot.features.accounts.store import AccountStore
from bot.features.ratings import service as statistics
from bot.features.ratings import store
from bot.features.ratings.model import Query
from bot.features.ratings.service import Ratings
from bot.features.ratings.store import RatingStore, keeping
from bot.sessions import servers
from bot.sessions.model.history import Result
from bot.sessions.service import Sessions
from bot.storage.database import Database
from bot.workers.queue import Workers
from tests.support.databases import released, sql

KINDS = ("bayon", "poseidon")
PEOPLE = range(1001, 1026)
TABLES = ("ratings", "totals", "answer_times", "uncounted", "leaderboards")


def played(numbers, guild=7):
    """Results with ties, unrated games, lone players, changing names, and games that end at the same moment."""
    found = []
    for number in numbers:
        chance = random.Random(number)
        common = (number, chance.choice(KINDS), guild, chance.random() < 0.9, float(number // 2))
        for user in sorted(chance.sample(PEOPLE, chance.randint(1, 5))):
            place, times = chance.randint(1, 4), [chance.randrange(120) for _ in range(chance.randrange(4))]
            found.append(Result(*common, user, f"P{user}-{number}", place, place == 1, times))
    return found


def from_scratch(found, kind):
    model, skill, games, names = BradleyTerryFull(), {}, Counter(), {}
    rated = [result for result in found if result.rated and kind in ("", result.game_id)]
    for _, group in groupby(sorted(rated, key=lambda r: (r.ended, r.session_id)), lambda r: r.session_id):
        if len(table := list(group)) > 1:
            teams = [[skill.get(result.user) or model.rating()] for result in table]
            for result, [rating] in zip(table, model.rate(teams, ranks=[r.place for r in table]), strict=True):
                skill[result.user], names[result.user] = rating, result.name
                games[result.user] += 1
    order = sorted(skill, key=lambda user: (-skill[user].ordinal(), user))
    return [(names[user], skill[user].ordinal(), games[user]) for user in order]


@pytest.fixture
async def db(tmp_path):
    """Not yet open, so still in its released format."""
    database = Database(released(tmp_path))
    yield database
    await database.close()


@pytest.fixture
def sessions(db, monkeypatch):
    monkeypatch.setattr(statistics, "BATCH", 20)
    opened = Sessions(db, Workers(0), lambda: 0)
    store = RatingStore(db)
    opened.listeners += [Ratings(opened, store), store]
    yield opened
    opened.workers.close()


def ratings(sessions):
    return sessions.listeners[0]


async def keep(db, found):
    if db._connection is None:
        await db.open()
    await db.write(*keeping(found))


async def settle(sessions):
    for _ in range(20):
        if not await ratings(sessions).catch_up():
            return
    pytest.fail("Catching up never ends.")


async def assert_as_from_scratch(sessions, found, guild=7):
    await settle(sessions)
    for kind in ("", *KINDS):
        pages = [await ratings(sessions).leaderboard(guild, kind, number, 0) for number in (1, 2, 3)]
        places = {place: rating for page in pages for place, rating in page.places.items()}
        assert [(each.name, each.ordinal, each.games) for each in places.values()] == from_scratch(found, kind)
    for place, rating in places.items():
        shown = await ratings(sessions).look_up(Query(rating.user, "", kind), rating.user, guild)
        own = [result for result in found if (result.user, result.game_id) == (rating.user, kind)]
        times = [seconds for result in own for seconds in result.answer_times]
        record = shown.records[kind]
        assert shown.leaderboard.own == (place, rating)
        assert (record.games, record.wins) == (len(own), sum(result.won for result in own))
        assert record.typical_seconds == (median(times) if times else None)


def watch_jobs(sessions, meanwhile=None):
    """The number of results in each job. `meanwhile` happens during the first."""
    sizes, run = [], sessions.workers.run

    async def watched(work, before, batch, **terms):
        sizes.append(len(batch))
        if meanwhile and len(sizes) == 1:
            await meanwhile()
        return await run(work, before, batch, **terms)

    sessions.workers.run = watched
    return sizes


async def test_results_of_format_1_are_taken_in_by_batches_and_later_ones_alone(sessions, db):
    found, jobs = played(range(60)), watch_jobs(sessions)
    for statement, values in keeping(found):
        sql(db.path, statement, *values)
    await db.open()
    early = await ratings(sessions).look_up(Query(PEOPLE[0], ""), PEOPLE[0], 7)
    assert (early.records, early.leaderboard) == (None, None)
    assert await ratings(sessions).catch_up() and len(jobs) == statistics.BATCHES_AT_ONCE
    await assert_as_from_scratch(sessions, found)
    assert max(jobs) <= statistics.BATCH
    jobs.clear()
    await keep(db, later := played(range(60, 63)))
    await assert_as_from_scratch(sessions, found + later)
    assert jobs == [sum(result.rated for result in later)]


async def test_a_result_that_arrives_late_takes_its_place_in_the_order(sessions, db):
    await keep(db, played(range(10, 30)))
    await settle(sessions)
    await keep(db, played(range(10)))
    await assert_as_from_scratch(sessions, played(range(30)))


async def test_two_callers_at_once_count_nothing_twice(sessions, db):
    await keep(db, found := played(range(30)))
    await asyncio.gather(ratings(sessions).catch_up(), ratings(sessions).catch_up())
    await assert_as_from_scratch(sessions, found)


@pytest.mark.parametrize("in_mid_batch", [False, True])
async def test_someone_who_deletes_their_data_leaves_no_trace(sessions, db, in_mid_batch):
    await keep(db, found := played(range(30)))
    gone = next(result.user for result in found if result.rated)
    if in_mid_batch:
        watch_jobs(sessions, lambda: Accounts(sessions, AccountStore(db)).forget(gone))
    await settle(sessions)
    if not in_mid_batch:
        await Accounts(sessions, AccountStore(db)).forget(gone)
    for table in TABLES[:-1]:
        assert await db.read(f"SELECT * FROM {table} WHERE user = ?", gone) == []
    await assert_as_from_scratch(sessions, [result for result in found if result.user != gone])


async def test_a_purge_takes_one_servers_statistics_and_leaves_the_others(sessions, db, monkeypatch):
    monkeypatch.setattr(store, "PEOPLE_PURGED_AT_ONCE", 15)
    await keep(db, (kept := played(range(20))) + played(range(20, 40), guild=8))
    await settle(sessions)
    await sessions.departures.note_departure(8, 0)
    jobs = watch_jobs(sessions)
    await servers.purge(sessions, 8)
    await settle(sessions)
    assert await sessions.departures.departed() == {8} and jobs == []
    await servers.purge(sessions, 8)
    assert await sessions.departures.departed() == set()
    for table in ("results", "ratings", "totals", "answer_times", "leaderboards"):
        assert await db.read(f"SELECT DISTINCT guild FROM {table}") == [(7,)]
    await assert_as_from_scratch(sessions, kept)


async def test_an_unreadable_result_is_left_out_and_an_unreadable_rating_is_worked_out_again(sessions, db):
    await keep(db, found := played(range(20)))
    await db.write(("UPDATE results SET place = 'x' WHERE game = 3", ()))
    await settle(sessions)
    await db.write(("UPDATE ratings SET mu = 'x'", ()))
    assert (await ratings(sessions).look_up(Query(1, ""), 1, 7)).leaderboard is None
    await assert_as_from_scratch(sessions, [result for result in found if result.session_id != 3])


async def test_of_someone_else_only_this_servers_games_are_shown(sessions, db):
    times = {7: [7000], 8: [90_000], None: [100_000]}
    await keep(db, [Result(guild or 0, "bayon", guild, False, 0, 5, "", 1, True, times[guild]) for guild in times])
    await settle(sessions)

    async def seen(reader, guild):
        found = await ratings(sessions).look_up(Query(5, ""), reader, guild)
        return [(record.games, record.typical_seconds) for record in found.records.values()]

    assert [await seen(5, 7), await seen(6, 7), await seen(6, None)] == [[(3, 90_000)], [(1, 7020)], []]
