"""Whether a character is within a Reach. The map decides where it can, and the GM overrides it."""

from campaign.characters.models import Group
from campaign.core.play import Play
from campaign.notoriety.models import Bounty, Name
from campaign.old_west.sheet import OldWestSheet
from campaign.travel.moving import uses_the_map
from campaign.travel.whereabouts import Whereabouts, whereabouts
from rules.old_west import notoriety
from rules.words import possessive
from rules.world.atlas import Atlas
from rules.world.regions import Region, named_in


def region_of(bounty: Bounty, atlas: Atlas) -> Region | None:
    """A Bounty that states no Reach has its poster's."""
    return named_in(bounty.reach or bounty.authority, atlas)


def by_the_map(row: Bounty | Name, here: Whereabouts) -> bool | None:
    atlas, year = here.atlas, here.today.year
    if here.spot is None:
        return None
    if isinstance(row, Bounty):
        region = region_of(row, atlas)
    elif row.notoriety >= notoriety.KNOWN_EVERYWHERE:
        return True
    else:
        home = atlas.place(row.home)
        region = notoriety.region(row.notoriety, home, atlas, year) if home else None
    return region.holds(here.spot, atlas, year) if region else None


def follow_the_map(play: Play, sheet: OldWestSheet, group: Group | None) -> None:
    here = whereabouts(group, play.campaign)
    rows: list[Bounty | Name] = [sheet.name, *sheet.bounties]
    for row in rows:
        within = None if row.reach_by_hand else by_the_map(row, here)
        if within is not None and within != row.within_reach:
            row.revise({"within_reach": within})
            tell(play, sheet, row)


def look_again(play: Play, sheet: OldWestSheet) -> None:
    """For when a Name or a Bounty has changed."""
    if uses_the_map(play.campaign):
        follow_the_map(play, sheet, sheet.group)


def overrule_the_map(play: Play, sheet: OldWestSheet, row: Bounty | Name) -> None:
    """The GM's word holds only if it goes against the map. Agreeing with it hands it back."""
    here = whereabouts(sheet.group, play.campaign)
    said = by_the_map(row, here) if uses_the_map(play.campaign) else None
    row.revise({"reach_by_hand": said not in (None, row.within_reach)})


def tell(play: Play, sheet: OldWestSheet, row: Bounty | Name) -> None:
    if isinstance(row, Bounty):
        side = "within" if row.within_reach else "beyond"
        play.say(f"{sheet} is {side} the Reach of {row.authority}.", sheet)
    else:
        play.say(
            f"{possessive(sheet)} Name is {'' if row.within_reach else 'not '}known here.", sheet
        )
