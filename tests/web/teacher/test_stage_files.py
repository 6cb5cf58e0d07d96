"""The teacher's uploads and downloads."""

import pypdfium2

from grader.documents.formats.pdfium_lock import PDFIUM_LOCK
from grader.engine.marking import VariantMarker
from grader.gradebook.models import UNREAD_PAGES_DIRECTORY
from grader.services.grading.scan_import import is_scanning_installed
from grader.services.online.uploads import list_unread_pages


def test_uploads_are_saved_under_distinct_portable_names(test_server):
    names = ["aux.csv", "10:30.csv", "re\u0301ponses.csv", "2-a.csv", "a.csv", "A.csv"]
    files = [("files", (name, f"id,3b\n007,{index}\n")) for index, name in enumerate(names)]
    test_server.run_job("collect", files=files)
    expected_names = ["_aux.csv", "10_30.csv", "réponses.csv", "2-a.csv", "a.csv", "3-A.csv"]
    texts = [
        (test_server.directory / "uploads" / name).read_text("utf-8") for name in expected_names
    ]
    assert texts == [content for _, (_, content) in files]


def test_an_upload_that_cannot_be_saved_is_reported(test_server):
    (test_server.directory / "uploads/a.csv").mkdir(parents=True)
    page = test_server.run_job("collect", files={"files": ("a.csv", "id,3b\n007,1\n")})
    assert "a.csv: cannot be written" in page.text


def test_macos_metadata_files_are_not_unread_pages(tmp_path):
    (pages := tmp_path / UNREAD_PAGES_DIRECTORY).mkdir(parents=True)
    for name in ("a.jpg", "._a.jpg"):
        (pages / name).touch()
    assert list_unread_pages(tmp_path) == [pages / "a.jpg"]


def test_students_save_while_pdfs_are_read_one_at_a_time(test_server, monkeypatch):
    observations, open_pdf = [], pypdfium2.PdfDocument.__init__

    def observe_open(*arguments):
        observations.append(
            (
                PDFIUM_LOCK._is_owned(),
                test_server.save_answers(2, {"3b": str(len(observations))}).status_code,
            )
        )
        open_pdf(*arguments)

    for student in (0, 1):
        test_server.save_answers(student, {"3b": "0,842"}, hand_in=True)
    monkeypatch.setattr(pypdfium2.PdfDocument, "__init__", observe_open)
    pdf = test_server.run_job("export/feedback").content
    assert observations == [(True, 200)] * 2
    if is_scanning_installed():
        test_server.run_job("collect", files={"files": ("scans.pdf", pdf)})
        assert len(observations) > 2 and set(observations) == {(True, 200)}
    assert test_server.save_answers(2, {}).json()["answers"]["3b"] == str(len(observations) - 1)


def test_an_upload_is_reported_in_the_teachers_language(test_server, monkeypatch):
    for language, expected_text in (("en", "1 file recorded."), ("fr", "1 fichier importé.")):
        monkeypatch.setenv("GRADER_LANGUAGE", language)
        files = {"files": ("a.csv", "id,3b\n007,1\n")}
        assert expected_text in test_server.run_job("collect", files=files).text


def test_feedback_cannot_be_downloaded_before_any_submission(test_server):
    assert "No copy has been handed in yet." in test_server.run_job("export/feedback").text


def test_the_class_list_marks_no_copy_while_students_are_answering(test_server, monkeypatch):
    test_server.save_answers(0, {"3c": "0,762"})
    monkeypatch.delattr(VariantMarker, "mark_answer")
    assert "In progress: 1." in test_server.get_stage_page("online").text
