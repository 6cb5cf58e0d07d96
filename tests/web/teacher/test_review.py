"""The review queue records what the teacher meant, on the answer that they saw."""

import json
import re
from io import BytesIO
from pathlib import Path

import PIL.Image
import pytest
from playwright.sync_api import expect

from tests.helpers import run_successfully
from tests.web.browser_helpers import check_page
from tests.web.teacher.marking_helpers import MarkedAssessment, press_when_ready, wait_until_ready

OPEN_ANSWERS = [{"2d": text} for text in ("Alpha", "Bravo", "Charlie")]
UNREADABLE_ANSWERS = [{"3b": "0,842 ou 0,9"}, {"3b": "0,1 ou 0,2"}]
KINDS_EXERCISE = """
language: fr
statement: Étude d’une fonction.
parts:
  interval: {kind: interval, ask: Résoudre., variables: [x], answer: x - 2 >= 0}
  line: {kind: equation, ask: Tangente., variables: [x, y], answer: y == 2 * x + 1}
  point: {kind: vector, ask: Sommet., answer: [1, 2]}
  signs: {kind: sign_table, ask: Signe., variables: [x], answer: x - 2}
  variations: {kind: variation_table, ask: Variations., variables: [x], answer: x^2 - 2 * x}
  squares: {kind: table, ask: Compléter., cells: [[1, 4], [9, 16]]}
"""


@pytest.fixture
def assessment(workspace_server):
    return MarkedAssessment(workspace_server)


def open_queue(page, assessment, answers):
    for student_index, student_answers in enumerate(answers):
        assessment.save_answers(student_index, student_answers)
    page.goto(assessment.get_url("review"))
    wait_until_ready(page)
    return page.locator("#review-card")


def read_card(assessment):
    """Return the field with which a request identifies the displayed card."""
    markup = assessment.load_page("review")
    return {"answers": json.loads(re.search(r"data-answers='(.*?)'", markup)[1])}


def post_decision(assessment, body):
    return assessment.server.client.post(assessment.get_url("review"), json=body)


def hold_enter(page, card):
    card.get_by_label("Points", exact=True).fill("2")
    page.keyboard.down("Enter")
    expect(card).to_contain_text("Bravo")
    page.clock.run_for(1000)
    wait_until_ready(page)
    card.get_by_label("Points", exact=True).fill("2")
    page.keyboard.down("Enter")


def repeat_key(page, card):
    page.keyboard.press("t")
    expect(card).to_contain_text("Bravo")
    for _ in range(10):
        page.clock.run_for(100)
        page.keyboard.press("t")


@pytest.mark.parametrize(
    "repeat_input",
    [
        lambda page, card: card.locator("[data-key=T]").dblclick(),
        lambda page, card: card.locator("[data-key=T]").dblclick(delay=200),
        repeat_key,
        hold_enter,
    ],
)
def test_repeated_input_marks_one_answer(assessment, teacher_page, repeat_input):
    page = teacher_page
    page.clock.install(time="2027-01-01T08:00:00")
    card = open_queue(page, assessment, OPEN_ANSWERS)
    # The page's timers now advance only with `run_for`, whatever the load of the machine.
    page.clock.pause_at("2027-01-01T09:00:00")
    repeat_input(page, card)
    expect(card).to_contain_text("Bravo")
    page.clock.resume()
    wait_until_ready(page)
    assert assessment.list_active_decisions() == [("override", "2")]


def test_a_number_typed_outside_the_input_is_the_points(assessment, teacher_page):
    open_queue(teacher_page, assessment, OPEN_ANSWERS)
    for keys, name in (("0,5", "Jeanne"), ("1.5", "Zoé"), ("0", "Le_Gall")):
        wait_until_ready(teacher_page)
        teacher_page.keyboard.type(keys + "\n")
        expect(teacher_page.locator("#latest-review")).to_contain_text(name)
    assert [points for _, points in assessment.list_active_decisions()] == ["1/2", "3/2", "0"]


def test_a_teacher_reviews_by_keyboard(assessment, teacher_language, teacher_page, no_feedback):
    page = teacher_page
    answers = [
        {"2d": "Non, aucune fraude détectée.", "3b": "03-mai", "3c": "0,762", "3d": "0,671"},
        {"2d": "non, aucune fraude detectee"},
        {"2d": "<b>Oui</b>"},
    ]
    card = open_queue(page, assessment, answers)
    expect(card).to_contain_text("2 copies")
    page.keyboard.press("1")
    expect(card.get_by_label("Points", exact=True)).to_have_value("1")
    press_when_ready(page, "Enter")
    expect(card).to_contain_text("<b>Oui</b>")
    expect(page.locator("#latest-review")).to_contain_text("2d → 1 / 2")
    expect(page.locator("#queue nav")).to_contain_text("2d (1) 3b (1)")
    check_page(page, f"review-{teacher_language}")
    press_when_ready(page, "t")
    expect(card.locator("[name=reading]")).to_have_value("3/5")
    page.keyboard.press("l")
    expect(card.locator("[name=reading]")).to_be_focused()
    page.keyboard.press("Escape")
    press_when_ready(page, "z")
    expect(card).to_contain_text("<b>Oui</b>")
    press_when_ready(page, "ArrowRight")
    expect(card).to_contain_text({"fr": "est une date", "en": "is a date"}[teacher_language])
    check_page(page, f"reading-{teacher_language}")
    press_when_ready(page, "Enter")
    expect(card).to_contain_text("<b>Oui</b>")
    press_when_ready(page, "m")
    expect(page.locator(".empty-state")).to_be_visible()
    marks = assessment.get_marks()
    assert [marks[label]["verdict"] for label in ("3b", "3d")] == ["wrong", "follow_through"]
    assert assessment.list_active_decisions().count(("override", "1")) == 3


