"""Trees, number lines and geometric figures, from their YAML to their shapes and labels."""

import math
import random
from itertools import combinations, pairwise

import pytest

import grader
from grader.documents.formats.html import HTML
from grader.documents.plots.geometry import draw_plot
from grader.documents.plots.label_placement import make_label_box
from grader.documents.view_builder import make_key_section, make_section
from grader.engine.figure_comparison import has_figure_changed
from grader.text.plain_text import format_plain_text
from tests.helpers import load_inline_exercise
from tests.spec.figures.test_builder import make_source, render_statement
from tests.spec.helpers import raises_first_error

TREE = (
    "{tree: [{event: A, probability: n/10, branches: [B, {event: C, probability: 0.875, blank: c}]},"
    " {event: '\\overline{A}', probability: 1 - n/10, blank: true}]}"
)


def draw_figure(figure, **options):
    return draw_plot(render_statement(figure, **options)[0])


def get_labels(drawing):
    return {format_plain_text((label.text,)): label for label in drawing.rich_labels}


def list_segments(drawing):
    return [pair for shape in drawing.shapes for line in shape.outlines for pair in pairwise(line)]


def test_blanks_are_hidden_on_the_worksheet_and_filled_in_in_the_key():
    variant = grader.draw(load_inline_exercise(make_source(TREE)))
    section = make_section(1, variant)
    (tree,) = section.statement
    assert get_labels(draw_plot(tree)).keys() >= {"0,4", "c", "………"}
    assert not any(value in tree.alt + str(tree.labels) for value in ("875", "0,6", "0{,}6"))
    (solved,) = make_key_section(section, variant).questions[0].solution
    assert get_labels(draw_plot(solved)).keys() >= {"0,4", "c = 0,875", "0,6"}


def test_a_tree_is_described_in_the_language_of_the_exercise():
    assert render_statement(TREE, language="en")[0].alt == (
        "Probability tree: A, marked 0.4; A then B; A then C, marked c; A bar, to complete."
    )


@pytest.mark.parametrize(
    ("keys", "second", "expected"),
    [
        ("", "1/2", {"0,25", "0,5"}),
        ("", "1/3", {"1/4", "1/3"}),
        (", form: fraction", "0", {"1/4", "0"}),
        (", decimals: 2", "1/3", {"0,25", "0,33"}),
    ],
)
def test_the_probabilities_of_a_tree_share_one_form(keys, second, expected):
    tree = f"[{{event: A, probability: 1/n}}, {{event: B, probability: {second}}}]"
    assert get_labels(draw_figure(f"{{tree: {tree}{keys}}}")).keys() == {"A", "B", *expected}


def assert_labels_are_clear(drawing):
    boxes = [make_label_box((label.x, label.y), label.text) for label in drawing.rich_labels]
    boxes = [box._make((box[0] + 1.5, box[1] + 1.5, box[2] - 1.5, box[3] - 1.5)) for box in boxes]
    assert not any(first.overlaps(second) for first, second in combinations(boxes, 2))
    assert not any(box.is_crossed_by(*line) for box in boxes for line in list_segments(drawing))


@pytest.mark.parametrize(("width", "depth"), [(2, 1), (2, 5), (3, 2), (3, 3), (4, 2), (6, 2)])
@pytest.mark.parametrize("probability", ["1/7", "0.125"])
def test_the_labels_of_a_tree_cover_nothing(width, depth, probability):
    branches = ", ".join([f"{{event: A, probability: {probability}}}"] * width)
    drawing = draw_figure(f"{{tree: [{branches}], repeat: {depth}}}")
    assert len(list_segments(drawing)) == sum(width**n for n in range(1, depth + 1))
    assert_labels_are_clear(drawing)


@pytest.mark.parametrize("seed", range(15))
def test_the_labels_of_a_triangle_cover_nothing(seed):
    source = random.Random(seed)
    b, c = (
        [source.randint(3, 8), source.randint(-2, 1)],
        [source.randint(-2, 6), source.randint(4, 8)],
    )
    assert_labels_are_clear(
        draw_figure(
            f"{{points: {{A: [0, 0], B: {b}, C: {c}}}, geometry: [{{polygon: [A, B, C]}},"
            " {segment: [A, B], label: 12 cm}, {segment: [B, C], label: x},"
            " {angle: [B, A, C], label: 40°}]}"
        )
    )


