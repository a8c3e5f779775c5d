from uuid import UUID

from campaign.characters.finding import find_sheet, own_row, own_sheet, visible
from campaign.core.params import Date, Params
from campaign.core.play import Play, no_such
from campaign.core.refusals import Refusal
from campaign.core.registry import Outcome, action
from campaign.money import loans
from campaign.money.accounts import Pocket, Sum, transfer
from campaign.money.models import Loan
from rules.money import dollars


class NewLoan(Params):
    lender: UUID
    borrower: UUID
    cents: Sum
    due: Date | None = None


@action("loan.make", players=True)
def make(play: Play, params: NewLoan) -> Outcome:
    lender, borrower = own_sheet(play.seat, params.lender), find_sheet(play.seat, params.borrower)
    if params.due and params.due <= play.campaign.date:
        raise Refusal("A loan must fall due after today.", field="due")
    return {"id": loans.lend(play, lender, borrower, params.cents, params.due).id}


class Which(Params):
    loan: UUID


class Repayment(Which):
    cents: Sum | None = None  # Left out, it is all that is owed.


@action("loan.repay", players=True)
def repay(play: Play, params: Repayment) -> None:
    borrower, loan = own_row(play.seat, Loan, _in_sight(play, params.loan).id)
    lender, cents = find_sheet(play.seat, loan.lender_id), params.cents or loan.cents
    if cents > loan.cents:
        raise Refusal(f"{borrower} owes {lender} only {dollars(loan.cents)}.", field="cents")
    transfer(play, Pocket(borrower), Pocket(lender), cents, "a loan repaid")
    if left := loan.cents - cents:
        loan.revise({"cents": left})
    else:
        borrower.remove(loan)
    rest = f"still owes {dollars(left)}" if left else "they are square"
    news = f"{borrower} repays {lender} {dollars(cents)}, and {rest}."
    loans.tell(play, news, lender, borrower)


@action("loan.forgive", players=True)
def forgive(play: Play, params: Which) -> None:
    loan = _in_sight(play, params.loan)
    borrower = find_sheet(play.seat, loan.character_id)
    lender = own_sheet(play.seat, loan.lender_id)
    news = f"{lender} forgives the {dollars(loan.cents)} that {borrower} owes."
    loans.tell(play, news, lender, borrower)
    loan.delete()


def _in_sight(play: Play, id: UUID) -> Loan:
    """For a player, a loan goes out of sight with a hidden NPC on either side."""
    loan = play.find(Loan, id)
    if visible(play.seat).filter(id__in=[loan.lender_id, loan.character_id]).count() < 2:
        raise no_such(Loan)
    return loan
