"""Where an import goes, what it would change there, and putting it in."""

from dataclasses import dataclass

from campaign.core.campaigns import gm_of_named
from campaign.core.games import find_game
from campaign.core.models import Seat, User
from campaign.core.refusals import Refusal
from campaign.importing.games import subject_for
from campaign.importing.labels import PRICES, Subject
from campaign.importing.prices import bare_unit
from campaign.importing.reading import Progress, Reading
from campaign.importing.records import Row
from campaign.library import planning, stocking
from campaign.library.models import Npc, Price
from rules.words import counted


@dataclass(frozen=True)
class Destination:
    """A GM's campaign, or else the shared library."""

    keeper: Seat | User
    system: str

    def __post_init__(self) -> None:
        if not (game := find_game(self.system)).is_role_playing:
            raise Refusal(f"{game.title} has no prices or NPCs to import.")

    @classmethod
    def campaign(cls, gm: Seat) -> "Destination":
        return cls(gm, gm.campaign.system)

    @classmethod
    def library(cls, user: User, system: str) -> "Destination":
        return cls(user, system)

    @classmethod
    def named(cls, owner: User, campaign: str | None, system: str) -> "Destination":
        if not campaign:
            return cls.library(owner, system)
        return cls.campaign(gm_of_named(campaign, owner))

    def __str__(self) -> str:
        return self.keeper.campaign.name if isinstance(self.keeper, Seat) else "the shared library"

    def subject(self, key: str) -> Subject:
        return subject_for(key, self.system)

    def plan(self, reading: Reading) -> planning.Plan:
        campaign = self.keeper.campaign if isinstance(self.keeper, Seat) else None
        plan = planning.plan(model_of(reading), self._rows(reading), campaign)
        for at, fault in plan.refused.items():
            reading.inquiry.tell("refused", reading.places[at], fault.cause)
        return plan

    def save(
        self, reading: Reading, source: str, progress: Progress, *, skip_refused: bool
    ) -> stocking.Stocked:
        if why_not := hindrance(reading, skip_refused=skip_refused):
            raise Refusal(f"Nothing was imported: {why_not}")

        def saving(done: int, total: int) -> None:
            progress("Saving", done, total)

        keeper, model, rows = self.keeper, model_of(reading), self._rows(reading)
        saving(0, len(rows))
        if isinstance(keeper, Seat):
            return stocking.stock_campaign(keeper, model, rows, source=source, progress=saving)
        return stocking.stock_library(keeper, model, rows, source=source, progress=saving)

    def _rows(self, reading: Reading) -> list[Row]:
        if reading.subject is not PRICES:
            return [{"system": self.system, **row} for row in reading.rows]
        return [
            row | {"unit": bare_unit(row["unit"])} if "unit" in row else row for row in reading.rows
        ]


def model_of(reading: Reading) -> planning.Model:
    return Price if reading.subject is PRICES else Npc


def hindrance(reading: Reading, *, skip_refused: bool) -> str:
    if questions := reading.inquiry.open_questions:
        return f"{counted(len(questions), 'question needs', 'questions need')} an answer."
    if (refused := reading.inquiry.told("refused")) and not skip_refused:
        rows = counted(len(refused), "row is", "rows are")
        return f"{rows} refused. {str(refused[0].place).capitalize()}: {refused[0].text}"
    return "" if reading.rows else f"the file holds no {reading.subject.many}."
