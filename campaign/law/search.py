from collections.abc import Iterator

from campaign.core.models import Seat
from campaign.core.search import Found, dialogs, finder
from rules.old_west import SYSTEM

DIALOGS = {
    "Swear out a warrant": "law/warrant",
    "Make an arrest": "law/arrest",
    "Raise a posse": "law/posse",
    "Start a chase, a pursuit": "law/chase",
    "Jurisdiction: may this officer do this here?": "law/jurisdiction",
    "Arms in Town: stop someone with a weapon": "law/arms",
}


@finder(SYSTEM)
def law(gm: Seat, words: list[str]) -> Iterator[Found]:
    if words:
        yield from dialogs(DIALOGS, words)
