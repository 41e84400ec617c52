"""Setting up, the Poseidon round, and counting what there is."""

from games.core.chance import Chance
from games.core.text import Text
from games.core.tree import Pick, branch, move
from games.poseidon.components import PoseidonPack
from games.poseidon.events import CardBought, DraftBegan
from games.poseidon.state import STARTING_CASH, Board, Player, State, Table, Turn


def deal(pack: PoseidonPack, players: int, chance: Chance) -> State:
    supply = sorted(
        int(ship.range) for ship in pack.ships for _ in range(ship.two_players if players == 2 else ship.count)
    )
    cash, nations = STARTING_CASH[players], chance.shuffled(card.id for card in pack.nations_for(players))
    return State(
        Board(
            [Player(cash) for _ in range(players)], supply, list(pack.card), nations, [players - 1], -cash * players
        )
    )


def announce(turn: Turn) -> None:
    turn.tell(DraftBegan(turn.state.board.players[0].cash))


def draft_menu(table: Table, seat: int) -> Pick:
    options = []
    for card in (table.pack.card[key] for key in table.state.board.unsold):
        label = Text("buy-card", card=card.id, price=card.price, income=card.income[0])
        options.append(move(card.id, label, name=Text("", name=card.name)))
    prompt = Text("ask-card")
    cards = branch("card", Text("verb-card"), Pick(prompt, options, topic="cards"))
    return Pick(prompt, [cards], otherwise=prompt, topic="cards")


def buy_card(turn: Turn, card: str) -> None:
    board, price = turn.state.board, turn.pack.card[card].price
    player, seats = board.players[turn.seat], list(range(len(board.players)))
    board.unsold.remove(card)
    board.pay(player, -price)
    turn.state.book("cards", turn.seat, -price)
    player.cards.append(card)
    player.drafted.append(card)
    turn.tell(CardBought(turn.seat, card, price))
    order = seats[::-1] + seats * {2: 2, 3: 1}.get(len(seats), 0)
    board.asked = order[len(turn.pack.cards) - len(board.unsold) :][:1]


def census(table: Table) -> object:
    pack, board = table.pack, table.state.board
    nations = board.nations.values()
    money = board.bank + sum(player.cash for player in board.players) + sum(nation.treasury for nation in nations)
    overdrawn = [purse for purse in (*(p.cash for p in board.players), *(n.treasury for n in nations)) if purse < 0]
    markers = {card.id: card.potentials for card in pack.nations}
    for nation in nations:
        places = (
            nation.potentials,
            nation.pool,
            len(nation.posts),
            *(player.held(nation.id) for player in board.players),
        )
        markers[nation.id] = sum(map(abs, places))
    ships = sorted([*board.supply, *board.scrapped, *(ship for nation in nations for ship in nation.ships)])
    return money, overdrawn, markers, ships


def tally(table: Table) -> dict[str, float]:
    pack, board = table.pack, table.state.board
    winners = [board.players[seat] for seat in board.winners]
    return {
        "nations founded": len(board.nations),
        "reached phase 3": board.phase >= 3,
        "reached phase 4": board.phase >= 4,
        "ended in bankruptcy": any(player.bankrupt for player in board.players),
        **{
            f"winner held {n.id}": any(player.held(n.id) for player in winners)
            for n in pack.nations_for(len(board.players))
        },
        **{f"winner held {card}": any(card in player.drafted for player in winners) for card in pack.card},
    }
