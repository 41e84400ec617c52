"""Reads a time zone as people type it, offers choices for it, and says it back with its time now."""

import asyncio
import re
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta, timezone
from difflib import get_close_matches
from typing import TypeVar

from bot.features.accounts.timezones_index import Meaning, city_name, countries, index, main_zones, place_name
from bot.sessions.calendars import is_offset, zone_named
from bot.wording import Refusal, speaker
from games.core.text import Text, fold, shorten

T = TypeVar("T")
MOST_CHOICES = 25
LONGEST_LABEL = 100
MOST_NAMED = 4
SHORTEST_PART = 4
"""Shorter text is looked for only at the start of a name, or "IST" would find Afghanistan."""
MONTH = 30 * 86400
_MEANS, _DETAIL = " → ", " · "
_OFFSET = re.compile(r"(etc/)?(?:utc|gmt|ut)?([-+−–±])(\d{1,2})(?:[:.,]?(\d\d)|[.,]([05]))?h?")
_MINUTES = {"00": 0, "0": 0, "30": 30, "5": 30, "45": 45, "75": 45}
"""What may follow the hours: minutes, or a decimal fraction."""
# One thread, so that keystrokes that arrive while the index is being built wait for it and do not build their own.
_SEARCHES = ThreadPoolExecutor(1)


async def in_background(search: Callable[..., T], *arguments: object) -> T:
    """Run a search off the event loop, since the first one builds the index."""
    return await asyncio.get_running_loop().run_in_executor(_SEARCHES, search, *arguments)


def read_timezone(typed: str, language: str, now: float) -> tuple[str, Text | None]:
    """Find the zone to store for a name, an offset or a choice's label, and a remark if others would fit too."""
    wanted = _without_details(typed)
    if offset := _read_offset(wanted):
        return offset, None
    meanings = index().get(fold(wanted))
    if not meanings:
        close = list(dict.fromkeys(meaning.name for meaning in _partly_matching(wanted)))[:MOST_NAMED]
        raise Refusal("bad-timezone", typed=shorten(typed, 40), count=len(close), close=close)
    zone, *others = (meaning.zone for meaning in _one_for_each_clock(meanings, now))
    if not others:
        return zone, None
    return zone, Text(
        "timezone-ambiguous",
        typed=shorten(wanted, 40),
        city=city_name(zone, language),
        others=[city_name(other, language) for other in others[:MOST_NAMED]],
    )


def timezone_choices(typed: str, language: str, now: float) -> list[tuple[str, str]]:
    """Pairs of label and zone, the best match first. There are always some."""
    found = _offered(_without_details(typed), now) or dict.fromkeys(_main_by_time(now), "")
    return [(_label(zone, name, language, now), zone) for zone, name in list(found.items())[:MOST_CHOICES]]


def timezone_text(zone: str, language: str, now: float) -> Text:
    local = _local(zone, now)
    if is_offset(zone):
        return Text("timezone-offset", offset=_offset_text(local), time=f"{local:%H:%M}")
    return Text(
        "timezone-place",
        place=place_name(zone, language),
        time=f"{local:%H:%M}",
        offset=_offset_text(local),
        changes=len(set(_clock(zone, now))) > 1,
    )


def _label(zone: str, matched: str, language: str, now: float) -> str:
    local = _local(zone, now)
    if is_offset(zone):
        return _DETAIL.join([_offset_text(local), f"{local:%H:%M}", speaker(language)("timezone-no-summer-time")])
    label = _DETAIL.join([place_name(zone, language), f"{local:%H:%M}", _offset_text(local)])
    explained = f"{matched}{_MEANS}{label}"
    if matched in label or matched == zone or len(explained) > LONGEST_LABEL:
        return label
    return explained


def _without_details(typed: str) -> str:
    """Cut a label down to the part that names its zone. Some clients send the label of the choice that was picked."""
    return typed.partition(_DETAIL)[0].rpartition(_MEANS)[2].strip()


def _read_offset(typed: str) -> str | None:
    """The stored form of an offset, or None if this does not look like one."""
    found = _OFFSET.fullmatch("".join(typed.lower().split()))
    if not found:
        return None
    posix, sign, hours, minutes, tenths = found.groups()
    extra = _MINUTES.get(minutes or tenths or "00")
    offset = timedelta(hours=int(hours), minutes=extra or 0)
    # "Etc/GMT+2" is two hours behind.
    if (sign in "-−–") != bool(posix):
        offset = -offset
    if extra is None or not timedelta(hours=-12) <= offset <= timedelta(hours=14):
        raise Refusal("bad-offset", typed=shorten(typed, 40))
    return str(timezone(offset))


def _offered(wanted: str, now: float) -> dict[str, str]:
    """The zones that fit, best first, each with the name by which it was found."""
    try:
        offset = _read_offset(wanted)
    except Refusal:
        return {}
    if offset:
        ahead = _local(offset, now).utcoffset()
        return dict.fromkeys(
            [offset, *(zone for zone in countries() if _local(zone, now).utcoffset() == ahead)], ""
        )
    exact = index().get(fold(wanted), [])
    ranked = _first_of_each_zone([*_one_for_each_clock(exact, now), *exact, *_partly_matching(wanted)])
    return {meaning.zone: meaning.name for meaning in ranked}


def _partly_matching(wanted: str) -> list[Meaning]:
    """Names that begin with the text, and then those that contain it; or else those that it may be a typo of."""
    key, names = fold(wanted), index()
    if not key:
        return []
    containing = [name for name in names if name.startswith(key) or (len(key) >= SHORTEST_PART and key in name)]
    found = [
        (not name.startswith(key), meaning.rank, meaning.kind, len(name), meaning)
        for name in containing or get_close_matches(key, names, cutoff=0.8)
        for meaning in names[name]
    ]
    return _first_of_each_zone(meaning for *_, meaning in sorted(found))


def _first_of_each_zone(meanings: Iterable[Meaning]) -> list[Meaning]:
    return _first_of_each(meanings, lambda meaning: meaning.zone)


def _one_for_each_clock(meanings: Iterable[Meaning], now: float) -> list[Meaning]:
    return _first_of_each(meanings, lambda meaning: _clock(meaning.zone, now))


def _first_of_each(meanings: Iterable[Meaning], group: Callable[[Meaning], object]) -> list[Meaning]:
    firsts: dict[object, Meaning] = {}
    for meaning in meanings:
        firsts.setdefault(group(meaning), meaning)
    return list(firsts.values())


def _clock(zone: str, now: float) -> tuple[timedelta | None, ...]:
    """A zone's offsets through the coming year. Zones that agree on them are as good as each other."""
    return tuple(_local(zone, now + month * MONTH).utcoffset() for month in range(13))


def _main_by_time(now: float) -> list[str]:
    return sorted(main_zones(), key=lambda zone: _local(zone, now).replace(tzinfo=None))


def _local(zone: str, moment: float) -> datetime:
    return datetime.fromtimestamp(moment, zone_named(zone))


def _offset_text(local: datetime) -> str:
    """Write an offset as people do: "UTC", "UTC+2", "UTC-3:30"."""
    name = str(timezone(local.utcoffset() or timedelta()))
    return re.sub(r"(?<=[-+])0|:00$", "", name)
