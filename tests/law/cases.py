"""Ways to bring the law's rows about, and a request for each of its actions."""

from tests.playing import choose


def dashboard(gm):
    return gm.browser().get(f"/c/{gm.campaign}/").text


def swear_warrant(gm, complainant, subject):
    complaint = gm.make("warrant.seek", complainant=complainant, subject=subject, charge="theft")
    choose(gm, complaint, "swear", skill="lore", rolls=[{"successes": 1}])
    return gm.sheet(subject)["warrants"][-1]["id"]


def raise_posse(gm, leader, successes=2, **more):
    """Gives the id of the riders' sheet."""
    muster = gm.make("posse.raise", leader=leader, **more)
    choose(gm, muster, "muster", rolls=[{"successes": successes}])
    return [each["id"] for each in gm.overview()["characters"] if "Posse" in each["name"]][-1]


def go_armed(gm, character, place="Cheyenne", weapon="Single-Action Revolver"):
    gm.send("party.camp", ground="town", place=place)
    gm.do("gear.add", character=character, name=weapon)


def requests(a, b):
    """Those that name a row work only once `ready` has made it."""
    return {
        "arms.collect": {"deposit": a},
        "arms.enforce": {"officer": b, "stranger": a},
        "arrest.set": {"procedure": a, "office": "sheriff", "place": "other_county"},
        "arrest.start": {"officer": b, "subject": a},
        "chase.start": {"pursuer": b, "quarry": a},
        "custody.end": {"prisoner": a, "by": "escape"},
        "custody.take": {"prisoner": a, "keeper": b, "charge": "theft"},
        "jail.hold": {"prisoner": a, "keeper": b},
        "jurisdiction.ask": {"office": "army", "act": "posse"},
        "posse.disband": {"posse": a},
        "posse.morale": {"posse": a},
        "posse.raise": {"leader": a},
        "warrant.seek": {"complainant": b, "subject": a, "charge": "theft"},
        "warrant.withdraw": {"warrant": a},
    }


def ready(gm, action, a, b):
    request = requests(a, b)[action]
    match action:
        case "arms.enforce":
            go_armed(gm, a)
        case "arms.collect":
            go_armed(gm, a)
            choose(gm, gm.make("arms.enforce", officer=b, stranger=a), "leave", at="store")
            return {"deposit": gm.sheet(a)["arms_left"][0]["id"]}
        case "arrest.set":
            return request | {"procedure": gm.make("arrest.start", officer=b, subject=a)}
        case "custody.end" | "jail.hold":
            gm.do("custody.take", prisoner=a, keeper=b)
        case "posse.disband" | "posse.morale":
            riders = raise_posse(gm, a)
            gm.do("character.adjust", character=a, wounds=20)
            return {"posse": riders}
        case "warrant.withdraw":
            return {"warrant": swear_warrant(gm, b, a)}
    return request
