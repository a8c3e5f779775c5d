"""What a player is told before choosing is what the rules then do."""

from random import Random

import pytest

from campaign.carson_city.guide import hints
from campaign.carson_city.guide.places import PASS, look_at, open_places
from campaign.carson_city.guide.questions import QUESTIONS, question
from rules.carson_city import play, setup
from rules.carson_city.grid import PARCELS
from rules.carson_city.position import Stage
from rules.carson_city.spots import all_spots
from rules.dice.roller import Roller
from tests.rules.carson_city.town import ADA, BEN, NAMES, TABLES, Town, house_rules


def look(town, spot, moving=True):
    return look_at(town.position, town.tables, spot, town.asked.player, moving=moving)


def texts(thing):
    return [note.text for note in thing.notes]


def test_every_question_of_the_rules_is_put_to_the_player():
    assert set(QUESTIONS) == set(play.QUESTIONS)


@pytest.mark.parametrize("players", [2, 5])
def test_the_controls_offer_the_legal_moves_and_no_others(players):
    random = Random(players)
    position, _ = setup.set_up(NAMES[:players], TABLES, Roller(random))
    looked_at = set()
    while not position.is_over:
        legal, asked = play.legal(position, TABLES), question(position, TABLES)
        if (moment := (position.round, position.asked.stage)) not in looked_at:
            looked_at.add(moment)
            offers = [*asked.buttons, *asked.picks, *asked.amounts]
            lit = set()
            for spot in (*all_spots(TABLES), *[PASS] * asked.may_pass):
                place = look_at(position, TABLES, spot, position.asked.player, moving=True)
                assert bool(place.offers) != bool(place.why_not)
                offers += place.offers + place.roads
                lit |= {spot} if place.offers else set()
            assert {offer.move for offer in offers if not offer.why_not} == set(legal)
            assert set(open_places(position, TABLES)) == lit - {PASS}
        name = random.choice(sorted({move.name for move in legal} - {"road", PASS}) or [PASS])
        move = random.choice([move for move in legal if move.name == name])
        position, _ = play.play(position, TABLES, move, Roller(random))


def test_a_parcel_tells_its_price_and_what_each_building_would_earn():
    town = Town().put(None, B2="house", C2="mountain")
    place = look(town, "C3")
    assert texts(place) == [
        "It costs $4: $1, and $3 for 2 houses and 1 mountain on or around it.",
        "A road reaches it. Income here:",
    ]
    earnings = {"ranch": 5, "mine": 3, "drugstore": 6, "bank": 6, "saloon": 10, "hotel": 6}
    assert dict(place.yields) == earnings
    assert open_places(town.position, TABLES)["C3"] == "$4"


def test_an_attack_tells_what_it_would_take():
    town = Town().put(BEN, C3="saloon").put(None, B2="house", B3="house")
    [attack] = look(town, "C3").offers
    assert texts(attack) == ["An attack takes $7, and leaves its owner $8."]


def test_a_challenge_shows_the_odds_that_the_duel_then_has():
    town = Town().place("gambling")
    [challenge] = look(town, "gambling").offers
    town.resolve("gambling")
    assert challenge.odds == question(town.position, TABLES).odds
    assert [(side.name, side.firepower, side.chance) for side in challenge.odds] == [
        ("Ada", 3, 21 / 36),
        ("Ben", 3, 15 / 36),
    ]


def test_the_odds_count_ammunition_that_nobody_disputes():
    town = Town().place("ammunition", "wages", "gambling")
    [challenge] = look(town, "gambling").offers
    assert texts(challenge) == ["This counts the ammunition, which Ada gets first."]
    assert [(side.name, side.firepower) for side in challenge.odds] == [("Ada", 5), ("Ben", 2)]
    town.place("gambling")
    assert look(town, "gambling", moving=False).odds == challenge.odds
    assert question(town.resolve().position, TABLES).odds == challenge.odds


def test_ammunition_counts_for_nobody_while_it_is_fought_over():
    town = Town().place("ammunition")
    [challenge] = look(town, "ammunition").offers
    assert [side.firepower for side in challenge.odds] == [3, 3]
    [challenge] = look(town.place("ammunition", "gambling"), "gambling").offers
    assert [side.firepower for side in challenge.odds] == [2, 2]


def test_a_square_counts_the_ammunition_to_come():
    town = Town().place("ammunition", "pass")
    assert texts(look(town, "cowboy_income"))[-1] == "As things stand, that is $10 for Ada."
    assert town.resolve("cowboy_income").after(24).players[ADA].cash == 15 + 10


def test_a_square_does_not_count_the_cowboy_who_goes_there():
    town = Town()
    assert texts(look(town, "cowboy_income"))[-1] == "As things stand, that is $6 for Ada."
    assert town.resolve("cowboy_income").after(24).players[ADA].cash == 15 + 6


def test_a_site_shows_its_income_its_roads_and_what_it_costs_a_neighbour():
    town = Town().put(ADA, F4="").put(BEN, G4="ranch").put(None, G3="house")
    town.resolve("market_3").buy()
    [saloon] = look(town, "F4").offers
    assert texts(saloon) == [
        "It would earn $5 a round.",
        "$1 less for Ben's ranch on G4.",
        "It lays 1 road, and Ada has 1.",
        "A house comes with it.",
    ]
    assert town.do("build", "F4", "saloon").position.roads[4:] == saloon.roads
    assert town.asked.stage is Stage.HOUSE
    assert texts(look(town, "E4").offers[0]) == ["$5 more for Ada's saloon on F4."]


def test_a_road_is_named_for_the_side_of_the_parcel_that_was_tapped():
    roads = {offer.label: offer.move.spot for offer in look(Town(), "C3").roads}
    assert roads == {"South": "C4n", "East": "D3w"}


def test_a_place_that_is_not_open_says_why():
    town = Town().put(BEN, A1="")
    assert look(town, "A1").why_not == "A1 belongs to Ben, and has no building on it."


def test_someone_who_only_looks_is_offered_nothing():
    looks = [look(Town(), spot, moving=False) for spot in (*PARCELS, "wages", PASS)]
    assert not any(place.offers or place.roads for place in looks)


def test_the_cash_limit_is_warned_of_with_the_income_to_come():
    town = Town().put(ADA, A1="hotel")
    town.ada.personality = "sheriff"
    assert texts(question(town.position, TABLES)) == [
        "Ada will have $21 with income, and may keep $20. The rest buys points at $10 each."
    ]
    town.ada.cash = 14
    assert question(town.position, TABLES).notes == []


def test_a_figure_that_the_table_has_changed_is_marked_as_a_house_value():
    assert not hints.square_rule(TABLES, "wages").is_house
    rule = hints.square_rule(house_rules(squares={"wages": {"figure": 5}}), "wages")
    assert rule.is_house
    assert rule.text.startswith("$5 for each cowboy.")


@pytest.mark.parametrize(
    ("spot", "figure", "words"),
    [
        ("three_roads", 1, "1 road. "),
        ("roads", 2, "2 roads for each cowboy."),
        ("gambling", 1, "Roll 1 die,"),
        ("parcel_points", 1, "A point for each parcel owned."),
        ("estate_points", 2, "A point for every 2 buildings owned."),
    ],
)
def test_a_squares_rule_agrees_with_a_house_figure(spot, figure, words):
    tables = house_rules(squares={spot: {"figure": figure}})
    assert hints.square_rule(tables, spot).text.startswith(words)
