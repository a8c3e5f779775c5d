"""Answering for what went unpaid."""

from datetime import timedelta
from typing import Literal
from uuid import UUID

from campaign.characters.finding import everyone, own_sheet
from campaign.core.params import Params
from campaign.core.play import Play
from campaign.core.refusals import Conflict, Forbidden, Refusal
from campaign.core.registry import action
from campaign.money import loans
from campaign.money.accounts import Account, Holder, PartyPurse, Pocket, own_account
from campaign.money.models import Arrears
from campaign.money.paying import chipping_in, spend
from rules.money import dollars
from rules.words import listed

GRACE = timedelta(days=7)


class Answer(Params):
    debtor: Holder
    by: Literal["cash", "purse", "credit", "loan", "shares", "forgiving", "waiting"] = "cash"
    lender: UUID | None = None


@action("arrears.settle", players=True)
def settle(play: Play, params: Answer) -> None:
    """All that one account owes."""
    debtor = own_account(play.seat, params.debtor)
    arrears = Arrears.objects.filter(campaign=play.campaign, character=debtor.id)
    owed = sum(each.cents for each in arrears)
    if not owed:
        raise Conflict(f"{debtor.title} is not behind with anything.")
    if params.by in ("forgiving", "waiting") and not play.seat.is_gm:
        raise Forbidden(f"Only the {play.gm_title} speaks for those who are owed.")
    what = f"{dollars(owed)} ({listed(arrears)})"
    if params.by == "waiting":
        arrears.update(put_off_until=play.campaign.date + GRACE)
        play.say(f"{debtor.title} is given a week to find {what}.", *debtor.about)
        return
    if params.by == "forgiving":
        play.say(f"{debtor.title} is let off {what}.", *debtor.about)
    else:
        how = _pay_off(play, debtor, owed, f"{listed(arrears)}, overdue", params)
        play.say(f"{debtor.title} pays the overdue {what}{how}.", *debtor.about, tone="good")
    arrears.delete()


def _pay_off(play: Play, debtor: Account, owed: int, memo: str, params: Answer) -> str:
    if params.by == "shares":
        return _chip_in(play, owed, memo)
    if isinstance(debtor, PartyPurse):
        if params.by not in ("cash", "purse"):
            raise Refusal("The party's purse cannot borrow. Pay something into it.", field="by")
        debtor.book(play, -owed, memo, field="by")
        return ""
    if params.by == "purse" or params.by == "credit":
        return spend(play, debtor.sheet, owed, memo, params.by, field="by")
    if params.by == "loan":
        if params.lender is None:
            raise Refusal("Say who lends it.", field="lender")
        loans.lend(play, own_sheet(play.seat, params.lender), debtor.sheet, owed)
    return spend(play, debtor.sheet, owed, memo, "cash", field="by")


def _chip_in(play: Play, owed: int, memo: str) -> str:
    if not play.seat.is_gm:
        raise Forbidden(f"Only the {play.gm_title} takes from other characters.")
    if not (parts := chipping_in(everyone(play).sheets.values(), owed)):
        raise Refusal(f"The party cannot raise {dollars(owed)} in even shares.", field="by")
    for sheet, share in parts:
        Pocket(sheet).book(play, -share, f"A share: {memo}")
    told = listed(f"{sheet} {dollars(share)}" for sheet, share in parts)
    play.say(f"The party chips in: {told}.", *(sheet for sheet, _ in parts))
    return ""
