"""A High Noon character."""

from dataclasses import dataclass
from typing import cast
from uuid import UUID

from pydantic import TypeAdapter

from campaign.characters import finding
from campaign.characters.death import why_not_alive
from campaign.characters.models import Gear
from campaign.characters.sheets import Roster, Sheet
from campaign.core.models import Campaign, Seat
from campaign.core.tables import tables_of
from campaign.high_noon.models import Deck, Fitting, Record
from rules.high_noon import gear
from rules.high_noon.building import Build
from rules.high_noon.cards import Cards, Face, left_to_draw
from rules.high_noon.tables import ATTRIBUTES, ORDINARY, TRAITS, GearCard, Skill, Tables
from rules.words import key_of

CARDS = TypeAdapter(Cards)


def tables_for(campaign: Campaign) -> Tables:
    return cast(Tables, tables_of(campaign))


def face_as_json(face: Face) -> dict[str, object]:
    if face.is_basic:
        return {"kind": "basic", "value": face.value}
    return {"kind": "special", "value": face.value, "icon": face.icon, "name": face.name}


@dataclass(frozen=True)
class Piece:
    """Gear with its card, which is blank if no table has one."""

    gear: Gear
    card: GearCard
    fitting: Fitting | None

    @property
    def counts_by_itself(self) -> bool:
        """Otherwise it has yet to be fitted, or counts with what it is fitted to."""
        return self.fitting.onto_id is None if self.fitting else not self.card.needs_fitting


class HighNoonSheet(Sheet):
    @property
    def tables(self) -> Tables:
        return self.roster.once(_tables)

    @property
    def record(self) -> Record:
        return next(iter(self.rows(Record)), None) or Record()

    def note(self, **values: object) -> None:
        """Change the record."""
        (self.record if self.rows(Record) else self.add(Record())).revise(values)

    @property
    def build(self) -> Build:
        character, record = self.character, self.record
        return Build(
            dict.fromkeys(ATTRIBUTES, ORDINARY) | character.characteristics,
            character.skills,
            record.traits,
            tuple(record.tongues),
            self.tables.factions.get(record.faction),
        )

    def rebuild(self, build: Build) -> None:
        skills = {key: rating for key, rating in build.skills.items() if rating}
        self.character.revise({"characteristics": dict(build.attributes), "skills": skills})
        faction = build.faction.key if build.faction else ""
        self.note(traits=dict(build.traits), tongues=list(build.tongues), faction=faction)

    @property
    def attributes(self) -> dict[str, int]:
        build = self.build
        return {name: build.attribute(name) for name in ATTRIBUTES}

    @property
    def skills(self) -> list[tuple[Skill, int, int | None]]:
        """Each with its rating, and what it adds to a card if it can be tried."""
        build = self.build
        skills = []
        for skill in self.tables.skills.values():
            rating, best = build.rating(skill.key), max(map(build.attribute, skill.attributes))
            skills.append((skill, rating, best + rating if build.has(skill) else None))
        return skills

    @property
    def pieces(self) -> list[Piece]:
        cards = self.tables.gear_cards
        named = {key_of(card.name): card for card in cards.values()} | dict(cards)
        fittings = {fitting.gear_id: fitting for fitting in self.rows(Fitting)}
        return [
            Piece(each, named.get(key_of(each.name), GearCard("", "")), fittings.get(each.id))
            for each in self.gear
        ]

    @property
    def own_traits(self) -> dict[str, int]:
        return {name: self.build.trait(name, self.tables) for name in TRAITS}

    @property
    def traits(self) -> dict[str, int]:
        pieces = self.pieces
        fitted = [(each.fitting.onto_id, each.card) for each in pieces if each.fitting]
        carried = [
            gear.Carried(each.card, tuple(card for onto, card in fitted if onto == each.gear.id))
            for each in pieces
            if each.counts_by_itself
        ]
        own = self.own_traits
        return {name: max(own[name] + gear.added(name, carried), 0) for name in TRAITS}

    @property
    def health_left(self) -> int:
        return max(self.traits["health"] - self.character.wounds, 0)

    @property
    def has_fallen(self) -> bool:
        return self.health_left == 0

    @property
    def why_not_act(self) -> str | None:
        return why_not_alive(self) or (f"{self} has fallen." if self.has_fallen else None)

    @property
    def chips(self) -> int:
        return max(self.tables.figures.speed_chips - self.record.chips_burnt, 0)

    @property
    def cards(self) -> Cards:
        return next((CARDS.validate_python(deck.cards) for deck in self.rows(Deck)), Cards())

    def hold(self, cards: Cards) -> None:
        deck = next(iter(self.rows(Deck)), None) or self.add(Deck())
        deck.revise({"cards": CARDS.dump_python(cards, mode="json")})

    @property
    def left_to_draw(self) -> int:
        return len(left_to_draw(self.cards, self.tables.deck))

    def figures(self) -> dict[str, object]:
        record, faction = self.record, self.build.faction
        return {
            **super().figures(),
            "characteristics": self.attributes,
            "skills": {skill.key: rating for skill, rating, adds in self.skills if adds},
            **self.traits,
            "wounds": self.character.wounds,
            "fallen": self.has_fallen,
            "chips": self.chips,
            "faction": faction and faction.key,
            "level": record.level,
            "points": record.points,
            "mother_tongue": record.mother_tongue,
            "tongues": record.tongues,
            "fitted": [{"gear": each.gear_id, "onto": each.onto_id} for each in self.rows(Fitting)],
        }

    def as_json(self, seat: Seat) -> dict[str, object]:
        sheet = super().as_json(seat)
        if self.is_run_by(seat):
            cards = self.cards
            sheet["hand"] = [{"id": card.id, **face_as_json(card.face)} for card in cards.hand]
            sheet["discards"] = [face_as_json(face) for face in cards.discards]
            sheet["deck"] = self.left_to_draw
        return sheet


def _tables(roster: Roster) -> Tables:
    return tables_for(roster.campaign)


def find_sheet(seat: Seat, id: UUID) -> HighNoonSheet:
    return cast(HighNoonSheet, finding.find_sheet(seat, id))


def own_sheet(seat: Seat, id: UUID) -> HighNoonSheet:
    return cast(HighNoonSheet, finding.own_sheet(seat, id))


def sheets_in(roster: Roster) -> list[HighNoonSheet]:
    return cast(list[HighNoonSheet], list(roster.sheets.values()))
