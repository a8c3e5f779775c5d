"""What fighting adds to the API's sheet, and to who may spend Peril."""

from dataclasses import asdict

from campaign.fights.adversaries import members_left, protection_of
from campaign.fights.arms import arms_of
from campaign.old_west import rolling
from campaign.old_west.sheet import MORE_FIGURES, OldWestSheet
from rules.old_west.adversaries import why_not_peril


def weapons(sheet: OldWestSheet) -> list[dict[str, object]]:
    shown = ("key", "name", "skill", "crit", "range", "rounds", "concealable")
    return [
        {name: getattr(arm.weapon, name) for name in shown}
        | {"damage": arm.damage, "loaded": arm.loaded, "spare": arm.spare}
        for arm in arms_of(sheet)
    ]


def members(sheet: OldWestSheet) -> dict[str, int] | None:
    left = members_left(sheet)
    return left._asdict() if left else None


MORE_FIGURES["kind"] = lambda sheet: sheet.kind or None
MORE_FIGURES["members"] = members
MORE_FIGURES["protection"] = lambda sheet: asdict(protection_of(sheet))
MORE_FIGURES["weapons"] = weapons
rolling.PERIL_OBJECTIONS.append(lambda sheet: why_not_peril(sheet.kind))
