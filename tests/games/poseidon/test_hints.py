"""What a hint compares, and that its figures are what the move then brings."""

import pytest

import games
from games.core.chance import Chance
from games.core.text import LANGUAGES
from games.engine.imagining import Deals, roll_out
from tests.games.poseidon.aegean import HOUSE, at, cash, nation, of
from tests.support.positions import board, played


def athens(**figures):
    return nation("athens", **{"ships": [2], "posts": ["f6", "g6", "g8"], "held": {0: 3, 1: 2}} | figures)


def alternatives(match):
    seat = match.waiting_for[0]
    return [each.move for each in match.game.foresight.alternatives(match.view(seat), match.moves(seat), Chance(0))]


def measures(match):
    return {match.speaker("en")(name): value for name, value in match.game.foresight.measures(match.table, 0)}


@pytest.mark.parametrize(("before", "rise"), [(70, 5), (130, 15), (300, 0)])
def test_all_that_is_said_of_a_voyages_price_is_what_happens(before, rise, monkeypatch):
    monkeypatch.setattr("games.engine.judge.weighing.FOR_EACH_MOVE", 0)
    match = at("trade", athens(prestige=before), pack=HOUSE, nation_round=11, merchant_round=5)
    say, after = match.speaker("en"), played(match, "sail best")
    paid = cash(after)[0] - cash(match)[0]
    assert of(after, "athens").prestige == before + rise
    assert after.scores[0] - match.scores[0] == paid + 3 * rise

    assert (f"raise prestige from {before} to {before + rise}" in say(match.moves(0).prompt)) == bool(rise)
    assert f"{paid // 3} a merchant · you get {paid}" in say(match.moves(0).options[0].label)
    preview = match.foresee(0, "sail best")
    assert (preview.events[0].facts["prestige"], preview.scores) == (before + rise, after.scores)
    sailing, _ = match.weigh(0, ["sail best", "stay"])
    # The rise of all three merchants together must not read as the rise of the price.
    figures = say([*sailing.reasons.texts()][-1]).removeprefix("By the end: ").removesuffix(".").split(", ")
    gains = {f"Merchants' gain in value +{3 * rise}"} if rise else set()
    assert set(figures) == {f"Payouts of Athens +{paid}", *gains}


def test_the_measures_count_the_seats_own_nations_and_all_its_merchants():
    sparta = nation("sparta", 1, ships=[3], treasury=70, held={1: 3, 0: 1})
    match = at("trade", athens(treasury=120), sparta)
    paid = cash(played(match, "sail best"))[0] + cash(played(at("trade", sparta, athens()), "sail best"))[0] - 1000
    assert measures(match) == {
        "Your payouts per round": paid,
        "Your treasuries": 120,
        "Merchants": 4,
        "Ships": 1,
        "Posts": 3,
        "Potentials": 8,
    }


@pytest.mark.parametrize(
    ("step", "moves"),
    [
        ("trade", {"sail best", "stay"}),
        ("ships", {"ship", "end"}),
        ("allowance", {"allowance all", "allowance none"}),
    ],
)
def test_a_hint_compares_both_plain_answers(step, moves):
    assert set(alternatives(at(step, athens(treasury=900), supply=[3]))) == moves


def test_a_hint_on_founding_has_room_for_passing():
    compared = alternatives(at("market", athens(king=1, pool=2), cash=(900, 500, 500)))
    assert {move.split()[0] for move in compared} == {"found", "buy", "pass"} and len(compared) <= 7


def test_the_rollouts_of_a_late_position_differ():
    match = games.start("poseidon", 3, seed=1)
    while board(match).nation_round < 8:
        match = played(match, match.suggest(match.waiting_for[0]))
    deals = Deals(match.game, match.view(None), "late")
    turns = [deals.after((), number) for number in range(8)]
    for turn in turns:
        roll_out(match.game, turn)
    assert len({match.game.scores(turn) for turn in turns}) >= 4


def test_the_beginners_tip_recommends_no_one_price():
    for language in LANGUAGES:
        assert not any(map(str.isdigit, at("market").speaker(language)("tip-founding")))
