import pytest

from games.poseidon.components import ENDLESS
from games.poseidon.rules.voyages import waters_of
from tests.games.poseidon.aegean import PACK, at, cash, label, nation, of
from tests.support.positions import board, changed_pack, played, refusal, words


def with_card(card, pack=None, **figures):
    return at("cards", nation("athens", **figures), cards={0: [card]}, queue=[card], pack=pack)


def test_a_kept_card_pays_and_a_used_one_leaves():
    assert cash(played(with_card("p0"), "keep"))[0] == 500 + PACK.card["p0"].income[0]
    used = played(with_card("p0"), "use athens")
    assert (cash(used)[0], of(used, "athens").treasury, board(used).players[0].cards) == (500, 120, [])


def test_the_other_powers():
    assert of(played(with_card("p1", ships=[7]), "use athens"), "athens").posts == ["b8"]
    assert of(played(with_card("p2"), "use athens"), "athens").explorer == "j7"
    assert of(played(with_card("p3", ships=[2]), "use athens"), "athens").posts == ["g5"]
    windy, doubled = (
        played(with_card("p4", ships=[2]), "use athens"),
        played(with_card("p5", ships=[2]), "use athens"),
    )
    assert waters_of(PACK, board(windy), of(windy, "athens")).reach == 6
    assert waters_of(PACK, board(doubled), of(doubled, "athens")).value(["f5"]) == 2 * PACK.hex["f5"].value


def test_a_pack_may_let_a_card_survive_its_use():
    pack = changed_pack(PACK, lambda data: data["cards"][4].update(survives=True))
    assert board(played(with_card("p4", pack, ships=[2]), "use athens")).players[0].cards == ["p4"]


def test_a_held_card_closes_its_hex():
    assert "closed while P3 Mycenae is held" in refusal(
        at("explore", nation("athens"), cards={1: ["p3"]}), "settle mykene"
    )


def test_kings_decide_on_the_allowance_at_once_and_take_at_most_what_is_there():
    nations = nation("athens", treasury=100), nation("sparta", treasury=7), nation("thebes", 1, treasury=100)
    match = at("allowance", *nations, phase=2, asked=[0, 1])
    sealed = match.play(1, "allowance all")
    assert cash(sealed) == [500, 500, 500] and sealed.view(0) == match.play(1, "allowance none").view(0)
    assert cash(played(sealed, "allowance all")) == [517, 510, 500]
    assert cash(played(sealed, "allowance from sparta")) == [507, 510, 500]


def test_the_exploration_ship_moves_by_phase_and_builds_on_every_hex_it_touches():
    match = played(at("explore", nation("athens", explorer="f6"), phase=2), "post", "settle keos", "settle melos")
    assert (of(match, "athens").posts, of(match, "athens").potentials, board(match).step) == (
        ["f6", "g6", "h6"],
        5,
        "ships",
    )
    assert "black bar" in refusal(at("explore", nation("athens")), "go e6")


def test_a_hex_holds_as_many_posts_as_circles_and_phase_allow_and_homes_count():
    assert "holds 1 in phase 1" in refusal(at("explore", nation("athens")), "settle corinth")
    assert "f4" in words(at("explore", nation("athens"), phase=2), "settle")
    assert "already has a post" in refusal(at("explore", nation("athens"), phase=2), "post")
    crowded = at("explore", nation("athens", explorer="b6"), nation("thebes", 1, posts=["a6"]), phase=3)
    assert "holds 1 in phase 3" in refusal(crowded, "settle thasos")
    assert "no potential" in refusal(at("explore", nation("athens", potentials=0)), "settle andros")


def test_the_new_home_is_free_worth_nothing_and_a_place_to_start():
    match = played(
        at("explore", nation("athens", explorer="h7", potentials=0, ships=[2], posts=["j7"]), phase=4), "home"
    )
    assert "only once" in refusal(match, "home")
    sailed = played(match, "done", "sail best")
    assert (sailed.position.last_move, of(sailed, "athens").earned) == ("sail h7 i8 j7", 5)


