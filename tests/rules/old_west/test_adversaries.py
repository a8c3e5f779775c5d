import pytest

from rules.old_west.adversaries import Adversary, Profile, group_size, minion_from, read_skills
from rules.old_west.character import Character, members_standing, rank_in, wounds_to_fell_one
from rules.old_west.checks import Actor, Check, check_pool
from rules.old_west.fight.figures import fighting
from rules.old_west.weapons import weapon_named
from tests.rules.table import TABLES

FIGHTING = fighting(TABLES)
ADVERSARIES = TABLES.rows("adversaries", Adversary).values()


def group(members, wounds=0, **skills):
    return Character(skills=skills, wounds=wounds, own_wound_threshold=8, members=members)


def test_with_wounds_eight_minions_fall_at_9_17_and_25():
    standing = [members_standing(group(3, wounds), TABLES) for wounds in range(40)]
    assert [n for n in range(1, 40) if standing[n] < standing[n - 1]] == [9, 17, 25]


@pytest.mark.parametrize(("wounds", "more"), [(0, 9), (8, 1), (9, 8)])
def test_felling_one_takes_the_pool_just_past_the_next_share(wounds, more):
    assert wounds_to_fell_one(group(3, wounds), TABLES) == more


def test_a_groups_rank_rises_with_each_member_and_never_passes_five():
    ranks = [rank_in("ranged", group(n, ranged=1), TABLES) for n in (1, 2, 3, 4, 5, 6, 20)]
    assert ranks == [1, 2, 3, 4, 5, 5, 5]


def test_the_fallen_and_the_untrained_add_no_rank():
    assert rank_in("ranged", group(3, 9, ranged=1), TABLES) == 2
    assert rank_in("lore", group(3, ranged=1), TABLES) == 0


def test_a_minion_stares_without_the_groups_ranks():
    stare = Check("willpower", TABLES.skills["readiness"], purpose="stare")
    pools = [check_pool(Actor(group(n, readiness=1)), stare, TABLES) for n in (1, 6)]
    assert pools[0] == pools[1]


def test_a_minion_from_an_elite_has_wounds_eight_and_a_rank_less_but_at_least_one():
    elite = Profile("elite", {"might": 3}, {"ranged": 3, "riding": 1}, 13, 0, resistance=4)
    minion = Profile("minion", {"might": 3}, {"ranged": 2, "riding": 1}, 8, 0, resistance=4)
    assert minion_from(elite, FIGHTING) == minion


def test_a_minion_has_none_of_its_elites_defense():
    minion = minion_from(Profile("elite", {}, {}, 13, 0, 2, 1, 1), FIGHTING)
    assert (minion.melee_defense, minion.ranged_defense) == (0, 0)


def test_a_group_changes_by_one_for_each_player_character_off_four():
    assert [group_size(3, n, FIGHTING) for n in (0, 3, 4, 5, 7, 99)] == [1, 2, 3, 4, 6, 20]


def test_skills_are_read_from_any_text():
    assert read_skills("Ranged 2, riding,, 7, lore 99, craft 0") == {
        "ranged": 2,
        "riding": 1,
        "lore": 5,
    }


def test_there_are_thirty_adversaries_whose_skills_and_weapons_all_exist():
    assert len(ADVERSARIES) >= 30
    for each in ADVERSARIES:
        assert each.profile.skills.keys() <= TABLES.skills.keys()
        assert all(weapon_named(name, TABLES) for name in each.equipment)
        assert bool(each.strain) == (each.kind == "nemesis")
