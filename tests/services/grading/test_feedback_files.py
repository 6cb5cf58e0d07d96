"""The feedback files that grading writes."""

import csv
import re
from html import unescape
from pathlib import Path

import pytest
from msgspec.structs import replace
from pypdfium2 import PdfDocument

from grader.documents.results import feedback as feedback_pages
from grader.gradebook.repository import open_gradebook
from grader.services.grading import feedback_files
from grader.text.plain_text import format_plain_text
from tests.documents.samples import extract_page_texts, remove_whitespace
from tests.helpers import replace_in_file, run_successfully

CORRECT_ANSWERS = {"3b": "0,842", "3c": "0,762", "3d": "0,8"}


def get_feedback_path(built_assessment, copy, suffix):
    return (
        built_assessment.directory
        / "results"
        / "feedback"
        / f"{built_assessment.codes[copy]}.{suffix}"
    )


def extract_texts(built_assessment, copy=0):
    """Return the text of the web page and of the PDF, without whitespace."""
    body = (
        get_feedback_path(built_assessment, copy, "html").read_text("utf-8").partition("<body")[2]
    )
    html = unescape(re.sub("<[^>]*>", "", body))
    return remove_whitespace(html), remove_whitespace(
        "".join(extract_page_texts(get_feedback_path(built_assessment, copy, "pdf").read_bytes()))
    )


def import_correct_answers(built_assessment, count=2):
    return built_assessment.import_rows(
        "a.csv", *({"copy": code, **CORRECT_ANSWERS} for code in built_assessment.codes[:count])
    )


@pytest.fixture
def rendered_codes(monkeypatch):
    """The codes of the pages that were written since it was last cleared."""
    codes, render_feedback = [], feedback_pages.render_feedback

    def record_call(sheet, student_results, *rest):
        codes.extend(student_result.copy.code for student_result in student_results)
        return render_feedback(sheet, student_results, *rest)

    monkeypatch.setattr(feedback_pages, "render_feedback", record_call)
    return codes


def test_a_page_shows_each_mark_of_its_student_only(built_assessment):
    built_assessment.import_rows(
        "a.csv",
        {"copy": built_assessment.codes[0], "3b": "16/19", "3c": "0,842", "3a": "peut-être"},
        {"copy": built_assessment.codes[1], "3b": "0,4242", "3c": "", "3a": ""},
    )
    explanation = built_assessment.list_submitted_results()[0].result.marks["3c"].mark.feedback
    assert "précision" in explanation
    for text in extract_texts(built_assessment):
        for expected in [
            "Jeanne D'Arc",
            "Note en attente",
            "16/19 Réponse juste.",
            explanation,
            "0,762",
        ]:
            assert remove_whitespace(expected) in text
        assert remove_whitespace("peut-être En attente de correction.") in text
        for secret in [
            "Note:",
            "Zoé",
            "0,4242",
            built_assessment.codes[1],
            built_assessment.key[0]["token"],
            "Erreur",
        ]:
            assert secret not in text
    assert not get_feedback_path(built_assessment, 2, "html").exists()


def test_the_grade_the_comment_and_a_cancellation_show(built_assessment):
    blanks = dict.fromkeys(built_assessment.key[0]["answers"], "")
    built_assessment.import_rows(
        "a.csv", {"copy": built_assessment.codes[0], **blanks, **CORRECT_ANSWERS}
    )
    run_successfully(
        "override",
        built_assessment.directory,
        built_assessment.codes[0],
        "2d",
        "1,5",
        "--comment",
        "Bien <b>vu</b> #1",
    )
    run_successfully("cancel", built_assessment.directory, "3d")
    grade = str(float(built_assessment.list_grades()[0][1])).removesuffix(".0").replace(".", ",")
    for text in extract_texts(built_assessment):
        for expected in [f"Note : {grade} / 20", "1,5 / 2", "Bien <b>vu</b> #1"]:
            assert remove_whitespace(expected) in text
        assert remove_whitespace("0,8 Question annulée") in text
    with (built_assessment.directory / "results/mail-merge.csv").open(
        encoding="utf-8-sig", newline=""
    ) as table:
        _, row = csv.reader(table, delimiter=";")
    paths = [
        str(get_feedback_path(built_assessment, 0, suffix).resolve()) for suffix in ("pdf", "html")
    ]
    assert row == ["Jeanne D'Arc", "", "007", built_assessment.codes[0], grade, *paths]


def test_a_choice_typed_as_its_text_is_shown_on_its_option(built_assessment):
    with open_gradebook(built_assessment.directory) as gradebook:
        copy = gradebook.list_copies()[0]
    question = copy.questions_by_label["1f"]
    option = copy.variants[question.item].build_field(question.part).options[1]
    option_text = format_plain_text(option.text)
    built_assessment.import_rows("a.csv", {"copy": copy.code, "1f": option_text.upper()})
    for text in extract_texts(built_assessment):
        assert text.count("votrechoix") == 1
        assert re.search(
            f"B{re.escape(remove_whitespace(option_text))}(bonneréponse)?←votrechoix", text
        )


