"""Stored ratings and totals against the same worked out from scratch."""

import asyncio
import random
from collections import Counter
from itertools import groupby
from statistics import median

import pytest
from openskill.models import BradleyTerryFull

from bot.features.accounts import service as accounts
from bot.features.ratings import leaderboards as ratings
from bot.features.ratings import results
from bot.features.ratings import service as statistics
from bot.features.ratings.service import Query
from bot.sessions.model.history import Result
from bot.sessions.service import Sessions
from bot.sessions.store import departures as servers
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
async def sessions(tmp_path, monkeypatch):
    monkeypatch.setattr(statistics, "BATCH", 20)
    opened = Sessions(Database(released(tmp_path)), Workers(0), lambda: 0)
    yield opened
    opened.workers.close()
    await opened.db.close()


async def keep(sessions, found):
    if sessions.db._connection is None:
        await sessions.db.open()
    await sessions.db.write(*results.keeping(found))


async def settle(sessions):
    for _ in range(20):
        if not await statistics.catch_up(sessions):
            return
    pytest.fail("Catching up never ends.")


async def assert_as_from_scratch(sessions, found, guild=7):
    await settle(sessions)
    for kind in ("", *KINDS):
        pages = [await ratings.leaderboard(sessions.db, guild, kind, number, 0) for number in (1, 2, 3)]
        places = {place: rating for page in pages for place, rating in page.places.items()}
        assert [(each.name, each.ordinal, each.games) for each in places.values()] == from_scratch(found, kind)
    for place, rating in places.items():
        shown = await statistics.look_up(sessions, Query(rating.user, "", kind), rating.user, guild)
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


async def test_results_of_format_1_are_taken_in_by_batches_and_later_ones_alone(sessions):
    found, jobs = played(range(60)), watch_jobs(sessions)
    for statement, values in results.keeping(found):
        sql(sessions.db.path, statement, *values)
    await sessions.db.open()
    early = await statistics.look_up(sessions, Query(PEOPLE[0], ""), PEOPLE[0], 7)
    assert (early.records, early.leaderboard) == (None, None)
    assert await statistics.catch_up(sessions) and len(jobs) == statistics.BATCHES_AT_ONCE
    await assert_as_from_scratch(sessions, found)
    assert max(jobs) <= statistics.BATCH
    jobs.clear()
    await keep(sessions, later := played(range(60, 63)))
    await assert_as_from_scratch(sessions, found + later)
    assert jobs == [sum(result.rated for result in later)]


async def test_a_result_that_arrives_late_takes_its_place_in_the_order(sessions):
    await keep(sessions, played(range(10, 30)))
    await settle(sessions)
    await keep(sessions, played(range(10)))
    await assert_as_from_scratch(sessions, played(range(30)))


async def test_two_callers_at_once_count_nothing_twice(sessions):
    await keep(sessions, found := played(range(30)))
    await asyncio.gather(statistics.catch_up(sessions), statistics.catch_up(sessions))
    await assert_as_from_scratch(sessions, found)


@pytest.mark.parametrize("in_mid_batch", [False, True])
async def test_someone_who_deletes_their_data_leaves_no_trace(sessions, in_mid_batch):
    await keep(sessions, found := played(range(30)))
    gone = next(result.user for result in found if result.rated)
    if in_mid_batch:
        watch_jobs(sessions, lambda: accounts.forget(sessions, gone))
    await settle(sessions)
    if not in_mid_batch:
        await accounts.forget(sessions, gone)
    for table in TABLES[:-1]:
        assert await sessions.db.read(f"SELECT * FROM {table} WHERE user = ?", gone) == []
    await assert_as_from_scratch(sessions, [result for result in found if result.user != gone])


async def test_a_purge_takes_one_servers_statistics_and_leaves_the_others(sessions, monkeypatch):
    monkeypatch.setattr(servers, "PEOPLE_PURGED_AT_ONCE", 15)
    await keep(sessions, (kept := played(range(20))) + played(range(20, 40), guild=8))
    await settle(sessions)
    await servers.note_departure(sessions.db, 8, 0)
    jobs = watch_jobs(sessions)
    await servers.purge(sessions.db, 8)
    await settle(sessions)
    assert await servers.departed(sessions.db) == {8} and jobs == []
    await servers.purge(sessions.db, 8)
    assert await servers.departed(sessions.db) == set()
    for table in ("results", "ratings", "totals", "answer_times", "leaderboards"):
        assert await sessions.db.read(f"SELECT DISTINCT guild FROM {table}") == [(7,)]
    await assert_as_from_scratch(sessions, kept)


async def test_an_unreadable_result_is_left_out_and_an_unreadable_rating_is_worked_out_again(sessions):
    await keep(sessions, found := played(range(20)))
    await sessions.db.write(("UPDATE results SET place = 'x' WHERE game = 3", ()))
    await settle(sessions)
    await sessions.db.write(("UPDATE ratings SET mu = 'x'", ()))
    assert (await statistics.look_up(sessions, Query(1, ""), 1, 7)).leaderboard is None
    await assert_as_from_scratch(sessions, [result for result in found if result.session_id != 3])


async def test_of_someone_else_only_this_servers_games_are_shown(sessions):
    times = {7: [7000], 8: [90_000], None: [100_000]}
    await keep(
        sessions, [Result(guild or 0, "bayon", guild, False, 0, 5, "", 1, True, times[guild]) for guild in times]
    )
    await settle(sessions)

    async def seen(reader, guild):
        found = await statistics.look_up(sessions, Query(5, ""), reader, guild)
        return [(record.games, record.typical_seconds) for record in found.records.values()]

    assert [await seen(5, 7), await seen(6, 7), await seen(6, None)] == [[(3, 90_000)], [(1, 7020)], []]
