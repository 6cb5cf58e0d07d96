import csv
import re
from pathlib import Path

from pypdfium2 import PdfDocument, raw

from grader.gradebook.repository import open_gradebook
from grader.paths import TEMPLATES
from tests.documents.samples import (
    extract_page_texts,
)
from tests.helpers import read_key, replace_in_file, run_successfully


def get_font_sizes(path):
    text = PdfDocument(path.read_bytes())[0].get_textpage()
    return {raw.FPDFText_GetFontSize(text, i) for i in range(text.count_chars())}


def enable_large_print(assessment):
    replace_in_file(
        Path("roster.csv"), "id,name\n007,Jeanne D'Arc", "id,name,large print\n007,Jeanne D'Arc,x"
    )
    assessment.build()


def test_separate_gives_a_pdf_for_each_copy_and_a_row_for_each_student(unbuilt_assessment):
    unbuilt_assessment.build("--separate", "--copies", 1)
    directory = unbuilt_assessment.directory.resolve() / "students"
    for code in unbuilt_assessment.codes:
        texts = extract_page_texts((directory / f"{code}.pdf").read_bytes())
        assert all(code in text and "laissée blanche" not in text for text in texts)
    with (unbuilt_assessment.directory / "teacher/mail-merge.csv").open(
        encoding="utf-8-sig", newline=""
    ) as file:
        header, *rows = csv.reader(file, delimiter=";")
    assert header == ["Nom", "Courriel", "Identifiant", "Copie", "PDF", "HTML"]
    assert [row[0] for row in rows] == ["Jeanne D'Arc", "Zoé Nguyễn", "'=Le_Gall & Fils"]
    for row, code in zip(rows, unbuilt_assessment.codes, strict=False):
        assert row[3:] == [code, str(directory / f"{code}.pdf"), str(directory / f"{code}.html")]


def test_large_print_applies_only_to_the_student_who_needs_it(unbuilt_assessment):
    unbuilt_assessment.build("--separate")
    enable_large_print(unbuilt_assessment)
    codes = unbuilt_assessment.codes[:2]
    unbuilt_assessment.import_rows("a.csv", *({"copy": code, "1a": "1"} for code in codes))
    for directory, normal_size in (("students", 11), ("results/feedback", 10)):
        large, other = (unbuilt_assessment.directory / directory / f"{code}.pdf" for code in codes)
        assert get_font_sizes(large) & {normal_size, 18} == {18}
        assert get_font_sizes(other) & {normal_size, 18} == {normal_size}
        assert b'<body class="large">' in large.with_suffix(".html").read_bytes()
        assert b"<body>" in other.with_suffix(".html").read_bytes()


def test_masters_show_their_version_and_come_in_large_print_too(unbuilt_assessment):
    unbuilt_assessment.build("--versions", 2, "--format", "pdf,html")

    def extract_first_pages(path):
        texts = extract_page_texts((unbuilt_assessment.directory / path).read_bytes())
        return [text for text in texts if "· page 1 " in text]

    assert len(extract_first_pages("students/worksheets.pdf")) == 2
    enable_large_print(unbuilt_assessment)
    for path, versions in (("students/worksheets.pdf", "1212"), ("teacher/key.pdf", "12")):
        for text, version in zip(extract_first_pages(path), versions, strict=True):
            assert f"Sujet {version}" in text
    assert all("Nom" in text for text in extract_first_pages("students/worksheets.pdf"))
    assert len(read_key(unbuilt_assessment.directory)) == 2
    names = {path.stem for path in unbuilt_assessment.directory.glob("students/*.html")}
    assert names == {code + size for code in unbuilt_assessment.codes for size in ("", "-large")}


def test_the_key_locates_each_box_and_a_rebuild_keeps_the_old_layouts(unbuilt_assessment):
    unbuilt_assessment.build("--format", "pdf", "--separate")
    texts = extract_page_texts(
        (unbuilt_assessment.directory / "students/worksheets.pdf").read_bytes()
    )
    for entry in unbuilt_assessment.key:
        assert "2d" not in entry["boxes"]
        for label, (page, *_) in entry["boxes"].items():
            assert entry["copy"] in texts[page - 1]
            assert f" {label} " in texts[page - 1]
    before = unbuilt_assessment.key[0]["boxes"]["1a"]
    enable_large_print(unbuilt_assessment)
    with open_gradebook(unbuilt_assessment.directory) as gradebook:
        layouts = gradebook.list_layouts(unbuilt_assessment.codes[0])
    boxes = [list(a[3:]) for layout in layouts for a in layout.areas if a[:2] == ("1a", "number")]
    assert boxes == [unbuilt_assessment.key[0]["boxes"]["1a"], before]


def test_a_template_that_loses_a_field_link_is_reported(working_directory):
    template = (TEMPLATES / "typst" / "questions.typ").read_text("utf-8")
    (working_directory / "custom" / "typst").mkdir(parents=True)
    without_link = re.sub(r'<< area\(label, "words"[^>]*>>', "box", template)
    (working_directory / "custom" / "typst" / "questions.typ").write_text(without_link, "utf-8")
    arguments = ("build", "controle", "--copies", 1, "--format", "pdf")
    assert "a scan cannot read" not in run_successfully(*arguments, "--out", "a").err
    assert (
        "answers to 1a, 1b"
        in run_successfully(*arguments, "--out", "b", "--templates", "custom").err
    )
