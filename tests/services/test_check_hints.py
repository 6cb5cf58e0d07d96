import pytest

from grader.services.authoring.check import check_file

EXERCISE = """
parameters: {r: {min: 1, max: 9}, s: {min: 11, max: 19}}
quantities: {total: r^2 + s^2}
statement: La somme vaut << total >>.
parts:
  a: {%s}
"""


@pytest.mark.parametrize(
    ("part", "expected"),
    [
        ("answer: r * s", ["authoring.omitted_steps"]),
        ("answer: r * s, steps: false", []),
        ("answer: r * s, solution: On essaie chaque entier.", []),
        ("answer: 2 * total", []),
    ],
)
def test_check_warns_of_an_answer_that_needs_hidden_values(tmp_path, part, expected):
    path = tmp_path / "exercise.yaml"
    path.write_text(EXERCISE % part, "utf-8")
    result = check_file(str(path), 20)
    assert not result.errors
    assert [warning.code for warning in result.variant_warnings] == expected


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ("{draw: 1, from: [a, b]}", ["pick", "from", "points"]),
        ("{draw: 1}", ["exercise", "values", "points"]),
    ],
)
def test_an_unknown_key_in_a_sheet_entry_lists_the_keys_of_an_entry(tmp_path, entry, expected):
    path = tmp_path / "sheet.yaml"
    path.write_text(f"title: T\nexercises: [{entry}]\n", "utf-8")
    (error,) = (each for each in check_file(str(path)).errors if each.code == "keys.unknown")
    assert list(error.parameters["keys"]) == expected
