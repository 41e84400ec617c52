"""What a move gains, in words for a hint. Each reason holds whoever chose the move."""

from math import ceil

from games.bayon.components import slashed
from games.bayon.opponent.habit import NEARLY_THERE, fills_purse
from games.bayon.opponent.knowledge import SeatKnowledge, knowledge_of
from games.bayon.opponent.lookup import Crew, Sites, joined, without
from games.bayon.opponent.plans import best_plan
from games.bayon.rules.prospects import worth_of
from games.bayon.state import CREW_LIMIT, INCOME, POACHING_FEE, Board, Table
from games.core.foresight import Advice
from games.core.text import Text


def explained(table: Table, move: str) -> Advice:
    board = table.state.board
    now = knowledge_of(table, board.active)
    match move.split():
        case ["gold"]:
            reason = _gold(now, board)
        case ["hire", "deck"]:
            reason = _deck(now, table)
        case ["hire", number]:
            reason = _hire(now, board, int(number))
        case ["scout", continent, _]:
            reason = _scout(now, continent)
        case ["customs", continent, _]:
            reason = _customs(now, board, continent)
        case ["expedition", continent, payment]:
            reason = _dig(now, board, continent, [] if payment == "gold" else payment.split("+"))
        case ["team", team]:
            reason = _team(now, [int(number) for number in team.split("+")])
        case ["dismiss", number]:
            reason = _dismissal(now, without(now.crew, int(number)))
        case _:
            reason = _end(now)
    return Advice(move, reason)


def _skills(now: SeatKnowledge, crew: Crew) -> str:
    return slashed(now.lookup.pack.skills_of(crew))


def _values(now: SeatKnowledge, sites: Sites) -> str:
    return worth_of(now.lookup.pack, [site.id for site in now.lookup.listed(sites)])


def _prize(now: SeatKnowledge, continent: str, beaten: Sites) -> Text:
    """What a crew that beats these sites can win there. It must be something."""
    tops = now.tops_in(continent)
    won = tops & beaten
    if tops.bit_count() == 1:
        return Text("prize-known", site=now.lookup.listed(won)[0].id, continent=continent, worth=_values(now, won))
    key = "prize-all" if won == tops else "prize-some"
    return Text(key, beaten=won.bit_count(), count=tops.bit_count(), continent=continent, worth=_values(now, won))


def _best_prize(now: SeatKnowledge, crew: Crew) -> Text | None:
    continent = max(now.lookup.price, key=lambda key: now.haul(key, crew))
    return _prize(now, continent, now.lookup.beaten_by(crew)) if now.haul(continent, crew) else None


def _gold(now: SeatKnowledge, board: Board) -> Text:
    if now.lacking <= INCOME:
        return Text("because-gold-wins", target=board.target)
    gold, lacking, plan = now.gold + INCOME, now.lacking - INCOME, best_plan(now)
    if fills_purse(now):
        return Text("because-purse", gold=gold)
    if plan and plan.gold_short:
        key = "because-saving" if plan.gold_short > INCOME else "because-saved"
        reason = Text(
            f"{key}-to-hire" if plan.hires else key,
            gold=gold,
            needed=now.gold + plan.gold_short,
            explorer=[number for number, _ in plan.hires],
            continent=plan.continent,
        )
        if not plan.payment.sites:
            return reason
        return Text("two-sentences", first=reason, second=Text("because-paying-with", site=plan.payment.sites))
    if now.lacking <= NEARLY_THERE:
        return Text("because-gold-nearly", lacking=lacking, turns=ceil(lacking / INCOME))
    return Text("because-gold", gold=gold, lacking=lacking)


def _deck(now: SeatKnowledge, table: Table) -> Text:
    lookup, deck = now.lookup, table.state.deck
    # Everybody knows who the unseen explorers are; only their order is secret.
    possible = deck[: max(1, len(deck) - len(table.state.board.dismissed))]
    if len(possible) == 1:
        return _hire(now, table.state.board, possible[0])
    too_hard = now.tops & ~lookup.beaten_by(now.crew)
    if helpful := sum(bool(lookup.beaten_with(now.crew, number) & too_hard) for number in possible):
        return Text("because-deck", helpful=helpful, count=len(possible))
    return Text("because-deck-spare" if len(now.crew) < CREW_LIMIT else "because-deck-swap", count=len(now.crew))