@pytest.mark.parametrize(("phase", "given", "pays"), [(1, True, 3), (3, True, 5), (4, True, 0), (2, False, 0)])
def test_a_temple_pays_by_phase_and_only_after_its_donation(phase, given, pays):
    match = at("explore", nation("corinth", explorer="e4", treasury=30, ships=[5]), phase=phase, revision=1)
    match = played(match, *["donate"] * given, "done", "sail f4 e4")
    assert (of(match, "corinth").earned - PACK.hex["f4"].value, of(match, "corinth").treasury) == (
        pays,
        30 - 10 * given,
    )


def test_a_voyage_worth_27_pays_a_holder_of_three_81_and_the_treasury_nothing():
    posts = ["f4", "g5", "g6", "f6", "g8", "h7", "j7"]
    match = at("trade", nation("athens", ships=[5, 5], posts=posts, pool=2, held={0: 3, 2: 1}), phase=4)
    assert label(match, "sail") == "Sail · 27 a merchant · you get 81"
    match = played(match, "sail best")
    assert (cash(match), of(match, "athens").treasury, of(match, "athens").prestige) == ([581, 500, 527], 0, 110)


@pytest.mark.parametrize("phase", [1, 2, 3, 4])
def test_staying_fills_the_treasury(phase):
    match = played(at("trade", nation("athens", ships=[5]), phase=phase), "stay")
    assert (of(match, "athens").treasury, of(match, "athens").prestige) == (100 * phase, 100)


def test_a_king_may_plot_a_route_on_which_a_hex_pays_once():
    match = at("trade", nation("athens", ships=[3], posts=["f6"]))
    plotted = played(match, "route athens", "via andros", "via athens", "via andros")
    assert words(plotted) == ["sail", "drop"]
    assert of(played(plotted, "sail"), "athens").earned == PACK.hex["f5"].value + PACK.hex["f6"].value
    assert "at most 3 steps" in refusal(match, "sail f5 f6 f5 f6 f5")
    assert "starts from Athens" in refusal(match, "sail f6 f5")


def test_far_ports_open_in_phase_4_to_endless_ships_and_end_the_voyage():
    assert "opens in phase 4" in refusal(at("explore", nation("athens", explorer="j10"), phase=3), "go kypros")
    assert of(
        played(at("explore", nation("athens", explorer="j10"), phase=4), "settle kypros"), "athens"
    ).posts == ["k11"]
    fleet = {"posts": ["k2", "k11", "a11"], "new_home": "j9"}
    assert "Only a fleet with an endless" in refusal(
        at("trade", nation("athens", ships=[7], **fleet), phase=4), "sail j9 j10 k11"
    )
    endless = at("trade", nation("athens", ships=[ENDLESS], **fleet), phase=4)
    assert "ends at Kypros" in refusal(endless, "sail j9 j10 k11 j10")
    assert of(played(endless, "sail best"), "athens").earned == sum(
        PACK.hex[spot].value for spot in ("f5", "a11", "k11")
    )


def test_the_first_4_scraps_the_2s_and_all_kings_issue_while_the_buyer_waits():
    match = at(
        "ships", nation("athens", treasury=300, ships=[2, 2, 2]), nation("sparta", 1, ships=[2, 3]), supply=[4, 4]
    )
    assert label(match, "ship") == "Buy a 4-ship for 300 · voyage 6 → 6"
    match = played(match, "ship")
    assert (of(match, "athens").ships, of(match, "sparta").ships, match.waiting_for) == ([4], [3], (0, 1))
    assert "from 0 to 4" in refusal(match, "issue athens 5")
    match = played(match, "issue athens 0", "issue sparta 4")
    assert (of(match, "sparta").treasury, of(match, "sparta").pool, board(match).step, match.waiting_for) == (
        400,
        4,
        "ships",
        (0,),
    )


def test_a_later_ship_starts_every_skipped_phase():
    match = played(at("ships", nation("athens", treasury=900, potentials=12, ships=[2, 3]), supply=[7]), "ship")
    assert (board(match).phase, of(match, "athens").ships, match.menu(0, "issue athens").max) == (3, [7], 10)


