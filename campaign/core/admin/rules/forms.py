"""One row of a rule table, with a field of the right type for each column."""

from datetime import date
from typing import Any

from django import forms
from django.http import QueryDict

from campaign.core.admin.rules.listing import ListedRow, Listing, shown
from campaign.core.admin.seats import ActionForm
from campaign.core.params import one_line
from rules.tables import LONGEST_TEXT, Cell, Column, Row
from rules.words import key_of

LONGEST_NAME = 80


class RowForm(ActionForm):
    """Changes `listed`, or without one adds a row to the table."""

    def __init__(
        self, data: QueryDict | None, listing: Listing, listed: ListedRow | None, today: date
    ) -> None:
        self.listing, self.listed = listing, listed
        row = listed.row if listed else listing.table.blank_row("")
        self.dated = {} if listed else listing.table.dated(today)
        super().__init__(data, initial={**row.cells, **self.dated})
        for name, column in listing.table.columns.items():
            field = self.fields[name] = _field_for(name, column)
            # The page remembers what it showed, so a stale one undoes nobody else's change.
            field.show_hidden_initial = listed is not None
            if listed and listed.original:
                field.help_text = _provenance(listed.original, name)

    def clean_name(self) -> str:
        name = one_line(self.cleaned_data["name"])
        if not key_of(name):
            raise forms.ValidationError("A name needs a letter or a digit.")
        for key, other in self.listing.rows.items():
            if other is not self.listed and key_of(name) in (key, key_of(str(other))):
                advice = " It is struck out, and can be put back." if other.is_struck else ""
                raise forms.ValidationError(f"The table already has “{other}”.{advice}")
        return name

    def row_key(self) -> str:
        return self.listed.row.key if self.listed else key_of(self.cleaned_data["name"])

    def changed_cells(self) -> dict[str, Cell]:
        changed = {*self.changed_data, *self.dated}
        columns = self.listing.table.columns
        return {name: self.cleaned_data[name] for name in columns if name in changed}


def _field_for(name: str, column: Column) -> forms.Field:
    label = column.label
    wide: dict[str, Any] = {"label": label, "widget": forms.TextInput({"class": "vLargeTextField"})}
    if name == "name":
        return forms.CharField(max_length=LONGEST_NAME, **wide)
    if column.choices:
        choices = [(choice, choice.capitalize()) for choice in column.choices]
        return forms.ChoiceField(label=label, choices=choices)
    if column.type == "number":
        return forms.IntegerField(label=label, min_value=column.min, max_value=column.max)
    if column.type == "flag":
        return forms.BooleanField(label=label, required=False)
    return forms.CharField(max_length=LONGEST_TEXT, required=False, **wide)


def _provenance(original: Row, name: str) -> str:
    value = shown(original.cells[name])
    if name == "name" or not value:
        return ""
    return f"{'House value' if original.is_house(name) else 'Printed'}: {value}"
