import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.html import strip_tags

from tests.games.reading import page
from tests.live.open_pages import RELOAD
from tests.playing import choose


@pytest.mark.parametrize("route", ["", "table", "characters/{}/"])
def test_shared_screens_speak_of_playing_cards(gm, ada, route):
    words = strip_tags(page(gm, route.format(ada)).partition("<main")[2])
    assert re.findall(r"(?i)\broll(?:s|ed)?\b(?! any dice)", words) == []
    assert re.search(r"Play|last play", words)


def test_the_log_marks_real_cards(gm, player, ada, bo, hand):
    check = {"character": ada, "skill": "eye", "difficulty": 9}
    assert "enters real cards" in player.refusal("check.roll", **check, rolls=[10])
    gm.do("campaign.set", players_type_rolls=True)
    tag = '<span class="tag">real card'
    player.do("check.roll", **check, card=hand[7])
    assert tag not in page(gm, "table")
    player.do("check.roll", **check, rolls=[10])
    assert tag in page(gm, "table")
    flip = {"procedure": gm.make("initiative.start"), "choice": {"name": "flip"}}
    gm.do("procedure.choose", **flip, rolls=[3, 4])
    assert tag + "s" in page(gm, "table")


@pytest.mark.parametrize("route", ["", "table", "characters/{}/"])
def test_a_party_in_a_flip_costs_no_more_queries_than_two(gm, ada, bo, route):
    def queries():
        id, browser = gm.make("initiative.start"), gm.browser()
        url = f"/c/{gm.campaign}/{route.format(ada)}"
        browser.get(url)
        with CaptureQueriesContext(connection) as captured:
            assert browser.get(url, headers=RELOAD).status_code == 200
        count = len(captured)
        choose(gm, id, "abandon")
        return count

    def recruit(name, **more):
        id = gm.character(name, **more)
        for gear in ("Rifle", "Scope"):
            gm.do("gear.add", character=id, name=gear)
        gm.do("fitting.set", character=id, gear="Scope", fitted=True)

    recruit("Rook", npc=True)
    few = queries()
    for name in ("Cy", "Di", "Ed", "Flo"):
        recruit(name)
        recruit(f"{name}'s foe", npc=True)
    assert queries() == few
