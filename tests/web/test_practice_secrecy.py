"""Practice never serves an exercise of an unreleased assessment."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import httpx
import pytest

from grader.services.online.practice import PracticeService
from grader.services.progress import Reporter
from grader.simulation.demo import DEMO_SHEET_PATH, run_demo
from grader.spec.sheet import load_sheet
from grader.spec.source_files import SourceFiles
from grader.web.application import create_practice_application
from grader.web.middleware import LOOPBACK_HOSTS
from tests.helpers import raises_error, read_key, replace_in_file, run_cli, run_successfully


def create_practice(sheet_path="controle.yaml"):
    return PracticeService(load_sheet(str(sheet_path), SourceFiles()), Path(sheet_path))


def list_available_names(sheet_path="controle.yaml"):
    practice = create_practice(sheet_path)
    return [practice.exercises[i].name for i in practice.list_available_indices(Reporter())]


def build_secret_assessment(output_directory, exercise="bilan"):
    Path("test.yaml").write_text(f"title: T\nexercises: [{exercise}]", "utf-8")
    run_successfully("build", "test", "--format", "html", "--out", output_directory)
    return Path(output_directory)


@pytest.fixture
def remote_directory(working_directory, tmp_path_factory):
    """A path that the search for unregistered assessments does not reach."""
    return tmp_path_factory.mktemp("drive") / "a" / "b #1?" / "test"


def test_a_paper_test_is_secret_until_released(remote_directory, no_feedback):
    (copy,) = read_key(build_secret_assessment(remote_directory))
    Path("answers.csv").write_text(f"copy,1a\n{copy['copy']},1\n", "utf-8")
    run_successfully("grade", remote_directory, "answers.csv")
    assert "bilan" not in list_available_names()
    run_successfully("release", remote_directory)
    assert "bilan" in list_available_names()
    run_successfully("release", remote_directory, "--undo")
    assert "bilan" not in list_available_names()


@pytest.mark.parametrize(
    ("name", "replacement"),
    [
        ("copie", ("Testé sur", "Testé sur")),
        ("copie", ("Testé sur", "Évalué sur")),
        ("bilan", ("Testé sur", "Évalué sur")),
    ],
)
def test_a_copied_exercise_is_secret_in_any_directory(
    working_directory, remote_directory, monkeypatch, name, replacement
):
    build_secret_assessment("out")
    shutil.copytree(working_directory, remote_directory, ignore=shutil.ignore_patterns("out"))
    monkeypatch.chdir(remote_directory)
    replace_in_file(Path("bilan.yaml").rename(f"{name}.yaml"), *replacement)
    Path("sheet.yaml").write_text(f"title: T\nexercises: [{name}]", "utf-8")
    with raises_error("serving.all_exercises_secret"):
        list_available_names("sheet.yaml")


def test_a_bundled_exercise_is_secret(remote_directory):
    build_secret_assessment(remote_directory, "probability/screening")
    Path("sheet.yaml").write_text("title: T\nexercises: [probability/screening, bilan]", "utf-8")
    assert list_available_names("sheet.yaml") == ["bilan"]


def test_a_running_server_notices_a_new_test(remote_directory, start_server):
    practice = create_practice()
    path = f"/practice/{[e.name for e in practice.exercises].index('bilan') + 1}/5"
    with httpx.Client(
        base_url=start_server(create_practice_application(practice, LOOPBACK_HOSTS)),
        trust_env=False,
        timeout=120,
    ) as client:
        assert client.post(path, json={"answers": {}, "label": "1a"}).status_code == 200
        build_secret_assessment(remote_directory)
        assert client.post(path, json={"answers": {}, "label": "1a"}).status_code == 404
        assert client.get(path).status_code == 404
        assert "Bilan" not in client.get("/practice").text


def test_a_released_assessment_notices_a_new_test(test_server, remote_directory):
    run_successfully("release", test_server.directory)
    assert "Bilan" in test_server.student_client.get("/practice").text
    build_secret_assessment(remote_directory)
    assert "Bilan" not in test_server.student_client.get("/practice").text


def test_a_locked_or_corrupt_gradebook_counts_as_unreleased(remote_directory):
    run_successfully("release", build_secret_assessment(remote_directory))
    path = remote_directory / "gradebook.sqlite"
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("BEGIN EXCLUSIVE")
        assert "bilan" not in list_available_names()
    assert "bilan" in list_available_names()
    path.write_bytes(b"corrupt" * 100)
    assert "bilan" not in list_available_names()


def test_a_moved_test_is_secret_until_released_at_its_new_path(remote_directory):
    new_directory = build_secret_assessment(remote_directory).rename(
        remote_directory.with_name("moved")
    )
    assert "bilan" not in list_available_names()
    run_successfully("release", new_directory)
    assert "bilan" in list_available_names()


def test_a_deleted_test_can_be_released(remote_directory):
    shutil.rmtree(build_secret_assessment(remote_directory))
    assert "bilan" not in list_available_names()
    assert "no longer exists" in run_successfully("release", remote_directory).out
    assert "bilan" in list_available_names()
    assert "no gradebook" in run_cli("release", remote_directory).err


def test_an_unregistered_test_is_found_near_the_sheet(
    working_directory, data_directory, remote_directory, monkeypatch
):
    build_secret_assessment("build/test")
    shutil.rmtree(data_directory)
    monkeypatch.chdir(remote_directory.parents[2])
    assert "bilan" not in list_available_names(working_directory / "controle.yaml")


def test_an_unreadable_unregistered_test_stops_practice(working_directory):
    (working_directory / "build/test").mkdir(parents=True)
    (working_directory / "build/test/gradebook.sqlite").write_bytes(b"corrupt" * 100)
    with raises_error("gradebook.unreadable_for_practice"):
        list_available_names()


def test_an_inaccessible_registry_stops_practice_but_not_a_build(remote_directory, data_directory):
    data_directory.write_text("not a directory")
    build_secret_assessment(remote_directory)
    with raises_error("gradebook.registry_inaccessible"):
        list_available_names()


def test_release_is_rejected_while_a_student_is_answering(test_server):
    test_server.save_answers(0, {"3b": "0,8"})
    assert "still running for Jeanne D'Arc" in run_cli("release", test_server.directory).err
    assert test_server.student_client.get("/practice").status_code == 409


def test_the_demo_keeps_no_exercise_secret(working_directory, no_feedback, monkeypatch):
    monkeypatch.setattr("grader.simulation.demo.is_scanning_installed", lambda: False)
    monkeypatch.setattr("grader.services.building.build.render_copies", lambda *_: None)
    run_demo(working_directory / "build" / "demo", Reporter())
    assert len(list_available_names(DEMO_SHEET_PATH)) == len(
        create_practice(DEMO_SHEET_PATH).exercises
    )


def test_adding_copies_to_a_released_test_warns(working_directory):
    build = ("build", "controle", "--format", "html", "--out", "out", "--copies")
    run_successfully(*build, 1)
    run_successfully("release", "out")
    assert "grader release --undo" in run_successfully(*build, 2).err
