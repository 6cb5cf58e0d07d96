from pathlib import Path

import pytest
from msgspec.structs import replace

from grader.gradebook.analysis.similarity import (
    ReferenceSample,
    find_similar_copies,
    list_comparable_items,
)
from grader.services.grading import similarity
from tests.documents.classes import generate_copies, get_key_answers, grade_copies, make_sheet
from tests.helpers import read_key, run_successfully, write_table

SHEET = make_sheet("bilan", "bilan")


def build_references(sheet):
    return {item.name: ReferenceSample(item, 200) for item in list_comparable_items(sheet)}


@pytest.fixture(scope="module")
def references():
    return build_references(SHEET)


def find_pairs(sheet, copies, answers, references):
    results = [s.result for s in grade_copies(sheet, copies, answers) if s.result]
    return [
        (m.result.copy.code, m.source.code)
        for m in find_similar_copies(sheet, copies, results, references)
    ]


def test_copied_answers_match_but_answers_to_unseen_variants_do_not(references):
    copies = generate_copies(SHEET, 60)
    answers = [get_key_answers(copies[1]), *map(get_key_answers, copies[31:])]
    assert find_pairs(SHEET, copies[:30], answers, references) == [("C0", "C1")]


def test_one_matching_answer_is_not_enough(references):
    copies = generate_copies(SHEET, 2)
    assert (
        find_pairs(SHEET, copies, [{"1a": get_key_answers(copies[1])["1a"]}, None], references)
        == []
    )


def test_a_version_is_named_once(references):
    first, second, *others = generate_copies(SHEET, 6)
    masters = [replace(c, student=None, origin="master", version=n) for n, c in enumerate((first, second), 1)]  # fmt: skip
    photocopies = [
        replace(c, origin="photocopy", version=index % 2 + 1, variants=masters[index % 2].variants)
        for index, c in enumerate(others)
    ]
    answers = [
        None,
        None,
        get_key_answers(second),
        get_key_answers(second),
        get_key_answers(first),
        get_key_answers(second),
    ]
    assert find_pairs(SHEET, masters + photocopies, answers, references) == [("C2", "C1")]


def test_parts_that_follow_from_one_small_value_count_as_one():
    parts = {f"p{k}": {"answer": f"n * {k} + 0.5"} for k in range(2, 10)}
    sheet = make_sheet("table", table={"parameters": {"n": {"min": 1, "max": 30}}, "parts": parts})
    copies = generate_copies(sheet, 20)
    assert (
        find_pairs(
            sheet, copies, [get_key_answers(copies[1])] + [None] * 19, build_references(sheet)
        )
        == []
    )


def test_the_command_names_the_pair_and_changes_nothing(working_directory, monkeypatch):
    monkeypatch.setattr(similarity, "choose_reference_size", lambda copy_count: 200)
    directory = Path("build/controle")
    run_successfully("build", "controle", "--roster", "roster.csv", "--format", "html", "--seed", 1)
    first, second, _ = read_key(directory)
    run_successfully(
        "grade",
        directory,
        write_table(Path("a.csv"), [{"copy": first["copy"], **second["answers"]}]),
    )
    before = {path: path.read_bytes() for path in directory.rglob("*") if path.is_file()}
    output = run_successfully("similar", directory).out
    assert f"(Jeanne D'Arc) has answers that are right for {second['copy']}" in output
    assert f"other key {second['answers']['1a']}" in output and "evidence, not proof" in output
    assert {path: path.read_bytes() for path in directory.rglob("*") if path.is_file()} == before
