"""Buying another nation's ship, with its king's consent."""

from functools import partial

from games.core.text import Text, noun
from games.core.tree import Number, Option, Pick, Play, branch, move
from games.poseidon.components import ship_word
from games.poseidon.events import Countered, OfferRefused, OfferWithdrawn, ShipOffered, ShipSold
from games.poseidon.rules import ship_texts
from games.poseidon.rules.earnings import Deferred
from games.poseidon.state import FLEET_LIMIT, Board, Nation, Offer, Table, Turn, is_out

FIRST_PHASE = 2


def cannot_offer(board: Board) -> Text | None:
    if board.phase < FIRST_PHASE:
        return Text("no-trades-yet")
    if len(board.nation.ships) >= FLEET_LIMIT:
        return Text("fleet-full", limit=FLEET_LIMIT)
    return None if board.nation.treasury else Text("treasury-short", price=1, treasury=0)


def _shipowners(table: Table) -> list[Nation]:
    board = table.state.board
    others = (nation for nation in board.nations.values() if nation is not board.nation)
    return [nation for nation in others if nation.ships and not is_out(table, nation.king)]


def sellers(table: Table) -> list[Nation]:
    """List the nations that the acting one may ask for a ship."""
    board = table.state.board
    return [] if cannot_offer(board) else [each for each in _shipowners(table) if each.id not in board.approached]


def option(table: Table) -> Option:
    board, options = table.state.board, []
    askable = sellers(table)
    for seller in _shipowners(table):
        barred = None if seller in askable else Text("asked-already", seller=seller.id)
        label = Text("seller-choice", seller=seller.id, ship=seller.ships, rival=seller.king)
        options.append(Option(seller.id, label, partial(_ships, table, seller), barred))
    pick = Pick(Text("ask-seller"), options, otherwise=Text("no-seller"), topic="ships")
    return branch("offer", Text("verb-offer"), pick, cannot_offer(board), weight=2)


def _ships(table: Table, seller: Nation) -> Pick:
    options = [_bidding(table, seller, ship) for ship in dict.fromkeys(seller.ships)]
    return Pick(Text("ask-ship", seller=seller.id), options, topic="ships")


def _bidding(table: Table, seller: Nation, ship: int) -> Option:
    buyer, effect = table.state.board.nation, Deferred(partial(_effect, table, seller, ship))
    terms = {"seller": seller.id, "ship": ship, "detail": effect}

    def offering(price: int) -> Play:
        return Play(Text("offer-whole", price=price, own=seller.king == buyer.king, **terms))

    prompt = Text("ask-bid", question=_ask_price(table, seller, ship), effect=effect)
    prices = Number(prompt, 1, buyer.treasury, offering)
    return Option(ship_word(ship), Text("ship-choice", **terms), prices, name=noun(ship=ship))


def _ask_price(table: Table, seller: Nation, ship: int) -> Text:
    buyer, new = table.state.board.nation, table.pack.price[ship]
    return Text("ask-price", nation=buyer.id, treasury=buyer.treasury, seller=seller.id, ship=ship, new=new)


def _effect(table: Table, seller: Nation, ship: int) -> Text:
    """What the buyer gains, and what the seller loses if both have one king."""
    buyer = table.state.board.nation
    gain = Text("nation-change", nation=buyer.id, change=_gain(table, buyer, ship))
    if seller.king != buyer.king:
        return gain
    loss = Text("nation-change", nation=seller.id, change=_loss(table, seller, ship))
    return Text("both-change", gain=gain, loss=loss)


def _gain(table: Table, buyer: Nation, ship: int) -> Text:
    return ship_texts.fleet_change(table, buyer, [*buyer.ships, ship], table.state.board.phase)


def _loss(table: Table, seller: Nation, ship: int) -> Text:
    fleet = list(seller.ships)
    fleet.remove(ship)
    return ship_texts.fleet_change(table, seller, fleet, table.state.board.phase)


def propose(turn: Turn, seller: str, ship: int, price: int) -> None:
    board = turn.state.board
    board.offer, king = Offer(seller, ship, price), board.nations[seller].king
    if king == turn.seat:
        accept(turn)
        return
    board.approached.append(seller)
    board.ask("offer", king)
    turn.tell(ShipOffered(board.nation.id, seller, ship, price))


def menu(table: Table, seat: int) -> Pick | None:
    """List the answers to an offer. The buyer is not waited for while the seller thinks, but may withdraw."""
    board = table.state.board
    buyer, offer = board.nation, board.offer
    assert offer is not None
    seller = board.nations[offer.seller]
    terms = {"nation": buyer.id, "seller": seller.id, "ship": offer.ship, "price": offer.price}
    if seat not in board.asked:
        prompt = Text("ask-withdraw", rival=seller.king, **terms)
        waiting = Pick(prompt, [move("withdraw", Text("withdraw"))], topic="ships")
        return waiting if seat == buyer.king else None
    refusing = move("refuse", Text("refuse"))
    if offer.countered:
        label = Deferred(lambda: Text("accept", detail=_gain(table, buyer, offer.ship)))
        return Pick(Text("ask-countered", **terms), [move("accept", label), refusing], topic="ships")
    label = Deferred(lambda: Text("accept", detail=_loss(table, seller, offer.ship)))
    question = _ask_price(table, seller, offer.ship)
    prices = Number(question, 1, buyer.treasury, lambda price: Play(Text("counter-whole", price=price)))
    options = [
        move("accept", label),
        refusing,
        Option("counter", Text("verb-counter"), prices),
    ]
    return Pick(Text("ask-offered", **terms), options, topic="ships")


def counter(turn: Turn, price: int) -> None:
    board = turn.state.board
    assert board.offer is not None
    board.offer.price, board.offer.countered = price, True
    board.ask("offer", board.nation.king)
    turn.tell(Countered(board.offer.seller, price))


def accept(turn: Turn) -> None:
    board = turn.state.board
    buyer, offer = board.nation, board.offer
    assert offer is not None
    seller = board.nations[offer.seller]
    seller.ships.remove(offer.ship)
    buyer.ships = sorted([*buyer.ships, offer.ship])
    buyer.treasury -= offer.price
    seller.treasury += offer.price
    turn.tell(ShipSold(buyer.id, seller.id, offer.ship, offer.price))
    _close(turn)


def refuse(turn: Turn) -> None:
    turn.tell(OfferRefused(turn.seat))
    _close(turn)


def withdraw(turn: Turn) -> None:
    turn.tell(OfferWithdrawn(turn.state.board.nation.id))
    _close(turn)


def _close(turn: Turn) -> None:
    board = turn.state.board
    board.offer = None
    board.ask("ships", board.nation.king)
