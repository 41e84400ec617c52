"""A game of another package in the bot, and what becomes of its sessions while it is not installed."""

import pytest
from spielleiter_pig import Pig

from bot.features.accounts.service import Accounts
from bot.features.puzzles.model import from_stock
from bot.sessions.clocks import DAY
from bot.storage.status import read_status
from games.registry import GAMES, MOST_GAMES
from tests.cogs.test_pace import said
from tests.cogs.test_seasons import organiser, season_of, sign_up  # noqa: F401
from tests.support.driver import labels, text_of

pytestmark = pytest.mark.usefixtures("pig")
MISSING = "is not installed here"


async def test_it_is_played_to_the_end_across_restarts(club):
    await club.start("pig", people=2, computers=1)
    assert (await club.play_out("controls", restart_every=5)).session.status == "over"


async def test_its_session_is_kept_says_so_and_goes_on_with_its_clock_unspent(club, pig):
    first, _ = await club.start("pig", dm=True, pace="1d")
    await first.type("roll")
    before, panel = (await club.loaded()).match.dump(), first.panel
    del GAMES["pig"]
    await club.restart()
    for _ in range(2):
        assert MISSING in (await first.slash("turn")).content
    assert MISSING in text_of(await first.press(panel, "Details"))
    for command in ("games", "stats", "help"):
        assert "⚠" not in text_of(await first.slash(command)) + text_of(await first.dm(command))
    await club.tick(30 * DAY)
    assert len(said(club, MISSING)) == 1 and not said(club, "damaged")
    assert not [
        each for each in read_status(club.bot.db.path, club.bot.sessions.clock()).problems if "rows" in each
    ]
    GAMES["pig"] = pig
    await club.restart()
    await club.tick()
    loaded = await club.loaded()
    assert loaded.match.dump() == before and [each.wait.used for each in loaded.session.seats if each.wait] == [0]
    assert (await club.play_out("dm")).session.status == "over"


async def test_people_keep_their_rights_meanwhile_and_nobody_loses_the_game(club, pig):
    leaver, stayer = await club.start("pig", dm=True)
    await leaver.type("roll")
    del GAMES["pig"]
    await club.restart()
    await club.tick()
    assert len(said(club, MISSING)) == 1, "it is told unasked"
    assert read_status(club.bot.db.path, 0).facts["Waiting for their game"] == "1"
    accounts = club.bot.feature(Accounts)
    assert [game["moves"] for game in (await accounts.download(leaver.id))["games"]] == [["roll"]]
    await accounts.forget(leaver.id)
    await stayer.slash("settings", dm=False, timezone="Asia/Tokyo")
    stored = str(await club.bot.db.read("SELECT * FROM games"))
    assert str(leaver.id) not in stored and leaver.name not in stored
    GAMES["pig"], dms = pig, len(stayer.dms)
    await club.restart()
    await club.tick()
    assert (await club.loaded()).session.seats[1].hours.timezone == "Asia/Tokyo" and len(stayer.dms) == dms
    assert (await club.play_out()).session.status == "over"


async def test_in_a_season_of_a_game_for_exactly_two_people_take_turns_to_sit_out(club, organiser, pig):  # noqa: F811
    pig.player_counts = range(2, 3)
    assert "Pig · 2 players" in text_of(await organiser.slash("help"))
    await sign_up(club, organiser, people=3, games="pig", rounds=3)
    await organiser.slash("season start")
    for _ in range(2):
        asked = await organiser.slash("season next")
        await organiser.press(asked, labels(asked)[0])
    assert sorted(sorted(table.entrants) for table in (await season_of(club)).pairings) == [[0, 1], [0, 2], [1, 2]]


async def test_it_is_credited_in_its_own_words_alone(club):
    assert (await club.people[0].slash("rules", game="pig")).embeds[0].footer.text == "Pig is a folk game."


async def test_its_channel_is_free_meanwhile_and_a_solo_game_says_so_too(club, pig):
    alice = club.people[0]
    await club.start("pig")
    await alice.press(await alice.slash("help"), "Practise Pig")
    del GAMES["pig"]
    assert MISSING in (await alice.dm("turn")).content
    assert "lobby is open" in (await alice.slash("game new", game="bayon")).content
    GAMES["pig"] = pig
    await club.restart()
    statuses = await club.bot.db.read("SELECT status FROM games WHERE channel = ? ORDER BY open", club.channel.id)
    assert statuses == [("archived",), ("lobby",)]


async def test_a_season_waits_for_its_tables_and_goes_on_without_the_game(club, organiser, pig):  # noqa: F811
    await sign_up(club, organiser, people=2, games="pig bayon", rounds=3)
    await organiser.slash("season start")
    del GAMES["pig"]
    assert MISSING in (await club.people[0].slash("turn", club.channel.threads[0])).content
    await club.tick()
    assert (
        "⚠" not in text_of(await organiser.slash("season standings")) and len((await season_of(club)).rounds) == 1
    )
    asked = await organiser.slash("season next")
    await organiser.press(asked, labels(asked)[0])
    assert [each.game for each in (await season_of(club)).rounds] == ["pig", "bayon"]
    GAMES["pig"] = pig


async def test_a_title_with_a_space_can_be_chosen_for_a_season(club, organiser, pig):  # noqa: F811
    pig.title = "Greedy Pig"
    await sign_up(club, organiser, people=0, games="Greedy Pig, bayon poseidon")
    assert (await season_of(club)).games == ["pig", "bayon", "poseidon"]


def test_a_game_without_puzzles_changes_no_days_puzzle():
    assert [from_stock(day).game for day in range(4)] == ["bayon", "andromeda", "poseidon", "bayon"]


async def test_the_most_games_fit_into_each_list_of_them(club, monkeypatch):
    for number in range(MOST_GAMES - len(GAMES)):
        monkeypatch.setitem(GAMES, f"pig{number}", type("Pig", (Pig,), {"id": f"pig{number}"})())
    for command in ("help", "rules"):
        assert len(labels(await club.people[0].slash(command))) >= MOST_GAMES


async def test_its_players_find_it_in_their_list_meanwhile(club, pig):
    first, _ = await club.start("pig")
    del GAMES["pig"]
    for ask in (first.slash, first.dm):
        listed = text_of(await ask("games"))
        assert "Not installed at present" in listed and "pig · " in listed and "no game" not in listed
    assert "no game" in text_of(await club.people[2].slash("games"))


async def test_its_old_buttons_say_what_has_become_of_it(club, pig):
    alice = club.people[0]
    posted = {"Practise Pig": await alice.slash("help"), "Pig": await alice.slash("rules")}
    del GAMES["pig"]
    for label, message in posted.items():
        assert MISSING in text_of(await alice.press(message, label))


async def test_a_season_promises_no_larger_tables_than_its_games_have(club, organiser, pig):  # noqa: F811
    pig.player_counts = range(2, 3)
    await sign_up(club, organiser, people=0, games="pig", size=4)
    assert (await season_of(club)).size == 2
