"""Rosters as schools export them, and the account of their rows and columns."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.errors import InputError, LimitExceededError
from grader.importers import roster
from grader.importers.roster import read_roster

FILES = Path(__file__).parent / "files"


def read_text(directory, text):
    (path := directory / "roster.csv").write_text(text, "utf-8")
    return read_roster(path)


def format_students(result):
    return ["|".join(filter(None, (s.id, s.name, s.email))) for s in result.students]


def read_students(tmp_path, text, encoding="utf-8"):
    (path := tmp_path / "roster.csv").write_bytes(text.encode(encoding))
    return read_roster(path).students


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Classe de 1re, groupe B\n\nN° étudiant;NOM;Prénom\n007;Noël;Léa\n;;\nTotal : 1;;\n", ("007", "", "Léa Noël")),
        ("Prénom,Nom de famille,Numéro d’identification,Institution,Adresse de courriel\nLéa,Noël,,,l@example.org\n", ("", "l@example.org", "Léa Noël")),
        ("Élèves;Né(e) le;;Adresse E-mail\nNOËL Léa;01/02/2010;x;\n", ("", "", "NOËL Léa")),
        ("XX-APO_COLONNES-XX\napoL_a01_code\tType Objet\napoL_a02_nom\nXX-APO_VALEURS-XX\napoL_a01_code\tapoL_a02_nom\tapoL_a03_prenom\r\n\r\n21\tNOËL\tLÉA\r\n", ("21", "", "LÉA NOËL")),
        ("ID,Start time,Email,Name,Nom,Prénom\n1,3/9/26,anonymous,,Noël,Léa\n", ("", "", "Léa Noël")),
        ("Léa Noël\n", ("", "", "Léa Noël")),
        ("Liste des élèves\nClasse de 2B\n\nLéa Noël\nTotal : 1\n", ("", "", "Léa Noël")),
        ("Classe 2B;\n21;Léa Noël\nEffectif;1\n", ("21", "", "Léa Noël")),
        ("sep=,\n# Export : 3 mars\n```csv\nLéa Noël\n```\n", ("", "", "Léa Noël")),
        ("List;21\n", ("21", "", "List")),
        ("Class list\nClasse Léa\n", ("", "", "Classe Léa")),
        ("Léa Noël <l@example.org>\n", ("", "l@example.org", "Léa Noël")),
        ("Nom\n----\nNoël, Léa\n```\n", ("", "", "Noël, Léa")),
    ],
)  # fmt: skip
def test_each_layout_gives_the_student(tmp_path, text, expected, encoding):
    assert [(s.id, s.email, s.name) for s in read_students(tmp_path, text, encoding)] == [expected]


def test_a_canvas_gradebook_keeps_its_platform_fields(tmp_path):
    text = 'Student,ID,SIS User ID,SIS Login ID,Section,Urne (1)\n,,,,,Manual Posting\n    Points Possible,,,,,20\n"Noël, Léa",5,A7,lea,G1,\n"Roy, Al",6,,al,G1,\n"Student, Test",9,,f3,G1,\n'
    lea, al = read_students(tmp_path, text)
    assert (lea.id, al.id) == ("A7", "6")
    assert lea.platform == {"canvas_id": "5", "login": "lea", "section": "G1"}


def test_large_print_is_read_from_either_column(tmp_path):
    text = "Nom;Gros caractères;Aménagements\nA;X;\nB;non;tiers temps\nC;;tiers temps, sujet agrandi\nD;;pas de sujet agrandi\n"
    assert [s.large_print for s in read_students(tmp_path, text)] == [True, False, True, False]


def test_homonyms_need_ids(tmp_path):
    assert len(read_students(tmp_path, "id,nom\n1,Léa Noël\n2,Léa Noël\n")) == 2
    with pytest.raises(InputError, match="lines 2 and 4"):
        read_students(tmp_path, "nom\nLéa Noël\nAl Roy\nNOEL Lea\n")


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Nom;Prénom\nNom1;Prénom1\nNom2;Prénom2\nRoy;Al\n", 3),
        ("Élève\nEleve1\nEleve2\nEleve10\n", 3),
        ("Student1\nStudent2\nStudent10\n", 3),
        ("id;prénom;nom\n11;Al;Roy\n12;Mel;Bo\n13;Ine;Ma\n", 3),
        ("Mél;Nom\na@example.org;Roy\nMél;Nom\nb@example.org;Bo\n", 2),
    ],
)
def test_a_student_is_not_taken_for_a_header(tmp_path, text, count):
    assert len(read_students(tmp_path, text)) == count


def test_a_student_is_not_taken_for_a_total(tmp_path):
    text = "Group;Name\nGroup A;Al Roy\nMoyenne section;Li Bo\nGroup average;\nTotal;2 élèves\n"
    assert [student.name for student in read_students(tmp_path, text)] == ["Al Roy", "Li Bo"]


@pytest.mark.parametrize("text", ["Nom;Prénom;;Nom;Prénom\nNoël;Léa;;Roux;Tom\n", "Élève;Élève\nLéa Noël;Tom Roux\n"])  # fmt: skip
def test_lists_side_by_side_are_not_half_read(tmp_path, text):
    with pytest.raises(InputError, match=r"roster\.csv:2: this row names two students"):
        read_students(tmp_path, text)


def test_a_name_may_be_repeated_across_its_row(tmp_path):
    assert [s.name for s in read_students(tmp_path, "Nom;Note;Nom\nNoël;12;NOËL\n")] == ["Noël"]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("apogee.txt", ["20260001|ANA ROUX", "20260002|ZOÉ LÉGER"]),
        ("colons.csv", ["001|Ana Roux", "002|Bo Lind"]),
        ("name-and-surname.csv", ["1|Ana Roux", "2|Ana Lind"]),
        ("birth-name.csv", ["Ana Roux", "Ana Lind"]),
        ("gradescope.csv", ["A001|Ana Roux|ana@example.org", "A002|Bo Lind|bo@example.org"]),
        ("brightspace.csv", ["#3001|Ana Roux", "#3002|Ana Roux"]),
        ("siecle.csv", ["123F|Ana Roux", "456F|Bo Roux"]),
        ("two-header-rows.csv", ["ROUX Ana|ana@example.org", "LIND Bo|bo@example.org"]),
        ("footer.csv", ["A001|Ana Roux|ana@example.org", "A002|Bo Lind|bo@example.org"]),
        ("tutor-email.csv", ["Ana Roux|ana@example.org"]),
        ("no-header.csv", ["Martin Alice", "Durand Bob", "Peeters Ine", "Roux Carl"]),
        ("name-like-a-total.csv", ["123|Overall, Jane", "124|Smith, Bob"]),
        ("notes-under-header.csv", ["Ana Roux", "Bo Lind"]),
    ],
)
def test_exported_rosters_list_their_students_and_account_for_every_line(name, expected):
    result = read_roster(path := FILES / f"roster-{name}")
    assert format_students(result) == expected
    lines = [n for n, line in enumerate(path.read_bytes().splitlines(), 1) if line.strip()]
    assert [row.line for table in result.account.tables for row in table.rows] == lines


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Nom de naissance;Nom d'usage;Prénom\nRoux;Lind;Ana\nRoy;;Bo\n", ["Ana Lind", "Bo Roy"]),
        ("Name,Last name\nAna Roux,Roux\nBo,Lind\n", ["Ana Roux", "Bo Lind"]),
        ("Name,First name\nRoux,Ana\nMartin,Martin\n", ["Ana Roux", "Martin Martin"]),
        ("Nom;Mail (père);Email parent 1;Courriel\nRoux;a@x.org;b@x.org;\n", ["Roux"]),
        ("Nom;Email (RH);Email\nRoux;a@x.org;b@x.org\n", ["Roux|b@x.org"]),
        ("Nom (responsable légal);Nom;Prénom\nLind;Roux;Ana\n", ["Ana Roux"]),
        ("# AMC\nnom:prenom:id\nRoux:Ana:7\n", ["7|Ana Roux"]),
        ("Élèves : 2\nNom\nAna Roux\nBo Lind\n", ["Ana Roux", "Bo Lind"]),
        ("Ana Roux\n1 élève\nBo Lind\n", ["Ana Roux", "Bo Lind"]),
        ("Gibson;Mel\nRoux;Ana\n", ["Gibson Mel", "Roux Ana"]),
        ("Métier;Nom\nEnseignante;Ana Roux\n", ["Ana Roux"]),
        ("INE;Classe\n123F;2A\n", ["123F"]),
        ("Nom\nTotal Jean\nMoyenne Léa\nPage J.\nListe Eva\n", ["Total Jean", "Moyenne Léa", "Page J.", "Liste Eva"]),
        ("Nom;Prénom\nOverall;Jane\nTD 2;\nRoux;Ana\nMoyenne de la classe;12,5\nPage 1/1\n", ["Jane Overall", "Ana Roux"]),
        ("Lycée Victor Hugo\n2nde B\nAna Roux\nBo Lind\nImprimé le 3 mars\n", ["Ana Roux", "Bo Lind"]),
    ],
)  # fmt: skip
def test_other_spellings_of_headers_and_captions(tmp_path, text, expected):
    assert format_students(read_text(tmp_path, text)) == expected


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Nom\nAna Roux\nBo Lind\nRappel : apporter une calculatrice\n", 4),
        ("id;nom\n1;Ana Roux\n2;Bo Lind\nDocument confidentiel;\n", 4),
        ("Physique\nAna Roux\nBo Lind\n", 1),
        ("Option latin\n\nAna Roux\nBo Lind\n", 1),
        ("TD1;Ana Roux\nA2;Bo Lind\n", 1),
        ("Martin;Alice\nDurand;Bob\nStudent;Eva\nRoux;Carl\n", 3),
        ("Nom complet officiel;Prénom\nRoux;Ana\n", 1),
        ("Nom;Né(e) le\nAna Roux;01/02/2010\n;03/04/2010\nBo Lind;05/06/2010\n", 3),
    ],
)
def test_an_ambiguous_row_is_an_error_naming_its_line(tmp_path, text, line):
    with pytest.raises(InputError, match=r"cannot tell|names no student") as raised:
        read_text(tmp_path, text)
    assert raised.value.line == line


def test_each_column_has_a_use_or_a_reason(tmp_path):
    text = "Nom;Prénom;Email (tuteur);Sexe;;Groupe\nRoux;Ana;t@example.org;F;;A\n"
    (table,) = read_text(tmp_path, text).account.tables
    assert [column.reason or column.use for column in table.columns] == [
        "last_name", "first_name", "other_person", "unknown_header", "empty", "not_needed",
    ]  # fmt: skip


def test_a_student_without_the_id_that_the_others_have_is_reported(tmp_path):
    (notice,) = read_text(tmp_path, "id;nom\n1;Ana Roux\n2;Bo Lind\n;Eva Roy\n").account.notices
    assert (notice.code, notice.location.line) == ("import_account.partial_identity", 4)


@given(st.permutations(["Ana Roux", "Jane Overall", "Ine Peeters", "Groupe B", "3 élèves", ""]))
def test_captions_in_any_position_neither_add_nor_remove_students(tmp_path_factory, lines):
    result = read_text(tmp_path_factory.getbasetemp(), "\n".join(["Nom", *lines]))
    assert sorted(format_students(result)) == ["Ana Roux", "Ine Peeters", "Jane Overall"]
    assert [row.reason for row in result.account.tables[0].rows].count("caption") == 2


def test_a_roster_past_the_row_limit_is_rejected(tmp_path):
    with pytest.raises(LimitExceededError, match="over 25,000 rows"):
        read_text(tmp_path, "Nom\n" + "Ana Roux\n" * roster.MAX_ROSTER_ROWS)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Nom;Prénom\nRoux;Ana\nProfesseur principal;M. Dupont\n", "caption"),
        ("Nom;Prénom\nEnseignante :;Mme Roy\nRoux;Ana\n", "caption"),
        ("Nom\nAna Roux\nSignature du professeur\n", "caption"),
        ("Nom;Prénom;Email\nobligatoire;obligatoire;facultatif\nRoux;Ana;\n", "caption"),
        ("Name;Roles\nBo Lind;Teacher\nAna Roux;Student\n", "staff"),
        ("Nom;Rôle\nBo Lind;Enseignant non éditeur\nAna Roux;Étudiant, Enseignant\n", "staff"),
    ],
)
def test_teachers_and_instructions_are_not_students(tmp_path, text, reason):
    result = read_text(tmp_path, text)
    assert format_students(result) == ["Ana Roux"]
    assert [row.reason for row in result.account.tables[0].rows if row.reason] == [reason]
