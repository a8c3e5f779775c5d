import pytest

from campaign.law.models import Account
from tests.law.cases import dashboard, go_armed
from tests.playing import choose, names
from tests.table import FAIL, PASS


@pytest.fixture
def stop(gm, ada, sheriff):
    def stop(place="Cheyenne", weapon="Single-Action Revolver", **more):
        go_armed(gm, ada, place, weapon)
        return gm.make("arms.enforce", officer=sheriff, stranger=ada, **more)

    return stop


@pytest.fixture
def hearing(gm, stop):
    notice = stop()
    choose(gm, notice, "refuse")
    arrest = choose(gm, notice, "arrest")["result"]["id"]
    choose(gm, arrest, "arrest", rolls=[PASS])
    choose(gm, arrest, "submit")
    return next(each["id"] for each in gm.overview()["procedures"] if each["kind"] == "hearing")


def gear(gm, character):
    return [each["name"] for each in gm.sheet(character)["gear"]]


def test_the_dashboard_knows_the_place_and_the_date(gm):
    gm.do("party.camp", ground="town", place="Laramie")
    assert "bars carrying arms" not in dashboard(gm)
    gm.do("campaign.set", date="1875-01-01")
    assert "Wyoming Territory bars carrying arms" in dashboard(gm)
    gm.do("party.camp", ground="road")
    assert "bars carrying arms" not in dashboard(gm)


def test_the_gm_says_where_an_unknown_town_is(gm, ada, sheriff):
    go_armed(gm, ada, "Dry Gulch")
    assert "which territory" in gm.refusal("arms.enforce", officer=sheriff, stranger=ada)
    gm.do("rule.set", table="towns", row="Dry Gulch", cells={"territory": "Colorado Territory"})
    assert "worn openly" in gm.refusal("arms.enforce", officer=sheriff, stranger=ada)


def test_a_stranger_has_thirty_minutes_to_leave_it_and_collects_it_later(gm, player, ada, stop):
    notice = stop()
    assert "30 minutes" in player.last_line()
    choose(player, notice, "leave", at="lodging")
    assert gear(gm, ada) == []
    player.do("arms.collect", deposit=player.sheet(ada)["arms_left"][0]["id"])
    assert gear(gm, ada) == ["Single-Action Revolver"]


def test_those_who_ride_in_are_told_the_campaigns_own_time_to_comply(gm, ada):
    gm.do("rule.set", table="law_figures", row="minutes_to_comply", cells={"value": 10})
    gm.do("travel.put", place="Chugwater")
    entry = gm.entry("travel.start", to="Cheyenne", way="foot")
    assert "has 10 minutes" in gm.browser().get(f"/c/{gm.campaign}/log/{entry}").text


def test_one_who_stays_armed_is_arrested_with_average_leadership(gm, stop):
    notice = stop()
    choose(gm, notice, "refuse")
    arrest = choose(gm, notice, "arrest")["result"]["id"]
    pool = choose(gm, arrest, "arrest", rolls=[PASS])["result"]["pool"]
    assert pool == {"skill": 2, "trial": 1, "peril": 1}


def test_concealable_adds_bane_dice_to_the_search(gm, stop):
    request = {"procedure": stop(weapon="Derringer"), "choice": {"name": "hide"}}
    path = f"/c/{gm.campaign}/preview/procedure.choose"
    preview = gm.browser().post(path, request, "application/json").text
    assert "Derringer: Concealable" in preview.partition("Carr: Perception")[2]


@pytest.mark.parametrize(("search", "left"), [(FAIL, set()), (PASS, {"arrest", "let_go"})])
def test_a_weapon_stays_hidden_only_if_the_officer_is_beaten(gm, stop, search, left):
    notice = stop()
    choose(gm, notice, "hide", rolls=[PASS, search])
    assert names(gm, notice) - {"abandon"} == left


def test_in_colorado_a_weapon_that_is_found_may_be_worn_openly(gm, player, stop):
    notice = stop("Denver", concealed=True)
    choose(gm, notice, "hide", rolls=[FAIL, PASS])
    assert "which the law allows" in choose(player, notice, "wear_openly")["entry"]["text"]


def test_a_stranger_cannot_ask_to_be_exempted(player, stop):
    request = {"procedure": stop(), "choice": {"name": "ask"}}
    assert "knows and trusts" in player.refusal("procedure.choose", **request)


def test_someone_trusted_is_exempted_by_negotiation(gm, ada, sheriff, stop):
    choose(gm, stop(trusted=True), "ask", skill="negotiation", rolls=[PASS])
    assert "leave to go armed" in gm.refusal("arms.enforce", officer=sheriff, stranger=ada)


def test_a_fine_moves_money_to_the_town(gm, player, ada, hearing):
    too_low = {"procedure": hearing, "choice": {"name": "fine", "amount": 499}}
    assert "from $5 to $100" in gm.refusal("procedure.choose", **too_low)
    choose(gm, hearing, "fine", amount=700)
    choose(player, hearing, "pay")
    assert (gm.sheet(ada)["cents"], gm.sheet(ada)["custody"]) == (300, None)
    assert Account.objects.get(purse="town").cents == 700


def test_what_is_lacking_can_be_borrowed_on_credit(gm, player, ada, hearing):
    gm.do("career.set", character=ada, standing="wage")
    choose(gm, hearing, "fine", amount=1500)
    assert "Ada borrows $5 on Credit" in choose(player, hearing, "borrow")["entry"]["text"]
    assert (gm.sheet(ada)["cents"], gm.sheet(ada)["custody"]) == (0, None)


def test_one_who_cannot_pay_stays_in_the_cell(gm, player, ada, hearing):
    choose(gm, hearing, "fine", amount=10_000)
    assert "pay" not in names(player, hearing)
    choose(player, hearing, "stay")
    assert gm.sheet(ada)["custody"]


def test_thirty_days_in_jail_end_by_themselves(gm, ada, hearing):
    choose(gm, hearing, "jail", days=30)
    gm.do("day.advance", days=29)
    assert gm.sheet(ada)["custody"]["until"] == "1874-10-01"
    assert "Ada has served the term" in gm.told("day.advance")
