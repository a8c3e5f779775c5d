import pytest

from tests.table import Table


@pytest.fixture
def deed(ada):
    return {"character": ada, "deed": "stopped a runaway stage"}


def points(gm):
    return gm.overview()["fortune"], gm.overview()["peril"]


def notoriety_after(gm, character, *runs):
    seen = []
    for days in runs:
        gm.do("day.advance", days=days)
        seen.append(gm.sheet(character)["notoriety"])
    return seen


def test_a_deed_raises_it_by_one(gm, deed):
    assert gm.told("notoriety.gain", **deed) == (
        "Ada is talked about: stopped a runaway stage. Notoriety rises to 1: known across a town."
    )


def test_a_second_gain_in_a_session_takes_a_point_and_a_third_is_refused(gm, ada, deed):
    gm.do("notoriety.gain", **deed)
    assert "takes a Story Point" in gm.refusal("notoriety.gain", **deed)
    gm.do("notoriety.gain", **deed, point=True)
    assert "twice this session" in gm.refusal("notoriety.gain", **deed, point=True)
    assert (gm.sheet(ada)["notoriety"], points(gm)) == (2, (3, 1))


def test_a_new_session_and_not_a_new_day_allows_another(gm, deed):
    gm.do("notoriety.gain", **deed)
    gm.do("day.advance")
    assert "already risen" in gm.refusal("notoriety.gain", **deed)
    gm.do("session.start")
    assert gm.result("notoriety.gain", **deed) == {"notoriety": 2}


def test_a_point_is_not_spent_on_the_free_gain(gm, deed):
    gm.do("notoriety.gain", **deed, point=True)
    assert points(gm) == (2, 2)


@pytest.mark.parametrize(("peril", "point", "left"), [(0, True, (1, 1)), (1, "fortune", (1, 2))])
def test_a_fortune_point_can_buy_it(gm, deed, peril, point, left):
    gm.do("points.set", peril=peril)
    gm.do("notoriety.gain", **deed)
    gm.do("notoriety.gain", **deed, point=point)
    assert points(gm) == left


def test_it_never_passes_five(gm):
    cy = gm.character("Cy", notoriety=5)
    assert gm.result("notoriety.gain", character=cy, deed="a duel") == {"notoriety": 5}


@pytest.mark.parametrize(
    ("notoriety", "reach"), [(0, ""), (1, "a town"), (3, "a territory"), (5, "the whole West")]
)
def test_a_names_reach_grows_with_it(gm, notoriety, reach):
    assert gm.sheet(gm.character("Cy", notoriety=notoriety))["reach"] == reach


def test_three_on_1_september_is_two_on_1_december_and_drops_each_season(gm):
    cy = gm.character("Cy", notoriety=3)
    assert notoriety_after(gm, cy, 90, 1, 89, 1, 900) == [3, 2, 2, 1, 0]


def test_being_in_the_news_starts_the_season_again(gm, ada, deed):
    gm.do("notoriety.set", character=ada, notoriety=5)
    gm.do("day.advance", days=30)
    gm.do("notoriety.gain", **deed)
    assert notoriety_after(gm, ada, 91, 1) == [5, 4]


@pytest.mark.parametrize(("start", "days"), [("1876-01-31", 29), ("1875-01-31", 28)])
def test_lie_low_makes_it_a_month_which_after_the_31st_ends_on_the_last_day(db, start, days):
    gm = Table.start(date=start)
    cy = gm.character("Cy", notoriety=2, talents=["Lie Low"])
    assert notoriety_after(gm, cy, days - 1, 1) == [2, 1]


def test_days_away_do_not_count_toward_the_season(gm):
    cy = gm.character("Cy", notoriety=3)
    gm.do("character.cast", character=cy, status="away")
    gm.do("day.advance", days=365)
    gm.do("character.cast", character=cy, status="active")
    assert notoriety_after(gm, cy, 90, 1) == [3, 2]


@pytest.mark.parametrize("most", [3, 8])
def test_by_hand_it_stops_at_the_campaigns_highest(gm, ada, most):
    gm.do("rule.set", table="figures", row="most_notoriety", cells={"value": most})
    gm.do("notoriety.set", character=ada, notoriety=most)
    assert gm.sheet(gm.character("Cy", notoriety=most))["notoriety"] == most
    stop = f"Notoriety stops at {most}."
    assert stop in gm.send("notoriety.set", character=ada, notoriety=most + 1).text
    assert stop in gm.send("character.create", name="Di", notoriety=most + 1).text
