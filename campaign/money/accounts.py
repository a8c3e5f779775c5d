"""The two kinds of account that have a ledger: a character's pocket, and the party's purse."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Annotated
from uuid import UUID

from django.db import models
from pydantic import AfterValidator, Field

from campaign.characters.cash import book
from campaign.characters.finding import find_sheet, own_sheet
from campaign.characters.ledgers import SHARED_LEDGERS
from campaign.characters.models import LedgerLine
from campaign.characters.sheets import Sheet, balances
from campaign.core.models import Campaign, Seat
from campaign.core.params import MOST_CENTS, Label
from campaign.core.play import Play
from campaign.money.models import Purse, PurseLine
from rules.money import dollars

PARTY, OUTSIDE = "party", "outside"
LONGEST_MEMO = 400


@dataclass(frozen=True)
class Pocket:
    sheet: Sheet

    def __str__(self) -> str:
        return str(self.sheet)

    @property
    def id(self) -> UUID:
        return self.sheet.id

    @property
    def title(self) -> str:
        return str(self.sheet)

    @property
    def in_memos(self) -> str:
        """Players read each other's ledgers, so those never name a hidden NPC."""
        return "a stranger" if self.sheet.hidden else str(self.sheet)

    @property
    def about(self) -> tuple[Sheet, ...]:
        return (self.sheet,)

    @property
    def is_the_partys(self) -> bool:
        return not self.sheet.npc

    @property
    def cents(self) -> int:
        return self.sheet.cents

    @property
    def lines(self) -> models.QuerySet[LedgerLine]:
        return LedgerLine.objects.filter(character=self.id)

    def book(self, play: Play, cents: int, memo: str, *, field: str = "cents") -> None:
        book(play, self.sheet, cents, memo[:LONGEST_MEMO], field=field)

    def count(self, cents: int) -> None:
        """For a line that is written later, in bulk."""
        self.sheet.roster.once(balances)[self.id] = self.cents + cents

    def line(self, day: date, cents: int, memo: str) -> LedgerLine:
        whose = {"campaign": self.sheet.campaign, "character": self.sheet.character}
        return LedgerLine(**whose, date=day, cents=cents, memo=memo)


class PartyPurse:
    id = None
    sheet = None
    is_the_partys = True
    title = "The party's purse"
    in_memos = "the party's purse"
    about: tuple[Sheet, ...] = ()

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    def __str__(self) -> str:
        return self.in_memos

    @cached_property
    def row(self) -> Purse:
        """Not saved until something is written to it."""
        found = Purse.objects.filter(campaign=self.campaign).first()
        return found or Purse(campaign=self.campaign)

    @cached_property
    def cents(self) -> int:
        return int(self.lines.aggregate(sum=models.Sum("cents", default=0))["sum"])

    @property
    def lines(self) -> models.QuerySet[PurseLine]:
        return PurseLine.objects.filter(campaign=self.campaign)

    def book(self, play: Play, cents: int, memo: str, *, field: str = "cents") -> None:
        if cents < 0 and self.cents + cents < 0:
            play.insist(f"{self.title} holds only {dollars(self.cents)}.", field=field)
        self.count(cents)
        self.line(self.campaign.date, cents, memo[:LONGEST_MEMO]).save()

    def count(self, cents: int) -> None:
        self.cents += cents

    def line(self, day: date, cents: int, memo: str) -> PurseLine:
        if self.row._state.adding:
            self.row.save()
        return PurseLine(campaign=self.campaign, purse=self.row, date=day, cents=cents, memo=memo)


Account = Pocket | PartyPurse
SHARED_LEDGERS[PartyPurse.title] = PurseLine


def _id_or(*words: str) -> AfterValidator:
    def check(text: str) -> str:
        try:
            return text if text in words else str(UUID(text))
        except ValueError:
            others = " or ".join(f"“{word}”" for word in words)
            raise ValueError(f"Give a character's id, or {others}.") from None

    return AfterValidator(check)


Sum = Annotated[int, Field(ge=1, le=MOST_CENTS)]
Holder = Annotated[Label, _id_or(PARTY)]
Anyone = Annotated[Label, _id_or(PARTY, OUTSIDE)]


def find_account(seat: Seat, who: str) -> Account:
    return PartyPurse(seat.campaign) if who == PARTY else Pocket(find_sheet(seat, UUID(who)))


def own_account(seat: Seat, who: str) -> Account:
    """One that the seat may spend from. The purse is every player's."""
    return PartyPurse(seat.campaign) if who == PARTY else Pocket(own_sheet(seat, UUID(who)))


def transfer(
    play: Play, payer: Account | None, payee: Account | None, cents: int, memo: str = ""
) -> None:
    """None is anyone who has no ledger."""
    if payer:
        payer.book(play, -cents, _memo(f"To {payee.in_memos}" if payee else "", memo))
    if payee:
        payee.book(play, cents, _memo(f"From {payer.in_memos}" if payer else "", memo))


def _memo(*pieces: str) -> str:
    return ": ".join(filter(None, pieces))
