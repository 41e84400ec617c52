import pytest

import games
from games.andromeda.state import Hand
from tests.games.andromeda.ship import PACK, crew, ship
from tests.support.positions import arranged, board, played, refusal, words


def rolled(players, seed=1, pool=None):
    match = games.start("andromeda", players, seed)
    for seat in range(players):
        match = match.play(seat, match.suggest(seat))
    return arranged(match, lambda state: setattr(state.board, "pool", pool)) if pool else match


def next_turn(hits, vaccines=0, aboard=(2, 2), race="vell"):
    """Seat 1 starts its turn with this much contamination."""

    def infect(state):
        state.board.players[1].dice, state.board.players[1].vaccines = ["contamination"] * hits, vaccines

    rooms = {"airlock": (0, aboard[0], 0), "lab": (0, aboard[1], 0)}
    return played(ship(rooms, races=("vell", race, "vell"), infect=infect), "end")


@pytest.mark.parametrize(("players", "dark"), [(2, 6), (3, 8), (4, 8)])
def test_set_up(players, dark):
    match = games.start("andromeda", players, seed=2)
    table, state = board(match), match.position.state
    assert (table.rooms.count(None), len(table.technologies), len(table.open_missions), len(state.common_deck)) == (
        dark,
        4,
        1,
        6,
    )
    assert match.waiting_for == tuple(range(players)) and all(len(hand.drawn) == 2 for hand in state.hands)
    for seat, player in enumerate(table.players):
        race = PACK.race[player.race]
        assert (crew(match, "airlock")[seat], crew(match, "trained")[seat]) == (race.aboard, race.trained)
        assert player.teleporters == [table.rooms.index("airlock")]


def test_two_players_never_meet_the_armoury_the_lab_or_their_missions():
    missions, rooms, _ = (match := games.start("andromeda", 2, seed=3)).game.components(match.table)
    assert not {"armoury", "lab"} & set(rooms) and not {"bioweapon", "cure", "arm"} & set(missions)


def test_missions_are_chosen_at_once_and_stay_sealed_until_all_are_in():
    match = games.start("andromeda", 3, seed=1)
    kept, other = match.view(2).hand.drawn
    after = match.play(2, f"keep {kept}")
    assert (after.waiting_for, after.narrate(0), after.position.tickets) == (
        (0, 1),
        ["Player 3 has decided."],
        (0, 0, 1),
    )
    assert after.view(0) == match.play(2, f"keep {other}").view(0)
    state = played(after, after.suggest(0), after.suggest(1)).position.state
    assert (state.hands[2], state.personal_deck[-1]) == (Hand(kept), other)


@pytest.mark.parametrize(("players", "dice", "largest"), [(2, 7, 5), (3, 10, 6), (4, 13, 7)])
def test_the_roll_and_the_largest_first_offer(players, dice, largest):
    assert rolled(players).menu(0, "offer").max == largest
    pools = [board(rolled(players, seed)).pool for seed in range(40)]
    assert {len(pool) for pool in pools} == {dice} and max(pool.count("contamination") for pool in pools) == 3


def test_offers_go_round_and_the_last_player_gets_the_rest():
    match = rolled(3, pool=["train"] * 4 + ["move"] * 4 + ["tech"] * 2)
    assert "from 1 to 6" in refusal(match, "offer train+train+train+train+move+move+move")
    assert "only 2×" in refusal(match, "offer tech+tech+tech")
    match = played(match, "offer Move, tech move", "decline", "accept train")
    assert (board(match).players[2].order, board(match).players[2].dice) == (1, ["train", "move", "move", "tech"])
    match = played(match, "offer train", "decline")
    assert "must accept" in refusal(match, "decline")
    match = played(match, "accept tech")
    assert [(p.order, len(p.dice)) for p in board(match).players] == [(2, 2), (3, 4), (1, 4)]
    assert match.waiting_for == (2,)


def test_the_next_player_without_a_card_takes_over_the_offers():
    match = played(rolled(3, pool=["train"] * 5 + ["move"] * 5), "offer move", "decline", "decline", "accept move")
    assert (match.waiting_for, words(match)) == ((1,), ["offer"])


