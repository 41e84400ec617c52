"""What is written stays written, whole or not at all, and what is deleted is gone."""

import asyncio
import sqlite3
import threading

import pytest

from bot.sessions import progress
from bot.storage.database import Database

FULL = 2


@pytest.fixture
async def db(tmp_path):
    database = Database(tmp_path / "bot.sqlite3")
    await database.open()
    yield database
    await database.close()


async def test_a_commit_waits_for_the_disk(db):
    assert await db.read("PRAGMA synchronous") == [(FULL,)]


async def test_a_write_that_fails_halfway_leaves_nothing(db):
    with pytest.raises(sqlite3.IntegrityError):
        await db.write(("INSERT INTO meta VALUES ('a', 'b')", ()), ("INSERT INTO meta VALUES ('c', NULL)", ()))
    assert await db.meta("a") is None


async def test_a_read_never_sees_half_a_transaction(db):
    halfway, go_on = threading.Event(), threading.Event()
    await db._connection.create_function("pause", 0, lambda: halfway.set() or go_on.wait(10))
    statements = ("INSERT INTO meta VALUES ('a', 'b')", "SELECT pause()", "INSERT INTO meta VALUES ('c', 'd')")
    write = asyncio.create_task(db.write(*((sql, ()) for sql in statements)))
    await asyncio.to_thread(halfway.wait, 10)
    look = asyncio.create_task(db.read("SELECT key FROM meta ORDER BY key"))
    await asyncio.sleep(0)
    assert not look.done()
    go_on.set()
    await write
    assert await look == [("a",), ("c",)]


async def test_a_cancelled_write_leaves_nothing_and_no_open_transaction(db):
    halfway, go_on = threading.Event(), threading.Event()
    await db._connection.create_function("pause", 0, lambda: halfway.set() or go_on.wait(10))
    write = asyncio.create_task(db.write(("INSERT INTO meta VALUES ('a', 'b')", ()), ("SELECT pause()", ())))
    await asyncio.to_thread(halfway.wait, 10)
    for _ in range(2):  # the second one interrupts the cleaning up
        write.cancel()
        await asyncio.sleep(0)
    go_on.set()
    await asyncio.wait([write])
    assert await db.meta("a") is None
    await db.set_meta("c", "d")
    assert await db.meta("c") == "d"


async def test_a_deleted_solo_game_takes_its_history_with_it(club):
    alice = club.people[0]
    await alice.press(await alice.dm("help"), "Practise Bayon")
    assert await club.bot.db.read("SELECT * FROM history")
    await alice.press(await alice.press(await alice.dm("privacy"), "Delete my data"), "Delete everything")
    assert await club.bot.db.read("SELECT * FROM history") == []


async def test_a_history_that_is_read_in_pieces_keeps_its_last_entry(club):
    first, second = await club.start()
    session_id = (await club.loaded()).session.id
    with club.env.time_context():
        async with club.bot.sessions.edit(session_id) as change:
            for seat in (0, 1) * 49:
                progress.record(change, change.match.play(seat, "end"), seat, "hand")
    for taken, person in enumerate((first, second, first), 1):
        await person.slash("play", move="gold")
        log = await (await person.slash("game export")).attachments[0].read()
        assert log.count(b"takes 5 gold") == taken
