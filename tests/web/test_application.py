"""The application of an assessment, through HTTP requests and `grader serve`."""

import json
import re
import subprocess
import sys
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

import httpx
import pytest

from grader.errors import InputError
from grader.services.online.gradebook_worker import GradebookWorker
from grader.services.online.student_session import AnswerEdit, save_answers
from grader.services.progress import Reporter
from tests.helpers import read_key, replace_in_file, run_cli, run_successfully, write_table


def test_a_page_holds_its_own_copy_and_no_key(test_server):
    test_server.save_answers(1, {"2d": "le secret de Zoé"})
    page = test_server.student_client.get(test_server.links[0]).text
    assert test_server.key[0]["copy"] in page and "Jeanne D" in page
    for private_text in (
        "0,852",
        "rareté",
        "Zoé",
        test_server.key[1]["copy"],
        test_server.key[1]["token"],
        "http",
    ):
        assert private_text not in page


def test_a_printed_code_opens_nothing(test_server):
    code = test_server.key[0]["copy"]
    assert [
        test_server.student_client.get(path).status_code for path in (f"/c/{code}", f"/?key={code}")
    ] == [
        404,
        404,
    ]
    assert code in test_server.student_client.get("/", params={"key": test_server.links[0]}).text


def test_a_parsed_answer_is_the_same_whether_or_not_the_answer_is_right(test_server):
    state = test_server.save_answers(
        0, {"3b": "0.842", "3c": "0.842", "3d": "0,8 ou 0,7", "2a": "98", "3e": "10/11"}
    ).json()
    parsed = {
        label: re.sub(r"<.*?>|\s", "", markup) for label, markup in state["parsed_answers"].items()
    }
    assert parsed["3b"] == parsed["3c"] == "Lucomme:0,842" and "plusieursréponses" in parsed["3d"]
    assert (parsed["2a"], parsed["3e"]) == ("Lucomme:98%", "Lucomme:10/11≈0,909091")


def test_saved_answers_count_and_can_be_erased(test_server):
    test_server.save_answers(0, {"3b": "0,842", "3c": "0,1"}, typed={"3b": 2, "3c": 2})
    assert (
        test_server.save_answers(0, {"3b": "0,8"}, typed={"3b": 1}).json()["answers"]["3b"]
        == "0,842"
    )
    test_server.save_answers(0, {"3c": ""})
    assert [test_server.get_marks()[label]["verdict"] for label in ("3b", "3c")] == [
        "correct",
        "blank",
    ]
    assert "not handed in" in run_successfully("grade", test_server.directory).err


def test_handing_in_is_final_until_the_teacher_reopens(test_server):
    receipt = test_server.save_answers(0, {"3b": "0,1"}, hand_in=True).json()["notice"]
    assert test_server.save_answers(0, {"3b": "0,1"}, hand_in=True).json()["notice"] == receipt
    assert test_server.save_answers(0, {"3b": "0,842"}).json()["answers"]["3b"] == "0,1"
    test_server.post_action("extend", copy=test_server.key[0]["copy"], minutes=5)
    test_server.save_answers(0, {"3b": "", "3c": "0,762"}, hand_in=True)
    assert [test_server.get_marks()[label]["verdict"] for label in ("3b", "3c")] == [
        "blank",
        "correct",
    ]
    assert '"0,1"' in run_successfully("explain", test_server.directory, "007", "3b").out


def test_results_stay_secret_until_extra_time_ends_and_they_are_released(test_server):
    test_server.save_answers(0, {"3b": "0,842"})
    assert "Jeanne D" in test_server.post_action("release")
    test_server.post_action("close")
    assert test_server.save_answers(0, {"3b": "1"}).json()["late"] == ["3b"]
    assert "Testé sur" not in test_server.student_client.get(test_server.links[2]).text
    test_server.post_action("extend", copy=test_server.key[1]["copy"], minutes=20)
    assert "Zoé Nguyễn" in test_server.post_action("release")
    assert "Réponse juste" not in test_server.student_client.get(test_server.links[0]).text
    assert test_server.student_client.get("/practice/1/5").status_code == 409
    assert test_server.save_answers(1, {"3b": "1"}, hand_in=True).status_code == 200
    test_server.post_action("release")
    assert "Réponse juste" in test_server.student_client.get(test_server.links[0]).text
    assert test_server.save_answers(2, {"3b": "0,842"}).json()["late"] == ["3b"]
    assert test_server.student_client.get("/practice/1/5").status_code == 200
    test_server.post_action("withhold")
    assert "Réponse juste" not in test_server.student_client.get(test_server.links[0]).text


