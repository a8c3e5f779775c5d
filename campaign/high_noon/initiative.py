"""Antes, the flip, and then turns in its order until the Dealer ends them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from uuid import UUID

from campaign.characters.guided import Guided
from campaign.core.moves import Move, Taken
from campaign.core.play import Play
from campaign.high_noon import dealing
from campaign.high_noon.sheet import HighNoonSheet, tables_for
from rules.high_noon.cards import flip, flippable, unseen
from rules.high_noon.initiative import Runner, chance_to_lead, order
from rules.words import counted, listed, numeral, possessive


@dataclass(frozen=True)
class Place:
    character: UUID
    chips: int | None = None  # None until they have said
    card: int | None = None
    total: int | None = None


@dataclass(frozen=True)
class Order:
    places: tuple[Place, ...]
    round: int = 0  # 0 until the flip
    turn: int = 0


class Initiative(Guided[Order, HighNoonSheet]):
    kind = "initiative"
    stored = Order
    template = "high_noon/initiative.html"

    @property
    def title(self) -> str:
        return f"Initiative, round {self.now.round}" if self.now.round else "The initiative flip"

    @property
    def rule(self) -> str:
        if self.now.round:
            return "On your turn, move up to your Speed in squares. A Speed chip takes you farther."
        bonus = self._chip_bonus
        return f"A flipped card plus Speed. Each chip anted first adds {bonus} (house values)."

    @property
    def line_up(self) -> list[tuple[Place, HighNoonSheet, float | None]]:
        """Before the flip, each has their chance to go first."""
        return [
            (place, self._sheet(at), None if self.now.round else self._chance(at))
            for at, place in enumerate(self.now.places)
        ]

    def moves(self) -> Iterator[Move]:
        return self._turns() if self.now.round else self._antes()

    def _antes(self) -> Iterator[Move]:
        yield Move("flip", "Flip now", self._flip_now, rolls=True, hint="The rest ante nothing.")
        for at in self._yet_to_ante():
            sheet = self._sheet(at)
            for chips in range(sheet.chips + 1):
                yield Move(
                    "ante",
                    "Ante",
                    partial(self._ante, at, chips),
                    sheet.id,
                    {"chips": chips},
                    variant=f"{sheet}: {counted(chips, 'chip') if chips else 'no chip'}",
                    chance=self._chance(at, chips) if sheet.is_run_by(self.seat) else None,
                )

    def _yet_to_ante(self) -> list[int]:
        silent = (at for at, place in enumerate(self.now.places) if place.chips is None)
        return [at for at in silent if not self._sheet(at).why_not_act]

    def _turns(self) -> Iterator[Move]:
        sheet = self._sheet(self.now.turn)
        yield Move("next", "End the turn", self._next, sheet.id)
        if sheet.chips:
            push = partial(self._push, sheet)
            yield Move("push", "Burn a chip to move", push, sheet.id, why_not=sheet.why_not_act)
        yield Move("again", "Flip again", self._again, aside=True)
        yield Move("end", "Stop taking turns", self._end, aside=True)

    @cached_property
    def _chip_bonus(self) -> int:
        return tables_for(self.campaign).figures.chip_initiative

    def _sheet(self, at: int) -> HighNoonSheet:
        return self.sheets[self.now.places[at].character]

    @cached_property
    def _speeds(self) -> dict[UUID, int]:
        return {id: sheet.traits["speed"] for id, sheet in self.sheets.items()}

    @cached_property
    def _decks(self) -> dict[UUID, list[int]]:
        """As far as this seat can know them."""
        return {
            id: (flippable if sheet.is_run_by(self.seat) else unseen)(
                sheet.cards, sheet.tables.deck
            )
            for id, sheet in self.sheets.items()
        }

    def _runners(self) -> list[Runner]:
        return [self._runner(place, place.chips or 0) for place in self.now.places]

    def _runner(self, place: Place, chips: int) -> Runner:
        return Runner(self._speeds[place.character], chips * self._chip_bonus)

    def _chance(self, at: int, chips: int | None = None) -> float:
        runners, places = self._runners(), self.now.places
        if chips is not None:
            runners[at] = self._runner(places[at], chips)
        everyone = range(len(places))
        standing = [each for each in everyone if not self._sheet(each).why_not_act] or everyone
        if at not in standing:
            return 0
        decks = [self._decks[places[each].character] for each in standing]
        return chance_to_lead(standing.index(at), [runners[each] for each in standing], decks)

    def _ante(self, at: int, chips: int, taken: Taken) -> None:
        play, sheet, places = taken.play, self._sheet(at), list(self.now.places)
        dealing.burn(sheet, chips)
        places[at] = replace(places[at], chips=chips)
        self.follow(Order(tuple(places)))
        play.before_rolling("high_noon/flip_odds.html", it=self)
        self.say(play, f"{sheet} antes {counted(chips, 'Speed chip') if chips else 'nothing'}.")
        if not self._yet_to_ante():
            self._flip(play)

    def _flip_now(self, taken: Taken) -> None:
        taken.play.before_rolling("high_noon/flip_odds.html", it=self, flips=True)
        self._flip(taken.play)

    def _flip(self, play: Play) -> None:
        runners, places, shown = self._runners(), self.now.places, []
        is_real = bool(play.roller.typed)
        for at in range(len(places)):
            sheet = self._sheet(at)
            cards, face = flip(sheet.cards, sheet.tables.deck, play.roller, face_up=not self.hidden)
            sheet.hold(cards)
            shown.append(face.value)
        turned = [
            Place(place.character, place.chips or 0, card, runner.total(card))
            for place, runner, card in zip(places, runners, shown, strict=True)
        ]
        flipped = tuple(turned[at] for at in order(runners, shown))
        self.follow(Order(flipped, round=1, turn=self._first_standing(flipped, 0)))
        flips = [[str(self.sheets[each.character]), each.card, each.total] for each in flipped]
        named = [f"{self.sheets[each.character]} ({numeral(each.total or 0)})" for each in flipped]
        self.say(
            play,
            f"The order is {listed(named)}.",
            roll={"template": "high_noon/flipped.html", "flips": flips, "is_real": is_real},
            why="Each total is a card, plus Speed, plus the ante. A tie goes to the higher Speed, "
            "and then to whoever was named first (house ruling).",
        )

    def _first_standing(self, places: tuple[Place, ...], start: int) -> int:
        """The fallen are passed over, while anyone stands. It counts on into the next round."""
        for at in range(start, start + len(places)):
            if not self.sheets[places[at % len(places)].character].why_not_act:
                return at
        return start

    def _next(self, taken: Taken) -> None:
        now, count = self.now, len(self.now.places)
        step = self._first_standing(now.places, now.turn + 1)
        self.follow(replace(now, round=now.round + step // count, turn=step % count))
        opening = f"Round {self.now.round}. " if step >= count else ""
        self.say(taken.play, f"{opening}It is {possessive(self._sheet(self.now.turn))} turn.")

    def _push(self, sheet: HighNoonSheet, taken: Taken) -> None:
        dealing.push(taken.play, sheet)

    def _again(self, taken: Taken) -> None:
        """The fallen sit it out, while anyone stands. Healed, they are in the flip after it."""
        everyone = self.procedure.subjects
        standing = [id for id in everyone if not self.sheets[id].why_not_act]
        self.follow(Order(tuple(Place(id) for id in standing or everyone)))
        self.say(taken.play, "The Dealer calls for a new flip.")

    def _end(self, taken: Taken) -> None:
        self.end(taken.play)

    def end(self, play: Play) -> None:
        self.say(play, "Nobody takes turns any longer.")
        self.follow(self.now, finished=True)
