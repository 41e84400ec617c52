"""No clock runs on someone who cannot move or was not told. A live game allows 15 minutes."""

import sqlite3
from contextlib import closing

import pytest

from bot.storage import health
from tests.cogs.test_pace import DAY, HOUR, deadline, said
from tests.cogs.test_turns import pings
from tests.support import fake_discord
from tests.support.driver import text_of

MINUTE = 60


def chased(club):
    return [said(club, words) for words in ("still your turn", "Last warning", "is overdue")] != [[], [], []]


def about(seconds):
    return pytest.approx(seconds, abs=90)


async def test_time_without_a_gateway_counts_against_nobody_and_fails_the_health_check(club):
    await club.start()
    fake_discord.disconnect(club.env)
    await club.wait(20)
    assert "out of reach" in health.trouble(club.settings["database"], club.env.now().timestamp())
    await fake_discord.reconnect(club.env)
    assert not chased(club) and deadline(club) == about(15 * MINUTE)
    await club.wait(16)
    assert said(club, "is overdue")


@pytest.mark.parametrize("dm", [False, True])
async def test_a_host_that_sleeps_is_an_outage_and_the_deadlines_are_corrected(club, dm):
    first, _ = await club.start(pace="12h", dm=dm)
    fake_discord.jump(club.env, 8 * HOUR)
    await club.wait(1)
    assert not chased(club) and deadline(club) == about(12 * HOUR)
    if dm:
        [panel] = first.dms
        assert f"<t:{int(deadline(club) + club.env.now().timestamp())}:R>" in text_of(panel)


@pytest.mark.parametrize("pragma", ["max_page_count", "query_only"])
async def test_no_clock_runs_while_moves_are_refused(club, logged_errors, pragma):
    await club.start("andromeda")
    await club.bot.db.read(f"PRAGMA {pragma} = 1")
    while True:
        match = (await club.loaded()).match
        seat = match.waiting_for[0]
        if "cannot save" in (await (await club.seated())[seat].slash("play", move=match.suggest(seat))).content:
            break
    await club.wait(20)
    await club.bot.db.read(f"PRAGMA {pragma} = {100000 if pragma == 'max_page_count' else 0}")
    await club.wait(1)
    assert not chased(club) and deadline(club) == about(15 * MINUTE)
    assert all("cannot be written" in record.getMessage() for record in logged_errors)
    logged_errors.clear()


async def test_the_timer_survives_a_database_that_is_locked_during_a_reconnect(club, logged_errors):
    await club.start()
    await club.bot.db.read("PRAGMA busy_timeout = 0")
    fake_discord.disconnect(club.env)
    await club.wait(3)
    with closing(sqlite3.connect(club.settings["database"], isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        await fake_discord.reconnect(club.env)
    assert [record.exc_info for record in logged_errors] == [None]
    logged_errors.clear()
    await club.wait(9)
    assert said(club, "still your turn") and not said(club, "Last warning")


@pytest.mark.parametrize("dm", [False, True])
async def test_a_clock_starts_when_its_notice_arrives(club, dm):
    first, second = await club.start(dm=dm)
    where = second.user.dm_channel if dm else club.channel
    club.env.inject_error("POST", f"/channels/{where.id}/messages", status=503, times=None)
    await first.slash("play", move="gold")
    await club.wait(17)
    fake_discord.clear_faults(club.env)
    while not (second.dms if dm else f"<@{second.id}>" in club.table.content):
        await club.tick(30)
    assert not chased(club) and deadline(club) == about(15 * MINUTE)
    await club.wait(16)
    assert said(club, "is overdue")


async def test_a_vote_that_nobody_has_seen_does_not_lapse(club):
    first, *_ = await club.start(people=3, pace="1d")
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=503, times=None)
    await first.slash("game cancel")
    await club.tick(3 * DAY)
    fake_discord.clear_faults(club.env)
    await club.tick(HOUR)
    assert said(club, "wants to cancel") and not said(club, "has lapsed")
    await club.tick(2 * DAY)
    assert said(club, "has lapsed")


async def test_nobody_is_overdue_or_archived_who_cannot_be_reached_at_all(club):
    first, _ = await club.start(pace="1d")
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50278, times=None)
    fake_discord.remove_bot(club.env, club.guild)
    await club.env.settle()
    for _ in range(10):
        await club.tick(2 * DAY)
    session = (await club.loaded()).session
    assert (session.status, session.seats[0].wait.stage) == ("running", 0)
    assert len(pings(club, first)) == 1
