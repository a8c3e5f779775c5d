"""Checks: plain, opposed, asked for, secret, or settled without dice."""

from uuid import UUID

from campaign.characters import prompts
from campaign.characters.asking import ASKED
from campaign.characters.death import why_not_alive
from campaign.characters.models import Prompt
from campaign.core.params import Params, Remark, Sentence
from campaign.core.play import Play
from campaign.core.refusals import Forbidden, Refusal
from campaign.core.registry import Outcome, action
from campaign.wild_west_1873 import asking, rolling
from campaign.wild_west_1873.asking import Attempt
from campaign.wild_west_1873.sheet import WildWestSheet, find_sheet, own_sheet
from rules.wild_west_1873 import SYSTEM
from rules.wild_west_1873.checks import Check, Rolled, chance_to_beat
from rules.words import possessive

UNTOLD = "untold"
TOLD = "told"


class Roll(Attempt):
    secret: bool = False
    told: Remark = ""  # what the player hears of a secret roll, true or not
    outright: bool | None = None  # It succeeds or fails with no roll.


@action("check.roll", game=SYSTEM, players=True)
def roll_check(play: Play, params: Roll) -> Outcome:
    if not play.seat.is_gm and (params.secret or params.told or params.outright is not None):
        raise Forbidden("Only the GM rolls in secret, or settles a check without dice.")
    sheet = own_sheet(play.seat, params.character)
    secret = params.secret or bool(params.told)
    if params.outright is None:
        result = _attempt(play, sheet, params, secret=secret)
    else:
        name = params.check(play, sheet).name
        ruling = "works" if params.outright else "cannot be done"
        news = f"{sheet} needs no roll for {name}: it {ruling}."
        why = "What is certain, and what is impossible, takes no dice."
        play.say(news, sheet, secret=secret, why=why)
        result = {"success": params.outright}
    if params.told:
        _tell_player(play, sheet, params.told)
    elif secret and not sheet.npc:
        truth = play.entry.lines[0]["text"]
        result["prompt"] = prompts.ask(play, sheet, UNTOLD, truth).id
    return result


@action("check.ask", game=SYSTEM, by_hand=True)
def ask(play: Play, params: Roll) -> Outcome:
    """This is also how the GM allows a Luck roll."""
    sheet = find_sheet(play.seat, params.character)
    check, rival = _prepare(play, sheet, params)
    if sheet.npc:
        raise Refusal(f"{sheet} is an NPC. Roll for them yourself.")
    if params.secret or params.told or params.outright is not None or (rival and rival[0].hidden):
        raise Refusal("A player sees the check that they roll. Settle any other yourself.")
    what = f"{'above' if check.above else 'under'} {check.name}{', opposed' if rival else ''}"
    attempt = Attempt.read(params.model_dump(include=set(Attempt.model_fields)))
    play.say(f"The GM asks {sheet} to roll {what}.", sheet)
    return {"id": asking.ask(play, sheet, attempt, f"a roll {what}").id}


class Answer(Params):
    prompt: UUID


@action("check.answer", game=SYSTEM, players=True)
def answer(play: Play, params: Answer) -> Outcome:
    asked, prompt = prompts.answer(play, params.prompt, ASKED)
    return _attempt(play, own_sheet(play.seat, asked.id), Attempt.read(prompt.data), asked=True)


class Telling(Answer):
    text: Sentence


@action("check.tell", game=SYSTEM, by_hand=True)
def tell(play: Play, params: Telling) -> None:
    sheet, _ = prompts.answer(play, params.prompt, UNTOLD)
    _tell_player(play, find_sheet(play.seat, sheet.id), params.text)


@action("check.heed", game=SYSTEM, players=True, by_hand=True)
def heed(play: Play, params: Answer) -> None:
    """Takes what was told off the player's screen. It stays in the log."""
    sheet, _ = prompts.answer(play, params.prompt, TOLD)
    play.say(f"{sheet} takes note.", sheet)


def _tell_player(play: Play, sheet: WildWestSheet, text: str) -> None:
    """It has no tone and no dice, so a lie looks like the truth."""
    play.say(f"{sheet} is told: “{text}”", sheet, memorable=True)
    Prompt.objects.filter(character=sheet.id, kind=TOLD).delete()
    if sheet.holding:
        prompts.ask(play, sheet, TOLD, text, for_player=True)


def _prepare(
    play: Play, sheet: WildWestSheet, attempt: Attempt, *, asked: bool = False
) -> tuple[Check, tuple[WildWestSheet, Check] | None]:
    play.insist(why_not_alive(sheet))
    check = attempt.applied_to(attempt.check(play, sheet, asked=asked), sheet)
    if attempt.against is None:
        return check, None
    if attempt.against.character == sheet.id:
        raise Refusal("Nobody opposes their own check.", field="against.character")
    rival = find_sheet(play.seat, attempt.against.character)
    return check, (rival, attempt.against.check(play, rival, "against.", asked=asked))


def _attempt(
    play: Play, sheet: WildWestSheet, attempt: Attempt, *, secret: bool = False, asked: bool = False
) -> dict[str, object]:
    check, opposed = _prepare(play, sheet, attempt, asked=asked)
    if opposed:
        return _oppose(play, sheet, check, *opposed, secret=secret)
    rolled = rolling.roll(play, check)
    rolling.tell(play, sheet, rolled, secret=secret)
    return rolling.as_json(rolled)


def _oppose(
    play: Play,
    sheet: WildWestSheet,
    ours: Check,
    rival: WildWestSheet,
    theirs: Check,
    *,
    secret: bool,
) -> dict[str, object]:
    is_known = play.seat.is_gm or not rival.npc
    chance = chance_to_beat(ours, theirs) if is_known else None
    if is_known:
        rolling.show_odds(play, [ours, theirs], chance=chance, of_all=f"to beat {rival}")
    else:
        note = f"That is your own roll. What {rival} has is for the GM to know."
        rolling.show_odds(play, [ours], chance=None, note=note)
    rolls: list[Rolled] = [rolling.throw(play, check) for check in (ours, theirs)]
    wins = rolls[0].beats(rolls[1])
    play.say(
        f"{possessive(sheet)} {ours.name} {'beats' if wins else 'does not beat'} "
        f"{possessive(rival)} {theirs.name}.",
        sheet,
        rival,
        secret=secret,
        aloud=True,
        tone="good" if wins else "bad",
        why="The actor must succeed, and by a better degree or a wider margin (a house ruling).",
    )
    rolling.tell(play, sheet, rolls[0], rival, secret=secret)
    rolling.tell(play, rival, rolls[1], sheet, secret=secret)
    against = {"against": rolling.as_json(rolls[1])} if is_known else {}
    return rolling.as_json(rolls[0]) | {"success": wins, "chance": chance, **against}
