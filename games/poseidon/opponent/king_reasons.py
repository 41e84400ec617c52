"""The reasons for moves with cards, treasuries, exploration ships and fleets."""

from games.core.chance import Chance
from games.core.text import Text
from games.core.turn import Turn
from games.poseidon.opponent import navigating
from games.poseidon.opponent.mind import Mind
from games.poseidon.rules import cards, kings, voyages
from games.poseidon.rules.earnings import voyage_income
from games.poseidon.rules.trade import STAYING
from games.poseidon.state import Nation


def keeping(mind: Mind) -> Text:
    card = mind.pack.card[mind.board.queue[0]]
    return Text("because-income", income=card.income[mind.board.phase - 1])


def using(mind: Mind, target: str) -> Text:
    pack, board = mind.pack, mind.board
    card = pack.card[board.queue[0]]
    if card.power == "gift":
        return _funds(mind, board.nations[target], card.amount)
    tried = Turn(mind.table, mind.seat, Chance(0))
    cards.use(tried, target)
    if gain := voyage_income(pack, tried.state.board, mind.seat) - voyage_income(pack, board, mind.seat):
        return Text("because-card-pays", gain=gain)
    if card.power == "wind":
        return Text("because-wind", nation=target, reach=sum(board.nations[target].ships) + card.amount)
    spot = target if card.power == "double" else str(card.hex)
    return Text("because-card-site", hex=spot, value=voyages.value_of(pack, tried.state.board, spot))


def _funds(mind: Mind, nation: Nation, amount: int) -> Text:
    return Text("because-funds", nation=nation.id, treasury=nation.treasury + amount, price=mind.next_price)


def allowance(mind: Mind, word: str, chosen: str = "") -> Text:
    own = [nation for nation in mind.board.ruled_by(mind.seat) if nation.treasury]
    spared = [] if word == "all" else [nation.id for nation in own if nation.id not in chosen.split("+")]
    amount = sum(kings.allowance_of(mind.board, nation) for nation in own if nation.id not in spared)
    taking = Text("because-allowance", amount=amount)
    sparing = Text("because-sparing", nation=spared, price=mind.next_price)
    if amount and spared:
        return Text("two-sentences", first=taking, second=sparing)
    return sparing if spared else taking


def post(mind: Mind, spot: str = "") -> Text:
    nation = mind.board.nation
    spot = spot or nation.explorer
    value = voyages.value_of(mind.pack, mind.board, spot)
    return Text("because-post", hex=spot, value=value, share=value * mind.player.held(nation.id))


def heading(mind: Mind, spot: str) -> Text:
    sites, steps = navigating.sites_for(mind, mind.board.nation), mind.almanac.chart.distances(spot)
    sites[mind.board.nation.explorer] = 0
    goal = max(steps, key=lambda goal: sites[goal] * 0.6 ** steps[goal])
    if temple := mind.pack.hex[goal].temple:
        return Text("because-towards-temple", hex=goal, value=temple[min(mind.board.phase, len(temple)) - 1])
    value = voyages.value_of(mind.pack, mind.board, goal)
    return Text("because-towards", hex=goal, value=value, steps=steps[goal])


def new_home(mind: Mind) -> Text:
    nation = mind.board.nation
    return Text("because-new-home", hex=nation.explorer, posts=len(nation.posts))


def donation(mind: Mind) -> Text:
    entry = mind.pack.hex[mind.board.nation.explorer]
    assert entry.temple is not None
    return Text("because-temple", hex=entry.at, amount=entry.donation, value=entry.temple[mind.board.phase - 1])


def explored(mind: Mind) -> Text:
    nation = mind.board.nation
    if not nation.potentials:
        return Text("because-no-potentials", nation=nation.id)
    if not mind.board.moves_left:
        return Text("because-no-steps", nation=nation.id, potentials=nation.potentials)
    return Text("because-potentials", nation=nation.id, potentials=nation.potentials, price=nation.prestige)


def sailing(mind: Mind, _: str) -> Text:
    nation = mind.board.nation
    held, value = mind.player.held(nation.id), voyages.best(mind.table).value
    return Text("because-sailing", share=held * value, gain=held * mind.rise(nation.prestige))


def staying(mind: Mind) -> Text:
    board, nation = mind.board, mind.board.nation
    held = mind.player.held(nation.id)
    most = max(player.held(nation.id) for player in board.players if player is not mind.player)
    if most >= held or not (board.supply and mind.rounds_left):
        each = voyages.best(mind.table).value + mind.rise(nation.prestige)
        return Text("because-rivals-gain", theirs=most * each, yours=held * each)
    return _funds(mind, nation, STAYING[board.phase])


def dropping(mind: Mind) -> Text:
    return Text("because-best-route", value=voyages.best(mind.table).value)


def issuing(mind: Mind, key: str, count: str) -> Text:
    nation, issued = mind.board.nations[key], int(count)
    kept = Text("because-kept-potentials", potentials=nation.potentials - issued)
    return Text("two-sentences", first=_funds(mind, nation, issued * nation.prestige), second=kept)
