"""Answering every kind on a phone: online, in practice and on the standalone worksheet."""

import json
import re
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from grader.web.application import create_practice_application
from grader.web.middleware import LOOPBACK_HOSTS
from tests.helpers import run_successfully
from tests.web.browser_helpers import PHONE_VIEWPORT, check_page
from tests.web.conftest import AssessmentServer
from tests.web.test_practice_secrecy import create_practice

EXERCISE = """
title: Mix
language: LANGUAGE
quantities: {half: 11 / 2}
statement: $f(x) = x^2 - 4$
parts:
  number: {ask: $11 \\div 2$, answer: half, decimals: 1}
  double: {ask: $2 \\times 11 \\div 2$, answer: 2 * half, decimals: 1}
  interval: {ask: $f(x) \\geq 0$, kind: interval, variables: [x], answer: x^2 - 4 >= 0}
  equation: {ask: $(T)$, kind: equation, variables: [x, y], answer: y == 2 * x - 5}
  vector: {ask: $u$, kind: vector, answer: [1, sqrt(2)]}
  matrix: {ask: $M$, kind: table, answer: 'matrix([[1, 1/2], [3, 4]])', form: exact}
  signs: {ask: $f(x)$, kind: sign_table, variables: [x], answer: x^2 - 4}
  variations: {ask: $f$, kind: variation_table, variables: [x], answer: x^2 - 4}
  choice: {ask: $f(0)$, kind: choice, choices: [{say: $-4$, right: true}, {say: $4$}]}
  essay: {ask: $f(-x)$, kind: open}
"""
TIME_ZONE = "Pacific/Marquesas"


@pytest.fixture
def language():
    return "fr"


@pytest.fixture
def sheet_path(working_directory, language):
    Path("mix.yaml").write_text(EXERCISE.replace("LANGUAGE", language), "utf-8")
    Path("devoir.yaml").write_text("title: Test\nexercises: [mix]\n", "utf-8")
    return Path("devoir.yaml")


@pytest.fixture
def server(sheet_path, start_server):
    return AssessmentServer(start_server, sheet="devoir")


@pytest.fixture
def phone(browser):
    errors = []
    with browser.new_context(
        viewport=PHONE_VIEWPORT, has_touch=True, is_mobile=True, timezone_id=TIME_ZONE
    ) as context:
        page = context.new_page()
        page.on("pageerror", errors.append)
        yield page
    assert not errors


def get_field(page, label):
    return page.locator(f"#question-{label} :is(input, textarea):visible").first


def tap_keys(page, symbols):
    for symbol in symbols:
        if (key := page.locator(f".keypad [value='{symbol}']")).count():
            key.tap()
        else:
            page.keyboard.type(symbol)


def fill_table(page, label, *rows):
    for index, texts in enumerate(rows):
        cells = page.locator(f"#question-{label} .table-frame tr").nth(index).locator("td")
        for column, text in enumerate(texts):
            control = cells.nth(column).locator("input, select").first
            if text and control.evaluate("element => element.tagName") == "SELECT":
                control.select_option(text)
            elif text:
                control.fill(text)


def list_warning_links(page):
    lines = page.locator("#warning p:has(a)").all()
    return [line.locator("a").all_text_contents() for line in lines]


@pytest.mark.parametrize("language", ["fr", "en"])
def test_every_kind_is_answered_on_a_phone(server, phone, language):
    phone.goto(server.links[0])
    get_field(phone, "1c").tap()
    tap_keys(phone, "]-∞;-2]∪[2;+∞[")
    expect(get_field(phone, "1c")).to_be_focused()
    expect(phone.locator("#after-1c")).to_contain_text("∪")
    get_field(phone, "1e").fill("(1;2)")
    phone.keyboard.press("ArrowLeft")
    phone.keyboard.press("ArrowLeft")
    tap_keys(phone, "√")
    expect(get_field(phone, "1e")).to_have_value("(1;√2)")
    for label, text in {"1a": "11/2", "1b": "1 ou 2", "1d": "y=2x-5", "1f": "1"}.items():
        get_field(phone, label).fill(text)
    expect(phone.locator("#after-1a")).to_contain_text("11/2")
    fill_table(phone, "1g", ["-inf", "", "-2", "", "2", "", "+inf"], ["", "+", "0", "-", "0"])
    rows = ["-inf", "", "0", "", "+inf"], ["", "-", "0", "+"], ["+inf", "↘", "-4", "↗", "+inf"]
    fill_table(phone, "1h", *rows)
    phone.locator("#hand-in").tap()
    expect(phone.locator("#warning a")).to_have_count(5)
    assert list_warning_links(phone) == [["1b"], ["1f", "1g"], ["1i", "1j"]]
    phone.locator("#warning").get_by_role("link", name="1f").tap()
    expect(phone.locator("[name='1f'][data-cell='1']")).to_be_focused()
    check_page(phone, f"answering-{language}")
    for field in phone.locator(".question :is([type=text], textarea)").element_handles()[::9]:
        names = "autocorrect", "autocapitalize", "spellcheck"
        assert [field.get_attribute(name) for name in names] == ["off", "off", "false"]

    for index, text in enumerate(["1", "1/2", "3", "4"]):
        phone.locator(f"[name='1f'][data-cell='{index}']").fill(text)
    fill_table(phone, "1g", [], ["", "", "", "", "", "+"])
    phone.check(f"[name='1i'][value='{server.key[0]['answers']['1i']}']")
    get_field(phone, "1b").fill("11")
    get_field(phone, "1j").fill("f(x)")
    phone.locator("#hand-in").tap()
    expect(phone.locator("#finish")).to_be_hidden()
    verdicts = [mark["verdict"] for mark in server.get_marks().values()]
    assert verdicts == ["correct"] * 9 + ["review"]


