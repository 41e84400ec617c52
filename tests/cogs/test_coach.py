"""Alone against the computer: the coach, the record in `/stats`, and the hello that leads there."""

import sqlite3
from contextlib import closing

import pytest
from spielleiter_pig import Pig, State

import games
from bot.sessions.clocks import DAY
from bot.storage.files import MIGRATIONS
from games.engine.judge.reasons import Reasons
from games.engine.review.reviewer import clear_mistake
from games.registry import GAMES
from tests.support import fake_discord
from tests.support.driver import labels, text_of
from tests.support.positions import arranged


@pytest.fixture
def judged(monkeypatch):
    """The moves that the coach has looked at. It finds fault with all but taking gold."""
    moves = []

    def strict(match, seat, move):
        moves.append(move)
        return None if move == "gold" else (("gold",), Reasons((), (), 12))

    monkeypatch.setattr("bot.features.coaching.coach.clear_mistake", strict)
    return moves


def remarks(person, channel):
    return [message for message in channel.history(viewer=person) if "🎓" in message.content]


async def sign_move(club, channel=None):
    board = (await club.loaded(channel)).match.position.state.board
    return f"customs asia {board.ready[0]}"


def test_only_a_clear_mistake_is_named(monkeypatch):
    monkeypatch.setitem(GAMES, "pig", Pig())
    match = arranged(games.start("pig", 2, seed=1), lambda state: vars(state).update(vars(State([10, 28], 0, 16))))
    better, _ = clear_mistake(match, 0, "bank")
    assert better == ("roll",) and clear_mistake(match, 0, "roll") is None


async def test_in_a_practice_game_a_mistake_gets_one_line_and_can_be_taken_back(club, judged):
    alice = club.people[0]
    dm = alice.user.dm_channel
    await alice.press(await alice.slash("help"), "Practise Bayon")
    await alice.type("gold", dm=True)
    before = (await club.loaded(dm)).match.position.number
    await alice.type(await sign_move(club, dm), dm=True)
    [remark] = remarks(alice.user, dm)
    assert "was “Take 5 gold" in remark.content and "you end about +12" in remark.content
    assert "Take 5 gold" in labels(await alice.press(remark, "Take it back"))
    assert (await club.loaded(dm)).match.position.number == before
    await alice.type("hire deck", dm=True)
    assert labels(remarks(alice.user, dm)[-1]) == [], "a card was drawn"
    await alice.type("end", dm=True)
    assert len(judged) == 3, "one remark a turn"
    await alice.dm("settings", coach=False)
    await alice.type("hire deck", dm=True)
    assert len(judged) == 3


async def test_a_remark_is_forgotten_after_a_day(club, judged, monkeypatch):
    alice = club.people[0]
    await alice.press(await alice.slash("help"), "Practise Bayon")
    await alice.type("hire deck", dm=True)
    await club.tick(DAY + 60)
    monkeypatch.setattr("bot.features.coaching.coach.clear_mistake", lambda _, seat, move: judged.append(move))
    await alice.type("end", dm=True)
    assert judged == ["hire deck", "end"]


@pytest.mark.parametrize(("people", "coach", "speaks"), [(1, None, False), (1, True, True), (2, True, False)])
async def test_elsewhere_it_speaks_only_when_asked_and_never_where_others_play(club, judged, people, coach, speaks):
    seated = await club.start(people=people, computers=1)
    person = seated[(await club.loaded()).match.waiting_for[0]]
    if coach:
        await person.slash("settings", coach=coach)
    await person.type("hire deck")
    assert bool(remarks(person.member, club.channel)) == speaks == bool(judged)


async def test_stats_count_games_alone_by_level_also_those_from_before_an_upgrade_until_they_are_deleted(club):
    alice = club.people[0]
    await alice.slash("game new", game="bayon")
    await alice.slash("game computer", level="easy")
    await alice.slash("game start")
    loaded = await club.play_out()
    line = f"Bayon against easy: {int(loaded.session.seat_of(alice.id) in loaded.match.winners)} of 1 won"
    assert line in text_of(own := await alice.slash("stats")) and "Lessons: Bayon 0/" in text_of(own)
    assert "Puzzle streak: 0" in text_of(own)
    assert "against easy" not in text_of(await club.people[1].slash("stats", player=alice.member))
    [script] = MIGRATIONS.glob("003*")
    [filling] = [sql for sql in script.read_text().split(";") if "INSERT INTO computer_games" in sql]
    with closing(sqlite3.connect(club.bot.db.path)) as file:
        file.executescript(f"DELETE FROM computer_games; {filling}")
    assert line in text_of(await alice.slash("stats"))
    await alice.press(await alice.press(await alice.slash("privacy"), "Delete my"), "Delete every")
    assert await club.bot.db.read("SELECT * FROM computer_games") == []


async def test_the_bot_says_hello_once_on_joining_and_its_button_opens_a_game(club):
    club.env.backend.get_guild(club.guild.id).system_channel_id = club.channel.id
    for unavailable, arrive in ((False, fake_discord.invite_bot), (True, fake_discord.show_guild)):
        fake_discord.hide_guild(club.env, club.guild, unavailable)
        arrive(club.env, club.guild)
        await club.tick(600)
    [hello] = club.channel.history()
    assert labels(hello) == ["Learn", "Today's puzzle", "New game"]
    alice = club.people[0]
    await alice.press(await alice.press(hello, "New game"), "Poseidon")
    assert "Poseidon · who is in?" in text_of(club.table)
