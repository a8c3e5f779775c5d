from collections.abc import Iterator

from django.urls import reverse

from campaign.characters.search import deeds
from campaign.core.models import Seat
from campaign.core.search import Found, dialogs, finder, matches
from rules.old_west import SYSTEM

MAKE = "Make a character by the rules, or pick a ready-made one"
FOR_A_CHARACTER = {
    "spend XP on a talent or a skill": "spend",
    "set Role, Standing, XP or debt": "career",
}


@finder(SYSTEM)
def actions(gm: Seat, words: list[str]) -> Iterator[Found]:
    if matches(MAKE, words):
        yield Found("Action", MAKE, url=reverse("making", args=[gm.campaign_id]))
    yield from dialogs({"Award XP": "xp"}, words)


@finder(SYSTEM, last=True)
def actions_for_a_character(gm: Seat, words: list[str]) -> Iterator[Found]:
    return deeds(gm, words, FOR_A_CHARACTER, "characters/{}/", npcs=False)
