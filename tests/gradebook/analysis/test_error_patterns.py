from random import Random

import pytest

from grader.documents.results import report
from grader.gradebook.analysis.error_patterns import find_error_patterns
from grader.gradebook.analysis.statistics import compute_question_statistics
from grader.gradebook.models import Decision
from tests.documents.classes import generate_copies, get_parameter_values, grade_copies, make_sheet

SHEET = make_sheet("bilan")
COPIES = generate_copies(SHEET, 60)


def find_patterns(sheet, copies, answers, decisions=()):
    results = [standing.result for standing in grade_copies(sheet, copies, answers, decisions)]
    patterns = (
        p
        for tally in compute_question_statistics(sheet, results).values()
        for p in find_error_patterns(tally.wrong_answers, 6)
    )
    return [(p.relation.name, p.relation.text, len(p.answers)) for p in patterns]


@pytest.mark.parametrize(
    ("mistake", "name", "text"),
    [
        (lambda VP, FP, VN, FN: VN / (VN + FP), "part", "specificite"),
        (lambda VP, FP, VN, FN: VP + FP + VN + FN, "quantity", ""),
        (lambda VP, FP, VN, FN: (FP + FN) / (VP + FP + VN + FN), "complement", ""),
        (lambda VP, FP, VN, FN: (VP + FP + VN + FN) / (VP + VN), "inverse", ""),
        (lambda VP, FP, VN, FN: -(VP + VN) / (VP + FP + VN + FN), "opposite", ""),
        (lambda VP, FP, VN, FN: 10 * (VP + VN) / (VP + FP + VN + FN), "times", "10"),
        (lambda VP, FP, VN, FN: (VP + FN) / (VP + FP + VN + FN), "swap", ""),
        (lambda VP, FP, VN, FN: FN / VP, "formula", ""),
        (lambda VP, FP, VN, FN: 0.25, "constant", "0.250"),
    ],
)
def test_a_mistake_of_five_students_is_found_among_random_answers(mistake, name, text):
    copies, random = COPIES[:15], Random(1)
    values = [mistake(**get_parameter_values(c)) for c in copies[:5]] + [
        random.random() / 2 for _ in copies[5:]
    ]
    answers = [{"1a": f"{value:.3f}"} for value in values]
    assert find_patterns(SHEET, copies, answers) == [(name, text, 5)]
    assert "sur 15 erreurs" in report.render_report(
        SHEET, grade_copies(SHEET, copies, answers), None
    )


@pytest.mark.parametrize("decimal_places", [1, 2, 3])
def test_random_answers_show_no_pattern(decimal_places):
    random = Random(decimal_places)
    answers = [{f"1{p}": f"{random.random():.{decimal_places}f}" for p in "abce"} for _ in COPIES]
    assert find_patterns(SHEET, COPIES, answers) == []


def test_a_shared_answer_on_identical_copies_is_reported_as_a_constant():
    sheet = make_sheet({"exercise": "bilan", "values": {"VP": 80, "FP": 15, "VN": 150, "FN": 25}})
    assert find_patterns(sheet, generate_copies(sheet, 6), [{"1a": "0,188"}] * 6) == [
        ("constant", "0,188", 6)
    ]


def make_choice_class():
    choices = [{"say": "juste", "right": "true"}, *({"say": s} for s in ("nord", "sud", "est"))]
    sheet = make_sheet("pole", pole={"parts": {"a": {"kind": "choice", "choices": choices}}})
    return sheet, generate_copies(sheet, 9)


def test_a_choice_counts_as_the_teacher_transcribed_it():
    sheet, copies = make_choice_class()
    answers = [{"1": "vers le bas"}] * 9
    decisions = [
        Decision("read", s.copy.code, None, marked.question, None, "sud", marked.answer_fingerprint)
        for s in grade_copies(sheet, copies, answers)
        for marked in s.result.marks.values()
    ]
    assert find_patterns(sheet, copies, answers, decisions) == [("choice", "sud", 9)]


def test_the_same_wrong_choice_is_found_under_different_labels():
    sheet, copies = make_choice_class()
    letters = ["ABCD"[copy.variants["pole"].option_orders["a"].index(2)] for copy in copies]
    assert find_patterns(sheet, copies, [{"1": letter} for letter in letters]) == [
        ("choice", "sud", 9)
    ]
    assert find_patterns(sheet, copies, [{"1": say} for say in ("nord", "sud", "est") * 3]) == []


def test_numbers_too_large_for_a_float_give_no_pattern():
    assert find_patterns(SHEET, COPIES[:4], [{"1a": "10^400"}] * 4) == []
