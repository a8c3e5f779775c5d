"""What the law adds to the API's sheet."""

from campaign.characters.sheets import Sheet
from campaign.law.custody import custody_of
from campaign.law.models import Deposit, Exemption, Posse, Warrant
from campaign.old_west.sheet import MORE_FIGURES


def _custody(sheet: Sheet) -> dict[str, object] | None:
    held = custody_of(sheet)
    return {"charge": held.charge, "since": held.since, "until": held.until} if held else None


def _posse(sheet: Sheet) -> dict[str, object] | None:
    shown = ("id", "purse", "days_out", "pay_cents", "upkeep_cents")
    return next(({name: getattr(row, name) for name in shown} for row in sheet.rows(Posse)), None)


MORE_FIGURES.update(
    custody=_custody,
    posse=_posse,
    warrants=lambda sheet: [{"id": row.id, "charge": row.charge} for row in sheet.rows(Warrant)],
    arms_left=lambda sheet: [
        {"id": row.id, "at": row.left_at, "gear": row.gear} for row in sheet.rows(Deposit)
    ],
    may_go_armed_in=lambda sheet: [row.town for row in sheet.rows(Exemption)],
)
