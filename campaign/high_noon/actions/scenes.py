"""What lasts for a scene: hands, Speed chips and the order of turns."""

from typing import Annotated
from uuid import UUID

from pydantic import Field

from campaign.characters.finding import everyone
from campaign.core.params import Params, Scalar
from campaign.core.play import Play
from campaign.core.refusals import Conflict, Refusal
from campaign.core.registry import Outcome, action
from campaign.high_noon import dealing
from campaign.high_noon.initiative import Initiative, Order, Place
from campaign.high_noon.opposing import Opposed, keep_hand_still
from campaign.high_noon.sheet import find_sheet, own_sheet, sheets_in
from rules.high_noon import SYSTEM
from rules.high_noon.cards import Cards, left_to_draw, take, throw_in
from rules.high_noon.tables import LARGEST_HAND, MOST_CHIPS
from rules.words import key_of, listed

MOST_IN_ORDER = 16


@action("scene.end", game=SYSTEM)
def end_scene(play: Play, params: Params) -> None:
    # A card that is down is still in its hand, so that hand would be left short.
    for check in Opposed.running(play.seat):
        if any(stand.played for stand in check.now.stands):
            play.insist(f"A card is down in {check.title}. Finish that first, or call it off.")
    why = "Cards that were not played are kept, and the rest are drawn (house ruling)."
    play.say("The scene ends. Hands are refilled, and Speed chips come back.", why=why)
    for it in Initiative.running(play.seat):
        it.end(play)
    for sheet in sheets_in(everyone(play)):
        if not sheet.character.is_dead:
            dealing.deal(play, sheet)
            sheet.note(chips_burnt=0)


class Burning(Params):
    character: UUID
    chips: int = Field(1, ge=1, le=MOST_CHIPS)


@action("chip.burn", game=SYSTEM, players=True)
def burn_chip(play: Play, params: Burning) -> Outcome:
    sheet = own_sheet(play.seat, params.character)
    dealing.push(play, sheet, params.chips)
    farther = params.chips * sheet.tables.figures.chip_squares
    return {"squares": sheet.traits["speed"] + farther, "chips": sheet.chips}


class Flipping(Params):
    # None: the party, and the NPCs who are seen in the scene.
    characters: Annotated[list[UUID], Field(max_length=MOST_IN_ORDER)] | None = None


@action("initiative.start", game=SYSTEM)
def start_initiative(play: Play, params: Flipping) -> Outcome:
    if Initiative.running(play.seat):
        raise Conflict("Turns are already being taken. End them, or flip again.")
    if params.characters is None:
        sheets = [
            sheet
            for sheet in sheets_in(everyone(play))
            if sheet.character.is_active and sheet.character.in_scene
            if not (sheet.hidden or sheet.has_fallen)
        ]
    else:
        sheets = [find_sheet(play.seat, id) for id in dict.fromkeys(params.characters)]
    if not 2 <= len(sheets) <= MOST_IN_ORDER:
        raise Refusal(f"A flip is for 2 to {MOST_IN_ORDER} characters.", field="characters")
    for sheet in sheets:
        play.insist(sheet.why_not_act, field="characters")
    it = Initiative.begin(play, Order(tuple(Place(sheet.id) for sheet in sheets)), sheets)
    it.say(play, f"The Dealer calls for initiative from {listed(sheets)}.")
    return {"id": it.procedure.id}


class Hand(Params):
    character: UUID
    # Values of basic cards and names of special ones. With none, a hand is drawn.
    cards: list[Scalar] = Field([], max_length=LARGEST_HAND)
    shuffle: bool = False


@action("hand.set", game=SYSTEM)
def set_hand(play: Play, params: Hand) -> None:
    sheet = find_sheet(play.seat, params.character)
    keep_hand_still(play.seat, sheet)
    deck, names = sheet.tables.deck, [name for each in params.cards if (name := str(each))]
    cards = Cards() if params.shuffle else throw_in(sheet.cards)
    for name in names:
        left = left_to_draw(Cards(cards.hand), deck)
        face = next((f for f in left if key_of(f.name or str(f.value)) == key_of(name)), None)
        if face is None:
            raise Refusal(f"The deck has no “{name[:40]}”, or no more of them.", field="cards")
        if face not in left_to_draw(cards, deck):
            cards = Cards(cards.hand)  # It is among the discards, so they are shuffled in.
        cards = take(cards, face, play.roller)
    if names and not cards.basics:
        raise Refusal("A hand needs at least one basic card.", field="cards")
    sheet.hold(cards)
    if not names:
        dealing.deal(play, sheet)
    play.say(f"The Dealer {'picks' if names else 'deals'} a new hand for {sheet}.", sheet)
