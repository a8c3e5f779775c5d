from datetime import date

import pytest

from campaign.core.coming import occasions
from campaign.core.models import Seat
from campaign.core.search import search
from campaign.travel.search import places
from tests.table import CALAMITY, FAIL, PASS

FORT = {"to": "Fort Laramie", "way": "horse"}


def preview(gm, **params):
    path = f"/c/{gm.campaign}/preview/travel.start"
    return gm.browser().post(path, params, "application/json").text


@pytest.fixture
def a_day_out(gm, rider):
    """A Calamity of Ada's illness has stopped the ride to Fort Laramie after 30 miles."""
    gm.do("illness.start", character=rider, name="ague", severity="mild")
    result = gm.result("travel.start", **FORT, rolls=[CALAMITY])
    assert (result["days"], result["left"], result["arrived"]) == (1, 2, False)
    gm.do("illness.end", illness=gm.sheet(rider)["illnesses"][0]["id"])


def test_a_sick_rider_makes_fort_laramie_in_three_days_and_one_undo(gm, rider, where):
    gm.do("illness.start", character=rider, name="ague", severity="serious")
    done = gm.do("travel.start", **FORT, rolls=[FAIL, FAIL, PASS])
    assert (done["result"]["miles"], done["result"]["date"]) == (89, "1874-09-04")
    assert "arrives at Fort Laramie, Laramie County, Wyoming Territory" in done["entry"]["text"]
    assert (where(), gm.sheet(rider)["strain"]) == (("Fort Laramie", "station"), 4)
    assert gm.log(only="days")[0]["id"] == done["entry"]["id"]
    gm.do("undo")
    assert (where(), gm.overview()["date"]) == (("Cheyenne", "town"), "1874-09-01")


def test_the_fare_is_paid_or_the_journey_refused(gm, rider):
    assert "has only $10" in gm.refusal("travel.start", to="Omaha", way="rail")
    gm.do("travel.start", to="Denver", way="rail")
    assert gm.sheet(rider)["cents"] == 1000 - 106 * 6


def test_what_cannot_be_traveled_says_why(gm, rider, bo):
    assert "Bo has no horse" in gm.refusal("travel.start", **FORT)
    assert "by stage until 1876" in gm.refusal("travel.start", to="Chugwater", way="stage")
    assert "No route leads" in gm.refusal("travel.start", to="Chugwater", way="rail")
    assert "already at Cheyenne" in gm.refusal("travel.start", to="cheyenne")
    assert "no place called “Oz”" in gm.refusal("travel.start", to="Oz")
    assert gm.result("travel.start", to="Custer City", overrule=True, advance=False)["miles"] == 246
    gm.do("party.camp", ground="open", place="somewhere")
    assert "not on the map" in gm.refusal("travel.start", **FORT)


def test_a_stopped_journey_goes_on_with_the_days(gm, a_day_out, where):
    assert where() == ("18 miles short of Chugwater", "road")
    assert gm.result("day.advance", days=7)["days"] == 2
    assert where() == ("Fort Laramie", "station")


def test_a_journey_turns_from_where_it_stands(gm, a_day_out, where):
    assert gm.result("travel.start", to="Cheyenne")["miles"] == 30
    assert where() == ("Cheyenne", "town")


def test_an_abandoned_journey_leaves_the_group_where_it_is(gm, a_day_out, where):
    gm.do("travel.abandon")
    gm.do("day.advance", days=2)
    assert where() == ("18 miles short of Chugwater", "road")
    assert "not on a journey" in gm.refusal("travel.resume")
    assert gm.result("travel.start", **FORT)["miles"] == 59


def test_making_camp_halts_it_until_they_go_on(gm, a_day_out, where):
    gm.do("party.camp", ground="good_grazing")
    gm.do("day.advance", days=2)
    assert where() == ("18 miles short of Chugwater", "good_grazing")
    assert gm.result("travel.resume")["date"] == "1874-09-06"


def test_someone_left_by_the_road_can_follow_later(gm, a_day_out, bo, where):
    behind = gm.make("party.split", name="Stragglers", characters=[bo])
    gm.do("travel.resume")
    assert (where(0)[0], where(1)[0]) == ("Fort Laramie", "18 miles short of Chugwater")
    assert gm.result("travel.start", group=behind, to="Cheyenne", way="foot")["days"] == 2


def test_two_groups_travel_in_the_same_days(gm, rider, bo, where):
    walkers = gm.make("party.split", name="Walkers", characters=[bo])
    gm.do("travel.start", group=walkers, to="Laramie", way="foot", advance=False)
    gm.do("travel.start", **FORT)
    assert (where(0)[0], where(1)[0]) == ("Fort Laramie", "12 miles short of Laramie")


def test_a_horse_that_will_not_be_ridden_stops_the_days_and_slows_the_rest(gm, rider):
    gm.do("campaign.set", date="1875-06-01")
    assert gm.result("travel.start", origin="Fort Laramie", to="Custer City")["days"] == 4
    assert not gm.sheet(rider)["horses"][0]["rideable"]
    assert "15 miles at a walk" in gm.told("day.advance")


