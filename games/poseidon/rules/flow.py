"""The order of play. A step that is finished leaves nobody asked; `carry_on` then finds the next question."""

from games.core.text import Text
from games.core.tree import Pick, move
from games.poseidon import events
from games.poseidon.rules import cards, dealing, exploring, kings, market, offers, rescue, shipyard, trade
from games.poseidon.state import FIRST_NATION_ROUNDS, Table, Turn, is_out, scores


def moves(table: Table, seat: int) -> Pick | None:
    board = table.state.board
    if board.step == "offer":
        return offers.menu(table, seat)
    if seat not in board.asked:
        return None
    return {
        "draft": dealing.draft_menu,
        "market": market.menu,
        "crown": market.crown_menu,
        "cards": cards.menu,
        "allowance": kings.allowance_menu,
        "explore": exploring.menu,
        "trade": trade.menu,
        "ships": _ships_menu,
        "issue": kings.issue_menu,
        "raise": rescue.menu,
    }[board.step](table, seat)


def _ships_menu(table: Table, seat: int) -> Pick:
    nation, shipless = table.state.board.nation, rescue.must_buy(table)
    end = move(
        "end", Text("end-turn"), barred=Text("needs-a-ship", nation=nation.id) if shipless else None, weight=15
    )
    purchases = [*shipyard.options(table), rescue.option(table), offers.option(table)]
    possible = [option.word for option in purchases if not option.barred]
    if shipless:
        prompt = Text("ask-first-ship", nation=nation.id, treasury=nation.treasury, ways=len(possible))
    else:
        prompt = Text("ask-ships", nation=nation.id, treasury=nation.treasury, first=next(iter(possible), "end"))
    return Pick(prompt, [*purchases, end], topic="ships", note=rescue.note(table) or shipyard.note(table))


def end_turn(turn: Turn) -> None:
    turn.tell(events.NationDone(turn.state.board.nation.id))
    turn.state.board.asked = []


def carry_on(turn: Turn) -> None:
    board = turn.state.board
    while not board.asked and board.step != "over":
        match board.step:
            case "draft":
                board.unsold = []
                _merchant_round(turn)
            case "market":
                board.step, board.queue = "crown", list(board.nations)
            case "crown":
                _next_crown(turn)
            case "cards":
                _next_card(turn)
            case "allowance":
                board.queue = list(board.nations)
                _next_nation(turn)
            case "explore":
                if not board.nation.ships:
                    turn.tell(events.NoFleet(board.nation.id))
                    trade.pay_out(turn, 0)
                board.ask("trade" if board.nation.ships else "ships", board.nation.king)
            case "issue":
                board.ask("ships", board.nation.king)
            case "ships":
                board.nation.wind, board.approached, board.fallen = 0, [], []
                board.queue.pop(0)
                _next_nation(turn)


def _merchant_round(turn: Turn) -> None:
    board = turn.state.board
    board.merchant_round += 1
    board.passes = 0
    board.ask("market", board.start)
    turn.tell(events.MerchantRoundBegan(board.merchant_round))


def _next_crown(turn: Turn) -> None:
    board = turn.state.board
    while board.queue:
        board.claimants = market.claimants(board, board.nation)
        if board.claimants:
            board.ask("crown", board.claimants[0])
            return
        board.queue.pop(0)
    board.start = (board.start + 1) % len(board.players)
    for player in board.players:
        player.sold, player.founded = [], []
    if board.discard_is_due:
        board.scrapped.append(board.supply.pop(0))
        turn.tell(events.ShipDiscarded(board.scrapped[-1]))
    _nation_round(turn)


def _nation_round(turn: Turn) -> None:
    board = turn.state.board
    board.nation_round += 1
    board.queue = [
        card for card in turn.pack.card if cards.holder(board, card) is not None and turn.pack.card[card].power
    ]
    board.ask("cards")
    turn.tell(events.NationRoundBegan(board.nation_round))


def _next_card(turn: Turn) -> None:
    board = turn.state.board
    if board.queue:
        board.ask("cards", cards.holder(board, board.queue[0]) or 0)
    else:
        cards.pay_income(turn)
        board.ask("allowance", *(seat for seat in range(len(board.players)) if kings.allowances(board, seat)))


def _next_nation(turn: Turn) -> None:
    board = turn.state.board
    board.queue = [nation for nation in board.queue if not is_out(turn, board.nations[nation].king)]
    if board.queue:
        board.moves_left = board.phase
        board.ask("explore", board.nation.king)
    elif not board.rounds_left:
        worths = scores(turn)
        board.winners = [seat for seat, worth in enumerate(worths) if worth == max(worths)]
        board.ask("over")
        turn.tell(events.GameEnded(board.nation_round))
    elif board.nation_round + 1 in FIRST_NATION_ROUNDS:
        _merchant_round(turn)
    else:
        _nation_round(turn)
