"""With the house pack, every choice has its name on a button."""

import pytest

import games
from bot.messages.message import OPTION_TEXT
from games.conformance.play import random_game
from games.core.text import LANGUAGES
from games.engine import standing_orders
from games.engine.screens import screen_at
from tests.games.poseidon.aegean import at, nation

WITH_EMOJI, BEFORE_A_SCREEN = 34, 36


def screens(match, root, words=""):
    """The choices of this screen, and of those behind its first and last."""
    entries = screen_at(root, words, match.speaker).entries
    yield entries
    further = [entry for entry in entries if not entry.plays]
    for entry in further if not words else further[:1] + further[1:][-1:]:
        yield from screens(match, root, " ".join(entry.words))


def test_every_name_fits_a_button_and_differs_from_its_neighbours():
    game = [after for *_, after in random_game(games.start("poseidon", 3, seed=5), "normal")]
    rich = (
        nation("corinth", ships=[7, 99], treasury=20),
        nation("larissa", 1, ships=[99]),
        nation("miletus", ships=[99]),
    )
    crown = at("crown", nation("corinth"), claimants=[0])
    for match in (*game[:-1:7], at("ships", *rich, supply=[99], phase=4), crown):
        seat = match.waiting_for[0]
        for root in filter(None, (match.moves(seat), standing_orders.menu(match, seat))):
            for entries in screens(match, root):
                for say in map(match.speaker, LANGUAGES):
                    parts = [say.parts(entry.label) for entry in entries]
                    assert len(dict(parts)) == len(parts)
                    for entry, (name, detail) in zip(entries, parts, strict=True):
                        assert len(name) <= (WITH_EMOJI if entry.plays else BEFORE_A_SCREEN), name
                        assert len(detail) <= OPTION_TEXT, detail


@pytest.mark.parametrize(
    "typed", ["Pass merchant round 1 whatever happens", "Ämterrunde 1 passen, was auch geschieht"]
)
def test_an_orders_whole_text_may_be_typed(typed):
    match = standing_orders.give(at("market"), 1, f"pass1 {typed}")
    assert [order.kind for order in standing_orders.orders_of(match, 1)] == ["sit"]
