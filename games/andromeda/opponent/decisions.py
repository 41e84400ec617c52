"""Each kind of move, with its words, its rule and its reason."""

from collections.abc import Sequence
from functools import partial

from games.andromeda.components import Face
from games.andromeda.opponent import act_reasons, reasons
from games.andromeda.opponent.sacrifices import Completion
from games.andromeda.opponent.sight import Decision, Sight
from games.andromeda.opponent.steps import Step
from games.andromeda.rules import actions, commands, contamination, missions, rounds


def keep(sight: Sight, mission: str) -> Decision:
    return Decision(
        f"keep {mission}", partial(rounds.decide, answer=mission), partial(reasons.keep, sight, mission)
    )


def hold(sight: Sight) -> Decision:
    rule = partial(rounds.decide, answer="~hold")
    return Decision("hold", rule, partial(reasons.keep, sight, str(sight.hand.mission)))


def swap(sight: Sight) -> Decision:
    return Decision("swap", partial(rounds.decide, answer="~swap"), partial(reasons.swap, sight))


def offer(sight: Sight, faces: Sequence[Face]) -> Decision:
    rule = partial(commands.offer, faces=faces)
    return Decision(f"offer {'+'.join(faces)}", rule, partial(reasons.offer, sight, faces))


def accept(sight: Sight, extra: Face) -> Decision:
    return Decision(f"accept {extra}", partial(commands.accept, extra=extra), partial(reasons.accept, sight, extra))


def decline(sight: Sight) -> Decision:
    return Decision("decline", commands.decline, partial(reasons.decline, sight))


def lose(sight: Sight, slots: Sequence[int]) -> Decision:
    rooms = [sight.board.place(slot) for slot in slots]
    rule = partial(contamination.lose, rooms=rooms)
    return Decision(f"lose {'+'.join(rooms)}", rule, partial(reasons.lose, sight, rooms))


def act(sight: Sight, step: Step) -> Decision:
    return Decision(step.words(sight.board), step.play, partial(act_reasons.gain_of, sight, step))


def stop(sight: Sight) -> Decision:
    return Decision("done", actions.stop, partial(reasons.stop, sight))


def finish(sight: Sight, completions: Sequence[Completion]) -> Decision:
    """Complete the first of these missions, or end the turn if there is none."""
    if not completions:
        return Decision("end", rounds.end_turn, partial(reasons.end, sight))
    mission, slots = completions[0]
    rooms = [sight.board.place(slot) for slot in slots]
    return Decision(
        f"complete {mission} {'+'.join(rooms)}".strip(),
        partial(missions.complete, mission=mission, rooms=rooms),
        partial(reasons.complete, sight, mission, rooms),
    )
