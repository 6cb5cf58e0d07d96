"""Saves around the closing time, on several devices and across restarts."""

import csv
import random
import re
import time
from datetime import datetime, timedelta

import pytest

from grader.gradebook import answer_history
from grader.gradebook.answer_history import AnswerHistory
from grader.gradebook.models import Decision
from grader.services.online.late_answers import list_late_warnings
from grader.services.online.student_session import AnswerEdit, save_answers
from tests.helpers import run_successfully


def run_job(test_server, job):
    return test_server.worker.submit_job(job).result()


def get_time_ms(offset_seconds=0):
    return int((time.time() + offset_seconds) * 1000)


def close_earlier(test_server, seconds):
    closing_time = datetime.now().astimezone() - timedelta(seconds=seconds)
    decision = Decision("close", argument=closing_time.isoformat())
    run_job(test_server, lambda gradebook, _: gradebook.add_decision(decision))
    return closing_time


def list_history(test_server, student_index=0):
    code = test_server.key[student_index]["copy"]
    revisions = run_job(
        test_server, lambda gradebook, _: AnswerHistory(gradebook.connection).list_revisions(code)
    )
    return [(revision.text, revision.status) for revision in revisions]


def list_warnings(test_server):
    return run_job(
        test_server, lambda gradebook, cache: list_late_warnings(gradebook, cache.copies)
    )


def read_late_forms(test_server):
    return re.findall(r'name="revisions" value="(.*?)"', test_server.get_stage_page("online").text)


def decide_late(test_server, action, revisions):
    test_server.teacher_client.post(
        "/teacher/assessment/late", data={"action": action, "revisions": revisions}
    )


def download_file(test_server, name):
    return test_server.get_stage_page(f"export/{name}").content


def read_grade_rows(test_server):
    """Return the status, grade and notes of the first two students, after asserting that the
    download and the output of `grader grade` agree."""
    run_successfully("grade", test_server.directory)
    data = (test_server.directory / "results/grades.csv").read_bytes()
    assert data == download_file(test_server, "grades.csv")
    header, *rows = csv.reader(data.decode("utf-8-sig").splitlines(), delimiter=";")
    status_index = header.index("1a") - 1
    return [(row[status_index], row[-3], row[-1]) for row in rows[:2]]


def count_lms_rows(test_server):
    """Return the numbers of student rows in moodle.csv and canvas.csv."""
    return [
        len(download_file(test_server, name).splitlines()) - header_count
        for name, header_count in (("moodle.csv", 1), ("canvas.csv", 2))
    ]


@pytest.mark.parametrize(
    ("typed_seconds", "arrived_seconds", "is_counted"),
    [
        (-5, -1, True),
        (-0.3, 0.2, True),
        (0.5, 0.9, True),
        (-60, 9, True),
        (-60, 11, False),
        (2, 3, False),
        (10**9, 3, False),
        (-60, 86_400, False),
    ],
)
def test_a_save_counts_if_typed_in_time_and_in_flight(
    test_server, typed_seconds, arrived_seconds, is_counted
):
    closing_time = close_earlier(test_server, 100_000)
    edits = [AnswerEdit("3b", "0,842", int((closing_time.timestamp() + typed_seconds) * 1000))]
    arrival_time = closing_time + timedelta(seconds=arrived_seconds)

    def run_save(gradebook, cache):
        copy = cache.copies_by_token[test_server.key[0]["token"]]
        save_answers(gradebook, copy, edits, hand_in=False, arrival_time=arrival_time)
        return copy.code in gradebook.load_submissions()

    assert run_job(test_server, run_save) == is_counted
    assert list_history(test_server) == [("0,842", "saved" if is_counted else "late")]


def test_a_hand_in_that_is_in_flight_gets_a_receipt(test_server, monkeypatch):
    monkeypatch.setattr("grader.services.online.student_session.IN_FLIGHT_SECONDS", 600)
    close_earlier(test_server, 1)
    state = test_server.save_answers(
        0, {"3b": "0,842"}, typed={"3b": get_time_ms(-2)}, hand_in=True
    ).json()
    assert "Votre reçu" in state["notice"] and state["answers"]["3b"] == "0,842"


