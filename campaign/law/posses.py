"""A posse in the field: its numbers, its morale, and its going home."""

from dataclasses import dataclass
from typing import cast

from campaign.characters.cash import book
from campaign.characters.models import Character
from campaign.characters.sheets import Roster
from campaign.core.models import Campaign
from campaign.core.play import Play
from campaign.law.accounts import account_of
from campaign.law.models import Posse
from campaign.old_west.hurts import why_not_up
from campaign.old_west.sheet import OldWestSheet
from rules.money import dollars
from rules.old_west.character import members_standing
from rules.old_west.law import posse as rules
from rules.old_west.law.figures import law_figures


@dataclass(frozen=True)
class Band:
    row: Posse
    riders: OldWestSheet
    leader: OldWestSheet | None

    @property
    def raised(self) -> int:
        return self.riders.body.members

    @property
    def standing(self) -> int:
        riders = self.riders
        return 0 if riders.character.is_dead else members_standing(riders.body, riders.tables)

    @property
    def is_at_half(self) -> bool:
        return rules.is_at_half(self.standing, self.raised)

    @property
    def leader_is_down(self) -> bool:
        return self.leader is None or bool(why_not_up(self.leader))

    @property
    def shaken_by(self) -> str:
        """Why morale must be checked, if it must."""
        if self.is_at_half and not self.row.bore_losses:
            return f"are down to {self.standing} of {self.raised}"
        if self.leader_is_down and not self.row.bore_leaders_fall:
            return "have seen their leader go down"
        return ""


def bands_of(campaign: Campaign) -> list[Band]:
    posses = list(Posse.objects.filter(campaign=campaign))
    ids = [id for posse in posses for id in (posse.character_id, posse.leader_id) if id]
    roster = Roster(campaign, Character.objects.filter(id__in=ids))
    sheets = cast(dict[object, OldWestSheet], roster.sheets)
    return [Band(row, sheets[row.character_id], sheets.get(row.leader_id)) for row in posses]


def disband(play: Play, band: Band, how: str) -> None:
    """The riders are paid off. Those who go home on their first day get that day's pay."""
    posse, riders = band.row, band.riders
    pay = posse.pay_cents
    if not posse.days_out:
        pay = rules.bill_for_day(1, band.raised, law_figures(riders.tables)).pay
        account = account_of(play.campaign, posse.purse)
        account.revise({"cents": account.cents - pay})
    book(play, riders, pay, "A posse's pay")
    cost = f"{dollars(pay + posse.upkeep_cents)} from {posse.get_purse_display()}"
    play.say(f"{riders} {how}, having cost {cost}.", riders, aloud=True, memorable=True)
    posse.delete()
    if not riders.character.is_dead:
        riders.character.revise({"status": Character.Status.RETIRED, "in_scene": False})
