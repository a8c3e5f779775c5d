"""Checks, plain and opposed, and the GM's asking for one."""

from dataclasses import replace
from typing import cast
from uuid import UUID

from campaign.characters import prompts
from campaign.characters.asking import ASKED
from campaign.characters.death import why_not_alive
from campaign.core.params import Form, Key, Params
from campaign.core.play import Play
from campaign.core.refusals import Forbidden, Refusal
from campaign.core.registry import Outcome, action
from campaign.core.tables import look_up
from campaign.old_west import rolling
from campaign.old_west.finding import find_sheet, own_sheet
from campaign.old_west.lookups import characteristic_named
from campaign.old_west.rolling import Checking, Throw
from campaign.old_west.sheet import OldWestSheet
from rules.old_west import SYSTEM
from rules.old_west.checks import Check, margin
from rules.old_west.tables import Tables
from rules.words import possessive


class Side(Form):
    character: UUID
    skill: Key | None = None
    characteristic: Key | None = None  # With a skill, it replaces the skill's usual one.

    def check(self, tables: Tables, at: str = "") -> Check:
        skill = look_up(tables.skills, self.skill, "a skill", at + "skill") if self.skill else None
        if self.characteristic:
            return Check(characteristic_named(self.characteristic, at + "characteristic"), skill)
        if skill is None:
            raise Refusal("A check needs a skill or a characteristic.", field=at + "skill")
        return Check(skill.characteristic, skill)


class Roll(Checking, Side):
    difficulty: Key | None = None
    against: Side | None = None
    secret: bool = False

    def whole_check(self, tables: Tables) -> Check:
        check = self.applied_to(self.check(tables))
        if bool(self.difficulty) == bool(self.against):
            either = "A check has either a difficulty or someone who opposes it."
            raise Refusal(either, field="difficulty")
        if self.against and self.against.character == self.character:
            raise Refusal("Nobody opposes their own check.", field="against.character")
        if not self.difficulty:
            return check
        found = look_up(tables.difficulties, self.difficulty, "a difficulty", "difficulty")
        return replace(check, difficulty=found)


@action("check.roll", game=SYSTEM, players=True)
def roll_check(play: Play, params: Roll) -> Outcome:
    if params.secret and not play.seat.is_gm:
        raise Forbidden("Only the GM rolls in secret.", field="secret")
    return _roll(play, own_sheet(play.seat, params.character), params)


@action("check.ask", game=SYSTEM, by_hand=True)
def ask(play: Play, params: Roll) -> Outcome:
    sheet = find_sheet(play.seat, params.character)
    check = params.whole_check(sheet.tables)
    play.insist(why_not_alive(sheet))
    if sheet.npc:
        raise Refusal(f"{sheet} is an NPC. Roll for them yourself.")
    if params.against:
        params.against.check(sheet.tables, "against.")
    if params.secret or (params.against and find_sheet(play.seat, params.against.character).hidden):
        raise Refusal("A player sees the check that they roll. Roll a secret one yourself.")
    rolling.points_for(sheet, check)
    what = f"{check.name}, {check.difficulty or 'opposed'}"
    data = params.model_dump(mode="json", exclude={"rolls", "overrule"})
    prompt = prompts.ask(play, sheet, ASKED, f"{sheet}: {what}.", for_player=True, data=data)
    play.say(f"The GM asks {sheet} for a check: {what}.", sheet)
    return {"id": prompt.id}


class Answer(Params):
    prompt: UUID
    fortune: bool = False


@action("check.answer", game=SYSTEM, players=True)
def answer(play: Play, params: Answer) -> Outcome:
    sheet, prompt = prompts.answer(play, params.prompt, ASKED)
    asked = Roll.read(prompt.data | {"fortune": params.fortune or prompt.data["fortune"]})
    return _roll(play, cast(OldWestSheet, sheet), asked, gm_asked=True)


def _roll(play: Play, sheet: OldWestSheet, params: Roll, *, gm_asked: bool = False) -> Outcome:
    check = params.whole_check(sheet.tables)
    if check.is_simple:
        play.insist(why_not_alive(sheet))
        rolling.points_for(sheet, check)
        news = f"{sheet} manages {check.name} without a roll."
        play.say(news, sheet, secret=params.secret, why="A Simple task needs no roll.")
        return {"success": True, "pool": {}}
    throw = rolling.prepare(play, sheet, check, gm_asked=gm_asked)
    if params.against:
        return _oppose(play, sheet, throw, check, params.against, secret=params.secret)

    rolled = rolling.roll(play, throw)
    success = rolled.result.success
    play.say(
        f"{sheet} {'passes' if success else 'fails'} {_article(check)} {check.difficulty} "
        f"{check.name} check: {rolled.result}.",
        sheet,
        secret=params.secret,
        tone="good" if success else "bad",
        why="Failures cancel Successes. A check passes only if a Success is left.",
        roll=rolled.drawn(),
        memorable=bool(rolled.result.breakthroughs or rolled.result.calamities),
    )
    rolling.offer_calamity(play, rolled, check.name)
    return rolled.as_json()


def _oppose(
    play: Play, sheet: OldWestSheet, throw: Throw, check: Check, against: Side, *, secret: bool
) -> Outcome:
    rival = find_sheet(play.seat, against.character)
    theirs = against.check(rival.tables, "against.")
    ours_rolled, theirs_rolled = rolling.roll_opposed(
        play, throw, rolling.prepare(play, rival, theirs)
    )
    lead = margin(ours_rolled.result, theirs_rolled.result)
    outcome = "beats" if lead > 0 else "loses to" if lead else "only ties with"
    by = f" by {abs(lead)}" if lead else ""
    # Even their own dice would tell players that someone unseen is there.
    secret = secret or sheet.hidden or rival.hidden
    play.say(
        f"{possessive(sheet)} {check.name} {outcome} {possessive(rival)} {theirs.name}{by}.",
        sheet,
        rival,
        secret=secret,
        aloud=True,
        tone="good" if lead > 0 else "bad",
        why="More net Successes wins. A tie goes to the one who opposes (house ruling).",
    )
    for rolled, made in ((ours_rolled, check), (theirs_rolled, theirs)):
        rolling.show(play, rolled, secret=secret)
        rolling.offer_calamity(play, rolled, made.name)
    result = ours_rolled.as_json() | {"success": lead > 0, "margin": lead}
    if play.seat.is_gm or not rival.npc:
        result["against"] = theirs_rolled.as_json() | {"success": lead <= 0}
    return result


def _article(check: Check) -> str:
    return "an" if str(check.difficulty)[:1].lower() in "aeiou" else "a"
