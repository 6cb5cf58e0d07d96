import pytest

from tests.helpers import raises_error
from tests.kinds.algebra_helpers import assert_verdicts, draw_part, list_verdicts

CLUSTER = {"answer": "select(['A', 'B', 'C', 'D', 'E'], [1, 7, 2, 3, 9] < 5)"}
CITIES = {"answer": "select(['Le Havre', 'Orléans', 'Lyon'], [1, 2, 3] < 3)"}
COMPLEX = {"answer": ["1 + 2*i", "1 - 2*i"], "form": "exact"}
POINTS = {"answer": [[1, 2], [-3, 0.5]]}
CASES = [
    (CLUSTER, "correct", [
        "{A, C, D}", "A, C et D", "ACD", "d;c;a", "A C D", "C1 = {A ; C ; D}", "les points A, C et D",
        "A,C,D", "acd", r"\{A, C, D\}", "Le groupe contient A, C et D.", "(A, C, D)", "A-C-D",
    ]),
    (CLUSTER, "partial", ["A et C", "ABC", "ABCD", "A, C, Z"]),
    (CLUSTER, "wrong", ["B, E", "aucun", "∅"]),
    (CLUSTER, "review", ["A ou C", "tous sauf B", "1; 2", "je ne sais pas"]),
    ({"answer": "select(['A', 'B'], [1, 2] > 5)"}, "correct", ["aucun", "{}", "aucun point"]),
    ({"answer": "select(['A', 'B'], [1, 2] > 5)"}, "wrong", ["A"]),
    ({"answer": ["'M1'", "'M12'"]}, "correct", ["M1 M12", "M_1, M_{12}", "M₁ et M₁₂", "M12M1"]),
    (CITIES, "correct", ["orleans, le havre", "Le Havre et Orléans"]),
    (CITIES, "partial", ["Orléans; Lyon"]),
    (CITIES, "review", ["Orléan; Le Havre"]),
    (POINTS, "correct", [
        "{(1;2);(-3;0,5)}", "S = {(-3 ; 1/2), (1 ; 2)}", "A(1;2) et B(-3;0,5)", "(1, 2), (-3, 0.5)",
    ]),
    (POINTS, "partial", ["(1;2)", "(1;2);(-3;5)", "x=1 ; y=2"]),
    (COMPLEX, "correct", ["1+2i; 1-2i", "z = 1 ± 2i", "z1 = 1-2i et z2 = (2+4i)/2"]),
    (COMPLEX, "partial", ["1+2i", "1+2i; 1"]),
    (COMPLEX, "wrong", ["-1 ± 2i", "∅"]),
    ({"answer": ["exp(i*pi/3)", "2"]}, "correct", ["1/2+i√3/2; 2", "e^(iπ/3); 2", "0,5+0,866i; 2"]),
    (POINTS, "wrong", ["(2;1)", "∅"]),
    ({"answer": ["(1 + sqrt(5)) / 2", "(1 - sqrt(5)) / 2"], "form": "exact"}, "correct", ["(1±√5)/2"]),
    ({"answer": ["sqrt(2)", "2*e"], "form": "exact"}, "partial", ["1,414; 5,437", "√2"]),
    ({"answer": [1, 2], "mistakes": [{"is": "[-1, -2]", "why": "Non"}]}, "mistake", ["-2; -1"]),
]  # fmt: skip


@pytest.mark.parametrize(("part", "expected", "answer_texts"), CASES)
def test_a_set_gets_its_verdict(part, expected, answer_texts):
    assert_verdicts({"kind": "set", **part}, expected, answer_texts)


@pytest.mark.parametrize("condition", ["near", "xs < 5"])
@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        (["A, C", "1,5"], "correct correct"),
        (["A, B, C", "3,333"], "partial follow_through"),
        (["A, C", "3,333"], "correct wrong"),
    ],
)
def test_a_centre_follows_from_the_chosen_cluster(condition, answers, expected):
    source = f"""
        quantities: {{names: "['A', 'B', 'C', 'D']", xs: '[1, 7, 2, 9]', near: xs < 5}}
        parts:
          cluster: {{kind: set, answer: 'select(names, {condition})'}}
          centre: {{answer: 'mean(select(xs, {condition}))'}}
    """
    assert list_verdicts(source, answers) == expected


def test_names_and_numbers_do_not_mix():
    with raises_error("algebra.mixed_members"):
        draw_part(kind="set", answer=["'A'", 1])


def test_complex_roots_follow_from_a_wrong_discriminant():
    source = """
        variables: [z]
        parts:
          delta: {answer: 2^2 - 4 * 5}
          roots: {kind: set, answer: 'complex_roots(z^2 - 2*z + 5, z)', form: exact}
    """
    assert list_verdicts(source, ["-36", "1 ± 3i"]) == "wrong follow_through"
    assert list_verdicts(source, ["16", "-1; 3"]) == "wrong follow_through"


@pytest.mark.parametrize(
    ("first", "second", "answer_text"),
    [(["'Lyon'"], ["'Nice'"], "lyon"), (["'A'", "'C'"], ["'B'"], "ac"), (["i"], [1], "1 + i")],
)
def test_the_box_and_the_preview_do_not_reveal_the_key(first, second, answer_text):
    def list_displays(answer):
        variant = draw_part(kind="set", answer=answer)
        part, context = variant.exercise.parts["a"], variant.create_context("a")
        return part.build_field(context), part.format_parsed_answer(answer_text, context)

    assert list_displays(first) == list_displays(second)


def test_an_error_that_merges_members_earns_nothing():
    source = """
        quantities: {D: 4 * 4}
        parts: {d: {answer: D}, s: {kind: set, answer: '[1, 2, D]'}}
    """
    assert list_verdicts(source, ["1", "1; 2"]) == "wrong partial"
