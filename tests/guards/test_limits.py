"""docs/limits.md says what the code does."""

import re
from datetime import date
from importlib import import_module
from pathlib import Path

import pytest
from django.conf import settings

from campaign.attempts.rates import Rate
from campaign.core.registry import ACTIONS, find_action
from campaign.core.throttles import Guessing
from campaign.forecasts.registry import FORECASTS

MB = 2**20
CHECKOUT = Path(__file__).resolve().parents[2]
PAGE = (CHECKOUT / "docs" / "limits.md").read_text().partition("## What a refusal costs")[0]
STATED = dict(re.findall(r"^\| ([^|]+) \| ([^|]+) \|$", PAGE, re.MULTILINE))
NESTING = "Nesting in its JSON"
SOURCES = {
    "A campaign's file, restored in the browser": ["exporting.views:MOST_MB"],
    "A campaign's file, unpacked": [
        "exporting.reading:ALWAYS_UNPACKED",
        "exporting.reading:MOST_SWELLING",
    ],
    "One row of it; its ids": [
        "exporting.reading:LONGEST_ROW",
        "exporting.reading:MOST_VALUES_IN_A_ROW",
        "exporting.survey:MOST_IDS",
    ],
    "A [backup](backups.md), uploaded by the owner": ["server.backups.uploads:LARGEST"],
    "Invitations to GMs that are waiting": ["gms.invitations:MOST_WAITING"],
    "A request": ["settings:DATA_UPLOAD_MAX_MEMORY_SIZE"],
    "Values in its JSON, counted by its commas and brackets": ["core.bodies:MOST_VALUES"],
    "Fields of a form or a query": ["settings:DATA_UPLOAD_MAX_NUMBER_FIELDS"],
    "An `Idempotency-Key`": ["core.perform:LONGEST_KEY"],
    "A name, tag or title": ["character.create name"],
    "A log line, memo or deed": ["log.write text"],
    "Notes, a passage or a recap": ["campaign.write text"],
    "A search": ["core.search:LONGEST_QUERY"],
    "A rule table's row name; a cell": [
        "core.house_rules:LONGEST_KEY",
        "rules.tables:LONGEST_TEXT",
    ],
    "A free roll": [
        "rules.dice.numbered:MOST_DICE",
        "rules.dice.numbered:MOST_SIDES",
        "rules.dice.pool:MOST_DICE",
    ],
    "Typed rolls in one action": ["day.advance rolls"],
    "Days in one advance": ["day.advance days"],
    "Notoriety, even when the GM overrules": ["notoriety.models:MOST_NOTORIETY"],
    "A date": ["rules.calendar:EARLIEST", "rules.calendar:LATEST"],
    "A journey": ["rules.world.journeys:MOST_DAYS"],
    "A sum or a price": ["rules.money:MOST_CENTS"],
    "One purchase": [
        "money.actions.store:MOST_AT_ONCE",
        "money.actions.store:MOST_ANIMALS_AT_ONCE",
    ],
    "Shares of a split": ["money.actions.transfers:MOST_SHARES"],
    "A picture: JPEG, PNG, WebP or GIF": [
        "characters.pictures:MOST_BYTES",
        "characters.pictures:MOST_PIXELS",
        "characters.pictures:MOST_WEBP_PIXELS",
    ],
    "A picture's longer side": [
        "characters.pictures:LONGEST_UPLOAD",
        "characters.pictures:LONGEST_SIDE",
    ],
    "Scans of a progressive JPEG": ["characters.pictures:MOST_SCANS"],
    "Its pictures together, in the browser": ["exporting.pictures:MOST_PIXELS_IN_THE_BROWSER"],
    "A file of prices or NPCs": ["importing.limits:MOST_BYTES", "importing.limits:MOST_UNPACKED"],
    "Its rows; its tables": ["importing.limits:MOST_ROWS", "importing.limits:MOST_TABLES"],
    "A sheet of it, to its farthest cell": [
        "importing.limits:MOST_COLUMNS",
        "importing.limits:MOST_CELLS",
    ],
    "Nesting in a JSON file": ["importing.limits:MOST_NESTING"],
    "Seats; devices waiting to be let in": [
        "core.seating:MOST_SEATS",
        "screens.joining:MOST_KNOCKS",
    ],
    "Groups": ["characters.actions.groups:MOST_GROUPS"],
    "Jobs and hires": ["money.actions.contracts:MOST_CONTRACTS"],
    "Events": ["almanac.actions.events:MOST_EVENTS", "almanac.actions.events:MOST_REPEATING"],
    "Places; routes": ["travel.actions.places:MOST_PLACES", "travel.actions.routes:MOST_ROUTES"],
    "Notes": ["journal.actions.notes:MOST_NOTES", "journal.actions.notes:MOST_BY_A_PLAYER"],
    "Passages in a note": [
        "journal.actions.passages:MOST_PASSAGES",
        "journal.mentions:MOST_MENTIONS",
    ],
    "Tags of a note; relations of a note or character": [
        "note.create tags",
        "journal.actions.relations:MOST_RELATIONS",
    ],
    "A sheet's gear": [
        "characters.actions.gear:MOST_KINDS",
        "characters.actions.gear:MOST_OF_A_KIND",
    ],
    "A sheet's talents": ["characters.arrivals:MOST_TALENTS"],
    "An NPC's talents, weapons or gear": ["library.faults:MOST_ITEMS"],
    "Rows brought into a campaign; rows duplicated": [
        "library.admin.npcs:MOST_AT_ONCE",
        "library.admin.shelf:MOST_DUPLICATED",
    ],
    "Columns of an exported list": ["library.exporting:MOST_COLUMNS"],
    "Wounds or Strain; XP": ["old_west.hurts:MOST", "making.models:MOST_XP"],
    "Critical Injuries; Bounties; illnesses": [
        "rules.old_west.healing:MOST_INJURIES",
        "notoriety.actions.bounties:MOST_BOUNTIES",
        "illness.course:MOST_ILLNESSES",
    ],
    "Illnesses that a forecast follows": ["rules.old_west.prognosis:MOST_ILLNESSES"],
    "One owner's horses": [
        "horses.actions:MOST_HORSES",
        "making.actions.making:MOST_HORSES",
        "horses.actions:MOST_FORAGE",
    ],
    "A fight; a Minion group": [
        "fights.starting:MOST_FIGHTERS",
        "rules.old_west.adversaries:MOST_MEMBERS",
    ],
    "Sides of Stakes; hunters; markers of an audience": [
        "stakes.actions:MOST_SIDES",
        "notoriety.actions.hunts:MOST_HUNTERS",
        "rules.old_west.attitude:MOST_MARKERS",
    ],
    "Characters in play that one player has made": ["making.limits:MOST_MADE"],
    "Wild West 1873: a sheet": [
        "wild_west_1873.actions.characters:MOST_SKILLS",
        "wild_west_1873.stabling:MOST_HORSES",
    ],
    "Wild West 1873: a bonus or malus; a hit": [
        "wild_west_1873.checking:MOST_BONUS",
        "wild_west_1873.hurts:MOST",
    ],
    "Wild West 1873: characters in the rounds": ["wild_west_1873.actions.rounds:MOST_ACTORS"],
    "The West That Wasn't: a hero": [
        "west_that_wasnt.drafts:MOST_ARCHETYPES",
        "west_that_wasnt.drafts:MOST_FEATURES",
    ],
    "The West That Wasn't: a conflict": ["west_that_wasnt.conflict.judging:MOST_FIGHTERS"],
    "High Noon: a sheet": ["high_noon.builds:MOST_TONGUES", "rules.high_noon.tables:MOST_CHIPS"],
    "High Noon: tiers of a check; characters in a flip": [
        "high_noon.actions.checks:MOST_TIERS",
        "high_noon.actions.scenes:MOST_IN_ORDER",
    ],
    "Carson City: games under way": ["carson_city.actions.playing:MOST_UNDER_WAY"],
    "Carson City: a seed; a step of a replay": [
        "carson_city.actions.playing:MOST_DIGITS",
        "carson_city.replay:MOST_DIGITS",
    ],
    "Carson City: house rules": [
        "rules.carson_city.tables:MOST_MOUNTAINS",
        "rules.carson_city.tables:MOST_GAMBLING_DICE",
    ],
    "Wrong passwords for one name, from one address": ["core.throttles:PASSWORDS_FOR_A_NAME"],
    "Wrong passwords from one address": ["core.throttles:PASSWORDS_FROM_AN_ADDRESS"],
    "Wrong passwords for one name, from anywhere": ["core.throttles:PASSWORDS_FROM_ANYWHERE"],
    "Wrong join codes from one address": ["core.throttles:JOIN_CODES"],
    "Wrong sign-in links and invitations from one address": ["core.throttles:LINKS"],
    "Wrong API tokens from one address": ["core.throttles:TOKENS"],
    "Requests to join one campaign, from one address": ["core.throttles:JOININGS"],
}


