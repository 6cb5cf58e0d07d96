from itertools import product

import pytest

import grader
from grader.engine.random_source import SeededRandom
from grader.engine.variant_generator import VariantGenerator
from grader.kinds.parsing.choices import parse_selected_options
from tests.helpers import get_verdict, load_inline_exercise, raises_error
from tests.kinds.helpers import raises_rejection


def make_part(*texts, right=(1,), **keys):
    choices = [{"say": text, "right": index in right} for index, text in enumerate(texts)]
    return {"kind": "choice", "choices": choices, **keys}


METRICS = ("Le rappel", "La précision", "L'accuracy, seule")


@pytest.mark.parametrize(
    ("expected", "texts"),
    {
        "correct": ["B", " b ", "b)", "(B)", "B.", "réponse B", "LA PRECISION.", "B. La précision"],
        "wrong": ["A", "l’accuracy, seule", "C - L'accuracy, seule"],
        "review": ["D", "A ou B", "A, B", "AB", "A. La précision", "précis", "2"],
    }.items(),
)
def test_one_option_is_selected_by_label_or_by_text(expected, texts):
    assert [get_verdict(answer_text, **make_part(*METRICS)) for answer_text in texts] == [
        expected
    ] * len(texts)


@pytest.mark.parametrize(
    "answer_text",
    ["A, C", "ca", "A;C;", "a et c", "Le rappel, L'accuracy, seule", "A. Le rappel;C"],
)
def test_several_options_are_selected_with_any_separator(answer_text):
    assert get_verdict(answer_text, **make_part(*METRICS, right=(0, 2), pick="many")) == "correct"


def list_labels(*texts):
    variant = grader.solve(load_inline_exercise({"parts": {"a": make_part(*texts)}}))
    return [option.label for option in variant.build_field("a").options]


def test_choices_are_numbered_where_a_letter_could_be_a_text():
    assert list_labels("Modèle B", "Modèle A") == list_labels("b", "a") == ["1", "2"]
    assert list_labels("A cat", "C'est un chien", "Il y a un rat") == ["A", "B", "C"]
    assert get_verdict("modele a", **make_part("Modèle B", "Modèle A")) == "correct"
    assert get_verdict("B", **make_part("Modèle B", "Modèle A")) == "review"


def test_report_finds_the_option_that_was_marked_by_value():
    assert get_verdict("2536", "en", **make_part("2,536", "1,536")) == "wrong"
    assert parse_selected_options("2536", ["A", "B"], ["2,536", "1,536"], is_multiple=False) == {0}
    assert get_verdict("1536", "fr", **make_part("2,536", "1,536")) == "review"


def test_a_numeric_option_is_selected_by_its_value():
    assert get_verdict("0.5", **make_part("0,25", "$0{,}5$")) == "correct"
    assert get_verdict("1/2", **make_part(r"$\frac{1}{3}$", r"$\frac{1}{2}$")) == "correct"
    assert get_verdict("2", **make_part("2", "Modèle A")) == "review"
    assert get_verdict("10²", **make_part("102", "10^2")) == "correct"
    assert get_verdict(".5", **make_part("5", "0.5")) == "correct"


@pytest.mark.parametrize("answer_text", ["la réponse B", "option B", "[B]", "B (La précision)"])
def test_a_label_is_recognized_with_surrounding_words(answer_text):
    assert get_verdict(answer_text, **make_part(*METRICS)) == "correct"


@pytest.mark.parametrize(("yes", "no"), [("True", "False"), ("yes", "no"), ("Vrai", "non")])
def test_right_accepts_boolean_words_in_both_languages(yes, no):
    choices = [{"say": "x", "right": no}, {"say": "y", "right": yes}]
    assert [get_verdict(answer_text, kind="choice", choices=choices) for answer_text in "AB"] == [
        "wrong",
        "correct",
    ]


