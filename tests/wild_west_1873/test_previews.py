import pytest

from tests.games.reading import preview


@pytest.mark.parametrize(
    ("offer", "shown"),
    [({"cents": 60_000, "courage": 8}, "Roll at 20%"), ({"cents": 9_900}, "without a roll")],
)
def test_a_bribe_shows_its_odds_first(gm, offer, shown):
    offer = {"court": "law", "morality": 12} | offer
    assert shown in preview(gm, "bribe.offer", **offer)


def test_a_players_preview_has_none_of_an_npcs_figures(bill, pat, player):
    check = {"character": bill, "skill": "lying", "against": {"character": pat, "skill": "speed"}}
    odds = preview(player, "check.roll", **check)
    assert "Lying 20" in odds
    assert "Speed" not in odds
