import pytest
from django.urls import reverse

from tests.rules.table import SOURCE
from tests.table import PASS


@pytest.mark.parametrize(("wounds", "standing"), [(8, 3), (9, 2), (24, 1), (25, 0)])
def test_the_sheet_drops_a_minion_only_past_its_share(gm, riders, wounds, standing):
    gm.do("character.adjust", character=riders, wounds=wounds)
    sheet = gm.sheet(riders)
    assert sheet["members"] == {"standing": standing, "of": 3}
    assert sheet["incapacitated"] == (not standing)


@pytest.mark.parametrize(("members", "rank"), [(1, 1), (3, 3), (5, 5), (8, 5)])
def test_a_groups_rank_is_on_its_sheet_and_in_any_check(gm, members, rank):
    riders = gm.make("adversary.bring", adversary="posse_rider", members=members)
    pool = gm.pool(riders, "riding")
    assert gm.sheet(riders)["skills"]["riding"] == rank
    assert (pool["skill"], pool.get("trait", 0)) == (min(rank, 2), abs(rank - 2))


@pytest.mark.parametrize(("players", "members"), [(0, 1), (3, 3), (4, 4), (6, 6)])
def test_a_group_is_sized_by_the_party(gm, players, members):
    for number in range(players):
        gm.character(f"Player {number}")
    riders = gm.make("adversary.bring", adversary="posse_rider")
    assert gm.sheet(riders)["members"]["of"] == members


def test_a_minion_is_made_from_an_elite_on_the_scene_or_in_the_table(gm, gun):
    made = gm.sheet(gm.make("adversary.minions", character=gun, members=1))
    listed = gm.sheet(gm.make("adversary.bring", adversary="hired_gun", as_minions=True, members=1))
    elite = gm.sheet(gun)
    for minion in (made, listed):
        assert (minion["kind"], minion["wound_threshold"]) == ("minion", 8)
        assert minion["skills"] == dict.fromkeys(elite["skills"], 1)
        for kept in ("characteristics", "protection", "weapons"):
            assert minion[kept] == elite[kept]


def test_only_an_elite_is_a_pattern_and_only_minions_are_groups(gm, riders, gun):
    assert "made from an Elite" in gm.refusal("adversary.minions", character=riders)
    assert "Only Minions" in gm.refusal("adversary.bring", adversary="hired_gun", members=2)
    assert "Only Minions" in gm.refusal("adversary.set", character=gun, members=2)


@pytest.mark.parametrize(
    ("kind", "may"), [("minion", False), ("elite", False), ("nemesis", True), ("none", True)]
)
def test_minions_and_elites_have_neither_peril_nor_strain(gm, kind, may):
    npc = gm.character("Bart", npc=True)
    gm.do("adversary.set", character=npc, kind=kind, resistance=1)
    check = {"character": npc, "skill": "lore", "difficulty": "hard", "rolls": [PASS]}
    assert (gm.send("check.roll", **check, peril=True).status_code == 200) == may
    gm.do("character.adjust", character=npc, strain=2)
    sheet = gm.sheet(npc)
    assert (sheet["strain"], sheet["wounds"]) == ((2, 0) if may else (0, 2))


def test_the_gm_sets_a_stat_block_by_hand(gm, ada):
    npc = gm.character("Mob", npc=True, wound_threshold=5, characteristics={"might": 3})
    gm.do("adversary.set", character=npc, kind="minion", members=4, resistance=0, melee_defense=1)
    assert gm.sheet(npc)["wound_threshold"] == 20
    gm.do("adversary.set", character=npc, resistance=None)
    assert gm.sheet(npc)["protection"] == {"resistance": 3, "melee_defense": 1, "ranged_defense": 0}
    assert "Only an NPC" in gm.refusal("adversary.set", character=ada, kind="elite")


def test_a_group_whose_wounds_no_sheet_could_hold_is_refused(gm, gun):
    assert "16 members" in gm.refusal("adversary.set", character=gun, kind="minion", members=20)


def test_every_adversary_can_be_brought_on(gm):
    for key, row in SOURCE["adversaries"].rows.items():
        sheet = gm.sheet(gm.make("adversary.bring", adversary=key))
        assert sheet["kind"] == row.cells["kind"]


def test_a_second_of_a_kind_gets_a_number(gm, gun):
    assert gm.sheet(gm.make("adversary.bring", adversary="Hired Gun"))["name"] == "Hired Gun 2"


def test_the_picker_and_the_palette_find_adversaries(gm, player):
    found = gm.browser().get(f"/c/{gm.campaign}/adversaries", {"q": "animal bear"}).text
    assert "Grizzly Bear" in found
    assert "Rustler" not in found
    assert (
        "Bring on: Posse Rider"
        in gm.browser().get(reverse("palette", args=[gm.campaign]), {"q": "posse"}).text
    )
    assert player.browser().get(f"/c/{gm.campaign}/adversaries").status_code == 403


def test_the_picker_names_the_party_that_this_campaign_sizes_groups_for(gm):
    gm.do("rule.set", table="fighting", row="usual_party", cells={"value": 3})
    form = gm.browser().get(f"/c/{gm.campaign}/adversaries", {"row": "angry_townsman"})
    assert "against 3 player characters" in form.text


def test_an_npc_can_be_made_with_a_kind_and_a_player_character_cannot(gm):
    assert gm.sheet(gm.character("Bart", npc=True, kind="elite"))["kind"] == "elite"
    assert "Only an NPC" in gm.refusal("character.create", name="Cy", kind="elite")
