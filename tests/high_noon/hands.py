"""Setting a hand, and naming its cards."""


def deal(gm, character, *cards):
    """Gives the ids of the cards, by value or by name."""
    gm.do("hand.set", character=character, cards=list(cards), shuffle=True)
    return {card.get("name", card["value"]): card["id"] for card in gm.sheet(character)["hand"]}


def values(chair, character):
    return [card["value"] for card in chair.sheet(character)["hand"]]
