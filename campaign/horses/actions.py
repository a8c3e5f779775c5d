from uuid import UUID

from pydantic import Field

from campaign.characters.cash import book
from campaign.core.params import Form, Key, Name, Params
from campaign.core.play import Play
from campaign.core.refusals import Refusal
from campaign.core.registry import Outcome, action
from campaign.core.tables import look_up
from campaign.horses.finding import own_horse
from campaign.horses.models import Horse
from campaign.old_west import rolling
from campaign.old_west.finding import find_sheet, own_sheet
from campaign.old_west.sheet import OldWestSheet, stall_of
from rules.ground import Ground
from rules.money import dollars
from rules.old_west import SYSTEM, horses
from rules.old_west.checks import Check, horse_pool
from rules.old_west.tables import Tables
from rules.words import counted, listed, possessive

MOST_HORSES = 100  # for one owner
MOST_FORAGE = 365
WORDS = {
    "hardy": "hardiness",
    "plains_raised": "raising",
    "days_out": "days without feed",
    "bane_dice": "Bane Dice",
    "forage_days": "forage",
}


class Breeding(Form):
    grade: Key | None = None
    traits: list[Key] | None = Field(None, max_length=20)
    hardy: bool | None = None
    plains_raised: bool | None = None
    keeping: horses.Keeping | None = None

    def checked(self, tables: Tables) -> dict[str, object]:
        if self.grade:
            look_up(tables.horse_grades, self.grade, "a grade", "grade")
        for trait in self.traits or ():
            look_up(tables.horse_traits, trait, "a horse's trait", "traits")
        once_each = {} if self.traits is None else {"traits": list(dict.fromkeys(self.traits))}
        return self.given(*Breeding.model_fields) | once_each


class NewHorse(Params, Breeding):
    name: Name
    owner: UUID


@action("horse.create", game=SYSTEM, by_hand=True)
def create(play: Play, params: NewHorse) -> Outcome:
    """An owner who is on foot rides it."""
    owner = find_sheet(play.seat, params.owner)
    if len(owner.stalls) >= MOST_HORSES:
        raise Refusal(f"A character has at most {MOST_HORSES} horses.", field="owner")
    horse = Horse.objects.create(
        campaign=play.campaign,
        name=params.name,
        owner=owner.character,
        rider=None if owner.mount else owner.character,
        **params.checked(owner.tables),
    )
    play.say(f"{owner} has a new horse, {horse}.", owner)
    return {"id": horse.id}


class Which(Params):
    horse: UUID


class Edit(Which, Breeding):
    name: Name | None = None
    owner: UUID | None = None
    days_out: int | None = Field(None, ge=0, le=100_000)
    bane_dice: int | None = Field(None, ge=0, le=10)
    forage_days: int | None = Field(None, ge=0, le=MOST_FORAGE)


@action("horse.set", game=SYSTEM, by_hand=True)
def edit(play: Play, params: Edit) -> None:
    keeper, horse = own_horse(play.seat, params.horse)
    values = params.checked(keeper.tables)
    if changed := horse.revise(
        values | params.given("name", "days_out", "bane_dice", "forage_days")
    ):
        what = listed(WORDS.get(name, name) for name in changed)
        play.say(f"The GM sets the {what} of {possessive(keeper)} horse {horse}.", keeper)
    if params.owner and params.owner != horse.owner_id:
        giver, owner = find_sheet(play.seat, horse.owner_id), find_sheet(play.seat, params.owner)
        horse.pass_to(owner.id)
        play.say(f"{horse} passes from {giver} to {owner}.", giver, owner, memorable=True)


@action("horse.remove", game=SYSTEM, by_hand=True)
def remove(play: Play, params: Which) -> None:
    keeper, horse = own_horse(play.seat, params.horse)
    play.say(f"{possessive(keeper)} horse {horse} is gone.", keeper, memorable=True)
    horse.delete()


