"""A club plays a season."""

import asyncio
import csv
import io
import json

import discord
import pytest

from bot.features.accounts.service import Accounts
from bot.features.seasons import dealing
from bot.features.seasons.messages import announcement, standings_page
from bot.features.seasons.model import Announcement, Entrant, Finish, Pairing, Round, Season
from bot.features.seasons.service import Seasons
from bot.features.seasons.spreadsheet import standings_csv
from bot.sessions import servers
from bot.sessions.model.session import Place
from tests.support import fake_discord
from tests.support.driver import Person, labels, text_of


@pytest.fixture
async def organiser(club):
    person = Person(club, "Olga")
    role = club.guild.create_role("Organisers", permissions=discord.Permissions(manage_channels=True))
    person.member = club.guild.add_member(club.env.create_user("Olga"), roles=[role])
    person.user, person.id = person.member.user, person.member.id
    await club.env.settle()
    return person


async def sign_up(club, organiser, people=4, **options):
    await organiser.slash("season new", **{"name": "Winter", "games": "bayon", "size": 2, **options})
    for person in club.people[:people]:
        await person.slash("season join")


async def season_of(club):
    return await club.bot.feature(Seasons).latest(club.guild.id)


def posted(club, words, channel=None):
    return [message for message in (channel or club.channel).history() if words in text_of(message)]


async def concede(club, thread):
    """The first seat resigns, and the second claims the win. Returns the winner."""
    loser, winner = await club.seated(thread)
    await loser.press(await loser.slash("game resign", thread), "Resign")
    await winner.press(await winner.slash("turn", thread), "Claim the win")
    return winner


async def assert_two_tables(club, *channels):
    threads = [thread for channel in channels or [club.channel] for thread in channel.threads]
    assert [thread.name for thread in threads] == [f"Winter · Round 1 · Table {number}" for number in (1, 2)]
    assert sorted(await club.bot.db.read("SELECT channel FROM games")) == [(thread.id,) for thread in threads]
    assert not (await season_of(club)).undealt


async def test_a_season_runs_from_sign_up_to_its_winner(club, organiser):
    await organiser.slash("season new", name="Winter", games="Bayon, andromeda", rounds=2, size=2)
    for person in club.people:
        await person.press(club.table, "Join")
    await club.people[4].press(club.table, "Leave")
    assert "Players: 4\n" in text_of(club.table).replace("*", "")
    assert "Round 1 has begun" in text_of(await organiser.slash("season start"))
    await assert_two_tables(club)
    first, second = club.channel.threads
    session, season = (await club.loaded(first)).session, await season_of(club)
    assert (session.name, session.pace, session.rated, session.place.parent) == (
        first.name,
        "1d",
        True,
        club.channel.id,
    )
    assert session.people == [season.entrants[index].user for index in season.pairings[0].entrants]
    [greeting] = posted(club, "This is your table", first)
    assert all(f"<@{user}>" in greeting.content for user in session.people)

    winner = await concede(club, first)
    await club.tick()
    assert len(club.channel.threads) == 2
    assert f"{winner.name}** · 12 pts · 1 game · place 1" in text_of(await winner.slash("season standings"))
    await concede(club, second)
    await club.tick()
    assert len(posted(club, "standings after round 1")) == 1
    assert (await club.loaded(club.channel.threads[2])).session.game == "andromeda"
    assert "too late" in text_of(await club.people[4].slash("season join"))
    for thread in club.channel.threads[2:]:
        await concede(club, thread)
    await club.tick()
    season = await season_of(club)
    assert season.status == "over" and len(posted(club, "🏆")) == 1
    assert sum(finish.points for table in season.pairings for finish in table.finishes) == 48
    assert await club.bot.feature(Seasons).store.due(1e12) == []


