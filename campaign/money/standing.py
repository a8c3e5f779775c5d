"""Who owes what, and what falls due next, as a seat may see it."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import NamedTuple, TypeVar
from uuid import UUID

from django.db.models import QuerySet

from campaign.characters.finding import party, sheets_of
from campaign.characters.sheets import Sheet
from campaign.core.live.parts import Glance
from campaign.core.models import Seat
from campaign.money.accounts import PARTY, Account, PartyPurse, Pocket
from campaign.money.contracts import terms_of
from campaign.money.hooks import credit_left
from campaign.money.models import AccountRow, Arrears, Contract, Loan
from campaign.money.paying import chipping_in

Row = TypeVar("Row", bound=AccountRow)

MOST_LOANS = 100


def purse_of(glance: Glance) -> PartyPurse:
    return glance.once(PartyPurse, lambda: PartyPurse(glance.campaign))


def seen_by(seat: Seat, model: type[Row]) -> QuerySet[Row]:
    """Players know nothing of an NPC's money."""
    rows = model._default_manager.filter(campaign=seat.campaign_id).select_related("character")
    return rows if seat.is_gm else rows.exclude(character__npc=True)


def loans_seen_by(seat: Seat) -> QuerySet[Loan]:
    loans = Loan.objects.filter(campaign=seat.campaign_id).select_related("character", "lender")
    if seat.is_gm:
        return loans
    in_sight = loans.filter(character__hidden=False, lender__hidden=False)
    return in_sight.exclude(character__npc=True, lender__npc=True)


def run_by_seat(glance: Glance, character: UUID | None) -> bool:
    """None is the purse."""
    if glance.seat.is_gm or character is None:
        return glance.seat.is_gm or glance.seat.is_player
    sheet = party(glance).sheets.get(character)
    return sheet is not None and sheet.is_run_by(glance.seat)


class ListedContract(NamedTuple):
    contract: Contract
    payday: date
    may_end: bool


def contracts(glance: Glance) -> list[ListedContract]:
    today, runs = glance.campaign.date, partial(run_by_seat, glance)
    return [
        ListedContract(each, terms_of(each).next_payday(today), runs(each.character_id))
        for each in seen_by(glance.seat, Contract)
    ]


class ListedLoan(NamedTuple):
    loan: Loan
    may_repay: bool
    may_forgive: bool

    def concerns(self, sheet: Sheet) -> bool:
        return sheet.id in (self.loan.character_id, self.loan.lender_id)


def loans(glance: Glance) -> list[ListedLoan]:
    runs = partial(run_by_seat, glance)
    return [
        ListedLoan(each, runs(each.character_id), runs(each.lender_id))
        for each in loans_seen_by(glance.seat)[:MOST_LOANS]
    ]


@dataclass(frozen=True)
class Debtor:
    """An account that is behind, and the ways out that are open to it."""

    account: Account
    arrears: list[Arrears]
    glance: Glance

    @property
    def key(self) -> str:
        return str(self.account.id or PARTY)

    @property
    def cents(self) -> int:
        return sum(each.cents for each in self.arrears)

    @property
    def since(self) -> date:
        return min(each.since for each in self.arrears)

    @property
    def is_put_off(self) -> bool:
        today = self.glance.campaign.date
        return all(each.put_off_until and each.put_off_until > today for each in self.arrears)

    @property
    def is_mine(self) -> bool:
        return run_by_seat(self.glance, self.account.id)

    @property
    def sheet(self) -> Sheet | None:
        return self.account.sheet

    @property
    def has_cash(self) -> bool:
        return self.account.cents >= self.cents

    @property
    def purse_can_pay(self) -> bool:
        return self.sheet is not None and purse_of(self.glance).cents >= self.cents

    @property
    def party_can_chip_in(self) -> bool:
        return bool(chipping_in(party(self.glance).sheets.values(), self.cents))

    @property
    def has_credit(self) -> bool:
        return self.sheet is not None and credit_left(self.sheet) >= self.cents

    @property
    def lender(self) -> Sheet | None:
        """The richest of the others whom the seat can speak for, if they have enough."""
        able = [
            sheet
            for sheet in party(self.glance).sheets.values()
            if sheet.id != self.account.id and sheet.character.is_active
            if sheet.cents >= self.cents and sheet.is_run_by(self.glance.seat)
        ]
        return max(able, key=lambda sheet: sheet.cents, default=None) if self.sheet else None

    @property
    def costs(self) -> list[Contract]:
        """Those that went unpaid, and still run."""
        seat, unpaid = self.glance.seat, {each.name for each in self.arrears}
        every = self.glance.once((Contract, seat.is_gm), lambda: list(seen_by(seat, Contract)))
        theirs = [each for each in every if each.character_id == self.account.id]
        return [each for each in theirs if each.name in unpaid and not each.is_job]


def debtors(glance: Glance) -> list[Debtor]:
    """The dead are past paying."""
    owed: dict[UUID | None, list[Arrears]] = defaultdict(list)
    for arrears in seen_by(glance.seat, Arrears).exclude(character__status="dead"):
        owed[arrears.character_id].append(arrears)
    if not owed:
        return []
    npcs = [who for each in owed.values() if (who := each[0].character) and who.npc]
    sheets = party(glance).sheets | {each.id: each for each in sheets_of(glance.seat, npcs)}
    return [
        Debtor(Pocket(sheets[id]) if id else purse_of(glance), arrears, glance)
        for id, arrears in owed.items()
    ]
