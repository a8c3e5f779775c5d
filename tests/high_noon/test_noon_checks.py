import pytest

from tests.core.stored import nothing_changes
from tests.games.reading import page, preview
from tests.high_noon.hands import deal, values

TIERS = [
    {"target": 10, "text": "The sheriff hired them."},
    {"target": 13, "text": "To burn the barn."},
    {"target": 15, "text": "They fold."},
]


@pytest.fixture
def asked(gm, ada):
    return gm.make("check.ask", character=ada, skill="Bluff", tiers=TIERS)


def test_a_seven_with_charming_three_and_bluff_two_reaches_only_the_first_tier(
    player, ada, hand, asked
):
    seen = preview(
        player, "check.answer", prompt=asked, card=hand[7], special=hand["Silver Tongue"]
    )
    assert "<b>15</b> 3 tiers" in seen
    assert "sheriff" not in seen
    seen += player.get().text + page(player, f"high-noon/asked/{asked}")
    done = player.do("check.answer", prompt=asked, card=hand[7])
    assert done["result"] == {"total": 12, "success": True, "tiers": TIERS[:1]}
    seen += str(done) + page(player, f"characters/{ada}/") + player.get("/search", q="burn").text
    assert "The sheriff hired them." in seen
    assert "burn the barn" not in seen
    assert "They fold" not in seen


def test_a_matching_special_card_of_three_reaches_all_the_tiers(player, ada, hand, asked):
    done = player.result("check.answer", prompt=asked, card=hand[7], special=hand["Silver Tongue"])
    assert (done["total"], done["tiers"]) == (15, TIERS)
    assert values(player, ada) == [6, 2]


@pytest.mark.parametrize(
    ("card", "special", "why"),
    [
        (7, ["Hawk Eye"], "bears the icon of Eye"),
        (7, ["Silver Tongue", "Hawk Eye"], "Only one special card"),
        (7, ["Silver Tongue", "Silver Tongue"], "Only one special card"),
        (7, [6], "Only one basic card"),
        ("Silver Tongue", [], "beside a basic card"),
        (None, [], "Choose a basic card"),
    ],
)
def test_cards_against_the_rules_stay_in_the_hand(player, ada, hand, card, special, why):
    cards = {"card": hand.get(card), "special": [hand[name] for name in special]}
    with nothing_changes():
        assert why in player.refusal("check.roll", character=ada, skill="bluff", tiers=[9], **cards)


@pytest.mark.parametrize(("target", "success"), [(10, True), (11, False)])
def test_to_meet_the_target_is_enough(player, ada, hand, target, success):
    check = {"skill": "bluff", "difficulty": target, "modifier": -2, "card": hand[7]}
    assert player.result("check.roll", character=ada, **check)["success"] is success


def test_the_first_card_can_be_played_for_ever(gm, ada):
    for _ in range(45):
        card = gm.sheet(ada)["hand"][0]
        done = gm.result("check.roll", character=ada, skill="bluff", difficulty=9, card=card["id"])
        assert done["total"] == card["value"] + 5


def test_a_hand_refills_only_when_the_scene_ends(gm, player, ada, hand):
    player.do("check.roll", character=ada, characteristic="tough", difficulty=9, card=hand[7])
    player.do("chip.burn", character=ada)
    sheet = player.sheet(ada)
    assert (len(sheet["hand"]), sheet["deck"], sheet["chips"], sheet["speed"]) == (3, 44, 2, 3)
    gm.do("scene.end", rolls=[10])
    assert (values(player, ada), player.sheet(ada)["chips"]) == ([10, 6, 3, 2], 3)


def test_the_last_basic_card_brings_a_new_hand(player, ada, hand):
    for value in (7, 6):
        told = player.told("check.roll", character=ada, skill="eye", tiers=[9], card=hand[value])
    assert "Ada draws a new hand." in told
    now = [card["id"] for card in player.sheet(ada)["hand"]]
    assert len(now) == 4
    assert set(now).isdisjoint(hand.values())


def test_a_player_cannot_take_back_a_card_or_a_draw(player, ada, hand, asked):
    player.do("check.answer", prompt=asked, card=hand[7])
    assert "can take back a play" in player.refusal("undo")
    player.do("character.make", name="Cy")
    assert "can take back a play" in player.refusal("undo")


def test_a_hand_reaches_only_its_player_and_the_dealer(gm, player, rival, ada, hand):
    assert {"hand", "discards", "deck"}.isdisjoint(rival.sheet(ada))
    sheet = f"characters/{ada}/"
    assert "Silver Tongue" in page(player, sheet)
    assert "Silver Tongue" not in page(rival, sheet) + page(gm, "table") + rival.get("/log").text


def test_a_secret_check_leaves_no_trace(gm, player, ada, hand):
    before = player.sheet(ada), player.log()
    done = gm.result("check.roll", character=ada, skill="eye", difficulty=3, secret=True)
    assert done["success"]
    assert (player.sheet(ada), player.log()) == before


def test_a_bought_skill_cannot_be_tried_unbought(gm, ada, hand):
    check = {"character": ada, "skill": "booksmart", "difficulty": 9, "card": hand[7]}
    assert gm.refusal("check.roll", **check) == "Ada has not bought Booksmart, and cannot try it."
    assert gm.result("check.roll", **check, overrule=True)["total"] == 9


@pytest.mark.parametrize(("using", "total"), [(None, 10), ("sharp", 8), ("both", 12)])
def test_thievin_uses_sharp_or_smart_or_both(gm, using, total):
    cy = gm.character("Cy", characteristics={"smart": 4}, skills={"Thievin'": 1})
    check = {"character": cy, "skill": "thievin", "characteristic": using, "difficulty": 9}
    assert gm.result("check.roll", **check, rolls=[5])["total"] == total


@pytest.mark.parametrize("using", ["both", "charming"])
def test_only_the_dealer_changes_a_skills_attribute(gm, player, ada, hand, using):
    gm.do("character.set", character=ada, skills={"thievin": 1})
    check = {"skill": "thievin", "characteristic": using, "difficulty": 9, "card": hand[7]}
    assert "Dealer" in player.refusal("check.roll", character=ada, **check)


def test_lingual_needs_the_tongue(gm):
    cy = gm.character("Cy", tongues=["spanish", "the Lost tongue"])
    check = {"character": cy, "skill": "lingual", "difficulty": 9, "rolls": [5]}
    assert gm.result("check.roll", **check, tongue="lost tongue")["total"] == 9
    assert gm.refusal("check.roll", **check, tongue="mkwa") == "Cy does not speak Mkwa."


def test_the_dealer_edits_the_deck(gm, ada):
    gm.do(
        "rule.set",
        table="special_cards",
        row="ace",
        cells={"icon": "charming", "bonus": 5, "copies": 1},
    )
    hand = deal(gm, ada, 1, "Ace")
    check = {"skill": "bluff", "difficulty": 9, "card": hand[1], "special": hand["Ace"]}
    assert gm.result("check.roll", character=ada, **check)["total"] == 11


def test_a_hazard_is_met_with_a_card(gm, ada, hand):
    hazard = {"character": ada, "skill": "eye", "difficulty": 10, "card": hand[7]}
    trip = {"origin": "Cheyenne", "to": "Laramie", "hazard": hazard}
    assert 'name="hazard.card"' in preview(gm, "travel.start", **trip)
    assert "Ada finds no quick way past" in gm.told("travel.start", **trip)
    assert values(gm, ada) == [6, 3, 2]
