"""Lists and invitations say who and where, and refusals say why."""

import re

import discord
import pytest

from bot.features.packs.store import PackStore
from games.registry import GAMES
from tests.cogs.test_replay import close, play, send, shared, shut_out
from tests.support.driver import Person, controls, text_of


async def resign(person):
    asked = await person.slash("game resign")
    await person.press(asked, controls(asked)[0]["label"])


async def test_running_games_name_players_and_channel_and_when_the_wait_began(club):
    seated = await club.start(people=3, pace="3d")
    before = text_of(await seated[0].slash("games", show="running"))
    assert all(person.name in before for person in seated) and "#table-1" in before
    await club.tick(3600)
    await resign(seated[2])
    after = text_of(await seated[0].slash("games", show="running"))
    assert re.search(r"<t:\d+", after)[0] == re.search(r"<t:\d+", before)[0]


async def test_a_replay_is_found_by_anyone_who_had_a_seat_even_beyond_the_latest(club, monkeypatch):
    monkeypatch.setattr("cogs.base.finding.MOST_LISTED", 1)
    _, _, carol, dave, erin = club.people
    await club.start(people=3, name="Old")
    await carol.hand_seat_to(dave)
    assert "Old" in text_of(await erin.slash("game replay", game="dave"))
    await close(club, "over")
    await club.tick(60)
    await club.start(name="New")
    await close(club, "over")
    for typed in ("dave", "Carol", f"<@{carol.id}>"):
        assert "Old" in text_of(await erin.slash("game replay", game=typed))
    assert not (await erin.slash("game replay", game="Erin")).embeds


async def test_a_spectator_replays_a_posted_position_from_another_channel(club):
    first, _ = await club.start()
    await play(club, "gold")
    lounge = club.guild.create_text_channel("lounge")
    await first.press(await send(club, first, channel=lounge), "Post this position")
    assert "As a spectator" in text_of(await club.people[4].press(shared(lounge)[0], "Replay from here"))


@pytest.mark.parametrize("how", ["resigned", "handed on"])
async def test_a_lost_seat_takes_its_buttons_along_and_leaves_the_game_among_your_finished(club, how):
    first, *_ = await club.start(people=3, dm=True)
    assert controls(first.panel)
    await (resign(first) if how == "resigned" else first.hand_seat_to(club.people[4]))
    assert not controls(first.panel)
    await close(club, "over")
    assert "Final standings" in text_of(await first.choose(await first.dm("games", show="finished"), "1"))
    await first.press(await send(club, first), "Post this position")
    assert shared(club.channel)[0].content == f"{first.name} shares this position."


async def test_a_removed_pack_is_no_default(club):
    manager = Person(
        club, "Mia", [club.guild.create_role("Boss", permissions=discord.Permissions(manage_guild=True))]
    )
    pack = GAMES["bayon"].house_pack
    await PackStore(club.bot.db).add(club.guild.id, "bayon", "Jungle", pack.digest, pack.json_text)
    assert "Jungle" in (await manager.slash("server", pack="Jungle")).content
    await manager.slash("pack remove", game="bayon", pack="Jungle")
    assert "Jungle" not in (await manager.slash("server")).content


async def test_the_invited_are_offered_for_removal(club):
    alice, bob, carol, *_ = club.people
    await alice.slash("game new", game="bayon", players=f"<@{bob.id}> <@{carol.id}>")
    [offered] = await alice.member.autocomplete(club.channel, "game remove", "player", "bo")
    assert offered["name"] == "Bob (invited)"
    for typed in (offered["value"], "carol"):
        await alice.slash("game remove", player=typed)
    assert (await club.loaded()).session.removed == [bob.id, carol.id]


async def test_no_bot_is_invited(club):
    robot = club.people[1]
    club.env.backend.get_user(robot.id).bot = True
    assert (
        "A bot cannot" in (await club.people[0].slash("game new", game="bayon", players=f"<@{robot.id}>")).content
    )
    assert await club.bot.sessions.store.in_channel(club.channel.id) is None


@pytest.mark.parametrize("thread", [False, True])
async def test_the_host_hears_who_cannot_see_the_channel(club, thread):
    alice, bob, carol, *_ = club.people
    await shut_out(club, club.channel, bob, view_channel=False)
    answer = await alice.slash("game new", game="bayon", players=f"<@{bob.id}> <@{carol.id}> <@77>", thread=thread)
    assert f"unable to see this channel: <@{bob.id}>, <@77>." in answer.content


async def test_a_channel_that_seems_hidden_from_the_bot_says_nothing_about_a_guest(club, monkeypatch):
    alice, bob, *_ = club.people
    monkeypatch.setattr(discord.TextChannel, "permissions_for", lambda *_: discord.Permissions.none())
    answer = await alice.slash("game new", game="bayon", players=f"<@{bob.id}>")
    assert "lobby is open" in answer.content and "unable" not in answer.content


@pytest.mark.parametrize(
    ("code", "cause"),
    [(50013, "Create Public"), (50001, "View Channel"), (200001, "AutoMod"), (50024, "code 50024")],
)
async def test_a_refused_thread_gets_its_cause(club, code, cause):
    club.env.inject_error("POST", "/channels/*/threads", status=403, code=code)
    assert cause in (await club.people[0].slash("game new", game="bayon", thread=True)).content


async def test_deleting_your_data_takes_the_buttons_off_your_panel(club):
    first, *_ = await club.start(people=3, dm=True)
    assert controls(first.panel)
    await first.press(await first.press(await first.slash("privacy"), "Delete my"), "Delete every")
    assert not controls(first.panel)
