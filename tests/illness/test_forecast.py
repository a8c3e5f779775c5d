from random import Random

import pytest

from campaign.core.models import Seat
from campaign.old_west.finding import find_sheet
from tests.core.stored import nothing_changes, rolled_back
from tests.forecasts.reading import agrees, play, row
from tests.table import FAIL
from tests.walks import hide

SIDE_BY_SIDE = "Side by side"


@pytest.fixture
def doc(gm):
    return gm.character("Doc", characteristics={"intellect": 3}, skills={"medicine": 3})


def labels(forecast):
    return forecast["charts"][0]["labels"]


def test_it_sets_no_care_bed_rest_and_each_caregiver_side_by_side(gm, patient, doc):
    patient.falls_ill("grave")
    with nothing_changes():
        told = gm.forecast("illness", character=patient.id)
    each = ["No Care", "Bed rest", "Doc's Care and bed rest", "Doc's Care", "Ada's own Care"]
    assert labels(told) == each
    none, bed, both, care, _ = (row(told, SIDE_BY_SIDE, label)["Bedridden"] for label in each)
    assert none > bed > care > both == gm_bedridden(gm, patient, bed=True)
    assert told["sentence"].startswith("With Doc's Care each day, Ada has ")
    assert (told["exact"], told["house"]) == (True, True)


def gm_bedridden(gm, patient, **params):
    return gm.forecast("illness", character=patient.id, **params)["chances"]["bedridden"]


def test_it_follows_the_form(gm, patient, doc):
    patient.falls_ill("grave")
    usual = gm_bedridden(gm, patient)
    assert gm_bedridden(gm, patient, supplies=False) > usual
    assert gm_bedridden(gm, patient, caregiver=patient.id) > usual
    assert gm_bedridden(gm, patient, boon_dice=3) < usual


def test_care_that_was_given_today_is_not_counted_again(gm, patient, doc):
    patient.falls_ill("grave")
    gm.do("illness.care", character=patient.id, caregiver=doc, rolls=[FAIL])
    lines = gm.forecast("illness", character=patient.id)["charts"][1]["series"]
    assert [line["values"][1] for line in lines] == pytest.approx([1 / 12] * 5)


def test_for_the_bedridden_it_tells_of_a_critical_injury(gm, patient):
    patient.falls_ill("grave")
    patient.lives(*[FAIL] * 5)
    told = gm.forecast("illness", character=patient.id)
    assert "of a Critical Injury" in told["sentence"]
    assert told["chances"]["bedridden"] == pytest.approx(1)


def test_it_agrees_with_days_of_care_as_they_are_played(gm, doc):
    frail = [gm.character(f"Frail {n}", strain_threshold=2) for n in range(6)]
    for each in frail:
        gm.do("illness.start", character=each, name="typhoid", severity="grave")
    told = gm.forecast("illness", character=frail[0], caregiver=doc, supplies=False)["chances"]
    seat, random = Seat.objects.get(campaign=gm.campaign), Random(3)
    well, bedridden, injured = [], [], []
    for _ in range(8):
        with rolled_back():
            ill, in_bed = list(frail), set()
            for day in range(1, 9):
                for each in ill:
                    care = {"character": each, "caregiver": doc, "supplies": False}
                    play(seat, random, "illness.care", **care)
                play(seat, random, "day.advance")
                sheets = {each: find_sheet(seat, each) for each in ill}
                in_bed |= {each for each in ill if sheets[each].is_incapacitated}
                ill = [each for each in ill if sheets[each].illnesses]
                if day == 3:
                    well += [each not in ill for each in frail]
            bedridden += [each in in_bed for each in frail]
            injured += [bool(find_sheet(seat, each).injuries) for each in frail]
    assert agrees(well, told["recovered in 3 days"])
    assert agrees(bedridden, told["bedridden"])
    assert agrees(injured, told["critical injury"])


def test_a_players_is_the_same_whatever_npcs_there_are(gm, patient, doc):
    patient.falls_ill("serious")
    player = gm.invite(patient.id)
    before = player.forecast("illness", character=patient.id)
    surgeon = gm.character("Surgeon", npc=True, skills={"medicine": 5})
    gm.do("illness.start", character=surgeon, name="ague", severity="mild")
    assert "Surgeon's Care" in labels(gm.forecast("illness", character=patient.id))
    for is_hidden in (False, True):
        if is_hidden:
            hide(gm, surgeon)
        assert player.forecast("illness", character=patient.id) == before
        for asked in ({"character": surgeon}, {"character": patient.id, "caregiver": surgeon}):
            assert player.get("/forecasts/illness", **asked).status_code == 404


def test_one_illness_is_exact_for_the_hardiest_with_six_caregivers(gm):
    for rank in range(6):
        gm.character(f"Nurse {rank}", skills={"medicine": rank})
    hardy = gm.character("Hardy", characteristics={"willpower": 5})
    gm.do("illness.start", character=hardy, name="typhoid", severity="grave")
    assert gm.forecast("illness", character=hardy)["exact"]


def test_several_illnesses_are_played_out_and_too_many_are_refused(gm, patient, doc):
    def refusal():
        return gm.get("/forecasts/illness", character=patient.id).json()["error"]

    assert refusal() == "Ada is not ill."
    for name, severity in [("typhoid", "grave"), ("ague", "serious"), ("a cold", "mild")]:
        patient.falls_ill(severity, name)
    assert gm.forecast("illness", character=patient.id)["trials"] == 400
    patient.falls_ill("mild", "a cough")
    assert refusal() == "A forecast follows at most 3 illnesses at once."


def test_without_the_skill_of_medicine_nobody_gives_care(gm, patient):
    patient.falls_ill("grave")
    gm.do("rule.strike", table="skills", row="medicine")
    assert labels(gm.forecast("illness", character=patient.id)) == ["No Care", "Bed rest"]
    gm.do("travel.put", place="Cheyenne")
    assert "Ada has" in gm.forecast("journey", to="Fort Laramie", way="foot")["sentence"]
