"""The bot is killed at random points of real play. `KILLS=200` runs the full number."""

import asyncio
import multiprocessing
import os
import random

import discord

import games
from bot.sessions.change import PAUSE_IN_A_TURN
from games.registry import GAMES
from tests.support import loopback
from tests.support.loopback.payloads import dm_of

KILLS = int(os.environ.get("KILLS", "4"))
TABLES = {100 + index: game for index, game in enumerate(GAMES)}


def users_of(channel):
    return [channel * 10 + seat for seat in range(3)]


async def _play_for_ever(bot, channel, playing):
    while True:
        game = await bot.sessions.store.in_channel(channel)
        loaded = game and await bot.sessions.read(game)
        if not loaded or not loaded.session.open:
            await loopback.open_game(
                bot.sessions, TABLES[channel], channel, users_of(channel), users_of(channel)[:2]
            )
            continue
        if not loaded.dealt:  # killed between opening the lobby and starting
            await bot.sessions.store.delete(game)
            continue
        seat = loaded.match.waiting_for[0]
        control = loopback.move_control(loaded, seat, loaded.match.suggest(seat))
        await loopback.press(
            bot, loaded.session.seats[seat].user, control, f"{game}-{loaded.match.position.number + 1}-{seat}"
        )
        playing.set()


def victim(url, database, playing):
    async def run():
        bot = await loopback.started_bot(url, database)
        await asyncio.gather(*(_play_for_ever(bot, channel, playing) for channel in TABLES))

    asyncio.run(run())


async def _check_moves(bot, game, confirmed):
    loaded = await bot.sessions.read(game)
    moves = [entry for entry in await bot.sessions.whole_history(loaded.session) if entry.move]
    assert [entry.number for entry in moves] == list(range(1, len(moves) + 1)), "a move is there twice, or missing"
    assert confirmed <= {(entry.number, entry.seat) for entry in moves}, "a confirmed move is lost"
    replayed = games.Match.deal(loaded.match.setup)
    for entry in moves:
        replayed = replayed.play(entry.seat, entry.move)
    assert replayed.view(None) == loaded.match.view(None)
    return loaded


async def _check_notices(bot, mock, loaded):
    """Whoever is owed a notice has one, and it is a message that the mock really holds."""
    session = loaded.session
    for seat in (seat for seat in session.seats if seat.wait and seat.wait.notify):
        post = await bot.sessions.outbox.last_post(
            session.id, f"panel:{seat.user}" if session.by_dm(seat) else "table"
        )
        assert seat.wait.id in (post.announced if session.by_dm(seat) else post.mentioned), "a notice is missing"
        assert post.channel == (dm_of(seat.user) if session.by_dm(seat) else session.place.channel)
        assert str(post.message) in mock.rest.messages


async def test_no_confirmed_move_and_no_owed_message_is_lost(tmp_path, monkeypatch):
    monkeypatch.setattr(discord.http.Route, "BASE", discord.http.Route.BASE)
    database, chance = tmp_path / "bot.sqlite3", random.Random(1)
    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload([__name__])
    async with loopback.MockDiscord() as mock:
        checked = 0
        for _ in range(KILLS):
            playing = processes.Event()
            child = processes.Process(target=victim, args=(mock.url, database, playing))
            child.start()
            try:
                assert await asyncio.to_thread(playing.wait, 60)
                await asyncio.sleep(chance.uniform(0, 0.4))
            finally:
                child.kill()
                await asyncio.to_thread(child.join)
            confirmed = [
                token.split("-")
                for token, press in mock.rest.interactions.items()
                if press.shown and press.shown["embeds"] and "⚠" not in str(press.shown)
            ]
            bot = await loopback.started_bot(mock.url, database)
            try:
                await loopback.delivered(bot)
                # In mid-turn, the table is held back.
                await bot.db.write(("UPDATE outbox SET due = due - ?", (PAUSE_IN_A_TURN,)))
                await loopback.delivered(bot)
                assert await bot.db.read("SELECT * FROM outbox") == []
                assert await bot.db.read("PRAGMA integrity_check") == [("ok",)]
                for game in {int(game) for game, _, _ in confirmed}:
                    moves = {(int(number), int(seat)) for each, number, seat in confirmed if int(each) == game}
                    await _check_notices(bot, mock, await _check_moves(bot, game, moves))
            finally:
                await bot.close()
            checked += len(confirmed)
            mock.rest.interactions.clear()
        print(f"{KILLS} kills, {checked} confirmed moves")
        assert checked >= KILLS
