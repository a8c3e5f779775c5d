"""Making a hero with character points."""

from collections.abc import Iterator

from campaign.characters.arrivals import Newcomer
from campaign.characters.making import hand_to_maker, require_room
from campaign.core.params import Label, Params, Text
from campaign.core.play import Play
from campaign.core.registry import Outcome, action
from campaign.west_that_wasnt import outfitting
from campaign.west_that_wasnt.drafts import Draft
from campaign.west_that_wasnt.models import HeroRecord, Posse
from campaign.west_that_wasnt.sheet import posse_of, tables_for
from rules.west_that_wasnt import SYSTEM, costs, derived
from rules.west_that_wasnt.hero import Hero
from rules.west_that_wasnt.tables import Tables
from rules.words import counted, listed


class Making(Params, Draft):
    name: Label = ""  # The builder's running tally comes before there is one.
    notes: Text = ""


@action("character.make", game=SYSTEM, players=True)
def make(play: Play, params: Making) -> Outcome:
    tables, posse = tables_for(play.campaign), posse_of(play.campaign)
    hero, edges = params.hero(tables), params.named_edges
    sharp = [edge.frequency for edge in edges if edge.kind == "sharp"]
    flaws = [flaw.often for flaw in params.named_flaws]
    bill = costs.bill(hero, sum(sharp), len(edges) - len(sharp), flaws, tables)
    left = posse.points - sum(bill.values())
    objections = list(_objections(params, hero, left, posse, tables))
    play.before_rolling(
        "west_that_wasnt/making/tally.html",
        bill=bill,
        left=left,
        points=posse.points,
        objections=objections,
        attributes=derived.attributes(hero, tables),
    )
    require_room(play, params.name, HeroRecord.objects.filter(maker=play.seat))
    for objection in objections:
        play.insist(objection)

    new = Newcomer.model_construct(
        name=params.name,
        role=listed(hero.archetypes)[:80],
        cents=100 * tables.figures.starting_dollars,
        notes=params.notes,
    )
    sheet = outfitting.arrive(play, new, hero, params, xp=max(left, 0), maker=play.seat)
    if left > 0:
        play.say(f"{sheet} keeps {counted(left, 'point')} as XP.", sheet, why="A house ruling.")
    hand_to_maker(play, sheet)
    return {"id": sheet.id}


def _objections(
    params: Making, hero: Hero, left: int, posse: Posse, tables: Tables
) -> Iterator[str]:
    if left < 0:
        yield f"That is {counted(-left, 'point')} too many. Give something up, or take a Flaw."
    if len(params.named_flaws) > len(params.named_edges):
        yield "A hero needs at least as many Edges as Flaws."
    if len(params.named_flaws) > tables.figures.most_flaws:
        yield f"A new hero has at most {counted(tables.figures.most_flaws, 'Flaw')}."
    for key in hero.specializations:
        if not hero.rank((each := tables.specializations[key]).of):
            yield f"To specialize in {each}, take a rank of {each.skill}."
    for skill in hero.own_skills.values():
        if skill.key in hero.skills:
            yield f"The {skill} skill is free, and starts at the rank of its Trait Skill."
    for perk in hero.perks:
        rule = tables.perks.get(perk.key)
        if rule and rule.kind == "supernatural" and not posse.supernatural:
            yield f"{rule} is for games with the supernatural in them."