def figures(source):
    """What the code holds. A source is `module:NAME`, or an action and its field."""
    if " " in source:
        action, field = source.split()
        schema = find_action("old-west", action).params.model_json_schema()["properties"][field]
        return [schema.get("maxLength") or schema.get("maxItems") or schema["maximum"]]
    module, name = source.split(":")
    dotted = module if module.startswith("rules.") else f"campaign.{module}"
    match getattr(settings if module == "settings" else import_module(dotted), name):
        case Rate(most=most, minutes=minutes):
            return [most, minutes]
        case Guessing(different=different, same=same):
            return [different.most, same.most, max(different.minutes, same.minutes)]
        case date(year=year):
            return [year]
        case number:
            return [number if number % MB else number // MB]


def numbers_in(words):
    return [int(each.replace(",", "")) for each in re.findall(r"\d+(?:,\d{3})*", words)]


def test_every_stated_limit_is_checked():
    assert set(STATED) == {*SOURCES, NESTING}


@pytest.mark.parametrize("limit", SOURCES)
def test_a_stated_limit_is_the_codes(limit):
    assert numbers_in(STATED[limit]) == [n for each in SOURCES[limit] for n in figures(each)]


def test_every_limit_that_a_refusal_names_is_stated():
    """By its name and its value, since a refusal may be far from where its limit is set."""
    sources = [each for listed in SOURCES.values() for each in listed if ":" in each]
    stated = {(each.partition(":")[2], *figures(each)) for each in sources}
    named = set()
    for file in (*CHECKOUT.glob("campaign/**/*.py"), *CHECKOUT.glob("rules/**/*.py")):
        module = ".".join(file.relative_to(CHECKOUT).with_suffix("").parts)
        for name in re.findall(r"[Aa]t most \{((?:MOST|LONGEST)_\w+)", file.read_text()):
            named.add((name, *figures(f"{module.removeprefix('campaign.')}:{name}")))
    assert named - stated == set()


def unbounded(schema):
    """Its lists, objects and texts that may be of any size. A picture's bytes are counted later."""
    if isinstance(schema, dict):
        size = {"array": "maxItems", "object": "maxProperties", "string": "maxLength"}
        bounds = {size.get(str(schema.get("type"))), "enum", "const", "format", "properties"}
        if str(schema.get("type")) in size and bounds.isdisjoint(schema):
            yield schema
        schema = list(schema.values())
    for each in schema if isinstance(schema, list) else ():
        yield from unbounded(each)


def test_no_action_or_forecast_takes_a_list_or_a_text_of_any_size():
    taken = {key: each.params.model_json_schema() for key, each in (ACTIONS | FORECASTS).items()}
    assert {key: found for key, each in taken.items() if (found := [*unbounded(each)])} == {}


def write(gm, body):
    url = f"/api/v1/campaigns/{gm.campaign}/actions/log.write"
    return gm.api.post(url, body, "application/json")


def test_json_is_read_to_the_stated_depth_and_no_deeper(gm):
    def nested(depth):
        inner = depth - 1
        return write(gm, b'{"text": ' + b"[" * inner + b"]" * inner + b"}").json()["error"]

    [depth] = numbers_in(STATED[NESTING])
    assert nested(depth) == "Text must be text."
    assert "not valid JSON" in nested(depth + 1)


def test_a_body_of_too_many_values_is_refused_unread(gm):
    response = write(gm, b'{"rolls": [' + b"0," * 100_000 + b"and not even JSON")
    assert response.status_code == 413
    assert response.json()["error"] == "A request can hold at most 100,000 values."


def test_a_query_of_too_many_fields_is_refused(gm):
    assert gm.get("/forecasts/hunt", **{f"f{n}": 1 for n in range(1001)}).status_code == 400
