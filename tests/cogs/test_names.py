"""Every seat has a visible name that is unique at its table, and follows its player."""

from functools import cache

import pytest

from bot.sessions.model.session import Place, Seat, Session
from bot.sessions.naming import name_at
from games import start
from games.conformance.play import random_game
from games.core.drawing.tokens import seat_name
from games.core.tree import listed_moves
from games.registry import GAMES
from tests.support import fake_discord
from tests.support.driver import text_of

TABLE = Session(
    id=1, game="bayon", place=Place(channel=1), host=1, language="en", pack="", created=0, active=0,
    seats=[Seat(user=1, name="Alex"), Seat(user=None, name="Computer 1")],
)  # fmt: skip


@pytest.mark.parametrize(
    ("name", "shown", "drawn"),
    [
        ("Zoë", "Zoë", "Zoë"),
        ("Юлия", "Юлия", "Юлия"),
        ("alex", "alex (kim_7)", "alex (kim_7)"),
        ("A\u200blex", "Alex (kim_7)", "Alex (kim_7)"),
        ("Computer 2", "Computer 2 (kim_7)", "Computer 2 (kim_7)"),
        ("Kim 🤖", "Kim", "Kim"),
        ("\u3164\u3164", "kim_7", "kim_7"),
        ("\u202eKim", "Kim", "Kim"),
        ("山田", "山田 (kim_7)", "kim_7"),
        ("محمد", "محمد (kim_7)", "kim_7"),
    ],
)
def test_a_name_is_visible_unique_and_tied_to_the_picture(name, shown, drawn):
    assert name_at(TABLE, 2, name, "kim_7") == shown
    assert seat_name(GAMES["bayon"].speaker("en", [shown]), 0) == drawn


def test_a_seat_that_was_given_to_the_computer_is_marked_in_the_picture_too():
    say = GAMES["bayon"].speaker("en", [Seat(user=None, name=name).shown_name for name in ("Kim", "Computer 1")])
    assert [seat_name(say, seat) for seat in (0, 1)] == ["Computer (Kim)", "Computer 1"]


async def test_the_story_marks_computers_and_stand_ins(club):
    seated = await club.start(people=2, computers=1)
    held, playing = filter(None, seated)
    await held.press(await held.slash("game replace"), "Let the computer")
    await playing.slash("play", move="gold")
    lines = text_of(await playing.slash("game log")).splitlines()
    assert any(line.startswith("🤖") and held.name in line for line in lines) and "Computer 1 🤖 " in "".join(lines)
    assert not any("🤖" in line for line in lines if f"{playing.name} takes" in line)


async def test_a_new_nickname_shows_from_the_next_action_on_its_server(club):
    first, second = await club.start()
    fake_discord.set_nickname(club.env, club.guild, first, "Captain")
    await first.slash("turn")
    assert "Captain" in text_of(club.table)
    await first.dm("play", move="gold")
    assert "Captain takes" in text_of(await second.slash("game log"))


@pytest.mark.parametrize("typed", ["Yvonne", "yvo", "p2", "Player 2"])
def test_a_typed_move_may_call_a_seat_by_its_name(typed):
    match, seat, words = a_move_against_the_second_seat()
    assert match.spelled(seat, words.replace(" p2", f" {typed}"), ["Xaver", "Yvonne", "Zoltan"]) == words


@cache
def a_move_against_the_second_seat():
    positions = (position for seed in range(9) for position in random_game(start("andromeda", 3, seed)))
    return next(
        (match, seat, words)
        for match, seat, _, _ in positions
        for words, _ in listed_moves(match.moves(seat))
        if "p2" in words.split()[1:]
    )


async def test_a_solo_game_follows_its_players_language(club):
    alice = club.people[0]
    await alice.press(await alice.dm("help"), "Practise Bayon")
    await alice.dm("settings", language="de")
    assert ["Runde" in text_of(message) for message in alice.dms if message.attachments] == [True, True]
