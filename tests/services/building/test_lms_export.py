from pathlib import Path

import pytest
from lxml import etree

from grader.services.building.lms_export import export_sheet
from grader.services.progress import Reporter
from tests.helpers import run_cli, run_successfully
from tests.lms import platforms
from tests.lms.exports import export_to_moodle, load_schema


def test_the_moodle_export_warns_of_review_options_and_commas(working_directory):
    quiz, warnings = export_to_moodle(working_directory, {"parts": {"a": {"answer": "0.75"}}})
    assert '"Right answer" and "General feedback"' in warnings and "0,75 is read as 75" in warnings
    assert "sans virgule" in quiz.findtext("question/questiontext/text")


def test_a_code_block_is_exported_as_preformatted_text(working_directory):
    statement = "```python\nif a < b:\n    u = << 1.2 >> * f(n)\n```"
    quiz, _ = export_to_moodle(
        working_directory, {"statement": statement, "parts": {"a": {"answer": "1"}}}
    )
    run_successfully("export", "s", "--to", "qti", "--variants", 1, "--out", "q.zip")
    run_successfully("export", "s", "--to", "canvas", "--variants", 1, "--out", "c.zip")
    item = platforms.read_zip(Path("q.zip").read_bytes())["exercise1_variant1.xml"]
    for markup in (
        quiz.findtext("question/questiontext/text"),
        item,
        platforms.read_canvas_quiz(Path("c.zip").read_bytes()).findtext(".//{*}mattext"),
    ):
        lines = etree.HTML(markup).xpath("//pre/code/text()")
        assert lines == ["if a < b:", "    u = 1.2 * f(n)"]
    load_schema("qti21/qtiv2p1/imsqti_v2p1.xsd").assertValid(etree.fromstring(item))


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (("--to", "moodel"), "cannot export to 'moodel'; did you mean 'moodle'?"),
        (("--to", "qti", "--out", "bilan.yaml"), "bilan.yaml: cannot be written over"),
    ],
)
def test_an_invalid_option_is_reported_and_overwrites_nothing(working_directory, options, expected):
    result = run_cli("export", "controle", *options)
    assert result.status and expected in result.err
    assert "title" in Path("bilan.yaml").read_text("utf-8")


@pytest.mark.parametrize(
    ("target", "expected"),
    [
        ("moodle", ["lms.decimals_only", "lms.decimal_comma", "lms.no_unit_conversion"]),
        ("qti", ["lms.decimals_only", "lms.no_unit_conversion"]),
    ],
)
def test_each_limitation_is_a_message_that_names_its_parts(working_directory, target, expected):
    Path("e.yaml").write_text("parts: {a: {answer: 1, unit: m}, b: {answer: 2, unit: m}}", "utf-8")
    Path("s.yaml").write_text("title: T\nexercises: [e]", "utf-8")
    (limitations,) = export_sheet("s", target, 1, "1", Path("out"), Reporter()).values()
    assert [message.parameters["limitation"].code for message in limitations] == expected
    assert all(message.parameters["parts"] == ["a", "b"] for message in limitations)


def test_limitations_are_reported_in_the_teachers_language(working_directory, monkeypatch):
    monkeypatch.setenv("GRADER_LANGUAGE", "fr")
    _, warnings = export_to_moodle(working_directory, {"parts": {"a": {"answer": "0.75"}}})
    assert "a : seul un nombre décimal est lu" in warnings
