"""Posting a Bounty, living under one, and ending it."""

from typing import Literal
from uuid import UUID

from campaign.characters import prompts
from campaign.characters.death import why_not_alive
from campaign.core.params import Cents, Date, Params, Remark, Sentence
from campaign.core.play import Play
from campaign.core.refusals import Refusal
from campaign.core.registry import Outcome, action
from campaign.notoriety import reach
from campaign.notoriety.endings import BY_TRIAL, end_bounty
from campaign.notoriety.fame import Point, raise_name
from campaign.notoriety.models import Bounty, Offense
from campaign.old_west import rolling
from campaign.old_west.finding import find_sheet, own_row
from campaign.old_west.sheet import OldWestSheet
from rules.calendar import plain_date
from rules.money import dollars
from rules.old_west import SYSTEM, notoriety
from rules.old_west import bounty as rules
from rules.words import listed

MOST_BOUNTIES = 20
ENDINGS = {
    "pardon": "ends with a pardon",
    "trial": BY_TRIAL,
    "withdrawal": "is withdrawn",
}


class Posting(Params):
    character: UUID
    offense: Offense
    authority: Sentence
    charge: Remark = ""
    reach: Remark = ""
    cents: Cents | None = None  # in place of the band's sum
    point: Point = False


@action("bounty.post", game=SYSTEM)
def post(play: Play, params: Posting) -> Outcome:
    sheet, campaign = find_sheet(play.seat, params.character), play.campaign
    name, band = sheet.name.as_rule(), sheet.tables.bands[params.offense]
    play.insist(why_not_alive(sheet))
    play.insist(rules.why_no_posting(band, name.notoriety), field="offense")
    if len(sheet.bounties) >= MOST_BOUNTIES:
        raise Refusal(f"A character has at most {MOST_BOUNTIES} Bounties.")
    _restart_clocks(sheet)
    cents = rules.sum_in_cents(band, name.notoriety) if params.cents is None else params.cents
    bounty = sheet.add(
        Bounty(
            cents=cents,
            posted_on=campaign.date,
            clean_since=campaign.date,
            **params.given("offense", "authority", "charge", "reach"),
        )
    )
    play.say(
        f"{sheet} is Wanted for {bounty.charge or f'a {band} offense'}: "
        f"{dollars(bounty.cents)}, posted by {bounty.authority}.",
        sheet,
        aloud=True,
        tone="bad",
        why=f"The {band} band is ${band.bottom:,} to ${band.top:,} (house values). The sum rises "
        "through it with Notoriety before the posting.",
    )
    figures = sheet.tables.figures
    risen = notoriety.posted(
        name, campaign.date, campaign.session, figures, point=bool(params.point)
    )
    raise_name(play, sheet, risen, params.point)
    return {"id": bounty.id, "cents": bounty.cents, "notoriety": risen.notoriety}


class Offender(Params):
    character: UUID


@action("offense.record", game=SYSTEM)
def record_offense(play: Play, params: Offender) -> None:
    """A new offense that nobody posts still keeps the old Bounties alive."""
    sheet = find_sheet(play.seat, params.character)
    if not sheet.bounties:
        raise Refusal(f"There is no Bounty on {sheet}.")
    _restart_clocks(sheet)
    until = plain_date(rules.lapses_on(play.campaign.date, sheet.tables.figures))
    play.say(f"{sheet} offends again, and stays Wanted until {until}.", sheet, aloud=True)


def _restart_clocks(sheet: OldWestSheet) -> None:
    for bounty in sheet.bounties:
        bounty.revise({"clean_since": sheet.campaign.date})


class Which(Params):
    bounty: UUID


class Edit(Which):
    cents: Cents | None = None
    offense: Offense | None = None
    authority: Sentence | None = None
    charge: Remark | None = None
    reach: Remark | None = None
    clean_since: Date | None = None
    within_reach: bool | None = None
    taken: bool | None = None


@action("bounty.set", game=SYSTEM, by_hand=True)
def edit(play: Play, params: Edit) -> None:
    sheet, bounty = own_row(play.seat, Bounty, params.bounty)
    words = {"cents": "sum", "clean_since": "date of the last offense", "reach": "Reach"}
    names = [name for name in Edit.model_fields if name not in Which.model_fields]
    changed = bounty.revise(params.given(*names))
    if "within_reach" in changed:
        changed.remove("within_reach")
        reach.tell(play, sheet, bounty)
        reach.overrule_the_map(play, sheet, bounty)
    if "taken" in changed:
        changed.remove("taken")
        held = "in custody" if bounty.taken else "sought again"
        play.say(f"{sheet} is {held} for the {bounty}.", sheet, aloud=True)
    if changed:
        what = listed(words.get(name, name) for name in changed)
        stands = f"which stands at {dollars(bounty.cents)}"
        news = f"The GM sets the {what} of the Bounty on {sheet}, {stands}."
        play.say(news, sheet, aloud=True)
    reach.look_again(play, sheet)


class Ending(Which):
    by: Literal["pardon", "trial", "withdrawal"]


@action("bounty.end", game=SYSTEM, by_hand=True)
def end(play: Play, params: Ending) -> None:
    end_bounty(play, *own_row(play.seat, Bounty, params.bounty), ENDINGS[params.by])


class Bargain(rolling.Checking):
    bounty: UUID
    speaker: UUID | None = None  # if not the Wanted character


@action("bounty.bargain", game=SYSTEM)
def bargain(play: Play, params: Bargain) -> Outcome:
    sheet, bounty = own_row(play.seat, Bounty, params.bounty)
    speaker = find_sheet(play.seat, params.speaker) if params.speaker else sheet
    check = params.applied_to(rolling.skill_check(speaker, "negotiation", "hard"))
    rolled = rolling.make_check(play, speaker, check)
    answer = "which is accepted" if rolled.result.success else "which is turned down"
    play.say(
        f"{speaker} offers {bounty.authority} a service, {answer}: {rolled.result}.",
        speaker,
        sheet,
        aloud=not speaker.npc,
        why="A service buys a withdrawal with a Hard Negotiation check.",
        roll=rolled.drawn(),
    )
    if rolled.result.success:
        end_bounty(play, sheet, bounty, ENDINGS["withdrawal"])
    rolling.offer_calamity(play, rolled, check.name)
    return rolled.as_json()


class Informing(Which):
    prompt: UUID  # the Calamity that pays for it


@action("bounty.inform", game=SYSTEM)
def inform(play: Play, params: Informing) -> None:
    sheet, bounty = own_row(play.seat, Bounty, params.bounty)
    prompts.answer(play, params.prompt, rolling.CALAMITY)
    if not bounty.within_reach:
        play.insist(f"{sheet} is beyond the Reach of {bounty.authority}.")
    news = f"Someone knows {sheet} from the poster, and tells an officer or a hunter."
    play.say(news, sheet, secret=True, why="Within a Bounty's Reach, a Calamity can buy this.")
