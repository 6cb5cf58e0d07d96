"""Rebuilds that would change a manual mark, or the owner of a submitted copy, need confirmation."""

import json
from pathlib import Path

import pytest

from tests.helpers import read_key, replace_in_file, run_cli, run_successfully, write_table

pytestmark = pytest.mark.usefixtures("no_feedback")

BUILD = ("build", "sheet", "--roster", "names.csv", "--format", "html", "--out", "out")


@pytest.fixture
def working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("essay.yaml").write_text("parts:\n  a: {kind: open, ask: Pourquoi ?, points: 4}\n")
    Path("sheet.yaml").write_text("title: Essay\nexercises: [essay]\n")
    return tmp_path


def write_roster(*rows):
    others = [dict.fromkeys(rows[0], "") | {"name": name} for name in ("Ana Roux", "Tom Petit")]
    write_table(Path("names.csv"), [*rows, *others])


def read_credit():
    return json.loads(run_successfully("grade", "out", "--json").out)[0]["marks"]["1"]["credit"]


@pytest.mark.parametrize("source", ["override", "table"])
@pytest.mark.parametrize(
    ("max_points", "policy", "expected_credit"),
    [(2, "scale", 0.5), (2, "keep", 1), (8, "scale", 0.5), (8, "keep", 0.25)],
)
def test_changed_points_need_a_policy_for_manual_marks(
    working_directory, source, max_points, policy, expected_credit
):
    write_roster({"name": "Léa Martin"})
    run_successfully(*BUILD)
    if source == "override":
        run_successfully("override", "out", "Léa Martin", "1", "2", "--comment", "À moitié")
    else:
        run_successfully(
            "grade", "out", write_table(Path("a.csv"), [{"name": "Léa Martin", "1 (points)": "2"}])
        )
    replace_in_file(Path("essay.yaml"), "points: 4", f"points: {max_points}")

    refused = run_cli(*BUILD)
    assert refused.status == 1
    assert f"1 is now out of {max_points}" in refused.err and "2/4 by hand" in refused.err
    assert read_credit() == 0.5

    run_successfully(*BUILD, "--manual-points", policy)
    assert read_credit() == expected_credit
    run_successfully(*BUILD)
    assert read_credit() == expected_credit


@pytest.mark.parametrize(
    ("old_row", "new_row"),
    [
        ({"name": "Léa Martin"}, {"name": "Léo Martin"}),
        ({"name": "Léa Martin", "id": "4", "email": "a@example.org"}, {"name": "Léo Martin", "id": "4", "email": "o@example.org"}),
        ({"name": "Jean Dupont"}, {"name": "Jean Paul Dupont"}),
        ({"name": "Léa Martin"}, {"name": "Léo Martin", "id": "4"}),
        ({"name": "Léa Martin", "id": "4"}, {"name": "Paul Martin", "id": "4"}),
        ({"name": "Léa Martin", "email": "p@example.org"}, {"name": "Paul Martin", "email": "p@example.org"}),
    ],
)  # fmt: skip
def test_a_submitted_copy_changes_name_only_on_confirmation(working_directory, old_row, new_row):
    write_roster(old_row)
    run_successfully(*BUILD)
    code = read_key(Path("out"))[0]["copy"]
    run_successfully("override", "out", code, "1", "2")
    write_roster(new_row)

    refused = run_cli(*BUILD)
    assert refused.status == 1 and f'--renamed "{new_row["name"]}"' in refused.err
    assert run_successfully("explain", "out", code).out.startswith(
        f"Copy {code}: {old_row['name']}"
    )

    assert "of which 0 new" in run_successfully(*BUILD, "--renamed", new_row["name"]).out
    assert run_successfully("explain", "out", code).out.startswith(
        f"Copy {code}: {new_row['name']}"
    )


@pytest.mark.parametrize(
    ("old_row", "new_row"),
    [
        ({"name": "Lea Martin"}, {"name": "MARTIN Léa"}),
        ({"name": "Jeanne Darc"}, {"name": "Jeanne D'Arc"}),
        ({"name": "Alain Dupond", "id": "4"}, {"name": "Alain Dupont", "id": "4"}),
    ],
)
def test_a_certain_correction_keeps_a_submitted_copy(working_directory, old_row, new_row):
    write_roster(old_row)
    run_successfully(*BUILD)
    run_successfully("override", "out", old_row["name"], "1", "2")
    write_roster(new_row)
    assert "of which 0 new" in run_successfully(*BUILD).out


def test_listing_both_students_gives_the_new_one_another_copy(working_directory):
    write_roster({"name": "Léa Martin"})
    run_successfully(*BUILD)
    run_successfully("override", "out", "Léa Martin", "1", "2")
    write_roster({"name": "Léo Martin"}, {"name": "Léa Martin"})
    assert "of which 1 new" in run_successfully(*BUILD).out
    assert "Not handed in" in run_successfully("explain", "out", "Léo Martin").out
