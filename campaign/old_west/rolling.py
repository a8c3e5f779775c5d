"""Every roll of the narrative dice passes here, so each shows its odds and is logged alike."""

from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, replace
from typing import Any

from pydantic import Field

from campaign.characters import prompts
from campaign.characters.death import why_not_alive
from campaign.core.moves import Taken
from campaign.core.params import Form, Label, Params
from campaign.core.play import Play, Subject
from campaign.core.refusals import Forbidden, Refusal
from campaign.core.tables import look_up
from campaign.old_west import points
from campaign.old_west.sheet import OldWestSheet, tables_for
from rules.dice.odds import Odds, Spread, chance_to_lead, odds
from rules.dice.pool import Pool
from rules.dice.result import Result
from rules.old_west.checks import RIDING, Check, check_pool
from rules.old_west.story_points import Side

CALAMITY = "calamity"
SIDES: tuple[Side, ...] = ("fortune", "peril")


class Situation(Form):
    """What the table adds to a check that the sheet cannot know."""

    boon_dice: int = Field(0, ge=0, le=10)
    bane_dice: int = Field(0, ge=0, le=10)
    situation: Label = ""
    fortune: bool = False
    peril: bool = False
    audience: bool | None = None

    def applied_to(self, check: Check) -> Check:
        return replace(check, **self.given(*Situation.model_fields))


class Checking(Params, Situation):
    pass


def as_chosen(taken: Taken, check: Check) -> Check:
    """With the situation and the Story Points that came with a procedure's move."""
    return Situation.read(taken.options).applied_to(check)


Circumstance = Callable[[OldWestSheet, Check], Check]

CIRCUMSTANCES: list[Circumstance] = []
PERIL_OBJECTIONS: list[Callable[[OldWestSheet], str | None]] = []


def circumstance(adjust: Circumstance) -> Circumstance:
    """Register something outside the sheet that may bear on any check."""
    CIRCUMSTANCES.append(adjust)
    return adjust


@dataclass(frozen=True)
class Throw:
    """A pool about to be rolled."""

    title: str
    pool: Pool
    sheet: OldWestSheet | None = None
    warning: str = ""
    ranks_only: bool = False  # It sets an order, and neither succeeds nor fails.


@dataclass(frozen=True)
class Rolled:
    throw: Throw
    result: Result
    chance: float

    def drawn(self) -> dict[str, Any]:
        """What the log keeps, to draw the dice and to say why each was there."""
        result = self.result
        return {
            "template": "old_west/roll.html",
            "why_template": "old_west/roll_why.html",
            "shown": [[die, face.symbols] for die, face in result.shown],
            "net": self.net(),
            "real_dice": result.real_dice,
            "reasons": [asdict(reason) for reason in self.throw.pool.reasons],
            "chance": None if self.throw.ranks_only else self.chance,
            "warning": self.throw.warning,
        }

    def net(self) -> dict[str, int]:
        names = ("successes", "boons", "breakthroughs", "calamities")
        return {name: getattr(self.result, name) for name in names}

    def as_json(self) -> dict[str, object]:
        pool = self.throw.pool.dice
        return {"success": self.result.success, "pool": pool, "chance": self.chance, **self.net()}


def roll(play: Play, throw: Throw) -> Rolled:
    faces = tables_for(play.campaign).faces
    chances = odds(throw.pool, faces)
    _show_odds(play, chances, chances.successes, throw)
    return Rolled(throw, play.roller.pool(throw.pool, faces), chances.success)


def make_check(play: Play, sheet: OldWestSheet, check: Check) -> Rolled:
    return roll(play, prepare(play, sheet, check))


def roll_opposed(play: Play, actor: Throw, opponent: Throw) -> tuple[Rolled, Rolled]:
    faces = tables_for(play.campaign).faces
    ours, theirs = odds(actor.pool, faces), odds(opponent.pool, faces)
    chance = ours.beats(theirs)
    _show_odds(play, ours, ours.margin_over(theirs), actor, opponent)
    first = Rolled(actor, play.roller.pool(actor.pool, faces), chance)
    return first, Rolled(opponent, play.roller.pool(opponent.pool, faces), 1 - chance)


