"""From a record to an NPC."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import chain

from campaign import assets
from campaign.importing.cells import Items, quoted
from campaign.importing.details import MOST_ITEMS, systems, texts, with_details
from campaign.importing.inquiry import BadRow, Inquiry
from campaign.importing.labels import Subject, words_of
from campaign.importing.records import Record, Row
from campaign.library.as_written import AS_WRITTEN
from rules.tables import read_tables
from rules.words import key_of

LONGEST_ITEM = {"talents": 80, "weapons": 400, "gear": 400}
THRESHOLDS = ("wounds", "strain")
DEFENSES = ("melee_defense", "ranged_defense")
NOTHING = {"", "-", "–", "—", "n/a", "na", "none", "null", "no", "false"}
TICKS = {"x", "yes", "y", "true", "✓", "✔"}
RANKED = re.compile(
    r"(?P<name>.*?[^\s:=(+0-9-])(?:[\s:=(+]*| - )"
    r"(?:(?:ranks?|value):? )?(?P<rank>[0-9.]{1,9}) ?%?\)?"
)
TITLED = re.compile(r"(.+) [(\[](.+)[)\]]")  # “Black Bart (Nemesis)”
ITEM = re.compile(r"(?:[^,;\n(]|\([^()\n]*\)?)+")


def skills_of(system: str) -> set[str]:
    """From the shipped tables, so that no database is needed."""
    if system not in systems():
        return set()
    return set(read_tables(assets.folder("fixtures") / system.replace("-", "_"))["skills"].rows)


@dataclass
class NpcReader:
    subject: Subject
    inquiry: Inquiry
    known_skills: Collection[str]
    lacking: set[str] = field(default_factory=set)

    def read(self, record: Record) -> Row:
        row: Row = {"name": f"{record.name} {record.cell('surname')}".strip()}
        extras: dict[str, str] = {}
        titled = TITLED.fullmatch(row["name"][:200])
        if kind := self._kind(record, extras):
            row["kind"] = kind
        elif titled and titled[2].lower() in self.subject.kinds:
            row |= {"name": titled[1], "kind": self.subject.kinds[titled[2].lower()]}
        row |= texts(record, "role")
        if record.columns.keys() & {*self.subject.characteristics, "characteristics", "score"}:
            row["characteristics"] = _characteristics(record, self.subject)
        if record.columns.keys() & {"skills", "skill"}:
            row["skills"] = _skills(record, self.subject)
            self.lacking |= row["skills"].keys() - set(self.known_skills)
        row |= _figures(record, self.subject)
        for name in LONGEST_ITEM:
            if name in record.columns:
                row[name] = _list(record, name, extras)
        if record.section and words_of(record.section) not in self.subject.kinds:
            extras["Section"] = record.section
        return with_details(record, row, extras)

    def _kind(self, record: Record, extras: dict[str, str]) -> str:
        cell, kinds = record.cell("kind"), self.subject.kinds
        if cell.lower() in NOTHING:
            return kinds.get(words_of(record.section), "")
        words = words_of(cell[:60])
        if words in kinds:
            return kinds[words]
        extras[AS_WRITTEN["kind"]] = str(cell)
        if len(named := {kinds[word] for word in words.split() if word in kinds}) == 1:
            return named.pop()
        if not kinds:
            return ""
        options = {kind: kind.capitalize() for kind in kinds.values()}
        text = f"What kind of NPC is {quoted(cell)}?"
        return self.inquiry.ask(f"kind-{key_of(words)}", record.place, text, options)


def _number(cell: str, what: str, highest: int = 100) -> int | None:
    if len(cell) < 3 and cell.isdecimal():
        return int(cell)
    if cell.lower() in NOTHING:
        return None
    try:
        number = float(re.sub(r",0{1,2}$| each$| ?%$", "", cell[:30]).replace("_", "?"))
    except ValueError:
        number = -1
    if not (0 <= number <= highest and number.is_integer()):
        raise BadRow(f"{what} is {quoted(cell)}, not a whole number from 0 to {highest}.")
    return int(number)


def _figures(record: Record, subject: Subject) -> Row:
    names = [name for name in (*THRESHOLDS, "resistance", *DEFENSES) if name in record.columns]
    cells = {name: record.cell(name) for name in names}
    if both := record.cell("defense"):
        parts = re.split(r"\s*[/|,;\n]\s*", both, maxsplit=1)
        cells = dict(zip(DEFENSES, (parts[0], parts[-1]), strict=True)) | cells
    figures = {name: _number(cell, subject.fields[name].title) for name, cell in cells.items()}
    # A threshold of 0 is how a spreadsheet says that a Minion has none.
    return figures | {name: figures[name] or None for name in THRESHOLDS if name in figures}


def _characteristics(record: Record, subject: Subject) -> dict[str, int]:
    cells = {name: record.cell(name) for name in subject.characteristics}
    cells |= {key_of(column.own_label): cell for column, cell in record.cells("score")}
    block = record.cell("characteristics")
    digits = re.findall("[0-9]", block) if re.fullmatch(r"[0-9][0-9\s,;/|-]*", block) else []
    if digits and len(digits) == len(subject.characteristics):
        # Bare digits come in the order that stat blocks print.
        cells |= dict(zip(subject.characteristics, digits, strict=True))
    elif block.lower() not in NOTHING:
        scored = r"([^\W\d_][^\d:=,;/\n]{0,30}?)[\s:=]*([0-9.]+)"
        if re.sub(scored, "", block[:500]).strip(" ,;/|\n"):
            raise BadRow(f"Write the characteristics {quoted(block)} like “{_sample(subject)}”.")
        for name, score in re.findall(scored, block[:500]):
            known = subject.field_of(name)
            cells[known if known in subject.characteristics else key_of(name)] = score
    scores = {name: _number(cell, name.capitalize()) for name, cell in cells.items()}
    return {name: score for name, score in scores.items() if score is not None}


def _sample(subject: Subject) -> str:
    names = subject.characteristics or ("nerve",)
    return ", ".join(f"{name.capitalize()} {n}" for name, n in zip(names, (3, 2), strict=False))


def _skills(record: Record, subject: Subject) -> dict[str, int]:
    """A skill without a rank, as a Minion's are, has rank 1."""
    ranked = [(column.own_label, cell) for column, cell in record.cells("skill")]
    items = (re.split(r"(?<=[0-9]) (?=[A-Z])", item) for item in _items(record, "skills"))
    for item in chain.from_iterable(items):
        if len(item) > LONGEST_ITEM["talents"]:
            raise BadRow(f"{quoted(item)} is too long for a skill. Put commas between skills.")
        found = RANKED.fullmatch(item.rstrip("."))
        name, rank = (found["name"], found["rank"]) if found else (item.rstrip("."), "1")
        if re.search(r"[0-9]", name):
            raise BadRow(f"Write the skills {quoted(item)} like “Ranged 2, Riding 1”.")
        ranked.append((name, rank))
    skills: dict[str, int] = {}
    for name, cell in ranked:
        what = f"The rank of {name[:40]}"
        rank = 1 if cell.lower() in TICKS else _number(cell, what, subject.highest)
        if rank and skills.setdefault(key_of(name.strip(",;")), rank) != rank:
            raise BadRow(f"{quoted(name)} is given two different ranks.")
    return skills


def _items(record: Record, name: str) -> list[str]:
    items: list[str] = []
    for _, cell in record.cells(name):
        by_line = isinstance(cell, Items) or (name != "skills" and "\n" in cell)
        items += cell.split("\n") if by_line else ITEM.findall(cell)
    if len(items) > MOST_ITEMS:
        raise BadRow(f"An NPC can have at most {MOST_ITEMS} {name}.")
    return [item.strip() for item in items if item.strip().lower() not in NOTHING]


def _list(record: Record, name: str, extras: dict[str, str]) -> list[str]:
    """An item that is too long keeps its name in the list, and its whole text as a detail."""
    items = _items(record, name)
    for at, item in enumerate(items):
        if len(item) > LONGEST_ITEM[name]:
            items[at] = re.split(r" \(|: ", item)[0][: LONGEST_ITEM[name]]
            extras[items[at]] = item
    return items
