"""The database's files: who may read them, what a restore accepts, and what the host is told when they fail."""

import errno
import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from bot.runtime.faults import CannotOpen, CannotWrite
from bot.storage import backups, files
from bot.storage.database import Database
from tests.support import databases
from tests.support.databases import DAMAGE, open_and_close, spielleiter, sql

DAY = 86400
each_damage = pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)


@pytest.fixture(autouse=True)
def open_umask():
    before = os.umask(0)
    yield
    os.umask(before)


@pytest.fixture
def path(tmp_path):
    return databases.released(tmp_path)


def modes(folder):
    return {str(file.relative_to(folder)): file.stat().st_mode & 0o777 for file in folder.rglob("*")}


def on_connect(monkeypatch, prepare):
    connect = sqlite3.connect

    def prepared(name, *arguments, **options):
        connection = connect(name, *arguments, **options)
        prepare(str(name), connection)
        return connection

    monkeypatch.setattr(sqlite3, "connect", prepared)


async def test_every_file_and_folder_that_is_made_is_private(tmp_path, monkeypatch):
    path, seen = tmp_path / "new" / "deep" / "bot.sqlite3", {}
    on_connect(monkeypatch, lambda *_: seen.update(modes(tmp_path)))
    db = Database(path)
    await db.open()
    await db.set_meta("key", "value")
    backups.automatic(path, "daily", 0)
    by_hand = backups.back_up(path, tmp_path / "other" / "deep" / "copy")
    await db.close()
    backups.restore(by_hand, path, 5)
    seen |= modes(tmp_path)
    for ending in ("-wal", "-shm", ".lock", "daily.sqlite3", "copy", "copy.partial", ".replaced-5"):
        assert any(name.endswith(ending) for name in seen), ending
    assert seen == {name: 0o700 if (tmp_path / name).is_dir() else 0o600 for name in seen}


async def test_the_files_of_the_earlier_release_are_tightened_and_the_hosts_own_are_left(path, tmp_path):
    (tmp_path / "backups").mkdir(0o755)
    old = f"backups/bot-auto-{time.strftime('%Y-%m-%d')}-daily.sqlite3"
    for name in (old, "bot.sqlite3.lock", "notes.txt"):
        (tmp_path / name).touch(0o644)
    with closing(sqlite3.connect(path, isolation_level=None)) as earlier:
        earlier.execute("PRAGMA journal_mode = WAL")
        earlier.execute("INSERT INTO meta VALUES ('key', 'value')")
        await open_and_close(path)
        found = modes(tmp_path)
    assert {old, "bot.sqlite3-wal", "bot.sqlite3-shm"} < set(found)
    assert {name: mode for name, mode in found.items() if mode != 0o600} == {"backups": 0o755, "notes.txt": 0o644}


async def test_a_file_that_cannot_be_tightened_is_named_and_still_opens(path, monkeypatch, caplog):
    def refuse(*_):
        raise PermissionError(errno.EPERM, "Operation not permitted")

    monkeypatch.setattr(Path, "chmod", refuse)
    await open_and_close(path)
    assert f"may be able to read {path}" in caplog.text


async def test_a_folder_given_as_the_database_keeps_its_permissions(tmp_path):
    (tmp_path / "data").mkdir(0o755)
    with pytest.raises(CannotOpen, match="names a file"):
        await open_and_close(tmp_path / "data")
    assert modes(tmp_path)["data"] == 0o755


@each_damage
async def test_a_damaged_database_does_not_start_and_the_named_backup_mends_it(path, damage):
    backups.automatic(path, "daily", time.time())
    [newest] = files.automatic_backups(path)
    backups.automatic(path, "daily", time.time() - DAY)
    damage(path)
    before = path.read_bytes()
    with pytest.raises(CannotOpen, match=f"is damaged .* restore a backup.* backup {newest} --restore"):
        await open_and_close(path)
    assert "Restored" in spielleiter(path, "backup", newest, "--restore").output
    [aside] = path.parent.glob("*.replaced-*[0-9]")
    assert aside.read_bytes() == before and modes(path.parent)[aside.name] == 0o600
    await open_and_close(path)
    assert sql(path, "SELECT count(*) FROM games") == [(3,)]


