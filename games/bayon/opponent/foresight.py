"""The `strong` player: it plays each candidate on to the end of its turn, and appraises what comes of it."""

from functools import partial

from games.bayon.components import EXPLORERS_IN_PLAY, BayonPack
from games.bayon.opponent import habit
from games.bayon.opponent.appraisal import chance_to_win
from games.bayon.opponent.candidates import candidates
from games.bayon.opponent.knowledge import knowledge_of
from games.bayon.opponent.reasons import explained
from games.bayon.state import State, Table, Turn
from games.bayon.view import BayonView
from games.core.chance import Chance
from games.core.foresight import Foresight, Study
from games.core.tree import Pick
from games.core.turn import clone

MOVES_PER_CANDIDATE = 30
MOST_DEALS = 24
MARGIN = 0.005


class BayonForesight(Foresight[BayonPack, State, BayonView]):
    def study(self, view: BayonView, moves: Pick, chance: Chance) -> Study[BayonPack, State]:
        seat, table = view.board.active, table_from(view, chance)
        advice = [explained(table, move) for move in candidates(knowledge_of(table, seat))]
        return Study(
            advice,
            worth=partial(chance_to_win, seat=seat),
            far_enough=lambda imagined: imagined.state.board.active != seat,
            budget=MOVES_PER_CANDIDATE * len(advice),
            worlds=MOST_DEALS,
            margin=MARGIN,
        )

    def imagine(self, view: BayonView, chance: Chance) -> State:
        return imagine(view, chance)

    def play_by_habit(self, turn: Turn) -> str:
        words = habit.choose(knowledge_of(turn, turn.seat))
        habit.play(turn, words)
        return words


def imagine(view: BayonView, chance: Chance) -> State:
    """The rivals know only what everybody knows, because a view does not say where they have looked."""
    board = clone(view.board)
    placed = {*board.camp, *board.dismissed, *(number for player in board.players for number in player.crew)}
    in_play = range(1, EXPLORERS_IN_PLAY[len(board.players)] + 1)
    deck = chance.shuffled(number for number in in_play if number not in placed) + board.dismissed

    seen = [site for stack in view.stacks.values() for site in stack if site]
    known = {*seen, *(site for player in board.players for site in player.sites)}
    stacks = {}
    for continent, stack in view.stacks.items():
        unseen = chance.shuffled(s.id for s in view.pack.sites if s.continent == continent and s.id not in known)
        stacks[continent] = [site or unseen.pop() for site in stack]
    scouted = [seen if seat == view.seat else [] for seat in range(len(board.players))]
    return State(board, deck, stacks, scouted, list(view.scouted_this_turn))


def table_from(view: BayonView, chance: Chance) -> Table:
    return Table(view.pack, imagine(view, chance), frozenset(view.variants), view.revision)
