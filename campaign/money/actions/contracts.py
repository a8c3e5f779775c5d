"""Jobs and hires: what comes in and goes out as days pass."""

from typing import Literal
from uuid import UUID

from campaign.characters.death import why_not_alive
from campaign.characters.finding import find_sheet
from campaign.core.params import Name, Params
from campaign.core.play import Play
from campaign.core.refusals import Refusal
from campaign.core.registry import Outcome, action
from campaign.money.accounts import PARTY, Account, Holder, Pocket, Sum, own_account
from campaign.money.contracts import accrued, terms_of
from campaign.money.living import economy_of
from campaign.money.models import Arrears, Contract
from rules.calendar import plain_date
from rules.money import dollars
from rules.words import key_of
from rules.world.paydays import Per

MOST_CONTRACTS = 100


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
