from pathlib import Path

import pytest
import typst

from grader.catalogue import format_message
from grader.documents.formats import fonts
from grader.documents.formats.latex_text import escape_latex_text, find_undefined_characters
from grader.documents.results.feedback import render_feedback
from grader.gradebook.models import Student
from grader.text.nodes import make_literal_text
from tests.documents.classes import generate_copies, grade_copies, make_sheet
from tests.documents.samples import (
    compile_latex,
    extract_page_texts,
    make_paper,
    render_files,
)
from tests.helpers import run_successfully

UNASSIGNED = "\u0378"


@pytest.fixture
def install_fonts(monkeypatch):
    """Return a function that makes its arguments the only fonts on the computer."""

    def set_system_fonts(*paths):
        embedded, installed = typst.Fonts(False), typst.Fonts(False, font_paths=list(paths))
        monkeypatch.setattr(fonts, "load_fonts", lambda system: installed if system else embedded)
        monkeypatch.setattr(fonts, "_is_missing", {})

    return set_system_fonts


def build_with_student(directory, name, output_format):
    (directory / "names.csv").write_text(f"id,name\nA17,{name}\nB28,Hường Łukasz\n", "utf-8")
    return run_successfully(
        "build", "controle", "--roster", "names.csv", "--format", output_format, "--out", "b"
    ).err


def test_a_name_with_no_font_is_followed_by_the_id(working_directory, install_fonts):
    install_fonts()
    warnings = build_with_student(working_directory, "林小雨", "pdf")
    (warning,) = (line for line in warnings.splitlines() if "no font" in line)
    assert "林小雨" in warning and "U+6797" in warning and "Łukasz" not in warning
    for path in ("students/worksheets.pdf", "teacher/key.pdf"):
        text = " ".join(extract_page_texts((working_directory / "b" / path).read_bytes()))
        assert "□□□ (A17)" in text and "B28" not in text


def test_a_name_is_printed_in_an_installed_font(working_directory, install_fonts):
    paths = [
        Path(font.path).parent for font in typst.Fonts().fonts() if font.family == "DejaVu Sans"
    ]
    if not paths:
        pytest.skip("DejaVu Sans is not installed")
    name = "ⴰⵎⵉⵏ"
    install_fonts()
    assert fonts.find_missing_glyphs(name) == set(name)
    install_fonts(*paths)
    assert "no font" not in build_with_student(working_directory, name, "pdf")
    text = extract_page_texts((working_directory / "b/students/worksheets.pdf").read_bytes())[0]
    assert name in text and "A17" not in text


def test_a_name_that_pdflatex_lacks_is_followed_by_the_id(working_directory):
    assert "Иван" in build_with_student(working_directory, "Иван", "tex")
    source = (working_directory / "b/students/worksheets.tex").read_text("utf-8")
    assert "Иван (A17)" in source and "B28" not in source


@pytest.mark.parametrize(
    ("output_format", "code"),
    [("pdf", "documents.pdf_missing_glyphs"), ("tex", "documents.latex_missing_glyphs")],
)
def test_only_missing_glyphs_are_reported(output_format, code, install_fonts):
    install_fonts()
    warnings = []
    render_files(output_format, [make_paper("AAA234", "Zoé Nguyễn")], warn=warnings.append)
    assert warnings == []
    render_files(
        output_format,
        [make_paper("AAA234", statement=make_literal_text(UNASSIGNED))],
        warn=warnings.append,
    )
    (warning,) = warnings
    assert warning.code == code and "U+0378" in format_message(warning, "en")


def test_pdflatex_defines_every_character_that_is_not_reported(pdflatex, tmp_path):
    characters = [chr(code) for code in range(0xA1, 0x3100)]
    defined = [c for c in characters if not find_undefined_characters(escape_latex_text(c))]
    worksheets, _ = render_files(
        "tex", [make_paper("AAA234", statement=make_literal_text("\n".join(defined)))]
    ).values()
    strict = worksheets.replace(rb"\fboxsep=1pt\fbox{?}", rb"\errmessage{undefined}")
    compile_latex(pdflatex, strict.replace(rb"\samepage", rb"\raggedright"), tmp_path)
    assert len(defined) > 500 and strict != worksheets


def test_feedback_identifies_an_unprintable_name_only_in_the_pdf(install_fonts):
    install_fonts()
    sheet = make_sheet("one", one={"parts": {"a": {"answer": "1"}}})
    copies = generate_copies(sheet, 1, [Student("A17", name="林小雨", number=1)])
    results = grade_copies(sheet, copies, [{"1": "1"}])
    ((pdf, html),) = render_feedback(sheet, results, None, lambda code: {})
    assert "□□□ (A17)" in extract_page_texts(pdf)[0]
    assert "林小雨" in html.decode() and "A17" not in html.decode()