def test_a_journey_outlasts_the_places_on_its_way(gm, a_day_out, where):
    gm.do("place.remove", place="Chugwater")
    assert gm.browser().get(f"/c/{gm.campaign}/map").status_code == 200
    assert gm.result("travel.resume")["arrived"]


def test_the_hazard_shows_its_odds_first_and_without_one_nothing_is_rolled(gm, rider):
    gm.do("illness.start", character=rider, name="ague", severity="mild")
    assert "to succeed" in preview(gm, **FORT, hazard={"character": rider})
    assert "to succeed" not in preview(gm, **FORT)


@pytest.mark.parametrize(("roll", "days"), [(PASS, 3), (FAIL, 4)])
def test_a_failed_hazard_check_costs_a_day(gm, rider, roll, days):
    done = gm.result("travel.start", **FORT, hazard={"character": rider}, rolls=[roll])
    assert (done["days"], done["arrived"]) == (days, True)


def test_turning_buys_no_second_hazard_check(gm, rider):
    hazard = {"hazard": {"character": rider}, "advance": False, "rolls": [PASS]}
    gm.do("travel.start", **FORT, **hazard)
    assert "one hazard check at most" in gm.refusal("travel.start", to="Laramie", **hazard)


def test_a_calamity_on_the_hazard_offers_exposure(gm, rider):
    gm.do("travel.start", **FORT, hazard={"character": rider}, rolls=[CALAMITY])
    assert "Expose to illness" in gm.browser().get(f"/c/{gm.campaign}/").text
    sickness = {"name": "dysentery", "severity": "serious"}
    gm.do("illness.expose", character=rider, prompt=gm.prompts()[0]["id"], **sickness)
    assert (gm.prompts(), gm.sheet(rider)["exposures"][0]["name"]) == ([], "dysentery")


@pytest.mark.parametrize("bad", [{"skill": "flying"}, {"difficulty": "simple"}, {"boon_dice": 99}])
def test_a_bad_hazard_is_refused_beside_its_field(gm, rider, bad):
    refused = gm.send("travel.start", **FORT, hazard={"character": rider, **bad}).json()
    assert refused["field"] == f"hazard.{next(iter(bad))}"


def test_arriving_tells_the_law_on_arms(gm, rider):
    gm.do("campaign.set", date="1876-09-01")
    told = gm.told("travel.start", to="Denver", way="rail")
    assert "Arapahoe County, Colorado." in told
    assert "bars concealed weapons in town" in told


def test_a_player_plans_but_is_not_shown_what_is_yet_to_come(gm, rider, player):
    ways = player.get("/map", to="Fort Laramie").json()["ways"]
    assert [(each["way"], len(each["days"])) for each in ways] == [
        *(("horse", 3), ("foot", 6), ("wagon", 6))
    ]
    assert "Deadwood" not in player.browser().get(f"/c/{gm.campaign}/map").text
    assert "Deadwood" in gm.browser().get(f"/c/{gm.campaign}/map").text


def test_to_a_player_a_place_that_is_yet_to_come_answers_like_none(gm, rider, player):
    asked = [player.get("/map", to=name).status_code for name in ("Deadwood", "Oz")]
    assert (asked, gm.get("/map", to="Deadwood").status_code) == ([404, 404], 200)


def test_the_calendar_has_the_arrival_and_the_search_has_the_place(gm, a_day_out, player):
    seat = Seat.objects.get(campaign=gm.campaign, role="player")
    coming = occasions(seat, date(1874, 9, 1), date(1874, 9, 30))
    assert [each.date for each in coming if each.kind == "Arrival"] == [date(1874, 9, 4)]
    assert "Chugwater" in [found.title for found in search(seat, "chug")]


def test_the_place_finder_keeps_a_later_town_from_a_player(gm, player):
    for role, is_found in (("gm", True), ("player", False)):
        seat = Seat.objects.filter(campaign=gm.campaign, role=role).first()
        assert ("Deadwood" in [each.title for each in places(seat, ["dakota"])]) == is_found


def test_the_purse_makes_up_a_fare_and_one_undo_gives_it_all_back(gm, rider):
    gm.do("money.pay", payer="outside", payee="party", cents=5000)
    assert "purse puts in $20.96 for Ada" in gm.told("travel.start", to="Omaha", way="rail")
    assert gm.sheet(rider)["cents"] == 0
    gm.do("undo")
    assert gm.sheet(rider)["cents"] == 1000
    assert "holds only $50" in gm.refusal("money.pay", payer="party", cents=5001)


def test_a_prisoner_sets_out_only_with_the_keeper(gm, rider, bo):
    walk = {"to": "Laramie", "way": "foot", "advance": False}
    gm.do("custody.take", prisoner=bo, keeper=gm.character("Sheriff", npc=True))
    assert "Bo is in custody" in gm.refusal("travel.start", **walk)
    gm.do("custody.take", prisoner=bo, keeper=rider)
    assert "sets out" in gm.told("travel.start", **walk)


def test_a_printed_distance_changes_with_its_routes_alone(gm, rider):
    edit = {"table": "world", "row": "to_fort_laramie", "cells": {"value": 100}}
    assert "Change the miles of one of them" in gm.refusal("rule.set", **edit)
    gm.do("route.set", start="Chugwater", end="Fort Laramie", miles=52)
    assert gm.result("travel.start", **FORT)["miles"] == 100
