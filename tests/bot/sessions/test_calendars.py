from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.sessions.calendars import Calendar, read_quiet
from bot.wording import Refusal

BERLIN = Calendar("Europe/Berlin", (22 * 60, 7 * 60))


def berlin(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo("Europe/Berlin")).timestamp()


@pytest.mark.parametrize(
    "typed", ["22-7", "22:00-07:00", "10pm-7am", " 10 PM – 7 a.m. ", "22.00 bis 7.00 Uhr", "2200-0700", "22-7am"]
)
def test_quiet_hours_read_alike(typed):
    assert read_quiet(typed) == (1320, 420)


@pytest.mark.parametrize("typed", ["nights", "25-7", "22-22", "10-7", "10-7am", "22:70-7", "13pm-7am"])
def test_unclear_quiet_hours_are_refused(typed):
    with pytest.raises(Refusal):
        read_quiet(typed)


def test_midnight_reads_alike():
    assert read_quiet("12am-8am") == read_quiet("24-8") == (0, 480)


@pytest.mark.parametrize("day", ["2026-01-15", "2026-07-15"])
@pytest.mark.parametrize("offset", ["+02:00", "-03:30", "+05:45"])
def test_a_night_at_a_bare_offset_is_the_same_in_winter_and_summer(offset, day):
    late, morning = (datetime.fromisoformat(f"{day}T{time}{offset}").timestamp() for time in ("01:00", "07:00"))
    assert Calendar(f"UTC{offset}", (1320, 420)).next_awake(late) == morning


@pytest.mark.parametrize(("evening", "hours"), [("2026-03-28", 8), ("2026-06-01", 9), ("2026-10-24", 10)])
def test_a_night_ends_at_seven_local_time_across_daylight_saving(evening, hours):
    start = berlin(f"{evening}T22:00")
    assert BERLIN.next_awake(start) - start == hours * 3600
    assert BERLIN.after(start - 3600, 2 * 3600) == start + (hours + 1) * 3600


@given(st.integers(0, 400 * 86400), st.integers(0, 6 * 86400), st.integers(0, 5 * 86400))
def test_the_time_elapsed_until_a_deadline_is_the_time_allowed(offset, allowed, away):
    start = berlin("2026-01-01T00:00") + offset
    calendar = Calendar("Europe/Berlin", (1320, 420), start + away, [(start + 50_000, start + 250_000)])
    deadline = calendar.after(start, allowed)
    assert (calendar.elapsed(start, deadline), calendar.next_awake(deadline)) == (allowed, deadline)
