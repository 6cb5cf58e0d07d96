"""Closing times, extra time and the release."""

from datetime import datetime, timedelta
from pathlib import Path

import pytest

from grader.gradebook.models import Decision
from grader.gradebook.online_access import compute_online_access
from grader.gradebook.repository import open_gradebook
from grader.services.online.access_control import release_results
from tests.helpers import raises_error, run_successfully, write_table


def format_time(clock_time):
    return f"2027-01-11T{clock_time}:00+01:00"


def make_close(clock_time, code=None):
    return Decision("close", code, argument=clock_time and format_time(clock_time))


def make_grant(minutes, clock_time):
    return Decision("extend", "A", argument=str(minutes), timestamp=format_time(clock_time))


@pytest.mark.parametrize(
    ("decisions", "expected"),
    [
        ([make_grant(20, "08:00"), make_close("10:00")], "10:20"),
        ([make_close("10:00"), make_grant(20, "09:00"), make_close("10:30")], "10:50"),
        ([make_close("10:00"), make_grant(20, "09:00"), make_close("09:30")], "09:50"),
        ([make_close("10:00"), make_grant(20, "09:00"), make_grant(10, "10:15")], "10:30"),
        ([make_close("10:00"), make_grant(20, "14:00"), make_grant(10, "14:05")], "14:30"),
        ([make_close("10:00"), make_grant(20, "14:00"), make_close("15:00")], "15:20"),
        ([make_close("10:00"), make_grant(20, "09:00"), make_close("")], None),
        # Format 1 stored a closing time for the copy, which applies if it is after the class's.
        ([make_close("10:00"), make_close("10:20", "A")], "10:20"),
        ([make_close("10:20", "A"), make_close("11:00")], "11:00"),
        ([make_close("10:20", "A")], None),
        ([make_close("10:00"), make_close("10:20", "A"), make_grant(10, "09:00")], "10:30"),
    ],
)
def test_extra_time_is_a_duration(decisions, expected):
    access = compute_online_access(decisions)
    assert access.get_closing_time("A") == (
        expected and datetime.fromisoformat(format_time(expected))
    )
    assert access.get_closing_time("B") == access.get_closing_time(None)


def load_access(assessment_directory):
    with open_gradebook(assessment_directory) as gradebook:
        return compute_online_access(gradebook.list_decisions())


def test_extra_time_adds_up_and_can_be_removed(test_server):
    code = test_server.key[0]["copy"]
    test_server.post_action("extend", copy=code, minutes=20)
    test_server.post_action("extend", copy=code, minutes=10)
    assert "+30 min" in test_server.get_stage_page("online").text
    assert "Jeanne D" in test_server.post_action("release")
    test_server.post_action("close")
    class_end = load_access(test_server.directory).get_closing_time(None)
    test_server.post_action("close")
    assert load_access(test_server.directory).get_closing_time(code) == class_end + timedelta(
        minutes=30
    )
    test_server.post_action("remove_extra_time", copy=code)
    assert load_access(test_server.directory).get_closing_time(code) == class_end


def test_a_copy_is_reopened_without_extra_time_only_while_the_test_is_open(test_server):
    code = test_server.key[0]["copy"]
    test_server.save_answers(0, {"3b": "1"}, hand_in=True)
    test_server.post_action("extend", copy=code, minutes=0)
    assert test_server.save_answers(0, {}).json()["open"]
    test_server.post_action("close")
    assert "at least one minute" in test_server.post_action("extend", copy=code, minutes=0)


def test_releasing_needs_a_confirmation(test_server):
    test_server.save_answers(0, {"3b": "0,842"}, hand_in=True)
    confirmation = test_server.get_stage_page("release").text
    assert (
        "still open" in confirmation
        and "data-confirm" in confirmation
        and "Zoé Nguyễn" in confirmation
    )
    assert not load_access(test_server.directory).is_released
    test_server.save_answers(1, {"3b": "0"})
    assert "still running for Zoé" in test_server.post_action("release")
    assert not load_access(test_server.directory).is_released
    with open_gradebook(test_server.directory) as gradebook, raises_error("serving.still_running"):
        release_results(gradebook)


def test_a_paper_test_is_released_from_the_teachers_page(test_server):
    run_successfully(
        "grade", test_server.directory, write_table(Path("a.csv"), [{"id": "007", "3b": "0,842"}])
    )
    assert 'value="release"' in test_server.get_stage_page("release").text
    test_server.post_action("release")
    assert "Réponse juste" in test_server.student_client.get(test_server.links[0]).text
