from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.devices import DESK, PHONE


def fill(page, **fields):
    for name, text in fields.items():
        page.locator(f"[name={name}]").fill(text)


def press(page, button):
    page.get_by_role("button", name=button, exact=True).click()


def test_a_clerk_enters_an_npc_and_the_gm_brings_it_in_and_changes_a_rule(server, new_context):
    gm, clerk, complaints = new_context().new_page(), new_context().new_page(), []
    gm.goto(server.url + urlsplit(server.demo()["gm_link"]).path)
    gm.goto(f"{server.url}/admin/core/user/add/")
    for page in (gm, clerk):
        page.on("pageerror", lambda error: complaints.append(error.message))
        page.on("console", lambda said: "Security Policy" in said.text and complaints.append(said))

    fill(gm, username="clerk", password1="long-way-west", password2="long-way-west")
    press(gm, "Save")
    expect(gm.get_by_role("row", name="clerk")).to_contain_text("Data entry")

    clerk.goto(f"{server.url}/admin/library/npc/add/")
    fill(clerk, username="clerk", password="long-way-west")
    press(clerk, "Log in")
    fill(clerk, name="Dutch Henry", might="3", skills="Rideing 2")
    press(clerk, "Save")
    expect(clerk.get_by_text("Did you mean Riding?")).to_be_visible()
    fill(clerk, skills="Riding 2")
    press(clerk, "Save")
    expect(clerk.get_by_role("row", name="Dutch Henry")).to_contain_text("Riding 2")

    gm.goto(f"{server.url}/admin/library/npc/")
    gm.get_by_role("link", name="Dutch Henry").click()
    gm.get_by_role("link", name="Bring into a campaign").click()
    gm.get_by_label("Hidden").check()
    press(gm, "Bring in")
    expect(gm.get_by_text("Dutch Henry waits unseen.")).to_be_visible()

    gm.goto(f"{server.url}/admin/core/ruletable/?q=keeps+itself")
    gm.get_by_role("link", name="Days that a horse keeps itself").click()
    fill(gm, value="5")
    press(gm, "Save")
    expect(gm.get_by_role("row", name="keeps itself")).to_contain_text("was 3")
    assert complaints == []


@pytest.mark.parametrize("kind", [DESK, PHONE], ids=["desk", "phone"])
def test_no_page_of_the_admin_is_wider_than_the_screen(devices, gm, kind):
    page = devices.live(kind, gm.link)
    for path in ("", "core/ruletable/", "library/price/", "library/npc/add/", "import"):
        page.goto(f"/admin/{path}")
        assert page.evaluate("document.documentElement.scrollWidth") == kind["viewport"]["width"]


def test_a_new_price_begins_at_its_name(desk):
    desk.goto("/admin/library/price/add/")
    expect(desk.get_by_label("Name")).to_be_focused()
