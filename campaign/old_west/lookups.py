"""Finding what a person named in the campaign's tables."""

from campaign.core.tables import look_up
from rules.old_west.tables import CHARACTERISTICS


def characteristic_named(key: str, field: str = "characteristic") -> str:
    return look_up({name: name for name in CHARACTERISTICS}, key, "a characteristic", field)
