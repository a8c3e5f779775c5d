"""What a Career adds to the API's sheet."""

from dataclasses import asdict

from campaign.making.careers import career_of, profession_of, standing_of
from campaign.making.credit import credit_of
from campaign.old_west.sheet import MORE_FIGURES, OldWestSheet


def _credit(sheet: OldWestSheet) -> dict[str, int]:
    credit = credit_of(sheet)
    return asdict(credit) | {"available": credit.available}


MORE_FIGURES.update(
    standing=lambda sheet: standing.key if (standing := standing_of(sheet)) else None,
    profession=lambda sheet: asdict(profession_of(sheet)),
    xp=lambda sheet: career_of(sheet).xp,
    earned=lambda sheet: career_of(sheet).earned,
    credit=_credit,
)
