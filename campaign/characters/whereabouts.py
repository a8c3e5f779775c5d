"""Apps that care where a group is hear of it when the GM moves one, or changes who is in it."""

from collections.abc import Callable
from dataclasses import dataclass

from campaign.characters.models import Group
from campaign.core.play import Play


@dataclass(frozen=True)
class GroupMove:
    group: Group
    camps: bool = False
    parted_from: Group | None = None


Listener = Callable[[Play, GroupMove], None]

LISTENERS: list[Listener] = []


def after_a_move(listener: Listener) -> Listener:
    LISTENERS.append(listener)
    return listener


def announce(play: Play, move: GroupMove) -> None:
    for listener in LISTENERS:
        listener(play, move)
