"""Each kind of move, with its words, its rule and its reason."""

from collections.abc import Sequence
from functools import partial

from games.andromeda.components import Face
from games.andromeda.opponent import act_reasons, reasons
from games.andromeda.opponent.knowledge import Decision, SeatKnowledge
from games.andromeda.opponent.sacrifices import Completion
from games.andromeda.opponent.steps import Step
from games.andromeda.rules import actions, commands, contamination, missions, rounds


def keep(knowledge: SeatKnowledge, mission: str) -> Decision:
    return Decision(
        f"keep {mission}", partial(rounds.decide, answer=mission), partial(reasons.keep, knowledge, mission)
    )


def hold(knowledge: SeatKnowledge) -> Decision:
    rule = partial(rounds.decide, answer="~hold")
    return Decision("hold", rule, partial(reasons.keep, knowledge, str(knowledge.hand.mission)))


def swap(knowledge: SeatKnowledge) -> Decision:
    return Decision("swap", partial(rounds.decide, answer="~swap"), partial(reasons.swap, knowledge))


def offer(knowledge: SeatKnowledge, faces: Sequence[Face]) -> Decision:
    rule = partial(commands.offer, faces=faces)
    return Decision(f"offer {'+'.join(faces)}", rule, partial(reasons.offer, knowledge, faces))


def accept(knowledge: SeatKnowledge, extra: Face) -> Decision:
    return Decision(
        f"accept {extra}", partial(commands.accept, extra=extra), partial(reasons.accept, knowledge, extra)
    )


def decline(knowledge: SeatKnowledge) -> Decision:
    return Decision("decline", commands.decline, partial(reasons.decline, knowledge))


def lose(knowledge: SeatKnowledge, slots: Sequence[int]) -> Decision:
    rooms = [knowledge.board.place(slot) for slot in slots]
    rule = partial(contamination.lose, rooms=rooms)
    return Decision(f"lose {'+'.join(rooms)}", rule, partial(reasons.lose, knowledge, rooms))


def act(knowledge: SeatKnowledge, step: Step) -> Decision:
    return Decision(step.words(knowledge.board), step.play, partial(act_reasons.gain_of, knowledge, step))


def stop(knowledge: SeatKnowledge) -> Decision:
    return Decision("done", actions.stop, partial(reasons.stop, knowledge))


def finish(knowledge: SeatKnowledge, completions: Sequence[Completion]) -> Decision:
    """Complete the first of these missions, or end the turn if there is none."""
    if not completions:
        return Decision("end", rounds.end_turn, partial(reasons.end, knowledge))
    mission, slots = completions[0]
    rooms = [knowledge.board.place(slot) for slot in slots]
    return Decision(
        f"complete {mission} {'+'.join(rooms)}".strip(),
        partial(missions.complete, mission=mission, rooms=rooms),
        partial(reasons.complete, knowledge, mission, rooms),
    )
