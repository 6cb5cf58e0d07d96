"""No grade goes wrong and no work is lost when the state changes behind a page or a job."""

import html
import os
import re
import shutil
from pathlib import Path
from threading import Event, Thread

import pytest

from grader.gradebook.repository import open_gradebook
from grader.messages import Message
from grader.services.online import class_results, uploads
from grader.services.progress import Reporter
from grader.services.workspace.jobs import JobCancelledError
from grader.web.teacher.context import JobOutcome
from tests.helpers import read_key, replace_in_file, run_successfully
from tests.web.conftest import TIMEOUT_SECONDS
from tests.web.teacher.conftest import WorkspaceServer
from tests.web.teacher.test_stages import (
    EXERCISE,
    SHEET,
    build_with_command,
    get_grades,
    get_text,
    put_online,
    upload_files,
)


@pytest.fixture
def server(workspace_server, loopback_classroom, no_feedback):
    Path("somme.yaml").write_text(EXERCISE, "utf-8")
    Path("devoir.yaml").write_text(SHEET, "utf-8")
    return workspace_server


def build_with_seed():
    options = "--roster", "roster.csv", "--format", "html", "--seed", 1, "--out", "devoir"
    run_successfully("build", "devoir", *options)
    return [entry["copy"] for entry in read_key(Path("devoir"))]


def correct_copy(server, code, action, **fields):
    """Post a correction of question 1, and return the URL of its undo."""
    url = f"/teacher/assessment/copy?assessment=devoir&code={code}"
    match = re.search(r'name="fingerprint" value="(.*?)"', server.client.get(url).text)
    fingerprint = html.unescape(match[1]) if match else ""
    server.submit_form(url, action=action, label="1", fingerprint=fingerprint, **fields)
    return pop_undo_url(server)


def pop_undo_url(server):
    return f"/teacher/undo/{server.context.pop_notices()[-1].undo_id}"


def run_job(server, url, **fields):
    """Post a form whose job may fail, and return the text of the notices."""
    server.context.jobs[server.client.post(url, data=fields).json()["job"]].wait()
    return " ".join(text for notice in server.context.pop_notices() for text in notice.sentences)


def test_an_assessment_rebuilt_from_scratch_at_the_same_path_uses_its_own_key(server):
    build_with_seed()
    upload_files(server, {"a.csv": "id,1\n007,10\n12,11\n"})
    assert get_grades(server) == ["20", "0", ""]
    shutil.rmtree("devoir")
    replace_in_file(Path("somme.yaml"), "answer: 10", "answer: 11")
    build_with_seed()
    upload_files(server, {"a.csv": "id,1\n007,10\n12,11\n"})
    assert get_grades(server) == ["0", "20", ""]


def test_an_undo_does_not_reach_another_assessment_at_the_same_path(server):
    undo_url = correct_copy(server, build_with_seed()[0], "points", points="1")
    server.submit_form("/teacher/assessments/delete?assessment=devoir")
    correct_copy(server, build_with_seed()[0], "points", points="1")
    assert server.client.post(undo_url).status_code == 409
    assert get_grades(server)[0] == "5"


def test_corrections_of_one_answer_are_undone_latest_first(server):
    first_code, second_code, _ = build_with_seed()
    first_url = correct_copy(server, first_code, "points", points="1")
    second_url = correct_copy(server, first_code, "points", points="3")
    correct_copy(server, second_code, "points", points="2")
    assert server.client.post(first_url).status_code == 409
    server.submit_form(second_url)
    assert get_grades(server) == ["5", "10", ""]
    server.submit_form(first_url)
    assert get_grades(server) == ["", "10", ""]


def test_an_undo_does_not_restore_points_from_before_a_rebuild(server):
    code = build_with_seed()[0]
    upload_files(server, {"a.csv": "id,1\n007,9\n"})
    correct_copy(server, code, "points", points="2")
    undo_url = correct_copy(server, code, "reset")
    replace_in_file(Path("somme.yaml"), "points: 4", "points: 2")
    build_with_seed()
    assert server.client.post(undo_url).status_code == 409
    assert get_grades(server)[0] == "0"


