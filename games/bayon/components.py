"""Bayon's cards, as a pack describes them."""

from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from itertools import combinations
from operator import ge
from pathlib import Path
from typing import Annotated

from pydantic import Field

from games.core.manual import Card
from games.core.packs import Component, Id, Name, Pack, Printed, mistake_at, repeated, unknown
from games.core.phrases import Phrase, quoted
from games.core.text import Nouns, Text, noun, sentences

Skill = Annotated[int, Field(ge=0, le=9)]
Skills = tuple[Skill, Skill, Skill]
"""Maps, digging and research."""
Gold = Annotated[int, Field(ge=1, le=999)]

EXPLORERS_IN_PLAY = {2: 9, 3: 13, 4: 17}
STARTING_EXPLORERS = 6
MOST_SITES_IN_A_PAYMENT = 3

_phrase = partial(Phrase, Path(__file__).with_name("locale"))


class Explorer(Printed):
    number: Annotated[int, Field(ge=1, le=17)]
    name: Name
    skills: Skills


class Continent(Component):
    id: Id
    name: Name
    price: Gold


class Site(Printed):
    id: Id
    name: Name
    continent: Id
    needs: Skills
    value: Annotated[int, Field(ge=10, le=999)]


class BayonPack(Pack):
    sign_starts_on: Id
    continents: Annotated[tuple[Continent, ...], Field(min_length=5, max_length=5)]
    explorers: Annotated[tuple[Explorer, ...], Field(max_length=17)]
    sites: Annotated[tuple[Site, ...], Field(max_length=40)]

    @cached_property
    def explorer(self) -> dict[int, Explorer]:
        return {explorer.number: explorer for explorer in self.explorers}

    @cached_property
    def continent(self) -> dict[str, Continent]:
        return {continent.id: continent for continent in self.continents}

    @cached_property
    def site(self) -> dict[str, Site]:
        return {site.id: site for site in self.sites}

    def skills_of(self, team: Iterable[int]) -> Skills:
        maps = digging = research = 0
        for number in team:
            skills = self.explorer[number].skills
            maps, digging, research = maps + skills[0], digging + skills[1], research + skills[2]
        return maps, digging, research

    def suffices(self, team: Iterable[int], site: str) -> bool:
        return all(map(ge, self.skills_of(team), self.site[site].needs))

    def problems(self) -> Iterator[str]:
        yield from repeated("continents", (continent.id for continent in self.continents))
        yield from repeated("explorers", (explorer.number for explorer in self.explorers))
        yield from repeated("sites", (site.id for site in self.sites))
        if len(self.explorers) < EXPLORERS_IN_PLAY[4]:
            yield mistake_at(
                ("explorers",),
                _phrase("mistake-few-explorers", needed=EXPLORERS_IN_PLAY[4], count=len(self.explorers)),
            )
        yield from unknown(
            ("sign_starts_on",), _phrase("mistake-noun-continent"), self.sign_starts_on, self.continent
        )
        dearest = max(continent.price for continent in self.continents)
        for index, site in enumerate(self.sites):
            yield from unknown(("sites", index), _phrase("mistake-noun-continent"), site.continent, self.continent)
            if site.id == "gold":
                yield mistake_at(("sites", index), _phrase("mistake-reserved-id", id=quoted(repr(site.id))))
            if not any(
                self.suffices(team, site.id) for team in combinations(self.explorer, min(4, len(self.explorer)))
            ):
                yield mistake_at(("sites", index), _phrase("mistake-site-out-of-reach"))
            if site.value * MOST_SITES_IN_A_PAYMENT < dearest:
                yield mistake_at(("sites", index), _phrase("mistake-site-too-cheap"))


def slashed(skills: Skills) -> str:
    return "/".join(map(str, skills))


def _explorer_card(pack: BayonPack, number: int) -> Text:
    return Text("explorer-card", explorer=number, skills=slashed(pack.explorer[number].skills))


def _site_card(pack: BayonPack, site: str) -> Text:
    return Text("site-card", site=site, needs=slashed(pack.site[site].needs), value=pack.site[site].value)


NOUNS: Nouns = {
    "explorer": lambda pack, number: pack.explorer[number].name,
    "card": _explorer_card,
    "continent": lambda pack, key: pack.continent[key].name,
    "site": lambda pack, key: pack.site[key].name,
    "find": _site_card,
}


def reference(pack: BayonPack) -> Iterator[Card]:
    for continent in pack.continents:
        sites = [site.id for site in pack.sites if site.continent == continent.id]
        text = Text("about-continent", continent=continent.id, price=continent.price, find=sites)
        yield Card(f"continent-{continent.id}", noun(continent=continent.id), text, (continent.id,), sums_up=True)
    for explorer in pack.explorers:
        text = sentences(Text("about-explorer", card=explorer.number, number=explorer.number), *explorer.own_text)
        yield Card(f"explorer-{explorer.number}", noun(explorer=explorer.number), text, component=explorer)
    for site in pack.sites:
        text = sentences(Text("about-site", find=site.id, continent=site.continent), *site.own_text)
        yield Card(f"site-{site.id}", noun(site=site.id), text, component=site)
