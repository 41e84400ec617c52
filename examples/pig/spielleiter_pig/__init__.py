"""Pig, the folk dice game: the smallest thing that Spielleiter can moderate. docs/adding-a-game.md walks through it."""

from dataclasses import dataclass
from pathlib import Path

from games.core.chance import Chance
from games.core.contract import Advice, Game
from games.core.drawing.canvas import Canvas, indexed, palette
from games.core.drawing.pen import Pen
from games.core.drawing.tokens import SEAT_COLOURS, WHITE, seat_name, token
from games.core.events import Event
from games.core.foresight import Foresight
from games.core.packs import Pack
from games.core.text import Speaker, Text
from games.core.tree import Pick, move
from games.core.turn import Table, Turn
from games.core.view import Frame, Section, Sheet, View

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


PigTable = Table[PigPack, State]


class Threw(Event):
    seat: int
    pips: int


class Banked(Event):
    seat: int
    pot: int


def roll(turn: Turn[PigPack, State]) -> None:
    pips = turn.roll(turn.pack.faces)
    turn.tell(Threw(turn.seat, pips))
    turn.state.pot += pips
    if pips == 1:
        hand_on(turn.state)


def bank(turn: Turn[PigPack, State]) -> None:
    state = turn.state
    state.banked[turn.seat] += state.pot
    turn.tell(Banked(turn.seat, state.pot))
    if state.banked[turn.seat] >= turn.pack.target:
        state.winner = turn.seat
    hand_on(state)


def hand_on(state: State) -> None:
    state.pot, state.active = 0, (state.active + 1) % len(state.banked)


class PigForesight(Foresight[PigPack, State, PigView]):
    def imagine(self, view: PigView, chance: Chance) -> State:
        return State(list(view.scores), view.waiting_for[0], view.pot)


class Pig(Game[PigPack, State, PigView]):
    id = "pig"
    title = "Pig"
    player_counts = range(2, 5)
    folder = Path(__file__).parent
    foresight = PigForesight()
    pack_type = PigPack
    state_type = State

    def deal(self, pack: PigPack, players: int, chance: Chance) -> State:
        return State([0] * players)

    def waiting_for(self, state: State) -> tuple[int, ...]:
        return (state.active,) if state.winner is None else ()

    def moves(self, table: PigTable, seat: int) -> Pick | None:
        pot = table.state.pot
        options = [
            move("roll", Text("roll"), roll),
            move("bank", Text("bank", pot=pot), bank, None if pot else Text("roll-first")),
        ]
        return Pick(Text("ask-turn"), options, topic="goal") if seat == table.state.active else None

    def scores(self, table: PigTable) -> tuple[int, ...]:
        return tuple(table.state.banked)

    def winners(self, state: State) -> tuple[int, ...]:
        return () if state.winner is None else (state.winner,)

    def view(self, table: PigTable, frame: Frame) -> PigView:
        return PigView(**frame, pack=table.pack, pot=table.state.pot)

    def redeal(self, table: PigTable, seat: int | None, chance: Chance) -> None:
        """Nothing lies hidden. The dice to come are the core's, and it changes them."""

    def components(self, table: PigTable) -> object:
        return len(table.state.banked)

    def sheet(self, view: PigView, say: Speaker, page: str) -> Sheet:
        lines = tuple(say("score", seat=seat, score=score) for seat, score in enumerate(view.scores))
        return Sheet(say("title", pot=view.pot), (Section(say("standings"), lines),), "; ".join(lines))

    def picture(self, view: PigView, say: Speaker, page: str) -> bytes:
        canvas = Canvas(indexed(Pen(800, 80 * len(view.scores), FELT, scale=1).finish(), PALETTE))
        for seat, score in enumerate(view.scores):
            canvas.centre(token(seat, 64, str(score)), 44, 40 + 80 * seat)
            canvas.text(90, 40 + 80 * seat, seat_name(say, seat), 36, WHITE, "l", 680)
        return canvas.png()

    def advise(self, view: PigView, moves: Pick, chance: Chance) -> Advice:
        enough = view.pot >= min(15, view.pack.target - view.scores[view.waiting_for[0]])
        return Advice("bank" if enough else "roll", Text("because", pot=view.pot))
