import pytest
from playwright.sync_api import expect

from tests.browser.devices import DESK, PHONE, live
from tests.browser.hands import (
    button,
    card,
    close_report,
    dialog,
    fill,
    finish,
    press,
    report,
    roll,
    track,
    unfold,
)
from tests.browser.test_looks import violations
from tests.live.remote import RemoteTable


@pytest.fixture
def gm(server):
    return RemoteTable.start(server, system="wild-west-1873")


def look(page):
    assert violations(page) == []


def enter(page, *numbers):
    unfold(dialog(page), "We rolled real dice")
    for place, number in enumerate(numbers):
        dialog(page).locator("[data-number]").nth(place).fill(str(number))
    press(dialog(page), "Enter these dice")
    return report(page)


def test_a_scout_is_rolled_up_shot_lied_to_and_tried(devices, gm):
    gm.character("Pat", npc=True)
    desk, tv = devices.live(DESK, gm.link), devices.table_screen(gm)
    phone = devices.live(PHONE, gm.invite(gm.character("Bill"), "Sam").link)
    phone.goto(f"/c/{gm.campaign}/wild-west-1873/making")
    fill(live(phone), name="Ted")
    phone.get_by_role("radio", name="Scout").check()
    look(phone)
    press(phone, "Roll the characteristics", "Learn skills", "Raise Observe")
    look(phone)
    dialog(phone).get_by_role("button", name="Learn, and keep").click()
    expect(phone.locator("#abilities")).to_contain_text("30%")

    press(card(desk, "Ted"), "Check for Ted")
    fill(dialog(desk), secret=True)
    expect(dialog(desk)).to_contain_text("D100: 30 or less")
    look(desk)
    expect(enter(desk, 88)).to_contain_text("a failure")
    close_report(desk)
    fill(desk.locator("#prompts"), text="Nobody is about.")
    press(desk, "Tell them")
    expect(phone.locator("#prompts")).to_contain_text("Nobody is about.")
    assert "a failure" not in phone.content() + tv.content()
    press(phone, "Noted")

    press(desk, "Start", "Count rounds")
    expect(dialog(desk).get_by_label("Pat")).to_be_checked()
    finish(desk, "Start counting")
    press(phone, "Ted attacks")
    fill(dialog(phone), target="Pat", metres=60)
    expect(dialog(phone)).to_contain_text("1D10")
    look(phone)
    expect(roll(phone)).to_contain_text("Pat with the Winchester, at 60 m")
    close_report(phone)
    press(desk, "Next round")
    expect(phone.get_by_role("heading", name="Round 2")).to_be_visible()
    press(phone, "Declare for Ted")
    dialog(phone).get_by_role("radio", name="Climb a wall").check()
    finish(phone, "Declare")
    expect(tv.locator(".actors")).to_contain_text("3 of 3 rounds left")
    look(desk)
    press(desk, "Stop counting", "More for Ted", "Take a hit")
    fill(dialog(desk), damage=13, location="Head")
    expect(dialog(desk)).to_contain_text("2 to the belly")
    enter(desk, 1)
    close_report(desk)
    expect(track(phone, "Wounds")).to_contain_text("2/")
    expect(phone.locator(".condition")).to_contain_text("Grazed D20 −1 · D100 −5")

    press(desk, "More for Ted", "Arrest and custody")
    finish(desk, "Arrest", charge="Murder")
    press(desk, "The court sits")
    press(phone, "Plead")
    finish(phone, "Plead")
    expect(tv.locator(".procedure")).to_contain_text("D100 +35")
    assert "Only you know" not in phone.content() + tv.content()
    for page in (desk, phone, tv):
        look(page)
    press(desk, "Pass sentence")
    enter(desk, 70, 1)
    close_report(desk)
    expect(phone.locator("#standing")).to_contain_text("The noose, at noon")
    press(desk, "Advance the day")
    close_report(desk)
    expect(button(desk, "Carry it out")).to_be_visible()
