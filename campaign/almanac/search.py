from collections.abc import Iterator
from itertools import islice

from django.db.models import QuerySet
from django.urls import reverse

from campaign.almanac.finding import visible_events, visible_news
from campaign.almanac.models import Blackout, Event, Recap
from campaign.almanac.moments import Secrets, memorable, moments
from campaign.almanac.month import LOOKS_AHEAD, day_url
from campaign.almanac.recaps.sessions import sessions
from campaign.almanac.recaps.withholding import sift
from campaign.characters.search import WHO
from campaign.core.catalogues import Catalogue, kept
from campaign.core.coming import Occasion, occasions
from campaign.core.concordance import Concordance
from campaign.core.live.parts import only
from campaign.core.markup import as_plain
from campaign.core.models import Campaign, Entry, Seat, Veil
from campaign.core.search import MOST_OF_A_KIND, Found, dialogs, excerpt, finder, matches
from rules.calendar import LATEST, plain_date
from rules.world.news import Item

MOST_ENTRIES = 100


@kept(Event)
def _events(seat: Seat) -> Catalogue[Event]:
    found = visible_events(seat).order_by("-date", "created_at")
    return Catalogue((f"{event.title} {event.details}", event) for event in found)


@finder(players=True)
def events(seat: Seat, words: list[str]) -> Iterator[Found]:
    for event in _events(seat).having(words):
        day = event.schedule.next_from(seat.campaign.date) or event.date
        yield Found("Event", event.title, plain_date(day), url=day_url(seat, day))


@kept(Entry, audience=lambda seat: seat.id)
def _coming(seat: Seat) -> Catalogue[Occasion]:
    today = seat.campaign.date
    coming = occasions(seat, today, min(today + LOOKS_AHEAD, LATEST))
    firsts: dict[str, Occasion] = {}
    for each in coming:
        firsts.setdefault(each.title, each)
    return Catalogue((f"{each.kind} {each.title}", each) for each in firsts.values())


@finder(players=True)
def dates(seat: Seat, words: list[str]) -> Iterator[Found]:
    """The next of each payday, claim or lapsing Bounty."""
    for each in _coming(seat).having(words) if words else ():
        yield Found(each.kind, each.title, plain_date(each.date), url=day_url(seat, each.date))


@kept(only(Campaign, "date", "house_rules"), Blackout)
def _news(seat: Seat) -> Catalogue[Item]:
    items = sorted(visible_news(seat), key=lambda item: abs(item.date - seat.campaign.date))
    return Catalogue((f"news {item.title} {item.story}", item) for item in items)


@finder(players=True)
def news(seat: Seat, words: list[str]) -> Iterator[Found]:
    for item in _news(seat).having(words):
        kind = "News" if item.date <= seat.campaign.date else "News to come"
        yield Found(kind, item.title, plain_date(item.date), url=day_url(seat, item.date))


@finder(players=True)
def recaps(seat: Seat, words: list[str]) -> Iterator[Found]:
    hits = _by_name(seat, words) | _in_the_log(seat, words) | _written(seat, words) if words else {}
    for session in sorted(hits, reverse=True):
        url = reverse("recap", args=[seat.campaign_id, session])
        yield Found("Recap", f"Play session {session}", hits[session], url=url)


@finder()
def actions(gm: Seat, words: list[str]) -> Iterator[Found]:
    yield from dialogs({"Put an event on the calendar": "events/new"} if words else {}, words)


def _by_name(seat: Seat, words: list[str]) -> dict[int, str]:
    """“recap” finds the newest, and “session 12” that one."""
    if not matches("recaps of play sessions", [word for word in words if not word.isdecimal()]):
        return {}
    numbers = [int(word) for word in words if word.isdecimal()]
    before, most = (numbers[0] + 1, 1) if numbers else (None, MOST_OF_A_KIND)
    found = sessions(seat.campaign, before=before, most=most)
    return {
        each.number: plain_date(each.first_day) for each in found if numbers in ([], [each.number])
    }


def _unedited(seat: Seat) -> QuerySet[Entry]:
    edited = Recap.objects.filter(campaign=seat.campaign_id).values("session")
    return memorable(seat).exclude(session__in=edited)


_secrets = kept(WHO, Veil)(Secrets.of)
UNEDITED = Concordance(_unedited, MOST_ENTRIES, memorable=True)


def _in_the_log(seat: Seat, words: list[str]) -> dict[int, str]:
    hits: dict[int, str] = {}
    for entry in UNEDITED.with_words(seat, words):
        if entry.session not in hits and len(hits) < MOST_OF_A_KIND:
            for moment in moments(seat, [entry], _secrets(seat)):
                if matches(moment.text, words):
                    hits[entry.session] = excerpt(moment.text, words)
    return hits


@kept(Recap)
def _recaps(seat: Seat) -> Catalogue[Recap]:
    written = Recap.objects.filter(campaign=seat.campaign_id).order_by("-session")
    return Catalogue((recap.text, recap) for recap in written)


def _written(seat: Seat, words: list[str]) -> dict[int, str]:
    hits = {}
    for recap in islice(_recaps(seat).having(words), MOST_OF_A_KIND):
        text = as_plain(recap.text if seat.is_gm else sift(recap).shown)
        if matches(text, words):
            hits[recap.session] = excerpt(text, words)
    return hits