async def test_damage_found_while_running_says_to_restore(path):
    await open_and_close(path)
    offset, db = databases.first_page_of(path, "history"), Database(path)
    await db.open()
    try:
        databases.overwrite(path, offset, b"\xff" * 64)
        await db.read("PRAGMA shrink_memory")
        with pytest.raises(CannotWrite, match="restore a backup"):
            await db.read("SELECT * FROM history")
        with pytest.raises(CannotWrite, match="restore a backup"):
            await db.write(("DELETE FROM history", ()))
        assert db.refused_writes == 1
        with pytest.raises(sqlite3.OperationalError, match="no such table"):
            await db.read("SELECT * FROM a_bug")
    finally:
        await db.close()


def test_a_damaged_database_is_not_backed_up(path):
    databases.wreck_table(path)
    result = spielleiter(path, "backup")
    assert result.exit_code == 1 and "is damaged" in result.output and "There is no backup" in result.output
    assert list(files.backup_folder(path).iterdir()) == []


@pytest.mark.parametrize(
    ("pragma", "other", "remedy"),
    [
        ("max_page_count = 1", "SELECT 1", "free some space"),
        ("query_only = ON", "SELECT 1", "writable"),
        ("busy_timeout = 0", "BEGIN IMMEDIATE", "close that program"),
    ],
)
async def test_a_refused_write_carries_the_advice_for_its_cause(path, pragma, other, remedy):
    db = Database(path)
    await db.open()
    try:
        await db.read(f"PRAGMA {pragma}")
        with closing(sqlite3.connect(path, isolation_level=None)) as program:
            program.execute(other)
            with pytest.raises(CannotWrite, match=remedy):
                await db.set_meta("key", "x" * 1_000_000)
        assert db.refused_writes == 1
    finally:
        await db.close()


@pytest.mark.parametrize("name", ["bot.sqlite3", "new.sqlite3"], ids=["migration", "first start"])
async def test_a_full_disk_at_the_start_says_to_free_space_and_loses_nothing(path, monkeypatch, name):
    def fill(opened, connection):
        if opened.endswith(name):
            connection.execute("PRAGMA max_page_count = 1")

    sql(path, "VACUUM")
    with monkeypatch.context() as patch:
        on_connect(patch, fill)
        with pytest.raises(CannotOpen, match="free some space"):
            await open_and_close(path.with_name(name))
    await open_and_close(path.with_name(name))
    assert sql(path.with_name(name), "PRAGMA user_version") == [(len(files.migrations()),)]
    assert sql(path, "SELECT count(*) FROM games") == [(3,)]


def test_a_backup_that_runs_out_of_room_says_so_and_leaves_no_part(path):
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, before[1]))
    try:
        with pytest.raises(CannotOpen, match="free some space"):
            backups.automatic(path, "daily", 0)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert list(files.backup_folder(path).iterdir()) == []


@pytest.mark.parametrize(
    ("failure", "remedy"),
    [
        (OSError(errno.EACCES, "Permission denied"), "writable"),
        (OSError(errno.EROFS, "Read-only file system"), "writable"),
        (OSError(errno.ENOSPC, "No space left on device"), "free some space"),
    ],
)
async def test_a_folder_that_takes_no_file_gets_advice(path, monkeypatch, failure, remedy):
    def refuse(_):
        raise failure

    # Permissions do not bind root, who may be running the tests.
    backup, before = backups.back_up(path, path.with_name("copy")), path.read_bytes()
    monkeypatch.setattr(files, "make_file", refuse)
    for result in (spielleiter(path, "backup", backup, "--restore"), spielleiter(path, "backup")):
        assert result.exit_code == 1 and remedy in result.output
    with pytest.raises(CannotOpen, match=remedy):
        await open_and_close(path)
    assert path.read_bytes() == before


def test_a_lock_that_cannot_be_taken_gets_advice(path):
    backup, lock = backups.back_up(path, path.with_name("copy")), Path(f"{path}.lock")
    lock.write_text("not a database")
    assert "delete it" in spielleiter(path, "backup", backup, "--restore").output
    lock.unlink()
    lock.mkdir()
    assert "writable" in spielleiter(path, "backup", backup, "--restore").output


