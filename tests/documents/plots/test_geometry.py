import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.documents.plots.geometry import draw_plot
from grader.text.nodes import Layer, Paragraph, Plot

EMPTY_LABEL = Paragraph(())
NUMBERS = st.one_of(st.integers(-50, 50).map(float), st.floats(-1e100, 1e100), st.just(math.nan))


def make_plot(*layers, width=11, y_range=None):
    return Plot("", layers, (), EMPTY_LABEL, EMPTY_LABEL, None, y_range, width, "fr")


def test_a_point_is_aligned_with_the_ticks_of_its_coordinates():
    drawing = draw_plot(make_plot(Layer("line", EMPTY_LABEL, (0, 6, 10), (100, 140, 200))))
    ticks = {label.text: label for label in drawing.labels}
    x, y = drawing.shapes[-1].outlines[0][1]
    assert x == ticks["6"].x and y == pytest.approx(ticks["140"].y, abs=4)


@given(
    st.lists(st.tuples(NUMBERS, NUMBERS), min_size=1, max_size=6),
    st.sampled_from(["points", "line", "steps", "bars"]),
    st.sampled_from([5, 11]),
    st.sampled_from([None, (0, 1)]),
)
def test_everything_is_drawn_within_the_plot(points, kind, width, y_range):
    layer = Layer(kind, EMPTY_LABEL, *zip(*points, strict=True))
    drawing = draw_plot(make_plot(layer, width=width, y_range=y_range))
    for x, y in (point for shape in drawing.shapes for line in shape.outlines for point in line):
        assert 0 <= x <= drawing.width and 0 <= y <= drawing.height
