from uuid import uuid4

import pytest

from rules.dice.result import Result
from rules.old_west.fight import attack, ground, order
from rules.old_west.fight.figures import fighting
from rules.old_west.fight.order import Fighter, Fray
from rules.old_west.weapons import at_hand, for_the_year, weapon_named
from tests.rules.table import TABLES, house_rules

KNIFE, REVOLVER = (weapon_named(name, TABLES) for name in ("Knife", "Single-Action Revolver"))


def fighter(side, **more):
    return Fighter(uuid4(), side, **more)


def test_boons_break_a_tie_for_a_slot_and_then_the_side_named_first():
    rolls = [(1, (2, 0)), (0, (2, 0)), (1, (2, 1)), (0, (-1, 3))]
    fray = Fray(tuple(fighter(side, readiness=roll) for side, roll in rolls))
    assert order.settled(fray, ()).slots == (1, 0, 1, 0)


def test_a_side_loses_a_slot_with_each_member_who_is_down():
    fighters = tuple(fighter(side, readiness=(0, 0)) for side in (0, 0, 1))
    fray = order.end_turn(order.settled(Fray(fighters), ()), fighters[0].id)
    assert order.settled(fray, {fighters[1].id}).slot == 2


@pytest.mark.parametrize(("place", "nearer", "farther"), [(0, None, -1), (1, 0, 2), (-4, -3, None)])
def test_a_maneuver_moves_one_range_between_engaged_and_extreme(place, nearer, farther):
    one, foes = fighter(0, place=place), [fighter(1)]
    assert (ground.closing_in(one, foes), ground.falling_back(one, foes)) == (nearer, farther)


def test_a_melee_weapons_damage_is_might_plus_its_number():
    assert attack.damage(KNIFE, 3, Result(successes=2)) == 3 + 1 + 2
    assert attack.damage(REVOLVER, 3, Result(successes=2)) == 6 + 2


def test_the_hardest_hitting_weapon_is_reckoned_with_might():
    for might, order_of_use in [(2, [REVOLVER, KNIFE]), (6, [KNIFE, REVOLVER])]:
        assert at_hand([KNIFE, REVOLVER], might, TABLES)[:2] == order_of_use


def test_resistance_can_stop_a_hit_altogether():
    assert attack.wounds_from(3, attack.Protection(resistance=5)) == 0


def test_cover_is_no_help_against_a_knife_and_does_not_stack():
    covered, figures = fighter(1, guard=order.IN_COVER), fighting(TABLES)
    assert attack.defense(covered, attack.Protection(2), KNIFE, figures) == 0
    assert attack.defense(covered, attack.Protection(2, 0, 1), REVOLVER, figures) == 1


def test_before_1873_a_single_action_is_a_cap_and_ball():
    early = for_the_year(REVOLVER, 1872, TABLES)
    assert (early.damage, early.crit, early.range, early.rounds) == (5, 3, "medium", 6)
    assert for_the_year(REVOLVER, 1873, TABLES) == REVOLVER


def test_a_kits_single_action_is_played_as_one_in_the_year_that_the_gm_sets():
    tables = house_rules(making={"single_action_year": {"value": 1869}})
    assert for_the_year(REVOLVER, 1869, tables) == REVOLVER
