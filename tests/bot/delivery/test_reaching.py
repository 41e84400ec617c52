"""Whoever is waited for is reached, and the bot never claims what did not happen."""

import discord
import pytest

from bot.storage import backups
from games.registry import GAMES
from tests.cogs.test_pace import DAY, said
from tests.cogs.test_turns import pings
from tests.support import fake_discord
from tests.support.driver import labels, text_of


def refuse_posts(club, channel, status, code, times=None):
    club.env.inject_error("POST", f"/channels/{channel.id}/messages", status=status, code=code, times=times)


async def thread_game(club):
    await club.people[2].slash("game new", game="bayon", thread=True)
    [thread] = club.channel.threads
    await club.people[2].slash("game cancel", thread)
    return thread, await club.start(channel=thread)


@pytest.mark.parametrize(
    ("loss", "why"), [("deleted", "was deleted"), ("removed", "I was removed"), ("closed", "no longer post")]
)
async def test_a_lost_channel_switches_its_players_to_dms_and_says_why_once(club, loss, why):
    first, second = await club.start(pace="1d")
    if loss == "deleted":
        fake_discord.delete_channel(club.env, club.channel)
    elif loss == "removed":
        fake_discord.remove_bot(club.env, club.guild)
    else:
        refuse_posts(club, club.channel, 403, 50013)
    await club.env.settle()
    await first.dm("play", move="gold")
    assert "Take 5 gold" in labels(second.dms[-1])
    await second.press(second.dms[-1], "Take 5 gold")
    assert "Take 5 gold" in labels(first.dms[-1])
    assert [sum(why in message.content for message in person.dms) for person in (first, second)] == [1, 1]


async def test_a_player_may_refuse_the_dms_that_stand_in_for_a_lost_channel(club):
    first, second = await club.start()
    fake_discord.delete_channel(club.env, club.channel)
    await second.dm("settings", dm=False)
    before = len(second.dms)
    await first.dm("play", move="gold")
    assert len(second.dms) == before


async def test_a_vote_that_its_channel_refuses_comes_by_dm(club):
    first, second = await club.start()
    refuse_posts(club, club.channel, 403, 50001)
    await first.dm("game cancel")
    await second.press(second.dms[-1], "Agree")
    assert (await club.loaded()).session.status == "cancelled"


async def test_inviting_the_bot_again_brings_the_table_back_and_ends_the_dms(club):
    first, second = await club.start()
    fake_discord.hide_guild(club.env, club.guild)
    await club.env.settle()
    await first.dm("play", move="gold")
    old = club.table
    fake_discord.show_guild(club.env, club.guild)
    await club.env.settle()
    assert club.table.id != old.id and f"<@{second.id}>" in club.table.content
    before = len(first.dms)
    await second.slash("play", move="gold")
    assert len(first.dms) == before and f"<@{first.id}>" in club.table.content


@pytest.mark.parametrize(("how", "kept"), [("removed", 0), ("unavailable", 1), ("invited again", 1)])
async def test_a_servers_packs_and_results_go_30_days_after_the_bot_is_removed(club, how, kept):
    db, pack = club.bot.db, GAMES["bayon"].house_pack
    for guild in (club.guild.id, club.env.create_guild("Other").id):
        await db.write(
            ("INSERT INTO packs VALUES (?, ?)", (f"digest{guild}", pack.json_text)),
            ("INSERT INTO shelves VALUES (?, 'bayon', 'own', 'Own', ?)", (guild, f"digest{guild}")),
            ("INSERT INTO results VALUES (?1, 'bayon', ?1, 1, 0, 5, 'Alice', 1, 1, '[]')", (guild,)),
        )

    async def rows():
        return [len(await db.read(f"SELECT * FROM {table}")) for table in ("packs", "shelves", "results")]

    fake_discord.hide_guild(club.env, club.guild, unavailable=how == "unavailable")
    await club.tick()
    await club.tick(29 * DAY)
    assert await rows() == [2, 2, 2]
    if how == "invited again":
        fake_discord.show_guild(club.env, club.guild)
        await club.env.settle()
    await club.tick(2 * DAY)
    assert await rows() == [1 + kept] * 3


@pytest.mark.parametrize(
    ("kind", "code", "advice"),
    [
        ("private", 50001, "Mention me"),
        ("locked", 160005, "unlock it"),
        ("locked", 50083, "not let me post"),
        ("voice", 50001, "Connect"),
        ("text", 50013, "Check that I have"),
    ],
)
async def test_a_table_that_cannot_appear_is_explained_and_leaves_nothing_behind(club, kind, code, advice):
    if kind in ("private", "locked"):
        thread_type = discord.ChannelType.private_thread if kind == "private" else discord.ChannelType.public_thread
        place = await fake_discord.open_thread(club, thread_type)
    else:
        place = (club.guild.create_voice_channel if kind == "voice" else club.guild.create_text_channel)("other")
    first, second = await club.start()
    refuse_posts(club, place, 403, code)
    assert advice in (await first.slash("game new", place, game="bayon")).content
    assert advice in (await first.press(await first.slash("game move", place), "Bayon")).content
    assert (await club.loaded()).session.place.fault is None and first.dms == second.dms == []
    fake_discord.clear_faults(club.env)
    assert "lobby is open" in (await first.slash("game new", place, game="bayon")).content
    refuse_posts(club, place, 403, code)
    assert advice in (await first.slash("game show", place)).content
    fake_discord.clear_faults(club.env)
    assert "end of the channel again" in (await first.slash("game show", place)).content


