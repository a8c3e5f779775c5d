from collections.abc import Iterator

from django.db.models import Q

from campaign.characters.search import USUAL_DEEDS, deeds, with_open_sheets
from campaign.core.models import Seat
from campaign.core.search import MOST_OF_A_KIND, Found, dialogs, finder
from campaign.wild_west_1873.models import Steed
from rules.wild_west_1873 import SYSTEM

AT_THE_TABLE = {
    "Count rounds: a brawl, a shootout, an ambush": f"{SYSTEM}/rounds",
    "Arrest someone, and start a trial": f"{SYSTEM}/arrest",
    "Bribe a judge or a court-martial": f"{SYSTEM}/bribe",
    "Add a character": "characters/new",
    "Add an NPC": "npcs/new",
}
FOR_A_CHARACTER = {
    "roll or ask for a check, or roll in secret": f"{SYSTEM}/characters/{{}}/check",
    "shoot or strike": f"{SYSTEM}/characters/{{}}/fire",
    "take a hit, and roll Luck": f"{SYSTEM}/characters/{{}}/hit",
    "get a horse": f"{SYSTEM}/characters/{{}}/horse",
    "arrest, custody or sentence": f"{SYSTEM}/characters/{{}}/custody",
    **USUAL_DEEDS,
}


@finder(SYSTEM)
def actions(gm: Seat, words: list[str]) -> Iterator[Found]:
    yield from dialogs(AT_THE_TABLE, words)


@finder(SYSTEM, last=True)
def actions_for_a_character(gm: Seat, words: list[str]) -> Iterator[Found]:
    return deeds(gm, words, FOR_A_CHARACTER)


@finder(SYSTEM, players=True)
def horses(seat: Seat, words: list[str]) -> Iterator[Found]:
    named = (Q(name__icontains=word) for word in words)
    found = Steed.objects.filter(*named, character__in=with_open_sheets(seat))
    for horse in found.select_related("character")[:MOST_OF_A_KIND] if words else ():
        detail = f"Class {horse.grade.upper()}, owned by {horse.character}"
        yield Found("Horse", horse.name, detail, url=f"{horse.character.get_absolute_url()}#gear")
