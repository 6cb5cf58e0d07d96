"""The library, the list of sheets, the composer and the exports."""

import html
import random
import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from grader.catalogue import format_message
from grader.messages import Message
from grader.services.sheets import edits
from grader.services.sheets.listing import list_workspace_entries
from grader.spec.sheet import load_sheet
from grader.spec.source_files import SourceFiles
from tests.web.browser_helpers import check_page

EXERCISE = """\
title: Périmètre du carré
subject: Géométrie
level: sixième
skills: [périmètre]
parameters: {a: {min: 11, max: 999}}
statement: Un carré a un côté de << a >> cm.
parts: {p: {ask: Quel est son périmètre ?, answer: 4*a, points: 2}}
"""
SHEET = """\
# Pour lundi.
title: Interro  # à revoir
exercises:
  # Le plus facile.
  - ../exercises/carré
  - classification/seuil  # du cours
  - classification/bilan
"""
SHEET_NAME = "sheets/interro.yaml"


@pytest.fixture
def server(workspace_server):
    for name, text in (("exercises/carré.yaml", EXERCISE), (SHEET_NAME, SHEET)):
        (path := workspace_server.root / name).parent.mkdir(exist_ok=True)
        path.write_text(text, "utf-8")
    return workspace_server


def read_sheet(server, name=SHEET_NAME):
    return (server.root / name).read_text("utf-8")


def get_page(server, page, **query):
    response = server.client.get(f"/teacher/{page}", params=query)
    assert response.status_code == 200, response.text
    return html.unescape(response.text)


def search_names(server, **query):
    return re.findall(r'data-exercise="([^"]*)"', get_page(server, "library", **query))


def post_edit(server, action, **fields):
    revision = edits.compute_order_revision(read_sheet(server))
    body = {"action": action, "order_revision": revision, **fields}
    return server.client.post("/teacher/sheet/edit", params={"name": SHEET_NAME}, json=body)


def translate(name, **parameters):
    return format_message(Message(f"app_sheets.{name}", **parameters))


@pytest.mark.parametrize(
    "query",
    [{"words": "CARRE perim"}, {"subject": "geometrie"}, {"level": "Sixième"}, {"skill": "périmètre"}],
)  # fmt: skip
def test_search_ignores_case_and_accents(server, query):
    assert search_names(server, origin="own", **query) == ["exercises/carré.yaml"]
    assert "classification/bilan" not in search_names(server, **query)


def test_own_exercises_come_first_then_those_in_the_teachers_language(server, teacher_language):
    names = search_names(server)
    french, english = names.index("physics/masse-volumique"), names.index("algebra/equations")
    assert names[0] == "exercises/carré.yaml"
    assert (french < english) == (teacher_language == "fr")


def test_preview_has_other_numbers_and_their_key(server):
    sides = set()
    for variant in (1, 2, 3):
        query = {"name": "exercises/carré.yaml", "variant": variant}
        preview = get_page(server, "exercise/preview", **query)
        sides.add(side := int(re.search(r"côté de (\d+)", preview)[1]))
        key = re.sub(r"\s|<[^>]*>", "", get_page(server, "exercise/preview", **query, key=1))
        assert f"Réponse:{4 * side}" in key
        assert "Réponse\xa0:" not in preview
    assert len(sides) == 3


@pytest.mark.parametrize("text", [EXERCISE.replace("4*a", "4*b"), "parts: [\n\t}: '", "parts:"])
def test_broken_exercise_is_listed_with_its_error_and_spares_the_sheet_page(server, text):
    (server.root / "exercises/carré.yaml").write_text(text, "utf-8")
    assert "exercises/carré.yaml" in search_names(server)
    preview = get_page(server, "exercise/preview", name="exercises/carré.yaml")
    assert "carré.yaml, line " in preview
    assert "/teacher/editor?name=exercises/carr" in preview
    assert "carré.yaml, line " in get_page(server, "sheet", name=SHEET_NAME)


