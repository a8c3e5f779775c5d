"""How a trial is likely to end, and what each sum of bribe buys."""

from uuid import UUID

from pydantic import ConfigDict

from campaign.core import procedures
from campaign.core.models import Seat
from campaign.core.params import Cents, Form, Key
from campaign.core.refusals import Conflict
from campaign.forecasts.answers import Bars, Forecast, Series
from campaign.forecasts.registry import forecast
from campaign.wild_west_1873.actions.characters import Score
from campaign.wild_west_1873.lookups import look_up
from campaign.wild_west_1873.sheet import tables_for
from campaign.wild_west_1873.trial.trying import Trying
from rules.chances import in_words
from rules.money import dollars
from rules.wild_west_1873 import SYSTEM, bribes
from rules.wild_west_1873.prospects import Case, Prospect, prospect
from rules.wild_west_1873.tables import Tables
from rules.words import signed


class Bench(Form):
    court: Key = "law"
    morality: Score | None = None
    courage: Score | None = None


class Charging(Bench):
    charge: Key
    dangerous: bool = False


@forecast("arrest", game=SYSTEM)
def arrest(seat: Seat, params: Charging) -> Forecast:
    tables = tables_for(seat.campaign)
    court = look_up(tables.courts, params.court, "a court", "court")
    charge = look_up(tables.charges, params.charge, "a charge", "charge")
    dangerous = params.dangerous or charge.dangerous
    case = Case(court, charge.before(court.key), dangerous, params.morality, params.courage)
    return _told("The accused", case, tables)


class Promise(Form):
    model_config = ConfigDict(extra="ignore")

    amount: Cents | None = None


class Pleading(Form):
    """The sum is `cents`, or that of the bribe's `choice`, or else one already promised."""

    procedure: UUID
    cents: Cents | None = None
    choice: Promise = Promise.model_construct()


@forecast("trial", game=SYSTEM, players=True)
def trial(seat: Seat, params: Pleading) -> Forecast:
    it = procedures.find_of_kind(seat, params.procedure, Trying)
    if it.procedure.finished or not it.is_undecided:
        raise Conflict("That trial is over." if it.procedure.finished else "That court is bought.")
    promised = it.now.proposal.cents if it.now.proposal else 0
    cents = next(
        each for each in (params.cents, params.choice.amount, promised) if each is not None
    )
    return _told(str(it.accused), it.case, it.tables, cents, may_bribe=not it.why_no_bribe)


class Tempting(Bench):
    cents: Cents


@forecast("bribe", game=SYSTEM)
def bribe(seat: Seat, params: Tempting) -> Forecast:
    """Outside a trial there is no sentence, and Courage counts only if it is given."""
    tables = tables_for(seat.campaign)
    court = look_up(tables.courts, params.court, "a court", "court")
    case = Case(court, 0, params.courage is not None, params.morality, params.courage)
    chances = {cents: case.chance_to_buy(cents, tables) for cents in _sums(case, params.cents)}
    taken = case.chance_to_buy(params.cents, tables)
    labels, series = list(map(dollars, chances)), Series("Taken", list(chances.values()))
    return Forecast(
        f"{dollars(params.cents)} has {in_words(taken)} of being taken.",
        [Bars("The chance that each sum is taken", labels, [series])],
        [_knowledge(case)],
        {"bought": taken},
        house=True,
    )


def _told(
    who: str, case: Case, tables: Tables, cents: int = 0, *, may_bribe: bool = True
) -> Forecast:
    plain = prospect(case, tables)
    chosen = prospect(case, tables, cents) if cents and may_bribe else plain
    charts = [_sentences(plain, chosen)]
    assumes = [f"Nothing more is weighed, so the roll is D100 {signed(case.adjustment)}."]
    if may_bribe:
        offers = [prospect(case, tables, each) for each in _sums(case, cents)]
        charts.append(_bribes([plain, *offers]))
        assumes += [
            _knowledge(case),
            "The guarantee is believed, and a court that is bought passes no sentence.",
            f"A bribe that is refused adds {tables.figures.refused_bribe} to the roll.",
        ]
    chances = {"bought": chosen.bought, "held": chosen.held, "death": chosen.death}
    return Forecast(_in_a_sentence(who, plain, chosen), charts, assumes, chances, house=True)


def _sums(case: Case, cents: int) -> list[int]:
    return sorted({*bribes.sums_worth_trying(case.court), cents} - {0})


def _in_a_sentence(who: str, plain: Prospect, chosen: Prospect) -> str:
    def worst(each: Prospect) -> float:
        return each.death if plain.death or chosen.death else each.held

    fate = "a death sentence" if plain.death or chosen.death else "being locked up"
    if chosen is plain:
        likeliest = max(plain.sentences, key=plain.sentences.__getitem__)
        return f"{who} has {in_words(worst(plain))} of {fate}. The likeliest sentence: {likeliest}."
    offer = f"{dollars(chosen.cents)} has {in_words(chosen.bought)} of buying the court."
    before, after = in_words(worst(plain)), in_words(worst(chosen))
    if before == after:
        return f"{offer} With it or without, {who} has {after} of {fate}."
    return f"{offer} With it {who} has {after} of {fate}, and without it {before}."


def _sentences(plain: Prospect, chosen: Prospect) -> Bars:
    labels = [str(sentence) for sentence in plain.sentences]
    if chosen is plain:
        return Bars("The sentence", labels, [Series("Chance", list(plain.sentences.values()))])
    names = ("No bribe", f"With {dollars(chosen.cents)}")
    return Bars(
        "How it ends",
        ["The court is bought", *labels],
        [
            Series(name, [each.bought, *each.sentences.values()])
            for name, each in zip(names, (plain, chosen), strict=True)
        ],
    )


def _bribes(offers: list[Prospect]) -> Bars:
    return Bars(
        "What each sum buys",
        [dollars(each.cents) if each.cents else "No bribe" for each in offers],
        [
            Series("Taken", [each.bought for each in offers], tone="good"),
            Series("Locked up", [each.held for each in offers]),
            Series("Death", [each.death for each in offers], tone="bad"),
        ],
    )


def _knowledge(case: Case) -> str:
    figures = {"Morality": case.morality}
    if case.dangerous and case.court.fears:
        figures["Courage"] = case.courage
    return " ".join(
        f"The court's {name} is {'any that could be drawn' if score is None else score}."
        for name, score in figures.items()
    )
