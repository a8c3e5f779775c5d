"""Fit, reach and accessibility, on the sample campaign with a sixth rider and things waiting."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.devices import DESK, PHONE, live
from tests.browser.hands import button, card, dialog, finish, press, report, tab, tap_skill, unfold
from tests.live.remote import RemoteTable

# A tick is as large as its label.
TOO_SMALL = """() => [...(document.querySelector("dialog[open]") ?? document)
    .querySelectorAll("button, .button, input, select, textarea, summary")]
    .filter((each) => each.checkVisibility())
    .map((each) => each.closest(".tick") ?? each)
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map((each) => each.outerHTML.slice(0, 120))"""
TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll("dialog[open]")]
    .filter((each) => each.scrollWidth > 390).map((each) => each.tagName)"""
BROKEN_WORDS = r"""(dialog) => {
    const texts = document.createTreeWalker(dialog, NodeFilter.SHOW_TEXT);
    const broken = [];
    for (let text; (text = texts.nextNode()); ) {
        for (const word of text.data.matchAll(/\w+/g)) {
            const range = new Range();
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            if (range.getClientRects().length > 1) broken.push(word[0]);
        }
    }
    return broken;
}"""
COVERED = """() => {
    const stops = [...(document.querySelector("dialog[open]") ?? document)
        .querySelectorAll("button, input, select, textarea")]
        .filter((each) => each.checkVisibility() && each.tabIndex >= 0);
    return [...stops, ...stops.toReversed()].filter((each) => {
        each.focus();
        const { x, y, width, height } = each.getBoundingClientRect();
        return !each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }).map((each) => each.outerHTML.slice(0, 120));
}"""


@pytest.fixture(scope="module")
def sample(server):
    made = server.demo()
    gm = RemoteTable(server, server.token, made["campaign"], made["gm_link"])
    gm.join_link = made["join_link"]
    gm.do("campaign.set", players_type_rolls=True)
    wren = gm.character("Wren Abernathy-Oyelaran", role="Telegrapher", talents=["Grit"], cents=900)
    gm.do("horse.set", horse=gm.make("horse.create", name="Dot", owner=wren), bane_dice=1)
    gm.do("gear.add", character=wren, name="Telegraph key")
    gm.do("illness.start", character=wren, name="ague", severity="mild")
    gm.do("bounty.post", character=wren, offense="serious", authority="Western Union")
    gm.calamity(wren)
    gm.player = gm.invite(wren, "Sam")
    return gm


@pytest.fixture(scope="module")
def signed_in(sample, browser):
    """The GM's link works once, so its cookie is kept."""
    with browser.new_context() as context:
        context.request.get(sample.link)
        return {"storage_state": context.storage_state()}


@pytest.fixture
def desk(devices, sample, signed_in):
    return devices.live(DESK | signed_in, f"/c/{sample.campaign}/")


@pytest.fixture
def phone(devices, sample):
    return devices.live(PHONE, sample.player.link)


def violations(page):
    """All of axe's rules by daylight. By lamplight only the colours differ."""
    found = []
    scope = "#dialog" if dialog(page).is_visible() else None
    for scheme, rules in [("light", {}), ("dark", {"runOnly": ["color-contrast"]})]:
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        results = Axe().run(page, scope, {"resultTypes": ["violations"], **rules})
        for each in results.response["violations"]:
            found += [f"{scheme} {each['id']}: {node['html'][:120]}" for node in each["nodes"]]
    return found


def phone_faults(page):
    return page.evaluate(TOO_SMALL) + page.evaluate(TOO_WIDE) + violations(page)


def test_the_dashboard_shows_six_characters_without_scrolling(desk):
    cards = desk.locator("#party").get_by_role("article")
    expect(cards).to_have_count(6)
    for each in cards.all():
        expect(each).to_be_in_viewport(ratio=1)
    assert desk.evaluate("document.documentElement.scrollHeight") == 900


def test_the_dashboard_suits_a_phone(devices, sample, signed_in):
    phone = devices.live(PHONE | signed_in, f"/c/{sample.campaign}/")
    assert phone.evaluate(TOO_SMALL) + phone.evaluate(TOO_WIDE) == []
    assert phone.locator("#party-title").bounding_box()["height"] < 30
    expect(phone.locator(".needs .card").first).to_be_in_viewport()
    card(phone, "Ada Whitlock").locator("header .grow").tap(position={"x": 20, "y": 34})
    expect(phone.get_by_role("heading", level=1)).to_have_text("Ada Whitlock")


def test_a_finger_can_press_each_figure_of_a_rule_table(devices, sample, signed_in):
    phone = devices.new(PHONE | signed_in)
    for table in ("figures", "severities", "weapons"):  # A grid, a folded grid, and cards.
        phone.goto(f"/c/{sample.campaign}/rules/tables/{table}")
        expect(phone.locator("button.cell").first).to_be_visible()
        assert phone.evaluate(TOO_SMALL) + phone.evaluate(TOO_WIDE) == []


