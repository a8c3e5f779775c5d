from campaign.characters.finding import everyone
from campaign.core.days import Days, each_day
from campaign.high_noon.sheet import sheets_in
from rules.high_noon import SYSTEM


@each_day(SYSTEM, order=20)
def rest(days: Days) -> None:
    for sheet in sheets_in(days.once(everyone)):
        character, healed = sheet.character, sheet.tables.figures.healed_a_night
        if character.wounds and character.is_active and healed:
            character.wounds = max(character.wounds - healed, 0)
            days.keep(character)
            state = f"has {character.wounds} damage left" if character.wounds else "is whole again"
            why = f"A night's rest heals {healed} damage (a house value)."
            days.play.say(f"{sheet} rests, and {state}.", sheet, why=why, thread=f"rest {sheet.id}")
