"""What reaches paper, from a browser that is in dark mode."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import DESK, PHONE, live
from tests.browser.hands import press
from tests.live.remote import RemoteTable

DARK = {"color_scheme": "dark"}
# The scores and skills are buttons too, and print as figures.
CONTROLS = """() => [...document.querySelectorAll("button, .button, input, select, textarea")]
    .filter((each) => each.checkVisibility())
    .filter((each) => !each.matches(".scores *, .skills *, .prints, :has(> .portrait)"))
    .map((each) => each.outerHTML)"""
COLOURS = """() => [...document.querySelectorAll("body, main *")]
    .filter((each) => each.checkVisibility())
    .map((each) => getComputedStyle(each))
    .flatMap((style) => [style.color, style.backgroundColor])"""


def printed(page, most_pages=1):
    """The words on the paper, once it is known to be short, grey, and free of controls."""
    live(page).emulate_media(media="print")
    for paper in ("Letter", "A4"):
        assert 1 <= len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) <= most_pages
    assert page.evaluate(CONTROLS) == []
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.locator("body")).to_have_css("color", "rgb(0, 0, 0)")
    colours = set(page.evaluate(COLOURS))
    assert [each for each in colours if len(set(re.findall(r"[\d.]+", each)[:3])) > 1] == []
    return page.locator("body").inner_text().lower()


@pytest.mark.parametrize("system", ["old-west", "wild-west-1873", "west-that-wasnt", "high-noon"])
def test_every_tab_of_a_sheet_is_printed_from_a_phone(server, devices, system):
    sample = json.loads(server.cli("demo", "--json", f"--system={system}"))
    gm = RemoteTable(server, server.token, sample["campaign"], sample["gm_link"])
    hero = gm.overview()["characters"][0]
    phone = devices.live(PHONE | DARK, gm.invite(hero["id"], "Sam").link)
    printed(phone, most_pages=1)
    phone.emulate_media(media="screen")
    gm.do("character.write", character=hero["id"], text="A line\n" * 8 + "The last line")
    gm.do("gear.add", character=hero["id"], name="Tin whistle")
    phone.reload()
    live(phone)
    phone.evaluate("window.print = () => { document.title = 'printed' }; 0")
    press(phone, "Print this sheet")
    expect(phone).to_have_title("printed")
    paper = printed(phone, most_pages=2)
    for words in (hero["name"].lower(), "the last line", "skills", "tin whistle", "\nlog\n"):
        assert words in paper


@pytest.fixture
def spy(gm):
    spy = gm.character("Silas Pruitt", npc=True, hidden=True, cents=900)
    gm.do("character.write", character=spy, page="gm_notes", text="Works for the railroad")
    return spy


def test_the_sheet_that_the_gm_hands_a_player_holds_no_secret(gm, ada, spy, devices):
    gm.do("character.write", character=ada, page="gm_notes", text="Her brother lives")
    gm.do("loan.make", lender=spy, borrower=ada, cents=500)
    desk = devices.live(DESK | DARK, gm.link)
    desk.get_by_role("link", name="Ada").click()
    expect(desk.locator("#cash")).to_contain_text("Silas")
    paper = printed(desk)
    assert "ada" in paper
    assert not re.search("silas|brother", paper)


def test_an_npcs_sheet_says_that_it_is_the_gms(gm, spy, devices):
    desk = devices.live(DESK | DARK, gm.link)
    desk.goto(f"/c/{gm.campaign}/characters/{spy}/")
    paper = printed(desk)
    assert "works for the railroad" in paper
    assert "not for players" in paper


def test_a_wordy_poster_keeps_to_one_page_and_warns_of_a_hidden_name(gm, spy, devices):
    wordy = dict.fromkeys(["charge", "authority", "reach"], "wrongdoing " * 7)
    bounty = gm.make("bounty.post", character=spy, offense="serious", **wordy)
    desk = devices.live(DESK | DARK, gm.link)
    desk.goto(f"/c/{gm.campaign}/bounties/{bounty}/poster")
    expect(desk.get_by_text("gives the name away")).to_be_visible()
    assert "gives the name away" not in printed(desk)


def test_a_recap_is_printed_without_what_was_secret(gm, ada, spy, devices):
    desk = devices.live(DESK | DARK, gm.link)
    desk.goto(f"/c/{gm.campaign}/recaps/1")
    expect(desk.locator("main")).to_contain_text("Silas")
    paper = printed(desk)
    assert "ada" in paper
    assert "silas" not in paper
