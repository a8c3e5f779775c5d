"""Carson City, played by tapping."""

from random import Random

import pytest
from playwright.sync_api import expect

from rules.carson_city import SYSTEM
from tests.browser.carson_city_hands import (
    answer,
    asked,
    choose,
    confirm,
    dock,
    join,
    lit,
    look,
    place,
    whose_turn,
)
from tests.browser.devices import DESK, PHONE
from tests.browser.hands import button, dialog, press
from tests.browser.test_looks import phone_faults, violations
from tests.carson_city.played import Played
from tests.live.remote import RemoteTable

GOOD_PLACES = ("market_1", "market_2", "market_3", "gambling", "points_4", "C3", "E5")


class Game:
    """The host's view through the API. Seeds are tried until the first named is first to move."""

    def __init__(self, host, *names):
        self.host = host
        for seed in range(200):
            self.id = host.make("game.start", players=[{"name": n} for n in names], seed=seed)
            if self.state["order"][0] == names[0]:
                return
            host.do("undo")

    def read(self):
        return self.host.get(f"/procedures/{self.id}").json()

    @property
    def state(self):
        return self.read()["state"]

    def move(self, **wanted):
        choices = self.read()["prompts"][0]["choices"]
        choice = next(each for each in choices if wanted.items() <= each.items())
        amount = {"amount": choice["min"]} if "min" in choice else {}
        self.host.do("procedure.choose", procedure=self.id, choice=choice | amount)

    def skip_to_placing(self):
        """Ada is the Sheriff, and is first to place."""
        for spot in ("A1", "H1", "H8", "A8"):
            self.move(spot=spot)
        self.move(kind="sheriff")
        self.move(kind="banker")

    def expect_on(self, page):
        moment = f"{self.id} {self.state['turn']}"
        expect(page.locator("#cc-ask")).to_have_attribute("data-moment", moment)


@pytest.fixture
def host(server):
    return RemoteTable.start(server, system=SYSTEM)


@pytest.fixture
def phone(devices, host):
    return join(devices, host, "Ada")


@pytest.fixture
def game(host, phone):
    return Game(host, "Ada", "Ben")


@pytest.fixture
def desk(devices, host):
    return devices.live(DESK, host.link)


def test_a_whole_game_is_played_on_a_phone(game, phone):
    random, questions = Random(1), set()
    while (state := game.state)["stage"] != "over":
        if state["to_move"] == state["players"][0]["id"]:
            game.expect_on(phone)
            questions.add(state["stage"])
            answer(phone, random, GOOD_PLACES)
        elif state["stage"] == "place":
            has_placed = any(cowboy["player"] == "Ben" for cowboy in state["cowboys"])
            is_taken = any(cowboy["spot"] == "market_1" for cowboy in state["cowboys"])
            game.move(**{"name": "pass"} if has_placed or is_taken else {"spot": "market_1"})
        else:
            game.move()
    assert {"draft", "personality", "place", "buy_building", "build", "gamble"} <= questions
    expect(phone.get_by_role("heading", name=f"{state['winner']} wins")).to_be_visible()
    assert phone_faults(phone) == []


def test_the_host_plays_again_with_the_same_players(host, desk):
    Played(host, names=("Ada", "Ben"), rounds=1).to_the_end()
    desk.get_by_role("link", name="Play again").click()
    assert violations(desk) == []
    press(desk, "Start the game")
    expect(asked(desk)).to_have_text("Claim a free parcel")
    assert [chair["name"] for chair in host.overview()["chairs"]] == ["Ada", "Ben"]
    press(desk, "Menu", "Abandon this game")
    expect(button(desk, "Start the game")).to_be_visible()
    desk.locator("#undo-button").click()
    expect(asked(desk)).to_have_text("Claim a free parcel")


