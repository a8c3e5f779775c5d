"""A hunt as a procedure: who may do what at each step."""

from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import Self
from uuid import UUID

from campaign.characters.cash import book
from campaign.characters.death import die
from campaign.characters.guided import Guided
from campaign.core import procedures
from campaign.core.models import Seat
from campaign.core.moves import Move, Taken
from campaign.core.play import Play
from campaign.core.registry import Outcome
from campaign.notoriety import taking, trail
from campaign.notoriety.endings import BY_TRIAL, end_bounty
from campaign.notoriety.models import Bounty
from campaign.old_west import rolling
from campaign.old_west.sheet import OldWestSheet, tables_for
from rules.money import dollars, shares
from rules.old_west import hunt as rules
from rules.old_west.bounty import bottom_cents
from rules.old_west.hunt import Hunt, Stage
from rules.old_west.tables import Figures
from rules.words import listed

MEANS = {"showdown": "in a Showdown", "ambush": "by ambush", "arrest": "by arrest"}


@dataclass(frozen=True)
class Pursuit:
    hunt: Hunt
    bounty: UUID
    quarry: UUID
    hunters: tuple[UUID, ...]
    # Copied from the Bounty at the Take, since it may end before the claim is paid.
    cents: int = 0
    bottom_cents: int = 0
    authority: str = ""


