import pytest


@pytest.mark.parametrize(
    ("check", "good", "bad"),
    [
        ({"characteristic": "strength", "difficulty": -2}, 9, 10),
        ({"characteristic": "strength", "difficulty": "Hard"}, 9, 10),
        ({"characteristic": "morality", "above": True}, 16, 15),
        ({"skill": "rifle", "difficulty": -25}, 90, 91),
    ],
)
def test_a_wound_adds_to_the_difficulty_by_itself(gm, bill, check, good, bad):
    gm.do("character.adjust", character=bill, wounds=1)
    assert gm.result("check.roll", character=bill, **check, rolls=[good])["success"]
    assert not gm.result("check.roll", character=bill, **check, rolls=[bad])["success"]


def test_only_morality_and_honor_are_rolled_above(gm, bill):
    refusal = gm.refusal("check.roll", character=bill, characteristic="strength", above=True)
    assert refusal == "Strength is only rolled under."


def test_luck_is_rolled_only_when_the_gm_allows_it(gm, bill, player):
    assert "when the GM asks" in player.refusal("check.roll", character=bill, skill="luck")
    asked = gm.make("check.ask", character=bill, characteristic="luck")
    assert player.result("check.answer", prompt=asked)["target"] == 11


def test_the_player_gets_what_is_told_and_never_the_truth(gm, bill, player):
    before = player.log()
    rolled = gm.result("check.roll", character=bill, skill="observe", secret=True, rolls=[87])
    assert (player.log(), player.prompts()) == (before, [])
    gm.do("check.tell", prompt=rolled["prompt"], text="The valley is empty.")
    gm.do("check.roll", character=bill, skill="observe", told="Still empty.", rolls=[87])
    assert [each["text"] for each in player.log()[:2]] == [
        "Bill is told: “Still empty.”",
        "Bill is told: “The valley is empty.”",
    ]
    assert player.log(q="failure") == player.log(only="rolls") == []
    assert gm.last_line().startswith("Bill rolls 87 under Observe: a failure.")


def test_only_the_gm_settles_a_check_without_dice(gm, bill, player):
    check = {"character": bill, "skill": "observe", "outright": True}
    assert gm.result("check.roll", **check) == {"success": True}
    assert player.send("check.roll", **check).status_code == 403


def test_opposing_an_npc_tells_a_player_none_of_its_figures(bill, pat, player):
    done = player.do(
        "check.roll",
        character=bill,
        skill="stealth",
        against={"character": pat, "skill": "observe"},
    )
    assert done["result"]["chance"] is None
    assert "against" not in done["result"]
    assert "Pat rolls" not in done["entry"]["text"]


@pytest.mark.parametrize("skill", ["banjo", "fiddle"])
def test_a_player_cannot_find_out_what_an_npc_has_learned(gm, bill, pat, player, skill):
    gm.do("character.set", character=pat, skills={"banjo": 40})
    check = {"character": bill, "skill": "stealth", "against": {"character": pat, "skill": skill}}
    assert player.refusal("check.roll", **check).startswith(f"“{skill}” is not a skill.")


def test_the_gm_can_have_an_npc_oppose_with_a_skill_of_their_own(gm, bill, pat, player):
    gm.do("character.set", character=pat, skills={"banjo": 40})
    check = {"character": bill, "skill": "stealth", "against": {"character": pat, "skill": "banjo"}}
    assert "Pat's Banjo" in player.told("check.answer", prompt=gm.make("check.ask", **check))


@pytest.mark.parametrize(
    ("location", "shown", "damage", "lands"),
    [
        ("head", 11, 4, "chest"),
        ("head", 1, 2, "belly"),
        ("head", 12, 13, "head"),
        ("chest", 1, 2, "chest"),
        ("Stomach", 5, 4, "belly"),
        ("left leg", 1, 13, "leg"),
    ],
)
def test_luck_turns_a_hit_to_the_vitals(gm, bill, location, shown, damage, lands):
    hit = gm.result("hit.take", character=bill, location=location, damage=13, rolls=[shown])
    assert hit == {"damage": damage, "location": lands}
    assert gm.sheet(bill)["wounds"] == damage


