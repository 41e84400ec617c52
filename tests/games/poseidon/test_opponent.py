"""The computer's levels: the faults that `normal` once had, and what `easy` and `strong` add."""

from collections import Counter
from statistics import median_low

import pytest

import games
from games.core.chance import Chance
from games.poseidon.opponent import habit
from games.poseidon.opponent.knowledge import WEIGHTS, SeatKnowledge
from tests.games.poseidon.aegean import HOUSE, PACK, at, cash, nation, of
from tests.support.positions import board, changed_pack, played

SEEDS = range(12)


def opening(players, seed, pack=None, level="normal"):
    """The moves up to the first founding."""
    match, moves = games.start("poseidon", players, seed, pack=pack), []
    while not board(match).nations:
        moves.append(match.suggest(match.waiting_for[0], level))
        match = played(match, moves[-1])
    return [move.split() for move in moves]


def test_normal_founds_at_many_prices():
    prices = Counter(opening(players, seed)[-1][2] for players in (2, 3, 4, 5) for seed in range(6))
    assert len(prices) >= 4 and max(prices.values()) <= 12


def test_normal_founds_high_enough_to_pay_for_a_dear_first_ship():
    match = at("market", cash=(900, 500, 500), supply=[7, 7], phase=3, merchant_round=3, nation_round=4)
    without_whims = SeatKnowledge(match.table, 0, WEIGHTS, median_low)
    (founded,) = board(played(match, habit.choose(without_whims))).nations.values()
    assert founded.treasury >= 700
    for seed in range(30):
        after = played(match, match.game.advise(match.view(0), match.moves(0), Chance(seed)).move)
        (founded,) = board(after).nations.values()
        assert founded.treasury + cash(after)[0] >= PACK.price[7]


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_the_first_card_is_not_the_same_in_every_game(level):
    assert len({games.start("poseidon", 4, seed).suggest(3, level) for seed in range(40)}) > 1


@pytest.mark.parametrize("card", [0, 3])
def test_normal_takes_the_card_that_pays_far_more(card):
    pack = changed_pack(HOUSE, lambda data: data["cards"][card].update(income=[40, 40, 40, 40]))
    assert {opening(4, seed, pack)[0][1] for seed in SEEDS} == {f"p{card}"}


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_normal_does_not_pick_an_income_of_5_over_one_of_20(players):
    assert (PACK.card["p0"].income[0], PACK.card["p5"].income[0]) == (5, 20)
    picks = {games.start("poseidon", players, seed, pack=PACK).suggest(players - 1) for seed in range(30)}
    assert not picks & {"card p0", "card p1"}


@pytest.mark.parametrize("key", ["larissa", "elis"])
def test_normal_founds_the_nation_with_far_better_waters(key):
    def enrich(data):
        home = HOUSE.nation[key].home
        for entry in data["hexes"]:
            if entry["circles"]:
                entry["value"] = 9 if HOUSE.chart(4).distances(home)[entry["at"]] <= 1 else 1

    pack = changed_pack(HOUSE, enrich)
    assert sum(opening(4, seed, pack)[-1][1] == key for seed in SEEDS) >= 10


def test_normal_buys_no_further_2_that_is_about_to_be_scrapped():
    athens = nation("athens", ships=[2], posts=["f6", "g6", "g8"], treasury=400)
    for money in range(400, 412):
        assert at("ships", athens, supply=[2, 3, 3, 4], cash=(money, 500, 500)).suggest(0) == "end"


def facing_ruin(*others):
    athens = nation("athens", potentials=0, treasury=10)
    return at("ships", athens, *others, cash=(40, 500, 500), supply=[5, 5], phase=2, nation_round=6)


@pytest.mark.parametrize("fleet", [[3], [3, 4]])
@pytest.mark.parametrize("who", ["easy", "normal", "strong", "stand-in"])
def test_a_king_buys_from_his_other_nation_rather_than_go_bankrupt(who, fleet):
    match = facing_ruin(nation("thebes", ships=list(fleet), treasury=400))
    assert board(played(match, "rescue")).players[0].bankrupt
    move = match.game.stand_in_move(match.view(0)) if who == "stand-in" else match.suggest(0, who)
    after = played(match, move)
    assert of(after, "athens").ships and cash(after)[0] == 40


def test_a_stand_in_asks_no_rival_for_a_ship():
    athens = nation("athens", potentials=0, treasury=300)
    match = at("ships", athens, nation("thebes", 1, ships=[3, 4]), cash=(0, 500, 500), supply=[5, 5], phase=2)
    assert (match.suggest(0), match.game.stand_in_move(match.view(0))) == ("offer thebes 3 250", "rescue")


def test_normal_leaves_a_nation_without_a_ship_the_coin_that_an_offer_needs():
    match = at("allowance", nation("athens", treasury=10), nation("thebes", ships=[5], treasury=90), phase=2)
    assert match.suggest(0) == "allowance from thebes"


def test_easy_founds_a_nation_that_can_pay_for_its_ship():
    pack = changed_pack(PACK, lambda data: data["ships"][0].update(price=550))
    assert opening(4, 1, pack, "easy")[-1][2:] == ["110", "5", "3"]


def test_strong_scraps_a_rivals_fleet_in_the_last_round():
    sparta = nation("sparta", 1, ships=[3, 3], posts=["g5", "h4"], held={1: 9}, potentials=9)
    athens = nation("athens", ships=[5], treasury=500)
    match = at("ships", athens, sparta, cash=(500, 500), supply=[6, 6], phase=2, nation_round=11, merchant_round=5)
    assert (match.suggest(0), match.suggest(0, "strong")) == ("end", "ship")
