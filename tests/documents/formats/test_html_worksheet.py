"""The offline worksheet, filled in a browser."""

import json
import os
import signal
import threading
import time
from datetime import UTC, datetime, timedelta

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from grader.text.nodes import make_literal_text
from tests.documents.samples import COVER, make_paper, render_files
from tests.helpers import read_key, run_successfully

BLOCK_STORAGE_SCRIPT = (
    "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})"
)


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        yield context.new_page()


@pytest.fixture
def overloaded_browser(browser):
    """Pause the browser's main process repeatedly, as an overloaded computer does."""
    if not hasattr(signal, "SIGSTOP"):
        pytest.skip("this system cannot pause a process")
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    (main,) = [process["id"] for process in processes if process["type"] == "browser"]
    stop_event = threading.Event()

    def pause_repeatedly():
        while not stop_event.wait(0.002):
            os.kill(main, signal.SIGSTOP)
            time.sleep(0.012)
            os.kill(main, signal.SIGCONT)

    thread = threading.Thread(target=pause_repeatedly)
    thread.start()
    yield
    stop_event.set()
    thread.join()


def open_worksheet(page, directory, code="ABC234", student="Zoé", cover=COVER):
    path = directory / "sheet.html"
    path.write_bytes(
        render_files("html", [make_paper(code, student)], cover=cover)[f"students/{code}.html"]
    )
    page.goto(path.as_uri())


def download_answers(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Enregistrer mes réponses").click()
    assert download.value.suggested_filename == "ABC234.answers.json"
    return json.loads(download.value.path().read_text("utf-8"))


def test_answers_persist_across_visits_and_are_downloaded_verbatim(page, tmp_path):
    open_worksheet(page, tmp_path)
    page.fill("[name='1a']", '0,818 "é"')
    page.press("[name='1a']", "Enter")
    assert page.url.endswith("sheet.html")
    page.check("[value=C]")
    page.check("[value=A]")
    for other in ({"code": "XYZ789"}, {"cover": replace(COVER, title=make_literal_text("Autre"))}):
        open_worksheet(page, tmp_path, **other)
        assert page.input_value("[name='1a']") == ""
    open_worksheet(page, tmp_path)
    expect(page.locator("[value=C]")).to_be_checked()
    file = download_answers(page)
    assert abs(datetime.fromisoformat(file.pop("saved")) - datetime.now(UTC)) < timedelta(hours=1)
    answers = {"1a": '0,818 "é"', "1b": "A, C", "1c": ""}
    assert file == {"format": 1, "copy": "ABC234", "student": "", "answers": answers}
    assert "envoyer" in page.inner_text("#status")
    page.fill("[name='1c']", "Parce que.")
    assert "à nouveau" in page.inner_text("#status")


def test_answers_persist_across_every_reload_on_a_slow_computer(page, tmp_path, overloaded_browser):
    open_worksheet(page, tmp_path)
    field = page.locator("[name='1a']")
    for answer_text in "0123456789":
        field.fill(answer_text)
        page.reload()
        expect(field).to_have_value(answer_text)


def test_two_tabs_of_a_copy_keep_each_others_answers(page, tmp_path):
    other = page.context.new_page()
    for tab in (page, other):
        open_worksheet(tab, tmp_path)
    other.fill("[name='1a']", "0,818")
    expect(page.locator("[name='1a']")).to_have_value("0,818")
    page.check("[value=C]")
    expect(other.locator("[value=C]")).to_be_checked()
    assert download_answers(other)["answers"] == {"1a": "0,818", "1b": "C", "1c": ""}


def test_a_nameless_sheet_asks_for_the_name_and_works_without_storage(page, tmp_path):
    page.add_init_script(BLOCK_STORAGE_SCRIPT)
    open_worksheet(page, tmp_path, student="")
    expect(page.locator("footer")).to_contain_text("ne garde pas")
    page.fill("[name='1c']", "Deux\nlignes")
    page.click("#save")
    assert "votre nom" in page.inner_text("#status")
    page.keyboard.type("Zoé Nguyễn ")
    file = download_answers(page)
    assert (file["student"], file["answers"]["1c"]) == ("Zoé Nguyễn", "Deux\nlignes")


def test_a_saved_file_is_graded(page, working_directory):
    run_successfully("build", "controle", "--copies", 1, "--format", "html", "--out", "test")
    (key,) = read_key(working_directory / "test")
    page.goto((working_directory / "test" / "students" / f"{key['copy']}.html").as_uri())
    page.fill("#student", "Zoé Nguyễn")
    page.fill("[name='3b']", "16/19")
    page.check(f"[name='1f'][value='{key['answers']['1f']}']")
    with page.expect_download() as download:
        page.click("#save")
    download.value.save_as(name := download.value.suggested_filename)
    (copy,) = json.loads(run_successfully("grade", "test", name, "--json").out)
    assert (copy["student"], copy["points"]) == ("Zoé Nguyễn", 2)


def test_a_version_does_not_show_its_answers_to_the_next_student(page, tmp_path):
    path = tmp_path / "sheet.html"
    path.write_bytes(
        render_files("html", [replace(make_paper("ABC234", ""), version=1)])["students/ABC234.html"]
    )

    def open_as_student(name):
        tab = page.context.new_page()
        tab.goto(path.as_uri())
        tab.fill("#student", name)
        tab.focus("[name='1a']")
        return tab

    first = open_as_student("Zoé")
    first.fill("[name='1a']", "0,818")
    first.reload()
    expect(first.locator("[name='1a']")).to_have_value("0,818")
    first.close()
    assert open_as_student("Malo").input_value("[name='1a']") == ""
    expect(open_as_student("zoé").locator("[name='1a']")).to_have_value("0,818")
