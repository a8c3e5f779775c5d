from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.calendar import LATEST
from rules.world.repeats import Schedule


@pytest.mark.parametrize(
    ("every", "days"),
    [
        ("", ["01-31"]),
        ("fortnight", ["01-31", "02-14", "02-28", "03-13", "03-27"]),
        ("month", ["01-31", "02-29", "03-31"]),
        ("year", ["01-31"]),
    ],
)
def test_the_days_on_which_it_falls(every, days):
    found = Schedule(date(1876, 1, 31), every).between(date(1876, 1, 1), date(1876, 3, 31))
    assert [f"{day:%m-%d}" for day in found] == days


def test_it_ends_with_its_last_day_or_the_calendars():
    weekly = Schedule(date(1874, 9, 1), "week", until=date(1874, 9, 8))
    assert weekly.next_from(date(1874, 9, 2)) == date(1874, 9, 8)
    assert weekly.next_from(date(1874, 9, 9)) is None
    assert Schedule(date(1874, 9, 1), "year").next_from(LATEST) is None


@settings(derandomize=True, max_examples=60)
@given(
    st.dates(date(1869, 1, 1), date(1876, 12, 31)),
    st.sampled_from(["", "week", "fortnight", "month", "year"]),
    st.integers(-400, 1500),
)
def test_skipping_ahead_finds_what_walking_from_the_start_does(start, every, offset):
    schedule, first = Schedule(start, every), start + timedelta(offset)
    last = first + timedelta(400)
    walked = [day for day in schedule.between(start, last) if day >= first]
    assert list(schedule.between(first, last)) == walked
