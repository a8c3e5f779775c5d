"""Paying, sharing out, and chipping in."""

from uuid import UUID

from pydantic import Field

from campaign.characters.finding import find_sheet, sheets_of, visible
from campaign.core.params import Params, Remark
from campaign.core.play import Play
from campaign.core.refusals import Refusal
from campaign.core.registry import action
from campaign.money.accounts import (
    OUTSIDE,
    PARTY,
    Account,
    Anyone,
    Pocket,
    Sum,
    find_account,
    own_account,
    transfer,
)
from rules.money import dollars, shares
from rules.words import listed

MOST_SHARES = 50


class Payment(Params):
    payer: Anyone
    payee: Anyone = OUTSIDE
    cents: Sum
    memo: Remark = ""


@action("money.pay", players=True)
def pay(play: Play, params: Payment) -> None:
    if params.payer == params.payee:
        raise Refusal("Choose someone else to be paid.", field="payee")
    payer = None if params.payer == OUTSIDE else own_account(play.seat, params.payer)
    find = find_account if payer else own_account
    payee = None if params.payee == OUTSIDE else find(play.seat, params.payee)
    transfer(play, payer, payee, params.cents, params.memo)
    cents = dollars(params.cents) + _for(params.memo)
    if payer and payee:
        _say(play, f"{payer.title} pays {payee} {cents}.", payer, payee)
    elif only := payer or payee:
        deed = "pays" if payer else "receives"
        _say(play, f"{only.title} {deed} {cents}, and has {dollars(only.cents)}.", only)


class Shares(Params):
    cents: Sum
    # Left out, it is every active player character.
    characters: list[UUID] | None = Field(None, min_length=1, max_length=MOST_SHARES)
    memo: Remark = ""

    def pockets(self, play: Play) -> list[Pocket]:
        if self.characters:
            return [Pocket(find_sheet(play.seat, id)) for id in dict.fromkeys(self.characters)]
        party = sheets_of(play.seat, visible(play.seat).filter(npc=False, status="active"))
        if not party:
            raise Refusal("There is nobody in the party to share it.", field="characters")
        return [Pocket(sheet) for sheet in party]


class Split(Shares):
    payer: Anyone = PARTY


@action("money.split", players=True)
def split(play: Play, params: Split) -> None:
    """A payer who is among those who share keeps a share."""
    if params.payer == OUTSIDE and not play.seat.is_gm:
        raise Refusal("Take the money in first, and then split it.", field="payer")
    payer = None if params.payer == OUTSIDE else own_account(play.seat, params.payer)
    parts = _parts(params.pockets(play), params.cents)
    given = [(each, cents) for each, cents in parts if not (payer and each.id == payer.id)]
    if not given:
        raise Refusal("Choose someone else to share with.", field="characters")
    memo = f"A share of {dollars(params.cents)}{_for(params.memo)}"
    if payer:
        paid_out = sum(cents for _, cents in given)
        payer.book(play, -paid_out, f"Shared out{_for(params.memo)}")
    for pocket, cents in given:
        pocket.book(play, cents, memo)
    whole = dollars(params.cents) + _for(params.memo)
    news = f"{payer.title} shares out {whole}" if payer else f"{whole} is shared out"
    _tell_shares(play, news, parts, payer)


class Collection(Shares):
    payee: Anyone = PARTY


@action("money.collect")
def collect(play: Play, params: Collection) -> None:
    """Each pays an even share of a sum. It takes from others, so it is the GM's."""
    payee = None if params.payee == OUTSIDE else find_account(play.seat, params.payee)
    parts = _parts(params.pockets(play), params.cents)
    memo = params.memo or f"A share of {dollars(params.cents)}"
    for pocket, cents in parts:
        if not (payee and pocket.id == payee.id):
            transfer(play, pocket, payee, cents, memo)
    to = f" for {payee}" if payee else ""
    news = f"{dollars(params.cents)} is collected{to}{_for(params.memo)}"
    _tell_shares(play, news, parts, payee)


def _parts(pockets: list[Pocket], cents: int) -> list[tuple[Pocket, int]]:
    return [each for each in zip(pockets, shares(cents, len(pockets)), strict=True) if each[1]]


def _tell_shares(
    play: Play, news: str, parts: list[tuple[Pocket, int]], other: Account | None
) -> None:
    told = listed(f"{pocket} {dollars(cents)}" for pocket, cents in parts)
    odd = "Odd cents go to those named first." if parts[0][1] != parts[-1][1] else ""
    accounts = [pocket for pocket, _ in parts] + ([other] if other else [])
    _say(play, f"{news}: {told}.", *accounts, why=odd)


def _say(play: Play, text: str, *accounts: Account, why: str = "") -> None:
    """The party hears of a deal with an NPC, if one of its own is in it."""
    is_ours = any(each.is_the_partys for each in accounts)
    play.say(text, *(sheet for each in accounts for sheet in each.about), aloud=is_ours, why=why)


def _for(memo: str) -> str:
    return f" ({memo})" if memo else ""
