"""The search behind `strong`, on Pig."""

from dataclasses import replace

import pytest
import spielleiter_pig
from spielleiter_pig import Pig, State, bank, roll

import games
from games.conformance import play
from games.core.foresight import Advice, Study
from games.core.text import Text
from games.core.tree import listed_moves
from games.registry import GAMES


class PigForesight(spielleiter_pig.PigForesight):
    """With a study and a habit of its own."""

    def study(self, view, moves, chance):
        candidates = [Advice(words, Text("because", pot=view.pot)) for words, _ in listed_moves(moves)]
        return Study(candidates, worth=lambda table: table.state.winner == view.seat, budget=1500)

    def play_by_habit(self, turn):
        enough = turn.state.pot >= min(20, turn.pack.target - turn.state.banked[turn.seat])
        (bank if enough else roll)(turn)
        return "bank" if enough else "roll"


class FarSightedPig(Pig):
    foresight = PigForesight()


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, "pig", FarSightedPig())


def position(banked, pot, seed=1):
    match = games.start("pig", 2, seed)
    return games.Match(match.setup, replace(match.position, state=State(banked, pot=pot)))


def studying(monkeypatch, **changes):
    """Change every study, and return the list to which each imagined move is added."""
    study, habit, imagined = PigForesight.study, PigForesight.play_by_habit, []
    monkeypatch.setattr(PigForesight, "study", lambda *given: replace(study(*given), **changes))
    monkeypatch.setattr(
        PigForesight, "play_by_habit", lambda *given: imagined.append(habit(*given)) or imagined[-1]
    )
    return imagined


def test_its_quick_path_agrees_with_the_tree():
    play.check_game(games.start("pig", 3, seed=1), every=2)


def test_it_rolls_on_where_normal_banks_and_lets_the_rival_win():
    match = position(banked=[5, 29], pot=20)
    assert (match.suggest(0), match.suggest(0, "strong")) == ("bank", "roll")


def test_it_banks_a_win():
    assert position(banked=[25, 29], pot=5).suggest(0, "strong") == "bank"


def test_the_seed_changes_nothing():
    close_calls = [([10, 5], pot) for pot in range(12, 20)]
    answers = {
        tuple(position(banked, pot, seed).suggest(0, "strong") for banked, pot in close_calls) for seed in range(4)
    }
    assert len(answers) == 1


def test_thinking_leaves_the_match_as_it_was():
    match = position(banked=[3, 9], pot=8)
    before = match.dump()
    match.suggest(0, "strong")
    assert match.dump() == before


def test_a_routine_decision_imagines_nothing(monkeypatch):
    imagined = studying(monkeypatch)
    assert position(banked=[0, 0], pot=0).suggest(0, "strong") == "roll"
    assert imagined == []


@pytest.mark.parametrize("budget", [500, 5000])
def test_the_effort_follows_the_budget(monkeypatch, budget):
    imagined = studying(monkeypatch, budget=budget)
    position(banked=[0, 0], pot=8).suggest(0, "strong")
    assert 0.9 * budget < len(imagined) < budget + 200


def test_the_first_candidate_stays_unless_another_is_better_by_the_margin(monkeypatch):
    studying(monkeypatch, margin=1.1)
    assert position(banked=[25, 29], pot=5).suggest(0, "strong") == "roll"


def test_a_game_without_foresight_plays_every_level_as_normal(monkeypatch):
    monkeypatch.setitem(GAMES, "pig", type("ShortSightedPig", (Pig,), {"foresight": None})())
    match = position(banked=[5, 29], pot=20)
    assert {match.suggest(0, level) for level in ("easy", "normal", "strong")} == {"bank"}