def test_axe_finds_nothing_on_the_gms_screens(sample, desk):
    found = violations(desk)
    desk.get_by_role("link", name="Wren").click()
    found += violations(live(desk))
    for path in (f"/c/{sample.campaign}/table", "/", "/password"):
        desk.goto(path)
        found += violations(desk)
    assert found == []


def test_axe_finds_nothing_in_the_gms_dialogs(desk):
    found = []
    for way, sign in [
        (["Check for Ada Whitlock"], "#roll-button"),
        (["Add a character"], "form"),
        (["Players"], ".qr"),
        (["Stable"], "#stable"),
        (["Find Ctrl K"], "#found"),
        (["Campaign", "Announce an outbreak"], "form"),
        (["Bounty on Dutch Harlan"], ".poster"),
        (["Ague, Mild"], ".card"),
    ]:
        press(desk, *way)
        expect(dialog(desk).locator(sign)).to_be_visible()
        found += violations(desk)
        finish(desk, "Close")
    assert found == []


def test_typing_replaces_what_a_dialog_offers_and_escape_gives_the_focus_back(desk):
    opener = button(desk, "Advance several days")
    opener.press("Enter")
    expect(dialog(desk).get_by_role("spinbutton")).to_be_focused()
    desk.keyboard.type("3")
    expect(dialog(desk).get_by_role("spinbutton")).to_have_value("3")
    desk.keyboard.press("Escape")
    expect(opener).to_be_focused()


def test_the_keyboard_can_skip_the_party(desk):
    for key in ("Tab", "Tab", "Enter", "Tab"):
        desk.keyboard.press(key)
    expect(button(desk, "Write a line")).to_be_focused()


def test_the_focus_is_never_under_the_tabs_or_a_dialogs_edges(phone):
    assert phone.evaluate(COVERED) == []
    press(phone, "Edit")
    expect(dialog(phone)).to_be_visible()
    assert phone.evaluate(COVERED) == []


def test_each_tab_of_the_sheet_suits_a_phone(phone):
    found = []
    for name in ("Sheet", "Roll", "Gear", "Log"):
        tab(phone, name)
        found += phone_faults(phone)
        expect(phone.locator("#prognosis")).to_be_visible(visible=name == "Sheet")
    assert found == []


def test_a_long_choice_wraps_and_is_not_cut_off(phone):
    check = tap_skill(phone, "Riding")
    unfold(check, "The situation")
    audience = check.get_by_label("The audience's Attitude counts")
    one_line = audience.bounding_box()["height"]
    audience.select_option("true")
    assert audience.bounding_box()["height"] > one_line


def test_a_players_dialogs_suit_a_phone(phone):
    check = tap_skill(phone, "Riding")
    unfold(check, "The situation")
    unfold(check, "We rolled real dice")
    found = phone_faults(phone)
    press(phone, "Enter these dice")
    report(phone)
    found += phone_faults(phone)
    for way in (["Any dice"], ["Edit"], ["Gear", "Tend Dot"], ["Pay or receive"]):
        finish(phone, "Close")
        press(phone, *way)
        expect(dialog(phone)).to_be_visible()
        found += phone_faults(phone)
    assert found == []


def test_no_word_is_broken_among_those_whom_a_relation_can_name(phone):
    phone.get_by_role("link", name="Mentions and relations").click()
    press(phone, "Add a relation")
    expect(dialog(phone).get_by_role("radio", name="Ada Whitlock")).to_be_visible()
    assert dialog(phone).evaluate(BROKEN_WORDS) == []


def test_three_fields_leave_no_hole_on_a_phone(phone):
    press(phone, "Edit")
    name, role, cash = (
        dialog(phone).locator(f"[name={each}]").bounding_box() for each in ("name", "role", "cents")
    )
    assert name["width"] > role["width"] + cash["width"]
    assert role["y"] == cash["y"]


def test_the_ways_in_suit_a_phone(sample, devices, phone):
    phone.get_by_role("link", name="Poster").click()
    expect(phone.locator(".poster")).to_be_visible()
    found = phone_faults(phone)
    phone.goto(f"/c/{sample.campaign}/lobby")
    found += phone_faults(phone)
    stranger = devices.new(PHONE)
    for path in (sample.join_link, "/", "/sign-in", f"/c/{sample.campaign}/"):
        stranger.goto(path)
        found += phone_faults(stranger)
    assert found == []


def test_making_a_character_suits_a_phone(sample, phone):
    press(phone, "Spend XP")
    unfold(dialog(phone), "Other skills")
    found = phone_faults(phone)
    for step in ("role", "trade", "standing", "characteristics", "talents", "kit", "review"):
        phone.goto(f"/c/{sample.campaign}/making?role=scout&trade=Surveyor&go={step}")
        found += phone_faults(phone)
    assert found == []
