"""The `strong` player. It plans its own turn, and plays the round out in imagined deals to share out the dice."""

from functools import partial
from math import exp

from games.andromeda.components import COMMON_MISSIONS, AndromedaPack, Face
from games.andromeda.opponent import decisions, habit, plan_reasons
from games.andromeda.opponent.appraisal import Appraisal, appraiser_for
from games.andromeda.opponent.dice import DicePrices, without
from games.andromeda.opponent.planner import best_plan
from games.andromeda.opponent.sight import Decision, Sight
from games.andromeda.state import Hand, State, Table, Turn
from games.andromeda.view import AndromedaView
from games.core.chance import Chance
from games.core.foresight import Advice, Foresight, Study
from games.core.tree import Pick
from games.core.turn import clone

OFFERS = 8
EXTRA_DICE = 3
BUDGET = 300
WORLDS = 6
SPREAD = 2.5
"""A lead of so many points multiplies the odds of winning by e."""


class AndromedaForesight(Foresight[AndromedaPack, State, AndromedaView]):
    def study(self, view: AndromedaView, moves: Pick, chance: Chance) -> Study[AndromedaPack, State]:
        sight = Sight.of_view(view)
        board = sight.board
        if board.step == "actions":
            return Study([_planned(sight)])
        if board.step not in ("offer", "answer"):
            return Study([habit.decide(sight).advice()])
        return Study(
            _offers(sight) if board.step == "offer" else _answers(sight),
            worth=partial(chance_of_winning, seat=sight.seat),
            far_enough=lambda table: table.state.board.round > board.round,
            budget=BUDGET,
            worlds=WORLDS,
        )

    def imagine(self, view: AndromedaView, chance: Chance) -> State:
        sight = Sight.of_view(view)
        board, own = clone((view.board, view.hand))
        rooms, missions = chance.shuffled(sight.unseen_rooms()), chance.shuffled(sight.unseen_missions())
        tiles = [room or rooms.pop() for room in board.rooms]
        common = [missions.pop() for _ in missions[: COMMON_MISSIONS - board.round]]
        hands = [own if seat == sight.seat else Hand() for seat in range(len(board.players))]
        rivals = [seat for seat in range(len(hands)) if seat != sight.seat]
        for seat in rivals:
            if board.players[seat].has_mission and missions:
                hands[seat].mission = missions.pop()
        for seat in rivals if board.step == "missions" else ():
            hand = hands[seat]
            if hand.mission is None:
                hand.drawn = [missions.pop() for _ in missions[:2]]
            if seat not in board.deciding:
                hand.answer = "~hold" if hand.mission else next(iter(hand.drawn), None)
        return State(board, tiles + rooms, common, missions, hands)

    def play_by_habit(self, turn: Turn) -> str:
        decision = habit.decide(Sight.at_table(turn, turn.seat))
        decision.rule(turn)
        return decision.words


def chance_of_winning(table: Table, seat: int) -> float:
    board = table.state.board
    if board.winners:
        return (seat in board.winners) / len(board.winners)
    appraiser = appraiser_for(Sight.at_table(table, seat), [])
    situation = appraiser.situation
    banked = sum(points * side for points, side in zip(situation.banked, situation.sides, strict=True))
    lead = banked + Appraisal(appraiser, board).worth(acting=False)
    return 1 / (1 + (len(board.players) - 1) * exp(-lead / SPREAD))


def _planned(sight: Sight) -> Advice:
    plan = best_plan(sight)
    if sight.board.task and (not plan.steps or plan.steps[0].power.verb != "next"):
        return decisions.stop(sight).advice()
    if not plan.steps:
        return decisions.finish(sight, plan.completions).advice()
    return Advice(plan.steps[0].words(sight.board), plan_reasons.first_step(sight, plan))


def _offers(sight: Sight) -> list[Advice]:
    prices, offers = DicePrices(sight), []
    for faces in prices.even_offers(OFFERS):
        _, extra = prices.takings(faces, without(sight.board.pool, faces))[0]
        offers.append(_bargain(sight, decisions.offer(sight, faces), "because-if-returned", [*faces, extra]))
    return offers


def _answers(sight: Sight) -> list[Advice]:
    board = sight.board
    takings = DicePrices(sight).takings(board.offer, board.pool)[:EXTRA_DICE]
    answers = [
        _bargain(sight, decisions.accept(sight, extra), "because-with-dice", [*board.offer, extra])
        for _, extra in takings
    ]
    if sight.seat != board.maker:
        answers.insert(1 if takings[0][0] >= 0 else 0, decisions.decline(sight).advice())
    return answers


def _bargain(sight: Sight, decision: Decision, key: str, dice: list[Face]) -> Advice:
    return Advice(decision.words, plan_reasons.with_dice(decision.explain(), key, sight, dice))
