"""An expedition: pay, reveal, send a team, let one explorer go, move the sign."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations

from games.bayon.components import MOST_SITES_IN_A_PAYMENT, BayonPack, slashed
from games.bayon.events import Failed, SetOut, SignFollowed, Succeeded, Uncovered
from games.bayon.rules import stakes, travel
from games.bayon.rules.ending import pass_turn, wins
from games.bayon.state import Dig, Player, Table, Turn
from games.core.text import Text, noun
from games.core.tree import Item, Option, Pick, branch, move


def payments(pack: BayonPack, player: Player, price: int) -> Iterator[tuple[tuple[str, ...], int]]:
    """Each set of sites without a superfluous one, and the gold that tops it up."""
    if player.gold >= price:
        yield (), price
    for count in range(1, MOST_SITES_IN_A_PAYMENT + 1):
        for sites in combinations(player.sites, count):
            values = [pack.site[site].value for site in sites]
            if sum(values) - min(values) < price <= sum(values) + player.gold:
                yield sites, max(0, price - sum(values))


def option(table: Table) -> Option:
    player, options = table.state.board.player, []
    for continent in table.pack.continents:
        barred = travel.closed(table, continent.id)
        if barred is None and player.total(table.pack) < continent.price:
            barred = Text("too-dear", continent=continent.id, price=continent.price, gold=player.gold)
        top = stakes.chances(table, continent.id)
        label = Text("continent-price", continent=continent.id, price=continent.price, top=top)
        options.append(Option(continent.id, label, partial(_payment_menu, table, continent.id), barred))
    pick = Pick(Text("ask-expedition"), options, topic="expedition", note=Text("after-digging"))
    return branch("expedition", Text("expedition"), pick, travel.nobody_ready(table), 4)


def _payment_menu(table: Table, continent: str) -> Pick:
    pack, player = table.pack, table.state.board.player
    price, options = pack.continent[continent].price, []
    ways = list(payments(pack, player, price))
    for sites, gold in ways:
        cost = gold + sum(pack.site[site].value for site in sites)
        # With one way to pay, this button stands in place of the continent's, which gives the chances.
        terms = list(stakes.terms(table, continent, gold, cost, with_chances=len(ways) == 1))
        label = Text("pay-sites" if sites else "pay-gold", continent=continent, site=sites, terms=terms)
        warning = stakes.warning(table, continent, cost)
        options.append(move("+".join(sites) or "gold", label, warning=warning))
        options[-1].also = "+".join((*sites, "gold")) if sites and gold else ""
    if player.gold < price:
        barred = Text("too-dear", continent=continent, price=price, gold=player.gold)
        options.append(move("gold", barred, barred=barred))
    parts = [Item("gold", Text("gold-name")), *(Item(site, noun(site=site)) for site in player.sites)]
    rule = Text("payment-rule", price=price, gold=player.gold)
    prompt = Text("ask-payment", continent=continent, price=price, sites=len(player.sites))
    return Pick(prompt, options, parts, rule, "expedition")


def set_out(turn: Turn, continent: str, sites: Sequence[str]) -> None:
    state, board = turn.state, turn.state.board
    _pay(turn, continent, sites)
    site = turn.reveal(state.stacks[continent][0])
    if site not in board.revealed:
        board.revealed.append(site)
    board.begun, board.dig = True, Dig(continent, site)
    turn.tell(Uncovered(site))
    if turn.pack.suffices(board.ready, site):
        board.step = "team"
        return
    board.dig.failed = True
    state.stacks[continent].append(state.stacks[continent].pop(0))
    turn.tell(Failed(turn.seat, slashed(turn.pack.skills_of(board.ready))))
    _ask_who_leaves(turn)


def _pay(turn: Turn, continent: str, sites: Sequence[str]) -> None:
    pack, player = turn.pack, turn.state.board.player
    gold = max(0, pack.continent[continent].price - sum(pack.site[site].value for site in sites))
    player.gold -= gold
    for site in sites:
        player.sites.remove(site)
        turn.state.stacks[pack.site[site].continent].append(site)
    turn.tell(SetOut(turn.seat, continent, gold, list(sites), len(sites)))


def teams(pack: BayonPack, ready: Sequence[int], site: str) -> Iterator[tuple[int, ...]]:
    """Each team that wins the site, the smallest first."""
    for size in range(1, len(ready) + 1):
        yield from (team for team in combinations(sorted(ready), size) if pack.suffices(team, site))


def team_menu(table: Table) -> Pick:
    board = table.state.board
    assert board.dig is not None
    options = [
        move("+".join(map(str, team)), Text("send-team", explorer=team, rest=travel.still_ready(table, team)))
        for team in teams(table.pack, board.ready, board.dig.site)
    ]
    prompt, rule = Text("ask-team", find=board.dig.site), Text("team-rule", find=board.dig.site)
    parts = [Item(str(number), noun(explorer=number)) for number in board.player.crew]
    pick = Pick(prompt, options, parts, rule, "expedition")
    return Pick(prompt, [branch("team", Text("team"), pick)], otherwise=prompt, topic="expedition")


def dig(turn: Turn, team: Sequence[int]) -> None:
    board = turn.state.board
    assert board.dig is not None
    site = turn.state.stacks[board.dig.continent].pop(0)
    board.acted.extend(team)
    board.player.sites.append(site)
    turn.tell(Succeeded(turn.seat, list(team), site, turn.pack.site[site].value))
    if not wins(turn, turn.seat):
        _ask_who_leaves(turn)


def _ask_who_leaves(turn: Turn) -> None:
    if stakes.possible_leavers(turn):
        turn.state.board.step = "release"
    else:
        come_home(turn)


def come_home(turn: Turn) -> None:
    board = turn.state.board
    assert board.dig is not None
    failed, board.sign = board.dig.failed, board.dig.continent
    board.step, board.dig = "act", None
    turn.tell(SignFollowed(board.sign))
    if failed:
        pass_turn(turn)
