import games
from games.core.events import Decided, Forced, Passed, StoredEvent, TookBack, Won
from games.core.text import Text
from games.core.tree import Pick, branch, move
from games.engine.screens import screen_at
from games.engine.story import story

MATCH = games.start("poseidon", 3, seed=1)


def told(*events):
    say = MATCH.speaker("en", ["Ann", "Ben", "Cy"])
    return [say(line.text) for line in story(MATCH.game, map(StoredEvent.of, events), None)]


def test_a_run_of_passes_is_one_line_and_a_skipped_one_keeps_its_reason():
    why = MATCH.speaker("en")("why-market")
    assert told(Passed(0), Forced(1, "why-market"), Passed(1), Passed(2), TookBack(2)) == [
        f"Ann, Ben ({why}), Cy: pass.",
        "Cy takes back a move.",
    ]
    assert told(Forced(1, "why-market"), Passed(1)) == [f"Ben passes. ({why})"]


def test_a_preview_stops_before_a_peek_and_changes_nothing():
    match = games.start("bayon", 2, seed=7)
    before, scout = match.dump(), f"scout asia {match.position.state.board.ready[0]}"
    site = match.setup.pack.site[match.position.state.stacks["asia"][0]].name.en
    assert site in " ".join(match.play(0, scout).narrate(0)) and site not in " ".join(match.preview(0, scout))
    assert match.foresee(0, scout).scores is None and match.dump() == before
    assert match.preview(0, "gold", language="de") == match.play(0, "gold").narrate(0, "de")


def test_what_a_skipped_level_notes_reaches_the_next_screen_or_its_button():
    def level(name, *options):
        return Pick(Text(name), list(options), note=Text(f"note-{name}"))

    def leaves(*words):
        return [move(word, Text(word), print) for word in words]

    skipped_to_screen = level("b", branch("c", Text("c"), level("c", *leaves("x", "y"))))
    root = level("top", branch("a", Text("a"), level("a", *leaves("z"))), branch("b", Text("b"), skipped_to_screen))
    top, below = (screen_at(root, words, MATCH.speaker) for words in ("", "b"))
    assert [note.key for note in top.notes] == ["note-top"]
    assert [[note.key for note in entry.notes] for entry in top.entries] == [["note-a"], []]
    assert [note.key for note in below.notes] == ["note-b", "note-c"]


def test_a_breakdown_that_lacks_earlier_points_names_them(monkeypatch):
    monkeypatch.setattr(MATCH.game, "breakdown", lambda table, seat: [(Text("all-points"), 10)])
    assert MATCH.breakdown(0) == [("Points", 10), ("Earlier in the game", MATCH.scores[0] - 10)]


def test_who_has_decided_is_told_only_until_play_goes_on():
    assert told(Decided(0), Decided(2)) == ["Decided: Ann, Cy."]
    assert told(Decided(0), Decided(2), Passed(1)) == ["Ben passes."]


def test_a_preview_neither_tells_nor_warns_of_what_is_whispered_to_a_rival(monkeypatch):
    def whisper(turn):
        turn.whisper(0, Passed(0))
        turn.whisper(1, Won([1], 1))

    match = games.start("bayon", 2, seed=7)
    plain = match.foresee(0, "gold")
    monkeypatch.setattr(type(match.game), "carry_on", staticmethod(whisper))
    whispered = match.foresee(0, "gold")
    assert whispered.events == (*plain.events, StoredEvent.of(Passed(0), 0))
    assert whispered.warnings == plain.warnings