def test_hand_in_waits_for_the_parse_of_the_last_keystrokes(table_server, phone):
    table_server.save_answers(0, {"1a": "1; 2; 3; 4"})
    phone.goto(table_server.links[0])
    phone.route("**/c/*", lambda route: route.abort())
    get_field(phone, "1b").fill("1 ou 2")
    phone.locator("#hand-in").tap()
    phone.unroute("**/c/*")
    expect(phone.locator("#warning")).to_contain_text("Illisible : 1b")
    expect(get_field(phone, "1b")).to_be_enabled()
    phone.locator("#hand-in").tap()
    expect(phone.locator("#notice")).to_contain_text("Votre reçu")
    assert table_server.get_marks()["1b"]["typed"] == "1 ou 2"


def test_an_answer_too_deep_to_typeset_fails_neither_the_save_nor_the_page(server):
    number = "1" + "/1" * 50
    answers = {"1a": number, "1c": f"[{number};2]", "1d": f"y=x+{number}", "1f": f"{number};1;1;1"}
    state = server.save_answers(0, answers).json()
    assert answers.items() <= state["answers"].items()
    assert server.student_client.get(server.links[0]).status_code == 200


def test_time_left_stays_in_view_in_the_time_zone_of_the_device(table_server, phone):
    phone.goto(table_server.links[0])
    expect(phone.locator("#timer")).to_be_hidden()
    table_server.post_action("close_later", minutes=45)
    state = table_server.save_answers(0, {}).json()
    closing_time = datetime.now(ZoneInfo(TIME_ZONE)) + timedelta(milliseconds=state["remaining_ms"])
    times = "|".join(f"{closing_time - timedelta(seconds=lag):%H:%M}" for lag in (0, 30))
    phone.set_viewport_size({"width": 375, "height": 300})
    phone.clock.install(time=datetime(2001, 1, 1))  # The device's clock is wrong.
    phone.reload()
    expect(phone.locator("#notice")).to_contain_text(re.compile(times))
    expect(phone.locator("#timer")).to_contain_text(re.compile(rf"4[34] min .*({times})"))
    get_field(phone, "1b").tap()
    expect(phone.locator("#timer")).to_be_in_viewport()
    phone.route("**/c/*", lambda route: route.abort())
    phone.clock.fast_forward("41:00")
    expect(phone.locator("#timer.urgent")).to_contain_text(re.compile(" [23] min"))


def test_a_single_choice_is_unticked_but_not_by_a_double_click(server, page):
    page.goto(server.links[0])
    option, radio = page.locator("#question-1i label").first, get_field(page, "1i")
    option.dblclick()
    expect(page.locator("#status")).to_have_text("Vos réponses sont enregistrées.")
    page.reload()
    expect(radio).to_be_checked()
    option.click()
    expect(radio).not_to_be_checked()
    expect(page.locator("#status")).to_contain_text("au fur et à mesure")
    assert server.save_answers(0, {}).json()["answers"]["1i"] == ""
    for is_checked in (True, False, True):
        radio.press("Space")
        assert radio.is_checked() == is_checked
    for index in (1, 0):
        page.locator("[name='1i']").nth(index).check()


def test_the_standalone_worksheet_saves_and_lists_what_is_missing(sheet_path, phone):
    run_successfully("build", sheet_path, "--roster", "roster.csv", "--format", "html")
    paths = Path("build/devoir").resolve().rglob("*.html")
    phone.goto(next(path for path in paths if "teacher" not in path.parts).as_uri())
    get_field(phone, "1f").tap()
    tap_keys(phone, "π/2")
    with phone.expect_download() as download:
        phone.locator("#save").tap()
    assert json.loads(download.value.path().read_bytes())["answers"]["1f"] == "π/2; ; ; "
    assert list_warning_links(phone)[0] == ["1f"]
    check_page(phone, "standalone")


@pytest.mark.parametrize("language", ["fr", "en"])
def test_practice_allows_another_try_before_the_solution(sheet_path, start_server, phone, language):
    practice = create_practice(sheet_path)
    phone.goto(start_server(create_practice_application(practice, LOOPBACK_HOSTS)) + "practice/1/5")
    first, second, third = (phone.locator(f"#question-1{letter}") for letter in "abc")
    get_field(phone, "1a").fill("6")
    get_field(phone, "1b").fill("12")
    phone.keyboard.press("Enter")
    expect(second.locator(".verdict.follow_through")).to_be_visible()
    expect(phone.locator(".verdict")).to_have_count(1)
    first.locator("[value=check]").tap()
    expect(first.locator(".verdict.wrong")).to_be_visible()
    assert not phone.locator(".solution > *").count()
    get_field(phone, "1c").fill("[2;3]")
    third.locator("[value=check]").tap()
    third.locator("[value=solution]").tap()
    expect(third.locator(".solution")).to_contain_text("∪")
    check_page(phone, f"practice-{language}")
    get_field(phone, "1a").fill("11/2")
    expect(phone.locator(".verdict")).to_have_count(0)
    phone.keyboard.press("Enter")
    expect(first.locator(".verdict.correct")).to_be_visible()
    expect(first.locator(".solution .result")).to_be_visible()
