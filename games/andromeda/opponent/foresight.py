"""The `strong` player. It plans its own turn, and plays the round out in imagined deals to share out the dice."""

from functools import partial
from math import exp

from games.andromeda.components import COMMON_MISSIONS, AndromedaPack, Face
from games.andromeda.opponent import decisions, habit, plan_reasons
from games.andromeda.opponent.appraisal import Appraisal, appraiser_for
from games.andromeda.opponent.dice import DicePrices, without
from games.andromeda.opponent.knowledge import Decision, SeatKnowledge
from games.andromeda.opponent.planner import best_plan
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
        knowledge = SeatKnowledge.of_view(view)
        board = knowledge.board
        if board.step == "actions":
            return Study([_planned(knowledge)])
        if board.step not in ("offer", "answer"):
            return Study([habit.decide(knowledge).advice()])
        return Study(
            _offers(knowledge) if board.step == "offer" else _answers(knowledge),
            worth=partial(chance_of_winning, seat=knowledge.seat),
            far_enough=lambda table: table.state.board.round > board.round,
            budget=BUDGET,
            worlds=WORLDS,
        )

    def imagine(self, view: AndromedaView, chance: Chance) -> State:
        knowledge = SeatKnowledge.of_view(view)
        board, own = clone((view.board, view.hand))
        rooms, missions = chance.shuffled(knowledge.unseen_rooms()), chance.shuffled(knowledge.unseen_missions())
        tiles = [room or rooms.pop() for room in board.rooms]
        common = [missions.pop() for _ in missions[: COMMON_MISSIONS - board.round]]
        hands = [own if seat == knowledge.seat else Hand() for seat in range(len(board.players))]
        rivals = [seat for seat in range(len(hands)) if seat != knowledge.seat]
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
        decision = habit.decide(SeatKnowledge.at_table(turn, turn.seat))
        decision.rule(turn)
        return decision.words


def chance_of_winning(table: Table, seat: int) -> float:
    board = table.state.board
    if board.winners:
        return (seat in board.winners) / len(board.winners)
    appraiser = appraiser_for(SeatKnowledge.at_table(table, seat), [])
    situation = appraiser.situation
    banked = sum(points * side for points, side in zip(situation.banked, situation.sides, strict=True))
    lead = banked + Appraisal(appraiser, board).worth(acting=False)
    return 1 / (1 + (len(board.players) - 1) * exp(-lead / SPREAD))


def _planned(knowledge: SeatKnowledge) -> Advice:
    plan = best_plan(knowledge)
    if knowledge.board.task and (not plan.steps or plan.steps[0].power.verb != "next"):
        return decisions.stop(knowledge).advice()
    if not plan.steps:
        return decisions.finish(knowledge, plan.completions).advice()
    return Advice(plan.steps[0].words(knowledge.board), plan_reasons.first_step(knowledge, plan))


def _offers(knowledge: SeatKnowledge) -> list[Advice]:
    prices, offers = DicePrices(knowledge), []
    for faces in prices.even_offers(OFFERS):
        _, extra = prices.takings(faces, without(knowledge.board.pool, faces))[0]
        offers.append(
            _bargain(knowledge, decisions.offer(knowledge, faces), "because-if-returned", [*faces, extra])
        )
    return offers


def _answers(knowledge: SeatKnowledge) -> list[Advice]:
    board = knowledge.board
    takings = DicePrices(knowledge).takings(board.offer, board.pool)[:EXTRA_DICE]
    answers = [
        _bargain(knowledge, decisions.accept(knowledge, extra), "because-with-dice", [*board.offer, extra])
        for _, extra in takings
    ]
    if knowledge.seat != board.maker:
        answers.insert(1 if takings[0][0] >= 0 else 0, decisions.decline(knowledge).advice())
    return answers


def _bargain(knowledge: SeatKnowledge, decision: Decision, key: str, dice: list[Face]) -> Advice:
    return Advice(decision.words, plan_reasons.with_dice(decision.explain(), key, knowledge, dice))
