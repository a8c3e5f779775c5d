"""Telling a header from a row, and putting one together from two lines."""

import re

from campaign.importing.cells import Line
from campaign.importing.figures import is_figure
from campaign.importing.labels import GROUP, PRICES, Subject, words_of

NEAR_THE_TOP = 50
YEAR = re.compile(r"1[89]\d\d")
SURE_FIGURE = re.compile(r"\$ ?[0-9].*|(?!1[89]\d\d$)[0-9][0-9.,]*¢?")
NUMBERED = re.compile(r"^[A-Za-z]+ #?(?!1[89]\d\d$)[0-9]+$")  # “Item 12” is a thing, not a label.
PRICE_LABEL = re.compile(r"(?i)(price|cost)( ?\(.*\))?")
CURRENCY_ALONE = re.compile(r"(in )?(\$|us\$|usd|dollars|¢|c|cts|cents|eur)?")


def is_header(cells: list[str], subject: Subject) -> bool:
    if any(map(SURE_FIGURE.fullmatch, cells)):  # This settles most lines, quickly.
        return False
    fields = subject.fields_in(cell for cell in cells if not NUMBERED.search(cell))
    by_year = len(cells) > 2 and all(YEAR.fullmatch(cell) for cell in cells[1:])
    if not ("name" in fields and (by_year or fields & subject.telling)) and len(fields) < 3:
        return False
    return not any(is_figure(cell) and not YEAR.fullmatch(cell) for cell in cells)


def may_be_header(line: Line, subject: Subject) -> bool:
    """It has labels that are not all known, such as “Firearms, Cost”."""
    filled = line.filled
    fields = subject.fields_in(
        cell for cell in filled if len(cell.split()) <= 3 and not NUMBERED.search(cell)
    )
    if len(filled) < 2 or not fields & {"name", *subject.telling}:
        return False
    return not any(map(is_figure, filled)) and words_of(filled[0]) != "currency"


def says_price(line: Line) -> bool:
    """Such a line begins a table even with no gap above it, and its columns may have moved."""
    return any(PRICE_LABEL.fullmatch(cell) for cell in line.cells[1:])


def completes_header(header: list[str], line: Line, subject: Subject) -> bool:
    """Whether the line below a header gives its units, or the labels within its groups."""
    fields = [subject.field_of(label) for label in header]
    name = line.at(fields.index("name")) if "name" in fields else line.at(0)
    is_merged = name in header and line.cells != header
    if name and not (is_merged or name == "-" or (name[0] + name[-1]) in ("()", "[]")):
        return False
    if any(is_figure(cell) for cell in line.cells if cell != "-"):
        return False
    if subject.is_npcs:
        return len(line.filled) > 1
    return len(line.filled) > 1 or bool(CURRENCY_ALONE.fullmatch(words_of(line.filled[0])))


def joined(header: list[str], below: Line) -> list[str]:
    labels, group = [], ""
    for column in range(max(len(header), len(below.cells))):
        own, part = Line(0, header).at(column), below.at(column).strip("()[]-")
        group = own or group
        if not part or part == own:
            labels.append(own)
        elif PRICES.field_of(group) or not group:
            labels.append(f"{group} ({part})" if group else part)
        else:
            labels.append(group + GROUP + part)
    return labels
