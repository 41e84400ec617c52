"""Disks, bugs, limits, backups and other processes."""

import asyncio
import logging
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from bot.runtime.faults import CannotOpen
from bot.sessions.actions import lobby
from bot.storage import files, health
from bot.storage.database import Database
from games.bayon.rules import turns
from games.registry import GAMES
from tests.support import fake_discord
from tests.support.driver import controls, labels, text_of


def broken(*_):
    raise RuntimeError("a bug")


def take_reference(logged_errors, message):
    reference = re.search(r"\b[0-9a-f]{8}$", text_of(message), re.MULTILINE)[0]
    assert any(reference in record.getMessage() for record in logged_errors)
    logged_errors.clear()


@pytest.mark.parametrize(
    ("fail", "mend"), [("max_page_count = 1", "max_page_count = 100000"), ("query_only = ON", "query_only = OFF")]
)
async def test_a_full_or_read_only_disk_refuses_the_move_and_recovers(club, logged_errors, fail, mend):
    await club.start("andromeda")
    await club.bot.db.read(f"PRAGMA {fail}")
    for _ in range(60):
        before = (await club.loaded()).match
        person, move = (await club.seated())[before.waiting_for[0]], before.suggest(before.waiting_for[0])
        if "cannot save" in (await person.slash("play", move=move)).content:
            break
    assert (await club.loaded()).match.dump() == before.dump()
    await club.bot.db.read(f"PRAGMA {mend}")
    await person.slash("play", move=move)
    assert (await club.loaded()).match.position.number == before.position.number + 1
    assert any("cannot be written" in record.getMessage() for record in logged_errors)
    logged_errors.clear()


async def test_a_bug_in_a_rule_leaves_the_last_good_state_and_the_other_moves_and_games(
    club, monkeypatch, logged_errors
):
    other = club.guild.create_text_channel("other")
    first, _ = await club.start()
    await club.start("poseidon", channel=other)
    monkeypatch.setattr(turns, "wins", broken)
    answer = await first.slash("play", move="gold")
    assert (await club.loaded()).match.scores == (15, 15) and "Hire …" in labels(await first.slash("turn"))
    take_reference(logged_errors, answer)
    assert (await club.play_out(most=3, channel=other)).match.position.number == 3


async def test_without_a_picture_the_text_still_goes_out(club, monkeypatch, logged_errors):
    monkeypatch.setattr(GAMES["bayon"], "picture", broken)
    await club.start()
    assert "Details" in labels(club.table) and club.table.attachments == []
    take_reference(logged_errors, club.table)
    details = await club.people[0].press(club.table, "Details")
    assert "Standings" in text_of(details)
    take_reference(logged_errors, details)


async def test_a_bug_in_the_computer_keeps_the_players_move_and_is_tried_again(club, monkeypatch, logged_errors):
    [alice] = filter(None, await club.start(people=1, computers=1))
    with monkeypatch.context() as patch:
        patch.setattr(GAMES["bayon"], "advise", broken)
        panel = await alice.slash("play", move="gold")
    assert "Your move is saved" in text_of(panel)
    take_reference(logged_errors, panel)
    await club.tick()
    assert "Take 5 gold" in labels(await alice.slash("turn"))


async def test_the_stated_limits(club, monkeypatch):
    first, _ = await club.start()
    assert "at most 1,000 characters" in text_of(await first.slash("play", move="gold " * 300))
    table, sent = club.table, len(club.env.http_requests)
    presses = (first.member.click(table, custom_id=controls(table)[0]["custom_id"]) for _ in range(25))
    await fake_discord.together(club.env, *presses)
    assert sum("too fast" in str(request.json) for request in club.env.http_requests[sent:]) == 5
    monkeypatch.setattr(lobby, "MOST_OPEN_GAMES", 1)
    assert "which is the limit" in (await first.dm("game new", game="bayon")).content


async def test_seeds_never_reach_the_log(club, caplog):
    caplog.set_level(logging.DEBUG)
    await club.start(computers=1)
    loaded = await club.play_out(most=5)
    assert caplog.text and str(loaded.match.setup.seed) not in caplog.text


