"""Reading, saving and listing classes, and matching their students."""

import random
from pathlib import Path

import pytest

from grader.gradebook.models import Student
from grader.importers.roster import read_roster
from grader.services.workspace.classes.draft import read_drafts, read_pasted_drafts
from grader.services.workspace.classes.editing import create_class
from grader.services.workspace.classes.listing import list_classes
from grader.services.workspace.classes.matching import match_students
from grader.services.workspace.paths import Workspace
from tests.helpers import raises_error

ROSTER_PATHS = sorted((Path(__file__).parents[1] / "importers/files").glob("roster-*.csv"))


def read_draft(text):
    return read_pasted_drafts(text)[""]


def list_names(draft):
    return [student.name for student in draft.list_students()]


@pytest.mark.parametrize("path", ROSTER_PATHS, ids=lambda path: path.stem)
def test_a_saved_class_has_the_students_that_the_command_line_reads(path, tmp_path):
    (draft,) = read_drafts(path.read_bytes(), path.name).values()
    saved_path = create_class(Workspace(tmp_path), "2A", draft.list_students(), "fr")
    assert read_roster(saved_path).students == read_roster(path).students


@pytest.mark.parametrize("language", ["fr", "en"])
def test_formulas_and_names_like_captions_are_saved_as_text(language, tmp_path):
    names = ['=HYPERLINK("http://a";"b")', "+33", "@Ana", "Roux,=1+1", "Groupe A", "Bo Lind"]
    students = [Student(name=name) for name in names] + [Student("-1", "=a@b.fr", "Cy", True)]
    path = create_class(Workspace(tmp_path), "2A", students, language)
    assert read_roster(path).students == students
    text = path.read_text("utf-8-sig").replace('"', "")
    assert not [start + sign for start in "\n,;" for sign in "=+-@" if start + sign in text]


def test_a_canvas_roster_keeps_what_canvas_needs_to_import_grades(tmp_path):
    draft = read_draft("Student,ID,SIS User ID,SIS Login ID,Section\nAna Roux,41,A7,aroux,TD1\n")
    (student,) = read_roster(
        create_class(Workspace(tmp_path), "L1", draft.list_students(), "fr")
    ).students
    platform = {"canvas_id": "41", "login": "aroux", "section": "TD1"}
    assert (student.id, student.platform) == ("A7", platform)


@pytest.mark.parametrize(
    "text",
    [
        "Ana Roux\nBo Lind",
        "Ana Roux, Bo Lind",
        "Ana\tRoux\nBo\tLind",
        "Ana Roux <ana@example.org>; Bo Lind <bo@example.org>",
        "Nom;Prénom\nRoux;Ana\nPrénom;Nom\nBo;Lind",
        "Nom\nAna Roux\nà rendre le 12/01/2027 : oui\nBo Lind",
    ],
)
def test_pasted_names_are_read_in_any_layout(text):
    assert list_names(read_draft(text)) == ["Ana Roux", "Bo Lind"]


def test_unknown_headers_are_settled_by_choosing_the_header_row_and_roles():
    draft = read_draft("Apellido;Nombre propio;Ciudad\nRoux;Ana;Lyon\nLind;Bo;Metz")
    draft.set_header_line(1)
    draft.columns[0].role, draft.columns[1].role = "last_name", "first_name"
    assert list_names(draft) == ["Ana Roux", "Bo Lind"]


def test_homonyms_are_flagged_and_cannot_be_saved_without_an_id(tmp_path):
    draft = read_draft("Nom\nLéa Martin\nBo Lind\nLéa Martin")
    assert [row.line for row in draft.rows if row.reason == "doubtful"] == [4]
    with raises_error("classes.duplicate_student"):
        create_class(Workspace(tmp_path), "2A", draft.list_students(), "fr")


def test_answer_tables_grades_and_notes_are_not_classes(tmp_path):
    files = {
        "lycée/2A.csv": "Nom;Prénom;Classe\nRoux;Ana;2A",
        "names.txt": "Ana Roux\nBo Lind",
        "classes/broken.csv": "",
        "answers.csv": "Nom;1a;1b\nAna Roux;3;4",
        "form.csv": "Horodateur;Nom;Combien font deux et deux ?\n12/01/2027 10:00;Ana Roux;4",
        "grades.csv": "Nom;Moyenne sur 20\nAna Roux;12",
        "todo.txt": "acheter du papier\nimprimer les copies",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    names = [school_class.name for school_class in list_classes(Workspace(tmp_path))]
    assert names == ["classes/broken.csv", "lycée/2A.csv", "names.txt"]


@pytest.mark.parametrize(
    ("stored", "members", "expected"),
    [
        (("", "", "ROUX Anaïs"), [("", "", "Bo Lind"), ("7", "", "Anais Roux")], {0: 1}),
        (("007", "", ""), [("7", "", "Ana Roux")], {0: 0}),
        (("7", "a@x.fr", "Ana Roux"), [("7", "a@x.fr", "Ana Lind")], {0: 0}),
        (("7", "", "Léa Martin"), [("7", "", "Léo Martin")], {}),
        (("7", "", "Léa Martin"), [("8", "", "Léa Martin")], {}),
        (("", "p@x.fr", "Léa Martin"), [("", "p@x.fr", "Tom Martin")], {}),
        (("", "", "Léa Martin"), [("7", "", "Léa Martin"), ("8", "", "Léa Martin")], {}),
    ],
)
def test_a_student_is_matched_only_on_uncontradicted_evidence(stored, members, expected):
    assert match_students([Student(*stored)], [Student(*each) for each in members]) == expected


def test_a_partial_identity_is_never_matched_to_someone_else():
    rng, match_count = random.Random(1), 0
    for _ in range(100):
        members = [Student(str(i), f"{i}@x.fr", f"Léa {rng.choice('ABCDEFG')}") for i in range(8)]
        indexes = rng.sample(range(8), 5)
        students = [
            Student(*(value if rng.random() < 0.5 else "" for value in (m.id, m.email, m.name)))
            for m in map(members.__getitem__, indexes)
        ]
        matches = match_students(students, members)
        assert all(indexes[source] == target for source, target in matches.items())
        match_count += len(matches)
    assert match_count > 300
