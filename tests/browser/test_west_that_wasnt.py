import pytest
from playwright.sync_api import expect

from tests.browser.devices import DESK, PHONE, live
from tests.browser.hands import (
    card,
    close_report,
    dialog,
    fill,
    finish,
    press,
    report,
    roll,
    tap_skill,
    track,
    unfold,
)
from tests.browser.test_looks import phone_faults
from tests.live.remote import RemoteTable
from tests.west_that_wasnt.cases import person


@pytest.fixture
def gm(server):
    return RemoteTable.start(server, system="west-that-wasnt")


def make_a_shootist(phone):
    phone.get_by_role("link", name="Shootist").click()
    tally = phone.locator(".tally")
    expect(tally).to_contain_text("22 of 100")
    press(phone, "Next", "Next")
    assert phone_faults(phone) == []
    press(phone, "Next")
    fill(phone, **{"edges.0.name": "Dead Eye", "edges.3.name": "Yellow"})
    expect(tally).to_contain_text("18 of 100")
    phone.reload()
    expect(tally).to_contain_text("18 of 100")
    press(phone, "Name")
    fill(phone, name="Miranda")
    press(phone, "Ride out")
    phone.wait_for_url("**/characters/*/")
    return live(phone)


def test_a_hero_is_made_on_a_phone_and_plays_a_scene(devices, gm):
    player = gm.invite(gm.character("Ada"), "Sam")
    gm.character("Rafe", npc=True)
    phone, desk = devices.live(PHONE, player.link), devices.live(DESK, gm.link)
    phone.goto(f"/c/{gm.campaign}/west-that-wasnt/making")
    make_a_shootist(phone)
    unfold(phone, "Action Points")
    expect(phone.locator(".attributes [open]")).to_contain_text("8 + Quickness Bonus 2")

    check = tap_skill(phone, "Firearms 2", under="Draw")
    expect(check).to_contain_text("84% to reach 5")
    check.get_by_role("radio", name="Dead Eye").check()
    expect(check).to_contain_text("99% to reach 5")
    expect(roll(phone).locator(".action-card")).to_have_count(2)
    close_report(phone)

    card(desk, "Miranda").get_by_role("button", name="Check").click()
    unfold(dialog(desk), "We drew real cards")
    dialog(desk).locator("[data-number]").fill("11")
    press(dialog(desk), "Enter these cards")
    expect(report(desk)).to_contain_text("11 against 5, with 1 Bump")
    close_report(desk)
    press(desk, "Invoke: Yellow")
    press(phone, "Fail: the group gains 1 XP")
    expect(desk.locator("#posse")).to_contain_text("Group XP 1")

    press(desk, "Start a Conflict")
    finish(desk, "Start", name="The brawl")
    press(phone, "Attack")
    expect(roll(phone)).to_contain_text("Rafe with the fists")
    close_report(phone)
    expect(card(desk, "The brawl").locator("li", has_text="Miranda")).to_contain_text("7 AP")
    press(desk, "End the conflict")
    expect(card(phone, "The brawl")).to_be_hidden()


def test_an_attack_with_real_cards_leaves_the_join_code_on_the_table_screen(devices, gm):
    hank, rafe = person(gm, "Hank Daggett").id, gm.character("Rafe Sorrel", npc=True)
    gm.do("conflict.start", characters=[hank, rafe])
    desk, tv = devices.live(DESK, gm.link), devices.table_screen(gm)
    tv.set_viewport_size(DESK["viewport"])
    press(desk, "Attack")
    expect(dialog(desk).locator(".hand")).to_contain_text("Hank Daggett")
    dialog(desk).get_by_role("radio", name="Dead Eye").check()
    expect(dialog(desk)).to_contain_text("+3: the Sharp Edge")
    unfold(dialog(desk), "We drew real cards")
    for number, card_shows in enumerate(["3", "1", "5", "9"]):
        dialog(desk).locator("[data-number]").nth(number).fill(card_shows)
    press(dialog(desk), "Enter these cards")
    expect(tv.locator("#last-roll")).to_contain_text("deals 16 damage")

    gm.do("undo")
    shot = {"name": "attack", "target": rafe, "weapon": "revolver"}
    fight = gm.overview()["procedures"][0]["id"]
    options = {"edge": "Dead Eye", "modifier": 20}
    gm.do("procedure.choose", procedure=fight, choice=shot, options=options)
    expect(tv.locator("#last-roll .action-card").first.locator("span")).to_have_count(5)
    expect(tv.locator(".qr")).to_be_in_viewport(ratio=1)


def test_the_builder_shows_a_refusal_whichever_step_it_is_about(devices, gm):
    phone = devices.live(PHONE, gm.invite(gm.character("Ada"), "Sam").link)
    phone.goto(f"/c/{gm.campaign}/west-that-wasnt/making?blank")
    press(live(phone), "Past")
    unfold(phone, "An archetype of your own")
    fill(phone, **{"own_archetype.name": "Sawbones"})
    expect(phone.get_by_role("alert")).to_contain_text("skills")
    press(phone, "Next")
    expect(phone.get_by_role("alert")).to_be_in_viewport()
    fill(phone, name="Doc")
    with phone.expect_response("**/do/character.make"):
        press(phone, "Ride out")
    expect(phone.locator("#builder")).not_to_have_attribute("aria-busy", "true")
    expect(phone.get_by_role("alert")).to_be_in_viewport()


def test_wounds_and_a_hard_scene_leave_six_heroes_legible(devices, gm):
    heroes = [gm.character(name) for name in ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")]
    for hero in heroes:
        gm.do("character.set", character=hero, concussion=0, wounds=5)
    gm.do("posse.set", scene=["darkness", "extreme heat", "bad footing"])
    desk, tv = devices.live(DESK, gm.link), devices.table_screen(gm)
    state = card(desk, "Ada").get_by_text("Down · 5 physical wounds").bounding_box()
    figure = track(card(desk, "Ada"), "Concussion").bounding_box()
    assert state["y"] >= figure["y"] + figure["height"]
    assert desk.get_by_role("banner").bounding_box()["height"] < 80
    for screen in (desk, tv):
        expect(screen.get_by_text("Darkness −4")).to_be_in_viewport()
        expect(screen.locator(".reserves").last).to_be_in_viewport(ratio=1)
