import re
import subprocess
from pathlib import Path

import pytest

from grader.kinds.base.mark import make_review_mark
from grader.kinds.number import NumberPart
from grader.paths import TEMPLATES
from tests.helpers import run_cli

PARAMETER = "parameters: {n: {min: 1, max: 200}}\n"
PART = "parts: {a: {answer: 1}}\n"
ERROR_CASES = [
    (PARAMETER + "require: [n > 500]\n" + PART, 2, "no variant can be drawn"),
    (PARAMETER + "parts:\n  a: {answer: 1 / (n - n)}", 3, "undefined"),
    ("parts:\n  a:\n    answer: 9^9^9^9", 3, "too large"),
    (PART + "statement: |\n  Un.\n  << ''.__class__ >>", 4, "not allowed"),
    (PART + "statement: |\n  Un.\n  <% include 'secret' %>", 4, "not available"),
    (PART + "statement: |\n  $x$\n\n  $\\input{secret}$", 5, "\\input is not allowed"),
    (PARAMETER + PART + "statement: >\n  Voici m,\n  puis << n >>\n  et << m >>.", 6, "unknown name 'm'"),
    (PARAMETER + PART + "statement: |\n  $a + b$\n  $\\frac{<< n >>$\n  $c$", 5, "cannot read the math"),
    (PART + "statement: |\n  $x$\n  $x \\rarr y$", 4, "\\rarr is not a command that pdflatex"),
    (PART + "statement: |\n  $x$\n  $\\raisebox{1em}{y}$", 4, "cannot be set in a PDF"),
    (PARAMETER + PART + "statement: |\n  $x$\n  <% if n == 137 %>$\\oops$<% endif %>", 5, "\\oops is not"),
    ("parts:\n  a:\n    answer: 1\n    mistakes:\n      - {is: 2, why: $\\infin$}", 5, "did you mean '\\in"),
    ("parts:\n  a: {kind: open, points: 3, rubric: [{say: b, points: 2}]}", 2, "adds up to 2, but the part is worth 3"),
    (PARAMETER + PART + "statement: >\n  Voici << n >>,\n  puis\n  << 2n >>.", 6, "cannot read << 2n >>"),
    ("quantities:\n  a: b + VP\n  b: a", 2, "depends on itself"),
    ("quantities:\n  a: sqr(VP)", 2, "did you mean 'sqrt'"),
    ("title: a\nexercises:\n  - bilan\n  - bilna", 4, "did you mean 'bilan'"),
]  # fmt: skip


def run_check(source, *options):
    Path("a.yaml").write_text(source, "utf-8")
    return run_cli("check", "a.yaml", *options)


@pytest.mark.parametrize(("source", "line", "expected_text"), ERROR_CASES)
def test_an_error_is_shown_with_its_own_line(working_directory, source, line, expected_text):
    result = run_check(source)
    message, excerpt = result.err.splitlines()[:2]
    assert (
        result.status == 1 and message.startswith(f"a.yaml:{line}: ") and expected_text in message
    )
    assert excerpt == f"{line:>6} | {source.splitlines()[line - 1]}"


def test_one_run_reports_the_errors_of_every_stage_and_no_secondary_ones(working_directory):
    result = run_check(
        "title: Exercice : rappel\n"
        "parameters:\n"
        "  n: {min: 5, max: 1}\n"
        "statement: |\n"
        "  << n >> et << m >>\n"
        "  $\\fracc12$\n"
        "parts:\n"
        "  a:\n"
        "    ask: 'L'erreur'\n"
        "    tolerence: 1\n"
        "    answer: n + k\n"
        "  b: {answer: max(n, 2)}\n"
    )
    assert re.findall(r"^a\.yaml:(\d+)", result.err, re.M) == ["1", "3", "5", "6", "9", "10", "11", "12"]  # fmt: skip


def test_files_after_an_invalid_one_are_checked(working_directory):
    Path("a.yaml").write_text("parts: [", "utf-8")
    Path("empty").mkdir()
    result = run_cli("check", "missing.yaml", "empty", ".", "--variants", 3)
    assert result.status == 1 and "7 files checked, 3 with faults" in result.out
    assert "bilan.yaml: no fault in 3 distinct variants" in result.out


