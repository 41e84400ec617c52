"""The `strong` player: it plays each candidate on to the end of its turn, and appraises what comes of it."""

from functools import partial

from games.bayon.components import BayonPack
from games.bayon.opponent import habit, imagining
from games.bayon.opponent.appraisal import chance_to_win
from games.bayon.opponent.candidates import candidates
from games.bayon.opponent.playing import play
from games.bayon.opponent.reasons import explained
from games.bayon.opponent.situation import situation_of
from games.bayon.state import State, Turn
from games.bayon.view import BayonView
from games.core.chance import Chance
from games.core.foresight import Foresight, Study
from games.core.tree import Pick

MOVES_PER_CANDIDATE = 30
MOST_DEALS = 24
MARGIN = 0.005


class BayonForesight(Foresight[BayonPack, State, BayonView]):
    def study(self, view: BayonView, moves: Pick, chance: Chance) -> Study[BayonPack, State]:
        seat, table = view.board.active, imagining.table_from(view, chance)
        advice = [explained(table, move) for move in candidates(situation_of(table, seat))]
        return Study(
            advice,
            worth=partial(chance_to_win, seat=seat),
            far_enough=lambda imagined: imagined.state.board.active != seat,
            budget=MOVES_PER_CANDIDATE * len(advice),
            worlds=MOST_DEALS,
            margin=MARGIN,
        )

    def imagine(self, view: BayonView, chance: Chance) -> State:
        return imagining.imagine(view, chance)

    def play_by_habit(self, turn: Turn) -> str:
        words = habit.choose(situation_of(turn, turn.seat))
        play(turn, words)
        return words
