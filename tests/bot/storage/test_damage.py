"""A row that cannot be read is set aside, those concerned hear of it once, and everything else works."""

import pytest

from tests.cogs.test_pace import said
from tests.support import fake_discord
from tests.support.driver import labels, text_of

GARBAGE = ["'{\"cut off'", "'[]'", "CAST(x'ff00fe' AS TEXT)"]


@pytest.fixture
def set_aside(club, logged_errors):
    async def sources():
        assert [record.getMessage().endswith("`spielleiter status`.") for record in logged_errors] == [True]
        logged_errors.clear()
        return [source for (source,) in await club.bot.db.read("SELECT source FROM set_aside")]

    return sources


async def spoil(club, change):
    await club.bot.db.write((f"UPDATE {change}", ()))


@pytest.mark.parametrize("column", ["session", "snapshot"])
@pytest.mark.parametrize("garbage", GARBAGE)
async def test_an_unreadable_game_blocks_neither_its_players_nor_its_channel(club, set_aside, column, garbage):
    other = club.guild.create_text_channel("other")
    first, second = await club.start(dm=True)
    await club.start("andromeda", channel=other)
    await spoil(club, f"games SET {column} = {garbage} WHERE channel = {club.channel.id}")
    assert "rest in all your games" in (await first.dm("away", days=1)).content
    assert "Andromeda" in text_of(await first.dm("games")) and "Bayon" not in text_of(await first.dm("games"))
    assert "lobby is open" in (await second.slash("game new", game="poseidon")).content
    await club.tick()
    await club.restart()
    await club.tick()
    assert len(said(club, "is damaged")) == sum("is damaged" in message.content for message in first.dms) == 1
    deleted = await first.press(await first.press(await first.slash("privacy"), "Delete my"), "Delete every")
    assert "is deleted" in deleted.content and await set_aside() == ["games"]
    for table in ("games", "members", "posts", "set_aside"):
        assert str(first.id) not in str(await club.bot.db.read(f"SELECT * FROM {table}"))


@pytest.mark.parametrize(("command", "options"), [("game cancel", {}), ("game new", {"game": "bayon"})])
async def test_the_first_command_in_its_channel_finds_the_damage(club, set_aside, command, options):
    first, _ = await club.start()
    await spoil(club, "games SET snapshot = NULL")
    answer = await first.slash(command, **options)
    assert ("lobby is open" if options else "is damaged") in answer.content and await set_aside() == ["games"]


async def test_a_game_that_the_host_has_mended_comes_back_at_the_next_start(club, set_aside):
    first, _ = await club.start()
    await spoil(club, "games SET snapshot = 'x' || snapshot")
    await first.slash("turn")
    assert await set_aside() == ["games"]
    await spoil(club, "games SET snapshot = substr(snapshot, 2)")
    await club.restart()
    assert "Take 5 gold" in labels(await first.press(club.table, "Take turn"))
    assert await club.bot.db.read("SELECT * FROM set_aside") == []


@pytest.mark.parametrize("garbage", GARBAGE)
async def test_unreadable_settings_are_reset_and_their_owner_is_told_once(club, set_aside, garbage):
    alice = club.people[0]
    await alice.slash("settings", dm=True)
    await spoil(club, f"users SET preferences = {garbage}")
    first, second = await alice.slash("help"), await alice.slash("help")
    assert first.embeds and "settings were damaged" in first.content and not second.content
    assert await set_aside() == ["users"]


@pytest.mark.parametrize("note", [*GARBAGE, '\'{"key": "no-such-text"}\''])
async def test_an_unreadable_notice_is_set_aside_and_the_others_go_out(club, set_aside, note):
    first, second = await club.start()
    await club.bot.db.write(
        (f"INSERT INTO outbox (game, target, note, due) SELECT id, 'note:0', {note}, 0 FROM games", ())
    )
    await first.slash("play", move="gold")
    await club.wait(2)
    assert f"<@{second.id}>" in club.table.content and await set_aside() == ["outbox"]


@pytest.mark.parametrize("dm", [False, True])
async def test_a_player_whose_ping_was_set_aside_is_still_fetched(club, set_aside, dm):
    first, second = await club.start(dm=dm)
    channel = second.user.dm_channel if dm else club.channel
    club.env.inject_error("POST", f"/channels/{channel.id}/messages", status=503, code=0, times=None)
    await first.slash("play", move="gold")
    await spoil(club, "outbox SET note = '{'")
    fake_discord.clear_faults(club.env)
    await club.wait(1)
    assert "Take 5 gold" in labels(second.dms[-1]) if dm else f"<@{second.id}>" in club.table.content
    assert not (await club.loaded()).session.untold and await set_aside() == ["outbox"]


async def test_the_table_is_posted_anew_when_its_record_is_unreadable(club, set_aside):
    first, second = await club.start()
    await spoil(club, "posts SET post = '{'")
    await first.slash("play", move="gold")
    assert f"<@{second.id}>" in club.table.content and await set_aside() == ["posts"]


async def test_a_gap_in_the_history_stops_only_rewinding_and_exporting(club, set_aside):
    first, second = await club.start()
    await club.play_out(most=4)
    await spoil(club, "history SET entry = '{' WHERE id = 2")
    assert "history is damaged" in (await first.slash("game rewind")).content
    assert (await first.slash("game log")).embeds and (await club.play_out(most=2)).match.position.number == 6
    for person in (first, second):
        await person.slash("game cancel")
    assert "history is damaged" in (await first.slash("game export")).content and await set_aside() == ["history"]


async def test_an_unreadable_result_leaves_the_statistics_working(club, set_aside):
    alice = club.people[0]
    for game, times in enumerate(("[]", "[")):
        row = (game, alice.id, times)
        await club.bot.db.write(("INSERT INTO results VALUES (?, 'bayon', NULL, 0, 0, ?, 'Alice', 1, 1, ?)", row))
    assert "1 played" in text_of(await alice.dm("stats")) and await set_aside() == ["results"]


async def test_an_unreadable_heartbeat_stops_no_start_and_makes_nobody_overdue(club, set_aside):
    await club.start()
    fake_discord.disconnect(club.env)
    await spoil(club, "meta SET value = 'nan' WHERE key = 'heartbeat'")
    await club.restart(down_for=86400)
    await club.tick()
    assert not said(club, "overdue") and await set_aside() == ["meta"]
