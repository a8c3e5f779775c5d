import pytest

from tests import playing
from tests.games import reading
from tests.table import CALAMITY, FAIL, PASS


def all_that_reaches(chair, game):
    page, choice = chair.browser(), {"name": "exchange"}
    asked = {"procedure": game.id, "choice": choice}
    odds = page.post(f"/c/{chair.campaign}/preview/procedure.choose", asked, "application/json")
    card = page.get(f"/c/{chair.campaign}/", follow=True).text.partition('id="procedures"')[2]
    assert "to win" in odds.text
    assert "The Pot" in card
    return (
        chair.log(),
        playing.procedure(chair, game.id),
        odds.text,
        card.partition("</article>")[0],
    )


def test_a_cheat_is_hard_subterfuge(game):
    pool = game.choose("cheat", rolls=[PASS])["result"]["pool"]
    assert pool == {"trait": 2, "trial": 2, "peril": 1}


@pytest.mark.parametrize("roll", [PASS, FAIL])
def test_an_unexposed_cheat_changes_nothing_that_another_player_sees(gm, game, roll):
    ben = gm.invite(game.sides[1])
    before = all_that_reaches(ben, game)
    game.choose("cheat", rolls=[roll])
    assert all_that_reaches(ben, game) == before


def test_the_cheat_sees_their_own_dice(gm, game):
    game.choose("cheat", rolls=[PASS])
    *_, odds, card = all_that_reaches(gm.invite(game.sides[0]), game)
    assert "The cheat" in odds
    assert "Boon Dice: 2" in card


def test_only_the_gm_can_count_the_dice_of_the_exchange(gm, game):
    game.choose("cheat", rolls=[PASS])
    report = f"/c/{gm.campaign}/log/{game.choose('exchange')['entry']['id']}"
    seen = gm.invite(game.sides[1]).browser().get(report).text
    assert "The cheat" in gm.browser().get(report).text
    assert "Ann rolls" in seen
    assert "cheat" not in seen
    assert 'class="die' not in seen


def test_a_side_cheats_once_an_exchange(game):
    game.choose("cheat", rolls=[FAIL])
    assert "one cheat" in game.refusal("cheat")
    game.exchange(0, 0)
    assert game.choose("cheat", rolls=[PASS])["result"]["success"]


def test_a_calamity_exposes_it_to_all(gm, game):
    ben = gm.invite(game.sides[1])
    game.choose("cheat", rolls=[CALAMITY])
    assert ben.last_line() == "Ann is caught cheating."


def test_a_watch_that_fails_reads_as_if_there_were_no_cheat(gm, game):
    ben, told = gm.invite(game.sides[1]), []
    for _ in range(2):
        game.choose("watch", 1, rolls=[PASS])
        told.append(ben.last_line())
        game.exchange(0, 0)
        game.choose("cheat", rolls=[PASS])
    assert told[0] == told[1]


def test_the_gm_rolls_a_bystanders_perception(gm, game, ada):
    game.choose("cheat", rolls=[PASS])
    watched = playing.choose(gm, game.id, "watch", onlooker=ada, rolls=[{"successes": 2}])
    assert watched["result"]["exposed"] == game.sides[:1]


@pytest.mark.parametrize("caller", [0, 1])
def test_either_principal_may_call_a_showdown_and_the_contest_can_go_on(gm, game, caller):
    assert "showdown" not in game.names
    game.choose("cheat", rolls=[CALAMITY])
    showdown = game.choose("showdown", caller)["result"]["id"]
    assert "stare" in playing.names(gm, showdown)
    assert ("showdown" in game.names, "exchange" in game.names) == (False, True)


def test_a_showdown_is_a_choice_and_the_exchange_stays_the_next_step(gm, game):
    game.choose("cheat", rolls=[CALAMITY])
    dashboard = reading.page(gm)
    assert dashboard.index("Play the exchange") < dashboard.index("Call a Showdown")


def test_players_do_not_hear_of_an_npcs_fruitless_watch(gm, game, player):
    gm.do("character.cast", character=game.sides[1], npc=True)
    before = player.log()
    game.choose("watch", 1, rolls=[PASS])
    assert player.log() == before
