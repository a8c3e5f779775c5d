from base64 import b64decode
from io import BytesIO

import pytest
from PIL import ExifTags, Image

from campaign.characters.pictures import as_picture, size_of
from tests.core.scene import picture


def saved(image, format, **options):
    file = BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


@pytest.mark.parametrize(
    ("size", "kept"),
    [((4500, 300), (3000, 200)), ((60, 6000), (30, 3000)), ((9000, 1), (3000, 1)), ((9, 7),) * 2],
)
def test_a_picture_keeps_its_shape_within_the_limit(size, kept):
    assert size_of(as_picture(b64decode(picture(size)))) == kept


def test_a_phones_photograph_stands_upright_and_loses_its_remarks():
    exif = Image.Exif()
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.ImageDescription: "the killer"})
    jpeg = as_picture(saved(Image.new("RGB", (40, 20)), "JPEG", exif=exif, comment="the killer"))
    assert size_of(jpeg) == (20, 40)
    assert b"killer" not in jpeg


def test_a_scan_in_deep_greys_keeps_them():
    jpeg = as_picture(saved(Image.new("I;16", (8, 8), 100 * 257), "PNG"))
    assert Image.open(BytesIO(jpeg)).getpixel((4, 4)) == (100, 100, 100)


@pytest.mark.parametrize(
    ("size", "format", "cause"),
    [
        ((8001, 8000), "PNG", "A picture can have at most 64 million pixels."),
        ((15_000, 15_000), "PNG", "A picture can have at most 64 million pixels."),
        ((1, 65_001), "PNG", "at most 65,000 pixels wide or high"),
        ((8, 8), "BMP", "not a JPEG, PNG, WebP or GIF"),
    ],
)
def test_a_picture_past_a_limit_is_refused_with_it(size, format, cause):
    with pytest.raises(ValueError, match=cause):
        as_picture(saved(Image.new("1", size), format))


def test_a_webp_has_a_lower_limit(monkeypatch):
    monkeypatch.setattr("campaign.characters.pictures.MOST_WEBP_PIXELS", 10**6)
    with pytest.raises(ValueError, match="A WebP picture can have at most 1 million"):
        as_picture(saved(Image.new("RGB", (1001, 1000)), "WEBP"))


@pytest.mark.parametrize("format", ["PNG", "JPEG", "GIF", "WEBP"])
def test_nothing_that_rides_behind_the_pixels_is_kept(format):
    jpeg = as_picture(saved(Image.new("RGB", (9, 9)), format) + b"<script>")
    assert (Image.open(BytesIO(jpeg)).format, b"<script>" in jpeg) == ("JPEG", False)


def test_a_large_picture_has_no_seams_and_what_is_clear_shows_the_paper():
    half = Image.new("RGBA", (41, 6001), (0, 0, 0, 0))
    half.paste((0, 0, 200, 255), (0, 0, 41, 3000))
    drawn = Image.open(BytesIO(as_picture(saved(half, "PNG"))))
    reds = [drawn.getpixel((5, row))[0] for row in range(drawn.height)]
    assert (max(reds[:1480]) < 5, min(reds[1520:]) > 239) == (True, True)


def test_a_progressive_jpeg_is_taken_unless_its_scans_go_on_and_on():
    jpeg = saved(Image.new("CMYK", (9, 9)), "JPEG", progressive=True)
    assert size_of(as_picture(jpeg)) == (9, 9)
    last_scan = jpeg[jpeg.rfind(b"\xff\xda") : -2]
    with pytest.raises(ValueError, match="at most 64 scans"):
        as_picture(jpeg[:-2] + last_scan * 50 + jpeg[-2:])
