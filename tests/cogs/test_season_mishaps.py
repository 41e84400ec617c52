"""A season survives stale questions, lost channels and odd names."""

import csv
import io

import pytest

from bot.features.accounts.service import Accounts
from bot.features.seasons import messages
from bot.features.seasons.model import Entrant
from bot.features.seasons.service import Seasons
from tests.cogs import test_seasons
from tests.cogs.test_seasons import assert_two_tables, concede, played_season, posted, season_of, sign_up
from tests.support import fake_discord
from tests.support.driver import controls, labels, text_of

organiser = test_seasons.organiser


@pytest.fixture
async def running(club, organiser):
    await sign_up(club, organiser, people=2)
    await organiser.slash("season start")
    return club.channel.threads[0]


async def let_see(club, allowed):
    """Hide the channel from everyone, the bot included, as Discord shows a channel that is hidden from it."""
    overwrites = [] if allowed else [{"id": str(club.guild.id), "type": 0, "allow": "0", "deny": "1024"}]
    known = fake_discord.payloads.serializers.channel_payload(
        club.env.backend, club.env.backend.get_channel(club.channel.id)
    )
    club.env.backend.emit("CHANNEL_UPDATE", {**known, "permission_overwrites": overwrites})
    fake_discord.clear_faults(club.env)
    if not allowed:
        for route in ("messages", "threads"):
            club.env.inject_error(
                "POST", f"/channels/{club.channel.id}/{route}", status=403, code=50001, times=None
            )
    await club.env.settle()


def leave_a_stub(club):
    club.bot._connection._add_guild_from_data({"id": str(club.guild.id), "unavailable": True})


@pytest.mark.parametrize("command", ["next", "close"])
async def test_a_question_does_nothing_once_a_round_has_opened_by_itself(club, organiser, running, command):
    asked = await organiser.slash(f"season {command}")
    assert "will not count" in text_of(asked) and "1 " in text_of(asked)
    await concede(club, running)
    await club.tick()
    answer = await organiser.press(asked, labels(asked)[0])
    assert "moved on" in text_of(answer) and not labels(answer)
    season = await season_of(club)
    assert (len(season.rounds), season.status) == (2, "running")


async def test_two_answers_at_once_open_one_round(club, organiser, running):
    questions = [await organiser.slash("season next") for _ in range(2)]
    ids = [controls(question)[0]["custom_id"] for question in questions]
    clicks = [organiser.member.click(question, custom_id=id) for question, id in zip(questions, ids, strict=True)]
    await fake_discord.together(club.env, *clicks)
    assert len((await season_of(club)).rounds) == 2


async def test_a_question_about_the_next_round_never_ends_the_season(club, organiser, running):
    asked = await organiser.slash("season next")
    await club.people[0].slash("season leave")
    assert "moved on" in text_of(await organiser.press(asked, "Open round 2"))
    club.locales[organiser.id] = "de"
    assert "1 offenes Spiel zählt dann nicht. 2 Runden fallen aus" in text_of(await organiser.slash("season next"))


async def test_following_the_advice_after_a_refused_thread_too_late_skips_nothing(club, organiser):
    await sign_up(club, organiser)
    club.env.inject_error("POST", f"/channels/{club.channel.id}/threads", status=403, code=50013, times=None)
    assert "/season next" in text_of(await organiser.slash("season start"))
    fake_discord.clear_faults(club.env)
    await club.tick(900)
    assert labels(await organiser.slash("season next")) == ["Open round 2"]
    await assert_two_tables(club)


async def test_a_table_that_outlasts_the_season_is_told_once_also_by_dm(club, organiser):
    alice = club.people[0]
    await alice.slash("settings", dm=True)
    await sign_up(club, organiser)
    await organiser.slash("season start")
    threads = {alice in await club.seated(thread): thread for thread in club.channel.threads}
    await concede(club, threads[False])
    assert not labels(await organiser.press(await organiser.slash("season close"), "End the season"))
    await club.tick()
    assert [len(posted(club, "does not count", threads[hers])) for hers in (True, False)] == [1, 0]
    assert sum("does not count" in text_of(message) for message in alice.dms) == 1


async def test_a_closed_seasons_sign_up_loses_join_and_leave(club, organiser, running):
    [post] = posted(club, "Players: 2")
    async with club.bot.feature(Seasons).edit((await season_of(club)).id) as season:
        season.status = "over"
    assert "is over" in text_of(await club.people[3].press(post, "Join"))
    assert labels(posted(club, "Players: 2")[0]) == ["Standings"]


async def test_a_sign_up_that_is_gone_is_posted_anew_with_its_buttons(club, organiser):
    await sign_up(club, organiser, people=0)
    [old] = posted(club, "Players: 0")
    club.env.inject_error("PATCH", f"/channels/{club.channel.id}/messages/{old.id}", status=404, code=10008)
    await club.people[0].slash("season join")
    [new] = posted(club, "Players: 1")
    assert labels(new) == ["Join", "Leave"] and (await season_of(club)).sign_up_post == new.id != old.id


