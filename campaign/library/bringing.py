"""Making a character from a library NPC."""

from collections.abc import Iterator
from copy import copy

from campaign.characters.arrivals import MOST_TALENTS, Newcomer
from campaign.characters.sheets import Sheet
from campaign.core.play import Play
from campaign.library.casting import Scale, Setting
from campaign.library.models import Npc
from campaign.library.skills import skill_name, write_skills

LONGEST_NOTES = 20_000
LONGEST_GEAR = 80


def bring(play: Play, pattern: Npc, *, hidden: bool, name: str = "") -> Sheet:
    """What the sheet has no place for goes into its GM notes, so nothing is lost or shown."""
    setting = Setting.of(play.campaign)
    npc = _fitted(pattern, setting)
    notes = "\n\n".join(filter(None, [pattern.notes, "\n".join(_left_over(pattern, npc))]))
    new = {
        "name": name or npc.name,
        "role": npc.role,
        "npc": True,
        "hidden": hidden,
        "talents": npc.talents,
        "gm_notes": notes if len(notes) <= LONGEST_NOTES else notes[: LONGEST_NOTES - 1] + "…",
    }
    return setting.casting.arrive(play, Newcomer.read(new), npc)


def _fitted(pattern: Npc, setting: Setting) -> Npc:
    """One that was written for another game may have what this one lacks, or too much of it."""
    npc, casting, played = copy(pattern), setting.casting, setting.skills
    ranks = Scale(0, casting.highest_rank)
    npc.kind = pattern.kind if pattern.kind in casting.kinds else ""
    npc.characteristics = {
        key: scale.nearest(pattern.characteristics[key])
        for key, scale in casting.characteristics.items()
        if key in pattern.characteristics
    }
    npc.skills = {key: ranks.nearest(rank) for key, rank in npc.skills.items() if key in played}
    npc.talents = pattern.talents[:MOST_TALENTS]
    scales = {name: scale for name, (_, scale) in casting.figures.items()}
    for name in Npc.FIGURES:
        value, scale = getattr(pattern, name), scales.get(name)
        setattr(npc, name, scale.nearest(value) if scale and value is not None else None)
    return npc


def _left_over(pattern: Npc, npc: Npc) -> Iterator[str]:
    if lacking := {key: rank for key, rank in pattern.skills.items() if key not in npc.skills}:
        yield f"Skills that this campaign lacks: {write_skills(lacking)}."
    written, kept = _numbers(pattern), _numbers(npc)
    beyond = [
        *([pattern.kind] if pattern.kind != npc.kind else []),
        *(
            f"{skill_name(key)} {value}"
            for key, value in written.items()
            if kept.get(key) != value and key not in lacking
        ),
        *pattern.talents[MOST_TALENTS:],
        *(line for line in pattern.weapons + pattern.gear if len(line) > LONGEST_GEAR),
    ]
    if beyond:
        yield f"As written, beyond what the sheet allows: {'; '.join(beyond)}."
    yield from (f"{heading}: {text}" for heading, text in pattern.extras.items())


def _numbers(npc: Npc) -> dict[str, int | None]:
    return {**npc.characteristics, **npc.skills, **{n: getattr(npc, n) for n in Npc.FIGURES}}
