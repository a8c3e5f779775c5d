"""A table that was found in a grid: its header, its lines, and what stands above it."""

from collections import Counter
from dataclasses import dataclass, field

from campaign.importing.cells import Grid, Heading, Line, Prose, column_letters
from campaign.importing.inquiry import Place


@dataclass
class Table:
    grid: Grid
    header: list[str]  # empty when there is none
    lines: list[Line] = field(default_factory=list)
    above: list[Line] = field(default_factory=list)  # titles, and whatever else precedes it
    start: int = 0  # the header's number
    sheet: str = ""  # named in messages, when a file has several
    is_on_its_side: bool = False

    def place(self, number: int) -> Place:
        return Place(number, "column" if self.is_on_its_side else self.grid.counts, self.sheet)

    def labels(self) -> list[str]:
        """One for each column, and no two alike."""
        width = max([len(self.header), *(len(line.cells) for line in self.lines)])
        labels, seen = [], Counter[str]()
        for column in range(width):
            label = " ".join(Line(0, self.header).at(column).split())
            label = label or f"Column {column_letters(column)}"
            seen[label] += 1
            labels.append(f"{label} ({seen[label]})" if seen[label] > 1 else label)
        return labels

    @property
    def title(self) -> str:
        alone = [line.filled[0] for line in self.above if len(line.filled) == 1]
        headings: list[str] = [cell for cell in alone if isinstance(cell, Heading)]
        titles = headings or [cell for cell in alone if not isinstance(cell, Prose)]
        return titles[-1] if titles and len(titles[-1]) <= 80 else ""
