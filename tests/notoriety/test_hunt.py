import pytest

from tests import playing
from tests.table import CALAMITY, FAIL, PASS


class Hunt:
    def __init__(self, gm, quarry, *hunters):
        self.gm, self.quarry = gm, quarry
        posting = {"offense": "serious", "authority": "the county", "cents": 30_001}
        self.bounty = gm.make("bounty.post", character=quarry, **posting)
        self.id = gm.make("hunt.start", bounty=self.bounty, hunters=hunters)

    def read(self, chair=None):
        return playing.procedure(chair or self.gm, self.id)

    @property
    def stage(self):
        return self.read()["state"]["stage"]

    def choices(self, chair=None):
        return playing.choices(chair or self.gm, self.id)

    def offers(self, name):
        return [choice for choice in self.choices() if choice["name"] == name]

    def choose(self, name, *rolls):
        return self.gm.do(
            "procedure.choose", procedure=self.id, choice=self.offers(name)[0], rolls=rolls
        )

    def skip_to_the_claim(self, by="take"):
        for name in ("skip", "skip", by):
            self.choose(name)


@pytest.fixture
def hunt(gm, ada, bo):
    """Ada and Bo are after an NPC."""
    return Hunt(gm, gm.character("Bart", npc=True), ada, bo)


def cash(gm, *characters):
    return [gm.sheet(character)["cents"] for character in characters]


def test_the_gm_sees_every_prompt_and_a_player_their_own(gm, ada, bo, player, hunt):
    assert [prompt["character"] for prompt in hunt.read()["prompts"]] == [ada, bo, None]
    assert [choice["skill"] for choice in hunt.choices(player)] == ["streetwise", "survival"]
    assert player.overview()["procedures"] == [{"id": hunt.id, "kind": "hunt"}]


def test_a_player_sends_a_choice_back_as_it_came_and_rolls_at_average(player, hunt):
    choice = {"procedure": hunt.id, "choice": hunt.choices(player)[0], "options": {"boon_dice": 1}}
    pool = player.result("procedure.choose", **choice)["pool"]
    assert pool == {"trait": 2, "trial": 1, "peril": 1, "boon": 1}


def test_a_choice_that_is_not_open_is_refused(gm, player, hunt):
    refusal = gm.refusal("procedure.choose", procedure=hunt.id, choice={"name": "pay"})
    assert refusal.startswith("That choice is not open now. One roll a day.")
    assert "not yours" in player.refusal(
        "procedure.choose", procedure=hunt.id, choice={"name": "skip"}
    )


def test_finding_adds_up_to_three_successes_at_one_roll_a_day(gm, hunt):
    for roll in ({"successes": 2}, {"successes": -3}):
        hunt.choose("find", roll)
        assert (hunt.stage, hunt.offers("find")) == ("find", [])
        gm.do("day.advance")
    hunt.choose("find", PASS)
    assert [choice["skill"] for choice in hunt.offers("identify")] == ["perception", "lore"] * 2


@pytest.mark.parametrize(
    ("last", "stage"), [({"successes": 2}, "cold"), ({"successes": 3}, "identify")]
)
def test_after_five_rolls_the_trail_is_cold(gm, hunt, last, stage):
    for roll in [FAIL] * 4 + [last]:
        hunt.choose("find", roll)
        gm.do("day.advance")
    assert (hunt.stage, hunt.read()["finished"]) == (stage, stage == "cold")


def test_identifying_can_be_tried_again_the_next_day(gm, hunt):
    hunt.choose("skip")
    hunt.choose("identify", FAIL)
    assert hunt.offers("identify") == []
    gm.do("day.advance")
    hunt.choose("identify", PASS)
    assert [choice["by"] for choice in hunt.offers("take")] == ["showdown", "ambush", "arrest"]


def test_a_quarry_who_gets_away_must_be_found_again(hunt):
    hunt.choose("find", {"successes": 3})
    hunt.choose("skip")
    hunt.choose("escape")
    assert (hunt.stage, hunt.read()["state"]["progress"]) == ("find", 0)


def test_a_good_claim_is_shared_to_the_cent_and_paid_once(gm, ada, bo, hunt):
    hunt.skip_to_the_claim()
    assert hunt.choose("claim", PASS)["entry"]["text"].endswith("will be paid by 1 October 1874.")
    hunt.choose("pay")
    assert cash(gm, ada, bo) == [1000 + 15_001, 15_000]
    assert (hunt.read()["finished"], hunt.read()["prompts"]) == (True, [])
    assert "is over" in gm.refusal("procedure.choose", procedure=hunt.id, choice={"name": "pay"})


def test_two_boons_add_expenses_for_each_day_of_the_hunt(gm, bo, hunt):
    gm.do("day.advance", days=2)
    hunt.skip_to_the_claim()
    hunt.choose("claim", PASS | {"boons": 2})
    hunt.choose("pay")
    assert cash(gm, bo) == [15_000 + 300]


