from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.old_west.character import Character
from rules.old_west.notoriety import Name, drops_on, gain, pass_day, posted, reach, why_no_gain
from tests.rules.table import FIGURES, TABLES, house_figures, seeded, with_talents

SUMMER = date(1874, 7, 15)
TODAY = date(1874, 9, 1)


def known(notoriety):
    return Name(notoriety, quiet_since=SUMMER)


def earn(name, session=1):
    return gain(name, TODAY, session, FIGURES)


def post(name, point=False):
    return posted(name, TODAY, 1, FIGURES, point=point)


def refusal(name, session=1, point=False):
    return why_no_gain(name, session, FIGURES, point=point)


def drops(name, character):
    """The days on which Notoriety falls during two quiet years."""
    days = []
    for today in [name.quiet_since + timedelta(days=day) for day in range(731)]:
        before, name = name, pass_day(name, character, today, FIGURES)
        days += [today] * (before.notoriety - name.notoriety)
    return days


def test_the_first_gain_of_a_session_is_free():
    assert refusal(known(0)) is None
    assert earn(known(0)).notoriety == 1


def test_after_a_posting_a_second_gain_takes_a_point_and_a_third_is_refused():
    name = post(known(2))
    assert name.notoriety == 3
    assert "takes a Story Point" in refusal(name)
    assert refusal(name, point=True) is None
    assert earn(name).notoriety == 4
    assert "risen twice" in refusal(earn(name), point=True)


def test_the_next_session_brings_both_gains_back():
    name = earn(earn(known(0)))
    assert refusal(name, session=2) is None
    assert refusal(earn(name, session=2), session=2, point=True) is None


def test_notoriety_stops_at_five():
    assert [earn(known(notoriety)).notoriety for notoriety in (4, 5)] == [5, 5]


def test_a_name_at_five_needs_no_point_to_stay_in_the_news():
    assert refusal(earn(known(4))) is None


@pytest.mark.parametrize(("before", "after"), [(0, 1), (3, 4), (4, 4), (5, 5)])
def test_a_posting_raises_notoriety_as_far_as_four_and_never_lowers_it(before, after):
    assert post(known(before)).notoriety == after


def test_a_posting_stops_at_a_highest_notoriety_that_the_gm_has_lowered():
    assert posted(known(3), TODAY, 1, house_figures(most_notoriety=3), point=False).notoriety == 3


def test_a_posting_that_raises_nothing_leaves_the_free_gain():
    assert refusal(post(known(4))) is None


def test_a_posting_paid_for_with_a_point_leaves_the_free_gain():
    name = post(known(1), point=True)
    assert (name.notoriety, refusal(name)) == (2, None)


@pytest.mark.parametrize(("point", "after"), [(False, 1), (True, 2)])
def test_once_the_gain_is_used_a_posting_raises_notoriety_only_with_a_point(point, after):
    assert post(earn(known(0)), point=point).notoriety == after


def test_no_point_buys_a_third_rise_by_posting():
    assert post(earn(earn(known(0))), point=True).notoriety == 2


@pytest.mark.parametrize("news", [earn, post])
@pytest.mark.parametrize("notoriety", [1, 5])
def test_any_news_starts_the_quiet_season_again(news, notoriety):
    assert drops_on(news(known(notoriety)), Character(), FIGURES) == date(1874, 12, 1)


def test_notoriety_drops_by_one_each_quiet_season_until_it_is_gone():
    seasons = [date(1874, 12, 1), date(1875, 3, 1), date(1875, 6, 1)]
    assert drops(Name(3, TODAY), Character()) == seasons


def test_with_lie_low_it_drops_each_month():
    assert drops(Name(2, TODAY), with_talents("lie_low")) == [date(1874, 10, 1), date(1874, 11, 1)]


def test_a_season_can_end_on_a_leap_day_and_the_next_is_counted_from_there():
    assert drops(Name(2, date(1875, 11, 30)), Character()) == [date(1876, 2, 29), date(1876, 5, 29)]


def test_a_name_reaches_farther_with_each_point():
    assert [reach(known(notoriety), TABLES) for notoriety in range(6)] == [
        "",
        "a town",
        "a county",
        "a territory",
        "a territory and its neighbors",
        "the whole West",
    ]


@seeded
@given(st.integers(0, 5), st.lists(st.tuples(st.booleans(), st.booleans()), max_size=8))
def test_one_session_adds_at_most_one_notoriety_or_two_with_a_point(before, deeds):
    name = known(before)
    for is_posting, point in deeds:
        if is_posting:
            name = post(name, point=point)
        elif not refusal(name, point=point):
            name = earn(name)
    most = 2 if any(point for _, point in deeds) else 1
    assert before <= name.notoriety <= min(before + most, 5)
