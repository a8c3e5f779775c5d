"""What the page shows of a reading, before anything is saved."""

from dataclasses import dataclass
from typing import Any

from campaign.importing.columns import Column
from campaign.importing.inquiry import Remark
from campaign.importing.reading import Reading
from campaign.importing.saving import Destination, hindrance, model_of
from campaign.library import wording
from campaign.library.planning import Row, Step
from campaign.library.skills import skill_name, write_skills
from rules.money import dollars

MOST_SHOWN = 200
MOST_QUESTIONS = 40


@dataclass(frozen=True)
class Listing:
    title: str
    count: int
    lines: list[tuple[object, ...]]  # a place, and then words
    is_open: bool = True
    tone: str = ""

    @property
    def more(self) -> int:
        return self.count - len(self.lines)


def preview(reading: Reading, destination: Destination) -> dict[str, Any]:
    plan, inquiry, model = destination.plan(reading), reading.inquiry, model_of(reading)

    def steps(title: str, found: list[Step], *, is_open: bool = True) -> Listing:
        lines: list[tuple[object, ...]] = [
            (
                reading.places[step.place],
                step.row["name"],
                wording.told(model, step.differences) or _summary(step.row),
            )
            for step in found[:MOST_SHOWN]
        ]
        return Listing(title, len(found), lines, is_open)

    def remarks(title: str, found: list[Remark], tone: str = "") -> Listing:
        lines: list[tuple[object, ...]] = [(each.place, each.text) for each in found[:MOST_SHOWN]]
        return Listing(title, len(found), lines, bool(tone), tone)

    listings = [
        remarks("Refused", inquiry.told("refused"), "danger"),
        remarks("Worth a look", inquiry.told("warning"), "waiting"),
        steps("To change", plan.changed),
        steps("To add", plan.added),
        steps("Already there", plan.unchanged, is_open=False),
        remarks("Titles, sections and other notes", inquiry.told("note")),
    ]
    questions = [each for each in inquiry.questions.values() if not each.key.startswith("table-")]
    return {
        "reading": reading,
        "destination": destination,
        "plan": plan,
        "to_save": len(plan.added) + len(plan.changed),
        "refused": len(inquiry.told("refused")),
        "hindrance": hindrance(reading, skip_refused=True),
        "questions": sorted(questions, key=lambda each: bool(each.assumed))[:MOST_QUESTIONS],
        "columns": _columns(reading),
        "listings": [listing for listing in listings if listing.count],
    }


def _columns(reading: Reading) -> list[Column]:
    """A correction goes by label, so tables that share a label show it once."""
    columns: dict[str, Column] = {}
    for found in reading.tables:
        for column in found.columns.all if found.is_read else ():
            if column.sample:
                columns.setdefault(column.label.casefold(), column)
    return list(columns.values())[:MOST_SHOWN]


def _summary(row: Row) -> str:
    sums = [dollars(row[name]) for name in ("cents", "most_cents") if row.get(name) is not None]
    parts = [
        " to ".join(sums) or ("no price" if "cents" in row else ""),
        *(row.get(name) for name in ("unit", "category", "availability")),
        row.get("kind", "").capitalize(),
        row.get("role"),
        ", ".join(f"{skill_name(key)} {n}" for key, n in row.get("characteristics", {}).items()),
        row.get("wounds") and f"Wounds {row['wounds']}",
        write_skills(row.get("skills", {})),
    ]
    return " · ".join(filter(None, parts))
