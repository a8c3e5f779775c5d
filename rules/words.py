"""The small pieces of English that rules and log lines share."""

from collections.abc import Iterable

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


def plural(one: str) -> str:
    return one + ("es" if one.endswith("ch") else "s")


def possessive(name: object) -> str:
    """Nothing tells Jonas from Rustlers, and an apostrophe alone is right for both."""
    may_be_plural = str(name).endswith("s") and not str(name).endswith("ss")
    return f"{name}'" if may_be_plural else f"{name}'s"


def counted(number: int, one: str, many: str = "") -> str:
    return f"{numeral(number)} {one if abs(number) == 1 else many or plural(one)}"


def listed(things: Iterable[object], last: str = "and") -> str:
    *most, final = [str(thing) for thing in things] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def numeral(number: int) -> str:
    """With a true minus, for a total that can fall below 0."""
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def ordinal(number: int) -> str:
    if 1 <= number <= len(ORDINALS):
        return ORDINALS[number - 1]
    ending = "th" if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10)
    return f"{number}{ending or 'th'}"


def key_of(name: str) -> str:
    """How a typed name is looked up in a table: "Lie Low" and "lie_low" are one row."""
    return "_".join(name.lower().replace("-", " ").replace("_", " ").split())
