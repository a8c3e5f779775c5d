from random import Random

import pytest

from campaign.characters.finding import everyone
from campaign.core.params import Params
from campaign.core.perform import carry_out
from campaign.core.refusals import Refusal
from campaign.core.registry import Action
from campaign.core.seating import standing
from campaign.money.fares import charge_fares
from campaign.money.models import Loan
from tests.core.stored import state


def test_a_player_pays_another_character(player, ada, bo, cash, ledger):
    told = player.told("money.pay", payer=ada, payee=bo, cents=250, memo="the doctor")
    assert told == "Ada pays Bo $2.50 (the doctor)."
    assert cash(ada, bo) == [750, 250]
    assert ledger(bo) == [("From Ada: the doctor", 250)]


def test_the_purse_gives_no_more_than_it_holds(player, ada, cash):
    player.do("money.pay", payer=ada, payee="party", cents=400)
    player.do("money.pay", payer="party", cents=150, memo="ferry")
    refusal = player.refusal("money.pay", payer="party", payee=ada, cents=251)
    assert refusal == "The party's purse holds only $2.50."
    assert cash(ada, "party") == [600, 250]


def test_a_payment_into_the_purse_stands_once_it_is_spent(gm, ada):
    gm.do("money.pay", payer="outside", payee="party", cents=1)
    paid_in = gm.entry("money.pay", payer=ada, payee="party", cents=400)
    gm.do("money.pay", payer="party", cents=400)
    assert gm.send("undo", entry=paid_in).status_code == 409


def test_odd_cents_go_to_those_named_first(gm, ada, bo, cash):
    cy = gm.character("Cy")
    gm.do("money.split", payer=ada, cents=1000, characters=[cy, ada, bo])
    assert cash(cy, ada, bo) == [334, 333, 333]


def test_a_ledger_does_not_name_a_hidden_npc(gm, ada, ledger):
    bart = gm.character("Bart", hidden=True, cents=100)
    gm.do("money.pay", payer=bart, payee=ada, cents=100)
    assert ledger(ada)[-1] == ("From a stranger", 100)


def test_a_loan_is_repaid_in_parts_and_never_overpaid(gm, player, ada, bo, cash):
    loan = player.make("loan.make", lender=ada, borrower=bo, cents=300)
    assert player.make("loan.make", lender=ada, borrower=bo, cents=200) == loan
    assert gm.told("loan.repay", loan=loan, cents=100) == "Bo repays Ada $1, and still owes $4."
    assert gm.refusal("loan.repay", loan=loan, cents=401) == "Bo owes Ada only $4."
    gm.do("loan.repay", loan=loan)
    assert (cash(ada, bo), Loan.objects.filter(id=loan).exists()) == ([1000, 0], False)


def test_the_day_that_a_loan_falls_due_is_told(gm, ada, bo):
    gm.do("loan.make", lender=ada, borrower=bo, cents=300, due="1874-09-03")
    assert "repay" not in gm.told("day.advance")
    assert "Bo is due to repay Ada $3." in gm.told("day.advance", days=5)


@pytest.mark.parametrize(("hidden", "is_told"), [(False, True), (True, False)])
def test_players_hear_of_a_loan_due_to_an_npc_whom_they_see(gm, ada, player, hidden, is_told):
    banker = gm.character("Banker", npc=True, hidden=hidden, cents=300)
    gm.do("loan.make", lender=banker, borrower=ada, cents=300, due="1874-09-02")
    gm.do("day.advance")
    assert ("Ada is due to repay Banker $3." in player.last_line()) == is_told


def test_the_purse_makes_up_a_fare_while_it_can(gm, ada, bo, cash):
    def ride(play, params):
        charge_fares(play, list(everyone(play).sheets.values()), 400, "Stage fare")

    gm.do("money.pay", payer="outside", payee="party", cents=500)
    seat, action = standing(gm.campaign).get(), Action("ride", ride, Params)
    carry_out(seat, action, Params())
    with pytest.raises(Refusal, match=r"Bo has only \$0"):
        carry_out(seat, action, Params())
    assert cash(ada, bo, "party") == [600, 0, 100]


@pytest.mark.parametrize("seed", range(3))
def test_transfers_conserve_money_and_undo_exactly(gm, cash, seed):
    random = Random(seed)
    people = [gm.character(name, cents=random.randint(500, 2000)) for name in "ABCD"]
    holders = [*people, "party"]
    total, states = sum(cash(*holders)), [state()]
    for _ in range(40):
        (a, b), some = random.sample(holders, 2), random.sample(people, random.randint(2, 4))
        loan = Loan.objects.filter(campaign=gm.campaign).values_list("id", flat=True).first()
        action, params = random.choice(
            [
                ("money.pay", {"payer": a, "payee": b}),
                ("money.split", {"payer": a, "characters": some}),
                ("money.collect", {"payee": a, "characters": some}),
                ("loan.make", {"lender": some[0], "borrower": some[1]}),
                ("loan.repay", {"loan": loan or gm.campaign}),
            ]
        )
        response = gm.send(action, **params, cents=random.randint(1, random.choice([5, 900])))
        assert response.status_code < 500
        if response.status_code == 200:
            states.append(state())
        balances = cash(*holders)
        assert (sum(balances), min(balances) >= 0) == (total, True)
    assert len(states) > 15
    for before in reversed(states[:-1]):
        gm.do("undo")
        assert state() == before