def _hire(now: SeatKnowledge, board: Board, number: int) -> Text:
    lookup, larger = now.lookup, joined(now.crew, number)
    lineups = [larger] if len(larger) <= CREW_LIMIT else [without(larger, leaver) for leaver in now.crew]
    gain, continent, crew = max(
        (now.haul(key, crew) - now.haul(key, now.crew), key, crew) for key in lookup.price for crew in lineups
    )
    if gain > 0:
        prize = _prize(now, continent, lookup.beaten_by(crew))
        reason = Text("because-hire", explorer=number, skills=_skills(now, crew), prize=prize)
    else:
        skills = _skills(now, max(lineups, key=lookup.strength))
        reason = Text("because-hire-skills", explorer=number, skills=skills, before=_skills(now, now.crew))
    for rival, player in enumerate(board.players):
        if number in player.crew:
            left = _skills(now, without(tuple(player.crew), number))
            loss = Text("because-poaching", rival=rival, skills=left, fee=POACHING_FEE)
            return Text("two-sentences", first=reason, second=loss)
    return reason


def _scout(now: SeatKnowledge, continent: str) -> Text:
    tops = now.tops_in(continent)
    beaten = (tops & now.lookup.beaten_by(now.crew)).bit_count()
    return Text(
        "because-scout", continent=continent, count=tops.bit_count(), worth=_values(now, tops), beaten=beaten
    )


def _customs(now: SeatKnowledge, board: Board, continent: str) -> Text:
    if now.odds(now.sign, now.crew):
        reason = Text("because-opens", prize=_prize(now, now.sign, now.lookup.beaten_by(now.crew)))
    elif tops := now.tops_in(now.sign):
        reason = Text("because-opens-later", continent=now.sign, worth=_values(now, tops))
    else:
        reason = Text("because-closes", continent=continent)
    crews = {seat: tuple(sorted(each.crew)) for seat, each in enumerate(board.players) if seat != board.active}
    rival = max(crews, key=lambda seat: now.haul(continent, crews[seat]))
    if not now.odds(continent, crews[rival]):
        return reason
    prize = _prize(now, continent, now.lookup.beaten_by(crews[rival]))
    return Text("two-sentences", first=reason, second=Text("because-blocks", rival=rival, prize=prize))


def _dig(now: SeatKnowledge, board: Board, continent: str, paid: list[str]) -> Text:
    lookup, beaten = now.lookup, now.lookup.beaten_by(now.ready)
    cost = max(lookup.price[continent], sum(lookup.value[site] for site in paid))
    values = [site.value for site in lookup.listed(now.tops_in(continent) & beaten)]
    total = board.target - now.lacking - cost + min(values)
    reason = Text("because-dig", prize=_prize(now, continent, beaten), cost=cost)
    dearest, price = max(lookup.price.items(), key=lambda item: item[1])
    if total >= board.target:
        outcome = Text("because-dig-wins")
    elif not paid and continent != dearest and price <= min(values) <= max(values) < lookup.fare_value:
        outcome = Text("because-fare", continent=dearest, price=price)
    else:
        key = "because-dig-total" if min(values) == max(values) else "because-dig-at-least"
        outcome = Text(key, total=total, target=board.target)
    return Text("two-sentences", first=reason, second=outcome)


def _team(now: SeatKnowledge, team: list[int]) -> Text:
    assert now.uncovered is not None
    rest = [number for number in now.ready if number not in team]
    worth = now.lookup.value[now.uncovered]
    return Text("because-team", site=now.uncovered, worth=worth, explorer=rest, count=len(rest))


def _dismissal(now: SeatKnowledge, rest: Crew) -> Text:
    if prize := _best_prize(now, rest):
        return Text("because-rest-beats", skills=_skills(now, rest), prize=prize)
    return Text("because-rest", skills=_skills(now, rest))


def _end(now: SeatKnowledge) -> Text:
    if prize := _best_prize(now, now.crew):
        return Text("because-end-with-prospect", prize=prize)
    return Text("because-end", lacking=now.lacking)
