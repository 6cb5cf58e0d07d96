"""What every page of the application shares: the secret, errors, notices and jobs."""

import re
from threading import Event

import httpx
from playwright.sync_api import expect

from grader.catalogue import has_entry
from grader.errors import InputError
from grader.messages import Message
from grader.web.teacher.pages import APP_TEMPLATES
from tests.web.browser_helpers import check_page


def test_no_page_opens_without_the_secret(workspace_server):
    for path in ("teacher", "teacher?secret=wrong", "teacher/app.css", "teacher/library"):
        assert httpx.get(workspace_server.url + path, trust_env=False).status_code == 403
    assert workspace_server.client.get("/teacher").status_code == 200


def test_each_text_of_a_template_is_in_the_catalogue():
    sources = (path.read_text("utf-8") for path in APP_TEMPLATES.rglob("*.html"))
    codes = {code for text in sources for code in re.findall(r'translate\("([\w.]+)"[,)]', text)}
    assert len(codes) > 10
    assert [code for code in codes if not has_entry(code)] == []


def test_an_unknown_address_gets_a_page_with_the_menu(teacher_language, teacher_page):
    assert teacher_page.goto(teacher_page.url + "/unknown").status == 404
    expected = {"fr": "n’existe pas", "en": "does not exist"}[teacher_language]
    expect(teacher_page.locator(".alert")).to_contain_text(expected)
    check_page(teacher_page, f"error-{teacher_language}")


def test_the_button_of_a_notice_undoes_its_action_once(workspace_server, teacher_page):
    calls = []

    async def record_call():
        calls.append("undo")

    workspace_server.context.add_notice(Message("app.delete"), undo=record_call)
    (undo_id,) = workspace_server.context.undo_actions
    teacher_page.reload()
    teacher_page.get_by_role("button", name="Undo").click()
    expect(teacher_page.locator("#notices")).to_have_text("The action was undone.")
    assert workspace_server.client.post(f"/teacher/undo/{undo_id}").status_code == 409
    assert calls == ["undo"]


def test_a_job_shows_its_progress_and_can_be_cancelled(workspace_server, teacher_page):
    def run_until_cancelled(reporter):
        with reporter.start_task(Message("app.save"), 4) as advance:
            advance(1)
            while not Event().wait(0.01):
                advance(0)

    workspace_server.context.start_job(Message("app.area_sheets"), run_until_cancelled)
    expect(teacher_page.locator("progress")).to_have_attribute("value", "1")
    teacher_page.locator("#jobs").get_by_role("button", name="Cancel").click()
    expect(teacher_page.locator("#notices")).to_have_text("Cancelled: Sheets.")


def test_the_error_of_a_job_becomes_a_notice(workspace_server):
    def fail(reporter):
        raise InputError("workspace.outside", name="a")

    workspace_server.context.start_job(Message("app.save"), fail)
    workspace_server.context.shut_down()
    (notice,) = workspace_server.context.pop_notices()
    assert (notice.level, notice.sentences[0][:27]) == ("error", "'a' is not in the workspace")
