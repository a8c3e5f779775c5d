"""The conflict tracker: whose turn it is, and what each may do."""

from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, replace
from functools import partial

from django.db.models import Q

from campaign.characters.finding import visible
from campaign.characters.models import Character
from campaign.core.moves import Move, Taken
from campaign.core.registry import Outcome
from campaign.west_that_wasnt.conflict import attacks, courage, maneuvers
from campaign.west_that_wasnt.conflict.scene import Scene
from campaign.west_that_wasnt.sheet import HeroSheet, find_sheet
from rules.west_that_wasnt.conflict import Conflict, Fighter, readied
from rules.words import counted, possessive

MOST_FIGHTERS = 20
# What the table can see of an NPC.
PLAIN_TO_SEE = ("id", "segment", "is_holding", "is_dodging", "is_aiming", "is_silenced", "cover")


@dataclass(frozen=True)
class Place:
    """One line of the tracker."""

    sheet: HeroSheet
    fighter: Fighter
    is_up: bool
    is_known: bool


class Tracker(Scene):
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
            yield from self._judges_moves()

    def _judges_moves(self) -> Iterator[Move]:
        yield Move("next_round", "Next round", self._next_round, aside=True)
        for fighter in self.now.in_order():
            sheet, who = self.sheets[fighter.id], {"who": str(fighter.id)}
            for step in (1, 4, -1, -4):
                do, variant = partial(self._give, fighter, step), f"{sheet}: {step:+} AP"
                yield Move("ap", "Adjust", do, None, who | {"ap": step}, variant, aside=True)
            if len(self.now.fighters) > 1 and not self.now.scare:
                do = partial(self._leave, fighter)
                yield Move("leave", "Take out", do, None, who, str(sheet), aside=True)
        near = visible(self.seat).filter(Q(npc=False) | Q(in_scene=True), status="active")
        absent = near.exclude(id__in=[fighter.id for fighter in self.now.fighters])
        for character in absent[:MOST_FIGHTERS] if len(self.now.fighters) < MOST_FIGHTERS else ():
            do, who = partial(self._join, character), {"who": str(character.id)}
            yield Move("join", "Bring in", do, None, who, character.name, aside=True)

    def _next_round(self, taken: Taken) -> None:
        self.follow(replace(self.now, scare=None))
        self.open_round(taken.play)

    def _give(self, fighter: Fighter, step: int, taken: Taken) -> None:
        self.change(fighter.id, ap=max(fighter.ap + step, 0), is_holding=False)
        deed = f"gives {step} AP to" if step > 0 else f"takes {-step} AP from"
        self.say(taken.play, f"The Judge {deed} {self.sheets[fighter.id]}.")

    def _leave(self, fighter: Fighter, taken: Taken) -> None:
        self.say(taken.play, f"{self.sheets[fighter.id]} is out of the conflict.")
        rest = tuple(each for each in self.now.fighters if each != fighter)
        balked = tuple(each for each in self.now.balked if each[1] != fighter.id)
        self.follow(replace(self.now, fighters=rest, balked=balked))
        del self.sheets[fighter.id]
        self.procedure.revise({"subjects": [each.id for each in rest]})

    def _join(self, character: Character, taken: Taken) -> None:
        sheet = find_sheet(self.seat, character.id)
        if self.running(self.seat, sheet.id):
            taken.play.insist(f"{sheet} is already in another conflict.", field="choice")
        self.bring_in(sheet)
        fighter = readied(Fighter(sheet.id), sheet.hero, self.tables)
        self.follow(replace(self.now, fighters=(*self.now.fighters, fighter)))
        self.say(taken.play, f"{sheet} joins in.")

    def _end(self, taken: Taken) -> None:
        news = f"{self.title} ends after {counted(self.now.round, 'round')}."
        self.say(taken.play, news, memorable=True)
        self.follow(self.now, finished=True)
