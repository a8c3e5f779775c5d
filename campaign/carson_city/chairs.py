"""Who sits where, for the join page, the screens and the API."""

from uuid import UUID

from campaign.carson_city.match import games_of, newest_first
from campaign.carson_city.models import Chair
from campaign.core.games import Place
from campaign.core.models import Campaign, Seat
from campaign.core.perform import perform
from campaign.core.seating import standing


def in_play(campaign: Campaign) -> list[Chair]:
    """Those of the game on the screens, while it is under way."""
    game = newest_first(campaign).filter(finished=False).values("id")[:1]
    return list(Chair.objects.filter(game=game).select_related("seat"))


def holder(chair: Chair) -> Seat | None:
    """A redo can bring a chair back with a seat that has been revoked since."""
    return chair.seat if chair.seat and not chair.seat.revoked else None


def places(campaign: Campaign) -> list[Place]:
    people = [chair for chair in in_play(campaign) if not chair.bot]
    return [Place(each.id, each.name, each.seat_id if holder(each) else None) for each in people]


def take(seat: Seat, chair: UUID) -> None:
    perform(seat, "chair.take", {"chair": chair})


def free_all(seat: Seat) -> None:
    Chair.objects.filter(seat=seat).update(seat=None)


def describe(campaign: Campaign) -> dict[str, object]:
    joined = standing(campaign.id).filter(role=Seat.Role.PLAYER)
    return {
        "games": list(games_of(campaign).values("id", "finished")),
        "seats": list(joined.values("id", "name")),
        "chairs": [
            {
                "id": chair.id,
                "name": chair.name,
                "bot": chair.bot or False,
                "seat": chair.seat_id if holder(chair) else None,
            }
            for chair in in_play(campaign)
        ],
    }
