"""Sailing or staying at home."""

from collections.abc import Sequence
from functools import partial

from games.core.text import Text, fold, noun
from games.core.tree import Option, Pick, Play, branch, move
from games.poseidon.events import RouteDropped, RoutePlotted, Sailed, Stayed
from games.poseidon.rules import prestige, ship_texts, voyages
from games.poseidon.rules.exploring import heading
from games.poseidon.state import Payout, Table, Turn, Voyage, is_out

STAYING = {1: 100, 2: 200, 3: 300, 4: 400}


def menu(table: Table, seat: int) -> Pick:
    board = table.state.board
    nation, waters = board.nation, voyages.waters_of(table.pack, board, board.nation)
    if board.route:
        return _plotting_menu(table, waters)
    best = voyages.best(table)
    rise, sailing = prestige.step(table.pack, nation, 1), _sailing(table, waters, best.route, best.proven)
    prompt = Text("ask-trade", nation=nation.id, rise=rise, before=nation.prestige, after=nation.prestige + rise)
    routes = Pick(
        prompt,
        [Option("best", sailing.label, sailing, name=Text("best"))],
        typed=partial(_typed_route, table, waters),
    )
    starts = [move(spot, Text("start-from", hex=spot), name=noun(hex=spot)) for spot in waters.starts]
    staying = Text("stay", before=nation.treasury, after=nation.treasury + STAYING[board.phase])
    options = [
        Option("sail", sailing.label, routes, weight=40),
        move("stay", staying, warning=Text("warn-treasury") if not board.rounds_left else None),
        branch("route", Text("verb-route"), Pick(Text("ask-start"), starts, topic="voyages"), weight=2),
    ]
    return Pick(prompt, options, topic="voyages", page="voyage", note=ship_texts.supply_note(table))


def _sailing(
    table: Table, waters: voyages.Waters, route: Sequence[str], proven: bool = True, word: str = ""
) -> Play:
    board, value = table.state.board, waters.value(route)
    share = value * board.players[board.nation.king].held(board.nation.id)
    label = Text("sail" if proven else "sail-best-found", value=value, share=share)
    if len(route) > voyages.LONGEST_ROUTE + 1:
        word = "sail best"
    return Play(label, recorded_as=word or " ".join(("sail", *route)))


def _typed_route(table: Table, waters: voyages.Waters, tokens: list[str]) -> Play | Text:
    """Read a whole route, hex by hex. This is also how `sail best` is recorded."""
    spots = {fold(name): entry.at for entry in table.pack.hexes if entry.name for name in entry.name.translations}
    route: list[str] = []
    for token in tokens:
        spot = fold(token) if fold(token) in table.pack.hex else spots.get(fold(token))
        if spot is None:
            return Text("no-such-hex", word=token[:40])
        if barred := waters.cannot_sail_on(route, spot):
            return barred
        route.append(spot)
    return _sailing(table, waters, route)


def _plotting_menu(table: Table, waters: voyages.Waters) -> Pick:
    board = table.state.board
    route, steps = board.route, []
    for spot in waters.chart.lanes[route[-1]]:
        label = Text(
            "via", way=heading(table.pack, route[-1], spot), gain=waters.value([*route, spot]) - waters.value(route)
        )
        steps.append(move(spot, label, barred=waters.cannot_sail_on(route, spot), name=noun(hex=spot)))
    reach, onward = "∞" if waters.reach is None else waters.reach, any(not step.barred for step in steps)
    prompt = Text("ask-via", hex=route, steps=len(route) - 1, reach=reach, onward=onward)
    sailing = _sailing(table, waters, route, word="sail")
    options = [
        branch("via", Text("verb-via"), Pick(prompt, steps, otherwise=Text("neighbours-only")), inline=True),
        Option("sail", sailing.label, sailing),
        move("drop", Text("drop-route"), name=Text("verb-drop"), weight=2),
    ]
    return Pick(prompt, options, topic="voyages", page="voyage")


def plot(turn: Turn, spot: str) -> None:
    turn.state.board.route.append(spot)
    turn.tell(RoutePlotted(turn.state.board.nation.id, spot))


def drop(turn: Turn) -> None:
    turn.state.board.route = []
    turn.tell(RouteDropped(turn.state.board.nation.id))


def sail(turn: Turn, route: tuple[str, ...]) -> None:
    """Make the voyage, and pay the whole sum for each merchant in a player's hands."""
    board = turn.state.board
    nation, waters = board.nation, voyages.waters_of(turn.pack, board, board.nation)
    nation.earned = waters.value(route)
    pay_out(turn, nation.earned, prestige.step(turn.pack, nation, 1))
    prestige.shift(turn, nation, 1)
    board.last_voyage = Voyage(nation.id, route, nation.earned)
    prizes = dict(waters.prizes)
    paying = [spot for spot in dict.fromkeys(route) if prizes.get(spot)]
    turn.tell(Sailed(nation.id, paying, nation.earned, nation.prestige, list(route)))
    _finish(turn)


def pay_out(turn: Turn, value: int, rise: int = 0) -> None:
    """Pay this much for each merchant of the acting nation, and note it with the rise in its prestige."""
    board = turn.state.board
    shares = [
        0 if is_out(turn, seat) else value * player.held(board.nation.id)
        for seat, player in enumerate(board.players)
    ]
    for player, share in zip(board.players, shares, strict=True):
        board.pay(player, share)
    gains = [rise * player.held(board.nation.id) for player in board.players]
    turn.state.payouts.append(Payout(board.nation_round, board.nation.id, value, shares, gains))


def stay(turn: Turn) -> None:
    board = turn.state.board
    pay_out(turn, 0)
    board.fund(board.nation, STAYING[board.phase])
    turn.tell(Stayed(board.nation.id, STAYING[board.phase]))
    _finish(turn)


def _finish(turn: Turn) -> None:
    board = turn.state.board
    board.route, turn.state.best = [], None
    board.ask("ships", board.nation.king)
