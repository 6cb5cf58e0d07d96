import re
from decimal import Decimal
from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

import grader
from grader.maths.numeric.rational import Rational, to_rational
from grader.text.latex_math import convert_to_mathml
from tests.helpers import EXAMPLES, load_inline_exercise

BILAN = grader.load_exercise(EXAMPLES / "bilan")


def format_steps(variant, part):
    return [" ".join(step.members) for step in variant.key(part).steps]


def test_a_step_gives_the_formula_then_the_values_then_the_result():
    variant = grader.solve(BILAN, {"VP": 45, "FP": 10, "VN": 80, "FN": 15})
    assert format_steps(variant, "precision") == [
        r"\text{Précision} = \frac{\text{VP}}{\text{VP} + \text{FP}}"
        r" = \frac{45}{45 + 10} = \frac{45}{55} \approx 0{,}818"
    ]
    assert format_steps(variant, "rappel")[0].endswith(r"\frac{45}{60} = 0{,}75")
    assert r"\approx \frac{2 \times 0{,}818 \times 0{,}75}" in format_steps(variant, "f1")[0]


def test_fractions_replace_rounded_operands_that_would_change_the_result():
    variant = grader.solve(BILAN, {"VP": 2, "FP": 3, "VN": 990, "FN": 5})
    (line,) = format_steps(variant, "f1")
    assert r"= \frac{2 \times 0{,}4 \times \frac{2}{7}}" in line and line.endswith("0{,}333")


def test_negatives_are_bracketed():
    exercise = load_inline_exercise("quantities: {a: -3, b: -2}\nparts: {p: {answer: a^2 - b * a}}")
    assert format_steps(grader.solve(exercise), "p") == [
        r"{a}^{2} - b \times a = {\left(-3\right)}^{2} - \left(-2\right) \times \left(-3\right) = 3"
    ]


def test_huge_and_tiny_numbers_print_with_a_power_of_ten():
    exercise = load_inline_exercise(
        "quantities: {h: -6.626e-34, n: 3e33}\nparts: {p: {answer: n * h}}"
    )
    assert format_steps(grader.solve(exercise), "p") == [
        r"n \times h = 3 \times 10^{33} \times \left(-6{,}626 \times 10^{-34}\right) \approx -1{,}988"
    ]
    exercise = load_inline_exercise(
        "quantities: {h: 6.626e-34}\nparts: {p: {answer: 3 * h, tolerance: 1%}}"
    )
    assert (
        r"= 3 \times 6{,}626 \times 10^{-34} \approx"
        in format_steps(grader.solve(exercise), "p")[0]
    )


def test_zero_over_zero_is_explained():
    variant = grader.solve(grader.load_exercise(EXAMPLES / "toujours-negatif"), {"FN": 20})
    step = variant.key("precision").steps[-1]
    assert step.members[-1] == r"= \frac{0}{0}" and "indéfinie" in step.note


def evaluate_printed(latex):
    """Return the value of `latex` according to Python's parser, and its number of decimals."""
    text = latex.replace("{,}", ".").replace(r"\,\%", "/100").replace(r"\,", "")
    text = re.sub(r"\\left|\\right", "", text).replace(r"\times", "*").replace("^{", "**{")
    text = text.replace("}{", "}/{").replace(r"\frac", "").replace("{", "(").replace("}", ")")
    decimals = len(re.search(r"\.?(\d*)(/100)?$", text)[1]) if "." in text else 0
    source = re.sub(r"[\d.]+", r"number('\g<0>')", text)
    return to_rational(eval(source, {"number": Fraction})), decimals + 2 * latex.endswith("%")


def make_formula_strategy(names):
    return st.recursive(
        st.sampled_from([*names, *names, "2", "0.5", "7"]),
        lambda inner: (
            st.builds("({} {} {})".format, inner, st.sampled_from("+-*//"), inner)
            | st.builds("({})^2".format, inner)
            | st.builds("(-{})".format, inner)
        ),
        max_leaves=5,
    )


ROUNDINGS = (
    st.fixed_dictionaries({"decimals": st.integers(0, 4), "percent": st.booleans()})
    | st.fixed_dictionaries({"significant": st.integers(1, 5), "percent": st.booleans()})
    | st.just({"form": "fraction"})
)


