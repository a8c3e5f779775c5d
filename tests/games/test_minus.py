"""A figure below 0 is written with a true minus."""

import pytest

from tests.games.reading import page, preview
from tests.high_noon.hands import deal
from tests.table import Table

pytestmark = pytest.mark.django_db


def test_the_free_roller_writes_a_true_minus(gm):
    assert "−8 to −3" in preview(gm, "dice.roll", dice="1d6-9")
    assert gm.told("dice.roll", dice="1d6-9", rolls=[3]).endswith(": −6.")
    assert "<b>−9</b>" in page(gm)


def test_a_hopeless_draw_writes_a_true_minus():
    judge = Table.start(system="west-that-wasnt")
    check = {"character": judge.character("Ada"), "skill": "ride", "difficulty": 5}
    assert ": −" in judge.told("check.roll", **check, modifier=-20)


def test_a_hopeless_card_writes_a_true_minus():
    dealer = Table.start(system="high-noon")
    ada = dealer.character("Ada")
    hand = deal(dealer, ada, 7, 6, "Silver Tongue", "Hawk Eye")
    check = {"character": ada, "skill": "bluff", "difficulty": 5, "card": hand[7]}
    assert ": −" in dealer.told("check.roll", **check, modifier=-20)


def test_a_rule_table_writes_a_true_minus():
    table = page(Table.start(system="wild-west-1873"), "rules/tables/adjustments")
    assert "−30" in table
    assert "-30<" not in table