def roll_contest(
    play: Play, throws: list[Throw], *, watched: int = 0, ties_go_to: int | None = None
) -> list[Rolled]:
    """Every side rolls, in order. The odds shown are those of the `watched` side."""
    if play.roller.typed and not play.seat.is_gm:
        raise Forbidden("The GM enters real dice when several sides roll.", field="rolls")
    faces = tables_for(play.campaign).faces
    sides = [odds(throw.pool, faces) for throw in throws]
    spreads = [side.successes for side in sides]
    chances = [chance_to_lead(spreads, n, wins_ties=n == ties_go_to) for n in range(len(sides))]
    play.before_rolling(
        "old_west/odds.html",
        chance=chances[watched],
        odds=sides[watched],
        winner=throws[watched].sheet,
        throws=_seen(play, throws),
        opposed=True,
        only_gm_types=True,
    )
    results = [play.roller.pool(throw.pool, faces) for throw in throws]
    return [Rolled(*each) for each in zip(throws, results, chances, strict=True)]


def show(play: Play, rolled: Rolled, *others: Subject, secret: bool = False) -> None:
    """A line with one side's dice. Players get none of an NPC's, nor any if `others` are hidden."""
    if sheet := rolled.throw.sheet:
        secret = secret or any(each.hidden for each in others)
        play.say(f"{sheet} rolls {rolled.result}.", sheet, secret=secret, roll=rolled.drawn())


def _seen(play: Play, throws: Iterable[Throw]) -> list[Throw]:
    """An NPC's pool would tell a player their figures."""
    return [t for t in throws if play.seat.is_gm or not (t.sheet and t.sheet.npc)]


def _show_odds(play: Play, chances: Odds, spread: Spread, *throws: Throw) -> None:
    seen = _seen(play, throws)
    play.before_rolling(
        "old_west/odds.html",
        chance=None if throws[0].ranks_only else spread.at_least(1),
        spread=spread if len(seen) == len(throws) else None,
        odds=chances,
        throws=seen,
        opposed=len(throws) > 1,
    )


def skill_check(sheet: OldWestSheet, skill: str, difficulty: str) -> Check:
    found = look_up(sheet.tables.skills, skill, "a skill", "skill")
    return Check(found.characteristic, found, sheet.tables.difficulties[difficulty])


def prepare(play: Play, sheet: OldWestSheet, check: Check, *, gm_asked: bool = False) -> Throw:
    """Gather a check's pool, and pay the Story Points that went into it."""
    play.insist(why_not_alive(sheet))
    if check.peril and not (play.seat.is_gm or gm_asked):
        raise Forbidden("Only the GM spends Peril Points.", field="peril")
    if check.peril:
        for objection in PERIL_OBJECTIONS:
            play.insist(objection(sheet), field="peril")
    check = in_the_circumstances(sheet, check)
    if spent := points_for(sheet, check):
        points.spend(play, *spent)
    pool = check_pool(sheet.actor, check, sheet.tables)
    difficulty = f", {check.difficulty}" if check.difficulty else ""
    return Throw(f"{sheet}: {check.name}{difficulty}", pool, sheet, _warning(sheet, check))


def chance_of(sheet: OldWestSheet, check: Check) -> float:
    return odds(pool_for(sheet, check), sheet.tables.faces).success


def pool_for(sheet: OldWestSheet, check: Check) -> Pool:
    """What `prepare` would gather, for showing a chance before anyone has chosen to roll."""
    return check_pool(sheet.actor, in_the_circumstances(sheet, check), sheet.tables)


def in_the_circumstances(sheet: OldWestSheet, check: Check) -> Check:
    for circumstance in CIRCUMSTANCES:
        check = circumstance(sheet, check)
    return check


def points_for(sheet: OldWestSheet, check: Check) -> list[Side]:
    """The Story Points that the check takes. Refuses one that would change no die."""
    spent = [side for side in SIDES if getattr(check, side)]
    for side in spent:
        if check.is_simple:
            raise Refusal("A Simple task has no dice for a Point to turn.", field=side)
        pool = check_pool(sheet.actor, check, sheet.tables)
        without = (
            replace(check, fortune=False) if side == "fortune" else replace(check, peril=False)
        )
        if check_pool(sheet.actor, without, sheet.tables).dice == pool.dice:
            die = "trait" if side == "fortune" else "trial"
            raise Refusal(f"This pool has no {die} die left for a Point to turn.", field=side)
    return spent


def _warning(sheet: OldWestSheet, check: Check) -> str:
    if sheet.is_incapacitated:
        return f"{sheet} is incapacitated."
    mount = sheet.mount
    if check.skill and check.skill.key == RIDING and mount and not mount.rideable:
        return f"{mount.row} will not be ridden."
    return ""


def offer_calamity(play: Play, rolled: Rolled, occasion: str) -> None:
    """Put a Calamity on the GM's list, to be spent."""
    if rolled.result.calamities and (sheet := rolled.throw.sheet):
        prompts.ask(play, sheet, CALAMITY, f"{sheet} rolled a Calamity on {occasion}.")
