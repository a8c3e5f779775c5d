from tests.playing import choose, procedure


def test_a_long_deed_runs_over_rounds_and_ends_in_its_roll(gm, bill, pat, player):
    rounds = gm.make("rounds.start", characters=[bill, pat])
    assert [each["character"] for each in procedure(gm, rounds)["state"]["actors"]] == [pat, bill]
    assert player.send("rounds.declare", character=bill, deed="climb", rounds=1).status_code == 403
    player.do("rounds.declare", character=bill, deed="Climb a wall")
    gm.do("rounds.declare", character=pat, text="Runs to his horse")
    assert (
        choose(gm, rounds, "next_round")["entry"]["text"]
        == "Pat is done: Runs to his horse. Round 2 begins."
    )
    assert "busy" in player.refusal("weapon.fire", character=bill, weapon="Le Mat", metres=5)
    assert "Round 4" in choose(gm, rounds, "skip")["entry"]["text"]
    assert player.result("check.answer", prompt=player.prompts()[0]["id"])["target"] == 30


def test_reloading_takes_its_rounds(gm, bill):
    gm.do("weapon.fire", character=bill, weapon="Le Mat grapeshot", metres=5)
    rounds = gm.make("rounds.start", characters=[bill])
    gm.do("weapon.reload", character=bill, weapon="Le Mat grapeshot")
    for loaded in (0, 0, 1):
        choose(gm, rounds, "next_round")
        assert gm.sheet(bill)["weapons"][1]["loaded"] == loaded


def test_changing_a_deed_keeps_what_is_not_changed(gm, bill):
    gm.do("weapon.fire", character=bill, weapon="Le Mat grapeshot", metres=5)
    rounds = gm.make("rounds.start", characters=[bill])
    gm.do("weapon.reload", character=bill, weapon="Le Mat grapeshot")
    gm.do("rounds.declare", character=bill, rounds=1)
    choose(gm, rounds, "next_round")
    assert gm.sheet(bill)["weapons"][1]["loaded"] == 1
    climb = {"character": bill, "deed": "climb"}
    assert "not a difficulty" in gm.refusal("rounds.declare", **climb, difficulty="steep")
    gm.do("rounds.declare", **climb, difficulty=-10)
    gm.do("rounds.declare", character=bill, rounds=1)
    choose(gm, rounds, "next_round")
    assert gm.result("check.answer", prompt=gm.prompts()[0]["id"])["target"] == 20