def test_a_claim_falls_due_in_a_month_and_stops_the_days(gm, hunt):
    hunt.skip_to_the_claim()
    hunt.choose("claim", PASS)
    assert gm.result("day.advance", days=60)["days"] == 30
    assert hunt.read()["state"]["due"]


def test_a_claim_falls_due_when_the_next_session_ends(gm, hunt):
    hunt.skip_to_the_claim()
    hunt.choose("claim", PASS)
    gm.do("session.start")
    assert not hunt.read()["state"]["due"]
    gm.do("session.start")
    assert hunt.read()["state"]["due"]


def test_a_failed_claim_can_be_paid_at_the_bottom_of_the_band_without_expenses(gm, bo, hunt):
    hunt.skip_to_the_claim()
    hunt.choose("claim", FAIL | {"boons": 2})
    hunt.choose("pay_bottom")
    assert cash(gm, bo) == [5000]


def test_a_failed_claim_can_be_paid_after_the_trial_which_ends_the_bounty(gm, bo, hunt):
    hunt.skip_to_the_claim()
    hunt.choose("claim", FAIL)
    hunt.choose("await_trial")
    hunt.choose("tried")
    assert (cash(gm, bo), gm.sheet(hunt.quarry)["bounties"]) == ([15_000], [])


def test_a_failed_claim_can_be_argued_again_a_week_later(gm, hunt):
    hunt.skip_to_the_claim()
    hunt.choose("claim", FAIL)
    gm.do("day.advance", days=6)
    assert hunt.offers("claim") == []
    gm.do("day.advance")
    assert hunt.choose("claim", PASS)["result"]["stage"] == "owed"


@pytest.mark.parametrize(
    ("roll", "ruling", "stage"),
    [
        (PASS | {"calamities": 1}, "settle", "owed"),
        (CALAMITY, "settle", "refused"),
        (CALAMITY, "paid_to_another", "lost"),
    ],
)
def test_a_calamity_on_the_claim_is_a_dispute_for_the_gm(hunt, roll, ruling, stage):
    hunt.skip_to_the_claim()
    hunt.choose("claim", roll)
    hunt.choose(ruling)
    assert hunt.stage == stage


def test_a_killing_ends_the_bounty_and_leaves_the_claim_but_no_trial(gm, hunt):
    hunt.skip_to_the_claim(by="kill")
    assert (gm.sheet(hunt.quarry)["status"], gm.sheet(hunt.quarry)["bounties"]) == ("dead", [])
    hunt.choose("claim", FAIL)
    assert [choice["name"] for choice in hunt.choices()] == ["pay_bottom", "abandon"]


def test_a_bounty_that_ends_before_the_take_calls_the_hunt_off(gm, hunt):
    assert gm.told("day.advance", days=365).endswith("lapses. The hunt for Bart is off.")
    assert hunt.read()["finished"]


def test_a_hunter_who_is_away_does_not_roll_and_a_dead_one_gets_no_share(gm, ada, bo, hunt):
    gm.do("character.cast", character=ada, status="away")
    assert {choice["character"] for choice in hunt.offers("find")} == {bo}
    gm.do("character.cast", character=ada, status="dead")
    hunt.skip_to_the_claim()
    hunt.choose("claim", PASS)
    hunt.choose("pay")
    assert cash(gm, ada, bo) == [1000, 30_001]


def test_a_hunt_needs_a_free_quarry_and_other_living_hunters(gm, ada, bo, hunt):
    start = {"bounty": hunt.bounty, "hunters": [ada]}
    assert "already under way" in gm.refusal("hunt.start", **start)
    hunt.choose("abandon")
    assert "themselves" in gm.refusal("hunt.start", **start | {"hunters": [hunt.quarry]})
    gm.do("character.cast", character=ada, status="dead")
    assert gm.refusal("hunt.start", **start) == "Ada is dead."
    gm.do("bounty.set", bounty=hunt.bounty, taken=True)
    assert "already been taken" in gm.refusal("hunt.start", **start | {"hunters": [bo]})


def test_npcs_hunt_a_player_character_unseen_until_the_take(gm, ada, player):
    hunt = Hunt(gm, ada, gm.character("Horn", npc=True))
    log = player.log()
    hunt.choose("find", {"successes": 3})
    hunt.choose("identify", PASS)
    assert (player.log(), player.overview()["procedures"]) == (log, [])
    assert player.get(f"/procedures/{hunt.id}").status_code == 404
    hunt.choose("take")
    assert player.last_line() == "Ada is taken alive, in a Showdown."
    assert player.sheet(ada)["bounties"][0]["taken"]


def test_ending_the_bounty_by_trial_pays_the_claim_that_waited_for_it(gm, ada, bo, hunt):
    hunt.skip_to_the_claim()
    hunt.choose("claim", FAIL)
    hunt.choose("await_trial")
    gm.do("bounty.end", bounty=hunt.bounty, by="trial")
    assert (hunt.stage, sum(cash(gm, ada, bo))) == ("paid", 31_001)
