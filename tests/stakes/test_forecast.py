from statistics import mean

import pytest

from tests import playing
from tests.forecasts.reading import row
from tests.table import CALAMITY, PASS


def running(chair, game, **more):
    return chair.forecast("stakes.running", procedure=game.id, **more)


def rows(forecast):
    chart = forecast["charts"][0]
    return {label: row(forecast, chart["title"], label) for label in chart["labels"]}


def test_before_the_antes_it_is_what_it_will_be_at_the_table(gm, sit):
    game = sit(5000, 3000)
    before = gm.forecast("stakes", sides=game.antes())
    assert running(gm, game.start()) == before
    assert list(rows(before)) == [
        "Play on",
        "Raise $10",
        "Raise $30",
        "Cheat",
        "Cheat, watched",
        "Raise $10 and cheat, watched",
    ]


def test_between_equals_playing_on_gains_nothing_and_an_unwatched_cheat_risks_a_calamity(gm, game):
    found = rows(running(gm, game))
    assert found["Play on"]["Gain"] == 0 < found["Raise $10"]["Gain"] < found["Raise $40"]["Gain"]
    assert found["Cheat"]["Caught"] == pytest.approx(1 / 12)


def test_a_raise_leaves_a_call_or_a_fold(gm, game):
    foreseen = rows(running(gm, game))["Raise $40"]
    game.choose("raise", amount=4000)
    answers = rows(running(gm, game, side=game.sides[1]))
    assert (answers["Call"]["Gain"], answers["Fold"]["Gain"]) == (-foreseen["Gain"], -2000)


def test_a_cheat_that_is_caught_leaves_the_chances_as_they_were(gm, game):
    before = rows(running(gm, game))
    game.choose("cheat", rolls=[CALAMITY])
    assert rows(running(gm, game)) == {
        name: {key: value for key, value in before[name].items() if key != "Caught"}
        for name in ("Play on", "Raise $10", "Raise $40")
    }


def test_it_agrees_with_contests_played_through_the_actions(gm, sit, monkeypatch):
    playing.seed_dice(monkeypatch, 1)
    for key, value in {"most_exchanges": 1, "raise_dice": 6}.items():
        gm.do("rule.set", table="stakes", row=key, cells={"value": value})
    game = sit().start()
    foreseen = rows(running(gm, game))["Raise $40"]
    game.choose("raise", amount=4000)
    game.choose("call", 1)
    gains = []
    for _ in range(50):
        played = game.choose("exchange")
        gains.append(game.sheet(0)["cents"] - 10_000)
        gm.do("undo", entry=played["entry"]["id"])
    assert mean(gains) == pytest.approx(foreseen["Gain"], abs=1800)
    assert foreseen["Gain"] > 3000


class TestAPlayers:
    @pytest.fixture
    def game(self, gm, sit):
        game = sit(10_000, 10_000)
        game.sides.append(gm.character("Slick", npc=True, cents=2100))
        return game.start()

    @pytest.fixture
    def ann(self, gm, game):
        return gm.invite(game.sides[0])

    def test_is_the_same_whatever_is_kept_from_them(self, gm, game, ann):
        theirs, slick = running(ann, game), game.sides[2]
        for secret in (
            lambda: gm.do("character.set", character=slick, skills={"gambling": 5}),
            lambda: gm.do("character.set", character=slick, skills={"perception": 5}),
            lambda: gm.do("character.set", character=slick, cents=90_000),
            lambda: game.choose("cheat", 1, rolls=[{"successes": 5}]),
            lambda: game.choose("cheat", 2, rolls=[{"successes": 5}]),
            lambda: game.choose("watch", 2, rolls=[{"successes": 4}]),
        ):
            the_gms = running(gm, game)
            secret()
            assert running(gm, game) != the_gms
            assert running(ann, game) == theirs
        assert "takes each NPC to be seasoned" in theirs["sentence"]

    def test_counts_their_own_cheat(self, game, ann):
        before = rows(running(ann, game))["Play on"]
        game.choose("cheat", rolls=[PASS])
        after = rows(running(ann, game))
        assert after["Play on"]["Wins"] > after["Play on, watched"]["Wins"] > before["Wins"]

    def test_is_only_for_a_side_of_their_own(self, game, ann):
        for side in game.sides[1:]:
            asked = ann.get("/forecasts/stakes.running", procedure=game.id, side=side)
            assert asked.status_code == 403

    def test_is_not_found_while_a_side_is_hidden(self, gm, game, ann):
        gm.do("character.cast", character=game.sides[2], hidden=True)
        assert ann.get("/forecasts/stakes.running", procedure=game.id).status_code == 404


def test_another_kind_of_procedure_is_not_found(gm, game):
    showdown = gm.make("showdown.call", caller=game.sides[0], called=game.sides[1])
    assert gm.get("/forecasts/stakes.running", procedure=showdown).status_code == 404


def test_a_finished_contest_has_none(gm, game):
    game.won_by(0)
    assert running(gm, game)["sentence"] == "The contest is over."
