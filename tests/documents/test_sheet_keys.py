"""The keys of a sheet that weight its exercises and set its header and layout."""

import csv
import random
import zipfile
from pathlib import Path

import pypdfium2
import pytest

from grader.errors import GraderError
from grader.gradebook.repository import open_gradebook
from grader.kinds.base.points import distribute_points
from grader.maths.numeric.rational import Rational
from grader.paths import EXERCISES
from grader.services.building.build import BuildOptions, build_assessment
from grader.services.building.lms_export import export_sheet
from grader.services.grading.scan_import import read_scans
from grader.services.progress import Reporter
from grader.simulation.scans import write_scanned_pdf
from grader.spec.sheet import load_sheet
from grader.spec.source_files import SourceFiles
from tests.helpers import run_successfully

EXERCISE = """\
parts:
  sum: {ask: Calculer 2 + 3., answer: 5}
  product: {ask: Calculer (1 + 1) × 3., answer: 6, points: 3}
"""
ESSAY = """\
parts:
  why: {kind: open, points: 2, rubric: [{say: Idée, points: 0.5}, {say: Preuve, points: 1.5}]}
"""
HEADER = "school: 'Curie & #1 <b>'\nclass: 2de_B\ndate: 12/03/2027\nduration: 55 min\n"


class WarningCollector(Reporter):
    def __init__(self):
        self.codes = []

    def warn(self, message):
        self.codes.append(message.code)


@pytest.fixture(autouse=True)
def exercise_files(working_directory):
    Path("sums.yaml").write_text(EXERCISE, "utf-8")
    Path("essay.yaml").write_text(ESSAY, "utf-8")


def write_sheet(exercises, keys=""):
    Path("sheet.yaml").write_text(f"title: Test\n{keys}exercises: {exercises}\n", "utf-8")
    return "sheet.yaml"


def build_sheet(name, *formats, **options):
    reporter = WarningCollector()
    options = BuildOptions(name, Path("out"), seed="1", formats=formats, **options)
    copies = build_assessment(options, reporter).copies
    assert [code for code in reporter.codes if code.startswith("documents.")] == []
    return copies


def read_pdf_pages(path):
    with pypdfium2.PdfDocument(path) as document:
        return [page.get_textpage().get_text_bounded() for page in document]


def list_points(exercises):
    items = load_sheet(write_sheet(exercises), SourceFiles()).items.values()
    return [[float(part.points) for part in item.exercise.parts.values()] for item in items]


def test_points_apply_to_one_entry_or_to_each_exercise_of_a_pool():
    assert list_points("[{exercise: sums, points: 2}, sums]") == [[0.5, 1.5], [1, 3]]
    pool = "[{pick: 1, points: 8, from: [sums, essay, {exercise: sums, points: 0}]}]"
    assert list_points(pool) == [[2, 6], [8], [0, 0]]


def test_rubric_follows_the_points():
    sheet = load_sheet(write_sheet("[{exercise: essay, points: 6}]"), SourceFiles())
    rubric = sheet.items["essay"].exercise.parts["why"].rubric
    assert [float(item.points) for item in rubric] == [1.5, 4.5]


def test_exercise_without_points_cannot_be_reweighted():
    Path("sums.yaml").write_text("parts: {a: {answer: 1, points: 0}}", "utf-8")
    with pytest.raises(GraderError, match=r"sheet.yaml:2: .*sums"):
        list_points("[{exercise: sums, points: 2}]")


def test_shares_add_up_and_stay_within_a_hundredth_of_their_proportion():
    rng = random.Random(1)
    for _ in range(300):
        weights = [Rational(rng.randrange(6), 2) for _ in range(rng.randrange(8))] + [Rational(1)]
        rng.shuffle(weights)
        total = Rational(rng.randrange(200), rng.choice([1, 3, 4, 10]))
        shares = distribute_points(total, weights)
        assert sum(shares) == total
        for share, weight in zip(shares, weights, strict=True):
            assert 0 <= share <= total * weight
            assert abs(share - total * weight / sum(weights)) <= Rational(1, 100)


