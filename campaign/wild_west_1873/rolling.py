"""Rolling a check: its odds beforehand, and its line in the log."""

from collections.abc import Sequence
from typing import Any

from campaign.core.play import Play
from campaign.wild_west_1873.sheet import WildWestSheet
from rules.wild_west_1873.checks import D20, Check, Rolled
from rules.words import signed


def show_odds(
    play: Play,
    checks: Sequence[Check],
    *,
    dice: Sequence[tuple[str, int]] = (),
    template: str = "odds",
    **more: object,
) -> None:
    """Ends a preview. `dice` names those that are rolled after the checks, with their sides."""
    usual = {
        "checks": checks,
        "chance": checks[0].chance if checks else None,
        "dice": [*((check.name, check.sides) for check in checks), *dice],
    }
    play.before_rolling(f"wild_west_1873/{template}.html", **usual | more)


def throw(play: Play, check: Check) -> Rolled:
    return Rolled(check, play.roller.number(check.sides))


def roll(play: Play, check: Check) -> Rolled:
    show_odds(play, [check])
    return throw(play, check)


def verdict(rolled: Rolled) -> str:
    check = rolled.check
    way = "above" if check.above else "under"
    return f"rolls {rolled.shown} {way} {check.name}: a {rolled.degree}"


def manner(rolled: Rolled) -> dict[str, Any]:
    """How a line with this roll is shown."""
    check = rolled.check
    parts = [f"{check.name} {check.score}{'' if check.sides == D20 else '%'}"]
    parts += [
        f"{each.reason} {signed(each.amount)}{' (house)' if each.is_house else ''}"
        for each in check.modifiers
    ]
    return {
        "tone": "good" if rolled.passes else "bad",
        "why": f"{', '.join(parts)}: the D{check.sides} needed {check.needs}.",
        "roll": {
            "template": "wild_west_1873/roll.html",
            "shown": rolled.shown,
            "sides": check.sides,
            "needs": check.needs,
            "degree": rolled.degree.name.lower(),
        },
    }


def tell(
    play: Play, sheet: WildWestSheet, rolled: Rolled, *also: WildWestSheet, secret: bool = False
) -> None:
    """Players do not get an NPC's roll, nor any roll that concerns someone hidden."""
    play.say(
        f"{sheet} {verdict(rolled)}.",
        sheet,
        *also,
        aloud=True,
        secret=secret or sheet.npc,
        memorable=rolled.degree.is_critical,
        **manner(rolled),
    )


def as_json(rolled: Rolled) -> dict[str, object]:
    return {
        "success": rolled.passes,
        "critical": rolled.degree.is_critical,
        "roll": rolled.shown,
        "target": rolled.check.target,
        "chance": rolled.check.chance,
    }


def drawn(shown: Sequence[int], bonus: int = 0) -> dict[str, Any]:
    return {"template": "dice/numbered_roll.html", "shown": list(shown), "bonus": bonus}
