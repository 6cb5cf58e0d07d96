"""Which columns hold answers, which hold points, and which go to review."""

import pytest

from grader.maths.numeric.rational import Rational


def get_values(mapping):
    return {question.part: value for question, value in mapping.items()}


def read_attempt(example_class, text):
    example_class.read_file(text)
    (row,) = example_class.result.rows
    attempt = row.attempt
    return tuple(map(get_values, (attempt.answers, attempt.points, attempt.review_reasons)))


@pytest.mark.parametrize(
    "header",
    ["1a /1", "1a/1", "1a (/1)", "1a sur 1", "1a (note)", "1a score", "1a - Note /1,00", "Note 1a", "score_1a", "Q1a mark", "1 a [pts]", "1a (points obtenus)", "Points de la question 1a"],
)  # fmt: skip
def test_a_points_header_gives_points(example_class, header):
    assert read_attempt(example_class, f"copy;{header}\nKM4T7X;0,5\n") == (
        {},
        {"p": Rational(1, 2)},
        {},
    )


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("copy;1a /1\nKM4T7X;0,818\n", "answer_or_points"),
        ("copy;1a (1 pt)\nKM4T7X;1\n", "answer_or_points"),
        ("copy;1a (résultat)\nKM4T7X;1\n", "answer_or_points"),
        ("copy;1a éval\nKM4T7X;0,5\n", "answer_or_points"),
        ("Horodateur;copy;1a /1\n2027-01-05;KM4T7X;1\n", "answer_or_points"),
        ("copy;1a /4\nKM4T7X;1\n", "points_scale"),
        ("copy;1a;1a (note)\nKM4T7X;;bien\n", "invalid_points"),
        ("copy;1a;1a\nKM4T7X;1;2\n", "conflicting_columns"),
        ("copy;1a\nKM4T7X;#DIV/0!\n", "spreadsheet_error"),
    ],
)
def test_an_ambiguous_cell_goes_to_review(example_class, text, reason):
    assert read_attempt(example_class, text)[2] == {"p": reason}


@pytest.mark.parametrize(
    "text",
    [
        "copy;1a /1;1a /1 [Score]\nKM4T7X;0,3;1.00 / 1\n",
        "copy;1a;Points - 1a\nKM4T7X;0,3;1\n",
        "copy;1a. Probabilité;1a (commentaire)\nKM4T7X;0,3;revoir\n",
    ],
)
def test_scores_of_a_form_and_remarks_are_neither_points_nor_answers(example_class, text):
    assert read_attempt(example_class, text) == ({"p": "0,3"}, {}, {})


@pytest.mark.parametrize("text", ["copy;1a;b\nKM4T7X;1;75\n", "copy;1a;1b;b)\nKM4T7X;1;;75\n"])
def test_a_question_whose_column_is_not_read_is_not_recorded_as_blank(example_class, text):
    assert read_attempt(example_class, text) == ({"p": "1"}, {}, {})
    assert "no column for 1b" in example_class.warning_text


@pytest.mark.parametrize(
    ("header", "first_cell", "is_flagged"),
    [("1a", "1", True), ("1a (réponse)", "1", False), ("1a", "0,818", False)],
)
def test_points_typed_into_answer_columns_go_to_review(
    example_class, header, first_cell, is_flagged
):
    example_class.read_file(f"id;{header};1b\n00429;{first_cell};0,5\n12;0;1\n13;1;1\n")
    assert [bool(row.attempt.review_reasons) for row in example_class.result.rows] == [
        is_flagged
    ] * 3
