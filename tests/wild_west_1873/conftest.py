import pytest

from tests.table import Table


@pytest.fixture
def gm(db):
    return Table.start(system="wild-west-1873", date="1873-06-02")


@pytest.fixture
def bill(gm):
    return gm.character(
        "Bill",
        cents=70_000,
        gear=["Le Mat", "Winchester"],
        characteristics={"strength": 12, "morality": 14, "luck": 11, "Cold blood": 9, "speed": 8},
        skills={"rifle": 120, "pistol": 60, "Knowing horses": 50, "persuasion": 50},
    )


@pytest.fixture
def pat(gm):
    return gm.character("Pat", npc=True, characteristics={"luck": 3, "speed": 15})


@pytest.fixture
def player(gm, bill):
    return gm.invite(bill)


@pytest.fixture
def trial(gm, bill):
    return gm.make("trial.start", character=bill, charge="Horse theft", morality=12, courage=8)
