"""Building a character with points, gaining levels, and spending what they bring."""

from dataclasses import replace
from uuid import UUID

from campaign.characters.arrivals import Newcomer
from campaign.characters.finding import everyone
from campaign.characters.making import hand_to_maker, require_room
from campaign.core.params import Key, Label, Name, Params
from campaign.core.play import Play
from campaign.core.refusals import Refusal
from campaign.core.registry import Outcome, action
from campaign.high_noon import lookups
from campaign.high_noon.actions.characters import HIGHEST_LEVEL
from campaign.high_noon.builds import MOST_TONGUES, Abilities, bring_in, differences
from campaign.high_noon.models import Record
from campaign.high_noon.sheet import HighNoonSheet, find_sheet, own_sheet, sheets_in, tables_for
from rules.high_noon import SYSTEM
from rules.high_noon.building import Build, cost, objections, raised
from rules.high_noon.tables import ATTRIBUTES, LINGUAL, TRAITS
from rules.words import counted, key_of, listed

UNBUILT = Build(dict.fromkeys(ATTRIBUTES, 1))


class Making(Params, Abilities):
    name: Label = ""  # It may come last, so that points are counted from the first tap.
    role: Label = ""


@action("character.make", game=SYSTEM, players=True)
def make(play: Play, params: Making) -> Outcome:
    tables = tables_for(play.campaign)
    build = params.over(UNBUILT, tables)
    spent, faults = cost(build, tables), list(objections(build, tables))
    mother_tongue = lookups.tongue_named(tables, params.mother_tongue or Record().mother_tongue)
    if mother_tongue in build.tongues:
        faults.append(f"{mother_tongue} is the mother tongue, and need not be bought.")
    left = tables.figures.starting_points - spent
    scores = {name: build.attribute(name) for name in ATTRIBUTES}
    play.before_rolling("high_noon/tally.html", left=left, faults=faults, scores=scores)
    for fault in faults:
        play.insist(fault)
    require_room(play, params.name, Record.objects.filter(maker=play.seat))

    new = Newcomer.read(params.given("name", "role"))
    sheet = bring_in(play, new, build, mother_tongue)
    sheet.note(points=max(left, 0), maker=play.seat)
    bought = listed(differences(UNBUILT, build, tables)) or "nothing yet"
    play.say(f"{sheet} is built with {counted(spent, 'point')}.", sheet, why=f"They have {bought}.")
    hand_to_maker(play, sheet)
    return {"id": sheet.id, "spent": spent}


class Rising(Params):
    character: UUID | None = None  # None: the whole party


@action("level.gain", game=SYSTEM)
def gain_level(play: Play, params: Rising) -> None:
    if params.character:
        rising = [find_sheet(play.seat, params.character)]
    else:
        sheets = sheets_in(everyone(play))
        rising = [sheet for sheet in sheets if sheet.character.is_active and not sheet.npc]
    for sheet in rising:
        record, points = sheet.record, sheet.tables.figures.points_a_level
        if record.level >= HIGHEST_LEVEL:
            raise Refusal(f"{sheet} is at level {HIGHEST_LEVEL}, which is the highest.")
        sheet.note(level=record.level + 1, points=record.points + points)
        play.say(
            f"{sheet} reaches level {sheet.record.level}, and gains {counted(points, 'point')}.",
            sheet,
            tone="good",
            why="The points of a level are a house value.",
        )


class Purchase(Params):
    character: UUID
    on: Key = LINGUAL  # an attribute, a skill or a fixed trait
    tongue: Name | None = None


@action("points.spend", game=SYSTEM, players=True)
def spend(play: Play, params: Purchase) -> Outcome:
    sheet = own_sheet(play.seat, params.character)
    old, tables, points = sheet.build, sheet.tables, sheet.record.points
    new = _with_purchase(sheet, params)
    price = cost(new, tables) - cost(old, tables)
    if price > points:
        play.insist(f"That costs {counted(price, 'point')}, and {sheet} has {points}.")
    sheet.rebuild(new)
    sheet.note(points=max(points - price, 0))
    what = new.tongues[-1] if params.tongue else listed(differences(old, new, tables))
    play.say(f"{sheet} spends {counted(price, 'point')} on {what}.", sheet)
    return {"spent": price, "points": sheet.record.points}


def _with_purchase(sheet: HighNoonSheet, params: Purchase) -> Build:
    build, tables, key = sheet.build, sheet.tables, params.on
    if key not in (*ATTRIBUTES, *TRAITS):
        key = lookups.skill_named(tables, key, "on").key
    if (key == LINGUAL) != bool(params.tongue):
        raise Refusal("Name a tongue for Lingual, and for nothing else.", field="tongue")
    if not params.tongue:
        if higher := raised(build, key, tables):
            return higher
        raise Refusal("That is as high as it goes.", field="on")
    tongue = lookups.tongue_named(tables, params.tongue)
    if key_of(tongue) in map(key_of, [sheet.record.mother_tongue, *build.tongues]):
        raise Refusal(f"{sheet} already speaks {tongue}.", field="tongue")
    if len(build.tongues) >= MOST_TONGUES:
        raise Refusal(f"A sheet holds at most {MOST_TONGUES} tongues.", field="tongue")
    return replace(build, tongues=(*build.tongues, tongue))
