"""The Judge sets the table's terms and the scene, deals damage, and starts a conflict."""

from uuid import UUID

from pydantic import Field

from campaign.characters.death import why_not_alive
from campaign.core.params import Key, Label, Params
from campaign.core.play import Play
from campaign.core.refusals import Refusal
from campaign.core.registry import Outcome, action
from campaign.core.tables import look_up
from campaign.west_that_wasnt import hurts
from campaign.west_that_wasnt.actions.characters import MOST_XP
from campaign.west_that_wasnt.conflict.judging import MOST_FIGHTERS
from campaign.west_that_wasnt.conflict.tracker import Tracker
from campaign.west_that_wasnt.sheet import find_sheet, own_sheet, posse_of, tables_for
from rules.west_that_wasnt import SYSTEM, harm
from rules.west_that_wasnt.conflict import Conflict, Fighter
from rules.words import listed


class Terms(Params):
    xp: int | None = Field(None, ge=0, le=MOST_XP)
    points: int | None = Field(None, ge=1, le=500)
    supernatural: bool | None = None
    scene: list[Key] | None = Field(None, max_length=50)


@action("posse.set", game=SYSTEM, by_hand=True)
def set_terms(play: Play, params: Terms) -> None:
    known, values = tables_for(play.campaign).scene_attributes, params.given(*Terms.model_fields)
    scene = [look_up(known, key, "a scene attribute", "scene") for key in params.scene or ()]
    if params.scene is not None:
        values["scene"] = list(dict.fromkeys(params.scene))
    news = {
        "xp": f"The group's pool now holds {params.xp} XP.",
        "points": f"New heroes now have {params.points} character points.",
        "supernatural": f"The supernatural is {'in' if params.supernatural else 'out of'} play.",
        "scene": f"The scene now has {listed(dict.fromkeys(scene)).lower() or 'no attributes'}.",
    }
    for name in posse_of(play.campaign).revise({n: values[n] for n in news if n in values}):
        play.say(news[name])


class Damage(Params):
    character: UUID
    damage: int = Field(ge=0, le=hurts.MOST)
    kind: harm.Kind = "physical"
    penetration: int | None = Field(None, ge=0, le=50)  # Left out, it penetrates.
    weapon: harm.Manner = "gun"
    cover: Key = "none"
    social_attack: Key | None = None


@action("damage.take", game=SYSTEM, players=True)
def take_damage(play: Play, params: Damage) -> Outcome:
    sheet = own_sheet(play.seat, params.character)
    tables, attack = sheet.tables, params.social_attack or ""
    cover = look_up(tables.covers, params.cover, "a kind of cover", "cover")
    if attack:
        look_up(tables.social_attacks, attack, "a social attack", "social_attack")
    blow = harm.Blow(params.kind, params.penetration, manner=params.weapon, social_attack=attack)
    done = harm.harm(blow, params.damage, sheet.hero, tables, cover.armor)
    hurts.suffer(play, sheet, done)
    return {"lost": done.points, "wounds": done.wounds, "penetrated": done.penetrated}


class Muster(Params):
    characters: list[UUID] = Field(min_length=2, max_length=MOST_FIGHTERS)
    name: Label = ""


@action("conflict.start", game=SYSTEM)
def start_conflict(play: Play, params: Muster) -> Outcome:
    sheets = [find_sheet(play.seat, id) for id in dict.fromkeys(params.characters)]
    if len(sheets) < 2:
        raise Refusal("A conflict takes at least two.", field="characters")
    for sheet in sheets:
        play.insist(why_not_alive(sheet), field="characters")
        if Tracker.running(play.seat, sheet.id):
            raise Refusal(f"{sheet} is already in a conflict.", field="characters")
    state = Conflict(tuple(Fighter(sheet.id) for sheet in sheets), params.name)
    tracker = Tracker.begin(play, state, sheets)
    tracker.say(play, f"{tracker.title} breaks out: {listed(sheets)}.", memorable=True)
    tracker.open_round(play)
    return {"id": tracker.procedure.id}
