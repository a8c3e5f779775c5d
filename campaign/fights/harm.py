"""Being hurt in front of everyone. The table sees who falls, but not an NPC's Wounds."""

from campaign.core.models.log import Tone
from campaign.core.play import Play
from campaign.fights.adversaries import members_left
from campaign.old_west import hurts
from campaign.old_west.sheet import OldWestSheet
from rules.old_west.character import wounds_to_fell_one
from rules.old_west.healing import MOST_INJURIES, roll_injury


def harm(play: Play, sheet: OldWestSheet, *, wounds: int = 0, strain: int = 0) -> None:
    was_down, before = sheet.is_incapacitated, members_left(sheet)
    room = hurts.MOST - max(sheet.character.wounds, sheet.strain)
    hurts.step(play, sheet, wounds=min(wounds, room), strain=min(strain, room))
    after = members_left(sheet)
    if sheet.is_incapacitated and not was_down:
        tone: Tone = "good" if sheet.npc else "bad"
        news = f"The last of {sheet} goes" if after and after.of > 1 else f"{sheet} goes"
        play.say(f"{news} down.", sheet, aloud=True, tone=tone, why=hurts.WHY_DOWN)
    elif before and after and (fallen := before.standing - after.standing):
        why = "A Minion falls each time that the group's pooled Wounds pass a member's share."
        play.say(f"{sheet}: {fallen} down, {after.standing} standing.", sheet, aloud=True, why=why)


def injure(play: Play, sheet: OldWestSheet) -> None:
    if members_left(sheet):
        play.say(f"A telling blow lands on {sheet}.", sheet, aloud=True)
        harm(play, sheet, wounds=wounds_to_fell_one(sheet.body, sheet.tables))
    elif len(sheet.injuries) >= MOST_INJURIES:
        play.say(f"{sheet} can be hurt no worse.", sheet, aloud=True)
    else:
        if sheet.npc:
            play.say(f"{sheet} is badly hurt.", sheet, aloud=True)
        hurts.injure(play, sheet, roll_injury(sheet.actor.character, sheet.tables, play.roller))
