"""What a figure shows, as texts that can be compared whatever its layout."""

from collections.abc import Iterator

from grader.text.nodes import DataTable, Diagram, Image, Plot, Table
from grader.text.plain_text import format_plain_text

_SAMPLE_INTERVALS = 24


def iter_figure_content(figure: object) -> Iterator[str]:
    """Yield the cells of a table, or the texts and the coordinates of a drawing."""
    if isinstance(figure, tuple) and len(figure) == 1:
        (figure,) = figure
    if isinstance(figure, Table):
        figure = DataTable(tuple(zip(*figure.rows, strict=True)))
    if isinstance(figure, DataTable):
        yield from (format_plain_text((cell,)) for row in figure.rows for cell in row)
    elif isinstance(figure, Plot):
        yield from figure.categories
        xs = [*(figure.x_range or ()), *(x for layer in figure.layers for x in layer.xs)]
        low, high = min(xs, default=0), max(xs, default=1)
        sample_xs = [
            low + (high - low) * (n / _SAMPLE_INTERVALS) ** 1.1
            for n in range(_SAMPLE_INTERVALS + 1)
        ]
        for layer in figure.layers:
            ys = map(layer.function, sample_xs) if layer.function else layer.ys
            yield from (f"{value:.10g}" for value in (*layer.xs, *ys))
        for item in figure.objects:
            heights = (y for function in item.functions for y in map(function, sample_xs))
            numbers = (*(x for point in item.points for x in point), item.radius, *heights)
            yield from (f"{value:.10g}" for value in numbers)
            yield from (f"{item.kind} {item.mark_count}", format_plain_text((item.label,)))
    elif isinstance(figure, Diagram):
        yield from figure.content
    elif not isinstance(figure, Image):
        yield str(figure)
