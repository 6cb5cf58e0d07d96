"""Building and rebuilding an assessment."""

import re
from pathlib import Path

import pytest

from tests.helpers import read_key, replace_in_file, run_cli, run_successfully

OUTPUT_DIRECTORY = Path("build/controle")
BUILD_COMMAND = ("build", "controle.yaml", "--format", "html")


def read_files(directory):
    return {path: path.read_bytes() for path in directory.rglob("*") if path.is_file()}


def test_the_key_lists_the_roster_then_the_spares(working_directory):
    run_successfully(*BUILD_COMMAND, "--roster", "roster.csv", "--copies", 2)
    key = read_key(OUTPUT_DIRECTORY)
    assert [entry["student"] for entry in key] == ["007", "12", "13", None, None]
    assert len({str(entry["values"]["1"]) for entry in key}) == 5
    assert key[0]["values"]["3"] == {"VP": "80", "FP": "15", "VN": "150", "FN": "25"}
    answers = [key[0]["answers"][f"3{letter}"] for letter in "abcde"]
    assert answers == ["0,852", "0,842", "0,762", "0,800", "0,909"]
    assert "2d" not in key[0]["answers"]


def test_a_seed_repeats_the_copies_but_not_their_tokens(working_directory):
    for out in "ab":
        run_successfully(*BUILD_COMMAND, "--copies", 3, "--seed", 7, "--out", out)
    for first_entry, second_entry in zip(
        read_key(working_directory / "a"), read_key(working_directory / "b"), strict=True
    ):
        assert first_entry.pop("token") != second_entry.pop("token")
        assert first_entry == second_entry


def test_worksheets_hold_no_answer_and_no_token(working_directory):
    run_successfully("build", "controle", "--format", "html,tex", "--copies", 2, "--seed", 1)
    for entry in read_key(OUTPUT_DIRECTORY):
        for name in (f"{entry['copy']}.html", "worksheets.tex"):
            text = (OUTPUT_DIRECTORY / "students" / name).read_text("utf-8").replace("{,}", ",")
            assert entry["token"] not in text and "0,852" not in text and "rareté" not in text


def test_picked_exercises_vary_and_a_single_part_has_no_letter(working_directory):
    for name in "xyz":
        (working_directory / f"{name}.yaml").write_text(f"parts: {{a: {{answer: {ord(name)}}}}}")
    (working_directory / "s.yaml").write_text("title: T\nexercises: [{pick: 2, from: [x, y, z]}]")
    result = run_successfully("build", "s", "--copies", 20, "--seed", 1, "--format", "html")
    pairs = {(e["answers"]["1"], e["answers"]["2"]) for e in read_key(Path("build/s"))}
    assert pairs == {("120", "121"), ("120", "122"), ("121", "122")} and not result.err


def test_a_build_warns_when_variants_are_exhausted(working_directory):
    assert (
        "toujours-negatif ran out of different values after 38"
        in run_successfully(*BUILD_COMMAND, "--copies", 39).err
    )


def test_a_rebuild_keeps_the_copies_and_adds_new_students(working_directory):
    run_successfully(*BUILD_COMMAND, "--roster", "roster.csv")
    before = read_key(OUTPUT_DIRECTORY)
    replace_in_file(working_directory / "roster.csv", "12,", "5,Nouvel Élève\n12,")
    replace_in_file(working_directory / "bilan.yaml", "Testé sur", "Évalué sur")
    replace_in_file(
        working_directory / "bilan.yaml", "answer: accuracy}", "answer: accuracy, decimals: 2}"
    )
    run_successfully(*BUILD_COMMAND, "--roster", "roster.csv", "--seed", 99)
    after = read_key(OUTPUT_DIRECTORY)
    assert after.pop(1)["student"] == "5"
    for old, new in zip(before, after, strict=True):
        assert [old[k] for k in ("copy", "token", "values")] == [
            new[k] for k in ("copy", "token", "values")
        ]
        assert new["answers"]["3a"] == "0,85" and new["answers"]["1f"] == old["answers"]["1f"]
    assert "Évalué sur" in (OUTPUT_DIRECTORY / "students" / f"{after[0]['copy']}.html").read_text(
        "utf-8"
    )
    assert len(list((OUTPUT_DIRECTORY / "backups").glob("*.sqlite"))) == 1


POSITIVE_CHOICE = "      - {say: La classe positive, right: rappel > specificite}\n"
NEGATIVE_CHOICE = "      - {say: La classe négative, right: specificite > rappel}\n"


@pytest.mark.parametrize(
    ("file", "old", "new", "reason"),
    [
        ("controle.yaml", "  - toujours-negatif\n", "", "they hold bilan, toujours-negatif"),
        ("controle.yaml", "VP: 80", "VP: 81", "another value for 'VP'"),
        ("bilan.yaml", "parameters:", "parameters:\n  k: {min: 1, max: 2}", "'k' was added"),
        ("bilan.yaml", "parts:", "parts:\n  more: {answer: VP}", "their parts are"),
        (
            "bilan.yaml",
            POSITIVE_CHOICE + NEGATIVE_CHOICE,
            NEGATIVE_CHOICE + POSITIVE_CHOICE,
            "choices changed places",
        ),
        ("toujours-negatif.yaml", "1000 - FN", "2000 - FN", "another value for 'total'"),
        ("roster.csv", "007,Jeanne D'Arc\n12,Zoé Nguyễn", "1,A\n2,B", "another class"),
    ],
)
def test_an_edit_that_cannot_apply_changes_nothing(working_directory, file, old, new, reason):
    run_successfully(*BUILD_COMMAND, "--roster", "roster.csv")
    before = read_files(OUTPUT_DIRECTORY)
    replace_in_file(working_directory / file, old, new)
    result = run_cli(*BUILD_COMMAND, "--roster", "roster.csv")
    assert result.status and reason in result.err and re.match(r"\S+\.(yaml:\d+|csv): ", result.err)
    assert read_files(OUTPUT_DIRECTORY) == before
