"""The conformance suite notices an event that tells a secret."""

import pytest

import games
from games.conformance import event_secrecy, play
from games.core.turn import Turn

WHISPERS = [
    ("bayon", "saw"),
    ("andromeda", "missions-drawn"),
    ("andromeda", "mission-chosen"),
    ("andromeda", "chose-to-swap"),
    ("poseidon", "chose-allowance"),
    ("poseidon", "chose-issue"),
]


def leak(monkeypatch, is_leaked):
    """Tell everyone the whispers for which `is_leaked(turn, event)` holds."""
    whisper = Turn.whisper

    def leaking(turn, seat, event):
        if is_leaked(turn, event):
            turn.tell(event)
        else:
            whisper(turn, seat, event)

    monkeypatch.setattr(Turn, "whisper", leaking)


def count_checks(game):
    dealt = games.start(game, 3, seed=3)
    names, outcomes = event_secrecy.check_names(dealt, dealt, salt=0), 0
    for before, seat, move, after in play.random_game(dealt):
        names += event_secrecy.check_names(before, after, after.position.number)
        outcomes += event_secrecy.check_outcomes(before, seat, move, after, after.position.number)
    return names, outcomes


@pytest.mark.parametrize(("game", "kind"), WHISPERS)
def test_any_whisper_that_is_told_to_everyone_is_noticed(monkeypatch, game, kind):
    leak(monkeypatch, lambda _, event: event.kind == kind)
    with pytest.raises(AssertionError, match="secret told"):
        count_checks(game)


def test_the_whole_suite_notices_when_only_the_mission_drawn_by_a_swap_is_told(monkeypatch):
    leak(monkeypatch, lambda turn, _: bool(turn.events) and turn.events[-1].kind == "mission-swapped")
    with pytest.raises(AssertionError, match="secret told"):
        play.check_game(games.start("andromeda", 3, seed=3))


@pytest.mark.parametrize(("game", "least"), [("bayon", 300), ("andromeda", 300), ("poseidon", 20)])
def test_the_checks_apply_often(game, least):
    assert min(count_checks(game)) >= least
