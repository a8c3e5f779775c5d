"""Files that are damaged, repacked, too large, or from another release."""

import json
from codecs import BOM_UTF8
from random import Random
from zipfile import ZIP_BZIP2, ZIP_STORED

import pytest

from campaign.core.refusals import Refusal
from campaign.exporting import layout, reading, survey, upgrades
from tests.core.scene import picture
from tests.core.stored import rolled_back
from tests.exporting.files import Unpacked, exported, members, refusal, restored, wipe, zipped

LOG = layout.table_path("core_entry")


@pytest.fixture
def data(gm, ada):
    """Of a campaign that is no longer here."""
    gm.do("character.portrait", character=ada, picture=picture())
    gm.do("gear.add", character=ada, name="Rope")
    data = exported(gm.campaign)
    wipe(gm.campaign)
    return data


REPACKED = {
    "in a folder": lambda files: {f"Cheyenne/{name}": data for name, data in files.items()},
    "by a Mac": lambda files: (
        {"Cheyenne/": b"", "Cheyenne/tables/.DS_Store": b"\0"}
        | {f"Cheyenne/{name}": data for name, data in files.items()}
        | {f"__MACOSX/Cheyenne/._{name}": b"\0" for name in files}
    ),
    "by Windows": lambda files: {name.replace("/", "\\"): data for name, data in files.items()},
    "backwards": lambda files: dict(reversed(files.items())),
    "after Notepad": lambda files: (
        files
        | {
            name: BOM_UTF8 + files[name].replace(b"\n", b"\r\n\r\n")
            for name in (LOG, layout.MANIFEST)
        }
    ),
}


@pytest.mark.parametrize("how", REPACKED)
def test_a_repacked_file_gives_the_same_campaign(data, how):
    gm = restored(zipped(REPACKED[how](members(data)), ZIP_STORED))
    assert exported(gm.campaign) == data


def test_a_file_cut_short_anywhere_is_refused(data):
    for length in range(2, len(data), len(data) // 20):
        assert "damaged or cut short" in refusal(data[:length])


def test_a_wrong_byte_is_refused_or_was_of_no_account(data):
    for place in Random(0).sample(range(len(data)), 80):
        spoiled = bytearray(data)
        spoiled[place] ^= 0xFF
        with rolled_back():
            try:
                gm = restored(spoiled)
            except Refusal:
                continue
            assert exported(gm.campaign) == data


@pytest.mark.parametrize("other", [b"", b"name,price\n", zipped({"notes.txt": "Rain."})])
def test_another_kind_of_file_is_refused(db, other):
    assert refusal(other).startswith("That is not")


def test_each_missing_member_is_named(data):
    files = members(data)
    for name in files:
        assert name in refusal(zipped({each: files[each] for each in files.keys() - {name}}))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda log: log.partition(b"\n")[2], "number 3, and should be 4"),
        (lambda log: log[:-20], "line 4 of tables/core_entry.jsonl is not JSON"),
        (lambda log: b"[]\n" + log, "line 1 of tables/core_entry.jsonl is not a row"),
        (lambda log: b"[" * 100_000, "recursion limit"),
        (lambda log: log.replace(b"Rope", b"R\\u0000pe"), "do not fit together"),
        (lambda log: log.replace(b"Rope", b"R\xe9pe"), "is not JSON"),
    ],
)
def test_a_spoiled_table_is_refused_with_the_cause(data, change, cause):
    files = members(data)
    assert cause in refusal(zipped(files | {LOG: change(files[LOG])}))


@pytest.mark.parametrize(
    ("table", "values", "cause"),
    [
        ("characters_gear", {"count": "two"}, "'count' in line 1 of tables/characters_gear.jsonl"),
        ("characters_gear", {"count": -1}, "do not fit together"),
        ("characters_gear", {"colour": "red"}, "'colour'"),
        ("characters_gear", {"character_id": "0a1b2c3d-0000-4000-8000-000000000001"}, "do not fit"),
        ("characters_character", {"status": "undead"}, "'status'"),
        ("characters_character", {"skills": {"lore": 10**9}}, "'skills.lore'"),
        ("core_campaign", {"system": "chess"}, "'system'"),
        ("core_campaign", {"house_rules": {"figures": {"forage_cents": {"value": "x"}}}}, "house"),
        ("core_seat", {"revoked": True}, "no seat for the GM"),
    ],
)
def test_a_wrong_value_is_refused_with_the_cause(data, table, values, cause):
    file = Unpacked(data)
    file.rows[table][0] |= values
    assert cause in refusal(file.pack())


def test_a_procedure_that_cannot_be_read_is_refused(gm, ada, bo):
    gm.do("showdown.call", caller=ada, called=bo)
    file = Unpacked(exported(gm.campaign))
    file.rows["core_procedure"][0]["state"] = {}
    assert "under way cannot be read" in refusal(file.pack())


def test_a_newer_format_is_refused_whatever_else_it_holds(db):
    newer = zipped({layout.MANIFEST: json.dumps({"kind": "campaign", "format": 2})})
    assert "newer Tallybook (its format is 2)" in refusal(newer)


def test_a_file_with_a_newer_migration_is_refused(data):
    file = Unpacked(data)
    file.manifest["migrations"].append("travel.9999_railways")
    assert "newer Tallybook (it has the migration 'travel.9999_railways')" in refusal(file.pack())


def test_an_older_file_gets_defaults_and_steps_and_its_old_entries_stay_read_only(
    data, monkeypatch
):
    def rename_quantity(table, row):
        if table == "characters_gear":
            row["count"] = row.pop("quantity")
        return table, row

    file = Unpacked(data)
    latest = max(name for name in file.manifest["migrations"] if name.startswith("characters."))
    file.manifest["migrations"].remove(latest)
    monkeypatch.setitem(upgrades.STEPS, latest, rename_quantity)
    for entry in file.rows["core_entry"]:
        entry["migrations"]["characters"] -= 1
    [rope], [ada] = file.rows["characters_gear"], file.rows["characters_character"]
    rope["quantity"] = rope.pop("count") + 1
    del ada["in_scene"], ada["notes"], ada["treated_on"]
    gm = restored(file.pack())
    assert gm.sheet(ada["id"])["gear"][0]["count"] == 2
    assert "an upgrade has since" in gm.refusal("undo")


def test_a_file_that_swells_is_refused_before_it_is_unpacked(data, monkeypatch):
    monkeypatch.setattr(reading, "ALWAYS_UNPACKED", reading.MB)
    assert "100 times its size" in refusal(zipped(members(data) | {LOG: b" " * 4 * reading.MB}))


def test_packing_that_cannot_be_bounded_is_refused(data):
    assert "Zip it plainly" in refusal(zipped(members(data), ZIP_BZIP2))


@pytest.mark.parametrize(
    ("module", "limit", "cause"),
    [
        (reading, "LONGEST_ROW", "A row can be at most"),
        (reading, "MOST_VALUES_IN_A_ROW", "at most 5 values"),
        (survey, "MOST_IDS", "at most 5 ids"),
    ],
)
def test_a_file_past_a_limit_is_refused(data, monkeypatch, module, limit, cause):
    monkeypatch.setattr(module, limit, 5)
    assert cause in refusal(data)
