"""How `strong` plans the rest of its turn: a beam search over acts, which ends with the missions to complete."""

from collections.abc import Iterator
from dataclasses import replace
from operator import itemgetter
from typing import NamedTuple

from games.andromeda.opponent.appraisal import Appraisal, appraise
from games.andromeda.opponent.knowledge import SeatKnowledge
from games.andromeda.opponent.sacrifices import Completion, best_ending, closing_moves, endings
from games.andromeda.opponent.steps import Step, board_after, ranked_uses
from games.andromeda.rules.powers import usable_dice
from games.andromeda.state import Board
from games.core.foresight import Advice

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


class Line(NamedTuple):
    board: Board
    appraisal: Appraisal
    moves: tuple[str, ...] = ()
    """Up to the first that reveals something, after which the turn is planned anew."""
    explores: bool = False
    bonus: float = 0
    """What speaks for or against the way here, apart from where it leads."""


class Plan(NamedTuple):
    worth: float
    advice: Advice
    outcome: object
    explores: bool


def best_plans(knowledge: SeatKnowledge, start: Line | None = None, width: int = WIDTH) -> list[Plan]:
    """Plans that leave different boards, the best first."""
    root = start or Line(knowledge.board, appraise(knowledge))
    lines, beam, seen = [], [root], {_key(root)}
    for _ in range(LONGEST if root.board.step == "actions" else 0):
        branches = [each for line in beam for each in _branches(knowledge, line)]
        beam = []
        for _, parent, step in sorted(branches, key=itemgetter(0), reverse=True):
            line = _extended(knowledge, parent, step)
            if (key := _key(line)) not in seen:
                seen.add(key)
                beam.append(line)
                if len(beam) == width:
                    break
        lines += beam
    plans: dict[object, Plan] = {}
    for line in [root, *sorted(lines, key=lambda line: -line.appraisal.worth() - line.bonus)]:
        outcome = (*line.appraisal.rows, line.appraisal.vaccines)
        if outcome not in plans and len(plans) <= ENDINGS:
            worth, completions = best_ending(line.appraisal)
            plans[outcome] = Plan(worth + line.bonus, _advice(knowledge, line, completions), outcome, line.explores)
    return sorted(plans.values(), key=itemgetter(0), reverse=True)


def different_plans(knowledge: SeatKnowledge) -> list[Advice]:
    """The best plan for each likely first step, unless it only takes a better plan's steps in another order."""
    root = Line(knowledge.board, appraise(knowledge))
    plans, firsts = best_plans(knowledge)[:1], dict[object, Step]()
    for _, _, step in sorted(_branches(knowledge, root), key=itemgetter(0), reverse=True):
        firsts.setdefault((step.power, step.act.target), step)
    for step in list(firsts.values())[:WIDTH] if root.board.step == "actions" else ():
        plans.append(best_plans(knowledge, _extended(knowledge, root, step), WIDTH // 2)[0])
    plans[1:] = sorted(plans[1:], key=itemgetter(0), reverse=True)
    found = {plan.outcome: plan.advice for plan in reversed(plans)}
    ways = [plan.advice for plan in plans if found[plan.outcome] is plan.advice]
    if len(ways) == 1 or not usable_dice(root.board, knowledge.seat):
        ways += [_advice(knowledge, root, ending) for _, ending in endings(root.appraisal)]
    return ways


def _advice(knowledge: SeatKnowledge, line: Line, completions: list[Completion]) -> Advice:
    moves = list(line.moves)
    for move in () if line.explores else closing_moves(line.board, completions):
        moves.append(move)
        if move.split()[:2] == ["complete", knowledge.hand.mission]:
            break
    return Advice(moves[0], plan=tuple(moves[1:]))


def _key(line: Line) -> tuple[object, ...]:
    board = line.board
    used = sorted(board.used_rooms), sorted(board.used_technologies)
    held = *line.appraisal.rows, line.appraisal.vaccines, *board.player.dice
    return *held, *used[0], None, *used[1], board.used_ability, board.task


def _branches(knowledge: SeatKnowledge, line: Line) -> Iterator[tuple[float, Line, Step]]:
    """Each promising next step, with a guess at the turn's worth that counts what is still unspent."""
    weights, board = knowledge.weights, line.board
    prices = {face: UNSPENT_DIE * weights[f"{face}_die"] for face in usable_dice(board, knowledge.seat)}
    promise = line.appraisal.worth() + line.bonus + sum([prices.get(face, 0) for face in board.player.dice])
    for each in (board, replace(board, task=None)) if board.task else (board,):
        for power, uses in ranked_uses(knowledge, each, line.appraisal):
            for gain, task, act in uses[:USES_OF_A_POWER]:
                left = UNSPENT_UNIT * min(2, task.count - act.count)
                if act.kind == "die" and task.face != "contamination":
                    left = act.count * UNSPENT_DIE * weights[f"{task.face}_die"]
                for die in prices if power.takes_any_die else [power.die]:
                    yield promise + gain + left - (prices[die] if die else 0), line, Step(power, task, act, die)


def _extended(knowledge: SeatKnowledge, line: Line, step: Step) -> Line:
    after, reveals = board_after(knowledge, line.board, step), step.act.kind in ("explore", "board")
    stop = ("done",) if line.board.task and step.power.verb != "next" else ()
    moves = line.moves if line.explores else (*line.moves, *stop, step.words(line.board))
    bonus = line.bonus - EFFORT + reveals * CURIOSITY * len(after.player.dice)
    return Line(after, Appraisal(line.appraisal.appraiser, after), moves, line.explores or reveals, bonus)