async def test_the_defaults_and_plain_refusals(club, organiser):
    alice = club.people[0]
    assert "no season" in text_of(await alice.slash("season join"))
    assert "on a server" in text_of(await alice.dm("season standings"))
    assert "Only an organiser" in text_of(await alice.slash("season new", name="Mine"))
    assert "no game “chess”" in text_of(await organiser.slash("season new", name="Winter", games="bayon, chess"))
    assert "needs a name" in text_of(await organiser.slash("season new", name="\u200b"))
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=403, code=50013)
    assert "no season was opened" in text_of(await organiser.slash("season new", name="Winter"))
    await organiser.slash("season new", name="Winter")
    assert "3 rounds at tables of up to 4: Bayon, Andromeda, Poseidon" in text_of(club.table)
    assert "already has a season" in text_of(await organiser.slash("season new", name="Spring"))
    await alice.slash("season join")
    assert "already in" in text_of(await alice.slash("season join"))
    assert "at least 2" in text_of(await organiser.slash("season start"))
    assert "not started" in text_of(await organiser.slash("season next"))
    for command in ("start", "next", "close"):
        assert "Only an organiser" in text_of(await alice.slash(f"season {command}"))
    await organiser.press(await organiser.slash("season close"), "Call off")
    assert not posted(club, "called off")[0].components
    club.locales[organiser.id] = "de"
    await organiser.slash("season new", name="Frühling")
    assert labels(club.table) == ["Mitspielen", "Verlassen"]


async def test_a_season_in_a_hidden_channel_stays_hidden(club, organiser):
    await sign_up(club, organiser, people=0)
    elsewhere = club.guild.create_text_channel("general")
    await club.bot.get_channel(club.channel.id).set_permissions(
        club.bot.get_guild(club.guild.id).default_role, view_channel=False
    )
    await club.env.settle()
    for command in ("join", "standings"):
        assert "no season" in text_of(await club.people[0].slash(f"season {command}", elsewhere))


async def test_late_tables_count_cancelled_ones_do_not_and_people_come_and_go(club, organiser):
    await sign_up(club, organiser)
    await organiser.slash("season start")
    late, cancelled = club.channel.threads
    await club.people[4].slash("season join")
    await club.people[0].slash("season leave")
    await organiser.slash("game cancel", cancelled)
    await organiser.press(await organiser.slash("season next"), "Open round 2")
    seated = [person for thread in club.channel.threads[2:] for person in await club.seated(thread)]
    assert set(seated) == set(club.people[1:])
    winner = await concede(club, late)
    await organiser.press(await organiser.slash("season close"), "End the season")
    assert posted(club, f"{winner.name} wins Winter")
    await concede(club, club.channel.threads[2])
    shown = text_of(await winner.slash("season standings"))
    assert (shown.count("1 game"), shown.count("no games"), shown.count("left")) == (2, 3, 1)


@pytest.mark.parametrize("moment", ["thread made", "thread saved", "game saved"])
async def test_a_crash_while_opening_leaves_each_table_once(club, organiser, monkeypatch, moment):
    await sign_up(club, organiser)
    owner, name = (discord.TextChannel, "create_thread") if moment == "thread made" else (dealing, "deal")
    real = getattr(owner, name)

    async def dying(*arguments, **options):
        if moment != "thread saved":
            await real(*arguments, **options)
        raise asyncio.CancelledError

    with monkeypatch.context() as patch:
        patch.setattr(owner, name, dying)
        await organiser.slash("season start")
    assert len(club.channel.threads) == 1
    await club.restart()
    await club.tick()
    await assert_two_tables(club)


@pytest.mark.parametrize("mended", ["by itself", "by moving"])
async def test_a_refused_thread_is_reported_once_and_tried_again(club, organiser, mended):
    await sign_up(club, organiser)
    club.env.inject_error("POST", f"/channels/{club.channel.id}/threads", status=403, code=50013, times=None)
    assert "does not let me" in text_of(await organiser.slash("season start"))
    await organiser.slash("season next")
    assert len(posted(club, "I will keep trying")) == 1 and len((await season_of(club)).rounds) == 1
    elsewhere = club.guild.create_text_channel("league")
    if mended == "by moving":
        await organiser.slash("season next", elsewhere)
    else:
        fake_discord.clear_faults(club.env)
        await club.tick(900)
    await assert_two_tables(club, club.channel, elsewhere)