@settings(max_examples=400)
@given(
    st.fixed_dictionaries({name: st.integers(-90, 90) for name in "abc"}),
    st.fixed_dictionaries(
        {
            "u": make_formula_strategy("abc"),
            "v": make_formula_strategy("abu"),
            "w": make_formula_strategy("uvc"),
        }
    ),
    ROUNDINGS,
    ROUNDINGS,
)
def test_every_step_is_true_as_printed(values, quantities, first, second):
    parts = {"u": {"answer": "u", **first}, "w": {"answer": "w", **second}}
    quantities = {**values, **quantities, "u": f"({quantities['u']}) / 7"}
    variant = grader.solve(load_inline_exercise({"quantities": quantities, "parts": parts}))
    for name in parts:
        if (
            variant.exercise.parts[name].find_rejection_reason(variant.create_context(name))
            and "form" in parts[name]
        ):
            continue
        key = variant.key(name)
        for step in key.steps:
            convert_to_mathml(" ".join(step.members))
            if not step.note:
                assert_step_is_true(step.members, "significant" in str(parts))
            if "form" in parts[name]:
                assert r"\approx" not in " ".join(step.members)
        if not key.steps[-1].note:
            last = key.steps[-1].members[-1].removeprefix("= ").removeprefix(r"\approx ")
            printed, decimal_places = evaluate_printed(last)
            if "significant" in parts[name]:
                decimal_places = (
                    -Decimal(float(printed) or 1).adjusted() + parts[name]["significant"] - 2
                )
            exact = Rational(variant.answers[name].p, variant.answers[name].q)
            assert abs(printed - exact) * 2 * Rational(10) ** decimal_places <= 1
        assert grader.mark(variant, {name: key.typed})[name].verdict == "correct"


def assert_step_is_true(members, has_figures):
    split = [re.fullmatch(r"(= |\\approx )?(.*)", member).groups() for member in members]
    numeric = [
        (relation, *evaluate_printed(latex))
        for relation, latex in split
        if not re.search("[a-z]", re.sub(r"\\[a-z]+", "", latex))
    ]
    _, result, decimal_places = numeric[-1]
    if has_figures and result:  # The last zeros of 4500 may be rounded digits.
        digits = Decimal(int(result.p)) / int(result.q)
        decimal_places = -digits.normalize().as_tuple().exponent
    for (_, before, _), (relation, after, _) in zip(numeric, numeric[1:], strict=False):  # noqa: RUF007
        assert (before == after) == (relation == "= "), members
        assert abs(before - result) * 2 * Rational(10) ** decimal_places <= 1, members


def test_a_fraction_is_reached_through_fractions():
    exercise = load_inline_exercise("""
        quantities: {u: 50/3 + 2, v: u - 1/6}
        parts: {p: {answer: v, form: fraction}}""")
    assert format_steps(grader.solve(exercise), "p") == [
        r"u = \frac{50}{3} + 2 = \frac{50}{3} + \frac{6}{3} = \frac{56}{3}",
        r"v = u - \frac{1}{6} = \frac{56}{3} - \frac{1}{6}"
        r" = \frac{112}{6} - \frac{1}{6} = \frac{37}{2}",
    ]


def test_steps_reuse_an_earlier_result_at_its_significant_figures():
    exercise = load_inline_exercise("""
        quantities: {u: 455.3 + 0.004, k: 1/3 + 1, v: u * k / 10^4}
        parts: {u: {answer: u, significant: 3}, v: {answer: v, significant: 2}}""")
    first, second = format_steps(grader.solve(exercise), "v")
    assert first.endswith(r"\approx 1{,}333") and r"455 \times 1{,}333}" in second


def test_counting_is_written_in_the_language_of_the_exercise():
    source = (
        "quantities: {x: '[1, 2, 3]'}\nparts: {p: {answer: count(x > 1 and x < 3)}}\nlanguage: "
    )
    french, english = (
        grader.solve(load_inline_exercise(source + tag)).key("p").steps[-1].note
        for tag in ("fr", "en")
    )
    assert french == "On compte les cas où x > 1 et x < 3."
    assert english == "Count the cases where x > 1 and x < 3."
