"""From a record to a price."""

import re
from dataclasses import replace

from campaign.importing.cells import one_line, quoted
from campaign.importing.columns import Columns
from campaign.importing.details import texts, with_details
from campaign.importing.figures import FOREIGN, PLAIN_CENTS, is_figure, is_money
from campaign.importing.inquiry import BadRow, Inquiry
from campaign.importing.labels import IN_CENTS, words_of
from campaign.importing.records import Record, Row, remarks_on
from campaign.importing.sums import Sum, SumReader, ask_about_currency, check_sum, decimal_marks
from campaign.library.as_written import AS_WRITTEN

YEAR = r"(1[6-9][0-9]{2}|20[0-9]{2})"
# Each with the steps from the years that it names to the first and the last.
SPANS: dict[str, tuple[int | None, int | None]] = {
    rf"(?:from )?{YEAR} ?(?:[-–]|to|until) ?{YEAR}": (0, 0),
    rf"(?:after|post)[ -]{YEAR}": (1, None),
    rf"(?:from |since |not before |not until )?{YEAR}(?: ?\+| on| onwards?| and later|[-–])?": (
        0,
        None,
    ),
    rf"(?:before|pre)[ -]{YEAR}": (None, -1),
    rf"(?:until|till|to|through|not after) {YEAR}": (None, 0),
}
SCALED = re.compile(r"(?<!per )\b(hundreds|thousands|1?000?s)\b|[$(']000|[$(]k\b")
SAYS_CENTS = re.compile(r"(?i)(\bin |\()(cents\b|¢)")
SAYS_DOLLARS = re.compile(r"(?i)(\bin |\()(dollars\b|\$(?![0-9]))")
BARE = {"cents": "Cents", "dollars": "Dollars"}
IN_DOLLARS = ("", "$", "us$", "usd", "dollar", "dollars")
COINS = ("¢", "c", "cent", "cents", "bit", "bits")
OUTLETS = ("station", "town", "city")


