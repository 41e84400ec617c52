from itertools import combinations, permutations
from pathlib import Path

import pytest

import games
from games.registry import GAMES
from tests.support.positions import arranged, board, changed_pack, played, refusal, words

HOUSE_PACK = GAMES["bayon"].house_pack
STORED_GAME = Path(__file__).parents[2] / "released" / "2" / "bayon.json"
PACK = games.load(STORED_GAME.read_text(encoding="utf-8")).setup.pack
"""A stored game's cards, so that tuning the house pack changes no arranged position."""


def table(
    crew=(1,), rival=(2,), gold=15, sites=(), camp=(7, 8), top=(), deck=None, variants=(), rival_gold=15, pack=PACK
):
    """Explorers: 1 is 3/1/0, 2 is 3/0/1, 3 is 1/3/0, 4 is 0/3/1, 5 is 1/0/3, 6 is 0/1/3, 7 is 1/1/1, 9 is 0/1/1."""

    def arrange(state):
        me, other = state.board.players
        me.crew, me.gold, me.sites, other.crew, other.gold = list(crew), gold, list(sites), list(rival), rival_gold
        state.board.camp = list(camp)
        state.deck = [n for n in range(1, 10) if n not in (*crew, *rival, *camp)] if deck is None else list(deck)
        for stack in state.stacks.values():
            stack[:] = [s for s in top if s in stack] + [s for s in stack if s not in (*top, *sites)]

    return arranged(games.start("bayon", 2, seed=1, variants=variants, pack=pack), arrange)


@pytest.mark.parametrize(("players", "explorers"), [(2, 9), (3, 13), (4, 17)])
def test_set_up(players, explorers):
    match = games.start("bayon", players, seed=3)
    assert match.game.components(match.table)[0] == list(range(1, explorers + 1))
    assert all(p.gold == 15 and len(p.crew) == 1 and p.crew[0] <= 6 for p in board(match).players)
    assert (len(board(match).camp), board(match).sign) == (2, "australia")


@pytest.mark.parametrize(("players", "turns"), [(2, 47), (3, 42), (4, 37)])
def test_if_all_only_take_gold_the_first_seat_wins(players, turns):
    match = played(games.start("bayon", players, seed=1), *["gold"] * ((turns - 1) * players + 1))
    assert (match.winners, match.waiting_for) == ((0,), ())


def test_gold_is_only_a_first_move_and_doing_nothing_is_allowed():
    assert "already begun" in refusal(played(table(), "hire 7"), "gold")
    assert played(table(), "end").waiting_for == (1,)


def test_a_camp_hire_costs_five_refills_the_camp_and_may_act_at_once():
    match = played(table(deck=[9, 3]), "hire 7", "scout asia 7")
    assert (board(match).players[0].gold, board(match).camp) == (10, [8, 9])
    assert "only once" in refusal(match, "hire 8")


def test_hiring_is_paid_in_gold_never_in_sites():
    assert refusal(table(gold=0, sites=["troy"]), "hire deck") == "That hire costs 5 gold; you have 0."


def test_poaching_pays_the_rival_but_never_takes_their_only_explorer():
    match = played(table(rival=(2, 3)), "hire 3")
    assert [(p.gold, p.crew) for p in board(match).players] == [(5, [1, 3]), (25, [2])]
    assert "only explorer" in refusal(table(), "hire 2")


def test_a_poaching_fee_wins_out_of_turn():
    assert played(table(rival=(2, 3), rival_gold=240), "hire 3").winners == (1,)


def test_a_fifth_explorer_forces_a_dismissal_of_any_of_them():
    match = played(table(crew=(1, 3, 4, 5)), "hire 7")
    assert (words(match), words(match, "dismiss")) == (["dismiss"], ["1", "3", "4", "5", "7"])
    assert played(match, "dismiss 4").position.state.deck[-1] == 4


def test_the_camp_refills_as_soon_as_the_deck_has_a_card():
    match = played(table(crew=(1, 3, 4, 5), deck=[]), "hire 7")
    assert board(match).camp == [8]
    assert board(played(match, "dismiss 4")).camp == [8, 4]
    assert "empty" in refusal(table(deck=[]), "hire deck")


def test_scouts_see_one_site_deeper_each_and_only_their_player_learns_it():
    match = played(table(crew=(1, 3), top=["troy", "ur"]), "scout asia 1", "scout asia 3")
    assert match.view(0).stacks["asia"][:3] == ["troy", "ur", None]
    assert match.view(1).stacks["asia"] == [None] * 6
    assert match.narrate(1) == ["Player 1 sends Cleo to scout Asia."]
    assert "Ur" in match.narrate(0)[1]
    assert "Troy" in played(match, "end", "gold", "scout asia 1").narrate(0)[1]


def test_scouting_is_refused_at_the_sign_twice_by_one_explorer_and_with_nothing_left():
    assert "sign blocks" in refusal(table(), "scout australia 1")
    assert "already acted" in refusal(played(table(crew=(1, 3)), "scout asia 1"), "scout europe 1")
    last = table(crew=(1, 3), sites=["carnac", "skarabrae", "lascaux", "stonehenge", "knossos"])
    assert "seen every site" in refusal(played(last, "scout europe 1"), "scout europe 3")


