import pytest

import games
from games.engine.computer.simulation import play_out
from tests.games.poseidon.aegean import HOUSE, PACK, at, cash, nation, of
from tests.support.positions import board, played, refusal, words


@pytest.mark.parametrize(
    ("players", "money", "order"),
    [(2, 780, [1, 0, 0, 1, 0, 1]), (3, 580, [2, 1, 0, 0, 1, 2]), (4, 440, [3, 2, 1, 0]), (5, 400, [4, 3, 2, 1, 0])],
)
def test_the_poseidon_round(players, money, order):
    match, buyers = games.start("poseidon", players, seed=1), []
    assert match.scores == (money,) * players
    while board(match).step == "draft":
        match = played(match, f"card {board(match).unsold[0]}")
        buyers += [event.facts["seat"] for event in match.position.events if event.kind == "card-bought"]
    assert (buyers, match.waiting_for, board(match).unsold) == (order, (0,), [])


def test_founding_at_100_with_7_issued_and_4_bought():
    match = played(at("market"), "found athens 100 7 4")
    athens = of(match, "athens")
    assert (athens.treasury, cash(match)[0], athens.pool, athens.potentials, match.scores[0]) == (
        700,
        100,
        3,
        11,
        500,
    )
    assert (athens.king, athens.explorer) == (0, "f5")


def test_founding_offers_only_what_the_rules_and_the_purse_allow():
    match = at("market", cash=(330, 0, 0))
    assert (
        words(match, "found athens")[-1],
        words(match, "found athens 80"),
        words(match, "found athens 80 5"),
    ) == ("110", ["5", "7"], ["3", "4"])
    assert "odd number" in refusal(match, "found athens 60 6 3")
    assert "at least half" in refusal(match, "found athens 60 7 3")
    assert refusal(match, "found athens 120 5 3") == "3 at 120 cost 360; you have 330."


def test_the_founder_leaves_the_nation_alone_for_the_round():
    match = played(at("market", cash=(900, 500, 500)), "found athens 100 7 5", "end", "pass", "pass")
    assert "neither buy nor sell" in refusal(match, "buy athens") and "neither buy nor sell" in refusal(
        match, "sell athens 1"
    )


def test_a_turn_has_one_purchase_and_ends_with_end_or_pass():
    match = at("market", nation("athens", king=1, pool=2))
    assert "is a “pass”" in refusal(match, "end")
    match = played(match, "buy athens")
    assert (cash(match)[0], of(match, "athens").treasury, words(match)) == (400, 0, ["sell", "end"])


def test_a_kings_sale_lowers_prestige_once_a_turn_and_anyone_elses_does_not():
    match = at("market", nation("athens", held={0: 6, 1: 2}))
    assert "at most 3" in refusal(match, "sell athens 4")
    sold = played(match, "sell athens 2")
    assert (cash(sold)[0], of(sold, "athens").prestige, of(sold, "athens").pool) == (700, 90, 2)
    assert "sold Athens this round" in refusal(sold, "buy athens")
    assert of(played(sold, "sell athens 1", "end", "sell athens 2"), "athens").prestige == 90


@pytest.mark.parametrize(
    ("money", "limit"), [((500,) * 2, 21), ((500,) * 3, 18), ((500,) * 4, 15), ((500,) * 5, 13)]
)
def test_the_holding_limit_counts_all_nations_unless_as_printed(money, limit):
    nations = nation("athens", held={0: limit - 3}), nation("sparta", pool=1)
    assert f"at most {limit}" in refusal(at("market", *nations, cash=money), "buy sparta")
    assert "buy" in words(at("market", *nations, cash=money, variants=["as-printed"]))


def test_as_printed_pays_the_founders_money_into_the_treasury():
    assert of(played(at("market", variants=["as-printed"]), "found athens 100 7 4"), "athens").treasury == 1100


def test_an_arriving_marker_goes_underneath_and_one_at_the_end_keeps_its_place():
    match = at("market", nation("athens", held={0: 4}), nation("sparta", 1, 90))
    assert list(board(played(match, "sell athens 1")).nations) == ["sparta", "athens"]
    match = at("market", nation("athens", 0, 60, held={0: 4}), nation("sparta", 1, 60))
    assert list(board(played(match, "sell athens 1")).nations) == ["athens", "sparta"]


def test_the_crown_is_offered_to_the_largest_holder_then_clockwise_from_the_king():
    match = played(at("market", nation("athens", 1, held={0: 4, 1: 3, 2: 4, 3: 5}), cash=(500,) * 4), *["pass"] * 4)
    asked = [match.waiting_for, played(match, "leave").waiting_for, played(match, "leave", "leave").waiting_for]
    assert asked == [(3,), (2,), (0,)]
    assert (
        of(played(match, "leave", "take"), "athens").king,
        of(played(match, *["leave"] * 3), "athens").king,
    ) == (2, 1)


def test_the_order_of_rounds_the_discards_and_the_start_player():
    kinds, starts, trade_in_round_one = [], [], []
    for _, match in play_out(games.start("poseidon", 3, seed=2), ["normal"] * 3):
        for event in match.position.events:
            kinds.append(
                {"merchant-round-began": "M", "nation-round-began": "n", "ship-discarded": "-"}.get(event.kind, "")
            )
            starts += [board(match).start] * (event.kind == "merchant-round-began")
            trade_in_round_one += [event] * (event.kind in ("sailed", "stayed") and "".join(kinds) == "Mn")
    assert ("".join(kinds), starts, trade_in_round_one) == ("MnnM-nnM-nnM-nnM-nnn", [0, 1, 2, 0, 1], [])
    assert match.winners == (match.scores.index(max(match.scores)),)


def test_two_players_keep_to_the_east():
    match = at("market", cash=(780, 780))
    assert sorted(words(match, "found")) == ["athens", "corinth", "larissa", "miletus", "sparta", "thebes"]
    assert not {"k2", "f3", "g3"} & set(PACK.chart(2).lanes) and "h3" in PACK.chart(2).lanes


def test_the_house_pack_keeps_to_what_is_known():
    assert [ship.count for ship in HOUSE.ships] == [6, 6, 4, 4, 2, 2, 6] and {60, 100, 130, 190, 300} <= set(
        HOUSE.track
    )
    assert 70 <= len(HOUSE.hexes) <= 90 and [entry.circles for entry in HOUSE.hexes if entry.far] == [4, 4]
    assert [card.potentials for card in HOUSE.nations if HOUSE.hex[card.home].west] == [22, 22]


@pytest.mark.parametrize("count", ["1+2", "1 2", "1.0", "1,5", "−2", "-2"])
def test_numbers_are_never_joined_or_stripped_into_another(count):
    match = at("market", nation("athens", 1, held={0: 15, 1: 3}))
    assert refusal(match, f"sell athens {count}")
    assert played(match, "sell athens 012.").position.last_move == "sell athens 12"
