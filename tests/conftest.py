import os
import shutil
from pathlib import Path
from uuid import uuid4

import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("quick")
os.environ["GRADER_LANGUAGE"] = "en"


def require_program(name):
    """Return the path of a program. If it is missing, skip the test, or fail it in CI."""
    path = shutil.which(name)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return path


@pytest.fixture(scope="session")
def pdflatex():
    return require_program("pdflatex")


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    path = require_program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="session", autouse=True)
def session_data_directory(tmp_path_factory):
    """Keep the builds of module and session fixtures out of the user's registry of assessments."""
    os.environ["GRADER_DATA_DIR"] = str(tmp_path_factory.mktemp("data"))


@pytest.fixture(autouse=True)
def data_directory(session_data_directory, monkeypatch):
    """Give each test an empty registry of assessments."""
    directory = Path(os.environ["GRADER_DATA_DIR"], uuid4().hex)
    monkeypatch.setenv("GRADER_DATA_DIR", str(directory))
    return directory


@pytest.fixture
def working_directory(tmp_path, monkeypatch):
    """Change to a directory that holds the example files and a roster of three."""
    directory = tmp_path / "mes contrôles"
    shutil.copytree(Path(__file__).parent / "examples", directory)
    roster = "id,name\n007,Jeanne D'Arc\n12,Zoé Nguyễn\n13,=Le_Gall & Fils\n"
    (directory / "roster.csv").write_text(roster, "utf-8")
    monkeypatch.chdir(directory)
    return directory


@pytest.fixture
def no_feedback(monkeypatch):
    """Typesetting feedback is most of the time of a test that does not look at it."""
    monkeypatch.setattr(
        "grader.services.grading.feedback_files.write_feedback", lambda *_, **__: None
    )
