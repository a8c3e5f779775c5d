"""JSON in any usual shape: a list, wrapped or grouped, keyed by name, or one object a line."""

import json
import re
from collections import Counter
from dataclasses import dataclass, field
from typing import TypeAlias

from campaign.importing.cells import Grid, Items, Number, quoted
from campaign.importing.inquiry import Inquiry, Place
from campaign.importing.labels import GROUP, LISTS, PRICES, Subject, words_of
from campaign.importing.limits import (
    MOST_CELLS,
    MOST_NESTING,
    MOST_ROWS,
    MOST_TABLES,
    Unreadable,
    check_extent,
    too_many,
)


@dataclass(slots=True)
class Object:
    pairs: list[tuple[str, "Value"]]  # A dict would drop the first of two with one key.


Value: TypeAlias = Object | list["Value"] | str | bool | None

START = re.compile(r'(?:\s|//[^\n]*+|/\*.*?\*/)*+(?:\{|\[\s*(?:[\[\]{"/]|$))', re.DOTALL)
STRING = r'("(?:[^"\\]|\\.)*+"?)'
COMMENT = re.compile(STRING + r"|//[^\n]*|/\*.*?(?:\*/|$)", re.DOTALL)
LAST_COMMA = re.compile(STRING + r"|,(?=\s*+[\]}])", re.DOTALL)
FLAT_RUN = re.compile(rf"(?:\{{[^{{}}]*+\}}[\s,]*+){{1,{MOST_ROWS + 1}}}+")
BETWEEN = re.compile(r"[\s,]*")
WRAPPERS = {"data", "items", "rows", "records", "results", "entries", "list", "values", "goods"}
WRAPPERS |= {"prices", "npcs", "adversaries", "characters", "categories", "products"}
ABOUT_THE_FILE = {"meta", "metadata", "info", "problems", "notices", "columns"}
SURE_PRICES = {PRICES.match(label) for label in ("price", "cost", "cents", "value", "price cents")}
KEPT_WHOLE = ("skills", "talents")  # Any other object in a record is spread over columns.
MOST_CONTAINERS = 1_000_000
TOO_DEEP = f"The JSON is nested more than {MOST_NESTING} deep."


def is_json(text: str) -> bool:
    return bool(START.match(text))


def read(text: str, subject: Subject, inquiry: Inquiry) -> list[Grid]:
    if re.search(rf"(?:\[\s*+){{{MOST_NESTING + 1}}}", text[:10_000]):
        raise Unreadable(TOO_DEEP)
    if text.count("{") + text.count("[") > MOST_CONTAINERS or text.count(",") > MOST_CELLS:
        raise too_many()
    if any(run[0].count("{") > MOST_ROWS for run in FLAT_RUN.finditer(text)):  # before parsing
        raise too_many()
    search = Search(subject, inquiry)
    search.look_in(_parse(text), "", 0)
    return search.grids + [_grid(title, records) for title, records in search.records.items()]


def _parse(text: str) -> Value:
    try:
        try:
            return _documents(text)
        except json.JSONDecodeError:
            # People who edit JSON leave comments and last commas. The lines keep their numbers.
            text = COMMENT.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text)
            return _documents(LAST_COMMA.sub(lambda found: found[1] or "", text))
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise Unreadable(f"The JSON is broken at {where}: {error.msg.lower()}.") from None
    except RecursionError:
        raise Unreadable(TOO_DEEP) from None


def _documents(text: str) -> Value:
    decoder = json.JSONDecoder(
        object_pairs_hook=Object,
        parse_float=Number,
        parse_int=Number,
        parse_constant=str,
        strict=False,
    )
    documents: list[Value] = []
    at = 0
    while (gap := BETWEEN.match(text, at)) and gap.end() < len(text):
        document, at = decoder.raw_decode(text, gap.end())
        documents.append(document)
        if len(documents) > MOST_ROWS + 1:
            raise too_many()
    return documents[0] if len(documents) == 1 else documents


