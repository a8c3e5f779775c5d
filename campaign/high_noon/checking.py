"""From what a request says to a check, and from the cards that it names to a play."""

from typing import Annotated
from uuid import UUID

from pydantic import BeforeValidator, Field

from campaign.core.params import Form, Key, Label, Name
from campaign.core.play import Play
from campaign.core.refusals import Conflict, Forbidden, Refusal
from campaign.high_noon.lookups import attribute_named, skill_named, tongue_named
from campaign.high_noon.sheet import HighNoonSheet
from rules.high_noon.cards import Card, flip, real_card
from rules.high_noon.checks import Check, Played, why_not_add
from rules.high_noon.tables import LINGUAL, Skill
from rules.words import key_of, listed, possessive

BOTH = "both"

Target = Annotated[int, Field(ge=0, le=100)]
# One or several, so that a second special card is refused by the rule that forbids it.
Specials = Annotated[
    list[Name],
    BeforeValidator(lambda ids: [] if ids is None else [ids] if isinstance(ids, str) else ids),
    Field(max_length=8),
]


class Choice(Form):
    """Which cards of a hand, by their ids."""

    card: Name | None = None
    special: Specials = []

    def specials_for(self, sheet: HighNoonSheet, check: Check, at: str = "") -> list[Card]:
        specials = [_in_hand(sheet, id, at + "special") for id in self.special]
        if why_not := why_not_add(check, [card.face for card in specials]):
            raise Refusal(why_not, field=at + "special")
        return specials

    def played(
        self, play: Play, sheet: HighNoonSheet, check: Check, *, secret: bool = False, at: str = ""
    ) -> Played:
        """No card leaves the hand yet. A real card stands in for a basic card."""
        spent = self.specials_for(sheet, check, at)
        special = spent[0].face if spent else None
        card = _in_hand(sheet, self.card, at + "card") if self.card else None
        if card and not card.face.is_basic:
            alone = f"{card.face.name} is a special card. It is played beside a basic card."
            raise Refusal(alone, field=at + "card")
        if real := real_card(play.roller):
            return Played(real, special, tuple(spent), is_real=True)
        if card:
            return Played(card.face, special, (card, *spent))
        if not secret:
            raise Refusal(f"Choose a basic card from {possessive(sheet)} hand.", field=at + "card")
        # The card goes back into the deck, so that its player cannot tell.
        _, face = flip(sheet.cards, sheet.tables.deck, play.roller, face_up=False)
        return Played(face, special, tuple(spent))


def _in_hand(sheet: HighNoonSheet, id: str, field: str) -> Card:
    for card in sheet.cards.hand:
        if str(card.id) == id:
            return card
    raise Conflict(f"That card is not in {possessive(sheet)} hand.", field=field)


class Side(Choice):
    character: UUID
    skill: Key | None = None
    characteristic: Key | None = None
    tongue: Label = ""
    modifier: int = Field(0, ge=-20, le=20)
    because: Label = ""

    def check(self, play: Play, sheet: HighNoonSheet, at: str = "") -> Check:
        skill = skill_named(sheet.tables, self.skill, at + "skill") if self.skill else None
        attributes, build = self._attributes(play, sheet, skill, at), sheet.build
        name, icons = attributes[0].capitalize(), attributes
        reasons = [(each.capitalize(), build.attribute(each)) for each in attributes]
        if skill:
            self._must_have(play, sheet, skill, at)
            name, icons = skill.name, (skill.key, *attributes)
            reasons.append((skill.name, build.rating(skill.key)))
        if self.tongue:
            name += f" in {self._tongue(play, sheet, skill, at)}"
        if self.modifier:
            reasons.append((self.because or "Modifier", self.modifier))
        return Check(name, icons, tuple(reasons))

    def _attributes(
        self, play: Play, sheet: HighNoonSheet, skill: Skill | None, at: str
    ) -> tuple[str, ...]:
        field = at + "characteristic"
        if self.characteristic == BOTH:
            if not (skill and len(skill.attributes) > 1):
                raise Refusal("Only a skill with two attributes can add both.", field=field)
            if not play.seat.is_gm:
                raise Forbidden("Only the Dealer can let both attributes count.", field=field)
            return skill.attributes
        if self.characteristic:
            named = attribute_named(self.characteristic, field)
            if skill and named not in skill.attributes and not play.seat.is_gm:
                own = listed(map(str.capitalize, skill.attributes), "or")
                raise Forbidden(f"{skill} goes with {own}, unless the Dealer says.", field=field)
            return (named,)
        if skill is None:
            raise Refusal("A check needs a skill or an attribute.", field=at + "skill")
        return (max(skill.attributes, key=sheet.build.attribute),)

    def _must_have(self, play: Play, sheet: HighNoonSheet, skill: Skill, at: str) -> None:
        # The same answer whether they have it or not, since an NPC's skills are the Dealer's.
        if sheet.npc and not play.seat.is_gm and not skill.is_natural:
            raise Forbidden(f"Only the Dealer can have an NPC use {skill}.", field=at + "skill")
        if not sheet.build.has(skill):
            play.insist(f"{sheet} has not bought {skill}, and cannot try it.", field=at + "skill")

    def _tongue(self, play: Play, sheet: HighNoonSheet, skill: Skill | None, at: str) -> str:
        if not (skill and skill.key == LINGUAL):
            raise Refusal("Only a Lingual check names a tongue.", field=at + "tongue")
        tongue, record = tongue_named(sheet.tables, self.tongue), sheet.record
        if key_of(tongue) not in map(key_of, [record.mother_tongue, *record.tongues]):
            play.insist(f"{sheet} does not speak {tongue}.", field=at + "tongue")
        return tongue
