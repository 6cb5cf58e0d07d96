"""An assessment from its creation to its export, in a browser and in both languages."""

from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from grader.services.grading.scan_import import is_scanning_installed
from grader.web.teacher.pages import translate
from tests.helpers import read_key, run_successfully
from tests.services.grading.scan_helpers import (
    ASSESSMENT_DIRECTORY,
    erase_qr_code,
    get_marks,
    write_filled_pages,
)
from tests.web.browser_helpers import check_page


def click_control(page, role, code):
    page.get_by_role(role, name=translate(code), exact=True).click()


def open_stage(page, stage):
    page.locator(f"#stage-tabs [href*='/{stage}?']").click()
    page.wait_for_url(lambda url: f"/{stage}?" in url)


def test_an_assessment_is_created_answered_online_and_released(
    teacher_language, teacher_page, workspace_server, loopback_classroom
):
    def check_screen(name):
        check_page(page, f"stages-{name}-{teacher_language}")

    page = teacher_page
    click_control(page, "link", "app.area_assessments")
    click_control(page, "link", "app_assessments.new")
    page.locator("#sheet").select_option("controle")
    check_screen("new")
    click_control(page, "button", "app_assessments.create")
    expect(page.get_by_role("link", name=translate("app_print.open_worksheets"))).to_be_visible()
    check_screen("print")

    open_stage(page, "online")
    click_control(page, "button", "app_online.put_online")
    expect(page.locator(".stage-url")).to_be_visible()
    (directory,) = Path("build").iterdir()
    url = page.locator(".stage-url").inner_text()
    for index, entry in enumerate(read_key(directory)[:2]):
        body = {"answers": {"3b": "0,842", "2d": "Non"}, "hand_in": index == 0}
        httpx.post(f"{url}c/{entry['token']}", json=body, trust_env=False, timeout=120)
    counts = translate("app_online.counts", handed_in=1, working=1, absent=1)
    expect(page.locator("#sessions")).to_contain_text(counts)
    check_screen("online")
    click_control(page, "button", "app_online.close")
    expect(page.locator("#access")).to_contain_text(translate("app_online.is_closed"))
    click_control(page, "link", "app_online.slips")
    expect(page.locator(".stage-slip img")).to_have_count(3)
    check_screen("slips")

    open_stage(page, "release")
    check_screen("release")
    click_control(page, "button", "app_export.release")
    click_control(page, "button", "app.confirm")
    click_control(page, "link", "app_export.to_export")
    with page.expect_download() as download:
        click_control(page, "link", "app_export.file_grades_csv")
    assert "Jeanne" in download.value.path().read_text("utf-8")
    check_screen("export")
    page.goto(f"{workspace_server.url}teacher/assessments")
    expect(page.locator("tbody")).to_contain_text("2 / 3")
    check_screen("list")


@pytest.mark.skipif(not is_scanning_installed(), reason="the extra `scan` is not installed")
def test_unread_pages_and_empty_boxes_reach_the_review_queue(
    teacher_language, teacher_page, workspace_server
):
    run_successfully(
        "build", "controle", "--format", "pdf", "--seed", 1, "--out", ASSESSMENT_DIRECTORY
    )
    (copy,), page = read_key(ASSESSMENT_DIRECTORY), teacher_page
    images = write_filled_pages(copy, q1a="0,45", q1b="")
    page.goto(f"{workspace_server.url}teacher/assessment/collect?assessment={ASSESSMENT_DIRECTORY}")
    page.set_input_files("[type=file]", [erase_qr_code(images[0]), *images[1:]])
    expect(page.locator("#uploads")).to_contain_text(f"{copy['copy']} — page 1")
    expect(page.locator(".stage-uploads .badge.error")).to_have_count(1)
    check_page(page, f"stages-collect-{teacher_language}")
    click_control(page, "link", "app_collect.identify")
    check_page(page, f"stages-unread-{teacher_language}")
    page.get_by_label(translate("app_collect.copy_code")).fill(copy["copy"])
    page.get_by_label(translate("app_collect.page_number")).fill("1")
    page.keyboard.press("Enter")
    click_control(page, "link", "app_collect.back")
    expect(page.locator("#uploads")).not_to_contain_text("— page 1")
    click_control(page, "link", "app_collect.empty_boxes")
    check_page(page, f"stages-empty-{teacher_language}")
    page.get_by_label("1b").check()
    click_control(page, "button", "app_collect.review_checked")
    page.wait_for_url(lambda url: "/review?" in url)
    assert [get_marks()[label][0] for label in ("1a", "1b")] == ["review", "review"]
