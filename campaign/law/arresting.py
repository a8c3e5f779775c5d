"""An arrest, from the demand to custody."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal
from uuid import UUID

from campaign.characters import offers
from campaign.characters.death import why_not_alive
from campaign.characters.offers import Option
from campaign.core.moves import Move, Taken
from campaign.core.play import Play
from campaign.core.refusals import Refusal
from campaign.law import custody
from campaign.law.fining import begin_fining
from campaign.law.holding import begin_holding
from campaign.law.models import Warrant
from campaign.law.proceeding import Proceeding
from campaign.old_west import rolling
from campaign.old_west.hurts import why_not_up
from campaign.old_west.sheet import OldWestSheet
from campaign.showdowns.calling import call_out, why_not_call_out
from rules.dice.pool import Reason
from rules.old_west.law import arrest as rules
from rules.old_west.law.arms import ArmsLaw
from rules.old_west.law.arrest import Grounds
from rules.old_west.law.figures import law_figures
from rules.old_west.law.jurisdiction import Answer, Verdict, answer
from rules.old_west.law.offices import Question, office_of
from rules.words import possessive

RULES = {
    "demand": "An arrest is an Action, and a check of Leadership or Intimidation.",
    "answer": "The officer has the upper hand. The subject submits, or calls a Showdown.",
    "refused": "The subject will not come. It is now a Showdown, or nothing.",
    "showdown": "Once the Showdown and any fight are over, the GM says if the subject is taken.",
}


@dataclass(frozen=True)
class Arrest:
    officer: UUID
    subject: UUID
    question: Question = field(default_factory=Question)
    grounds: Grounds = Grounds.NONE
    difficulty: str = "average"
    charge: str = ""
    ordinance: ArmsLaw | None = None  # It is for going armed, and a fine follows.
    stage: Literal["demand", "answer", "refused", "showdown"] = "demand"
    crowd: bool = False  # One has gathered, and will want the prisoner.


class Arresting(Proceeding[Arrest]):
    kind = "arrest"
    stored = Arrest
    template = "law/arrest.html"

    @property
    def officer(self) -> OldWestSheet:
        return self.sheets[self.now.officer]

    @property
    def subject(self) -> OldWestSheet:
        return self.sheets[self.now.subject]

    @property
    def title(self) -> str:
        return f"{self.officer} moves to arrest {self.subject}"

    @property
    def rule(self) -> str:
        return RULES[self.now.stage]

    @property
    def jurisdiction(self) -> Answer:
        return answer(self.now.question, self.campaign.date, law_figures(self.officer.tables))

    @property
    def dice(self) -> tuple[Reason, ...]:
        return rules.arrest_dice(self.now.grounds, self.jurisdiction, self.officer.tables)

    def moves(self) -> Iterator[Move]:
        officer, subject, stage = self.officer.id, self.subject.id, self.now.stage
        if stage == "demand":
            yield from self._demands()
        elif stage == "answer":
            yield Move("submit", "Submit", self._submit, subject)
            yield self._showdown(self.subject, self.officer)
        elif stage == "refused":
            yield self._showdown(self.officer, self.subject)
        else:
            yield Move("taken", "Taken into custody", self._take)
            yield Move("free", "Goes free", self._goes_free)
        if stage in ("demand", "refused"):
            yield Move("let_go", "Let it go", self._let_go, officer, aside=stage == "demand")

    def _demands(self) -> Iterator[Move]:
        officer, now, may = self.officer, self.now, self.jurisdiction
        barred = may.reason if may.verdict is Verdict.NO else why_not_alive(self.subject)
        if self.subject.is_incapacitated:
            why_not = barred or why_not_up(officer)
            hint = "Someone who is down cannot refuse (a ruling)."
            yield Move("take", "Take them", self._take, officer.id, why_not=why_not, hint=hint)
        for skill in ("leadership",) if now.ordinance else rules.ARREST_SKILLS:
            yield self.check_move(
                "arrest",
                "Make the arrest",
                officer,
                skill,
                now.difficulty,
                self._demanded,
                purpose="arrest",
                reasons=self.dice,
                why_not=barred,
            )

    def _showdown(self, caller: OldWestSheet, called: OldWestSheet) -> Move:
        def call(taken: Taken) -> dict[str, UUID]:
            self.move_to(stage="showdown")
            return {"id": call_out(taken.play, caller, called)}

        why_not = why_not_call_out(self.seat, caller, called)
        return Move("showdown", "Call a Showdown", call, caller.id, why_not=why_not)

    def _demanded(self, play: Play, rolled: rolling.Rolled) -> None:
        officer, subject, result = self.officer, self.subject, rolled.result
        if result.success:
            self.say(play, f"{officer} has the upper hand, and {subject} must answer.", tone="good")
        else:
            self.say(play, f"{subject} refuses to go with {officer}.", tone="bad")
        self.move_to(stage="answer" if result.success else "refused")
        if rules.names_another(result, law_figures(officer.tables)):
            offers.offer(
                play,
                officer,
                f"{possessive(officer)} Boons on the arrest loosen a tongue.",
                Option(
                    "tell",
                    "Learn of an accomplice",
                    {"news": "{who} learns of an accomplice"},
                    "Who",
                ),
                Option("tell", "Learn of a place", {"news": "{who} learns of a place"}, "Where"),
                to_gm=subject.hidden,
            )
        if result.calamities:
            offers.offer(
                play,
                officer,
                f"{officer} rolled a Calamity on the arrest.",
                Option("crowd", "A crowd gathers", {"subject": str(subject.id)}),
                Option("friend_fires", "A friend fires", picks="Who fires"),
                to_gm=True,
            )

    def _submit(self, taken: Taken) -> None:
        self.say(taken.play, f"{self.subject} submits.")
        self._take(taken)

    def _take(self, taken: Taken) -> None:
        play, now = taken.play, self.now
        play.insist(why_not_alive(self.subject))
        self.move_to(finished=True)
        custody.take(play, self.subject, self.officer, now.charge)
        if now.ordinance:
            begin_fining(play, self.subject, now.ordinance)
        if now.crowd:
            begin_holding(play, self.officer, self.subject)

    def _let_go(self, taken: Taken) -> None:
        self.say(taken.play, f"{self.officer} lets {self.subject} go.")
        self.move_to(finished=True)

    def _goes_free(self, taken: Taken) -> None:
        self.say(taken.play, f"{self.officer} does not take {self.subject}.")
        self.move_to(finished=True)


def grounds_against(subject: OldWestSheet) -> tuple[Grounds, str]:
    """The best paper that is out on someone, and its charge."""
    if warrants := subject.rows(Warrant):
        return Grounds.WARRANT, warrants[0].charge
    for bounty in subject.bounties:
        if bounty.within_reach:
            return Grounds.BOUNTY, bounty.charge
    return Grounds.NONE, ""


def begin_arrest(play: Play, officer: OldWestSheet, subject: OldWestSheet) -> UUID:
    """The office is guessed from the Role, and the grounds from the subject's sheet."""
    question = Question(office_of(officer.character.role))
    grounds, charge = grounds_against(subject)
    arrest = Arrest(officer.id, subject.id, question, grounds, charge=charge)
    return open_arrest(play, officer, subject, arrest)


def open_arrest(play: Play, officer: OldWestSheet, subject: OldWestSheet, arrest: Arrest) -> UUID:
    if officer.id == subject.id:
        raise Refusal("Nobody arrests themselves.", field="subject")
    if any(each.now.subject == subject.id for each in Arresting.running(play.seat, subject.id)):
        raise Refusal(f"An arrest of {subject} is already under way.", field="subject")
    play.insist(why_not_up(officer), field="officer")
    play.insist(why_not_alive(subject) or custody.why_not_at_large(subject), field="subject")
    arresting = Arresting.begin(play, arrest, [officer, subject])
    arresting.say(play, f"{arresting.title}.")
    return arresting.procedure.id
