import pytest

from bot.features.ratings import service as statistics
from bot.features.ratings.model import Query
from bot.features.ratings.service import Ratings
from bot.features.ratings.store import keeping
from bot.sessions.model.history import Result
from bot.wording import speaker
from tests.support import fake_discord
from tests.support.driver import labels, text_of


async def duels(club, count):
    """Games between people who play once. Equal ratings are ranked by id, so Alice is the last of the winners."""
    winners = [*range(1, count), club.people[0].id]
    found = [
        Result(game, "bayon", club.guild.id, True, game, user, name, place, place == 1, [])
        for game, winner in enumerate(winners, 1)
        for user, name, place in ((winner, f"*W{game}*", 1), (1000 + game, f"L{game}", 2))
    ]
    await club.bot.db.write(*keeping(found))


async def forged(club, argument):
    alice = club.people[0]
    pressed = await alice.slash("help")
    return (await fake_discord.forge(alice.member, club.channel, pressed, f"1o:stats-page:0:{argument}")).response


async def test_the_whole_leaderboard_pages_and_shows_the_readers_place(club):
    alice = club.people[0]
    await duels(club, 24)
    page = await forged(club, f"1.{alice.id}.bayon.Alice")
    assert labels(page) == ["Page 2 of 5 ▶", "My place", "End"]
    assert "Your place\n24 · \\*W24\\* ·" in text_of(page)
    page = await alice.press(page, "My place")
    assert "leaderboard\n21 · \\*W21\\* ·" in text_of(page)
    assert text_of(page).startswith("Alice\nFinished games\nBayon: 1 played, 1 won")
    page = await alice.press(page, "End")
    assert "48 · L24 ·" in text_of(page) and labels(page) == ["◀ Page 4 of 5", "My place", "Top"]
    assert "48 · L24 ·" in text_of(await forged(club, "99.1..W1"))


async def test_the_timer_works_off_what_is_too_much_for_one_request(club, monkeypatch):
    monkeypatch.setattr(statistics, "BATCH", 3)
    await club.tick()
    await duels(club, 24)
    assert "leaderboard\nBeing worked out." in text_of(await forged(club, "1.1..W1"))
    await club.tick()
    found = await club.bot.feature(Ratings).look_up(Query(1024, ""), 1024, club.guild.id)
    assert found.records and found.leaderboard


@pytest.mark.parametrize(
    ("locale", "seconds", "shown"),
    [
        ("en-US", 90, "answers in 90 seconds"),
        ("en-US", 7000, "in 117 minutes"),
        ("de", 259_200, "meist in 3 Tagen"),
    ],
)
async def test_a_typical_answer_time_is_given_in_a_unit_that_suits_it(club, locale, seconds, shown):
    alice = club.people[0]
    club.locales[alice.id] = locale
    await club.bot.db.write(*keeping([Result(1, "bayon", None, False, 0, alice.id, "", 1, True, [seconds])]))
    assert shown in text_of(await alice.slash("stats"))


@pytest.mark.parametrize("argument", ["", "1.1.chess.x", f"1.{'9' * 19}..x"])
async def test_a_page_that_no_button_names_is_refused(club, argument):
    assert (await forged(club, argument)).content == speaker("en")("unknown-control")
