"""Which nation the computer founds, and on what terms."""

from typing import NamedTuple

from games.poseidon.opponent import navigating
from games.poseidon.opponent.knowledge import HORIZON, SeatKnowledge
from games.poseidon.rules.founding import fewest_bought, treasury_of
from games.poseidon.state import KINGS_MERCHANTS

ISSUES = (5, 7, 9)


class Plan(NamedTuple):
    surplus: float
    """Over spending the same money and room on the merchants that are for sale."""
    price: int
    issued: int
    bought: int

    @property
    def cost(self) -> int:
        return self.price * self.bought

    def words(self, nation: str) -> str:
        return f"found {nation} {self.price} {self.issued} {self.bought}"


def plans(knowledge: SeatKnowledge, cash: int, room: int, interest: float, bar: float) -> list[Plan]:
    """List the best terms at each price. `bar` is what a merchant of another nation would gain, after interest."""
    board, weights, found = knowledge.board, knowledge.weights, []
    cheapest = KINGS_MERCHANTS * knowledge.pack.track[0]
    if not board.unfounded or room < KINGS_MERCHANTS or cash < cheapest:
        return []
    # The nations that have no ship yet will mostly buy theirs first.
    waiting = sum(not nation.ships for nation in board.nations.values())
    ship = knowledge.pack.price[board.supply[: waiting + 2][-1]] if board.supply else 0
    voyages = min(HORIZON, knowledge.rounds_left) - 1
    pays = knowledge.lookup.mean_value * (3 + board.phase)
    stage = "later." if board.nation_round else "duel." if len(board.players) == 2 else "opening."
    terms = {name.removeprefix(stage): weight for name, weight in weights.items() if name.startswith(stage)}
    crown = terms["crown_per_round"] * knowledge.rounds_left
    another = terms["another_nation"] * knowledge.rounds_left * (len(board.unfounded) > len(board.players))
    most_issued = max(knowledge.pack.nation[nation].potentials for nation in board.unfounded)
    for price in knowledge.pack.track:
        most = min(room, cash // price)
        if most < KINGS_MERCHANTS:
            break
        each = voyages * pays + knowledge.rise(price, voyages) - terms["thrift"] * interest * price - bar
        ahead = sum([nation.prestige < price for nation in board.nations.values()])
        sizes = []
        for issued in ISSUES:
            fewest = fewest_bought(issued)
            if fewest > most or issued > most_issued:
                break
            for bought in range(fewest, min(most, issued) + 1):
                treasury, left = treasury_of(knowledge.table, price, issued, bought), cash - bought * price
                surplus = (
                    crown + bought * each - terms["issue_cost"] * issued - terms["pool_cost"] * (issued - bought)
                )
                surplus += terms["treasury_worth"] * min(treasury, ship + terms["treasury_wanted"])
                surplus -= max(0, ship - treasury) + terms["idle_cash_cost"] * interest * (
                    left % knowledge.pack.track[0]
                )
                if left >= cheapest and room - bought >= KINGS_MERCHANTS:
                    surplus += another * min(1, left / (KINGS_MERCHANTS * price))
                sizes.append((surplus, issued, bought))
        surplus, issued, bought = max(sizes)
        found.append(
            Plan(
                surplus + terms["going_first"] * ahead + knowledge.whim(weights["price_whim"]),
                price,
                issued,
                bought,
            )
        )
    return found


def nations(knowledge: SeatKnowledge, issued: int) -> list[str]:
    """List the nations that could issue this many merchants, the one with the best waters first."""
    sites, outlook = navigating.free_sites(knowledge), {}
    for key in knowledge.board.unfounded:
        card = knowledge.pack.nation[key]
        if card.potentials >= issued:
            ways = navigating.ways(knowledge, card.home, {**sites, card.home: 0})
            outlook[key] = knowledge.lookup.value[card.home] + max(ways, default=(0, ""))[0]
            outlook[key] += knowledge.weights["potential_worth"] * card.potentials + knowledge.whim(
                knowledge.weights["nation_whim"]
            )
    return sorted(outlook, key=lambda key: -outlook[key])
