"""Splitting a table's columns into groups that each fit a line."""

import math
from collections.abc import Sequence


def split_columns(widths: Sequence[float], max_width: float, label_count: int) -> list[list[int]]:
    """Return groups of column indices, of even sizes, whose `widths` sum to at most `max_width`.

    The first `label_count` columns start every group. A group has at least one other column, even
    if that makes it too wide.
    """
    labels, columns = range(label_count), range(label_count, len(widths))
    max_width -= sum(widths[:label_count])
    size = max(len(columns), 1)
    while size > 1 and any(
        sum(widths[start : start + size]) > max_width for start in columns[::size]
    ):
        size = min(size - 1, math.ceil(len(columns) / (math.ceil(len(columns) / size) + 1)))
    return [
        [*labels, *columns[start : start + size]] for start in range(0, max(len(columns), 1), size)
    ]
