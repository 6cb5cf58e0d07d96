"""The command `grader scan`, from image files to marks."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from grader.services.grading.scan_import import import_scans, is_scanning_installed
from grader.services.progress import Reporter
from tests.helpers import raises_error, read_key, replace_in_file, run_cli, run_successfully
from tests.services.grading.scan_helpers import (
    ASSESSMENT_DIRECTORY,
    erase_qr_code,
    get_marks,
    write_filled_pages,
)

pytestmark = pytest.mark.skipif(
    not is_scanning_installed(), reason="the extra `scan` is not installed"
)


@pytest.fixture
def copy(working_directory):
    run_successfully(
        "build", "controle", "--format", "pdf", "--seed", 1, "--out", ASSESSMENT_DIRECTORY
    )
    return read_key(ASSESSMENT_DIRECTORY)[0]


def test_only_full_credit_ticks_and_empty_boxes_are_marked_alone(copy):
    pages = write_filled_pages(copy, q3b="0,45", q3c="")
    Image.new("L", (1654, 2339), 255).save("back.png")
    run_successfully("scan", ASSESSMENT_DIRECTORY, *reversed(pages), "back.png")
    marks = get_marks()
    assert [marks[label][0] for label in ("3a", "3b", "3c", "3f", "2d")] == [
        "correct",
        "review",
        "blank",
        "correct",
        "review",
    ]
    assert marks["3b"][1].replace(".", ",") == "0,45"
    assert "data:image/png" in (
        ASSESSMENT_DIRECTORY / f"results/feedback/{copy['copy']}.html"
    ).read_text("utf-8")


def test_missing_pages_are_pending_and_a_rescan_counts_only_if_it_differs(copy):
    pages, page_number = write_filled_pages(copy), copy["boxes"]["3e"][0]
    assert (
        f"page {page_number} is missing"
        in run_successfully(
            "scan", ASSESSMENT_DIRECTORY, *pages[: page_number - 1], *pages[page_number:]
        ).err
    )
    assert get_marks()["3e"] == ("review", "")
    run_successfully("scan", ASSESSMENT_DIRECTORY, *pages)
    before = get_marks()
    assert before["3e"][0] == "correct"
    assert (
        "Pages: 0 read" in run_successfully("scan", ASSESSMENT_DIRECTORY, *pages).out
        and get_marks() == before
    )
    assert (
        "differs"
        in run_successfully(
            "scan", ASSESSMENT_DIRECTORY, write_filled_pages(copy, "other", q3e="")[page_number - 1]
        ).err
    )
    assert get_marks()["3e"][0] == "review"


def test_a_damaged_code_is_typed_and_a_foreign_page_is_named(copy):
    first = write_filled_pages(copy)[0]
    run_successfully("build", "controle", "--format", "pdf", "--seed", 2, "--out", "other")
    assert "another assessment" in run_cli("scan", "other", first).err
    result = run_cli("scan", ASSESSMENT_DIRECTORY, erase_qr_code(first), "bilan.yaml")
    assert result.status and "--copy CODE" in result.err and "bilan.yaml: " in result.err
    (unread_path,) = (ASSESSMENT_DIRECTORY / "unread").iterdir()
    result = run_cli("scan", ASSESSMENT_DIRECTORY, unread_path, "--copy", copy["copy"], "--page", 2)
    assert result.status and "the boxes of page 2" in result.err
    run_successfully(
        "scan", ASSESSMENT_DIRECTORY, unread_path, "--copy", copy["copy"].lower(), "--page", 1
    )
    assert get_marks()["1f"][0] == "correct" and not unread_path.exists()


def get_verdicts(*labels):
    current_marks = get_marks()
    return [current_marks[label][0] for label in labels]


@pytest.mark.parametrize("change", ["rebuilt", "deleted", "damaged"])
def test_an_empty_box_is_pending_without_its_reference_page(copy, working_directory, change):
    pages, pdf_path = (
        write_filled_pages(copy, q3c=""),
        ASSESSMENT_DIRECTORY / "students" / "worksheets.pdf",
    )
    if change == "rebuilt":
        replace_in_file(
            working_directory / "bilan.yaml", "Testé sur", "Un long préambule. " * 40 + "Testé sur"
        )
        run_successfully("build", "controle", "--out", ASSESSMENT_DIRECTORY)
    elif change == "deleted":
        pdf_path.unlink()
    else:
        pdf_path.write_bytes(b"%PDF-1.7")
    run_successfully("scan", ASSESSMENT_DIRECTORY, *pages)
    assert get_verdicts("3a", "3c") == ["correct", "review"]


@pytest.mark.parametrize("has_handwriting", [False, True])
def test_handwriting_on_a_page_without_boxes_makes_empty_boxes_pending(copy, has_handwriting):
    *pages, blank_page = write_filled_pages(copy, q3c="")
    if has_handwriting:
        image = Image.open(blank_page)
        ImageDraw.Draw(image).text((400, 500), "3c: 0,72", fill=40, font_size=50)
        image.save(blank_page)
    result = run_successfully("scan", ASSESSMENT_DIRECTORY, blank_page, *pages)
    assert (blank_page.name in result.err) is has_handwriting
    assert get_verdicts("3a", "3c") == ["correct", "review" if has_handwriting else "blank"]
    assert f"Boxes taken as empty: {0 if has_handwriting else 1}" in result.out


def test_an_image_of_two_pages_is_named_and_neither_is_recorded(copy):
    first, second = map(Image.open, write_filled_pages(copy)[:2])
    image = Image.new("L", (2 * first.width, first.height))
    image.paste(first)
    image.paste(second, (first.width, 0))
    image.save("spread.png")
    for options in ([], ["--copy", copy["copy"], "--page", 1]):
        result = run_cli("scan", ASSESSMENT_DIRECTORY, "spread.png", *options)
        assert result.status and "spread.png: it shows more than one page" in result.err
        assert "Pages: 0 read" in result.out


def test_an_unscanned_question_is_pending_even_after_an_empty_cell_is_imported(copy):
    first = write_filled_pages(copy)[0]
    with (
        closing(sqlite3.connect(ASSESSMENT_DIRECTORY / "gradebook.sqlite")) as connection,
        connection,
    ):
        connection.execute("""UPDATE layouts SET areas = (SELECT json_group_array(json(value))
                        FROM json_each(areas) WHERE json_extract(value, '$[0]') != '1b')""")
    run_successfully("scan", ASSESSMENT_DIRECTORY, first)
    assert get_marks()["1b"] == get_marks()["3e"] == ("review", "")
    labels = [*copy["answers"], "2d (points)"]
    row = [copy["copy"], *[""] * len(copy["answers"]), "1"]
    Path("points.csv").write_text(f"copy;{';'.join(labels)}\n{';'.join(row)}\n", "utf-8")
    run_successfully("grade", ASSESSMENT_DIRECTORY, "points.csv")
    assert get_marks()["1b"] == get_marks()["3e"] == ("review", "")
    assert "pages 2, 3 are missing" in run_successfully("scan", ASSESSMENT_DIRECTORY, first).err


def test_a_directory_without_scans_is_rejected(copy):
    Path("empty").mkdir()
    with raises_error("scan.no_files"):
        import_scans(ASSESSMENT_DIRECTORY, [Path("empty")], Reporter())


def test_a_typed_code_must_name_one_page_and_match_its_qr_code(copy):
    pages, manual_id = write_filled_pages(copy), (copy["copy"], 2)
    with raises_error("scan.single_page_expected"):
        import_scans(ASSESSMENT_DIRECTORY, pages, Reporter(), manual_id)
    summary, _ = import_scans(ASSESSMENT_DIRECTORY, pages[:1], Reporter(), manual_id)
    assert [error.code for error in summary.errors] == ["scan.qr_code_mismatch"]
