import json
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from campaign.core.admin.roles import Role
from campaign.library import exporting
from campaign.library.models import Npc, Price
from tests.admin.accounts import account, signed_in

LIST = "Item,Price\nZither,$2 per day\n<b>Zinc tub,$3\n"


@pytest.fixture
def clerk(db):
    return signed_in(account("clerk", Role.DATA_ENTRY))


def send(client, data, path="/admin/import", **form):
    """Gives each line of the answer."""
    file = SimpleUploadedFile("list.csv", data.encode() if isinstance(data, str) else data)
    form = {"subject": "prices", "into": "library", "file": file, **form}
    response = client.post(f"{path}/file", form, headers={"HX-Request": "true"})
    return [json.loads(line) for line in response.getvalue().splitlines()]


def stored(**where):
    rows = Price.objects.filter(name__contains="Zi", **where).order_by("cents")
    return list(rows.values_list("cents", "unit"))


def test_a_preview_saves_nothing_and_shows_text_as_text(clerk):
    assert "&lt;b&gt;Zinc tub" in send(clerk, LIST)[-1]["html"]
    assert stored() == []


def test_a_clerk_imports_once_with_progress_and_can_undo(clerk):
    *progress, done = send(clerk, LIST, save="on")
    assert progress[-1] == {"doing": "Saving", "done": 2, "total": 2}
    assert "2 unchanged" in send(clerk, LIST, save="on")[-1]["html"]
    assert stored(campaign=None) == [(200, "day"), (300, "")]
    revision = re.search(r'name="revision" value="(.*?)"', done["html"])[1]
    clerk.post("/admin/import/undo", {"into": "library", "revision": revision})
    assert stored() == []


def test_a_gm_imports_into_the_campaign_as_one_entry(gm):
    send(gm.browser(), LIST, f"/c/{gm.campaign}/import", into=gm.campaign, save="on")
    assert stored(campaign=gm.campaign) == [(200, "day"), (300, "")]
    assert gm.last_line() == "Prices from list.csv: 2 added."
    gm.do("undo")
    assert stored() == []


def test_one_refused_row_stops_all_unless_it_is_left_out(clerk):
    data = LIST + "Zip,cheap\n"
    assert "Row 4: “cheap” is not a price" in send(clerk, data, save="on")[-1]["error"]
    assert stored() == []
    send(clerk, data, save="on", skip="on")
    assert len(stored()) == 2


def test_an_open_question_stops_all(clerk):
    data = LIST + "Zip,12½¢\n"
    assert "1 question needs an answer" in send(clerk, data, save="on", skip="on")[-1]["error"]
    send(clerk, data, save="on", **{"answer:round": "down"})
    assert stored()[0] == (12, "")


def test_nobody_imports_where_they_have_no_say(clerk, gm):
    assert send(clerk, LIST, into=gm.campaign, save="on") == [
        {"error": "You cannot import into that."}
    ]
    assert Client().post("/admin/import/file").status_code == 302
    assert stored() == []


@pytest.mark.parametrize("form", ["csv", "xlsx"])
@pytest.mark.parametrize(("model", "subject"), [(Price, "prices"), (Npc, "npcs")])
def test_an_export_comes_back_unchanged(clerk, form, model, subject):
    Price.objects.create(name="=1+1", cents=125, most_cents=200, extras={"Speed": "Fast"})
    sheet = {"characteristics": {"might": 3}, "skills": {"ranged:_light": 2}, "wounds": 9}
    gear = ["Rope, 50 feet", "Hat"]
    Npc.objects.create(name="-Al", system="old-west", kind="elite", gear=gear, **sheet)
    data = exporting.download(model.objects.all(), form).content
    done = send(clerk, data, subject=subject, save="on")[-1]
    assert f": {model.objects.count()} unchanged." in done.get("html", done)


def test_a_second_file_leaves_the_characteristics_that_it_has_no_column_for(clerk):
    send(clerk, "Name,Might,Agility\nZeke,2,4", subject="npcs", save="on")
    send(clerk, "Name,Might\nZeke,3", subject="npcs", save="on")
    assert Npc.objects.get(name="Zeke").characteristics == {"might": 3, "agility": 4}


def test_a_second_file_leaves_the_details_that_it_has_no_column_for(clerk):
    send(clerk, "Item,Price,Weight\nZither,$2,9 lb", save="on")
    second = "Item,Price,Wood\nZither,$2,Maple"
    send(clerk, second, save="on")
    assert Price.objects.get(name="Zither").extras == {"Weight": "9 lb", "Wood": "Maple"}
    assert "1 unchanged" in send(clerk, second, save="on")[-1]["html"]


def test_a_new_price_drops_the_words_of_the_old_one(clerk):
    send(clerk, "Item,Price\nZither,varies", save="on")
    assert Price.objects.get(name="Zither").extras == {"Price as written": "varies"}
    send(clerk, "Item,Price\nZither,$2", save="on")
    assert Price.objects.get(name="Zither").extras == {}


MANY_DETAILS = "".join(f",Detail {n}" for n in range(201))


@pytest.mark.parametrize(
    "data",
    [
        "Item,Price ($000)\nZither,2\nZinc mine,20000",
        f"Item,Price{MANY_DETAILS}\nZither,2000\nZinc mine,3{',x' * 201}",
    ],
    ids=["too dear", "too many details"],
)
def test_a_row_that_the_library_cannot_hold_can_be_left_out(clerk, data):
    form = {"save": "on", "answer:scale": "1000"}
    assert "1 row is refused. Row 3: " in send(clerk, data, **form)[-1]["error"]
    send(clerk, data, **form, skip="on")
    assert stored() == [(200_000, "")]
