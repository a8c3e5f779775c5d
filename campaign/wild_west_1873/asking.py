"""A check that waits to be rolled."""

from campaign.characters import prompts
from campaign.characters.asking import ASKED
from campaign.characters.models import Prompt
from campaign.core.params import Params
from campaign.core.play import Play
from campaign.wild_west_1873.checking import Side, Situation
from campaign.wild_west_1873.sheet import WildWestSheet


class Attempt(Params, Side, Situation):
    against: Side | None = None


def ask(play: Play, sheet: WildWestSheet, attempt: Attempt, what: str) -> Prompt:
    data = attempt.model_dump(mode="json", exclude={"rolls", "overrule"})
    return prompts.ask(play, sheet, ASKED, f"{sheet}: {what}.", for_player=not sheet.npc, data=data)
