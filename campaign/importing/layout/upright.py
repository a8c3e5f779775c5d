"""Tables with their labels across the top: below titles, one after another, or side by side."""

from dataclasses import replace
from itertools import pairwise

from campaign.importing.cells import Grid, Heading, Line, Prose, trimmed
from campaign.importing.figures import is_figure, is_money
from campaign.importing.labels import NPCS, PRICES, Subject, words_of
from campaign.importing.layout.headers import (
    NEAR_THE_TOP,
    completes_header,
    is_header,
    joined,
    may_be_header,
    says_price,
)
from campaign.importing.layout.table import Table
from campaign.importing.limits import MOST_TABLES, too_many


def upright_tables(grid: Grid, lines: list[Line], subject: Subject) -> list[Table]:
    if cuts := _gutters(lines, subject):
        parts = [_columns(lines, *span) for span in pairwise([0, *cuts, grid.width])]
        return [table for part in parts for table in upright_tables(grid, part, subject)]
    tables = [part for table in _stacked(grid, lines, subject) for part in _abreast(table, subject)]
    if len(tables) > MOST_TABLES:
        raise too_many(MOST_TABLES, "tables")
    return [_named_by_title(table) for table in tables] if subject.is_npcs else tables


def _gutters(lines: list[Line], subject: Subject) -> list[int]:
    """Empty columns with a table on each side."""
    used = {column for line in lines for column, cell in enumerate(line.cells) if cell}
    starts = sorted(column for column in used if column - 1 not in used)
    if len(starts) < 2:
        return []
    return [
        start
        for start, end in pairwise([*starts, max(used) + 1])
        if any(is_header(line.cells[start:end], subject) for line in lines[:NEAR_THE_TOP])
    ][1:]


def _stacked(grid: Grid, lines: list[Line], subject: Subject) -> list[Table]:
    """Each header begins a table. What precedes the first is its titles, unless it has prices."""
    sure = {n for n, cells in lines if n in grid.headers or is_header(cells, subject)}
    first = min(sure, default=0)
    tables = [Table(grid, [])]
    for before, line in zip([None, *lines], lines, strict=False):
        last = tables[-1]
        is_apart = not before or before.number in grid.precedes_gap or len(before.filled) == 1
        is_preamble = line.number < first <= line.number + 10 and not last.header
        may_begin = not is_preamble and (is_apart or (subject is PRICES and says_price(line)))
        if last.header and not last.lines and completes_header(last.header, line, subject):
            last.header = joined(last.header, line)
        elif line.number in sure or (may_begin and may_be_header(line, subject)):
            above = _titles_off(last) if last.above or line.cells != last.header else []
            if above or line.cells != last.header:  # or else it is repeated, as on each page
                tables.append(Table(grid, line.cells, above=above, start=line.number))
        else:
            last.lines.append(line)
    loose, *headed = tables
    if headed and sum(any(map(is_money, line.cells)) for line in loose.lines) < 2:
        headed[0].above[:0] = loose.lines
        return headed
    return [_with_any_header(loose, subject), *headed]


def _titles_off(table: Table) -> list[Line]:
    """Take from a table's end the lines that belong to the next."""
    lines, at = table.lines, len(table.lines)
    while at and not _has_figures(lines[at - 1]):
        line = lines[at - 1]
        is_marked = isinstance(line.filled[0], Heading | Prose)
        is_apart = at == 1 or lines[at - 2].number in table.grid.precedes_gap
        is_spread = len(line.filled) == 1 or "" in line.cells[1:]
        is_last = at == len(lines) and line.number not in table.grid.precedes_gap
        if not (is_marked or (is_spread and is_apart) or (len(line.filled) == 1 and is_last)):
            break
        at -= 1
    above, lines[at:] = lines[at:], []
    return above


def _with_any_header(table: Table, subject: Subject) -> Table:
    """With no label that we know, a line of words above lines with figures is still a header."""
    lines = table.lines
    first = next((at for at, line in enumerate(lines) if len(line.filled) > 1), None)
    if first is None:  # a list of names alone
        first, is_headed = 0, bool(lines) and subject.field_of(lines[0].filled[0]) == "name"
    else:
        following = lines[first + 1 : first + 5]
        is_headed = not _has_figures(lines[first]) and any(map(_has_figures, following))
    if not is_headed:
        return table
    number, header = lines[first]
    above, below = lines[:first], lines[first + 1 :]
    return replace(table, header=header, start=number, above=above, lines=below)


def _has_figures(line: Line) -> bool:
    return any(map(is_figure, line.filled))


def _abreast(table: Table, subject: Subject) -> list[Table]:
    """Part a table where its header begins again."""
    fields = [subject.field_of(label) for label in table.header]
    words = [words_of(label).rstrip("0123456789 ") for label in table.header]
    telling = next((at for at, field in enumerate(fields) if field in subject.telling), None)
    if telling is None:
        return [table]
    lead = telling - next(at for at, label in enumerate(table.header) if label)
    again = [at for at, word in enumerate(words) if word == words[telling]]
    cuts = [at - lead for before, at in pairwise(again) if at - before > max(lead, 1)]
    cuts = [at for at in cuts if table.header[at] and fields[at] == fields[telling - lead]]
    return [
        replace(
            table,
            header=trimmed(table.header[start:end]),
            lines=_columns(table.lines, start, end),
            above=_columns(table.above, start, end),
        )
        for start, end in pairwise([0, *cuts, table.grid.width])
    ]


def _columns(lines: list[Line], start: int, end: int) -> list[Line]:
    parts = (Line(number, trimmed(cells[start:end])) for number, cells in lines)
    return [line for line in parts if line.cells]


def _named_by_title(table: Table) -> Table:
    """A stat block: a name, and below it a table of one row."""
    rows = [line for line in table.lines if len(line.filled) > 1]
    is_stat_block = len(rows) == 1 and table.header and table.title
    if not is_stat_block or "name" in NPCS.fields_in(table.header):
        return table
    named = Line(rows[0].number, [str(table.title), *rows[0].cells])
    lines = [named if line is rows[0] else line for line in table.lines]
    above = [line for line in table.above if line.filled != [table.title]]
    return replace(table, header=["Name", *table.header], lines=lines, above=above)
