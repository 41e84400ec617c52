"""A turn of the merchant round, and the changes of king after it."""

from collections.abc import Callable
from functools import partial

from games.core.events import Passed
from games.core.text import Text, noun
from games.core.tree import Option, Pick, Play, branch, move
from games.poseidon.events import Bought, Crowned, CrownLeft, Sold, TurnEnded
from games.poseidon.rules import founding, prestige
from games.poseidon.rules.earnings import Deferred, would_pay
from games.poseidon.state import KINGS_MERCHANTS, Board, Nation, Player, Table, Turn


def menu(table: Table, seat: int) -> Pick:
    board = table.state.board
    deals = [
        founding.option(table, seat),
        _buy_option(table, seat),
        sell_option(table, seat, partial(_sale, table, seat)),
    ]
    threatened = [nation for nation in board.ruled_by(seat) if claimants(board, nation)]
    passing = Text("pass-or-end") if board.dealt else None
    options = [
        *deals,
        move("pass", Text("verb-pass"), barred=passing, weight=20),
        move("end", Text("end-turn"), barred=None if board.dealt else Text("end-or-pass"), weight=40),
    ]
    first = [Text(f"may-{option.word}") for option in deals if not option.barred]
    last = Text("may-end" if board.dealt else "may-pass")
    prompt = Text("ask-market", cash=board.players[seat].cash, first=first, count=len(first), last=last)
    threats = [Text("threat", nation=nation.id, rival=claimants(board, nation)[0]) for nation in threatened]
    return Pick(prompt, options, topic="merchants", note=Text("note-threats", threats=threats) if threats else None)


def not_on_offer(player: Player, nation: Nation) -> str | None:
    """The id of the message that says why no cash would buy this player a merchant."""
    if not nation.pool:
        return "pool-empty"
    return "just-founded" if nation.id in player.founded else "just-sold" if nation.id in player.sold else None


def cannot_buy(table: Table, seat: int, nation: Nation) -> Text | None:
    if why := not_on_offer(table.state.board.players[seat], nation):
        return Text(why, nation=nation.id)
    return founding.cannot_buy(table, seat, nation.id, 1, nation.prestige)


def _buy_option(table: Table, seat: int) -> Option:
    board = table.state.board
    options = [
        move(
            nation.id,
            Deferred(partial(_buy_label, table, nation)),
            barred=cannot_buy(table, seat, nation),
            name=noun(nation=nation.id),
        )
        for nation in board.nations.values()
    ]
    pick = Pick(Text("ask-buy"), options, otherwise=Text("not-founded"), topic="merchants")
    return branch("buy", Text("verb-buy"), pick, Text("one-purchase") if board.bought else None)


def _buy_label(table: Table, nation: Nation) -> Text:
    pays = would_pay(table.pack, table.state.board, nation)
    return Text("buy-merchant", nation=nation.id, price=nation.prestige, pays=pays, ships=len(nation.ships))


def sellable(board: Board, seat: int, nation: Nation) -> int:
    held = board.players[seat].held(nation.id)
    return held - KINGS_MERCHANTS if nation.king == seat else held


