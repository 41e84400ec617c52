"""`spielleiter status` and the health check, on sound and damaged databases."""

import time
from pathlib import Path

import pytest

from bot.storage import backups, health
from bot.storage.database import Database
from tests.support import databases
from tests.support.databases import DAMAGE, open_and_close, spielleiter, sql


def beat(path, value):
    sql(path, "INSERT OR REPLACE INTO meta VALUES ('heartbeat', ?)", value)


@pytest.fixture
def path(tmp_path):
    path = databases.released(tmp_path)
    sql(path, "DELETE FROM outbox")
    beat(path, time.time())
    return path


def test_a_format_1_database_is_reported_and_not_changed(path):
    before, result = path.read_bytes(), spielleiter(path, "status")
    expected = {"Last backup: none", "Integrity: ok", "Open games: 3", "Rows set aside: 0"}
    assert result.exit_code == 0 and expected < set(result.output.splitlines())
    assert "Heartbeat: 0:0" in result.output and path.read_bytes() == before


async def test_owed_and_failing_messages_are_counted_while_the_bot_has_the_database(path):
    db, owe = Database(path), "INSERT INTO outbox (game, target, attempts, due) SELECT min(id), ?, ?, ? FROM games"
    await db.open()
    try:
        await db.write((owe, ("table", 0, time.time())), (owe, ("panel:1", 2, time.time())))
        result = spielleiter(path, "status")
        assert result.exit_code == 0 and "Messages: 2 owed, 1 of them failing" in result.output
        assert f"Last backup: {next(path.with_name('backups').iterdir())}, 0:0" in result.output
        await db.write((owe, ("panel:2", health.MOST_ATTEMPTS, time.time())))
        result = spielleiter(path, "status")
        assert result.exit_code == 1 and "outbox is stuck" in result.output
    finally:
        await db.close()


async def test_rows_set_aside_are_listed_by_source_with_their_games(path):
    await open_and_close(path)
    for source, game in [("games", 12), ("outbox", 12), ("games", 7), ("users", None)]:
        sql(path, "INSERT INTO set_aside VALUES (NULL, ?, ?, NULL, 'a secret', 'unreadable', 0, 0)", source, game)
    result = spielleiter(path, "status")
    assert result.exit_code == 1 and "a secret" not in result.output
    assert "Rows set aside: 2 from games, 1 from outbox, 1 from users (game ids: 7, 12)" in result.output


@pytest.mark.parametrize("damage", [*DAMAGE.values(), Path.unlink], ids=[*DAMAGE, "missing"])
def test_a_damaged_database_is_reported_with_the_backup_to_restore(path, damage):
    backups.automatic(path, "daily", 0)
    damage(path)
    result = spielleiter(path, "status")
    assert result.exit_code == 1 and "daily.sqlite3 --restore" in result.output and "ok\n" not in result.output


def test_damage_in_one_table_hides_no_other(path):
    databases.wreck_table(path, "meta")
    output = spielleiter(path, "status").output
    assert "Heartbeat: unreadable" in output and "Open games: 3" in output
    assert "cannot be read" in health.trouble(path, time.time())


@pytest.mark.parametrize("value", ["soon", "", "nan", "inf", b"\xff\x00", "-1e300", "5"])
def test_an_unreadable_or_old_heartbeat_is_trouble_and_no_crash(path, value):
    beat(path, value)
    result = spielleiter(path, "status")
    assert result.exit_code == 1 and "timer has stopped" in result.output
    assert "timer has stopped" in health.trouble(path, time.time())
