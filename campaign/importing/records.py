"""The lines of a table that are things, apart from its section rows, totals and footnotes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from campaign.importing.cells import Date, Heading, Line, Prose, one_line, quoted
from campaign.importing.columns import Column, Columns
from campaign.importing.figures import is_figure, is_money
from campaign.importing.inquiry import BadRow, Inquiry, Place
from campaign.importing.labels import PRICES, words_of
from campaign.importing.layout.table import Table

Row = dict[str, Any]  # by the library's own field names

TOTAL = re.compile(r"(grand |sub ?)?totals?( (cost|price|value|for .*))?|sum|average|summe|gesamt")
FOOTNOTE = re.compile(r"(?P<mark>\*{1,3}|[†‡]+|\[\^?[0-9]\]:?) ?(?P<text>[^*].*[^*])", re.DOTALL)
MARK = re.compile(r"(?<=[^\s*]) ?(\*{1,3}|[†‡]+|\[\^?[0-9]\])$")
ASIDE = re.compile(r"(?i)#|//|(notes?|source|nb):|page [0-9]|(exported|generated) |(all )?prices ")
DECORATED = re.compile(r"[-=*_~\[#]+ *(?P<title>.*?) *[-=*_~\]#]+|(?P<before_colon>.*):")
DITTO = {'"', "”", "''", "〃", "do.", "ditto"}
SECTIONS = re.compile(
    r"(general |dry |other )?(weapons|firearms|guns|pistols|rifles|ammunition|food|provisions|"
    r"groceries|drinks?|clothing|clothes|tools|equipment|gear|tack|animals|livestock|horses|"
    r"services|lodging|transport\w*|supplies|goods|hardware|misc\w*|sundries|wages|outlaws|lawmen|"
    r"townsfolk|minions|rivals|elites|nemeses)( (and )?\w+)?"
)
MOST_ASKED_SINGLY = 12


@dataclass(slots=True)
class Record:
    place: Place
    line: Line
    columns: dict[str, list[Column]]  # by field
    section: str
    footnotes: list[str]

    def cell(self, field: str) -> str:
        for column in self.columns.get(field, ()):
            if cell := self.line.at(column.index):
                return cell
        return ""

    def cells(self, field: str) -> list[tuple[Column, str]]:
        found = ((column, self.line.at(column.index)) for column in self.columns.get(field, ()))
        return [(column, cell) for column, cell in found if cell]

    @property
    def name(self) -> str:
        name = self.cell("name")
        if isinstance(name, Date):
            raise BadRow(f"The name is the date {name}. Format the cell as text and type it again.")
        if re.fullmatch(r"#(N/A|[A-Z/0]+[!?])", name):
            raise BadRow(f"The name is {name}, a formula without a result.")
        if not name:
            raise BadRow(f"There is no name for {quoted(', '.join(self.line.filled))}.")
        return one_line(name)


@dataclass
class Sorter:
    columns: Columns
    number: int  # of the table
    section: str
    footnotes: dict[str, str]
    inquiry: Inquiry
    by_field: dict[str, list[Column]] = field(default_factory=dict)

    def records(self) -> Iterator[Record]:
        table = self.columns.table
        for column in self.columns.all:
            self.by_field.setdefault(column.field, []).append(column)
        self._carry_categories_down()
        sections, above = self._sections(), Line(0, [])
        for line in table.lines:
            place = table.place(line.number)
            record = Record(place, line, self.by_field, self.section, [])
            if line.number in sections:
                self.section = sections[line.number]
                self.inquiry.tell("note", place, f"{quoted(self.section)} heads a section.")
            elif not table.grid.is_keyed and self._is_aside(record):
                tell_unread(self.inquiry, place, line)
            else:
                self._fill_in(record, above)
                above = line
                yield record

    def _carry_categories_down(self) -> None:
        """A category to the left of the names is often written only beside its first thing."""
        table, groups = self.columns.table, self.by_field.get("category")
        names = self.by_field.get("name")
        if table.grid.is_keyed or not (groups and names) or groups[0].index > names[0].index:
            return
        at = groups[0].index
        lines = [line for line in table.lines if len(line.filled) > 1 and line.at(names[0].index)]
        written = [line.cells[at] for line in lines if line.cells[at]]
        if not (0 < len(set(written)) == len(written) < len(lines) and lines[0].cells[at]):
            return
        text = f"Does a category such as {quoted(written[0])} go on in the empty cells below it?"
        options = {"yes": "Yes, down to the next", "no": "No, those rows have none"}
        if self.inquiry.ask("carry", table.place(lines[0].number), text, options, "yes") == "yes":
            for above, line in pairwise(lines):
                line.cells[at] = line.cells[at] or above.cells[at]

    def _is_aside(self, record: Record) -> bool:
        filled = record.line.filled
        if len(filled) == 1 and _is_prose(filled[0]):
            return True
        label = record.cell("name") or filled[0]
        # The first letter settles most rows, quickly.
        return label[0] in "TtSsGgAa" and bool(TOTAL.fullmatch(words_of(label)))

    def _fill_in(self, record: Record, above: Line) -> None:
        cells = record.line.cells
        for column, cell in enumerate(cells):
            if cell in DITTO and above.at(column):
                cells[column] = above.at(column)
            elif self.footnotes and (mark := MARK.search(cell[-8:])) and mark[1] in self.footnotes:
                cells[column] = cell.removesuffix(mark[0])
                record.footnotes.append(self.footnotes[mark[1]])

    def _sections(self) -> dict[int, str]:
        """A cell alone on its line is a section's title, or else a thing with only a name."""
        table = self.columns.table
        if table.grid.is_keyed or table.is_on_its_side:
            return {}
        alone = [line for line in table.lines if len(line.filled) == 1]
        alone = [line for line in alone if not isinstance(line.cells[-1], Prose)]
        if len(alone) == len(table.lines):
            return {n: cells[-1] for n, cells in alone if isinstance(cells[-1], Heading)}
        names = [each.index for each in self.columns.holding("name")]
        has_capitals = all(line.at(at).isupper() for line in table.lines for at in names)
        has_categories = bool(self.columns.holding("category"))
        sections, doubtful = {}, []
        for line in alone:
            cell = line.filled[0]
            found = DECORATED.fullmatch(cell[:200])
            title = one_line((found["title"] or found["before_colon"] or "") if found else cell)
            is_marked = isinstance(cell, Heading) or bool(found and title)
            if len(title) > 80 or is_figure(cell) or (_is_prose(cell) and not is_marked):
                continue
            is_shouted = cell.isupper() and len(cell) > 3 and not (has_capitals or has_categories)
            if is_marked or is_shouted or not any(map(line.at, names)):
                sections[line.number] = title
            else:
                doubtful.append(line)
        return sections | self._asked(doubtful, are_marked=bool(sections) or has_categories)

    def _asked(self, doubtful: list[Line], *, are_marked: bool) -> dict[int, str]:
        table, sections = self.columns.table, {}
        before = dict(zip((n for n, _ in table.lines[1:]), table.lines, strict=False))
        heads_rows = {before[n].number for n, _ in table.lines[1:] if len(before[n].filled) == 1}
        leads = bool(doubtful[1:]) and doubtful[0] is table.lines[0]
        thing = "A thing without a price" if self.columns.subject is PRICES else "An NPC"
        for number, cells in doubtful:
            is_apart = number in before and before[number].number in table.grid.precedes_gap
            is_known = bool(SECTIONS.fullmatch(words_of(cells[-1])))
            is_section = number in heads_rows and not are_marked and (leads or is_apart or is_known)
            assumed = "section" if is_section else "thing"
            which = number if len(doubtful) <= MOST_ASKED_SINGLY else f"{assumed}s"
            text = f"{quoted(cells[-1])} stands alone in its row. What is it?"
            options = {"section": "The title of a section", "thing": thing}
            key, place = f"alone-{self.number}-{which}", table.place(number)
            if self.inquiry.ask(key, place, text, options, assumed) == "section":
                sections[number] = one_line(cells[-1])
        return sections