def test_the_fleet_limit_and_trading_in():
    assert "at most 3" in refusal(at("ships", nation("athens", treasury=900, ships=[2, 2, 2]), supply=[3]), "ship")
    match = played(
        at("ships", nation("athens", treasury=850, ships=[4, 5, 6]), supply=[ENDLESS], phase=3), "tradein 4"
    )
    assert (of(match, "athens").ships, of(match, "athens").treasury, board(match).phase, board(match).step) == (
        [5, 6, ENDLESS],
        0,
        4,
        "ships",
    )


def bargaining(seller=1, phase=2, ships=(3,)):
    return at(
        "ships", nation("athens", treasury=250, ships=[4]), nation("sparta", seller, ships=list(ships)), phase=phase
    )


def test_a_ship_trade_needs_phase_2_and_consent_and_warns_a_seller_left_shipless():
    assert "from phase 2" in refusal(bargaining(phase=1), "offer sparta 3 100")
    assert "from 1 to 250" in refusal(bargaining(), "offer sparta 3 0")
    offered = played(bargaining(), "offer sparta 3 100")
    assert offered.waiting_for == (1,) and "without a ship" in offered.warnings(1, "accept")[0]
    sold = played(offered, "counter 180", "accept")
    assert (of(sold, "athens").ships, of(sold, "athens").treasury, of(sold, "sparta").treasury) == ([3, 4], 70, 180)
    for closed in (
        played(offered, "refuse"),
        offered.play(0, "withdraw"),
        played(offered, "counter 180", "refuse"),
    ):
        assert "asked Sparta this turn" in refusal(closed, "offer sparta 3 200")
    assert of(played(bargaining(seller=0), "offer sparta 3 1"), "sparta").ships == []


def test_normal_answers_offers_by_what_the_ship_is_worth():
    answers = [played(bargaining(ships=(3, 5)), f"offer sparta 3 {price}").suggest(1) for price in (20, 250)]
    assert answers == ["counter 250", "accept"]
    assert played(bargaining(), "offer sparta 3 250").suggest(1) == "refuse"


def stranded(money, potentials, *others, revision=None):
    athens = nation("athens", treasury=50, potentials=potentials)
    return at("ships", athens, *others, cash=(money, 500, 500), supply=[5, 5], phase=2, revision=revision)


def test_a_forced_purchase_issues_as_few_merchants_as_needed_then_the_king_pays():
    assert "must end its turn with a ship" in refusal(stranded(500, 8), "end")
    athens = of(played(stranded(500, 8), "rescue"), "athens")
    assert (athens.prestige, athens.pool, athens.treasury, athens.ships) == (90, 4, 10, [5])
    assert cash(played(stranded(500, 1), "rescue"))[0] == 500 - 260
    assert "end" in words(at("ships", nation("athens"), supply=[]))


def test_the_king_sells_no_more_than_needed_and_each_nation_sold_falls():
    match = played(stranded(200, 0, nation("sparta", 1, held={0: 5, 1: 3})), "rescue")
    assert (words(match, "sell"), words(match, "sell sparta")) == (["sparta"], ["1", "2"])
    match = played(match, "sell sparta 2")
    assert (cash(match)[0], of(match, "sparta").prestige, of(match, "athens").ships) == (50, 90, [5])


def test_in_revision_1_a_bankrupt_king_scores_nothing_and_plays_no_more():
    match = played(
        stranded(40, 0, nation("thebes", ships=[3]), nation("sparta", 1, ships=[3]), revision=1), "rescue"
    )
    assert (match.scores[0], of(match, "athens").treasury, of(match, "athens").ships, board(match).queue) == (
        0,
        90,
        [],
        ["sparta"],
    )
    assert played(match, "done", "stay", "end").winners == (1,)


def test_withdrawing_and_undoing_cannot_ask_the_seller_again_and_again():
    again = played(bargaining(), "offer sparta 3 100").play(0, "withdraw").undo(0)
    assert again.foresee(0, "withdraw").final and again.play(0, "withdraw").undo_obstacle(0).key == "undo-once"


def test_a_hex_is_never_the_start_of_another():
    assert "not a choice" in refusal(at("explore", nation("athens", explorer="b9")), "go b1")
