"""A check against the Dealer's target, or against several."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaign.core.play import Play
from campaign.high_noon import dealing, prospects
from campaign.high_noon.checking import Choice
from campaign.high_noon.opposing import keep_hand_still
from campaign.high_noon.sheet import HighNoonSheet
from rules.high_noon.checks import Check, Tier, reached, total
from rules.words import listed, numeral


@dataclass(frozen=True)
class Attempt:
    total: int
    reached: list[Tier]

    @property
    def success(self) -> bool:
        return bool(self.reached)

    def as_json(self) -> dict[str, object]:
        return {"total": self.total, "success": self.success, "tiers": self.reached}


def attempt(
    play: Play,
    sheet: HighNoonSheet,
    check: Check,
    choice: Choice,
    tiers: Sequence[Tier],
    *,
    secret: bool = False,
    under: str = "",  # where the form has the fields for its cards
) -> Attempt:
    """The text of a tier that was not reached is never written anywhere."""
    play.insist(sheet.why_not_act)
    keep_hand_still(play.seat, sheet)
    targets, secret = sorted(tier.target for tier in tiers), secret or sheet.npc
    prospects.against_targets(play, sheet, check, choice, targets, secret=secret, under=under)
    played = choice.played(play, sheet, check, secret=secret)
    reach = total(check, played)
    done = Attempt(reach, reached(reach, tiers))

    verdict = "succeeds" if done.success else "fails"
    if done.success and len(tiers) > 1:
        verdict = f"reaches {len(done.reached)} of {len(tiers)} tiers"
    play.say(
        f"{sheet} plays {played} for {check.name}, and {verdict}: "
        f"{numeral(reach)} against {listed(targets)}.",
        sheet,
        secret=secret,
        tone="good" if done.success else "bad",
        why="The card, the attribute and the skill must together meet the target or beat it.",
        roll=dealing.shown(played, check),
    )
    for tier in done.reached:
        if tier.text:
            play.say(tier.text, sheet, secret=secret, memorable=True)
    dealing.spend(play, sheet, played, face_up=not secret)
    return done
