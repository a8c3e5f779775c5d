"""The Judge's side of Edges and Flaws, and what a new session does to them."""

from typing import cast
from uuid import UUID

from pydantic import Field

from campaign.characters import prompts
from campaign.characters.finding import everyone
from campaign.characters.models import Character, Prompt
from campaign.characters.sheets import Roster
from campaign.core.params import Name, Params
from campaign.core.play import Play
from campaign.core.refusals import Refusal
from campaign.core.registry import Outcome, action
from campaign.core.sessions import each_session
from campaign.west_that_wasnt import hurts
from campaign.west_that_wasnt.conflict import courage
from campaign.west_that_wasnt.conflict.tracker import Tracker
from campaign.west_that_wasnt.drafts import MOST_FREQUENCY
from campaign.west_that_wasnt.lookups import feature_called
from campaign.west_that_wasnt.sheet import HeroSheet, find_sheet, own_sheet, sheets_in
from rules.west_that_wasnt import SYSTEM, edges
from rules.words import counted, listed, possessive

INVOKED = "rough_edge"


class EdgeOf(Params):
    character: UUID
    edge: Name


@action("edge.invoke", game=SYSTEM)
def invoke(play: Play, params: EdgeOf) -> Outcome:
    """The Judge offers to turn a hero's last success into a failure."""
    sheet = find_sheet(play.seat, params.character)
    edge = feature_called(sheet.rough_edges, params.edge, f"{sheet} has no Rough Edge", "edge")
    if not (success := sheet.record.last_success):
        raise Refusal(
            f"{possessive(sheet)} last check was no success that is still open to an Edge."
        )
    if not edges.pays_to_refuse(sheet.record.xp, sheet.posse.xp):
        play.insist(f"With no XP anywhere {sheet} could not refuse. The posse must consent.")
    sheet.record.revise({"last_success": {}})
    news = f"The Judge invokes “{edge}”, to spoil {possessive(sheet)} {success['what']}."
    play.say(news, sheet)
    return {"id": prompts.ask(play, sheet, INVOKED, news, for_player=True, data=success).id}


class Reply(Params):
    prompt: UUID
    accept: bool


@action("edge.answer", game=SYSTEM, players=True)
def answer(play: Play, params: Reply) -> Outcome:
    found, prompt = prompts.answer(play, params.prompt, INVOKED)
    sheet = cast(HeroSheet, found)
    (_accept if params.accept else _refuse)(play, sheet, prompt)
    return {"success": not params.accept}


def _accept(play: Play, sheet: HeroSheet, prompt: Prompt) -> None:
    done = prompt.data
    sheet.posse.revise({"xp": sheet.posse.xp + 1})
    news = f"{sheet} gives in: the {done['what']} fails after all. The group's pool gains 1 XP."
    play.say(news, sheet, tone="bad")
    harmed = Character.objects.filter(campaign=play.campaign, id=done.get("target"))
    for target in sheets_in(Roster(play.campaign, harmed)):
        hurts.step(play, target, done["kind"], -done["points"], -done["wounds"])
    for conflict in Tracker.running(play.seat, sheet.id):
        if str(conflict.procedure.id) == done.get("conflict"):
            courage.fail_after_all(conflict, play, sheet, done)


def _refuse(play: Play, sheet: HeroSheet, prompt: Prompt) -> None:
    record = sheet.record
    pool = edges.pays_to_refuse(record.xp, sheet.posse.xp)
    if pool is None:
        play.insist(f"Refusing costs 1 XP, and neither {sheet} nor the group has any.")
    else:
        payer = record if pool == "personal" else sheet.posse
        payer.revise({"xp": payer.xp - 1})
        record.revise({"rough_allowance": record.rough_allowance + 1})
    price = {"personal": "for 1 XP", "group": "for 1 of the group's XP", None: "for nothing"}[pool]
    why = "Paying lets them earn one more XP from Rough Edges this session."
    play.say(f"{sheet} refuses, {price}. The {prompt.data['what']} stands.", sheet, why=why)


class EdgeUses(EdgeOf):
    uses: int = Field(ge=-MOST_FREQUENCY, le=MOST_FREQUENCY)


@action("edge.adjust", game=SYSTEM, by_hand=True)
def adjust(play: Play, params: EdgeUses) -> None:
    sheet = find_sheet(play.seat, params.character)
    sharp = [edge for edge in sheet.edges if edge.is_sharp]
    edge = feature_called(sharp, params.edge, f"{sheet} has no Sharp Edge", "edge")
    if edge.revise({"uses": min(max(edge.uses + params.uses, 0), edge.frequency)}):
        play.say(f"{sheet} has {counted(edge.uses, 'use')} of “{edge}” left.", sheet)


class Trigger(Params):
    character: UUID
    flaw: Name
    triggered: bool = True


@action("flaw.trigger", game=SYSTEM, players=True, by_hand=True)
def trigger(play: Play, params: Trigger) -> None:
    """For a Flaw that told in the story, with no check or conflict to carry it."""
    sheet = own_sheet(play.seat, params.character)
    flaw = feature_called(sheet.flaws, params.flaw, f"{sheet} has no Flaw", "flaw")
    if flaw.revise({"triggered": params.triggered}):
        state = "triggered" if params.triggered else "not triggered after all"
        play.say(f"{possessive(sheet)} Flaw is {state}: {flaw}.", sheet)


@each_session(SYSTEM)
def refill(play: Play) -> None:
    for sheet in sheets_in(everyone(play)):
        if sheet.character.is_active:
            _refill(play, sheet)


def _refill(play: Play, sheet: HeroSheet) -> None:
    idle = sheet.idle_flaws
    uses = edges.refilled([edge.frequency for edge in sheet.edges], len(idle))
    for edge, left in zip(sheet.edges, uses, strict=True):
        edge.revise({"uses": left, "invoked": False})
    for flaw in sheet.flaws:
        flaw.revise({"triggered": False})
    sheet.record.revise({"rough_allowance": 1, "last_success": {}})
    if short := [f"{e} at {e.uses} of {e.frequency}" for e in sheet.edges if e.uses < e.frequency]:
        why = "Sharp Edges refill, less one use for each Flaw that was not triggered last session."
        news = f"{listed(idle)} never troubled {sheet}, who starts with {listed(short)}."
        play.say(news, sheet, why=why)
    elif any(uses):
        play.say(f"{possessive(sheet)} Sharp Edges are full again.", sheet)