def test_a_letter_refers_to_the_printed_order():
    exercise = load_inline_exercise({"parts": {"a": make_part(*METRICS)}})
    labels = set()
    for seed in range(12):
        variant = grader.draw(exercise, seed)
        label = next(
            o.label for o in variant.build_field("a").options if "précision" in str(o.text)
        )
        assert grader.mark(variant, {"a": label})["a"].verdict == "correct"
        labels.add(label)
    assert labels == {"A", "B", "C"}


def solve_multiple_choice(*correct_indexes):
    texts = ("un", "deux", "trois", "quatre")
    return grader.solve(
        load_inline_exercise(
            {"parts": {"a": make_part(*texts, right=correct_indexes, pick="many")}}
        )
    )


@pytest.mark.parametrize(
    ("answer_text", "credit"), [("A", 0.5), ("ABC", 0.5), ("AC", 0), ("ABCD", 0), ("aucune", 0)]
)
def test_wrong_selections_cancel_correct_ones(answer_text, credit):
    assert grader.mark(solve_multiple_choice(0, 1), {"a": answer_text})["a"].credit == credit


@pytest.mark.parametrize("correct_indexes", [(0,), (0, 1), (0, 1, 2)])
def test_a_random_selection_earns_little(correct_indexes):
    variant, selections = (
        solve_multiple_choice(*correct_indexes),
        product(*(("", label) for label in "ABCD")),
    )
    assert sum(
        grader.mark(variant, {"a": "".join(selection)})["a"].credit for selection in selections
    ) / 16 <= (3 / 16 if len(correct_indexes) == 2 else 4 / 16)


@pytest.mark.parametrize(("pick", "counts"), [("one", {1}), ("many", {1, 2})])
def test_show_draws_distinct_options_with_a_valid_number_of_correct_ones(pick, counts):
    part = make_part(
        *["un", "deux", "trois", "quatre", "cinq", "six", "six"], right=(0, 1, 2), show=3, pick=pick
    )
    generator = VariantGenerator(load_inline_exercise({"parts": {"a": part}}), SeededRandom(1), {})
    orders = [generator.generate_variant().option_orders["a"] for _ in range(300)]
    assert {len(order) for order in orders} == {3}
    assert {sum(index < 3 for index in order) for order in orders} == counts
    assert {index for order in orders for index in order} == set(range(7))
    assert not any({5, 6} <= set(order) for order in orders)
    correct_first_count, correct_last_count = (
        sum(order[index] < 3 for order in orders) for index in (0, 2)
    )
    assert abs(correct_first_count - correct_last_count) < 45


def test_show_requires_enough_wrong_choices():
    with raises_rejection("rejection.too_few_wrong_choices"):
        grader.draw(
            load_inline_exercise(
                {"parts": {"a": make_part("un", "deux", "six", right=(0, 1), show=3)}}
            )
        )


def test_true_is_not_taken_for_the_number_one():
    exercise = load_inline_exercise("""
        parts:
          a: {answer: 1}
          b: {kind: choice, choices: [{say: Oui, right: true}, {say: Non}]}""")
    marks = grader.mark(grader.draw(exercise, seed=1), {"a": "1", "b": "Oui"})
    assert [mark.verdict for mark in marks.values()] == ["correct", "correct"]


@pytest.mark.parametrize(
    ("part", "code"),
    [
        (make_part("un", "deux", show=3), "part.too_few_choices"),
        (make_part(*(f"n{index}" for index in range(27))), "part.too_many_choices"),
    ],
)
def test_an_unprintable_number_of_choices_is_rejected(part, code):
    with raises_error(code):
        load_inline_exercise({"parts": {"a": part}})


def test_selected_options_are_found_by_printed_index():
    variant = solve_multiple_choice(0)
    part, context = variant.exercise.parts["a"], variant.create_context("a")
    assert part.count_options() == 4
    assert part.find_selected_options("B, quatre", context) == {1, 3}
    assert part.find_selected_options("cinq", context) == set()