def test_the_queue_does_not_overwrite_points_given_in_another_tab(server):
    code = build_with_seed()[0]
    upload_files(server, {"a.csv": "id,1\n007,dix ou onze\n"})
    page = server.client.get(f"/teacher/assessment/copy?assessment=devoir&code={code}").text
    fingerprint = html.unescape(re.search(r'name="fingerprint" value="(.*?)"', page)[1])
    correct_copy(server, code, "points", points="3")
    body = {"answers": [[code, "1", fingerprint]], "points": "0"}
    response = server.client.post("/teacher/assessment/review?assessment=devoir", json=body)
    assert (response.status_code, get_grades(server)[0]) == (409, "15")


def test_a_refused_undo_of_a_class_deletion_changes_nothing(server):
    build_with_command()
    server.submit_form("/teacher/class/delete?name=roster.csv")
    undo_url, link = pop_undo_url(server), Path("devoir/class.json").read_text("utf-8")
    Path("roster.csv").write_text("name\nAda Byron\n", "utf-8")
    assert server.client.post(undo_url).status_code == 409
    assert Path("devoir/class.json").read_text("utf-8") == link
    Path("roster.csv").unlink()
    server.submit_form(undo_url)
    assert "Jeanne" in Path("roster.csv").read_text("utf-8")


def test_class_grades_do_not_depend_on_the_modification_time(server):
    """FAT, which USB drives use, rounds it to two seconds."""
    code, path = build_with_seed()[0], Path("devoir/gradebook.sqlite")
    for points, expected_grade in (("1", "5"), ("3", "15")):
        correct_copy(server, code, "points", points=points)
        get_grades(server)
        os.utime(path, (10**9, 10**9))
        rows = server.client.get("/teacher/class/export?name=roster.csv&format=csv").text
        assert rows.splitlines()[1].split(",")[-1] == expected_grade


def test_a_class_export_names_the_assessment_that_its_averages_omit(server):
    build_with_command()
    Path("devoir/gradebook.sqlite").write_bytes(b"damaged" * 100)
    assert "devoir" in server.client.get("/teacher/class/export?name=roster.csv&format=csv").text


def test_an_upload_keeps_the_different_file_that_it_replaces(server):
    build_with_command()
    for text in ("id,1\n007,10\n", "id,1\n12,10\n", "id,1\n12,10\n"):
        upload_files(server, {"a.csv": text})
    assert [p.read_text("utf-8") for p in Path("devoir/backups").glob("a*.csv")] == [
        "id,1\n007,10\n"
    ]


def test_two_uploads_of_one_name_at_once_are_both_recorded(server, monkeypatch):
    build_with_command()
    import_uploads, has_second_arrived = uploads.import_uploads, Event()

    def import_after_second_upload(*arguments):
        has_second_arrived.wait(TIMEOUT_SECONDS)
        return import_uploads(*arguments)

    monkeypatch.setattr(uploads, "import_uploads", import_after_second_upload)
    for text in ("id,1\n007,10\n", "id,1\n12,9\n"):
        files = {"files": ("a.csv", text)}
        server.client.post("/teacher/assessment/collect?assessment=devoir", files=files)
    has_second_arrived.set()
    for job in server.context.jobs.values():
        job.wait()
    assert get_grades(server) == ["20", "0", ""]


def test_an_assessment_is_not_deleted_while_a_job_may_write_to_it(server):
    build_with_command()
    is_finished = Event()
    message = Message("app.save")
    server.context.start_job(message, lambda _: is_finished.wait() and JobOutcome(message))
    response = server.client.post("/teacher/assessments/delete?assessment=devoir")
    is_finished.set()
    assert response.status_code == 409 and Path("devoir").is_dir()


@pytest.mark.parametrize(
    ("url", "step_name"),
    [
        ("/teacher/sample", "grader.simulation.demo.build_assessment"),
        ("/teacher/retake?assessment=devoir", "grader.services.building.retake.render_copies"),
    ],
)
def test_a_job_shows_and_leaves_no_partial_assessment(server, monkeypatch, url, step_name):
    build_with_command()
    upload_files(server, {"a.csv": "id,1\n007,9\n"})
    visible_paths = []

    def cancel_step(*arguments):
        visible_paths.extend(server.root.glob("build/[!.]*"))
        raise JobCancelledError

    monkeypatch.setattr(step_name, cancel_step)
    assert "Cancelled" in run_job(server, url)
    assert visible_paths == list(server.root.glob("build/*")) == []


