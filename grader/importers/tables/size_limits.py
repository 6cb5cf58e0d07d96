"""Limits on the size of tables, checked before their cells are allocated."""

import io
from collections.abc import Mapping, Sequence

from grader.errors import LimitExceededError
from grader.importers.archives import (
    MAX_FILE_BYTES,
    MAX_UNPACKED_BYTES,
    check_unpacked_size,
    open_zip,
    read_member,
)
from grader.importers.tables.workbook_scan import (
    WORKBOOK_SIGNATURES,
    ZIP_SIGNATURE,
    CellRange,
    scan_workbook,
)
from grader.messages import SourceLocation

MAX_TEXT_LINES = 2_000_000
MAX_TEXT_CELLS = 5_000_000
MAX_CELLS = 10**7
MAX_FILLED_CELLS = 10**6
MAX_XML_ELEMENTS = 1_200_000
MAX_COMBINED_LOAD = 3
"""The tables of one zip may total this many times the limits of a single file."""
# An empty row takes as much memory as this many cells.
_MIN_ROW_WIDTH = 8


def check_text_size(text: str, separator: str, location: SourceLocation) -> None:
    """Raise LimitExceededError if `text` has too many lines, or cells in its non-empty lines."""
    if max(text.count("\n"), text.count("\r")) > MAX_TEXT_LINES:
        raise LimitExceededError("import_files.too_many_lines", location, maximum=MAX_TEXT_LINES)
    if text.count(separator) > MAX_TEXT_CELLS:
        # A spreadsheet exports each formatted but empty row as a line of separators.
        lines = (line for line in io.StringIO(text, newline="") if line.strip(f"{separator}\r\n"))
        if sum(line.count(separator) for line in lines) > MAX_TEXT_CELLS:
            raise LimitExceededError(
                "import_files.too_many_cells", location, maximum=MAX_TEXT_CELLS
            )


def read_xml_members(data: bytes) -> dict[str, bytes]:
    """Return the XML files of the workbook `data` by path; an XLS file has none."""
    if not data.startswith(ZIP_SIGNATURE):
        return {}
    archive = open_zip(data)
    paths = [path for path in archive.namelist() if path.endswith((".xml", ".rels", "mimetype"))]
    check_unpacked_size(archive, paths)
    members = {path: read_member(archive, path) for path in paths}
    if _count_elements(members) > MAX_XML_ELEMENTS:
        raise LimitExceededError("import_files.too_many_elements")
    return members


def _count_elements(members: Mapping[str, bytes]) -> int:
    return sum(xml.count(b"<") - xml.count(b"</") for xml in members.values())


class CellCounter:
    """Running totals of a workbook's extent, filled cells and characters."""

    def __init__(self) -> None:
        self.area = self.filled_count = self.character_count = 0
        self._previous_area = self._height = self._width = 0
        self._sheet_name: str | None = None

    def add_range(self, cell_range: CellRange) -> None:
        """Count `cell_range`. Raise LimitExceededError as soon as a total is past its limit."""
        if cell_range.sheet_name != self._sheet_name:
            self._sheet_name, self._previous_area = cell_range.sheet_name, self.area
            self._height = self._width = 0
        self._height = max(self._height, cell_range.row + cell_range.row_count)
        self._width = max(self._width, cell_range.column + cell_range.column_count)
        self.area = self._previous_area + self._height * max(self._width, _MIN_ROW_WIDTH)
        cell_count = cell_range.row_count * cell_range.column_count
        self.filled_count += cell_count
        self.character_count += cell_count * cell_range.text_length
        if self.area > MAX_CELLS:
            raise LimitExceededError(
                "import_files.extent_too_large",
                maximum=MAX_CELLS,
                sheet=self._sheet_name,
                row=self._height,
                column=self._width,
            )
        if self.filled_count > MAX_FILLED_CELLS:
            raise LimitExceededError("import_files.too_many_filled_cells", maximum=MAX_FILLED_CELLS)
        if self.character_count > MAX_FILE_BYTES:
            raise LimitExceededError("import_files.too_many_characters", maximum=MAX_FILE_BYTES)


def check_combined_size(files: Sequence[bytes]) -> None:
    """Raise LimitExceededError if the loads of `files` total over MAX_COMBINED_LOAD.

    A file's load is the fraction of a limit that it uses. It is capped at 1, so that one oversized
    file is rejected by itself when it is read, and the other files are kept.
    """
    if len(files) <= MAX_COMBINED_LOAD:
        return
    # Counting bytes is far quicker than parsing, and bounds the cost of the second measure.
    for measure_load in (_measure_markup_load, _measure_cell_load):
        total_load = 0.0
        for data in files:
            try:
                total_load += min(measure_load(data), 1)
            except LimitExceededError:
                total_load += 1
            except Exception:  # A damaged workbook is reported when it is read.
                continue
            if total_load > MAX_COMBINED_LOAD:
                raise LimitExceededError("import_files.tables_too_large")


def _measure_markup_load(data: bytes) -> float:
    if not data.startswith(WORKBOOK_SIGNATURES):
        return max(map(data.count, b";\t,|:\n")) / MAX_TEXT_CELLS
    members = read_xml_members(data)
    byte_count = sum(map(len, members.values()))
    return max(_count_elements(members) / MAX_XML_ELEMENTS, byte_count / MAX_UNPACKED_BYTES)


def _measure_cell_load(data: bytes) -> float:
    counter = CellCounter()
    if data.startswith(WORKBOOK_SIGNATURES):
        for cell_range in scan_workbook(data, read_xml_members(data)):
            counter.add_range(cell_range)
    return max(
        counter.area / MAX_CELLS,
        counter.filled_count / MAX_FILLED_CELLS,
        counter.character_count / MAX_FILE_BYTES,
    )
