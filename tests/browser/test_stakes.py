from playwright.sync_api import expect

from tests.browser.hands import card, close_report, dialog, enter_dice, fill, finish, press


def test_a_hand_of_poker_with_a_raise_and_a_cheat(gm, ada, desk, phone):
    gm.character("Slick", npc=True, cents=300)
    press(desk, "Start", "A contest for Stakes")
    for name in ("Ada", "Slick"):
        dialog(desk).get_by_label(name).check()
    press(desk, "Name the stakes")
    finish(desk, "Put it on the table", name="Poker", **{"sides.0.cents": 2, "sides.1.cents": 2})

    press(card(phone, "Poker"), "Raise")
    fill(dialog(phone), **{"choice.amount": 4})
    finish(phone, "Raise")
    press(card(desk, "Poker"), "Call short")
    expect(phone.locator(".pot strong")).to_have_text("$6")

    gm.do("campaign.set", players_type_rolls=True)
    card(phone, "Poker").get_by_role("button", name="Cheat ·").click()
    dialog(phone).get_by_text("We rolled real dice").click()
    dialog(phone).locator("[data-symbol=success]").fill("1")
    finish(phone, "Enter these dice")
    expect(card(phone, "Poker")).to_contain_text("The cheat worked")

    for _ in range(2):
        press(card(desk, "Poker"), "Play the exchange")
        enter_dice(desk, {"success": 3}, {})
        close_report(desk)
    expect(card(phone, "Poker")).to_be_hidden()
    assert gm.sheet(ada)["cents"] == 1300


def test_the_table_screen_shows_all_eight_sides(devices, gm):
    sides = [gm.character(f"Josiah Freeman {number}", cents=100) for number in range(8)]
    gm.do("stakes.start", sides=[{"character": each, "cents": 100} for each in sides])
    chairs = devices.table_screen(gm).locator(".chairs > li")
    expect(chairs).to_have_count(8)
    expect(chairs.last).to_be_in_viewport(ratio=1)


def test_a_busy_scene_leaves_its_npcs_on_the_table_screen(devices, gm):
    tv = devices.table_screen(gm)
    sides = [gm.character(f"Gambler {number}", cents=100, npc=True) for number in range(8)]
    gm.do("scene.start", audience="The Gold Room", markers=[{"label": "Cheat", "attitude": "wary"}])
    gm.do("stakes.start", sides=[{"character": each, "cents": 100} for each in sides])
    expect(tv.locator(".chairs > li")).to_have_count(8)
    expect(tv.locator("#npcs li")).to_have_count(8)
    expect(tv.locator("#npcs li").last).to_be_in_viewport(ratio=0.99)
