"""Finding the tables in a grid."""

from campaign.importing.cells import Grid
from campaign.importing.labels import Subject
from campaign.importing.layout.sideways import sideways_tables
from campaign.importing.layout.table import Table
from campaign.importing.layout.upright import upright_tables


def tables_in(grid: Grid, subject: Subject) -> list[Table]:
    if not grid.lines:
        return []
    if grid.is_keyed:
        return [Table(grid, grid.lines[0].cells, grid.lines[1:])] if grid.lines[1:] else []
    return sideways_tables(grid, subject) or upright_tables(grid, grid.lines, subject)
