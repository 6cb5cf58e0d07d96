"""The home page leads a new teacher to a first class, and later to what awaits them."""

from playwright.sync_api import expect

from tests.web.browser_helpers import check_page


def test_a_first_start_offers_a_marked_sample_class(
    teacher_language, teacher_page, no_feedback, monkeypatch
):
    monkeypatch.setattr("grader.simulation.demo.is_scanning_installed", lambda: False)
    home_url = teacher_page.url
    check_page(teacher_page, f"first-start-{teacher_language}")
    teacher_page.locator("form[action$=sample] button").click()
    teacher_page.wait_for_url(lambda url: "/assessment/results?" in url)
    teacher_page.goto(home_url)
    expected = {"fr": "4 réponses à corriger", "en": "4 answers to review"}[teacher_language]
    expect(teacher_page.locator(".home-list.attention b")).to_have_text(expected)
    expect(teacher_page.locator("a[href*='class?name=classes']")).to_contain_text("14")
    check_page(teacher_page, f"home-{teacher_language}")


def test_a_button_puts_an_icon_on_the_desktop(workspace_server, tmp_path, monkeypatch):
    desktop = tmp_path / "Desktop"
    monkeypatch.setattr("grader.services.workspace.desktop.user_desktop_path", lambda: desktop)
    workspace_server.submit_form("/teacher/desktop-icon")
    (launcher,) = desktop.iterdir()
    assert str(workspace_server.root) in launcher.read_text("utf-8")
