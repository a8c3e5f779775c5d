import pytest

from campaign.core.games import GAMES
from campaign.core.models import Campaign
from campaign.core.tables import shipped

LIST = "/admin/core/ruletable/"


def address(gm, table, row=None):
    return f"{LIST}{gm.campaign}/{table}/" + (f"?row={row}" if row else "")


def filled(browser, path, **typed):
    """What a browser would send from this page, with these fields retyped."""
    form = browser.get(path).context["form"]
    shown = {field.name: field.value() for field in form}
    return shown | {f"initial-{name}": value for name, value in shown.items()} | typed


def save(browser, path, **typed):
    return browser.post(path, filled(browser, path, **typed))


def house_rules(gm):
    return Campaign.objects.get(id=gm.campaign).house_rules


def found(browser, **query):
    listings = browser.get(LIST, query).context["selection"].found()
    return {str(row): row.state for listing in listings for row in listing.listed_rows}


def test_rows_are_found_by_any_of_their_words(owner, gm):
    assert found(owner, q="stands GUNFIRE") == {"Gun-broke": ""}


def test_rows_are_filtered_by_table_and_origin(owner, gm):
    assert found(owner, table="illnesses", origin="printed") == {"Consumption": ""}
    assert found(owner, table="difficulties", origin="house") == {}


def test_the_list_shows_what_the_campaign_changed_added_and_struck(owner, gm):
    gm.do("rule.set", table="illnesses", row="ague", cells={"severity": "grave"})
    gm.do("rule.set", table="illnesses", row="scurvy", cells={"severity": "mild"})
    gm.do("rule.strike", table="illnesses", row="cholera")
    states = {"Ague": "changed", "Cholera": "struck out", "Scurvy": "added"}
    assert found(owner, origin="campaign") == states


def test_a_changed_cell_is_marked_beside_what_it_was(owner, gm):
    gm.do("rule.set", table="difficulties", row="hard", cells={"trial_dice": 7})
    assert '<mark class="house">7</mark> <small>was 3</small>' in owner.get(LIST).text


def test_the_list_opens_on_the_campaign_last_played(owner, gm):
    denver = gm.start(name="Denver")
    gm.do("session.start")
    assert owner.get(LIST).context["title"] == "Rule tables of Cheyenne"
    assert owner.get(LIST, {"campaign": denver.campaign}).context["title"].endswith("Denver")


def test_without_a_campaign_the_shipped_tables_can_be_read(owner):
    page = owner.get(LIST).text
    assert ("Cholera" in page, "?row=" in page) == (True, False)


def test_an_edit_stores_only_what_changed_and_can_be_undone(owner, gm):
    save(owner, address(gm, "severities", "mild"), course=4)
    assert house_rules(gm) == {"severities": {"mild": {"course": 4}}}
    assert "Mild" in gm.do("undo")["entry"]["text"]
    assert house_rules(gm) == {}


@pytest.mark.parametrize("table", shipped(GAMES["old-west"]).values(), ids=lambda table: table.name)
def test_saving_an_untouched_row_changes_nothing(owner, gm, table):
    response = save(owner, address(gm, table.name, next(iter(table.rows))))
    assert "That would change nothing." in response.text


def test_a_stale_page_leaves_someone_elses_change_standing(owner, gm):
    path = address(gm, "severities", "mild")
    stale = filled(owner, path, course=4)
    gm.do("rule.set", table="severities", row="mild", cells={"strain": 5})
    owner.post(path, stale)
    assert house_rules(gm)["severities"]["mild"] == {"strain": 5, "course": 4}


def test_a_form_sent_twice_is_logged_once(owner, gm):
    path = address(gm, "severities", "mild")
    typed = filled(owner, path, course=4)
    owner.post(path, typed)
    owner.post(path, typed)
    assert sum("Mild" in entry["text"] for entry in gm.log()) == 1


def test_a_form_sent_again_with_another_value_counts(owner, gm):
    path = address(gm, "severities", "mild")
    typed = filled(owner, path, course=4)
    owner.post(path, typed)
    owner.post(path, typed | {"course": 6})
    assert house_rules(gm) == {"severities": {"mild": {"course": 6}}}


