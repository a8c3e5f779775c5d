"""What the law's procedures share: a move that is one character's check."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from campaign.characters.guided import Guided, State
from campaign.core.moves import Move, Taken
from campaign.core.play import Play
from campaign.core.registry import Outcome
from campaign.old_west import rolling
from campaign.old_west.hurts import why_not_up
from campaign.old_west.sheet import OldWestSheet
from rules.dice.pool import Reason
from rules.old_west.checks import Check


def opposed_check(
    sheet: OldWestSheet, skill: str, *, purpose: str = "", reasons: tuple[Reason, ...] = ()
) -> Check:
    check = rolling.skill_check(sheet, skill, "average")
    return replace(check, difficulty=None, purpose=purpose, reasons=reasons)


class Proceeding(Guided[State, OldWestSheet]):
    def check_move(
        self,
        name: str,
        label: str,
        sheet: OldWestSheet,
        skill: str,
        difficulty: str,
        then: Callable[[Play, rolling.Rolled], None],
        *,
        purpose: str = "",
        reasons: tuple[Reason, ...] = (),
        audience: bool | None = None,
        why_not: str | None = None,
    ) -> Move:
        def own_check() -> Check:
            check = rolling.skill_check(sheet, skill, difficulty)
            return replace(check, purpose=purpose, reasons=reasons, audience=audience)

        def roll(taken: Taken) -> Outcome:
            rolled = rolling.make_check(taken.play, sheet, rolling.as_chosen(taken, own_check()))
            self.show(taken.play, rolled)
            then(taken.play, rolled)
            return rolled.as_json()

        # A campaign can strike a skill. The move then stays, and is refused with that cause.
        known = sheet.tables.skills.get(skill)
        return Move(
            name,
            label,
            roll,
            sheet.id,
            detail={"skill": skill},
            variant=f"{known or skill.capitalize()}, {sheet.tables.difficulties[difficulty]}",
            rolls=True,
            chance=rolling.chance_of(sheet, own_check()) if known else None,
            why_not=why_not or why_not_up(sheet),
        )

    def show(self, play: Play, *rolls: rolling.Rolled) -> None:
        for rolled in rolls:
            rolling.show(play, rolled, *self.sheets.values())

    def move_to(self, *, finished: bool = False, **changes: object) -> None:
        now: Any = self.now
        self.follow(replace(now, **changes), finished=finished)
