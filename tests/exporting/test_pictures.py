from io import BytesIO

import pytest
from PIL import Image

from campaign.core.refusals import TooLarge
from campaign.exporting import pictures
from campaign.exporting.models import Original
from tests.core.scene import picture
from tests.exporting.files import exported, members, refusal, restored, wipe, zipped


def jpeg(size=(48, 60), **options):
    file = BytesIO()
    Image.new("RGB", size, "sienna").save(file, "JPEG", **options)
    return file.getvalue()


@pytest.fixture
def with_portrait(gm, ada):
    """Gives an export in which these bytes are the one picture."""
    gm.do("character.portrait", character=ada, picture=picture())
    files = members(exported(gm.campaign))
    wipe(gm.campaign)
    [name] = [name for name in files if name.startswith("pictures/")]
    return lambda data: zipped(files | {name: data})


@pytest.mark.parametrize("by_host", [True, False])
def test_a_screen_gets_only_the_pixels_of_a_restored_picture(with_portrait, by_host):
    gm = restored(with_portrait(jpeg(comment=b"<script>") + b"<script>"), by_host=by_host)
    [ada] = gm.overview()["characters"]
    shown = gm.browser().get(gm.sheet(ada["id"])["portrait"])
    assert shown["Content-Type"] == "image/jpeg"
    assert b"<script>" not in shown.content
    drawn = Image.open(BytesIO(shown.content))
    assert drawn.size == (48, 60)
    assert drawn.getpixel((24, 30)) == pytest.approx((160, 82, 45), abs=3)


def test_a_picture_is_the_same_after_many_moves(with_portrait):
    data = with_portrait(sharp := jpeg(quality=100))
    for _ in range(3):
        data = exported(restored(data).campaign)
    assert sharp in members(data).values()


def test_purging_a_campaign_leaves_none_of_its_pictures(with_portrait):
    gm = restored(with_portrait(jpeg()))
    assert Original.objects.count() == 1
    wipe(gm.campaign)
    assert Original.objects.count() == 0


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is not a JPEG"),
        (b"<svg></svg>", "is not a JPEG"),
        (jpeg()[:30], "is not a JPEG"),
        (jpeg()[:-20], "cannot be drawn"),
        (jpeg((3001, 1)), "over 3,000 pixels"),
        (jpeg(progressive=True) * 7, "at most 64 scans"),
    ],
    ids=["empty", "svg", "cut in its heading", "cut in its pixels", "wide", "rescanned"],
)
def test_a_bad_picture_is_refused_by_name(with_portrait, data, cause):
    message = refusal(with_portrait(data))
    assert cause in message
    assert "pictures/" in message


def test_only_the_host_restores_pictures_that_would_take_long_to_draw(with_portrait, monkeypatch):
    monkeypatch.setattr(pictures, "MOST_PIXELS_IN_THE_BROWSER", 48 * 60 - 1)
    with pytest.raises(TooLarge, match="The host can restore it by command"):
        restored(with_portrait(jpeg()), by_host=False)
    assert restored(with_portrait(jpeg())).overview()["characters"]