def test_a_geometric_figure_keeps_the_ratios_of_lengths():
    drawing = draw_figure("{geometry: {polygon: [[0, 0], [12, 0], [12, 5]]}}")
    base, side, hypotenuse = (math.dist(*segment) for segment in list_segments(drawing))
    assert (side / base, hypotenuse / base) == pytest.approx((5 / 12, 13 / 12), abs=1e-3)


def test_a_point_may_be_a_list_and_its_coordinates_stay_out_of_the_description():
    (plot,) = render_statement(
        "{axes: true, points: {A: P, B: [1, 7]}, geometry: {vector: [A, B]}}",
        extra_keys="quantities: {P: '[n, -n]'}",
    )
    assert plot.objects[-1].points == ((4, -4), (1, 7))
    assert plot.alt.replace("\u00a0", " ").replace("\u202f", " ") == (
        "Figure dans un repère orthonormé : point A ; point B ; vecteur AB."
    )


@pytest.mark.parametrize(
    ("keys", "expected"), [("from: 0, to: 1", 1 / 3), ("to: 1, base: x", 1 / 6)]
)
def test_a_shaded_region_has_the_area_of_the_integral(keys, expected):
    drawing = draw_figure(
        f"{{x_range: [0, 2], y_range: [0, 2], geometry: [{{area: x^2, {keys}}},"
        " {segment: [[0, 2], [1, 2]]}]}"
    )
    (region,), (unit,) = drawing.shapes[0].outlines, drawing.shapes[-1].outlines
    shoelace = sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairwise(region + region[:1])) / 2
    assert abs(shoelace) / math.dist(*unit) ** 2 == pytest.approx(expected, abs=1e-3)


def test_whiskers_stop_before_the_outliers():
    (plot,) = render_statement("{plot: {box: [-9, 4, 4, 5, 5, 6, 6, 6, 9, 30], outliers: true}}")
    assert plot.layers[0].xs == (4, 4, 5.5, 6, 9, -9, 30)


def test_a_point_of_a_number_line_is_at_its_abscissa():
    labels = get_labels(draw_figure("{number_line: [0, 2], subdivisions: n, points: {A: 5/n}}"))
    assert labels.keys() == {"0", "1", "2", "A"}
    fraction = (labels["A"].x - labels["0"].x) / (labels["1"].x - labels["0"].x)
    assert fraction == pytest.approx(1.25, abs=1e-3)


def test_a_french_bracket_faces_the_interval_only_if_it_is_closed():
    drawing = draw_figure("{number_line: [0, 5], intervals: {from: 1, to: 3, to_open: n > 2}}")
    brackets = [line for shape in drawing.shapes if shape.weight == 1.3 for line in shape.outlines]
    assert [tip[0] > corner[0] for tip, corner, *_ in brackets] == [True, True]


@pytest.mark.parametrize(
    ("figure", "old", "new", "is_changed"),
    [
        (TREE, "probability: n/10", "probability: n/20", True),
        (TREE, "event: C", "event: D", False),
        (TREE, "0.875", "0.75", False),
        ("{number_line: [0, 5], points: {A: 1}}", "A: 1", "A: 2", True),
        ("{number_line: [0, 5], points: {A: 1}}", "[0, 5]", "[0, 5], width: 9", False),
        ("{number_line: [0, 5], intervals: {to: 1}}", "to: 1", "to: 1, to_open: true", True),
        ("{geometry: {segment: [0, 0, 1, 2], label: 3 cm}}", "3 cm", "4 cm", True),
        ("{geometry: {segment: [0, 0, 1, 2], label: 3 cm}}", "1, 2", "1, 5", True),
        ("{x_range: [0, 3], plot: {area: x, to: 2}}", "area: x", "area: x^2", True),
    ],
)
def test_a_rebuild_notices_the_values_that_are_shown(figure, old, new, is_changed):
    figures = map(render_statement, (figure, figure.replace(old, new)))
    assert has_figure_changed(*figures) is is_changed


def test_choices_that_are_different_drawings_are_not_identical():
    exercise = load_inline_exercise(
        "figures:\n  f: {number_line: [0, 5], points: {A: 1}}\n"
        "  g: {number_line: [0, 5], points: {A: 2}}\n"
        "parts: {a: {kind: choice, choices: [{say: << f >>, right: true}, {say: << g >>}]}}"
    )
    assert len(grader.draw(exercise).build_field("a").options) == 2


