"""What each column of a table holds: by the person's word, by its label, or by its cells."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from campaign.importing.cells import column_letters, quoted
from campaign.importing.figures import is_figure, is_money
from campaign.importing.inquiry import Inquiry
from campaign.importing.labels import GROUP, PRICES, Subject, words_of
from campaign.importing.layout.table import Table
from rules.words import key_of

SAMPLE = 200
REPEATABLE = {"notes", "extra", "ignore", "skill", "score", "skills", "talents", "weapons", "gear"}
NEVER_MONEY = re.compile(
    r"\b(id|no|nr|qty|quantity|count|weight|wt|lbs?|year|damage|range|enc)\b|^$"
)
NEVER_SKILLS = re.compile(
    r"\b(id|no|nr|age|count|number|level|size|silhouette|page|column|xp)\b|^$"
)


@dataclass
class Column:
    index: int
    label: str
    sample: list[str]
    field: str = ""
    is_corrected: bool = False

    @property
    def is_figures(self) -> bool:
        return sum(map(is_figure, self.sample)) * 2 > len(self.sample)

    @property
    def is_money(self) -> bool:
        return sum(map(is_money, self.sample)) * 2 > len(self.sample)

    @property
    def is_quantity(self) -> bool:
        """An “Amount” of “50 lb” may well be no price."""
        has_measures = any(re.match(r"[0-9]+ ?[a-z]", cell) for cell in self.sample)
        is_vague = words_of(self.label) == "amount"
        return is_vague and has_measures and not any(map(is_money, self.sample))

    @property
    def is_numbering(self) -> bool:
        return not self.index and self.sample == [str(n + 1) for n in range(len(self.sample))]

    @property
    def own_label(self) -> str:
        return self.label.rpartition(GROUP)[2]


@dataclass
class Columns:
    table: Table
    subject: Subject
    all: list[Column] = field(default_factory=list)

    @classmethod
    def by_label(cls, table: Table, subject: Subject, corrections: Mapping[str, str]) -> "Columns":
        columns = cls(table, subject)
        rows = [line for line in table.lines if len(line.cells) > 1] or table.lines
        for index, label in enumerate(table.labels()):
            cells = (line.at(index) for line in rows)
            sample = [cell for cell, _ in zip(filter(None, cells), range(SAMPLE), strict=False)]
            names = (label.casefold(), str(index + 1), column_letters(index).casefold())
            chosen = next((corrections[name] for name in names if name in corrections), "")
            if sample or index < len(table.header):
                columns.all.append(Column(index, label, sample, chosen, bool(chosen)))
        columns._keep_last(list(corrections))
        for column in sorted(columns.all, key=lambda each: subject.match(each.label)[1]):
            found = subject.field_of(column.label)
            if not column.field and (found in REPEATABLE or columns._is_free(found, column)):
                column.field = found
        return columns

    def _is_free(self, field: str, column: Column) -> bool:
        """In JSON, one entry may say "cost" where another says "price"."""
        taken = [each.index for each in self.holding(field)]
        if not (field and taken and self.table.grid.is_keyed):
            return not taken
        return not any(
            line.at(column.index) and any(map(line.at, taken)) for line in self.table.lines
        )

    def _keep_last(self, order: list[str]) -> None:
        """Of two columns corrected to one field, the earlier becomes a detail."""
        places = {label: place for place, label in enumerate(order)}
        for column in sorted(self.all, key=lambda each: places.get(each.label.casefold(), 0)):
            if column.field not in {"", *REPEATABLE} and len(self.holding(column.field)) > 1:
                column.field = "extra"

    def holding(self, *fields: str) -> list[Column]:
        return [column for column in self.all if column.field in fields]

    @property
    def is_about_subject(self) -> bool:
        has_money = self.subject is PRICES and any(column.is_money for column in self.all)
        return has_money or bool(self.holding(*self.subject.telling))

    def settle(self, inquiry: Inquiry, number: int, skills: Collection[str]) -> None:
        """Give the rest a field by their cells. Raises Unanswered where only the person knows."""
        try:
            if self.subject.is_npcs:
                self._find_npc_fields(inquiry, skills)
            self._find_name(inquiry)
            if self.subject is PRICES:
                self._find_price(inquiry, number)
        finally:
            for column in self.holding(""):
                column.field = "extra"

    def _guess(self, inquiry: Inquiry, column: Column, field: str) -> None:
        column.field = field
        title = self.subject.fields[field].title
        text = f"Going by its cells, the column {quoted(column.label)} was read as “{title}”."
        inquiry.tell("warning", self.table.place(self.table.start), text)

    def _find_name(self, inquiry: Inquiry) -> None:
        named = self.holding("name")
        if named and (named[0].is_corrected or not named[0].is_figures):
            return
        free = [each for each in self.holding("", "notes") if not each.is_corrected]
        wordy = [each for each in free if each.sample and not each.is_figures]
        described = [each for each in wordy if words_of(each.label) == "description"]
        if described or wordy:
            for numbers in named:  # “Item” held the item's number.
                numbers.field = ""
            if described:
                described[0].field = "name"
            else:
                self._guess(inquiry, max(wordy, key=_variety), "name")

    def _find_price(self, inquiry: Inquiry, number: int) -> None:
        free = [each for each in self.holding("") if each.sample]
        if chosen := self.holding("price"):
            rivals = [each for each in free if PRICES.field_of(each.label) == "price"]
            if chosen[0].is_corrected or not (rivals or chosen[0].is_quantity):
                return
            doubts = [PRICES.match(each.label)[1] for each in (*chosen, *rivals)]
            assumed = chosen[0] if rivals and doubts[0] < min(doubts[1:]) else None
            chosen[0].field = ""
            self._ask_for_price(inquiry, number, [*chosen, *rivals], assumed)
        elif not self.holding("cents"):
            figures = [each for each in free if each.is_figures]
            counted = [each for each in figures if not each.is_numbering]
            likely = [each for each in figures if each.is_money] or counted or figures
            if len(likely) == 1 and not NEVER_MONEY.search(words_of(likely[0].label)):
                self._guess(inquiry, likely[0], "price")
            elif not free:
                inquiry.tell("warning", self.table.place(0), "No column holds a price.")
            elif not any(each.is_corrected for each in self.all):
                self._ask_for_price(inquiry, number, likely or free, None)

    def _ask_for_price(
        self, inquiry: Inquiry, number: int, among: list[Column], assumed: Column | None
    ) -> None:
        options = {str(each.index + 1): f"{each.label}: {_few(each.sample)}" for each in among}
        answer = inquiry.ask(
            f"price-{number}",
            self.table.place(self.table.start),
            "Which column holds the price?",
            options | {"none": "None: these things have no price"},
            assumed=str(assumed.index + 1) if assumed else "",
        )
        for column in among:
            column.field = "price" if str(column.index + 1) == answer else ""

    def _find_npc_fields(self, inquiry: Inquiry, skills: Collection[str]) -> None:
        for column in self.holding("kind"):
            if not column.is_corrected and column.sample and not self._has_kinds(column):
                is_trade = not self.holding("role") and not column.is_figures
                self._guess(inquiry, column, "role" if is_trade else "extra")
        for column in self.holding(""):
            if key_of(column.own_label) in skills:
                column.field = "skill"
            elif not self.holding("kind") and self._has_kinds(column):
                self._guess(inquiry, column, "kind")
        among_skills = bool(self.holding("skill"))
        for column in self.holding(""):
            is_ranks = column.sample and all(re.fullmatch("[0-5]", cell) for cell in column.sample)
            if among_skills and is_ranks and not NEVER_SKILLS.search(words_of(column.label)):
                self._guess(inquiry, column, "skill")
        has_figures = any(each.is_figures for each in self.holding(""))
        if has_figures and not self.holding(
            *self.subject.characteristics, "characteristics", "score"
        ):
            text = (
                "No column is known as a characteristic, so its figures are only kept as details."
            )
            inquiry.tell("warning", self.table.place(0), text)

    def _has_kinds(self, column: Column) -> bool:
        return any(words_of(cell) in self.subject.kinds for cell in column.sample)


def _variety(column: Column) -> float:
    """Names differ from row to row. Of two such columns, take the first."""
    return round(len(set(column.sample)) / len(column.sample), 1) * len(column.sample)


def _few(cells: list[str]) -> str:
    return ", ".join(cell[:20] for cell in cells[:3])
