"""Rolling up a character, and spending their skill points."""

from uuid import UUID

from pydantic import Field

from campaign.characters.arrivals import Newcomer, arrive
from campaign.characters.kit import equip
from campaign.characters.making import hand_to_maker, require_room
from campaign.core.params import Key, Name, Params
from campaign.core.play import Play
from campaign.core.refusals import Forbidden, Refusal
from campaign.core.registry import Outcome, action
from campaign.wild_west_1873.actions.characters import MOST_SKILLS, Percent, Scores, check_skills
from campaign.wild_west_1873.lookups import look_up
from campaign.wild_west_1873.models import Steed, Upbringing
from campaign.wild_west_1873.sheet import find_sheet, own_sheet, tables_for
from campaign.wild_west_1873.stabling import stable
from rules.wild_west_1873 import SYSTEM, making
from rules.wild_west_1873.names import split
from rules.words import listed


class Making(Params, Scores):
    """`characteristics` are the totals of real dice. The server rolls the rest."""

    name: Name
    trade: Key
    horse_name: Name = "Horse"


@action("character.make", game=SYSTEM, players=True)
def make(play: Play, params: Making) -> Outcome:
    tables = tables_for(play.campaign)
    trade = look_up(tables.trades, params.trade, "a trade", "trade")
    require_room(play, params.name, Upbringing.objects.filter(maker=play.seat))
    new = Newcomer.read(
        {"name": params.name, "role": trade.name[:80], "cents": trade.dollars * 100}
    )
    scores = making.roll_scores(tables, play.roller, _real_dice(play, params))
    arrived = arrive(play, new, characteristics=scores, skills=making.skills_of(trade, tables))
    hand_to_maker(play, arrived)
    sheet = find_sheet(play.seat, arrived.id)
    sheet.add(Upbringing(maker=play.seat, points=making.skill_points(sheet.body, tables)))
    equip(sheet, split(trade.gear))
    if trade.horse in tables.horse_classes:
        stable(sheet, Steed(name=params.horse_name, grade=trade.horse))
    rolled = listed(f"{each} {score}" for each, score in sheet.characteristics)
    play.say(f"The dice give {sheet} {rolled}.", sheet)
    return {"id": sheet.id}


def _real_dice(play: Play, params: Making) -> dict[str, int]:
    tables = tables_for(play.campaign)
    totals = params.scores(tables)
    if totals and not (play.seat.is_gm or play.campaign.players_type_rolls):
        raise Forbidden("In this campaign only the GM enters real dice.", field="characteristics")
    for key, total in totals.items():
        play.insist(making.why_not_rolled(key, total, tables), field=f"characteristics.{key}")
    return totals


class Learning(Params):
    character: UUID
    points: dict[Key, Percent] = Field(max_length=MOST_SKILLS)


@action("skills.learn", game=SYSTEM, players=True)
def learn(play: Play, params: Learning) -> Outcome:
    sheet = own_sheet(play.seat, params.character)
    tables, known = sheet.tables, {skill.key: skill for skill, _ in sheet.skills}
    spent = {
        look_up(known, key, "a skill", f"points.{key}").key: more
        for key, more in params.points.items()
        if more
    }
    if why_not := making.why_not_learn(sheet.body, spent, sheet.points, tables):
        raise Refusal(why_not)
    left = sheet.points - sum(spent.values())
    play.before_rolling("wild_west_1873/points_left.html", left=left)
    if spent and sheet.upbringing:
        raised = {key: sheet.percent(key) + more for key, more in spent.items()}
        sheet.character.revise({"skills": sheet.character.skills | raised})
        check_skills(sheet.character.skills, tables)
        sheet.upbringing.revise({"points": left})
        learned = listed(f"{known[key]} {percent}%" for key, percent in raised.items())
        play.say(f"{sheet} has learned {learned}.", sheet)
    return {"left": left}
