"""Setting up what comes in and goes out as days pass, and answering for what went unpaid."""

from datetime import timedelta
from typing import Literal
from uuid import UUID

from campaign.characters.death import why_not_alive
from campaign.characters.finding import everyone, find_sheet, own_sheet
from campaign.core.params import Key, Name, Params
from campaign.core.play import Play
from campaign.core.refusals import Conflict, Forbidden, Refusal
from campaign.core.registry import Outcome, action
from campaign.money import loans
from campaign.money.accounts import PARTY, Account, Holder, PartyPurse, Pocket, own_account
from campaign.money.actions.transfers import Sum
from campaign.money.contracts import accrued, terms_of
from campaign.money.living import economy_of
from campaign.money.models import Arrears, Contract, Lodging
from campaign.money.paying import chipping_in, spend
from rules.calendar import plain_date
from rules.money import dollars
from rules.words import key_of, listed, possessive
from rules.world.paydays import Per

MOST_CONTRACTS = 100
GRACE = timedelta(days=7)
OFF = "off"


class Agreement(Params):
    """A name from the table of wages brings its terms, where they are left out."""

    name: Name
    cents: Sum | None = None
    per: Per | None = None
    board: bool | None = None


class Job(Agreement):
    character: UUID


@action("job.take", by_hand=True)
def take_job(play: Play, params: Job) -> Outcome:
    sheet = find_sheet(play.seat, params.character)
    play.insist(why_not_alive(sheet))
    job = _sign(play, Pocket(sheet), Contract.Kind.JOB, params)
    play.say(f"{sheet} takes work: {_described(play, job)}", sheet, memorable=True)
    return {"id": job.id}


class Hire(Agreement):
    payer: Holder = PARTY
    kind: Literal["hand", "livery", "rent"] = "hand"


@action("hire.start", players=True, by_hand=True)
def hire(play: Play, params: Hire) -> Outcome:
    payer = own_account(play.seat, params.payer)
    cost = _sign(play, payer, params.kind, params)
    deed = "takes on a hand" if params.kind == "hand" else f"will pay {params.kind}"
    play.say(
        f"{payer.title if payer.id else 'The party'} {deed}: {_described(play, cost)}",
        *payer.about,
        memorable=True,
    )
    return {"id": cost.id}


def _sign(play: Play, account: Account, kind: str, params: Agreement) -> Contract:
    if Contract.objects.filter(campaign=play.campaign).count() >= MOST_CONTRACTS:
        raise Refusal(f"A campaign has at most {MOST_CONTRACTS} jobs and hires at a time.")
    wages, key = economy_of(play.campaign).wages.values(), key_of(params.name)
    wage = next((each for each in wages if key in (each.key, key_of(each.name))), None)
    usual = {"cents": wage.cents, "per": wage.per, "board": wage.board} if wage else {}
    terms = usual | params.given("cents", "per", "board")
    if not terms.get("cents"):
        raise Refusal(f"The table of wages has no pay for {params.name}. Name it.", field="cents")
    if terms.get("per") in (None, "case"):
        raise Refusal("Say whether it is paid by the day, the week or the month.", field="per")
    if wage and params.cents is None and terms["per"] != wage.per:
        listed_at = f"{wage.name} is listed at {dollars(wage.cents)} a {wage.per}"
        raise Refusal(f"{listed_at}. Name the pay for a {params.per}.", field="cents")
    return Contract.objects.create(
        campaign=play.campaign,
        character_id=account.id,
        kind=kind,
        name=wage.name[:80] if wage else params.name,
        began=play.campaign.date,
        **terms,
    )


def _described(play: Play, contract: Contract) -> str:
    board = " and board" if contract.board else ""
    first = plain_date(terms_of(contract).next_payday(play.campaign.date))
    payday = "" if contract.per == "day" else f" The first payday is {first}."
    return f"{contract}, at {dollars(contract.cents)} a {contract.per}{board}.{payday}"


class Ending(Params):
    contract: UUID


@action("contract.end", players=True)
def end(play: Play, params: Ending) -> None:
    """The days since the last payday are paid for. What the payer lacks is owed."""
    contract = play.find(Contract, params.contract)
    account = own_account(play.seat, str(contract.character_id or PARTY))
    cents = accrued(contract, economy_of(play.campaign), play.campaign.date)
    if contract.is_job:
        if cents:
            account.book(play, cents, f"Wages: {contract}")
        news = f"{account} leaves off work ({contract})"
        last = f", and draws {dollars(cents)}" if cents else ""
    else:
        if paid := min(cents, max(account.cents, 0)):
            account.book(play, -paid, contract.name)
        _owe(play, account, contract.name, cents - paid)
        news = f"{account.title} stops paying for {contract}"
        last = f", after a last {dollars(paid)}" if paid else ""
        last += f", and owes {dollars(cents - paid)}" if cents > paid else ""
    play.say(f"{news}{last}.", *account.about, memorable=True)
    contract.delete()


def _owe(play: Play, account: Account, name: str, cents: int) -> None:
    if cents:
        which = {"campaign": play.campaign, "character_id": account.id, "name": name}
        new = Arrears(**which, cents=0, since=play.campaign.date)
        arrears = Arrears.objects.filter(**which).first() or new
        arrears.cents += cents
        arrears.save()


class Way(Params):
    living: Key = "modest"
    character: UUID | None = None  # Left out, it is the party's usual way, which may be "off".


@action("living.set", players=True, by_hand=True)
def set_living(play: Play, params: Way) -> None:
    livings = economy_of(play.campaign).livings
    if params.character is None and not play.seat.is_gm:
        raise Forbidden(f"Only the {play.gm_title} says how the whole party lives.")
    sheet = own_sheet(play.seat, params.character) if params.character else None
    if params.living not in livings and (sheet or params.living != OFF):
        raise Refusal(f"A way of living is {listed(livings, 'or')}.", field="living")
    living, purse = livings.get(params.living), PartyPurse(play.campaign).row
    way = f"{living.name.lower()}, at {dollars(living.cents)} a day" if living else ""
    if sheet is None:
        if purse.living != (key := living.key if living else ""):
            purse.living = key
            purse.save()
            on = f"Living expenses and livery fall due. The party's way of living is {way} each."
            play.say(on if living else "Living expenses and livery no longer fall due.")
        return
    own = next(iter(sheet.rows(Lodging)), None)
    if params.living == (own.living if own else purse.living):
        return
    if own and params.living == purse.living:
        sheet.remove(own)
    elif own:
        own.revise({"living": params.living})
    else:
        sheet.add(Lodging(living=params.living))
    play.say(f"{possessive(sheet)} way of living is now {way}.", sheet)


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
