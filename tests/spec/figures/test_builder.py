import math

import pytest

import grader
from grader.text.nodes import DataTable, Paragraph, Plot
from grader.text.plain_text import format_plain_text
from tests.helpers import load_inline_exercise
from tests.spec.helpers import raises_first_error


def make_source(figure, statement="<< f >>", extra_keys="", language="fr"):
    return (
        f"language: {language}\nparts: {{a: {{answer: 1}}}}\n"
        "parameters: {n: {one_of: [4]}, v: {one_of: [[3, 9, 1, 10, 5, 7]]}}\n"
        f"figures:\n  f: {figure}\nstatement: '{statement}'\n{extra_keys}"
    )


def render_statement(*arguments, **options):
    variant = grader.draw(load_inline_exercise(make_source(*arguments, **options)))
    return variant.render_text(variant.exercise.statement)


def render_layers(plot, extra_keys=""):
    return render_statement(f"{{alt: A, x_range: [0, 9], plot: {plot}}}", extra_keys=extra_keys)[
        0
    ].layers


def format_cells(table):
    return [[format_plain_text((cell,)) for cell in row] for row in table.rows]


@pytest.mark.parametrize(
    ("language", "decimal_cells"), [("fr", ["1,33", "0,50", ""]), ("en", ["1.33", "0.50", ""])]
)
def test_a_table_has_words_integers_and_decimals(language, decimal_cells):
    figure = "{table: {Classe: [10-20, Lundi, n], N: [1, 2 * n, 3], F: [n/3, 0.5]}, decimals: 2}"
    (table,) = render_statement(figure, language=language)
    assert format_cells(table) == [
        ["Classe", "10-20", "Lundi", "4"],
        ["N", "1", "8", "3"],
        ["F", *decimal_cells],
    ]


def test_a_vertical_table_has_its_labels_on_top():
    (table,) = render_statement(
        "{table: {A: [1, 2], B: {is: [3, 4], decimals: 1}}, vertical: true}"
    )
    assert format_cells(table) == [["A", "B"], ["1", "3,0"], ["2", "4,0"]]


def test_a_long_row_wraps_and_keeps_every_value():
    lines = format_plain_text(render_statement("{table: {Rang: 'sequence(1, 100)'}}")).split("\n\n")
    assert max(map(len, lines)) <= 80
    assert [int(n) for line in lines for n in line.removeprefix("Rang │").split()] == [
        *range(1, 101)
    ]


def test_a_figure_within_a_sentence_becomes_a_block():
    before, table, after = render_statement("{table: {A: v}}", "Voici << f >> pour << n >>.")
    assert (type(before), type(table), format_plain_text((after,))) == (
        Paragraph,
        DataTable,
        "pour 4.",
    )


def test_alt_shows_values():
    (plot,) = render_statement("{alt: '<< n >> barres', plot: {bars: v}}")
    assert isinstance(plot, Plot) and format_plain_text((plot,)) == "[4 barres]"


def test_a_class_of_a_histogram_holds_its_lower_edge_and_the_last_one_both():
    assert render_layers("{histogram: v, edges: [0, 5, 10]}")[0].ys == (2, 4)


def test_a_box_has_the_quartiles_of_formulas():
    assert render_layers("{box: v}")[0].xs == (1, 3, 6, 9, 10)


def test_classes_get_their_markers_in_sorted_order():
    layers = render_layers("{points: [5, 6, 7], by: [sain, malade, sain]}")
    assert [(format_plain_text((layer.label,)), layer.xs, layer.ys) for layer in layers] == [
        ("malade", (2,), (6,)),
        ("sain", (1, 3), (5, 7)),
    ]