@pytest.mark.parametrize(
    ("figure", "code"),
    [
        ("{tree: [{event: A, probability: 30}]}", "invalid_probabilities"),
        (
            "{tree: [{event: A, probability: 0.6}, {event: B, probability: 0.6}]}",
            "invalid_probabilities",
        ),
        ("{tree: [{event: A, blank: true}]}", "blank_without_probability"),
        ("{tree: [{event: A, probability: 1, blank: '\\input'}]}", "invalid_blank"),
        ("{tree: [A, B], repeat: 6}", "too_many_leaves"),
        ("{geometry: {segment: [1, 2, 3]}}", "point_count"),
        ("{geometry: {right_angle: [1, 0, 0, 0, 1, 1]}}", "not_right_angle"),
        ("{geometry: {circle: [0, 0], radius: 4 - n}}", "invalid_radius"),
        ("{geometry: {line: [1, 2]}}", "series_in_geometry"),
        ("{number_line: [0, 5], step: 0}", "invalid_graduations"),
        ("{number_line: [0, 5], step: 0.001}", "too_many_graduations"),
        ("{number_line: [0, 5], intervals: {from: 3, to: 1}}", "reversed_bounds"),
    ],
)
def test_an_invalid_drawing_is_an_error_on_its_line(figure, code):
    with raises_first_error(5, f"figure.{code}"):
        render_statement(figure)


@pytest.mark.parametrize(
    "figure",
    [
        "{grid: true, geometry: []}",
        "{geometry: {point: [3, 3]}}",
        "{geometry: {text: A, at: [0, 0]}}",
        "{geometry: {vector: [1, 1, 1, 1], label: u}}",
        "{axes: true, grid: true, geometry: {segment: [0, 0, 10^9, 1]}}",
        "{geometry: [{segment: [0, 0, 10^9, 1]}, {angle: [1, 0, 0, 0, 0, 1]}, {ray: [0, 0, 1, 0]}]}",
        "{axes: true, x_range: [1, 2], geometry: {area: sqrt(-x), label: A}}",
        "{plot: {point: [1, 2], label: A}}",
        "{number_line: [0, 0.001]}",
        "{number_line: [0.2, 0.3], step: 1}",
    ],
)
def test_a_degenerate_figure_has_a_printable_size(figure):
    drawing = draw_figure(figure)
    assert 0 < drawing.width < 500
    assert 0 < drawing.height < 500


def test_html_draws_nested_overlines_as_borders():
    markup = HTML.filters["math"](r"\overline{\hat{A} \cap \overline{B}}")
    assert (markup.count("border-top"), markup.count("<mover"), "\u0332" in markup) == (2, 1, False)


@pytest.mark.parametrize(
    "figure",
    [
        "{number_line: [0, 5], intervals: {from: 1, to: inf}}",
        "{x_range: [0, 5], plot: {area: x, from: 1, to: inf}}",
    ],
)
def test_an_infinite_bound_is_the_same_as_none(figure):
    assert draw_figure(figure) == draw_figure(figure.replace(", to: inf", ""))


@pytest.mark.parametrize(("keys", "is_given"), [("", True), (", blank: true", False)])
def test_steps_derive_a_probability_only_if_the_tree_hides_it(keys, is_given):
    exercise = load_inline_exercise(
        "parameters: {p: {one_of: [0.3]}}\nquantities: {q: {is: 1 - p, label: Q}}\n"
        f"figures: {{f: {{tree: [{{event: A, probability: p}}, {{event: B, probability: q{keys}}}]}}}}\n"
        "statement: << f >>\nparts: {a: {answer: q * p}}"
    )
    assert len(grader.draw(exercise).key("a").steps) == (1 if is_given else 2)


def test_a_solution_set_is_drawn_as_its_intervals():
    figure = "{number_line: [-5, 5], set: solutions(x^2 > n)}"
    expected = (
        "{number_line: [-5, 5], intervals: [{to: -2, to_open: true}, {from: 2, from_open: true}]}"
    )
    assert draw_figure(figure, extra_keys="variables: [x]") == draw_figure(expected)


@pytest.mark.parametrize(
    "figure", ["{geometry: {line_through: [1, n, 1, 4]}}", "{geometry: {point: [0, 1 / (4 - n)]}}"]
)
def test_a_drawing_that_is_always_degenerate_is_an_error_on_its_line(figure):
    with raises_first_error(5, "rejection.no_variant"):
        render_statement(figure)
