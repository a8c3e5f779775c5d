"""The free roller, for numbered dice. A game with dice of its own registers its own."""

from campaign.core.params import Params, Sentence
from campaign.core.play import Play
from campaign.core.refusals import Forbidden, Refusal
from campaign.core.registry import Outcome, action
from rules.dice.numbered import parse_numbered
from rules.words import numeral


class Free(Params):
    dice: Sentence  # "2d6+1"
    secret: bool = False


def allow_secrecy(play: Play, params: Free) -> None:
    if params.secret and not play.seat.is_gm:
        raise Forbidden(f"Only the {play.gm_title} rolls in secret.", field="secret")


@action("dice.roll", players=True, by_hand=True)
def roll_numbered(play: Play, params: Free) -> Outcome:
    allow_secrecy(play, params)
    try:
        dice = parse_numbered(params.dice)
    except ValueError as problem:
        raise Refusal(str(problem), field="dice") from None
    play.before_rolling("dice/numbered_odds.html", dice=dice, title=params.dice)
    if any(not isinstance(typed, int) for typed in params.rolls):
        raise Refusal("Numbered dice take the number that each die showed.", field="rolls")
    shown = dice.roll(play.roller)
    total = sum(shown) + dice.bonus
    drawn = {
        "template": "dice/numbered_roll.html",
        "shown": shown,
        "bonus": dice.bonus,
        "real_dice": bool(params.rolls),
    }
    play.say(
        f"{play.asker} rolls {params.dice}: {numeral(total)}.", secret=params.secret, roll=drawn
    )
    return {"total": total, "dice": shown}
