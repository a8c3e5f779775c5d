"""Starting to count rounds, and saying what someone does in them."""

from dataclasses import replace
from uuid import UUID

from pydantic import Field

from campaign.characters.death import why_not_alive
from campaign.core.params import Key, Params, Remark
from campaign.core.play import Play
from campaign.core.refusals import Conflict, Forbidden, Refusal
from campaign.core.registry import Outcome, action
from campaign.wild_west_1873.asking import Attempt
from campaign.wild_west_1873.checking import Difficulty
from campaign.wild_west_1873.counting import Counting
from campaign.wild_west_1873.lookups import look_up
from campaign.wild_west_1873.sheet import WildWestSheet, find_sheet, own_sheet
from rules.wild_west_1873 import SYSTEM
from rules.wild_west_1873.rounds import Deed, Rounds
from rules.words import listed

MOST_ACTORS = 20
NO_ROLL = "none"


class Cast(Params):
    characters: list[UUID] = Field(min_length=1, max_length=MOST_ACTORS)


@action("rounds.start", game=SYSTEM)
def start(play: Play, params: Cast) -> Outcome:
    """If rounds are already being counted, these join in."""
    rounds = next(iter(Counting.running(play.seat)), None)
    present = set(rounds.procedure.subjects) if rounds else set()
    new = [
        find_sheet(play.seat, id) for id in dict.fromkeys(params.characters) if id not in present
    ]
    if not new:
        raise Refusal("They are all in the rounds already.", field="characters")
    if len(present) + len(new) > MOST_ACTORS:
        raise Refusal(f"Rounds are counted for at most {MOST_ACTORS}.", field="characters")
    for sheet in new:
        play.insist(why_not_alive(sheet), field="characters")
    rounds = rounds or Counting.begin(play, Rounds(()), new)
    rounds.join(new)
    rounds.say(play, f"{rounds.title}: every second counts for {listed(new)}.", memorable=True)
    return {"id": rounds.procedure.id}


class Declaration(Params):
    character: UUID
    deed: Key | None = None
    text: Remark = ""
    rounds: int | None = Field(None, ge=1, le=1000)
    roll: Key | None = None
    difficulty: Difficulty | None = None


@action("rounds.declare", game=SYSTEM, players=True)
def declare(play: Play, params: Declaration) -> None:
    """The GM's declaration replaces what was there, and so corrects a player's."""
    sheet = own_sheet(play.seat, params.character)
    rounds = Counting.of(play, sheet)
    if rounds is None:
        raise Conflict(f"No rounds are being counted for {sheet}.")
    if not play.seat.is_gm:
        if params.rounds or params.roll or params.difficulty:
            raise Forbidden("The GM says how long it takes, and what is rolled.")
        play.insist(rounds.why_busy(sheet))
    play.insist(sheet.why_not_act)
    deed = replace(_deed_meant(params, sheet, rounds), **params.given("rounds", "difficulty"))
    if params.roll == NO_ROLL:
        deed = replace(deed, roll="")
    elif params.roll:
        deed = replace(deed, roll=params.roll)
    if params.roll != NO_ROLL and (params.roll or params.difficulty):
        _check_roll(play, sheet, deed)
    rounds.declare(play, sheet, deed)


def _deed_meant(params: Declaration, sheet: WildWestSheet, rounds: Counting) -> Deed:
    """With neither a deed nor words, it is what is left of the one that they are at."""
    if params.deed:
        usual = look_up(sheet.tables.durations, params.deed, "a deed", "deed")
        return Deed(params.text or usual.name, usual.rounds, roll=usual.roll)
    if params.text:
        return Deed(params.text)
    if standing := rounds.now.deed_of(sheet.id):
        return replace(standing, rounds=standing.left, spent=0)
    raise Refusal("Say what they do.", field="text")


def _check_roll(play: Play, sheet: WildWestSheet, deed: Deed) -> None:
    """Refuses now what could not be rolled when the deed ends."""
    if deed.roll:
        attempt = Attempt.read(
            {"character": sheet.id, "skill": deed.roll, "difficulty": deed.difficulty}
        )
        attempt.applied_to(attempt.check(play, sheet), sheet)
