"""The layout of a probability tree, which grows from left to right."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from msgspec import Struct

from grader.text.drawing import crop_drawing, measure_label, round_point
from grader.text.nodes import Diagram, Paragraph, Point, RichLabel, Shape

_MIN_BRANCH_WIDTH = 66
# Above this number of final events, rows are closer and fractions smaller.
MAX_SPACIOUS_LEAVES = 9
_GAP = 3
_INNER_POSITION = 0.8


class Branch(Struct, frozen=True):
    """A branch to `event`, with its `probability` along it and a `note` after a final event."""

    event: Paragraph
    probability: Paragraph
    note: Paragraph
    children: "tuple[Branch, ...]"


def draw_tree(branches: Sequence[Branch], alt: str, content: tuple[str, ...]) -> Diagram:
    """Return the tree whose root has `branches`."""
    layout = _TreeLayout(branches)
    layout.add_branches(branches, 0)
    shape = Shape(tuple(layout.lines), 0.7)
    return Diagram(alt, *crop_drawing([shape], layout.labels), content)


def _iter_levels(branches: Sequence[Branch]) -> Iterator[Sequence[Branch]]:
    while branches:
        yield branches
        branches = [child for branch in branches for child in branch.children]


def _choose_branch_width(level: Sequence[Branch], sibling_count: int) -> float:
    """Return a width that holds the labels of `level`, and grows as more branches fan out."""
    label_width = max(measure_label(branch.probability)[0] for branch in level)
    fan_width = min(2 * (sibling_count - 2) * label_width, 200)
    return max(_MIN_BRANCH_WIDTH, 2 * label_width + 20, fan_width)


class _TreeLayout:
    """Gives each final event a row, and centres every other event on its children."""

    def __init__(self, branches: Sequence[Branch]) -> None:
        self.lines: list[tuple[Point, Point]] = []
        self.labels: list[RichLabel] = []
        levels = list(_iter_levels(branches))
        self._event_widths = [
            max(measure_label(branch.event)[0] for branch in level) + 2 * _GAP for level in levels
        ]
        sibling_counts = [len(branches)]
        sibling_counts += (max(len(branch.children) for branch in level) for level in levels[:-1])
        self._branch_widths = list(map(_choose_branch_width, levels, sibling_counts))
        column_widths = map(sum, zip(self._event_widths, self._branch_widths, strict=True))
        self._lefts: list[float] = list(accumulate(column_widths, initial=0))
        leaf_count = sum(not branch.children for level in levels for branch in level)
        self._min_row_height = 28 if leaf_count <= MAX_SPACIOUS_LEAVES else 18
        self._next_top = 0.0

    def add_branches(self, branches: Sequence[Branch], depth: int) -> float:
        """Lay out the sibling `branches`, and return the y of the node that they leave."""
        sizes = (measure_label(branch.probability) for branch in branches)
        label_width, label_height = map(max, zip(*sizes, strict=True))
        # An inner branch has its label between two lines, and an outer one on its free side.
        lost_share = (len(branches) - 2) * label_width / self._branch_widths[depth] / 2
        free_share = max(_INNER_POSITION - lost_share, 0.5)
        row_height = max(
            self._min_row_height, (label_height + 4) / free_share * (len(branches) > 2)
        )
        is_final = not any(branch.children for branch in branches)
        padding = (label_height - 4) / 2 if is_final and len(branches) <= 2 else 1
        self._next_top += padding
        ys = [self._add_subtree(branch, depth, row_height) for branch in branches]
        self._next_top += padding
        start = round_point(self._lefts[depth], (ys[0] + ys[-1]) / 2)
        for branch, y in zip(branches, ys, strict=True):
            end = round_point(start[0] + self._branch_widths[depth], y)
            self.lines.append((start, end))
            self.labels.append(RichLabel(end[0] + self._event_widths[depth] / 2, y, branch.event))
            position = 0.5 if y in (ys[0], ys[-1]) else _INNER_POSITION
            self.labels.append(_make_probability_label(branch.probability, start, end, position))
            if branch.note.inlines:
                self.labels.append(RichLabel(self._lefts[-1] + 10, y, branch.note, "start"))
        return start[1]

    def _add_subtree(self, branch: Branch, depth: int, row_height: float) -> float:
        if branch.children:
            return self.add_branches(branch.children, depth + 1)
        height = max(row_height, measure_label(branch.note)[1] + _GAP)
        self._next_top += height
        return self._next_top - height / 2


def _make_probability_label(
    text: Paragraph, start: Point, end: Point, position: float
) -> RichLabel:
    """Return `text` at the fraction `position` of a branch: below it if it falls, else above."""
    width, height = measure_label(text)
    slope = (end[1] - start[1]) / (end[0] - start[0])
    x = start[0] + position * (end[0] - start[0])
    clearance = height / 2 + abs(slope) * (width / 2 + 1) + 2
    y = start[1] + slope * (x - start[0])
    return RichLabel(x, y + clearance if slope > 0.01 else y - clearance, text)
