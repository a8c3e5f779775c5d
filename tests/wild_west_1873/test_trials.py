from datetime import date

import pytest

from campaign.core.coming import occasions
from campaign.core.models import Seat
from tests.playing import Bookmark, choose, names, play_out, procedure, seed_dice


@pytest.mark.parametrize(
    ("offer", "rolls", "accepted"),
    [
        ({"cents": 9_999}, [20], False),
        ({"cents": 10_000}, [12], False),
        ({"cents": 10_000}, [13], True),
        ({"cents": 60_000}, [11], True),
        ({"cents": 60_000, "courage": 8}, [11, 8], True),
        ({"cents": 60_000, "courage": 8}, [11, 9], False),
        ({"cents": 100_000, "court": "army", "morality": 10}, [16], False),
        ({"cents": 100_000, "court": "army", "morality": 10}, [17], True),
    ],
)
def test_a_bribe_needs_no_trial(gm, offer, rolls, accepted):
    offer = {"court": "law", "morality": 12} | offer
    assert gm.result("bribe.offer", **offer, rolls=rolls)["accepted"] is accepted


def test_adjustments_add_up_to_the_sentence(gm, bill, player, trial):
    choose(gm, trial, "open")
    choose(gm, trial, "weigh", what="first_offense")
    choose(gm, trial, "defend", what="plead", rolls=[50])
    choose(player, trial, "plead", what="lawyer")
    choose(player, trial, "cooperate", what="inform", text="Names the fence.")
    assert names(player, trial) == set()
    choose(gm, trial, "accept")
    assert procedure(player, trial)["state"]["adjustment"] == 30 - 10 - 15 - 15 - 20
    assert choose(gm, trial, "sentence", rolls=[61])["result"]["due"] == "1873-07-02"
    gm.do("day.advance", days=30)
    assert (gm.sheet(bill)["custody"], gm.sheet(bill)["cents"]) == (None, 65_000)


def test_the_accused_never_learns_the_courts_figures(gm, player, trial):
    seen = procedure(player, trial)
    gm.do("trial.set", trial=trial, morality=3, courage=20)
    assert procedure(player, trial) == seen
    gm.do("bribe.offer", trial=trial, cents=30_000)
    assert player.log(q="Morality") == []


def test_a_bought_judge_leaves_a_door_open(gm, bill, player, trial):
    choose(player, trial, "bribe", amount=60_000, text="Under the church floor.")
    assert choose(gm, trial, "put_bribe", rolls=[11, 8])["result"]["accepted"]
    assert names(gm, trial) == {"release", "open_door", "abandon"}
    choose(gm, trial, "open_door")
    choose(gm, trial, "escape")
    assert (gm.sheet(bill)["custody"], gm.sheet(bill)["cents"]) == (None, 10_000)


def test_a_judge_who_dares_not_free_a_horse_thief_is_not_asked_twice(gm, bill, trial):
    assert not gm.result("bribe.offer", trial=trial, cents=60_000, rolls=[11, 9])["accepted"]
    assert (procedure(gm, trial)["state"]["adjustment"], gm.sheet(bill)["cents"]) == (40, 70_000)
    assert "one bribe" in gm.refusal("bribe.offer", trial=trial, cents=90_000)


def test_a_court_martial_sits_only_in_a_fort(gm, bill):
    trial = gm.make("trial.start", character=bill, charge="desertion", court="army")
    assert "only in a fort" in gm.refusal(
        "procedure.choose", procedure=trial, choice={"name": "open"}
    )
    choose(gm, trial, "escort", fort="Fort Laramie")
    assert "in Fort Laramie" in choose(gm, trial, "open")["entry"]["text"]


@pytest.mark.parametrize(
    ("court", "hour", "days"), [("army", "dawn", 1), ("law", "noon", 1), ("law", "noon", 20)]
)
def test_an_execution_is_on_the_calendar_and_falls_due(gm, bill, court, hour, days):
    trial = gm.make("trial.start", character=bill, charge="murder", court=court, place="Fort Nix")
    choose(gm, trial, "open")
    choose(gm, trial, "sentence", rolls=[90, days])
    seat, day = Seat.objects.get(campaign=gm.campaign, role="gm"), date(1873, 6, 2 + days)
    assert f"Bill is to die at {hour}" in [each.title for each in occasions(seat, day, day)]
    assert "has until" in gm.refusal("custody.end", character=bill, by="execution")
    assert gm.result("day.advance", days=30)["days"] == days
    assert [each["kind"] for each in gm.prompts()] == ["execution"]
    gm.do("custody.end", character=bill, by="execution")
    assert (gm.sheet(bill)["status"], gm.sheet(bill)["custody"]) == ("dead", None)


def test_death_ends_a_trial(gm, bill, trial):
    gm.do("character.cast", character=bill, status="dead")
    assert procedure(gm, trial)["finished"]


@pytest.mark.parametrize("seed", range(6))
def test_random_play_ends_and_undoes_exactly(gm, bill, pat, seed, monkeypatch):
    random, bookmark = seed_dice(monkeypatch, seed), Bookmark(gm)
    court = ("law", "army")[seed % 2]
    trial = gm.make("trial.start", character=bill, charge="murder", court=court)
    ended = play_out(gm, trial, random, avoid=("abandon", "escape"))
    assert (ended["stage"] == "sentenced") == bool(ended["sentence"])
    play_out(gm, gm.make("rounds.start", characters=[bill, pat]), random)
    assert bookmark.undo_all_since()


def test_a_sentence_runs_on_for_one_who_is_away(gm, bill, trial):
    choose(gm, trial, "open")
    choose(gm, trial, "sentence", rolls=[1])
    gm.do("character.cast", character=bill, status="away")
    assert "served the sentence" in gm.told("day.advance", days=30)
    assert gm.sheet(bill)["custody"] is None
