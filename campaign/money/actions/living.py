"""Choosing a way of living, for the party or for one character."""

from uuid import UUID

from campaign.characters.finding import own_sheet
from campaign.characters.sheets import Sheet
from campaign.core.params import Key, Params
from campaign.core.play import Play
from campaign.core.refusals import Forbidden, Refusal
from campaign.core.registry import action
from campaign.money.accounts import PartyPurse
from campaign.money.living import economy_of
from campaign.money.models import Lodging
from rules.money import dollars
from rules.words import listed, possessive
from rules.world.economy import Living

OFF = "off"


class Way(Params):
    living: Key = "modest"
    character: UUID | None = None  # Left out, it is the party's usual way, which may be "off".


@action("living.set", players=True, by_hand=True)
def set_living(play: Play, params: Way) -> None:
    if params.character is None and not play.seat.is_gm:
        raise Forbidden(f"Only the {play.gm_title} says how the whole party lives.")
    sheet = own_sheet(play.seat, params.character) if params.character else None
    livings = economy_of(play.campaign).livings
    living = livings.get(params.living)
    if sheet and living:
        _set_own(play, sheet, living)
    elif not sheet and (living or params.living == OFF):
        _set_usual(play, living)
    else:
        raise Refusal(f"A way of living is {listed(livings, 'or')}.", field="living")


def _set_usual(play: Play, living: Living | None) -> None:
    purse, key = PartyPurse(play.campaign).row, living.key if living else ""
    if purse.living == key:
        return
    purse.living = key
    purse.save()
    if living:
        way = f"The party's way of living is {_described(living)} each."
        play.say(f"Living expenses and livery fall due. {way}")
    else:
        play.say("Living expenses and livery no longer fall due.")


def _set_own(play: Play, sheet: Sheet, living: Living) -> None:
    own, usual = next(iter(sheet.rows(Lodging)), None), PartyPurse(play.campaign).row.living
    if living.key == (own.living if own else usual):
        return
    if own and living.key == usual:
        sheet.remove(own)
    elif own:
        own.revise({"living": living.key})
    else:
        sheet.add(Lodging(living=living.key))
    play.say(f"{possessive(sheet)} way of living is now {_described(living)}.", sheet)


def _described(living: Living) -> str:
    return f"{living.name.lower()}, at {dollars(living.cents)} a day"