def test_one_who_falls_waits_for_the_gm_and_mends_by_the_day(gm, bill):
    gm.do("hit.take", character=bill, location="leg", damage=22)
    assert [each["kind"] for each in gm.prompts()] == ["down"]
    gm.do("day.advance", days=2)
    assert (gm.sheet(bill)["wounds"], gm.prompts()) == (20, [])


def test_a_change_of_hit_points_fells_and_raises_as_wounds_do(gm, bill):
    gm.do("character.adjust", character=bill, wounds=10)
    assert "Bill falls." in gm.told("character.set", character=bill, hit_points=10)
    assert [each["kind"] for each in gm.prompts()] == ["down"]
    gm.do("character.set", character=bill, hit_points=11)
    assert gm.prompts() == []
    assert "falls" not in gm.told("character.set", character=bill, hit_points=5, wounds=4)


def test_a_shot_rolls_to_hit_then_location_damage_and_luck(gm, bill, pat, player):
    shot = {"character": bill, "target": pat, "weapon": "Winchester"}
    hit = gm.result("weapon.fire", **shot, metres=10, rolls=[50, 1, 11, 3])
    assert (hit["dice"], hit["damage"], hit["location"]) == ("1D12+2", 4, "chest")
    assert "under Luck" not in player.last_line()
    assert "out of range" in gm.refusal("weapon.fire", **shot, metres=151)


def test_the_le_mat_has_two_barrels(gm, bill):
    grapeshot = {"character": bill, "weapon": "Le Mat grapeshot"}
    assert gm.result("weapon.fire", **grapeshot, metres=10, rolls=[9, 8, 7])["damage"] == 15
    assert "empty" in gm.refusal("weapon.fire", **grapeshot, metres=10)
    assert gm.result("weapon.fire", character=bill, weapon="Le Mat", metres=9)["dice"] == "1D8"
    gm.do("weapon.reload", **grapeshot)
    assert [each["loaded"] for each in gm.sheet(bill)["weapons"][:2]] == [8, 1]


@pytest.mark.parametrize(("shown", "fired"), [(14, False), (15, True)])
def test_a_shot_in_the_back_takes_a_roll_above_morality(gm, bill, pat, shown, fired):
    shot = {"character": bill, "target": pat, "weapon": "Le Mat", "metres": 5}
    assert gm.result("weapon.fire", **shot, in_the_back=True, rolls=[shown])["fired"] == fired


def test_a_player_rolls_up_a_character_and_spends_their_points(gm, player):
    gm.do("campaign.set", players_type_rolls=True)
    ted = player.make("character.make", name="Ted", trade="Scout", rolls=[3] * 75)
    sheet = player.sheet(ted)
    assert (sheet["characteristics"]["luck"], sheet["characteristics"]["experience"]) == (9, 12)
    assert (sheet["skills"]["rifle"], sheet["skill_points"]) == (50, 120)
    assert "past 110%" in player.refusal("skills.learn", character=ted, points={"rifle": 61})
    assert player.result("skills.learn", character=ted, points={"rifle": 60}) == {"left": 60}
    assert "only 60" in player.refusal("skills.learn", character=ted, points={"law": 61})


def test_rolling_up_takes_the_totals_of_real_dice_where_they_are_allowed(gm, player):
    ted = {"name": "Ted", "trade": "Scout"}
    assert player.send("character.make", **ted, characteristics={"luck": 21}).status_code == 403
    gm.do("campaign.set", players_type_rolls=True)
    refusal = player.refusal("character.make", **ted, characteristics={"experience": 5})
    assert refusal == "Experience is rolled as 3D6+3, which cannot give 5."
    made = player.make("character.make", **ted, characteristics={"luck": 21})
    assert player.sheet(made)["characteristics"]["luck"] == 21
