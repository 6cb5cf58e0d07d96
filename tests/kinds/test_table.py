from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

import grader
from grader.engine.marking import VariantMarker
from grader.kinds.base.mark import Verdict
from grader.messages import Message
from tests.helpers import get_verdict, load_inline_exercise, raises_error
from tests.kinds.helpers import raises_rejection

COUNTS = """
    parameters: {a: {min: 2, max: 40}, b: {min: 41, max: 90}}
    quantities:
      VP: 2 * a
      FN: {is: b - a, mistakes: [{is: b + a, why: Il faut soustraire.}]}
      total: VP + FN
    parts:
      t:
        kind: table
        columns: [Total, Détectés, Manqués]
        rows: [Malades, Sains]
        cells: [[total, VP, FN], ['', {given: a}, b]]
        decimals: 0
      rappel: {answer: VP / total}
"""
MATRIX = {"kind": "table", "cells": [[1, 2], [3, 4.5]]}
MATRIX_VARIANT = grader.solve(load_inline_exercise({"parts": {"a": MATRIX}}))


def mark_counts(answer_text, rappel=""):
    variant = grader.solve(load_inline_exercise(COUNTS), {"a": 10, "b": 50})
    return grader.mark(variant, {"t": answer_text, "rappel": rappel})


@pytest.mark.parametrize(
    ("answer_text", "expected", "credit"),
    [
        ("60; 20; 40; 50", "correct", "1"),
        ("61; 21; 40; 50", "partial", "3/4"),
        ("62; 21; 40; 50", "partial", "1/2"),
        ("60; 21; 40; 50", "partial", "3/4"),
        ("; 20; ; ", "partial", "1/4"),
        ("1; 1; 1; 1", "wrong", "0"),
        ("1; 1; 60; 1", "mistake", "0"),
        (";;;", "blank", "0"),
        ("60; vingt; 40; 50", "review", "0"),
        ("60; 20； 3; 40; 50", "review", "0"),
        ("60; 20; 40", "review", "0"),
        ("60; 20\n40; 50", "review", "0"),
        ("60; 20; 40\n50", "correct", "1"),
    ],
)
def test_credit_is_the_mean_of_the_cells(answer_text, expected, credit):
    mark = mark_counts(answer_text)["t"]
    assert (mark.verdict, mark.credit) == (expected, Fraction(credit))


@pytest.mark.parametrize(
    "answer_text",
    [
        *("1;2;3;4,5", "1;2;3;9/2;", "1; 2 | 3; 4.5", "1;2;\r\n3;4,5;", "1\t2\n3\t4,5"),
        *("1;2\t3;4,5", "1\n2\n3\n4,5", "[[1, 2], [3, 4,5]]", "[[1,2],[3,4.5]]", "[[1;2];[3;4,5]]"),
        *("1\t2\t3\t4,5", "1; |-2|; 3; 4,5"),
    ],
)
def test_a_matrix_is_accepted_with_any_separators(answer_text):
    assert get_verdict(answer_text, **MATRIX) == "correct"


@pytest.mark.parametrize("answer_text", ["[[1,2],[3,4,5]]", "1;2;3|4,5", "1 2 3 4,5", "1;2;3;4;5"])
def test_cells_are_never_guessed(answer_text):
    assert get_verdict(answer_text, **MATRIX) == "review"


def test_feedback_names_the_cells():
    feedback = mark_counts("80; 20; 60; 50")["t"].feedback
    assert "Malades / Manqués" in feedback and "Il faut soustraire." in feedback
    assert "Détectés" not in feedback


def test_later_parts_follow_each_cell():
    assert mark_counts("70; 30; 40; 50", "0,429")["rappel"].verdict == "follow_through"
    assert mark_counts("70; 30; 40; 50", "0,43")["rappel"].verdict == "partial"
    assert mark_counts("70; 30; 40; 50", "0,432")["rappel"].verdict == "wrong"
    assert mark_counts("60; ?; 40; 50", "0,9")["rappel"].verdict == "review"
    assert mark_counts("60; 20", "0,9")["rappel"].verdict == "review"


def test_a_reviewed_table_leaves_no_later_part_pending():
    marker = VariantMarker(grader.solve(load_inline_exercise(COUNTS), {"a": 10, "b": 50}))
    marker.record_mark(
        "t", replace(marker.mark_answer("t", "60; ?; 40; 50"), verdict=Verdict.WRONG)
    )
    assert marker.mark_answer("rappel", "0,9").verdict == "wrong"


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ({"cells": [[1, 2], [3]]}, "part.uneven_rows"),
        ({"columns": ["a"]}, "part.column_heading_count"),
        ({"rows": ["a", "b", "c"]}, "part.row_heading_count"),
        ({"corner": "x"}, "part.corner_without_headings"),
        ({"cells": [[{"given": 1}]]}, "part.no_answer_cell"),
        ({"cells": [[{"given": 1, "answer": 1}]]}, "part.cell_asked_and_given"),
    ],
)
def test_a_malformed_table_is_rejected(keys, code):
    with raises_error(code):
        load_inline_exercise({"parts": {"a": MATRIX | keys}})


@pytest.mark.parametrize(
    ("row", "code"),
    [(["1/0"], "rejection.in_cell"), ([1, {"given": "1/0"}], "rejection.undefined_given_cell")],
)
def test_an_undefined_cell_rejects_the_draw(row, code):
    with raises_rejection(code):
        grader.draw(load_inline_exercise({"parts": {"a": MATRIX | {"cells": [row]}}}))


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        ({"cells": [[7, {"given": 2}]], "columns": ["z", "y"]}, None),
        ({"cells": [[1, 2]]}, Message("rebuild.cells_changed")),
        ({"cells": [[1, {"given": 3}]]}, Message("rebuild.given_cells_changed")),
        ({"columns": ["y", "x"]}, Message("rebuild.headings_reordered")),
    ],
)
def test_an_edit_must_keep_the_printed_layout(edit, expected):
    part = MATRIX | {"columns": ["x", "y"], "cells": [[1, {"given": 2}]]}
    printed = grader.solve(load_inline_exercise({"parts": {"a": part}}))
    edited = grader.solve(load_inline_exercise({"parts": {"a": part | edit}}))
    incompatibility = edited.exercise.parts["a"].find_incompatibility(
        edited.create_context("a"), printed.exercise.parts["a"], printed.create_context("a")
    )
    assert incompatibility == expected


@given(st.text("0123456789,;|[]\t\n /x", max_size=20))
def test_any_text_gets_a_mark(answer_text):
    assert 0 <= grader.mark(MATRIX_VARIANT, {"a": answer_text})["a"].credit <= 1