@pytest.mark.parametrize(
    "path",
    [
        "",
        "/poll",
        "/assessment/online",
        "/assessment/results",
        "/assessment/review",
        "/assessment/slips",
        "/assessment/links.csv",
        "/assessment/collect",
        "/assessment/access",
        "/assessment/late",
        "/assessment/history?code=A",
        "/assessment/documents/teacher/key.pdf",
        "?secret=é",
    ],
)
def test_the_teachers_pages_need_the_secret(test_server, path):
    for reply in (
        test_server.student_client.get(f"/teacher{path}"),
        test_server.student_client.post(f"/teacher{path}"),
    ):
        assert reply.status_code == 403 and test_server.key[0]["copy"] not in reply.text


def test_other_sites_and_hosts_are_refused(test_server):
    origin = {"Origin": "http://elsewhere.test"}
    assert (
        test_server.student_client.post(
            test_server.links[0], json={"answers": {"3b": "1"}}, headers=origin
        ).status_code
        == 403
    )
    assert (
        test_server.teacher_client.post(
            "/teacher/assessment/access", data={"action": "release"}, headers=origin
        ).status_code
        == 403
    )
    assert (
        test_server.student_client.get(
            test_server.links[0], headers={"Host": "elsewhere.test"}
        ).status_code
        == 400
    )


def test_limits_stop_one_student_only(test_server):
    assert test_server.save_answers(0, {"2d": "x" * 20_001}).status_code == 413
    assert test_server.save_answers(0, {"2d": "x" * 2 * 10**6}).status_code == 413
    assert (
        test_server.save_answers(0, {"9z": "1"}).status_code
        == test_server.student_client.post(test_server.links[0], content="{").status_code
        == 400
    )
    responses = (
        test_server.student_client.post(test_server.links[0], content="{") for _ in range(2000)
    )
    assert any(response.status_code == 429 for response in responses)
    assert {test_server.student_client.get("/c/wrong").status_code for _ in range(160)} == {404}
    assert test_server.save_answers(1, {"3b": "1"}).status_code == 200


def test_uploads_downloads_and_results_agree_with_the_gradebook(test_server):
    run_successfully(
        "grade", test_server.directory, write_table(Path("a.csv"), [{"id": "13", "3b": "1"}])
    )
    table = f"copy;3b\n{test_server.key[0]['copy']};0,842\nAAAAAA;1\n".encode()
    page = test_server.run_job("collect", files={"files": ("../../notes.csv", table)}).text
    assert "notes.csv, line 3" in page and (test_server.directory / "uploads/notes.csv").exists()
    test_server.save_answers(1, {"3b": "0,842"})
    assert not (test_server.directory / "results/grades.csv").exists()
    download = test_server.get_stage_page("export/grades.csv").content
    test_server.application.shut_down(Reporter())
    assert (test_server.directory / "results/grades.csv").read_bytes() == download
    assert test_server.run_job("export/feedback").content.startswith(b"%PDF")
    assert (
        f"http://school.test/c/{test_server.key[2]['token']}"
        in test_server.get_stage_page("links.csv").text
    )


def test_a_rebuild_reaches_a_running_server(test_server, working_directory):
    replace_in_file(working_directory / "roster.csv", "12,", "5,Nouvel Élève\n12,")
    replace_in_file(working_directory / "bilan.yaml", "Testé sur", "Évalué sur")
    run_successfully("build", "controle", "--roster", "roster.csv")
    assert (
        "Évalué sur"
        in test_server.student_client.get(f"/c/{read_key(test_server.directory)[1]['token']}").text
    )


def start_serve_command(*arguments):
    command = [sys.executable, "-m", "grader", "serve", *arguments, "--port", "0"]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8")
    return process, process.stdout.readline().split()[1]


def test_an_acknowledged_answer_survives_a_kill(working_directory):
    run_successfully("build", "controle", "--format", "html", "--out", "out")
    (entry,) = read_key(working_directory / "out")
    process, url = start_serve_command("out")
    with process:
        try:
            reply = httpx.post(
                f"{url}c/{entry['token']}",
                json={"answers": {"3b": "0,842"}},
                trust_env=False,
                timeout=120,
            )
        finally:
            process.kill()
    assert url.startswith("http://127.0.0.1:") and reply.status_code == 200
    assert (
        json.loads(run_successfully("grade", "out", "--json").out)[0]["marks"]["3b"]["verdict"]
        == "correct"
    )


