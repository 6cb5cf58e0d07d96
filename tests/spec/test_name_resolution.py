import pytest

import grader
from tests.helpers import load_inline_exercise
from tests.spec.helpers import PART, raises_first_error

RESOLUTION_ERRORS = [
    ("parameters: {VP: {min: 1, max: 2}}\nparts:\n  a: {answer: vp}", 3, "unknown_name", {"suggestion": "VP"}),
    (PART + "statement: |\n  << n >>", 3, "unknown_name", {"name": "n"}),
    (PART + "quantities:\n  x: nothing", 3, "unknown_name", {"name": "nothing"}),
    ("use: formulas.yaml\nparts:\n  a: {answer: f1}", 3, "unknown_name_in_import", {"name": "VP", "quantity": "f1"}),
    (PART + "quantities:\n  x: y + 1\n  y: x", 4, "circular_definition", {"cycle": "x → y → x"}),
    ("quantities: {f: f(x=x+1) + x, x: 1}\nparts: {a: {answer: f}}", 1, "too_complex", {}),
    ("parts:\n  a:\n    answer: __import__('os')", 3, "unknown_function", {"name": "__import__"}),
    ("quantities: {n: 2}\nparts:\n  a:\n    answer: n(1 + 2)", 4, "not_a_function", {"name": "n"}),
    ("parts:\n  a:\n    answer: sqrt(2, 5)", 3, "too_many_arguments", {"count": 2, "limit": 1}),
    ("parts:\n  a:\n    answer: mod(2)", 3, "too_few_arguments", {"count": 1, "limit": 2}),
    ("use: formulas\nparts:\n  a: {answer: f1(precison=1)}", 3, "unused_argument", {"suggestion": "precision"}),
    (PART + "use: formula.yaml", 2, "file_not_found", {"suggestion": "formulas"}),
]  # fmt: skip


@pytest.mark.parametrize(("source", "line", "name", "parameters"), RESOLUTION_ERRORS)
def test_an_unresolved_name_has_its_code_and_line(source, line, name, parameters):
    with raises_first_error(line, f"exercise.{name}", **parameters):
        load_inline_exercise(source)


def test_an_imported_mistake_with_an_undefined_name_is_omitted():
    source = "use: formulas\nquantities: {VP: 3, FP: 1}\nparts: {a: {answer: precision}}"
    assert grader.solve(load_inline_exercise(source)).key("a").pitfalls == ()


def test_a_local_quantity_replaces_an_imported_one_with_its_mistakes():
    exercise = load_inline_exercise(
        "use: formulas\nquantities: {VP: 3, FN: 1, precision: 1/2}\nparts: {a: {answer: precision}}"
    )
    assert grader.mark(grader.solve(exercise), {"a": "0,75"})["a"].verdict == "wrong"


def test_a_mistake_whose_value_is_a_word_is_an_error_on_its_line():
    source = "parts:\n  a:\n    answer: 1\n    mistakes: [{is: '\"x\"', why: y}]"
    exercise = load_inline_exercise(source)
    with raises_first_error(3, "value.unexpected_word", word="x"):
        grader.draw(exercise)
