from campaign.attitude.models import Scene
from tests.fights.brawl import Brawl
from tests.games.reading import page, preview
from tests.table import FAIL, PASS

REVOLVER = "single_action_revolver"


def test_readiness_sets_the_slots_of_each_side(gm, ada, bo, gun):
    assert Brawl(gm, [ada, bo], [gun]).ready(3, 0, 1).state["slots"] == [0, 1, 0]


def test_a_player_rolls_their_own_readiness(gm, ada, player, gun):
    fight = Brawl(gm, [ada], [gun])
    [prompt] = fight.seen(player)["prompts"]
    player.do("procedure.choose", procedure=fight.id, choice=prompt["choices"][0])
    assert (fight.state["round"], fight.seen(player)["prompts"]) == (0, [])
    assert fight.ready().state["round"] == 1


def test_any_member_of_a_side_fills_its_slot_but_only_one_a_round(gm, ada, bo, gun):
    fight = Brawl(gm, [ada, bo], [gun]).ready(3, 0, 1)
    assert fight.state["up_next"] == [ada, bo]
    fight.do("pass", bo)
    fight.do("pass", gun)
    assert fight.state["up_next"] == [ada]


def test_the_first_slot_can_be_given_for_round_one_only(gm, ada, gun):
    fight = Brawl(gm, [ada], [gun], first_slot=True).ready(0, 3)
    assert fight.state["slots"] == [0, 1]
    fight.do("pass", ada)
    fight.do("pass", gun)
    assert (fight.state["round"], fight.state["slots"]) == (2, [1, 0])


def test_two_maneuvers_use_up_a_turn(duel, ada, gun):
    duel.do("cover", ada)
    assert duel.state["up_next"] == [ada]
    duel.do("draw_weapon", ada)
    assert duel.state["up_next"] == [gun]


def test_drawing_is_the_maneuver_of_an_attack_with_a_holstered_gun(duel, ada):
    duel.do("cover", ada)
    assert "takes a maneuver" in duel.refusal("attack", ada, weapon=REVOLVER)


def test_the_maneuver_can_follow_the_action_until_someone_else_starts(duel, ada, gun):
    duel.shoot(ada)
    assert "not open" in duel.refusal("cover", ada)
    duel.do("pass", gun)
    duel.shoot(ada)
    duel.do("cover", ada)
    assert duel.state["up_next"] == [gun]
    assert "not open" in duel.refusal("aim", ada)


def test_an_attack_out_of_turn_takes_an_overrule_and_no_slot(duel, ada, gun):
    assert "This is for Ada" in duel.refusal("attack", gun)
    duel.shoot(gun, overrule=True)
    assert duel.state["up_next"] == [ada]


def test_a_player_cannot_move_for_the_foe(duel, player, ada, gun):
    duel.do("pass", ada)
    assert player.send("procedure.choose", **duel.request("yield", gun)).status_code == 403


def test_the_surprised_are_slow_and_have_half_a_first_turn(gm, armed, gun):
    fight = Brawl(gm, [armed], [gun], surprised=[gun])
    assert fight.do("readiness", gun, rolls=[PASS])["result"]["pool"]["bane"] == 2
    assert fight.ready().fighter(armed)["weapon"] == REVOLVER
    fight.do("draw_weapon", gun, weapon="knife")
    assert fight.state["up_next"] == [armed]
    fight.do("pass", armed)
    assert not fight.fighter(gun)["surprised"]


def test_the_gm_brings_others_in_before_and_after_readiness(gm, ada, bo, gun, riders):
    fight = Brawl(gm, [ada], [gun])
    gm.do("fight.join", fight=fight.id, character=bo, side="first")
    fight.ready(2, 1, 0)
    gm.do("fight.join", fight=fight.id, character=riders, side="second", rolls=[{"successes": 5}])
    assert fight.state["slots"] == [0, 1, 0, 1]
    for each in (ada, gun, bo, riders):
        fight.do("pass", each)
    assert fight.state["slots"] == [1, 0, 1, 0]


def test_one_who_stood_down_joins_only_by_an_overrule(gm, duel, bo):
    Scene.objects.update_or_create(campaign_id=gm.campaign, defaults={"stood_down": [bo]})
    joining = {"fight": duel.id, "character": bo, "side": "first"}
    assert "stood down" in gm.refusal("fight.join", **joining)
    assert "Bo joins the fight" in gm.told("fight.join", **joining, overrule=True)


def test_nobody_is_on_both_sides_or_in_two_fights(gm, duel, ada, bo):
    assert "both sides" in gm.refusal("fight.start", first=[bo], second=[bo])
    assert "in a fight already" in gm.refusal("fight.start", first=[ada], second=[bo])
    assert "each side" in gm.refusal("fight.start", first=[bo], second=[])


def test_a_fight_ends_when_a_side_has_yielded_or_fled(gm, ada, bo, gun):
    fight = Brawl(gm, [ada, bo], [gun]).ready()
    fight.do("flee", ada)
    assert not fight.seen()["finished"]
    assert "Left standing: Hired Gun" in fight.do("yield", bo)["entry"]["text"]
    assert fight.seen()["finished"]


def test_nobody_flees_while_engaged(duel, ada):
    duel.do("close_in", ada)
    assert "Fall back first" in duel.refusal("flee", ada)


def test_wounds_given_by_hand_pass_the_slot_on_or_decide_the_fight(gm, ada, bo, gun):
    fight = Brawl(gm, [ada, bo], [gun]).ready()
    fight.do("cover", ada)
    gm.do("character.adjust", character=ada, wounds=13)
    assert fight.state["up_next"] == [bo]
    gm.do("character.cast", character=gun, status="dead")
    fight.do("end")
    assert fight.seen()["finished"]


def test_medicine_is_an_action_that_can_bring_an_ally_back(gm, ada, bo, gun):
    fight = Brawl(gm, [ada, bo], [gun]).ready()
    gm.do("character.adjust", character=bo, wounds=13)
    fight.do("treat", ada, patient=bo, rolls=[{"successes": 2}])
    assert (gm.sheet(bo)["wounds"], fight.state["up_next"]) == (11, [bo])
    assert "for today" in fight.refusal("treat", bo, patient=bo)


def test_a_player_sees_neither_an_npcs_dice_nor_its_wounds(duel, player, ada, gun):
    duel.shoot(ada, PASS)
    duel.shoot(gun, FAIL)
    log = " ".join(entry["text"] for entry in player.log())
    assert "Hired Gun shoots at Ada with the Single-Action Revolver: a miss." in log
    assert [said for said in ("Gun takes", "Gun rolls", "Gun's Readiness") if said in log] == []
    assert "readiness" not in str(duel.seen(player)["state"])


def test_a_fight_with_a_hidden_npc_is_the_gms_alone(gm, duel, player, gun):
    gm.do("character.cast", character=gun, hidden=True)
    assert player.get(f"/procedures/{duel.id}").status_code == 404


def test_readiness_only_ranks_and_so_shows_no_chance_of_success(gm, ada, gun):
    fight, choice = Brawl(gm, [ada], [gun]), {"name": "readiness", "character": ada}
    odds = preview(gm, "procedure.choose", procedure=fight.id, choice=choice)
    assert "an earlier slot" in odds
    assert "to succeed" not in odds
    entry = gm.entry("procedure.choose", procedure=fight.id, choice=choice)
    assert "The chance was" not in page(gm, f"log/{entry}")
