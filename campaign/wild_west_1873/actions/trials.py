"""Arrests, bribes, and what becomes of prisoners."""

from dataclasses import replace
from typing import Literal
from uuid import UUID

from campaign.characters.death import die, why_not_alive
from campaign.core import procedures
from campaign.core.params import Cents, Date, Key, Label, Params
from campaign.core.play import Play
from campaign.core.refusals import Conflict, Refusal
from campaign.core.registry import Outcome, action
from campaign.wild_west_1873 import custody
from campaign.wild_west_1873.actions.characters import Score
from campaign.wild_west_1873.checking import Bonus
from campaign.wild_west_1873.lookups import look_up
from campaign.wild_west_1873.models import Confinement
from campaign.wild_west_1873.sheet import WildWestSheet, find_sheet, tables_for
from campaign.wild_west_1873.trial import bribing, offers
from campaign.wild_west_1873.trial.trying import Trying, set_free
from rules.calendar import long_date
from rules.wild_west_1873 import SYSTEM
from rules.wild_west_1873.bribes import Bribe
from rules.wild_west_1873.making import roll_score
from rules.wild_west_1873.tables import COURTS_OWN
from rules.wild_west_1873.trial import Count, Stage, Trial
from rules.words import possessive, signed

BY_HAND = "@by hand"


class Bench(Params):
    morality: Score | None = None
    courage: Score | None = None


class Arrest(Bench):
    character: UUID
    charge: Key
    court: Key = "law"
    dangerous: bool = False  # Some charges make them so in any case.
    place: Label = ""


@action("trial.start", game=SYSTEM)
def start(play: Play, params: Arrest) -> Outcome:
    sheet = find_sheet(play.seat, params.character)
    tables = sheet.tables
    court = look_up(tables.courts, params.court, "a court", "court")
    charge = look_up(tables.charges, params.charge, "a charge", "charge")
    play.insist(why_not_alive(sheet))
    if sheet.confinement:
        raise Conflict(f"{sheet} is already held.", field="character")
    given = params.given(*COURTS_OWN)
    morality, courage = (
        given[key] if key in given else roll_score(key, tables, play.roller) for key in COURTS_OWN
    )
    dangerous = params.dangerous or charge.dangerous
    trial = Trial(sheet.id, court.key, charge.name, dangerous, morality, courage, params.place)
    sheet.add(Confinement(court=court.key))
    it = Trying.begin(
        play, trial.counting(Count("@charge", charge.name, charge.before(court.key))), [sheet]
    )
    it.say(play, f"{sheet} is arrested by {court}, for {charge.name.lower()}.", tone="bad")
    play.say(f"The court has Morality {morality} and Courage {courage}.", secret=True)
    custody.halt_journey(play, sheet)
    return {"id": it.procedure.id}


def _running(play: Play, id: UUID) -> Trying:
    it = procedures.find_of_kind(play.seat, id, Trying)
    if it.procedure.finished:
        raise Conflict("That trial is over.")
    return it


class Terms(Bench):
    trial: UUID
    dangerous: bool | None = None
    place: Label | None = None
    adjustment: Bonus | None = None  # for whatever the table has no row for


@action("trial.set", game=SYSTEM)
def set_terms(play: Play, params: Terms) -> None:
    it = _running(play, params.trial)
    trial = replace(it.now, **params.given("morality", "courage", "dangerous", "place"))
    if params.adjustment is not None:
        trial = trial.without(BY_HAND).counting(Count(BY_HAND, "Other matters", params.adjustment))
    if trial != it.now:
        it.follow(trial)
        terms = (
            f"Morality {trial.morality}, Courage {trial.courage}, {signed(trial.adjustment)} in all"
        )
        play.say(f"The GM revises the trial of {it.accused}: {terms}.", it.accused, secret=True)


class Offer(Bench):
    """With `trial`, what is left out is that trial's."""

    cents: Cents
    court: Key | None = None
    trial: UUID | None = None


@action("bribe.offer", game=SYSTEM)
def offer(play: Play, params: Offer) -> Outcome:
    if params.trial:
        it = _running(play, params.trial)
        if not it.is_undecided:
            raise Conflict("That court is already bought.", field="trial")
        if params.court not in (None, it.court.key):
            raise Refusal(f"That trial is before {it.court}.", field="court")
        play.insist(it.why_no_bribe)
        bribe = replace(it.bribe_of(params.cents), **params.given(*COURTS_OWN))
        return offers.put_bribe(it, play, bribe)
    if params.court is None or params.morality is None:
        missing = "court" if params.court is None else "morality"
        raise Refusal(f"{missing.capitalize()} is needed.", field=missing)
    court = look_up(tables_for(play.campaign).courts, params.court, "a court", "court")
    return bribing.put(play, Bribe(court, params.morality, params.cents, params.courage))


class Prisoner(Params):
    character: UUID

    def held(self, play: Play) -> tuple[WildWestSheet, Confinement]:
        sheet = find_sheet(play.seat, self.character)
        if sheet.confinement is None:
            raise Conflict(f"{sheet} is not held.", field="character")
        return sheet, sheet.confinement


class Term(Prisoner):
    due: Date
    awaits: Literal["release", "execution"] | None = None


@action("custody.set", game=SYSTEM, by_hand=True)
def set_term(play: Play, params: Term) -> None:
    """A stay, or a sentence commuted."""
    sheet, held = params.held(play)
    if held.awaits == Confinement.Awaits.TRIAL:
        raise Conflict(f"{sheet} has not been sentenced yet.")
    if params.due <= play.campaign.date:
        raise Refusal("Choose a day that is still to come.", field="due")
    awaits = params.awaits or held.awaits
    new = "Death" if awaits == Confinement.Awaits.EXECUTION else "A commuted sentence"
    sentence = held.sentence if awaits == held.awaits else new
    if held.revise(
        {"due": params.due, "awaits": awaits, "sentence": sentence, "has_fallen_due": False}
    ):
        custody.call_off_execution(sheet)
        news = f"{possessive(sheet)} {awaits} is set for {long_date(params.due)}."
        play.say(news, sheet, aloud=True, memorable=True)


class Ending(Prisoner):
    by: Literal["release", "escape", "execution"] = "release"


@action("custody.end", game=SYSTEM)
def end(play: Play, params: Ending) -> None:
    sheet, held = params.held(play)
    if params.by != "execution":
        escapes = params.by == "escape"
        play.say(
            f"{sheet} {'escapes' if escapes else 'is released'}.", sheet, aloud=True, tone="good"
        )
        set_free(play, sheet, Stage.ESCAPED if escapes else Stage.RELEASED)
        return
    if held.awaits != Confinement.Awaits.EXECUTION or held.due is None:
        play.insist(f"{sheet} is under no sentence of death.")
    elif held.due > play.campaign.date:
        play.insist(f"{sheet} has until {long_date(held.due)}.")
    play.say(
        f"The sentence is carried out at {sheet.tables.courts[held.court].hour}.", sheet, aloud=True
    )
    die(play, sheet)
