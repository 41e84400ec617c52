"""What each level does, in arranged positions and over a few whole games."""

from collections import Counter

import pytest

import games
from games.bayon.opponent import habit
from games.bayon.opponent.knowledge import knowledge_of
from games.bayon.rules.turns import perform
from games.core.chance import Chance
from games.core.turn import Rehearsal
from tests.games.bayon.test_hints import troy_in_sight
from tests.games.bayon.test_rules import HOUSE_PACK, table
from tests.games.bayon.test_warnings import scouted, warnings
from tests.support.positions import arranged, board, changed_pack, played

EVERY_LEVEL = pytest.mark.parametrize("level", ["easy", "normal", "strong"])


def by_habit(players, seed, pack=None):
    """Play a game of `normal` in place. Returns its last round, and how often each kind of move was made."""
    start = games.start("bayon", players, seed, pack=pack).table
    turn, made = Rehearsal(start, start.state, 0, Chance(0)), Counter()
    move = ""
    while not turn.state.board.winners:
        turn.seat = turn.state.board.active
        previous, move = move, habit.choose(knowledge_of(turn, turn.seat))
        made["turns"] += not turn.state.board.begun
        made[move.split()[0]] += 1
        made["undone hires"] += previous == move.replace("dismiss", "hire") != move
        perform(turn, move)
    return turn.state.board.round, made


def rest_of_turn(match, level):
    while match.waiting_for == (0,):
        match = played(match, match.suggest(0, level))
    return match


@EVERY_LEVEL
def test_a_win_that_is_there_is_taken(level):
    assert rest_of_turn(table(crew=(1, 3), gold=245), level).winners == (0,)
    assert rest_of_turn(troy_in_sight(crew=(1, 4, 5), gold=205), level).winners == (0,)


@EVERY_LEVEL
def test_no_fee_is_paid_to_a_rival_whom_it_would_make_win(level):
    match = troy_in_sight(crew=(3, 4), rival=(2, 5), camp=(1, 8), gold=205, rival_gold=240)
    assert rest_of_turn(match, level).winners == ()


def test_normal_pays_for_a_rich_site_with_a_poor_one_and_does_not_save_up():
    match = scouted(table(crew=(1, 4, 6), gold=0, sites=["lascaux"], top=["murujuga"]), "murujuga")
    match = arranged(match, lambda state: setattr(state.board, "sign", "europe"))
    assert match.suggest(0) == "expedition australia lascaux"


def test_strong_stops_a_rival_who_is_about_to_win():
    def arrange(state):
        state.board.players[1].sites = ["carnac", "budjbim", "ubirr"]
        state.board.revealed = [*state.board.players[1].sites, "troy"]
        for stack in state.stacks.values():
            stack[:] = [site for site in stack if site not in state.board.players[1].sites]

    match = arranged(table(crew=(1,), rival=(3, 4, 5), gold=200, rival_gold=0, top=["troy"]), arrange)

    def rival_can_dig_troy(level):
        after = board(rest_of_turn(match, level))
        return after.sign != "asia" and match.setup.pack.suffices(after.players[1].crew, "troy")

    assert rival_can_dig_troy("normal")
    assert not rival_can_dig_troy("strong")


def test_normal_does_not_hire_from_the_camp_only_to_dismiss_the_newcomer():
    assert sum(by_habit(2, seed)[1]["undone hires"] for seed in range(20)) == 0


def test_nobody_poaches_without_digging_at_once():
    match = troy_in_sight(crew=(3, 4), rival=(2, 5), camp=(1, 8), gold=25)
    penniless = troy_in_sight(crew=(3, 4), rival=(2, 5), camp=(1, 8), gold=10)

    def considered(match):
        return [
            each.move for each in match.game.foresight.study(match.view(0), match.moves(0), Chance(0)).candidates
        ]

    assert "hire 5" in considered(match)
    assert all(move.startswith("expedition") for move in considered(played(match, "hire 5")))
    assert "hire 5" not in considered(penniless)


def test_normal_saves_before_its_first_hire():
    assert table(gold=15).suggest(0) == "gold"
    assert table(gold=35).suggest(0) != "gold"


def test_easy_finishes_a_game_without_a_hopeless_dig_or_a_wasted_turn():
    match = games.start("bayon", 2, seed=2)
    while match.waiting_for:
        move = match.suggest(match.waiting_for[0], "easy")
        assert move != "end" or board(match).begun
        assert not move.startswith("expedition") or "will fail" not in str(warnings(match, move))
        match = played(match, move)
    assert board(match).round < 40


def test_normal_takes_gold_in_well_under_two_thirds_of_its_turns():
    made = sum((by_habit(2 + seed % 3, seed)[1] for seed in range(12)), Counter())
    assert made["gold"] / made["turns"] < 0.58


def test_normal_finds_its_way_in_a_pack_with_other_ids_and_the_prices_reversed():
    def change(data):
        for continent in data["continents"]:
            continent.update(id=continent["id"][::-1], price=30 - continent["price"])
        for site in data["sites"]:
            site.update(id=site["id"][::-1], continent=site["continent"][::-1])
        data["sign_starts_on"] = "aisa"

    pack = changed_pack(HOUSE_PACK, change)
    assert max(by_habit(2, seed, pack)[0] for seed in range(5)) < 25
