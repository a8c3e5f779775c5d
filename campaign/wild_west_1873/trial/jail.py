"""The moves outside the courtroom: before the court sits, and once it has been bought."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from campaign.core.moves import Move, Taken
from campaign.travel.whereabouts import atlas_of
from campaign.wild_west_1873 import custody
from campaign.wild_west_1873.trial import offers
from rules.wild_west_1873.trial import Count, Stage
from rules.world.atlas import Place

if TYPE_CHECKING:
    from campaign.wild_west_1873.trial.trying import Trying


def before_the_hearing(it: "Trying") -> Iterator[Move]:
    if why_not := it.why_no_sitting:
        for fort in _forts(it):
            do, name = partial(_escort, it, fort), fort.name
            yield Move("escort", "Escort to a fort", do, detail={"fort": name}, variant=name)
    yield Move("open", "The court sits", partial(_open, it), why_not=why_not)
    yield from offers.moves(it)
    yield Move("escape", "Breaks out", partial(_escape, it))


def once_bought(it: "Trying") -> Iterator[Move]:
    yield Move("release", "Release", partial(_release, it), asks="For what astonishing reason")
    yield Move("open_door", "A chance to escape", partial(_open_door, it), asks="What chance")


def at_the_open_door(it: "Trying") -> Iterator[Move]:
    yield Move("escape", "They get away", partial(_escape, it))
    yield Move("recapture", "They are caught", partial(_recapture, it))


def _forts(it: "Trying") -> list[Place]:
    places, year = atlas_of(it.campaign).places.values(), it.campaign.date.year
    return sorted((each for each in places if each.army_post and each.year <= year), key=str)


def _escort(it: "Trying", fort: Place, taken: Taken) -> None:
    it.follow(replace(it.now, place=fort.name))
    it.say(taken.play, f"{it.accused} is taken under guard to {fort}.")
    custody.take_to(taken.play, it.accused, fort)


def _open(it: "Trying", taken: Taken) -> None:
    it.follow(replace(it.now, stage=Stage.HEARING, place=it.place))
    where = f" in {it.place}" if it.place else ""
    it.say(taken.play, f"{it.accused} is brought before {it.court.bench}{where}.")


def _release(it: "Trying", taken: Taken) -> None:
    it.say(taken.play, f"{it.accused} is released. {taken.text}".strip(), tone="good")
    it.close(Stage.RELEASED)


def _open_door(it: "Trying", taken: Taken) -> None:
    it.follow(replace(it.now, stage=Stage.DOOR_OPEN))
    it.say(taken.play, f"{it.accused} is given a chance to escape. {taken.text}".strip())


def _escape(it: "Trying", taken: Taken) -> None:
    it.say(taken.play, f"{it.accused} escapes.", tone="good")
    it.close(Stage.ESCAPED)


def _recapture(it: "Trying", taken: Taken) -> None:
    count = Count("@escape", "Tried to escape", it.tables.figures.failed_escape)
    it.follow(replace(it.now, stage=Stage.ARRESTED).counting(count))
    it.say(taken.play, f"{it.accused} is caught, and must stand trial after all.", tone="bad")
