"""The story, the catch-up and the breakdown."""

from collections import Counter

import pytest

import games
from games.engine.computer.simulation import play_out
from games.engine.story import story
from games.poseidon import events
from tests.games.poseidon.aegean import at, nation
from tests.support.positions import board, played


def run(match, *moves):
    """The match after these moves, and their events. `undo` takes back seat 0's last move."""
    told = []
    for move in moves:
        match = match.undo(0) if move == "undo" else match.play(match.waiting_for[0], move)
        told += match.position.events
    return match, told


def lines(match, *moves, language="en"):
    match, told = run(match, *moves)
    return [match.speaker(language)(line.text) for line in story(match.game, told, 0)]


def news(match, *moves, seat):
    match, told = run(match, *moves)
    return [match.speaker("en")(line) for line in match.game.news(match.view(seat, told))]


@pytest.fixture(scope="module")
def whole_game():
    match = games.start("poseidon", 4, seed=2)
    told = list(match.position.events)
    while match.waiting_for:
        match = match.play(match.waiting_for[0], match.suggest(match.waiting_for[0]))
        told += match.position.events
    return match, told


def test_a_nations_routine_turn_is_one_line():
    match = at("explore", nation("athens", ships=[4], treasury=400), nation("sparta", 1), phase=2, supply=[5])
    moves = "go f6", "settle g6", "route athens", "drop", "sail best", "ship", "end"
    assert lines(match, *moves) == [
        "Athens builds a post in Keos, pays 8 a merchant (prestige 110) and buys a 5-ship for 400."
    ]
    assert lines(match, *moves, language="de") == [
        "Athen baut eine Station in Keos, zahlt 8 je Amt (Ansehen 110) und kauft ein 5er-Schiff für 400."
    ]


def test_a_merchants_turn_is_one_line():
    match = at("market", nation("athens", held={0: 4}), nation("sparta", 1, pool=2))
    assert lines(match, "sell athens 1", "buy sparta", "end", "buy sparta") == [
        "Player 1 sells 1 Athens for 100, lowers it to 90 and buys 1 Sparta for 100.",
        "Player 2 buys 1 Sparta for 100.",
    ]


def test_cards_and_the_allowance_are_a_line_each_and_a_skipped_card_keeps_its_reason():
    match = at("cards", nation("athens", treasury=50), cards={0: ["p0"], 1: ["p1"]}, queue=["p0", "p1"])
    assert lines(match, "keep", "allowance all") == [
        "Cards pay: Player 1 +5, Player 2 +10 (no use now for P1 Troy).",
        "Allowance: Player 1 +5 (Athens).",
    ]
    assert lines(match, "use athens")[0] == "Player 1 uses P0 Tribute. Athens receives 120."


def test_a_whole_game_has_a_line_for_each_nations_turn_and_no_filler(whole_game):
    match, told = whole_game
    said = story(match.game, told, None)
    assert Counter(line.text.key for line in said)["told-nation"] <= len(match.view(None).payouts) + 6
    assert not {line.text.key for line in said} & {"exploring-ended", "nation-done", "turn-ended", "card-kept"}
    assert len(said) < len(told) / 3
    assert sum(event.is_a(*match.game.chapters) for event in told) == 1 + 5 + 11


def test_every_turn_of_a_replay_has_a_story_for_every_reader():
    start, turns, last = games.start("poseidon", 3, seed=2), [], None
    for seat, match in play_out(start, ["normal"] * 3):
        if seat != last:
            turns.append([])
        turns[-1] += match.position.events
        last = None if any(event.is_a(*match.game.chapters) for event in match.position.events) else seat
    assert len(turns) > 100
    assert [turn for turn in turns for reader in (None, 0, 1, 2) if not story(start.game, turn, reader)] == []


def test_wherever_the_events_are_cut_every_deed_is_told_once(whole_game):
    match, told = whole_game
    say, deeds = match.speaker("en"), (events.Sailed, events.PostBuilt, events.Bought, events.ShipBought)
    for start in range(len(told)):
        part = told[start : start + 7]
        said = story(match.game, part, None)
        assert all(say(line.text) for line in said)
        assert [e for line in said for e in line.events if e.is_a(*deeds)] == [e for e in part if e.is_a(*deeds)]


