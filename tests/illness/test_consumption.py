import pytest

from tests.table import FAIL, PASS


@pytest.fixture
def consumption(patient):
    return patient.falls_ill("grave", "Consumption")


def test_it_runs_as_serious_and_injures_nobody(gm, ada, patient, consumption):
    assert patient.illness["severity"] == "serious"
    gm.do("character.set", character=ada, strain_threshold=1)
    patient.lives(*[FAIL] * 5)
    assert patient["critical_injuries"] == []


def test_it_remits_for_a_season_and_comes_back_afresh(gm, patient, consumption):
    assert patient.lives(FAIL, PASS, PASS).endswith("will return on 4 December 1874.")
    gm.do("day.advance", days=90)
    assert (patient["illnesses"], patient["strain"]) == ([], 0)
    assert gm.told("day.advance").endswith("Ada's Consumption returns.")
    assert (patient.illness["successes"], patient.illness["bane_dice"]) == (0, 0)


def test_days_away_do_not_count_toward_its_return(gm, ada, patient, consumption):
    patient.lives(PASS, PASS)
    gm.do("character.cast", character=ada, status="away")
    gm.do("day.advance", days=10)
    assert patient["remissions"][0]["returns_on"] == "1874-12-13"


def test_it_turns_grave_only_with_the_players_agreement(gm, player, patient, consumption):
    assert "only if the player agrees" in gm.refusal(
        "illness.set", illness=consumption, severity="grave"
    )
    gm.do("illness.worsen", illness=consumption)
    assert patient.illness["severity"] == "serious"
    player.do("illness.agree", illness=consumption, agrees=True)
    assert patient.illness["severity"] == "grave"


def test_the_gm_can_cure_it_for_good(gm, patient, consumption):
    gm.do("illness.end", illness=consumption)
    assert patient["illnesses"] == patient["remissions"] == []


def test_it_remits_under_the_name_that_the_gm_has_given_it(gm, patient):
    gm.do("rule.set", table="illnesses", row="consumption", cells={"name": "Lung fever"})
    patient.falls_ill("grave", "lung fever")
    assert "will return" in patient.lives(PASS, PASS)