class Hunting(Guided[Pursuit, OldWestSheet]):
    kind = "hunt"
    stored = Pursuit
    template = "notoriety/hunt.html"
    is_watched = False

    @classmethod
    def seen_by(cls, seat: Seat) -> list[Self]:
        running = procedures.visible(seat).filter(kind=cls.kind, finished=False)
        return [cls(procedure, seat) for procedure in running]

    @property
    def title(self) -> str:
        return f"The hunt for {self.quarry}"

    @property
    def rule(self) -> str:
        return trail.rule_for(self.hunt, self.figures)

    @property
    def hunt(self) -> Hunt:
        return self.now.hunt

    @property
    def quarry(self) -> OldWestSheet:
        return self.sheets[self.now.quarry]

    @property
    def hunters(self) -> list[OldWestSheet]:
        return [self.sheets[id] for id in self.now.hunters]

    @property
    def figures(self) -> Figures:
        return tables_for(self.campaign).figures

    @property
    def is_searching(self) -> bool:
        return self.hunt.stage in (Stage.FIND, Stage.IDENTIFY)

    @property
    def is_due(self) -> bool:
        return rules.is_due(self.hunt, self.campaign.date, self.campaign.session)

    def state(self) -> dict[str, object]:
        state = asdict(self.now)
        return {**state.pop("hunt"), **state, "due": self.is_due}

    def moves(self) -> Iterator[Move]:
        at_hand = [hunter for hunter in self.hunters if hunter.character.is_active]
        for hunter in at_hand:
            for skill in rules.skills_today(self.hunt, self.campaign.date):
                yield self._check(hunter, skill)
        if self.hunt.stage is Stage.TAKE:
            yield from taking.moves(self.seat, at_hand, self.quarry)
        yield from self._rulings()

    def _check(self, hunter: OldWestSheet, skill: str) -> Move:
        name = trail.CHECKS[self.hunt.stage]
        variant = f"{hunter}, {skill.capitalize()} {hunter.character.skills.get(skill, 0)}"
        roll = partial(self._roll, hunter, skill)
        return Move(name, name.capitalize(), roll, hunter.id, {"skill": skill}, variant, rolls=True)

    def _rulings(self) -> Iterator[Move]:
        """What the GM records."""
        quarry, now = self.quarry, self.now
        match self.hunt.stage:
            case Stage.FIND | Stage.IDENTIFY:
                yield self._ruling("skip", "Skip this step", self._skip, aside=True)
            case Stage.TAKE:
                for means, words in MEANS.items():
                    take = partial(self.take, news=f"{quarry} is taken alive, {words}.")
                    move = self._ruling("take", "Taken alive", take)
                    yield replace(move, detail={"by": means}, variant=f"Taken {words}")
                yield self._ruling("kill", "Killed", self._kill)
                yield self._ruling("escape", "Gets away", self._escape)
            case Stage.REFUSED:
                bottom = partial(self.pay, cents=min(now.bottom_cents, now.cents))
                yield self._ruling("pay_bottom", "Pay the bottom of the band", bottom)
                if not quarry.character.is_dead:
                    yield self._ruling("await_trial", "Pay after the trial", self._await_trial)
            case Stage.DISPUTED:
                yield self._ruling("settle", "The identity is proved", self._settle)
                yield self._ruling("paid_to_another", "Someone else was paid", self._lose)
            case Stage.TRIAL:
                yield self._ruling("tried", "The trial is over: pay", self._try)
            case Stage.OWED:
                owed = partial(self.pay, cents=now.cents + self.hunt.expenses)
                yield self._ruling("pay", "Pay the claim", owed)

    def _ruling(
        self, name: str, label: str, rule: Callable[[Play], None], *, aside: bool = False
    ) -> Move:
        def do(taken: Taken) -> Outcome:
            rule(taken.play)
            return {"stage": self.hunt.stage}

        return Move(name, label, do, aside=aside)

    def go_on(self, hunt: Hunt) -> None:
        self.follow(replace(self.now, hunt=hunt), finished=hunt.is_finished)

    def move_to(self, stage: Stage) -> None:
        self.go_on(replace(self.hunt, stage=stage, next_roll_on=None))

    def clear_up(self, play: Play) -> None:
        self.move_to(Stage.LOST)

    def _roll(self, hunter: OldWestSheet, skill: str, taken: Taken) -> Outcome:
        play, stage = taken.play, self.hunt.stage
        check = rolling.skill_check(hunter, skill, rules.DIFFICULTY)
        rolled = rolling.make_check(play, hunter, rolling.as_chosen(taken, check))
        why = self.rule
        self.go_on(trail.after(self.hunt, rolled.result, self.campaign, self.figures))

        news = trail.news(
            stage, self.hunt, rolled.result, self.quarry, self.now.cents, self.figures
        )
        tone = "good" if rolled.result.success else "bad"
        drawn = None if hunter.npc else rolled.drawn()
        self.say(play, f"{hunter} {news}", tone=tone, why=why, roll=drawn)
        if hunter.npc:
            rolling.show(play, rolled)
        if self.hunt.stage is not Stage.DISPUTED:
            rolling.offer_calamity(play, rolled, check.name)
        return rolled.as_json() | {"stage": self.hunt.stage}

    def _skip(self, play: Play) -> None:
        found = self.hunt.stage is Stage.FIND
        self.move_to(Stage.IDENTIFY if found else Stage.TAKE)
        self.say(play, f"The GM rules that {self.quarry} is {'found' if found else 'known'}.")

    def take(self, play: Play, news: str) -> None:
        bounty = play.find(Bounty, self.now.bounty)
        bounty.revise({"taken": True})
        bottom = bottom_cents(tables_for(self.campaign).bands[bounty.offense])
        worth = replace(self.now, cents=bounty.cents, bottom_cents=bottom)
        self.now = replace(worth, authority=bounty.authority)
        self.go_on(rules.take(self.hunt, self.campaign.date))
        if self.quarry.npc:
            self.say(play, news, tone="good")
        else:  # However secret the hunt was, its quarry knows of this.
            play.say(news, self.quarry, tone="bad")

    def _kill(self, play: Play) -> None:
        self.take(play, f"{self.quarry} will not be taken alive.")
        die(play, self.quarry)

    def _escape(self, play: Play) -> None:
        self.go_on(rules.escape(self.hunt, self.campaign.date))
        self.say(play, f"{self.quarry} gets away, and leaves a fresh trail.", tone="bad")

    def _settle(self, play: Play) -> None:
        self.go_on(rules.settle_dispute(self.hunt))
        standing = trail.standing(self.hunt, self.now.cents)
        self.say(play, f"It is settled that this is {self.quarry}. {standing}")

    def _lose(self, play: Play) -> None:
        self.move_to(Stage.LOST)
        self.say(play, f"Someone else has been paid for {self.quarry}.", tone="bad")

    def _await_trial(self, play: Play) -> None:
        self.move_to(Stage.TRIAL)
        self.say(play, f"The Bounty on {self.quarry} will be paid after the trial.", memorable=True)

    def _try(self, play: Play) -> None:
        self.pay(play, self.now.cents)
        for bounty in [each for each in self.quarry.bounties if each.id == self.now.bounty]:
            end_bounty(play, self.quarry, bounty, BY_TRIAL)

    def pay(self, play: Play, cents: int) -> None:
        hunters = [each for each in self.hunters if not each.character.is_dead] or self.hunters
        # The ledger is on the sheet, so it names no quarry whom the GM may yet hide.
        for hunter, share in zip(hunters, shares(cents, len(hunters)), strict=True):
            book(play, hunter, share, "Share of a Bounty")
        self.move_to(Stage.PAID)
        news = f"{dollars(cents)} for {self.quarry} is paid to {listed(hunters)}."
        self.say(play, news, tone="good", why="Hunters share alike (house ruling).")
