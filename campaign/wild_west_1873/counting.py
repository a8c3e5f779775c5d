"""A scene of rounds as a procedure."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial
from typing import Self

from campaign.characters.guided import Guided
from campaign.core.moves import Button, Move, Taken, buttons
from campaign.core.play import Play
from campaign.wild_west_1873 import asking
from campaign.wild_west_1873.sheet import WildWestSheet
from rules.wild_west_1873 import rounds as rules
from rules.wild_west_1873.rounds import Actor, Deed, Rounds
from rules.wild_west_1873.tables import Duration
from rules.words import counted, key_of

DECLARE = "declare"


def fastest_first(sheets: list[WildWestSheet]) -> list[WildWestSheet]:
    return sorted(sheets, key=lambda sheet: -sheet.score("speed"))


def load(play: Play, sheet: WildWestSheet, weapon: str) -> None:
    if barrel := sheet.barrel(weapon):
        sheet.remove(barrel)
    play.say(
        f"{sheet} has reloaded the {sheet.tables.weapons.get(weapon, 'gun')}.", sheet, aloud=True
    )


class Counting(Guided[Rounds, WildWestSheet]):
    kind = "scene of rounds"
    stored = Rounds
    template = "wild_west_1873/rounds.html"
    rule = "Everyone says what they do, and the GM ends the round. The fastest finish first."

    @classmethod
    def of(cls, play: Play, sheet: WildWestSheet) -> Self | None:
        return next(iter(cls.running(play.seat, sheet.id)), None)

    @property
    def title(self) -> str:
        return f"Round {self.now.round:,}"

    @property
    def rows(self) -> list[tuple[WildWestSheet, Deed | None, bool]]:
        """Each with what they are doing, and whether this seat says so."""
        actors = ((self.sheets[each.character], each.deed) for each in self.now.actors)
        return [(sheet, deed, sheet.is_run_by(self.seat)) for sheet, deed in actors]

    @cached_property
    def buttons(self) -> list[Button]:
        """The screens declare from each character's own row."""
        return buttons(move for move in self.own_moves() if move.name != DECLARE)

    @property
    def waits_for_seat(self) -> bool:
        return any(move.name == DECLARE for move in self.own_moves())

    def moves(self) -> Iterator[Move]:
        yield Move("next_round", "Next round", partial(self._pass, 1))
        if (count := self.now.until_one_ends) > 1:
            yield Move("skip", f"Skip {counted(count, 'round')}", partial(self._pass, count))
        for sheet, deed, _ in self.rows:
            if deed:
                do, variant = partial(self._break_off, sheet), f"{sheet}: {deed.text}"
                yield Move("break_off", "Break off", do, sheet.id, variant=variant, aside=True)
            elif not sheet.why_not_act:
                for key, usual in sheet.tables.durations.items():
                    do = partial(self._declare_usual, sheet, usual)
                    yield Move(DECLARE, "Declare", do, sheet.id, {"deed": key}, asks="In words")
        yield Move("end", "Stop counting", self._end)

    def join(self, sheets: list[WildWestSheet]) -> None:
        for sheet in sheets:
            self.bring_in(sheet)
        order = fastest_first([sheet for sheet, *_ in self.rows] + sheets)
        actors = tuple(Actor(sheet.id, self.now.deed_of(sheet.id)) for sheet in order)
        self.follow(replace(self.now, actors=actors))

    def why_busy(self, sheet: WildWestSheet) -> str | None:
        deed = self.now.deed_of(sheet.id)
        return f"{sheet} is busy: {deed.text}. Break that off first." if deed else None

    def declare(self, play: Play, sheet: WildWestSheet, deed: Deed) -> None:
        self.follow(rules.declare(self.now, sheet.id, deed))
        span = f" It takes {counted(deed.rounds, 'round')}." if deed.rounds > 1 else ""
        self.say(play, f"{sheet} declares: {deed.text.rstrip('.')}.{span}")

    def shoot(self, play: Play, sheet: WildWestSheet) -> None:
        """A round has room for several shots, but not for a longer deed as well."""
        deed = self.now.deed_of(sheet.id)
        if deed is None:
            self.follow(rules.declare(self.now, sheet.id, Deed("Attack")))
        elif deed.rounds > 1:
            play.insist(self.why_busy(sheet))

    def _declare_usual(self, sheet: WildWestSheet, usual: Duration, taken: Taken) -> None:
        self.declare(
            taken.play, sheet, Deed(taken.text or usual.name, usual.rounds, roll=usual.roll)
        )

    def _break_off(self, sheet: WildWestSheet, taken: Taken) -> None:
        self.follow(rules.declare(self.now, sheet.id, None))
        self.say(taken.play, f"{sheet} breaks off.")

    def _pass(self, count: int, taken: Taken) -> None:
        after, ended = rules.pass_rounds(self.now, count)
        self.follow(after)
        for id, deed in ended:
            self._finish(taken.play, self.sheets[id], deed)
        self.say(taken.play, f"{self.title} begins.")

    def _finish(self, play: Play, sheet: WildWestSheet, deed: Deed) -> None:
        what = deed.text.rstrip(".")
        if sheet.why_not_act:
            self.say(play, f"{sheet} falls before it is done: {what}.")
        elif deed.reloads:
            load(play, sheet, deed.reloads)
        elif roll := key_of(deed.roll)[:80]:  # A house rule's cell may hold any text.
            attempt = {"character": sheet.id, "skill": roll, "difficulty": deed.difficulty}
            asking.ask(play, sheet, asking.Attempt.read(attempt), what)
            self.say(play, f"{sheet} must roll for it: {what}.")
        else:
            self.say(play, f"{sheet} is done: {what}.")

    def _end(self, taken: Taken) -> None:
        self.say(taken.play, f"The counting stops, in round {self.now.round:,}.")
        self.follow(self.now, finished=True)
