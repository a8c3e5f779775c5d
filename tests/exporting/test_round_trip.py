from contextlib import suppress

import pytest
from django.test import Client

from campaign.core import accounts
from campaign.core.campaigns import start_sample
from campaign.core.games import GAMES
from campaign.core.models import Campaign, Entry, Procedure, Token
from campaign.core.refusals import Refusal
from campaign.exporting.contents import tables
from tests.cases import games
from tests.core.scene import eventful
from tests.core.stored import PLAY, rolled_back, state
from tests.exporting.files import (
    Unpacked,
    exported,
    members,
    restored,
    stranger,
    wipe,
    without_ids,
)
from tests.games.scene import GameScene
from tests.table import Table


def comes_back_the_same(campaign):
    """As a copy beside itself, and then on its own with its ids."""
    first, before = exported(campaign), state("core_entry", "core_seat")
    with rolled_back():
        copy = restored(first, stranger())
        assert without_ids(exported(copy.campaign)) == without_ids(first)
        assert before < state("core_entry", "core_seat")
        assert copy.browser().get(f"/c/{copy.campaign}/", follow=True).status_code == 200
    wipe(campaign)
    assert restored(first).campaign == str(campaign)
    assert exported(campaign) == first


def play_everything(scene, actions, more=lambda action: {}):
    """Each action that can still follow the ones before it."""
    done = 0
    for action in actions:
        with suppress(AssertionError, LookupError, StopIteration, Refusal):
            scene.gm.do(action, **scene.ready(action), **more(action))
            done += 1
    return done


@pytest.mark.parametrize("system", GAMES)
def test_a_sample_comes_back_the_same(db, system):
    comes_back_the_same(start_sample(accounts.owner(), system).id)


def test_a_busy_campaign_comes_back_the_same(scene):
    actions = [each for each in PLAY if each not in ("character.cast", "character.delete")]
    assert play_everything(scene, [*actions, "undo", "redo", "undo"], eventful) > len(PLAY) / 2
    assert len(Unpacked(exported(scene.gm.campaign)).rows) > len(tables()) / 2
    comes_back_the_same(scene.gm.campaign)


@pytest.mark.parametrize("system", games())
def test_a_busy_campaign_of_another_game_comes_back_the_same(db, system):
    scene = GameScene(system)
    assert play_everything(scene, scene.cases.ACTIONS) > len(scene.cases.ACTIONS) / 4
    comes_back_the_same(scene.gm.campaign)


@pytest.mark.parametrize("system", GAMES)
def test_a_copys_whole_log_undoes_and_redoes_and_leaves_the_original_alone(db, system):
    original = start_sample(accounts.owner(), system).id
    data = exported(original)
    copy = restored(data, stranger())
    before = state()
    standing = Entry.objects.filter(campaign=original, kind="play", undone=False).count()
    for _ in range(standing):
        copy.do("undo")
    assert state() != before
    assert exported(original) == data
    for _ in range(standing):
        copy.do("redo")
    assert state() == before


def test_what_was_undone_can_be_redone_in_a_copy(gm, ada):
    gm.do("gear.add", character=ada, name="Rope")
    gm.do("undo")
    copy = restored(exported(gm.campaign))
    copy.do("redo")
    [twin] = copy.overview()["characters"]
    assert [each["name"] for each in copy.sheet(twin["id"])["gear"]] == ["Rope"]
    assert gm.sheet(ada)["gear"] == []


def test_a_showdown_goes_on_in_a_copy(gm, ada, bo):
    showdown = gm.make("showdown.call", caller=ada, called=bo)
    before = gm.get(f"/procedures/{showdown}").json()
    copy = restored(exported(gm.campaign))
    twin = Procedure.objects.get(campaign=copy.campaign).id
    [prompt, *_] = copy.get(f"/procedures/{twin}").json()["prompts"]
    copy.do("procedure.choose", procedure=twin, choice=prompt["choices"][0])
    assert gm.get(f"/procedures/{showdown}").json() == before


def test_a_carson_city_game_goes_on_in_a_copy(db):
    gm = Table.start(system="carson-city")
    game = gm.make("game.start", players=[{"name": "Ada"}, {"name": "Bo"}], seed="1")
    copy = restored(exported(gm.campaign))
    twin = Procedure.objects.get(campaign=copy.campaign).id
    for table, id in ((gm, game), (copy, twin)):
        for _ in range(12):
            [prompt] = table.get(f"/procedures/{id}").json()["prompts"]
            table.do("procedure.choose", procedure=id, choice=prompt["choices"][0])
    assert [each["text"] for each in copy.log()] == [each["text"] for each in gm.log()]


def test_a_copy_keeps_an_id_in_somebodys_text_and_follows_a_link_of_its_own(gm, ada):
    elsewhere = "https://example.com/0a1b2c3d-0000-4000-8000-000000000001"
    gm.do("log.write", text=f"{elsewhere} and /characters/{ada}/")
    copy = restored(exported(gm.campaign))
    [twin] = copy.overview()["characters"]
    assert copy.last_line() == f"{elsewhere} and /characters/{twin['id']}/"


def test_copies_are_named_apart(gm):
    data = exported(gm.campaign)
    names = [restored(data).overview()["name"] for _ in range(2)]
    assert names == ["Cheyenne (copy)", "Cheyenne (copy 2)"]
    assert restored(data, stranger()).overview()["name"] == "Cheyenne"


def test_the_file_holds_no_secret_that_lets_anyone_in(gm, player):
    inside = b"".join(members(exported(gm.campaign)).values()).decode()
    secrets = [gm.token, player.token, Campaign.objects.get(id=gm.campaign).join_code]
    secrets += [accounts.owner().password, *Token.objects.values_list("digest", flat=True)]
    assert [secret for secret in secrets if secret in inside] == []


def test_a_player_knocks_and_has_their_character_again(gm, ada, player):
    data = exported(gm.campaign)
    wipe(gm.campaign)
    gm, phone = restored(data), Client()
    assert player.get().status_code == 401
    [(seat, _)] = phone.get(gm.join_link).context["players"]
    phone.post(f"{gm.join_link}/again", {"seat": seat.id})
    gm.do("seat.admit", knock=phone.session["knock"])
    assert phone.get("/door", follow=True).request["PATH_INFO"].endswith(f"/characters/{ada}/")
