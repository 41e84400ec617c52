import asyncio
import threading
from datetime import UTC, datetime
from zoneinfo import available_timezones

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.features.accounts import timezones_index
from bot.features.accounts.timezones import in_background, read_timezone, timezone_choices, timezone_text
from bot.sessions.calendars import zone_named
from bot.wording import Refusal, speaker
from games.core.text import LANGUAGES

WINTER, SUMMER = (datetime(2026, month, 15, 12, tzinfo=UTC).timestamp() for month in (1, 7))
MEANT = {
    "UTC": ["utc", "UTC+0", "GMT-0", "Etc/UTC"],
    "UTC+02:00": ["UTC+2", "gmt + 2", "+02:00", "+0200", "Etc/GMT-2"],
    "UTC-02:00": ["Etc/GMT+2", "UTC−2"],
    "UTC-03:30": ["-3:30", "-330", "UTC-3.5", "-3,5", "-3.30"],
    "UTC+05:45": ["UTC+5:45", "+5.75"],
    "UTC+14:00": ["+14"],
    "Europe/Berlin": [
        "europe/berlin",
        "MEZ",
        "CEST",
        "München",
        "Muenchen",
        "Munich, Germany",
        "Germany",
        "Deutschland",
    ],
    "Europe/Vienna": ["Wien", "Österreich", "Oesterreich", "Graz"],
    "Europe/London": ["GMT", "BST", "UK", "Großbritannien"],
    "Europe/Athens": ["EET", "Osteuropäische Zeit"],
    "Europe/Kyiv": ["Europe/Kiev", "Ukraine"],
    "America/Los_Angeles": ["PST", "PDT", "Pacific Time", "US/Pacific", "Seattle"],
    "America/Denver": ["MST"],
    "America/Chicago": ["CST", "Central"],
    "America/New_York": ["New York", "EST", "USA", "Vereinigte Staaten"],
    "America/Toronto": ["Canada"],
    "America/Sao_Paulo": ["São Paulo", "Brasilien"],
    "Asia/Kolkata": ["IST", "Indien", "Calcutta"],
    "Australia/Sydney": ["Australia", "AEST"],
}


def zones_offered(typed):
    return [zone for _, zone in timezone_choices(typed, "en", WINTER)]


@pytest.mark.parametrize("zone", MEANT)
def test_typing_a_name_gives_the_zone_that_is_offered_first(zone):
    for typed in MEANT[zone]:
        assert read_timezone(typed, "en", WINTER)[0] == zones_offered(typed)[0] == zone, typed


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_place_can_be_picked_by_its_label_or_its_value(language):
    for zone in timezones_index.countries():
        label, offered = timezone_choices(zone, language, SUMMER)[0]
        assert offered == zone
        assert len(label) <= 100
        assert read_timezone(label, language, WINTER) == read_timezone(zone, language, WINTER) == (zone, None)


@settings(deadline=None, max_examples=40)
@given(st.text(max_size=100) | st.text("utcgms+-:0135 ", max_size=7), st.sampled_from(LANGUAGES))
def test_any_text_gets_choices_that_fit_and_read_back(typed, language):
    choices = timezone_choices(typed, language, SUMMER)
    assert 1 <= len(choices) <= 25
    for label, zone in choices:
        assert len(label) <= 100
        assert read_timezone(label, language, SUMMER) == read_timezone(zone, language, SUMMER) == (zone, None)


def test_every_zone_name_that_may_be_stored_is_still_read_and_shown():
    for stored in available_timezones():
        if "/" in stored and not stored.startswith("Etc/"):
            read, _ = read_timezone(stored, "en", SUMMER)
            stored_time, read_time = (
                f"{datetime.fromtimestamp(SUMMER, zone_named(zone)):%R}" for zone in (stored, read)
            )
            assert stored_time == read_time, stored
            assert stored_time in speaker("de")(timezone_text(stored, "de", SUMMER))


@pytest.mark.parametrize(
    ("typed", "others"),
    [
        ("IST", ["Europe/Dublin", "Asia/Jerusalem"]),
        ("CST", ["Asia/Shanghai", "America/Mexico_City", "America/Havana"]),
        ("USA", ["America/Chicago", "America/Los_Angeles", "America/Denver"]),
        ("GMT", ["UTC"]),
    ],
)
def test_an_ambiguous_name_says_so_and_offers_the_other_clocks_next(typed, others):
    assert read_timezone(typed, "en", WINTER)[1].key == "timezone-ambiguous"
    assert zones_offered(typed)[1 : len(others) + 1] == others


def test_zones_that_keep_the_same_time_are_not_ambiguous():
    assert read_timezone("Germany", "en", WINTER) == ("Europe/Berlin", None)


@pytest.mark.parametrize(
    ("typed", "zone"), [("Münc", "Europe/Berlin"), ("york", "America/New_York"), ("Lodnon", "Europe/London")]
)
def test_part_of_a_name_or_a_typo_is_offered_but_not_taken(typed, zone):
    assert zones_offered(typed)[0] == zone
    with pytest.raises(Refusal) as refusal:
        read_timezone(typed, "en", WINTER)
    assert read_timezone(refusal.value.text.arguments["close"][0], "en", WINTER)[0] == zone


@pytest.mark.parametrize("typed", ["UTC+15", "-13", "+2:10", "+5:99"])
def test_an_impossible_offset_is_refused(typed):
    with pytest.raises(Refusal, match="bad-offset"):
        read_timezone(typed, "en", WINTER)


@pytest.mark.parametrize("typed", ["", "xyzzy", "UTC+15", "?"])
def test_text_that_matches_nothing_offers_the_main_zones_by_their_time(typed):
    offered = zones_offered(typed)
    offsets = [datetime.fromtimestamp(WINTER, zone_named(zone)).utcoffset() for zone in offered]
    assert offsets == sorted(offsets)
    assert sorted(offered) == sorted(timezones_index.main_zones())


def test_an_offset_also_offers_the_places_that_have_it_now():
    assert timezone_choices("UTC+2", "en", SUMMER)[:2] == [
        ("UTC+2 · 14:00 · does not follow summer time", "UTC+02:00"),
        ("Berlin, Germany · 14:00 · UTC+2", "Europe/Berlin"),
    ]


def test_the_listed_zones_and_countries_exist():
    listed, countries = timezones_index._listed(), timezones_index.countries()
    assert {*listed["main"], *listed["likely"], *listed["names"]} <= set(countries)
    assert set(listed["countries"]) <= set(countries.values())


async def test_searches_that_arrive_together_build_one_index_off_the_event_loop(monkeypatch):
    builders, names = [], timezones_index._names
    monkeypatch.setattr(timezones_index, "_names", lambda: builders.append(threading.current_thread()) or names())
    timezones_index.index.cache_clear()
    await asyncio.gather(*(in_background(timezone_choices, typed, "en", WINTER) for typed in ("b", "be", "ber")))
    [builder] = builders
    assert builder is not threading.current_thread()
