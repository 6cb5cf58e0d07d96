"""The results grid, each student's copy, the corrections and their undo, and the report."""

import json
import re
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from grader.engine.marking import VariantMarker
from grader.gradebook import result_cache
from tests.helpers import read_key
from tests.web.browser_helpers import check_page
from tests.web.conftest import TIMEOUT_SECONDS
from tests.web.teacher.marking_helpers import MarkedAssessment

pytestmark = pytest.mark.usefixtures("no_feedback")
JEANNE, ZOE, LE_GALL = "Jeanne D'Arc", "Zoé Nguyễn", "=Le_Gall & Fils"


@pytest.fixture
def assessment(workspace_server):
    """Jeanne has only 3c right, Zoé has everything right but 2d blank, and Le Gall is absent."""
    assessment = MarkedAssessment(workspace_server)
    assessment.save_answers(0, {"3b": "0,1", "3c": "0,762"})
    assessment.save_answers(1, assessment.key[1]["answers"] | {"2d": ""})
    return assessment


def test_the_grid_is_searched_sorted_and_paginated(assessment, monkeypatch):
    grid = assessment.read_grid()
    assert list(grid) == [JEANNE, ZOE, LE_GALL] and grid[LE_GALL][0] == "absent"
    assert {"✓ 1", "✗ 0", "○ 0"} == set(grid[JEANNE][1:])
    assert list(assessment.read_grid("&search=NGUYEN zoe")) == [ZOE]
    assert list(assessment.read_grid("&order=-grade")) == [ZOE, JEANNE, LE_GALL]
    assert list(assessment.read_grid("&order=name")) == [LE_GALL, JEANNE, ZOE]
    monkeypatch.setattr("grader.web.teacher.routes.marking.results.ROWS_PER_PAGE", 2)
    assert (
        list(assessment.read_grid("&page=2")) == list(assessment.read_grid("&page=9")) == [LE_GALL]
    )


def test_a_pool_has_a_column_for_each_exercise(workspace_server):
    for name, answer in (("un", 1), ("deux", 2)):
        source = f"title: {name}\nparts: {{x: {{ask: Combien, answer: {answer}, decimals: 0}}}}"
        Path(f"{name}.yaml").write_text(source, "utf-8")
    Path("pool.yaml").write_text("title: Pool\nexercises: [{pick: 1, from: [un, deux]}]", "utf-8")
    assessment = MarkedAssessment(workspace_server, "--seed", 2, sheet="pool")
    for index, entry in enumerate(assessment.key):
        assessment.save_answers(index, entry["answers"])
    expected = {"1": ["✓ 1", "·"], "2": ["·", "✓ 1"]}
    assert [cells[1:] for cells in assessment.read_grid().values()] == [
        expected[answer] for entry in assessment.key for answer in entry["answers"].values()
    ]


@pytest.mark.parametrize(
    ("action", "fields"),
    [
        ("points", {"label": "3c", "points": "0,5"}),
        ("transcribe", {"label": "3b", "transcription": "0,842"}),
        ("cancel", {"label": "3c"}),
        ("excuse", {}),
        ("withdraw", {}),
        ("assign", {"student": "13"}),
    ],
)
def test_a_correction_changes_the_grid_and_its_undo_restores_it(assessment, action, fields):
    before = assessment.read_grid()
    assert assessment.correct_copy(0, action, **fields).status_code == 200
    after = assessment.read_grid()
    assert after[JEANNE][0] != before[JEANNE][0] and after[ZOE] == before[ZOE]
    assessment.undo_latest()
    assert assessment.read_grid() == before and assessment.list_active_decisions() == []
    assert read_key(assessment.directory) == assessment.key


@pytest.mark.parametrize(
    ("action", "opposite"),
    [
        ("points", "reset"),
        ("cancel", "restore_question"),
        ("excuse", "unexcuse"),
        ("withdraw", "restore_copy"),
    ],
)
def test_a_correction_is_removed_later_and_that_is_undone_too(assessment, action, opposite):
    original = assessment.read_grid()
    assessment.correct_copy(0, action, "3c", points="0")
    corrected = assessment.read_grid()
    assert f'name="action" value="{opposite}"' in assessment.load_page("copy", 0)
    assessment.correct_copy(0, opposite, "3c")
    assert assessment.read_grid() == original != corrected
    assessment.undo_latest()
    assert assessment.read_grid() == corrected


def test_a_question_is_cancelled_for_the_class(assessment):
    before = assessment.read_grid()
    assessment.server.submit_form(assessment.get_url("cancel"), question="3c")
    assert [cells.count("⊘") for cells in assessment.read_grid().values()] == [1, 1, 0]
    assessment.undo_latest()
    assert assessment.read_grid() == before


def test_a_change_of_mark_decodes_one_copy_and_shows_the_latest_comment(assessment, monkeypatch):
    assessment.correct_copy(0, "points", "3c", points="0", comment="Premier")
    assessment.read_grid()
    load_result, codes = result_cache.load_copy_result, []
    monkeypatch.setattr(
        result_cache,
        "load_copy_result",
        lambda copy, *arguments: codes.append(copy.code) or load_result(copy, *arguments),
    )
    assessment.correct_copy(0, "points", "3c", points="0", comment="Second")
    assert 'name="comment" value="Second"' in assessment.load_page("copy", 0)
    assert codes == assessment.codes[:1]


@pytest.mark.parametrize(
    "fields", [{"points": "2"}, {"points": ""}, {"points": "0", "fingerprint": ""}]
)
def test_bad_points_or_an_unseen_answer_record_nothing(assessment, fields):
    assert assessment.correct_copy(0, "points", "3c", **fields).status_code == 409
    assert assessment.list_active_decisions() == []


