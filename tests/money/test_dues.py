from datetime import date

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.core.seating import standing
from campaign.money.agenda import paydays
from tests.core.stored import state


def test_nothing_is_spent_until_the_gm_sets_it_up(gm, ada, cash):
    gm.do("horse.create", name="Dot", owner=ada, keeping="hired")
    gm.do("day.advance", days=30)
    assert cash(ada) == [1000]


@pytest.mark.parametrize(
    ("job", "days", "cents"),
    [("Miner", 3, 900), ("Hired editor", 13, 3000), ("cowhand", 29, 0), ("cowhand", 30, 3000)],
)
def test_a_job_pays_by_the_day_week_or_month(gm, bo, cash, job, days, cents):
    gm.do("job.take", character=bo, name=job)
    gm.do("day.advance", days=days)
    assert cash(bo) == [cents]


def test_leaving_a_job_draws_the_days_worked(gm, bo, cash):
    job = gm.make("job.take", character=bo, name="Cowhand")
    gm.do("day.advance", days=10)
    gm.do("contract.end", contract=job)
    gm.do("day.advance", days=30)
    assert cash(bo) == [1000]


def test_neither_days_away_nor_days_in_jail_are_paid(gm, ada, bo, cash):
    gm.do("job.take", character=bo, name="Miner")
    gm.do("living.set")
    gm.do("character.cast", character=bo, status="away")
    gm.do("day.advance", days=2)
    gm.do("character.cast", character=bo, status="active")
    gm.do("custody.take", prisoner=bo, keeper=ada)
    assert "Bo" not in gm.told("day.advance", days=2)
    assert cash(bo) == [0]


@pytest.mark.parametrize(
    ("living", "ground", "keeping", "cents"),
    [
        ("modest", "town", "own", 75),
        ("modest", "road", "own", 75),
        ("modest", "open", "own", 0),
        ("modest", "town", "hired", 175),
        ("modest", "open", "hired", 100),
        ("rough", "town", "own", 50),
        ("rough", "town", "hired", 100),
        ("rough", "town", "army", 0),
    ],
)
def test_no_horse_is_paid_for_twice(gm, ada, cash, living, ground, keeping, cents):
    gm.do("horse.create", name="Dot", owner=ada, keeping=keeping)
    gm.do("party.camp", ground=ground, place="Somewhere")
    gm.do("living.set", living=living)
    gm.do("day.advance")
    assert cash(ada) == [1000 - cents]


def test_a_way_of_living_is_a_characters_own_until_it_is_the_partys_again(gm, ada, cash):
    gm.do("living.set", living="poor")
    gm.do("living.set", living="comfortable", character=ada)
    gm.do("day.advance")
    gm.do("living.set", living="poor", character=ada)
    gm.do("living.set", living="modest")
    gm.do("day.advance")
    assert "A way of living is rough" in gm.refusal("living.set", living="off", character=ada)
    gm.do("living.set", living="off")
    gm.do("day.advance")
    assert cash(ada) == [1000 - 200 - 75]


def test_a_job_with_board_spares_living_expenses(gm, ada, cash):
    gm.do("living.set")
    gm.do("job.take", character=ada, name="Cowhand")
    gm.do("day.advance", days=30)
    assert cash(ada) == [4000]


def test_the_purse_pays_a_hand_and_the_board(gm, cash, behind):
    gm.do("money.pay", payer="outside", payee="party", cents=4000)
    gm.do("hire.start", name="Drover")
    assert "The party's purse cannot pay, and owes $2 (Drover)." in gm.told("day.advance", days=30)
    assert (cash("party"), behind()) == ([0], [("Drover", 200)])


def test_those_who_can_chip_in_for_the_purse(gm, ada, bo, cash, behind):
    cy = gm.character("Cy", cents=150)
    gm.do("hire.start", name="Guide", cents=301)
    gm.do("day.advance")
    gm.do("arrears.settle", debtor="party", by="shares")
    assert (cash(ada, bo, cy), behind()) == ([849, 0, 0], [])


