"""The simulated clock starts at midnight UTC on 1 January 2026."""

import re

from tests.cogs.test_turns import pings
from tests.support import fake_discord
from tests.support.driver import labels, text_of

HOUR, DAY = 3600, 86400


async def pass_hours(club, hours, step=1):
    for _ in range(int(hours / step)):
        await club.tick(step * HOUR)


def said(club, words):
    return [message for message in club.channel.history() if words in message.content]


def deadline(club):
    return int(re.search(r"<t:(\d+):R>", club.table.content)[1]) - club.env.now().timestamp()


async def test_reminders_come_at_half_time_before_the_deadline_and_then_ever_more_rarely(club):
    first, _ = await club.start(pace="1d")
    assert deadline(club) == DAY
    times = []
    for hour in range(1, 200):
        await club.tick(HOUR)
        times += [hour] * (len(pings(club, first)) - 1 - len(times))
    assert times == [12, 22, 48, 96, 192]
    assert len(said(club, "Last warning")) == len(said(club, "is overdue")) == 1


async def test_a_snooze_moves_the_reminder_but_not_the_deadline(club):
    first, _ = await club.start(pace="3d", dm=True)
    await pass_hours(club, 36, step=12)
    await first.press(first.dms[-1], "Snooze")
    await pass_hours(club, 7)
    assert len(first.dms) == 3, "the panel, the reminder, and the answer to the press"
    await pass_hours(club, 1)
    assert "still your turn" in first.dms[-1].content


async def test_quiet_hours_hold_the_notice_and_stop_the_clock(club):
    for person, dm in zip(club.people, (True, False), strict=False):
        assert "22:00–07:00" in (await person.slash("settings", dm=dm, timezone="Berlin", quiet="10pm-7am")).content
    alice, bob, *_ = club.people
    await club.start("andromeda", pace="12h")
    assert (alice.dms, pings(club, bob), deadline(club)) == ([], [], 18 * HOUR)
    await pass_hours(club, 5)
    assert (alice.dms, pings(club, bob)) == ([], [])
    await pass_hours(club, 3)
    assert (len(alice.dms), len(pings(club, bob))) == (1, 1)


async def test_live_ignores_quiet_hours_and_offers_a_slower_pace_after_a_silent_hour(club):
    for person in club.people:
        await person.slash("settings", quiet="22-7")
    first, second = await club.start()
    assert (len(pings(club, first)), deadline(club)) == (1, 15 * 60)
    await pass_hours(club, 2, step=0.25)
    [offer] = said(club, "slower pace")
    await second.press(offer, "Go on at 1 day")
    assert (await club.loaded()).session.pace == "1d"
    assert "overdue after a last warning" in (await second.slash("game replace", player=first.name)).content


async def test_away_stops_the_clocks_in_all_games_and_tells_the_tables(club):
    first, _ = await club.start(pace="1d")
    await pass_hours(club, 6)
    await first.dm("away", days=21)
    assert said(club, f"{first.name} is away") and deadline(club) == 21 * DAY + 18 * HOUR
    await pass_hours(club, 20 * 24, step=24)
    assert len(pings(club, first)) == 1 and (await club.loaded()).session.status == "running"
    await first.dm("away", days=0)
    assert deadline(club) == 18 * HOUR


async def test_downtime_counts_against_nobody_and_causes_no_burst(club):
    first, _ = await club.start(pace="1d")
    await pass_hours(club, 6)
    posts = len(club.channel.history())
    await club.restart(down_for=30 * DAY)
    await pass_hours(club, 5)
    assert len(club.channel.history()) == posts
    await pass_hours(club, 1)
    assert len(pings(club, first)) == 2


async def test_anyone_may_pause_and_nudges_are_rate_limited(club):
    first, second = await club.start(pace="1d")
    await second.slash("game nudge")
    assert "Try again in 360 minutes" in (await second.slash("game nudge")).content
    await second.slash("game pause")
    await pass_hours(club, 20 * 24, step=48)
    assert len(pings(club, first)) == 2
    await first.slash("game resume")
    assert deadline(club) == DAY


async def test_an_idle_lobby_and_an_abandoned_game_are_warned_archived_and_can_be_resumed(club):
    alice = club.people[0]
    await alice.slash("game new", game="bayon")
    await pass_hours(club, 4 * 24, step=12)
    assert len(said(club, "I will archive")) == 1 and (await club.loaded()).session.status == "archived"
    first, _ = await club.start(pace="1d")
    await pass_hours(club, 18 * 24, step=24)
    archived = club.table
    assert "archived" in archived.content and str((await club.loaded()).match.setup.seed) not in text_of(archived)
    await alice.slash("game new", game="poseidon")
    assert "/game move" in (await first.press(archived, "Resume")).content
    await alice.slash("game cancel")
    await first.slash("game resume")
    assert "Take 5 gold" in labels(await first.slash("turn")) and deadline(club) == DAY


async def test_a_reminder_that_is_delayed_past_the_move_is_dropped(club):
    first, _ = await club.start(pace="12h")
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=503)
    await club.tick(6 * HOUR)
    await first.slash("play", move="gold")
    fake_discord.clear_faults(club.env)
    await club.tick(60)
    assert said(club, "still your turn") == []