@pytest.mark.parametrize(
    ("curve", "extra_keys", "x", "y"),
    [
        ("n * x^2 - 1", "", 3, 35),
        ("g + 1", "quantities: {g: n * x}", 2, 9),
        ("g(t=x)", "quantities: {g: n * t}", 2, 8),
        ("m + x - mean(x)", "quantities: {x: v + 1, m: max(x)}", 41 / 6, 11),
        ("max(0, x - n)", "", 6, 2),
        ("x^(1/3)", "", -8, -2),
        ("1 / x if x > 0 else 7", "", 0, 7),
        ("log(x) + cos(pi * x)", "", 100, 3),
        ("normal_cdf(x)", "", 1.959964, 0.975),
        ("sqrt(x)", "", -1, math.nan),
        ("1 / x", "", 0, math.nan),
        ("10^10^x", "", 9, math.nan),
    ],
)
def test_a_curve_evaluates_its_formula(curve, extra_keys, x, y):
    (layer,) = render_layers(f"{{curve: '{curve}'}}", extra_keys)
    assert layer.function(x) == pytest.approx(y, nan_ok=True)


@pytest.mark.parametrize(
    ("figure", "code", "parameters"),
    [
        ("{image: a.png}", "keys.missing", {"key": "alt"}),
        ("{alt: A}", "figure.no_content", {}),
        ("{alt: A, plto: {bars: v}}", "keys.unknown", {"suggestion": "plot"}),
        ("{alt: A, plot: {barres: v}}", "keys.unknown", {"suggestion": "bars"}),
        ("{alt: A, plot: {bars: v, line: v}}", "figure.layer_kind_count", {}),
        ("{alt: A, plot: {bars: v, by: v}}", "figure.incompatible_key", {"key": "by"}),
        ("{alt: A, plot: {bars: w}}", "exercise.unknown_name", {"name": "w"}),
        ("{alt: A, plot: {x: [1, 2], line: v}}", "plot.length_mismatch", {}),
        ("{alt: A, plot: {x: [1, 1], bars: [2, 3]}}", "plot.duplicate_bar", {}),
        ("{alt: A, plot: {curve: x}}", "figure.curve_without_range", {}),
        ("{alt: A, plot: {curve: 'mod(x, v)'}, x_range: [0, 1]}", "value.unexpected_list", {}),
        ("{alt: A, plot: {curve: 'factorial(x)'}, x_range: [0, 1]}", "value.integer_expected", {}),
        ("{alt: A, plot: {line: v}, y_range: [2, 1]}", "plot.invalid_range", {}),
        ("{alt: A, plot: {line: 10^200}}", "plot.value_too_large", {}),
        ("{alt: A, plot: {histogram: v, edges: [0, 5]}}", "plot.value_outside_edges", {}),
        ("{alt: A, plot: {histogram: v, edges: [0, 5, 20]}}", "plot.uneven_edges", {}),
        ("{alt: << f >>, plot: {line: v}}", "exercise.unknown_name", {"name": "f"}),
    ],
)
def test_an_invalid_figure_is_an_error_on_its_line(figure, code, parameters):
    with raises_first_error(5, code, **parameters):
        render_statement(figure)


@pytest.mark.parametrize(
    ("statement", "line", "code", "parameters"),
    [
        ("Rien", 5, "figure.not_shown", {"name": "f"}),
        ("$<< f >>$", 6, "figure.not_a_block", {}),
        ("**a << f >> b**", 6, "figure.not_a_block", {}),
        ("<< f + 1 >>", 6, "placeholder.figure_operand", {}),
        ("![Un chat](chat.png)", 6, "figure.markdown_image", {"path": "chat.png", "alt": "Un chat"}),
    ],
)  # fmt: skip
def test_a_missing_or_misplaced_figure_is_an_error(statement, line, code, parameters):
    with raises_first_error(line, code, **parameters):
        render_statement("{table: {A: v}}", statement)


def test_what_a_table_shows_gets_no_worked_step():
    def count_steps(statement):
        text = make_source("{table: {A: w}}", statement, "quantities: {w: 2 * n}")
        text = text.replace("answer: 1", "answer: w + 1, solution: << f >>")
        return len(grader.draw(load_inline_exercise(text)).key("a").steps)

    assert (count_steps("Rien"), count_steps("<< f >>")) == (2, 1)
