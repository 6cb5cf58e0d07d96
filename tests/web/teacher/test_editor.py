"""The editor in a browser: writing an exercise, and never losing work."""

from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from grader.services.authoring.check import check_file
from grader.web.teacher.pages import translate
from tests.helpers import replace_in_file
from tests.web.browser_helpers import check_page

EXERCISE = """\
use: shared
parameters: {n: {min: 10, max: 10}, k: {min: 100, max: 999}}
statement: Lot << k >> <script>alert(1)</script>
parts:
  a:
    ask: Le double ?
    answer: double
    decimals: 0  # whole
  b: {ask: Plus un ?, answer: double + 1, decimals: 0, points: 2}
  c: {kind: choice, choices: [{say: Juste, right: true}, {say: Faux}]}
"""


@pytest.fixture
def editor_page(teacher_page):
    Path("shared.yaml").write_text("quantities:\n  double: 2 * n\n", "utf-8")
    Path("a.yaml").write_text(EXERCISE, "utf-8")
    teacher_page.on("dialog", lambda dialog: dialog.accept())
    teacher_page.goto(teacher_page.url + "/editor?name=a")
    return teacher_page


def find_button(scope, code, **parameters):
    return scope.get_by_role("button", name=translate(code, **parameters), exact=True)


def find_field(scope, key):
    return scope.locator(f"[data-key={key}] [data-widget]").first


def find_entry(page, name):
    return page.locator("#editor-form").get_by_role("group", name=name, exact=True)


def test_a_teacher_writes_an_exercise_without_yaml(teacher_language, teacher_page):
    page, paper = teacher_page, teacher_page.locator("#editor-paper")
    page.goto(page.url + "/editor")
    expect(page.locator("#editor-check .success")).to_be_visible(timeout=20_000)
    check_page(page, f"editor-new-{teacher_language}")

    find_field(page, "title").fill("Aire : carré")
    page.locator("summary", has_text=translate("app_fields.add_parameters")).click()
    find_button(page, "app_fields.model_RangeParameter").click()
    find_field(find_entry(page, "a"), "max").fill("2")
    find_entry(page, "a").get_by_role("textbox").first.fill("côté")
    find_field(page, "statement").fill("Un carré de côté ")
    page.locator("#editor-names").get_by_role("button", name="côté").click()
    page.keyboard.type(" et ")
    find_button(page, "app_editor.symbol_root").click()
    page.keyboard.type("3")
    expect(paper.locator(".statement")).to_contain_text("Un carré de côté 2 et")
    expect(paper.locator(".statement msqrt")).to_have_text("3")

    answer = find_field(find_entry(page, "q1"), "answer")
    answer.fill("0,5coté²")
    expect(answer).to_have_attribute("aria-invalid", "true")
    expect(find_entry(page, "q1").locator(".editor-finding")).to_contain_text("côté")
    expect(paper).to_have_attribute("inert", "")
    check_page(page, f"editor-error-{teacher_language}")
    answer.fill("1,5côté²")
    expect(paper).not_to_have_attribute("inert", "")
    paper.get_by_role("textbox").fill("6")
    expect(paper.locator(".verdict.correct")).to_contain_text("1 / 1")
    expect(answer).to_have_value("1.5*côté²")

    page.locator("summary", has_text=translate("app_fields.add_parts")).click()
    find_button(page, "app_fields.model_ChoicePart").click()
    expect(paper.locator("[data-part]")).to_have_count(2)
    check_page(page, f"editor-choice-{teacher_language}")
    find_button(page, "app_editor.up", name="q2").click()
    page.keyboard.press("Control+s")
    expect(page.locator("h1")).to_have_text("Aire carré")
    data = yaml.safe_load(Path("exercises/Aire carré.yaml").read_text("utf-8"))
    assert (data["title"], list(data["parts"])) == ("Aire : carré", ["q2", "q1"])
    assert check_file("exercises/Aire carré.yaml", 3).errors == []


