"""A Showdown as a procedure."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from campaign.attitude import scenes
from campaign.characters import prompts
from campaign.characters.guided import Guided
from campaign.core.moves import Move, Taken
from campaign.core.play import Play
from campaign.core.registry import Outcome
from campaign.fights.starting import start_fight
from campaign.old_west import hurts, points, rolling
from campaign.old_west.sheet import OldWestSheet
from campaign.showdowns import marks, spending
from rules.old_west import showdown as rules
from rules.old_west.showdown import Showdown, Stage
from rules.old_west.story_points import Side
from rules.words import possessive

RULES = {
    Stage.CALLED: "The one called out answers, or walks away and is Backed Down.",
    Stage.ANSWERED: "Both roll Readiness on Willpower, and the caller loses a tie.",
    Stage.STARED: "The loser stands down, or Draws and gives the winner's side the first slot.",
}
COWED = "A Breakthrough froze the loser: in this scene there is no Draw without a Story Point."


def pair_of(*principals: OldWestSheet) -> list[str]:
    return sorted(str(each.id) for each in principals)


class Facing(Guided[Showdown, OldWestSheet]):
    kind = "showdown"
    stored = Showdown
    template = "showdowns/street.html"

    @property
    def title(self) -> str:
        return f"{self.caller} calls out {self.called}"

    @property
    def rule(self) -> str:
        return RULES.get(self.now.stage, "")

    @property
    def caller(self) -> OldWestSheet:
        return self.sheets[self.now.caller]

    @property
    def called(self) -> OldWestSheet:
        return self.sheets[self.now.called]

    @property
    def principals(self) -> tuple[OldWestSheet, OldWestSheet]:
        return self.caller, self.called

    @property
    def winner(self) -> OldWestSheet:
        return self.sheets[self.now.winner or self.now.called]

    @property
    def loser(self) -> OldWestSheet:
        return self.sheets[self.now.loser or self.now.caller]

    def moves(self) -> Iterator[Move]:
        if self.now.stage is Stage.STARED:
            yield from self._results()
            return
        has_answered = self.now.stage is Stage.ANSWERED
        for sheet in self.principals if has_answered else (self.called,):
            stare = partial(self._stare, sheet)
            variant = f"Both roll. The situation and any Point are {possessive(sheet)}."
            yield Move("stare", "Stare", stare, sheet.id, variant=variant, rolls=True, for_all=True)
        if not has_answered:
            yield Move("answer", "Answer, and let them roll", self._answer, self.called.id)
            yield Move("walk_away", "Walk away", self._walk_away, self.called.id)

    def _results(self) -> Iterator[Move]:
        loser = self.loser
        is_cowed = loser.id in scenes.current(self.campaign).cowed
        yield Move("stand_down", "Stand down", self._stand_down, loser.id)
        yield Move("draw", "Draw", self._draw, loser.id, why_not=COWED if is_cowed else None)
        if is_cowed:
            side: Side = "peril" if loser.npc else "fortune"
            label, do = f"Draw, for a {side.title()} Point", partial(self._draw_with_point, side)
            yield Move("draw_with_point", label, do, loser.id, why_not=self._why_no_point(side))
        if self.now.calamity:
            hint = "The Calamity: both sides are Surprised, and nobody has the first slot."
            yield Move("fire_early", "Someone else fires early", self._fire_early, hint=hint)

    def clear_up(self, play: Play) -> None:
        """One that never came to a Stare is not the pair's one of the scene."""
        scene = scenes.current(self.campaign)
        if (
            self.now.stage is not Stage.STARED
            and (pair := pair_of(*self.principals)) in scene.showdowns
        ):
            scene.showdowns.remove(pair)
            scene.save()

    def _why_no_point(self, side: Side) -> str | None:
        if not getattr(points.pool_of(self.campaign), side):
            return f"There is no {side.title()} Point left to spend."
        objections = rolling.PERIL_OBJECTIONS if side == "peril" else []
        return next(filter(None, (objection(self.loser) for objection in objections)), None)

    def _answer(self, taken: Taken) -> None:
        self.follow(replace(self.now, stage=Stage.ANSWERED))
        self.say(taken.play, f"{self.called} turns to face {self.caller}.")

    def _walk_away(self, taken: Taken) -> None:
        self.say(taken.play, f"{self.called} walks away from {self.caller}.", memorable=True)
        marks.mark(taken.play, self.called)
        self.follow(replace(self.now, stage=Stage.WALKED_AWAY), finished=True)

    def _stare(self, chooser: OldWestSheet, taken: Taken) -> Outcome:
        play, tables = taken.play, chooser.tables
        plain = rules.stare_check(tables)
        own = rolling.as_chosen(taken, plain)
        throws = [rolling.prepare(play, s, own if s is chooser else plain) for s in self.principals]
        rolls = rolling.roll_contest(
            play, throws, watched=self.principals.index(chooser), ties_go_to=1
        )
        self.follow(rules.stare(self.now, rolls[0].result, rolls[1].result, tables))

        how = f"by {self.now.margin}" if self.now.margin else "on a tie"
        news = f"{self.winner} stares down {self.loser}, {how}, and holds the street."
        most = rules.figures(tables).most_strain
        self.say(
            play, news, why=f"The loser takes the margin as Strain, {most} at most.", memorable=True
        )
        for rolled in rolls:
            rolling.show(play, rolled, *self.principals)
        self._after_the_stare(play)
        return {"winner": self.winner.id, "margin": self.now.margin}

    def _after_the_stare(self, play: Play) -> None:
        with hurts.watching(play, self.loser):
            hurts.step(play, self.loser, strain=self.now.strain)
        for mark in list(marks.marks_of(self.winner)):
            marks.unmark(play, self.winner, mark)
        if self.now.breakthrough:
            scene = scenes.current(self.campaign)
            scene.cowed = list({*scene.cowed, self.loser.id})
            scene.save()
            self.say(play, f"{possessive(self.loser)} hand will not move.", why=COWED)
        spending.make_offers(play, self.winner, self.loser, self.now)

    def _stand_down(self, taken: Taken) -> None:
        self.say(taken.play, f"{self.loser} stands down.", memorable=True)
        marks.mark(taken.play, self.loser)
        self._end(taken.play, Stage.STOOD_DOWN)

    def _draw(self, taken: Taken) -> Outcome:
        self.say(taken.play, f"{self.loser} draws on {self.winner}.", tone="bad")
        self._end(taken.play, Stage.DRAWN)
        return {"id": start_fight(taken.play, [self.winner], [self.loser], first_slot=True)}

    def _draw_with_point(self, side: Side, taken: Taken) -> Outcome:
        points.spend(taken.play, side)
        self.say(taken.play, f"A {side.title()} Point frees {possessive(self.loser)} hand.")
        return self._draw(taken)

    def _fire_early(self, taken: Taken) -> Outcome:
        self.say(taken.play, "A shot comes from somewhere else, too soon.", tone="bad")
        self.follow(replace(self.now, stage=Stage.DRAWN), finished=True)
        both = list(self.sheets)
        return {"id": start_fight(taken.play, [self.winner], [self.loser], surprised=both)}

    def _end(self, play: Play, stage: Stage) -> None:
        if self.now.calamity:  # Not spent on an early shot, it is still the GM's.
            text = f"The Stare between {self.caller} and {self.called} brought a Calamity."
            prompts.ask(play, self.loser, rolling.CALAMITY, text)
        self.follow(replace(self.now, stage=stage), finished=True)
