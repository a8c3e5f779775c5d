import pytest

from campaign.characters.models import Character


@pytest.fixture
def saloon(gm, ada):
    markers = [
        {"label": label, "attitude": "hostile", "bearers": [ada]} for label in ("women", "doctors")
    ]
    gm.do("scene.start", audience="the saloon", witnesses=8, markers=markers)


def test_the_worked_example(gm, ada, saloon):
    assert gm.pool(ada, "charm")["bane"] == 3
    gm.do("attitude.set", character=ada, sponsor="women", cover="doctors")
    assert gm.pool(ada, "charm")["bane"] == 2
    assert "bane" not in gm.pool(ada, "ranged", audience=True)


def test_a_marker_touches_only_those_who_bear_it(gm, saloon):
    assert "bane" not in gm.pool(gm.character("Eli"), "charm")


def test_a_check_can_be_taken_into_the_audience_or_out_of_it(gm, ada, saloon):
    assert gm.pool(ada, "lore", audience=True)["bane"] == 3
    assert "bane" not in gm.pool(ada, "charm", audience=False)


@pytest.mark.parametrize("ending", ["scene.end", "scene.start", "day.advance"])
def test_it_ends_with_the_scene(gm, ada, saloon, ending):
    gm.do(ending)
    assert "bane" not in gm.pool(ada, "charm")


def test_it_is_never_on_the_sheet(gm, ada, saloon):
    assert "doctors" not in str(gm.sheet(ada)) + str(Character.objects.values().get())


def test_a_name_gives_the_dice_that_the_gm_says(gm):
    cass = gm.character("Cass", notoriety=3)
    gm.do("attitude.set", character=cass, name="boon")
    assert gm.pool(cass, "charm")["boon"] == 2


def test_a_name_beyond_its_reach_gives_nothing(gm):
    cass = gm.character("Cass", notoriety=3)
    gm.do("attitude.set", character=cass, name="bane")
    gm.do("notoriety.set", character=cass, within_reach=False)
    assert "bane" not in gm.pool(cass, "charm")
    assert "within its Reach" in gm.refusal("attitude.set", character=cass, name="boon")


def test_a_fourth_marker_is_refused(gm):
    markers = [{"label": label} for label in "abcd"]
    assert "at most 3 markers" in gm.refusal("scene.start", markers=markers)


@pytest.mark.parametrize("labels", [["Name"], ["soldiers", "soldiers"]])
def test_markers_need_labels_of_their_own(gm, labels):
    markers = [{"label": label} for label in labels]
    assert "label of its own" in gm.refusal("scene.start", markers=markers)


def test_cover_needs_a_marker_that_the_character_bears(gm, ada, saloon):
    assert "women, doctors and Name" in gm.refusal("attitude.set", character=ada, cover="lawyers")
