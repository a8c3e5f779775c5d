"""All that Care or a daily check may do to a patient, with the chance of each."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import NamedTuple

from rules.chances import gathered
from rules.dice.outcomes import outcomes
from rules.dice.result import Result
from rules.old_west import illness as rules
from rules.old_west.character import Character, is_bedridden, strain_threshold
from rules.old_west.checks import Actor, Check, check_pool, illness_pool
from rules.old_west.healing import injury_chances
from rules.old_west.illness import Illness
from rules.old_west.tables import Tables

# What each costs, where carrying one chance forward costs 1.
WORK_OF_A_BODY, WORK_OF_A_RULE, WORK_OF_A_RESULT = 6, 40, 8


class TooManyStates(Exception):
    pass


@dataclass(frozen=True, eq=False)
class Care:
    check: Check
    caregiver: Actor | None = None  # None for the patient, whose dice change as they sicken


class Nursing(NamedTuple):
    """What is done for the patient on a day."""

    care: Care | None = None
    in_bed: bool = False


@dataclass(frozen=True, eq=False)
class Case:
    """There is one for each state of an illness, which makes bodies quick to tell apart."""

    illness: Illness


class Body(NamedTuple):
    cases: tuple[Case | None, ...]  # None for one that has ended
    strain: int = 0  # the ordinary kind, which the night returns
    injuries: tuple[str, ...] = ()  # the keys of those that illness has brought
    took_to_bed: bool = False

    @property
    def illnesses(self) -> list[Illness]:
        return [case.illness for case in self.cases if case]

    @property
    def condition(self) -> Hashable:
        """What of it can change a pool."""
        return sum([each.bane_dice for each in self.illnesses]), self.injuries


class Outcome(NamedTuple):
    case: Case | None
    strain_freed: int  # by the illness's ending
    collapses: bool
    injures: bool


@lru_cache(maxsize=4096)
def as_heeded(roll: Result) -> Result:
    """All that a daily check takes notice of."""
    calamity = bool(roll.calamities) and not roll.success
    return Result(int(roll.success), 0, min(roll.breakthroughs, 1), int(calamity))


class Sickbed:
    """Tries each rule once on each state that it meets, and remembers what came of it."""

    def __init__(self, patient: Actor, tables: Tables, most_work: int) -> None:
        self.patient, self.tables, self.work_left = patient, tables, most_work
        # Strain beyond the first point past the threshold changes no chance.
        self.most_strain = strain_threshold(patient.character, tables) + 1
        self.rolls: dict[Hashable, Mapping[Result, float]] = {}
        self.alike: dict[Illness, Result] = {}
        self.nursed, self.checked = cache(self._nursed), cache(self._checked)
        self.case, self.cared, self.turn = cache(Case), cache(self._cared), cache(self._turn)
        self.as_care, self.unnursed = cache(self._as_care), cache(self._unnursed)
        self.injuries, self.character = cache(self._injuries), cache(self._character)

        held = sum(each.strain for each in patient.illnesses)
        self.first = Body(
            tuple(map(self.case, patient.illnesses)),
            patient.character.strain - held,
            took_to_bed=is_bedridden(self.character(held), tables),
        )

    def spend(self, work: int) -> None:
        self.work_left -= work
        if self.work_left < 0:
            raise TooManyStates

    def _character(self, strain: int, injuries: tuple[str, ...] = ()) -> Character:
        character = self.patient.character
        taken = tuple(self.tables.injuries[key] for key in injuries)
        return replace(character, strain=strain, injuries=character.injuries + taken)

    def _actor(self, body: Body) -> Actor:
        return Actor(self.character(0, body.injuries), tuple(body.illnesses))

    # A day's nursing, and the night after it.

    def _nursed(self, body: Body, nursing: Nursing) -> Mapping[Body, float]:
        if not any(body.cases):
            return {body: 1.0}
        rolls = self._rolls_for_care(body, nursing.care) if nursing.care else {Result(): 1.0}
        self.spend(WORK_OF_A_BODY * len(rolls))
        after: dict[Body, float] = {}
        for roll, chance in rolls.items():
            cases = [case and self.cared(case, roll, nursing.in_bed) for case in body.cases]
            rested = Body(tuple(cases), 0, body.injuries, body.took_to_bed)
            after[rested] = after.get(rested, 0.0) + chance
        return after

    def _cared(self, case: Case, roll: Result, in_bed: bool) -> Case | None:
        self.spend(WORK_OF_A_RULE // 2)
        after = rules.take_care(case.illness, roll, self.tables.figures, in_bed=in_bed)
        if rules.is_beaten(after, self.tables.figures):
            return None
        if after.in_bed:  # Its die is like any from Care, so that both share what follows.
            dice = rules.boon_dice(after, self.tables.figures)
            after = replace(after, care_dice=dice, in_bed=False)
        return self.case(after)

    def _rolls_for_care(self, body: Body, care: Care) -> Mapping[Result, float]:
        key = care if care.caregiver else (care, body.condition)
        if key not in self.rolls:
            pool = check_pool(care.caregiver or self._actor(body), care.check, self.tables)
            rolls = outcomes(pool, self.tables.faces, breakthroughs=0, calamities=0)
            self.spend(WORK_OF_A_RESULT * len(rolls))
            self.rolls[key] = gathered((self.as_care(roll), p) for roll, p in rolls.items())
        return self.rolls[key]

    def _as_care(self, roll: Result) -> Result:
        """One roll stands for all that do the same for a fresh case."""
        fresh = Illness("", self.patient.illnesses[0].severity)
        effect = rules.take_care(fresh, roll, self.tables.figures, in_bed=False)
        return self.alike.setdefault(effect, roll)

    # A morning's check against one illness.

    def _checked(self, body: Body, place: int) -> Mapping[Body, float]:
        case = body.cases[place]
        if case is None:
            return {body: 1.0}
        strain = min(body.strain + sum([each.strain for each in body.illnesses]), self.most_strain)
        earlier, later = body.cases[:place], body.cases[place + 1 :]
        rolls, unnursed = self._rolls_against(body, case.illness), self.unnursed(case)
        self.spend(WORK_OF_A_BODY * len(rolls))
        after: dict[Body, float] = {}
        for roll, chance in rolls.items():
            turn = self.turn(unnursed, strain, roll)
            cases = (*earlier, turn.case, *later)
            # Ordinary Strain matters only to an illness that is checked before the night.
            ordinary = body.strain + turn.strain_freed if any(later) else 0
            took_to_bed = body.took_to_bed or turn.collapses or turn.injures
            hurts = self.injuries(body.injuries) if turn.injures else {body.injuries: 1.0}
            for injuries, then in hurts.items():
                state = Body(cases, ordinary, injuries, took_to_bed)
                after[state] = after.get(state, 0.0) + chance * then
        return after

    def _unnursed(self, case: Case) -> Case:
        """Boon Dice bear only on the roll, so cases that differ in no more share what follows."""
        return self.case(replace(case.illness, care_dice=0, in_bed=False))

    def _rolls_against(self, body: Body, illness: Illness) -> Mapping[Result, float]:
        key = illness.severity.key, rules.boon_dice(illness, self.tables.figures), body.condition
        if key not in self.rolls:
            pool = illness_pool(self._actor(body), illness, self.tables)
            rolls = outcomes(pool, self.tables.faces, boons=False)
            self.spend(WORK_OF_A_RESULT * len(rolls))
            self.rolls[key] = gathered((as_heeded(roll), p) for roll, p in rolls.items())
        return self.rolls[key]

    def _turn(self, case: Case, strain: int, roll: Result) -> Outcome:
        self.spend(WORK_OF_A_RULE)
        turn = rules.take_check(case.illness, self.character(strain), roll, self.tables)
        illness = turn.illness
        if rules.is_over(illness, self.tables.figures):
            return Outcome(None, illness.strain, turn.collapses, turn.injures)
        if illness.strain > self.most_strain:
            illness = replace(illness, strain=self.most_strain)
        return Outcome(self.case(illness), 0, turn.collapses, turn.injures)

    def _injuries(self, taken: tuple[str, ...]) -> Mapping[tuple[str, ...], float]:
        """With one more, which stands for all that would hinder the checks ahead as much."""
        self.spend(WORK_OF_A_RULE * 50)
        alike: dict[Hashable, str] = {}
        return gathered(
            ((*taken, alike.setdefault(self._hindrance(injury.key), injury.key)), chance)
            for injury, chance in injury_chances(self.character(0, taken), self.tables)
        )

    def _hindrance(self, key: str) -> Hashable:
        tables, illness = self.tables, self.patient.illnesses[0]
        hurt = Actor(Character(injuries=(tables.injuries[key],)))
        pools = [illness_pool(hurt, illness, tables)]
        if medicine := tables.skills.get("medicine"):
            pools.append(check_pool(hurt, Check(medicine.characteristic, medicine), tables))
        return tuple(tuple(pool.dice.items()) for pool in pools)
