"""Medicine for Wounds, and Critical Injuries."""

from uuid import UUID

from campaign.characters.death import why_not_alive
from campaign.characters.models import Prompt
from campaign.core.params import Key, Name, Params
from campaign.core.play import Play
from campaign.core.refusals import Refusal
from campaign.core.registry import Outcome, action
from campaign.core.tables import look_up
from campaign.old_west import hurts, rolling
from campaign.old_west.finding import find_sheet, own_row, own_sheet
from campaign.old_west.models import CriticalInjury
from rules.old_west import SYSTEM
from rules.old_west.healing import MOST_INJURIES, injury_chances, roll_injury, wounds_after_medicine
from rules.old_west.tables import Injury
from rules.rulebook import named
from rules.words import possessive


class Treatment(rolling.Checking):
    character: UUID
    healer: UUID
    difficulty: Key = "average"


@action("wounds.treat", game=SYSTEM, players=True)
def treat(play: Play, params: Treatment) -> Outcome:
    patient, healer = find_sheet(play.seat, params.character), own_sheet(play.seat, params.healer)
    character = patient.character
    if patient.npc and not play.seat.is_gm:
        raise Refusal("The GM rolls the treatment of an NPC.")
    if not character.wounds:
        raise Refusal(f"{patient} has no Wounds to treat.")
    play.insist(why_not_alive(patient))
    if character.treated_on == play.campaign.date:
        play.insist(f"{possessive(patient)} Wounds have had their Medicine for today.")
    look_up(healer.tables.difficulties, params.difficulty, "a difficulty", "difficulty")
    check = params.applied_to(rolling.skill_check(healer, "medicine", params.difficulty))
    if check.is_simple:
        raise Refusal(
            "A Simple task has no roll, and so no Successes to heal with.", field="difficulty"
        )
    rolled = rolling.make_check(play, healer, check)

    healed = character.wounds - wounds_after_medicine(character.wounds, rolled.result)
    play.say(
        f"{healer} {'treats' if healed else 'can do nothing for'} {possessive(patient)} Wounds: "
        f"{rolled.result}.",
        healer,
        patient,
        aloud=not healer.npc,
        tone="good" if healed else "bad",
        why="Medicine heals a Wound for each net Success, once a day (house ruling).",
        roll=rolled.drawn(),
    )
    character.revise({"treated_on": play.campaign.date})
    with hurts.watching(play, patient):
        hurts.step(play, patient, wounds=-healed)
    rolling.offer_calamity(play, rolled, "Medicine")
    return rolled.as_json() | {"healed": healed}


class NewInjury(Params):
    character: UUID
    name: Name | None = None  # Without one, the table is rolled on.


@action("injury.add", game=SYSTEM, players=True)
def add_injury(play: Play, params: NewInjury) -> Outcome:
    sheet = own_sheet(play.seat, params.character)
    tables = sheet.tables
    if len(sheet.injuries) >= MOST_INJURIES:
        raise Refusal(f"A sheet holds at most {MOST_INJURIES} Critical Injuries.")
    if params.name:
        injury = named(tables.injuries.values(), params.name) or Injury("", params.name)
    else:
        chances = injury_chances(sheet.actor.character, tables)
        play.before_rolling("old_west/injury_odds.html", chances=chances)
        injury = roll_injury(sheet.actor.character, tables, play.roller)
    return {"id": hurts.injure(play, sheet, injury).id}


class OldInjury(Params):
    injury: UUID


@action("injury.heal", game=SYSTEM, players=True, by_hand=True)
def heal_injury(play: Play, params: OldInjury) -> None:
    sheet, injury = own_row(play.seat, CriticalInjury, params.injury)
    play.say(f"{sheet} is over a Critical Injury: {injury}.", sheet, tone="good")
    sheet.remove(injury)
    if not any(rule.mortal for _, rule in sheet.injuries):
        Prompt.objects.filter(character=sheet.id, kind=hurts.MORTAL).delete()
