"""The manual's examples, run as written."""

import doctest
import json
import re
import shlex
from pathlib import Path

import pytest

from tests.helpers import run_successfully

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]
NAMED_FILE = re.compile(r"```\w+\n# (\S+\.yaml)\n(.*?)```", re.S)


def parametrize_pages(pattern):
    matching_pages = [page for page in PAGES if re.search(pattern, page.read_text("utf-8"))]
    return pytest.mark.parametrize("page", matching_pages, ids=lambda page: page.name)


@parametrize_pages(NAMED_FILE)
def test_example_files_work(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = dict(NAMED_FILE.findall(page.read_text("utf-8")))
    for name, text in files.items():
        Path(name).write_text(text, "utf-8")
    for name, text in files.items():
        is_sheet = re.search("^exercises:", text, re.M)
        assert run_successfully(
            *(("build", name, "--format", "html") if is_sheet else ("solve", name))
        ).out


@pytest.mark.parametrize(
    ("name", "teacher_language"), [("command-line.md", "en"), ("ligne-de-commande.md", "fr")]
)
def test_a_command_line_page_gives_the_results_that_it_describes(
    name, teacher_language, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GRADER_LANGUAGE", teacher_language)
    monkeypatch.setattr("webbrowser.open", lambda address: None)
    monkeypatch.setattr("grader.web.server.run_server", lambda app, listener: listener.close())
    text, printed = (ROOT / "docs" / name).read_text("utf-8"), ""
    for before, language, block in re.findall(r"(.*?)```(\w+)\n(.*?)```", text, re.S):
        if language in ("yaml", "csv"):
            file = re.findall(rf"`(\w+\.{language})`", before)[-1]
            Path(file).write_text(block, "utf-8")
        elif language == "sh":
            for command in block.splitlines():
                printed = run_successfully(*shlex.split(command)[1:]).out
        elif language == "text":
            assert block in printed
    assert all(Path(path).is_file() for path in re.findall("`(build/.*?)`", text))
    copies = json.loads(run_successfully("grade", *Path("build").iterdir(), "--json").out)
    assert [copy["points"] for copy in copies] == [2, 1.5, 1]
    assert copies[1]["marks"]["1b"]["verdict"] == "follow_through"


@pytest.mark.parametrize(
    ("name", "teacher_language"),
    [
        ("tutorial.md", "en"),
        ("application.md", "en"),
        ("tutoriel.md", "fr"),
        ("application-fr.md", "fr"),
    ],
)
def test_a_guide_quotes_labels_that_the_application_has(name, teacher_language):
    """Bold text is a label, unless it is a list item's heading, which ends with a period."""
    paths = (ROOT / "templates/messages" / teacher_language).glob("app*.yaml")
    catalogue_text = "".join(path.read_text("utf-8") for path in paths)
    text = " ".join((ROOT / "docs" / name).read_text("utf-8").split())
    labels = [label for label in re.findall(r"\*\*(.+?)\*\*", text) if not label.endswith(".")]
    assert labels and [label for label in labels if f": {label}\n" not in catalogue_text] == []


@parametrize_pages(">>> ")
def test_python_examples_give_their_output(page):
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_relative_links_resolve(page):
    for target in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text("utf-8")):
        assert (page.parent / target).exists(), target
