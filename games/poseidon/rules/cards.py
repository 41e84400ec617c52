"""The special cards at the start of a nation round."""

from functools import cache, partial

from games.core.chance import Chance
from games.core.text import Text, noun
from games.core.tree import Option, Pick, Play, branch, move
from games.poseidon import events
from games.poseidon.components import ENDLESS, SpecialCard
from games.poseidon.rules import exploring, kings
from games.poseidon.rules.card_texts import power_text
from games.poseidon.rules.earnings import Deferred, voyage_income
from games.poseidon.state import IDLE_CARDS_KEPT, Board, Nation, Table, Turn


def holder(board: Board, card: str) -> int | None:
    return next((seat for seat, player in enumerate(board.players) if card in player.cards), None)


def menu(table: Table, seat: int) -> Pick:
    board = table.state.board
    card = table.pack.card[board.queue[0]]
    targets = Pick(
        power_text(card), _targets(table, seat, card), otherwise=Text("card-needs-nation"), topic="cards"
    )
    idle = bool(targets.open) and is_idle(table, seat, card)
    options = [
        move(
            "keep",
            Text("keep-card", card=card.id, income=card.income[board.phase - 1]),
            name=Text("verb-keep"),
        ),
        branch("use", Text("verb-use"), targets, Text("card-idle") if idle else None, weight=4),
    ]
    return Pick(Text("ask-use", card=card.id, power=power_text(card)), options, topic="cards")


def is_idle(table: Table, seat: int, card: SpecialCard) -> bool:
    """Whether using the card could do nothing for the seat in this round. It may still be used in a later one."""
    nations = table.state.board.ruled_by(seat)
    return table.revision >= IDLE_CARDS_KEPT and not any(_could_serve(table, card, nation) for nation in nations)


def _could_serve(table: Table, card: SpecialCard, nation: Nation) -> bool:
    match card.power:
        case "gift":
            return ENDLESS not in nation.ships or nation.treasury < kings.ALLOWANCE[table.state.board.phase]
        case "wind":
            return bool(nation.ships) and ENDLESS not in nation.ships
        case "double":
            return _shares_a_hex_with_a_fleet(table, nation)
        case "landing":
            return nation.potentials > 0 or not nation.new_home
    return bool(nation.ships) and _could_reach(table, nation, str(card.hex))


def _shares_a_hex_with_a_fleet(table: Table, nation: Nation) -> bool:
    """Whether one of its posts pays a fleet in which its king has merchants, be that its own or another's."""
    board = table.state.board
    spots = {key: {table.pack.nation[key].home, *each.posts} for key, each in board.nations.items()}
    held = (key for key, each in board.nations.items() if each.ships and board.players[nation.king].held(key))
    return any(spots[key] & spots[nation.id] for key in held)


def _could_reach(table: Table, nation: Nation, spot: str) -> bool:
    """Whether this round's voyage could get there, with its king's winds and from a home that is yet to be built."""
    pack, board = table.pack, table.state.board
    if exploring.cannot_enter(pack, board, spot):
        return False
    steps = pack.chart(len(board.players)).distances(spot)
    second_start = steps[nation.new_home] if nation.new_home else steps[nation.explorer] - board.phase
    held = (pack.card[key] for key in board.players[nation.king].cards)
    reach = sum(nation.ships) + nation.wind + sum(card.amount for card in held if card.power == "wind")
    return min(steps[pack.nation[nation.id].home], second_start) <= reach


def _targets(table: Table, seat: int, card: SpecialCard) -> list[Option]:
    def target(word: str, name: Text, barred: Text | None = None) -> Option:
        play = cache(partial(_using, table, seat, card, word))
        return Option(word, Deferred(lambda: play().label), play, barred, name)

    if card.power == "double":
        return [target(spot, noun(hex=spot)) for spot in to_double(table, seat)]
    nations = table.state.board.ruled_by(seat)
    return [target(nation.id, noun(nation=nation.id), cannot_use(table, card, nation)) for nation in nations]


def to_double(table: Table, seat: int) -> list[str]:
    board = table.state.board
    spots = (spot for nation in board.ruled_by(seat) for spot in (table.pack.nation[nation.id].home, *nation.posts))
    return [spot for spot in dict.fromkeys(spots) if spot not in board.doubled]


def cannot_use(table: Table, card: SpecialCard, nation: Nation) -> Text | None:
    pack, board = table.pack, table.state.board
    if not card.hex or card.power not in ("post", "landing"):
        return None
    barred = exploring.cannot_enter(pack, board, card.hex)
    if barred or card.power == "landing":
        return barred
    return exploring.cannot_post(pack, board, nation, card.hex, despite=card.id)


def _using(table: Table, seat: int, card: SpecialCard, target: str) -> Play:
    """The move that uses the card, with what it adds to the seat's payouts, which is found by trying it."""
    pack, board = table.pack, table.state.board
    tried = Turn(table, seat, Chance(0))
    use(tried, target)
    detail: list[Text] = []
    if card.power in ("gift", "landing"):
        warning = _misplaced(tried, card, tried.state.board.nations[target])
    else:
        gain = voyage_income(pack, tried.state.board, seat) - voyage_income(pack, board, seat)
        detail += [Text("card-gain", gain=gain)] if gain else []
        shipless = card.power == "wind" and not board.nations[target].ships
        warning = None if gain else Text("warn-no-fleet" if shipless else "warn-no-gain")
    if not card.survives:
        detail.append(Text("card-spent"))
    named = noun(hex=target) if card.power == "double" else noun(nation=target)
    label = Text("use-card", id=card.id.upper(), target=named, detail=detail or "")
    return Play(label, warning=warning)


def _misplaced(tried: Turn, card: SpecialCard, nation: Nation) -> Text | None:
    board = tried.state.board
    if card.power == "gift":
        return Text("warn-treasury") if not board.rounds_left and nation.ships else None
    barred = exploring.cannot_post(tried.pack, board, nation, nation.explorer)
    return Text("warn-no-post") if barred else None


def keep(turn: Turn) -> None:
    turn.tell(events.CardKept(turn.seat, turn.state.board.queue.pop(0)))
    turn.state.board.asked = []


def use(turn: Turn, target: str) -> None:
    board = turn.state.board
    card, board.asked = turn.pack.card[board.queue.pop(0)], []
    if not card.survives:
        board.players[turn.seat].cards.remove(card.id)
    turn.tell(events.CardUsed(turn.seat, card.id))
    match card.power:
        case "double":
            board.doubled.append(target)
            turn.tell(events.Doubled(target))
        case "gift":
            board.fund(board.nations[target], card.amount)
            turn.tell(events.Gifted(target, card.amount))
        case "wind":
            board.nations[target].wind += card.amount
            turn.tell(events.WindRose(target, card.amount))
        case "landing":
            board.nations[target].explorer = str(card.hex)
            turn.tell(events.Explored(target, str(card.hex)))
        case "post":
            exploring.build_post(turn, board.nations[target], str(card.hex))


def pay_income(turn: Turn) -> None:
    board = turn.state.board
    for seat, player in enumerate(board.players):
        if income := sum(turn.pack.card[card].income[board.phase - 1] for card in player.cards):
            board.pay(player, income)
            turn.state.book("cards", seat, income)
            turn.tell(events.IncomePaid(seat, income))
