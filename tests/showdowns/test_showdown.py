import pytest

from tests import playing
from tests.playing import choose, names, procedure


@pytest.fixture
def slade(gm):
    return gm.character("Slade", npc=True)


@pytest.fixture
def call(gm, ada, slade):
    return lambda: gm.make("showdown.call", caller=ada, called=slade)


def stare(gm, id, caller, called, **symbols):
    return choose(gm, id, "stare", rolls=[{"successes": caller, **symbols}, {"successes": called}])


def offers(chair):
    return [each for each in chair.prompts() if each["kind"] == "offer"]


def intimidation(gm, character):
    return gm.pool(character, "intimidation").get("bane", 0)


def test_stares_of_four_and_nothing_cost_the_loser_three_strain(gm, ada, slade, call):
    assert stare(gm, call(), 4, 0)["result"]["winner"] == ada
    assert (gm.sheet(ada)["strain"], gm.sheet(slade)["strain"]) == (0, 3)


def test_a_tie_goes_to_the_one_called_out_and_costs_no_strain(gm, ada, slade, call):
    assert stare(gm, call(), 2, 2)["result"]["winner"] == slade
    assert gm.sheet(ada)["strain"] == 0


def test_the_loser_alone_chooses_between_standing_down_and_drawing(gm, ada, player, call):
    id = call()
    stare(gm, id, 0, 1)
    assert names(player, id) == {"stand_down", "draw"}
    assert [each["character"] for each in procedure(gm, id)["prompts"]] == [ada, None]


def test_the_caller_rolls_only_once_the_other_has_answered(gm, player, call):
    id = call()
    assert "not yours" in player.refusal("procedure.choose", procedure=id, choice={"name": "stare"})
    choose(gm, id, "answer")
    assert "margin" in choose(player, id, "stare")["result"]


def test_standing_down_is_remembered_by_that_audience_alone(gm, ada, call):
    gm.do("scene.start", audience="the saloon")
    id = call()
    stare(gm, id, 0, 1)
    choose(gm, id, "stand_down")
    assert procedure(gm, id)["finished"]
    assert [each["audience"] for each in gm.sheet(ada)["backed_down"]] == ["the saloon"]
    assert intimidation(gm, ada) == 1
    gm.do("scene.start", audience="the depot")
    assert intimidation(gm, ada) == 0
    gm.do("scene.start", audience="The Saloon")
    assert intimidation(gm, ada) == 1


def test_walking_away_is_backing_down(gm, slade, call):
    choose(gm, call(), "walk_away")
    assert intimidation(gm, slade) == 1


def test_winning_a_showdown_ends_backed_down(gm, ada, call):
    gm.do("backed_down.mark", character=ada)
    stare(gm, call(), 1, 0)
    assert gm.sheet(ada)["backed_down"] == []


def test_a_season_away_ends_backed_down_and_a_visit_starts_the_season_again(gm, ada):
    gm.do("party.camp", ground="town", place="Cheyenne")
    gm.do("backed_down.mark", character=ada)
    for place, days in [("Denver", 80), ("Cheyenne", 100), ("Denver", 91)]:
        gm.do("party.camp", ground="town", place=place)
        gm.do("day.advance", days=days)
    assert gm.overview()["date"] == "1875-05-30"
    assert gm.sheet(ada)["backed_down"] == []


def test_backed_down_holds_until_the_last_day_of_the_season(gm, ada):
    gm.do("party.camp", ground="town", place="Cheyenne")
    gm.do("backed_down.mark", character=ada)
    gm.do("party.camp", ground="road")
    gm.do("day.advance", days=90)
    assert gm.sheet(ada)["backed_down"]
    gm.do("day.advance")
    assert not gm.sheet(ada)["backed_down"]


def test_drawing_leads_into_a_fight(gm, call):
    id = call()
    stare(gm, id, 2, 0)
    fight = choose(gm, id, "draw")["result"]["id"]
    assert procedure(gm, id)["finished"]
    assert procedure(gm, fight)["kind"] == "fight"


def test_two_principals_meet_once_in_a_scene(gm, ada, slade, call):
    choose(gm, call(), "walk_away")
    assert "only one Showdown" in gm.refusal("showdown.call", caller=slade, called=ada)
    gm.do("scene.start")
    assert not procedure(gm, call())["finished"]


@pytest.mark.parametrize(
    ("how", "rule"),
    [
        ({"range": "long"}, "Medium"),
        ({"weapons_drawn": True}, "weapon"),
        ({"surprised": True}, "Surprised"),
    ],
)
def test_a_call_is_refused_with_the_rule_that_forbids_it(gm, ada, slade, how, rule):
    assert rule in gm.refusal("showdown.call", caller=ada, called=slade, **how)


