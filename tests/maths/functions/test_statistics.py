import math
import statistics

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

import grader
from grader.text.latex_math import convert_to_mathml
from grader.text.plain_math import format_plain_math
from tests.helpers import load_inline_exercise, raises_error

DATA = load_inline_exercise("""
    parameters:
      x: {min: 0, max: 9, length: 3}
      y: {min: 0, max: 9, length: 3}
    parts:
      mean: {answer: mean(x)}
      median: {answer: median(x)}
      pvariance: {answer: variance(x)}
      pstdev: {answer: stdev(x)}
      variance: {answer: sample_variance(x)}
      stdev: {answer: sample_stdev(x)}
      correlation: {answer: "correlation(x, y)"}
""")


@given(
    st.lists(
        st.tuples(st.integers(-50, 50), st.integers(-50, 50)),
        min_size=2,
        max_size=15,
        unique_by=(lambda p: p[0], lambda p: p[1]),
    )
)
def test_statistics_agree_with_the_standard_library(points):
    x, y = map(list, zip(*points, strict=True))
    variant = grader.solve(DATA, {"x": x, "y": y})
    for name, answer in variant.answers.items():
        expected = getattr(statistics, name)(*((x, y) if name == "correlation" else (x,)))
        assert float(answer) == pytest.approx(expected, abs=1e-12)
        assert convert_to_mathml(" ".join(variant.key(name).steps[-1].members))


def solve_formula(formula):
    lists = {"x": "[4, 1, 3, 3]", "label": "[1, 0, 1, 0]"}
    return grader.solve(
        load_inline_exercise({"quantities": lists, "parts": {"a": {"answer": formula}}})
    )


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("x[1] + x[length(x)]", 7),
        ("count(x >= 3 and label == 1) + count(not x > 3 or label == 1)", 6),
        ("sum(2 * x^2 - 1)", 66),
        ("sum(x if label == 1 else -x)", 3),
        ("mean(select(x, label == 0))", 2),
        ("sort(label, x)[4] + reverse(sort(x))[1] + length(unique(x))", 8),
        ("max(x) + min(x, 0) + max(1, 2)", 6),
        ("quantile(x, 0.25) + quantile(x, 0.26)", 4),
        ("sum(cumulative(x)) + sum(sequence(1, 10, 3))", 28 + 22),
        ("area([0, 1, 3], join(0, [2, 2]))", 5),
        ("mean(select(x, x > 9))", sympy.nan),
        ("choose(5, 2) + factorial(4) + mod(-7, 3) + gcd(12, 18)", 42),
        (
            "binomial(2, 4, 0.5) + binomial_cdf(1, 3, 0.5) + binomial(9, 4, 0.5)",
            sympy.Rational(7, 8),
        ),
        ("normal_cdf(10, 10, 2) + normal_quantile(0.5)", sympy.Rational(1, 2)),
    ],
)
def test_a_function_gives_its_exact_value(formula, expected):
    variant = solve_formula(formula)
    assert variant.answers["a"] == expected
    assert all(convert_to_mathml(" ".join(step.members)) for step in variant.key("a").steps)


@given(st.integers(-2, 45), st.integers(0, 40), st.integers(0, 10))
def test_the_binomial_law_is_the_sum_of_its_terms(k, n, tenths):
    p = sympy.Rational(tenths, 10)
    terms = [math.comb(n, i) * p**i * (1 - p) ** (n - i) for i in range(min(k, n) + 1)]
    assert solve_formula(f"binomial_cdf({k}, {n}, {p})").answers["a"] == sum(terms)


@pytest.mark.parametrize("score", [8, 23, 25, 30])
def test_both_far_tails_of_the_normal_distribution_are_accurate(score):
    tail = math.erfc(score / math.sqrt(2)) / 2
    for formula in (f"1 - normal_cdf({score})", f"normal_cdf(-{score})"):
        assert math.isclose(solve_formula(formula).answers["a"], tail)
    assert math.isclose(solve_formula(f"normal_quantile({tail})").answers["a"], -score)
    assert math.isclose(solve_formula(f"normal_quantile(1 - {tail})").answers["a"], score)


def test_a_tail_past_the_limit_is_refused_rather_than_undefined():
    with raises_error("value.overflow"):
        solve_formula("normal_quantile(1e-400)").key("a")


def test_the_normal_distribution_agrees_with_the_standard_library():
    normal = statistics.NormalDist(100, 15)
    assert math.isclose(solve_formula("normal_cdf(80, 100, 15)").answers["a"], normal.cdf(80))
    assert math.isclose(
        solve_formula("normal_quantile(0.975, 100, 15)").answers["a"], normal.inv_cdf(0.975)
    )


@pytest.mark.parametrize(
    ("formula", "ending"),
    [
        ("mean(x)", "= (4 + 1 + 3 + 3)/4 = 11/4 = 2,75"),
        ("count(x > 2) / length(x)", "3/4 = 0,75"),
        ("variance(x)", "= 35/4 − (11/4)^2 ≈ 1,188"),
    ],
)
def test_steps_show_the_arithmetic(formula, ending):
    assert format_plain_math(" ".join(solve_formula(formula).key("a").steps[-1].members)).endswith(
        ending
    )


@pytest.mark.parametrize(
    ("formula", "code"),
    [
        ("x[0]", "value.index_out_of_range"),
        ("x[1.5]", "value.integer_expected"),
        ("sum(x + [1, 2])", "value.length_mismatch"),
        ("x", "value.unexpected_list"),
        ("mean(3)", "value.list_expected"),
        ("sum(sequence(1, 1e9))", "value.long_list"),
    ],
)
def test_a_misused_list_is_an_error_with_a_line(formula, code):
    with raises_error(code) as raised:
        solve_formula(formula).key("a")
    assert raised.value.messages[0].location.line
