"""Undo and redo. They restore recorded Changes, so no action writes its own."""

from campaign.core import history, log
from campaign.core.games import EVERY_GAME
from campaign.core.log import EntryNumber
from campaign.core.models import Change, Entry, Seat
from campaign.core.models.log import Line
from campaign.core.params import Params
from campaign.core.play import Play
from campaign.core.refusals import Conflict, Forbidden, Missing, Refusal
from campaign.core.registry import Outcome, action


class Which(Params):
    entry: EntryNumber | None = None


@action("undo", game=EVERY_GAME, players=True, kind=Entry.Kind.UNDO)
def undo(play: Play, params: Which) -> Outcome:
    entry = _numbered(play.seat, params.entry) or latest(play.seat, undone=False)
    if entry is None:
        raise Refusal("There is nothing to undo.")
    if entry.undone:
        raise Conflict("That is already undone.")
    return _turn(play, entry, "undone")


@action("redo", game=EVERY_GAME, players=True, kind=Entry.Kind.REDO)
def redo(play: Play, params: Which) -> Outcome:
    entry = _numbered(play.seat, params.entry) or latest(play.seat, undone=True)
    if entry is None:
        raise Refusal("There is nothing to redo.")
    if not entry.undone:
        raise Conflict("That is not undone, so there is nothing to redo.")
    undid = play.campaign.entries.get(number=entry.settled)
    if not play.seat.is_gm and undid.seat_id != play.seat.id:
        raise Forbidden(
            f"The {play.gm_title} undid that, so only the {play.gm_title} can bring it back."
        )
    return _turn(play, entry, "redone")


def latest(seat: Seat, *, undone: bool) -> Entry | None:
    entries = log.visible(seat).filter(kind=Entry.Kind.PLAY, undone=undone)
    own = entries if seat.is_gm else entries.filter(seat=seat)
    return own.order_by("-settled" if undone else "-number").first()


def _numbered(seat: Seat, number: int | None) -> Entry | None:
    if number is None:
        return None
    entry = log.visible(seat).filter(number=number).first()
    if entry is None:
        raise Missing(f"The log has no entry {number}.")
    if entry.kind == Entry.Kind.SEATING:
        raise Refusal("Seats, links and the start of the campaign cannot be undone.")
    if entry.kind != Entry.Kind.PLAY:
        raise Refusal(f"That is itself an undo or a redo. Ask for entry {entry.target}.")
    return entry


def _turn(play: Play, entry: Entry, done: str) -> Outcome:
    changes = list(entry.changes.all())
    _check(play.seat, entry, changes, done)
    if not entry.undone:
        history.note_who_sits(changes)
    history.restore(changes, forward=entry.undone)
    play.campaign.refresh_from_db()

    entry.undone = not entry.undone
    entry.settled = play.entry.number
    entry.turns.append(entry.settled)
    entry.save(update_fields=["undone", "settled", "turns"])

    own = play.entry
    own.target = entry.number
    own.subjects, own.public_subjects = entry.subjects, entry.public_subjects
    word = done.capitalize()
    own.lines.append(Line(text=f"{word}: {entry.headline(is_gm=True)}", seen_by="gm"))
    if public := entry.headline(is_gm=False):
        own.lines.append(Line(text=f"{word}: {public}", seen_by="players"))
    return {"entry": entry.number}


def _check(seat: Seat, entry: Entry, changes: list[Change], done: str) -> None:
    if not seat.is_gm and entry.seat_id != seat.id:
        raise Forbidden("You can take back only what you did yourself.")
    if not seat.is_gm and entry.rolled:
        raise Forbidden(
            f"Only the {seat.gm_title} can take back a {seat.campaign.game.chance.deed}."
        )
    if history.predates_a_migration(entry, changes):
        raise Conflict(
            f"That cannot be {done}: an upgrade has since changed how its data is kept. "
            "Set the values by hand."
        )
    if other := history.in_the_way(entry, changes):
        name = f"something that the {seat.gm_title} did"
        if log.visible(seat).filter(id=other.id).exists():
            name = f"entry {other.number}, “{other.headline(is_gm=seat.is_gm).rstrip('.')}”"
        remedy = "Redo" if other.undone else "Undo"
        raise Conflict(f"That cannot be {done} because of {name}. {remedy} that first.")
