"""A sheet of The Old West. Nothing derived is stored, so nothing derived can go stale."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import cast
from uuid import UUID

from campaign.characters.sheets import Roster, Sheet
from campaign.core.models import Campaign
from campaign.core.rows import select
from campaign.core.tables import tables_of
from campaign.fights.models import StatBlock
from campaign.horses.models import Horse
from campaign.illness.models import Exposure, Illness
from campaign.notoriety.models import Bounty, Name
from campaign.old_west.models import CriticalInjury
from rules.dice.odds import odds
from rules.old_west import character as rules
from rules.old_west import horses, illness, notoriety
from rules.old_west.adversaries import has_strain
from rules.old_west.checks import Actor, illness_pool
from rules.old_west.tables import CHARACTERISTICS, Injury, Skill, Tables, Talent
from rules.rulebook import named
from rules.words import key_of


def tables_for(campaign: Campaign) -> Tables:
    return cast(Tables, tables_of(campaign))


@dataclass(frozen=True)
class Case:
    """An illness as it is stored, beside what the rules make of it."""

    row: Illness
    rule: illness.Illness
    boon_dice: int


@dataclass(frozen=True)
class Stall:
    row: Horse
    rule: horses.Horse
    rideable: bool


@dataclass(frozen=True)
class Track:
    """Wounds or Strain. `marked` is the part of it that an illness holds."""

    character: UUID
    name: str
    taken: int
    threshold: int
    marked: int = 0

    @property
    def is_past(self) -> bool:
        return self.taken > self.threshold

    @property
    def up(self) -> dict[str, object]:
        return {"character": self.character, self.name.lower(): 1}

    @property
    def down(self) -> dict[str, object]:
        return {"character": self.character, self.name.lower(): -1}


class OldWestSheet(Sheet):
    @cached_property
    def tables(self) -> Tables:
        return tables_for(self.campaign)

    @property
    def stat_block(self) -> StatBlock | None:
        return next(iter(self.rows(StatBlock)), None) if self.npc else None

    @property
    def kind(self) -> str:
        return self.stat_block.kind if self.stat_block else ""

    @property
    def has_strain(self) -> bool:
        return has_strain(self.kind)

    @property
    def characteristics(self) -> dict[str, int]:
        scores = self.character.characteristics
        return {name: scores.get(name, rules.ORDINARY) for name in CHARACTERISTICS}

    @property
    def skills(self) -> list[tuple[Skill, int]]:
        skills = sorted(self.tables.skills.values(), key=str)
        body = self.body
        return [(skill, rules.rank_in(skill.key, body, self.tables)) for skill in skills]

    @property
    def talents(self) -> tuple[Talent, ...]:
        """One that is in no table is kept, and changes nothing by itself."""
        known = self.tables.talents
        return tuple(
            known.get(key_of(name)) or named(known.values(), name) or Talent(key_of(name), name)
            for name in self.character.talents
        )

    @property
    def ranked_talents(self) -> list[tuple[Talent, int]]:
        return list(Counter(self.talents).items())

    @property
    def house_talents(self) -> set[str]:
        known = (talent.key for talent in self.talents if talent.key in self.tables.talents)
        return {key for key in known if self.tables.is_house("talents", key, "name")}

    @property
    def injuries(self) -> list[tuple[CriticalInjury, Injury]]:
        return [(row, row.as_rule(self.tables)) for row in self.rows(CriticalInjury)]

    @property
    def illnesses(self) -> list[Illness]:
        return [each for each in self.rows(Illness) if not each.returns_on]

    @property
    def remissions(self) -> list[Illness]:
        return [each for each in self.rows(Illness) if each.returns_on]

    @property
    def cases(self) -> list[Case]:
        pairs = [(row, row.as_rule(self.tables)) for row in self.illnesses]
        return [Case(*pair, illness.boon_dice(pair[1], self.tables.figures)) for pair in pairs]

    @property
    def outlook(self) -> list[tuple[Case, float]]:
        """Each illness with the chance of its next check, which may roll by itself."""
        pools = [(case, illness_pool(self.actor, case.rule, self.tables)) for case in self.cases]
        return [(case, odds(pool, self.tables.faces).success) for case, pool in pools]

    @property
    def exposures(self) -> list[Exposure]:
        return self.rows(Exposure)

    @property
    def illness_strain(self) -> int:
        return sum(each.strain for each in self.illnesses)

    @property
    def strain(self) -> int:
        return self.character.strain + self.illness_strain

    @property
    def body(self) -> rules.Character:
        """All that thresholds and rest need. Unlike `actor`, it reads no injuries or horses."""
        character = self.character
        return rules.Character(
            characteristics=character.characteristics,
            skills=character.skills,
            talents=self.talents,
            wounds=character.wounds,
            strain=self.strain,
            own_wound_threshold=character.wound_threshold,
            own_strain_threshold=character.strain_threshold,
            members=self.stat_block.members if self.stat_block else 1,
        )

    @property
    def actor(self) -> Actor:
        injuries = tuple(rule for _, rule in self.injuries)
        mount = self.mount
        return Actor(
            replace(self.body, injuries=injuries),
            tuple(case.rule for case in self.cases),
            mount.rule if mount else None,
        )

    @property
    def wound_threshold(self) -> int:
        return rules.wound_threshold(self.body, self.tables)

    @property
    def strain_threshold(self) -> int:
        return rules.strain_threshold(self.body, self.tables)

    @property
    def tracks(self) -> list[Track]:
        body, tables, ill = self.body, self.tables, self.illness_strain
        wounds = Track(self.id, "Wounds", body.wounds, rules.wound_threshold(body, tables))
        strain = Track(self.id, "Strain", body.strain, rules.strain_threshold(body, tables), ill)
        # An illness runs its course on anyone, so it shows the track even of one who has none.
        return [wounds, strain] if self.has_strain or body.strain else [wounds]

    @property
    def is_incapacitated(self) -> bool:
        return rules.is_incapacitated(self.body, self.tables)

    @property
    def is_bedridden(self) -> bool:
        return bool(self.illnesses) and rules.is_bedridden(self.body, self.tables)

    @property
    def stalls(self) -> list[Stall]:
        """The horses that the character owns or rides."""
        mine = [h for h in self.roster.once(herd) if self.id in (h.owner_id, h.rider_id)]
        return [stall_of(horse, self.tables) for horse in mine]

    @property
    def mount(self) -> Stall | None:
        return next((stall for stall in self.stalls if stall.row.rider_id == self.id), None)

    @property
    def name(self) -> Name:
        return self.rows(Name)[0]

    @property
    def reach(self) -> str:
        return notoriety.reach(self.name.as_rule(), self.tables)

    @property
    def fades_on(self) -> date:
        return notoriety.drops_on(self.name.as_rule(), self.body, self.tables.figures)

    @property
    def bounties(self) -> list[Bounty]:
        return self.rows(Bounty)

    def face(self) -> dict[str, object]:
        posted = ("id", "cents", "offense", "charge", "authority", "reach", "within_reach", "taken")
        return super().face() | {"bounties": [_pick(each, *posted) for each in self.bounties]}

    def figures(self) -> dict[str, object]:
        course = ("id", "name", "severity", "successes", "bane_dice", "checks", "strain")
        waits = ("check_is_due", "awaits_agreement")
        kept = ("id", "name", "grade", "traits", "hardy", "plains_raised", "keeping", "bane_dice")
        return super().figures() | {
            "characteristics": self.characteristics,
            "skills": self.character.skills | {s.key: rank for s, rank in self.skills if rank},
            "talents": [talent.name for talent in self.talents],
            "wounds": self.character.wounds,
            "strain": self.strain,
            "wound_threshold": self.wound_threshold,
            "strain_threshold": self.strain_threshold if self.has_strain else None,
            "incapacitated": self.is_incapacitated,
            "critical_injuries": [
                {"id": row.id, **_pick(rule, "name", "text", "mortal")}
                for row, rule in self.injuries
            ],
            "illnesses": [
                _pick(case.row, *course, *waits) | {"boon_dice": case.boon_dice}
                for case in self.cases
            ],
            "exposures": [_pick(each, "id", "name", "severity") for each in self.exposures],
            "remissions": [_pick(each, "id", "name", "returns_on") for each in self.remissions],
            "horses": [
                _pick(stall.row, *kept, "days_out", "forage_days")
                | {"rideable": stall.rideable, "mount": stall.row.rider_id == self.id}
                for stall in self.stalls
            ],
            "notoriety": self.name.notoriety,
            "reach": self.reach,
            **{name: read(self) for name, read in MORE_FIGURES.items()},
        }


# What other apps add to the sheet in the API, by name.
MORE_FIGURES: dict[str, Callable[[OldWestSheet], object]] = {}


def herd(roster: Roster) -> list[Horse]:
    theirs = "WHERE owner_id = ANY(%s) OR rider_id = ANY(%s) ORDER BY created_at"
    return select(Horse, theirs, roster.ids, roster.ids)


def stall_of(horse: Horse, tables: Tables) -> Stall:
    rule = horse.as_rule(tables)
    return Stall(horse, rule, horses.is_rideable(rule, tables.figures))


def _pick(thing: object, *names: str) -> dict[str, object]:
    return {name: getattr(thing, name) for name in names}