@pytest.mark.parametrize(
    ("field", "typed"), [("tier", 4), ("tier", "9" * 5000), ("text", "\0"), ("name", "--")]
)
def test_a_bad_cell_is_refused_beside_its_field(owner, gm, field, typed):
    response = save(owner, address(gm, "talents", "grit"), **{field: typed})
    assert list(response.context["form"].errors) == [field]


def test_the_rules_refusal_stands_by_the_form_and_keeps_what_was_typed(owner, gm):
    page = save(owner, address(gm, "bounty_bands", "minor"), bottom=777).text
    assert ("is above its top" in page, 'value="777"' in page) == (True, True)
    assert house_rules(gm) == {}


def test_an_added_row_is_played_at_once(owner, gm):
    save(owner, address(gm, "skills"), name="Trick Roping", characteristic="agility")
    assert gm.send("character.create", name="Will", skills={"trick roping": 3}).status_code == 200


def test_a_row_with_an_awkward_name_can_be_opened_again(owner, gm):
    save(owner, address(gm, "horse_traits"), name="Half/half & more?")
    assert "?row=half%2Fhalf_%26_more%3F" in owner.get(LIST).text
    assert owner.get(address(gm, "horse_traits", "half%2Fhalf_%26_more%3F")).status_code == 200


@pytest.mark.parametrize("name", ["marked", "At death's door"])
def test_adding_never_overwrites_a_row(owner, gm, name):
    response = save(owner, address(gm, "critical_injuries"), name=name)
    assert "already has" in response.context["form"].errors["name"][0]


def test_a_row_is_struck_out_and_put_back(owner, gm):
    owner.post(address(gm, "illnesses", "ague"), {"_strike": ""})
    assert found(owner, q="ague") == {"Ague": "struck out"}
    owner.post(address(gm, "illnesses", "ague"), {"_reset": ""})
    assert found(owner, q="ague") == {"Ague": ""}


def test_a_closed_table_neither_gains_nor_loses_a_row(owner, gm):
    assert owner.get(address(gm, "severities")).status_code == 404
    assert "are fixed" in owner.post(address(gm, "severities", "mild"), {"_strike": ""}).text


@pytest.mark.parametrize("tail", ["{}/nonsense/", "{}/skills/?row=nonsense"])
def test_an_unknown_table_or_row_is_not_found(owner, gm, tail):
    assert owner.get(LIST + tail.format(gm.campaign)).status_code == 404


def test_another_gms_tables_can_be_neither_read_nor_changed(owner, rival):
    assert owner.get(LIST, {"campaign": rival.campaign}).status_code == 404
    assert owner.post(address(rival, "illnesses", "ague"), {"_strike": ""}).status_code == 404


def test_a_gm_who_is_not_the_owner_changes_their_own(rival):
    save(rival.browser(), address(rival, "illnesses", "ague"), remits=True)
    assert house_rules(rival) == {"illnesses": {"ague": {"remits": True}}}


def test_data_entry_changes_no_rule(clerk, gm):
    assert clerk.post(address(gm, "illnesses", "ague"), {"_strike": ""}).status_code == 403


def test_a_value_can_be_tried_before_it_is_saved(owner, gm):
    path = address(gm, "figures", "find_rolls")
    assert "hunter finds the quarry” goes from" in save(owner, path, value=9, _forecast="1").text
    assert "must be at least 1" in save(owner, path, value=0, _forecast="1").text
    assert house_rules(gm) == {}
    assert "See what it does" not in owner.get(address(gm, "figures", "season_months")).text


def test_a_new_item_of_news_is_dated_today(owner, gm):
    today = Campaign.objects.get(id=gm.campaign).date
    save(owner, address(gm, "news"), name="Rain")
    dated = {"name": "Rain", "year": today.year, "month": today.month, "day": today.day}
    assert house_rules(gm)["news"]["rain"] == dated
