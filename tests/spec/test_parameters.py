from collections import Counter
from itertools import combinations, permutations

import pytest

from grader.engine.random_source import SeededRandom
from grader.engine.variant_generator import VariantGenerator
from tests.helpers import load_inline_exercise, read_key, run_successfully
from tests.spec.helpers import PART, raises_first_error

LINKED_PARAMETERS = """
parameters:
  contexte:
    one_of:
      - {objet: vis, n: {min: 1, max: 3}}
      - {objet: clous, n: {min: 100, max: 900}}"""


def generate_values(source, count, **pinned_texts):
    exercise = load_inline_exercise(f"{source}\n{PART}")
    pinned_values = exercise.parse_pinned_values(pinned_texts)
    generator = VariantGenerator(exercise, SeededRandom(1), pinned_values)
    return [generator.generate_variant().parameter_values for _ in range(count)]


@pytest.mark.parametrize(
    ("extra_keys", "enumerate_lists"), [("", permutations), (", sorted: true", combinations)]
)
def test_every_distinct_list_is_drawn_once(extra_keys, enumerate_lists):
    expected = sorted(enumerate_lists(range(1, 6), 3))
    source = f"parameters: {{x: {{min: 1, max: 5, length: 3, distinct: true{extra_keys}}}}}"
    assert sorted(values["x"] for values in generate_values(source, len(expected))) == expected


def test_linked_values_come_from_the_same_case():
    draws = generate_values(LINKED_PARAMETERS, 60)
    assert all((values["objet"] == "vis") == (values["n"] <= 3) for values in draws)
    assert Counter(values["objet"] for values in draws) == {"vis": 3, "clous": 57}


def test_a_pinned_word_selects_its_case():
    draws = generate_values(LINKED_PARAMETERS, 9, objet="clous")
    assert all(values["n"] >= 100 for values in draws)


def test_cases_must_set_the_same_names():
    with raises_first_error(6, "exercise.case_names_differ", names=["objet", "objets"]):
        generate_values(LINKED_PARAMETERS.replace("objet: clous", "objets: clous"), 1)


@pytest.mark.parametrize(
    ("pinned_texts", "code"),
    [({"m": "1"}, "exercise.unknown_parameter"), ({"n": "un"}, "exercise.pinned_not_a_number")],
)
def test_an_invalid_pinned_value_is_an_error(pinned_texts, code):
    with raises_first_error(1, code):
        generate_values("parameters: {n: {min: 1, max: 3}}", 1, **pinned_texts)


def test_lists_are_pinned_stored_and_read_back(working_directory):
    (working_directory / "e.yaml").write_text(
        "parameters: {x: {min: 1, max: 9, length: 3}}\nparts: {a: {answer: sum(x)}}"
    )
    (working_directory / "s.yaml").write_text(
        "title: T\nexercises: [{exercise: e, values: {x: [1, 0.5]}}]"
    )
    for _ in range(2):
        run_successfully("build", "s", "--format", "html", "--out", "out")
        (entry,) = read_key(working_directory / "out")
        assert (entry["values"], entry["answers"]) == ({"1": {"x": ["1", "1/2"]}}, {"1": "1,5"})
    assert "= 4,5" in run_successfully("solve", "e", "x=1;3,5").out
