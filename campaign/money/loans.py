from datetime import date

from campaign.characters.sheets import Sheet
from campaign.core.play import Play
from campaign.core.refusals import Refusal
from campaign.money.accounts import Pocket, transfer
from campaign.money.models import Loan
from rules.calendar import plain_date
from rules.money import dollars


def lend(play: Play, lender: Sheet, borrower: Sheet, cents: int, due: date | None = None) -> Loan:
    """A second loan between the same two adds to the first."""
    if lender.id == borrower.id:
        raise Refusal(f"{lender} needs someone else to lend to.", field="borrower")
    transfer(play, Pocket(lender), Pocket(borrower), cents, "a loan")
    loan = next((each for each in borrower.rows(Loan) if each.lender_id == lender.id), None)
    if loan:
        loan.revise({"cents": loan.cents + cents, "due": due or loan.due})
    else:
        loan = borrower.add(Loan(lender=lender.character, cents=cents, due=due))
    in_all = f", which makes {dollars(loan.cents)}" if loan.cents > cents else ""
    until = f", until {plain_date(due)}" if due else ""
    news = f"{lender} lends {borrower} {dollars(cents)}{until}{in_all}."
    tell(play, news, lender, borrower, memorable=True)
    return loan


def tell(play: Play, news: str, lender: Sheet, borrower: Sheet, *, memorable: bool = False) -> None:
    """The party hears of a loan, unless it is between two NPCs."""
    play.say(news, lender, borrower, aloud=not (lender.npc and borrower.npc), memorable=memorable)
