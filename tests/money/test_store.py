import re

import pytest

from campaign.core.search import search
from campaign.core.seating import standing
from campaign.library.models import Price
from campaign.money import hooks

pytestmark = pytest.mark.usefixtures("goods")


@pytest.fixture
def rich(gm, ada):
    gm.do("character.set", character=ada, cents=50_000)


def gear(chair, character):
    return {each["name"]: each["count"] for each in chair.sheet(character)["gear"]}


def shelves(chair, character, **query):
    url = f"/c/{chair.campaign}/characters/{character}/store/shelves"
    return " ".join(re.sub("<.*?>", " ", chair.browser().get(url, query).text).split())


def test_the_library_has_150_house_goods_and_every_printed_price():
    assert Price.objects.filter(origin="house").exclude(unit="night").count() >= 150
    printed = Price.objects.filter(origin="printed")
    assert set(printed.values_list("name", "cents", "most_cents", "unit")) == {
        ("Cartridges, .44", 125, None, "box of 50"),
        ("Cartridges, .45", 150, None, "box of 50"),
        ("Cartridges, Sharps or Springfield", 100, None, "box of 20"),
        ("Shotgun shells", 100, None, "box of 25"),
        ("Spare cylinder", 300, None, ""),
        ("Casual labor", 200, None, "day"),
        ("Posse rider", 200, None, "day"),
        ("Deputy for a day", 200, None, "day"),
        ("Guide", 300, 500, "day"),
        ("Drover", 3000, None, "month"),
        ("Lawyer", 1000, 10_000, "case"),
    }


@pytest.mark.parametrize(
    ("gun", "box", "rounds", "left"),
    [
        ("Single-Action Revolver", "Cartridges, .45", ".45 cartridge", 49),
        ("Lever-Action Repeater", "Cartridges, .44", ".44 cartridge", 49),
        ("Sharps Rifle", "Cartridges, Sharps or Springfield", "Rifle cartridge", 19),
        ("Shotgun", "Shotgun shells", "Shotgun shell", 24),
        ("Cap-and-Ball Revolver", "Powder and ball", "Powder and ball", 49),
    ],
)
def test_a_gun_from_the_store_loads_from_its_box(player, ada, rich, gun, box, rounds, left):
    for name in (gun, box):
        player.do("store.buy", character=ada, name=name)
    player.do("weapon.fire", character=ada, weapon=gun)
    player.do("weapon.reload", character=ada, weapon=gun)
    assert gear(player, ada) == {gun: 1, rounds: left}


def test_of_the_shipped_goods_only_the_horses_are_horses(gm, ada):
    gm.do("money.pay", payer="outside", payee=ada, cents=100_000)
    for price in Price.objects.filter(category__in=["Horses and stock", "Tack", "Services"]):
        gm.do("store.buy", character=ada, price=price.id, cents=1, overrule=True)
    bought = {horse["name"] for horse in gm.sheet(ada)["horses"]}
    assert bought == {
        *("Old nag", "Mustang", "Riding Horse", "Good cow horse", "Blooded horse", "Mule")
    }


def test_a_horse_is_bought_by_name_and_sold_for_half(player, ada, rich, cash):
    player.do("store.buy", character=ada, name="Good cow horse", animal_name="Dot")
    [horse] = player.sheet(ada)["horses"]
    assert player.told("store.sell", character=ada, thing=horse["id"]) == "Ada sells Dot for $50."
    assert (player.sheet(ada)["horses"], cash(ada)) == ([], [45_000])


@pytest.mark.parametrize("name", ["Old nag", "Mustang", "Mule", "Riding Horse", "Blooded horse"])
def test_each_kind_of_horse_sells_as_what_it_was_bought_as(gm, ada, rich, name):
    paid = gm.result("store.buy", character=ada, name=name, overrule=True)["cents"]
    [horse] = gm.sheet(ada)["horses"]
    assert gm.result("store.sell", character=ada, thing=horse["id"])["cents"] == paid // 2


