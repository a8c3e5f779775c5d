"""Tables on their side: the labels run down a column, and each thing has a column of its own."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from campaign.importing.cells import Grid, Items, Line, Prose, trimmed
from campaign.importing.labels import GROUP, LISTS, Subject, words_of
from campaign.importing.layout.headers import NEAR_THE_TOP, is_header
from campaign.importing.layout.table import Table
from campaign.importing.limits import MOST_COLUMNS, MOST_TABLES, check_extent, too_many


def sideways_tables(grid: Grid, subject: Subject) -> list[Table]:
    """Empty if the grid is upright."""
    if (margin := _labels_down(grid, subject)) is not None:
        return list(_on_their_side(grid, subject, margin))
    if _labels_down(turned := _last_column_first(grid), subject) == 0:
        return list(_on_their_side(turned, subject, 0))
    return []


def _labels_down(grid: Grid, subject: Subject) -> int | None:
    """The column that holds the labels, if they run down the side and not across the top."""
    top = grid.lines[:NEAR_THE_TOP]
    across = max(len(subject.fields_in(line.cells)) for line in top)
    for margin in range(min(grid.width - 1, 3)):
        down = subject.fields_in(line.at(margin) for line in top if line.cells[margin + 1 :])
        is_enough = len(down) > 2 if subject.is_npcs else "name" in down
        has_header = any(is_header(line.cells, subject) for line in top)
        if is_enough and down & subject.telling and len(down) > across and not has_header:
            return margin
    return None


def _last_column_first(grid: Grid) -> Grid:
    """For labels down the right side. Only a short sheet is likely to have them."""
    if len(grid.lines) > MOST_COLUMNS:
        return grid
    last = grid.width - 1
    lines = [Line(line.number, trimmed([line.at(last), *line.cells[:last]])) for line in grid.lines]
    return replace(grid, lines=lines)


def _on_their_side(grid: Grid, subject: Subject, margin: int) -> Iterator[Table]:
    lines = _names_from_titles(grid.lines, subject) if grid.width == 2 else grid.lines
    starts = [at for at, line in enumerate(lines) if subject.field_of(line.at(margin)) == "name"]
    starts = [at for at in starts if lines[at].at(margin) == lines[starts[0]].at(margin)]
    first = next(at for at, line in enumerate(lines) if line.cells[margin + 1 :])
    if len(starts) > MOST_TABLES:
        raise too_many(MOST_TABLES, "tables")
    for start, end in pairwise([first, *starts[1:], len(lines)]):
        labelled = _labelled(lines[start:end], margin, subject)
        if not starts:  # The names stand over their columns, beside an empty corner.
            labelled[0] = ("Name", labelled[0][1])
        check_extent(grid.width, len(labelled))
        columns = [
            Line(column + 1, trimmed([_gathered(rows, column) for _, rows in labelled]))
            for column in range(margin + 1, grid.width)
        ]
        header, above = [label for label, _ in labelled], lines[:first] if start == first else []
        above += _strays(lines[start:end])
        filled = [line for line in columns if line.cells]
        yield Table(grid, header, filled, above, is_on_its_side=True)


def _strays(lines: list[Line]) -> list[Line]:
    """What stands alone among the labels and says too much to be one."""
    alone = [(number, cells[0]) for number, cells in lines if len(cells) == 1]
    return [Line(n, [Prose(text)]) for n, text in alone if re.search(r"[0-9]|( \S+){3}", text)]


def _names_from_titles(lines: list[Line], subject: Subject) -> list[Line]:
    """Stat blocks, each a title and then a label and a value on every line."""
    if "name" in subject.fields_in(line.at(0) for line in lines if line.at(1)):
        return lines
    rows = [line for line in lines if words_of(line.at(1)) not in ("value", "score", "rating")]
    if not subject.field_of(next((line.at(0) for line in rows if line.at(1)), "")):
        return lines
    named = rows[:]
    for at, (title, below) in enumerate(pairwise(rows)):
        text = title.at(0)
        is_group = subject.field_of(text) or words_of(text) in LISTS
        if not (title.at(1) or is_group) and below.at(1) and subject.field_of(below.at(0)):
            named[at] = Line(title.number, ["Name", str(text)])
    return named if named != rows else lines


def _labelled(lines: list[Line], margin: int, subject: Subject) -> list[tuple[str, list[Line]]]:
    """A label alone opens a group, and a line without a label goes on from the one above."""
    labelled: list[tuple[str, list[Line]]] = []
    group = ""
    for line in lines:
        label, is_alone = line.at(margin).rstrip(":"), not line.cells[margin + 1 :]
        group = next(filter(None, line.cells[:margin]), group)
        if labelled and not label:
            labelled[-1][1].append(line)
            continue
        opens = subject.field_of(label) not in ("", "skill") or words_of(label) in LISTS
        if opens and not any(line.cells[:margin]):
            group = label if is_alone else ""
        is_skill = words_of(group).endswith("skills") and not opens
        labelled.append((group + GROUP + label if is_skill else label, [line]))
    return [(label, rows) for label, rows in labelled if any(r.cells[margin + 1 :] for r in rows)]


def _gathered(lines: list[Line], column: int) -> str:
    if len(lines) == 1:
        return lines[0].at(column)
    return Items("\n".join(filter(None, (line.at(column) for line in lines))))
