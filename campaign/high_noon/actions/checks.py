"""Checks, plain, tiered and opposed, and the Dealer's asking for one."""

from typing import Annotated, cast
from uuid import UUID

from pydantic import BeforeValidator, Field, TypeAdapter

from campaign.characters import prompts
from campaign.characters.asking import ASKED
from campaign.core import procedures
from campaign.core.params import Form, Params, Remark
from campaign.core.play import Play
from campaign.core.refusals import Conflict, Forbidden, Refusal
from campaign.core.registry import Outcome, action
from campaign.high_noon import prospects
from campaign.high_noon.attempts import attempt
from campaign.high_noon.checking import Choice, Side, Target
from campaign.high_noon.opposing import TIE, Contest, Opposed, Stand
from campaign.high_noon.sheet import HighNoonSheet, find_sheet, own_sheet
from rules.high_noon import SYSTEM
from rules.high_noon.checks import Check, Tier
from rules.words import listed, possessive

MOST_TIERS = 8
STORED = TypeAdapter(tuple[Check, list[Tier]])


class Threshold(Form):
    target: Target | None = None
    text: Remark = ""


Written = Annotated[
    Threshold, BeforeValidator(lambda tier: {"target": tier} if type(tier) is int else tier)
]


class Roll(Params, Side):
    difficulty: Target | None = None
    tiers: list[Written | None] = Field([], max_length=MOST_TIERS)
    against: Side | None = None
    secret: bool = False

    def targets(self) -> list[Tier]:
        """None for an opposed check. A form's empty rows are passed over."""
        tiers = {} if self.difficulty is None else {self.difficulty: ""}
        for number, tier in enumerate(self.tiers):
            if tier and tier.target is not None:
                tiers[tier.target] = f"{tiers.get(tier.target, '')} {tier.text}".strip()
            elif tier and tier.text:
                raise Refusal("Each tier needs a target.", field=f"tiers.{number}.target")
        if bool(tiers) == bool(self.against):
            either = "A check has either a target or someone who opposes it."
            raise Refusal(either, field="difficulty")
        return [Tier(*each) for each in sorted(tiers.items())]


@action("check.roll", game=SYSTEM, players=True)
def roll(play: Play, params: Roll) -> Outcome:
    if params.secret and not play.seat.is_gm:
        raise Forbidden("Only the Dealer makes a check in secret.", field="secret")
    sheet = own_sheet(play.seat, params.character)
    check, tiers = params.check(play, sheet), params.targets()
    if not params.against:
        return attempt(play, sheet, check, params, tiers, secret=params.secret).as_json()

    return _roll_against(play, sheet, check, params, params.against)


def _roll_against(
    play: Play, sheet: HighNoonSheet, check: Check, params: Roll, against: Side
) -> Outcome:
    """Whatever cards the request has are laid at once. The procedure waits for the rest."""
    it = _oppose(play, sheet, check, against, secret=params.secret)
    (actor, _), (defender, rival) = it.sides
    secret = it.procedure.secret
    names_their_card = against.card or against.special or len(params.rolls) > 1
    if names_their_card and not rival.is_run_by(play.seat):
        raise Forbidden(f"{possessive(rival)} card is not yours to choose.", field="against.card")
    prospects.against_rival(
        play, sheet, check, params, rival, defender.check, defends=False, secret=secret
    )
    for stand, side, at in ((actor, params, ""), (defender, against, "against.")):
        if side.card or side.special or play.roller.typed or secret:
            theirs = it.sheets[stand.character]
            it.put_down(play, stand, side.played(play, theirs, stand.check, secret=secret, at=at))
    if not all(stand.played for stand in it.now.stands):
        _announce(play, it)
    return it.outcome(play)


def _oppose(
    play: Play, sheet: HighNoonSheet, check: Check, against: Side, *, secret: bool
) -> Opposed:
    rival = find_sheet(play.seat, against.character)
    if rival.id == sheet.id:
        raise Refusal("Nobody opposes their own check.", field="against.character")
    if against.modifier and not rival.is_run_by(play.seat):
        raise Forbidden("Only the Dealer modifies the other side.", field="against.modifier")
    for each in (sheet, rival):
        play.insist(each.why_not_act)
        if Opposed.running(play.seat, each.id):
            raise Conflict(f"{each} is already in an opposed check. Finish that first.")
    contest = Contest(
        Stand(sheet.id, check), Stand(rival.id, against.check(play, rival, "against."))
    )
    secret = secret or sheet.hidden or rival.hidden
    return Opposed.begin(play, contest, [sheet, rival], secret=secret)


def _announce(play: Play, it: Opposed) -> None:
    (actor, acting), (defender, defending) = it.sides
    it.say(
        play,
        f"{acting} tries {actor.check.name} against {possessive(defending)} {defender.check.name}.",
    )
    for stand, sheet in it.sides:
        if stand.played:
            it.say(play, f"{sheet} lays a card face down.")


@action("check.ask", game=SYSTEM)
def ask(play: Play, params: Roll) -> Outcome:
    """The player chooses the cards, so any that the request names are passed over."""
    sheet = find_sheet(play.seat, params.character)
    check, tiers = params.check(play, sheet), params.targets()
    if params.secret or (params.against and find_sheet(play.seat, params.against.character).hidden):
        raise Refusal("A player sees the check that they play. Make a secret one yourself.")
    if sheet.npc:
        raise Refusal(f"{sheet} is an NPC. Play their card yourself.")
    if params.against:
        it = _oppose(play, sheet, check, params.against, secret=False)
        _announce(play, it)
        return {"id": it.procedure.id}
    play.insist(sheet.why_not_act)
    what = f"{check.name} against {listed(tier.target for tier in tiers)}"
    data = {"asked": STORED.dump_python((check, tiers), mode="json")}
    prompt = prompts.ask(play, sheet, ASKED, f"{sheet}: {what}.", for_player=True, data=data)
    play.say(f"The Dealer asks {sheet} for a check: {what}.", sheet)
    return {"id": prompt.id}


class Answer(Params, Choice):
    prompt: UUID


@action("check.answer", game=SYSTEM, players=True)
def answer(play: Play, params: Answer) -> Outcome:
    sheet, prompt = prompts.answer(play, params.prompt, ASKED)
    check, tiers = STORED.validate_python(prompt.data["asked"])
    return attempt(play, cast(HighNoonSheet, sheet), check, params, tiers).as_json()


class Laying(Params, Choice):
    procedure: UUID
    character: UUID


@action("opposed.play", game=SYSTEM, players=True)
def lay(play: Play, params: Laying) -> Outcome:
    sheet = own_sheet(play.seat, params.character)
    return _opposed(play, params.procedure).lay(play, sheet, params)


class Tie(Params):
    prompt: UUID


@action("tie.overrule", game=SYSTEM)
def overrule_tie(play: Play, params: Tie) -> None:
    _, prompt = prompts.answer(play, params.prompt, TIE)
    _opposed(play, UUID(prompt.data["procedure"])).give_to_actor(play)


def _opposed(play: Play, id: UUID) -> Opposed:
    return procedures.find_of_kind(play.seat, id, Opposed)