def test_a_late_answer_counts_only_once_accepted(test_server):
    test_server.save_answers(0, {"3b": "0,8", "3c": "0,762"})
    close_earlier(test_server, 60)
    state = test_server.save_answers(0, {"3b": "0,842", "3c": "0,762"}).json()
    assert (state["answers"]["3b"], state["boxes"]["3b"], state["late"]) == ("0,8", "0,842", ["3b"])
    assert test_server.get_marks()["3b"]["typed"] == "0,8"
    test_server.restart_application()
    (warning,) = list_warnings(test_server)
    assert (warning.code, warning.parameters["labels"]) == ("serving.late_answers", ["3b"])
    assert "Jeanne D'Arc" in warning.parameters["copy"]
    (revisions,) = read_late_forms(test_server)

    decide_late(test_server, "decline_late", revisions)
    assert "pas été acceptées" in test_server.save_answers(0, {}).json()["late_notice"]
    assert (test_server.get_marks()["3b"]["typed"], list_warnings(test_server)) == ("0,8", [])

    decide_late(test_server, "accept_late", revisions)
    assert not (test_server.directory / "results/grades.csv").exists()
    assert [test_server.get_marks()[label]["verdict"] for label in ("3b", "3c")] == [
        "correct",
        "correct",
    ]
    assert "ont été acceptées" in test_server.save_answers(0, {}).json()["late_notice"]
    assert ("0,8", "saved") in list_history(test_server) and read_late_forms(test_server) == []


@pytest.mark.parametrize(
    ("action", "expected_grades", "expected_row_count"),
    [("decline_late", ["10", ""], 1), ("accept_late", ["20", "10"], 2)],
)
def test_a_student_is_pending_until_late_answers_are_decided(
    table_server, action, expected_grades, expected_row_count
):
    grades_file = table_server.directory / "results/grades.csv"
    table_server.save_answers(0, {"1a": "1; 2; 3; 4"})
    close_earlier(table_server, 60)
    assert read_grade_rows(table_server)[0][1] == "10"
    for student_index in (0, 1):
        for text in ("1", "10"):
            table_server.save_answers(student_index, {"1b": text})
    assert not grades_file.exists()
    note = "Des réponses en retard attendent votre décision sur la page de l’enseignant."
    assert read_grade_rows(table_server) == [
        ("à corriger", "", f"Total provisoire. {note}"),
        ("à corriger", "", note),
    ]
    assert count_lms_rows(table_server) == [0, 0]
    assert "</html>" in table_server.get_stage_page("report").raise_for_status().text

    for revisions in read_late_forms(table_server):
        decide_late(table_server, action, revisions)
    assert not grades_file.exists()
    assert [row[1:] for row in read_grade_rows(table_server)] == [
        (grade, "") for grade in expected_grades
    ]
    assert count_lms_rows(table_server) == [expected_row_count] * 2


def test_a_late_answer_after_the_release_changes_no_status(table_server):
    def is_pending_on_page():
        return "Note en attente" in table_server.student_client.get(table_server.links[0]).text

    long_text = "1 + " * 30
    table_server.save_answers(0, {"1a": "1; 2; 3; 4"}, hand_in=True)
    table_server.save_answers(0, {"1b": long_text})
    table_server.post_action("release")
    assert is_pending_on_page()
    table_server.save_answers(0, {"1b": long_text + "1"})
    assert is_pending_on_page()

    decide_late(table_server, "decline_late", *read_late_forms(table_server))
    rows = read_grade_rows(table_server)
    assert [grade for _, grade, _ in rows] == ["10", ""]
    for student_index in (0, 1):
        table_server.save_answers(student_index, {"1b": "10"})
    assert (table_server.directory / "results/grades.csv").exists()
    assert read_grade_rows(table_server) == rows and not is_pending_on_page()
    assert len(list_warnings(table_server)) == 2


def test_a_slow_page_load_does_not_backdate_edits(table_server, page):
    def delay_script(route):
        time.sleep(4)
        route.continue_()

    page.route("**/scripts/*", delay_script)
    page.goto(table_server.links[0])
    table_server.save_answers(0, {"1b": "3"}, typed={"1b": get_time_ms(-2)})
    with page.expect_response(lambda response: response.request.method == "POST"):
        page.fill("[name='1b']", "10")
    assert list_history(table_server) == [("3", "saved"), ("10", "saved")]


