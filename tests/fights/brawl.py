"""A fight, played through the API."""

from tests.playing import procedure
from tests.table import FAIL


class Brawl:
    def __init__(self, gm, first, second, **manner):
        self.gm = gm
        self.id = gm.make("fight.start", first=first, second=second, **manner)

    def ready(self, *successes):
        """With nothing said, all tie, and so the first side goes first."""
        self.do("ready_all", rolls=[{"successes": n} for n in successes] + [{}] * 9)
        return self

    def seen(self, chair=None):
        return procedure(chair or self.gm, self.id)

    @property
    def state(self):
        return self.seen()["state"]

    def fighter(self, id):
        return next(each for each in self.state["fighters"] if each["id"] == id)

    def request(self, name, who=None, rolls=(), overrule=False, options=None, **detail):
        choice = {"name": name, **({"character": who} if who else {}), **detail}
        more = {"rolls": list(rolls), "overrule": overrule, "options": options or {}}
        return {"procedure": self.id, "choice": choice, **more}

    def do(self, name, who=None, **more):
        return self.gm.do("procedure.choose", **self.request(name, who, **more))

    def refusal(self, name, who=None, **more):
        return self.gm.refusal("procedure.choose", **self.request(name, who, **more))

    def shoot(self, who, roll=FAIL, weapon="single_action_revolver", **more):
        return self.do("attack", who, weapon=weapon, rolls=[roll], **more)["result"]
