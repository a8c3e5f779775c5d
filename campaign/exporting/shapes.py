"""What each column of a file may hold, worked out from its field."""

import datetime
from functools import cache
from typing import Annotated, Any, Literal, NotRequired

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.urls.converters import UUIDConverter
from pydantic import (
    AfterValidator,
    AwareDatetime,
    ConfigDict,
    Field,
    TypeAdapter,
    ValidationError,
    with_config,
)
from pydantic_core import to_json
from typing_extensions import TypedDict

from campaign.characters.models import Character
from campaign.core.games import GAMES
from campaign.core.models import Campaign, Change, Entry, Procedure, log
from campaign.core.procedures import KINDS
from campaign.exporting.contents import Row, Table
from campaign.exporting.layout import Damaged
from campaign.library.models import Npc

ID = UUIDConverter.regex
NUMBERED_ROLL = "dice/numbered_roll.html"  # in every game

Id = Annotated[str, Field(pattern=f"^{ID}$")]
Figures = dict[str, Annotated[int, Field(ge=-1000, le=1000)]]  # Some are drawn as that many dice.

# The first that fits counts.
PLAIN: dict[type, Any] = {
    models.UUIDField: Id,
    models.ForeignKey: Id,
    models.BooleanField: bool,
    models.DateTimeField: AwareDatetime,
    models.DateField: datetime.date,
    models.TextField: str,
}


def roll_templates() -> list[str]:
    return [NUMBERED_ROLL, *(name for game in GAMES.values() for name in game.roll_templates)]


def _of_a_roll(template: str) -> str:
    if template not in roll_templates():
        raise ValueError("no roll is drawn with that template")
    return template


@with_config(ConfigDict(extra="ignore"))
class Roll(TypedDict):
    template: Annotated[str, AfterValidator(_of_a_roll)]
    why_template: NotRequired[Annotated[str, AfterValidator(_of_a_roll)]]


# A line of the log, with a closer look at the two parts that screens take on trust.
Line = TypedDict(  # type: ignore[misc]
    "Line",
    log.Line.__annotations__ | {"date": NotRequired[datetime.date], "roll": NotRequired[Roll]},
)


def check(table: Table, row: Row, place: str, *, whole: bool = True) -> None:
    try:
        _adapter(table, whole).validate_json(to_json(row), strict=True)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        where, fault = (
            ".".join(map(str, first["loc"]))[:100],
            first["msg"].removeprefix("Value error, ")[:200],
        )
        raise Damaged(f"{where!r} in {place}: {fault[0].lower()}{fault[1:]}") from None


@cache
def _adapter(table: Table, whole: bool) -> TypeAdapter[Any]:
    special = _special().get(table.model, {})
    columns = {name: special.get(name) or _shape(field) for name, field in table.columns.items()}
    row = TypedDict(table.name, columns, total=whole)  # type: ignore[misc]
    return TypeAdapter(with_config(ConfigDict(extra="forbid"))(row))


def _shape(field: "models.Field[Any, Any]") -> Any:
    return _filled(field) | None if field.null else _filled(field)


def _filled(field: "models.Field[Any, Any]") -> Any:
    if field.choices:
        return _one_of(*(value for value, _ in field.flatchoices), *[""] * field.blank)
    if isinstance(field, ArrayField):
        return list[_shape(field.base_field)]  # type: ignore[misc]
    if isinstance(field, models.JSONField):
        return {dict: dict[str, Any], list: list[Any]}.get(
            field.default, dict[str, Any] | list[Any]
        )
    if isinstance(field, models.CharField):
        return Annotated[str, Field(max_length=field.max_length)]
    if isinstance(field, models.IntegerField):
        return int
    return next(shape for kind, shape in PLAIN.items() if isinstance(field, kind))


def _one_of(*values: object) -> Any:
    return Literal[values]


@cache
def _special() -> dict[type[models.Model], dict[str, Any]]:
    """Columns that choose which code or template runs, or that every page reads."""
    return {
        Campaign: {
            "system": _one_of(*GAMES),
            "house_rules": dict[str, dict[str, dict[str, Any] | None]],
        },
        Procedure: {"kind": _one_of(*KINDS), "state": dict[str, Any]},
        Entry: {"lines": list[Line], "migrations": dict[str, int]},
        Change: {"before": Row | None, "after": Row | None},
        Character: {"characteristics": Figures, "skills": Figures},
        Npc: {"characteristics": Figures, "skills": Figures},
    }
