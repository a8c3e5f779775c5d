from typing import Annotated
from uuid import UUID

from pydantic import AfterValidator, Field

from campaign.core.notes import require_version
from campaign.core.params import Label, Name, Params, Text
from campaign.core.play import Play
from campaign.core.refusals import Forbidden, Refusal
from campaign.core.registry import Outcome, action
from campaign.journal import finding
from campaign.journal.actions.passages import Upload, append
from campaign.journal.finding import Topics
from campaign.journal.models import Handout, Kind, Note, Passage, SeenBy
from campaign.journal.reading import heading_of
from campaign.journal.sharing import NEWS, Audience, author_of, tell
from rules.words import possessive

MOST_NOTES = 5000
MOST_BY_A_PLAYER = 500


def _tidied(tags: list[str]) -> list[str]:
    """Forms part tags with commas, so no tag can hold one."""
    parted = (each.strip("# ").lower()[:80] for tag in tags for each in tag.split(","))
    return sorted(set(filter(None, parted)))


Tags = Annotated[list[Label], AfterValidator(_tidied), Field(max_length=20)]


class New(Audience):
    name: Name
    kind: Kind = Kind.OTHER
    text: Text = ""
    picture: Upload | None = None
    gm_text: Text = ""
    tags: Tags = []
    gm_tags: Tags = []
    seen_by: SeenBy = SeenBy.GM


@action("note.create", players=True, by_hand=True)
def create(play: Play, params: New) -> Outcome:
    author = author_of(play)
    _keep_for_the_gm(play, params.gm_tags)
    most = MOST_BY_A_PLAYER if author else MOST_NOTES
    if Note.objects.filter(campaign=play.campaign, author=author).count() >= most:
        raise Refusal(f"You can keep at most {most:,} notes. Delete one first.")
    heading = params.given("name", "kind", "tags", "gm_tags")
    note = Note(campaign=play.campaign, author=author, **heading)
    params.give(note, play)
    note.save()
    topics = Topics(play.seat)
    if params.text.strip() or params.picture:
        append(play, topics, Passage(note=note, seen_by=SeenBy.ALL), params.text, params.picture)
    if params.gm_text.strip():
        append(play, topics, Passage(note=note), params.gm_text, None, field="gm_text")
    tell(play, f"{play.asker} begins a note: {note}.", aloud=NEWS if note.is_for_all else "")
    return {"id": note.id}


class Which(Params):
    note: UUID


class Heading(Which):
    name: Name | None = None
    kind: Kind | None = None
    tags: Tags | None = None
    gm_tags: Tags | None = None
    version: Label | None = None


@action("note.set", players=True, by_hand=True)
def set_heading(play: Play, params: Heading) -> None:
    note = _own(play, params.note)
    _keep_for_the_gm(play, params.gm_tags is not None)
    require_version(params.version, heading_of(note, play.seat), field="name")
    was = note.name
    if "name" in (changed := note.revise(params.given("name", "kind", "tags", "gm_tags"))):
        tell(play, f"The note on {was} is now called {note}.")
    elif changed:
        tell(play, f"The note on {note} is filed anew.")


class Sharing(Which, Audience):
    pass


@action("note.share", players=True, by_hand=True)
def share(play: Play, params: Sharing) -> None:
    note = _own(play, params.note)
    was = (note.seen_by, note.readers)
    readers = params.give(note, play)
    if (note.seen_by, note.readers) == was:
        return
    note.save()
    Handout.objects.filter(note=note).delete()  # Or it would come back with the note.
    news = NEWS if note.is_for_all else ""
    tell(play, f"{play.asker} shares the note on {note} with {readers}.", aloud=news)


@action("note.delete", players=True, by_hand=True)
def delete(play: Play, params: Which) -> None:
    note = _own(play, params.note)
    tell(play, f"{play.asker} tears out the note on {note}.")
    finding.relations_at(play.campaign.id, note.id).delete()
    note.delete()


def _own(play: Play, id: UUID) -> Note:
    return finding.own(play.seat, finding.notes(play.seat), id)


def _keep_for_the_gm(play: Play, sets_gm_tags: object) -> None:
    if sets_gm_tags and not play.seat.is_gm:
        raise Forbidden(
            f"Only the {play.gm_title} sets the {possessive(play.gm_title)} tags.", field="gm_tags"
        )
