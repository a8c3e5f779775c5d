"""Swearing out a warrant before a justice."""

from collections.abc import Iterator
from dataclasses import dataclass
from uuid import UUID

from campaign.core.moves import Move, Taken
from campaign.core.play import Play
from campaign.law.models import Warrant
from campaign.law.proceeding import Proceeding
from campaign.old_west import rolling
from campaign.old_west.sheet import OldWestSheet
from rules.old_west.law.arrest import WARRANT_SKILLS


@dataclass(frozen=True)
class Complaint:
    complainant: UUID
    subject: UUID
    charge: str
    wants_witness: bool = False


class Swearing(Proceeding[Complaint]):
    kind = "complaint"
    stored = Complaint
    template = "law/complaint.html"

    @property
    def complainant(self) -> OldWestSheet:
        return self.sheets[self.now.complainant]

    @property
    def subject(self) -> OldWestSheet:
        return self.sheets[self.now.subject]

    @property
    def title(self) -> str:
        return f"{self.complainant} seeks a warrant for {self.subject}"

    @property
    def rule(self) -> str:
        if self.now.wants_witness:
            return "The justice will sign once a witness comes forward or a statement is sworn."
        return "A complaint takes an Average check of Lore or Negotiation."

    def moves(self) -> Iterator[Move]:
        who = self.complainant
        if self.now.wants_witness:
            yield Move("witness", "A witness or a statement is found", self._witness, asks="Whose")
            yield Move("drop", "Drop the complaint", self._drop, who.id, aside=True)
            return
        for skill in WARRANT_SKILLS:
            label = "Swear the complaint"
            yield self.check_move("swear", label, who, skill, "average", self._heard, audience=True)

    def _heard(self, play: Play, rolled: rolling.Rolled) -> None:
        rolling.offer_calamity(play, rolled, "swearing a complaint")
        if rolled.result.success:
            self._issue(play)
        else:
            self.say(
                play,
                "The justice will not sign until a witness comes, or swears to it on paper.",
                tone="bad",
            )
            self.move_to(wants_witness=True)

    def _witness(self, taken: Taken) -> None:
        self.say(taken.play, f"{taken.text or 'A witness'} bears out the complaint.")
        self._issue(taken.play)

    def _drop(self, taken: Taken) -> None:
        self.say(taken.play, f"{self.complainant} drops the complaint against {self.subject}.")
        self.move_to(finished=True)

    def _issue(self, play: Play) -> None:
        self.subject.add(Warrant(charge=self.now.charge, issued_on=play.campaign.date))
        news = f"The justice signs a warrant for {self.subject}, for {self.now.charge}."
        self.say(play, news, tone="good", why="A warrant adds its Boon Die to the arrest.")
        self.move_to(finished=True)
