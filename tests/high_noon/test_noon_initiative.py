import re

import pytest

from tests.games.reading import page, preview
from tests.high_noon.hands import deal
from tests.playing import Bookmark, choose, names, play_out, procedure, seed_dice


@pytest.fixture
def flip(gm, ada, bo):
    return gm.make("initiative.start")


def test_the_flip_is_a_card_plus_speed_plus_two_for_a_chip(gm, player, ada, bo, flip):
    choose(player, flip, "ante", chips=1)
    choose(gm, flip, "flip", rolls=[5, 6])
    places = procedure(player, flip)["state"]["places"]
    assert [(place["character"], place["total"]) for place in places] == [(ada, 10), (bo, 9)]
    assert (gm.sheet(ada)["chips"], gm.sheet(ada)["speed"]) == (2, 3)


def test_the_last_ante_flips_the_cards_but_its_preview_does_not(gm, player, rival, ada, flip):
    choose(player, flip, "ante", chips=0)
    last = {"procedure": flip, "choice": {"name": "ante", "chips": 3}}
    assert preview(rival, "procedure.choose", **last).count("to go first") == 2
    assert "The order is" in rival.told("procedure.choose", **last)
    assert (len(gm.sheet(ada)["hand"]), len(gm.sheet(ada)["discards"])) == (4, 1)
    assert "can take back a play" in rival.refusal("undo")


def test_the_odds_of_a_flip_give_no_hand_away(gm, player, bo, flip):
    def shown():
        return page(player, f"procedures/{flip}/ante"), page(gm, "table").partition("<main")[2]

    deal(gm, bo, 10, 10, 10, 10)
    before = shown()
    deal(gm, bo, 1, 1, 1, 1)
    assert shown() == before


def test_turns_pass_over_the_fallen_and_end_with_the_scene(gm, player, bo, flip):
    choose(gm, flip, "flip", rolls=[9, 1])
    assert names(player, flip) == {"next", "push"}
    gm.do("character.adjust", character=bo, wounds=10)
    assert choose(player, flip, "next")["entry"]["text"] == "Round 2. It is Ada's turn."
    gm.do("scene.end")
    assert procedure(gm, flip)["finished"]


def test_the_fallen_sit_out_a_new_flip_until_they_are_healed(gm, player, ada, bo, flip):
    def flip_again():
        choose(gm, flip, "again")
        return [place["character"] for place in procedure(gm, flip)["state"]["places"]]

    choose(gm, flip, "flip")
    gm.do("character.adjust", character=bo, wounds=10)
    assert flip_again() == [ada]
    assert "The order is Ada" in choose(player, flip, "ante", chips=0)["entry"]["text"]
    gm.do("character.adjust", character=bo, wounds=-1)
    assert flip_again() == [ada, bo]


def test_one_who_falls_before_the_flip_is_not_waited_for(gm, player, bo, flip):
    gm.do("character.adjust", character=bo, wounds=10)
    said = choose(gm, flip, "ante", chips=0, rolls=[1, 9])["entry"]["text"]
    assert "The order is Bo" in said
    assert names(player, flip) == {"next", "push"}


def test_one_who_falls_before_the_flip_has_no_chance_to_go_first(gm, ada, bo, flip):
    gm.do("character.adjust", character=bo, wounds=10)
    chances = re.findall(r"<b>([^<]+)</b> <small>to go first", page(gm))
    assert chances == ["100%", "0%"]


def test_a_chip_adds_a_square_until_none_is_left(player, ada):
    assert player.result("chip.burn", character=ada, chips=3) == {"squares": 6, "chips": 0}
    assert "0 Speed chips left" in player.refusal("chip.burn", character=ada)


@pytest.mark.parametrize("seed", range(3))
def test_any_play_ends_and_undoes(gm, ada, bo, monkeypatch, seed):
    random, bookmark = seed_dice(monkeypatch, seed), Bookmark(gm)
    play_out(gm, gm.make("initiative.start"), random)
    assert bookmark.undo_all_since()