def test_a_paper_copy_is_marked_by_hand_then_typed_in(assessment):
    assessment.correct_copy(2, "points", "2d", preset_points="2")
    by_hand = assessment.read_grid()[LE_GALL]
    assert set(by_hand) == {"to review", "?", "✓ 2"}
    typed_answers = json.dumps({"answers": {"3c": "0,762"}})
    assessment.server.submit_form(
        assessment.get_url("copy/answers", 2), typed_answers=typed_answers
    )
    assert set(assessment.read_grid()[LE_GALL][1:]) == {"○ 0", "✓ 1", "✓ 2"}
    assessment.undo_latest()
    assert assessment.read_grid()[LE_GALL] == by_hand


def test_a_student_without_a_copy_is_given_a_version(workspace_server):
    assessment = MarkedAssessment(workspace_server, "--versions", 2)
    query = re.search(r"student=\d+", assessment.load_page("results"))[0]
    assert "Version 2" in assessment.load_page("copy", query=f"&{query}")
    url = workspace_server.submit_form(f"{assessment.get_url('copy/version')}&{query}", version=2)
    workspace_server.submit_form(url, action="points", label="3c", points="1")
    assert "✓ 1" in assessment.read_grid()[JEANNE]


def test_proposed_marks_are_found_and_count_once_accepted(assessment, monkeypatch):
    assert assessment.get_marks()["3c"]["verdict"] == "correct"
    mark_answer = VariantMarker.mark_answer
    monkeypatch.setattr(
        VariantMarker,
        "mark_answer",
        lambda self, name, text: mark_answer(self, name, text.replace("0,762", "0,1")),
    )
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while " ".join(assessment.codes[:2]) not in (page := assessment.load_page("results")):
        assert time.monotonic() < deadline
    assert "0,762</bdi> 1 / 1 → <b>0 / 1" in page and "✓ 1" in assessment.read_grid()[JEANNE]
    assessment.server.submit_form(assessment.get_url("accept"), codes=" ".join(assessment.codes))
    assert "would change" not in assessment.load_page("results")
    assert assessment.get_marks()["3c"]["verdict"] == "wrong"
    assessment.undo_latest()
    assert assessment.get_marks()["3c"]["verdict"] == "correct"


def test_the_report_links_to_the_queue_and_the_copies_in_the_teachers_language(assessment):
    assessment.save_answers(2, {"3b": "1 ou 2"})
    page = assessment.load_page("report")
    query = f"assessment=build/controle&amp;code={assessment.codes[2]}"
    assert f"copy?{query}#q-3b" in page and f"review?{query}&amp;label=3b" in page
    assert "Class report" in page and "grader override" not in page


def test_a_copy_offers_its_feedback_as_a_pdf(assessment):
    action = re.search(r'action="([^"]*feedback.*?)"', assessment.load_page("copy", 0))[1]
    url = assessment.server.submit_form(action, code=assessment.codes[0])
    assert assessment.server.client.get(url).content.startswith(b"%PDF")


def test_copied_answers_are_listed(workspace_server):
    source = """
        parameters: {a: {min: 100, max: 90000}, b: {min: 100, max: 90000}}
        statement: << a >> et << b >>
        parts: {s: {ask: Somme, answer: a + b, decimals: 0}, d: {ask: Écart, answer: a - b, decimals: 0}}
    """
    Path("calcul.yaml").write_text(source.rstrip(), "utf-8")
    Path("calculs.yaml").write_text("title: Calculs\nexercises: [calcul]", "utf-8")
    assessment = MarkedAssessment(workspace_server, sheet="calculs")
    for index in (0, 1):
        assessment.save_answers(index, assessment.key[0]["answers"])
    page = workspace_server.client.get(workspace_server.submit_form(assessment.get_url("similar")))
    assert f"{ZOE} has answers that are right for Jeanne" in page.text


def test_a_teacher_goes_from_the_grid_to_the_copies(assessment, teacher_language, teacher_page):
    page = teacher_page
    page.goto(assessment.get_url("results"))
    check_page(page, f"results-{teacher_language}")
    page.locator("tbody a[href$='#q-3b']").first.click()
    question = page.locator("#q-3b")
    expect(question).to_be_in_viewport()
    expect(question).to_contain_text(
        {"fr": "Réponse fausse", "en": "Not correct"}[teacher_language]
    )
    question.locator("#comment-3b").fill("Bonne <idée>")
    question.locator("#points-3b").fill("0,5")
    page.keyboard.press("Enter")
    expect(page.locator("#copy-history")).to_contain_text("Bonne <idée>")
    check_page(page, f"copy-{teacher_language}")
    page.keyboard.press("Escape")
    page.keyboard.press("ArrowRight")
    page.wait_for_url(f"{assessment.get_url('copy', 1)}#q-3b")
    question.locator("#reading-3b summary").click()
    question.locator("[name=reading]").fill("0,2")
    page.keyboard.press("Enter")
    expect(question.locator(".marking-score")).to_have_text("0 / 1")

    page.goto(assessment.get_url("copy", 2))
    page.locator("a[href$='typing=1']").click()
    page.locator("[name='3b']").fill("0,842")
    page.keyboard.press("Enter")
    page.keyboard.type("0,762")
    check_page(page, f"typing-{teacher_language}")
    page.locator("[data-typing] button.primary").click()
    expect(page.locator("#q-3c .marking-score")).to_have_text("1 / 1")
    assert [assessment.get_marks(index)["3b"]["credit"] for index in range(3)] == [0.5, 0, 1]
    assert assessment.get_marks(2)["2d"]["verdict"] == "review"
