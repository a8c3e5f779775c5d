from base64 import b64decode
from math import dist

import pytest
from playwright.sync_api import expect

from tests.browser.devices import live
from tests.browser.hands import close_report, dialog, enter_dice, fill, finish, press, report
from tests.browser.test_looks import phone_faults, violations
from tests.core.scene import picture


def open_map(page, gm):
    page.goto(f"/c/{gm.campaign}/map")
    return live(page)


def place(page, key):
    return page.locator(f"[data-place={key}] .hit")


@pytest.fixture
def chart(gm, ada, desk):
    """The GM's map, with Ada mounted in Cheyenne."""
    gm.do("horse.create", name="Pepper", owner=ada)
    gm.do("travel.put", place="Cheyenne")
    return open_map(desk, gm)


def test_a_player_plans_the_gm_sets_out_and_every_screen_follows(gm, ada, chart, phone, devices):
    tv = devices.table_screen(gm)
    place(open_map(phone, gm), "fort_laramie").tap()
    expect(phone.locator("#journey-summary")).to_contain_text("89 miles printed in 3 days")
    assert phone_faults(phone) == []

    place(chart, "fort_laramie").click()
    press(chart, "Set out…")
    fill(dialog(chart), way_is="Yes: one hazard check")
    expect(dialog(chart)).to_contain_text("to succeed")
    assert violations(chart) == []
    expect(enter_dice(chart, success=2, calamity=1)).to_contain_text("arrives at Fort Laramie")
    close_report(chart)
    expect(phone.locator("#map-group")).to_contain_text("4 September 1874")
    expect(tv.get_by_role("img", name="The way to Fort Laramie")).to_be_visible()
    assert violations(chart) == []

    chart.get_by_role("link", name="Dashboard").click()
    press(live(chart), "Expose to illness…")
    finish(chart, "Expose them", name="dysentery")
    assert [each["name"] for each in gm.sheet(ada)["exposures"]] == ["dysentery"]


def test_the_gm_adds_a_place_by_keyboard_and_a_route_by_pointing(gm, chart):
    press(chart, "Add a place")
    for key in ("+", "ArrowLeft", "Enter"):
        chart.keyboard.press(key)
    expect(dialog(chart).get_by_label("Territory")).to_have_value("Nebraska")
    finish(chart, "Put it on the map", name="Dry Gulch")
    place(chart, "dry_gulch").click()
    expect(chart.get_by_text("No open route leads there.")).to_be_visible()
    press(chart, "Add a route")
    place(chart, "sidney").click()
    finish(chart, "Draw the route", miles=18)
    expect(chart.locator("#journey-summary")).to_contain_text("120 miles")

    press(chart, "Move")
    chart.locator("#map").click(position={"x": 600, "y": 300})
    expect(chart.locator("#toast")).to_contain_text("changes Dry Gulch")
    press(chart, "Set out…", "Set out")
    expect(report(chart)).to_contain_text("arrives at Dry Gulch")
    close_report(chart)
    press(chart, "Change")
    finish(chart, "Take it off the map, with its routes")
    expect(place(chart, "dry_gulch")).to_have_count(0)


def test_a_new_route_waits_for_its_end_and_cannot_replace_one_that_is_there(gm, chart):
    chart.get_by_label("Where to").select_option(label="Cheyenne")
    press(chart, "Add a route")
    place(chart, "cheyenne").click()
    end = dialog(chart).get_by_label("From Cheyenne to")
    expect(end).to_be_focused()
    expect(end).to_have_value("")
    assert {"Cheyenne", "Pine Bluffs"}.isdisjoint(end.get_by_role("option").all_inner_texts())
    assert violations(chart) == []
    finish(chart, "Draw the route", end="Sidney")
    assert gm.last_line() == "The GM draws the route from Cheyenne to Sidney."

    press(chart, "Change the route to Sidney")
    fill(dialog(chart), trail="")
    press(dialog(chart), "Save")
    expect(dialog(chart).get_by_role("alert")).to_contain_text("Give a year")
    years = [dialog(chart).locator(f"[name={each}]").bounding_box() for each in ("trail", "rail")]
    assert years[0]["y"] == years[1]["y"]


def test_the_gm_uploads_a_picture_and_pins_it(chart):
    press(chart, "Upload your own map")
    file = {"name": "map.png", "mimeType": "image/png", "buffer": b64decode(picture((300, 200)))}
    dialog(chart).get_by_label("Picture").set_input_files(file)
    finish(chart, "Put it up")
    press(chart, "Pin a place")
    chart.locator("#map").click(position={"x": 300, "y": 300})
    finish(chart, "Pin it here", place="Cheyenne")
    frame, pin = chart.locator("#map").bounding_box(), place(chart, "cheyenne").bounding_box()
    assert pin["x"] + pin["width"] / 2 - frame["x"] == pytest.approx(300, abs=2)
    press(chart, "The drawn map")
    expect(place(chart, "denver")).to_be_visible()


def settle(page):
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def middle(page, key):
    box = place(page, key).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def span(page):
    return dist(middle(page, "cheyenne"), middle(page, "fort_laramie"))


def test_the_wheel_zooms_at_the_pointer_and_a_drag_chooses_nothing(chart):
    (x, y), before = middle(chart, "fort_laramie"), span(chart)
    chart.mouse.move(x, y)
    chart.mouse.wheel(0, -400)
    settle(chart)
    assert span(chart) == pytest.approx(before * 2, abs=2)
    assert middle(chart, "fort_laramie") == pytest.approx((x, y), abs=2)

    chart.mouse.down()
    chart.mouse.move(x + 80, y - 50, steps=4)
    chart.mouse.up()
    assert middle(chart, "fort_laramie") == pytest.approx((x + 80, y - 50), abs=2)
    assert "to=" not in chart.url


def test_a_pinch_zooms_and_every_page_of_the_world_is_in_reach(gm, chart, phone):
    before, touch = span(open_map(phone, gm)), phone.context.new_cdp_session(phone)
    for kind, apart in [("touchStart", 40), ("touchMove", 60), ("touchMove", 80)]:
        fingers = [{"x": 190 + side * apart, "y": 300} for side in (-1, 1)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    settle(phone)
    assert span(phone) == pytest.approx(before * 2, abs=2)
    expect(phone.get_by_role("link", name="Recaps")).to_be_in_viewport(ratio=1)


def test_the_table_screens_map_leaves_room_for_the_scene(gm, chart, devices):
    for name in ("Bo", "Cass", "Dell", "Eli", "Finn"):
        gm.character(name)
        gm.character(f"Deputy {name}", npc=True, hidden=False)
    gm.do("travel.start", to="Laramie", way="foot", advance=False)
    tv = devices.table_screen(gm)
    expect(tv.get_by_role("img", name="The way to Laramie")).to_be_in_viewport(ratio=1)
    expect(tv.get_by_text("is bound for Laramie")).to_be_in_viewport(ratio=1)
    expect(tv.get_by_text("Deputy Finn")).to_be_in_viewport(ratio=1)
    assert tv.evaluate("document.documentElement.scrollHeight") == 1080