def test_contamination_takes_explorers_of_the_players_choice():
    match = next_turn(hits=2)
    assert "exactly 2" in refusal(match, "lose lab")
    assert crew(played(match, "lose lab+lab"), "lab") == (0, 0, 0)


@pytest.mark.parametrize(
    ("hits", "vaccines", "aboard", "left", "kept"),
    [(2, 1, 4, 3, 0), (1, 2, 4, 4, 1), (3, 1, 2, 0, 1), (3, 2, 2, 1, 0), (1, 1, 0, 0, 1)],
)
def test_vaccines_are_spent_only_if_they_save_somebody(hits, vaccines, aboard, left, kept):
    match = next_turn(hits, vaccines, aboard=(aboard, 0))
    assert (board(match).aboard(1), board(match).players[1].vaccines) == (left, kept)


def test_train_support_and_improvise():
    match = ship(
        {},
        ["train", "support", "improvise", "improvise"],
        teleport=lambda s: s.board.players[0].teleporters.append(1),
    )
    assert crew(played(match, "train 2"), "trained")[0] == 6
    split = played(match, "support airlock 1", "next bridge")
    assert (crew(split, "airlock")[0], crew(split, "bridge")[0], crew(split, "trained")[0]) == (1, 1, 2)
    both = played(match, "improvise train", "improvise airlock")
    assert (crew(both, "trained")[0], crew(both, "airlock")[0]) == (4, 1)
    assert "where you have a teleporter" in refusal(match, "support lab 1")
    assert refusal(match, "move airlock bridge 1") == "You have no Move die."


def test_three_steps_are_shared_freely_through_doors_to_face_up_rooms():
    match = ship({"airlock": (4, 0, 0)}, ["move"], dark=["lab"])
    assert words(match, "move airlock") == ["bridge", "armoury"]
    assert words(match, "move airlock bridge") == ["3", "2", "1"]
    match = played(match, "move airlock bridge 2", "next bridge hangar")
    assert (crew(match, "bridge")[0], crew(match, "hangar")[0], board(match).task) == (1, 1, None)


def test_any_die_buys_one_step_or_explores_with_exactly_one_explorer():
    match = ship({"airlock": (3, 0, 0)}, ["train", "tech"], dark=["lab", "cryo"])
    assert words(match, "explore airlock") == ["h"]
    assert match.foresee(0, "explore airlock h tech").final
    match = played(match, "explore airlock h tech", "step airlock lab train")
    assert (crew(match, "lab")[0], board(match).players[0].dice) == (2, [])


def test_a_technology_works_once_a_round_for_everybody():
    def give(state):
        state.board.players[1].dice = ["tech"]

    match = played(ship({}, ["tech"], technologies=["serum"], give=give), "tech serum", "end")
    assert "has been used this round" in refusal(match, "tech serum")
    assert board(played(match, "end", "end")).used_technologies == []


def test_a_room_action_needs_control_and_works_once_per_player_and_round():
    match = ship({"quarters": (2, 1, 1), "lab": (1, 1, 0), "bridge": (1, 0, 0), "airlock": (1, 0, 0)})
    assert words(match, "room") == ["airlock", "quarters"]
    assert "at least 2; you have 1" in refusal(match, "room bridge")
    assert "have used" in refusal(played(match, "room quarters 2"), "room quarters 2")


def test_several_players_may_use_one_room_in_a_round():
    match = played(ship({"lab": (2, 1, 0)}, ["move"]), "room lab", "move lab airlock 2", "done", "end", "room lab")
    assert [player.vaccines for player in board(match).players] == [1, 1, 0]


def test_the_variant_allows_one_room_action_in_all():
    rooms = {"quarters": (1, 0, 0), "lab": (1, 0, 0)}
    assert words(played(ship(rooms), "room lab"), "room") == ["quarters"]
    assert "one room action" in refusal(
        played(ship(rooms, variants=["one-room-action"]), "room lab"), "room quarters 1"
    )


