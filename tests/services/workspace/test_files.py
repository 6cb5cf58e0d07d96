"""A workspace's files are changed only inside it, and never lost."""

import pytest

from grader.services.workspace.files import move_to_trash, restore_from_trash, write_file
from grader.services.workspace.paths import Workspace
from tests.helpers import raises_error


@pytest.fixture
def workspace(tmp_path):
    (tmp_path / "workspace").mkdir()
    return Workspace(tmp_path / "workspace")


@pytest.mark.parametrize("name", ["", "../a.yaml", "/a.yaml", "a/../../b", ".trash/a", "link/a"])
def test_a_name_outside_the_workspace_is_refused(workspace, name):
    (workspace.root / "link").symlink_to(workspace.root.parent)
    with raises_error("workspace.outside"):
        workspace.resolve_path(name)


def test_a_new_path_is_named_after_any_title(workspace):
    for expected in ("exercises/_.._a_ 1_2.yaml", "exercises/_.._a_ 1_2 2.yaml"):
        write_file(path := workspace.make_unused_path("exercises", "../../a: 1/2", ".yaml"), b"")
        assert workspace.get_name(path) == expected


def test_a_file_changed_elsewhere_is_not_overwritten(workspace):
    revision = write_file(path := workspace.root / "a.yaml", b"first")
    path.write_bytes(b"elsewhere")
    with raises_error("workspace.changed_elsewhere"):
        write_file(path, b"second", revision)
    assert path.read_bytes() == b"elsewhere"


def test_a_deleted_file_is_unlisted_until_it_is_restored(workspace):
    write_file(path := workspace.root / "sheets/a.yaml", b"text")
    trash_path = move_to_trash(workspace, path)
    assert workspace.list_files(".yaml") == []
    restore_from_trash(workspace, trash_path)
    assert [file.read_bytes() for file in workspace.list_files(".yaml")] == [b"text"]


def test_the_files_of_an_assessment_are_not_listed(workspace):
    for name in ("build/a/gradebook.sqlite", "build/a/results/grades.csv", "class.CSV"):
        write_file(workspace.root / name, b"")
    assert workspace.list_files(".csv") == [workspace.root / "class.CSV"]
    assert workspace.list_assessments() == [workspace.root / "build/a"]
