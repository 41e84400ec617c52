"""The retry paths, through discord.py's real HTTP client against a mock on loopback."""

import asyncio

import discord
import pytest

from bot.sessions.change import Change
from tests.support import loopback
from tests.support.loopback import mishaps

POSTING = "POST channels/7/messages"
PASSING = {
    **{str(status): mishaps.refused(status) for status in (429, 500, 503)},
    "dropped": mishaps.dropped,
    "dropped afterwards": mishaps.dropped_afterwards,
    "malformed": mishaps.malformed,
}


@pytest.fixture
async def wire(tmp_path, monkeypatch, logged_errors):
    monkeypatch.setattr(discord.http.Route, "BASE", discord.http.Route.BASE)
    async with loopback.MockDiscord() as mock:
        bot = await loopback.started_bot(mock.url, tmp_path / "bot.sqlite3")
        yield mock, bot
        await bot.close()


async def let_pass(bot, seconds):
    now = bot.sessions.clock() + seconds
    bot.sessions.clock = lambda: now
    await loopback.delivered(bot)


@pytest.mark.parametrize("fault", PASSING)
async def test_a_passing_fault_is_retried_with_the_same_nonce_and_posts_once(wire, fault):
    mock, bot = wire
    mock.fail(POSTING, PASSING[fault])
    await loopback.open_game(bot.sessions, "bayon", 7, [11, 12])
    await loopback.delivered(bot)
    await let_pass(bot, 16)
    first, second = (request.body for request in mock.asked(POSTING))
    assert first["nonce"] == second["nonce"] and second["enforce_nonce"] and len(mock.posts_in(7)) == 1


async def test_retries_back_off(wire):
    mock, bot = wire
    mock.fail(POSTING, mishaps.refused(503), times=3)
    tried = []
    await loopback.open_game(bot.sessions, "bayon", 7, [11, 12])
    for _ in range(9):
        await let_pass(bot, 15)
        tried.append(len(mock.asked(POSTING)))
    assert tried == [1, 2, 2, 3, 3, 3, 3, 4, 4]


async def test_a_stuck_channel_delays_no_other_and_its_edits_are_coalesced(wire, monkeypatch):
    monkeypatch.setattr(Change, "refresh_table_later", Change.refresh_table)
    mock, bot = wire
    game = await loopback.open_game(bot.sessions, "bayon", 7, [11, 12])
    await loopback.delivered(bot)
    release = asyncio.Event()
    mock.fail(r"\w+ channels/7/", mishaps.held_until(release))
    for _ in range(5):
        loaded = await bot.sessions.read(game)
        user = loaded.session.seats[0].user
        await loopback.press(
            bot,
            user,
            loopback.move_control(loaded, 0, f"customs asia {loaded.match.position.state.board.ready[0]}"),
        )
        await loopback.press(bot, user, f"1r:undo:{game:x}:")
    other = await loopback.open_game(bot.sessions, "bayon", 8, [13, 14])
    bot.dispatcher.flush()
    await asyncio.wait_for(bot.dispatcher.tasks.running[other], 20)
    assert len(mock.posts_in(8)) == 1
    release.set()
    await loopback.delivered(bot)
    assert len(mock.asked("PATCH channels/7/")) == 2, "ten changes: the edit in flight, and one more"
