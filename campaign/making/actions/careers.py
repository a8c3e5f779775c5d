"""A Career as the GM sets it by hand."""

from uuid import UUID

from pydantic import Field

from campaign.core.params import Cents, Label, Params
from campaign.core.play import Play
from campaign.core.registry import action
from campaign.core.tables import look_up
from campaign.making.careers import career_to_change
from campaign.making.models import MOST_XP, Career
from campaign.old_west.finding import find_sheet
from campaign.old_west.sheet import OldWestSheet
from rules.money import dollars
from rules.old_west import SYSTEM, careers
from rules.words import key_of, listed


class Edit(Params):
    character: UUID
    # An empty Role or Standing takes it away.
    role: Label | None = None
    standing: Label | None = None
    xp: int | None = Field(None, ge=0, le=MOST_XP)
    debt: Cents | None = None


@action("career.set", game=SYSTEM, by_hand=True)
def edit(play: Play, params: Edit) -> None:
    """No cash, kit or XP comes with a Role, a Standing or a debt that is set here."""
    sheet = find_sheet(play.seat, params.character)
    career, changes = career_to_change(sheet), []
    if params.role is not None and (key_of(params.role) != career.role or career.skills):
        changes.append(_set_role(sheet, career, key_of(params.role)))
    if params.standing is not None and key_of(params.standing) != career.standing:
        changes.append(_set_standing(sheet, career, key_of(params.standing)))
    if params.xp is not None and params.xp != career.xp:
        career.xp = params.xp
        changes.append(f"{career.xp} XP")
    if params.debt is not None and params.debt != career.debt:
        career.debt = params.debt
        changes.append(f"a debt of {dollars(career.debt)}" if career.debt else "no debt")
    career.save()
    if changes:
        play.say(f"{sheet} now has {listed(changes)}.", sheet)


def _set_role(sheet: OldWestSheet, career: Career, key: str) -> str:
    career.role, career.skills, career.favored = key, [], []
    if not key:
        return "no Role"
    role = look_up(careers.roles(sheet.tables), key, "a Role", "role")
    sheet.character.role = role.name[:80]
    sheet.character.save(update_fields=["role"])
    return f"the Role of {role}"


def _set_standing(sheet: OldWestSheet, career: Career, key: str) -> str:
    career.standing = key
    if not key:
        return "no Standing"
    return f"{look_up(careers.standings(sheet.tables), key, 'a Standing', 'standing')} Standing"
