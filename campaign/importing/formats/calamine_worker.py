"""Run as a program: a workbook on stdin, its sheets as JSON on stdout.

calamine holds a whole sheet in memory, and ends the process when it cannot. So it gets a process
of its own, with a limit. This file imports nothing of Tallybook's, to start quickly.
"""

import io
import json
import resource
import sys
from contextlib import suppress

from python_calamine import (
    CalamineWorkbook,
    MergedCellsNotSupported,
    SheetTypeEnum,
    SheetVisibleEnum,
)

MOST_MEMORY = 768 * 2**20
MOST_OUTPUT = 60 * 2**20
TOO_LARGE = 3


def cell_of(value: object) -> object:
    """A date goes in a list, to tell it from text."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value if isinstance(value, str | int | float) else [str(value)]


def main() -> int:
    with suppress(ValueError, OSError):  # macOS does not allow it.
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    written = 0
    for about in workbook.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        try:
            sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=True)
            merged = sheet.merged_cell_ranges
        except MergedCellsNotSupported:  # The survey finds those of an ods file.
            sheet, merged = workbook.get_sheet_by_name(about.name, load_merged_cells=False), []
        rows = enumerate(sheet.to_python(skip_empty_area=False))
        found = {
            "name": about.name,
            "hidden": about.visible != SheetVisibleEnum.Visible,
            "merged": merged,
            "rows": [(at, list(map(cell_of, row))) for at, row in rows if row.count("") < len(row)],
        }
        line = json.dumps(found)
        written += len(line)
        if written > MOST_OUTPUT:
            return TOO_LARGE
        print(line)
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
