from campaign.characters.models import Group
from campaign.characters.sheets import Roster, Sheet
from campaign.core.play import Play
from campaign.law.custody import custody_of
from campaign.law.towns import stay_of
from campaign.old_west.sheet import tables_for
from campaign.travel.hooks import HOOKS
from rules.old_west import SYSTEM
from rules.old_west.law.figures import law_figures
from rules.words import counted


def tell_arms_law(play: Play, roster: Roster, group: Group) -> None:
    stay = stay_of(group, play.campaign)
    if stay.in_town and stay.law:
        minutes = law_figures(tables_for(play.campaign)).minutes_to_comply
        why = f"A stranger who is warned has {counted(minutes, 'minute')} to put a weapon by."
        play.say(f"{stay.law.ban}: {stay.law.penalty}.", why=why)
    elif stay.in_town and not stay.territory:
        play.say(f"The law on arms in {stay.town} depends on its territory.")
    else:
        play.say(f"No law bars carrying arms at {stay.town}.")


def why_no_leaving(sheet: Sheet, riders: list[Sheet]) -> str | None:
    """A prisoner goes where the keeper goes. The keeper may be hidden, so is not named."""
    held = custody_of(sheet)
    if held is None or held.keeper_id in {rider.id for rider in riders}:
        return None
    return f"{sheet} is in custody. Split the party to leave them behind."


HOOKS[SYSTEM].why_no_leaving = why_no_leaving
HOOKS[SYSTEM].arrived.append(tell_arms_law)
