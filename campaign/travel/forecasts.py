"""The ways of making a journey, side by side with staying put."""

from collections.abc import Sequence
from uuid import UUID

from campaign.characters.finding import party
from campaign.characters.models import Group
from campaign.characters.sheets import Sheet
from campaign.core.live.parts import Glance
from campaign.core.models import Seat
from campaign.core.params import Form, Name
from campaign.core.play import no_such
from campaign.core.refusals import Refusal
from campaign.forecasts.answers import Bars, Forecast, Series
from campaign.forecasts.registry import forecast
from campaign.money.living import daily_costs
from campaign.travel.hooks import HOOKS, Crossroads, Trip
from campaign.travel.moving import name_of, riders_in
from campaign.travel.page import MapPage
from campaign.travel.planning import Option
from campaign.travel.whereabouts import no_place
from rules.money import dollars
from rules.words import counted
from rules.world.journeys import MOST_DAYS, Way, grounds_ahead, pace_of

WAYS = "Days and cost"


class Bound(Form):
    to: Name | None = None  # Left out, it is the journey that they are on.
    way: Way | None = None
    group: UUID | None = None


@forecast("journey", players=True)
def journey(seat: Seat, params: Bound) -> Forecast:
    page = MapPage(seat, {name: str(each) for name, each in params.given("to", "group").items()})
    if page.group is None or params.group not in (None, page.group.id):
        raise no_such(Group)
    riders = riders_in(page.group, party(Glance(seat.campaign, seat)))
    crossroads = _crossroads(page, riders, params)
    hooks = HOOKS[seat.campaign.system]
    parts = [*hooks.risks(crossroads), _days_and_cost(crossroads), *hooks.wear(crossroads)]
    charts = sorted((c for part in parts for c in part.charts), key=lambda c: c.title != WAYS)
    return Forecast(
        " ".join(part.sentence for part in parts if part.sentence),
        charts,
        [each for part in parts for each in part.assumes],
        {name: chance for part in parts for name, chance in part.chances.items()},
        trials=min((part.trials for part in parts if part.trials), default=0),
        house=True,  # No source prints a day's miles.
    )


def _options(page: MapPage, params: Bound) -> tuple[str, list[Option]]:
    """Where to, and the open ways there. Only the GM may look at one that is yet to open."""
    if params.to is None:
        if not (page.journey and page.under_way):
            raise Refusal(f"{page.group} is not on a journey. Say where to.", field="to")
        return page.journey.destination, [page.under_way]
    if page.place is None:
        raise no_place(params.to, "to")
    if page.here.spot is None:
        raise Refusal(f"{page.group} is not on the map.", field="group")
    options = [each for each in page.options if not each.opens or each.way is params.way]
    if not options:
        raise Refusal(f"No open route leads to {page.place} from where they are.", field="to")
    return str(page.place), options


def _crossroads(page: MapPage, riders: list[Sheet], params: Bound) -> Crossroads:
    destination, options = _options(page, params)
    delay = page.journey.delay if page.journey else 0
    campaign = page.seat.campaign
    mounts, costs = HOOKS[campaign.system].mounts(riders), daily_costs(campaign, riders)
    walk, trips = pace_of(Way.FOOT, page.atlas), []
    for option in options:
        ridden = mounts if option.way is Way.HORSE else None
        grounds = grounds_ahead(option.plan, delay, ridden, walk)
        fares = option.fare * len(riders) if params.to else 0  # Those under way have paid.
        cents = fares + sum(costs[ground] for ground in grounds)
        led = len(grounds) - delay - len(option.plan.days)
        if len(grounds) <= MOST_DAYS:
            trips.append(Trip(_label(page, option, options), grounds, cents, option.way, led))
    chosen = next((each for each in trips if params.way in (None, each.way)), None)
    if chosen is None:
        way = params.way.phrase if params.way else f"in {MOST_DAYS} days"
        raise Refusal(f"They cannot reach {destination} {way}.", field="way")
    here = page.here.ground
    staying = Trip("Staying put", [here] * chosen.days, costs[here] * chosen.days)
    return Crossroads(destination, riders, trips, chosen, staying)


def _label(page: MapPage, option: Option, options: Sequence[Option]) -> str:
    """Where the routes part, it names a place that tells this one from the others."""
    routes = [[leg.start.toward for leg in each.plan.legs] for each in (option, *options)]
    own = [key for key in routes[0] if not all(key in route for route in routes)]
    through = f", through {name_of(own[len(own) // 2], page.atlas)}" if own else ""
    return option.way.phrase.capitalize() + through


def _days_and_cost(crossroads: Crossroads) -> Forecast:
    chosen, rows = crossroads.chosen, [*crossroads.trips, crossroads.staying]
    phrase = chosen.way.phrase.capitalize() if chosen.way else ""
    cost = dollars(chosen.cents) if chosen.cents else "nothing"
    sentence = f"{phrase} it takes {counted(chosen.days, 'day')} and costs the party {cost}."
    quickest = min(crossroads.trips, key=lambda trip: (trip.days, trip.cents))
    if quickest.way and quickest.days < chosen.days:
        saved = counted(chosen.days - quickest.days, "day")
        more = quickest.cents - chosen.cents
        price = f", for {dollars(abs(more))} {'more' if more > 0 else 'less'}" if more else ""
        sentence += f" Going {quickest.way.phrase} saves {saved}{price}."
    columns = [
        Series("Days", [trip.days for trip in rows], "number"),
        Series("Cost", [trip.cents for trip in rows], "cents"),
    ]
    assumes = [
        "Each way takes its quickest route, and no hazard holds it up.",
        "The cost is everyone's fares, and their living and livery where the campaign charges "
        "them. Staying put lasts as long as the chosen way.",
    ]
    return Forecast(sentence, [Bars(WAYS, [trip.label for trip in rows], columns)], assumes)
