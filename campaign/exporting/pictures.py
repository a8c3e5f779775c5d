"""A file's pictures. Like any upload, each is drawn afresh before a screen gets it."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import QuerySet
from django.db.models.functions import Coalesce

from campaign.characters import pictures
from campaign.characters.models import Picture
from campaign.core.refusals import TooLarge
from campaign.exporting.contents import Row, table_of
from campaign.exporting.ids import Renaming
from campaign.exporting.layout import Damaged, picture_path
from campaign.exporting.models import Original
from campaign.exporting.reading import Export

MOST_PIXELS_IN_THE_BROWSER = 1_000_000_000  # They take some 20 seconds to draw.


def to_export(campaign_id: UUID) -> QuerySet[Picture, tuple[UUID, bytes]]:
    return (
        table_of(Picture).rows_of(campaign_id).values_list("id", Coalesce("original__jpeg", "jpeg"))
    )


def check(export: Export, ids: Iterable[str], *, by_host: bool) -> None:
    """By their headings alone, so that a refusal is quick."""
    pixels = 0
    for id in ids:
        try:
            width, height = pictures.size_of(export.picture(id))
        except ValueError:
            raise Damaged(f"{picture_path(id)} is not a JPEG picture") from None
        if max(width, height) > pictures.LONGEST_SIDE:
            raise TooLarge(
                f"{picture_path(id)} is over {pictures.LONGEST_SIDE:,} pixels on a side."
            )
        pixels += width * height
        if pixels > MOST_PIXELS_IN_THE_BROWSER and not by_host:
            raise TooLarge(
                f"Its pictures have over {MOST_PIXELS_IN_THE_BROWSER // 10**6:,} million pixels. "
                "The host can restore it by command."
            )


def restore(export: Export, row: Row, renaming: Renaming) -> None:
    original, path = export.picture(row["id"]), picture_path(row["id"])
    try:
        redrawn = pictures.as_picture(original)
    except pictures.TooBig as error:
        raise TooLarge(f"{path} is too large. {error}") from None
    except ValueError:
        raise Damaged(f"{path} cannot be drawn") from None
    ids = {column: renaming(id) for column, id in row.items()}
    Original.objects.create(picture=Picture.objects.create(**ids, jpeg=redrawn), jpeg=original)
