import pytest

from tests import playing


@pytest.mark.parametrize(
    ("ante", "complaint"),
    [
        ({"cents": 10_001}, "Ann has only $100"),
        ({"cents": 0}, "must stake something"),
        ({"skill": "juggling"}, "is not a skill"),
        ({"name": "notoriety"}, "no Notoriety to stake"),
        ({"gear": "00000000-0000-0000-0000-000000000000"}, "no such gear"),
        ({"horse": "00000000-0000-0000-0000-000000000000"}, "owns no such horse"),
    ],
)
def test_nobody_stakes_what_they_do_not_have(gm, sit, ante, complaint):
    assert complaint in gm.refusal("stakes.start", sides=sit().antes(ante))


def test_a_contest_takes_two_different_sides(gm, sit):
    one = sit().antes()[:1]
    assert "at least 2" in gm.refusal("stakes.start", sides=one)
    assert "only one of the sides" in gm.refusal("stakes.start", sides=one * 2)


@pytest.fixture
def ropes(gm, sit):
    game = sit()
    rope = gm.make("gear.add", character=game.sides[0], name="Rope", count=3)
    return game.start({"gear": rope, "gear_count": 2, "gear_cents": 300})


def counts(game):
    return [sum(gear["count"] for gear in game.sheet(side)["gear"]) for side in (0, 1)]


def test_gear_lies_in_the_pot_at_its_worth(ropes):
    assert (counts(ropes), ropes.state["pot"]) == ([1, 0], 4300)


@pytest.mark.parametrize(("winner", "after"), [(0, [3, 0]), (1, [1, 2])])
def test_gear_goes_to_the_winner_and_not_its_worth_in_cash(ropes, winner, after):
    ropes.won_by(winner)
    assert (counts(ropes), sum(ropes.purses)) == (after, 20_000)


def test_gear_comes_back_when_it_is_called_off(gm, ropes):
    playing.choose(gm, ropes.id, "abandon")
    assert counts(ropes) == [3, 0]


@pytest.fixture
def race(gm, sit):
    game = sit()
    game.horse = gm.make("horse.create", owner=game.sides[0], name="Pepper")
    return game.start({"horse": game.horse, "horse_cents": 6000})


def test_a_lost_horse_changes_hands(race):
    race.won_by(1)
    assert [len(race.sheet(side)["horses"]) for side in (0, 1)] == [0, 1]


def test_a_horse_cannot_be_on_two_tables(gm, race):
    sides = race.antes({"horse": race.horse, "horse_cents": 6000})
    assert "already staked" in gm.refusal("stakes.start", sides=sides)


def test_a_horse_that_is_gone_is_owed(gm, race):
    gm.do("horse.remove", horse=race.horse)
    race.won_by(1)
    assert race.sheet(0)["favors"][0]["text"] == "the worth of Pepper"


def test_a_lost_favor_is_owed_until_its_creditor_says_otherwise(gm, sit):
    game = sit().start({"favor": "A night's lookout"})
    game.won_by(1)
    [favor] = game.sheet(0)["favors"]
    assert "It is for Ben" in gm.invite(game.sides[0]).refusal("favor.settle", favor=favor["id"])
    gm.invite(game.sides[1]).do("favor.settle", favor=favor["id"])
    assert game.sheet(0)["favors"] == []


@pytest.mark.parametrize(("winner", "after"), [(0, [2, 0]), (1, [1, 1])])
def test_staked_notoriety_is_kept_or_passes_to_the_winner(gm, sit, winner, after):
    game = sit()
    gm.do("notoriety.set", character=game.sides[0], notoriety=2)
    game.start({"name": "notoriety"}).won_by(winner)
    for prompt in gm.prompts():
        gm.do("offer.take", prompt=prompt["id"])
    assert [game.sheet(side)["notoriety"] for side in (0, 1)] == after


def test_a_name_that_is_lost_at_the_table_is_known_less_far(gm, sit):
    game = sit()
    gm.do("travel.put", place="Chugwater")
    gm.do("notoriety.set", character=game.sides[0], notoriety=2, home="Cheyenne")
    game.start({"name": "notoriety"}).exchange(0, 3)
    assert "Ann's Name is not known here." in game.exchange(0, 3)["entry"]["text"]


def test_a_name_that_is_lost_at_the_table_has_a_whole_season_before_it_drops_again(gm, sit):
    game = sit()
    gm.do("notoriety.set", character=game.sides[0], notoriety=2)
    gm.do("day.advance", days=90)
    game.start({"name": "notoriety"}).won_by(1)
    gm.do("day.advance")
    assert game.sheet(0)["notoriety"] == 1


def test_a_backed_down_mark_is_taken_on_a_loss_and_removed_by_a_win(sit):
    game = sit()
    game.start({"name": "backed_down"}).won_by(1)
    assert len(game.sheet(0)["backed_down"]) == 1
    game.start({"name": "backed_down"}).won_by(0)
    assert game.sheet(0)["backed_down"] == []
