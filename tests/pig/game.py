"""Pig, the folk dice game: the smallest thing that Spielleiter can moderate. docs/adding-a-game.md walks through it."""

from dataclasses import dataclass
from pathlib import Path

from games.core.contract import Advice, Game
from games.core.drawing.canvas import Canvas, indexed, palette
from games.core.drawing.pen import Pen
from games.core.drawing.tokens import SEAT_COLOURS, WHITE, seat_name, token
from games.core.events import Event
from games.core.packs import Pack
from games.core.text import Text
from games.core.tree import Pick, move
from games.core.view import Section, Sheet, View

FELT = "#1d3b32"
PALETTE = palette(SEAT_COLOURS, inks=[WHITE, FELT])


class PigPack(Pack):
    target: int
    faces: tuple[int, ...]


@dataclass
class State:
    banked: list[int]
    active: int = 0
    pot: int = 0
    winner: int | None = None


class PigView(View[PigPack]):
    pot: int


class Threw(Event):
    seat: int
    pips: int


class Banked(Event):
    seat: int
    pot: int


def roll(turn):
    pips = turn.roll(turn.pack.faces)
    turn.tell(Threw(turn.seat, pips))
    turn.state.pot += pips
    if pips == 1:
        hand_on(turn.state)


def bank(turn):
    state = turn.state
    state.banked[turn.seat] += state.pot
    turn.tell(Banked(turn.seat, state.pot))
    if state.banked[turn.seat] >= turn.pack.target:
        state.winner = turn.seat
    hand_on(state)


def hand_on(state):
    state.pot, state.active = 0, (state.active + 1) % len(state.banked)


class Pig(Game[PigPack, State, PigView]):
    id = "pig"
    title = "Pig"
    player_counts = range(2, 5)
    folder = Path(__file__).parent
    pack_type = PigPack
    state_type = State

    def deal(self, pack, players, chance):
        return State([0] * players)

    def waiting_for(self, state):
        return (state.active,) if state.winner is None else ()

    def moves(self, table, seat):
        pot = table.state.pot
        options = [
            move("roll", Text("roll"), roll),
            move("bank", Text("bank", pot=pot), bank, None if pot else Text("roll-first")),
        ]
        return Pick(Text("ask-turn"), options, topic="goal") if seat == table.state.active else None

    def scores(self, table):
        return tuple(table.state.banked)

    def winners(self, state):
        return () if state.winner is None else (state.winner,)

    def view(self, table, frame):
        return PigView(**frame, pack=table.pack, pot=table.state.pot)

    def redeal(self, table, seat, chance):
        """Nothing lies hidden. The dice to come are the core's, and it changes them."""

    def components(self, table):
        return len(table.state.banked)

    def sheet(self, view, say, page):
        lines = tuple(say("score", seat=seat, score=score) for seat, score in enumerate(view.scores))
        return Sheet(say("title", pot=view.pot), (Section(say("standings"), lines),), "; ".join(lines))

    def picture(self, view, say, page):
        canvas = Canvas(indexed(Pen(800, 80 * len(view.scores), FELT, scale=1).finish(), PALETTE))
        for seat, score in enumerate(view.scores):
            canvas.centre(token(seat, 64, str(score)), 44, 40 + 80 * seat)
            canvas.text(90, 40 + 80 * seat, seat_name(say, seat), 36, WHITE, "l", 680)
        return canvas.png()

    def advise(self, view, moves, chance):
        enough = view.pot >= min(15, view.pack.target - view.scores[view.seat])
        return Advice("bank" if enough else "roll", Text("because", pot=view.pot))
