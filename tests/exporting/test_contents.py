"""What is exported follows from the models. These fail until what is new is thought about."""

import re
from pathlib import Path

from django.apps import apps
from django.db import migrations
from django.db.migrations.loader import MigrationLoader
from django.template.loader import get_template

import campaign
from campaign.core.tracking import TrackChanges
from campaign.exporting import shapes, upgrades
from campaign.exporting.contents import COLUMNS_LEFT_OUT, tables
from tests.exporting.files import Unpacked
from tests.exporting.test_kept_files import FIRST_FORMAT

NOT_EXPORTED = {
    "core.User": "Accounts belong to the installation.",
    "core.Token": "It is a secret.",
    "core.Knock": "It lapses in half an hour.",
    "core.Presence": "It lasts as long as a stream.",
    "attempts.Tally": "It is about a visitor, not a campaign.",
    "gms.Invitation": "It is to the installation.",
    "core.RuleTable": "It has no table.",
    "library.Revision": "It is the shared library's.",
    "exporting.Original": "It is written as its picture's file.",
    "deleting.Deletion": "A deleted campaign cannot be exported.",
}
NEED_NO_STEP = (
    *(migrations.CreateModel, migrations.AddField, migrations.AlterModelOptions),
    *(migrations.AddIndex, migrations.RemoveIndex, migrations.RemoveConstraint, TrackChanges),
)
# Migrations with other operations, which leave exported rows as they were.
CHANGE_NO_EXPORTED_ROW = set()


def test_every_model_is_exported_or_excused():
    ours = [model for model in apps.get_models() if model.__module__.startswith("campaign.")]
    exported = {table.model for table in tables().values()}
    assert {model._meta.label for model in ours if model not in exported} == set(NOT_EXPORTED)


def test_every_column_that_is_left_out_exists():
    for model, columns in COLUMNS_LEFT_OUT.items():
        assert columns.keys() <= {field.attname for field in model._meta.concrete_fields}


def test_every_exported_column_has_a_shape_and_points_only_at_what_is_exported():
    exported = {table.model for table in tables().values()}
    for table in tables().values():
        shapes.check(table, {}, "a test", whole=False)
        assert not table.model._meta.many_to_many
        for name, field in table.columns.items():
            assert name == field.column
            assert not field.is_relation or field.related_model in exported, field


def test_no_column_that_sounds_like_a_secret_is_exported():
    columns = [f"{name}.{column}" for name, table in tables().items() for column in table.columns]
    assert [each for each in columns if re.search("token|digest|password|code|hash", each)] == []


def test_the_games_list_exactly_the_templates_that_rolls_name():
    source = "".join(path.read_text() for path in Path(campaign.__file__).parent.rglob("*.py"))
    named = set(re.findall(r'"(?:why_)?template": "([^"]+)"', source))
    assert {name for name in named if not name.endswith("_form.html")} == set(
        shapes.roll_templates()
    )
    assert all(map(get_template, shapes.roll_templates()))


def test_each_migration_since_the_first_format_has_a_step_or_needs_none():
    since = set(upgrades.migrations()) - set(
        Unpacked(FIRST_FORMAT.read_bytes()).manifest["migrations"]
    )
    on_disk = MigrationLoader(None).disk_migrations
    unthought = [
        name
        for name in since - upgrades.STEPS.keys() - CHANGE_NO_EXPORTED_ROW
        if not all(isinstance(it, NEED_NO_STEP) for it in on_disk[*name.split(".")].operations)
    ]
    assert unthought == []
