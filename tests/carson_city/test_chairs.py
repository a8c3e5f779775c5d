import pytest
from django.test import Client

from campaign.core.models import Knock
from tests import playing
from tests.carson_city.played import Played
from tests.carson_city.sitting import Sitting
from tests.core.stored import nothing_changes


@pytest.fixture
def game(host):
    return Sitting(host, Ann=False, Bo=False, Dusty="easy")


def join(host, name, **more):
    phone = Client()
    return phone, phone.post(host.join_link, {"name": name, **more}, follow=True)


def holders(host):
    overview = host.overview()
    names = {seat["id"]: seat["name"] for seat in overview["seats"]}
    return {chair["name"]: names.get(chair["seat"]) for chair in overview["chairs"]}


def test_whoever_joined_before_the_game_is_offered_and_seated(host):
    join(host, "Annabel")
    assert "Annabel" in host.browser().get(f"/c/{host.campaign}/").text
    Sitting(host, annabel=False, Bo=False)
    assert holders(host) == {"annabel": "Annabel", "Bo": None}


def test_a_latecomer_takes_a_free_chair_or_watches(host, game):
    _, page = join(host, "Sam", character=game.chairs["Bo"])
    assert page.redirect_chain == [(f"/c/{host.campaign}/", 302)]
    assert host.last_line() == "Sam takes Bo's chair."
    offered = Client().get(host.join_link).text
    assert [name for name, id in game.chairs.items() if id in offered] == ["Ann"]
    assert join(host, "Wes", character="")[1].status_code == 200
    assert holders(host) == {"Ann": None, "Bo": "Sam", "Dusty": None}


@pytest.mark.parametrize(("chair", "why"), [("Ann", "already has"), ("Dusty", "A bot plays")])
def test_a_latecomer_who_cannot_have_the_chair_is_not_seated(host, game, chair, why):
    host.invite(game.chairs["Ann"])
    with nothing_changes():
        assert why in join(host, "Sam", character=game.chairs[chair])[1].text


def test_two_share_a_phone_until_one_leaves(host):
    game = Sitting(host, Ann=False, Bo=False)
    phone = host.invite(game.chairs["Ann"])
    phone.do("chair.take", chair=game.chairs["Bo"])
    for _ in range(4):
        game.move(phone)
    assert phone.told("chair.leave", chair=game.chairs["Bo"]) == "Ann leaves Bo's chair."
    assert holders(host) == {"Ann": "Ann", "Bo": None}
    assert phone.refusal("chair.leave", chair=game.chairs["Bo"]) == "Bo's chair is not yours."


def test_a_player_hands_their_chair_to_a_bot_and_takes_it_back(host):
    game = Sitting(host, Ann=False, Bo=False)
    name = game.to_move
    chair, choice = game.chairs[name], game.choice()
    player = host.invite(chair)
    told = player.told("chair.bot", chair=chair, bot="strong")
    assert told == f"The strong bot now plays for {name}."
    assert playing.choices(player, game.id) == []
    assert "A bot plays" in game.refusal(player, choice)
    player.do("chair.bot", chair=chair, bot="")
    game.move(player, choice)


def test_the_host_hands_a_bots_chair_to_a_person(host, game):
    assert "A bot plays" in host.refusal("seat.invite", character=game.chairs["Dusty"])
    host.do("chair.bot", chair=game.chairs["Dusty"], bot="")
    link = host.result("seat.invite", character=game.chairs["Dusty"], name="Sam")["link"]
    assert Client().get(link, follow=True).status_code == 200
    assert holders(host)["Dusty"] == "Sam"


def test_a_revoked_seat_frees_its_chairs(host, game):
    host.do("seat.revoke", seat=host.make("seat.invite", character=game.chairs["Ann"]))
    join(host, "Sam", character=game.chairs["Ann"])
    assert holders(host)["Ann"] == "Sam"


def test_a_chair_that_comes_back_with_a_revoked_seat_is_free(host, game):
    seat = host.make("seat.invite", character=game.chairs["Ann"])
    host.do("game.abandon")
    host.do("seat.revoke", seat=seat)
    host.do("undo")
    join(host, "Sam", character=game.chairs["Ann"])
    assert holders(host)["Ann"] == "Sam"


def test_a_game_that_is_undone_and_redone_keeps_who_sat_down(host, game):
    join(host, "Sam", character=game.chairs["Ann"])
    host.do("chair.bot", chair=game.chairs["Bo"], bot="strong")
    before = host.overview()["chairs"]
    host.do("undo")
    assert host.overview()["games"] == []
    host.do("redo")
    assert host.overview()["chairs"] == before
    assert holders(host)["Ann"] == "Sam"


def test_thats_me_gives_a_new_phone_the_old_chair(host, game):
    join(host, "Sam", character=game.chairs["Ann"])
    phone, home = Client(), f"/c/{host.campaign}/"
    phone.post(f"{host.join_link}/again", {"seat": host.overview()["seats"][0]["id"]})
    assert "is back on a new device" in host.browser().get(home).text
    assert "is back on a new device" not in host.invite(game.chairs["Bo"]).browser().get(home).text
    host.do("seat.admit", knock=Knock.objects.get().id)
    phone.get("/door")
    leaving = {"chair": game.chairs["Ann"]}
    told = phone.post(f"{home}do/chair.leave", leaving, "application/json").json()["entry"]["text"]
    assert told == "Sam leaves Ann's chair."


def test_an_abandoned_game_is_gone_until_that_is_undone(host, game):
    before = game.now
    assert host.told("game.abandon") == "The host abandons the game of Ann, Bo and Dusty."
    assert host.overview()["games"] == []
    assert host.refusal("game.abandon") == "There is no such game to abandon."
    host.do("undo")
    assert game.now == before


def test_a_finished_game_keeps_its_chairs_and_its_result(host):
    chair = Played(host, rounds=1).to_the_end().look()["state"]["players"][0]["id"]
    assert host.refusal("chair.bot", chair=chair, bot="easy") == "That game is over."
    assert host.refusal("game.abandon") == "That game is already over."
