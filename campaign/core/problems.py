"""What is said of a bad value."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import ValidationError

from campaign.core.refusals import Refusal

PROBLEMS = {
    "missing": "{name} is needed.",
    "extra_forbidden": "This action takes nothing called “{field}”.",
    "json_invalid": "The request is not valid JSON: {error}.",
    "string_type": "{name} must be text.",
    "string_too_short": "{name} cannot be empty.",
    "string_too_long": "{name} can have at most {max_length:,} characters.",
    "too_short": "{name} needs at least {min_length}.",
    "too_long": "{name} can have at most {max_length:,} items.",
    "int_type": "{name} must be a whole number.",
    "int_parsing": "{name} must be a whole number.",
    "bool_type": "{name} must be true or false.",
    "scalar_type": "{name} must be text, a whole number, true or false.",
    "list_type": "{name} must be a list.",
    "dict_type": "{name} must be a JSON object.",
    "model_type": "{name} must be a JSON object.",
    "greater_than_equal": "{name} must be at least {ge}.",
    "less_than_equal": "{name} can be at most {le}.",
    "literal_error": "{name} must be {expected}.",
    "enum": "{name} must be {expected}.",
    "uuid_type": "{name} must be an id.",
    "uuid_parsing": "{name} must be an id.",
    "date_type": "{name} must be a day of the calendar, written as 1874-09-01.",
    "date_parsing": "{name} must be a day of the calendar, written as 1874-09-01.",
    "date_from_datetime_parsing": "{name} must be a day of the calendar, written as 1874-09-01.",
    "value_error": "{error}",
}


def refusal_for(error: Mapping[str, Any], location: Sequence[int | str]) -> Refusal:
    """Put one of pydantic's errors in a GM's words."""
    steps = [str(step)[:40] for step in location if not str(step).startswith("[")]
    field = ".".join(steps)
    names = [step for step in steps if not step.isdigit()]
    name = names[-1].replace("_", " ").capitalize() if names else "The request"
    problem = PROBLEMS.get(error["type"], "{name}: {message}.")
    words = {**error.get("ctx", {}), "name": name, "field": field, "message": error["msg"]}
    return Refusal(problem.format_map(words), field=field)


def first_refusal(error: ValidationError) -> Refusal:
    first = error.errors()[0]
    return refusal_for(first, first["loc"])
