"""Moving a reserve and its wounds, and telling of it."""

from campaign.core.models.log import Tone
from campaign.core.play import Play
from campaign.west_that_wasnt.sheet import KEPT_IN, HeroSheet
from rules.west_that_wasnt.harm import RESERVES, SPENT, WOUND_SIZES, Harm, Kind
from rules.words import counted, listed

MOST = 999
WOUNDS: dict[Kind, str] = {"physical": "wound", "social": "social wound", "fear": "fear wound"}


def step(
    play: Play,
    sheet: HeroSheet,
    kind: Kind,
    lost: int,
    wounds: int,
    *,
    why: str = "",
    secret: bool = False,
) -> None:
    """Neither count goes below 0. What is lost may run past the reserve, and must be made good."""
    before = sheet.reserves[kind]
    counts = (min(max(each, 0), MOST) for each in (before.lost + lost, before.wounds + wounds))
    sheet.keeper_of(kind).revise(dict(zip(KEPT_IN[kind], counts, strict=True)))
    after = sheet.reserves[kind]
    news = []
    if change := after.lost - before.lost:
        verb = "loses" if change > 0 else "regains"
        news.append(f"{verb} {abs(change)} {after.name} ({after.left} of {after.most} left)")
    if change := after.wounds - before.wounds:
        news.append(f"{'takes' if change > 0 else 'heals'} {counted(abs(change), WOUNDS[kind])}")
    if news:
        play.say(f"{sheet} {listed(news)}.", sheet, why=why, secret=secret)
    if after.spent != before.spent:
        state = f"is {SPENT[kind]}" if after.spent else f"is no longer {SPENT[kind]}"
        tone: Tone = "bad" if after.spent else "good"
        play.say(f"{sheet} {state}.", sheet, aloud=True, secret=secret, tone=tone)


def suffer(play: Play, sheet: HeroSheet, harm: Harm, *, secret: bool = False) -> None:
    size = sheet.attributes[WOUND_SIZES[harm.kind]]
    why = f"It penetrates: a wound for each full {size.value}, their {size.name}."
    if not harm.penetrated:
        why = f"It does not penetrate: half comes off {RESERVES[harm.kind].title()} (house ruling)."
    if harm.kind == "physical" and sheet.hero.perk("tough_as_nails"):
        why += " Tough as Nails saves 1 Concussion."
    if harm.points or harm.wounds:
        step(play, sheet, harm.kind, harm.points, harm.wounds, why=why, secret=secret)
    else:
        play.say(f"{sheet} shrugs it off.", sheet, why=why, secret=secret)
