"""The table screen has no script for the map, so its frame and its names are settled here."""

from dataclasses import dataclass
from math import dist

from campaign.travel.drawing import Drawing, Mark
from campaign.travel.land import Point, line
from campaign.travel.models import Journey

TABLE_SIZE = Point(420, 260)
NAMES_APART = 70


@dataclass(frozen=True)
class Frame:
    """A journey, with the map close around it."""

    journey: Journey
    drawing: Drawing
    course: list[Point]

    @property
    def unit(self) -> float:
        """Of the map, to one of the frame."""
        xs, ys = zip(*self.course, strict=True)
        wide, high = (max(xs) - min(xs)) / TABLE_SIZE.x, (max(ys) - min(ys)) / TABLE_SIZE.y
        return round(max(wide * 1.5, high * 1.45, 0.5), 2)

    @property
    def view_box(self) -> str:
        xs, ys = zip(*self.course, strict=True)
        size = Point(TABLE_SIZE.x * self.unit, TABLE_SIZE.y * self.unit)
        corner = Point((min(xs) + max(xs) - size.x) / 2, (min(ys) + max(ys) - size.y) / 2)
        return f"{corner} {size}"

    @property
    def path(self) -> str:
        return line(self.course)

    @property
    def flag(self) -> Point | None:
        return self.drawing.spot(self.journey.spot)

    @property
    def marks(self) -> list[tuple[Mark, bool]]:
        """Each with whether it has room for its name. The journey's two ends choose first."""
        ends, room = (self.course[0], self.course[-1]), NAMES_APART * self.unit
        marks = sorted(self.drawing.marks, key=lambda mark: (mark.at not in ends, mark.rank))
        named: list[Mark] = []
        for mark in marks:
            if mark.at in ends or all(dist(mark.at, other.at) > room for other in named):
                named.append(mark)
        return [(mark, mark in named) for mark in marks]