def most_sold(board: Board, seat: int, nation: Nation, needed: int) -> int:
    """A forced sale ends with the merchant that raises what is needed."""
    return min(sellable(board, seat, nation), -(-needed // nation.prestige))


def not_for_sale(board: Board, seat: int, nation: Nation) -> str | None:
    """The id of the message that says why the seat may sell none of this nation."""
    if nation.id in board.players[seat].founded:
        return "just-founded"
    return None if sellable(board, seat, nation) else "king-keeps"


def sale_figures(table: Table, nation: Nation, count: int, lowers: bool) -> dict[str, str | int]:
    """The figures for a sale's label. The prestige is the one that the nation falls to, or 0."""
    lower = prestige.shifted(table.pack, nation.prestige, -1)
    falls = lowers and nation.id not in table.state.board.fallen and lower < nation.prestige
    amount = count * nation.prestige
    return {"nation": nation.id, "count": count, "amount": amount, "prestige": lower if falls else 0}


def _sale(table: Table, seat: int, nation: Nation, count: int) -> Play:
    return Play(Text("sell-whole", **sale_figures(table, nation, count, lowers=nation.king == seat)))


def sell_option(table: Table, seat: int, sale: Callable[[Nation, int], Play], needed: int | None = None) -> Option:
    """Offer to sell merchants; with `needed`, no more of them than raise that much."""
    board, options = table.state.board, []
    player = board.players[seat]

    def counts(nation: Nation) -> Pick:
        most = sellable(board, seat, nation) if needed is None else most_sold(board, seat, nation, needed)
        plays = {count: sale(nation, count) for count in range(1, most + 1)}
        sales = [Option(str(count), play.label, play) for count, play in plays.items()]
        prompt = Text("ask-count", nation=nation.id, held=player.held(nation.id), needed=needed or 0)
        return Pick(prompt, sales, otherwise=Text("sell-most", most=most), topic="merchants")

    for nation in (nation for nation in board.nations.values() if player.held(nation.id)):
        barred = Text(why, nation=nation.id) if (why := not_for_sale(board, seat, nation)) else None
        label = Text("nation-to-sell", nation=nation.id, price=nation.prestige, held=player.held(nation.id))
        options.append(Option(nation.id, label, partial(counts, nation), barred))
    pick = Pick(Text("ask-sell"), options, otherwise=Text("none-held"), topic="merchants")
    return branch("sell", Text("verb-sell"), pick, weight=2)


def buy(turn: Turn, nation: str) -> None:
    board = turn.state.board
    player, bought = board.players[turn.seat], board.nations[nation]
    bought.pool -= 1
    player.merchants[nation] = player.held(nation) + 1
    board.pay(player, -bought.prestige)
    board.bought = board.dealt = True
    turn.tell(Bought(turn.seat, nation, bought.prestige))


def sell(turn: Turn, nation: str, count: int) -> None:
    board = turn.state.board
    board.players[turn.seat].sold.append(nation)
    board.dealt = True
    return_to_pool(turn, board.nations[nation], count, lowers=board.nations[nation].king == turn.seat)


def return_to_pool(turn: Turn, nation: Nation, count: int, lowers: bool) -> None:
    board = turn.state.board
    player = board.players[turn.seat]
    player.merchants[nation.id] -= count
    nation.pool += count
    board.pay(player, count * nation.prestige)
    turn.tell(Sold(turn.seat, nation.id, count, count * nation.prestige))
    if lowers and nation.id not in board.fallen:
        board.fallen.append(nation.id)
        prestige.shift(turn, nation, -1)


def end_turn(turn: Turn) -> None:
    """A turn without a deal is a pass."""
    board = turn.state.board
    turn.tell(TurnEnded(turn.seat) if board.dealt else Passed(turn.seat))
    board.passes = 0 if board.dealt else board.passes + 1
    board.bought, board.dealt, board.fallen = False, False, []
    board.asked = [(turn.seat + 1) % len(board.players)] if board.passes < len(board.players) else []


def claimants(board: Board, nation: Nation) -> list[int]:
    """Everyone with more merchants than the king: the largest holder first, ties clockwise from the king."""
    held = [player.held(nation.id) for player in board.players]
    larger = (seat for seat, count in enumerate(held) if count > held[nation.king])
    return sorted(larger, key=lambda seat: (-held[seat], (seat - nation.king) % len(held)))


def crown_menu(table: Table, seat: int) -> Pick:
    nation = table.state.board.nation
    options = [
        move("take", Text("take-crown", nation=nation.id)),
        move(
            "leave",
            Text("decline-crown", nation=nation.id),
            name=Text("leave-crown", nation=nation.id),
        ),
    ]
    note = Text("note-crown")
    return Pick(Text("ask-crown", nation=nation.id, rival=nation.king), options, topic="merchants", note=note)


def take_crown(turn: Turn) -> None:
    board = turn.state.board
    turn.tell(Crowned(turn.seat, board.nation.id, board.nation.king))
    board.nation.king, board.claimants, board.asked = turn.seat, [], []
    board.queue.pop(0)


def leave_crown(turn: Turn) -> None:
    board = turn.state.board
    turn.tell(CrownLeft(turn.seat, board.nation.id))
    board.claimants.pop(0)
    board.asked = board.claimants[:1]
    if not board.claimants:
        board.queue.pop(0)
