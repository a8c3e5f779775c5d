"""Drawing for a check, with the Edges and Flaws that ride on it. Every check comes through here."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import Field

from campaign.characters.death import why_not_alive
from campaign.core.params import Form, Label
from campaign.core.play import Play
from campaign.core.refusals import Forbidden, Refusal
from campaign.core.tables import look_up
from campaign.west_that_wasnt.lookups import Specialty, feature_called
from campaign.west_that_wasnt.models import Edge, Flaw
from campaign.west_that_wasnt.sheet import HeroSheet
from rules.west_that_wasnt import checks, edges
from rules.west_that_wasnt.cards import Card
from rules.west_that_wasnt.checks import Check, Circumstances, Drawn, Hands, Modifier
from rules.west_that_wasnt.tables import Skill
from rules.words import counted, numeral, possessive

ODDS = "west_that_wasnt/odds.html"
BUMPS_SHOWN = 3

RealCard = tuple[str, int]  # what a typed card is for, and the column to read


class Situation(Form):
    edge: Label = ""  # Sharp or Rough, by name
    flaw: Label = ""
    specialization: Specialty | None = None
    hands: Hands = "main"
    modifier: int = Field(0, ge=-20, le=20)
    because: Label = ""
    ignore_scene: bool = False
    supernatural_fear: bool = False
    despite_down: bool = False


@dataclass(frozen=True)
class Attempt:
    sheet: HeroSheet
    check: Check
    edge: Edge | None
    flaw: Flaw | None

    @property
    def rough_edge(self) -> Edge | None:
        return self.edge if self.edge and not self.edge.is_sharp else None


@dataclass(frozen=True)
class Result:
    success: bool
    bumps: int = 0
    drawn: Drawn | None = None  # None: a Rough Edge failed it

    def as_json(self) -> dict[str, object]:
        verdict = {"success": self.success, "bumps": self.bumps}
        return verdict | (figures_of(self.drawn) if self.drawn else {"total": None, "cards": []})


def prepare(play: Play, sheet: HeroSheet, skill: Skill, how: Situation, *more: Modifier) -> Attempt:
    play.insist(why_not_alive(sheet))
    if how.despite_down and not play.seat.is_gm:
        raise Forbidden("Only the Judge lets someone draw who is down.", field="despite_down")
    if how.specialization:
        listed = sheet.tables.specializations
        chosen = look_up(listed, how.specialization, "a specialization", "specialization")
        if chosen.of != skill.key:
            raise Refusal(f"{chosen} is no specialization of {skill}.", field="specialization")
    edge, flaw = _edge(play, sheet, how.edge), _flaw(sheet, how.flaw)
    now = Circumstances(
        specialization=how.specialization or "",
        hands=how.hands,
        scene=() if how.ignore_scene else sheet.scene,
        sharp_edge=edge.name if edge and edge.is_sharp else "",
        flaw=flaw.name if flaw else "",
        supernatural_fear=how.supernatural_fear,
        wounds=sheet.character.wounds,
        is_down=sheet.is_down and not how.despite_down,
        others=((how.because or "the situation", how.modifier), *more),
    )
    if now.is_down and (edge or flaw):
        raise Refusal(f"{sheet} is down and draws no card, so no Edge or Flaw counts.")
    return Attempt(sheet, checks.check(sheet.hero, skill, now, sheet.tables), edge, flaw)


def _edge(play: Play, sheet: HeroSheet, name: str) -> Edge | None:
    edge = feature_called(sheet.edges, name, f"{sheet} has no Edge", "edge") if name else None
    if edge and edge.is_sharp and not edge.uses:
        play.insist(f"“{edge}” has no uses left this session.", field="edge")
    return edge


def _flaw(sheet: HeroSheet, name: str) -> Flaw | None:
    lack = f"{sheet} has no Flaw with an action penalty"
    return feature_called(sheet.penalty_flaws, name, lack, "flaw") if name else None


def against_target(
    play: Play,
    attempt: Attempt,
    target: int,
    *,
    secret: bool = False,
    veiled_as: str = "",
    then: Sequence[RealCard] = (),
) -> Result:
    """Players hear `veiled_as` for a target that is an NPC's figure. `then` may be drawn next."""
    sheet, check, tables = attempt.sheet, attempt.check, attempt.sheet.tables
    if attempt.rough_edge:
        return _fail_on_purpose(play, attempt, attempt.rough_edge, target, secret=secret)
    chances = [check.chance(target, bumps, tables) for bumps in range(BUMPS_SHOWN + 1)]
    own_cards = [(f"Card {n + 1}", check.hand.column) for n in range(check.hand.cards)]
    play.before_rolling(
        ODDS,
        checks=[(sheet, check)],
        goal="succeed" if veiled_as and not play.seat.is_gm else f"reach {target}",
        real_cards=[*own_cards, *then],
        may_draw_more=bool(then),
        chance=chances[0],
        bars=[(f"{n}+ Bumps", each) for n, each in enumerate(chances) if n],
    )
    drawn = check.draw(play.roller)
    result = Result(drawn.total >= target, drawn.bumps(target, tables), drawn)
    play.say(
        f"{sheet} {'makes' if result.success else 'fails'} the {check.skill} check: "
        f"{numeral(drawn.total)} against {veiled_as or target}{with_bumps(result.bumps)}.",
        sheet,
        secret=secret,
        tone="good" if result.success else "bad",
        why=f"The best card must meet or beat the target. Each {tables.figures.bump} over it is "
        "a Bump (house ruling).",
        roll=pictured(drawn),
        memorable=result.bumps > 1,
    )
    if veiled_as:
        play.say(f"The target was {target}.", sheet, secret=True)
    settle(play, attempt, success=result.success, secret=secret)
    return result


