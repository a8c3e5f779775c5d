import re

import pytest

from tests import playing
from tests.games.reading import preview
from tests.playing import Bookmark, play_out, seed_dice
from tests.west_that_wasnt.cases import person


class Fight:
    """Hank is first, with 9 AP and a revolver. Rafe has 9 AP, 12 Concussion and a Size of 5."""

    def __init__(self, judge, hank, perks=(), **rafe):
        self.judge, self.hank = judge, hank
        if perks:
            judge.do("feature.grant", character=hank, perks=dict.fromkeys(perks, 1))
        self.rafe = judge.character("Rafe", npc=True, **rafe)
        judge.do("gear.add", character=self.rafe, name="Derringer")
        self.cy = judge.character("Cy", characteristics={"quickness": 4})
        self.id = judge.make("conflict.start", characters=[hank, self.rafe, self.cy])

    def do(self, name, **more):
        return playing.choose(self.judge, self.id, name, **more)["result"]

    def shoot(self, *rolls, **options):
        return self.do("attack", target=self.rafe, weapon="revolver", rolls=rolls, options=options)

    def odds(self, seat, name, **choice):
        asked = {"procedure": self.id, "choice": {"name": name, **choice}}
        return preview(seat, "procedure.choose", **asked)

    def turn(self):
        prompt = self.judge.make("edge.invoke", character=self.hank, edge="Yellow")
        self.judge.do("edge.answer", prompt=prompt, accept=True, rolls=[5])

    @property
    def state(self):
        return playing.procedure(self.judge, self.id)["state"]

    def of(self, id):
        return next(each for each in self.state["fighters"] if each["id"] == id)

    def left(self, id, reserve="concussion"):
        return self.judge.sheet(id)["reserves"][reserve]


@pytest.fixture
def fight(judge, hank):
    return lambda *perks, **rafe: Fight(judge, hank, perks, **rafe)


def test_action_points_are_segments_and_surplus_speeds_the_next_round(fight, hank):
    it = fight("lightning_reflexes")
    assert [each["segment"] for each in it.state["fighters"]] == [4, 5, 6]
    it.do("run", paces=16)
    assert (it.of(hank)["ap"], it.state["up"]) == (0, it.rafe)
    it.do("hold")
    it.do("hold")
    assert it.state["round"] == 2
    assert [it.of(id)["segment"] for id in (hank, it.rafe)] == [4, 3]


def test_a_dodge_adds_active_defense(fight):
    it = fight()
    it.do("dodge", character=it.rafe)
    assert not it.shoot(6, 6)["success"]


def test_someone_at_no_concussion_is_down_and_gets_no_turn(judge, fight):
    it = fight()
    it.shoot(5, 1, 5, 5)  # 10 on the cards, and 2 for the specialization's Bump
    assert (judge.sheet(it.rafe)["wounds"], it.of(it.rafe)["out"]) == (2, "down")
    assert it.state["up"] == it.cy


def test_an_attack_that_the_judge_turns_does_no_harm(judge, fight, hank):
    it = fight()
    it.shoot(5, 1, 5, 5)
    it.turn()
    assert (it.left(it.rafe), judge.sheet(it.rafe)["wounds"]) == (12, 0)


@pytest.mark.parametrize("is_next_round", [False, True])
def test_orders_that_the_judge_turns_give_no_ap(fight, is_next_round):
    it = fight()
    it.do("lead", target=it.cy, rolls=[5])
    if is_next_round:
        it.do("next_round")
    it.turn()
    assert it.of(it.cy)["ap"] == 8


def test_bravery_that_the_judge_turns_lets_the_fright_in(fight, hank):
    it = fight(fear=2)
    it.do("hold")
    it.do("frighten", target=hank)
    it.do("bravery", rolls=[7])
    it.turn()
    assert it.left(hank, "backbone") == 5


def test_bravery_that_the_judge_turns_loses_the_aim(fight, hank):
    it = fight()
    it.do("aim")
    it.do("attack", target=hank, weapon="derringer", rolls=[1])
    it.do("bravery", rolls=[5])
    it.turn()
    assert not it.of(hank)["is_aiming"]


def test_a_player_is_not_told_an_npcs_active_defense(judge, fight, hank):
    it, player = fight(), judge.invite(hank)
    it.do("dodge", character=it.rafe)
    shot = {"target": it.rafe, "weapon": "revolver"}
    assert "to reach 7" in it.odds(judge, "attack", **shot)
    assert "to succeed" in it.odds(player, "attack", **shot)
    it.shoot(6, 6)
    assert "The target was 7" in judge.last_line()
    assert "7" not in player.last_line()


@pytest.mark.parametrize(
    ("name", "detail", "cards"),
    [
        ("attack", {"weapon": "revolver"}, "Card 1, d8|Card 2, d8|Damage 1, d6|Damage 2, d6"),
        ("social", {"attack": "charm"}, "Card 1, d4|Clarity, d12|Damage 1, d6"),
    ],
)
def test_the_form_takes_every_real_card_in_the_order_drawn(judge, fight, name, detail, cards):
    it = fight()
    odds = it.odds(judge, name, target=it.rafe, **detail)
    assert re.findall(r"<span>([\w ]+, d\d+)<", odds) == cards.split("|")


