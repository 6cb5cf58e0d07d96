import pytest

from grader.text.typography import apply_typography
from tests.helpers import run_successfully

EXERCISE = """
variables: [x]
parts:
  signs: {kind: sign_table, answer: x - 2, mistakes: [{is: 2 - x, why: Signe.}]}
  matrix:
    kind: table
    answer: '[[1, 2], [3, 4]]'
    form: exact
    mistakes: [{is: '[[1, 3], [2, 4]]', why: Transposée.}]
  cells:
    kind: table
    cells: [[{answer: sqrt(2), form: exact, mistakes: [{is: sqrt(3), why: Racine.}]}, 3]]
"""


def test_a_key_typesets_listed_mistakes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "exercise.yaml").write_text(EXERCISE, "utf-8")
    (tmp_path / "sheet.yaml").write_text("title: T\nexercises: [exercise.yaml]\n", "utf-8")
    run_successfully("build", "sheet.yaml", "--copies", "1")
    latex = (tmp_path / "build/sheet/teacher/key.tex").read_text("utf-8")
    assert r"Erreur prévue, \(\begin{pmatrix} 1 & 3 \\ 2 & 4 \end{pmatrix}\)" in latex
    assert r"Erreur prévue, \(\sqrt{3}\) (colonne 1)" in latex
    html = (tmp_path / "build/sheet/teacher/key.html").read_text("utf-8")
    assert 'Signe.<div role="img"' in html


@pytest.mark.parametrize("language", ["fr", "en"])
def test_a_euro_sign_stays_on_the_line_of_its_amount(language):
    assert apply_typography("10 € et 5 €", language) == "10\u00a0€ et 5\u00a0€"