@dataclass
class Search:
    """Gathers the records of a document, under the keys that group them."""

    subject: Subject
    inquiry: Inquiry
    records: dict[str, list[dict[str, str]]] = field(default_factory=dict)
    grids: list[Grid] = field(default_factory=list)
    shared: dict[str, str] = field(default_factory=dict)  # what a wrapper says of all within it
    count: int = 0

    def look_in(self, value: Value, title: str, depth: int) -> None:
        if depth > MOST_NESTING:
            raise Unreadable(TOO_DEEP)
        if isinstance(value, Object):
            self._look_in_object(value, title, depth)
        elif not isinstance(value, list):
            self._keep(title, Object([("name", value)]))
        elif len(value) > MOST_ROWS + 1:
            raise too_many()
        elif _is_rows(value):
            self._keep_rows(title, value)
        else:
            for each in value:
                self.look_in(each, title, depth + 1)

    def _look_in_object(self, thing: Object, title: str, depth: int) -> None:
        values = dict(thing.pairs)
        header = values.get("columns") or values.get("headers") or values.get("header")
        body = values.get("data") or values.get("rows")
        if isinstance(body, list) and _is_rows([header, *body]):
            self._keep_rows(title, [header, *body])
        elif columns := self._as_columns(thing):
            self._keep_rows(title, columns)
        elif self._is_record(thing):
            self._keep(title, thing)
        else:
            self._look_in_group(thing, title, depth)

    def _look_in_group(self, group: Object, title: str, depth: int) -> None:
        has_lists = any(isinstance(value, list) and value for _, value in group.pairs)
        is_wrapper = has_lists or any(
            key.lower() in WRAPPERS and isinstance(value, Object) for key, value in group.pairs
        )
        for key, value in group.pairs:
            if is_wrapper and isinstance(value, str) and key.lower() in ("category", "name"):
                title = value
            if is_wrapper and isinstance(value, str) and key.lower() in ("currency", "unit"):
                self.shared[key.lower()] = value
        has_records = any(isinstance(v, Object) and self._is_record(v) for _, v in group.pairs)
        for key, value in group.pairs:
            is_plain = not isinstance(value, Object | list)
            if key.lower() in ABOUT_THE_FILE or (is_plain and is_wrapper):
                if value not in (title, [], *self.shared.values()):
                    text = f"Not read, as it is no {self.subject.one}: {quoted(key)}."
                    self.inquiry.tell("note", Place(), text)
            elif is_plain:
                label = "price" if self.subject is PRICES else "notes"
                self._keep(title, Object([("name", key), (label, value)]))
            elif isinstance(value, Object) and (
                self._is_record(value) or (has_records and not is_wrapper and _is_flat(value))
            ):
                is_named = "name" in self.subject.fields_in(label for label, _ in value.pairs)
                self._keep(title, value if is_named else Object([("name", key), *value.pairs]))
            else:
                self.look_in(value, title if key.lower() in WRAPPERS else key, depth + 1)

    def _is_record(self, thing: Object) -> bool:
        plain = self.subject.fields_in(
            key for key, value in thing.pairs if not isinstance(value, Object | list)
        )
        nested = self.subject.fields_in(
            key for key, value in thing.pairs if key.lower() not in WRAPPERS and value is not None
        )
        holds_records = any(
            (isinstance(value, list) and any(isinstance(each, Object) for each in value[:1]))
            or (isinstance(value, Object) and key.lower() in WRAPPERS)
            for key, value in thing.pairs
            if self.subject is PRICES or key.lower() not in LISTS
        )
        if holds_records:
            return bool(nested & self.subject.telling - {"kind"})
        if self.subject is PRICES and not plain & {"name", "notes", "unit", "category"}:
            # In {"Rope": 1, "Stage fare": 5} the keys are names.
            return any(self.subject.match(key) in SURE_PRICES for key, _ in thing.pairs)
        return bool(plain or nested & self.subject.telling)

    def _as_columns(self, thing: Object) -> list[Value]:
        """For {"name": [...], "price": [...]}, as data frames are saved."""
        if not all(isinstance(value, Object | list) for _, value in thing.pairs):
            return []
        columns = [
            [key, *(value if isinstance(value, list) else [each for _, each in value.pairs])]
            for key, value in thing.pairs
            if isinstance(value, Object | list)
        ]
        fields = self.subject.fields_in(key for key, _ in thing.pairs)
        is_even = len({len(column) for column in columns}) == 1 and _is_rows(list(columns))
        if is_even and "name" in fields and fields & self.subject.telling:
            return [list(row) for row in zip(*columns, strict=True)]
        return []

    def _keep(self, title: str, record: Object) -> None:
        self.count += 1
        if self.count > MOST_ROWS:
            raise too_many()
        shared = {self._label("", key): value for key, value in self.shared.items()}
        self.records.setdefault(title, []).append(shared | self._flat(record, "", 0))
        if len(self.records) > MOST_TABLES:
            raise too_many(MOST_TABLES, "tables")

    def _keep_rows(self, title: str, rows: list[Value]) -> None:
        grid = Grid(name=title, counts="entry")
        for number, row in enumerate(rows, 1):
            grid.add(number, [_text(cell, 0) for cell in row] if isinstance(row, list) else [])
        self.grids.append(grid)

    def _flat(self, record: Object, prefix: str, depth: int) -> dict[str, str]:
        if depth > MOST_NESTING:
            raise Unreadable(TOO_DEEP)
        cells: dict[str, str] = {}
        seen: Counter[str] = Counter()
        for key, value in record.pairs:
            label = self._label(prefix, key)
            seen[label] += 1
            if seen[label] > 1:
                text = f"The key {quoted(key)} is given twice in one entry. Both are kept."
                self.inquiry.tell("warning", Place(self.count, "entry"), text)
                label += f" ({seen[label]})"
            if isinstance(value, Object) and self.subject.field_of(key) not in KEPT_WHOLE:
                cells |= self._flat(value, label + GROUP, depth + 1)
            else:
                cells[label] = _text(value, depth)
        return cells

    def _label(self, prefix: str, key: str) -> str:
        """Entries that spell one key in two ways share a column."""
        return prefix + (words_of(key).capitalize() if key.isidentifier() else key)


