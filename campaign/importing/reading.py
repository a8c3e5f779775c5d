"""From a file to rows for the library. It needs neither Django nor a database."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from campaign.core.games import USUAL_SYSTEM
from campaign.core.refusals import Refusal
from campaign.importing.cells import column_letters, quoted
from campaign.importing.columns import Columns
from campaign.importing.formats import grids_in
from campaign.importing.inquiry import BadRow, Inquiry, Place, Unanswered
from campaign.importing.labels import PRICES, Subject
from campaign.importing.layout import tables_in
from campaign.importing.layout.table import Table
from campaign.importing.limits import MOST_ROWS, MOST_TABLES, Unreadable, too_many
from campaign.importing.npcs import NpcReader, skills_of
from campaign.importing.overflow import check_overflow
from campaign.importing.prices import PriceReader
from campaign.importing.records import Row, Sorter, footnotes_in, tell_unread
from campaign.library.skills import skill_name
from rules.words import counted, listed

Progress = Callable[[str, int, int], None]  # what is being done, to how many rows, of how many

ROWS_BETWEEN_REPORTS = 1000
UNNAMED_SHEETS = ("sheet", "tabelle", "feuil", "hoja", "table", "blad", "foglio", "planilha")


@dataclass(frozen=True)
class Choices:
    """The person's corrections and answers."""

    columns: Mapping[str, str] = field(default_factory=dict)  # a field, by label or number
    answers: Mapping[str, str] = field(default_factory=dict)


@dataclass
class Found:
    """A table, and how it was understood."""

    number: int
    title: str
    columns: Columns
    is_read: bool = True


@dataclass
class Reading:
    subject: Subject
    inquiry: Inquiry
    tables: list[Found] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)  # of each row
    waiting: int = 0  # rows that wait for an answer


def read(
    data: bytes,
    subject: Subject,
    choices: Choices | None = None,
    system: str = USUAL_SYSTEM,
    progress: Progress = lambda *_: None,
) -> Reading:
    choices = choices or Choices()
    reading = Reading(subject, Inquiry(choices.answers))
    tables = _tables(data, subject, reading.inquiry)
    corrections = _corrections(choices, subject, tables)
    for number, table in enumerate(tables, 1):
        title = _title(table) if len(tables) > 1 else ""
        reading.tables.append(Found(number, title, Columns.by_label(table, subject, corrections)))
    _choose_tables(reading)
    _read_rows(reading, set() if subject is PRICES else skills_of(system), progress)
    _drop_repeats(reading)
    return reading


def _tables(data: bytes, subject: Subject, inquiry: Inquiry) -> list[Table]:
    grids = [grid for grid in grids_in(data, subject, inquiry) if grid.lines]
    if not grids:
        raise Unreadable("The file is empty.")
    tables = []
    for table in (table for grid in grids for table in tables_in(grid, subject)):
        table.sheet = table.grid.name if len(grids) > 1 else ""
        for line in table.above:
            tell_unread(inquiry, Place(line.number, table.grid.counts, table.sheet), line)
        if table.lines:
            tables.append(table)
        elif table.header:
            text = f"{quoted(', '.join(table.header))} looks like a header, with no rows below it."
            inquiry.tell("warning", table.place(table.start), text)
    if not tables:
        raise Unreadable("The file has a header, but no rows below it.")
    if len(tables) > MOST_TABLES:
        raise too_many(MOST_TABLES, "tables")
    if sum(len(line.filled) > 1 for table in tables for line in table.lines) > MOST_ROWS:
        raise too_many()
    return tables


def _corrections(choices: Choices, subject: Subject, tables: list[Table]) -> dict[str, str]:
    if not choices.columns:
        return {}
    known = {
        name.casefold()
        for table in tables
        for at, label in enumerate(table.labels())
        for name in (label, str(at + 1), column_letters(at))
    }
    for label, chosen in choices.columns.items():
        if chosen not in subject.fields:
            fields = listed(subject.fields, "or")
            raise Refusal(f"A column can be {fields}, not {quoted(chosen)}.")
        if label.casefold() not in known:
            raise Refusal(f"The file has no column {quoted(label)}.")
    return {label.casefold(): chosen for label, chosen in choices.columns.items()}


