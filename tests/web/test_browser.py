"""The student's and the teacher's pages, in a browser."""

import pytest
from playwright.sync_api import expect

from tests.web.browser_helpers import DESKTOP_VIEWPORT, check_page


def get_answer_box(page, label):
    return page.get_by_label(f"Réponse à la question {label}")


def block_saves(page):
    page.route("**/c/*", lambda r: r.abort() if r.request.method == "POST" else r.fallback())


def trigger_poll(page):
    page.evaluate("dispatchEvent(new Event('online'))")


def test_a_student_answers_offline_hands_in_and_practises(test_server, page):
    page.goto(test_server.links[0])
    page.get_by_label("Réponse à la question 1a").fill("0.75")
    expect(page.locator("#after-1a")).to_contain_text("0,75")
    page.get_by_label("Réponse à la question 1b").fill("0,7 ou 0,8")
    expect(page.locator("#after-1b")).to_contain_text("plusieurs réponses")
    check_page(page, "student")

    block_saves(page)
    page.get_by_label("Réponse à la question 3b").fill("0,842")
    page.get_by_label("Réponse à la question 2d").fill(
        markup_answer := '</textarea><img src=x onerror="f()">'
    )
    page.check(f"[name='3f'][value='{test_server.key[0]['answers']['3f']}']")
    expect(page.locator("#status")).to_contain_text("Connexion perdue")
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    expect(page.get_by_label("Réponse à la question 3b")).to_have_value("0,842")
    page.unroute("**/c/*")
    expect(page.locator("#status")).to_have_text("Vos réponses sont enregistrées.")

    page.get_by_role("button", name="Rendre ma copie").click()
    expect(page.locator("#warning")).to_contain_text("1c, 1d")
    page.get_by_role("button", name="Rendre ma copie").click()
    expect(page.locator("#notice")).to_contain_text("Votre reçu")
    page.reload()
    expect(page.get_by_label("Réponse à la question 2d")).to_have_value(markup_answer)
    expect(page.get_by_label("Réponse à la question 2d")).to_be_disabled()
    assert [test_server.get_marks()[label]["verdict"] for label in ("3b", "3f")] == [
        "correct",
        "correct",
    ]

    test_server.post_action("release")
    page.reload()
    expect(page.locator("#q2d")).to_contain_text(markup_answer)
    check_page(page, "released")
    before = (test_server.directory / "gradebook.sqlite").read_bytes()
    page.get_by_role("link", name="S’entraîner").click()
    page.get_by_role("link", name="toujours non").click()
    page.get_by_label("Réponse à la question 1b").fill("0")
    page.get_by_role("button", name="Vérifier la question 1b").click()
    expect(page.locator("#after-1b")).to_contain_text("Réponse juste")
    assert page.locator("#question-1b .solution math").count()
    check_page(page, "practice")
    assert (test_server.directory / "gradebook.sqlite").read_bytes() == before


def test_a_teacher_logs_in_closes_and_prints_slips(test_server, page, monkeypatch):
    monkeypatch.setenv("GRADER_LANGUAGE", "fr")
    test_server.save_answers(
        0,
        {"2d": "Non, aucune fraude détectée.", "3b": "03-mai", "3c": "0,762", "3d": "0,671"},
        hand_in=True,
    )
    test_server.save_answers(1, {"2d": "non, aucune fraude detectee"}, hand_in=True)
    test_server.save_answers(2, {"2d": "<b>Oui</b>"})
    page.goto(f"{test_server.url}teacher")
    check_page(page, "teacher-login")
    page.get_by_label("Code secret").fill(test_server.application.secret)
    page.keyboard.press("Enter")
    expect(page.locator("#sessions")).to_contain_text("Copies rendues : 2. En cours : 1.")
    check_page(page, "teacher-phone")
    page.set_viewport_size(DESKTOP_VIEWPORT)
    page.get_by_role("button", name="Fermer maintenant").click()
    expect(page.locator("main")).to_contain_text("L’épreuve est fermée")
    check_page(page, "teacher")

    page.goto(f"{test_server.url}teacher/assessment/slips")
    assert page.locator(".stage-slip img").count() == 3
    check_page(page, "slips")


