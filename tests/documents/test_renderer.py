import shutil

import pytest
from msgspec.structs import replace

from grader.documents import renderer
from grader.documents.renderer import Dialect, Renderer
from grader.messages import SourceLocation
from grader.paths import TEMPLATES
from grader.text.nodes import make_literal_text
from tests.documents.samples import COVER, extract_page_texts, make_paper, render_files
from tests.helpers import raises_error

KEYS = [make_paper("ABC234", "<i>&_")]


def write_template(directory, name, text):
    path = directory / name
    path.parent.mkdir()
    path.write_text(text, encoding="utf-8")
    return path


@pytest.mark.parametrize(
    "value", ["papers[0].student", "nothing() ~ papers[0].student", "[papers[0].student] | join"]
)
@pytest.mark.parametrize(
    ("name", "template", "expected"),
    [
        ("html", "html/key.html", b"&lt;i&gt;&amp;_\n"),
        ("tex", "latex/key.tex", b"\\textless{}i\\textgreater{}\\&\\_\n"),
    ],
)
def test_an_override_takes_precedence_and_its_values_are_escaped(
    tmp_path, value, name, template, expected
):
    write_template(tmp_path, template, f"<% macro nothing() %><% endmacro %><< {value} >>")
    output_files = render_files(name, KEYS, tmp_path)
    assert output_files.pop(f"teacher/key.{name}") == expected
    assert b"Calculer" in output_files.popitem()[1]


def test_a_pdf_template_prints_text_in_markup_and_in_strings(tmp_path):
    write_template(tmp_path, "typst/key.typ", '<< papers[0].student >> #"<< papers[0].student >>"')
    assert extract_page_texts(render_files("pdf", KEYS, tmp_path)["teacher/key.pdf"]) == [
        "<i>&_ <i>&_"
    ]


@pytest.mark.parametrize(
    ("name", "template", "line", "code"),
    [
        ("html", "html/key.html", "<% for %>", "template_syntax_error"),
        ("html", "html/style.css", "<< cover.titel >>", "template_failed"),
        ("html", "html/key.html", "<< cover.__class__.__init__ >>", "template_failed"),
        ("html", "html/key.html", "<< papers.append(1) >>", "template_failed"),
        ("html", "html/key.html", '<% include "absent.html" %>', "template_not_found"),
        ("tex", "latex/key.tex", "<< 1 / 0 >>", "template_failed"),
        ("pdf", "typst/key.typ", "#stronk[<< papers[0].code >>]", "pdf_template_failed"),
    ],
)
def test_an_error_in_a_template_has_its_file_and_line(tmp_path, name, template, line, code):
    path = write_template(tmp_path, template, f"first\n<# a comment #>\n{line}\nlast")
    with raises_error(f"documents.{code}") as raised:
        render_files(name, KEYS, tmp_path)
    assert raised.value.location == SourceLocation(str(path), 3)


def test_an_unknown_format_is_rejected_with_a_suggestion():
    with raises_error("documents.unknown_format") as raised:
        render_files("htm", KEYS)
    assert raised.value.parameters["suggestion"] == "html"


def test_a_missing_template_directory_is_rejected(tmp_path):
    with raises_error("documents.template_directory_not_found"):
        render_files("html", KEYS, tmp_path / "absent")


@pytest.mark.parametrize("argument", ["cover.title", "[cover.title[0]]", "blocks=cover.title"])
def test_a_memoized_macro_accepts_tuples_lists_and_keywords(tmp_path, argument):
    source = f'<% from "text.html" import rich %><< rich({argument}) >>|<< rich({argument}) >>'
    write_template(tmp_path, "html/key.html", source)
    cover = replace(COVER, title=make_literal_text("a<b"))
    assert render_files("html", KEYS, tmp_path, cover)["teacher/key.html"] == b"a&lt;b|a&lt;b\n"


@pytest.mark.parametrize("name", ["html", "tex"])
def test_the_sandbox_gives_the_same_output_as_the_built_in_environment(tmp_path, name):
    for subdirectory in ("html", "latex"):
        shutil.copytree(TEMPLATES / subdirectory, tmp_path / subdirectory)
    assert render_files(name, KEYS, tmp_path) == render_files(name, KEYS)


def test_phrases_are_in_the_language_of_the_sheet():
    output_files = render_files("html", KEYS, cover=replace(COVER, language="en"))
    assert b"Exercise 1" in output_files["students/ABC234.html"]
    assert b"1.5 points" in output_files["teacher/key.html"]


def test_the_bytecode_cache_keeps_no_stale_escaping_or_source(tmp_path, monkeypatch):
    monkeypatch.setattr(renderer, "TEMPLATES", tmp_path)
    template = write_template(tmp_path, "any/page.txt", '<< "Ab" >>')

    def render_page(escape):
        return Renderer(Dialect("any", escape, {}), COVER, None).render("page.txt")

    assert [render_page(str.upper), render_page(str.lower)] == ["AB\n", "ab\n"]
    template.write_text('<< "Cd" >>', encoding="utf-8")
    assert render_page(str.lower) == "cd\n"
