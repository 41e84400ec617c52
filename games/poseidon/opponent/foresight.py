"""What `strong` needs: it plays each candidate to the end of the game, with everybody following the rules of thumb."""

from statistics import fmean, median_low

from games.core.chance import Chance
from games.core.foresight import Advice, Foresight, Study
from games.core.text import Text
from games.core.tree import Pick
from games.core.turn import clone
from games.poseidon.components import PoseidonPack
from games.poseidon.opponent import habit, ruling
from games.poseidon.opponent.candidates import candidates
from games.poseidon.opponent.knowledge import WEIGHTS, SeatKnowledge, knowledge_of
from games.poseidon.rules.earnings import voyage_income
from games.poseidon.rules.words import perform
from games.poseidon.state import State, Step, Table, Turn, scores
from games.poseidon.view import PoseidonView, table_of

BUDGETS: dict[Step, int] = {
    "draft": 5000,
    "ships": 3000,
    "trade": 1500,
    "issue": 2000,
    "offer": 3000,
    "crown": 3000,
}
"""In moves, for the decisions that are weighed at any time. A whole game has about 500."""
FOUNDING_BUDGET = 15000
"""Half as much where the habit would not found."""
ENDGAME_BUDGET = 600
ENDGAME_ROUNDS = 3
"""With more rounds left, a small decision drowns in the noise of a rollout, and is left to habit."""
ONLY_IN_HINTS = ("stay", "done", "allowance none")
"""A player wants to know what these would cost, even where `strong` gives them no thought."""
MOST_COMPARED = 7
MOST_WORLDS = 24
MARGIN_PER_ROUND = 5
"""The further off the end, the more of a small lead in a rollout is an accident."""


def lead(table: Table, seat: int) -> float:
    """How far the seat is ahead, mostly of its best rival."""
    rivals = list(scores(table))
    own = rivals.pop(seat)
    return own - (2 * max(rivals) + fmean(rivals)) / 3


class PoseidonForesight(Foresight[PoseidonPack, State, PoseidonView]):
    moves_per_second = 24_000
    review_seconds = 9
    doubt = 0.03
    upsets = 0.2

    def study(self, view: PoseidonView, moves: Pick, chance: Chance) -> Study[PoseidonPack, State]:
        # Whims are for rollouts: the middle of every roll leaves them out of the moves that are really played.
        knowledge = SeatKnowledge(table_of(view), view.seat or 0, WEIGHTS, median_low)
        options = candidates(knowledge, moves)
        budget = BUDGETS.get(view.board.step, ENDGAME_BUDGET if knowledge.rounds_left <= ENDGAME_ROUNDS else 0)
        if any(words.startswith("found") for words in options):
            budget = FOUNDING_BUDGET if options[0].startswith("found") else FOUNDING_BUDGET // 2
        return Study(
            [Advice(words) for words in (options if budget else options[:1])],
            worth=lambda table: lead(table, knowledge.seat),
            budget=budget,
            worlds=min(MOST_WORLDS, 2 + knowledge.rounds_left**2 // 2),
            margin=MARGIN_PER_ROUND * knowledge.rounds_left,
        )

    def alternatives(self, view: PoseidonView, moves: Pick, chance: Chance) -> list[Advice]:
        """Of each kind of move the likeliest few, so that the many ways to found leave room for the rest."""
        options = candidates(knowledge_of(view, chance), moves, *ONLY_IN_HINTS)
        verbs = [words.split()[0] for words in options]
        places = sorted(range(len(options)), key=lambda place: verbs[:place].count(verbs[place]))
        return [Advice(options[place]) for place in places[:MOST_COMPARED]]

    def measures(self, table: Table, seat: int) -> list[tuple[Text, float]]:
        board = table.state.board
        own = board.ruled_by(seat)
        return [
            (Text("measure-income"), voyage_income(table.pack, board, seat)),
            (Text("measure-treasuries"), sum(nation.treasury for nation in own)),
            (Text("measure-merchants"), sum(board.players[seat].merchants.values())),
            (Text("measure-ships"), sum(len(nation.ships) for nation in own)),
            (Text("measure-posts"), sum(len(nation.posts) for nation in own)),
            (Text("measure-potentials"), sum(nation.potentials for nation in own)),
        ]

    def imagine(self, view: PoseidonView, chance: Chance) -> State:
        """Copy the board, and guess the answers of the kings who have sealed theirs."""
        board, sealed = clone(view.board), dict(view.sealed)
        if board.step in ("allowance", "issue"):
            for nation in board.nations.values():
                if nation.king != view.seat and nation.king not in board.asked:
                    knowledge = SeatKnowledge(table_of(view), nation.king, WEIGHTS, chance.choice)
                    sealed[nation.id] = 1 if board.step == "allowance" else ruling.issue_count(knowledge, nation)
        return State(board, sealed, view.best, payouts=list(view.payouts))

    def play_by_habit(self, turn: Turn) -> str:
        words = habit.choose(SeatKnowledge(turn, turn.seat, WEIGHTS, turn.roll))
        perform(turn, words)
        return words