def settle(play: Play, attempt: Attempt, *, success: bool, secret: bool) -> None:
    """Spend the Sharp Edge, and note the Flaw."""
    sheet, edge, flaw = attempt.sheet, attempt.edge, attempt.flaw
    if edge:
        edge.revise({"uses": max(edge.uses - 1, 0)})
        news = f"{sheet} leans on “{edge}”, with {counted(edge.uses, 'use')} left."
        play.say(news, sheet, secret=secret)
    if flaw and not success:
        flaw.revise({"triggered": True})
        play.say(f"{possessive(sheet)} Flaw is triggered: {flaw}.", sheet, secret=secret)
    if not secret:
        sheet.record.revise({"last_success": {}})


def leave_to_the_judge(sheet: HeroSheet, what: str, **effects: object) -> None:
    """Note a success and what came of it, for the Judge to turn by invoking a Rough Edge."""
    if sheet.rough_edges:
        sheet.record.revise({"last_success": {"what": what, **effects}})


def _fail_on_purpose(
    play: Play, attempt: Attempt, edge: Edge, target: int, *, secret: bool
) -> Result:
    sheet, record = attempt.sheet, attempt.sheet.record
    if target > (most := sheet.tables.figures.rough_target):
        play.insist(f"A Rough Edge fails only a target of {most} or less.", field="edge")
    pool = edges.earns(record.rough_allowance, used_before=edge.invoked)
    if pool is None:
        play.insist(
            f"“{edge}” has earned its XP this session. Use another Rough Edge.", field="edge"
        )
    is_own = pool == "personal"
    earns = f"{sheet} earns 1 XP." if is_own else "The group's pool gains 1 XP."
    play.before_rolling("west_that_wasnt/balking.html", edge=edge, earns=earns)
    edge.revise({"invoked": True})
    record.revise({"last_success": {}})
    if is_own:
        record.revise({"xp": record.xp + 1, "rough_allowance": record.rough_allowance - 1})
    else:
        sheet.posse.revise({"xp": sheet.posse.xp + 1})
    play.say(
        f"“{edge}” gets the better of {sheet}, who fails the {attempt.check.skill} check. {earns}",
        sheet,
        secret=secret,
        tone="bad",
        why="A hero earns one XP a session from Rough Edges. Their other Rough Edges earn for "
        "the group.",
    )
    return Result(success=False)


def with_bumps(bumps: int) -> str:
    return f", with {counted(bumps, 'Bump')}" if bumps else ""


def figures_of(drawn: Drawn) -> dict[str, object]:
    hand = drawn.check.hand
    cards = [card[hand.column] for card in drawn.cards]
    return {"total": drawn.total, "cards": cards, "column": hand.column, "modifier": hand.modifier}


def pictured(drawn: Drawn) -> dict[str, Any]:
    hand = drawn.check.hand
    shown = [card[hand.column] for card in drawn.cards]
    kept = [shown.index(max(shown))] if shown else []
    return picture(drawn.cards, hand.column, kept) | {"reasons": list(drawn.check.reasons)}


def picture(cards: tuple[Card, ...], column: int, kept: list[int]) -> dict[str, Any]:
    """What the log keeps, to draw the cards from."""
    return {
        "template": "west_that_wasnt/cards.html",
        "why_template": "west_that_wasnt/reasons.html",
        "column": column,
        "cards": [
            {"columns": list(card.items()), "kept": place in kept}
            for place, card in enumerate(cards)
        ],
    }
