"""How the computer handles its own money."""

from games.poseidon.components import SpecialCard
from games.poseidon.opponent import ventures
from games.poseidon.opponent.knowledge import HORIZON, SeatKnowledge
from games.poseidon.rules import founding
from games.poseidon.rules import market as rules
from games.poseidon.rules.rescue import to_raise
from games.poseidon.state import FLEET_LIMIT, HOLDING_LIMIT, KINGS_MERCHANTS, STARTING_CASH, Nation

ROUNDS_BY_PHASE = (4, 3, 2, 2)
USUAL_STAKE = 4
USUAL_CASH = 450


def draft(knowledge: SeatKnowledge) -> str:
    worth = {card: card_worth(knowledge, knowledge.pack.card[card]) for card in knowledge.board.unsold}
    return f"card {max(worth, key=lambda card: worth[card] + knowledge.whim(knowledge.weights['card_whim']))}"


def card_worth(knowledge: SeatKnowledge, card: SpecialCard) -> float:
    """What the card should bring in a whole game, kept or used, less what its price could have earned."""
    pays = [income for income, rounds in zip(card.income, ROUNDS_BY_PHASE, strict=True) for _ in range(rounds)]
    first = ROUNDS_BY_PHASE[0]
    kept, early, late = sum(pays), sum(pays[:first]), len(pays) - first
    best_home = max(knowledge.lookup.value.get(home, 0) for home in knowledge.lookup.home.values())
    used = {
        "gift": early + card.amount / 2,
        "double": early + late * USUAL_STAKE * best_home,
        "wind": kept - pays[-1] + USUAL_STAKE * card.amount * (late if card.survives else 1),
    }.get(str(card.power), 0)
    growth = knowledge.weights["card_interest"] * (USUAL_CASH / STARTING_CASH[len(knowledge.board.players)]) ** 3
    # Early income is invested too, for about half as long as the price would have been.
    return max(kept, used) + early * max(0, growth - 1) / 2 - card.price * growth


def gain(knowledge: SeatKnowledge, nation: Nation) -> float:
    """What one merchant should gain within the horizon, in cash and prestige."""
    weights, supply = knowledge.weights, knowledge.board.supply
    voyages, reach, life = min(HORIZON, knowledge.rounds_left), sum(nation.ships), knowledge.fleet_life(nation)
    if supply and (not reach or (len(nation.ships) < FLEET_LIMIT and nation.treasury >= knowledge.next_price)):
        reach += supply[0]
    pays = knowledge.voyage(nation, reach)
    if nation.earned:
        pays += weights["trust_in_last_voyage"] * (nation.earned - pays)
    missed = 0.0
    if not nation.ships:
        missed = 1 if nation.treasury >= knowledge.next_price else 1.5
    elif life < voyages:
        missed = weights["scrapping_fear"] * (1 if nation.treasury >= knowledge.next_price else 2)
    total = voyages * pays + knowledge.rise(nation.prestige, voyages)
    return total * (1 - missed / max(1, voyages)) + weights["own_nation_bonus"] * (nation.king == knowledge.seat)


def interest(knowledge: SeatKnowledge) -> float:
    """What a coin could earn elsewhere within the horizon. It falls to nothing as the holding limit takes over."""
    board = knowledge.board
    limit = HOLDING_LIMIT[len(board.players)] * (2 if "as-printed" in knowledge.table.variants else 1)
    poverty = max(0, 1 - board.worth(knowledge.seat) / (limit * knowledge.weights["ample_price"]))
    return knowledge.weights["interest"] * min(HORIZON, knowledge.rounds_left) * poverty


