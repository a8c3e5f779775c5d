def test_each_rank_raises_a_threshold_and_removing_it_lowers_it_again(gm, ada):
    seen = []
    for action in ("talent.add", "talent.add", "talent.remove", "talent.remove"):
        gm.do(action, character=ada, name="grit")
        seen.append(gm.sheet(ada)["strain_threshold"])
    assert seen == [13, 14, 13, 12]


def test_a_talents_die_leaves_the_pool_with_it(gm, ada):
    gm.do("talent.add", character=ada, name="Reads Sign")
    assert gm.pool(ada, "survival")["boon"] == 1
    gm.do("talent.remove", character=ada, name="reads_sign")
    assert "boon" not in gm.pool(ada, "survival")


def test_losing_a_talent_can_incapacitate(gm):
    cy = gm.character("Cy", talents=["Rawhide"])
    gm.do("character.adjust", character=cy, wounds=13)
    assert gm.told("talent.remove", character=cy, name="Rawhide").endswith("Cy is incapacitated.")


def test_a_talent_that_is_not_there_is_not_removed(gm, ada):
    assert (
        gm.refusal("talent.remove", character=ada, name="Grit") == "Ada has no talent called Grit."
    )


def test_a_talent_that_the_gm_has_renamed_is_known_by_its_new_name(gm, ada):
    gm.do("rule.set", table="talents", row="grit", cells={"name": "Sand"})
    gm.do("talent.add", character=ada, name="Sand")
    assert gm.sheet(ada)["strain_threshold"] == 13
    gm.do("talent.remove", character=ada, name="Sand")
    assert gm.sheet(ada)["talents"] == []
