"""An opposed check. Each side lays its cards face down, and they are turned over together.

Until then they stay in the hand, so that not even the Dealer can tell which were chosen.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from uuid import UUID

from campaign.characters import prompts
from campaign.characters.guided import Guided
from campaign.core.models import Seat
from campaign.core.moves import Button, Move, Taken, buttons
from campaign.core.play import Play
from campaign.core.refusals import Conflict
from campaign.core.registry import Outcome
from campaign.high_noon import dealing, prospects
from campaign.high_noon.checking import Choice
from campaign.high_noon.sheet import HighNoonSheet, face_as_json
from rules.high_noon.checks import Check, Played, actor_wins, total
from rules.words import numeral, possessive

PLAY, TIE = "play", "tie"


@dataclass(frozen=True)
class Stand:
    character: UUID
    check: Check
    played: Played | None = None

    @property
    def total(self) -> int:
        return total(self.check, self.played) if self.played else 0


@dataclass(frozen=True)
class Contest:
    actor: Stand
    defender: Stand
    winner: UUID | None = None

    @property
    def stands(self) -> tuple[Stand, Stand]:
        return self.actor, self.defender


class Opposed(Guided[Contest, HighNoonSheet]):
    kind = "opposed check"
    stored = Contest
    template = "high_noon/opposed.html"

    @property
    def title(self) -> str:
        return " against ".join(str(sheet) for _, sheet in self.sides)

    @property
    def rule(self) -> str:
        return "Both cards stay face down until both are laid. A tie goes to the defender."

    @property
    def sides(self) -> list[tuple[Stand, HighNoonSheet]]:
        return [(stand, self.sheets[stand.character]) for stand in self.now.stands]

    @property
    def to_play(self) -> list[HighNoonSheet]:
        """Those of this seat's characters who have yet to lay a card."""
        waiting = [sheet for stand, sheet in self.sides if not stand.played]
        return [sheet for sheet in waiting if sheet.is_run_by(self.seat)]

    @cached_property
    def buttons(self) -> list[Button]:
        """Cards are chosen from a drawn hand, and not from a list."""
        return buttons(move for move in self.own_moves() if move.name != PLAY)

    @property
    def waits_for_seat(self) -> bool:
        return bool(self.to_play)

    def state(self) -> dict[str, object]:
        actor, defender = map(self._seen, self.now.stands)
        return {"actor": actor, "defender": defender, "winner": self.now.winner}

    def _seen(self, stand: Stand) -> dict[str, object]:
        seen = {"character": stand.character, "check": stand.check.name, "down": bool(stand.played)}
        if self.now.winner and stand.played:
            seen["cards"] = [face_as_json(face) for face in stand.played.faces]
            sheet = self.sheets.get(stand.character)
            if self.seat.is_gm or (sheet and not sheet.npc):
                seen["total"] = stand.total
        return seen

    def moves(self) -> Iterator[Move]:
        for stand, sheet in self.sides:
            if stand.played:
                continue
            why_not = sheet.why_not_act
            fitting = [card for card in sheet.cards.specials if stand.check.takes(card.face)]
            for card in sheet.cards.basics:
                for added in [{}, *({"special": str(each.id)} for each in fitting)]:
                    ids = {"card": str(card.id), **added}
                    do = partial(self._take, sheet, ids)
                    yield Move(PLAY, "Lay a card", do, sheet.id, ids, rolls=True, why_not=why_not)

    def _take(self, sheet: HighNoonSheet, ids: dict[str, str], taken: Taken) -> Outcome:
        return self.lay(taken.play, sheet, Choice.read(ids))

    def lay(self, play: Play, sheet: HighNoonSheet, choice: Choice) -> Outcome:
        defends = sheet.id == self.now.defender.character
        ours, theirs = self.now.stands[::-1] if defends else self.now.stands
        if ours.character != sheet.id or ours.played or self.procedure.finished:
            raise Conflict(f"{sheet} has no card to lay in this check.")
        play.insist(sheet.why_not_act)
        rival = self.sheets[theirs.character]
        prospects.against_rival(
            play, sheet, ours.check, choice, rival, theirs.check, defends=defends
        )
        self.put_down(play, ours, choice.played(play, sheet, ours.check))
        if not theirs.played:
            self.say(play, f"{sheet} lays a card face down.")
        return self.outcome(play)

    def put_down(self, play: Play, stand: Stand, played: Played) -> None:
        dealing.make_final(play)
        laid = replace(stand, played=played)
        if stand.character == self.now.actor.character:
            self.follow(replace(self.now, actor=laid))
        else:
            self.follow(replace(self.now, defender=laid))

    def outcome(self, play: Play) -> Outcome:
        """Turns the cards over if both are down."""
        actor, defender = self.now.stands
        if not (actor.played and defender.played):
            return {"id": self.procedure.id, "success": None, "total": None}
        self._turn_over(play)
        success = self.now.winner == actor.character
        return {
            "id": self.procedure.id,
            "success": success,
            "total": self._seen(actor).get("total"),
            "against": {"success": not success, "total": self._seen(defender).get("total")},
        }

    def _turn_over(self, play: Play) -> None:
        (actor, acting), (defender, defending) = self.sides
        is_tie = actor.total == defender.total
        # An overrule that no other rule has needed is the Dealer's ruling on the tie.
        is_ruled = is_tie and play.overrule and not play.overruled
        success = is_ruled or actor_wins(actor.total, defender.total)
        self.follow(replace(self.now, winner=(acting if success else defending).id), finished=True)
        if is_ruled:
            play.insist("A tie goes to the defender.")
        result = "beats" if success else "only ties with" if is_tie else "loses to"
        self.say(
            play,
            f"{possessive(acting)} {actor.check.name} {result} "
            f"{possessive(defending)} {defender.check.name}.",
            tone="good" if success else "bad",
            why="The attacker must have more. The Dealer may settle a tie the other way.",
        )
        for stand, sheet in self.sides:
            if stand.played:
                self._show(play, sheet, stand, stand.played)
        if is_tie and not success:
            text = f"{acting} tied with {defending}, who wins as the defender."
            data = {"procedure": str(self.procedure.id)}
            prompts.ask(play, acting, TIE, text, data=data)

    def _show(self, play: Play, sheet: HighNoonSheet, stand: Stand, played: Played) -> None:
        roll = dealing.shown(played, None if sheet.npc else stand.check)
        self.say(play, f"{sheet} turns over {played}.", roll=roll)
        if sheet.npc:
            play.say(f"That makes {numeral(stand.total)} for {sheet}.", sheet)
        dealing.spend(play, sheet, played, face_up=not (self.procedure.secret or self.hidden))

    def give_to_actor(self, play: Play) -> None:
        acting = self.sheets[self.now.actor.character]
        self.follow(replace(self.now, winner=acting.id), finished=True)
        self.say(play, f"The Dealer rules that the tie goes to {acting}.", tone="good")


def keep_hand_still(seat: Seat, sheet: HighNoonSheet) -> None:
    """Refusing only the card that is down would tell the Dealer which one it is."""
    for it in Opposed.running(seat, sheet.id):
        if any(stand.played and stand.character == sheet.id for stand in it.now.stands):
            raise Conflict(f"{sheet} has a card down in an opposed check. Finish that first.")
