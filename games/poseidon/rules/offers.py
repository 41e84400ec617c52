"""Buying another nation's ship, with its king's consent."""

from functools import partial

from games.core.text import Text, noun
from games.core.tree import Number, Option, Pick, Play, branch, move
from games.poseidon.components import ship_word
from games.poseidon.events import Countered, OfferRefused, OfferWithdrawn, ShipOffered, ShipSold
from games.poseidon.state import FLEET_LIMIT, Nation, Offer, Table, Turn

FIRST_PHASE = 2


def option(table: Table) -> Option:
    board = table.state.board
    buyer, options = board.nation, []
    for seller in board.nations.values():
        if seller is not buyer and seller.ships and not board.players[seller.king].bankrupt:
            barred = Text("asked-already", seller=seller.id) if seller.id in board.approached else None
            label = Text("seller-choice", seller=seller.id, ship=seller.ships, rival=seller.king)
            options.append(Option(seller.id, label, partial(_ships, buyer, seller), barred))
    barred = None
    if board.phase < FIRST_PHASE:
        barred = Text("no-trades-yet")
    elif len(buyer.ships) >= FLEET_LIMIT:
        barred = Text("fleet-full", limit=FLEET_LIMIT)
    elif not buyer.treasury:
        barred = Text("treasury-short", price=1, treasury=0)
    pick = Pick(Text("ask-seller"), options, otherwise=Text("no-seller"), topic="ships")
    return branch("offer", Text("verb-offer"), pick, barred, weight=2)


def _ships(buyer: Nation, seller: Nation) -> Pick:
    def offering(ship: int, price: int) -> Play:
        label = Text("offer-whole", seller=seller.id, ship=ship, price=price, own=seller.king == buyer.king)
        return Play(label, partial(propose, seller=seller.id, ship=ship, price=price))

    prompt = Text("ask-price", nation=buyer.id, treasury=buyer.treasury)
    options = [
        Option(ship_word(ship), noun(ship=ship), Number(prompt, 1, buyer.treasury, partial(offering, ship)))
        for ship in dict.fromkeys(seller.ships)
    ]
    return Pick(Text("ask-ship", seller=seller.id), options, topic="ships")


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
    if seat not in board.asked:
        waiting = Pick(
            Text("ask-withdraw", rival=seller.king), [move("withdraw", Text("withdraw"), withdraw)], topic="ships"
        )
        return waiting if seat == buyer.king else None
    terms = {"nation": buyer.id, "seller": seller.id, "ship": offer.ship, "price": offer.price}
    options = [move("accept", Text("accept", price=offer.price), accept), move("refuse", Text("refuse"), refuse)]
    if offer.countered:
        return Pick(Text("ask-countered", **terms), options, topic="ships")

    def countering(price: int) -> Play:
        return Play(Text("counter-whole", price=price), partial(counter, price=price))

    prices = Number(Text("ask-price", nation=buyer.id, treasury=buyer.treasury), 1, buyer.treasury, countering)
    prompt = Text("ask-offered", **terms, last=len(seller.ships) == 1)
    return Pick(prompt, [*options, Option("counter", Text("verb-counter"), prices)], topic="ships")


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
