"""The rules in a sentence or two each, with the figures that this game is played with."""

from campaign.carson_city.guide.offers import Note
from rules.carson_city import land
from rules.carson_city.position import Position
from rules.carson_city.tables import POINT_SQUARES, Personality, Tables
from rules.words import counted, listed

DUEL = (
    "Each side rolls a die and adds its firepower: cowboys in reserve, and revolvers. "
    "Whoever passed first wins a tie. A loser gets the cowboy back."
)
# Each takes its square's figure: bare, or with one of the units of `square_rule`.
SQUARES = {
    "wages": "${} for each cowboy. There is room for everyone, and no duel.",
    "ammunition": "{} more firepower for the rest of this round.",
    "three_roads": "{roads}. Most buildings need a road to their parcel.",
    "roads": "{roads} for each cowboy. There is room for everyone, and no duel.",
    "parcel_income": "${} for each parcel owned, after this round's land is bought.",
    "cowboy_income": "${} for each point of firepower: cowboys in reserve, and revolvers.",
    "gambling": "Roll {dice}, and take that many dollars.",
    "parcel_points": "A point for {every_parcel} owned.",
    "estate_points": "A point for {every_building} owned. Houses do not count.",
    "cowboy_points": "A point for every {} firepower: cowboys in reserve, and revolvers.",
    **dict.fromkeys(POINT_SQUARES, "Buy any number of points at ${} each, after all income."),
}
POWERS = {
    "sheriff": "An extra, white cowboy that nobody can challenge",
    "banker": "Take ${} now",
    "grocer": "Take ${}, or double one kind of building's income",
    "worker": "{roads}, and buildings at half price",
    "settler": "A free parcel now",
    "captain": "Hire more cowboys now",
    "mercenary": "{} more firepower this round",
}
SUMS = ("flat", "least", "houses", "revolvers")
RATES = {
    "per_free": "empty parcel around it",
    "per_mountain": "mountain around it",
    "per_house": "house around it",
    "per_ranch": "ranch around it",
    "per_mine": "mine around it",
}
FAR_RATES = RATES | {"per_ranch": "of its owner's ranches", "per_mine": "of its owner's mines"}


def square_rule(tables: Tables, spot: str) -> Note:
    figure = tables.squares[spot].figure
    text = SQUARES[spot].format(
        figure,
        roads=counted(figure, "road"),
        dice=counted(figure, "die", "dice"),
        every_parcel=_every(figure, "parcel"),
        every_building=_every(figure, "building"),
    )
    return Note(text, tables.is_house("squares", spot, "figure"))


def _every(count: int, thing: str) -> str:
    return f"each {thing}" if count == 1 else f"every {counted(count, thing)}"


def power(tables: Tables, card: Personality) -> Note:
    words = POWERS[card.key]
    is_house = "{" in words and tables.is_house("personalities", card.key, "gift")
    return Note(words.format(card.gift, roads=counted(card.gift, "road")), is_house)


def building_rule(tables: Tables, kind: str) -> Note:
    building = tables.buildings[kind]
    rates = [
        f"${dollars} for each {thing}"
        for column, thing in (FAR_RATES if tables.settings.far_buildings_pay else RATES).items()
        if (dollars := getattr(building, column))
    ]
    guarded = "all" if tables.settings.church_guards_rivals else "its owner's"
    deeds = {
        f"earns ${building.flat} a round": building.flat,
        f"earns {listed(rates)}": rates,
        f"counts as {counted(building.houses, 'house')}": building.houses,
        f"gives {counted(building.revolvers, 'revolver')}": building.revolvers,
        f"guards {guarded} buildings around it": building.guards,
        "needs a road": building.needs_road,
        "brings a house": building.brings_house,
    }
    figures = [each for each in (*RATES, *SUMS) if getattr(building, each)]
    first, *more = [deed for deed, holds in deeds.items() if holds] or ["only stands there"]
    return Note(
        f"A {kind} {first}." + (f" It {listed(more)}." if more else ""),
        any(tables.is_house("buildings", kind, column) for column in figures),
    )


def final_scoring(tables: Tables) -> Note:
    figures = tables.figures
    text = (
        f"At the end, each parcel with something on it scores {figures.final_parcel_points}, "
        f"and every ${figures.final_cash_per_point} scores 1."
    )
    keys = ("final_parcel_points", "final_cash_per_point")
    return Note(text, any(tables.is_house("figures", key, "value") for key in keys))


def cash_limit(position: Position, tables: Tables, index: int, *, is_paid: bool) -> list[Note]:
    """A warning, if the player is on course to end the round with more than they may keep."""
    player = position.players[index]
    card = tables.personalities[player.personality]
    incomes = (land.earnings(position, tables, each) for each in position.buildings_of(index))
    sent = sum(each.player == index for each in position.cowboys_on("wages"))
    due = 0 if is_paid else sum(incomes) + sent * tables.squares["wages"].figure
    if player.cash + due <= card.cash_limit:
        return []
    holds = f"will have ${player.cash + due} with income" if due else f"has ${player.cash}"
    text = (
        f"{player} {holds}, and may keep ${card.cash_limit}. "
        f"The rest buys points at ${tables.figures.excess_per_point} each."
    )
    return [Note(text, warns=True)]
