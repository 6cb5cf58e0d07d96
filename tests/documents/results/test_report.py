from grader.documents.results import files as results
from grader.documents.results import report
from tests.documents.classes import generate_copies, grade_copies, make_sheet
from tests.documents.results.samples import (
    SUMS_SHEET,
    render_results,
)


def test_report_shows_what_awaits_review_as_text():
    page = render_results("en")["report.html"].decode()
    assert "open this assessment in the grader application" in page and "/teacher" not in page
    assert "=A1 &lt;i&gt;" in page and "=Zoé&lt;b&gt;" in page
    assert "4 to 6: 0 marked, 1 pending. 6 to 8: 1 marked, 0 pending." in page


def test_report_caps_the_review_list_but_keeps_rare_reasons(monkeypatch):
    monkeypatch.setattr(report, "MAX_REVIEW_ENTRIES", 4)
    student_results = grade_copies(
        SUMS_SHEET, generate_copies(SUMS_SHEET, 10), [{"1a": "x"}] * 9 + [{"1a": "1 ou 2"}]
    )
    page = report.render_report(SUMS_SHEET, student_results, None)
    assert page.count('<code class="code">') == 3
    assert ">C9<" in page and "Et 7 de plus" in page


def test_report_explains_mistakes_and_lists_follow_through():
    sheet = make_sheet({"exercise": "bilan", "values": {"VP": 80, "FP": 20, "VN": 50, "FN": 80}})
    answers = [{"1b": "0,5"}, {"1b": "0,2", "1c": "0,6", "1d": "0,3"}]
    page = report.render_report(
        sheet, grade_copies(sheet, generate_copies(sheet, 2), answers), None
    )
    assert "La précision divise par les prédictions positives" in page
    following = page.partition("erreur reportée")[2]
    assert "Élève 1" in following and "Élève 0" not in following


def test_report_supports_an_empty_class_and_a_template_override(tmp_path):
    assert len(dict(results.render_result_files(SUMS_SHEET, [], None))) == 5
    (tmp_path / "html").mkdir()
    (tmp_path / "html" / "report.html").write_text("<< statuses.absent >> absent", "utf-8")
    student_results = grade_copies(SUMS_SHEET, generate_copies(SUMS_SHEET, 2), [None, None])
    assert report.render_report(SUMS_SHEET, student_results, tmp_path) == "2 absent\n"
