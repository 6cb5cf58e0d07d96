"""Answers that are tables, in the key, the answer grid and the feedback."""

import re
import zipfile
from pathlib import Path

import pytest

import grader
from grader.text.phrases import format_phrase
from tests.helpers import read_key, run_successfully

EXERCISE = """
language: fr
variables: [x]
parts:
  signs: {kind: sign_table, variables: [x], answer: (x + 2) / (x - 1)}
  variations: {kind: variation_table, variables: [x], answer: x^2 - 4}
  numbers: {kind: table, cells: [[1, 2], [3, 4]]}
  formulas: {kind: table, cells: [[6 * x + exp(x), {answer: 1 / 3, form: fraction}]]}
  number: {answer: 3}
"""
DIRECTORY = Path("build/devoir")


@pytest.fixture
def copy_code(working_directory):
    Path("tables.yaml").write_text(EXERCISE, "utf-8")
    Path("devoir.yaml").write_text("title: Devoir\nexercises: [tables]\n", "utf-8")
    run_successfully("build", "devoir", "--roster", "roster.csv")
    return read_key(DIRECTORY)[0]["copy"]


def test_the_key_typesets_its_cells(copy_code):
    cells = re.findall(
        r"<td><b>(.*?)</b></td>", (DIRECTORY / "teacher/key.html").read_text("utf-8")
    )
    assert "<msup>" in cells[4]
    assert re.search(
        r"\\textbf\{(\$|\\\()6x \+ .*?\^", (DIRECTORY / "teacher/key.tex").read_text("utf-8")
    )


def test_the_grid_explains_the_notation_in_the_columns_of_tables(copy_code):
    with zipfile.ZipFile(DIRECTORY / "teacher/answers.xlsx") as workbook:
        worksheet = workbook.read("xl/worksheets/sheet1.xml").decode()
    prompts = re.findall(r'prompt="([^"]*)" sqref="([A-Z])', worksheet)
    assert [column for _, column in prompts] == list("CDEF")
    assert all("|" in prompt for prompt, _ in prompts)


@pytest.mark.parametrize("language", ["fr", "en"])
def test_the_examples_of_the_grid_are_marked_correct(tmp_path, language):
    (path := tmp_path / "tables.yaml").write_text(
        EXERCISE.replace("fr\n", f"{language}\n"), "utf-8"
    )
    kinds = {"signs": "sign_table", "variations": "variation_table", "numbers": "table"}
    answers = {
        name: format_phrase(language, f"grid.{kind}_notation").rpartition(":")[2]
        for name, kind in kinds.items()
    }
    marks = grader.mark(grader.solve(grader.load_exercise(path)), answers)
    assert [marks[name].verdict for name in kinds] == ["correct"] * 3


@pytest.mark.parametrize("text", ["je ne sais pas", f"0; 1 | - | 1{'/1' * 50}; ↘; 0"])
def test_feedback_draws_a_table_and_quotes_one_that_it_cannot_draw(copy_code, text):
    rows = f"copie,1a,1b\n{copy_code},-inf; 17; +inf | +; 0; -,{text}\n"
    Path("answers.csv").write_text(rows, "utf-8")
    run_successfully("grade", DIRECTORY, "answers.csv")
    (path,) = DIRECTORY.rglob(f"feedback/*{copy_code}*.html")
    page = path.read_text("utf-8")
    assert "nul en 17" in page and "-inf; 17" not in page
    assert text in page
