"""Answer files in the layouts that teachers, forms and platforms produce."""

import json
from datetime import UTC, datetime
from pathlib import Path

import pytest

from grader.maths.numeric.rational import Rational
from tests.importers.builders import (
    make_zip,
)

RIGHT_ROWS = [("KM4T7X", {"p": "0,818", "r": "75"})]


MOODLE_HEADER = "Nom de famille,Prénom,Statut,Terminé,Note/20,Réponse 1,Question 2,Réponse 2,Réponse correcte 2\n"


CLOZE_CELL = '"partie 1 : 0,818; partie 2\xa0: 75"'


def make_moodle_export(
    code="KM4T7X", text="VP = 45 et FP = 10.", right="part 1: 0.818; part 2: 75", state="Terminée"
):
    return f"{MOODLE_HEADER}D'Arc,Jeanne,{state},12 mars 2026  14:05,3,{code},{text},{CLOZE_CELL},{right}\nMoyenne globale,,,,3,,,,\n"


@pytest.mark.parametrize(
    "text",
    [
        *(f"Essai\n\nCopie;{a};1b\nkm4t7x;0,818;75\nAC2E3F;;-\n" for a in ("1 A", "1.a", "Q1a", "Question 1a", "1a. Calculer…", "1) a)", "1a (2 points)")),
        "id\tquestion\tréponse\n00429\t1a\t0,818\n00429\t1 b\t75\n12\t1a\t\n",
        'Horodateur,Score total,Recopiez le code,1a,1a [Score],1a [Commentaires],1b,Nom\n2026/03/09 2:05:07 PM UTC+1,0 / 2,KM4T7X,"0,818",-- / 0,,75,\n',
        "ID;Heure de début;Heure de fin;Adresse de messagerie;Nom;Nom2;1a;Points - 1a;1b\n12;;3/9/26 14:05:07;anonymous;;Jeanne d'Arc;0,818;0;75\n",
        'name,id,sis_id,section_id,submitted,attempt,71: Code de la copie,0.0,72: 1a,1.0,73: 1b,1.0,n correct\nJeanne D\'Arc,5,00429,1,2026-03-09 14:05:07 UTC,1,KM4T7X,0,"0,818",0,75,0,0\n',
        make_moodle_export(),
    ],
)  # fmt: skip
def test_each_layout_gives_the_same_answers(example_class, text):
    assert (
        example_class.read_file(text),
        example_class.error_text,
        example_class.warning_text,
    ) == (
        RIGHT_ROWS,
        "",
        "",
    )
    assert not example_class.result.rows[0].attempt.points


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (make_moodle_export(code="0.5"), "no copy code"),
        (make_moodle_export(text="VP = 46 et FP = 10."), "other numbers"),
        (make_moodle_export(text="VP = 10 et FP = 45."), "other numbers"),
        (make_moodle_export(right="part 1: 0.6; part 2: 75"), "right answer '0.6'"),
        ("copy,1a,1b\nKM4T7X,0,818,\n", "a.csv:2: a decimal comma"),
        ("copy,1a,1b\nKM4T7X,0,818\n", "a.csv:2: a decimal comma"),
        ('copy,1a\nKM4T7X,"1\nAC2E3F,2\n', "a.csv:2: a quote"),
        ("id,email,1a\n12,jeanne@example.org,1\n", "different students"),
        ("id,nom,1a\n12,Alain Roy,1\n", "not Alain Roy"),
        ("id,nom,1a\n77,Jeanne D'Arc,1\n", "no student matches"),
        ("nom,1a\nZoé Nguyen,1\n", "could be"),
        ("copy,nom,1a\nKM4T7Y,Jeanne D'Arc,1\n", "mean 'KM4T7X'"),
        ("nom,version,1a\nJeanne D'Arc,B,1\n", "no versions were built"),
        (b"PK\x03\x04", "cannot be read"),
        ("", "no column"),
    ],
)
def test_an_invalid_row_is_rejected_with_its_cause(example_class, text, message):
    assert example_class.read_file(text) == [] and message in example_class.error_text


def test_an_unfinished_attempt_is_only_a_warning(example_class):
    assert (
        example_class.read_file(make_moodle_export(state="En cours")) == []
        and "En cours" in example_class.warning_text
    )


def test_valid_cells_are_read_despite_errors_in_others(example_class):
    text = "copy;nom;1a;1z;Salle;2 (points /2)\nAC2E3F;Zoé Nguyen;1;1;B;1,5\nKM4T7X;Moi;2;;;3\n"
    assert example_class.read_file(text) == [("AC2E3F", {"p": "1"}), ("KM4T7X", {"p": "2"})]
    assert [list(row.attempt.points.values()) for row in example_class.result.rows] == [
        [Rational(3, 2)],
        [],
    ]
    assert (
        "'1z'; use one of: 1a, 1b" in example_class.error_text
        and "a.csv:3: '3'" in example_class.error_text
    )
    assert all(text in example_class.warning_text for text in ("Moi", "Salle", "no column for 1b"))


def test_an_open_class_accepts_a_new_student_with_a_version(example_class):
    example_class.use_versions()
    example_class.students, example_class.is_open = (), True
    rows = example_class.read_file("nom;sujet;1a\nAl Roy;B;1\nROY Al;2;2\n;A;3\nBo;C;4\n")
    assert [code for code, _ in rows] == ["AC2E3F"] * 2
    assert {row.student.name for row in example_class.result.rows} == {"Al Roy"}
    assert [error.location.line for error in example_class.result.errors] == [4, 5]


def test_worksheet_files_are_found_in_a_zip_inside_a_directory(example_class):
    saved = {
        "format": 1,
        "copy": "KM4T7X",
        "student": "",
        "saved": "2027-01-02T10:00:00.000Z",
        "answers": {"1a": "0,818", "1b": "75", "2 points": "2"},
    }
    files = {
        "x/KM4T7X.answers.json": json.dumps(saved),
        "new.json": '{"format": 2}',
        "__MACOSX/a.json": "",
        "~$a.xlsx": "",
        "o/gradebook.sqlite": "",
        "o/teacher/key.json": "[]",
    }
    Path("in/deep").mkdir(parents=True)
    Path("in/deep/all.zip").write_bytes(make_zip(files))
    assert example_class.read_file(None, "in") == RIGHT_ROWS
    (row,) = example_class.result.rows
    assert row.source == "in/deep/all.zip/x/KM4T7X.answers.json" and not row.attempt.points
    assert row.attempt.timestamp == datetime(2027, 1, 2, 10, tzinfo=UTC)
    assert len(example_class.result.errors) == 2 and "upgrade grader" in example_class.error_text


def test_a_row_that_looks_like_a_header_shifts_no_answer(example_class):
    rows = example_class.read_file("Nom;1a;1b\nEleve1;1;2\nJeanne D'Arc;0,818;75\n")
    assert rows == RIGHT_ROWS and "no student matches 'Eleve1'" in example_class.error_text


def test_an_unknown_student_beside_a_group_caption_is_an_error(example_class):
    assert example_class.read_file("Group;Name;1a\nGroup A;Al Roy;1\nGroup average;;1\n") == []
    assert [error.line for error in example_class.result.errors] == [2]
