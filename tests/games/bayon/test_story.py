"""What a player reads afterwards: the story, the news, the marks and the result."""

import pytest

import games
from games.bayon.telling.news import Changes, changes
from games.engine.story import story
from tests.games.bayon.test_rules import table
from tests.support.positions import arranged, played


def after(match, *moves):
    events = []
    for move in moves:
        match = match.undo(match.position.checkpoint.seat) if move == "undo" else played(match, move)
        events += match.position.events
    return match, events


def told(match, events, seat=None, language="en"):
    return [match.speaker(language)(line.text) for line in story(match.game, events, seat)]


def news(match, events, seat):
    return list(map(match.speaker("en"), match.game.news(match.view(seat, events))))


def test_a_turn_is_one_line_and_only_the_scout_reads_what_was_seen():
    match, events = after(table(top=["troy"]), "hire 7", "scout asia 1", "customs europe 7", "end", "gold", "gold")
    assert told(match, events, 1) == [
        "Player 1 hires Greta 1/1/1 for 5 gold, sends Ada to scout Asia and moves the customs sign to Europe.",
        "Player 2 takes 5 gold.",
        "Round 2: Player 1 takes 5 gold.",
    ]
    assert told(match, events, 0)[0].endswith("to Europe. 🔎 Only you saw Troy (needs 1/4/2, worth 60).")


def test_an_expedition_is_one_line_that_keeps_the_reason_for_a_skipped_choice():
    match, events = after(table(gold=5, sites=["carnac"], top=["troy"]), "expedition asia carnac")
    assert told(match, events) == [
        "Player 1 gives up Carnac to dig in Asia, finds Troy (needs 1/4/2, worth 60), fails with only 3/1/0, "
        "lets Ada 3/1/0 go (only one explorer can leave) and moves the customs sign to Asia."
    ]
    match, events = after(
        table(crew=(1, 3), top=["carnac"]), "expedition europe gold", "team 1", "dismiss 1", "end"
    )
    assert told(match, events, language="de") == [
        "Spieler 1 gräbt für 5 Gold in Europa, birgt Carnac (Wert 20) mit Ada, entlässt Ada 3/1/0 "
        "und stellt das Zollschild auf Europa."
    ]


def test_a_sign_that_is_moved_on_after_a_dig_is_told_once():
    moves = ("expedition europe gold", "team 1", "dismiss 1", "customs asia 3")
    [line] = told(*after(table(crew=(1, 3), top=["carnac"]), *moves))
    assert line.endswith("lets Ada 3/1/0 go and moves the customs sign to Asia.")


def test_any_part_of_a_turn_can_be_told():
    moves = ("hire 7", "scout europe 7", "expedition europe gold", "team 1", "dismiss 1", "end")
    match, events = after(table(crew=(1, 9), top=["carnac"]), *moves)
    for cut in range(1, len(events)):
        assert told(match, events[:cut], 0) and told(match, events[cut:], 0)


def test_each_round_opens_a_chapter():
    start = games.start("bayon", 2)
    match, events = after(start, *["gold"] * 4)
    chapters = [event for event in (*start.position.events, *events) if event.is_a(*match.game.chapters)]
    assert [match.speaker("en")(event.text) for event in chapters] == ["Round 1", "Round 2", "Round 3"]


def test_the_news_say_what_a_seat_gained_lost_and_holds():
    match, events = after(table(crew=(1, 3)), "gold", "hire 3", "end")
    assert news(match, events, 0) == [
        "You gained 15 gold.",
        "Player 2 hired Cleo away from you.",
        "You now have 30 gold, no sites and 1 explorer: 30 of the 250 that win.",
    ]
    match, events = after(table(sites=["aksum"], top=["carnac"]), "expedition europe aksum")
    assert news(match, events, 0)[:2] == ["You gained Carnac (20).", "You spent Aksum (40). You let Ada go."]
    assert news(match, events, 1) == []


def test_the_news_keep_what_a_rival_took_apart_from_what_was_spent():
    match, events = after(table(crew=(1, 3)), "hire 7", "end", "hire 3", "end")
    assert news(match, events, 0)[:2] == [
        "You gained 10 gold and Greta.",
        "You spent 5 gold. Player 2 hired Cleo away from you.",
    ]


def test_the_news_leave_out_an_explorer_who_came_and_went():
    match, events = after(table(crew=(1, 3, 4, 5)), "hire 7", "dismiss 7", "end")
    assert news(match, events, 0)[:-1] == ["You spent 5 gold."]


def test_a_team_is_told_as_a_list():
    match, events = after(table(crew=(1, 5), top=["pompeii"]), "expedition europe gold")
    assert "wins Pompeii (worth 35) with Ada and Edda" in told(match, events)[0]


def test_the_news_do_not_report_a_loss_that_was_taken_back():
    match, events = after(played(table(crew=(1, 3)), "end"), "hire 3", "undo", "gold")
    assert news(match, events, 0) == ["You now have 15 gold, no sites and 2 explorers: 15 of the 250 that win."]


@pytest.mark.parametrize(
    ("move", "changed"),
    [
        ("gold", Changes(totals={0})),
        ("hire 7", Changes(totals={0}, explorers={7, 4})),
        ("hire 3", Changes(totals={0, 1}, explorers={3}, crews={1})),
        ("customs asia 1", Changes(sign=True)),
        ("expedition asia aksum", Changes(stacks={"asia", "africa"}, totals={0}, crews={0}, sign=True)),
    ],
)
def test_the_picture_marks_what_has_changed(move, changed):
    match, events = after(table(rival=(2, 3), sites=["aksum"]), move)
    assert changes(match.view(1, events)) == changed
    assert match.picture(1, since=events) != match.picture(1)


def test_the_breakdown_names_the_sites_of_each_continent_and_the_gold():
    causes = table(sites=["carnac", "troy", "lascaux"]).breakdown(0, "de")
    assert causes == [("Fundstellen aus Europa", 45), ("Fundstellen aus Asien", 60), ("Gold", 15)]


def test_the_decider_says_why_the_winner_won():
    def decider(match, *moves):
        match = played(match, *moves)
        return match.speaker("en")(match.game.decider(match.table))

    def in_last_round(match):
        return arranged(match, lambda state: setattr(state.board, "round", 100))

    assert decider(table(gold=245), "gold") == "Player 1 was the first to reach 250 in gold and sites, in round 1."
    assert "250 with the fee that Player 1 paid" in decider(table(rival=(2, 3), rival_gold=240), "hire 3")
    assert decider(in_last_round(table()), "gold", "end").endswith("100 rounds, so the highest total wins.")
    assert decider(in_last_round(table()), "end", "end").endswith("the highest totals share the win.")
