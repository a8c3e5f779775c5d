"""What a list of rows would do to the library, or to one campaign's view of it.

A row is a dict of a model's fields: {"name": "Coffee", "cents": 25, "unit": "pound"}. A field, a
characteristic or a detail that it leaves out stays as it is, or gets its default in a new row.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from campaign.core.models import Campaign
from campaign.library.as_written import AS_WRITTEN
from campaign.library.faults import Fault, fault_in, typed_fields
from campaign.library.models import Npc, Origin, Price

Model = type[Price] | type[Npc]
Row = Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Step:
    place: int  # in the rows that were given, from 0
    row: Row
    stored: Row | None = None  # the row that it matched, with `id` and `campaign_id`
    differences: Mapping[str, tuple[Any, Any]] = field(default_factory=dict)  # (old, new)


@dataclass
class Plan:
    model: Model
    added: list[Step] = field(default_factory=list)
    changed: list[Step] = field(default_factory=list)
    unchanged: list[Step] = field(default_factory=list)
    repeated: list[Step] = field(default_factory=list)  # the very same as an earlier row
    refused: dict[int, Fault] = field(default_factory=dict)  # by place

    def __str__(self) -> str:
        counts = {"added": self.added, "changed": self.changed, "unchanged": self.unchanged}
        return ", ".join(f"{len(steps):,} {word}" for word, steps in counts.items() if steps)


def plan(model: Model, rows: Sequence[Row], campaign: Campaign | None = None) -> Plan:
    shelf = model.objects.of(campaign) if campaign else model.objects.shared()
    # As values: quicker than models, and an action is not taken to rely on every one of them.
    stored = shelf.order_by("created_at", "id").values("id", "campaign_id", *typed_fields(model))
    return plan_against(model, rows, stored)


def plan_against(model: Model, rows: Sequence[Row], stored: Iterable[Row]) -> Plan:
    """Needs no database."""
    made, wanted, seen = Plan(model), {}, set()
    for place, row in enumerate(rows):
        if fault := fault_in(model, row):
            made.refused[place] = fault
        elif (whole := frozenset(zip(row, _exactly(row, row), strict=True))) in seen:
            made.repeated.append(Step(place, row))
        else:
            seen.add(whole)
            wanted[place] = row
    matches = _match(model, wanted, stored)
    for place, row in wanted.items():
        if (match := matches.get(place)) is None:
            made.added.append(Step(place, row))
        elif differing := differences(match, _laid_over(match, row)):
            made.changed.append(Step(place, row, match, differing))
        else:
            made.unchanged.append(Step(place, row, match))
    return made


def _laid_over(stored: Row, row: Row) -> Row:
    """With the characteristics and details that it leaves out, but not a changed value's words."""
    stale = [AS_WRITTEN[name] for name in AS_WRITTEN if name in row and row[name] != stored[name]]
    whole = dict(row)
    for name in ("characteristics", "extras"):
        if old := stored.get(name):
            whole[name] = {key: old[key] for key in old if key not in stale} | row.get(name, {})
    return whole


def differences(stored: Row, row: Row) -> dict[str, tuple[Any, Any]]:
    """A printed price that is changed becomes a house value, unless the row says otherwise."""
    found = {name: (stored[name], new) for name, new in row.items() if stored[name] != new}
    if "cents" in found and "origin" not in row and stored["origin"] == Origin.PRINTED:
        found["origin"] = (stored["origin"], Origin.HOUSE.value)
    return found


def _match(model: Model, wanted: dict[int, Row], stored: Iterable[Row]) -> dict[int, Row]:
    """Each stored row is matched once at most, and the surest matches are made first.

    So a list with two horses at two prices keeps both, and adds neither a second time.
    """
    namesakes: dict[str, list[Row]] = defaultdict(list)
    for each in stored:
        namesakes[folded(each["name"])].append(each)
    matches: dict[int, Row] = {}
    taken = set()

    def pair(
        fields_of: Callable[[Row], tuple[str, ...]],
        likeness: Callable[[Row, Iterable[str]], Hashable],
        *,
        only_if_alone: bool = False,
    ) -> None:
        indexes: dict[Hashable, dict[Hashable, list[Row]]] = {}
        for place, row in wanted.items():
            if place in matches or (name := folded(row["name"])) not in namesakes:
                continue
            fields = fields_of(row)
            if (index := indexes.get((name, fields))) is None:
                index = indexes[name, fields] = defaultdict(list)
                for each in reversed(namesakes[name]):
                    index[likeness(each, fields)].append(each)
            alike = index[likeness(row, fields)]
            if only_if_alone and len(alike) > 1:
                continue
            while alike and place not in matches:
                if (each := alike.pop())["id"] not in taken:
                    matches[place] = each
                    taken.add(each["id"])

    pair(lambda row: (*row, *model.IDENTITY), _exactly)
    pair(tuple, _exactly)
    pair(lambda row: model.IDENTITY, _roughly)
    # A list without a column of categories still finds the only coffee.
    pair(lambda row: tuple(f for f in model.IDENTITY if f in row), _roughly, only_if_alone=True)
    return matches


def _exactly(row: Row, fields: Iterable[str]) -> tuple[Hashable, ...]:
    values = (row.get(name, "") for name in fields)
    return tuple(json.dumps(v, sort_keys=True) if type(v) in (dict, list) else v for v in values)


def _roughly(row: Row, fields: Iterable[str]) -> tuple[Hashable, ...]:
    return tuple(folded(row.get(name, "")) for name in fields)


def folded(text: str) -> str:
    return " ".join(text.casefold().split())