def test_an_expedition_needs_the_price_a_ready_explorer_and_an_open_stack():
    assert refusal(table(gold=10), "expedition asia gold") == "Asia costs 15 gold; you have 10."
    assert "have acted" in refusal(played(table(), "scout asia 1"), "expedition asia gold")
    assert "sign blocks" in refusal(table(gold=50), "expedition australia gold")
    europe = [site.id for site in PACK.sites if site.continent == "europe"]
    assert "no sites left" in refusal(table(sites=europe), "expedition europe gold")


def test_paying_asia_with_a_site_worth_40_lowers_the_total_by_40():
    before = table(sites=["aksum"], top=["troy"])
    after = played(before, "expedition asia aksum")
    assert before.scores[0] - after.scores[0] == 40
    assert after.position.state.stacks["africa"][-1] == "aksum"


def test_gold_tops_up_sites_and_no_superfluous_site_is_paid():
    match = played(table(crew=(1, 3), gold=5, sites=["carnac", "skarabrae", "troy"]), "customs europe 3")
    assert words(match, "expedition australia") == ["carnac", "skarabrae", "troy", "carnac+skarabrae"]
    assert board(played(match, "expedition australia carnac")).players[0].gold == 0
    assert played(match, "expedition australia Skara Brae, Carnac").position.last_move.endswith("carnac+skarabrae")
    assert played(match, "expedition australia carnac+gold").position.last_move == "expedition australia carnac"
    assert "none more than needed" in refusal(match, "expedition australia carnac+troy")


@pytest.mark.parametrize(("needs", "won"), [([3, 4, 4], True), ([3, 4, 5], False)])
def test_three_explorers_win_3_4_4_and_fail_3_4_5(needs, won):
    pack = changed_pack(PACK, lambda data: data["sites"][0].update(needs=needs))
    match = played(table(crew=(1, 4, 6), top=["carnac"], pack=pack), "expedition europe gold")
    assert board(match).players[0].sites == ["carnac"] * won


def test_only_the_team_spends_its_action_and_the_turn_goes_on():
    match = played(table(crew=(1, 3, 5), top=["carnac"]), "expedition europe gold")
    assert words(match, "team") == ["1", "3", "1+3", "1+5", "3+5", "1+3+5"]
    assert "reach every need" in refusal(match, "team 5")
    assert "Who digs up" in refusal(match, "hire 7")
    match = played(match, "team 1", "dismiss 5")
    assert (board(match).ready, board(match).sign, match.scores[0], match.waiting_for) == ([3], "europe", 30, (0,))


def test_failure_buries_the_site_costs_even_the_last_explorer_and_ends_the_turn():
    match = played(table(top=["troy"]), "expedition asia gold")
    assert match.view(None).stacks["asia"] == [None] * 5 + ["troy"]
    assert (board(match).players[0].crew, board(match).sign, match.waiting_for) == ([], "asia", (1,))
    assert "No choice for Player 1: only one explorer can leave." in match.narrate(1)


def test_keep_last_spares_the_only_explorer():
    match = played(table(top=["troy"], variants=["keep-last"]), "expedition asia gold")
    assert board(match).players[0].crew == [1]


def test_a_weak_hire_cannot_be_the_one_to_leave_but_an_equal_one_can():
    weak = played(table(crew=(1, 3), gold=30, top=["ur"]), "hire 7", "expedition asia gold")
    assert "weaker than all" in refusal(weak, "dismiss 7")
    equal = played(table(crew=(1, 3), gold=30, top=["ur"]), "hire 8", "expedition asia gold")
    assert words(equal, "dismiss") == ["1", "3", "8"]


def test_a_site_that_reaches_the_target_wins_before_anyone_leaves():
    match = played(table(gold=235, top=["carnac"]), "expedition europe gold")
    assert (match.winners, board(match).players[0].crew) == ((0,), [1])


def test_the_sign_must_move_and_blocks_everybody():
    assert "already stands" in refusal(table(), "customs australia 1")
    assert "sign blocks" in refusal(played(table(), "customs asia 1", "end"), "scout asia 2")


def test_after_100_rounds_the_highest_totals_share_the_win():
    match = played(table(), *["end"] * 199)
    assert match.waiting_for == (1,)
    assert played(match, "end").winners == (0, 1)


def test_the_house_pack_keeps_to_the_known_ranges_and_every_site_can_be_won():
    assert {explorer.skills for explorer in HOUSE_PACK.explorers[:6]} == set(permutations((0, 1, 3)))
    assert all(max(e.skills) <= 3 and 2 <= sum(e.skills) <= 4 for e in HOUSE_PACK.explorers)
    assert len(HOUSE_PACK.sites) == 30
    for site in HOUSE_PACK.sites:
        assert max(site.needs) <= 5 and 2 <= sum(site.needs) <= 12 and 20 <= site.value <= 120
        assert any(HOUSE_PACK.suffices(team, site.id) for team in combinations(range(1, 10), 4))


def test_normal_beats_a_player_who_only_takes_gold():
    for seed in range(6):
        match = games.start("bayon", 2, seed)
        while match.waiting_for:
            match = played(match, match.suggest(1) if match.waiting_for == (1,) else "gold")
        assert match.winners == (1,)
