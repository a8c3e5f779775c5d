"""A trial as a procedure. Its moves are in `jail`, `hearing` and `offers`."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from campaign.characters.death import after_death
from campaign.characters.guided import Guided
from campaign.characters.models import Group
from campaign.characters.sheets import Sheet
from campaign.core.moves import Move
from campaign.core.play import Play
from campaign.travel.whereabouts import atlas_of
from campaign.wild_west_1873 import custody
from campaign.wild_west_1873.sheet import WildWestSheet
from campaign.wild_west_1873.trial import hearing, jail, offers
from rules.wild_west_1873 import bribes
from rules.wild_west_1873 import trial as rules
from rules.wild_west_1873.bribes import Bribe
from rules.wild_west_1873.prospects import Case
from rules.wild_west_1873.tables import COURTS_OWN, Adjustment, Court, Sentence, Tables
from rules.wild_west_1873.trial import Count, Stage, Trial
from rules.words import signed

RULES = {
    Stage.ARRESTED: "Until the court sits, the prisoner can offer help or money, or break out.",
    Stage.HEARING: "The court weighs the circumstances, the accused defends, and a D100 decides.",
    Stage.BOUGHT: "A bought court finds a reason to release the prisoner, or leaves a door open.",
    Stage.DOOR_OPEN: "Play out the escape, and then say how it went.",
}
MOVES = {
    Stage.ARRESTED: jail.before_the_hearing,
    Stage.HEARING: hearing.moves,
    Stage.BOUGHT: jail.once_bought,
    Stage.DOOR_OPEN: jail.at_the_open_door,
}


class Trying(Guided[Trial, WildWestSheet]):
    kind = "trial"
    stored = Trial
    template = "wild_west_1873/trial.html"

    @property
    def title(self) -> str:
        return f"{self.accused} before {self.court}"

    @property
    def rule(self) -> str:
        if self.now.proposal:
            return "The GM says whether the evidence or the guarantee is good."
        return RULES.get(self.now.stage, "")

    @property
    def accused(self) -> WildWestSheet:
        return self.sheets[self.now.accused]

    @property
    def tables(self) -> Tables:
        return self.accused.tables

    @property
    def court(self) -> Court:
        return self.tables.courts[self.now.court]

    @cached_property
    def place(self) -> str:
        """An NPC in no group is where the party is."""
        if self.now.place:
            return self.now.place
        group = self.accused.group or Group.objects.filter(campaign=self.campaign).first()
        return group.place if group else ""

    @property
    def why_no_sitting(self) -> str | None:
        if not self.court.in_a_fort or self._is_in_a_fort:
            return None
        return f"A court-martial sits only in a fort, and {self.place or 'this place'} is none."

    @property
    def _is_in_a_fort(self) -> bool:
        """A place that is off the map goes by its name."""
        if known := atlas_of(self.campaign).place(self.place):
            return known.army_post
        return self.place.lower().partition(" ")[0] in ("fort", "camp")

    @property
    def spread(self) -> dict[Sentence, float]:
        return rules.spread(self.now.court, self.now.adjustment, self.tables)

    def bribe_of(self, cents: int) -> Bribe:
        now = self.now
        return Bribe(self.court, now.morality, cents, now.courage if now.dangerous else None)

    @property
    def bribe_odds(self) -> list[tuple[int, float]]:
        """What each sum buys: from this court for the GM, and from any court for the others."""
        if self.why_no_bribe:
            return []
        return [(cents, self.chance_of(cents)) for cents in bribes.sums_worth_trying(self.court)]

    @property
    def case(self) -> Case:
        """As far as this seat knows it."""
        now = self.now
        known = Case(self.court, now.adjustment, now.dangerous)
        if not self.seat.is_gm:
            return known
        return replace(known, morality=now.morality, courage=now.courage)

    def chance_of(self, cents: int) -> float:
        return self.case.chance_to_buy(cents, self.tables)

    @property
    def why_no_bribe(self) -> str | None:
        is_tried = offers.BRIBE in self.now.tried
        return "A court is offered one bribe in a trial." if is_tried else None

    @property
    def is_undecided(self) -> bool:
        return self.now.stage in (Stage.ARRESTED, Stage.HEARING)

    def state(self) -> dict[str, object]:
        state = super().state()
        known = {k: v for k, v in state.items() if self.seat.is_gm or k not in COURTS_OWN}
        return known | {
            "adjustment": self.now.adjustment,
            "sentences": [{"name": s.name, "chance": chance} for s, chance in self.spread.items()],
            "bribes": [{"cents": cents, "chance": chance} for cents, chance in self.bribe_odds],
        }

    def moves(self) -> Iterator[Move]:
        if self.now.proposal:
            yield from offers.answers(self, self.now.proposal)
        elif self.now.stage in MOVES:
            yield from MOVES[self.now.stage](self)

    def heard(self, kind: str) -> list[Adjustment]:
        """Those that this court hears, and that have not been tried."""
        heard = rules.heard_by(self.now.court, kind, self.tables)
        return [each for each in heard if each.key not in self.now.tried]

    def count_of(self, adjustment: Adjustment) -> Count:
        return Count(adjustment.key, adjustment.name, adjustment.before(self.now.court))

    def worded(self, adjustment: Adjustment) -> str:
        cost = f", for ${adjustment.dollars:,}" if adjustment.dollars else ""
        return f"{adjustment} ({signed(adjustment.before(self.now.court))}){cost}"

    def close(self, stage: Stage) -> None:
        custody.unlock(self.accused)
        self.follow(replace(self.now, stage=stage, proposal=None), finished=True)

    def clear_up(self, play: Play) -> None:
        custody.unlock(self.accused)


def set_free(play: Play, sheet: WildWestSheet, stage: Stage) -> None:
    custody.unlock(sheet)
    for trial in Trying.running(play.seat, sheet.id):
        trial.close(stage)


@after_death
def nobody_holds_the_dead(play: Play, sheet: Sheet) -> None:
    if isinstance(sheet, WildWestSheet):
        set_free(play, sheet, Stage.DEAD)
