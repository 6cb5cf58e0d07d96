"""Properties of every kind: its key is marked correct, and every output format renders it."""

import json
import subprocess
from functools import cache
from pathlib import Path
from textwrap import dedent

from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import expect

import grader
from tests.helpers import load_inline_exercise, read_key, run_successfully

SOURCE = dedent("""
    language: LANGUAGE
    parameters:
      a: {min: -900, max: 900}
      b: {min: 1, max: 97}
      n: {min: -12, max: 25}
      mot: {one_of: [Médiane, l'écart-type, a]}
    quantities: {q: a / b, r: q + 1 / 7}
    parts:
      table:
        kind: table
        ask: Tableau
        corner: $x$
        columns: [A & B, $x^2$, Total]
        rows: [Un, Deux]
        cells: [[q, r, q + r], [{given: b}, '', a]]
      matrix: {kind: table, cells: [[q], [r]], percent: true}
      set: {kind: set, answer: [q, sqrt(b), a], significant: 4}
      text: {kind: text, answer: << mot >>, keep_case: true}
      size: {answer: q * 10^n, significant: 3, unit: µm/s^2}
      fraction: {answer: r, form: fraction}
      decimal: {answer: 2 * r, form: decimal, unit: °C}
      exact: {answer: r * sqrt(b), form: exact}
      complex: {answer: (a + i) / b, form: exact}
      infinite: {answer: inf if a > 0 else -inf}
      binary: {answer: b, base: 2}
      duration: {answer: b / 7, unit: h, form: duration}
      line: {kind: equation, variables: [x, y], answer: y == q * x + r}
      interval: {kind: interval, variables: [x], answer: (x - a) / (b * x + 1) >= 0}
      signs: {kind: sign_table, variables: [x], answer: (x - a) / (b * x + 1000)}
      variations: {kind: variation_table, variables: [x], answer: b * x^2 + a * x}
      point: {kind: vector, answer: [q, sqrt(b)]}
      names: {kind: set, answer: 'select(["A", "B", "C"], [a, n, 1] > 0)'}
      multiple: {answer: 2 * b, accept_if: 'mod(response, b) == 0'}
      pool:
        kind: choice
        show: 2
        choices: [{say: Oui, right: a > 0}, {say: Non, right: a <= 0}, {say: Parfois}]
""")


@cache
def load_all_kinds(language):
    return load_inline_exercise(SOURCE.replace("LANGUAGE", language))


@given(st.integers(), st.sampled_from(["fr", "en"]))
def test_the_key_is_correct(seed, language):
    variant = grader.draw(load_all_kinds(language), seed)
    keys = {name: variant.key(name).typed for name in variant.exercise.parts}
    assert {mark.verdict for mark in grader.mark(variant, keys).values()} == {"correct"}


@given(st.text("0123456789,;.-/^{}()±=x ehmsK°µ", max_size=16))
def test_any_text_gets_a_mark(answer_text):
    variant = grader.draw(load_all_kinds("fr"))
    for mark in grader.mark(variant, dict.fromkeys(variant.exercise.parts, answer_text)).values():
        assert 0 <= mark.credit <= 1 and mark.feedback


def build_assessment(formats):
    Path("all.yaml").write_text(SOURCE.replace("LANGUAGE", "fr"), "utf-8")
    Path("sheet.yaml").write_text("title: Tout\nexercises: [all]\n", "utf-8")
    run_successfully(
        "build", "sheet.yaml", "--copies", 1, "--seed", 1, "--format", formats, "--out", "out"
    )
    return Path("out").resolve()


def test_the_latex_compiles(working_directory, pdflatex):
    output_directory = build_assessment("tex")
    for file in (
        output_directory / "students/worksheets.tex",
        output_directory / "teacher/key.tex",
    ):
        subprocess.run([pdflatex, "-halt-on-error", file], check=True, capture_output=True)


def test_a_grid_is_kept_saved_and_marked(working_directory, browser):
    output_directory = build_assessment("pdf,html")
    (copy,) = read_key(output_directory)
    page = browser.new_page()
    page.goto((output_directory / "students" / f"{copy['copy']}.html").as_uri())
    page.fill("#student", "Zoé")
    cell_texts = ["", *copy["answers"]["1a"].split("; ")[1:], "1; 2", "3"]
    cells = page.locator("[data-cell]")
    for index, text in enumerate(cell_texts):
        cells.nth(index).fill(text)
    page.reload()
    for cell, text in zip(cells.all(), cell_texts, strict=True):
        expect(cell).to_have_value(text)
    with page.expect_download() as download:
        page.click("#save")
    download.value.save_as("saved.answers.json")
    page.close()
    (result,) = json.loads(
        run_successfully("grade", output_directory, "saved.answers.json", "--json").out
    )
    assert result["marks"]["1a"]["credit"] == 0.75
    assert result["marks"]["1b"]["verdict"] == "review"
