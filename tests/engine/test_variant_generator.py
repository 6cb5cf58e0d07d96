from decimal import ROUND_HALF_UP, Decimal

import pytest

import grader
from grader.engine.random_source import SeededRandom
from grader.engine.variant_generator import VariantGenerator
from tests.helpers import EXAMPLES, load_inline_exercise


def draw_values(source, count, name="n", **pinned):
    exercise = load_inline_exercise(source)
    generator = VariantGenerator(exercise, SeededRandom(1), exercise.parse_pinned_values(pinned))
    return [generator.generate_variant().values[name] for _ in range(count)], generator


def test_values_repeat_only_when_none_are_left():
    source = "parameters: {n: {min: 1, max: 40}}\nrequire: n > 10\nparts: {a: {answer: n}}"
    values, generator = draw_values(source, 30)
    assert sorted(values) == list(range(11, 41)) and not generator.is_exhausted
    repeated_values = [generator.generate_variant().values["n"] for _ in range(30)]
    assert sorted(repeated_values) == sorted(values) and generator.is_exhausted


@pytest.mark.parametrize(
    ("part", "accepted_values"),
    [
        ("{answer: 1/(n-2)}", {1, 3, 4}),
        ("{answer: 1/(n-2), may_be_undefined: true}", {1, 2, 3, 4}),
        ("{answer: (n-1)/4000}", {1, 3, 4}),
        ("{answer: n*n, mistakes: [{is: 2*n, why: x}]}", {1, 3, 4}),
        ("{kind: choice, choices: [{say: x, right: n>=3}, {say: y, right: n<=3}]}", {1, 2, 4}),
        ("{kind: choice, choices: [{say: << n >>, right: true}, {say: 4}]}", {1, 2, 3}),
    ],
)
def test_a_draw_that_a_part_cannot_mark_is_rejected(part, accepted_values):
    assert (
        set(draw_values(f"parameters: {{n: {{min: 1, max: 4}}}}\nparts: {{a: {part}}}", 8)[0])
        == accepted_values
    )


def test_the_arithmetic_mean_never_earns_credit():
    generator = VariantGenerator(grader.load_exercise(EXAMPLES / "bilan"), SeededRandom("mean"), {})
    for _ in range(100):
        variant = generator.generate_variant()
        vp, fp, fn = (Decimal(int(variant.values[name])) for name in ("VP", "FP", "FN"))
        mean = (vp / (vp + fp) + vp / (vp + fn)) / 2
        for step in ("0.001", "0.01"):
            answer_text = str(mean.quantize(Decimal(step), ROUND_HALF_UP))
            assert grader.mark(variant, {"f1": answer_text})["f1"].credit == 0


def test_an_impossible_exercise_names_the_failing_condition():
    source = (
        "parameters: {n: {min: 1, max: 1e9}}\nrequire:\n- n > 5\n- n < 0\nparts: {a: {answer: n}}"
    )
    with pytest.raises(grader.GraderError, match=r"inline.yaml:4: no variant .* 'n < 0'"):
        draw_values(source, 1)


def test_constraints_apply_only_to_unpinned_values():
    source = """
        parameters: {m: {min: 1, max: 5}, n: {min: 1, max: 5}}
        require: n > m
        parts: {a: {answer: n}}"""
    assert set(draw_values(source, 6, m="3")[0]) == {4, 5}
    assert draw_values(source, 2, "m", m="99")[0] == [99, 99]
    assert draw_values(source, 2, m="2", n="1")[0] == [1, 1]


def test_a_seed_gives_the_same_variant_in_every_release():
    variant = grader.draw(grader.load_exercise(EXAMPLES / "bilan"), seed=1)
    assert variant.values == {"VP": 38, "FP": 15, "VN": 55, "FN": 29}


def test_a_condition_with_roots_gets_fewer_draws(monkeypatch):
    monkeypatch.setattr("grader.engine.variant_generator.MAX_REJECTION_COST", 100)
    exercise = load_inline_exercise("""
        parameters: {a: {min: 1, max: 1000}}
        quantities: {r: sqrt(a)}
        require: r < 0
        parts: {p: {answer: a}}""")
    with pytest.raises(grader.GraderError, match="5 of 5 draws"):
        grader.draw(exercise)


@pytest.mark.parametrize(
    ("length", "condition", "draws"),
    [(200, "sum(x) < 0", 397), (1, "sum(sequence(1, 9)) < 0", 3637)],
)
def test_lists_get_fewer_draws(length, condition, draws):
    parameters = {"x": {"min": 1, "max": 99999, "length": length}}
    exercise = load_inline_exercise(
        {"parameters": parameters, "require": condition, "parts": {"p": {"answer": 1}}}
    )
    with pytest.raises(grader.GraderError, match=f"{draws} of {draws} draws"):
        grader.draw(exercise, seed=1)


@pytest.mark.parametrize(
    ("keys", "cause_code", "hint_code"),
    [
        ("require: n > 1\nparts: {a: {answer: n}}", "failed_constraint", "hint_constraint"),
        ("parts: {a: {answer: 1/(n-1)}}", "undefined_answer", "hint_part"),
        (
            "parts: {a: {answer: n, mistakes: [{is: 1, why: x}]}}",
            "mistake_collision",
            "hint_collision",
        ),
    ],
)
def test_rejections_are_counted_by_cause(keys, cause_code, hint_code):
    _, generator = draw_values("parameters: {n: {min: 1, max: 3}}\n" + keys, 3)
    ((rejection, count),) = generator.rejections.items()
    assert (rejection.cause.code, count) == (f"rejection.{cause_code}", 1)
    assert rejection.hint.code == f"rejection.{hint_code}"
