"""A new teacher's path through the application, using only the labels on screen."""

import html
import io

import pytest
from playwright.sync_api import expect
from pypdfium2 import PdfDocument

from tests.web.browser_helpers import check_page
from tests.web.teacher.conftest import LAPTOP_VIEWPORT, WorkspaceServer

STUDENT_NAMES = ["Alice Exemple", "Basile Modèle", "Chloé Fictive"]
SHEET = "title: Interro\nexercises: [classification/seuil]\n"


@pytest.fixture
def empty_server(tmp_path, start_server, monkeypatch):
    monkeypatch.setenv("GRADER_LANGUAGE", "fr")
    (root := tmp_path / "Maths").mkdir()
    yield (server := WorkspaceServer(start_server, root))
    server.context.shut_down()


@pytest.fixture
def home_page(page, empty_server):
    page.set_viewport_size(LAPTOP_VIEWPORT)
    page.goto(empty_server.login_url)
    return page


def find_control(page, label):
    """Return the first link or button whose name is `label`."""
    link, button = (page.get_by_role(role, name=label, exact=True) for role in ("link", "button"))
    return link.or_(button).first


def write_sheet(server, source):
    (path := server.root / "sheets/interro.yaml").parent.mkdir()
    path.write_text(source, "utf-8")
    return path


def test_nine_clicks_lead_from_an_empty_workspace_to_a_printed_class_set(home_page):
    page, clicked_labels = home_page, []

    def click_control(label):
        clicked_labels.append(label)
        find_control(page, label).click()

    click_control("Ajouter une classe")
    page.get_by_label("Un élève par ligne").fill("\n".join(STUDENT_NAMES))
    click_control("Continuer")
    page.get_by_label("Nom de la classe").fill("Seconde 3")
    click_control("Créer la classe")
    expect(page.get_by_role("heading", level=1)).to_have_text("Seconde 3")
    click_control("Exercices")
    page.wait_for_load_state()
    page.get_by_role("searchbox").fill("évolutions successives")
    expect(page.get_by_role("article")).to_have_count(1)
    click_control("Ajouter")
    click_control("Voir la feuille")
    click_control("Donner à une classe")
    click_control("Préparer les sujets")
    # The last click opens the browser's PDF viewer, so its address is fetched instead.
    clicked_labels.append("Ouvrir les sujets à imprimer")
    pdf_url = find_control(page, clicked_labels[-1]).evaluate("link => link.href")

    with PdfDocument(io.BytesIO(page.request.get(pdf_url).body())) as document:
        text = "".join(pdf_page.get_textpage().get_text_range() for pdf_page in document)
    assert all(name in text for name in STUDENT_NAMES)
    assert text.count("Évolutions successives") == len(STUDENT_NAMES)
    assert len(clicked_labels) == 9


def test_an_exercise_written_meanwhile_joins_the_current_sheet(home_page, empty_server):
    write_sheet(empty_server, SHEET)
    home_page.goto(f"{empty_server.url}teacher/library?sheet=sheets/interro.yaml&words=zzz")
    for label in ("Nouvel exercice", "Enregistrer", "Ajouter à une feuille", "Ajouter"):
        home_page.wait_for_load_state()
        find_control(home_page, label).click()
    expect(home_page.locator("#basket li")).to_have_count(2)
    home_page.get_by_role("combobox", name="Feuille en cours").select_option("")
    expect(home_page.locator("#basket li")).to_have_count(0)


def test_a_sheet_that_was_given_to_a_class_is_no_longer_the_current_one(empty_server):
    write_sheet(empty_server, SHEET)
    empty_server.client.get("/teacher/library?sheet=sheets/interro.yaml")
    assert "Voir la feuille" in empty_server.client.get("/teacher/library").text
    empty_server.submit_form("/teacher/assessments/new", sheet="sheets/interro", copy_count=1)
    assert "Voir la feuille" not in empty_server.client.get("/teacher/library").text


def test_a_sheet_that_cannot_be_parsed_is_repaired_in_the_browser(home_page, empty_server):
    path = write_sheet(empty_server, SHEET.replace("Interro", "Interro : les : seuils"))
    find_control(home_page, "Feuilles").click()
    find_control(home_page, "Interro : les : seuils").click()
    expect(home_page.locator(".alert.error")).to_contain_text("sheets/interro.yaml, ligne 1 :")
    check_page(home_page, "sheet-source")
    home_page.get_by_label("Texte source").fill(SHEET)
    find_control(home_page, "Enregistrer").click()
    expect(find_control(home_page, "Donner à une classe")).to_be_visible()
    assert path.read_bytes() == SHEET.encode()


def test_a_repair_does_not_overwrite_a_sheet_that_changed_elsewhere(empty_server):
    path = write_sheet(empty_server, SHEET)
    url = "/teacher/sheet/source?name=sheets/interro.yaml"
    assert SHEET in html.unescape(empty_server.client.get(url).text)
    assert empty_server.client.post(url, data={"source": "x", "revision": "stale"}).is_client_error
    assert path.read_text("utf-8") == SHEET
