"""From the join code to the end of a scene, with the Dealer, a phone and the table screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import DESK, PHONE, TV, live
from tests.browser.hands import (
    card,
    close_report,
    dialog,
    fill,
    finish,
    open_world,
    press,
    report,
    roll,
    tab,
)
from tests.browser.test_looks import phone_faults, violations
from tests.browser.test_secrets import overhear
from tests.high_noon.hands import deal
from tests.live.remote import RemoteTable


@pytest.fixture
def gm(server):
    return RemoteTable.start(server, system="high-noon")


def choose(page, name):
    dialog(page).locator("label", has=page.get_by_role("img", name=name)).click()


def make_hattie(phone, gm):
    phone.goto(gm.join_link)
    phone.get_by_label("Your name").fill("Kit")
    press(phone, "Join, and make a character")
    live(phone).get_by_role("radio", name="Townsfolk").check()
    press(phone, "Raise Charming", "Raise Bluff", "Raise Bluff", "Raise Conjure Up")
    phone.get_by_role("checkbox", name="Spanish").check()
    expect(phone.locator(".points-left")).to_contain_text("14 points left")
    phone.reload()
    expect(live(phone).locator(".points-left")).to_contain_text("14 points left")
    assert phone_faults(phone) == []
    press(phone, "Deal me in")
    expect(phone.get_by_role("alert")).to_have_text("Give your character a name.")
    expect(phone.get_by_label("Your character's name")).to_be_in_viewport()
    phone.get_by_label("Your character's name").fill("Hattie")
    press(phone, "Deal me in")
    expect(phone.locator("#hand .playing-card")).to_have_count(4)
    live(phone)
    return gm.overview()["characters"][-1]["id"]


def test_a_newcomer_makes_a_character_and_plays_a_scene(gm, devices):
    rook = gm.character("Rook", npc=True)
    desk, phone, tv = devices.live(DESK, gm.link), devices.new(PHONE), devices.table_screen(gm)
    hattie = make_hattie(phone, gm)
    gm.do("hand.set", character=hattie, cards=[9, 5, 6, "Silver Tongue"], shuffle=True)
    gm.do("hand.set", character=rook, cards=[8, 2], shuffle=True)
    assert phone_faults(phone) == []

    press(desk, "Check for Hattie")
    fill(dialog(desk), skill="Bluff", sort="Tiers")
    texts = {"tiers.0.text": "The sheriff pays.", "tiers.2.text": "They ride off."}
    finish(desk, "Ask Kit to play it", **texts)
    choose(phone, "Card 5")
    expect(phone.locator("#roll-button")).to_contain_text("Play the 5 for 10")
    choose(phone, "Silver Tongue")
    expect(phone.locator("#roll-button")).to_contain_text("Play the 5 for 13")
    assert phone_faults(phone) == []
    expect(roll(phone)).to_contain_text("The sheriff pays.")
    close_report(phone)
    assert "They ride off" not in phone.content()

    press(desk, "Check for Rook")
    fill(dialog(desk), skill="Sneak", sort="Opposed")
    expect(dialog(desk)).to_contain_text("Wins")
    choose(desk, "Card 8")
    expect(desk.locator("#roll-button")).to_contain_text("Lay the 8 face down")
    assert violations(desk) == []
    roll(desk)
    close_report(desk)
    expect(tv.locator(".contest .back")).to_have_count(1)
    choose(phone, "Card 9")
    expect(phone.locator("#roll-button")).to_contain_text("Lay the 9 face down")
    expect(roll(phone)).to_contain_text("Rook's Sneak only ties with Hattie's Ascertain.")
    close_report(phone)
    expect(tv.locator("#last-roll")).to_contain_text("Rook turns over an 8.")
    press(desk, "Let it stand")

    for name in ("Rifle", "Scope"):
        gm.do("gear.add", character=hattie, name=name)
    tab(phone, "Gear")
    press(phone, "Fit Scope")
    choose(phone, "Card 6")
    expect(phone.locator("#roll-button")).to_contain_text("for 8")
    expect(roll(phone)).to_contain_text("Range is now 11.")
    close_report(phone)

    press(desk, "Scene", "Flip for initiative")
    finish(desk, "Call for antes")
    press(phone, "Ante")
    dialog(phone).locator("select").select_option(index=2)
    finish(phone, "Ante")
    expect(card(desk, "Hattie").locator(".speed-chips")).to_contain_text("1/3")
    press(desk, "Flip now")
    expect(roll(desk)).to_contain_text("The order is")
    close_report(desk)
    expect(tv.locator(".line-up [aria-current]")).to_be_visible()
    assert violations(desk) + violations(tv) == []
    press(desk, "Scene", "End the scene, and refill hands")
    expect(phone.locator(".speed-chips")).to_contain_text("3/3")


def test_no_hand_laid_card_or_unreached_tier_is_in_any_byte_sent_to_others(gm, devices):
    """The TV is signed in as the Dealer, and the rival looks at both sheets."""
    ada, bo = gm.character("Ada"), gm.character("Bo")
    player = gm.invite(ada)
    own, rival = devices.live(PHONE, player.link), devices.live(PHONE, gm.invite(bo).link)
    peek, tv = rival.context.new_page(), devices.live(TV, gm.link)
    deal(gm, bo, 1, 2)
    peek.goto(f"/c/{gm.campaign}/characters/{ada}/")
    tv.goto(f"/c/{gm.campaign}/table")
    pages = [own, rival, peek, tv]
    heard = [overhear(page) for page in pages]

    def reload():
        for page in pages:
            page.reload()
            live(page)

    reload()
    hand = deal(gm, ada, 9, 7, 3, "Silver Tongue")
    tiers = [{"target": 5, "text": "The sheriff pays."}, {"target": 20, "text": "They ride off."}]
    gm.do("check.ask", character=ada, skill="eye", tiers=tiers)
    choose(own, "Card 3")
    expect(own.locator("#roll-button")).to_contain_text("Play the 3")
    roll(own)
    cards = {"card": hand[9], "special": hand["Silver Tongue"]}
    against = {"character": bo, "skill": "eye"}
    player.do("check.roll", character=ada, skill="bluff", against=against, **cards)
    for page in pages:
        expect(page.locator(".contest .back")).to_have_count(1)
    reload()
    for page in pages:
        page.unroute_all(behavior="ignoreErrors")

    secrets = [*hand.values(), "Silver Tongue", "Card 9", "Card 7"]
    to_ada, *to_others = (" ".join(each) for each in heard)
    assert [each for each in (hand[9], "Silver Tongue", "Card 7") if each not in to_ada] == []
    assert "They ride off." not in to_ada
    for sent in to_others:
        assert "The sheriff pays." in sent
        assert [each for each in [*secrets, "They ride off."] if each in sent] == []


def test_the_dealer_plays_a_card_against_a_hazard(gm, devices):
    deal(gm, gm.character("Ada"), 9, 3)
    gm.do("travel.put", place="Cheyenne")
    desk = open_world(devices.live(DESK, gm.link), "Map")
    desk.get_by_label("Where to").select_option(label="Laramie")
    press(desk, "Set out…")
    fill(dialog(desk), way_is="Yes: one hazard check", **{"hazard.what": "a washout"})
    choose(desk, "Card 9")
    expect(desk.locator("#roll-button")).to_contain_text("Play the 9 for 11")
    expect(roll(desk)).to_contain_text("Ada gets them past a washout.")


def test_enter_plays_the_card_that_the_dealer_has_chosen(gm, devices):
    deal(gm, gm.character("Ada"), 9, 3)
    desk = devices.live(DESK, gm.link)
    press(desk, "Check for Ada")
    dialog(desk).get_by_role("radio", name="Card 9").press("Space")
    expect(desk.locator("#roll-button")).to_contain_text("Play the 9")
    desk.keyboard.press("Enter")
    expect(report(desk)).to_contain_text("Ada plays a 9")


def test_a_check_that_is_asked_stands_above_a_contest_of_others(gm, devices):
    ada, bo, cy = (gm.character(name) for name in ("Ada", "Bo", "Cy"))
    gm.do("check.ask", character=bo, skill="bluff", against={"character": cy, "skill": "eye"})
    gm.do("check.ask", character=ada, skill="eye", difficulty=10)
    phone = devices.live(PHONE, gm.invite(ada).link)
    asked, watched = phone.locator("#prompts > .waiting"), card(phone, "Bo against Cy")
    assert asked.bounding_box()["y"] < watched.bounding_box()["y"]
