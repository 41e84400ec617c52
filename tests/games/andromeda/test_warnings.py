"""No move costs a ready mission without a word."""

from itertools import combinations

import pytest

import games
from games.andromeda.rules.missions import obstacle
from games.core.tree import Pick, Play, Several
from games.engine import standing_orders
from games.engine.computer.simulation import play_out
from tests.games.andromeda.ship import asked, ship
from tests.support.positions import played

SPY = "You give up the ready mission Spy."


def holding(mission):
    return lambda state: setattr(state.hands[0], "mission", mission)


def test_the_sacrifice_for_one_mission_warns_of_the_other_that_it_destroys():
    crews = {"lab": (1, 2, 0), "zone": (1, 2, 0), "airlock": (2, 3, 0)}
    match = ship(crews, open_missions=["sabotage"], own=holding("cure"))
    assert match.warnings(0, "complete sabotage lab") == ["You give up the ready mission The Cure."]
    assert match.warnings(0, "complete cure lab", "de") == ["Du gibst den erfüllbaren Auftrag Sabotage auf."]
    assert match.warnings(0, "complete cure airlock") == match.warnings(0, "complete sabotage airlock") == []


def test_exploring_warns_of_the_spy_that_it_drops_and_is_confirmed_first():
    match = ship({"airlock": (1, 2, 0), "hangar": (2, 0, 0)}, ["move"], dark=["lab", "bridge"], own=holding("spy"))
    assert match.warnings(0, "explore airlock h move") == [SPY]
    assert match.foresee(0, "explore airlock h move").needs_confirming
    assert match.warnings(0, "explore hangar b move") == []


@pytest.mark.parametrize("deciding", [[0, 1, 2], [0]], ids=["first", "last"])
def test_swapping_warns_only_of_a_mission_that_is_ready(deciding):
    def between_rounds(state):
        state.hands[0].mission = "spy"
        for seat, hand in enumerate(state.hands):
            hand.answer = None if seat in deciding else "~hold"

    ready, unready = (
        ship({"lab": (2, rivals, 0)}, step="missions", deciding=list(deciding), round=2, arrange=between_rounds)
        for rivals in (3, 0)
    )
    assert [ready.warnings(0, "swap"), ready.warnings(0, "hold"), unready.warnings(0, "swap")] == [[SPY], [], []]


def test_an_answer_given_ahead_has_the_warning_of_the_live_answer():
    match = asked({"lab": (0, 3, 0)}, ["train"], ["move", "contamination"], races=("myco", "vell", "myco"))
    [word] = standing_orders.at_hand(match, 1)
    for face, expected in (("contamination", ["You take Contamination, which costs 1 explorer."]), ("move", [])):
        ahead = standing_orders.warnings(match, standing_orders.read(match, 1, f"{word} {face}"))
        assert list(map(match.speaker("en"), ahead)) == expected
        assert played(match, "decline").warnings(1, f"accept {face}") == expected
    assert match.waiting_for == (0,)


def all_moves(node, words=()):
    if isinstance(node, Play):
        yield " ".join(words)
    elif isinstance(node, Pick):
        for option in node.open:
            yield from all_moves(option.follow(), (*words, option.word))
    elif isinstance(node, Several):
        for chosen in dict.fromkeys(combinations([item.word for item in node.items], node.min)):
            yield " ".join((*words, "+".join(chosen)))


def ready_missions(match, seat):
    view = match.view(seat)
    held = [view.hand.mission] if view.hand.mission and view.hand.answer != "~swap" else []
    return {key for key in (*held, *view.board.open_missions) if not obstacle(view.pack, view.board, seat, key)}


def spoiled_by(match, seat, move):
    after = match.play(seat, move)
    completed = after.view(seat).board.players[seat].completed
    return ready_missions(match, seat) - ready_missions(after, seat) - set(completed)


def spoilers(seed):
    """For each legal move of a simulated game that is sure to spoil a ready mission: the move, and whether it says so."""
    match = games.start("andromeda", 3, seed)
    for seat, after in play_out(match, ["normal"] * 3):
        for move in all_moves(match.moves(seat)) if ready_missions(match, seat) else ():
            for mission in spoiled_by(match, seat, move):
                # Whether an explorer controls the room that it turns up depends on that room's minimum.
                deals = range(12) if move.startswith("explore") else ()
                if any(mission not in spoiled_by(match.redealt(seat, deal), seat, move) for deal in deals):
                    continue
                warnings = match.foresee(seat, move).warnings
                yield move, any(w.key == "warn-spoiled" and w.arguments["mission"] == mission for w in warnings)
        match = after


def test_every_legal_move_that_is_sure_to_spoil_a_ready_mission_warns():
    found = list(spoilers(seed=2))
    assert len(found) > 20 and [move for move, warned in found if not warned] == []