UNFIT = {
    **{name: (damage, "choose another backup") for name, damage in DAMAGE.items()},
    "cut by 1 byte": (lambda file: databases.cut(file, 1), "last 1 bytes are missing"),
    "empty": (lambda file: file.write_bytes(b""), "is empty"),
    "missing": (Path.unlink, "There is no database"),
    "newer": (lambda file: sql(file, "PRAGMA user_version = 999"), "newer release"),
    "foreign": (lambda file: sql(file, "DROP TABLE outbox"), "not a Spielleiter database"),
}


@pytest.mark.parametrize(("spoil", "words"), UNFIT.values(), ids=UNFIT)
def test_an_unfit_backup_is_refused_and_changes_nothing(path, spoil, words):
    backup, before = backups.back_up(path, path.with_name("copy")), path.read_bytes()
    spoil(backup)
    result = spielleiter(path, "backup", backup, "--restore")
    assert result.exit_code == 1 and words in result.output
    assert path.read_bytes() == before and not list(path.parent.glob("*.replaced-*"))


def test_a_restore_marks_the_copy_alone_and_keeps_all_that_it_replaces(path):
    backup, mark = backups.back_up(path, path.with_name("copy")), "SELECT value FROM meta WHERE key = 'restored'"
    first, second = backups.restore(backup, path, 7.25), backups.restore(backup, path, 7.5)
    assert [sql(file, mark) for file in (backup, first, second, path)] == [[], [], [("7.25",)], [("7.5",)]]


@pytest.mark.parametrize("content", [None, b"", b"\n"])
@pytest.mark.parametrize(
    "arguments", [["backups/bot-auto-2026-01-01-daily.sqlite3"], []], ids=["automatic", "by hand"]
)
async def test_a_lost_database_beside_its_backups_is_not_started_afresh(path, content, arguments):
    backup = spielleiter(path, "backup", *(path.parent / name for name in arguments)).output.strip()
    path.unlink()
    if content is not None:
        path.write_bytes(content)
    (wal := path.with_name("bot.sqlite3-wal")).write_bytes(b"the last moves")
    with pytest.raises(CannotOpen, match=f"backup {backup} --restore\nTo start afresh"):
        await open_and_close(path)
    assert wal.exists() and path.exists() == (content is not None)
    files.backup_folder(path).rename(path.with_name("kept"))
    await open_and_close(path)
    assert sql(path, "SELECT count(*) FROM games") == [(0,)]


async def test_the_backups_of_another_database_do_not_stop_a_new_one(path):
    other = path.rename(path.with_name("bot-test.sqlite3"))
    backups.automatic(other, "daily", 0)
    await open_and_close(path)
    assert sql(path, "SELECT count(*) FROM games") == [(0,)]


async def test_a_second_upgrade_on_one_day_gets_its_own_backup_unless_nothing_has_changed(path):
    await open_and_close(path)
    [first] = files.automatic_backups(path)
    backups.restore(first, path, time.time())
    sql(path, "INSERT INTO meta VALUES ('played', 'since')")
    released = path.read_bytes()
    await open_and_close(path)
    [second] = files.automatic_backups(path).keys() - {first}
    assert [len(sql(each, "SELECT * FROM meta WHERE key = 'played'")) for each in (first, second)] == [0, 1]
    path.write_bytes(released)
    await open_and_close(path)
    assert len(files.automatic_backups(path)) == 2


def test_what_a_restore_or_a_kill_leaves_goes_with_the_automatic_backups(path):
    by_hand = backups.back_up(path, path.with_name("copy"))
    aside = backups.restore(by_hand, path, DAY)
    backups.automatic(path, "daily", DAY)
    left = [aside, Path(f"{aside}-wal"), *(Path(f"{each}.partial") for each in files.automatic_backups(path))]
    for file in left:
        file.touch()
    backups.automatic(path, "daily", 7 * DAY)
    assert all(file.exists() for file in left)
    backups.automatic(path, "daily", 8 * DAY)
    assert not any(file.exists() for file in left) and by_hand.exists()
