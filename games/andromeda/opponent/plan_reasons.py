"""What a planned turn would gain, which `strong` adds to the reason for a step or a bargain."""

from collections.abc import Sequence
from dataclasses import replace

from games.andromeda.components import Face
from games.andromeda.opponent.act_reasons import gain_of
from games.andromeda.opponent.appraisal import Appraisal, appraiser_for
from games.andromeda.opponent.knowledge import SeatKnowledge
from games.andromeda.opponent.planner import Plan, best_plan
from games.andromeda.opponent.reasons import after_toll
from games.andromeda.opponent.sacrifices import least_missed
from games.andromeda.opponent.steps import board_after, copied
from games.andromeda.rules.contamination import losses_from
from games.andromeda.rules.control import payout, scores
from games.andromeda.state import LAST_ROUND, SUPPLY, Board
from games.core.text import Text, noun

SKETCH_WIDTH = 2
"""Every candidate of a bargain gets a plan for its reason alone, so those plans are rough."""


def first_step(knowledge: SeatKnowledge, plan: Plan) -> Text:
    """The step's own gain, and the points of the whole plan if later steps add to them."""
    step = plan.steps[0]
    reason = _with_aims(
        gain_of(knowledge, step), "because-plan", knowledge, board_after(knowledge, knowledge.board, step), plan
    )
    now, then = scores(knowledge.pack, knowledge.board), scores(knowledge.pack, _at_the_end(knowledge, plan))
    target = knowledge.board.target
    for rival in range(len(now)):
        if rival != knowledge.seat and then[rival] < target <= now[rival] and knowledge.board.round < LAST_ROUND:
            averts = Text("because-averts", rival=rival, points=then[rival], need=target)
            return Text("two-sentences", first=reason, second=averts)
    return reason


def with_dice(reason: Text, key: str, knowledge: SeatKnowledge, dice: Sequence[Face]) -> Text:
    """Add what the seat could gain if it played these dice on the ship as it stands."""
    seat, board = knowledge.seat, copied(replace(knowledge.board, active=knowledge.seat, step="actions"))
    board.player.order, board.player.dice = (
        knowledge.board.next_card,
        [face for face in dice if face != "contamination"],
    )
    for slot in least_missed(
        Appraisal(appraiser_for(knowledge), board), losses_from(knowledge.pack, board, seat, dice)
    ):
        board.shift(seat, slot, SUPPLY, 1)
    return _with_aims(
        reason, key, knowledge, knowledge.board, best_plan(replace(knowledge, board=board), SKETCH_WIDTH)
    )


def _at_the_end(knowledge: SeatKnowledge, plan: Plan) -> Board:
    """The board after the plan's sacrifices and tolls, without the points of its missions."""
    board = copied(plan.board)
    for completion in plan.completions:
        for slot in completion.slots:
            board.shift(knowledge.seat, slot, SUPPLY, 1)
    return after_toll(knowledge, board)


def _with_aims(reason: Text, key: str, knowledge: SeatKnowledge, start: Board, plan: Plan) -> Text:
    pack, seat = knowledge.pack, knowledge.seat
    start, end = after_toll(knowledge, start), _at_the_end(knowledge, plan)
    won = [slot for slot in end.face_up if payout(pack, end, seat, slot) > payout(pack, start, seat, slot)]
    aims = [noun(room=end.place(slot)) for slot in won]
    aims += [Text("hint-mission", mission=completion.mission) for completion in plan.completions]
    if not aims:
        return reason
    total = scores(pack, end)[seat] + sum(pack.mission[each.mission].points for each in plan.completions)
    listed = Text("hint-list", first=aims[:-1], second=aims[-1]) if aims[1:] else aims[0]
    return Text("two-sentences", first=reason, second=Text(key, aims=listed, points=total))