def test_a_build_reads_nothing_outside_the_workspace(server, tmp_path_factory):
    outside_directory = tmp_path_factory.mktemp("outside")
    (outside_directory / "somme.yaml").write_text(EXERCISE, "utf-8")
    (outside_directory / "linked.yaml").write_text(SHEET.replace("Devoir", "Secret"), "utf-8")
    Path("linked.yaml").symlink_to(outside_directory / "linked.yaml")
    assert "Secret" not in server.client.get("/teacher/assessments/new").text
    build_with_command()
    Path("somme.yaml").unlink()
    Path("somme.yaml").symlink_to(outside_directory / "somme.yaml")
    for url in ("/teacher/assessments/new", "/teacher/assessments/update?assessment=devoir"):
        assert "not in the workspace" in run_job(server, url, sheet="devoir", copy_count=1)


def test_a_link_to_an_outside_directory_breaks_no_page_and_gets_no_file(server, tmp_path_factory):
    Path("build").symlink_to(outside_directory := tmp_path_factory.mktemp("outside"))
    os.utime(outside_directory, (0, 0))
    assert server.client.get("/teacher").status_code == 200
    run_job(server, "/teacher/assessments/new", sheet="devoir", copy_count=1)
    assert outside_directory.stat().st_mtime == 0


def test_a_locked_assessment_does_not_block_the_pages_of_another(server, monkeypatch):
    build_with_command()
    build_with_command("other")
    is_loading, worker_class = Event(), class_results.GradebookWorker

    def create_worker(*arguments):
        is_loading.set()
        return worker_class(*arguments)

    monkeypatch.setattr("grader.web.teacher.assessments.GradebookWorker", create_worker)
    with open_gradebook(Path("other")):
        (thread := Thread(target=get_text, args=(server, "online", "other"))).start()
        is_loading.wait(TIMEOUT_SECONDS)
        url = "/teacher/assessment/online?assessment=devoir"
        assert server.client.get(url, timeout=20).status_code == 200
    thread.join()


def test_a_save_waits_for_the_marking_of_one_slow_copy_at_most(server, monkeypatch):
    build_with_command()
    upload_files(server, {"a.csv": "id,1\n007,10\n12,9\n"})
    worker, events = server.context.assessments.open_directory(server.root / "devoir").worker, []
    mark_copy = class_results.mark_and_store_copy

    def mark_while_a_save_arrives(gradebook, copy):
        events.append("mark")
        worker.submit_job(lambda *_: events.append("save"))
        return mark_copy(gradebook, copy)

    monkeypatch.setattr(class_results, "_JOB_SECONDS", 0)
    monkeypatch.setattr(class_results, "mark_and_store_copy", mark_while_a_save_arrives)
    assert get_grades(server) == ["20", "0", ""]
    assert events[:3] == ["mark", "save", "mark"]


def test_a_rebuild_defers_the_result_files_so_that_saves_wait_less(server):
    build_with_command()
    Path("a.csv").write_text("id,1\n007,10\n", "utf-8")
    run_successfully("grade", "devoir", "a.csv")
    server.submit_form("/teacher/assessment/print/spares?assessment=devoir", count=1)
    assert not (path := Path("devoir/results/grades.csv")).exists()
    server.application.shut_down(Reporter())
    assert "Jeanne" in path.read_text("utf-8")


def test_only_an_upload_may_have_a_large_body(server):
    body = {"names": ["a" * 11 * 10**6]}
    assert server.client.post("/teacher/poll", json=body).status_code == 413


def test_the_home_page_offers_to_resume_what_was_online_before_a_restart(server, start_server):
    key = build_with_command()
    put_online(server)
    assert "went offline" not in server.client.get("/teacher").text
    server.context.shut_down()
    restarted_server = WorkspaceServer(start_server, server.root)
    assert "went offline" in restarted_server.client.get("/teacher").text
    assert put_online(restarted_server).get(f"/c/{key[0]['token']}").status_code == 200
    restarted_server.submit_form("/teacher/assessments/online?assessment=devoir", offline=1)
    assert "went offline" not in restarted_server.client.get("/teacher").text
