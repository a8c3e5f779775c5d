"""The gear that a character arrives with."""

from collections.abc import Sequence

from campaign.characters.actions.gear import MOST_KINDS, stow
from campaign.characters.sheets import Sheet


def equip(sheet: Sheet, things: Sequence[str]) -> None:
    """A table or the library may list more, and at more length, than a sheet holds."""
    for name in things[:MOST_KINDS]:
        stow(sheet, name[:80], 1)
