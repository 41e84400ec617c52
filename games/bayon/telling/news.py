"""What has changed since a seat's last move: its news, and the things that its picture marks."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from games.bayon import events as told
from games.bayon.view import BayonView
from games.core.events import Event, Rewound, TookBack
from games.core.text import Text, joined, listed, noun


def news(view: BayonView) -> Iterator[Text]:
    if view.seat is None:
        return
    taken = [facts for facts in _facts(view, told.Poached) if facts["rival"] == view.seat]
    came, went = _comings_and_goings(view)
    gains = [*_gains(view, sum(facts["fee"] for facts in taken)), *came]
    losses = list(_losses(view, went, taken))
    if not gains and not losses:
        return
    if not _may_be_undone(view, {view.seat, *(facts["seat"] for facts in taken)}):
        if gains:
            yield Text("news-gained", things=listed(gains))
        if losses:
            yield joined("two-sentences", losses)
    player = view.board.players[view.seat]
    total, target = view.scores[view.seat], view.board.target
    yield Text(
        "news-held", gold=player.gold, sites=len(player.sites), crew=len(player.crew), total=total, target=target
    )


def _may_be_undone(view: BayonView, movers: set[int]) -> bool:
    """Whether a move of these seats was taken back. No event says which, so a sum of gains could be wrong."""
    return bool(_facts(view, Rewound)) or any(facts["seat"] in movers for facts in _facts(view, TookBack))


def _facts(view: BayonView, kind: type[Event]) -> list[dict[str, Any]]:
    return [event.facts for event in view.recent if event.is_a(kind)]


def _own(view: BayonView, *kinds: type[Event]) -> list[dict[str, Any]]:
    return [facts for kind in kinds for facts in _facts(view, kind) if facts["seat"] == view.seat]


def _gains(view: BayonView, fees: int) -> Iterator[Text]:
    if gold := fees + sum(facts["amount"] for facts in _own(view, told.TookGold)):
        yield Text("gold-amount", amount=gold)
    for facts in _own(view, told.Succeeded):
        yield Text("site-worth", site=facts["site"], value=facts["value"])


def _comings_and_goings(view: BayonView) -> tuple[list[Text], list[Text]]:
    """Who joined the crew and who was let go, leaving out those who did both."""
    came = Counter(facts["card"] for facts in _own(view, told.Hired, told.Poached))
    went = Counter(facts["card"] for facts in _own(view, told.Dismissed))
    return [noun(explorer=card) for card in came - went], [noun(explorer=card) for card in went - came]


def _losses(view: BayonView, went: list[Text], taken: list[dict[str, Any]]) -> Iterator[Text]:
    if paid := list(_payments(view)):
        yield Text("news-paid", things=listed(paid))
    if went:
        yield Text("news-let-go", explorers=listed(went))
    for rival in dict.fromkeys(facts["seat"] for facts in taken):
        cards = dict.fromkeys(facts["card"] for facts in taken if facts["seat"] == rival)
        yield Text("news-poached", rival=rival, explorers=listed([noun(explorer=card) for card in cards]))


def _payments(view: BayonView) -> Iterator[Text]:
    expeditions = _own(view, told.SetOut)
    fees = sum(facts["fee"] for facts in _own(view, told.Hired, told.Poached))
    if gold := fees + sum(facts["gold"] for facts in expeditions):
        yield Text("gold-amount", amount=gold)
    for site in (site for facts in expeditions for site in facts["site"]):
        yield Text("site-worth", site=site, value=view.pack.site[site].value)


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
    changed = Changes()
    for event in view.recent:
        facts = event.facts
        if event.is_a(told.TookGold, told.Hired, told.Poached, told.SetOut, told.Succeeded):
            changed.totals.add(facts["seat"])
        if event.is_a(told.Hired, told.Poached, told.CampRefilled):
            changed.explorers.add(facts["card"])
        if event.is_a(told.Poached):
            changed.totals.add(facts["rival"])
            changed.crews.add(facts["rival"])
        if event.is_a(told.Dismissed):
            changed.crews.add(facts["seat"])
        if event.is_a(told.SetOut):
            changed.stacks.update([facts["continent"], *(view.pack.site[site].continent for site in facts["site"])])
        if event.is_a(told.Succeeded):
            changed.stacks.add(view.pack.site[facts["site"]].continent)
        if event.is_a(told.SignMoved, told.SignFollowed):
            changed.sign = True
    return changed