def _is_flat(thing: Object) -> bool:
    return not any(isinstance(value, Object) for _, value in thing.pairs)


def _is_rows(values: list[Value]) -> bool:
    return bool(values) and all(
        isinstance(row, list) and not any(isinstance(cell, Object | list) for cell in row)
        for row in values
    )


def _text(value: Value, depth: int) -> str:
    if depth > MOST_NESTING:
        raise Unreadable(TOO_DEEP)
    if isinstance(value, list):
        return Items("\n".join(_in_a_line(each, depth + 1) for each in value))
    if isinstance(value, Object):
        pairs = sorted((key, _in_a_line(each, depth + 1)) for key, each in value.pairs)
        return Items("\n".join(f"{key}: {text}" for key, text in pairs))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value or ""


def _in_a_line(value: Value, depth: int) -> str:
    """A thing with a name reads “Rifle (damage: 9; range: Long)”."""
    if not isinstance(value, Object):
        return _text(value, depth).replace("\n", ", ")
    details = _text(Object([pair for pair in value.pairs if pair[0] != "name"]), depth)
    name, details = _text(dict(value.pairs).get("name"), depth), details.replace("\n", "; ")
    return f"{name} ({details})" if name and details else name or details


def _grid(title: str, records: list[dict[str, str]]) -> Grid:
    labels = list(dict.fromkeys(label for record in records for label in record))
    check_extent(len(records), len(labels))
    grid = Grid(name=title, counts="entry", headers={0}, is_keyed=True)
    grid.add(0, labels)
    for number, record in enumerate(records, 1):
        grid.add(number, [record.get(label, "") for label in labels])
    return grid
