"""A price as people write it: “$1.25”, “1,25”, “two bits”, “$2-$5 a day”, “3 for $1”."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction

from campaign.importing.cells import Date, Number, one_line, quoted
from campaign.importing.figures import (
    AMOUNT,
    BLANK,
    FOREIGN,
    FREE,
    TIMES,
    UNPRICED,
    WORTH,
    spelled_out,
)
from campaign.importing.inquiry import BadRow, Inquiry, Place
from rules.money import MOST_CENTS, dollars

LONGEST_PRICE = 200
PLAIN = re.compile(r"\$?([0-9]{1,7})(?:\.([0-9]{1,2}))?")  # Most are, and need no fractions.
HEDGE = re.compile(r"(about|around|approx\w*|circa|ca|roughly|from|up to|at least|[~≈<>])\.? ?")
LOT = re.compile(r"(?P<lot>[0-9]+(?: [a-z]+\.?)?|a dozen|dozen)(?: for | ?/ ?(?=\$))")
RANGE = re.compile(r" ?(?:-+|to|~|\.\.+) ?")
AND = re.compile(r",? (?:and |& )?")
PER = re.compile(r"(?:/ ?|per |an? |for (?:an? )?|by the |the |each (?=\w))(?P<unit>.+)")
MEASURES = re.compile(
    r"(lbs?|pounds?|oz|ounces?|kg|tons?|doz|dozen|pair|pr|box|bag|sack|bottle|barrel|keg|can|"
    r"gal|gallon|quart|pint|bushel|yd|yard|ft|foot|mile|head|set|hour|day|night|week|month|year|"
    r"daily|nightly|weekly|monthly|yearly)\b"
)
GROUPED = re.compile(r"[1-9][0-9]{0,2}(?P<mark>[,.])[0-9]{3}(?:(?P=mark)[0-9]{3})*")
MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
SHORT_DATE = re.compile(rf"\d\d?[-. ]+{MONTH}([- ]\d+)?|{MONTH}[- ]\d+", re.IGNORECASE)
ROUNDINGS = {"nearest": "To the nearest cent, a half up", "down": "Down", "up": "Up"}
ADVICE = "Write it like $1.25, 25¢ or $2-$5."


@dataclass(frozen=True)
class Sum:
    cents: int | None = None
    most_cents: int | None = None
    unit: str = ""
    is_qualified: bool = False  # The cell says more than these hold, so its words are kept.


def decimal_marks(cells: Iterable[str]) -> set[str]:
    """Those that a column uses beyond doubt."""
    typed = " ".join(cell for cell in cells if not isinstance(cell, Number))
    return set(re.findall(r"[0-9]([.,])[0-9]{1,2}(?![0-9.,])", typed))


@dataclass
class SumReader:
    """Reads one cell. It asks about whatever could mean two sums."""

    cell: str
    place: Place
    inquiry: Inquiry
    marks: set[str]  # the decimal marks of its column
    in_cents: bool = False

    def read(self) -> Sum:
        if not self.in_cents and (plain := PLAIN.fullmatch(self.cell)):
            return Sum(int(plain[1] + (plain[2] or "").ljust(2, "0")))
        if isinstance(self.cell, Date) or SHORT_DATE.fullmatch(self.cell):
            raise BadRow(
                f"The price is the date {self.cell}. Spreadsheets turn 2-5 and 1/2 into dates: "
                "format the cell as text, and type it again."
            )
        if len(self.cell) > LONGEST_PRICE:
            raise self._no_price()
        text = spelled_out(self.cell).strip("*").removeprefix("'")
        if BLANK.fullmatch(text):
            return Sum()
        if UNPRICED.match(text):
            return Sum(is_qualified=True)
        if free := FREE.match(text):
            return Sum(0, is_qualified=free.end() < len(text))
        if money := FOREIGN.search(text):
            ask_about_currency(self.inquiry, self.place, self.cell)
            return replace(self._sum(one_line(text.replace(money[0], ""))), is_qualified=True)
        return self._sum(text)

    def _sum(self, text: str) -> Sum:
        if hedge := HEDGE.match(text):
            text = text[hedge.end() :]
        if lot := LOT.match(text):
            text = text[lot.end() :]
        if re.match(r"\$? ?-\$? ?[0-9]|\(\$?[0-9.,]+\)$", text):
            raise BadRow(f"The price {quoted(self.cell)} is below zero.")
        low = AMOUNT.match(text)
        if not low:
            raise self._no_price()
        dash = RANGE.match(text, low.end())
        high = AMOUNT.match(text, dash.end()) if dash else None
        end, value = (high or low).end(), self._value(low, high)
        if not high and (odd := self._odd_cents(low)):
            end, value = odd.end(), value + self._value(odd)
        cents, most = self._whole(value), self._whole(self._value(high, low)) if high else None
        if most is not None and most < cents:
            raise BadRow(f"The range {quoted(self.cell)} runs downward. {ADVICE}")
        is_marked = any(each and (each["sign"] or each["coin"]) for each in (low, high))
        unit, says_more = self._unit(text[end:], is_marked)
        unit = f"lot of {lot['lot'].removeprefix('a ')} {unit}".strip() if lot else unit
        return Sum(cents, None if most == cents else most, unit, says_more or bool(hedge))

    def _odd_cents(self, whole: re.Match[str]) -> re.Match[str] | None:
        """The second half of “2 dollars and 50 cents”."""
        joint = AND.match(whole.string, whole.end())
        odd = AMOUNT.match(whole.string, joint.end()) if joint else None
        is_dollars = whole["sign"] or WORTH.get(whole["coin"]) == 100
        return odd if is_dollars and odd and WORTH.get(odd["coin"], 100) < 100 else None

    def _value(self, amount: re.Match[str], other: re.Match[str] | None = None) -> Fraction:
        """In cents. One end of a range takes its coin from the `other`, as in “25-50¢”."""
        marked = amount if amount["sign"] or amount["coin"] or not other else other
        bare = 1 if self.in_cents and not marked["sign"] else 100
        worth = WORTH.get(marked["coin"], bare)
        if worth == 1 and marked["coin"] and re.fullmatch(r"0?\.[0-9]{2}", amount["digits"] or ""):
            text = f"Does {quoted(self.cell)} mean whole cents, or a part of one cent?"
            options = {"whole": "Whole cents", "part": "A part of one cent"}
            is_whole = self.inquiry.ask("point-cents", self.place, text, options) == "whole"
            worth = 100 if is_whole else 1
        elif amount["sign"] and worth != 100:
            raise self._no_price()
        number = self._number(amount) if amount["digits"] else Fraction()
        if part := amount["part"] or amount["only_part"]:
            number += Fraction(part)
        if amount["power"]:
            number *= Fraction(10) ** int(amount["power"])
        times = amount["times"] or (other["times"] if other and number < 100 else "")
        return number * worth * TIMES[times] if times else number * worth

    def _number(self, amount: re.Match[str]) -> Fraction:
        digits = amount["digits"].replace(" ", "").replace("'", "")
        if isinstance(self.cell, Number) or (amount["power"] and "," not in digits):
            is_grouped = False
        elif is_grouped := bool(GROUPED.fullmatch(digits)) and len(digits) <= 7:
            is_grouped = self._sets_off_thousands(digits[-4], bool(amount["sign"]))
        else:
            is_grouped = bool(GROUPED.fullmatch(digits))
        if is_grouped:
            return Fraction(re.sub("[.,]", "", digits))
        found = re.fullmatch(r"(.*?)(?:([.,])([0-9]+))?", digits)
        whole, mark, part = found.groups("") if found else ("", "", "")
        if whole and not whole.isdigit() and (mark in whole or not GROUPED.fullmatch(whole)):
            raise self._no_price()
        return Fraction(f"0{re.sub('[.,]', '', whole)}.{part}0")

    def _sets_off_thousands(self, mark: str, has_sign: bool) -> bool:
        other = {",", "."} - {mark}
        if self.marks == other or (mark == "," and (has_sign or "." in self.marks)):
            return True
        name = "comma" if mark == "," else "point"
        text = f"In {quoted(self.cell)}, does the {name} set off thousands or decimals?"
        options = {"thousands": "Thousands", "decimals": "Decimals"}
        assumed = "thousands" if mark == "," and not self.marks else ""
        return self.inquiry.ask(name, self.place, text, options, assumed) == "thousands"

    def _whole(self, cents: Fraction) -> int:
        check_sum(cents)
        if abs(float(cents) - round(cents)) < 1e-6:  # What a spreadsheet's arithmetic leaves over.
            return round(cents)
        text = f"{quoted(self.cell)} is not a whole number of cents. How should it be rounded?"
        way = self.inquiry.ask("round", self.place, text, ROUNDINGS)
        if way == "nearest":
            return math.floor(cents + Fraction(1, 2))
        return math.floor(cents) if way == "down" else math.ceil(cents)

    def _unit(self, rest: str, is_marked: bool) -> tuple[str, bool]:
        """What follows the figures, and whether that is more than a unit."""
        words, _, aside = rest.partition("(")
        if not words.strip() and PER.match(aside):
            words, aside = aside.rstrip(")"), ""
        if re.match(r"[.,:]?[0-9]| ?[-/%x] ?[0-9.]*$| [0-9]|[a-z][0-9]", words):
            raise self._no_price()
        words = words.strip(" ,.*")
        if re.search(r"[$¢]|^(or|to|-) ?[0-9]|[0-9] ?(cents?|dollars?|bits)\b", words):
            raise BadRow(f"{quoted(self.cell)} holds two prices. Give each a row of its own.")
        if words in ("", "each", "ea", "apiece", "/ea", "/each", "usd"):
            return "", bool(aside)
        if per := PER.fullmatch(words):
            return f"per {per['unit']}", bool(aside)
        if MEASURES.match(words):
            return words, bool(aside)
        if not is_marked and not re.fullmatch(r"\+|\?|and up|or (more|so)", words):
            ask_about_currency(self.inquiry, self.place, self.cell)
        return "", True

    def _no_price(self) -> BadRow:
        if self.cell.startswith(("#", "=")):
            return BadRow(
                f"The price is {quoted(self.cell)}, a formula without a result. "
                "Open the file in a spreadsheet, mend it if need be, and save it again."
            )
        return BadRow(f"{quoted(self.cell)} is not a price. {ADVICE}")


def check_sum(cents: int | Fraction) -> None:
    if cents > MOST_CENTS:
        raise BadRow(f"A price can be at most {dollars(MOST_CENTS)}.")


def ask_about_currency(inquiry: Inquiry, place: Place, words: str) -> None:
    text = f"{quoted(words)} does not seem to be in dollars. Take its figures as they stand?"
    options = {"dollars": "Yes, one for one", "refuse": "No, refuse such rows"}
    if inquiry.ask("currency", place, text, options) == "refuse":
        raise BadRow(f"{quoted(words)} is not in dollars.")
