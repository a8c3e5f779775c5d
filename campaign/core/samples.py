"""A game's sample campaign. It is played into being, so its log tells how things came to be."""

import tomllib
from typing import Any

from campaign.assets import folder
from campaign.core.models import Seat
from campaign.core.perform import perform


def fill(gm: Seat) -> None:
    path = folder("fixtures") / "samples" / f"{gm.campaign.game.folder}.toml"
    script = path.read_text(encoding="utf-8")
    ids: dict[str, str] = {}
    for step in tomllib.loads(script)["steps"]:
        name, label = step.pop("do"), step.pop("as", None)
        result = perform(gm, name, _with_ids(step, ids)).result
        if label:
            ids[f"@{label}"] = result["id"]


def _with_ids(value: Any, ids: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {key: _with_ids(each, ids) for key, each in value.items()}
    if isinstance(value, list):
        return [_with_ids(each, ids) for each in value]
    return ids.get(value, value)