async def test_download_deletion_and_a_servers_departure_cover_seasons(club, organiser):
    await sign_up(club, organiser, people=2, rounds=1)
    await organiser.slash("season start")
    winner = await concede(club, club.channel.threads[0])
    await club.tick()
    [entry] = json.loads(json.dumps(await club.bot.feature(Accounts).download(winner.id)))["seasons"]
    assert (entry["season"], entry["points"], entry["places"]) == ("Winter", 12, {"1": 1})
    await club.bot.feature(Accounts).forget(winner.id)
    kept = str(await club.bot.db.read("SELECT * FROM seasons, season_members"))
    assert "Anonym" in kept and str(winner.id) not in kept and winner.name not in kept
    await servers.purge(club.bot.sessions, club.guild.id)
    assert await club.bot.db.read("SELECT id FROM seasons UNION SELECT user FROM season_members") == []


async def test_an_unreadable_season_is_set_aside_and_makes_room(club, organiser, logged_errors):
    await sign_up(club, organiser, people=1)
    await club.bot.db.write(("UPDATE seasons SET season = '{'", ()))
    assert "sign-up is open" in text_of(await organiser.slash("season new", name="Spring"))
    assert await club.bot.db.read("SELECT source FROM set_aside") == [("seasons",)]
    logged_errors.pop()


async def test_a_full_season_refuses_one_more_and_pages(club, organiser):
    await sign_up(club, organiser, people=0)
    async with club.bot.feature(Seasons).edit((await season_of(club)).id) as season:
        season.entrants = [Entrant(user=number, name=f"P{number:03}") for number in range(1, 201)]
    assert "full" in text_of(await club.people[0].slash("season join"))
    page = await organiser.press(await organiser.slash("season standings"), "Next page")
    assert "P021" in text_of(page) and "P020" not in text_of(page) and len(page.attachments) == 1


def played_season(names):
    seated = [list(range(first, first + 2)) for first in range(0, len(names), 2)]
    tied = [Finish(place=1, points=10.5)] * 2
    played = Round(
        game="bayon", tables=[Pairing(session_id=1, entrants=s, thread=2**62, finishes=tied) for s in seated]
    )
    entrants = [Entrant(user=2**62, name=name, username="_" * 32, playing=False) for name in names]
    plan = {"games": ["bayon"], "length": 12, "size": 2, "pace": "1d", "created": 0, "status": "over"}
    return Season(
        id=2**52,
        guild=1,
        place=Place(channel=1),
        name="*" * 60,
        language="de",
        entrants=entrants,
        rounds=[played] * 12,
        **plan,
    )


def test_the_largest_season_fits_discords_limits():
    season = played_season(["*" * 32] * 200)
    pages = [standings_page(season, number, "de") for number in range(10)]
    assert sum(field.value.count("Pkt.") for page in pages for field in page.embeds[0].fields) == 200
    posts = [
        announcement(season, Announcement(id=1, topic=topic, round=12)) for topic in ("sign-up", "tables", "end")
    ]
    for message in [*pages, *posts]:
        [embed] = message.embeds
        assert len(embed) <= 6000 and len(embed.description) <= 4096 and len(message.content) <= 2000
        assert all(len(field.value) <= 1024 for field in embed.fields)


def test_names_stay_text_in_the_csv():
    season = played_season(["=1+1", "@x", 'a,"b"', "x;-2"])
    header, *rows = csv.reader(io.StringIO(standings_csv(season).decode("utf-8-sig")))
    assert header[:5] == ["rank", "name", "games", "points", "place_round_1"]
    assert [row[:4] for row in rows] == [["1", name, "12", "126"] for name in ("'=1+1", "'@x", 'a,"b"', "x;'-2")]
