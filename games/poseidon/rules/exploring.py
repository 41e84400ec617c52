"""The exploration ship: posts, the new home and donations."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from games.core.text import Text, noun
from games.core.tree import Option, Pick, branch, move
from games.poseidon.components import PoseidonPack
from games.poseidon.events import Donated, Explored, ExploringEnded, HomeBuilt, PostBuilt
from games.poseidon.rules.earnings import Deferred, would_pay
from games.poseidon.rules.phases import TEMPLES_CLOSE
from games.poseidon.rules.voyages import value_of
from games.poseidon.state import CORRECTED, Board, Nation, Table, Turn

FAR_PORTS_OPEN = 4
COMPASS = {"pointed": ("↗️", "➡️", "↘️", "↙️", "⬅️", "↖️"), "flat": ("⬆️", "↗️", "↘️", "⬇️", "↙️", "↖️")}


def occupants(pack: PoseidonPack, board: Board, spot: str) -> list[str]:
    """List the nations in a hex's circles. A home port holds its circle from set-up, founded or not."""
    homes = [card.id for card in pack.nations if card.home == spot]
    return homes + [
        nation.id for nation in board.nations.values() if spot in nation.posts or nation.new_home == spot
    ]


@lru_cache(maxsize=64)
def _open_circles(pack: PoseidonPack, phase: int) -> dict[str, int]:
    homes = [card.home for card in pack.nations]
    return {entry.at: min(entry.circles, phase) - homes.count(entry.at) for entry in pack.hexes if entry.circles}


def free_circles(pack: PoseidonPack, board: Board) -> dict[str, int]:
    """By hex, how many more nations this phase lets build there."""
    free = _open_circles(pack, board.phase).copy()
    for nation in board.nations.values():
        for spot in (*nation.posts, nation.new_home) if nation.new_home else nation.posts:
            free[spot] = free.get(spot, 0) - 1
    return free


def closing_cards(pack: PoseidonPack, board: Board) -> dict[str, str]:
    """By hex, the held card that closes it."""
    held = [card for player in board.players for card in player.cards]
    return {spot: card for card in reversed(held) if (spot := pack.card[card].hex)}


def cannot_enter(pack: PoseidonPack, board: Board, spot: str) -> Text | None:
    if spot not in pack.chart(len(board.players)).lanes:
        return Text("west-closed", hex=spot)
    return Text("far-port-closed", hex=spot) if pack.hex[spot].far and board.phase < FAR_PORTS_OPEN else None


def _no_circle(pack: PoseidonPack, board: Board, nation: Nation, spot: str, despite: str = "") -> Text | None:
    circles = pack.hex[spot].circles
    if not circles:
        return Text("no-circles", hex=spot)
    if nation.id in occupants(pack, board, spot):
        return Text("one-post-each", nation=nation.id, hex=spot)
    if free_circles(pack, board)[spot] <= 0:
        return Text("hex-full", hex=spot, most=min(circles, board.phase), phase=board.phase)
    card = closing_cards(pack, board).get(spot)
    return Text("hex-closed", hex=spot, card=card) if card and card != despite else None


def cannot_post(pack: PoseidonPack, board: Board, nation: Nation, spot: str, despite: str = "") -> Text | None:
    if not nation.potentials:
        return Text("no-potentials", nation=nation.id)
    return _no_circle(pack, board, nation, spot, despite)


def cannot_make_home(pack: PoseidonPack, board: Board, nation: Nation, spot: str) -> Text | None:
    if nation.new_home or pack.hex[spot].far:
        return Text("one-new-home") if nation.new_home else Text("no-far-home")
    return _no_circle(pack, board, nation, spot)


def cannot_donate(pack: PoseidonPack, nation: Nation, spot: str) -> Text | None:
    donation = pack.hex[spot].donation
    if not donation or spot in nation.donated:
        return Text("no-donation-wanted", hex=spot)
    return Text("treasury-short", price=donation, treasury=nation.treasury) if nation.treasury < donation else None


def heading(pack: PoseidonPack, start: str, spot: str) -> Text:
    return Text("heading", arrow=COMPASS[pack.hex_top][pack.grid.adjacent(start).index(spot)], hex=spot)


