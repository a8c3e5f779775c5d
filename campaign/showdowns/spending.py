"""What the winner of a Stare is offered."""

from typing import cast

from campaign.attitude import scenes
from campaign.characters.models import Character
from campaign.characters.offers import Bought, Option, effect, offer
from campaign.core.play import Play
from campaign.notoriety.fame import talk_about
from campaign.old_west.sheet import OldWestSheet
from rules.old_west import showdown as rules
from rules.words import possessive

DEED = "won a Showdown before a crowd"


def make_offers(
    play: Play, winner: OldWestSheet, loser: OldWestSheet, showdown: rules.Showdown
) -> None:
    party = Character.objects.filter(campaign=play.campaign, npc=False).values_list("id", flat=True)
    no_allies = [str(id) for id in (loser.id, *(party if loser.npc and not winner.npc else ()))]
    for _ in range(showdown.boons // rules.BOONS_TO_SPEND):
        offer(
            play,
            winner,
            f"{winner} has two Boons from the Stare to spend.",
            Option(
                "ally_stands_down",
                "An ally of the loser stands down",
                picks="Who stands down",
                but=no_allies,
            ),
            Option("sway", "An onlooker warms", {"steps": 1}),
        )
    if rules.earns_notoriety(showdown, scenes.current(play.campaign).witnesses, winner.tables):
        options = [Option("showdown_notoriety", "Gain Notoriety")]
        if winner.name.gained_in == play.campaign.session:
            options = [
                Option("showdown_notoriety", f"Notoriety, for {side.title()}", {"point": side})
                for side in ("fortune", "peril")
            ]
        offer(play, winner, f"{winner} {DEED}.", *options, to_gm=True)


@effect("ally_stands_down")
def stand_down(bought: Bought) -> None:
    if ally := bought.other:
        scene = scenes.current(bought.play.campaign)
        scene.stood_down = list({*scene.stood_down, ally.id})
        scene.save()
        news = f"{ally} sees {possessive(bought.sheet)} look, and stands down."
        why = "They keep out of any fight in this scene."
        bought.play.say(news, ally, bought.sheet, aloud=True, why=why)


@effect("showdown_notoriety")
def gain_notoriety(bought: Bought) -> None:
    sheet = cast(OldWestSheet, bought.sheet)
    talk_about(bought.play, sheet, DEED, bought.params.get("point", False))
