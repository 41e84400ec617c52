"""Positions to test on."""

from pathlib import Path

import games
from games.poseidon.state import Nation
from games.registry import GAMES
from tests.support.positions import arranged, board

HOUSE = GAMES["poseidon"].house_pack
PACK = games.load((Path(__file__).parents[2] / "released/2/poseidon.json").read_text("utf-8")).setup.pack
"""A stored game's pack, so that tuning the house pack moves no figure in a test of the rules."""


def nation(key, king=0, prestige=100, potentials=8, held=None, **figures):
    """`held` is merchants by seat; by default the king has 3."""
    figures.setdefault("explorer", PACK.nation[key].home)
    return Nation(key, king, prestige, potentials, **figures), held or {king: 3}


def at(step, *nations, cash=(500, 500, 500), cards=None, variants=(), pack=None, revision=None, **changes):
    """The first nation is on turn; in a merchant round, seat 0."""

    def arrange(state):
        table = state.board
        table.nations = {each.id: each for each, _ in nations}
        table.unsold, table.unfounded = [], [key for key in table.unfounded if key not in table.nations]
        for seat, player in enumerate(table.players):
            player.cash, player.cards = cash[seat], (cards or {}).get(seat, [])
            player.merchants = {each.id: held[seat] for each, held in nations if seat in held}
        table.merchant_round, table.nation_round = 1, int(step != "market")
        table.queue = [] if step == "market" else list(table.nations)
        table.ask(step, 0 if step == "market" else nations[0][0].king)
        table.moves_left = changes.get("phase", 1)
        for name, value in changes.items():
            setattr(table, name, value)

    start = games.start("poseidon", len(cash), 1, variants=variants, pack=pack or PACK, revision=revision)
    return arranged(start, arrange)


def of(match, key):
    return board(match).nations[key]


def cash(match):
    return [player.cash for player in board(match).players]


def warnings(match, move):
    return [match.speaker("en")(text) for text in match.foresee(match.waiting_for[0], move).warnings]


def note(match):
    return match.speaker("en")(match.moves(match.waiting_for[0]).note)


def label(match, word, before=""):
    return next(c.label for c in match.menu(match.waiting_for[0], before).choices if c.word == word)
