"""Finding a game, inviting friends, and a server's settings."""

import discord
import pytest

from bot.features.packs.service import OwnPacks
from cogs.servers import PAGE_SIZES
from games.registry import GAMES
from tests.cogs.test_pace import DAY
from tests.support import fake_discord
from tests.support.driver import Person, labels, text_of


def with_role(club, name, **permissions):
    role = club.guild.create_role(name, permissions=discord.Permissions(**permissions))
    return Person(club, name, [role]), role


def titles(message):
    return [field.name.partition(" · ")[2] for field in message.embeds[0].fields]


@pytest.mark.parametrize(("locale", "join"), [("en-US", "Join 1"), ("de", "Beitreten: 1")])
async def test_open_lists_only_lobbies_with_a_seat_for_you_and_joins_from_anywhere(club, locale, join):
    alice, bob, carol, dave, erin = club.people
    club.locales[erin.id] = locale
    full, private, free = (club.guild.create_text_channel(name) for name in ("full", "private", "free"))
    await alice.slash("game new", full, game="bayon")
    for person in (bob, carol, dave):
        await person.slash("game join", full)
    await alice.slash("game new", private, game="bayon", players=f"<@{bob.id}>")
    await alice.slash("game new", free, game="poseidon", name="*Friday*", pace="3d")
    listed = await erin.slash("games", show="open")
    assert titles(listed) == ["\\*Friday\\* (Poseidon)"] and "Alice" in text_of(listed)
    await erin.press(listed, join)
    assert await club.seated(free) == [alice, erin] and titles(await erin.slash("games", show="open")) == []


async def test_nobody_learns_of_a_game_that_they_cannot_see(club):
    alice, bob, *_, erin = club.people
    hidden = club.guild.create_text_channel(
        "hidden", overwrites={erin.member: discord.PermissionOverwrite(view_channel=False)}
    )
    thread = await fake_discord.open_thread(club, discord.ChannelType.private_thread)
    await alice.dm("game new", game="bayon")

    async def check(show, seen_by_a_player):
        assert titles(await erin.slash("games", show=show)) == []
        assert len(titles(await (bob if show == "open" else alice).slash("games", show=show))) == seen_by_a_player

    for place in (hidden, thread):
        await alice.slash("game new", place, game="bayon")
    await check("open", 1)
    ids = [(await club.loaded(place)).session.id for place in (hidden, thread)]
    message = await erin.slash("help")
    for session_id in ids:
        forged = await fake_discord.forge(erin.member, club.channel, message, f"1o:join-listed:{session_id:x}:")
        assert "not here" in forged.response.content
    for place in (hidden, thread):
        await bob.slash("game join", place)
        await alice.slash("game start", place)
    await check("running", 2)
    for place in (hidden, thread):
        await bob.press(await bob.slash("game resign", place), "Resign")
        await alice.press(await alice.slash("turn", place), "Claim the win")
    await check("finished", 2)
    for session_id in ids:
        forged = await fake_discord.forge(erin.member, club.channel, message, "1o:summary:0:", [str(session_id)])
        assert "not here" in forged.response.content


async def test_running_shows_who_is_up_and_an_organiser_the_stalled_tables_first(club):
    organiser, _ = with_role(club, "Olga", manage_channels=True)
    first, _ = await club.start(name="Old", pace="1d")
    await club.tick(DAY + 60)
    await club.start(channel=club.guild.create_text_channel("other"), name="New")
    assert titles(await club.people[4].slash("games", show="running")) == ["New (Bayon)", "Old (Bayon)"]
    stalled = (await organiser.slash("games", show="running")).embeds[0].fields[0]
    assert "Old" in stalled.name and f"Up: {first.name}" in stalled.value and "overdue" in stalled.value
    assert f"/{club.channel.id})" in stalled.value and "<t:" in stalled.value


async def test_finished_pages_back_and_opens_each_game(club, monkeypatch):
    monkeypatch.setitem(PAGE_SIZES, "finished", 2)
    for number in range(3):
        first, second = await club.start(name=f"No {number}")
        await first.press(await first.slash("game resign"), "Resign")
        await second.press(await second.slash("turn"), "Claim the win")
        await club.tick(60)
    erin, elsewhere = club.people[4], club.guild.create_text_channel("other")
    listed = await erin.slash("games", elsewhere, show="finished")
    assert titles(listed) == ["No 2 (Bayon)", "No 1 (Bayon)"] and f"{second.name} wins" in text_of(listed)
    listed = await erin.press(listed, "More")
    assert titles(listed) == ["No 0 (Bayon)"] and "More" not in labels(listed)
    summary = await erin.choose(listed, "1 · No 0")
    assert "+15" in text_of(summary) and "has resigned" in text_of(await erin.press(summary, "Log"))
    assert (await erin.press(summary, "Export")).attachments[0].filename.endswith(".json")
    assert (await erin.press(summary, "Replay")).attachments
    assert (await erin.slash("game replay", elsewhere, game="no 1")).attachments
    assert len(titles(await second.dm("games", show="finished"))) == 2