def test_a_closed_tab_loses_nothing_and_undoes_nothing(test_server, page):
    other_tab = page.context.new_page()
    for tab in (page, other_tab):
        tab.goto(test_server.links[0])
    block_saves(other_tab)
    get_answer_box(other_tab, "3b").fill("0,1")
    get_answer_box(other_tab, "3c").fill("0,762")
    other_tab.close()
    get_answer_box(page, "3d").fill("0,8")
    expect(page.locator("#status")).to_have_text("Vos réponses sont enregistrées.")
    test_server.save_answers(0, {"3b": "0,842"})
    page.reload()
    expect(get_answer_box(page, "3b")).to_have_value("0,842")
    assert {test_server.get_marks()[label]["verdict"] for label in ("3b", "3c", "3d")} == {
        "correct"
    }


def test_one_bad_answer_does_not_block_the_others(test_server, page):
    page.goto(test_server.links[0])
    get_answer_box(page, "2d").fill("x" * 20_001)
    get_answer_box(page, "3c").evaluate("box => { box.value = '\\ud83d' }")
    get_answer_box(page, "3b").fill("0,842")
    expect(page.locator("#after-3b")).to_contain_text("0,842")
    page.get_by_role("button", name="Rendre ma copie").click()
    expect(page.locator("#warning")).to_contain_text("trop longue")
    get_answer_box(page, "2d").fill("Non.")
    page.get_by_role("button", name="Rendre ma copie").dblclick()
    expect(page.locator("#status")).to_have_text("Vos réponses sont enregistrées.")
    expect(get_answer_box(page, "2d")).to_be_enabled()


def test_an_open_page_shows_the_closing_and_the_reopening(test_server, page):
    page.goto(test_server.links[0])
    test_server.post_action("close_later", minutes=5)
    trigger_poll(page)
    expect(page.locator("#notice")).not_to_be_empty()
    test_server.post_action("close")
    get_answer_box(page, "3b").fill("0,842")
    expect(get_answer_box(page, "3b")).to_be_disabled()
    test_server.post_action("extend", copy=test_server.key[0]["copy"], minutes=5)
    trigger_poll(page)
    expect(page.locator("#after-3b")).to_contain_text("0,842")
    expect(get_answer_box(page, "3b")).to_be_enabled()


def test_nothing_can_be_typed_until_it_can_be_saved(test_server, page):
    page.route("**/scripts/*", lambda route: route.abort())
    page.goto(test_server.links[0])
    expect(get_answer_box(page, "3b")).to_be_disabled()
    expect(page.locator("#status")).to_contain_text("rechargez")


def test_closing_keeps_the_keystrokes_in_flight(test_server, page, monkeypatch):
    monkeypatch.setattr("grader.services.online.student_session.IN_FLIGHT_SECONDS", 600)
    page.goto(test_server.links[0])
    get_answer_box(page, "3b").fill("0.5")
    expect(page.locator("#after-3b")).to_contain_text("0,5")
    delayed_routes = []
    page.route("**/c/*", lambda route: delayed_routes.append(route))
    with page.expect_request("**/c/*"):
        get_answer_box(page, "3b").press_sequentially("0")
    get_answer_box(page, "3b").press_sequentially("9")
    test_server.post_action("close")
    page.unroute("**/c/*")  # This also sends the delayed request.
    expect(get_answer_box(page, "3b")).to_be_disabled()
    expect(page.locator("#after-3b")).to_contain_text("0,509")
    expect(get_answer_box(page, "3b")).to_have_value("0.509")
    assert test_server.get_marks()["3b"]["typed"] == "0.509"


