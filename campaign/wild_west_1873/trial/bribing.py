"""Putting a bribe to a court, in a trial or outside one."""

from campaign.core.play import Play
from campaign.wild_west_1873 import rolling
from campaign.wild_west_1873.sheet import WildWestSheet, tables_for
from rules.money import dollars
from rules.wild_west_1873 import bribes
from rules.wild_west_1873.bribes import Bribe


def put(play: Play, bribe: Bribe, *accused: WildWestSheet) -> dict[str, object]:
    """The table hears the answer. The court's figures and dice are the GM's."""
    tables = tables_for(play.campaign)
    checks, chance = bribes.checks(bribe, tables), bribes.chance(bribe, tables)
    bench, money = bribe.court.bench[:1].upper() + bribe.court.bench[1:], dollars(bribe.cents)
    if not checks:
        least = f"Less than {dollars(bribes.least_cents(bribe.court))} is refused without a roll."
        rolling.show_odds(play, [], note=least, chance=0)
        play.say(f"{bench} will not hear of {money}.", *accused, aloud=True, tone="bad", why=least)
        return {"accepted": False, "chance": 0}
    rolling.show_odds(play, checks, chance=chance, of_all="that it is taken")
    accepted, rolls = bribes.offer(bribe, tables, play.roller)
    answer = f"{bench} {'takes' if accepted else 'refuses'} a bribe of {money}."
    play.say(answer, *accused, aloud=True, tone="good" if accepted else "bad")
    for rolled in rolls:
        play.say(f"{bench} {rolling.verdict(rolled)}.", secret=True, **rolling.manner(rolled))
    return {"accepted": accepted, "chance": chance, "needs": checks[0].target}
