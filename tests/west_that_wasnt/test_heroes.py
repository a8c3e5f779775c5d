import pytest

from tests.games.reading import preview
from tests.rules.west_that_wasnt.examples import DERIVED, SKILLS, TRAITS

SAWBONES = {
    "name": "Sawbones",
    "prime": "knowledge",
    "skills": ["medicine", "ride", "melee", "social", "Judge Character"],
}


@pytest.fixture
def player(judge, hank):
    return judge.invite(hank)


def test_the_example_hero_takes_two_wounds_from_thirteen_damage(judge):
    skills = {key.replace("_", " "): rank for key, rank in SKILLS.items()}
    hero = judge.character("Hank", characteristics=TRAITS, skills=skills)
    judge.do("damage.take", character=hero, damage=13)
    sheet = judge.sheet(hero)
    assert sheet["derived"] == DERIVED
    assert (sheet["wounds"], sheet["reserves"]["concussion"]) == (2, 5)


@pytest.mark.parametrize(("difficulty", "success"), [(7, True), ("Difficult", True), ("8", False)])
def test_the_best_card_must_meet_the_target(judge, hank, difficulty, success):
    check = {"character": hank, "skill": "firearms", "difficulty": difficulty}
    assert judge.result("check.roll", **check, rolls=[7, 2])["success"] == success


def test_an_archetypes_skill_reads_the_prime_trait_at_the_trait_skills_rank(judge):
    traits, skills = {"coordination": "d10"}, {"athletics": 3}
    hero = judge.character("M", archetypes=["shootist"], characteristics=traits, skills=skills)
    drawn = judge.result("check.roll", character=hero, skill="shootist", rolls=[1, 23, 2])
    assert (drawn["cards"], drawn["column"], drawn["bumps"]) == ([1, 23, 2], 10, 4)


def test_a_player_sees_neither_a_secret_check_nor_an_npcs_cards(judge, hank, player):
    judge.do("check.roll", character=hank, skill="ride", secret=True, rolls=[777])
    npc = judge.character("Rafe", npc=True)
    against = {"character": npc, "skill": "ride"}
    judge.do("check.roll", character=hank, skill="ride", against=against, rolls=[1, 888])
    assert not any("777" in each["text"] or "888" in each["text"] for each in player.log())
    assert "against" not in player.result(
        "check.roll", character=hank, skill="ride", against=against
    )


@pytest.mark.parametrize("difficulty", [0, 51, -5, 5.5, "--5"])
def test_a_target_is_a_whole_number(judge, hank, difficulty):
    check = {"character": hank, "skill": "ride", "difficulty": difficulty}
    assert "whole number from 1 to 50" in judge.refusal("check.roll", **check)


def test_an_opposed_check_takes_one_real_card_for_each_side(judge, hank):
    against = {"character": judge.character("Rafe", skills={"sneak": 3}), "skill": "sneak"}
    drawn = judge.result(
        "check.roll", character=hank, skill="firearms", against=against, rolls=[3, 7]
    )
    assert (drawn["success"], drawn["cards"], drawn["against"]["cards"]) == (False, [3], [7])


def test_a_player_who_opposes_an_npc_gets_the_chance_but_not_their_cards(judge, hank, player):
    against = {"character": judge.character("Rafe", npc=True), "skill": "gambling"}
    odds = preview(player, "check.roll", character=hank, skill="ride", against=against)
    assert "Draw at 60%" in odds  # two exploding d4s tie one time in five
    assert "Rafe" not in odds


def test_a_player_cannot_find_out_an_npcs_archetype(judge, hank, player):
    rafe = judge.character("Rafe", npc=True, archetypes=["pinkerton"])

    def against(skill):
        return {"character": hank, "skill": "ride", "against": {"character": rafe, "skill": skill}}

    assert "pinkerton" not in player.refusal("check.roll", **against("juggling"))
    assert "is not a skill" in player.refusal("check.roll", **against("pinkerton"))
    asked = judge.make("check.ask", **against("pinkerton"))
    assert "Rafe's Pinkerton" in player.told("check.answer", prompt=asked)


@pytest.mark.parametrize(("skill", "cards"), [("melee", 2), ("ride", 1)])
def test_two_weapon_fighting_helps_only_an_attack(judge, skill, cards):
    hero = judge.character("Cy", perks={"two weapon fighting": 1})
    drawn = judge.result("check.roll", character=hero, skill=skill, hands="both")
    assert len(drawn["cards"]) == cards


