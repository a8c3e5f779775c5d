"""Rows with more cells than labels, where a comma within a value was typed without quotes."""

import re

from campaign.importing.cells import quoted
from campaign.importing.figures import is_figure
from campaign.importing.inquiry import BadRow, Inquiry
from campaign.importing.layout.table import Table
from campaign.importing.records import Record


def check_overflow(record: Record, table: Table, inquiry: Inquiry) -> None:
    """Mend the row, or warn of it. Raises BadRow where a figure may have moved."""
    has_labels_above = bool(table.header) and not table.is_on_its_side
    if table.grid.separator == ",":
        if has_labels_above:
            _put_together(record, len(table.header), inquiry)
        if price := _cut_in_two(record):
            text = f"If {quoted(price)} is one price, put quotes around it."
            inquiry.tell("warning", record.place, f"{text} It was read as two cells.")
    beyond = record.line.cells[len(table.header) :]
    if not (beyond and has_labels_above and table.grid.separator) or _is_claimed(record):
        return
    cause = f"The row has more cells than the header: {quoted(', '.join(record.line.cells))}."
    is_split = any(re.match(r"[0-9]{2,3}\b", cell) for cell in record.line.cells[2:])
    if is_split or any(map(is_figure, beyond)):
        raise BadRow(f"{cause} Put quotes around a value that has the separator in it.")
    inquiry.tell("warning", record.place, f"{cause} The rest is kept as a detail.")


def _is_claimed(record: Record) -> bool:
    """Whether the person has said what the row's last cell holds."""
    columns = (each for columns in record.columns.values() for each in columns)
    return any(each.is_corrected and each.index == len(record.line.cells) - 1 for each in columns)


def _put_together(record: Record, width: int, inquiry: Inquiry) -> None:
    """Mend a name or a price that was typed with a comma in it, and without quotes."""
    cells, names = record.line.cells, record.columns.get("name", ())
    prices = record.columns.get("price", ())
    if len(cells) != width + 1 or not (names and prices) or _is_claimed(record):
        return
    name, price = names[0].index, prices[0].index
    if re.fullmatch(r"\$?[0-9]+,[0-9]{2,3}", pair := ",".join(cells[price : price + 2])):
        text = f"The row has one cell too many. Is {quoted(pair)} one price?"
        options = {"yes": "Yes, and so in each such row", "no": "No, refuse such rows"}
        if inquiry.ask("one-price", record.place, text, options) == "yes":
            cells[price : price + 2] = [pair]
    elif price == name + 1 and is_figure(cells[price + 1]) and not is_figure(cells[price]):
        cells[name : price + 1] = [f"{cells[name]}, {cells[price]}".strip(", ")]
        inquiry.tell("warning", record.place, f"Two cells were read as one: {quoted(cells[name])}.")


def _cut_in_two(record: Record) -> str:
    """A whole price, and then digits where words belong."""
    for price in record.columns.get("price", ()):
        pair = ",".join(record.line.cells[price.index : price.index + 2])
        is_cut = record.line.at(price.index + 1).isdigit()
        if is_cut and re.fullmatch(r"\$?[0-9]{1,3},[0-9]{2,3}", pair):
            wordy = (record.columns.get(field, ()) for field in ("unit", "category", "notes"))
            return pair if any(c.index == price.index + 1 for each in wordy for c in each) else ""
    return ""
