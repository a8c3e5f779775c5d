from collections.abc import Iterator

from campaign.characters.search import USUAL_DEEDS, deeds
from campaign.core.models import Seat
from campaign.core.search import Found, finder, matches
from rules.high_noon import SYSTEM

AT_THE_TABLE = (
    Found("Action", "End the scene: refill hands and Speed chips", action="scene.end"),
    Found("Action", "Flip for initiative", dialog=f"{SYSTEM}/initiative"),
    Found("Action", "Give the party a level", action="level.gain"),
    Found("Action", "Add a character", dialog="characters/new"),
    Found("Action", "Add an NPC", dialog="npcs/new"),
)
FOR_A_CHARACTER = {
    "play or ask for a check": SYSTEM + "/characters/{}/check",
    "deal or pick a new hand of cards": SYSTEM + "/characters/{}/hand",
    "spend points": SYSTEM + "/characters/{}/spend",
    **USUAL_DEEDS,
}


@finder(SYSTEM)
def actions(dealer: Seat, words: list[str]) -> Iterator[Found]:
    return (found for found in AT_THE_TABLE if matches(found.title, words))


@finder(SYSTEM, last=True)
def actions_for_a_character(dealer: Seat, words: list[str]) -> Iterator[Found]:
    return deeds(dealer, words, FOR_A_CHARACTER)