class Saddle(Which):
    rider: UUID | None  # None: it is led


@action("horse.ride", game=SYSTEM, players=True, by_hand=True)
def ride(play: Play, params: Saddle) -> None:
    keeper, horse = own_horse(play.seat, params.horse)
    if params.rider == horse.rider_id:
        return
    if params.rider is None:
        deed = (
            f"gets down from {horse}"
            if horse.rider_id == keeper.id
            else f"has {horse} led, not ridden"
        )
        horse.revise({"rider_id": None})
        play.say(f"{keeper} {deed}.", keeper)
        return
    rider = own_sheet(play.seat, params.rider)
    if not stall_of(horse, rider.tables).rideable:
        play.insist(f"{horse} will not be ridden until it is fed.", field="rider")
    Horse.objects.filter(rider=rider.id).update(rider=None)
    horse.revise({"rider_id": rider.id})
    play.say(f"{rider} rides {horse}.", rider, keeper)


class Forage(Which):
    feeds: int = Field(1, ge=1, le=MOST_FORAGE)


@action("horse.forage", game=SYSTEM, players=True)
def buy_forage(play: Play, params: Forage) -> None:
    """A horse that has gone without eats one feed now. The rest is packed, one for each day."""
    keeper, horse = own_horse(play.seat, params.horse)
    if horse.keeping != horses.Keeping.OWN:
        raise Refusal(f"{possessive(horse)} upkeep is already provided.")
    if keeper.group and not Ground(keeper.group.ground).feeds_horses and not play.seat.is_gm:
        raise Refusal("Out here, only the GM can say that there is forage to be bought.")
    eats = bool(horse.days_out or horse.bane_dice)
    horse.follow(horses.feed(horse.as_rule(keeper.tables)))
    horse.forage_days += params.feeds - eats
    if horse.forage_days > MOST_FORAGE:
        raise Refusal(f"A horse carries at most {MOST_FORAGE} days of forage.", field="feeds")
    horse.save()
    price = keeper.tables.figures.forage_cents
    book(play, keeper, -price * params.feeds, f"Forage for {horse}", field="feeds")
    packed = f" It has {counted(horse.forage_days, 'day')} packed." if horse.forage_days else ""
    play.say(
        f"{keeper} buys forage for {horse}, for {dollars(price * params.feeds)}.{packed}",
        keeper,
        tone="good" if eats else "",
        why=f"Bought forage ends a horse's days without. A feed is {dollars(price)} (house value).",
        memorable=False,
    )


class HorseCheck(Which):
    characteristic: Key
    difficulty: Key


@action("horse.check", game=SYSTEM, players=True)
def check(play: Play, params: HorseCheck) -> Outcome:
    keeper, horse = own_horse(play.seat, params.horse)
    rolled = rolling.roll(play, _throw(keeper, horse, params))
    success, name = rolled.result.success, params.characteristic.capitalize()
    play.say(
        f"{possessive(keeper)} horse {horse} {'passes' if success else 'fails'} its {name} check: "
        f"{rolled.result}.",
        keeper,
        tone="good" if success else "bad",
        roll=rolled.drawn(),
    )
    rolling.offer_calamity(play, rolled, f"{possessive(horse)} {name}")
    return rolled.as_json()


def _throw(keeper: OldWestSheet, horse: Horse, params: HorseCheck) -> rolling.Throw:
    tables = keeper.tables
    scores = dict.fromkeys(("might", "agility"))
    look_up(scores, params.characteristic, "a horse's characteristic", "characteristic")
    difficulty = look_up(tables.difficulties, params.difficulty, "a difficulty", "difficulty")
    check = Check(params.characteristic, difficulty=difficulty)
    if check.is_simple:
        raise Refusal("A Simple task needs no roll.", field="difficulty")
    pool = horse_pool(horse.as_rule(tables), check, tables)
    return rolling.Throw(f"{horse}: {check.name}, {difficulty}", pool, keeper)