async def test_a_deleted_channel_fails_closed_and_its_organiser_moves_the_season(club, organiser, running):
    elsewhere = club.guild.create_text_channel("general")
    fake_discord.delete_channel(club.env, club.channel)
    await club.env.settle()
    await club.tick(900)
    [told] = organiser.dms
    assert "Winter" in told.content and "/season next" in told.content
    for command in ("join", "standings"):
        assert "no season" in text_of(await club.people[4].slash(f"season {command}", elsewhere))
    for person in (club.people[0], organiser):
        assert "Alice" in text_of(await person.slash("season standings", elsewhere))
    await organiser.slash("season next", elsewhere)
    season = await season_of(club)
    assert (season.place.channel, len(season.rounds), season.lost) == (elsewhere.id, 1, False)
    assert posted(club, "Players: 2", elsewhere)


async def test_a_channel_hidden_from_the_bot_keeps_its_posts_and_its_organisers(club, organiser, running):
    elsewhere = club.guild.create_text_channel("general")
    await let_see(club, False)
    assert "no season" in text_of(await club.people[4].slash("season standings", elsewhere))
    await concede(club, running)
    await club.tick(900)
    assert "hidden from me" in text_of(await organiser.slash("season standings", elsewhere))
    await let_see(club, True)
    assert len(posted(club, "standings after round 1")) == 1 and not posted(club, "does not let me")
    assert len(club.channel.threads) == 2 and len(organiser.dms) == 1


async def test_a_server_that_has_not_arrived_shows_nothing_and_breaks_nothing(club, organiser):
    await sign_up(club, organiser)
    elsewhere = club.guild.create_text_channel("general")
    await club.env.settle()
    leave_a_stub(club)
    assert "Try again" in text_of(await club.people[4].slash("season standings", elsewhere))
    assert "is seated" in text_of(await organiser.slash("season start"))
    fake_discord.show_guild(club.env, club.guild)
    await club.env.settle()
    await assert_two_tables(club)
    assert not posted(club, "does not let me") and not organiser.dms


async def test_lists_draw_nothing_from_a_server_that_is_unavailable(club):
    await club.people[0].slash("game new", game="bayon")
    elsewhere = club.guild.create_text_channel("general")
    assert "Bayon" in text_of(await club.people[4].slash("games", elsewhere, show="open"))
    fake_discord.hide_guild(club.env, club.guild, unavailable=True)
    assert "Bayon" not in text_of(await club.people[4].slash("games", elsewhere, show="open"))


async def test_an_organiser_who_does_not_play_is_in_the_download_and_is_forgotten(club, organiser, running):
    [entry] = (await club.bot.feature(Accounts).download(organiser.id))["seasons"]
    assert entry["organiser"]
    await club.bot.feature(Accounts).forget(organiser.id)
    assert str(organiser.id) not in str(await club.bot.db.read("SELECT * FROM seasons, season_members"))


async def test_the_rounds_posts_name_everyone_of_the_largest_season_under_their_table(club, organiser):
    await sign_up(club, organiser, people=0)
    names = [f"{number:03}" + "*" * 29 for number in range(200)]
    async with club.bot.feature(Seasons).edit((await season_of(club)).id) as season:
        season.entrants = [Entrant(user=1, name=name) for name in names]
        season.rounds, season.status = played_season(names).rounds[:1], "over"
        season.owe("tables")
    await club.tick()
    posts = posted(club, "Round 1 ·")
    lines = "\n".join(post.embeds[0].description for post in posts).replace("\\", "").splitlines()
    assert lines[1::2] == [", ".join(names[first : first + 2]) for first in range(0, 200, 2)]
    assert set(lines[::2]) == {f"<#{2**62}>"} and not any(post.content for post in posts)


async def test_standings_follow_a_new_name(club, organiser, running):
    fake_discord.set_nickname(club.env, club.guild, club.people[0], "Alicia")
    await club.people[0].slash("turn", running)
    assert "Alicia" in text_of(await organiser.slash("season standings"))


async def test_a_called_off_sign_up_does_not_hide_the_last_season(club, organiser, running):
    for label in ("End the season", "Call off"):
        await club.tick()
        await organiser.slash("season new", name="Spring")
        await organiser.press(await organiser.slash("season close"), label)
    assert "Winter" in text_of(await organiser.slash("season standings"))


async def test_direction_marks_survive_in_no_seasons_name(club, organiser):
    await sign_up(club, organiser, people=0, name="Win\u202ete\u2067r")
    assert club.table.embeds[0].title == "Winter"
    await club.bot.db.write(("UPDATE seasons SET season = replace(season, 'Winter', ?)", ("Win\u202eter",)))
    assert (await organiser.slash("season standings")).embeds[0].title == "Winter"


async def test_a_threads_name_keeps_its_parts_in_order_after_a_right_to_left_name(club, organiser):
    await sign_up(club, organiser, people=2, name="שלום")
    await organiser.slash("season start")
    [thread] = club.channel.threads
    assert thread.name.startswith("\u200eשלום\u200e")


def test_the_csv_marks_what_a_spreadsheet_would_convert_and_nothing_else():
    values = [
        "007",
        "1/2",
        "TRUE",
        "falsch",
        "1e5",
        "50%",
        "2024-01-02",
        "Mar 5",
        "SEPT2",
        "$5",
        "(5)",
        ".5",
        "#N/A",
    ]
    words = ["Bob99", "May", "Truely"]
    page = messages.standings_page(played_season(values + words), 0, "en")
    _, *rows = csv.reader(io.StringIO(page.download[1].decode("utf-8-sig")))
    assert {row[1] for row in rows} == {*(f"'{name}" for name in values), *words}
