import pytest

from campaign.assets import folder
from rules.tables import read_tables
from rules.world.economy import Economy
from rules.world.market import Listing, Market

ECONOMY = Economy.build(read_tables(folder("fixtures") / "world"))


@pytest.mark.parametrize(
    ("year", "size", "miles", "cents"),
    [
        (1874, "town", 0, 400),
        (1869, "city", 0, 470),
        (1700, "town", 0, 540),
        (1874, "town", 89, 490),
        (1874, "station", 89, 530),
        (1874, "town", 2000, 800),
    ],
)
def test_a_price_follows_the_year_and_the_haul(year, size, miles, cents):
    assert Market(ECONOMY, year, size, miles).asks(Listing("Bedroll", 400)) == cents


@pytest.mark.parametrize(("size", "cents"), [("city", 300), ("town", 400), ("station", 500)])
def test_a_range_is_dearest_in_the_smallest_place(size, cents):
    guide = Listing("Guide", 300, 500, "day", is_printed=True)
    assert Market(ECONOMY, 1869, size, 200).asks(guide) == cents


@pytest.mark.parametrize("unit", ["night", "per day", "a week", "daily", "Nightly", "monthly"])
def test_what_is_priced_by_time_is_a_service(unit):
    assert Listing("Room", 100, unit=unit).is_service


def test_the_wages_are_as_printed():
    by_period = {"month": {}, "week": {}, "day": {}, "case": {}}
    for wage in ECONOMY.wages.values():
        by_period[wage.per][wage.key] = wage.cents / 100
        assert not wage.is_house
    assert by_period == {
        "month": {
            **{"cowhand": 30, "top_hand": 45, "private": 13, "sergeant": 17, "servant": 25},
            **{"teamster": 28, "stage_driver": 50, "deputy_sheriff": 60, "town_marshal": 100},
            **{"deputy_us_marshal": 40, "scout": 75, "teacher": 60, "woman_teacher": 50},
            **{"minister": 67, "station_agent": 75, "operator": 60, "clerk": 75, "doctor": 150},
            **{"lieutenant": 117, "captain": 150, "drover": 30},
        },
        "week": {"editor": 30},
        "day": {
            **{"laborer": 2, "section_hand": 1.75, "miner": 3},
            **{"casual_labor": 2, "posse_rider": 2, "guide": 3},
        },
        "case": {"lawyer": 10},
    }