def test_added_exercises_make_a_sheet_that_the_command_line_loads(server):
    sheet_name = ""
    for name in ("exercises/carré.yaml", "classification/seuil", "bilan.yaml"):
        body = {"name": name, "sheet": sheet_name}
        sheet_name = server.client.post("/teacher/library/add", json=body).json()["sheet"]
    sheet = load_sheet(str(server.root / sheet_name), SourceFiles())
    assert list(sheet.items) == ["../exercises/carré", "classification/seuil", "../bilan"]


def test_edits_keep_the_comments(server):
    post_edit(server, "move", index=0, target_index=2)
    post_edit(server, "points", index=0, text="4,5")
    post_edit(server, "setting", setting="title", text="Test : n° 2 #1")
    post_edit(server, "setting", setting="class", text="2de B")
    assert read_sheet(server) == (
        "# Pour lundi.\n"
        "title: 'Test : n° 2 #1'  # à revoir\n"
        "class: 2de B\n"
        "exercises:\n"
        "  - {exercise: classification/seuil, points: 4.5}  # du cours\n"
        "  - classification/bilan\n"
        "  # Le plus facile.\n"
        "  - ../exercises/carré\n"
    )


@pytest.mark.parametrize(
    ("action", "fields"),
    [
        ("points", {"text": "-1"}),
        ("points", {"text": "beaucoup"}),
        ("setting", {"setting": "title", "text": " "}),
        ("setting", {"setting": "out_of", "text": "0"}),
        ("setting", {"setting": "layout", "text": "large"}),
        ("remove", {"order_revision": "outdated"}),
    ],
)
def test_invalid_edit_is_explained_and_changes_nothing(server, action, fields):
    response = post_edit(server, action, **fields)
    assert (response.status_code, read_sheet(server)) == (409, SHEET)
    assert response.json()["message"]


@pytest.mark.parametrize("seed", range(8))
def test_random_edits_agree_with_a_list_of_lists(seed):
    rng = random.Random(seed)
    source = rng.choice(["title: T\nexercises: []\n", "exercises:\ntitle: T", "title: T\n"])
    expected = []
    for step in range(40):
        index = rng.randrange(len(expected) or 1)
        action = rng.choice("aaammgggsrxp") if expected else "a"
        if action == "a":
            expected.append([name := f"../mes exercices/l'exercice n° {step}, suite"])
            source = edits.add_exercise(source, name)
        elif action == "m":
            source = edits.move_slot(source, index, target := rng.randrange(len(expected)))
            expected.insert(target, expected.pop(index))
        elif action == "g" and index + 1 < len(expected):
            source = edits.merge_with_next(source, index)
            expected[index] += expected.pop(index + 1)
        elif action == "s" and len(expected[index]) > 1:
            source = edits.split_pool(source, index)
            expected[index : index + 1] = [[name] for name in expected[index]]
        elif action == "x" and len(expected[index]) > 1:
            source = edits.remove_member(source, index, 1)
            del expected[index][1]
        elif action == "r":
            source = edits.remove_slot(source, index)
            del expected[index]
        elif action == "p":
            source = edits.set_points(source, index, rng.choice(["", "3"]))
        members = map(edits.list_members, edits.list_slots(source))
        assert [list(map(edits.get_reference, each)) for each in members] == expected


def test_removal_and_deletion_can_be_undone(server):
    post_edit(server, "remove", index=1)
    assert "seuil" not in read_sheet(server)
    server.undo_last_action()
    server.submit_form(f"/teacher/sheet/delete?name={SHEET_NAME}")
    assert not (server.root / SHEET_NAME).exists()
    server.undo_last_action()
    assert read_sheet(server) == SHEET


