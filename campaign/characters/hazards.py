"""What a journey's hazard is in any game, around that game's own check."""

from uuid import UUID

from campaign.characters.sheets import Sheet
from campaign.core.play import Play
from campaign.core.refusals import Refusal


def rider(riders: list[Sheet], id: UUID) -> Sheet:
    for sheet in riders:
        if sheet.id == id:
            return sheet
    raise Refusal("Choose one of the player characters who set out.", field="character")


def tell(play: Play, sheet: Sheet, what: str, *, success: bool) -> None:
    way = "gets them past" if success else "finds no quick way past"
    play.say(f"{sheet} {way} {what or 'what is in the way'}.", sheet, memorable=True)
