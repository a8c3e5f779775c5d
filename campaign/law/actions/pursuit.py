"""Posses and chases."""

from typing import Literal
from uuid import UUID

from pydantic import Field

from campaign.core.params import Params
from campaign.core.play import Play, no_such
from campaign.core.refusals import Refusal
from campaign.core.registry import Outcome, action
from campaign.fights.starting import why_not_in_a_fight
from campaign.law.chasing import Chasing, Pursuit, why_not_riding
from campaign.law.custody import why_not_at_large
from campaign.law.models import Posse, Purse
from campaign.law.mustering import Muster, Mustering
from campaign.law.posses import Band, bands_of, disband
from campaign.old_west import rolling
from campaign.old_west.finding import find_sheet
from campaign.old_west.hurts import why_not_up
from rules.old_west import SYSTEM
from rules.old_west.law.chase import set_off
from rules.old_west.law.figures import law_figures
from rules.words import counted


class Raise(Params):
    leader: UUID
    account: Literal["county", "marshal"] = "county"
    unpopular: bool = False


@action("posse.raise", game=SYSTEM)
def raise_posse(play: Play, params: Raise) -> Outcome:
    leader = find_sheet(play.seat, params.leader)
    play.insist(why_not_up(leader) or why_not_at_large(leader), field="leader")
    if Mustering.running(play.seat, leader.id) or Posse.objects.filter(leader=leader.id).first():
        play.insist(f"{leader} has already called out a posse.", field="leader")
    muster = Muster(leader.id, Purse(params.account), params.unpopular)
    mustering = Mustering.begin(play, muster, [leader])
    mustering.say(play, f"{mustering.title}.")
    return {"id": mustering.procedure.id}


class Which(Params):
    posse: UUID


class Morale(Which, rolling.Situation):
    pass


def _band(play: Play, id: UUID) -> Band:
    for band in bands_of(play.campaign):
        if id in (band.row.id, band.riders.id):
            return band
    raise no_such(Posse)


@action("posse.morale", game=SYSTEM)
def check_morale(play: Play, params: Morale) -> Outcome:
    band = _band(play, params.posse)
    riders = band.riders
    if not band.standing:
        raise Refusal(f"{riders} have nobody left standing. Disband them.")
    if not band.shaken_by:
        play.insist("Morale is checked once at half numbers, and once when the leader goes down.")
    check = params.applied_to(rolling.skill_check(riders, "readiness", "average"))
    rolled = rolling.make_check(play, riders, check)
    rolling.show(play, rolled)
    if rolled.result.success:
        band.row.revise({"bore_losses": band.is_at_half, "bore_leaders_fall": band.leader_is_down})
        play.say(f"{riders} hold together.", riders, aloud=True, tone="good")
        rolling.offer_calamity(play, rolled, "morale")
    else:
        disband(play, band, "lose their nerve and scatter")
    return rolled.as_json()


@action("posse.disband", game=SYSTEM)
def send_home(play: Play, params: Which) -> None:
    disband(play, _band(play, params.posse), "are sent home")


class Ride(Params):
    pursuer: UUID
    quarry: UUID
    head_start: int | None = Field(None, ge=1, le=10)


@action("chase.start", game=SYSTEM)
def start_chase(play: Play, params: Ride) -> Outcome:
    riders = [find_sheet(play.seat, id) for id in (params.pursuer, params.quarry)]
    if params.pursuer == params.quarry:
        raise Refusal("A chase takes two.", field="quarry")
    for rider in riders:
        play.insist(why_not_riding(rider) or why_not_at_large(rider))
        play.insist(why_not_in_a_fight(play.seat, rider))
    figures = law_figures(riders[0].tables)
    chase = set_off(params.head_start or figures.head_start, figures)
    chasing = Chasing.begin(play, Pursuit(params.pursuer, params.quarry, chase), riders)
    chasing.say(play, f"{chasing.title}, {counted(chase.gap, 'length')} behind.")
    return {"id": chasing.procedure.id}
