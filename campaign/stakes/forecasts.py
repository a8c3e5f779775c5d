"""One side's prospects, before the antes are put up and while the contest runs."""

from collections.abc import Mapping
from dataclasses import replace
from uuid import UUID

from pydantic import Field

from campaign.core import procedures
from campaign.core.models import Seat
from campaign.core.params import Form, Key
from campaign.core.refusals import Forbidden, Refusal
from campaign.core.tables import look_up
from campaign.forecasts.answers import Bars, Forecast, Series
from campaign.forecasts.registry import forecast
from campaign.old_west.finding import find_sheets
from campaign.old_west.knowing import is_stranger, pools_of, standing_in
from campaign.old_west.sheet import OldWestSheet
from campaign.stakes.actions import MOST_SIDES
from campaign.stakes.antes import Ante
from campaign.stakes.contest import Stakes
from rules.chances import in_words
from rules.money import MOST_CENTS, dollars
from rules.old_west import SYSTEM, strangers
from rules.old_west.stakes.choices import choices
from rules.old_west.stakes.contest import GAMBLING, Contest, Side, Wager
from rules.old_west.stakes.prospects import Hand, Prospect, Prospects
from rules.old_west.strangers import Calibre

MOST_SIDES_GUESSED_AT = 5  # With more, three guesses would take too long.
ASSUMES = (
    "A choice is for the coming exchange. After it, nobody Raises, cheats or leaves the table.",
    "Every Raise is Called, and nobody borrows or spends a Story Point.",
    "Watched means that every other side rolls Perception. A cheat who is caught plays on.",
    "The gain is cash from the Pot on average, less all that the side put in. It leaves out "
    "property, favors and Names.",
)
UNKNOWN = "No other side is taken to have cheated or watched unseen, or to be short of cash."


class Antes(Form):
    sides: list[Ante] = Field(min_length=2, max_length=MOST_SIDES)
    skill: Key = GAMBLING
    side: UUID | None = None


@forecast("stakes", game=SYSTEM)
def before_the_antes(seat: Seat, params: Antes) -> Forecast:
    sheets = {s.id: s for s in find_sheets(seat, [ante.character for ante in params.sides])}
    if len(sheets) < len(params.sides):
        raise Refusal("A character can be only one of the sides.", field="sides")
    contest = Contest(tuple(_side(sheets[a.character], a, params.skill) for a in params.sides))
    purses = {side.character: sheets[side.character].cents - side.cents for side in contest.sides}
    return _outlook(seat, contest, _whose(seat, contest, sheets, params.side), sheets, purses)


def _side(sheet: OldWestSheet, ante: Ante, skill: str) -> Side:
    worth = (ante.gear_cents if ante.gear else 0) + (ante.horse_cents if ante.horse else 0)
    skill = look_up(sheet.tables.skills, ante.skill or skill, "a skill", "skill").key
    return Side(sheet.id, ante.cents, (Wager("gear", "Property", worth),), skill)


class Running(Form):
    procedure: UUID
    side: UUID | None = None


@forecast("stakes.running", game=SYSTEM, players=True)
def at_the_table(seat: Seat, params: Running) -> Forecast:
    it = procedures.find_of_kind(seat, params.procedure, Stakes)
    if it.procedure.finished:
        return Forecast("The contest is over.")
    contest = it.now
    purses = {id: s.cents if it.knows_hand_of(id) else MOST_CENTS for id, s in it.sheets.items()}
    if not seat.is_gm:
        own = {id for id in it.sheets if it.knows_hand_of(id)}
        contest = replace(
            contest,
            cheats=tuple(each for each in contest.cheats if each.character in own),
            watches=tuple(each for each in contest.watches if each.character in own),
        )
    return _outlook(seat, contest, _whose(seat, contest, it.sheets, params.side), it.sheets, purses)


def _whose(
    seat: Seat, contest: Contest, sheets: Mapping[UUID, OldWestSheet], asked: UUID | None
) -> OldWestSheet:
    still_in = [sheets[side.character] for side in contest.still_in]
    meant = [sheet for sheet in still_in if asked in (None, sheet.id)]
    if not meant:
        raise Refusal("That character is not a side that is still in.", field="side")
    if own := next((sheet for sheet in meant if sheet.is_run_by(seat)), None):
        return own
    raise Forbidden("A forecast of Stakes is for a side of your own.", field="side")


def _outlook(
    seat: Seat,
    contest: Contest,
    sheet: OldWestSheet,
    sheets: Mapping[UUID, OldWestSheet],
    purses: Mapping[UUID, int],
) -> Forecast:
    still_in = [sheets[side.character] for side in contest.still_in]
    unknown = [each for each in still_in if is_stranger(seat, each)]

    def against(calibre: Calibre) -> Prospects:
        hands = {s.id: Hand(pools_of(seat, s, calibre), purses[s.id]) for s in still_in}
        return Prospects(contest, sheet.id, hands, sheet.tables)

    is_guessed = unknown and len(still_in) <= MOST_SIDES_GUESSED_AT
    try:
        open_to_it = choices(against("seasoned"))
        guesses = {
            calibre.capitalize(): against(calibre).playing_on()
            for calibre in (strangers.FIGURES if is_guessed else ())
        }
    except ValueError as too_long:
        raise Refusal(str(too_long)) from None

    charts = [_chart(f"What {sheet} can do", open_to_it, contest)]
    assumes = [*ASSUMES] if seat.is_gm else [UNKNOWN, *ASSUMES]
    if guesses:
        charts.append(_chart("Playing on, against someone", guesses, contest))
    if unknown:
        assumes.insert(0, standing_in(unknown, strangers.FIGURES if guesses else ["seasoned"]))
    sentence = _sentence(sheet, next(iter(open_to_it.values())), contest)
    if unknown:
        sentence += " That takes each NPC to be seasoned."
    if not seat.is_gm:
        sentence += " It counts on no cheat but your own."
    chances = {f"{name}: wins": each.wins for name, each in open_to_it.items()}
    chances |= {f"{n}: caught": p.caught for n, p in open_to_it.items() if p.caught is not None}
    return Forecast(sentence, charts, assumes, chances, house=True)


def _sentence(sheet: OldWestSheet, playing_on: Prospect, contest: Contest) -> str:
    cents = playing_on.cents
    end = f"{dollars(abs(cents))} {'up' if cents > 0 else 'down'}" if cents else "even"
    money = f", and on average ends {end}" if contest.cash else ""
    return f"Playing on, {sheet} has {in_words(playing_on.wins)} of taking the whole Pot{money}."


def _chart(title: str, prospects: Mapping[str, Prospect], contest: Contest) -> Bars:
    each = prospects.values()
    series = [
        Series("Wins", [p.wins for p in each], tone="good"),
        Series("Splits", [p.splits for p in each]),
    ]
    if any(p.caught is not None for p in each):
        series.append(Series("Caught", [p.caught or 0.0 for p in each], tone="bad"))
    if contest.pot:
        series.append(Series("Gain", [p.cents for p in each], "cents"))
    return Bars(title, list(prospects), series)
