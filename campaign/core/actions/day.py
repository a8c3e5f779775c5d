from pydantic import Field

from campaign.core.days import MOST_DAYS_AT_ONCE, pass_days
from campaign.core.params import Params
from campaign.core.play import Play
from campaign.core.registry import Outcome, action


class Advance(Params):
    days: int = Field(1, ge=1, le=MOST_DAYS_AT_ONCE)
    stop: bool = True


@action("day.advance")
def advance(play: Play, params: Advance) -> Outcome:
    return pass_days(play, params.days, stop=params.stop)
