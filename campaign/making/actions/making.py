"""Making a character by the rules, or picking one who is ready."""

from campaign.characters.arrivals import Newcomer, arrive
from campaign.characters.models import Character, Gear, Holding
from campaign.core.params import Key, Name, Params, Text
from campaign.core.play import Play
from campaign.core.refusals import Conflict, Refusal
from campaign.core.registry import Outcome, action
from campaign.core.tables import look_up
from campaign.horses.models import Horse
from campaign.making.drafts import Choices, choices_of, draft_of
from campaign.making.limits import why_not_make
from campaign.making.models import Career
from campaign.notoriety import models as notoriety
from campaign.old_west.finding import find_sheet
from campaign.old_west.sheet import OldWestSheet, tables_for
from rules.money import dollars
from rules.old_west import SYSTEM, careers, kit, making
from rules.old_west.making import Draft
from rules.words import listed

MOST_HORSES = 99  # in a Stake, so that the kit's own still fits on the sheet


class Making(Params, Choices):
    name: Name
    notes: Text = ""


@action("character.make", game=SYSTEM, players=True)
def make(play: Play, params: Making) -> Outcome:
    tables = tables_for(play.campaign)
    draft = draft_of(params, tables)
    for objection in making.objections(draft, tables, careers.figures(tables)):
        play.insist(objection.text, field=objection.about)
    return {"id": _bring_in(play, draft, params, params.name, params.notes).id}


class Pick(Params):
    ready_made: Key
    name: Name | None = None


@action("character.pick", game=SYSTEM, players=True)
def pick(play: Play, params: Pick) -> Outcome:
    """The table has them as the GM wants them, so no points are counted."""
    tables = tables_for(play.campaign)
    row = look_up(careers.ready_mades(tables), params.ready_made, "a ready-made", "ready_made")
    name = params.name or row.name.strip()[:80] or row.key
    choices = choices_of(row, tables)
    return {"id": _bring_in(play, draft_of(choices, tables), choices, name, row.text).id}


def _bring_in(play: Play, draft: Draft, choices: Choices, name: str, notes: str) -> OldWestSheet:
    if why_not := why_not_make(play.seat):
        raise Refusal(why_not)
    if Character.objects.filter(campaign=play.campaign, npc=False, name=name).exists():
        raise Conflict(f"{name} is already in this campaign. Choose another name.", field="name")
    figures = careers.figures(tables_for(play.campaign))
    stake = kit.stake(draft.standing, figures, in_goods=choices.stake_in_goods)
    owned = kit.kit(draft.role, play.campaign.date.year, figures) + stake
    new = Newcomer.model_construct(
        name=name,
        role=draft.title[:80],
        talents=[talent.key for talent in draft.talents],
        cents=owned.cents,
        notes=notes,
    )
    arrived = arrive(play, new, characteristics=draft.characteristics, skills=draft.skills)
    if play.seat.is_player:
        Holding.objects.create(character=arrived.character, seat=play.seat)
    sheet = find_sheet(play.seat, arrived.id)
    sheet.add(notoriety.Name(quiet_since=play.campaign.date))
    sheet.add(_career(play, draft, figures))
    _outfit(sheet, owned, choices.horse_name, has_mount=draft.role.horse)
    _tell(play, sheet, draft, in_goods=choices.stake_in_goods)
    return sheet


def _career(play: Play, draft: Draft, figures: careers.Figures) -> Career:
    own = draft.profession if draft.trade else careers.Profession()
    return Career(
        role=draft.role.key,
        standing=draft.standing.key,
        skills=list(own.skills),
        favored=list(own.favored),
        xp=max(making.xp_left(draft, figures), 0),
        maker=play.seat,
    )


def _outfit(sheet: OldWestSheet, owned: kit.Belongings, name: str, *, has_mount: bool) -> None:
    for thing, count in owned.gear.items():
        sheet.add(Gear(name=thing, count=count))
    if owned.horses - has_mount > MOST_HORSES:
        raise Refusal(f"A Stake holds at most {MOST_HORSES} horses.", field="stake_in_goods")
    for number in range(1, owned.horses + 1):
        is_first = number == 1
        Horse.objects.create(
            campaign=sheet.campaign,
            name=(name or "Riding Horse") if is_first else f"Horse {number}",
            owner=sheet.character,
            rider=sheet.character if is_first else None,
        )


def _tell(play: Play, sheet: OldWestSheet, draft: Draft, *, in_goods: bool) -> None:
    held = " in horses, robes and trade goods" if in_goods else ""
    stake = f"a Stake of {dollars(draft.standing.stake_cents)}{held}"
    knack = f", and brings {listed(draft.talents)}" if draft.talents else ""
    scores = [f"{name.capitalize()} {score}" for name, score in draft.characteristics.items()]
    ranks = [f"{sheet.tables.skills[key]} {rank}" for key, rank in draft.skills.items()]
    why = f"Made with {listed(scores + ranks)}."
    play.say(f"{sheet} is of {draft.standing} Standing, with {stake}{knack}.", sheet, why=why)
    if play.seat.is_player:
        play.say(f"{play.seat} plays {sheet}.", sheet)