def _is_prose(cell: str) -> bool:
    is_sentence = len(cell) > 80 or (cell.endswith(".") and cell.count(" ") > 3)
    return isinstance(cell, Prose) or is_sentence or bool(FOOTNOTE.match(cell) or ASIDE.match(cell))


def remarks_on(table: Table) -> list[str]:
    """What is said of a table as a whole, above it or in a note among its rows."""
    alone = [cells[-1] for _, cells in table.lines if not any(cells[:-1])]
    notes = [cell for cell in alone if _is_prose(cell) or [cell] == table.lines[-1].filled]
    return [cell for line in table.above for cell in line.filled] + notes


def tell_unread(inquiry: Inquiry, place: Place, line: Line) -> None:
    """A line with money in it may have been meant as a price, so that is said more loudly."""
    text = ", ".join(line.filled)
    is_total = TOTAL.fullmatch(words_of(line.filled[0][:60]))
    has_money = any(map(is_money, [*line.cells, *text[:500].split()]))
    is_doubtful = has_money and not is_total
    inquiry.tell("warning" if is_doubtful else "note", place, f"Not a row: {quoted(text)}.")


def footnotes_in(tables: list[Table]) -> dict[str, str]:
    lines = (line for table in tables for line in (*table.above, *table.lines))
    found = (FOOTNOTE.fullmatch(cells[-1]) for _, cells in lines if not any(cells[:-1]))
    return {note["mark"].rstrip(":"): note["text"] for note in found if note}