def test_missions_are_checked_one_at_a_time_and_end_the_actions():
    match = ship({"bridge": (5, 0, 0)}, ["train"], open_missions=["garrison", "helm"])
    assert words(match, "complete") == ["garrison", "helm"]
    match = played(match, "complete helm bridge+bridge")
    assert "you have 3 of 5" in refusal(match, "complete garrison bridge+bridge")
    assert "No action may follow" in refusal(match, "train 2")
    assert (board(match).open_missions, match.scores[0]) == (
        ["garrison"],
        PACK.mission["helm"].points + PACK.room["bridge"].points,
    )


def test_a_sacrifice_must_be_paid_in_full():
    assert "you have 0 aboard" in refusal(ship({}, trained=5, open_missions=["reserve"]), "complete reserve")


def test_completing_the_personal_mission_is_final_and_brings_two_to_choose_from():
    match = ship({"airlock": (10, 0, 0)})
    match = played(match, "complete invasion " + "+".join(["airlock"] * PACK.mission["invasion"].sacrifice))
    assert match.undo_obstacle(0)
    match = played(match, "end", "end", "end")
    assert (words(match, seat=0), words(match, seat=1)) == (["keep"], ["hold", "swap"])
    assert (board(match).round, board(match).start, len(board(match).open_missions)) == (2, 1, 1)
    top = match.position.state.personal_deck[0]
    match = played(match, match.suggest(0), "swap", "hold")
    assert [hand.mission for hand in match.position.state.hands[1:]] == [top, "hive"]
    assert (match.position.state.personal_deck[-1], match.waiting_for) == ("network", (1,))


def test_a_short_deck_gives_what_it_has():
    def shorten(state):
        state.personal_deck, state.hands[0].mission, state.hands[1].mission = ["spy"], None, None

    match = played(ship({}, shorten=shorten), "end", "end", "end")
    assert (words(match, "keep", seat=0), match.waiting_for) == (["spy"], (0, 2))


def test_tied_rooms_share_their_points_rounded_down_and_minimums_count():
    assert PACK.room["zone"].points == 3
    assert ship({"zone": (2, 2, 1)}).scores == (1, 1, 0)
    assert ship({"cryo": (2, 0, 0)}).scores == (0, 0, 0)


def with_points(seat, missions):
    return lambda state: state.board.players[seat].completed.extend(missions)


def test_reaching_the_target_during_a_turn_and_losing_a_room_ends_nothing():
    def arm(state):
        state.board.players[1].dice = ["move"]

    rooms = {"zone": (2, 0, 0), "cryo": (3, 0, 0), "bridge": (2, 0, 0), "airlock": (0, 3, 0)}
    match = played(ship(rooms, arm=arm), "end")
    assert match.scores[0] >= 7
    assert played(match, "end", "end").winners == (0,)
    assert played(match, "move airlock bridge 3", "end", "end").winners == ()


def test_after_round_seven_room_points_break_a_tie_and_then_it_is_shared():
    ends = ("end", "end", "end")
    assert played(ship({"quarters": (0, 1, 0)}, round=7, done=with_points(0, ["spy"])), *ends).winners == (1,)
    assert played(ship({"quarters": (0, 1, 0), "hangar": (0, 0, 1)}, round=7), *ends).winners == (1, 2)


def test_nobody_else_can_tell_whether_a_secret_mission_is_met():
    met = ship({"airlock": (10, 0, 0)})
    unmet = arranged(met, lambda state: setattr(state.hands[0], "mission", "chart"))
    assert ("complete" in words(met), "complete" in words(unmet)) == (True, False)
    assert (met.sheet(1), met.picture(None), met.waiting_for) == (
        unmet.sheet(1),
        unmet.picture(None),
        unmet.waiting_for,
    )
    assert played(met, "end").narrate(1) == played(unmet, "end").narrate(1)


def test_a_typed_letter_is_the_room_with_that_letter_and_never_the_start_of_a_name():
    match = ship({"airlock": (3, 0, 0)}, ["move"], open_missions=["spy"])
    assert played(match, "move D H 2").position.last_move == "move airlock lab 2"
    assert "not a choice" in refusal(match, "move airlock a 2"), "A is the hangar, which has no door to the airlock"
    assert played(next_turn(hits=2), "lose D H").position.last_move == "lose airlock+lab"