def test_the_news_say_what_was_earned_lost_and_is_held():
    athens = nation("athens", ships=[3], treasury=300, held={0: 3, 1: 2}, potentials=0)
    match = at("trade", athens, nation("sparta", 1, ships=[2], potentials=0), supply=[4])
    assert news(match, "sail best", "ship", seat=1) == [
        "You earned 10 from Athens. Voyages raised the value of your merchants by 20.",
        "Setbacks: Sparta lost its 2s and has no ship.",
        "You hold 510 in cash and 2 Athens, 3 Sparta 👑: worth 1,030.",
    ]
    assert news(match, "sail best", "ship", seat=2) == []


def test_the_news_count_nothing_that_was_taken_back():
    match = at("trade", nation("athens", ships=[3], held={0: 3, 1: 2}))
    assert (
        news(match, "sail best", "undo", "sail best", seat=1)[0]
        == "You earned 10 from Athens. Voyages raised the value of your merchants by 20."
    )
    assert news(match, "sail best", "undo", "stay", seat=1) == []


def test_the_news_add_up_to_the_change_in_worth():
    nations = nation("athens", ships=[3], held={0: 3, 1: 2}), nation("sparta", 0, 300, ships=[2], held={0: 3, 1: 1})
    match, moves = at("trade", *nations), ("sail best", "end", "done", "sail best")
    assert news(match, *moves, seat=1)[0] == (
        "You earned 13: 10 from Athens, 3 from Sparta. Voyages raised the value of your merchants by 20."
    )
    assert played(match, *moves).scores[1] - match.scores[1] == 13 + 20


def test_the_news_name_a_lost_crown_and_a_fall():
    match = at("market", nation("athens", held={0: 4, 1: 4}))
    assert news(match, "sell athens 1", "end", "pass", "pass", "pass", "take", seat=0)[0] == (
        "Setbacks: Player 2 took your crown of Athens, Athens fell to 90."
    )


def test_the_breakdown_gives_each_cause_its_own_sum(whole_game):
    match, told = whole_game

    def total(kind, fact):
        return sum(event.facts[fact] for event in told if event.is_a(kind) and event.facts["seat"] == 0)

    causes, player = dict(match.breakdown(0)), board(match).players[0]
    founded = [e.facts for e in told if e.is_a(events.Founded) and e.facts["seat"] == 0]
    spent = total(events.Bought, "price") + sum(facts["bought"] * facts["prestige"] for facts in founded)
    assert (
        causes["Merchants' gain in value"] == match.scores[0] - player.cash + total(events.Sold, "amount") - spent
    )
    assert causes["Net gain from cards"] == total(events.IncomePaid, "amount") - total(events.CardBought, "price")
    assert (causes["Starting cash"], causes["Allowance"]) == (440, total(events.AllowanceTaken, "amount"))
    assert f"Payouts of {founded[0]['nation'].title()}" in causes and "Earlier in the game" not in causes


def test_the_winners_edge_counts_the_payouts_of_all_nations_as_one(whole_game):
    match, _ = whole_game
    first, second = sorted(range(4), key=lambda seat: -match.scores[seat])[:2]
    won, lost = dict(match.breakdown(first)), dict(match.breakdown(second))
    edges = {cause: won.get(cause, 0) - lost.get(cause, 0) for cause in won | lost}
    payouts = [edges.pop(cause) for cause in list(edges) if cause.startswith("Payouts")]
    largest = max(sum(payouts), *edges.values())
    assert max(payouts) > largest, "one nation alone would be named instead"
    told = match.speaker("en")(match.game.decider(match.table))
    lead = match.scores[first] - match.scores[second]
    assert told.startswith(f"Player {first + 1} finished {lead} ahead of Player {second + 1}.")
    assert told.endswith(f"(+{largest}).")


@pytest.mark.parametrize(("revision", "written_off"), [(1, -270), (2, None)])
def test_the_breakdown_names_a_forced_purchase_and_a_bankruptcy(revision, written_off):
    match = at("ships", nation("athens", potentials=0), cash=(40, 500), revision=revision).play(0, "rescue")
    causes = dict(match.breakdown(0))
    assert (causes["Forced purchases"], causes["Merchants' gain in value"]) == (-40, -30)
    assert causes.get("Bankruptcy") == written_off
