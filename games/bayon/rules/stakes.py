"""What an expedition promises and risks, in words for its button."""

from collections.abc import Iterator

from games.bayon.components import BayonPack
from games.bayon.rules.prospects import Prospect, possible_tops
from games.bayon.state import Board, Table
from games.core.text import Text


def prospect(table: Table, continent: str) -> Prospect:
    """How the ready explorers of the player on turn would fare, as far as that player knows."""
    state, board = table.state, table.state.board
    tops = possible_tops(table.pack, continent, state.stacks_seen_by(board.active)[continent], board.revealed)
    return Prospect.of(table.pack, tops, board.ready)


def chances(table: Table, continent: str) -> Text:
    outlook = prospect(table, continent)
    if not outlook.beaten:
        return Text("chance-none")
    if outlook.sure:
        return Text("chance-sure")
    return Text("chance-some", beaten=len(outlook.beaten), count=len(outlook.tops))


def terms(table: Table, continent: str, gold: int, cost: int, with_chances: bool) -> Iterator[Text]:
    """What a dig takes and promises. A certain failure is left to its warning."""
    if cost > gold:
        yield Text("sites-worth", amount=cost - gold)
    if gold:
        yield Text("gold-amount", amount=gold)
    if (leavers := possible_leavers(table)) and not _wins_game(table, continent, cost):
        yield Text("leaver-known", explorer=leavers[0]) if len(leavers) == 1 else Text("leaver-open")
    if with_chances and prospect(table, continent).beaten:
        yield chances(table, continent)


def warning(table: Table, continent: str, cost: int) -> Text | None:
    """What no trial finds: how the dig must end once its team is chosen, and the change that is not given."""
    excess = cost - table.pack.continent[continent].price
    if _wins_game(table, continent, cost):
        return Text("warn-you-win")
    if not prospect(table, continent).beaten:
        return Text("warn-will-fail", amount=excess)
    return Text("warn-overpay", amount=excess) if excess else None


def _wins_game(table: Table, continent: str, cost: int) -> bool:
    pack, board, outlook = table.pack, table.state.board, prospect(table, continent)
    least = min(pack.site[site].value for site in outlook.tops)
    return outlook.sure and board.player.total(pack) - cost + least >= board.target


def possible_leavers(table: Table) -> list[int]:
    """The explorers of whom one must leave, after an expedition or from a crew that is too large."""
    board, crew = table.state.board, table.state.board.player.crew
    if "keep-last" in table.variants and len(crew) == 1:
        return []
    return [number for number in crew if may_leave(table.pack, board, number)]


def may_leave(pack: BayonPack, board: Board, number: int) -> bool:
    """After an expedition, this turn's hire must stay if all the others are stronger."""
    if number != board.hired or board.step == "overflow":
        return True
    others = [sum(pack.explorer[other].skills) for other in board.player.crew if other != number]
    return sum(pack.explorer[number].skills) >= min(others, default=0)
