"""The `normal` player: it finds the site with the best gain per turn, and takes the next step towards it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from games.bayon.rules.expeditions import payments
from games.bayon.state import CREW_LIMIT, HIRING_FEE, INCOME, POACHING_FEE, Player
from games.bayon.view import BayonView
from games.core.chance import Chance
from games.core.contract import Advice
from games.core.text import Text
from games.core.tree import Pick, listed_moves

GAMBLE_ODDS = 0.65


@dataclass(frozen=True)
class Plan:
    continent: str
    hires: tuple[int, ...]
    gold_short: int
    odds: float
    gain_per_turn: float


def advise(view: BayonView, moves: Pick, chance: Chance) -> Advice:
    legal = [words for words, _ in listed_moves(moves)]
    board = view.board
    if board.step == "team":
        return Advice(legal[0], Text("because-small-team"))
    if board.step != "act":
        crew = set(board.player.crew)
        leaver = max(legal, key=lambda words: _prospects(view, crew - {int(words.split()[1])}))
        return Advice(leaver, Text("because-least-needed"))
    return next(advice for advice in _ideas(view) if advice.move in legal)


def _ideas(view: BayonView) -> Iterator[Advice]:
    board, player = view.board, view.board.player
    if view.scores[board.active] + INCOME >= board.target:
        yield Advice("gold", Text("because-it-wins"))
    plan = max(_plans(view), key=lambda plan: plan.gain_per_turn, default=None)
    if plan is None:
        if len(player.crew) < CREW_LIMIT:
            yield Advice("hire deck", Text("because-stronger-crew"))
    elif plan.gold_short and not board.begun and (plan.odds == 1 or player.gold < HIRING_FEE):
        yield Advice("gold", Text("because-saving", continent=plan.continent))
    else:
        yield from _pursue(view, plan)
    yield from _scouting(view)
    yield Advice("gold", Text("because-nothing-better"))
    yield Advice("end", Text("because-done"))


def _pursue(view: BayonView, plan: Plan) -> Iterator[Advice]:
    board, continent = view.board, plan.continent
    for number in plan.hires:
        yield Advice(f"hire {number}", Text("because-crew-for", continent=continent))
    if plan.hires or plan.gold_short:
        return
    if continent == board.sign and board.ready:
        scout = max(board.ready, key=lambda number: _odds(view, continent, set(board.ready) - {number}))
        for other in sorted(view.stacks, key=lambda key: view.pack.continent[key].price):
            yield Advice(f"customs {other} {scout}", Text("because-unblock", continent=continent))
    if _odds(view, continent, set(board.ready)) >= GAMBLE_ODDS:
        price = view.pack.continent[continent].price
        for sites, _ in sorted(payments(view.pack, board.player, price), key=lambda way: _cost(view, *way)):
            reason = Text("because-odds", percent=round(100 * _odds(view, continent, set(board.ready))))
            yield Advice(f"expedition {continent} {'+'.join(sites) or 'gold'}", reason)


def _scouting(view: BayonView) -> Iterator[Advice]:
    board = view.board
    unknown = [key for key, stack in view.stacks.items() if stack and stack[0] is None and key != board.sign]
    if board.begun or (len(unknown) > 1 and len(board.ready) > 1 and board.player.gold >= HIRING_FEE):
        crew = set(board.player.crew)
        for continent in sorted(unknown, key=lambda key: -(0.2 + _odds(view, key, crew)) * _worth(view, key)):
            for number in board.ready:
                yield Advice(f"scout {continent} {number}", Text("because-look-first"))


def _plans(view: BayonView) -> Iterator[Plan]:
    board, player = view.board, view.board.player
    fees = dict.fromkeys(board.camp, HIRING_FEE)
    for rival in board.players:
        if rival is not player and len(rival.crew) > 1:
            fees.update(dict.fromkeys(rival.crew, POACHING_FEE))
    for continent in (key for key, stack in view.stacks.items() if stack):
        for hires in (group for size in range(3) for group in combinations(fees, size)):
            kept = combinations(player.crew, min(len(player.crew), CREW_LIMIT - len(hires)))
            odds = max(_odds(view, continent, {*crew, *hires}) for crew in kept)
            if odds >= GAMBLE_ODDS:
                yield from _funded(view, continent, hires, sum(fees[number] for number in hires), odds)


def _funded(view: BayonView, continent: str, hires: tuple[int, ...], fees: int, odds: float) -> Iterator[Plan]:
    board, player = view.board, view.board.player
    price = view.pack.continent[continent].price
    for sites, gold in payments(view.pack, Player(price, [], player.sites), price):
        short = max(0, gold + fees - player.gold)
        turns = 1 + max(0, len(hires) - 1) + short / INCOME + (continent == board.sign) / 2
        gain = odds * _worth(view, continent) - _cost(view, sites, gold) - fees - HIRING_FEE + short
        if gain > INCOME * turns:
            yield Plan(continent, hires, short, odds, gain / (turns + 2))


def _cost(view: BayonView, sites: Sequence[str], gold: int) -> int:
    return gold + sum(view.pack.site[site].value for site in sites)


def _odds(view: BayonView, continent: str, team: set[int]) -> float:
    tops, (maps, digging, research) = view.tops(continent), view.pack.skills_of(team)
    needs = (view.pack.site[site].needs for site in tops)
    return (
        sum(maps >= a and digging >= b and research >= c for a, b, c in needs) / len(tops) if team and tops else 0
    )


def _worth(view: BayonView, continent: str) -> float:
    tops = view.tops(continent)
    return sum(view.pack.site[site].value for site in tops) / max(1, len(tops))


def _prospects(view: BayonView, crew: set[int]) -> float:
    skills = view.pack.skills_of(crew)
    return (
        sum(_odds(view, key, crew) * _worth(view, key) for key in view.stacks) + sum(min(5, s) for s in skills) * 8
    )
