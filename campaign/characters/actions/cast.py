"""The GM decides who is in play, and who is seen."""

from uuid import UUID

from campaign.characters import prompts
from campaign.characters.arrivals import main_group
from campaign.characters.death import die
from campaign.characters.finding import find_sheet
from campaign.characters.models import Character, Group
from campaign.characters.sheets import Sheet
from campaign.characters.whereabouts import GroupMove, announce
from campaign.core.models import Procedure, Veil
from campaign.core.params import Params
from campaign.core.play import Play
from campaign.core.refusals import Refusal
from campaign.core.registry import action

GOES = {
    Character.Status.ACTIVE: "is back in play.",
    Character.Status.AWAY: "is away. No time passes for them.",
    Character.Status.RETIRED: "retires.",
}


class Whom(Params):
    character: UUID


class Cast(Whom):
    status: Character.Status | None = None
    group: UUID | None = None  # Sent as null, it takes an NPC out of their group.
    npc: bool | None = None
    hidden: bool | None = None
    in_scene: bool | None = None


@action("character.cast", by_hand=True)
def cast(play: Play, params: Cast) -> None:
    sheet = find_sheet(play.seat, params.character)
    character = sheet.character
    _set_veil(play, sheet, params)
    if params.in_scene not in (None, character.in_scene):
        character.in_scene = not character.in_scene
        moves = "comes on" if character.in_scene else "leaves"
        play.say(f"{sheet} {moves} the scene.", sheet, aloud=True)
    if "group" in params.model_fields_set and params.group != character.group_id:
        if not (params.group or character.npc):
            raise Refusal("A player character always rides with a group.", field="group")
        # Having no group relies on their being an NPC, which undo must then not take back.
        play.entry.by_hand = bool(params.group)
        character.group = play.find(Group, params.group) if params.group else None
        goes = f"rides with “{character.group}”" if character.group else "parts from the party"
        play.say(f"{sheet} {goes}.", sheet, aloud=True)
    if params.status == Character.Status.DEAD and not character.is_dead:
        die(play, sheet)
    elif params.status and params.status != character.status:
        character.status = params.status
        play.say(f"{sheet} {GOES[params.status]}", sheet, memorable=True)
    character.save()
    if character.group and (params.group or params.status):
        announce(play, GroupMove(character.group))


def _set_veil(play: Play, sheet: Sheet, params: Cast) -> None:
    character = sheet.character
    was_npc, was_hidden = character.npc, character.hidden
    character.npc = was_npc if params.npc is None else params.npc
    character.hidden = (was_hidden and character.npc) if params.hidden is None else params.hidden
    if character.hidden and not character.npc:
        raise Refusal("Only an NPC can be hidden.", field="hidden")
    if character.hidden and not was_hidden:
        Veil.objects.create(campaign=play.campaign, subject=sheet.id)
        play.say(f"{sheet} is hidden from the players.", sheet)
    if was_hidden and not character.hidden:
        Veil.objects.filter(subject=sheet.id).delete()
        play.say(f"{sheet} comes into view.", sheet, aloud=True, memorable=True)
    if character.npc != was_npc:
        if not (character.npc or character.group_id):
            character.group = main_group(play.campaign)
        becomes = "an NPC" if character.npc else "a player character"
        play.say(f"{sheet} becomes {becomes}.", sheet, aloud=True)


@action("character.delete", by_hand=True)
def delete(play: Play, params: Whom) -> None:
    """A hidden NPC's Veil stays, so the entries that mention them stay hidden too."""
    sheet = find_sheet(play.seat, params.character)
    if running := Procedure.objects.filter(subjects__contains=[sheet.id], finished=False).first():
        article = "an" if running.kind[0] in "aeiou" else "a"
        raise Refusal(f"{sheet} is part of {article} {running.kind}. End that first.")
    play.say(f"{sheet} is struck from the campaign.", sheet)
    sheet.character.delete()


class Question(Params):
    prompt: UUID


@action("prompt.dismiss", by_hand=True)
def dismiss(play: Play, params: Question) -> None:
    sheet, prompt = prompts.answer(play, params.prompt)
    play.say(f"The {play.gm_title} lets it pass: “{prompt}”", sheet, secret=not prompt.for_player)