async def test_a_list_of_servers_shuts_others_out(club):
    alice = club.people[0]
    await club.restart(servers="1, 2")
    assert (
        "private" in (await alice.slash("help")).content
        and "private" in (await alice.dm("game new", game="bayon")).content
    )
    await club.restart(servers=f"1,{club.guild.id}")
    assert "lobby is open" in (await alice.dm("game new", game="bayon")).content


async def command(club, *arguments):
    environment = {"SPIELLEITER_DATABASE": str(club.settings["database"])}
    run = [sys.executable, "-m", "bot", *map(str, arguments)]
    return await asyncio.to_thread(
        subprocess.run, run, env=environment, capture_output=True, text=True, check=False
    )


async def test_a_backup_while_running_restores_and_a_second_process_is_refused(club, tmp_path):
    await club.start()
    saved = (await club.play_out(most=4)).match.position.state
    assert (await command(club, "backup", tmp_path / "copy.sqlite3")).returncode == 0
    await club.play_out(most=4)
    assert (
        "Another Spielleiter is using"
        in (await command(club, "backup", tmp_path / "copy.sqlite3", "--restore")).stderr
    )
    await club.bot.close()
    (tmp_path / "junk").write_text("not a database")
    assert "choose another backup" in (await command(club, "backup", tmp_path / "junk", "--restore")).stderr
    assert "Restored" in (await command(club, "backup", tmp_path / "copy.sqlite3", "--restore")).stdout
    await club.restart()
    assert (await club.loaded()).match.position.state == saved
    assert (await club.play_out(most=2)).match.position.number == 6


async def test_backups_are_made_daily_and_kept_for_a_week(club):
    for _ in range(10):
        await club.tick(86400)
    days = sorted(file.name[9:19] for file in files.backup_folder(club.settings["database"]).iterdir())
    assert days == [f"2026-01-{day:02}" for day in range(5, 12)]


async def test_a_migration_is_backed_up_first_and_an_older_release_then_refuses_the_database(tmp_path, monkeypatch):
    db = Database(tmp_path / "bot.sqlite3")
    await db.open()
    await db.close()
    shutil.copytree(files.MIGRATIONS, tmp_path / "next")
    (tmp_path / "next" / "999_next.sql").write_text("CREATE TABLE added (id INTEGER);")
    with monkeypatch.context() as patch:
        patch.setattr(files, "MIGRATIONS", tmp_path / "next")
        await db.open()
        assert await db.read("SELECT * FROM added") == []
        await db.close()
    [backup] = (tmp_path / "backups").iterdir()
    with closing(sqlite3.connect(backup)) as copy:
        assert copy.execute("SELECT name FROM sqlite_master WHERE name IN ('added', 'games')").fetchall() == [
            ("games",)
        ]
    with pytest.raises(CannotOpen, match="newer release"):
        await db.open()


async def test_the_health_check_notices_a_stuck_outbox_and_a_dead_timer(club):
    def trouble(later=0):
        return health.trouble(club.settings["database"], club.env.now().timestamp() + later)

    first, _ = await club.start(pace="3d")
    assert trouble() is None and "timer has stopped" in trouble(later=600)
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await first.slash("play", move="gold")
    for _ in range(6):
        await club.tick(600)
    assert "outbox is stuck" in trouble()
    fake_discord.clear_faults(club.env)
    await club.tick(3600)
    assert trouble() is None


async def test_the_timer_and_the_commands_read_from_indexes(club):
    queries, read = [], club.bot.db.read

    async def noting(sql, *parameters, **_):
        queries.append((sql, parameters))
        return await read(sql, *parameters)

    club.bot.db.read = noting
    first, _ = await club.start()
    await first.dm("games")
    await club.tick(600)
    plans = {row[3] for sql, parameters in queries for row in await read(f"EXPLAIN QUERY PLAN {sql}", *parameters)}
    assert any("games_due" in plan for plan in plans) and not [plan for plan in plans if plan.startswith("SCAN")]
