"""Where The West That Wasn't is registered."""

from datetime import date

from campaign.characters.arrivals import main_group
from campaign.characters.sheets import SHEETS
from campaign.core.games import GAMES, Chance, Game
from campaign.core.models import Campaign
from campaign.library.casting import CASTINGS
from campaign.west_that_wasnt.casting import CASTING
from campaign.west_that_wasnt.models import Posse
from campaign.west_that_wasnt.sheet import HeroSheet, posse_of
from rules.west_that_wasnt import SYSTEM
from rules.west_that_wasnt.tables import Tables


def begin(campaign: Campaign) -> None:
    main_group(campaign)
    Posse.objects.create(campaign=campaign)


def describe(campaign: Campaign) -> dict[str, object]:
    posse = posse_of(campaign)
    return {
        "group_xp": posse.xp,
        "points": posse.points,
        "supernatural": posse.supernatural,
        "scene": posse.scene,
    }


SHEETS[SYSTEM] = HeroSheet
CASTINGS[SYSTEM] = CASTING
GAMES[SYSTEM] = Game(
    system=SYSTEM,
    title="The West That Wasn't",
    folder="west_that_wasnt",
    start_date=date(1876, 10, 2),
    build_tables=Tables,
    begin=begin,
    describe=describe,
    roll_templates=("west_that_wasnt/cards.html", "west_that_wasnt/reasons.html"),
    sample_name="The Thing in the Dry Well",
    gm_title="Judge",
    chance=Chance(means="cards", deed="draw", done="drawn", icon="drawn-cards"),
    making_path=f"{SYSTEM}/making",
)
