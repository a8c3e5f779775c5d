from types import SimpleNamespace

from tests.cases import GM, HOLDER, Case

SYSTEM = "west-that-wasnt"


def person(gm, name):
    id = gm.character(
        name,
        characteristics={"coordination": 8},
        skills={"firearms": 2},
        specializations=["pistol"],
        archetypes=["shootist"],
        perks={"wealthy": 1},
        edges=[{"name": "Dead Eye", "frequency": 2}, {"name": "Yellow", "kind": "rough"}],
        flaws=[{"name": "Bad knee"}, {"name": "Slow", "effect": "hesitation"}],
        cents=1000,
        xp=10,
    )
    gm.do("gear.add", character=id, name="Revolver")
    return SimpleNamespace(id=id, name=name)


def asked(scene):
    return {"prompt": scene.gm.make("check.ask", character=scene.hero.id, skill="ride")}


def succeeded(scene):
    scene.gm.do("check.roll", character=scene.hero.id, skill="ride", rolls=[7])
    return {}


def invoked(scene):
    succeeded(scene)
    return {"prompt": scene.gm.make("edge.invoke", character=scene.hero.id, edge="Yellow")}


def awaiting_approval(scene):
    scene.player.do("character.make", name="Owl", scene_perks={"darkness": "full"})
    return {"prompt": scene.gm.prompts()[-1]["id"]}


def in_conflict(scene):
    return {
        "procedure": scene.gm.make("conflict.start", characters=[scene.hero.id, scene.other.id])
    }


def own(who="own", **request):
    return Case(lambda a, b: {"character": a.id, **request}, who=who)


def attack(a, b):
    return {"choice": {"name": "attack", "character": a.id, "target": b.id, "weapon": "revolver"}}


ACTIONS = {
    "character.create": Case(
        lambda a, b: {"name": "Newt", "archetypes": ["miner"], "perks": {"windfall": 1}},
        for_npcs=False,
    ),
    "character.make": Case(
        lambda a, b: {"name": "Newt", "archetypes": ["miner"]}, who="any", for_npcs=False
    ),
    "character.adjust": own(strain=20, wounds=1, stress=-2, cents=5),
    "character.set": own(characteristics={"essence": 10}, skills={"ride": 2}, backbone=3),
    "check.roll": Case(
        lambda a, b: {
            "character": a.id,
            "skill": "sneak",
            "edge": "Dead Eye",
            "against": {"character": b.id, "characteristic": "acuity"},
        },
        who="own",
        for_two=True,
    ),
    "check.ask": Case(lambda a, b: {"character": a.id, "skill": "ride"}, for_npcs=False),
    "check.answer": Case(lambda a, b: {"flaw": "Bad knee"}, asked, who="own"),
    "damage.take": own(damage=13),
    "edge.invoke": Case(lambda a, b: {"character": a.id, "edge": "Yellow"}, succeeded),
    "edge.answer": Case(lambda a, b: {"accept": False}, invoked, who="own"),
    "edge.adjust": own("gm", edge="Dead Eye", uses=-1),
    "flaw.trigger": own(flaw="Slow"),
    "feature.grant": own("gm", stubborn={"charm": 1}, archetypes=["priest"]),
    "feature.remove": Case(
        lambda a, b: {"character": a.id},
        lambda scene: {"feature": scene.gm.sheet(scene.hero.id)["archetypes"][0]["id"]},
    ),
    "feature.rule": Case(lambda a, b: {"ruling": "partial"}, awaiting_approval, for_npcs=False),
    "xp.award": own("gm", xp=2),
    "xp.spend": own(skill="firearms"),
    "posse.set": Case(lambda a, b: {"scene": ["darkness"], "xp": 2}, for_npcs=False),
    "conflict.start": Case(lambda a, b: {"characters": [a.id, b.id]}, for_two=True),
    "procedure.choose": Case(attack, in_conflict, who="own", for_two=True),
    "session.start": Case(lambda a, b: {}),
    "day.advance": Case(lambda a, b: {"days": 8}),
}

SHEET = SYSTEM + "/characters/{character}/"
ROUTES = {
    f"{SYSTEM}/making": HOLDER | {"other player"},
    f"{SYSTEM}/posse": GM,
    f"{SYSTEM}/award": GM,
    f"{SYSTEM}/conflict": GM,
    SYSTEM + "/asked/{prompt}": HOLDER,
    SHEET + "check": HOLDER,
    SHEET + "damage": HOLDER,
    SHEET + "features": GM,
    SHEET + "spend": HOLDER,
    "characters/new": GM,
    "npcs/new": GM,
    "characters/{character}/edit": HOLDER,
}


def ids(scene):
    return asked(scene)
