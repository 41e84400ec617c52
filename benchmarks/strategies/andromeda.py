"""One-line strategies for Andromeda. Where one has nothing to say, it plays as `normal` does."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

import games
from benchmarks.arena import Strategy
from games.andromeda.components import Face
from games.andromeda.opponent import habit
from games.andromeda.opponent.appraisal import appraise
from games.andromeda.opponent.knowledge import SeatKnowledge
from games.andromeda.opponent.sacrifices import least_missed
from games.andromeda.opponent.steps import Step, board_after, ranked_uses
from games.andromeda.rules.commands import largest_offer
from games.andromeda.rules.control import scores
from games.andromeda.rules.missions import obstacle, price
from games.andromeda.rules.powers import usable_dice
from games.andromeda.state import Hand
from games.andromeda.view import AndromedaView


def _view(match: games.Match, seat: int) -> AndromedaView:
    return cast(AndromedaView, match.view(seat))


def _knowledge(match: games.Match, seat: int) -> SeatKnowledge:
    return SeatKnowledge.of_view(_view(match, seat))


def _steps(knowledge: SeatKnowledge) -> Iterator[tuple[float, Step]]:
    """Every act that is open, with what `normal` thinks it gains."""
    board = knowledge.board
    if board.step != "actions":
        return
    dice = usable_dice(board, knowledge.seat)
    spare = min(dice, key=lambda face: knowledge.weights[f"{face}_die"], default=None)
    for power, uses in ranked_uses(knowledge, board, appraise(knowledge)):
        for gain, task, act in uses:
            yield gain, Step(power, task, act, spare if power.takes_any_die else power.die)


def never_complete(match: games.Match, seat: int) -> str:
    move = match.suggest(seat)
    return "end" if move.startswith("complete") else move


def ignore_missions(match: games.Match, seat: int) -> str | None:
    """Unlike `never_complete`, it wastes nothing on getting near them either."""
    knowledge = _knowledge(match, seat)
    if knowledge.board.step == "missions":
        return None
    return habit.decide(replace(knowledge, board=replace(knowledge.board, open_missions=[]), hand=Hand()))


def complete_at_once(match: games.Match, seat: int) -> str | None:
    knowledge = _knowledge(match, seat)
    pack, board = knowledge.pack, knowledge.board
    ready = [key for key in knowledge.missions if obstacle(pack, board, seat, key) is None]
    if board.step not in ("actions", "completing") or board.task or not ready:
        return None
    key = max(ready, key=lambda key: pack.mission[key].points)
    slots = least_missed(appraise(knowledge), price(pack, board, seat, key))
    return f"complete {key} {'+'.join(board.place(slot) for slot in slots)}".strip()


def complete_whatever_is_ready(match: games.Match, seat: int) -> str:
    move = match.suggest(seat)
    return (move == "end" and complete_at_once(match, seat)) or move


def take_points_now(match: games.Match, seat: int) -> str | None:
    knowledge = _knowledge(match, seat)

    def lead(step: Step | None) -> int:
        board = board_after(knowledge, knowledge.board, step) if step else knowledge.board
        points = scores(knowledge.pack, board)
        return points.pop(seat) - max(points)

    best = max(_steps(knowledge), key=lambda each: (lead(each[1]), each[0]), default=None)
    return best[1].words(knowledge.board) if best and lead(best[1]) > lead(None) else None


def first(*kinds: str) -> Strategy:
    """Whenever an act of these kinds is open, take the best of them."""

    def strategy(match: games.Match, seat: int) -> str | None:
        knowledge = _knowledge(match, seat)
        steps = [(gain, step) for gain, step in _steps(knowledge) if step.act.kind in kinds]
        return max(steps, key=lambda each: each[0])[1].words(knowledge.board) if steps else None

    return strategy


def explore_with_the_last_die(match: games.Match, seat: int) -> str | None:
    return first("explore")(match, seat) if len(_view(match, seat).board.player.dice) == 1 else None


def answer(accepting: bool) -> Strategy:
    def strategy(match: games.Match, seat: int) -> str | None:
        knowledge = _knowledge(match, seat)
        board = knowledge.board
        if board.step != "answer" or seat == board.maker:
            return None
        extra = habit.decide(replace(knowledge, board=replace(board, maker=seat)))
        return extra if accepting else "decline"

    return strategy


def go_for(face: Face) -> Strategy:
    def strategy(match: games.Match, seat: int) -> str | None:
        board = _view(match, seat).board
        return f"accept {face}" if board.step == "answer" and face in board.pool else None

    return strategy


def offer_the_contamination(match: games.Match, seat: int) -> str | None:
    board = _view(match, seat).board
    if board.step != "offer" or "contamination" not in board.pool:
        return None
    size = min(largest_offer(board), len(board.pool) // len(board.without_card) + 1)
    return f"offer {'+'.join(board.pool[-size:])}"


def offer_one_die(match: games.Match, seat: int) -> str | None:
    board = _view(match, seat).board
    return f"offer {board.pool[0]}" if board.step == "offer" else None


def always(move: str) -> Strategy:
    def strategy(match: games.Match, seat: int) -> str | None:
        view = _view(match, seat)
        return move if view.board.step == "missions" and view.hand.mission else None

    return strategy


STRATEGIES: dict[str, Strategy] = {
    "never complete a mission": never_complete,
    "ignore missions": ignore_missions,
    "complete a mission at once": complete_at_once,
    "end no turn with a mission ready": complete_whatever_is_ready,
    "always swap the mission": always("swap"),
    "take points now": take_points_now,
    "explore first": first("explore", "board"),
    "explore with the last die": explore_with_the_last_die,
    "attack first": first("remove", "convert", "push"),
    "accept every offer": answer(accepting=True),
    "decline every offer": answer(accepting=False),
    "accept whenever a Tech die is left": go_for("tech"),
    "offer the contamination": offer_the_contamination,
    "offer one die": offer_one_die,
}