def test_the_host_starts_a_game_with_those_who_join_and_a_bot(devices, host, desk):
    desk.get_by_role("group", name="Player 2").get_by_label("Easy bot").check()
    phone = join(devices, host, "Ada")
    expect(desk.get_by_label("Name of player 1")).to_have_value("Ada")
    assert violations(desk) + phone_faults(phone) == []
    press(desk, "Start the game")
    expect(whose_turn(phone)).to_have_text("Your turn, Ada")
    chairs = [(each["name"], each["bot"]) for each in host.overview()["chairs"]]
    assert chairs == [("Ada", False), ("Dusty", "easy")]
    choose(phone, "A1" if "open" in place(phone, "A1").get_attribute("aria-label") else "A2")
    expect(phone.locator("#cc-story")).to_contain_text("Dusty claims")


def test_one_device_is_passed_round_and_a_move_is_taken_back(devices, host):
    game = Game(host, "Ada", "Ben")
    shared = devices.live(PHONE, host.link)
    expect(whose_turn(shared)).to_have_text("Your turn, Ada")
    choose(shared, "A1")
    expect(whose_turn(shared)).to_have_text("Your turn, Ben")
    press(shared, "Take back")
    expect(whose_turn(shared)).to_have_text("Your turn, Ada")
    choose(shared, "B1")
    look(shared, "B1")
    expect(dock(shared)).to_contain_text("B1 belongs to Ada.")
    choose(shared, "C1")
    assert game.state["owners"] == {"B1": "Ada", "C1": "Ben"}
    choose(shared, "D1")
    choose(shared, "E1")
    expect(asked(shared)).to_have_text("Pick a personality")
    assert phone_faults(shared) == []


def test_a_player_takes_a_move_back_until_someone_else_moves(game, phone):
    choose(phone, "A1")
    press(phone, "Take back")
    expect(whose_turn(phone)).to_have_text("Your turn, Ada")
    choose(phone, "A2")
    expect(button(phone, "Take back")).to_be_visible()
    game.move(spot="H8")
    expect(button(phone, "Take back")).to_have_count(0)
    assert game.state["owners"] == {"A2": "Ada", "H8": "Ben"}


def test_the_host_moves_for_someone_on_a_phone_only_on_purpose(game, desk):
    expect(whose_turn(desk)).to_have_text("Ada's turn")
    look(desk, "A1")
    expect(button(desk, "Claim A1")).to_have_count(0)
    desk.keyboard.press("Escape")
    desk.get_by_text("Move for them").click()
    choose(desk, "A1")
    assert game.state["owners"] == {"A1": "Ada"}


def test_a_selection_outlasts_the_moves_of_others(game, phone):
    choose(phone, "A1")
    look(phone, "A8")
    game.move(spot="H1")
    game.move(spot="H8")
    expect(button(phone, "Claim A8")).to_be_visible()
    expect(place(phone, "A8")).to_have_attribute("aria-pressed", "true")
    confirm(phone)
    phone.get_by_label("Banker").check()
    game.host.do("campaign.set", name="Sundays")
    game.host.do("join.renew")  # It draws every part again.
    expect(phone.locator("#entries")).to_contain_text("Sundays")
    confirm(phone)
    assert game.state["players"][0]["personality"] == "banker"


def test_the_sheriff_is_sent_and_a_road_is_laid_by_hand(game, phone):
    game.skip_to_placing()
    game.expect_on(phone)
    state = game.state
    centre = next(parcel for parcel, tile in state["tiles"].items() if tile == "house")
    beside = chr(ord(centre[0]) + 1) + centre[1]
    look(phone, beside)
    phone.get_by_text("Lay a road along this parcel").click()
    phone.get_by_label("North").check()
    expect(phone.locator("#cc-ghost path")).to_have_count(1)
    assert phone_faults(phone) == []
    confirm(phone)
    look(phone, "wages")
    cowboy = phone.locator("#cc-chosen [href='#cc-cowboy-0']")
    assert cowboy.evaluate("it => getComputedStyle(it).getPropertyValue('--player')") == "#d1432b"
    phone.get_by_label("The Sheriff").check()
    confirm(phone)
    assert game.state["roads"] == [*state["roads"], f"{beside}n"]
    assert game.state["cowboys"] == [{"player": "Ada", "spot": "wages", "is_sheriff": True}]