def test_a_rough_edge_closes_the_action_for_the_round(judge, fight, hank):
    it = fight()
    judge.do("check.roll", character=hank, skill="athletics", edge="Yellow")
    assert "Hank balked" in judge.refusal("check.roll", character=it.cy, skill="athletics")
    it.do("next_round")
    judge.do("check.roll", character=it.cy, skill="athletics")


def test_hesitation_costs_eight_ap_and_triggers_the_flaw(judge, fight, hank):
    it = fight()
    it.do("hesitate", effect="ap")
    assert (it.of(hank)["ap"], judge.sheet(hank)["flaws"][1]["triggered"]) == (1, True)


def test_someone_lost_for_words_makes_no_social_attack(judge, fight):
    it = fight()
    assert "social" in playing.names(judge, it.id)
    it.do("hesitate", effect="silence")
    assert "social" not in playing.names(judge, it.id)


@pytest.mark.parametrize(("perks", "ap"), [((), 4), (("experienced_scrapper",), 5)])
def test_a_scrapper_bids_one_ap_for_nothing(fight, hank, perks, ap):
    it = fight(*perks)
    punch = it.do("attack", target=it.rafe, weapon="fists", options={"bid": 2}, rolls=[1])
    assert (punch["total"], it.of(hank)["ap"]) == (3, ap)


@pytest.mark.parametrize(("perks", "aims"), [((), False), (("steel_nerve",), True)])
def test_a_shot_shakes_the_aim_of_all_but_steel_nerves(fight, hank, perks, aims):
    it = fight(*perks)
    it.do("aim")
    it.do("attack", target=hank, weapon="derringer", rolls=[1])
    if not aims:
        it.do("bravery", rolls=[1])
    it.do("hold")
    assert it.shoot(1, 1)["modifier"] == (2 if aims else 0)


@pytest.mark.parametrize(("perks", "ap"), [((), 10), (("born_tactician",), 12)])
def test_a_tactician_gives_twice_the_ap(fight, perks, ap):
    it = fight(*perks)
    it.do("lead", target=it.cy, rolls=[5])
    assert it.of(it.cy)["ap"] == ap


def test_a_tactician_may_lead_two_instead(fight):
    it = fight("born_tactician")
    it.do("lead", target=f"{it.cy},{it.rafe}", rolls=[5])
    assert [it.of(id)["ap"] for id in (it.cy, it.rafe)] == [10, 11]


@pytest.mark.parametrize(("clarity_card", "stress"), [(5, 12), (6, 5)])
def test_unclear_words_are_misconstrued(fight, clarity_card, stress):
    it = fight()
    it.do("social", target=it.rafe, attack="ridicule", rolls=[5, clarity_card, 7])
    assert it.left(it.rafe, "stress") == stress


@pytest.mark.parametrize(("perks", "backbone"), [((), 5), (("iron_will",), 12)])
def test_a_fright_costs_backbone_unless_bravery_holds(fight, hank, perks, backbone):
    it = fight(*perks, supernatural=True, fear=2)
    it.do("hold")
    it.do("frighten", target=hank)
    it.do("bravery", rolls=[5, 5])
    assert it.left(hank, "backbone") == backbone


def test_devotion_takes_attunement(judge, fight, hank):
    it = fight(supernatural=True)
    assert "devotion" not in playing.names(judge, it.id)
    judge.do("feature.grant", character=hank, perks={"supernatural attunement": 1})
    it.do("devotion", rolls=[5, 3])
    assert it.left(it.rafe, "backbone") == 9


def test_a_player_gets_neither_an_npcs_ap_nor_their_reserves(judge, fight, hank):
    it, player = fight(), judge.invite(hank)
    it.shoot(5, 1, 1, 1)
    fighters = playing.procedure(player, it.id)["state"]["fighters"]
    assert {each["id"] for each in fighters if "ap" in each} == {hank, it.cy}
    assert "Concussion" in judge.last_line()
    assert "Concussion" not in player.last_line()


def test_one_taken_out_can_be_brought_back(fight):
    it = fight()
    it.do("leave", who=it.cy)
    it.do("next_round")
    it.do("join", who=it.cy)
    assert it.of(it.cy)["ap"] == 8


@pytest.mark.parametrize("seed", range(3))
def test_random_play_ends_and_undoes_exactly(judge, hank, monkeypatch, seed):
    random, start = seed_dice(monkeypatch, seed), Bookmark(judge)
    ghoul = judge.character("Ghoul", npc=True, supernatural=True, terror=True)
    id = judge.make("conflict.start", characters=[hank, person(judge, "Cy").id, ghoul])
    for _ in range(30):
        offered = [c for c in playing.choices(judge, id) if c["name"] not in ("end", "abandon")]
        name = random.choice(sorted({choice["name"] for choice in offered}))
        choice = random.choice([each for each in offered if each["name"] == name])
        judge.do("procedure.choose", procedure=id, choice=choice)
    play_out(judge, id, random, avoid=("abandon", "walk", "run", "ap", "cover", "act", "social"))
    assert start.undo_all_since()
