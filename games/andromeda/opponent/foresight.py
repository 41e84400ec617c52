"""The `strong` player. It plans its own turn, and plays the round out in imagined deals to share out the dice."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from math import exp

from games.andromeda.components import COMMON_MISSIONS, AndromedaPack
from games.andromeda.opponent import habit
from games.andromeda.opponent.appraisal import appraise
from games.andromeda.opponent.dice import DicePrices
from games.andromeda.opponent.knowledge import WEIGHTS, SeatKnowledge
from games.andromeda.opponent.planner import best_plans, different_plans
from games.andromeda.opponent.sacrifices import named, ways_to_lose
from games.andromeda.rules.words import perform
from games.andromeda.state import TRAINED, Hand, State, Table, Turn
from games.andromeda.view import AndromedaView
from games.core.chance import Chance
from games.core.foresight import Advice, Foresight, Study
from games.core.text import Text
from games.core.tree import Pick, listed_moves
from games.core.turn import clone

PLANS = 6
OFFERS = 10
ANSWERS = 4
MOST_ALTERNATIVES = 7
BUDGET = 800
WORLDS = 16


class AndromedaForesight(Foresight[AndromedaPack, State, AndromedaView]):
    moves_per_second = 2500
    review_seconds = 24
    doubt = 0.4

    def study(self, view: AndromedaView, moves: Pick, chance: Chance) -> Study[AndromedaPack, State]:
        knowledge = SeatKnowledge.of_view(view)
        worth = partial(self.chance_to_win, seat=knowledge.seat)
        study = Study([], worth, lambda table: table.state.board.round > view.board.round)
        match view.board.step:
            case "offer" | "answer":
                return replace(study, candidates=_bargains(knowledge), budget=BUDGET, worlds=WORLDS)
            case "actions":
                return replace(study, candidates=_close_plans(knowledge), budget=BUDGET // 10, worlds=2, margin=0.1)
        return Study([habit.advise(view, moves, chance)])

    def alternatives(self, view: AndromedaView, moves: Pick, chance: Chance) -> list[Advice]:
        knowledge, board = SeatKnowledge.of_view(view), view.board
        match board.step:
            case "missions":
                found = [Advice(words) for words, _ in listed_moves(moves)]
            case "offer" | "answer":
                found = _bargains(knowledge)
            case "contamination":
                found = [
                    Advice(f"lose {named(board, way)}") for way in ways_to_lose(appraise(knowledge), board.losses)
                ]
            case _:
                found = different_plans(knowledge)
        by_move: dict[str, Advice] = {}
        for advice in found:
            by_move.setdefault(advice.move, advice)
        return list(by_move.values())[:MOST_ALTERNATIVES]

    def imagine(self, view: AndromedaView, chance: Chance) -> State:
        knowledge = SeatKnowledge.of_view(view)
        board, own = clone((view.board, view.hand))
        rooms, missions = chance.shuffled(knowledge.unseen_rooms()), chance.shuffled(knowledge.unseen_missions())
        tiles = [room or rooms.pop() for room in board.rooms]
        common = [missions.pop() for _ in missions[: COMMON_MISSIONS - board.round]]
        hands = [own if seat == view.seat else Hand() for seat in range(len(board.players))]
        rivals = [seat for seat in range(len(hands)) if seat != view.seat]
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
        knowledge = SeatKnowledge.at_table(turn, turn.seat)
        # Every round has the same number of offers, so noise there leaves two rollouts of one deal the same dice.
        is_offer = knowledge.board.step == "offer"
        words = turn.roll(DicePrices(knowledge).even_offers(2)) if is_offer else habit.decide(knowledge)
        perform(turn, words)
        return words

    def measures(self, table: Table, seat: int) -> Iterator[tuple[Text, float]]:
        board = table.state.board
        yield Text("measure-aboard"), board.aboard(seat)
        yield Text("measure-trained"), board.crew[TRAINED][seat]
        yield Text("measure-teleporters"), len(board.players[seat].teleporters)
        yield Text("measure-vaccines"), board.players[seat].vaccines
        yield Text("measure-rivals"), sum(map(sum, board.crew[:TRAINED])) - board.aboard(seat)

    def chance_to_win(self, table: Table, seat: int) -> float:
        board = table.state.board
        if board.winners:
            return (seat in board.winners) / len(board.winners)
        appraisal = appraise(SeatKnowledge.at_table(table, seat))
        banked, sides = appraisal.appraiser.banked, appraisal.appraiser.surveyor.sides
        lead = appraisal.worth(acting=False) + sum(
            points * side for points, side in zip(banked, sides, strict=True)
        )
        return 1 / (1 + (len(board.players) - 1) * exp(-lead / WEIGHTS["spread"]))


def _close_plans(knowledge: SeatKnowledge) -> list[Advice]:
    """The best plans, where rivals have yet to reply. Habit would finish one that explores worse than it is meant."""
    plans = best_plans(knowledge)
    if plans[0].explores or knowledge.board.player.order == len(knowledge.board.players):
        return [plans[0].advice]
    return list(dict.fromkeys(plan.advice for plan in plans if not plan.explores))[:PLANS]


def _bargains(knowledge: SeatKnowledge) -> list[Advice]:
    prices = DicePrices(knowledge)
    if knowledge.board.step == "offer":
        return list(map(Advice, prices.even_offers(OFFERS)))
    return [Advice(move) for place, move in enumerate(prices.answers()) if place < ANSWERS or move == "decline"]
