"""What happened to one player while they were away."""

from collections import Counter
from collections.abc import Iterator

from games.core.events import StoredEvent
from games.core.text import Text, sentences
from games.poseidon import events
from games.poseidon.state import Payout
from games.poseidon.view import PoseidonView


def news(view: PoseidonView) -> list[Text]:
    """Say what the seat earned and lost in `view.recent`, and now holds."""
    if view.seat is None:
        return []
    lines = []
    if earned := _earnings(view, view.seat):
        lines.append(_income(view, view.seat, earned))
    if losses := {repr(loss): loss for loss in _losses(view, view.seat)}:
        lines.append(Text("news-lost", losses=list(losses.values())))
    return [*lines, _holdings(view, view.seat)] if lines else []


def _by_round(view: PoseidonView) -> Iterator[tuple[int, StoredEvent]]:
    """Pair each recent event with its nation round."""
    begun = [event.facts["round"] for event in view.recent if event.is_a(events.NationRoundBegan)]
    number = begun[0] - 1 if begun else view.board.nation_round
    for event in view.recent:
        if event.is_a(events.NationRoundBegan):
            number = event.facts["round"]
        yield number, event


def _voyages(view: PoseidonView) -> list[Payout]:
    sailed = {(number, event.facts["nation"]) for number, event in _by_round(view) if event.is_a(events.Sailed)}
    return [payout for payout in view.payouts if (payout.round, payout.nation) in sailed]


def _income(view: PoseidonView, seat: int, earned: list[tuple[Text, int]]) -> Text:
    """Say what came in as cash, and what the same voyages added to the seat's merchants."""
    sources = [Text("news-source", source=source, amount=amount) for source, amount in earned]
    cash = Text("news-earned", amount=sum(amount for _, amount in earned), sources=sources, count=len(sources))
    gain = sum(payout.gains[seat] for payout in _voyages(view) if payout.gains)
    return sentences(cash, Text("news-gained", amount=gain)) if gain else cash


def _earnings(view: PoseidonView, seat: int) -> list[tuple[Text, int]]:
    # Each source pays once a round, so a move that was taken back and made again counts once.
    cards, allowances = {}, {}
    for number, event in _by_round(view):
        if event.is_a(events.IncomePaid) and event.facts["seat"] == seat:
            cards[number] = event.facts["amount"]
        elif event.is_a(events.AllowanceTaken) and event.facts["seat"] == seat:
            allowances[number] = event.facts["amount"]
    paid = Counter[str]()
    for payout in _voyages(view):
        paid[payout.nation] += payout.by_seat[seat]
    sources = [(Text("news-nation", nation=nation), amount) for nation, amount in paid.most_common()]
    sources += [(Text("news-cards"), sum(cards.values())), (Text("news-allowance"), sum(allowances.values()))]
    return [(source, amount) for source, amount in sources if amount]


def _losses(view: PoseidonView, seat: int) -> Iterator[Text]:
    """List the setbacks, less those that the board shows to have been taken back."""
    board, player = view.board, view.board.players[seat]
    ruled = [nation.id for nation in board.ruled_by(seat)]
    fallen = {}
    for event in view.recent:
        facts = event.facts
        if event.is_a(events.Crowned) and facts["rival"] == seat and facts["nation"] not in ruled:
            yield Text("news-crown", nation=facts["nation"], rival=facts["seat"])
        elif event.is_a(events.ShipsScrapped) and facts["ship"] in board.scrapped:
            hit = [key for key in facts["nation"] if key in ruled and facts["ship"] not in board.nations[key].ships]
            for key in hit:
                yield Text("news-scrapped", nation=key, ship=facts["ship"], left=len(board.nations[key].ships))
        elif event.is_a(events.KingPaid) and facts["seat"] == seat:
            yield Text("news-rescue", nation=facts["nation"], amount=facts["amount"])
        elif event.is_a(events.WentBankrupt) and facts["seat"] == seat and player.bankrupt:
            yield Text("news-bankrupt")
        elif event.is_a(events.PrestigeFell) and player.held(facts["nation"]):
            fallen[facts["nation"]] = facts["prestige"]
    for key, prestige in fallen.items():
        if board.nations[key].prestige <= prestige:
            yield Text("news-fell", nation=key, prestige=prestige)


def _holdings(view: PoseidonView, seat: int) -> Text:
    player = view.board.players[seat]
    held = [
        Text("news-holding", count=player.held(nation.id), nation=nation.id, king=nation.king == seat)
        for nation in view.board.nations.values()
        if player.held(nation.id)
    ]
    return Text("news-holds", cash=player.cash, held=held, count=len(held), worth=view.scores[seat])
