"""A pack's figures in the form that thinking needs. Each answer is worked out once."""

import json
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from statistics import fmean
from typing import TypeAlias

from games.bayon.components import BayonPack, Site
from games.bayon.state import CREW_LIMIT, INCOME

Sites: TypeAlias = int
"""A set of sites, as one bit for each."""
Crew: TypeAlias = tuple[int, ...]
"""Explorers' numbers, in order."""

WEIGHTS: dict[str, float] = json.loads(Path(__file__).with_name("weights.json").read_text(encoding="utf-8"))
"""`training/bayon.md` explains them."""


def joined(crew: Crew, number: int) -> Crew:
    return tuple(sorted((*crew, number)))


def without(crew: Crew, number: int) -> Crew:
    return tuple(other for other in crew if other != number)


class PackLookup:
    def __init__(self, pack: BayonPack) -> None:
        self.pack = pack
        self.price = {each.id: each.price for each in sorted(pack.continents, key=lambda each: each.price)}
        """By continent, the cheapest first."""
        self.value = {site.id: site.value for site in pack.sites}
        self.bit = {site.id: 1 << index for index, site in enumerate(pack.sites)}
        self.sites_in = {key: self.among(s.id for s in pack.sites if s.continent == key) for key in self.price}
        self.beaten_by = cache(self._beaten_by)
        self.beaten_with = lru_cache(maxsize=20_000)(self._beaten_with)
        self.strength = cache(self._strength)
        self.worth = lru_cache(maxsize=20_000)(self._worth)
        self.worth_at_least = cache(self._worth_at_least)
        self.gain_per_turn, self.fare_value = self._pace()
        """What good play earns; and what even a poor site is good for, as the fare for a dear expedition."""

    def among(self, sites: Iterable[str]) -> Sites:
        return sum(map(self.bit.__getitem__, sites))

    def listed(self, sites: Sites) -> list[Site]:
        return [site for site in self.pack.sites if self.bit[site.id] & sites]

    def _beaten_by(self, team: Crew) -> Sites:
        return self.among(site for site in self.bit if team and self.pack.suffices(team, site))

    def _beaten_with(self, crew: Crew, newcomer: int) -> Sites:
        """The sites that the crew beats with the newcomer, if the right one makes room."""
        larger = joined(crew, newcomer)
        if len(larger) <= CREW_LIMIT:
            return self.beaten_by(larger)
        beaten = 0
        for leaver in larger:
            beaten |= self.beaten_by(without(larger, leaver))
        return beaten

    def _strength(self, crew: Crew) -> float:
        """How much of the pack's wealth the crew can reach, from 0 to 1. A near miss counts for a part."""
        skills, reached = self.pack.skills_of(crew), 0.0
        for site in self.pack.sites:
            missing = sum(max(0, need - skill) for need, skill in zip(site.needs, skills, strict=True))
            reached += site.value / (1 + missing)
        return reached / max(1, sum(self.value.values()))

    def _worth(self, sites: Sites, each_at_least: float = 0) -> float:
        return sum(max(site.value, each_at_least) for site in self.listed(sites))

    def _worth_at_least(self, value: int) -> Sites:
        return self.among(site.id for site in self.pack.sites if site.value >= value)

    def _pace(self) -> tuple[float, float]:
        """Share a rich site's value between the dig that wins it and the cheap dig whose site pays for that."""
        means = {key: fmean(s.value for s in self.listed(sites)) for key, sites in self.sites_in.items() if sites}
        if not means:
            return INCOME, INCOME
        richest = max(means, key=means.__getitem__)
        turns_for_fare = WEIGHTS["turns for a dig"] + min(self.price.values()) / INCOME
        turns = turns_for_fare + WEIGHTS["turns for a dig"]
        gain_per_turn = WEIGHTS["share of the best pace"] * means[richest] / turns
        return gain_per_turn, gain_per_turn * min(turns_for_fare, self.price[richest] / INCOME)


lookup_of = lru_cache(maxsize=8)(PackLookup)