def test_grades_follow_the_points_after_a_rebuild_and_feedback_has_the_header():
    def read_grade():
        rows = Path("out/results/grades.csv").read_text("utf-8-sig").splitlines()
        row = next(csv.DictReader(rows, delimiter=";"))
        return next(value for name, value in row.items() if name.startswith("Note"))

    (copy,) = build_sheet(write_sheet("[sums, sums]", HEADER), "html")
    Path("answers.csv").write_text(f"copy,1a,1b,2a,2b\n{copy.code},5,6,0,0\n", "utf-8")
    run_successfully("grade", "out", "answers.csv")
    assert float(read_grade()) == 10
    build_sheet(write_sheet("[{exercise: sums, points: 12}, sums]", HEADER), "html")
    assert float(read_grade()) == 15
    feedback = next(Path("out/results").rglob(f"*{copy.code}*.html")).read_text("utf-8")
    assert "2de_B · 12/03/2027" in feedback


def test_export_has_the_points_and_the_header():
    name = write_sheet("[{exercise: sums, points: 10}]", HEADER)
    export_sheet(name, "canvas", 1, "1", Path("quiz.zip"), Reporter())
    with zipfile.ZipFile("quiz.zip") as archive:
        text = "".join(archive.read(name).decode() for name in archive.namelist())
    for expected in ("<points_possible>10<", "<points_per_item>7.5<", "2de_B · 12/03/2027"):
        assert expected in text


@pytest.mark.parametrize("layout", ["standard", "compact", "statement"])
def test_header_is_literal_text_in_every_format(layout):
    keys = f"{HEADER}grade_box: true\nout_of: 15\nlayout: {layout}\n"
    (copy,) = build_sheet(write_sheet("[sums, essay]", keys))
    pdf_text = " ".join(read_pdf_pages("out/students/worksheets.pdf")[0].split())
    assert "Curie & #1 <b> · 2de_B · 12/03/2027 · Durée : 55 min" in pdf_text
    html = next(Path("out/students").rglob(f"*{copy.code}*.html")).read_text("utf-8")
    assert "Curie &amp; #1 &lt;b&gt;" in html
    latex = Path("out/students/worksheets.tex").read_text("utf-8")
    assert r"Curie \& \#1" in latex
    for text in (pdf_text, html, latex):
        assert "Appréciation" in text
        assert "/ 15" in text
    with open_gradebook(Path("out")) as gradebook:
        assert bool(gradebook.list_layouts(copy.code)) == (layout != "statement")


def test_compact_test_takes_two_pages_and_scans():
    source = (EXERCISES / "sheets/controle.yaml").read_text("utf-8")
    Path("sheet.yaml").write_text(f"{source}{HEADER}grade_box: true\nlayout: compact\n", "utf-8")
    copy, *_ = build_sheet("sheet.yaml", "pdf", spare_count=4)
    assert len(read_pdf_pages("out/students/worksheets.pdf")) == 4 * 2

    answers = {"1a": "0,75", "1c": "12", "1f": "B", "2b": "0", "3b": "0,4", "5": "C"}
    write_scanned_pdf(Path("out"), {copy.code: answers}, Path("scan.pdf"))
    with open_gradebook(Path("out")) as gradebook:
        pages = list(read_scans(gradebook, [Path("scan.pdf")], Reporter(), None))
    transcripts = {label: item for page in pages for label, item in page.transcripts.items()}
    assert transcripts.keys() == copy.questions_by_label.keys()
    filled = {label: item.text for label, item in transcripts.items() if item.certainty != "empty"}
    assert {label: text.replace(".", ",") for label, text in filled.items()} == answers


def test_scans_of_a_sheet_without_boxes_are_refused_with_the_reason():
    build_sheet(write_sheet("[sums]", "layout: statement\n"), "pdf")
    with (
        open_gradebook(Path("out")) as gradebook,
        pytest.raises(GraderError, match="no answer box"),
    ):
        read_scans(gradebook, [Path("out/students/worksheets.pdf")], Reporter(), None)
