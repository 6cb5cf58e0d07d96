"""An assessment's stages over HTTP: creation, rebuilds, uploads, the classroom and deletion."""

import html
import re
import socket
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pypdfium2
import pytest

from grader.services.online.gradebook_worker import GradebookWorker
from grader.services.progress import Reporter
from grader.web.teacher.routing import create_teacher_application
from grader.web.teacher.single_assessment import SingleAssessmentApplication
from tests.helpers import read_key, replace_in_file, run_successfully

SHEET = "title: Devoir\nlanguage: fr\nexercises: [somme]\n"
EXERCISE = """title: Somme
language: fr
statement: Comptez.
parts:
  somme: {ask: Donnez 4 + 6., answer: 10, decimals: 0, points: 4}
"""


@pytest.fixture
def server(workspace_server, loopback_classroom):
    Path("somme.yaml").write_text(EXERCISE, "utf-8")
    Path("devoir.yaml").write_text(SHEET, "utf-8")
    return workspace_server


def build_with_command(name="devoir", sheet="devoir"):
    run_successfully("build", sheet, "--roster", "roster.csv", "--format", "html", "--out", name)
    return read_key(Path(name))


def get_text(server, page, name="devoir"):
    response = server.client.get(f"/teacher/assessment/{page}", params={"assessment": name})
    assert response.status_code == 200, response.text
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


def upload_files(server, contents):
    files = [("files", item) for item in contents.items()]
    server.submit_form("/teacher/assessment/collect?assessment=devoir", files=files)
    return [text for notice in server.context.pop_notices() for text in notice.sentences]


def put_online(server, name="devoir"):
    server.submit_form(f"/teacher/assessments/online?assessment={name}")
    return httpx.Client(base_url=server.context.classroom.urls[0], trust_env=False, timeout=120)


def get_grades(server):
    text = server.client.get("/teacher/assessment/export/grades.csv?assessment=devoir").text
    header, *rows = (line.split(";") for line in text.splitlines())
    index = next(index for index, name in enumerate(header) if name.lower().startswith("note"))
    return [row[index] for row in rows]


@pytest.mark.parametrize(
    ("fields", "expected_count"),
    [
        ({"class": "roster.csv", "copy_count": 30}, 3),
        ({"copy_count": 4}, 4),
        ({"class": "roster.csv", "mode": "versions", "version_count": 2}, 2),
    ],
)
def test_a_new_assessment_leads_to_its_pdf(server, fields, expected_count):
    url = server.submit_form("/teacher/assessments/new", sheet="devoir", **fields)
    page = server.client.get(url).text
    pdf_url = html.unescape(re.search(r'button primary" href="(.*?)"', page)[1])
    # A worksheet has an even number of pages, for duplex printing.
    assert len(pypdfium2.PdfDocument(server.client.get(pdf_url).content)) == 2 * expected_count
    assert f"{2 * expected_count} pages" in page and "has changed" not in page


def test_a_failed_build_leaves_no_assessment(server):
    response = server.client.post(
        "/teacher/assessments/new", data={"sheet": "devoir", "copy_count": 10**6}
    )
    server.context.jobs[response.json()["job"]].wait()
    assert [notice.level for notice in server.context.pop_notices()] == ["error"]
    assert not list(server.root.glob("build/*"))


def test_spare_copies_use_the_sheet_as_it_was_built(server):
    build_with_command()
    replace_in_file(Path("somme.yaml"), "Comptez", "Calculez")
    server.submit_form("/teacher/assessment/print/spares?assessment=devoir", count=2)
    assert len(read_key(Path("devoir"))) == 5
    assert (
        "Comptez"
        in pypdfium2.PdfDocument("devoir/students/worksheets.pdf")[0]
        .get_textpage()
        .get_text_range()
    )
    assert "The sheet or one of its exercises has changed" in get_text(server, "print")


def test_a_deleted_sheet_is_not_taken_for_its_bundled_namesake(server):
    Path("sheets").mkdir()
    Path("sheets/controle.yaml").write_text(SHEET.replace("somme", "../somme"), "utf-8")
    build_with_command(sheet="sheets/controle")
    Path("sheets/controle.yaml").unlink()
    assert "has been moved or renamed" in get_text(server, "print")


def test_an_update_asks_about_renamed_students_and_manual_points(server, no_feedback):
    key = build_with_command()
    run_successfully("override", "devoir", key[0]["copy"], "1", "2")
    replace_in_file(Path("somme.yaml"), "points: 4", "points: 2")
    replace_in_file(Path("roster.csv"), "Jeanne D'Arc", "Marie Curie")
    url = "/teacher/assessments/update?assessment=devoir"
    assert "The class list has changed" in get_text(server, "print")
    server.submit_form(url, sheet="devoir")
    assert "Marie Curie (007) is the same person as Jeanne" in get_text(server, "print")
    server.submit_form(url, sheet="devoir", renamed="Marie Curie")
    assert "2/4 becomes 1/2" in get_text(server, "print") and get_grades(server)[0] == "10"
    server.submit_form(url, sheet="devoir", renamed="Marie Curie", manual_points="keep")
    assert get_grades(server)[0] == "20"
    assert not re.search("has changed|Before the update", get_text(server, "print"))