def test_the_summary_gives_variants_rejections_and_answers(working_directory):
    result = run_check(
        "parameters: {n: {min: 1, max: 10}}\nrequire: [n > 1]\n"
        "parts:\n  a: {answer: n, decimals: 0}\n  b: {answer: 'min(n, 4)', decimals: 0}"
    )
    assert result.status == 0
    assert result.out.splitlines()[0].startswith("a.yaml: no fault in 9 distinct variants (no more")
    assert "rejected 1 of 10 draws: the condition 'n > 1'" in result.out
    assert "a  9 answers, from 2 to 10, median 6" in result.out
    assert result.err.count("warning") == 1
    assert "a.yaml:5: in part 'b', always answering '4' earns 78%" in result.err


def test_the_whole_output_is_in_the_language_of_the_teacher(working_directory, monkeypatch):
    monkeypatch.setenv("GRADER_LANGUAGE", "fr")
    Path("b.yaml").write_text("parameters:\n  n: {min: 12,5, max: 20}\n" + PART, "utf-8")
    source = "parameters: {n: {min: 1, max: 10}}\nparts:\n  a: {answer: 'min(n, 3)', decimals: 0}"
    result = run_check(source, "b.yaml")
    assert result.out.splitlines() == [
        "a.yaml : aucune erreur sur 10 variantes distinctes (impossible d’en tirer davantage)",
        "  a  3 réponses, de 1 à 3, médiane 3 ; répondre toujours « 3 » rapporte 80 %",
        "2 fichiers vérifiés, dont 1 contient des erreurs",
    ]
    warning, _, error, _ = result.err.splitlines()
    assert "a.yaml:3: à la question « a », répondre toujours « 3 » rapporte 80 %" in warning
    assert error == (
        "b.yaml:2: la virgule de 12,5 coupe ce nombre en deux ; "
        "écrivez les décimaux avec un point, comme 12.5"
    )


def test_a_wide_tolerance_or_a_skewed_choice_is_guessable(working_directory):
    result = run_check(
        PARAMETER + "parts:\n  a: {answer: 1000 + n, tolerance: 20%}\n  b:\n    kind: choice\n"
        "    choices: [{say: Oui, right: n > 20}, {say: Non, right: n <= 20}]"
    )
    assert re.search(r"part 'a'.* earns 100%", result.err) and "'Oui' earns 90%" in result.err


def test_a_key_that_is_not_marked_correct_is_an_error(working_directory, monkeypatch):
    monkeypatch.setattr(NumberPart, "mark_answer", lambda *_: make_review_mark("open", "fr"))
    assert "the key '1' is not itself marked correct" in run_check(PART).err


def test_choices_drawn_from_a_pool_make_distinct_variants(working_directory):
    choices = "[{say: a, right: true}, {say: b}, {say: c}, {say: d}, {say: e}]"
    result = run_check(f"parts: {{a: {{kind: choice, show: 3, choices: {choices}}}}}")
    assert "6 distinct variants (no more could be drawn)" in result.out


def test_a_table_that_follows_from_its_own_cells_is_not_guessable(working_directory):
    table = "quantities: {a: n + 1}\nparts: {t: {kind: table, cells: [[a, 2 * a, 3 * a]]}}"
    assert run_check(PARAMETER + table, "--variants", 30).err == ""


def test_a_comment_that_may_be_prose_gets_a_warning(working_directory):
    result = run_check("title: Compter les cas # positifs\n" + PART)
    assert result.status == 0 and result.err.startswith("warning: a.yaml:1: ' #'")


def test_pdflatex_knows_the_listed_commands(pdflatex, tmp_path):
    style, command_list = (
        (TEMPLATES / "latex" / name).read_text("utf-8") for name in ("style.tex", "commands.txt")
    )
    names = re.sub(r"begin\{(\w+)\}", r"\1", command_list.split("\n", 1)[1]).split()
    tests = "\n".join(
        rf"\ifdefined\{name}\else\typeout{{lacks:{name}}}\fi" for name in [*names, "rarr"]
    )
    source = rf"\documentclass{{article}}{style}\begin{{document}}{tests}\end{{document}}"
    (tmp_path / "a.tex").write_text(source, "utf-8")
    log = subprocess.run(
        [pdflatex, "-halt-on-error", "a.tex"], cwd=tmp_path, capture_output=True, check=True
    )
    assert re.findall(rb"lacks:(\w+)", log.stdout) == [b"rarr"]
