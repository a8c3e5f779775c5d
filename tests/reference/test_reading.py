import re
from pathlib import Path

import pytest
from django.test import Client

from tests.rules.table import SOURCE

ARTICLES = sorted((Path(__file__).parents[2] / "templates/old_west/reference").glob("*.html"))


def read(chair, path="", **query):
    return chair.browser().get(f"/c/{chair.campaign}/rules{path}", query)


def words(page):
    return " ".join(re.sub("<[^>]*>", "", page.text.partition("<main")[2]).split())


def test_every_link_in_every_article_leads_a_player_somewhere(player):
    links = set()
    for article in ARTICLES:
        page = read(player, f"/{article.stem.partition('-')[2]}")
        assert page.status_code == 200
        links |= set(re.findall(r'href="(/c/[^"#]+/rules[^"#]*)', page.text))
    assert {player.browser().get(link).status_code for link in links} == {200}


@pytest.mark.parametrize("article", ARTICLES, ids=lambda path: path.stem)
def test_no_number_is_typed_into_an_article(article):
    assert re.findall(r"\d", re.sub(r"{%.*?%}|<[^>]*>", "", article.read_text())) == []


def test_the_gm_has_every_table_and_a_form_for_its_rows(gm):
    for name, table in SOURCE.items():
        assert read(gm, f"/tables/{name}").text.count('id="row-') == len(table.rows)
        assert "rule.set" in read(gm, f"/tables/{name}/row", row=next(iter(table.rows))).text


def test_an_article_follows_a_house_rule_and_marks_it(gm, player):
    assert 'title="Printed">5 exchanges' in read(player, "/stakes").text
    gm.do("rule.set", table="stakes", row="most_exchanges", cells={"value": 1})
    assert 'title="A house value">1 exchange<' in read(player, "/stakes").text
    assert "1 was 5" in words(read(player, "/tables/stakes"))


def test_an_article_outlives_a_struck_row(gm):
    gm.do("rule.strike", table="arms_laws", row="cheyenne")
    assert "1867 (struck out)" in words(read(gm, "/arms-in-town"))


def test_a_search_finds_passages_and_rows(player):
    assert "If you lack the cash" in words(read(player, q="call SHORT"))
    assert "Lie Low" in words(read(player, q="quiet month"))
    assert "say nothing of" in words(read(player, q="zeppelin\0"))


def test_adversaries_never_reach_a_player(gm, player):
    before = read(player).text.partition("<main")[2], player.log()
    gm.do("rule.set", table="adversaries", cells={"name": "Wendigo"})
    assert "Wendigo" in words(read(gm, q="wendi"))
    assert "say nothing of" in words(read(player, q="wendi"))
    assert read(player, "/tables/adversaries").status_code == 404
    assert (read(player).text.partition("<main")[2], player.log()) == before


def test_only_the_gm_is_offered_changes(gm, player):
    assert "data-dialog" in read(gm, "/tables/talents").text
    assert "data-dialog" not in read(player, "/tables/talents").text
    assert read(player, "/tables/talents/row").status_code == 403


def test_a_stranger_reads_nothing(gm):
    assert Client().get(f"/c/{gm.campaign}/rules").status_code == 403


@pytest.mark.parametrize(
    "path", ["/nope", "/tables/nope", "/tables/stakes/row", "/tables/skills/row?row=nope"]
)
def test_what_is_not_there_is_missing(gm, path):
    assert gm.browser().get(f"/c/{gm.campaign}/rules{path}").status_code == 404


def test_a_page_is_sent_again_only_for_a_new_edition(gm):
    edition = re.search(r'name="edition" value="(\w+)"', read(gm).text)[1]
    assert read(gm, edition=edition).status_code == 204
    gm.do("rule.set", table="stakes", row="cheat_dice", cells={"value": 3})
    assert read(gm, edition=edition).status_code == 200


def test_the_palette_leads_to_articles_and_rows(gm):
    found = gm.browser().get(f"/c/{gm.campaign}/find", {"q": "cheat"}).text
    assert "/rules/stakes" in found
    assert "/rules/tables/stakes#row-cheat_dice" in found


@pytest.mark.parametrize(
    ("name", "complaint"), [("lie-low", "already has"), ("_", "needs a name"), ("x" * 81, "80")]
)
def test_a_new_row_needs_a_name_of_its_own(gm, name, complaint):
    assert complaint in gm.refusal("rule.set", table="talents", cells={"name": name})
