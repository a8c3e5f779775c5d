import pytest

from tests.table import FAIL, PASS, Table


def posting(character, offense="serious", **more):
    return {"character": character, "offense": offense, "authority": "Laramie County", **more}


@pytest.fixture
def bounty(gm, ada):
    return gm.make("bounty.post", **posting(ada))


def wanted_after(gm, character, *runs):
    seen = []
    for days in runs:
        gm.do("day.advance", days=days)
        seen.append(len(gm.sheet(character)["bounties"]))
    return seen


@pytest.mark.parametrize(
    ("offense", "before", "dollars", "after"),
    [
        ("minor", 2, 60, 3),
        ("minor", 3, 80, 4),
        ("serious", 0, 100, 1),
        ("serious", 2, 300, 3),
        ("grave", 1, 875, 2),
        ("grave", 4, 2000, 4),
        ("grave", 5, 2000, 5),
    ],
)
def test_notoriety_moves_the_sum_through_its_band(gm, offense, before, dollars, after):
    cy = gm.character("Cy", notoriety=before)
    gm.do("bounty.post", **posting(cy, offense))
    [bounty] = gm.sheet(cy)["bounties"]
    assert (bounty["cents"], bounty["offense"]) == (dollars * 100, offense)
    assert gm.sheet(cy)["notoriety"] == after


def test_a_minor_offense_at_notoriety_one_is_refused(gm):
    minor = posting(gm.character("Cy", notoriety=1), "minor")
    assert (
        gm.refusal("bounty.post", **minor)
        == "A Minor offense is posted only at Notoriety 2 or higher."
    )


def test_the_gm_may_set_another_sum(gm, ada):
    told = gm.told("bounty.post", **posting(ada, cents=123_400, charge="train robbery"))
    assert told.startswith("Ada is Wanted for train robbery: $1,234, posted by Laramie County.")


def test_a_posting_is_the_sessions_gain(gm, ada, bounty):
    deed = {"character": ada, "deed": "a jailbreak"}
    assert "takes a Story Point" in gm.refusal("notoriety.gain", **deed)
    assert gm.result("notoriety.gain", **deed, point=True) == {"notoriety": 2}
    assert "twice" in gm.refusal("notoriety.gain", **deed, point=True)


def test_a_posting_paid_with_a_point_leaves_the_sessions_gain(gm, ada):
    gm.do("bounty.post", **posting(ada, point=True))
    assert gm.result("notoriety.gain", character=ada, deed="a jailbreak") == {"notoriety": 2}
    assert gm.overview()["peril"] == 1


@pytest.mark.parametrize(("point", "notoriety"), [(False, 1), (True, 2)])
def test_after_the_sessions_gain_a_posting_raises_it_only_with_a_point(
    gm, ada, bounty, point, notoriety
):
    assert gm.result("bounty.post", **posting(ada, point=point))["notoriety"] == notoriety


@pytest.mark.parametrize("start", ["1874-09-01", "1876-02-29"])
def test_it_lapses_after_twelve_months(db, start):
    gm = Table.start(date=start)
    cy = gm.character("Cy")
    gm.do("bounty.post", **posting(cy))
    assert wanted_after(gm, cy, 364, 1) == [1, 0]


def test_a_new_offense_starts_the_twelve_months_again(gm, ada, bounty):
    gm.do("day.advance", days=100)
    assert gm.told("offense.record", character=ada).endswith("until 10 December 1875.")
    assert wanted_after(gm, ada, 364, 1) == [1, 0]


def test_a_new_posting_keeps_the_old_one_alive(gm, ada, bounty):
    gm.do("day.advance", days=100)
    gm.do("bounty.post", **posting(ada))
    assert wanted_after(gm, ada, 364, 1) == [2, 0]


@pytest.mark.parametrize("by", ["pardon", "trial", "withdrawal"])
def test_the_gm_ends_it(gm, ada, bounty, by):
    gm.do("bounty.end", bounty=bounty, by=by)
    assert (gm.sheet(ada)["bounties"], gm.sheet(ada)["notoriety"]) == ([], 1)


def test_death_ends_it(gm, ada, bounty):
    told = gm.told("character.cast", character=ada, status="dead")
    assert told == "Ada is dead. The $100 Bounty on Ada ends with their death."


@pytest.mark.parametrize(("roll", "left"), [(PASS, 0), (FAIL, 1)])
def test_a_service_buys_a_withdrawal_with_hard_negotiation(gm, ada, bounty, roll, left):
    pool = gm.result("bounty.bargain", bounty=bounty, rolls=[roll])["pool"]
    assert (pool, len(gm.sheet(ada)["bounties"])) == ({"trait": 2, "trial": 2, "peril": 1}, left)


def test_players_see_their_own_roll_to_bargain_for_an_npc(gm, ada, player):
    bounty = gm.make("bounty.post", **posting(gm.character("Clerk", npc=True)))
    gm.do("bounty.bargain", bounty=bounty, speaker=ada, rolls=[FAIL])
    assert player.last_line().startswith("Ada offers Laramie County a service")


def test_a_calamity_buys_an_informer_only_within_the_reach(gm, ada, player, bounty):
    informing = {"bounty": bounty, "prompt": gm.calamity(ada)}
    gm.do("bounty.set", bounty=bounty, within_reach=False)
    assert "beyond the Reach" in gm.refusal("bounty.inform", **informing)
    gm.do("bounty.set", bounty=bounty, within_reach=True)
    assert "from the poster" in gm.told("bounty.inform", **informing)
    assert (gm.prompts(), player.log(q="poster")) == ([], [])


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"taken": True}, "Ada is in custody for the Bounty posted by Laramie County."),
        ({"cents": 20_000}, "The GM sets the sum of the Bounty on Ada, which stands at $200."),
    ],
)
def test_the_log_tells_a_change_by_hand(gm, bounty, change, told):
    assert gm.told("bounty.set", bounty=bounty, **change) == told