def test_practice_excludes_an_unreleased_assessment(working_directory):
    (working_directory / "test.yaml").write_text("title: T\nexercises: [bilan]")
    run_successfully("build", "test", "--format", "html")
    assert "unreleased test" in run_cli("serve", "test.yaml", "--practice").err
    assert "this is a test" in run_cli("serve", "build/test", "--practice").err
    process, url = start_serve_command("controle.yaml", "--practice")
    with process:
        try:
            menu = httpx.get(url, follow_redirects=True, trust_env=False, timeout=120).text
        finally:
            process.kill()
    assert "toujours non" in menu and "Bilan" not in menu


def test_waiting_for_the_gradebook_does_not_make_an_answer_late(test_server):
    arrival_time = datetime.now().astimezone() - timedelta(seconds=1)
    test_server.post_action("close")
    token, edits = test_server.key[0]["token"], [AnswerEdit("3b", "0,842")]
    test_server.worker.submit_job(
        lambda gradebook, cache: save_answers(
            gradebook, cache.copies_by_token[token], edits, hand_in=False, arrival_time=arrival_time
        )
    ).result()
    assert test_server.get_marks()["3b"]["verdict"] == "correct"


def test_a_poll_keeps_the_results_and_a_late_answer_outdates_them(test_server):
    test_server.save_answers(0, {"3b": "0,842"}, hand_in=True)
    run_successfully("grade", test_server.directory)
    grades_file = test_server.directory / "results/grades.csv"
    assert test_server.save_answers(0, {}).status_code == 200
    assert grades_file.exists()
    assert test_server.save_answers(0, {"3b": "1"}).status_code == 200
    assert not grades_file.exists()


def test_results_are_written_on_request_but_not_while_students_can_save(test_server, no_feedback):
    test_server.save_answers(0, {"3b": "0,842"})
    response = test_server.teacher_client.post("/teacher/assessment/export/results")
    assert "still open" in response.json()["message"]
    test_server.post_action("close")
    assert not (test_server.directory / "results/grades.csv").exists()
    test_server.run_job("export/results")
    assert (test_server.directory / "results/grades.csv").exists()


def test_the_teacher_is_told_once_that_nothing_can_be_saved(test_server):
    reporter, warnings = Reporter(), []
    reporter.warn = warnings.append
    worker = GradebookWorker(test_server.directory, reporter)
    (test_server.directory / "gradebook.sqlite").write_bytes(b"damaged" * 100)
    for _ in range(2):
        assert isinstance(worker.submit_job(lambda gradebook, cache: None).exception(), InputError)
    assert [warning.code for warning in warnings] == ["serving.cannot_save"]
    assert test_server.save_answers(0, {"3b": "1"}).status_code == 503


def test_a_released_test_keeps_the_exercises_of_another_secret(test_server, working_directory):
    (working_directory / "test.yaml").write_text("title: T\nexercises: [bilan]")
    run_successfully("build", "test", "--format", "html")
    test_server.post_action("release")
    menu = test_server.student_client.get("/practice").text
    assert "toujours non" in menu and "Bilan" not in menu


@pytest.mark.skipif(sys.platform == "win32", reason="there, terminating is killing")
def test_results_are_written_when_the_server_is_terminated(working_directory):
    run_successfully("build", "controle", "--format", "html", "--out", "out")
    link = f"c/{read_key(working_directory / 'out')[0]['token']}"
    process, url = start_serve_command("out")
    with process:
        try:
            httpx.post(url + link, json={"answers": {"3b": "0,842"}}, trust_env=False, timeout=120)
        finally:
            process.terminate()
        process.communicate()
    assert process.returncode == 0 and (working_directory / "out/results/grades.csv").exists()


@pytest.mark.parametrize("url", ["http://[", "ftp://a.test", "a.test", "https://a.test/x"])
def test_a_bad_public_address_is_refused(working_directory, url):
    assert "not a site's address" in run_cli("serve", "out", "--url", url).err


def test_oversized_headers_are_rejected(test_server):
    # The server state and closes; the reset may reach the client before the reply does.
    with suppress(httpx.NetworkError):
        assert (
            test_server.student_client.get(
                test_server.links[0], headers={"Padding": "x" * 10**6}
            ).status_code
            == 400
        )
    assert test_server.save_answers(0, {"2d": "é" * 20_000}).status_code == 200


def test_a_student_gets_no_detail_of_an_error_but_the_teacher_does(test_server, monkeypatch):
    monkeypatch.setenv("GRADER_LANGUAGE", "en")
    (test_server.directory / "gradebook.sqlite").write_bytes(b"damaged" * 100)
    student_message = test_server.save_answers(0, {"3b": "1"}).json()["message"]
    assert student_message.startswith("Le serveur n’a pas pu") and "sqlite" not in student_message
    assert "gradebook.sqlite" in test_server.teacher_client.get("/teacher").json()["message"]