def test_accepting_covers_only_the_texts_that_the_teacher_saw(test_server):
    test_server.save_answers(0, {"3b": "0,1"}, hand_in=True)
    test_server.save_answers(0, {"3b": "0,2", "3c": "0,762"})
    (revisions,) = read_late_forms(test_server)
    test_server.save_answers(0, {"3b": "0,842", "3d": "0,8"})
    decide_late(test_server, "accept_late", revisions)
    state = test_server.save_answers(0, {}).json()
    assert [state["answers"][label] for label in ("3b", "3c", "3d")] == ["0,1", "0,762", ""]
    assert state["late"] == ["3b", "3d"] and "Votre reçu" in state["notice"]


def test_a_save_after_the_release_never_counts_by_itself(test_server):
    test_server.post_action("release")
    assert test_server.save_answers(0, {"3b": "0,842"}, typed={"3b": get_time_ms(-5)}).json()[
        "late"
    ] == ["3b"]
    assert "after the solutions were released" in test_server.get_stage_page("online").text


def test_reopening_accepts_the_late_answers_of_that_copy_only(test_server):
    close_earlier(test_server, 60)
    for student_index in (0, 1):
        test_server.save_answers(student_index, {"3b": "0,842"})
    test_server.post_action("extend", copy=test_server.key[0]["copy"], minutes=5)
    assert [test_server.save_answers(index, {}).json()["answers"]["3b"] for index in (0, 1)] == [
        "0,842",
        "",
    ]


def test_a_stale_tab_does_not_overwrite_after_a_restart(test_server):
    stale_ms = get_time_ms(-30)
    test_server.save_answers(0, {"3b": "0,842"}, typed={"3b": get_time_ms()})
    test_server.restart_application()
    for _ in range(2):
        state = test_server.save_answers(0, {"3b": "<i>0,1"}, typed={"3b": stale_ms}).json()
    assert state["answers"]["3b"] == "0,842"
    assert list_history(test_server) == [("<i>0,1", "stale"), ("0,842", "saved")]
    assert (
        "&lt;i&gt;0,1"
        in test_server.get_stage_page("history", code=test_server.key[0]["copy"]).text
    )


def test_a_stale_tab_does_not_overwrite_an_answer_stored_by_format_1(test_server):
    test_server.save_answers(0, {"3b": "0,842"})
    run_job(
        test_server,
        lambda gradebook, _: gradebook.connection.execute("DELETE FROM answer_revisions"),
    )
    state = test_server.save_answers(
        0, {"3b": "0,1", "3c": "0,762"}, typed={"3b": 5, "3c": 5}
    ).json()
    assert (state["answers"]["3b"], state["answers"]["3c"]) == ("0,842", "0,762")


@pytest.mark.parametrize("seed", range(3))
def test_the_last_text_of_each_cell_counts_in_any_order_of_arrival(table_server, seed):
    rng = random.Random(seed)
    edits = [
        (rng.randrange(4), rng.choice(["", str(time_ms)]), time_ms) for time_ms in range(1, 25)
    ]
    expected = dict.fromkeys(range(4), "") | {cell: text for cell, text, _ in edits}
    for cell, text, time_ms in rng.sample(edits * 2, 2 * len(edits)):
        state = table_server.save_answers(
            0, {f"1a#{cell}": text}, typed={f"1a#{cell}": time_ms}
        ).json()
    assert state["answers"]["1a"] == "; ".join(expected.values())
    assert [text for text, _ in list_history(table_server)] == [text for _, text, _ in edits]


def test_a_bad_cell_is_rejected(table_server):
    for answers in ({"1a#4": "1"}, {"1a#-1": "1"}, {"1a#x": "1"}, {"1b#0": "1"}, {"1a#0": "1; 2"}):
        assert table_server.save_answers(0, answers).status_code == 400


def test_an_essay_keeps_every_deleted_passage_but_not_every_keystroke(test_server):
    opening = "Le modèle répond toujours non. " * 5
    for text in (opening, opening + "Faux", "Oui. " + opening + "Faux", "Oui. " + opening):
        test_server.save_answers(0, {"2d": text})
    expected = ["Oui. " + opening + "Faux", "Oui. " + opening]
    assert [text for text, _ in list_history(test_server)] == expected


def test_the_history_of_a_question_is_bounded(test_server, monkeypatch):
    monkeypatch.setattr(answer_history, "MAX_REVISIONS", 3)
    for text in "12345":
        state = test_server.save_answers(0, {"3b": text}).json()
    assert state["answers"]["3b"] == "5"
    assert [text for text, _ in list_history(test_server)] == ["1", "2", "5"]
