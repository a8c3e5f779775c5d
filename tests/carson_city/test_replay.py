import re
from html import unescape
from uuid import uuid4

import pytest
from django.test import Client
from django.utils.html import strip_tags

from campaign.carson_city.models import Frame
from campaign.carson_city.steps import STEPS, step_of
from rules.carson_city import SYSTEM
from tests.carson_city.played import Played
from tests.rules.carson_city.town import TABLES
from tests.table import Table

HTMX = {"HX-Request": "true"}


@pytest.fixture
def game(host):
    return Played(host)


def get(game, headers=None, **query):
    return game.host.browser().get(game.replay, query, headers=headers)


def words(response):
    return " ".join(unescape(strip_tags(response.text)).split())


def edition(response):
    return re.search(r'name="edition" value="([^"]+)"', response.text)[1]


def test_it_opens_at_the_founding_of_the_town(game):
    assert "Set-up Carson City is founded on" in words(get(game))


def test_each_kind_of_frame_is_told_with_its_step(game):
    game.to_the_end()
    frames = Frame.objects.order_by("step").distinct("step")
    assert {0, 1, 9, 18, 25, 33, 34} <= {frame.step for frame in frames}
    for frame in frames:
        told = words(get(game, HTMX, frame=frame.number))
        before_any_sums = frame.text.partition(": ")[0]
        assert f"{STEPS[frame.step][0]} {before_any_sums}" in told
        assert (f"step {frame.step} of 33" in told) == (1 <= frame.step <= 33)


def test_all_33_steps_have_their_words():
    steps = [step_of(number, TABLES) for number in STEPS]
    assert [step.number for step in steps] == [None, *range(1, 34), None]
    assert steps[31].rule == "Take 4 after round 1 and 5 later, to 10 at most."


def test_a_round_opens_where_its_resolution_begins(game):
    game.to_the_end()
    assert "Round 2 · step 8 of 33 · Resolution Everyone has passed" in words(get(game, round=2))


def test_a_duel_shows_its_totals_and_the_odds_that_it_had(game):
    # Ben is first in turn order and a point behind, so he needs the higher die: 15 ways in 36.
    Frame.objects.update(step=12, player=1, throws=[[1, 4, 2], [0, 3, 3]])
    response = get(game)
    assert "Ben + 2 = 6 had 41.7% Ada + 3 = 6 had 58.3%" in words(response)
    assert re.findall(r'class="cc-p(\d) has-won"', response.text) == ["1"]


def test_gambling_shows_its_dice_and_no_odds(game):
    Frame.objects.update(step=25, player=0, throws=[[0, 4, 0], [0, 3, 0]])
    response = get(game, HTMX)
    assert re.findall(r"#cc-die-(\d)", response.text) == ["4", "3"]
    assert "%" not in words(response)


def test_a_claim_shows_who_gained_and_lights_the_parcel(game):
    game.move()
    [(parcel, owner)] = game.look()["state"]["owners"].items()
    response = get(game, frame=2)
    assert f"{owner} +1 parcel" in words(response)
    assert response.context["moment"].board.spotlight == parcel
    assert 'class="cc-spotlight" d="M' in response.text


def test_a_rule_gives_the_figure_that_the_game_began_with(host):
    host.do("rule.set", table="squares", row="wages", cells={"figure": 6})
    game = Played(host)
    host.do("rule.set", table="squares", row="wages", cells={"figure": 9})
    Frame.objects.update(step=13)
    assert "Every cowboy here earns $6, and nobody fights. house value" in words(get(game))
    Frame.objects.update(step=23)
    assert "house value" not in words(get(game))


def test_the_newest_frame_of_a_game_under_way_says_who_is_awaited(game):
    game.move()
    assert "must claim a parcel" not in words(get(game, frame=1))
    assert "must claim a parcel" in words(get(game, frame=2))


def test_a_step_leaves_out_the_contents_until_they_change(game):
    game.move()
    known = edition(get(game))
    assert "cc-frames" not in get(game, HTMX, frame=2, edition=known).text
    game.host.do("undo")
    game.move()
    assert "cc-frames" in get(game, HTMX, frame=2, edition=known).text


def test_an_open_page_falls_back_when_its_move_is_taken_back(game):
    game.move()
    known = edition(get(game, frame=2))
    game.host.do("undo")
    assert 'data-frame="1"' in get(game, HTMX, frame=2, edition=known).text


@pytest.mark.parametrize(
    ("query", "status", "reason"),
    [
        ({"frame": 2}, 404, "This game has frames 1 to 1, and no frame 2."),
        ({"frame": 0}, 404, "no frame 0."),
        ({"frame": -1}, 404, "no frame -1."),
        ({"frame": ""}, 422, "The frame must be a whole number"),
        ({"frame": "1.5"}, 422, "The frame must be a whole number"),
        ({"frame": "²"}, 422, "The frame must be a whole number"),
        ({"frame": "9" * 5000}, 422, "at most 9 digits"),
        ({"round": "last"}, 422, "The round must be a whole number"),
        ({"round": 3}, 404, "This game has rounds 1 to 2, and no round 3."),
        ({"round": 1}, 404, "Round 1 has not come to its resolution."),
    ],
)
def test_a_bad_number_is_refused_with_its_reason(game, query, status, reason):
    response = get(game, **query)
    assert response.status_code == status
    assert reason in words(response)


def test_a_player_may_watch_and_a_stranger_may_not(game):
    player = game.host.invite(game.look()["state"]["players"][0]["id"])
    assert player.browser().get(game.replay).status_code == 200
    assert Client().get(game.replay).status_code == 403


def test_another_campaigns_game_is_as_missing_as_none(game):
    other = Played(Table.start(system=SYSTEM))
    for id in (other.id, str(uuid4())):
        response = game.host.browser().get(game.replay.replace(game.id, id))
        assert response.status_code == 404
        assert "This campaign has no such game." in words(response)


def test_it_takes_no_post(game):
    assert game.host.browser().post(game.replay).status_code == 405


def test_a_name_stays_text(host):
    game = Played(host, names=("<i>Ada</i>", "Ben"))
    page = get(game).text
    assert "&lt;i&gt;Ada" in page
    assert "<i>Ada" not in page
