from campaign.characters.finding import everyone
from campaign.core.days import Days, each_day
from campaign.horses.models import Horse
from campaign.old_west.finding import sheets_in
from campaign.old_west.sheet import OldWestSheet, herd
from rules.ground import Ground
from rules.old_west import SYSTEM, horses
from rules.words import counted, possessive


@each_day(SYSTEM, order=10)
def keep_horses(days: Days) -> None:
    for horse in days.once(everyone).once(herd):
        keeper = sheets_in(days)[horse.keeper_id]
        if keeper.character.is_active:
            _keep(days, horse, keeper)


def _keep(days: Days, horse: Horse, keeper: OldWestSheet) -> None:
    figures = keeper.tables.figures
    ground = Ground(keeper.group.ground) if keeper.group else Ground.TOWN
    before = horse.as_rule(keeper.tables)
    after = horses.pass_day(before, ground, figures)
    if after == before:
        return
    horse.follow(after)
    days.keep(horse)

    whose, thread = f"{possessive(keeper)} horse {horse}", str(horse.id)
    if after.bane_dice > before.bane_dice:
        balks = not horses.is_rideable(after, figures)
        if balks:
            days.needs_gm = "a horse will not be ridden"
        dice = counted(after.bane_dice, "Bane Die", "Bane Dice")
        days.play.say(
            f"{whose} {'will not be ridden' if balks else 'is unkept'}: {dice}.",
            keeper,
            tone="bad",
            thread=thread,
            why=f"Day {after.days_out} without feed, {ground.phrase}. A horse keeps itself for "
            f"{figures.days_self_kept} days, but on poor grazing only a Hardy one does.",
        )
    elif before.is_unkept and not after.is_unkept:
        days.play.say(f"{whose} is fed and fit again.", keeper, tone="good", thread=thread)
    elif before.forage_days and not after.forage_days:
        days.play.say(f"{whose} eats the last of its forage.", keeper)
