"""Asking for a forecast. It changes nothing and takes no lock."""

from collections.abc import Mapping

from pydantic import ValidationError

from campaign.core.models import Seat
from campaign.core.problems import first_refusal
from campaign.core.refusals import Forbidden, Refusal
from campaign.forecasts.answers import Forecast
from campaign.forecasts.registry import find_forecast


def ask(seat: Seat, name: str, given: Mapping[str, object], *, from_form: bool = False) -> Forecast:
    """Numbers and ids may come as text. A form's other fields are its action's, and are let be."""
    forecaster = find_forecast(seat.campaign.system, name)
    if not (seat.is_gm or forecaster.players):
        raise Forbidden(f"Only the {seat.gm_title} can see that forecast.")
    fields = forecaster.params.model_fields
    if not from_form and (stray := next((each for each in given if each not in fields), None)):
        raise Refusal(f"This forecast takes nothing called “{stray[:40]}”.", field=stray[:40])
    taken = {field: value for field, value in given.items() if field in fields}
    try:
        params = forecaster.params.model_validate(taken, strict=False)
    except ValidationError as error:
        raise first_refusal(error) from None
    return forecaster.work(seat, params)