def test_after_a_breakthrough_a_draw_takes_a_story_point(gm, ada, player, call):
    id = call()
    choose(gm, id, "stare", rolls=[{}, {"successes": 1, "breakthroughs": 1}])
    refusal = player.refusal("procedure.choose", procedure=id, choice={"name": "draw"})
    assert "without a Story Point" in refusal
    choose(player, id, "draw_with_point")
    assert gm.overview()["fortune"] == 1


def test_a_calamity_on_either_side_lets_someone_fire_early(gm, call):
    id = call()
    stare(gm, id, -1, 1, calamities=1)
    assert procedure(gm, choose(gm, id, "fire_early")["result"]["id"])["kind"] == "fight"


def test_a_calamity_that_fires_no_shot_is_still_the_gms_to_spend(gm, call):
    id = call()
    stare(gm, id, -1, 1, calamities=1)
    choose(gm, id, "stand_down")
    assert [each["kind"] for each in gm.prompts()] == ["calamity"]


def test_two_boons_win_over_an_onlooker(gm, ada, player, call):
    stare(gm, call(), 1, 0, boons=3)
    [offer] = offers(player)
    player.do("offer.take", prompt=offer["id"], option=1)
    assert gm.pool(ada, "charm")["boon"] == 1
    assert "already been answered" in player.refusal("offer.take", prompt=offer["id"], option=1)


def test_two_boons_make_an_ally_stand_down(gm, player, call):
    ally = gm.character("Red", npc=True)
    stare(gm, call(), 1, 0, boons=2)
    taken = player.do("offer.take", prompt=offers(player)[0]["id"], other=ally)
    assert "Red sees Ada's look, and stands down" in taken["entry"]["text"]


@pytest.mark.parametrize(("witnesses", "margin", "count"), [(5, 2, 1), (4, 2, 0), (5, 1, 0)])
def test_notoriety_is_offered_for_a_win_by_two_before_five(gm, call, witnesses, margin, count):
    gm.do("scene.start", witnesses=witnesses)
    stare(gm, call(), margin, 0)
    assert len(offers(gm)) == count


def test_the_gm_grants_the_notoriety(gm, ada, player, call):
    gm.do("scene.start", witnesses=5)
    stare(gm, call(), 2, 0)
    assert offers(player) == []
    gm.do("offer.take", prompt=offers(gm)[0]["id"])
    assert gm.sheet(ada)["notoriety"] == 1


def test_players_see_none_of_an_npcs_dice(gm, player, call):
    stare(gm, call(), 1, 0)
    assert "Ada rolls" in player.last_line()
    assert "Slade rolls" not in player.last_line()


def test_the_gm_can_abandon_it(gm, call):
    id = call()
    choose(gm, id, "abandon")
    assert procedure(gm, id)["finished"]
    assert not procedure(gm, call())["finished"]


def test_a_mark_before_the_whole_town_holds_in_every_scene_there(gm, ada):
    gm.do("party.camp", ground="town", place="Cheyenne")
    gm.do("backed_down.mark", character=ada)
    gm.do("scene.start", audience="the depot")
    assert intimidation(gm, ada) == 1


def test_neither_the_loser_nor_the_winners_friend_is_the_losers_ally(gm, bo, slade, player, call):
    stare(gm, call(), 1, 0, boons=2)
    for other in (slade, bo):
        assert "not someone" in player.refusal(
            "offer.take", prompt=offers(player)[0]["id"], other=other
        )


@pytest.mark.parametrize("ending", ["scene.end", "scene.start", "day.advance"])
def test_unspent_boons_lapse_with_the_scene(gm, call, ending):
    stare(gm, call(), 1, 0, boons=2)
    gm.do(ending)
    assert offers(gm) == []


def test_the_gm_need_not_say_who_asks_for_a_stare(gm, call):
    id = call()
    choose(gm, id, "answer")
    assert stare(gm, id, 1, 0)["result"]["margin"] == 1


@pytest.mark.parametrize("seed", range(8))
def test_random_play_ends_within_its_caps_and_undoes_exactly(gm, ada, call, seed, monkeypatch):
    random = playing.seed_dice(monkeypatch, seed)
    gm.do("scene.start", witnesses=9)
    start = playing.Bookmark(gm)
    end = playing.play_out(gm, call(), random)
    assert end["stage"] in ("stood_down", "walked_away", "drawn")
    assert 0 <= gm.sheet(ada)["strain"] <= end["strain"] <= 3
    assert gm.sheet(ada)["cents"] == 1000
    assert start.undo_all_since()