def test_a_number_that_might_be_a_reading_needs_confirmation(assessment, teacher_page):
    page = teacher_page
    card = open_queue(page, assessment, UNREADABLE_ANSWERS)
    page.keyboard.type("0,842\n")
    expect(page.locator("#queue-warning")).to_contain_text("will count as points")
    wait_until_ready(page)
    assert assessment.list_active_decisions() == []
    card.get_by_label("Read as").fill("0,842")
    page.keyboard.press("Enter")
    expect(card).to_contain_text("0,1 ou 0,2")
    assert assessment.list_active_decisions() == [("read", None)]


def test_a_scanned_answer_of_each_kind_is_enlarged_and_transcribed(workspace_server, teacher_page):
    Path("kinds.yaml").write_text(KINDS_EXERCISE, "utf-8")
    Path("sheet.yaml").write_text("title: Fonctions\nexercises: [kinds]", "utf-8")
    page, assessment = teacher_page, MarkedAssessment(workspace_server, sheet="sheet")
    key, png = assessment.key[0]["answers"], BytesIO()
    PIL.Image.linear_gradient("L").resize((400, 80)).save(png, "png")
    assessment.save_answers(0, key, "scan page", "unsure", png.getvalue())
    card = open_queue(page, assessment, [])
    card.locator("[data-enlarge]").click()
    expect(page.locator("#enlargement img")).to_be_visible()
    page.keyboard.press("t")
    page.keyboard.press("Escape")
    expect(card).to_be_focused()
    for label in key:
        if label == "1d":
            check_page(page, "review-sign-table")
        press_when_ready(page, "Enter")
        expect(page.locator("#latest-review")).to_contain_text(re.compile(f"{label}, .* → 1 / 1"))
    assert assessment.list_active_decisions() == [("read", None)] * len(key)
    page.goto(assessment.get_url("copy", 0))
    expect(page.locator("#q-1f .marking-answer td")).to_have_text(["1", "4", "9", "16"])
    expect(page.locator("#q-1e .marking-answer svg")).to_be_visible()
    check_page(page, "copy-kinds")


def test_a_comment_on_a_reading_reaches_the_feedback_and_is_undone_with_it(assessment):
    assessment.save_answers(0, UNREADABLE_ANSWERS[0])
    decision = {"transcription": "0,842", "comment": "Donnez un seul nombre"}
    post_decision(assessment, read_card(assessment) | decision)
    run_successfully("grade", assessment.directory)
    feedback = [path.read_text("utf-8") for path in assessment.directory.glob("results/**/*.html")]
    assert sum("Donnez un seul nombre" in html for html in feedback) == 1
    client, undo_url = assessment.server.client, assessment.get_url("review/undo")
    assert client.post(undo_url, json={"id": "of another run"}).status_code == 409
    assert len(assessment.list_active_decisions()) == 2
    client.post(
        undo_url, json={"id": re.search('data-undo="(.*?)"', assessment.load_page("review"))[1]}
    )
    assert assessment.list_active_decisions() == []


@pytest.mark.parametrize(
    ("language", "decision", "expected_text"),
    [
        ("en", {"points": "3"}, "from 0 to 1"),
        ("fr", {"transcription": "1 ou 2"}, "Corrigez la lecture"),
        ("en", {"transcription": "1 ou 2"}, "where one is expected. Correct the reading"),
    ],
)
def test_a_bad_decision_is_explained_in_the_teachers_language(
    assessment, monkeypatch, language, decision, expected_text
):
    monkeypatch.setenv("GRADER_LANGUAGE", language)
    assessment.save_answers(0, UNREADABLE_ANSWERS[0])
    response = post_decision(assessment, read_card(assessment) | decision)
    assert response.status_code == 409 and expected_text in response.json()["message"]
    assert assessment.list_active_decisions() == []


def test_a_group_is_not_marked_if_one_of_its_answers_has_changed(assessment):
    for student_index in (0, 1):
        assessment.save_answers(student_index, UNREADABLE_ANSWERS[0])
    card = read_card(assessment)
    assert len(card["answers"]) == 2
    assessment.save_answers(1, {"3b": "0,842"})
    assert "has changed" in post_decision(assessment, card | {"points": "0"}).json()["message"]
    assert assessment.list_active_decisions() == []


def test_the_command_line_undoes_an_override_of_the_queue(assessment, no_feedback):
    assessment.save_answers(0, UNREADABLE_ANSWERS[0])
    post_decision(assessment, read_card(assessment) | {"points": "0,5"})
    assert assessment.get_marks()["3b"]["credit"] == 0.5
    run_successfully("override", assessment.directory, "007", "3b", "--undo")
    assert assessment.get_marks()["3b"]["verdict"] == "review"
