"""Where a conflict stands, and whose turn it is. Its moves are in the modules beside this."""

from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import Any
from uuid import UUID

from campaign.characters.guided import Guided
from campaign.core.models.log import Line
from campaign.core.moves import Move, Taken
from campaign.core.play import Play
from campaign.core.registry import Outcome
from campaign.west_that_wasnt import drawing
from campaign.west_that_wasnt.conflict import attacks, courage, judging, maneuvers
from campaign.west_that_wasnt.sheet import HeroSheet, tables_for
from rules.west_that_wasnt.conflict import Conflict, Fighter, next_round
from rules.west_that_wasnt.tables import WEAPON_SKILLS, Skill, Tables
from rules.words import counted, possessive

# What the table can see of an NPC.
PLAIN_TO_SEE = ("id", "segment", "is_holding", "is_dodging", "is_aiming", "is_silenced", "cover")


@dataclass(frozen=True)
class Place:
    """One line of the tracker."""

    sheet: HeroSheet
    fighter: Fighter
    is_up: bool
    is_known: bool


class Tracker(Guided[Conflict, HeroSheet]):
    kind = "conflict"
    stored = Conflict
    template = "west_that_wasnt/conflict.html"

    @property
    def title(self) -> str:
        return self.now.name or "A conflict"

    @property
    def rule(self) -> str:
        if self.now.scare:
            return (
                f"Everything waits for {possessive(self.sheets[self.now.scare.who])} Bravery test."
            )
        if not self.now.up(self.out):
            return "Nobody can act. The Judge begins the next round, or ends the conflict."
        return "The lowest segment acts next. Each AP spent moves that fighter a segment on."

    @property
    def tables(self) -> Tables:
        return tables_for(self.campaign)

    @property
    def is_secret(self) -> bool:
        return bool(self.hidden)

    @property
    def out(self) -> set[UUID]:
        return {each.id for each in self.now.fighters if self.sheets[each.id].out}

    @property
    def places(self) -> list[Place]:
        out, scare = self.out, self.now.scare
        up = self.now.fighter(scare.who) if scare else self.now.up(out)
        done = sorted(self.now.in_order(), key=lambda f: f.id in out or f.is_holding or not f.ap)
        return [Place(self.sheets[f.id], f, f == up, self._knows(f)) for f in done]

    def _knows(self, fighter: Fighter) -> bool:
        return self.seat.is_gm or not self.sheets[fighter.id].npc

    def state(self) -> dict[str, object]:
        def seen(place: Place) -> dict[str, object]:
            figures = asdict(place.fighter).items()
            known = {k: v for k, v in figures if place.is_known or k in PLAIN_TO_SEE}
            return known | {"out": place.sheet.out}

        places = self.places
        return {
            "name": self.now.name,
            "round": self.now.round,
            "up": next((place.fighter.id for place in places if place.is_up), None),
            "fighters": [seen(place) for place in places],
            "balked": [what for what, _ in self.now.balked],
        }

    def moves(self) -> Iterator[Move]:
        for move in self._moves():
            yield replace(move, do=partial(self._take, move.do))
        yield Move("end", "End the conflict", self._end, aside=True)

    def _take(self, do: Callable[[Taken], Outcome], taken: Taken) -> Outcome:
        outcome = do(taken)
        self.move_on(taken.play)
        return outcome

    def _moves(self) -> Iterator[Move]:
        out = self.out
        if scare := self.now.scare:
            yield courage.facing(self, scare)
        elif up := self.now.up(out):
            yield from attacks.moves(self, up)
            yield from courage.moves(self, up)
            yield from maneuvers.on_their_turn(self, up)
        for fighter in self.now.in_order():
            if fighter.id not in out and not scare:
                yield from maneuvers.at_any_time(self, fighter)
        if self.seat.is_gm:
            yield from judging.moves(self)

    def _end(self, taken: Taken) -> None:
        news = f"{self.title} ends after {counted(self.now.round, 'round')}."
        self.say(taken.play, news, memorable=True)
        self.follow(self.now, finished=True)

    def others(self, id: UUID) -> list[HeroSheet]:
        """Those who are still in it. The other side comes first."""
        left_out, is_npc = self.out | {id}, self.sheets[id].npc
        sheets = [self.sheets[each.id] for each in self.now.fighters if each.id not in left_out]
        return sorted(sheets, key=lambda sheet: sheet.npc == is_npc)

    def headline(self, play: Play, text: str = "") -> Line:
        """A line that heads the cards to come. Its text is filled in once they have decided."""
        self.say(play, text)
        line: Line = play.entry.lines[-1]
        return line

    def why_short(self, fighter: Fighter, ap: int) -> str | None:
        short = f"That takes {ap} AP, and {self.sheets[fighter.id]} has {fighter.ap}."
        return short if ap > fighter.ap else None

    def change(self, id: UUID, **changes: Any) -> None:
        self.follow(self.now.changed(id, **changes))

    def spend(self, id: UUID, ap: int, **changes: Any) -> None:
        self.follow(self.now.spent(id, ap, **changes))

    def move_on(self, play: Play) -> None:
        """After any move: a round that nobody can act in gives way to the next."""
        out = self.out
        if not (self.now.scare or self.now.up(out)) and len(out) < len(self.now.fighters):
            self.open_round(play)

    def open_round(self, play: Play) -> None:
        able = {id: sheet.hero for id, sheet in self.sheets.items() if not sheet.out}
        self.follow(next_round(self.now, able, self.tables))
        first = self.now.up(self.out)
        opens = f", and {self.sheets[first.id]} is first" if first else ""
        why = "Each starts at their Initiative Number, less a segment for each surplus AP."
        self.say(play, f"Round {self.now.round} begins{opens}.", why=why)

    def leave_to_the_judge(self, sheet: HeroSheet, what: str, **effects: object) -> None:
        if not self.is_secret:
            when = {"conflict": str(self.procedure.id), "round": self.now.round}
            drawing.leave_to_the_judge(sheet, what, **when, **effects)

    def why_balked(self, sheet: HeroSheet, skill: Skill) -> str | None:
        by = None if self.is_secret else self.now.balked_by(skill.name, sheet.id)
        if by is None:
            return None
        return f"{self.sheets[by]} balked at {skill}, so it must wait for the next round."

    def balk(self, sheet: HeroSheet, skill: Skill) -> None:
        """A Rough Edge closes an action to everyone else for the round, unless it is an attack."""
        if skill.key not in (*WEAPON_SKILLS.values(), "social_combat", "bravery", "devotion"):
            self.follow(replace(self.now, balked=(*self.now.balked, (skill.name, sheet.id))))
