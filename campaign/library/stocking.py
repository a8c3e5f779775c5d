"""Putting many rows into the library or a campaign at once: all or nothing, and undoable.

Both `stock_` functions plan afresh once it is their turn, so sending the same rows twice adds
nothing. They raise a Refusal if any row is refused.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from uuid import UUID, uuid4, uuid5

from django.utils import timezone

from campaign.core import bulk
from campaign.core.models import Campaign, Entry, Seat, User
from campaign.core.params import Params
from campaign.core.perform import carry_out
from campaign.core.play import Play
from campaign.core.refusals import Forbidden, Refusal
from campaign.core.registry import Action
from campaign.library.faults import typed_fields
from campaign.library.models import Revision
from campaign.library.planning import Model, Plan, Row, plan
from campaign.library.revisions import revising

ROWS_AT_ONCE = 2000

# Told (rows written, rows to write). It is called inside the transaction.
Progress = Callable[[int, int], object]


@dataclass(frozen=True)
class Stocked:
    """Has the revision or the log entry to undo, unless nothing changed."""

    plan: Plan
    revision: Revision | None = None
    entry: Entry | None = None


class NothingToDo(Exception):
    """Leaves the log without an entry."""


def stock_library(
    user: User, model: Model, rows: Sequence[Row], *, source: str, progress: Progress | None = None
) -> Stocked:
    """`source` follows the word "from" in the history: a file's name, or "pasted cells"."""
    name = model._meta.model_name
    if not user.has_perms([f"library.add_{name}", f"library.change_{name}"]):
        raise Forbidden("This account cannot change the shared library.")
    with revising(user) as revision:
        made = plan(model, rows)
        write(made, None, progress)
        revision.text = _told(made, source)
    return Stocked(made, revision=revision if made.added or made.changed else None)


def stock_campaign(
    gm: Seat, model: Model, rows: Sequence[Row], *, source: str, progress: Progress | None = None
) -> Stocked:
    """A row that differs from the shared library's becomes the campaign's change to that."""
    if not gm.is_gm:
        raise Forbidden(f"Only the {gm.gm_title} can do that.")
    plans: list[Plan] = []

    def stock(play: Play, params: Params) -> None:
        plans.append(made := plan(model, rows, play.campaign))
        if not write(made, play.campaign, progress):
            raise NothingToDo
        play.say(_told(made, source), secret=True)

    try:
        done = carry_out(gm, Action("library.stock", stock, Params, by_hand=True), Params())
    except NothingToDo:
        return Stocked(plans[0])
    return Stocked(plans[0], entry=done.entry)


def replacement_id(campaign: Campaign, shared: UUID) -> UUID:
    """Always the same, so that no redo can give a campaign two versions of one row."""
    return uuid5(campaign.id, str(shared))


def write(made: Plan, campaign: Campaign | None, progress: Progress | None = None) -> int:
    """Gives the number of rows written. Call it within a revision or an action."""
    for place, fault in made.refused.items():
        raise Refusal(f"Row {place + 1:,}: {fault.cause}", field=fault.field)
    new, revised = _rows_to_write(made, campaign)
    done, total = 0, len(new) + len(revised)
    for put, rows in ((bulk.insert, new), (bulk.update, revised)):
        for batch in _batches(rows):
            done += put(made.model._meta.db_table, batch)
            if progress:
                progress(done, total)
    return done


def _rows_to_write(made: Plan, campaign: Campaign | None) -> tuple[list[Row], list[Row]]:
    now = timezone.now()
    own = {"campaign_id": campaign and campaign.id, "created_at": now, "updated_at": now}
    own_row: Row = {**own, "struck": False}
    blank = {name: field.get_default() for name, field in typed_fields(made.model).items()}
    new: list[Row] = [{**blank, **step.row, **own_row, "id": uuid4()} for step in made.added]
    revised: list[Row] = []
    for step in made.changed:
        stored = step.stored or {}
        values = {name: value for name, (_, value) in step.differences.items()}
        if campaign and stored["campaign_id"] is None:
            ids = {"id": replacement_id(campaign, stored["id"]), "replaces": stored["id"]}
            new.append({**stored, **values, **own_row, **ids})
        else:
            revised.append({**values, "id": stored["id"], "updated_at": now})
    return new, revised


def _batches(rows: list[Row]) -> Iterator[list[Row]]:
    return (rows[start : start + ROWS_AT_ONCE] for start in range(0, len(rows), ROWS_AT_ONCE))


def _told(made: Plan, source: str) -> str:
    things = str(made.model._meta.verbose_name_plural)
    return f"{things[0].upper()}{things[1:]} from {source}: {made}."