class PriceReader:
    def __init__(self, columns: Columns, inquiry: Inquiry) -> None:
        self.inquiry, table = inquiry, columns.table
        money = columns.holding("price", "cents", "most")
        self.marks = decimal_marks(line.at(each.index) for line in table.lines for each in money)
        self.labels = {column.field: column.label for column in money}
        label = self.labels.get("price") or self.labels.get("cents", "")
        self.unit = _unit_in(label)
        titles = " ".join(cell[:200] for cell in remarks_on(table)).lower()
        titled = re.search(rf"\bin (?:{FOREIGN.pattern}|pounds)", titles)
        self.foreign = label if FOREIGN.search(label.lower()) else titled[0] if titled else ""
        self.scaled = label if SCALED.search(label.lower()) else ""
        self.says_cents = bool(SAYS_CENTS.search(titles))
        dollars = columns.holding("price") if not re.search(r"(?i)\$|dollar|usd", label) else []
        self.shows_only_cents = any(_shows_only_cents(each.sample) for each in dollars)
        self.known: dict[tuple[str, type, bool], Sum] = {}  # Lists repeat their prices.

    def read(self, record: Record) -> Row:
        row: Row = {"name": record.name}
        if self.foreign:
            ask_about_currency(self.inquiry, record.place, self.foreign)
        price, extras = self._to_scale(self._price(record), record), {}
        if self.labels:
            row |= {"cents": price.cents, "most_cents": price.most_cents}
        if price.is_qualified:
            extras[AS_WRITTEN["cents"]] = one_line(record.cell("price") or record.cell("cents"))
        row |= texts(record, "unit", "category", "availability")
        if words_of(row.get("unit", "")) in (*IN_DOLLARS, *COINS) and "unit" in row:
            row["unit"] = ""
        if price.unit and row.get("unit") and bare_unit(row["unit"]) != bare_unit(price.unit):
            extras[AS_WRITTEN["unit"]] = row["unit"]
        if unit := price.unit or row.get("unit") or self.unit:
            row["unit"] = unit
        if record.section and not row.get("category"):
            row["category"] = record.section
        row |= _years(row.get("availability", ""))
        for field in ("first_year", "last_year", "outlet"):
            for column, cell in record.cells(field):
                if field == "outlet" and cell.lower() in OUTLETS:
                    row[field] = cell.lower()
                elif field != "outlet" and re.fullmatch(rf"{YEAR}(\.0+)?", cell):
                    row[field] = int(cell[:4])
                else:
                    extras[column.label] = str(cell)
        return with_details(record, row, extras)

    def _to_scale(self, price: Sum, record: Record) -> Sum:
        if not (self.scaled and price.cents):
            return price
        text = f"What does a 1 stand for in the column {quoted(self.scaled)}?"
        options = {"1": "$1", "100": "$100", "1000": "$1,000"}
        times = int(self.inquiry.ask("scale", record.place, text, options))
        cents, most = price.cents * times, price.most_cents and price.most_cents * times
        check_sum(most or cents)
        return replace(price, cents=cents, most_cents=most)

    def _price(self, record: Record) -> Sum:
        price, odd = self._sum(record, "price"), self._sum(record, "cents")
        if price.cents is None:
            price = odd if record.cell("cents") else price
        elif odd.cents is not None and odd.cents != price.cents:
            if price.cents % 100 or odd.cents >= 100:
                cells = f"{quoted(record.cell('price'))} and {quoted(record.cell('cents'))}"
                raise BadRow(f"The columns of dollars and of cents disagree: {cells}.")
            price = replace(price, cents=price.cents + odd.cents)
        most = self._sum(record, "most").cents
        if most is None or most == price.cents:
            return price
        if price.cents is None:
            return replace(price, cents=most)
        if most < price.cents:
            raise BadRow(
                f"The top of the range, {quoted(record.cell('most'))}, is below the price."
            )
        return replace(price, most_cents=most)

    def _sum(self, record: Record, field: str) -> Sum:
        if not (cell := record.cell(field)):
            return Sum()
        unit = words_of(record.cell("unit"))
        coin = record.cell("currency") or (unit if unit in COINS else "")
        if field != "cents" and coin.lower() not in IN_DOLLARS and cell[-1].isdigit():
            cell = f"{cell} {coin}"
        in_cents = field == "cents" or self._is_bare_cents(cell, record)
        if field == "most":
            says_cents = bool(IN_CENTS.search(words_of(self.labels[field])))
            in_cents |= says_cents or "price" not in self.labels
        if known := self.known.get(key := (cell, type(cell), in_cents)):
            return known
        asked = self.inquiry.times_asked
        found = SumReader(cell, record.place, self.inquiry, self.marks, in_cents).read()
        if self.inquiry.times_asked == asked:  # A question must count each of its rows.
            self.known[key] = found
        return found

    def _is_bare_cents(self, cell: str, record: Record) -> bool:
        """Whether something other than its label makes cents of a number with no sign."""
        says_cents = self.says_cents or SAYS_CENTS.search(record.section)
        if not (says_cents or self.shows_only_cents) or "price" not in self.labels:
            return False
        if is_money(cell) or not is_figure(cell) or SAYS_DOLLARS.search(record.section):
            return False
        if says_cents:
            text = f"A title or note speaks of cents. What is a bare number such as {quoted(cell)}?"
            return self.inquiry.ask("bare", record.place, text, BARE, "cents") == "cents"
        text = f"Other prices here are in cents. What is a bare number such as {quoted(cell)}?"
        return self.inquiry.ask("unsigned", record.place, text, BARE, "dollars") == "cents"


def _unit_in(label: str) -> str:
    """As in “Price per 100”."""
    per = re.search(r"(?:\bper |(?<![0-9])/ ?)(\w[\w ]*)", label.lower())
    return f"per {per[1].strip()}" if per and per[1] not in ("unit", "item", "each") else ""


def _shows_only_cents(cells: list[str]) -> bool:
    """As in “25¢, 10, 5”, where nothing says that any price is in dollars."""
    has_dollars = any(re.search(r"\$|dollar|[.,][0-9]", cell) for cell in cells)
    return not has_dollars and any(map(PLAIN_CENTS.fullmatch, cells))


def bare_unit(unit: str) -> str:
    """As the library keeps it: “box of 25”, without the “per”."""
    return re.sub(r"(?i)^(per |/ ?)", "", unit)


def _years(availability: str) -> Row:
    if not availability:
        return {}
    words = re.sub(r"\b(available|sold|only) | only$", "", availability.lower())
    if re.fullmatch(rf"{YEAR} only", availability.lower()):
        words = f"{words}-{words}"
    words = re.sub(r"^(1[6-9])([0-9]{2}) ?[-–] ?([0-9]{2})$", r"\1\2-\1\3", words)
    words = re.sub(r"^(1[6-9][0-9])0'?s$", r"\g<1>0-\g<1>9", words)
    for pattern, (first, last) in SPANS.items():
        if found := re.fullmatch(pattern, words):
            years = [int(year) for year in found.groups()]
            if years[0] > years[-1]:
                break
            return {
                "first_year": None if first is None else years[0] + first,
                "last_year": None if last is None else years[-1] + last,
            }
    return {}