@pytest.fixture
def broke(gm, ada, bo):
    """Bo is $1.50 behind, and Ada has $8.50."""
    gm.do("living.set")
    gm.do("day.advance", days=2)


def dashboard(gm):
    return gm.browser().get(f"/c/{gm.campaign}/").text


def test_who_cannot_pay_needs_the_gm_until_a_week_is_given(gm, bo, broke):
    assert "Bo cannot pay $1.50." in dashboard(gm)
    assert "Ada lends it" in dashboard(gm)
    gm.do("arrears.settle", debtor=bo, by="waiting")
    gm.do("day.advance", days=6)
    assert f"arrears-{bo}" not in dashboard(gm)
    gm.do("day.advance")
    assert "Bo cannot pay $6.75." in dashboard(gm)


@pytest.mark.parametrize(
    ("by", "after"),
    [("purse", [850, 0, 50]), ("loan", [700, 0, 200]), ("credit", [850, 0, 200])],
)
def test_arrears_are_settled_in_one_action(gm, ada, bo, broke, cash, behind, by, after):
    gm.do("money.pay", payer="outside", payee="party", cents=200)
    gm.do("career.set", character=bo, standing="wage")
    gm.do("arrears.settle", debtor=bo, by=by, lender=ada)
    assert (cash(ada, bo, "party"), behind()) == (after, [])


def test_a_player_cannot_forgive_their_own_arrears(gm, bo, broke):
    assert gm.invite(bo).send("arrears.settle", debtor=bo, by="forgiving").status_code == 403


def test_arrears_come_out_of_the_next_wages(gm, bo, broke, ledger, behind):
    gm.do("job.take", character=bo, name="Miner")
    gm.do("day.advance", days=2)
    assert behind() == []
    assert ledger(bo) == [
        ("Wages: Miner, 2 days", 600),
        ("Living expenses, overdue", -150),
        ("Living expenses, 2 days", -150),
    ]


def test_a_year_takes_the_queries_of_a_month_and_a_short_report(gm, ada, bo, cash, ledger):
    gm.do("living.set")
    gm.do("job.take", character=ada, name="Laborer")
    gm.do("hire.start", payer=ada, kind="rent", name="Office", cents=700, per="week")
    before = state()

    def queries(days):
        with CaptureQueriesContext(connection) as captured:
            gm.do("day.advance", days=days)
        return len(captured)

    for_a_month = queries(30)
    gm.do("undo")
    assert queries(365) == for_a_month
    assert cash(ada) == [1000 + 365 * 125 - 52 * 700]
    assert len(ledger(ada)) < 200
    assert [gm.last_line().count(name) for name in ("Ada", "Bo cannot pay")] == [2, 1]
    gm.do("undo")
    assert state() == before


def test_the_calendar_has_paydays_but_not_an_npcs(gm, ada, player):
    gm.do("job.take", character=ada, name="Cowhand")
    gm.do("job.take", character=gm.character("Clerk", npc=True), name="Store clerk")
    gm.do("hire.start", name="Cook", cents=500, per="week")
    seat = standing(gm.campaign).get(role="player")
    found = paydays(seat, date(1874, 9, 25), date(1874, 10, 5))
    assert [(each.date, each.kind, each.title) for each in found] == [
        (date(1874, 10, 1), "Payday", "Ada draws $30 (Cowhand)"),
        (date(1874, 9, 29), "Due", "The party pays $5 (Cook)"),
    ]


@pytest.mark.parametrize(("action", "who"), [("job.take", "character"), ("hire.start", "payer")])
def test_a_days_wage_is_not_taken_for_a_months(gm, ada, action, who):
    terms = {who: ada, "name": "Miner", "per": "month"}
    assert "listed at $3 a day. Name the pay for a month" in gm.refusal(action, **terms)
    assert "$70 a month" in gm.told(action, **terms, cents=7000)
