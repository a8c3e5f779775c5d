import re

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from tests.live.open_pages import RELOAD

NEW_EACH_TIME = r"[0-9a-f]{8}-[0-9a-f-]{27}|[A-Za-z0-9]{64}|\d\d:\d\d(:[\d.]+)?"


@pytest.mark.parametrize("at_once", [True, False])
def test_a_player_gets_the_same_whatever_the_secret_die_shows(gm, bill, player, at_once):
    def received(shown):
        check = {"character": bill, "skill": "observe", "rolls": [shown]}
        if at_once:
            entry = gm.entry("check.roll", **check, told="Nobody.")
        else:
            prompt = gm.result("check.roll", **check, secret=True)["prompt"]
            entry = gm.entry("check.tell", prompt=prompt, text="Nobody.")
        pages = (f"characters/{bill}/", f"log/{entry}", f"log/{entry - 1}")
        answers = [
            *(player.get(path) for path in ("", "/log", f"/characters/{bill}")),
            *(player.get("/log", only=only) for only in ("rolls", "secrets")),
            *(player.browser().get(f"/c/{gm.campaign}/{page}") for page in pages),
        ]
        return re.sub(NEW_EACH_TIME, "", "".join(answer.text for answer in answers))

    player.browser()
    versions = []
    for shown in (1, 15, 87, 100):
        with transaction.atomic():
            versions.append(received(shown))
            transaction.set_rollback(True)
    assert "Nobody." in versions[0]
    assert versions[1:] == versions[:-1]


@pytest.mark.parametrize("path", ["making", "arrest"])
def test_the_odds_of_a_score_are_shown_before_it_is_drawn(gm, path):
    gm.character("Bill")
    text = gm.browser().get(f"/c/{gm.campaign}/wild-west-1873/{path}").text
    assert "The chance of each score on 4D6−3" in text
    assert 'title="11: 11.3%"' in text  # 146 in 1,296


def test_a_bigger_cast_costs_no_more_queries(gm, bill, player):
    def grow(name):
        rider = gm.make("character.make", name=name, trade="scout")
        outlaw = gm.character(f"{name}'s foe", npc=True, gear=["Sharps"])
        gm.do("rounds.start", characters=[rider, outlaw])
        gm.do("weapon.fire", character=rider, weapon="Winchester", metres=5)
        gm.do("check.roll", character=rider, skill="observe", secret=True)
        gm.do("horse.create", name=name, owner=bill, grade="F")

    def queries(chair, path):
        url = f"/c/{gm.campaign}/{path}"
        chair.browser().get(url)
        with CaptureQueriesContext(connection) as captured:
            assert chair.browser().get(url, headers=RELOAD).status_code == 200
        return len(captured)

    screens = [(gm, ""), (player, f"characters/{bill}/")]
    grow("Ted")
    few = [queries(*screen) for screen in screens]
    for name in ("Nora", "Jesse", "Cole", "Ida"):
        grow(name)
    assert [queries(*screen) for screen in screens] == few


@pytest.mark.parametrize(
    ("words", "path"), [("edit", "edit"), ("cash", "cash"), ("retired", "cast")]
)
def test_find_offers_the_dialogs_that_every_game_has(gm, bill, words, path):
    found = gm.get("/search", q=f"Bill {words}").json()["found"]
    assert f"characters/{bill}/{path}" in [each["dialog"] for each in found]
