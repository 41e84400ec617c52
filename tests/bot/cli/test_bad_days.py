"""`spielleiter run` while Discord, the network or the host misbehaves."""

import asyncio

import pytest

from tests.support.loopback import mishaps
from tests.support.loopback.gateway import RESUMABLE
from tests.support.loopback.payloads import ANNA, BERT, CHANNEL
from tests.support.loopback.people import Person, answer_to, control_for, latest_with, start_game
from tests.support.loopback.waiting import until

MEGABIT = 10**6 // 8


@pytest.fixture
async def table(mock, process):
    """The table of a new game in a running bot."""
    await process.start()
    await start_game(Person(mock, ANNA), Person(mock, BERT))
    await process.delivered()
    return latest_with(mock, CHANNEL, "turn")


async def next_move(mock, process):
    """Whoever is up, and the arguments of their press that plays a move."""
    session, match = process.game_in(CHANNEL)
    seat = match.waiting_for[0]
    person = Person(mock, session.seats[seat].user)
    return person, await person.approach(await person.slash("turn"), match.suggest(seat))


def moves_played(process):
    return process.game_in(CHANNEL)[1].position.number


def reminders(mock):
    return [post for post in mock.posts_in(CHANNEL) if "<@" in post["content"] and not post["embeds"]]


async def run_timer(process):
    """Two new heartbeats enclose one whole run."""
    for _ in range(2):
        before = process.heartbeat()
        await until(lambda before=before: process.heartbeat() != before)
    await process.delivered()


async def test_no_clock_runs_while_the_gateway_is_unreachable_at_the_start(mock, process, table):
    gateway = mock.gateway
    await process.stop()
    gateway.up, gateway.attempts = False, 0
    await process.launch()
    await until(lambda: gateway.attempts == 1)
    process.skip(8 * 3600)
    await until(lambda: gateway.attempts == 2)
    assert "out of reach" in process.complaint()

    gateway.up = True
    await until(lambda: gateway.connected)
    await run_timer(process)
    assert process.complaint() is None and not reminders(mock)
    assert not process.alarms and "check the network" in process.log

    for _ in range(8):
        process.skip(60)
        await run_timer(process)
    assert reminders(mock), "the clock runs again"


async def test_a_503_on_listing_the_commands_does_not_stop_the_start(mock, process):
    await process.start()
    await process.stop()
    mock.fail("GET applications", mishaps.refused(503))
    await process.start()
    assert "lobby is open" in (await Person(mock, ANNA).slash("game new", game="bayon"))["content"]
    assert not process.alarms


async def test_a_second_thread_opens_within_a_long_rate_limit_window(mock, process):
    mock.rest.thread_window = 300
    await process.start()
    for opened in (1, 2):
        answer = await Person(mock, ANNA).slash("game new", game="bayon", thread=True)
        assert len(mock.rest.threads) == opened and f"<#{mock.rest.threads[-1]}>" in answer["content"]
    await process.delivered()
    assert all(latest_with(mock, thread, "join") for thread in mock.rest.threads)


async def test_twenty_presses_on_a_slow_uplink_are_acknowledged_before_their_uploads(mock, process, table):
    mock.uplink = MEGABIT
    mock.requests.clear()
    presses = [await Person(mock, 100 + index).press(table, control_for(table, "view")) for index in range(20)]
    for press in presses:
        assert (await answer_to(press))["attachments"]
    assert [request.files for request in mock.asked("POST interactions")] == [{}] * 20


async def test_a_press_that_is_replayed_with_a_dead_token_is_not_played(mock, process, table):
    person, move = await next_move(mock, process)
    mock.requests.clear()
    mock.gateway.connected = False
    await person.press(*move, dead=True)
    await mock.gateway.close(RESUMABLE)
    await until(lambda: mock.asked("POST interactions"))
    await process.stop()
    assert (mock.gateway.resumes, moves_played(process), process.alarms) == (1, 0, [])


async def test_sigterm_finishes_the_presses_in_hand(mock, process, table):
    person, move = await next_move(mock, process)
    release = asyncio.Event()
    mock.requests.clear()
    mock.fail("POST interactions", mishaps.held_until(release), times=2)
    presses = [await person.press(*move), await Person(mock, 100).press(table, control_for(table, "view"))]
    await until(lambda: len(mock.asked("POST interactions")) == 2)
    process.terminate()
    await until(lambda: "Stopping." in process.log)
    process.terminate()  # an impatient host
    release.set()
    assert await process.exit_status() == 0
    assert all(press.shown and press.shown["embeds"] for press in presses)
    assert moves_played(process) == 1
    assert not process.alarms and "database is not open" not in process.log


async def test_a_table_that_a_proxy_refuses_is_posted_later(mock, process):
    await process.start()
    mock.fail("POST channels", mishaps.proxy_page(403))
    await Person(mock, ANNA).slash("game new", game="bayon")
    await until(lambda: "WARNING" in process.log)
    await until(lambda: not process.sql("SELECT 1 FROM outbox WHERE attempts = 0"))
    assert not mock.posts_in(CHANNEL)
    process.skip(16)
    await process.delivered()
    assert latest_with(mock, CHANNEL, "join") and not process.alarms