def _title(table: Table) -> str:
    """Among several sheets the sheet's name comes first, and within one the table's own title."""
    is_unnamed = table.grid.name.lower().rstrip("0123456789 ") in UNNAMED_SHEETS
    sheet = "" if is_unnamed else table.grid.name
    title = (sheet or table.title) if table.sheet else (table.title or sheet)
    return title[:80].strip(" :#*=-")


def _choose_tables(reading: Reading) -> None:
    """Hidden sheets stay out, and so do tables of other things beside those that are wanted."""
    tables, many = reading.tables, reading.subject.many
    shown = [each for each in tables if not each.columns.table.grid.is_hidden]
    has_wanted = any(each.columns.is_about_subject for each in shown)
    for found in tables:
        table, doubt = found.columns.table, ""
        if table.grid.is_hidden and shown:
            doubt = "is on a hidden sheet"
        elif has_wanted and not found.columns.is_about_subject:
            doubt = f"does not look like {many}"
        key, options = f"table-{found.number}", {"read": "Read it", "skip": "Leave it out"}
        if doubt or key in reading.inquiry.answers:
            name = quoted(found.title or ", ".join(table.header or table.lines[0].filled))
            text = f"The table {name} {doubt or 'is one of several'}. Should it be read?"
            place = table.place(table.start or table.lines[0].number)
            found.is_read = reading.inquiry.ask(key, place, text, options, "skip") == "read"
    if len(kept := [each for each in tables if each.is_read]) == 1:
        kept[0].title = ""  # The title of a whole list is no category.


def _read_rows(reading: Reading, skills: set[str], progress: Progress) -> None:
    inquiry, npcs = reading.inquiry, NpcReader(reading.subject, reading.inquiry, skills)
    wanted = [found for found in reading.tables if found.is_read]
    footnotes = footnotes_in([found.columns.table for found in reading.tables])
    done, total = 0, sum(len(found.columns.table.lines) for found in wanted)
    for found in wanted:
        columns, table = found.columns, found.columns.table
        reading.waiting += len(table.lines)
        with suppress(Unanswered):
            columns.settle(inquiry, found.number, skills)
            reading.waiting -= len(table.lines)
            reader = PriceReader(columns, inquiry) if reading.subject is PRICES else npcs
            for record in Sorter(columns, found.number, found.title, footnotes, inquiry).records():
                if (done := done + 1) > MOST_ROWS:
                    raise too_many()
                if done % ROWS_BETWEEN_REPORTS == 0:
                    progress("Reading", done, total)
                try:
                    check_overflow(record, table, inquiry)
                    reading.rows.append(reader.read(record))
                    reading.places.append(record.place)
                except BadRow as cause:
                    inquiry.tell("refused", record.place, str(cause))
                except Unanswered:
                    reading.waiting += 1
    if npcs.lacking and skills:
        names = listed(sorted(map(skill_name, npcs.lacking))[:60])
        lacking = counted(len(npcs.lacking), "skill")
        inquiry.tell("note", Place(), f"This game lacks {lacking}, kept as named: {names}.")


def _drop_repeats(reading: Reading) -> None:
    """Namesakes that differ are all kept, as a list may have two horses at two prices."""
    first: dict[tuple[str, ...], Place] = {}
    same: dict[str, Place] = {}
    rows, places = [], []
    for row, place in zip(reading.rows, reading.places, strict=True):
        identity = tuple(row.get(name, "").casefold() for name in ("name", "unit", "category"))
        if (whole := repr(row)) in same:
            text = f"{quoted(row['name'])} repeats {same[whole]}, and counts once."
            reading.inquiry.tell("warning", place, text)
            continue
        if identity in first:
            text = (
                f"{quoted(row['name'])} is also in {first[identity]}, but differs. Both are kept."
            )
            reading.inquiry.tell("warning", place, text)
        first.setdefault(identity, place)
        same[whole] = place
        rows.append(row)
        places.append(place)
    reading.rows, reading.places = rows, places
