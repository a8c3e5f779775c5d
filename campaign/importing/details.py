"""What prices and NPCs have in common: notes, details under their labels, and lengths."""

from functools import cache

from campaign import assets
from campaign.importing.cells import Items, one_line, quoted
from campaign.importing.inquiry import BadRow
from campaign.importing.records import Record, Row

# The library's limits. Checked here too, they refuse one row and not the whole file.
MOST_ITEMS = 200
COUNTED = {"characteristics": "characteristics", "skills": "skills", "extras": "other details"}
LONGEST = {"name": 80, "unit": 80, "category": 80, "role": 80, "availability": 200, "notes": 10_000}


@cache
def systems() -> set[str]:
    """The role-playing games, known by their skills, since a dry run loads none of them."""
    skills = assets.folder("fixtures").glob("*/skills.toml")
    return {each.parent.name.replace("_", "-") for each in skills}


def with_details(record: Record, row: Row, extras: dict[str, str]) -> Row:
    """A field that the file has no column for is left out, and so stays as it is stored."""
    notes = [cell for _, cell in record.cells("notes")] + record.footnotes
    if notes or "notes" in record.columns:
        row["notes"] = "\n".join(notes)
    for field, known in (("origin", {"printed", "house"}), ("system", systems())):
        for column, cell in record.cells(field):
            if cell.lower() in known:
                row[field] = cell.lower()
            else:
                extras[column.label] = str(cell)
    for column, cell in record.cells("extra"):
        extras[column.label] = cell.replace("\n", "; ") if isinstance(cell, Items) else str(cell)
    if extras:
        row["extras"] = extras
    _check_lengths(row)
    return row


def _check_lengths(row: Row) -> None:
    for field, longest in LONGEST.items():
        if len(row.get(field, "")) > longest:
            text = quoted(row[field])
            raise BadRow(f"The {field} {text} is longer than {longest:,} characters.")
    for field, things in COUNTED.items():
        if len(row.get(field, ())) > MOST_ITEMS:
            raise BadRow(f"A row can have at most {MOST_ITEMS} {things}. Leave some columns out.")


def texts(record: Record, *fields: str) -> Row:
    return {field: one_line(record.cell(field)) for field in fields if field in record.columns}
