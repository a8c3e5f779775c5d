from typing import Literal
from uuid import UUID

from pydantic import Field

from campaign.attitude import scenes
from campaign.attitude.models import Scene
from campaign.core.params import Form, Label, Params
from campaign.core.play import Play
from campaign.core.refusals import Refusal
from campaign.core.registry import action
from campaign.old_west.finding import find_sheet
from rules.old_west import SYSTEM
from rules.old_west.attitude import MOST_MARKERS, NAME, Attitude
from rules.words import counted, listed, possessive


class NewMarker(Form):
    label: Label = ""
    attitude: Attitude = Attitude.WARY
    bearers: list[UUID] = Field([], max_length=50)


class Setting(Params):
    audience: Label = ""
    witnesses: int = Field(0, ge=0, le=10_000)
    markers: list[NewMarker] = Field([], max_length=20)


@action("scene.start", game=SYSTEM, by_hand=True)
def start(play: Play, params: Setting) -> None:
    scenes.end(play)
    _set(play, Scene(campaign=play.campaign), params, "A new scene")


@action("scene.set", game=SYSTEM, by_hand=True)
def edit(play: Play, params: Setting) -> None:
    """The same scene goes on, so it remembers its Showdowns."""
    _set(play, scenes.current(play.campaign), params, "The scene changes")


def _set(play: Play, scene: Scene, params: Setting, news: str) -> None:
    markers = [marker for marker in params.markers if marker.label or marker.bearers]
    _check(play, markers)
    scene.audience, scene.witnesses = params.audience, params.witnesses
    scene.markers = [marker.model_dump(mode="json") for marker in markers]
    scene.save()
    before = f", before {scene.audience}" if scene.audience else ""
    witnesses = counted(scene.witnesses, "witness", "witnesses")
    watching = f", with {witnesses}" if scene.witnesses else ""
    play.say(f"{news}{before}{watching}.")
    if markers:
        felt = listed(f"{marker.label} ({marker.attitude.capitalize()})" for marker in markers)
        play.say(f"The audience reacts to {felt}.")


def _check(play: Play, markers: list[NewMarker]) -> None:
    labels = [marker.label for marker in markers]
    if len(markers) > MOST_MARKERS:
        raise Refusal(f"An audience reacts to at most {MOST_MARKERS} markers.", field="markers")
    if "" in labels or NAME in labels or len(set(labels)) < len(labels):
        raise Refusal(f"Give each marker a label of its own, other than “{NAME}”.", field="markers")
    for id in {id for marker in markers for id in marker.bearers}:
        find_sheet(play.seat, id)


@action("scene.end", game=SYSTEM, by_hand=True)
def end(play: Play, params: Params) -> None:
    if not scenes.end(play):
        raise Refusal("No scene is set.")
    play.say("The scene ends.")


class Standing(Params):
    character: UUID
    # Each is the label of one marker, or "Name". Empty takes it away.
    cover: Label | None = None
    sponsor: Label | None = None
    name: Literal["boon", "bane", ""] | None = None  # the dice that the character's Name gives
    sway: int | None = Field(None, ge=-10, le=10)


@action("attitude.set", game=SYSTEM, by_hand=True)
def set_attitude(play: Play, params: Standing) -> None:
    sheet, scene = find_sheet(play.seat, params.character), scenes.current(play.campaign)
    before = scenes.reception(sheet, scene)
    labels = [*(marker.label for marker in before.markers), NAME]
    for easing, label in params.given("cover", "sponsor").items():
        if label and label not in labels:
            raise Refusal(f"{possessive(sheet)} markers here are {listed(labels)}.", field=easing)
    if params.name and not (sheet.name.notoriety and sheet.name.within_reach):
        raise Refusal(
            f"A Name is a marker only within its Reach, and {possessive(sheet)} is not.",
            field="name",
        )
    scenes.receive(scene, sheet, **params.given("cover", "sponsor", "name", "sway"))
    after = scenes.reception(sheet, scene)
    for easing, was, now in [
        ("Cover", before.cover, after.cover),
        ("a Sponsor", before.sponsor, after.sponsor),
    ]:
        if was != now:
            play.say(
                f"{sheet} has {easing} for {now}." if now else f"{sheet} loses {easing}.", sheet
            )
    if before.name_gives != after.name_gives:
        takes = {"boon": "is glad of", "bane": "dislikes"}.get(after.name_gives or "", "ignores")
        play.say(f"The audience {takes} {possessive(sheet)} Name.", sheet)
    if before.sway != after.sway:
        play.say(f"The GM sets how the onlookers lean toward {sheet}.", sheet)