def test_each_student_starts_on_a_new_sheet(built_assessment):
    import_correct_answers(built_assessment, 3)
    combined_pages = extract_page_texts(
        (built_assessment.directory / "results/feedback/all.pdf").read_bytes()
    )
    for copy in range(3):
        student_pages = extract_page_texts(
            get_feedback_path(built_assessment, copy, "pdf").read_bytes()
        )
        assert combined_pages[: len(student_pages)] == student_pages
        combined_pages = combined_pages[len(student_pages) + len(student_pages) % 2 :]
    assert not combined_pages
    assert "\n'=Le_Gall & Fils;" in (
        built_assessment.directory / "results/mail-merge.csv"
    ).read_text("utf-8")


def test_only_pages_that_would_differ_are_rendered_again(built_assessment, rendered_codes):
    template = Path("own/html/feedback.html")
    template.parent.mkdir(parents=True)
    built_assessment.build("--templates", "own")
    import_correct_answers(built_assessment)
    first, second = built_assessment.codes[:2]

    def list_rendered_after(*command):
        rendered_codes.clear()
        run_successfully(*command)
        return rendered_codes

    assert list_rendered_after("grade", built_assessment.directory) == []
    assert list_rendered_after("override", built_assessment.directory, second, "3b", "0") == [
        second
    ]
    assert list_rendered_after(
        "override", built_assessment.directory, second, "3b", "0", "--comment", "Illisible"
    ) == [second]
    assert "Illisible" in "".join(
        extract_page_texts((built_assessment.directory / "results/feedback/all.pdf").read_bytes())
    )
    get_feedback_path(built_assessment, 0, "html").unlink()
    assert list_rendered_after("grade", built_assessment.directory) == [first]
    template.write_text("<< grade >>", "utf-8")
    assert list_rendered_after("grade", built_assessment.directory) == [first, second]
    assert get_feedback_path(built_assessment, 0, "html").read_text("utf-8") == "Note en attente\n"
    replace_in_file(Path("controle.yaml"), "Contrôle", "Examen")
    built_assessment.build()
    assert "Examen" in extract_texts(built_assessment)[1]


def test_a_large_class_gets_feedback_on_request_and_keeps_what_is_current(
    built_assessment, monkeypatch
):
    monkeypatch.setattr(feedback_files, "MAX_FEEDBACK_STUDENTS", 2)

    def list_stems():
        return {path.stem for path in built_assessment.directory.glob("results/feedback/*")}

    assert import_correct_answers(built_assessment, 3).err.count("grader grade --feedback") == 1
    assert not list_stems()
    run_successfully("grade", built_assessment.directory, "--feedback")
    assert "--feedback" not in run_successfully("grade", built_assessment.directory).err
    assert list_stems() == {*built_assessment.codes[:3], "all", "all-2"}
    assert (
        "--feedback"
        in run_successfully(
            "override", built_assessment.directory, built_assessment.codes[0], "3b", "0"
        ).err
    )
    assert list_stems() == set(built_assessment.codes[1:3])
    assert not (built_assessment.directory / "results/mail-merge.csv").exists()


def test_any_typed_text_stays_inside_the_page(built_assessment, browser):
    import_correct_answers(built_assessment, 1)
    (student_result,) = built_assessment.list_submitted_results()
    answer_texts = [
        "W" * 20_000,
        "a\x00\x1b\ud800\uffffb 🙂\u202e",
        "q\n" * 500 + "( " * 500,
        '"]#panic()</bdi>\\$',
    ]
    marks = student_result.result.marks
    for label, text in zip(["1a", "1b", "2d", "1f"], answer_texts, strict=True):
        marks[label] = replace(marks[label], texts=[text])
    with open_gradebook(built_assessment.directory) as gradebook:
        ((pdf, html),) = feedback_pages.render_feedback(
            gradebook.sheet, [student_result], None, gradebook.load_active_scan_crops
        )
    printed = "".join(extract_page_texts(pdf))
    assert (
        printed.count("W") - built_assessment.codes[0].count("W") * len(extract_page_texts(pdf))
        == 20_000
    )
    assert answer_texts[3] in remove_whitespace(printed).replace("\u200b", "")
    assert len(extract_page_texts(pdf)) < 20
    for sheet in PdfDocument(pdf):
        text = sheet.get_textpage()
        assert max(text.get_charbox(i)[2] for i in range(text.count_chars())) < 550
    page = browser.new_page(viewport={"width": 360, "height": 700})
    page.set_content(html.decode())
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.inner_text("#q1f .typed") == answer_texts[3]
    page.close()