def test_neither_view_loses_what_the_other_wrote(editor_page):
    page, source = editor_page, editor_page.locator("#editor-source")
    find_field(find_entry(page, "a"), "decimals").fill("")
    expect(page.locator("#editor-state")).to_have_text("Not saved yet")
    page.keyboard.type("1")
    page.get_by_role("tab", name="YAML").click()
    expect(source).to_have_value(edited := EXERCISE.replace("0  # whole", "1  # whole"))
    source.fill(edited + "title: [")
    expect(page.locator("#editor-findings")).to_contain_text("title: [")
    check_page(page, "editor-source")
    page.get_by_role("tab", name="Form").click()
    expect(page.locator("#editor-no-form")).to_be_visible()
    page.get_by_role("tab", name="YAML").click()
    source.fill(edited + "title: Lots\n")
    page.get_by_role("tab", name="Form").click()
    expect(find_field(page, "title")).to_have_value("Lots")

    find_button(page, "app_editor.remove", name="b").click()
    expect(find_entry(page, "b")).to_have_count(0)
    page.locator("#editor-removed").get_by_role("button").click()
    expect(find_entry(page, "b")).to_have_count(1)
    page.reload()
    expect(find_field(page, "title")).to_have_value("Lots")
    assert Path("a.yaml").read_text("utf-8") == EXERCISE
    find_button(page, "app.save").click()
    expect(page.locator("#editor-state")).to_have_text("Saved")
    assert Path("a.yaml").read_text("utf-8") == edited + "title: Lots\n"


def test_a_value_typed_while_the_application_is_unreachable_is_still_saved(editor_page):
    page = editor_page
    page.route("**/editor/edit", lambda route: route.abort())
    find_field(page, "title").fill("Lots")
    expect(page.locator("#editor-failure")).to_be_visible()
    page.unroute("**/editor/edit")
    page.keyboard.press("Control+s")
    expect(page.locator("#editor-undo")).to_be_enabled()
    expect(page.locator("#editor-state")).to_have_text("Saved")
    assert "title: Lots" in Path("a.yaml").read_text("utf-8")


def test_a_file_changed_elsewhere_is_not_overwritten(editor_page):
    page = editor_page
    find_field(page, "title").fill("Mine")
    expect(page.locator("#editor-state")).to_have_text("Not saved yet")
    Path("a.yaml").write_text(theirs := EXERCISE + "title: Theirs\n", "utf-8")
    page.keyboard.press("Control+s")
    expect(page.locator("#editor-conflict")).to_be_visible()
    check_page(page, "editor-conflict")
    find_button(page, "app_editor.load_theirs").click()
    expect(find_field(page, "title")).to_have_value("Theirs")
    find_button(page, "app.undo").click()
    expect(find_field(page, "title")).to_have_value("Mine")
    assert Path("a.yaml").read_text("utf-8") == theirs

    Path("a.yaml").write_text(EXERCISE, "utf-8")
    find_button(page, "app_editor.keep_mine").click()
    expect(page.locator("h1")).to_have_text("a 2")
    assert "title: Mine" in Path("a 2.yaml").read_text("utf-8")
    assert Path("a.yaml").read_text("utf-8") == EXERCISE


def test_the_preview_marks_answers_and_follows_the_files(editor_page):
    page, findings = editor_page, editor_page.locator("#editor-findings")
    first, second, third = (page.locator(f"[data-part={name}]") for name in "abc")
    expect(page.locator(".statement")).to_contain_text("<script>alert(1)</script>")
    first.get_by_role("textbox").fill("30")
    second.get_by_role("textbox").fill("31")
    third.get_by_label("Juste").check()
    expect(first.locator(".wrong")).to_contain_text("0 / 1")
    expect(second.locator(".follow_through")).to_contain_text("2 / 2")

    replace_in_file(Path("shared.yaml"), "2 * n", "3 * m")
    expect(findings).to_contain_text("nknown name 'm'")
    Path("shared.yaml").unlink()
    page.get_by_role("tab", name="YAML").click()
    expect(findings).to_contain_text("Line 1 · use: shared")
    Path("shared.yaml").write_text("quantities: {double: 3 * n}", "utf-8")
    expect(page.locator(".correct")).to_have_count(3)
    replace_in_file(Path("a.yaml"), "Le double", "Le triple")
    expect(first).to_contain_text("Le triple")
    expect(first.get_by_role("textbox")).to_have_value("30")

    statement = page.locator(".statement").inner_text()
    find_button(page, "app_editor.other_numbers").click()
    expect(page.locator(".statement")).not_to_have_text(statement)
    expect(first.get_by_role("textbox")).to_have_value("")