def test_answers_delayed_past_the_close_are_accepted_in_one_click(test_server, page, monkeypatch):
    monkeypatch.setattr("grader.services.online.student_session.IN_FLIGHT_SECONDS", 0)
    test_server.save_answers(0, {"3b": "0,8"})
    page.goto(test_server.links[0])
    block_saves(page)
    get_answer_box(page, "3b").fill("0,842")
    get_answer_box(page, "2d").fill("<b>Non</b>, il ne détecte aucune fraude.")
    test_server.post_action("extend", copy=test_server.key[2]["copy"], minutes=20)
    test_server.post_action("close")
    test_server.save_answers(1, {"3c": "0,762"})
    page.unroute("**/c/*")
    expect(page.locator("#late")).to_contain_text("3b 0,842")
    page.reload()
    expect(get_answer_box(page, "3b")).to_have_value("0,842")
    expect(page.locator("#status")).to_contain_text("2d, 3b")
    expect(page.locator("#late")).to_contain_text("<b>Non</b>")
    check_page(page, "student-late")

    monkeypatch.setenv("GRADER_LANGUAGE", "fr")
    teacher_page = page.context.new_page()
    teacher_page.set_viewport_size(DESKTOP_VIEWPORT)
    teacher_page.goto(test_server.login_url)
    expect(teacher_page.locator("#sessions")).to_contain_text("Réponses en retard seulement")
    check_page(teacher_page, "teacher-late")
    teacher_page.get_by_role("button", name="Accepter", exact=True).nth(1).dblclick()
    expect(teacher_page.locator("#late form")).to_have_count(1)
    assert test_server.get_marks()["3b"]["verdict"] == "correct"
    trigger_poll(page)
    expect(page.locator("#late")).to_contain_text("ont été acceptées")
    teacher_page.get_by_role("link", name=test_server.key[0]["copy"]).click()
    expect(teacher_page.locator("tbody tr")).to_have_count(3)
    check_page(teacher_page, "history")


@pytest.mark.parametrize("saved_answers", [{}, {"3c": "0,762"}])
def test_a_tab_reopened_after_the_release_still_sends_its_answers(test_server, page, saved_answers):
    test_server.save_answers(0, saved_answers)
    offline_tab = page.context.new_page()
    offline_tab.goto(test_server.links[0])
    offline_tab.evaluate("window.fetch = () => Promise.reject(); null")
    get_answer_box(offline_tab, "3b").fill("0,842")
    offline_tab.close()
    test_server.post_action("close")
    test_server.post_action("release")
    page.goto(test_server.links[0])
    expect(page.locator(".late")).to_contain_text("3b 0,842")
    check_page(page, "released-late")


def test_two_devices_merge_their_table_cells(table_server, browser):
    with browser.new_context() as phone, browser.new_context() as laptop:
        pages = [device.new_page() for device in (phone, laptop)]
        for page in pages:
            page.goto(table_server.links[0])
            block_saves(page)
        for index in range(4):
            pages[index % 2].locator(f"[data-cell='{index}']").fill(str(index + 1))
        table_server.restart_application()
        for page in reversed(pages):
            page.unroute("**/c/*")
            expect(page.locator("#status")).to_have_text("Vos réponses sont enregistrées.")
        expect(pages[0].locator("[data-cell='3']")).to_have_value("4")
    assert table_server.get_marks()["1a"]["typed"] == "1; 2; 3; 4"


def test_a_double_click_neither_releases_nor_doubles_extra_time(test_server, page, monkeypatch):
    monkeypatch.setenv("GRADER_LANGUAGE", "fr")
    page.goto(test_server.login_url)
    page.get_by_role("link", name="Publier").click()
    page.get_by_role("button", name="Publier les résultats").dblclick()
    expect(page.get_by_role("dialog")).to_contain_text("Publier les résultats")
    check_page(page, "confirm-release")
    page.get_by_role("button", name="Annuler").click()
    page.get_by_role("link", name="En ligne").click()
    expect(page.locator("#access")).to_contain_text("L’épreuve est ouverte")
    page.locator("select").select_option(test_server.key[0]["copy"])
    page.get_by_role("button", name="Prolonger").dblclick(delay=50)
    expect(page.locator("#sessions")).to_contain_text("+20 min")
    page.get_by_role("button", name="Retirer le temps en plus").click()
    expect(page.locator("#sessions")).not_to_contain_text("+20 min")
    page.get_by_role("link", name="Publier").click()
    page.get_by_role("button", name="Publier les résultats").click()
    page.get_by_role("button", name="Confirmer").click()
    expect(page.locator("#release")).to_contain_text("Les résultats sont publiés")