class Market:
    """The merchants that a seat may buy or sell, ranked by their gain less the interest on their price."""

    def __init__(self, knowledge: SeatKnowledge) -> None:
        self.knowledge, player = knowledge, knowledge.player
        self.interest = interest(knowledge)
        board, whim = knowledge.board, knowledge.weights["merchant_whim"]
        offered = [nation for nation in board.nations.values() if not rules.not_on_offer(player, nation)]
        spare = [
            nation for nation in board.nations.values() if not rules.not_for_sale(board, knowledge.seat, nation)
        ]
        self.merit = {
            key: gain(knowledge, nation) - self.interest * nation.prestige + knowledge.whim(whim)
            for key, nation in {nation.id: nation for nation in (*offered, *spare)}.items()
        }
        self.offered = sorted(offered, key=lambda nation: -self.merit[nation.id])
        """The best first."""
        self.spare = sorted(spare, key=self.kept_merit)
        """The worst first."""

    def kept_merit(self, nation: Nation) -> float:
        """What keeping one merchant is worth, which for a king includes the prestige that a sale would cost."""
        knowledge = self.knowledge
        if nation.king != knowledge.seat or nation.id in knowledge.board.fallen:
            return self.merit[nation.id]
        fall = max(knowledge.rise(nation.prestige), nation.prestige // 12)
        return self.merit[nation.id] + fall * max(KINGS_MERCHANTS, knowledge.player.held(nation.id) - 1)

    def affordable(self) -> list[Nation]:
        table, seat = self.knowledge.table, self.knowledge.seat
        return [nation for nation in self.offered if not rules.cannot_buy(table, seat, nation)]

    def fits(self, wanted: Nation, sold: Nation) -> bool:
        """Whether the sale of one merchant would leave the cash and the room for the wanted one."""
        knowledge = self.knowledge
        freed = "as-printed" not in knowledge.table.variants
        room = founding.room_for(knowledge.table, knowledge.seat, wanted.id) + freed
        return room > 0 and wanted.prestige <= knowledge.player.cash + sold.prestige

    def to_found(self) -> str | None:
        """Found a nation if that beats buying, after selling the weakest merchants if need be."""
        knowledge, player = self.knowledge, self.knowledge.player
        if not knowledge.board.unfounded:
            return None
        bar = max(0, self.merit[self.offered[0].id]) if self.offered else 0
        weak = [
            nation for nation in self.spare if nation.king != knowledge.seat and knowledge.board.merchant_round > 1
        ]
        cash, room = player.cash, founding.room_for(knowledge.table, knowledge.seat, "")
        means = cash + sum(player.held(nation.id) * nation.prestige for nation in weak)
        space = room + sum(player.held(nation.id) for nation in weak)
        if weak:
            bar = max(bar, min(self.merit[nation.id] for nation in weak))
        plans = ventures.plans(knowledge, means, space, self.interest, bar)
        if not plans or (best := max(plans)).surplus <= 0:
            return None
        if best.cost <= cash and best.bought <= room:
            return best.words(ventures.nations(knowledge, best.issued)[0])
        count = max(best.bought - room, -((cash - best.cost) // weak[0].prestige))
        return f"sell {weak[0].id} {min(count, player.held(weak[0].id))}"

    def to_swap(self) -> str | None:
        """Sell a merchant so as to buy a clearly better one."""
        knowledge = self.knowledge
        for better in self.offered:
            for worse in self.spare:
                if self.merit[better.id] < self.kept_merit(worse) + knowledge.weights["worth_swapping"]:
                    break
                if worse is not better and self.fits(better, worse):
                    return f"sell {worse.id} 1"
        return None


def market(knowledge: SeatKnowledge) -> str:
    board = knowledge.board
    if board.bought:
        return "end"
    nations, player = board.nations.values(), knowledge.player
    sold_out = not board.unfounded and all(rules.not_on_offer(player, nation) for nation in nations)
    poor = player.cash < knowledge.pack.track[0]
    if sold_out or (poor and all(rules.not_for_sale(board, knowledge.seat, nation) for nation in nations)):
        return "end" if board.dealt else "pass"
    choices = Market(knowledge)
    if words := choices.to_found():
        return words
    if affordable := choices.affordable():
        return f"buy {affordable[0].id}"
    return "end" if board.dealt else choices.to_swap() or "pass"


def crown(knowledge: SeatKnowledge) -> str:
    nation = knowledge.board.nation
    means = nation.treasury + nation.potentials * nation.prestige
    lasts = knowledge.fleet_life(nation) >= min(2, knowledge.rounds_left)
    return "take" if lasts or means >= knowledge.next_price else "leave"


def forced_sales(knowledge: SeatKnowledge) -> list[str]:
    """List a sale of each nation towards a forced purchase, the least loss first."""
    board, needed = knowledge.board, to_raise(knowledge.table)
    counts = {key: rules.most_sold(board, knowledge.seat, nation, needed) for key, nation in board.nations.items()}
    nations = [nation for nation in board.nations.values() if counts[nation.id] > 0]
    nations.sort(key=lambda nation: (nation.king == knowledge.seat, gain(knowledge, nation) / nation.prestige))
    return [f"sell {nation.id} {counts[nation.id]}" for nation in nations]
