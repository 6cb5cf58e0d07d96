import io

from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from python_calamine import CalamineWorkbook

from grader.documents.results import grade_table
from grader.engine.copy_generator import Question
from grader.gradebook.models import Decision
from grader.maths.numeric.rational import Rational, to_rational
from tests.documents.classes import generate_copies, get_key_answers, grade_copies, make_sheet
from tests.documents.results.samples import (
    STUDENTS,
    SUMS_EXERCISE,
    SUMS_SHEET,
    decode_lines,
    render_results,
)


def test_the_french_csv_uses_semicolons_and_decimal_commas():
    assert decode_lines(render_results()["grades.csv"]) == [
        "\ufeffIdentifiant;Nom;Courriel;Copie;Statut;1a;1b;1c;Total;Sur;Note /20;À corriger;Remarques",
        "007;Jeanne;j@example.org;C0;corrigé;1;0,5;0;1,5;4;7,5;;",
        "12;'=Zoé<b>;z@example.org;C1;à corriger;1;à corriger;0;1;4;;1b;Total provisoire.",
        "13;Absent;;C2;absent;;;;;;;;",
        ";Dispensé;;C3;dispensé;;;;;;;;Copie écartée\u00a0: C3.",
    ]


def test_cancelled_questions_and_outdated_overrides_are_shown():
    cancel = Decision("cancel", question=Question("sums", "c"))
    override = Decision(
        "override", "C0", None, Question("sums", "a"), Rational(1, 2), argument="old"
    )
    files = render_results("en", [cancel, override])
    expected = "007,Jeanne,j@example.org,C0,marked,0.5,0.5,cancelled,1,2,10,,Answer changed under your override: 1a."
    assert decode_lines(files["grades.csv"])[1] == expected
    assert b'<h2 id="outdated">' in files["report.html"]


def test_workbook_has_numbers_text_ids_and_the_answers():
    data = render_results()["grades.xlsx"]
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    rows = workbook.get_sheet_by_name("Notes", load_merged_cells=False).to_python()
    assert rows[1][:11] == [
        "007",
        "Jeanne",
        "j@example.org",
        "C0",
        "corrigé",
        1,
        0.5,
        0,
        1.5,
        4,
        7.5,
    ]
    assert rows[3][5:] == [""] * 8
    assert workbook.get_sheet_by_name("Réponses", load_merged_cells=False).to_python()[2][4:6] == [
        "1",
        "=A1 <i>",
    ]
    assert data == render_results()["grades.xlsx"]


@given(st.lists(st.fractions(0, 1, max_denominator=30).map(to_rational), min_size=3, max_size=3))
def test_points_add_up_to_the_total(points):
    row = dict(zip(("1a", "1b", "1c"), points, strict=True))
    table = grade_table.make_grade_table(
        SUMS_SHEET, grade_copies(SUMS_SHEET, generate_copies(SUMS_SHEET, 1), [row])
    )
    *cells, total = table.rows[0][4:8]
    assert sum(cells) == total
    assert all(
        abs(to_rational(s) - p) <= Rational(1, 10**6) for s, p in zip(cells, points, strict=True)
    )


def test_labels_of_every_pick_have_a_column():
    sheet = make_sheet({"pick": 1, "from": ["sums", "one"]}, sums=SUMS_EXERCISE, one={"parts": {"a": {"answer": "1"}}})  # fmt: skip
    copies = generate_copies(sheet, 8)
    table = grade_table.make_grade_table(
        sheet, grade_copies(sheet, copies, map(get_key_answers, copies))
    )
    assert table.header[4:8] == ["1", "1a", "1b", "1c"]
    assert {tuple(row[4:8]) for row in table.rows} == {(1, "", "", ""), ("", 1, 1, 2)}


def test_a_superseded_copy_is_noted():
    first, second = generate_copies(SUMS_SHEET, 2, [STUDENTS[0]] * 2)
    student_results = grade_copies(
        SUMS_SHEET, [first, replace(second, assignment_number=1)], [{"1a": "1"}] * 2
    )
    (row,) = grade_table.make_grade_table(SUMS_SHEET, student_results).rows
    assert (row[3], row[-1]) == ("C1", "Copie écartée\u00a0: C0.")
