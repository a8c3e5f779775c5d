"""Checks, plain and opposed, and the Judge's asking for one."""

from collections.abc import Mapping
from typing import cast
from uuid import UUID

from campaign.characters import prompts
from campaign.characters.asking import ASKED
from campaign.core.params import Form, Key, Label, Params
from campaign.core.play import Play
from campaign.core.refusals import Forbidden, Refusal
from campaign.core.registry import Outcome, action
from campaign.core.tables import look_up
from campaign.west_that_wasnt import drawing
from campaign.west_that_wasnt.conflict.tracker import Tracker
from campaign.west_that_wasnt.drawing import Attempt, Result, Situation
from campaign.west_that_wasnt.lookups import Difficulty, Specialty, skill_of_trait, target_of
from campaign.west_that_wasnt.sheet import HeroSheet, find_sheet, own_sheet
from rules.west_that_wasnt import SYSTEM
from rules.west_that_wasnt.tables import Skill
from rules.words import numeral, possessive


class Side(Form):
    character: UUID
    skill: Key | None = None
    characteristic: Key | None = None  # Alone, it stands for its Trait Skill.

    def skill_among(self, skills: Mapping[str, Skill], at: str = "") -> Skill:
        trait = self.characteristic
        trait_skill = skill_of_trait(trait, at + "characteristic") if trait else None
        if not (key := self.skill or trait_skill):
            raise Refusal("A check needs a skill or a Trait.", field=at + "skill")
        skill = look_up(skills, key, "a skill", at + "skill")
        return Skill(skill.key, skill.name, trait or skill.trait, skill.group)


class Roll(Params, Side, Situation):
    difficulty: Difficulty | None = None
    against: Side | None = None
    secret: bool = False

    def rival(self, play: Play, *, asked: bool = False) -> tuple[HeroSheet, Skill] | None:
        if self.against is None:
            return None
        if self.difficulty:
            either = "A check has either a target or someone who opposes it."
            raise Refusal(either, field="difficulty")
        if self.against.character == self.character:
            raise Refusal("Nobody opposes their own check.", field="against.character")
        sheet = find_sheet(play.seat, self.against.character)
        # An archetype's skill would tell a player that an NPC has the archetype.
        is_known = play.seat.is_gm or asked or not sheet.npc
        skills = sheet.skills if is_known else sheet.tables.skills
        return sheet, self.against.skill_among(skills, "against.")


@action("check.roll", game=SYSTEM, players=True)
def roll_check(play: Play, params: Roll) -> Outcome:
    if params.secret and not play.seat.is_gm:
        raise Forbidden("Only the Judge draws in secret.", field="secret")
    return _roll(play, own_sheet(play.seat, params.character), params)


@action("check.ask", game=SYSTEM, by_hand=True)
def ask(play: Play, params: Roll) -> Outcome:
    sheet, rival = find_sheet(play.seat, params.character), params.rival(play)
    skill = params.skill_among(sheet.skills)
    drawing.prepare(play, sheet, skill, params)
    if sheet.npc:
        raise Refusal(f"{sheet} is an NPC. Draw for them yourself.")
    if params.secret or params.despite_down or (rival and rival[0].hidden):
        raise Refusal("A player cannot draw that one. Draw it yourself.")
    against = "opposed" if rival else f"against {target_of(params.difficulty, sheet.tables)}"
    what = f"{skill}, {against}"
    data = params.model_dump(mode="json", exclude={"rolls", "overrule"})
    prompt = prompts.ask(play, sheet, ASKED, f"{sheet}: {what}.", for_player=True, data=data)
    play.say(f"The Judge asks {sheet} for a check: {what}.", sheet)
    return {"id": prompt.id}


class Answer(Params):
    prompt: UUID
    edge: Label = ""
    flaw: Label = ""
    specialization: Specialty | None = None


@action("check.answer", game=SYSTEM, players=True)
def answer(play: Play, params: Answer) -> Outcome:
    """The player may add an Edge, a Flaw or a specialization to what the Judge asked."""
    sheet, prompt = prompts.answer(play, params.prompt, ASKED)
    own = params.model_dump(include={"edge", "flaw", "specialization"}, exclude_defaults=True)
    return _roll(play, cast(HeroSheet, sheet), Roll.read(prompt.data | own), asked=True)


def _roll(play: Play, sheet: HeroSheet, params: Roll, *, asked: bool = False) -> Outcome:
    skill, rival = params.skill_among(sheet.skills), params.rival(play, asked=asked)
    attempt = drawing.prepare(play, sheet, skill, params)
    conflicts = Tracker.running(play.seat, sheet.id)
    for conflict in conflicts:
        play.insist(conflict.why_balked(sheet, skill), field="skill")
    if rival:
        theirs = drawing.prepare(play, *rival, Situation(ignore_scene=params.ignore_scene))
        secret = params.secret or sheet.hidden or rival[0].hidden
        result, more = _oppose(play, attempt, theirs, secret=secret)
    else:
        secret, more = params.secret, {}
        target = target_of(params.difficulty, sheet.tables)
        result = drawing.against_target(play, attempt, target, secret=secret)
    if result.success and result.drawn and result.drawn.cards and not secret:
        drawing.leave_to_the_judge(sheet, f"{skill} check")
    if attempt.rough_edge:
        for conflict in conflicts:
            conflict.balk(sheet, skill)
    return result.as_json() | more


def _oppose(
    play: Play, ours: Attempt, theirs: Attempt, *, secret: bool
) -> tuple[Result, dict[str, object]]:
    sheet, rival = ours.sheet, theirs.sheet
    if ours.rough_edge:
        raise Refusal("A Rough Edge needs a known target, and this is opposed.", field="edge")
    is_known = play.seat.is_gm or not rival.npc
    shown = [ours, theirs] if is_known else [ours]
    play.before_rolling(
        drawing.ODDS,
        checks=[(each.sheet, each.check) for each in shown],
        goal="win",
        real_cards=[
            (f"{possessive(each.sheet)} best card", each.check.hand.column)
            for each in shown
            if each.check.hand.cards
        ],
        chance=ours.check.hand.matches(theirs.check.hand),
    )

    own, other = ours.check.draw_opposed(play.roller), theirs.check.draw_opposed(play.roller)
    result = Result(own.total >= other.total, own.bumps(other.total, sheet.tables), own)
    play.say(
        f"{possessive(sheet)} {ours.check.skill} {'bests' if result.success else 'loses to'} "
        f"{possessive(rival)} {theirs.check.skill}{drawing.with_bumps(result.bumps)}.",
        sheet,
        rival,
        secret=secret,
        aloud=True,
        tone="good" if result.success else "bad",
        why="The opponent's total is the target, to be met or beaten (house ruling).",
    )
    for who, drawn in ((sheet, own), (rival, other)):
        play.say(
            f"{who} has {numeral(drawn.total)}.", who, secret=secret, roll=drawing.pictured(drawn)
        )
    drawing.settle(play, ours, success=result.success, secret=secret)
    return result, {"against": drawing.figures_of(other)} if is_known else {}