def _with_gain(table: Table, label: Text, **changes: Any) -> Text:
    """Add what the acting nation's best voyage pays now and after these changes to it, if it has a ship."""
    pack, board, nation = table.pack, table.state.board, table.state.board.nation

    def with_figures() -> Text:
        before, after = would_pay(pack, board, nation), would_pay(pack, board, replace(nation, **changes))
        return Text(f"{label.key}-gain", **label.arguments, before=before, after=after)

    return Deferred(with_figures) if nation.ships else label


def _donation(table: Table) -> Option:
    board = table.state.board
    here = table.pack.hex[board.nation.explorer]
    label = Text("donate-here", hex=here.at, amount=here.donation, pays="/".join(map(str, here.temple or ())))
    label = _with_gain(table, label, donated=[*board.nation.donated, here.at])
    barred, closed = cannot_donate(table.pack, board.nation, here.at), board.phase >= TEMPLES_CLOSE
    if closed and table.revision >= CORRECTED:
        barred = Text("temples-closed", phase=TEMPLES_CLOSE)
    return move("donate", label, barred=barred, warning=Text("warn-temples") if closed else None)


def menu(table: Table, seat: int) -> Pick:
    pack, board = table.pack, table.state.board
    nation, here = board.nation, board.nation.explorer
    prompt = Text("ask-explore", nation=nation.id, hex=here, moves=board.moves_left, potentials=nation.potentials)
    spent = None if board.moves_left else Text("no-moves-left", phase=board.phase)
    steps: list[Option] = []
    posts: list[Option] = []
    for spot in pack.chart(len(board.players)).lanes[here]:
        barred, way = cannot_enter(pack, board, spot), heading(pack, here, spot)
        steps.append(move(spot, Text("go-to", way=way), barred=barred, name=noun(hex=spot)))
        label = Text("settle-at", way=way, value=value_of(pack, board, spot))
        label = _with_gain(table, label, posts=[*nation.posts, spot])
        barred = barred or cannot_post(pack, board, nation, spot)
        posts.append(move(spot, label, barred=barred, name=noun(hex=spot)))
    rule = Text("neighbours-only")
    home = _with_gain(table, Text("home-here", hex=here), new_home=here)
    label = Text("post-here", hex=here, value=value_of(pack, board, here))
    label = _with_gain(table, label, posts=[*nation.posts, here])
    options = [
        move("post", label, barred=cannot_post(pack, board, nation, here)),
        branch("settle", Text("verb-settle"), Pick(prompt, posts, otherwise=rule), spent, weight=30, inline=True),
        branch("go", Text("verb-go"), Pick(prompt, steps, otherwise=rule), spent, inline=True),
        _donation(table),
        move("home", home, barred=cannot_make_home(pack, board, nation, here), weight=3),
        move("done", Text("stop-exploring")),
    ]
    return Pick(prompt, options, topic="exploring")


def go(turn: Turn, spot: str) -> None:
    board = turn.state.board
    board.nation.explorer = spot
    board.moves_left -= 1
    turn.tell(Explored(board.nation.id, spot))


def settle(turn: Turn, spot: str) -> None:
    board = turn.state.board
    board.nation.explorer = spot
    board.moves_left -= 1
    post(turn)


def post(turn: Turn) -> None:
    build_post(turn, turn.state.board.nation, turn.state.board.nation.explorer)


def build_post(turn: Turn, nation: Nation, spot: str) -> None:
    nation.potentials -= 1
    nation.posts.append(spot)
    turn.tell(PostBuilt(nation.id, spot))


def make_home(turn: Turn) -> None:
    nation = turn.state.board.nation
    nation.new_home = nation.explorer
    turn.tell(HomeBuilt(nation.id, nation.explorer))


def donate(turn: Turn) -> None:
    board = turn.state.board
    nation, amount = board.nation, turn.pack.hex[board.nation.explorer].donation
    board.fund(nation, -amount)
    nation.donated.append(nation.explorer)
    turn.tell(Donated(nation.id, nation.explorer, amount))


def finish(turn: Turn) -> None:
    turn.tell(ExploringEnded(turn.state.board.nation.id))
    turn.state.board.asked = []
