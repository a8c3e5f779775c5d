import pytest

from campaign.law.models import Account
from tests.law.cases import dashboard, raise_posse
from tests.playing import choose
from tests.table import FAIL, PASS


def accounts():
    return dict(Account.objects.values_list("purse", "cents"))


def fell(gm, riders, members):
    share = gm.sheet(riders)["wound_threshold"] // 4
    gm.do("character.adjust", character=riders, wounds=share * members + 1)


@pytest.mark.parametrize(("unpopular", "trial_dice"), [(False, 1), (True, 2)])
def test_a_muster_is_average_or_hard_if_unpopular(gm, ada, unpopular, trial_dice):
    muster = gm.make("posse.raise", leader=ada, unpopular=unpopular)
    done = choose(gm, muster, "muster", rolls=[FAIL])
    assert done["result"]["pool"]["trial"] == trial_dice
    assert "Nobody will ride" in done["entry"]["text"]


def test_a_wary_audience_makes_it_hard(gm, ada):
    gm.do("scene.start", markers=[{"label": "Yankees", "attitude": "wary", "bearers": [ada]}])
    muster = gm.make("posse.raise", leader=ada)
    assert choose(gm, muster, "muster", rolls=[FAIL])["result"]["pool"]["trial"] == 2


def test_a_posse_is_a_group_of_posse_riders(gm, ada):
    riders = raise_posse(gm, ada, successes=9)
    assert gm.sheet(riders)["name"] == "Band of Posse Riders"
    assert "8 of 8 riding" in dashboard(gm)


def test_pay_accrues_each_day_and_upkeep_from_the_fourth(gm, ada):
    riders = raise_posse(gm, ada, account="marshal")
    gm.do("day.advance", days=3)
    assert accounts() == {"marshal": -2400}
    gm.do("day.advance")
    assert accounts() == {"marshal": -3400}
    gm.do("posse.disband", posse=riders)
    gm.do("day.advance")
    assert (accounts(), gm.sheet(riders)["cents"]) == ({"marshal": -3400}, 3200)


def test_a_posse_sent_home_at_once_is_paid_for_the_day(gm, ada):
    gm.do("posse.disband", posse=raise_posse(gm, ada))
    assert accounts() == {"county": -800}


def test_morale_needs_the_gm_at_half_numbers_and_only_once(gm, ada):
    riders = raise_posse(gm, ada)
    assert "at half numbers" in gm.refusal("posse.morale", posse=riders)
    fell(gm, riders, 2)
    assert "are down to 2 of 4, and must check their morale" in dashboard(gm)
    pool = gm.result("posse.morale", posse=riders, rolls=[PASS])["pool"]
    assert pool["trial"] + pool["peril"] == 2
    assert "must check their morale" not in dashboard(gm)


def test_a_posse_whose_leader_is_down_disbands_on_a_failure(gm, ada):
    riders = raise_posse(gm, ada)
    gm.do("character.adjust", character=ada, wounds=13)
    assert "have seen their leader go down" in dashboard(gm)
    assert "scatter" in gm.told("posse.morale", posse=riders, rolls=[FAIL])
    assert (gm.sheet(riders)["status"], gm.sheet(riders)["posse"]) == ("retired", None)


def test_a_posse_outlives_a_leader_who_is_struck_from_the_campaign(gm, sheriff):
    raise_posse(gm, sheriff)
    gm.do("character.delete", character=sheriff)
    gm.do("day.advance")
    assert "must check their morale" in dashboard(gm)
