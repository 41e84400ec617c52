"""How `strong` plans the rest of its turn: a beam search over acts, which ends with the missions to complete."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from games.andromeda.components import Face
from games.andromeda.opponent.appraisal import Appraisal, appraiser_for
from games.andromeda.opponent.knowledge import SeatKnowledge
from games.andromeda.opponent.sacrifices import Completion, best_ending
from games.andromeda.opponent.steps import Step, board_after, open_powers, ranked_uses, usual_worth
from games.andromeda.state import Board

WIDTH = 10
USES_OF_A_POWER = 5
ENDINGS = 8
"""How many of the best lines get their sacrifices worked out."""
LONGEST = 24
EFFORT = 0.01
"""The cost of each act, which keeps idle ones out of a plan."""
CURIOSITY = 0.04
"""The gain of exploring for each die that is left to make use of what is found."""
UNSPENT_DIE = 0.8
UNSPENT_UNIT = 0.12


@dataclass(slots=True)
class Line:
    steps: tuple[Step, ...]
    board: Board
    appraisal: Appraisal
    bonus: float
    """What speaks for or against the way here, apart from where it leads."""
    worth: float


@dataclass(frozen=True)
class Plan:
    steps: tuple[Step, ...]
    completions: list[Completion]
    board: Board
    """After the steps, and before the completions."""
    worth: float


def best_plan(knowledge: SeatKnowledge, width: int = WIDTH) -> Plan:
    appraisal = Appraisal(appraiser_for(knowledge), knowledge.board)
    root = Line((), knowledge.board, appraisal, 0, appraisal.worth())
    lines, beam, seen = [], [root], {_key(root)}
    while beam and len(beam[0].steps) < LONGEST:
        branches = sorted((each for line in beam for each in _branches(knowledge, line)), key=lambda each: -each[0])
        beam = []
        for _, parent, board, step in branches:
            line = _extended(knowledge, parent, board, step)
            if (key := _key(line)) not in seen:
                seen.add(key)
                beam.append(line)
                if len(beam) == width:
                    break
        lines += beam
    plans: dict[tuple[int, ...], Plan] = {}
    for line in [root, *sorted(lines, key=lambda line: -line.worth)]:
        outcome = (*line.appraisal.rows, line.appraisal.vaccines)
        if outcome not in plans and len(plans) <= ENDINGS:
            worth, completions = best_ending(line.appraisal)
            plans[outcome] = Plan(line.steps, completions, line.board, worth + line.bonus)
    return max(plans.values(), key=lambda plan: plan.worth)


def _key(line: Line) -> tuple[object, ...]:
    board = line.board
    used = sorted(board.used_rooms), sorted(board.used_technologies)
    return *line.appraisal.rows, *board.player.dice, *used[0], None, *used[1], board.used_ability, board.task


def _branches(knowledge: SeatKnowledge, line: Line) -> Iterator[tuple[float, Line, Board, Step]]:
    """Each promising next step, with a guess at the turn's worth that counts what is still unspent."""
    usual, dice = usual_worth(knowledge.weights), line.board.player.dice
    prices: dict[Face | None, float] = {face: UNSPENT_DIE * usual.get(face, 0) for face in dice}
    promise = line.worth + sum([prices[face] for face in dice])
    boards = [line.board, replace(line.board, task=None)] if line.board.task else [line.board]
    for board in boards:
        for power in open_powers(knowledge, board):
            payments = [face for face in prices if face in usual] if power.takes_any_die else [power.die]
            uses = ranked_uses(knowledge, board, line.appraisal, power)
            for gain, task, act in uses[:USES_OF_A_POWER]:
                left = UNSPENT_UNIT * min(2, task.count - act.count)
                if act.kind == "die":
                    left = act.count * UNSPENT_DIE * usual.get(task.face, 0)
                for die in payments:
                    yield promise + gain + left - prices.get(die, 0), line, board, Step(power, task, act, die)


def _extended(knowledge: SeatKnowledge, line: Line, board: Board, step: Step) -> Line:
    after = board_after(knowledge, board, step)
    appraisal, bonus = Appraisal(line.appraisal.appraiser, after), line.bonus - EFFORT
    if step.act.kind in ("explore", "board"):
        bonus += CURIOSITY * len(after.player.dice)
    return Line((*line.steps, step), after, appraisal, bonus, appraisal.worth() + bonus)
