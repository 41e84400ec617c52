"""Every name that people have for a time zone, in each of the bot's languages."""

import tomllib
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from enum import IntEnum, auto
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from babel import Locale
from babel.core import get_global

from games.core.text import LANGUAGES, fold

_SOFT_HYPHEN = "\u00ad"
_UMLAUTS_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


class Kind(IntEnum):
    """What a name is. Where names are spelt alike, the earlier kind wins."""

    PLACE = auto()
    COUNTRY = auto()
    CLOCK = auto()
    """Such as "PST" or "Central European Time"."""
    COUNTRY_CODE = auto()
    FORMER = auto()


class Meaning(NamedTuple):
    """One zone that a name may mean. The likeliest sorts first."""

    kind: Kind
    rank: int
    zone: str
    name: str


@cache
def _listed() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("timezones.toml").read_text(encoding="utf-8"))


def main_zones() -> list[str]:
    return [*_listed()["main"], "UTC"]


@cache
def countries() -> dict[str, str]:
    """The country code of every zone that is a place, the likeliest zone first."""
    lines = files("tzdata").joinpath("zoneinfo/zone.tab").read_text(encoding="utf-8").splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    codes = {zone: code for code, _, zone, *_ in rows}
    # Windows names one well-known city for each clock.
    well_known = map(current_name, get_global("windows_zone_mapping").values())
    return {
        zone: codes[zone] for zone in (*main_zones(), *_listed()["likely"], *well_known, *codes) if zone in codes
    }


def current_name(zone: str) -> str:
    return str(get_global("zone_aliases").get(zone, zone))


def city_name(zone: str, language: str) -> str:
    return str(Locale(language).time_zones.get(zone, {}).get("city") or _last_part(zone)).replace(_SOFT_HYPHEN, "")


def place_name(zone: str, language: str) -> str:
    """Name a zone by its city and country. No two zones get the same name."""
    if zone not in countries():
        zone = current_name(zone)
    city, country = city_name(zone, language), Locale(language).territories.get(countries().get(zone, ""))
    return city if country in (None, city) else f"{city}, {country}"


def _last_part(zone: str) -> str:
    return zone.rpartition("/")[2].replace("_", " ")


@cache
def index() -> dict[str, list[Meaning]]:
    """What each folded name may mean, the likeliest first."""
    ranks = {zone: rank for rank, zone in enumerate(dict.fromkeys([*main_zones(), *countries()]))}
    meanings: defaultdict[str, dict[str, Meaning]] = defaultdict(dict)
    for kind, zone, name in sorted(_names(), key=lambda named: named[0]):
        meaning = Meaning(kind, ranks[zone], zone, name)
        for spelling in {name, name.lower().translate(_UMLAUTS_SPELT_OUT), name.replace("&", "and")}:
            meanings[fold(spelling)].setdefault(zone, meaning)
    return {key: sorted(by_zone.values()) for key, by_zone in meanings.items()}


def _names() -> Iterator[tuple[Kind, str, str]]:
    year = datetime.now(UTC).year
    yield from ((Kind.CLOCK, "UTC", name) for name in _listed()["utc"])
    for zone, code in countries().items():
        yield Kind.PLACE, zone, _last_part(zone)
        yield Kind.PLACE, zone, zone
        yield Kind.COUNTRY_CODE, zone, code
        yield from ((Kind.COUNTRY, zone, name) for name in _listed_names("countries", code))
        for month in (1, 7):
            abbreviation = datetime(year, month, 15, tzinfo=ZoneInfo(zone)).strftime("%Z")
            if abbreviation.isalpha():
                yield Kind.CLOCK, zone, abbreviation
        for language in LANGUAGES:
            yield from ((kind, zone, name) for kind, name in _names_in(language, zone))
    for former, zone in get_global("zone_aliases").items():
        # tzdata's "EST" and "MST" are zones without summer time, which is not what people mean by them.
        if zone in countries() and "/" in former:
            yield Kind.FORMER, zone, _last_part(former)
            yield Kind.FORMER, zone, former


def _names_in(language: str, zone: str) -> Iterator[tuple[Kind, str]]:
    locale = Locale(language)
    country = locale.territories[countries()[zone]]
    for city in (city_name(zone, language), *_listed_names("names", zone)):
        yield Kind.PLACE, city
        yield Kind.PLACE, f"{city}, {country}"
    yield Kind.COUNTRY, country
    clock = locale.meta_zones.get(get_global("meta_zones").get(zone), {})
    for width in ("short", "long"):
        yield from ((Kind.CLOCK, name) for name in clock.get(width, {}).values() if fold(name))


def _listed_names(table: str, key: str) -> list[str]:
    return [name.strip() for name in _listed()[table].get(key, "").split(",") if name]
