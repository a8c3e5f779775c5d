"""The GM's own picture of the map."""

from campaign.characters.models import Picture
from campaign.characters.pictures import as_picture, size_of
from campaign.core.params import Params
from campaign.core.play import Play
from campaign.core.refusals import Refusal
from campaign.core.registry import action
from campaign.travel.moving import chart_of


class Upload(Params):
    picture: bytes | None  # Null takes it down.
    keep_pins: bool = True


@action("map.upload", by_hand=True)
def upload(play: Play, params: Upload) -> None:
    chart = chart_of(play.campaign)
    if params.picture is None:
        if chart.revise({"picture_id": None}):
            play.say(f"The {play.gm_title} takes down the picture of the map.")
        return
    try:
        jpeg = as_picture(params.picture)
    except ValueError as problem:
        raise Refusal(str(problem), field="picture") from None
    chart.picture = Picture.objects.create(campaign=play.campaign, jpeg=jpeg)
    chart.width, chart.height = size_of(jpeg)
    chart.pins = chart.pins if params.keep_pins else {}
    chart.save()
    play.say(f"The {play.gm_title} puts up a picture of the map.")
