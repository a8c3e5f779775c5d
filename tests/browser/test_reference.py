from playwright.sync_api import expect

from tests.browser.devices import live
from tests.browser.hands import finish, press


def follow(page, within, name):
    """The page that is left is live too, so wait for the next one before asking."""
    with page.expect_navigation():
        within.get_by_role("link", name=name).click()
    return live(page)


def test_a_players_open_article_follows_the_gms_house_rule_and_its_putting_back(desk, phone):
    phone.get_by_role("button", name="World").click()
    follow(phone, phone, "Rules").get_by_label("Search the rules").fill("call short")
    follow(phone, phone, "If you lack the cash")
    expect(phone.get_by_role("article")).to_contain_text("After 5 exchanges")

    press(desk, "Campaign")
    follow(desk, desk, "The rules, and house values")
    follow(desk, desk.get_by_role("main").locator("p.row"), "Stakes")
    desk.get_by_role("button", name="Change Value of Most exchanges").click()
    finish(desk, "Play it this way", **{"cells.value": 7})
    expect(phone.get_by_role("article")).to_contain_text("After 7 exchanges")
    press(desk, "Put back Most exchanges")
    expect(phone.get_by_role("article")).to_contain_text("After 5 exchanges")


def test_the_gm_adds_a_row_and_finds_it_with_the_palette(gm, desk):
    desk.goto(f"/c/{gm.campaign}/rules/tables/skills")
    press(live(desk), "Add a row")
    finish(desk, "Add it", **{"cells.name": "Trick Roping", "cells.characteristic": "Agility"})
    expect(desk.locator("#row-trick_roping")).to_contain_text("agility")
    follow(desk, desk, "Dashboard").keyboard.press("Control+k")
    desk.get_by_role("searchbox", name="Find").fill("trick roping")
    desk.keyboard.press("Enter")
    expect(desk.locator(":target")).to_contain_text("Trick Roping")


def test_the_contents_show_the_page_that_is_open(gm, desk):
    contents = desk.get_by_role("navigation", name="Contents")
    desk.goto(f"/c/{gm.campaign}/rules/tables/weapons")
    expect(contents.get_by_role("link", name="Weapons")).to_be_in_viewport(ratio=1)
    follow(desk, contents, "Checks")
    expect(contents.get_by_role("heading", name="The Old West")).to_be_in_viewport(ratio=1)


def test_a_new_item_of_news_is_dated_today(gm, desk):
    year, month, day = map(int, gm.overview()["date"].split("-"))
    desk.goto(f"/c/{gm.campaign}/rules/tables/news")
    press(live(desk), "Add a row")
    finish(desk, "Add it", **{"cells.name": "Rain at last"})
    for column, value in {"Year": year, "Month": month, "Day": day}.items():
        expect(
            desk.get_by_role("button", name=f"{column} of Rain at last: {value}")
        ).to_be_visible()
