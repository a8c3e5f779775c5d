from collections.abc import Iterator

from campaign.characters.search import USUAL_DEEDS, deeds
from campaign.core.models import Seat
from campaign.core.search import Found, dialogs, finder
from rules.west_that_wasnt import SYSTEM

AT_THE_TABLE = {
    "Start a conflict: a fight, an argument or a fright": f"{SYSTEM}/conflict",
    "Set the scene's attributes, group XP and character points": f"{SYSTEM}/posse",
    "Award XP": f"{SYSTEM}/award",
    "Add a character": "characters/new",
    "Add an NPC": "npcs/new",
}
FOR_A_CHARACTER = {
    "draw or ask for a check": f"{SYSTEM}/characters/{{}}/check",
    "take damage": f"{SYSTEM}/characters/{{}}/damage",
    "spend XP": f"{SYSTEM}/characters/{{}}/spend",
    "archetypes, Perks, Edges and Flaws": f"{SYSTEM}/characters/{{}}/features",
    **USUAL_DEEDS,
}


@finder(SYSTEM)
def actions(gm: Seat, words: list[str]) -> Iterator[Found]:
    yield from dialogs(AT_THE_TABLE, words)


@finder(SYSTEM, last=True)
def actions_for_a_character(gm: Seat, words: list[str]) -> Iterator[Found]:
    return deeds(gm, words, FOR_A_CHARACTER)
