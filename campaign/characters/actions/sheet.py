"""The parts of a sheet that no rule reads."""

from typing import Annotated, Literal
from uuid import UUID

from pydantic import AfterValidator

from campaign.characters.finding import own_sheet
from campaign.characters.models import Picture
from campaign.characters.pictures import as_portrait
from campaign.core.notes import Writing
from campaign.core.params import Params
from campaign.core.play import Play
from campaign.core.refusals import Forbidden
from campaign.core.registry import Outcome, action
from rules.words import possessive


class Notes(Writing):
    character: UUID
    page: Literal["notes", "gm_notes"] = "notes"


@action("character.write", players=True, by_hand=True)
def write(play: Play, params: Notes) -> Outcome:
    sheet, is_gms = own_sheet(play.seat, params.character), params.page == "gm_notes"
    if is_gms and not play.seat.is_gm:
        raise Forbidden(f"Only the {play.gm_title} writes {play.gm_title} notes.")
    news = (
        f"The {play.gm_title} makes a note about {sheet}."
        if is_gms
        else f"{possessive(sheet)} notes are changed."
    )
    play.say(news, sheet, secret=is_gms)
    return params.write(sheet.character, params.page)


class Portrait(Params):
    character: UUID
    # Redrawn while the request is read, so the table does not wait for it. None takes it down.
    picture: Annotated[bytes, AfterValidator(as_portrait)] | None


@action("character.portrait", players=True, by_hand=True)
def sit_for_portrait(play: Play, params: Portrait) -> None:
    sheet = own_sheet(play.seat, params.character)
    if params.picture:
        picture = Picture.objects.create(campaign=play.campaign, jpeg=params.picture)
        sheet.character.portrait = picture
        play.say(f"{sheet} sits for a portrait.", sheet)
    elif sheet.character.portrait_id:
        sheet.character.portrait = None
        play.say(f"{possessive(sheet)} portrait is taken down.", sheet)
    sheet.character.save()
