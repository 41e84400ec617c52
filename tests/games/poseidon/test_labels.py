"""What the buttons and questions say before a move is made."""

import pytest

import games
from games.engine.computer.simulation import play_out
from games.poseidon.components import ENDLESS
from games.poseidon.rules import earnings
from games.poseidon.rules.earnings import would_pay
from games.poseidon.state import Payout
from tests.games.poseidon.aegean import PACK, at, label, nation, note, of, warnings
from tests.support.positions import board, played, refusal

SHIPLESS = "Sparta is left without a ship, and earns nothing until it buys one."
POSTS = ["f6", "g6", "g8", "h7", "j7"]


def test_the_buy_button_says_what_the_nation_would_pay_now():
    athens = nation("athens", 1, ships=[4], posts=POSTS, pool=1, earned=1)
    pays = of(played(at("trade", athens), "sail best"), "athens").earned
    match = at("market", athens, nation("sparta", 1, pool=1))
    assert label(match, "athens", "buy") == f"Buy Athens · 100 · would pay {pays}"
    assert label(match, "sparta", "buy") == "Buy Sparta · 100 · no ship"


def test_a_move_is_played_without_working_out_its_label(monkeypatch):
    asked = []
    monkeypatch.setattr(earnings.voyages, "solve", asked.append)
    played(at("market", nation("athens", 1, ships=[4], pool=1)), "buy athens")
    played(at("ships", nation("athens", ships=[4], treasury=500)), "ship")
    played(at("explore", nation("athens", ships=[4]), phase=2), "settle f6")
    assert asked == []


def test_every_turn_of_a_nation_leaves_a_payout():
    nations = nation("athens", ships=[2], held={0: 3, 2: 1}), nation("sparta", ships=[2]), nation("thebes")
    match = played(at("trade", *nations), "sail best", "end", "done", "stay", "end", "done")
    assert match.view(None).payouts == [
        Payout(1, "athens", 5, [15, 0, 5], [30, 0, 10]),
        Payout(1, "sparta", 0, [0, 0, 0], [0, 0, 0]),
        Payout(1, "thebes", 0, [0, 0, 0], [0, 0, 0]),
    ]


@pytest.mark.parametrize(("fleet", "top", "phase"), [([2], 3, 1), ([2, 3], 4, 1), ([4, 5], ENDLESS, 3)])
def test_a_ship_says_what_it_adds_after_what_it_scraps_and_without_this_rounds_wind(fleet, top, phase):
    def position(wind):
        athens = nation("athens", ships=list(fleet), posts=POSTS, treasury=1000, wind=wind)
        return at("ships", athens, supply=[top], phase=phase)

    before, after = (would_pay(PACK, board(m), of(m, "athens")) for m in (position(0), played(position(0), "ship")))
    assert before != after
    assert f"voyage {before} → {after}" in label(position(4), "ship")


def test_a_ship_bought_in_the_last_round_promises_nothing():
    match = at("ships", nation("athens", ships=[2], treasury=100), nation_round=11)
    assert label(match, "ship") == "Buy a 2-ship for 100 · no voyage left"


def test_a_new_phase_names_who_is_left_without_a_ship():
    others = nation("sparta", ships=[2]), nation("thebes", 1, ships=[2, 3]), nation("elis", 1, ships=[2])
    match = at("ships", nation("athens", treasury=300, ships=[3]), *others, supply=[4])
    assert warnings(match, "ship") == [
        SHIPLESS,
        "This starts phase 2.",
        "The 2-ships of Sparta, Thebes, Elis are scrapped.",
    ]
    near = [line for section in match.sheet(0).sections if section.near for line in section.lines]
    assert near == ["The next ship, ⛵4, scraps the whole fleet of Elis."]


def test_a_ship_that_is_traded_in_is_not_scrapped():
    nations = nation("athens", treasury=850, ships=[4]), nation("sparta", 1, ships=[4, 5])
    match = at("ships", *nations, supply=[ENDLESS], phase=3)
    assert label(match, "4", "tradein").startswith("Trade in a 4-ship for ∞ · costs 850 · voyage")
    assert warnings(match, "tradein 4") == ["This starts phase 4.", "The 4-ships of Sparta are scrapped."]
    assert "Athens buys an endless ship for 850." in match.preview(0, "tradein 4")
    assert "Athen kauft ein Endlos-Schiff für 850." in match.preview(0, "tradein 4", "de")


@pytest.mark.parametrize(
    ("explorer", "ships", "move", "adds"),
    [
        ("f5", [2], "settle f6", True),
        ("f6", [2], "post", True),
        ("h7", [2], "post", False),
        ("e4", [5, 6], "donate", True),
        ("h4", [2], "home", True),
    ],
)
def test_what_is_built_or_given_says_what_the_voyage_then_pays(explorer, ships, move, adds):
    athens = nation("athens", ships=ships, explorer=explorer, posts=["j5", "i5"], treasury=50)
    match = at("explore", athens)
    before, after = (would_pay(PACK, board(m), of(m, "athens")) for m in (match, played(match, move)))
    *first, word = move.split()
    assert label(match, word, " ".join(first)).split(" · ")[1] == f"voyage {before} → {after}"
    assert (after > before) == adds


def test_without_a_ship_a_post_gives_only_its_value():
    assert label(at("explore", nation("athens", explorer="f6")), "post") == "Post here in Andros · worth 2"


