"""Arms in Town."""

from uuid import UUID

from campaign.characters.arrivals import main_group
from campaign.characters.death import why_not_alive
from campaign.core.params import Params
from campaign.core.play import Play
from campaign.core.refusals import Refusal
from campaign.core.registry import Outcome, action
from campaign.fights.arms import weapons_of
from campaign.law import deposits
from campaign.law.disarming import Disarming, Notice
from campaign.law.models import Deposit, Exemption
from campaign.law.towns import Stay, stay_of
from campaign.old_west.finding import find_sheet, own_row
from campaign.old_west.hurts import why_not_up
from campaign.old_west.sheet import OldWestSheet
from rules.calendar import plain_date
from rules.old_west import SYSTEM
from rules.old_west.law.arms import ArmsLaw, town_key


class Stop(Params):
    officer: UUID
    stranger: UUID
    concealed: bool = False
    trusted: bool = False


@action("arms.enforce", game=SYSTEM)
def enforce(play: Play, params: Stop) -> Outcome:
    officer, stranger = (find_sheet(play.seat, id) for id in (params.officer, params.stranger))
    if officer.id == stranger.id:
        raise Refusal("The officer and the stranger must be two people.", field="stranger")
    if any(each.now.stranger == stranger.id for each in Disarming.running(play.seat, stranger.id)):
        raise Refusal(f"{stranger} has already been stopped.", field="stranger")
    play.insist(why_not_up(officer) or why_not_alive(stranger))
    stay = stay_of(stranger.group or officer.group or main_group(play.campaign), play.campaign)
    law = _law_of(play, stay)
    if law.concealed_only and not params.concealed:
        play.insist(f"{law.ban}, but not those worn openly.", field="concealed")
    play.insist(_why_not_liable(stranger, stay.town), field="stranger")

    notice = Notice(officer.id, stranger.id, stay.town, law, "unseen", params.trusted)
    disarming = Disarming.begin(play, notice, [officer, stranger])
    if params.concealed:
        disarming.say(play, f"{officer} looks {stranger} over for a weapon.")
    else:
        disarming.tell(play)
    return {"id": disarming.procedure.id}


def _law_of(play: Play, stay: Stay) -> ArmsLaw:
    if not stay.town:
        raise Refusal("Name the party's place first: the law depends on the town.")
    if not stay.law and not stay.territory:
        raise Refusal(f"Say first which territory {stay.town} is in, under The scene.")
    if not stay.law:
        raise Refusal(f"{stay.town} has no law against arms on {plain_date(play.campaign.date)}.")
    if not stay.in_town:
        play.insist(f"The law holds only in town, and {stay.group} is {stay.group.on_ground}.")
    return stay.law


def _why_not_liable(stranger: OldWestSheet, town: str) -> str | None:
    if any(town_key(each.town) == town_key(town) for each in stranger.rows(Exemption)):
        return f"{stranger} has leave to go armed in {town}."
    return None if weapons_of(stranger) else f"{stranger} carries no weapon."


class Collect(Params):
    deposit: UUID


@action("arms.collect", game=SYSTEM, players=True)
def collect(play: Play, params: Collect) -> None:
    sheet, deposit = own_row(play.seat, Deposit, params.deposit)
    play.say(f"{sheet} collects from {deposit.left_at}: {deposit}.", sheet)
    deposits.collect(sheet, deposit)
