"""What an expedition promises and risks, in words for its button."""

from collections.abc import Iterator

from games.bayon.components import slashed
from games.bayon.prospects import Prospect, needs_of, possible_tops, worth_of
from games.bayon.state import Table
from games.core.text import Text


def prospect(table: Table, continent: str) -> Prospect:
    """How the ready explorers of the player on turn would fare, as far as that player knows."""
    state, board = table.state, table.state.board
    tops = possible_tops(table.pack, continent, state.stacks_seen_by(board.active)[continent], board.revealed)
    return Prospect.of(table.pack, tops, board.ready)


def chances(table: Table, continent: str) -> Text:
    pack, outlook = table.pack, prospect(table, continent)
    if not outlook.tops:
        return Text("top-none")
    if outlook.sure:
        return Text("chance-sure", worth=worth_of(pack, outlook.tops))
    if outlook.beaten:
        worth = worth_of(pack, outlook.beaten)
        return Text("chance-some", beaten=len(outlook.beaten), count=len(outlook.tops), worth=worth)
    if len(outlook.tops) > 1:
        return Text("chance-none", count=len(outlook.tops))
    skills = slashed(pack.skills_of(table.state.board.ready))
    return Text("chance-too-weak", needs=needs_of(pack, outlook.tops), skills=skills)


def warning(table: Table, continent: str, cost: int) -> Text | None:
    """What is grave about digging here at this cost. All of it follows the reveal, so no preview shows it."""
    warnings = list(_warnings(table, continent, cost))
    return Text("warn-all", warnings=warnings) if warnings else None


def _warnings(table: Table, continent: str, cost: int) -> Iterator[Text]:
    pack, board, outlook = table.pack, table.state.board, prospect(table, continent)
    least = min(pack.site[site].value for site in outlook.tops)
    if outlook.sure and board.player.total(pack) - cost + least >= board.target:
        yield Text("warn-you-win")
        return
    if not outlook.beaten:
        yield Text("warn-will-fail")
    if cost > pack.continent[continent].price:
        yield Text("warn-overpay", amount=cost - pack.continent[continent].price)
    leavers = possible_leavers(table)
    if len(leavers) == 1:
        yield Text("warn-last-leaves" if len(board.player.crew) == 1 else "warn-must-leave", explorer=leavers[0])


def possible_leavers(table: Table) -> list[int]:
    """The explorers of whom one must leave after an expedition."""
    crew = table.state.board.player.crew
    if "keep-last" in table.variants and len(crew) == 1:
        return []
    return [number for number in crew if not _is_weak_hire(table, number)]


def _is_weak_hire(table: Table, number: int) -> bool:
    board, explorer = table.state.board, table.pack.explorer
    others = [sum(explorer[other].skills) for other in board.player.crew if other != number]
    return number == board.hired and bool(others) and sum(explorer[number].skills) < min(others)
