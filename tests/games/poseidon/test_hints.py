"""A hint's figures are what the move then brings."""

from collections import Counter

import games
from games.core.chance import Chance
from games.core.text import LANGUAGES
from games.poseidon.opponent.foresight import knowledge_of
from games.poseidon.opponent.reasons import advice
from tests.games.poseidon.aegean import at, cash, nation, of
from tests.support.positions import played


def hint(match, move):
    return match.speaker("en")(advice(knowledge_of(match.view(match.waiting_for[0]), Chance(0)), move).reason)


def athens(**figures):
    return nation("athens", **{"ships": [2], "posts": ["f6", "g6", "g8"], "held": {0: 4, 1: 2}} | figures)


def pays(**figures):
    return of(played(at("trade", athens(**figures)), "sail best"), "athens").earned


def test_a_founding_names_the_treasury_and_the_potentials():
    match, move = at("market"), "found athens 100 7 4"
    founded = of(played(match, move), "athens")
    assert f"starts with {founded.treasury} for ships and {founded.potentials} potentials" in hint(match, move)
    assert "adds 40 to the price of your merchants" in hint(match, move)


def test_a_purchase_names_what_a_voyage_pays():
    assert f"pays {pays()} a merchant and adds 10 to" in hint(at("market", athens(pool=1)), "buy athens")


def test_a_voyage_names_the_cash_and_the_rise():
    match = at("trade", athens())
    after = played(match, "sail best")
    paid = cash(after)[0] - cash(match)[0]
    risen = after.scores[0] - match.scores[0] - paid
    assert hint(match, "sail best") == f"That pays you {paid}, and your merchants rise by {risen} in all."


def test_staying_names_the_treasury_and_the_ship_that_it_saves_for():
    match = at("trade", athens(treasury=120), supply=[3])
    treasury = of(played(match, "stay"), "athens").treasury
    assert hint(match, "stay") == f"Athens then has {treasury} in its treasury, and the next ship costs 200."


def test_a_ship_names_the_voyage_with_it_and_without():
    match = at("ships", athens(treasury=200), supply=[3])
    assert f"pays {pays(ships=[2, 3])} a merchant instead of {pays()}." in hint(match, "ship")


def test_a_post_names_what_it_adds():
    added = pays(posts=["f6"]) - pays(posts=[])
    told = hint(at("explore", athens(posts=[])), "settle f6")
    assert told == f"Andros adds {added} to every voyage that reaches it: {4 * added} for your merchants."


def test_a_forced_purchase_names_what_the_king_pays():
    match = at("ships", athens(ships=[], potentials=1, treasury=50), supply=[5])
    assert hint(match, "rescue").endswith(f"price: {500 - cash(played(match, 'rescue'))[0]}.")


def test_an_offer_names_the_ruin_that_it_averts():
    stranded = athens(ships=[], potentials=0, treasury=10, held={0: 3})
    match = at("ships", stranded, nation("thebes", ships=[3]), cash=(40, 500), supply=[5], phase=2)
    assert "you are 350 short of a forced purchase" in hint(match, "offer thebes 3 10")


def test_the_beginners_tip_recommends_no_one_price():
    for language in LANGUAGES:
        assert not any(map(str.isdigit, at("market").speaker(language)("tip-founding")))


def test_no_sentence_dominates_a_game():
    match, said = games.start("poseidon", 2, seed=1), Counter()
    while match.waiting_for:
        given = match.advise(match.waiting_for[0])
        assert all(match.speaker(language)(given.reason) for language in LANGUAGES)
        said[match.speaker("en")(given.reason)] += 1
        match = played(match, given.move)
    assert max(said.values()) < said.total() / 10
