"""What a player reads about what happened, and about where the points came from."""

import io

from PIL import Image, ImageChops

import games
from games.andromeda.telling.news import changed_crews
from games.conformance.play import random_game
from games.core.events import StoredEvent
from games.engine.story import story
from tests.games.andromeda.ship import ship
from tests.games.andromeda.test_rules import next_turn, rolled, with_points
from tests.support.positions import played

NAMES = ("Ann", "Ben", "Cy")
ENDS = ("end", "end", "end")


def run(match, *moves):
    events = []
    for move in moves:
        match = played(match, move)
        events += match.position.events
    return match, events


def told(match, events, language="en"):
    return [match.speaker(language, NAMES)(line.text) for line in story(match.game, events, None)]


def news(match, events, seat):
    return [match.speaker("en", NAMES)(text) for text in match.game.news(match.view(seat, events))]


def test_a_turn_is_one_line_without_filler():
    match = ship({"airlock": (2, 0, 0)}, ["train", "improvise", "tech"])
    turn = run(match, "train 2", "improvise train", "step airlock lab tech", "room lab", "end")
    assert told(*turn) == ["Ann trains 3; moves 1 from Airlock to Laboratory; gains a vaccine (Laboratory action)."]
    assert told(*turn, "de")[0].startswith("Ann bildet 3 aus; zieht 1 von Schleuse nach Labor;")


def test_a_card_is_not_credited_with_what_a_die_did():
    turn = run(ship({"quarters": (1, 0, 0)}, ["train"]), "room quarters 2", "train 2")
    assert told(*turn) == ["Ann trains 2 (Crew Quarters action); trains 2."]


def test_an_offer_and_its_answers_are_one_line():
    match = rolled(3, pool=["train"] * 5 + ["move"] * 5)
    assert told(*run(match, "offer move+move", "decline", "decline", "accept train")) == [
        "Ann offers order card 1 with 2× Move. Ben, Cy decline. Ann takes it and adds Train."
    ]


def test_a_new_room_comes_with_its_text():
    turn = run(ship({"airlock": (1, 0, 0)}, ["move"], dark=["lab"]), "explore airlock h move", "end")
    assert told(*turn) == ["Ann discovers Laboratory.", "New room: Laboratory (0 points): Gain a vaccine."]


def test_two_explorers_lost_are_two_and_a_forced_loss_keeps_its_reason():
    match = next_turn(hits=2, aboard=(3, 0))
    assert told(match, match.position.events)[-1] == (
        "Ben loses 2 explorers to contamination: 2 in Airlock (no other choice)."
    )
    assert match.narrate(0, names=NAMES)[-1] == "Ben loses 2 explorers to contamination: 2 in Airlock."


def test_events_of_the_first_release_are_still_told():
    match = ship({})
    stored = [
        StoredEvent("contaminated", {"seat": 1, "room": ["lab", "lab"]}),
        StoredEvent("explored", {"seat": 1, "room": "zone"}),
        StoredEvent("round-scored", {"round": 2, "points": [5, 3, 3]}),
    ]
    assert told(match, stored) == [
        "Ben loses 2 explorers to contamination: 2 in Laboratory; discovers Contaminated Zone.",
        "Points after round 2: Ann 5, Ben 3, Cy 3.",
    ]
    assert news(match, stored, 1)[0] == "Your explorers: contamination took 2 in Laboratory."
    assert changed_crews(match.view(1, stored)) == {(7, 1), (2, 1)}


def test_retelling_loses_no_event_wherever_the_story_is_cut_and_each_round_opens_a_chapter():
    steps = list(random_game(games.start("andromeda", 3, seed=2), "normal"))
    last, events = steps[-1][-1], [event for *_, after in steps for event in after.position.events]
    for start in range(0, len(events), 7):
        part = events[start : start + 25]
        lines = list(last.game.retell(part))
        assert sorted(id(event) for line in lines for event in line.events) == sorted(map(id, part))
        assert all(last.speaker("de")(line.text) for line in lines)
    assert sum(event.is_a(*last.game.chapters) for event in events) == last.position.state.board.round


def test_a_round_is_scored_by_name():
    match = ship({"bridge": (2, 0, 0), "zone": (0, 3, 3), "lab": (1, 0, 0)}, done=with_points(0, ["spy"]))
    assert told(*run(match, *ENDS))[3:6] == [
        "After round 1, Ann has 3 points: Bridge 2, Mission Spy 1.",
        "After round 1, Ben has 1 point: Contaminated Zone (shared) 1.",
        "After round 1, Cy has 1 point: Contaminated Zone (shared) 1.",
    ]
    assert match.breakdown(0, "de") == [("Brücke", 2), ("Auftrag Spion", 1)]


def decider(match):
    text = match.game.decider(match.table)
    return text and match.speaker("en", NAMES)(text)


def test_the_tie_break_that_decided_is_told():
    tied = ship({"quarters": (0, 1, 0)}, round=7, done=with_points(0, ["spy"]))
    last, events = run(tied, *ENDS)
    assert decider(last) == "The tie on 1 point goes to Ben, with more points from rooms: 1 against 0."
    assert told(last, events)[-2] == decider(last)
    shared = played(ship({"quarters": (0, 1, 0), "hangar": (0, 0, 1)}, round=7), *ENDS)
    assert decider(shared).startswith("Ben, Cy are level")
    assert (decider(tied), decider(played(ship({"quarters": (0, 1, 0)}, round=7), *ENDS))) == (None, None)


def attack():
    match = ship({"lab": (1, 3, 0), "quarters": (0, 1, 0)}, ["tech"], technologies=["plasma"])
    return run(match, "tech plasma lab p2 2")


def test_the_news_are_what_you_lost_and_now_hold():
    assert news(*attack(), 1) == [
        "Your explorers: Ann removed 2 from Laboratory.",
        "You now have 2 aboard and 1 point: Crew Quarters 1.",
    ]
    assert news(*attack(), 2) == []


def test_the_picture_marks_the_room_that_changed():
    match, events = attack()
    assert changed_crews(match.view(1, events)) == {(7, 1)}
    plain, marked = (Image.open(io.BytesIO(match.picture(1, since=since))).convert("RGB") for since in ((), events))
    left, top, right, bottom = ImageChops.difference(plain, marked).crop((0, 100, 800, 412)).getbbox()
    assert 218 < left < right < 386 and 274 < top + 100 < bottom + 100 < 400, "only the laboratory's tile"