def test_copy_of_any_sheet_has_the_same_exercises(server):
    for entry in list_workspace_entries(server.context.workspace, is_sheet=True):
        url = server.submit_form(f"/teacher/sheet/copy?name={entry.name}")
        copy_name = parse_qs(urlsplit(url).query)["name"][0]
        assert server.root / copy_name != entry.path
        copied_slots = edits.list_slots(read_sheet(server, copy_name))
        assert copied_slots == edits.list_slots(entry.path.read_text("utf-8"))
        assert "alert error" not in get_page(server, "sheet", name=copy_name)


def test_bundled_sheet_cannot_be_changed_or_deleted(server):
    body = {"action": "setting", "setting": "title", "text": ""}
    for action in ("edit", "delete"):
        response = server.client.post(f"/teacher/sheet/{action}?name=sheets/tour", json=body)
        assert response.status_code == 409
    assert "A tour of the exercise bank" in get_page(server, "sheets")


def test_export_gives_a_file_and_its_limitations(server):
    url = server.submit_form(f"/teacher/sheet/export/moodle?name={SHEET_NAME}")
    assert "Bilan d'un classificateur" in html.unescape(server.client.get(url).text)
    assert "Un carré a un côté" in server.client.get(url.replace("export", "export/file")).text


def test_teacher_composes_a_sheet_from_the_library(server, teacher_language, teacher_page):
    page = teacher_page
    page.goto(f"{server.url}teacher/library")
    card = page.locator("[data-exercise='exercises/carré.yaml']")
    expect(card).to_contain_text("Un carré a un côté")
    card.get_by_role("button", name=translate("add")).click()
    for words in ("bilan classificateur", "déplacer seuil décision"):
        page.get_by_role("searchbox").fill(words)
        expect(page.locator("[data-exercise]").last).to_contain_text(words[1:5])
        expect(card).to_have_count(0)
        page.get_by_role("button", name=translate("add")).last.click()
    expect(page.locator("#basket")).to_contain_text(re.compile(r"3 exerci.es · 12 points"))
    page.get_by_role("button", name=translate("key")).click()
    expect(page.locator(".library-solution").first).to_be_visible()
    check_page(page, f"library-{teacher_language}")

    page.get_by_role("link", name=translate("open_sheet")).click()
    page.locator("#down-0").press("Enter")
    expect(page.locator("#down-1")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#up-2")).to_be_focused()
    page.locator(".composer-handle").nth(1).drag_to(page.locator("[data-index='0']"))
    expect(page.locator("[data-index='0']")).to_contain_text("seuil")
    page.locator("#points-0").fill("2,5")
    page.locator("#merge-0").click(delay=300)
    expect(page.locator("#slots h2")).to_contain_text(re.compile(r"2 exerci.es · 4[.,]5 points"))
    page.get_by_label(translate("field_school")).fill("Lycée Curie")
    page.get_by_label(translate("field_grade_box")).check()
    page.get_by_label(translate("layout_compact")).check()
    page.locator("#sheet-header .primary").focus()
    expect(page.locator("#page-count")).to_have_text(translate("page_count", count=1))
    expect(page.locator("#save-status")).to_have_text(translate("saved"))
    expect(page.locator("#pages")).not_to_have_attribute("aria-busy", "true")
    check_page(page, f"sheet-{teacher_language}")
    name = parse_qs(urlsplit(page.url).query)["name"][0]
    sheet = load_sheet(str(server.root / name), SourceFiles())
    assert [len(slot.items) for slot in sheet.slots] == [2, 1]
    assert (sheet.details, sheet.has_grade_box, sheet.layout) == (("Lycée Curie",), True, "compact")

    page.get_by_role("button", name="Canvas").click()
    expect(page.get_by_role("link", name=translate("download"))).to_be_visible(timeout=30_000)
    check_page(page, f"export-{teacher_language}")
    for address in ("sheets", "exercise?name=evaluation/courbe-roc"):
        page.goto(f"{server.url}teacher/{address}")
        expect(page.locator(".library-preview[aria-busy]")).to_have_count(0)
        check_page(page, f"{address.partition('?')[0]}-{teacher_language}")
