from collections import Counter

import pytest

from tests.playing import choose, procedure


def column(chart, number):
    return dict(zip(chart["labels"], chart["series"][number]["values"], strict=True))


def test_a_worked_example(gm, trial):
    found = gm.forecast("trial", procedure=trial, cents=60_000)
    assert found["exact"]
    assert found["chances"]["bought"] == pytest.approx(10 / 20 * 8 / 20)
    assert column(found["charts"][0], 0)["The noose"] == 0.35
    assert found["sentence"].startswith("$600 has one chance in five of buying the court.")


def test_an_arrest_is_forecast_as_the_trial_that_it_begins(gm, trial):
    before = gm.forecast("arrest", charge="Horse theft", morality=12, courage=8)
    assert before["charts"] == gm.forecast("trial", procedure=trial)["charts"]


def test_it_agrees_with_every_face_put_through_the_actions(gm, trial):
    def tried(done):
        gm.do("undo")
        return done["result"]

    def taken(*rolls):
        return tried(gm.do("bribe.offer", trial=trial, cents=180_000, rolls=rolls))["accepted"]

    choose(gm, trial, "open")
    exact = column(gm.forecast("trial", procedure=trial, cents=180_000)["charts"][0], 1)
    d20 = range(1, 21)
    bought = sum(taken(face, 1) for face in d20) * sum(taken(20, face) for face in d20) / 400
    gm.do("bribe.offer", trial=trial, cents=180_000, rolls=[1])
    seen = Counter({"The court is bought": bought})
    for face in d20:  # The table's rows change only after a multiple of five.
        sentence = tried(choose(gm, trial, "sentence", rolls=[5 * face]))["sentence"]
        seen[sentence] += (1 - bought) / 20
    assert {each: seen[each] for each in exact} == pytest.approx(exact)


def test_a_refusal_leaves_the_very_spread_that_was_forecast(gm, trial):
    ends = column(gm.forecast("trial", procedure=trial, cents=60_000)["charts"][0], 1)
    refused = 1 - ends.pop("The court is bought")
    gm.do("bribe.offer", trial=trial, cents=60_000, rolls=[1])
    left = {each["name"]: each["chance"] for each in procedure(gm, trial)["state"]["sentences"]}
    assert {name: chance / refused for name, chance in ends.items()} == pytest.approx(left)
    [only] = gm.forecast("trial", procedure=trial, cents=60_000)["charts"]
    assert column(only, 0) == left


def test_a_players_is_the_same_whatever_the_courts_figures(gm, player, trial):
    def asked():
        return [chair.forecast("trial", procedure=trial, cents=60_000) for chair in (player, gm)]

    players, gms = asked()
    gm.do("trial.set", trial=trial, morality=3, courage=18)
    players_now, gms_now = asked()
    assert players_now == players
    assert gms_now["chances"]["bought"] > gms["chances"]["bought"]
    unknown = gm.forecast("arrest", charge="Horse theft")
    assert players["charts"][1] == unknown["charts"][1]


def test_a_player_gets_nothing_of_a_hidden_prisoner_or_the_gms_forms(gm, player):
    spy = gm.character("Spy", npc=True, hidden=True)
    secret = gm.make("trial.start", character=spy, charge="Murder")
    assert player.get("/forecasts/trial", procedure=secret).status_code == 404
    assert player.get("/forecasts/arrest", charge="Murder").status_code == 403
    assert player.get("/forecasts/bribe", cents=100).status_code == 403


def test_the_sum_is_the_one_being_typed_or_the_one_promised(gm, player, trial):
    typed = gm.forecast("trial", procedure=trial, choice={"name": "bribe", "amount": 45_000})
    choose(player, trial, "bribe", amount=45_000)
    assert gm.forecast("trial", procedure=trial) == typed
    assert "$450" in typed["charts"][1]["labels"]


@pytest.mark.parametrize("offer", [{"cents": 9_999}, {"cents": 60_000, "courage": 8}])
def test_a_bribe_outside_a_trial_has_the_chance_that_play_gives(gm, offer):
    offer = {"court": "law", "morality": 12} | offer
    played = gm.result("bribe.offer", **offer)["chance"]
    assert gm.forecast("bribe", **offer)["chances"]["bought"] == pytest.approx(played)


def test_a_trial_that_is_over_has_no_forecast(gm, trial):
    choose(gm, trial, "escape")
    assert gm.get("/forecasts/trial", procedure=trial).json()["error"] == "That trial is over."
