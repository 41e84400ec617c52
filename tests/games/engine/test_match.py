import doctest
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import games
from games.conformance import secrecy
from games.core import text
from games.core.chance import Chance
from games.core.drawing.lettering import drawable
from games.engine.errors import AmbiguousMove, MalformedMove
from tests.support.positions import arranged, board, played, refusal

START = games.start("bayon", players=3, seed=7)
MINE = board(START).players[0].crew[0]
MY_NAME = START.setup.pack.explorer[MINE].name.en


def test_the_examples_in_docstrings_hold():
    assert [doctest.testmod(module).failed for module in (games, text)] == [0, 0]


def test_draws_are_the_same_on_every_python():
    # The first is sha256("7:0") modulo 1000.
    assert Chance(7).below(1000) == 427


def test_playing_never_changes_the_old_match_or_through_a_view():
    before = START.dump()
    START.play(0, "hire deck")
    START.view(0).board.players[0].gold = 999
    assert START.dump() == before


@pytest.mark.parametrize(
    "typed",
    [
        f"  SCOUT   Asia, {MINE} ",
        f"sc as {MY_NAME}",
        f"Erkunden Asien {MY_NAME.lower()}",
        f"scöut ásia {MINE} — Scout Asia",
    ],
)
def test_typed_moves_are_forgiven(typed):
    assert START.play(0, typed).position.last_move == f"scout asia {MINE}"


def test_malformed_ambiguous_and_illegal_moves_are_told_apart():
    with pytest.raises(AmbiguousMove, match="africa, asia, america, australia"):
        START.play(0, "scout a")
    with pytest.raises(MalformedMove, match="“dance” is not a choice here"):
        START.play(0, "dance")
    with pytest.raises(MalformedMove, match="only the start"):
        START.play(0, "hire")
    with pytest.raises(MalformedMove, match="already a whole move"):
        START.play(0, "gold please")
    assert refusal(START, "gold", seat=1) == "You have nothing to decide now. Waiting for Player 1."
    assert refusal(START, "x" * 1001) == "A move has at most 1,000 characters."


@given(
    st.text(max_size=60)
    | st.lists(st.sampled_from(["hire", "7", "+", "-1", "²", "٣", "asia", "expedition", "—"])).map(" ".join)
)
def test_any_text_is_played_or_refused_with_a_reason(typed):
    try:
        assert START.play(0, typed).position.number == 1
    except games.IllegalMove as error:
        assert error.text("en") != error.text("de")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "chess", "players": 2}, "no game 'chess'"),
        ({"game": "bayon", "players": 5}, "2 to 4 players"),
        ({"game": "bayon", "players": 2, "variants": ["fast"]}, "no variant 'fast'"),
    ],
)
def test_a_bad_start_names_the_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        games.start(**arguments)


def test_a_damaged_or_newer_dump_is_refused():
    with pytest.raises(ValueError, match="not a whole dump"):
        games.load(START.dump()[:-40])
    with pytest.raises(ValueError, match="newer release"):
        games.load(json.dumps({**json.loads(START.dump()), "format": 99}))


def test_undo_goes_back_move_by_move_even_after_a_load():
    moved = games.load(played(START, f"customs asia {MINE}", "end").dump())
    assert board(moved.undo(0)).sign == "asia"
    assert moved.undo(0).undo(0).position.state == START.position.state
    assert moved.undo(0).narrate(1) == ["Player 1 takes back a move."]


@pytest.mark.parametrize(
    ("moves", "obstacle"),
    [([], "no move"), (["hire deck"], "was hidden"), (["gold", "gold"], "made by Player 2")],
)
def test_undo_says_what_stands_in_the_way(moves, obstacle):
    with pytest.raises(games.IllegalMove, match=obstacle):
        played(START, *moves).undo(0)


def test_a_handover_can_be_taken_back_once_a_turn():
    again = START.play(0, "gold").undo(0)
    assert again.foresee(0, "gold").final
    with pytest.raises(games.IllegalMove, match="once"):
        again.play(0, "gold").undo(0)
    assert played(again, "gold", "gold", "gold", "gold").undo(0).waiting_for == (0,)


def test_the_move_that_ends_the_game_stands():
    nearly = arranged(START, lambda state: setattr(state.board.players[0], "gold", 220))
    assert nearly.foresee(0, "gold").final
    with pytest.raises(games.IllegalMove, match="over"):
        nearly.play(0, "gold").undo(0)


def test_tickets_rise_for_the_mover_and_the_newly_asked_only():
    after = START.play(0, "gold")
    assert (after.position.tickets, after.undo(0).position.tickets) == ((1, 1, 0), (2, 1, 0))


def test_the_secrecy_check_catches_a_leak(monkeypatch):
    honest = START.game.view
    monkeypatch.setattr(
        START.game,
        "view",
        lambda table, frame: honest(table, frame).model_copy(update={"stacks": table.state.stacks}),
    )
    with pytest.raises(AssertionError):
        secrecy.check_secrets(START, salt=1)


def test_pictures_are_pngs_and_draw_no_missing_glyph():
    assert Image.open(io.BytesIO(START.picture(None, names=["小明", "🎲", "Zoë"]))).format == "PNG"
    assert drawable("𝓑ob 🎲 Zoë小") == "Bob Zoë"
