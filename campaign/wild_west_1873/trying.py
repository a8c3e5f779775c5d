"""A trial as a procedure."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial

from campaign.characters.cash import book
from campaign.characters.death import after_death
from campaign.characters.guided import Guided
from campaign.characters.models import Group
from campaign.characters.sheets import Sheet
from campaign.core.moves import Move, Taken
from campaign.core.params import MOST_CENTS
from campaign.core.play import Play
from campaign.core.refusals import Forbidden
from campaign.core.registry import Outcome
from campaign.travel.whereabouts import atlas_of
from campaign.wild_west_1873 import bribing, custody, rolling, sentencing
from campaign.wild_west_1873.sheet import WildWestSheet
from rules.money import dollars
from rules.wild_west_1873 import bribes, character
from rules.wild_west_1873 import trial as rules
from rules.wild_west_1873.bribes import Bribe
from rules.wild_west_1873.checks import Check
from rules.wild_west_1873.prospects import Case
from rules.wild_west_1873.tables import COURTS_OWN, Adjustment, Court, Sentence, Tables
from rules.wild_west_1873.trial import Count, Proposal, Stage, Trial
from rules.words import possessive, signed
from rules.world.atlas import Place

RULES = {
    Stage.ARRESTED: "Until the court sits, the prisoner can offer help or money, or break out.",
    Stage.HEARING: "The court weighs the circumstances, the accused defends, and a D100 decides.",
    Stage.BOUGHT: "A bought court finds a reason to release the prisoner, or leaves a door open.",
    Stage.DOOR_OPEN: "Play out the escape, and then say how it went.",
}
BRIBE = "@bribe"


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
        if not self.court.in_a_fort:
            return None
        known = atlas_of(self.campaign).place(self.place)
        if known.army_post if known else self.place.lower().split()[:1] in (["fort"], ["camp"]):
            return None
        return f"A court-martial sits only in a fort, and {self.place or 'this place'} is none."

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
        return [(cents, self._chance_of(cents)) for cents in bribes.sums_worth_trying(self.court)]

    @property
    def case(self) -> Case:
        """As far as this seat knows it."""
        now = self.now
        known = Case(self.court, now.adjustment, now.dangerous)
        if not self.seat.is_gm:
            return known
        return replace(known, morality=now.morality, courage=now.courage)

    def _chance_of(self, cents: int) -> float:
        return self.case.chance_to_buy(cents, self.tables)

    @property
    def why_no_bribe(self) -> str | None:
        return "A court is offered one bribe in a trial." if BRIBE in self.now.tried else None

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
        stage = self.now.stage
        if self.now.proposal:
            yield from self._answers(self.now.proposal)
        elif stage is Stage.ARRESTED:
            yield from self._before_the_hearing()
        elif stage is Stage.HEARING:
            yield from self._at_the_hearing()
        elif stage is Stage.BOUGHT:
            yield Move("release", "Release", self._release, asks="For what astonishing reason")
            yield Move("open_door", "A chance to escape", self._open_door, asks="What chance")
        elif stage is Stage.DOOR_OPEN:
            yield Move("escape", "They get away", self._escape)
            yield Move("recapture", "They are caught", self._recapture)

    def _answers(self, proposal: Proposal) -> Iterator[Move]:
        if proposal.cooperation:
            yield Move("accept", "Accept it", partial(self._accept, proposal.cooperation))
        else:
            chance, do = self._chance_of(proposal.cents), partial(self._put_bribe, proposal.cents)
            yield Move(
                "put_bribe", "Put it to the court", do, rolls=True, chance=chance, forecast="trial"
            )
        yield Move("reject", "Not good enough", self._reject)

    def _before_the_hearing(self) -> Iterator[Move]:
        if why_not := self.why_no_sitting:
            for fort in self._forts():
                do, name = partial(self._escort, fort), fort.name
                yield Move("escort", "Escort to a fort", do, detail={"fort": name}, variant=name)
        yield Move("open", "The court sits", self._open, why_not=why_not)
        yield from self._offers()
        yield Move("escape", "Breaks out", self._escape)

    def _forts(self) -> list[Place]:
        places, year = atlas_of(self.campaign).places.values(), self.campaign.date.year
        return sorted((each for each in places if each.army_post and each.year <= year), key=str)

    def _at_the_hearing(self) -> Iterator[Move]:
        yield Move("sentence", "Pass sentence", self._sentence, rolls=True)
        for each in self._heard("circumstance"):
            is_counted = self.now.weighs(each.key)
            name, label = ("set_aside", "Set aside") if is_counted else ("weigh", "Circumstance")
            do = partial(self._set_aside if is_counted else self._weigh, each)
            yield Move(name, label, do, detail={"what": each.key}, variant=self._worded(each))
        for each in self._heard("defense"):
            check = self._check_for(each)
            yield Move(
                "defend" if check else "plead",
                "Argue" if check else "Plead",
                partial(self._defend, each),
                self.now.accused,
                {"what": each.key},
                self._worded(each),
                rolls=bool(check),
                chance=check.chance if check else None,
                why_not=self._why_too_poor(each),
            )
        yield from self._offers()

    def _offers(self) -> Iterator[Move]:
        for each in self._heard("cooperation"):
            yield Move(
                "cooperate",
                "Cooperate",
                partial(self._cooperate, each),
                self.now.accused,
                {"what": each.key},
                self._worded(each),
                asks="The evidence, or the service",
            )
        court = self.court
        yield Move(
            "bribe",
            "Offer a bribe",
            self._promise,
            self.now.accused,
            cents=(bribes.least_cents(court), MOST_CENTS),
            asks="The guarantee: where the money is",
            hint=f"Each full ${court.bribe_step:,} adds 1 to the roll. A refusal adds "
            f"{self.tables.figures.refused_bribe} to the sentence (a house value).",
            why_not=self.why_no_bribe,
            forecast="trial",
        )

    def _heard(self, kind: str) -> list[Adjustment]:
        heard = rules.heard_by(self.now.court, kind, self.tables)
        return [each for each in heard if each.key not in self.now.tried]

    def _count(self, adjustment: Adjustment) -> Count:
        return Count(adjustment.key, adjustment.name, adjustment.before(self.now.court))

    def _worded(self, adjustment: Adjustment) -> str:
        cost = f", for ${adjustment.dollars:,}" if adjustment.dollars else ""
        return f"{adjustment} ({signed(adjustment.before(self.now.court))}){cost}"

    def _check_for(self, defense: Adjustment) -> Check | None:
        key = self.tables.skill(defense.skill).key
        return character.skill_check(self.accused.body, key, self.tables) if key else None

    def _why_too_poor(self, defense: Adjustment) -> str | None:
        is_short = defense.dollars and self.accused.cents < defense.dollars * 100
        return f"{self.accused} has only {dollars(self.accused.cents)}." if is_short else None

    def _escort(self, fort: Place, taken: Taken) -> None:
        self.follow(replace(self.now, place=fort.name))
        self.say(taken.play, f"{self.accused} is taken under guard to {fort}.")
        custody.take_to(taken.play, self.accused, fort)

    def _open(self, taken: Taken) -> None:
        self.follow(replace(self.now, stage=Stage.HEARING, place=self.place))
        where = f" in {self.place}" if self.place else ""
        self.say(taken.play, f"{self.accused} is brought before {self.court.bench}{where}.")

    def _weigh(self, circumstance: Adjustment, taken: Taken) -> None:
        self.follow(self.now.counting(self._count(circumstance)))
        self.say(taken.play, f"The court takes note: {self._worded(circumstance)}.")

    def _set_aside(self, circumstance: Adjustment, taken: Taken) -> None:
        self.follow(self.now.without(circumstance.key))
        self.say(taken.play, f"The court sets this aside: {circumstance}.")

    def _defend(self, defense: Adjustment, taken: Taken) -> Outcome:
        play, accused, counts = taken.play, self.accused, True
        if taken.options and not play.seat.is_gm:
            raise Forbidden("Only the GM sets how hard a defense is.", field="options")
        if defense.dollars:
            book(play, accused, -defense.dollars * 100, defense.name)
        if check := self._check_for(defense):
            rolled = rolling.roll(
                play, rolling.Situation.read(taken.options).applied_to(check, accused)
            )
            rolling.tell(play, accused, rolled)
            counts = rolled.passes
        tried = self.now.having_tried(defense.key)
        self.follow(tried.counting(self._count(defense)) if counts else tried)
        effect = f"It counts for {accused}" if counts else f"It does {accused} no good"
        self.say(play, f"{effect}: {self._worded(defense) if counts else defense}.")
        return {"success": counts}

    def _cooperate(self, offer: Adjustment, taken: Taken) -> None:
        self.follow(
            replace(self.now, proposal=Proposal(taken.text, cooperation=self._count(offer)))
        )
        self.say(taken.play, f"{self.accused} offers to cooperate: {offer}. {taken.text}".strip())

    def _promise(self, taken: Taken) -> None:
        self.follow(replace(self.now, proposal=Proposal(taken.text, taken.amount)))
        promise = f"{self.accused} promises {self.court.bench} {dollars(taken.amount)}."
        self.say(taken.play, f"{promise} {taken.text}".strip())

    def _accept(self, count: Count, taken: Taken) -> None:
        self.follow(replace(self.now, proposal=None).having_tried(count.key).counting(count))
        self.say(
            taken.play, f"{possessive(self.accused)} help is accepted, and counts.", tone="good"
        )

    def _reject(self, taken: Taken) -> None:
        self.follow(replace(self.now, proposal=None))
        self.say(taken.play, f"Nobody believes that {self.accused} can deliver.")

    def _put_bribe(self, cents: int, taken: Taken) -> Outcome:
        return self.put_bribe(taken.play, self.bribe_of(cents))

    def put_bribe(self, play: Play, bribe: Bribe) -> Outcome:
        result = bribing.put(play, bribe, self.accused)
        if not bribes.checks(bribe, self.tables):
            return result
        tried = replace(self.now, proposal=None).having_tried(BRIBE)
        if not result["accepted"]:
            self.follow(
                tried.counting(Count(BRIBE, "Tried a bribe", self.tables.figures.refused_bribe))
            )
            return result
        self.follow(replace(tried, stage=Stage.BOUGHT))
        paid = sentencing.pay_what_they_have(play, self.accused, bribe.cents, "A bribe")
        rest = (
            f", and {dollars(bribe.cents - paid)} from the hidden bundle"
            if paid < bribe.cents
            else ""
        )
        play.say(f"{self.accused} pays {dollars(paid)} in cash{rest}.", self.accused)
        return result

    def _release(self, taken: Taken) -> None:
        self.say(taken.play, f"{self.accused} is released. {taken.text}".strip(), tone="good")
        self.close(Stage.RELEASED)

    def _open_door(self, taken: Taken) -> None:
        self.follow(replace(self.now, stage=Stage.DOOR_OPEN))
        self.say(taken.play, f"{self.accused} is given a chance to escape. {taken.text}".strip())

    def _escape(self, taken: Taken) -> None:
        self.say(taken.play, f"{self.accused} escapes.", tone="good")
        self.close(Stage.ESCAPED)

    def _recapture(self, taken: Taken) -> None:
        count = Count("@escape", "Tried to escape", self.tables.figures.failed_escape)
        self.follow(replace(self.now, stage=Stage.ARRESTED).counting(count))
        self.say(
            taken.play, f"{self.accused} is caught, and must stand trial after all.", tone="bad"
        )

    def _sentence(self, taken: Taken) -> Outcome:
        sentence, due = sentencing.pass_sentence(taken.play, self.accused, self.now)
        self.follow(replace(self.now, stage=Stage.SENTENCED, sentence=sentence.name), finished=True)
        return {"sentence": sentence.name, "death": sentence.death, "due": due}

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