def test_a_duel_shows_its_odds_and_then_its_dice_on_every_screen(devices, game, phone, desk):
    table = devices.table_screen(game.host)
    game.skip_to_placing()
    game.move(name="place", spot="gambling")
    game.expect_on(desk)
    look(desk, "gambling")
    expect(dock(desk).locator(".cc-odds b")).to_have_text(["72.2%", "27.8%"])
    assert violations(desk) == []
    assert desk.evaluate("document.documentElement.scrollHeight") == 900
    confirm(desk)
    game.move(name="pass")
    game.move(name="pass")
    for screen in (phone, desk, table):
        expect(dock(screen).locator(".cc-odds b")).to_have_text(["72.2%", "27.8%"])
    expect(table.get_by_role("button")).to_have_count(0)
    assert violations(table) + phone_faults(phone) == []
    press(desk, "Draw!")
    for screen in (phone, desk, table):
        expect(screen.locator("#cc-story .cc-face")).to_have_count(2)


def test_the_map_marks_the_duel_that_is_picked_to_come_first(game, phone):
    game.skip_to_placing()
    for spot in ("B1", "B1", "C1", "C1"):
        game.move(name="place", spot=spot)
    game.move(name="pass")
    game.move(name="pass")
    expect(asked(phone)).to_have_text("Which duel comes first?")
    dock(phone).get_by_label("C1").check()
    expect(phone.locator(".cc-spotlight:visible")).to_have_attribute("x", "84")
    confirm(phone)
    expect(phone.locator("#cc-story")).to_contain_text("A duel for parcel C1")
    expect(phone.locator("#cc-ghost *")).to_have_count(0)


def test_the_confirm_button_is_in_reach_on_a_short_phone(game, phone):
    phone.set_viewport_size({"width": 390, "height": 600})
    look(phone, "A8")
    expect(button(phone, "Claim A8")).to_be_in_viewport(ratio=1)
    assert place(phone, "A8").bounding_box()["y"] + 44 < dock(phone).bounding_box()["y"]
    for spot in ("A1", "H1", "H8", "A8"):
        game.move(spot=spot)
    phone.get_by_label("Sheriff").check()
    expect(button(phone, "Pick the Sheriff")).to_be_in_viewport(ratio=1)
    assert phone_faults(phone) == []


def test_the_map_is_played_by_keyboard(host, desk):
    game = Game(host, "Ada", "Ben")
    expect(lit(desk)).to_have_count(64)
    place(desk, "wages").focus()
    for key in ("Tab", "ArrowRight", "ArrowDown", "Enter"):
        desk.keyboard.press(key)
    expect(button(desk, "Claim B2")).to_be_focused()
    desk.keyboard.press("Enter")
    expect(whose_turn(desk)).to_have_text("Your turn, Ben")
    expect(place(desk, "B2")).to_be_focused()
    expect(asked(desk)).to_have_text("Claim a free parcel")
    assert game.state["owners"] == {"B2": "Ada"}


def test_a_latecomer_takes_a_chair_and_hands_it_to_a_bot(phone, host):
    game = Game(host, "Ben", "Cy")
    press(phone, "You are watching. Take a chair")
    press(dialog(phone), "Play Ben here")
    expect(button(phone, "Easy bot for Ben")).to_be_visible()
    assert phone_faults(phone) == []
    press(dialog(phone), "Easy bot for Ben")
    expect(whose_turn(phone)).to_have_text("Cy's turn")
    press(dialog(phone), "Play it myself")
    expect(button(phone, "Easy bot for Ben")).to_be_visible()
    assert list(game.state["owners"].values()) == ["Ben"]


def test_a_player_who_comes_back_takes_over_from_the_bot_in_one_tap(game, phone):
    game.host.do("chair.bot", chair=game.state["to_move"], bot="easy")
    expect(whose_turn(phone)).to_have_text("Ben's turn")
    assert phone_faults(phone) == []
    press(phone, "A bot plays for Ada. Take over")
    expect(dock(phone).get_by_role("button")).to_have_count(0)
    game.move()
    game.move()
    expect(whose_turn(phone)).to_have_text("Your turn, Ada")
