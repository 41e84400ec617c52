"""The reasons for moves with cards, treasuries, exploration ships and fleets."""

from games.core.chance import Chance
from games.core.text import Text
from games.core.turn import Turn
from games.poseidon.opponent import navigating
from games.poseidon.opponent.knowledge import SeatKnowledge
from games.poseidon.rules import cards, kings, voyages
from games.poseidon.rules.earnings import voyage_income
from games.poseidon.rules.trade import STAYING
from games.poseidon.state import Nation


def keeping(knowledge: SeatKnowledge) -> Text:
    card = knowledge.pack.card[knowledge.board.queue[0]]
    return Text("because-income", income=card.income[knowledge.board.phase - 1])


def using(knowledge: SeatKnowledge, target: str) -> Text:
    pack, board = knowledge.pack, knowledge.board
    card = pack.card[board.queue[0]]
    if card.power == "gift":
        return _funds(knowledge, board.nations[target], card.amount)
    tried = Turn(knowledge.table, knowledge.seat, Chance(0))
    cards.use(tried, target)
    if gain := voyage_income(pack, tried.state.board, knowledge.seat) - voyage_income(pack, board, knowledge.seat):
        return Text("because-card-pays", gain=gain)
    if card.power == "wind":
        return Text("because-wind", nation=target, reach=sum(board.nations[target].ships) + card.amount)
    spot = target if card.power == "double" else str(card.hex)
    return Text("because-card-site", hex=spot, value=voyages.value_of(pack, tried.state.board, spot))


def _funds(knowledge: SeatKnowledge, nation: Nation, amount: int) -> Text:
    return Text("because-funds", nation=nation.id, treasury=nation.treasury + amount, price=knowledge.next_price)


def allowance(knowledge: SeatKnowledge, word: str, chosen: str = "") -> Text:
    own = [nation for nation in knowledge.board.ruled_by(knowledge.seat) if nation.treasury]
    spared = [] if word == "all" else [nation.id for nation in own if nation.id not in chosen.split("+")]
    amount = sum(kings.allowance_of(knowledge.board, nation) for nation in own if nation.id not in spared)
    taking = Text("because-allowance", amount=amount)
    sparing = Text("because-sparing", nation=spared, price=knowledge.next_price)
    if amount and spared:
        return Text("two-sentences", first=taking, second=sparing)
    return sparing if spared else taking


def post(knowledge: SeatKnowledge, spot: str = "") -> Text:
    nation = knowledge.board.nation
    spot = spot or nation.explorer
    value = voyages.value_of(knowledge.pack, knowledge.board, spot)
    return Text("because-post", hex=spot, value=value, share=value * knowledge.player.held(nation.id))


def heading(knowledge: SeatKnowledge, spot: str) -> Text:
    sites, steps = navigating.sites_for(knowledge, knowledge.board.nation), knowledge.lookup.chart.distances(spot)
    sites[knowledge.board.nation.explorer] = 0
    goal = max(steps, key=lambda goal: sites[goal] * 0.6 ** steps[goal])
    if temple := knowledge.pack.hex[goal].temple:
        return Text("because-towards-temple", hex=goal, value=temple[min(knowledge.board.phase, len(temple)) - 1])
    value = voyages.value_of(knowledge.pack, knowledge.board, goal)
    return Text("because-towards", hex=goal, value=value, steps=steps[goal])


def new_home(knowledge: SeatKnowledge) -> Text:
    nation = knowledge.board.nation
    return Text("because-new-home", hex=nation.explorer, posts=len(nation.posts))


def donation(knowledge: SeatKnowledge) -> Text:
    entry = knowledge.pack.hex[knowledge.board.nation.explorer]
    assert entry.temple is not None
    return Text(
        "because-temple", hex=entry.at, amount=entry.donation, value=entry.temple[knowledge.board.phase - 1]
    )


def explored(knowledge: SeatKnowledge) -> Text:
    nation = knowledge.board.nation
    if not nation.potentials:
        return Text("because-no-potentials", nation=nation.id)
    if not knowledge.board.moves_left:
        return Text("because-no-steps", nation=nation.id, potentials=nation.potentials)
    return Text("because-potentials", nation=nation.id, potentials=nation.potentials, price=nation.prestige)


def sailing(knowledge: SeatKnowledge, _: str) -> Text:
    nation = knowledge.board.nation
    held, value = knowledge.player.held(nation.id), voyages.best(knowledge.table).value
    return Text("because-sailing", share=held * value, gain=held * knowledge.rise(nation.prestige))


def staying(knowledge: SeatKnowledge) -> Text:
    board, nation = knowledge.board, knowledge.board.nation
    held = knowledge.player.held(nation.id)
    most = max(player.held(nation.id) for player in board.players if player is not knowledge.player)
    if most >= held or not (board.supply and knowledge.rounds_left):
        each = voyages.best(knowledge.table).value + knowledge.rise(nation.prestige)
        return Text("because-rivals-gain", theirs=most * each, yours=held * each)
    return _funds(knowledge, nation, STAYING[board.phase])


def dropping(knowledge: SeatKnowledge) -> Text:
    return Text("because-best-route", value=voyages.best(knowledge.table).value)


def issuing(knowledge: SeatKnowledge, key: str, count: str) -> Text:
    nation, issued = knowledge.board.nations[key], int(count)
    kept = Text("because-kept-potentials", potentials=nation.potentials - issued)
    return Text("two-sentences", first=_funds(knowledge, nation, issued * nation.prestige), second=kept)
