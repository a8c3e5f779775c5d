import pytest

from tests.games.reading import page, preview
from tests.high_noon.hands import deal, values
from tests.playing import Bookmark, choose, play_out, procedure, seed_dice


@pytest.fixture
def theirs(gm, bo):
    return deal(gm, bo, 10, 6, 2, 1)


@pytest.fixture
def check(ada, bo):
    return {"character": ada, "skill": "bluff", "against": {"character": bo, "skill": "ascertain"}}


def test_eleven_against_eleven_goes_to_the_defender_unless_the_dealer_overrules(
    gm, player, rival, ada, bo, hand, theirs, check
):
    id = player.make("check.roll", **check, card=hand[6])
    done = rival.result("opposed.play", procedure=id, character=bo, card=theirs[6])
    assert (done["total"], done["against"]["total"], done["success"]) == (11, 11, False)
    assert procedure(player, id)["state"]["winner"] == bo
    gm.do("tie.overrule", prompt=gm.prompts()[0]["id"])
    assert procedure(player, id)["state"]["winner"] == ada


def test_the_dealer_can_rule_on_a_tie_beforehand(gm, check):
    assert gm.result("check.roll", **check, rolls=[6, 6], overrule=True)["success"]
    assert not gm.result("check.roll", **check, rolls=[5, 6], overrule=True)["success"]


def test_nobody_can_tell_which_card_is_down(gm, player, rival, ada, bo, hand, theirs, check):
    id = gm.make("check.ask", **check)

    def all_that_is_seen():
        lay = {"procedure": id, "character": bo, "card": theirs[10]}
        chosen = {"procedure": id, "choice": {"name": "play", "card": theirs[10]}}
        seen = [page(gm, "table").partition("<main")[2]]
        for chair in (gm, rival):
            seen += [procedure(chair, id), chair.sheet(ada), chair.last_line()]
            seen += [preview(chair, "opposed.play", **lay)]
            seen += [preview(chair, "procedure.choose", **chosen)]
        other = {"character": ada, "skill": "eye", "difficulty": 5, "card": hand[7]}
        return [*seen, gm.refusal("check.roll", **other)]

    choose(player, id, "play", character=ada, card=hand[7], special=hand["Silver Tongue"])
    with_seven = all_that_is_seen()
    assert "can take back a play" in player.refusal("undo")
    gm.do("undo")
    choose(player, id, "play", character=ada, card=hand[6])
    assert all_that_is_seen() == with_seven

    choose(rival, id, "play", card=theirs[2])
    assert procedure(rival, id)["state"]["actor"]["cards"] == [{"kind": "basic", "value": 6}]
    assert (values(gm, ada), values(gm, bo)) == ([7, 3, 2], [10, 6, 1])


def test_a_players_odds_do_not_depend_on_the_rivals_hand(gm, player, bo, hand, theirs, check):
    odds = preview(player, "check.roll", **check)
    assert "<b>12</b> Wins 60%" in odds
    assert "<b>12</b> Wins 75%" in preview(gm, "check.roll", **check)
    deal(gm, bo, 10, 10, 10, 10)
    assert preview(player, "check.roll", **check) == odds


def test_an_npcs_figures_stay_the_dealers(gm, player, ada, bo, hand, theirs, check):
    gm.do("character.cast", character=bo, npc=True)
    odds = preview(player, "check.roll", **check)
    gm.do("character.set", character=bo, skills={"ascertain": 5})
    assert preview(player, "check.roll", **check) == odds
    id = gm.make("check.ask", **check)
    choose(gm, id, "play", card=theirs[10])
    done = choose(player, id, "play", character=ada, card=hand[7])
    assert done["result"]["against"] == {"success": True, "total": None}
    assert "19" not in done["entry"]["text"]
    assert "That makes 19 for Bo." in gm.last_line()


def test_a_player_cannot_choose_the_rivals_card(player, hand, theirs, check):
    check["against"]["card"] = theirs[1]
    assert (
        player.refusal("check.roll", **check, card=hand[7]) == "Bo's card is not yours to choose."
    )


def test_a_check_that_is_called_off_shows_no_card(gm, player, ada, hand, check):
    id = player.make("check.roll", **check, card=hand[7])
    choose(gm, id, "abandon")
    assert "cards" not in procedure(gm, id)["state"]["actor"]
    assert values(gm, ada) == [7, 6, 3, 2]


@pytest.mark.parametrize("seed", range(3))
def test_any_play_ends_and_undoes(gm, check, monkeypatch, seed):
    random, bookmark = seed_dice(monkeypatch, seed), Bookmark(gm)
    for _ in range(5):
        assert play_out(gm, gm.make("check.ask", **check), random)["winner"]
    assert bookmark.undo_all_since()


def test_the_fallen_lay_no_card_unless_the_dealer_overrules(gm, rival, bo, theirs, check):
    id = gm.make("check.ask", **check)
    gm.do("character.adjust", character=bo, wounds=10)
    lay = {"procedure": id, "character": bo, "card": theirs[10]}
    assert procedure(rival, id)["prompts"] == []
    assert rival.refusal("opposed.play", **lay) == "Bo has fallen."
    assert "Bo lays a card face down." in gm.told("opposed.play", **lay, overrule=True)


def test_a_card_that_is_down_holds_up_the_end_of_the_scene(gm, player, ada, hand, check):
    id = player.make("check.roll", **check, card=hand[7])
    assert "A card is down in Ada against Bo." in gm.refusal("scene.end")
    assert "part of an opposed check" in gm.refusal("character.delete", character=ada)
    choose(gm, id, "abandon")
    assert "The scene ends." in gm.told("scene.end")
