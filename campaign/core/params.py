"""What actions take, with the limits of each kind of value."""

import datetime
from collections.abc import Mapping
from typing import Annotated, Any, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Discriminator,
    Field,
    StringConstraints,
    Tag,
    ValidationError,
)
from pydantic_core import PydanticKnownError, to_json

from campaign.core.problems import first_refusal
from rules.calendar import EARLIEST, LATEST
from rules.dice.result import Result
from rules.money import MOST_CENTS as MOST_CENTS
from rules.words import key_of

Query = TypeVar("Query", bound=BaseModel)


def storable(text: str) -> str:
    if "\0" in text:
        raise ValueError("Text cannot contain a null character.")
    return text


def one_line(text: str) -> str:
    return " ".join(storable(text).split())


def _still_fits(most: int) -> AfterValidator:
    """Tidying a text can empty it, and lower case can lengthen it."""

    def check(text: str) -> str:
        if not text:
            raise PydanticKnownError("string_too_short", {"min_length": 1})
        if len(text) > most:
            raise PydanticKnownError("string_too_long", {"max_length": most})
        return text

    return AfterValidator(check)


def _text(least: int, most: int) -> StringConstraints:
    return StringConstraints(strip_whitespace=True, min_length=least, max_length=most)


Name = Annotated[str, _text(1, 80), AfterValidator(one_line), _still_fits(80)]
Label = Annotated[str, _text(0, 80), AfterValidator(one_line)]
Key = Annotated[Name, AfterValidator(key_of), _still_fits(80)]
Sentence = Annotated[str, _text(1, 400), AfterValidator(one_line), _still_fits(400)]
Remark = Annotated[str, _text(0, 400), AfterValidator(one_line)]
Text = Annotated[str, StringConstraints(max_length=20_000), AfterValidator(storable)]
Cents = Annotated[int, Field(ge=0, le=MOST_CENTS)]
Date = Annotated[datetime.date, Field(ge=EARLIEST, le=LATEST)]
# Told apart by type, so that a bad value gets one complaint and not one from each member.
Scalar = Annotated[
    Annotated[Remark, Tag("[str]")] | Annotated[int, Tag("[int]")] | Annotated[bool, Tag("[bool]")],
    Discriminator(
        lambda value: f"[{type(value).__name__}]",
        custom_error_type="scalar_type",
        custom_error_message="Not text, a number or a flag",
    ),
]


class Form(BaseModel):
    model_config = ConfigDict(
        strict=True,
        extra="forbid",
        frozen=True,
        defer_build=True,
        val_json_bytes="base64",
        ser_json_bytes="base64",
    )

    @classmethod
    def read(cls, body: bytes | Mapping[str, object]) -> Self:
        json = body if isinstance(body, bytes) else to_json(body, bytes_mode="base64")
        try:
            return cls.model_validate_json(json.strip() or b"{}")
        except ValidationError as error:
            raise first_refusal(error) from None

    def given(self, *names: str) -> dict[str, Any]:
        """Those of the named fields that have a value."""
        return {name: value for name in names if (value := getattr(self, name)) is not None}


class NetRoll(Form):
    """What real dice showed, once their symbols have cancelled."""

    successes: int = Field(0, ge=-30, le=30)
    boons: int = Field(0, ge=-30, le=30)
    breakthroughs: int = Field(0, ge=0, le=10)
    calamities: int = Field(0, ge=0, le=10)


TypedRoll = Annotated[
    Annotated[NetRoll, Tag("[net]")] | Annotated[int, Field(ge=0, le=1000), Tag("[number]")],
    Discriminator(lambda roll: "[number]" if isinstance(roll, int) else "[net]"),
]


class Params(Form):
    """What every action may carry."""

    rolls: list[TypedRoll] = Field([], max_length=4000)
    overrule: bool = False

    def typed_rolls(self) -> list[Result | int]:
        return [r if isinstance(r, int) else Result(**r.model_dump()) for r in self.rolls]


def read_query(model: type[Query], query: Mapping[str, object]) -> Query:
    """A page's query string, in which a blank counts as left out."""
    try:
        return model.model_validate({name: value for name, value in query.items() if value})
    except ValidationError as error:
        raise first_refusal(error) from None