async def test_invited_people_are_pinged_into_the_thread_and_nobody_else_may_join(club):
    alice, bob, carol, dave, _ = club.people
    await alice.slash("game new", game="bayon", players=f"<@{bob.id}>, <@!{carol.id}>", thread=True)
    [thread] = club.channel.threads
    call = thread.last_message
    assert [f"<@{person.id}>" in call.content for person in (alice, bob, carol, dave)] == [True, True, True, False]
    assert "by invitation" in (await dave.slash("game join", thread)).content
    assert "by invitation" in (await dave.press(club.table_in(thread), "Turns by DM")).content
    await bob.press(call, "Join")
    await carol.slash("game leave", thread)
    assert await club.seated(thread) == [alice, bob] and "Nobody else is awaited" in text_of(club.table_in(thread))
    await bob.press(await bob.press(await bob.slash("privacy"), "Delete my"), "Delete every")
    assert "by invitation" in (await dave.slash("game join", thread)).content
    stored = str(await club.bot.db.read("SELECT * FROM games"))
    assert str(bob.id) not in stored and str(carol.id) not in stored


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        ("Bob", "cannot read “Bob”"),
        ("<@&5>", "cannot read"),
        ("<@1> <@2> <@3> <@4>", "too many"),
        ("<@ME>", "anyway"),
    ],
)
async def test_a_guest_list_that_cannot_work_is_refused(club, players, cause):
    players = players.replace("ME", str(club.people[0].id))
    assert cause in (await club.people[0].slash("game new", game="bayon", players=players)).content
    assert club.channel.history() == []


async def test_an_organiser_who_gives_up_the_seat_stays_host_and_starts_the_game(club):
    organiser, _ = with_role(club, "Olga", manage_channels=True)
    guests = club.people[:4]
    await organiser.slash("game new", game="bayon", players=" ".join(f"<@{guest.id}>" for guest in guests))
    answers = [await guest.slash("game join") for guest in guests]
    assert "host still sits" in answers[-1].content
    await organiser.slash("game leave")
    await guests[-1].slash("game join")
    await organiser.slash("game pace", pace="3d")
    assert f"Host\n<@{organiser.id}>" in text_of(club.table) and (await club.loaded()).session.pace == "3d"
    assert "Only the host" in (await guests[0].slash("game start")).content
    await organiser.slash("game start")
    assert set(await club.seated()) == set(guests)


async def test_the_host_removes_someone_who_cannot_come_back(club):
    alice, bob, carol, *_ = club.people
    await alice.slash("game new", game="bayon")
    for person in (bob, carol):
        await person.slash("game join")
    assert "Only the host" in (await carol.slash("game remove", player="Bob")).content
    await alice.slash("game remove", player="bob")
    assert "cannot join it again" in (await bob.slash("game join")).content and await club.seated() == [
        alice,
        carol,
    ]


async def test_a_servers_defaults_and_its_organiser_role(club):
    (admin, _), alice = with_role(club, "Admin", manage_guild=True), club.people[0]
    helper, role = with_role(club, "Helper")
    assert "Manage Server" in (await alice.slash("server", pace="3d")).content
    own = club.bot.feature(OwnPacks)
    game = GAMES["bayon"]
    pack = game.pack_type.model_validate({**game.house_pack.model_dump(), "name": "Ours"})
    await own._keep(club.guild.id, game, pack)
    shown = await admin.slash("server", pace="3d", threads=True, language="de", pack="ours", organiser=role)
    assert "Bayon: Ours" in shown.content and f"<@&{role.id}>" in shown.content
    await alice.slash("game new", game="bayon")
    [thread] = club.channel.threads
    session = (await club.loaded(thread)).session
    assert (session.pace, session.language, session.pack) == ("3d", "de", pack.digest)
    await alice.slash("game new", game="bayon", thread=False, pace="live", language="en", pack="house")
    session = (await club.loaded()).session
    assert (session.pace, session.language, session.pack) == ("live", "en", game.house_pack.digest)
    assert "cancelled" in (await helper.slash("game cancel")).content
    await admin.slash("server", no_organiser=True)
    assert "Only the host" in (await helper.slash("game cancel", thread)).content