@pytest.mark.parametrize(("command", "options"), [("game show", {}), ("undo", {})])
async def test_a_persons_action_ends_the_back_off(club, command, options):
    first, _ = await club.start()
    refuse_posts(club, club.channel, 503, 0)
    await first.slash("play", move="gold")
    await club.wait(17)
    assert "not taking my posts" in (await first.slash("game show")).content
    await club.wait(17)
    fake_discord.clear_faults(club.env)
    old = club.table
    await first.slash(command, **options)
    assert club.table.id != old.id


async def test_a_refused_upload_leaves_the_table_and_the_panel_without_their_picture(club):
    first, second = await club.start()
    refuse_posts(club, club.channel, 403, 400001, times=1)
    club.env.inject_error("PATCH", "/webhooks/*", status=403, code=400001)
    panel = await first.slash("play", move="gold")
    assert "takes 5 gold" in text_of(panel) and f"<@{second.id}>" in club.table.content
    assert panel.attachments == club.table.attachments == []
    club.env.inject_error("PATCH", "/webhooks/*", status=403, code=400001)
    assert "send files" in (await first.slash("game export")).content


@pytest.mark.parametrize(("code", "closed"), [(50007, True), (50278, True), (0, False), (50001, False)])
async def test_only_the_documented_codes_mean_closed_dms(club, code, closed):
    first, second = await club.start(dm=True)
    refuse_posts(club, second.user.dm_channel, 403, code, times=1)
    await first.slash("play", move="gold")
    await club.tick()
    assert (bool(said(club, "cannot send direct messages")), bool(second.dms)) == (closed, not closed)


async def test_a_table_that_discord_keeps_refusing_becomes_a_plain_ping(club):
    first, second = await club.start(pace="1d")
    refuse_posts(club, club.channel, 400, 200000, times=4)
    await first.slash("play", move="gold")
    await club.wait(3)
    assert said(club, f"<@{second.id}> It is your turn") and not (await club.loaded()).session.untold


async def test_after_a_restore_every_table_and_panel_is_posted_again_and_lost_buttons_are_stale(club, tmp_path):
    await club.people[1].slash("settings", dm=True)
    seated = await club.start(people=3)
    alice, bob, *_ = club.people
    while seated[(await club.loaded()).match.waiting_for[0]] is not alice:
        await seated[(await club.loaded()).match.waiting_for[0]].slash("play", move="gold")
    backups.back_up(club.settings["database"], tmp_path / "copy")
    lost_panel = await alice.slash("turn")
    await alice.dm("play", move="gold")
    await club.bot.close()
    backups.restore(tmp_path / "copy", club.settings["database"], club.env.now().timestamp())
    before, dms = len(pings(club, alice)), len(bob.dms)
    await club.restart()
    assert f"<@{alice.id}>" in club.table.content and len(pings(club, alice)) == before + 1
    assert said(club, "restored a backup") and [bool(message.embeds) for message in bob.dms[dms:]] == [False, True]
    assert "out of date" in text_of(await alice.press(lost_panel, "Take 5 gold"))
    await club.restart()
    assert len(said(club, "restored a backup")) == 1


async def test_a_finished_game_is_never_posted_anew(club):
    thread, (first, second) = await thread_game(club)
    for person in (first, second):
        await person.slash("game cancel", thread)
    posts = len(thread.history())
    assert (await second.slash("game show", thread)).ephemeral
    fake_discord.set_thread(club.env, thread, archived=True)
    for person in (first, club.people[2]):
        await person.press(await person.press(await person.slash("privacy"), "Delete my"), "Delete every")
    assert len(thread.history()) == posts and await club.bot.db.read("SELECT * FROM outbox") == []


async def test_discords_limits_on_threads_and_dms_get_their_own_words(club):
    alice = club.people[0]
    club.env.inject_error("POST", "/channels/*/threads", status=400, code=160006)
    assert "as many active threads" in (await alice.slash("game new", game="bayon", thread=True)).content
    club.env.inject_error("POST", "/users/@me/channels", status=400, code=40003)
    assert "too quickly" in (await alice.press(await alice.slash("help"), "Practise Bayon")).content


async def test_an_invitation_after_the_30_days_still_brings_the_table_back(club):
    first, _ = await club.start(pace="3d")
    await first.slash("game pause")
    fake_discord.hide_guild(club.env, club.guild)
    await club.env.settle()
    await club.tick(31 * DAY)
    await club.restart()
    await club.tick()
    assert (await club.loaded()).session.place.fault is None