def test_cartridges_sell_by_the_round(player, ada):
    box = player.make("store.buy", character=ada, name="Cartridges, .45", count=2)
    assert player.result("store.sell", character=ada, thing=box, count=40) == {"cents": 60}
    assert gear(player, ada) == {".45 cartridge": 60}


def test_of_several_prices_with_one_name_the_campaigns_own_counts_and_then_the_lowest(gm, ada):
    def bought_and_sold():
        bought = gm.result("store.buy", character=ada, name="Zither")
        return bought["cents"], gm.result("store.sell", character=ada, thing=bought["id"])["cents"]

    Price.objects.bulk_create(Price(name="Zither", cents=cents) for cents in (None, 300, 100, 200))
    assert bought_and_sold() == (100, 50)
    gm.do("library.price", name="Zither", category="Music", cents=400)
    assert bought_and_sold() == (400, 200)


def test_a_service_leaves_nothing_to_carry(player, ada, cash):
    player.do("store.buy", character=ada, name="Hotel room", count=2)
    assert (gear(player, ada), cash(ada)) == ({}, [700])


def test_stock_follows_the_year_and_the_gm_overrules(gm, player, ada, rich):
    gm.do("campaign.set", date="1872-06-01")
    colt = {"character": ada, "name": "Single-Action Revolver"}
    assert player.refusal("store.buy", **colt) == "Single-Action Revolver is not sold before 1873."
    assert "Single-Action" not in shelves(player, ada, category="Firearms")
    assert "not sold before 1873" in shelves(player, ada, q="revolver")
    assert gm.result("store.buy", **colt, overrule=True)["cents"] == 1800


def test_stock_follows_the_place(gm, player, ada):
    gm.do("party.camp", ground="station")
    assert "takes a town" in player.refusal("store.buy", character=ada, name="Felt hat")
    assert player.result("store.buy", character=ada, name="Bedroll")["cents"] == 440
    gm.do("party.camp", ground="open")
    assert "nobody to trade with" in player.refusal("store.buy", character=ada, name="Coffee")


def test_freight_raises_house_prices_but_not_printed_ones(gm, player, ada):
    gm.do("party.camp", ground="town", place="Fort Laramie")
    assert player.result("store.buy", character=ada, name="Bedroll")["cents"] > 400
    assert player.result("store.buy", character=ada, name="Cartridges, .44")["cents"] == 125


def test_a_band_serves_where_no_price_is_listed(player, ada):
    assert "Choose a price band" in player.refusal("store.buy", character=ada, name="Banjo")
    assert player.result("store.buy", character=ada, name="Banjo", band="modest")["cents"] == 300
    assert gear(player, ada) == {"Banjo": 1}


def test_credit_buys_up_to_its_limit(gm, player, ada, cash):
    gm.do("career.set", character=ada, standing="wage")
    player.do("store.buy", character=ada, name="Riding Horse", by="credit")
    refusal = player.refusal("store.buy", character=ada, name="Riding saddle", by="credit")
    assert refusal == "Ada can borrow only $20 more: the Credit limit is $80."
    assert (player.sheet(ada)["credit"]["debt"], cash(ada)) == (6000, [1000])


def test_only_the_gm_names_a_price(player, ada):
    assert player.send("store.buy", character=ada, name="Coffee", cents=0).status_code == 403


def test_a_game_without_hooks_gets_plain_gear(gm, ada, rich, monkeypatch):
    for registry in (hooks.BANKS, hooks.ARMORIES, hooks.STABLES, hooks.JAILS):
        monkeypatch.delitem(registry, "old-west")
    gm.do("store.buy", character=ada, name="Mule")
    assert gear(gm, ada) == {"Mule": 1}
    assert "nothing is bought on credit" in gm.refusal(
        "store.buy", character=ada, name="Mule", by="credit"
    )
    gm.do("living.set")
    assert "Ada $0.75" in gm.told("day.advance")


def test_a_players_search_finds_prices(gm, player):
    found = search(standing(gm.campaign).get(role="player"), "cartridges .44")
    assert ("Price", "$1.25 · box of 50") in [(each.kind, each.detail) for each in found]
