"""Sharing out the dice by rule of thumb: each face has a price, from what it could do for the seat now."""

from collections.abc import Sequence

from games.andromeda.components import FACES, Face
from games.andromeda.opponent.appraisal import appraise
from games.andromeda.opponent.knowledge import SeatKnowledge
from games.andromeda.opponent.steps import ranked_uses, with_dice
from games.andromeda.rules.commands import largest_offer
from games.andromeda.rules.contamination import shield

LARGEST_GAIN = 2.5
"""A die's price is capped, since the board will have changed by the time it is used."""


def without(pool: Sequence[Face], taken: Sequence[Face]) -> list[Face]:
    rest = list(pool)
    for face in taken:
        rest.remove(face)
    return rest


class DicePrices:
    def __init__(self, knowledge: SeatKnowledge) -> None:
        board, weights = knowledge.board, knowledge.weights
        best = dict.fromkeys(("explore", *FACES), 0.0)
        holding = with_dice(board, knowledge.seat, [*board.pool, *board.offer])
        for power, uses in ranked_uses(knowledge, holding, appraise(knowledge)):
            best[power.verb] = max(best.get(power.verb, 0), min(LARGEST_GAIN, uses[0][0]))
        self.board, self.later_card = board, weights["later_card"]
        self.may_decline = knowledge.seat != board.maker
        self.others, shielded = len(board.without_card) - 1, shield(knowledge.pack, board, knowledge.seat)
        self.totals: dict[Face, list[float]] = {}
        """What none, one, two and more dice of each face are worth together."""
        for face in FACES:
            totals = self.totals[face] = [0.0]
            usual = weights[f"{face}_die"]
            for held in range(board.pool.count(face) + board.offer.count(face)):
                if face == "contamination":
                    price = -usual * (0.2 if held < shielded else 1)
                else:
                    price = max(0.5 * best["explore"], (usual + best[face]) / 2 * weights["second_copy"] ** held)
                totals.append(totals[-1] + price)

    def worth(self, dice: Sequence[Face]) -> float:
        return sum([totals[dice.count(face)] for face, totals in self.totals.items()])

    def takings(self, offer: Sequence[Face], pool: Sequence[Face]) -> list[tuple[float, Face]]:
        """Each extra die, the best first, with how much better accepting is than a share of the rest."""
        takings = []
        for extra in dict.fromkeys(pool):
            rest = without(pool, [extra])
            share = sum([self.worth(rest[start :: self.others]) for start in range(self.others)]) / self.others
            takings.append((self.worth([*offer, extra]) - share - self.later_card * (self.others + 1) / 2, extra))
        return sorted(takings, key=lambda taking: -taking[0])

    def answers(self) -> list[str]:
        """The best first. Declining is worth a share of the rest."""
        moves = [(gain, f"accept {extra}") for gain, extra in self.takings(self.board.offer, self.board.pool)]
        return [move for _, move in sorted(moves + [(0, "decline")] * self.may_decline, key=lambda each: -each[0])]

    def even_offers(self, count: int) -> list[str]:
        """The offers that the seat would be about as glad to take as to leave, as in cutting a cake."""
        pool, most = self.board.pool, largest_offer(self.board)
        offers: list[tuple[float, list[Face]]] = [(0, [])]
        for face, totals in self.totals.items():
            offers = [
                (worth + total, dice + [face] * copies)
                for worth, dice in offers
                for copies, total in enumerate(totals[: min(most, 4) - len(dice) + 1])
            ]
        # Pricing every offer in full is slow, so a rough fair share makes the short list.
        players = self.others + 1
        share = sum(self.worth(pool[start::players]) for start in range(players)) / players
        extra = max(self.totals[face][1] for face in pool)
        aim = share + self.later_card * self.others / 2 - 0.9 * extra
        nearest = [dice for _, dice in sorted(offers[1:], key=lambda offer: abs(offer[0] - aim))[: count + 4]]
        return [f"offer {'+'.join(dice)}" for dice in sorted(nearest, key=self._imbalance)[:count]]

    def _imbalance(self, offer: list[Face]) -> float:
        return abs(self.takings(offer, without(self.board.pool, offer))[0][0])
