"""Arms in Town: an officer and an armed stranger."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Literal
from uuid import UUID

from campaign.core.moves import Move, Taken
from campaign.core.play import Play
from campaign.core.registry import Outcome
from campaign.fights.arms import weapons_of
from campaign.law import deposits
from campaign.law.arresting import Arrest, open_arrest
from campaign.law.models import Exemption
from campaign.law.proceeding import Proceeding, opposed_check
from campaign.old_west import rolling
from campaign.old_west.hurts import why_not_up
from campaign.old_west.sheet import OldWestSheet
from rules.old_west.checks import margin
from rules.old_west.law.arms import ArmsLaw, search_dice
from rules.old_west.law.arrest import Grounds
from rules.old_west.law.figures import law_figures
from rules.old_west.law.offices import Office, Question, office_of

KEEPERS = {"lodging": "a lodging", "store": "a store", "office": "the marshal's office"}


@dataclass(frozen=True)
class Notice:
    officer: UUID
    stranger: UUID
    town: str
    law: ArmsLaw
    stage: Literal["unseen", "told", "liable"] = "told"
    trusted: bool = False
    has_asked: bool = False


class Disarming(Proceeding[Notice]):
    kind = "notice"
    stored = Notice
    template = "law/notice.html"

    @property
    def officer(self) -> OldWestSheet:
        return self.sheets[self.now.officer]

    @property
    def stranger(self) -> OldWestSheet:
        return self.sheets[self.now.stranger]

    @property
    def title(self) -> str:
        return f"{self.officer} stops {self.stranger} in {self.now.town}"

    @property
    def minutes(self) -> int:
        return law_figures(self.officer.tables).minutes_to_comply

    @property
    def rule(self) -> str:
        return {
            "unseen": "Subterfuge against Perception. Concealable adds Bane Dice to the search.",
            "told": f"There are {self.minutes} minutes to leave the weapon in someone's keeping.",
            "liable": "Someone who stays armed can be arrested, with an Average Leadership check.",
        }[self.now.stage]

    def moves(self) -> Iterator[Move]:
        officer, stranger = self.officer, self.stranger
        if self.now.stage == "liable":
            down = why_not_up(officer)
            yield Move("arrest", "Move to arrest", self._arrest, officer.id, why_not=down)
            yield Move("let_go", "Let it go", self._let_go, officer.id)
            return
        if self.now.stage == "told":
            yield from self._answers()
        hint = "Subterfuge against the officer's Perception. A tie goes to the officer."
        yield Move("hide", "Keep it hidden", self._hide, stranger.id, rolls=True, hint=hint)

    def _answers(self) -> Iterator[Move]:
        now, who = self.now, self.stranger
        for key, keeper in KEEPERS.items():
            leave, at = partial(self._leave, keeper), f"At {keeper}"
            yield Move("leave", "Leave the weapon", leave, who.id, detail={"at": key}, variant=at)
        if now.law.concealed_only:
            yield Move("wear_openly", "Wear it openly", self._wear_openly, who.id)
        if not now.has_asked:
            unknown = "Only someone whom the marshal knows and trusts can be exempted."
            yield self.check_move(
                "ask",
                "Ask to be exempted",
                who,
                "negotiation",
                "average",
                self._asked,
                why_not=None if now.trusted else unknown,
            )
        yield Move("refuse", "Stay armed", self._refuse, who.id)

    def tell(self, play: Play) -> None:
        warning = f"{self.now.law.ban}, and gives {self.minutes} minutes to comply"
        self.say(play, f"{self.officer} tells {self.stranger} that {warning}.")
        self.move_to(stage="told")

    def _leave(self, keeper: str, taken: Taken) -> None:
        deposits.leave(self.stranger, f"{keeper} in {self.now.town}")
        self._end(taken.play, f"{self.stranger} leaves every weapon at {keeper}.")

    def _wear_openly(self, taken: Taken) -> None:
        self._end(taken.play, f"{self.stranger} wears it in plain sight, which the law allows.")

    def _refuse(self, taken: Taken) -> None:
        self.say(taken.play, f"The time runs out, and {self.stranger} is still armed.", tone="bad")
        self.move_to(stage="liable")

    def _asked(self, play: Play, rolled: rolling.Rolled) -> None:
        rolling.offer_calamity(play, rolled, "asking to go armed")
        if rolled.result.success:
            self.stranger.add(Exemption(town=self.now.town))
            self._end(play, f"{self.officer} lets {self.stranger} go armed in {self.now.town}.")
        else:
            self.say(play, f"{self.officer} makes no exception for {self.stranger}.", tone="bad")
            self.move_to(has_asked=True)

    def _hide(self, taken: Taken) -> Outcome:
        play, officer, stranger = taken.play, self.officer, self.stranger
        dice = search_dice((each.name, each.concealable) for each in weapons_of(stranger))
        hiding = rolling.as_chosen(taken, opposed_check(stranger, "subterfuge"))
        throws = [
            rolling.prepare(play, stranger, hiding),
            rolling.prepare(play, officer, opposed_check(officer, "perception", reasons=dice)),
        ]
        hid, searched = rolling.roll_contest(play, throws, ties_go_to=1)
        self.show(play, hid, searched)
        rolling.offer_calamity(play, hid, "hiding a weapon")
        rolling.offer_calamity(play, searched, "a search")
        if is_hidden := margin(hid.result, searched.result) > 0:
            self._end(play, f"{officer} finds no weapon on {stranger}.")
        else:
            self.say(play, f"{officer} finds a weapon on {stranger}.", tone="bad")
            if self.now.stage == "unseen":
                self.tell(play)
            else:
                self.move_to(stage="liable")
        return {"success": is_hidden}

    def _arrest(self, taken: Taken) -> Outcome:
        officer, stranger = self.officer, self.stranger
        office = office_of(officer.character.role)
        arrest = Arrest(
            officer.id,
            stranger.id,
            Question(Office.TOWN_MARSHAL if office is Office.CITIZEN else office),
            Grounds.SEEN,
            charge=f"going armed in {self.now.town}",
            ordinance=self.now.law,
        )
        self.move_to(finished=True)
        return {"id": open_arrest(taken.play, officer, stranger, arrest)}

    def _let_go(self, taken: Taken) -> None:
        self._end(taken.play, f"{self.officer} lets {self.stranger} be.")

    def _end(self, play: Play, news: str) -> None:
        self.say(play, news)
        self.move_to(finished=True)