def test_a_library_npcs_perks_work(judge):
    written = "Tough as Nails, Wealthy 2, Stubborn against charm, Night vision, Whistles"
    pattern = judge.make("library.npc", name="Rafe", talents=written)
    npc = judge.make("library.bring", npc=pattern)
    sheet = judge.sheet(npc)
    perks = [(perk["key"], perk["level"], perk["against"]) for perk in sheet["perks"]]
    assert sorted(perks) == [
        ("scene", 1, "darkness"),
        ("stubborn", 1, "charm"),
        ("tough_as_nails", 1, ""),
        ("wealthy", 2, ""),
    ]
    assert sheet["talents"] == ["Whistles"]
    assert judge.result("damage.take", character=npc, damage=4)["lost"] == 3


def test_a_made_hero_keeps_the_points_left_over(player):
    hero = player.make("character.make", name="Cy", archetypes=["bounty hunter", "lawman"])
    assert player.sheet(hero)["xp"] == 100 - 22 - 8 * 3


@pytest.mark.parametrize(
    ("choices", "objection"),
    [
        ({"characteristics": dict.fromkeys(TRAITS, 12)}, "29 points too many"),
        ({"flaws": [{"name": "Limp"}]}, "as many Edges as Flaws"),
        ({"perks": {"iron will": 1}}, "supernatural"),
        ({"perks": {"ambidexterity": 3}}, "no higher than level 2"),
        ({"specializations": ["Firearms: Rifle"]}, "take a rank of Firearms"),
        ({"archetypes": ["miner"], "skills": {"miner": 5}}, "is free"),
        ({"own_archetype": SAWBONES | {"skills": ["ride"]}}, "has 5 skills"),
        ({"characteristics": {"strength": 7}}, "4, 6, 8, 10 or 12"),
    ],
)
def test_the_builder_holds_to_the_rules(player, choices, objection):
    assert objection in player.refusal("character.make", name="Cy", **choices)


def test_an_own_archetype_waits_for_the_judge(judge, player):
    hero = player.make("character.make", name="Cy", own_archetype=SAWBONES)
    assert player.result("check.roll", character=hero, skill="medicine")["column"] == 4
    judge.do("feature.rule", prompt=judge.prompts()[0]["id"], ruling="allow")
    assert player.result("check.roll", character=hero, skill="medicine")["column"] == 6


def test_the_judge_may_allow_a_scene_perk_in_part(judge, player):
    hero = player.make("character.make", name="Cy", scene_perks={"darkness": "full"})
    xp = player.sheet(hero)["xp"]
    judge.do("feature.rule", prompt=judge.prompts()[0]["id"], ruling="partial")
    judge.do("posse.set", scene=["darkness"])
    assert player.result("check.roll", character=hero, skill="ride")["modifier"] == -2
    assert player.sheet(hero)["xp"] == xp + 3


def test_wealth_comes_weekly_and_a_windfall_once(judge):
    hero = judge.character("Cy", perks={"wealthy": 2}, talents=["Windfall"])
    assert judge.sheet(hero)["cents"] == 175_00
    judge.do("day.advance", days=20)
    assert judge.sheet(hero)["cents"] == 215_00


def test_a_night_refills_the_reserves_and_heals_a_wound(judge, hank):
    judge.do("character.adjust", character=hank, strain=30, wounds=3, stress=-2)
    assert judge.sheet(hank)["down"]
    judge.do("day.advance")
    sheet = judge.sheet(hank)
    assert (sheet["strain"], sheet["wounds"], sheet["reserves"]["stress"]) == (0, 2, 12)


def test_xp_buys_a_rank_at_the_archetypes_discount(judge, hank, player):
    assert player.result("xp.spend", character=hank, skill="firearms") == {"xp": 2}
    assert player.result("xp.spend", character=hank, characteristic="coordination") == {"xp": 5}
    assert "costs 6 XP" in player.refusal("xp.spend", character=hank, characteristic="coordination")
    sheet = judge.sheet(hank)
    assert (sheet["skills"]["firearms"], sheet["characteristics"]["coordination"]) == (3, 10)


def test_a_generated_npc_has_the_dice_of_their_kind(judge):
    npc = judge.make("library.generate", trade="gunfighter", kind="legend", seed=1)
    sheet = judge.sheet(npc)
    assert (sheet["characteristics"]["quickness"], sheet["skills"]["firearms"]) == (12, 4)