def test_each_uploaded_file_has_a_lasting_account(server, monkeypatch):
    build_with_command()
    assert upload_files(server, {"a.csv": "bonjour\n"}) == ["1 file not recorded."]
    contents = {"b.csv": "id,1\n007,10\n", "b.csv 2.csv": "id,1\n12,9\n99,10\n", "c.pdf": "x"}
    assert upload_files(server, contents) == [
        "1 file recorded, 1 file partly recorded, 1 file not recorded."
    ]
    assert get_grades(server) == ["20", "0", ""]
    server.context.assessments.close_directory(server.root / "devoir")
    monkeypatch.setenv("GRADER_LANGUAGE", "fr")
    assert re.findall(
        r"(\w\.\w{3}) \S+ à \S+ (Non importé|Importé en|Importé)", get_text(server, "collect")
    ) == [
        ("c.pdf", "Non importé"),
        ("2.csv", "Importé en"),
        ("b.csv", "Importé"),
        ("a.csv", "Non importé"),
    ]


def test_feedback_is_made_for_one_student_or_for_all(server):
    key = build_with_command()
    upload_files(server, {"a.csv": "id,1\n007,10\n12,9\n"})
    for code, expected_names in ((key[1]["copy"], ["Zoé"]), ("", ["Jeanne", "Zoé"])):
        url = server.submit_form("/teacher/assessment/export/feedback?assessment=devoir", code=code)
        pages = pypdfium2.PdfDocument(server.client.get(url).content)
        text = "".join(page.get_textpage().get_text_range() for page in pages)
        assert [name for name in ("Jeanne", "Zoé") if name in text] == expected_names


def test_the_classroom_serves_each_online_assessment_and_nothing_of_the_teachers(server):
    keys = [build_with_command(), build_with_command("b", "controle"), build_with_command("c")]
    put_online(server)
    student = put_online(server, "b")
    paths = [f"/c/{key[0]['token']}" for key in keys]
    assert [student.get(path).status_code for path in paths] == [200, 200, 404]
    assert student.post(paths[0], json={"answers": {"1": "10"}}).status_code == 200
    assert get_grades(server)[0] == "20"

    ((name, secret),) = server.client.cookies.items()
    teacher_routes = create_teacher_application(server.context, ["127.0.0.1"]).routes
    for path in {re.sub(r"\{.*?\}", "x", route.path) for route in teacher_routes}:
        for method in ("GET", "POST"):
            for query in ({"assessment": "devoir"}, {"secret": secret}):
                headers = {"Cookie": f"{name}={secret}"}
                assert (
                    student.request(method, path, params=query, headers=headers).status_code == 404
                )

    server.submit_form("/teacher/assessments/online?assessment=devoir", offline=1)
    assert [student.get(path).status_code for path in paths] == [404, 200, 404]


def test_practice_follows_the_copy_that_was_opened(server):
    key, _ = build_with_command(), build_with_command("b", "controle")
    put_online(server)
    student = put_online(server, "b")
    server.submit_form("/teacher/assessment/access?assessment=devoir", action="release")
    assert student.get("/practice").status_code == 409
    student.get(f"/c/{key[0]['token']}")
    assert "Somme" in student.get("/practice").text


def test_the_classroom_keeps_its_port_or_warns(server):
    build_with_command()
    port, listener = put_online(server).base_url.port, server.context.classroom_listener
    listener.take_offline(server.root / "devoir")
    with socket.create_server(("127.0.0.1", port)):
        assert put_online(server).base_url.port != port
    assert "already printed" in server.context.pop_notices()[0].sentences[0]
    listener.take_offline(server.root / "devoir")
    assert put_online(server).base_url.port == port != urlsplit(server.url).port


def test_a_copy_is_not_in_progress_once_time_is_over(server):
    key = build_with_command()
    put_online(server).post(f"/c/{key[0]['token']}", json={"answers": {"1": "10"}})
    assert "In progress: 1 of 1" in get_text(server, "online")
    server.submit_form("/teacher/assessment/access?assessment=devoir", action="close")
    page = get_text(server, "online")
    assert "Time over: 1 of 1" in page and "In progress: 0." in page


def test_a_deletion_can_be_undone_and_a_damaged_assessment_breaks_no_list(server):
    build_with_command()
    upload_files(server, {"a.csv": "id,1\n007,10\n"})
    Path("damaged").mkdir()
    Path("damaged/gradebook.sqlite").write_bytes(b"damaged" * 100)
    page = server.client.get("/teacher/assessments").text
    assert "1 / 3" in page and "damaged/gradebook.sqlite" in page
    server.submit_form("/teacher/assessments/delete?assessment=devoir")
    assert not Path("devoir").exists()
    server.submit_form(f"/teacher/undo/{server.context.pop_notices()[0].undo_id}")
    assert get_grades(server)[0] == "20"


def test_serving_one_assessment_exposes_no_other_file(server, start_server):
    for name in ("devoir", "other"):
        build_with_command(name)
    worker = GradebookWorker(server.root / "devoir", Reporter())
    application = SingleAssessmentApplication(worker, ["http://school.test/"])
    client = httpx.Client(base_url=start_server(application), trust_env=False, timeout=120)
    client.get("/teacher", params={"secret": application.secret})
    assert client.get("/teacher/assessment/print").status_code == 200
    assert client.get("/teacher/assessment/print?assessment=other").status_code == 409
    for path in ("editor", "classes", "sheets", "library", "assessments/new", "assessments/update"):
        assert {client.request(m, f"/teacher/{path}").status_code for m in ("GET", "POST")} == {404}