@pytest.mark.parametrize(
    ("prestige", "said"), [(100, "raise prestige from 100 to 110"), (300, "merchants, or stay")]
)
def test_sail_or_stay_says_how_far_prestige_rises(prestige, said):
    assert said in at("trade", nation("athens", ships=[2], prestige=prestige)).menu(0).prompt


def test_sail_or_stay_shows_the_supply():
    match = at("trade", nation("athens", ships=[2], treasury=150), supply=[3, 3, 4, 5])
    assert note(match) == "Next for sale: 2× 3-ship at 200, 1× 4-ship at 300 (scraps all 2s)."
    assert label(match, "stay") == "Stay · treasury 150 → 250"


def test_an_offer_names_the_ship_and_the_seller_at_every_step():
    match = at("ships", nation("athens", treasury=250, ships=[4]), nation("sparta", 1, ships=[3]), phase=2)
    offered = played(match, "offer sparta 3 100")
    countered = played(offered, "counter 180")
    texts = [match.menu(0, "offer sparta 3").prompt, offered.menu(0).prompt, offered.menu(1, "counter").prompt]
    texts += [offered.menu(1).prompt, countered.menu(0).prompt]
    assert [text for text in texts if "3-ship" not in text or "Sparta" not in text] == []
    assert warnings(offered, "accept") == warnings(offered, "counter 180") == [SHIPLESS]


@pytest.mark.parametrize(
    ("match", "prompt"),
    [
        (at("market"), "You have 500. Do you found a nation or pass?"),
        (at("market", nation("athens", held={0: 4}, pool=1), cash=(150, 0)), "Do you buy, sell or pass?"),
        (played(at("market"), "found athens 60 5 3"), "You can only end your turn."),
        (at("ships", nation("athens", ships=[2])), "Athens can buy no ship now. End its turn?"),
        (at("ships", nation("athens")), "There is one way to get it."),
        (at("explore", nation("athens", explorer="f6"), moves_left=0), "Anything more in Andros? Potentials: 8."),
    ],
)
def test_a_question_lists_only_what_is_possible(match, prompt):
    assert match.menu(0).prompt.endswith(prompt)


def test_a_king_is_warned_before_giving_a_rival_the_majority_and_before_passing_on_it():
    warned = ["You may lose the crown of Athens."]
    match = at("market", nation("athens", held={0: 5, 1: 4}))
    assert [warnings(match, move) for move in ("sell athens 1", "sell athens 2", "pass")] == [[], warned, []]
    match = at("market", nation("athens", held={0: 3, 1: 4}, pool=1))
    assert warnings(match, "pass") == ["You pass up a merchant of Athens, which would defend your crown."]
    assert warnings(match, "buy athens") == []
    assert "Player 2 in Athens" in note(match)


@pytest.mark.parametrize(("treasury", "warned"), [(40, ["Athens must buy a ship, and is 60 short."]), (100, [])])
def test_a_crown_that_brings_debts_says_so(treasury, warned):
    match = played(at("market", nation("athens", treasury=treasury, held={0: 3, 1: 4})), "pass", "pass", "pass")
    assert warnings(match, "take") == warned


@pytest.mark.parametrize(
    ("card", "figures", "number", "warned"),
    [
        ("p4", {}, 1, ["Without a ship, the card is wasted."]),
        ("p4", {"ships": [ENDLESS]}, 1, ["This adds nothing to your payouts yet."]),
        ("p4", {"ships": [2], "posts": POSTS}, 1, []),
        ("p1", {"ships": [2]}, 1, ["This adds nothing to your payouts yet."]),
        ("p3", {"ships": [2]}, 1, []),
        ("p2", {"potentials": 0}, 1, ["The nation cannot build there."]),
        ("p2", {}, 1, []),
        ("p0", {"ships": [2]}, 11, ["This is the last round, and treasuries do not count at the end."]),
        ("p0", {"ships": [2]}, 10, []),
    ],
)
def test_a_card_that_would_be_wasted_says_so(card, figures, number, warned):
    match = at(
        "cards", nation("athens", **figures), cards={0: [card]}, queue=[card], nation_round=number, revision=2
    )
    assert warnings(match, "use athens") == warned


def test_a_card_sets_its_gain_against_its_income():
    match = at("cards", nation("athens", ships=[2]), cards={0: ["p5"]}, queue=["p5"])
    assert label(match, "f5", "use") == "Use P5 for Athens · your payouts +12, its income ends"


@pytest.mark.parametrize(
    ("variants", "least", "treasury"), [((), "700", "700"), (["as-printed"], "from 1,100", "1,100")]
)
def test_founding_names_the_treasury_that_it_gives(variants, least, treasury):
    match = at("market", variants=variants)
    assert f"treasury {least} " in label(match, "7", "found athens 100")
    assert label(match, "4", "found athens 100 7").endswith(f"you pay 400 · treasury {treasury}")


def test_routine_moves_carry_no_warning():
    before, warned = games.start("poseidon", 3, seed=2), set()
    for _, match in play_out(before, ["normal"] * 3):
        move = match.position.last_move
        if len(before.waiting_for) == 1 and move and match.waiting_for and warnings(before, move):
            warned.add(move.split()[0])
        before = match
    assert "ship" in warned and warned <= {"ship", "tradein", "rescue", "offer", "use", "pass"}


def test_a_new_home_that_is_refused_at_the_old_one_still_has_a_name():
    match = at("explore", nation("athens", ships=[2]))
    assert "already has a post" in refusal(match, "New home in Athens")
