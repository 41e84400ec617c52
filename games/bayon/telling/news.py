"""What has changed since a seat's last move: its news, and the things that its picture marks."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from games.bayon import events as told
from games.bayon.view import BayonView
from games.core.events import Event, Rewound, TookBack
from games.core.text import Text, listed, noun, sentences


def news(view: BayonView) -> Iterator[Text]:
    if view.seat is None:
        return
    taken = [facts for facts in _facts(view, told.Poached) if facts["rival"] == view.seat]
    hires, expeditions = _own(view, told.Hired, told.Poached), _own(view, told.SetOut)
    came = Counter(facts["card"] for facts in hires)
    went = Counter(facts["card"] for facts in _own(view, told.Dismissed))
    income = sum(facts["fee"] for facts in taken) + sum(facts["amount"] for facts in _own(view, told.TookGold))
    outlay = sum(facts["fee"] for facts in hires) + sum(facts["gold"] for facts in expeditions)
    won = _wealth(view, income, [facts["site"] for facts in _own(view, told.Succeeded)])
    paid = _wealth(view, outlay, [site for facts in expeditions for site in facts["site"]])
    # An explorer who came and went is left out.
    gains, losses = won + _names(came - went), list(_losses(paid, _names(went - came), taken))
    if not gains and not losses:
        return
    if not _may_be_undone(view, {view.seat, *(facts["seat"] for facts in taken)}):
        if gains:
            yield Text("news-gained", things=listed(gains))
        if losses:
            yield sentences(*losses)
    player = view.board.players[view.seat]
    total, target = view.scores[view.seat], view.board.target
    yield Text(
        "news-held", gold=player.gold, sites=len(player.sites), crew=len(player.crew), total=total, target=target
    )


def _may_be_undone(view: BayonView, movers: set[int]) -> bool:
    """Whether a move of these seats was taken back. No event says which, so a sum of gains could be wrong."""
    return bool(_facts(view, Rewound)) or any(facts["seat"] in movers for facts in _facts(view, TookBack))


def _facts(view: BayonView, *kinds: type[Event]) -> list[dict[str, Any]]:
    return [event.facts for kind in kinds for event in view.recent if event.is_a(kind)]


def _own(view: BayonView, *kinds: type[Event]) -> list[dict[str, Any]]:
    return [facts for facts in _facts(view, *kinds) if facts["seat"] == view.seat]


def _wealth(view: BayonView, gold: int, sites: list[str]) -> list[Text]:
    things = [Text("site-worth", site=site, value=view.pack.site[site].value) for site in sites]
    return [Text("gold-amount", amount=gold), *things] if gold else things


def _names(explorers: Iterable[int]) -> list[Text]:
    return [noun(explorer=number) for number in explorers]


def _losses(paid: list[Text], went: list[Text], taken: list[dict[str, Any]]) -> Iterator[Text]:
    if paid:
        yield Text("news-paid", things=listed(paid))
    if went:
        yield Text("news-let-go", explorers=listed(went))
    for rival in dict.fromkeys(facts["seat"] for facts in taken):
        cards = dict.fromkeys(facts["card"] for facts in taken if facts["seat"] == rival)
        yield Text("news-poached", rival=rival, explorers=listed(_names(cards)))


@dataclass
class Changes:
    stacks: set[str] = field(default_factory=set)
    explorers: set[int] = field(default_factory=set)
    totals: set[int] = field(default_factory=set)
    """The seats whose gold or sites have changed."""
    crews: set[int] = field(default_factory=set)
    """The seats that have lost an explorer."""
    sign: bool = False


def changes(view: BayonView) -> Changes:
    def named(fact: str, *kinds: type[Event]) -> set[Any]:
        return {facts[fact] for facts in _facts(view, *kinds)}

    sites = named("site", told.Succeeded).union(*(facts["site"] for facts in _facts(view, told.SetOut)))
    robbed = named("rival", told.Poached)
    return Changes(
        stacks=named("continent", told.SetOut) | {view.pack.site[site].continent for site in sites},
        explorers=named("card", told.Hired, told.Poached, told.CampRefilled),
        totals=robbed | named("seat", told.TookGold, told.Hired, told.Poached, told.SetOut, told.Succeeded),
        crews=robbed | named("seat", told.Dismissed),
        sign=bool(_facts(view, told.SignMoved, told.SignFollowed)),
    )
