"""Creating a class, its grades across assessments, and the retake button."""

import csv
import io
from pathlib import Path

import pytest
from playwright.sync_api import expect

from grader.importers.roster import read_roster
from grader.web.teacher.pages import make_url, translate
from tests.helpers import read_key, run_cli, run_successfully, write_table
from tests.web.browser_helpers import check_page

CLASS_NAME = "2A.csv"
CLASS_URL = make_url("class", name=CLASS_NAME)
EXERCISE = """title: Multiples
language: fr
parameters: {x: {min: 2, max: 90}}
statement: "Le nombre est {{ x }}."
parts:
  double: {ask: Son double, answer: 2*x, skills: doubler}
  triple: {ask: Son triple, answer: 3*x, skills: tripler}
"""


def build_and_grade(name, scale, wrong_labels):
    """`wrong_labels` has the labels that each student gets wrong, or None to leave 1b pending."""
    Path(f"{name}.yaml").write_text(f"title: {name}\nout_of: {scale}\nexercises: [multiples]\n")
    run_successfully("build", name, "--roster", CLASS_NAME, "--format", "html")
    directory, paths = Path("build", name), []
    for entry in read_key(directory):
        if entry["student"] in wrong_labels:
            row, labels = (
                {"copy": entry["copy"], **entry["answers"]},
                wrong_labels[entry["student"]],
            )
            if labels is None:
                del row["1b"]
            paths.append(
                write_table(
                    Path(f"{entry['copy']}.csv"), [row | dict.fromkeys(labels or (), "987")]
                )
            )
    run_cli("grade", directory, *paths)


@pytest.fixture
def graded_class(workspace_server, no_feedback):
    """Ana has 20/20 and 5/10, Bo 10/20 and an absence, Cy an excuse and a pending copy."""
    Path("multiples.yaml").write_text(EXERCISE)
    Path(CLASS_NAME).write_text(
        "Nom;Prénom;Régime\nRoux;Ana;DP\nLind;Bo;DP\nPetit;Cy;EXT\n", "utf-8"
    )
    build_and_grade("devoir", 20, {"Ana Roux": [], "Bo Lind": ["1b"]})
    run_successfully("excuse", "build/devoir", "Cy Petit")
    build_and_grade("interro", 10, {"Ana Roux": ["1b"], "Cy Petit": None})
    return workspace_server


def export_table(server, name=CLASS_NAME):
    response = server.client.get(make_url("class/export", name=name, format="csv"))
    return list(csv.reader(io.StringIO(response.content.decode("utf-8-sig"))))


def export_grades(server, name=CLASS_NAME):
    _, *rows = export_table(server, name)
    return {row[0]: row[3:] for row in rows}


def submit_change(server, action, class_name=CLASS_NAME, **fields):
    return server.submit_form(make_url(f"class/{action}", name=class_name), **fields)


def test_averages_are_weighted_on_one_scale_and_a_missing_grade_is_no_zero(graded_class):
    submit_change(graded_class, "coefficient", assessment="build/devoir", coefficient="1,5")
    assert export_grades(graded_class) == {
        "Ana Roux": ["20", "5", "16"],  # (1.5 * 20 + 10) / 2.5
        "Bo Lind": ["10", "absent", "10"],
        "Cy Petit": ["excused", "pending", ""],
        "Class average": ["15", "5", "13"],
    }
    run_successfully("override", "build/interro", "Cy Petit", "1b", "1")
    assert export_grades(graded_class)["Cy Petit"] == ["excused", "10", "20"]
    url = make_url("class/coefficient", name=CLASS_NAME)
    for text in ("-1", "nan", "", "1001"):
        fields = {"assessment": "build/devoir", "coefficient": text}
        assert graded_class.client.post(url, data=fields).status_code == 409


def test_a_corrected_student_keeps_their_grades_and_the_original_file_is_kept(graded_class):
    original = Path(CLASS_NAME).read_bytes()
    submit_change(graded_class, "student/edit", student="Ana Roux", name="Anna Leroux")
    assert export_grades(graded_class)["Anna Leroux"] == ["20", "5", "15"]
    assert Path("2A.original.csv").read_bytes() == original
    graded_class.undo_last_action()
    assert Path(CLASS_NAME).read_bytes() == original
    assert export_grades(graded_class)["Ana Roux"] == ["20", "5", "15"]


def test_a_student_renamed_elsewhere_gets_their_grades_only_on_the_teachers_word(graded_class):
    Path(CLASS_NAME).write_text("Nom\nAnna Roux\nBo Lind\nCy Petit\n")
    assert export_grades(graded_class)["Anna Roux"] == ["", "", ""]
    assert "Ana Roux" in graded_class.client.get(CLASS_URL).text
    submit_change(graded_class, "match", assessment="build/devoir", number="1", student="Anna Roux")
    assert export_grades(graded_class)["Anna Roux"] == ["20", "", "20"]


