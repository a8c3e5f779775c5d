"""Pictures are drawn afresh, so nothing of an upload but its pixels is ever served."""

import re
import warnings
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from math import ceil

from PIL import ExifTags, Image, ImageOps
from PIL.JpegImagePlugin import JpegImageFile

MOST_BYTES = 10 * 2**20
MOST_PIXELS = 64_000_000
MOST_WEBP_PIXELS = 25_000_000  # Its decoder holds four copies.
LONGEST_UPLOAD = 65_000  # pixels either way
# A progressive JPEG has some ten scans. Each is a pass over every pixel, and can be a few bytes.
MOST_SCANS = 64
SCAN = re.compile(rb"\xff\xda\x00[\x08\x0a\x0c\x0e][\x01-\x04]")
PORTRAIT = (480, 600)
LONGEST_SIDE = 3000
PAPER = "#f4ecd8"
ROWS_AT_ONCE = 64

# A file of a few kilobytes can unpack to 256 MB, and each thread would keep what it had freed.
DARKROOM = ThreadPoolExecutor(max_workers=1, thread_name_prefix="pictures")

Fit = Callable[[Image.Image], Image.Image]
Spare = Callable[[tuple[int, int]], int]  # how many times over a size has the pixels needed


class TooBig(ValueError):
    pass


def as_portrait(upload: bytes) -> bytes:
    def crop(picture: Image.Image) -> Image.Image:
        return ImageOps.fit(picture, PORTRAIT, centering=(0.5, 0.3))  # Faces are above the middle.

    return _redrawn(upload, lambda size: min(size) // max(PORTRAIT), crop)


def as_picture(upload: bytes) -> bytes:
    """A handout or a map: whole, in its own shape, and never enlarged."""

    def shrink(picture: Image.Image) -> Image.Image:
        picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        return picture

    return _redrawn(upload, lambda size: max(size) // LONGEST_SIDE, shrink)


def size_of(jpeg: bytes) -> tuple[int, int]:
    """Its width and height, as its heading gives them."""
    try:
        return JpegImageFile(BytesIO(jpeg)).size
    except (OSError, SyntaxError) as error:
        raise ValueError("That file is not a JPEG picture.") from error


def _redrawn(upload: bytes, spare: Spare, fit: Fit) -> bytes:
    if len(upload) > MOST_BYTES:
        raise TooBig(f"A picture can be at most {MOST_BYTES // 2**20} MB.")
    saved = BytesIO()
    try:
        drawn = DARKROOM.submit(lambda: fit(_on_paper(_opened(upload), spare))).result()
        drawn.save(saved, "JPEG", quality=82)
    except TooBig:
        raise
    except MemoryError:
        raise TooBig("The server has too little memory for so large a picture.") from None
    except (OSError, SyntaxError, ValueError):
        raise ValueError("That file is not a JPEG, PNG, WebP or GIF picture.") from None
    return saved.getvalue()


def _opened(upload: bytes) -> Image.Image:
    """Only its heading has been read."""
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            picture = Image.open(BytesIO(upload), formats=["JPEG", "PNG", "WEBP", "GIF"])
    except Image.DecompressionBombError:
        raise _too_many("A picture", MOST_PIXELS) from None
    pixels = picture.width * picture.height
    if picture.format == "WEBP" and pixels > MOST_WEBP_PIXELS:
        raise _too_many("A WebP picture", MOST_WEBP_PIXELS)
    if pixels > MOST_PIXELS:
        raise _too_many("A picture", MOST_PIXELS)
    if max(picture.size) > LONGEST_UPLOAD:
        raise TooBig(f"A picture can be at most {LONGEST_UPLOAD:,} pixels wide or high.")
    if isinstance(picture, JpegImageFile) and len(SCAN.findall(upload)) > MOST_SCANS:
        raise TooBig(f"A progressive JPEG can have at most {MOST_SCANS} scans.")
    return picture


def _too_many(what: str, most: int) -> TooBig:
    return TooBig(f"{what} can have at most {most // 10**6} million pixels.")


def _on_paper(picture: Image.Image, spare: Spare) -> Image.Image:
    """Upright, and without the pixels to spare. Band by band, so that no whole copy is made."""
    if (times := spare(picture.size)) > 1:  # A JPEG can be read at a fraction of its size.
        picture.draft("RGB", (ceil(picture.width / times), ceil(picture.height / times)))
    times, (width, height) = max(spare(picture.size), 1), picture.size
    paper = Image.new("RGB", (ceil(width / times), ceil(height / times)), PAPER)
    rows = ROWS_AT_ONCE * times
    for top in range(0, height, rows):
        band = _in_colour(picture.crop((0, top, width, min(top + rows, height)))).reduce(times)
        paper.paste(band, (0, top // times), mask=band)
    way_up = ExifTags.Base.Orientation
    paper.getexif()[way_up] = picture.getexif().get(way_up, 1)
    picture.close()
    ImageOps.exif_transpose(paper, in_place=True)
    return paper


def _in_colour(picture: Image.Image) -> Image.Image:
    if picture.mode == "I;16":  # A scanner's deep greys, which converting would clip to white.
        picture = picture.point(lambda grey: grey / 257)
    return picture.convert("RGBA")