def test_a_renamed_class_keeps_its_assessments_and_a_deletion_can_be_undone(graded_class):
    grades = export_grades(graded_class)
    submit_change(graded_class, "rename", title="Seconde/A")
    submit_change(graded_class, "delete", "Seconde_A.csv")
    assert "Seconde" not in graded_class.client.get(make_url("classes")).text.partition("<aside")[0]
    graded_class.submit_form(f"/teacher/undo/{list(graded_class.context.undo_actions)[-1]}")
    assert export_grades(graded_class, "Seconde_A.csv") == grades


def test_a_dropped_roster_is_corrected_before_it_is_saved(teacher_page, teacher_language):
    page = teacher_page
    page.get_by_role("navigation").get_by_role("link", name="Classes").click()
    check_page(page, f"classes-{teacher_language}")
    page.get_by_role("link", name=translate("app_classes.new_class")).click()
    check_page(page, f"new-{teacher_language}")
    text = "Liste de la classe\nNom;Prénom;Carte;Régime\nROUX;Ana;0071;DP\nLIND;Bo;0072;DP\nTotal : 2\n"
    file = {"name": "Seconde 3.csv", "mimeType": "text/csv", "buffer": text.encode("cp1252")}
    page.locator("[type=file]").set_input_files(file)
    page.locator("#role-2").select_option("id")
    expect(page.locator("#role-2 [selected]")).to_have_attribute("value", "id")
    page.locator("#cell-4-1").fill("Björn")
    check_page(page, f"draft-{teacher_language}")
    page.get_by_role("button", name=translate("app_classes.create_class")).click()
    page.locator("#student-name").fill("=1+1")
    page.get_by_role("button", name=translate("app_classes.add_student"), exact=True).click()
    expect(page.get_by_role("link", name="=1+1", exact=True)).to_be_visible()
    check_page(page, f"students-{teacher_language}")
    students = read_roster(Path("classes/Seconde 3.csv")).students
    assert [(s.id, s.name) for s in students] == [
        ("0071", "Ana ROUX"),
        ("0072", "Björn LIND"),
        ("", "=1+1"),
    ]


def test_the_class_pages_lead_to_a_student_and_a_retake(
    graded_class, teacher_page, teacher_language
):
    page, base_url = teacher_page, graded_class.url.rstrip("/")
    page.goto(base_url + make_url("retake", assessment="build/devoir"))
    check_page(page, f"retake-{teacher_language}")
    page.get_by_role("button", name=translate("app_classes.retake_create")).click()
    page.wait_for_url(lambda url: "/assessment/print?" in url)
    (retake_directory,) = Path("build").glob("* devoir")
    assert [entry["student"] for entry in read_key(retake_directory)] == ["Bo Lind"]
    page.goto(base_url + CLASS_URL)
    expect(page.locator("#coefficient-3")).to_have_value("0")
    page.locator("#coefficient-1").fill("4")
    page.keyboard.press("Enter")
    expect(page.get_by_role("row", name="Ana Roux").locator("b")).to_have_text("18")
    check_page(page, f"grades-{teacher_language}")
    page.get_by_role("link", name="Ana Roux").click()
    expect(page.get_by_role("row", name="tripler")).to_contain_text("50")
    check_page(page, f"student-{teacher_language}")
    page.goto(f"{base_url}{CLASS_URL}&tab=skills")
    expect(page.get_by_role("row", name="tripler")).to_contain_text("33")
    check_page(page, f"skills-{teacher_language}")
    page.goto(f"{base_url}{CLASS_URL}&tab=settings")
    check_page(page, f"settings-{teacher_language}")


def test_a_retake_whose_copies_have_different_exercises_has_every_stage(graded_class):
    Path("long.yaml").write_text("title: long\nexercises: [multiples, multiples]\n")
    run_successfully("build", "long", "--roster", CLASS_NAME, "--format", "html")
    entry = read_key(Path("build/long"))[0]
    write_table(Path("long.csv"), [{"copy": entry["copy"], **entry["answers"], "2a": "987"}])
    run_successfully("grade", "build/long", "long.csv")
    graded_class.submit_form(make_url("retake", assessment="build/long"))
    entries = read_key(directory := Path("build/Retake long"))
    assert [len(entry["answers"]) for entry in entries] == [2, 4, 4]
    rows = [
        {"copy": e["copy"], "1a": "", "1b": "", "2a": "", "2b": ""} | e["answers"] for e in entries
    ]
    run_successfully("grade", directory, write_table(Path("retake.csv"), rows))
    # Assessments that are built within one second have no defined order.
    header, *table_rows = export_table(graded_class)
    (index,) = (i for i, title in enumerate(header) if title.startswith("Rattrapage"))
    assert {row[0]: row[index] for row in table_rows}["Ana Roux"] == "20"
    for stage in ("print", "online", "collect", "review", "results", "report", "release", "export"):
        url = make_url(f"assessment/{stage}", assessment=directory.as_posix())
        assert graded_class.client.get(url, follow_redirects=True).status_code == 200, stage
