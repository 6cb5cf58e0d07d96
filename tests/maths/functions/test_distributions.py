"""Probability distributions agree with SciPy and mpmath."""

import random
import subprocess
import sys

import mpmath
import pytest
from scipy import stats

from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED, approximate
from tests.helpers import raises_error
from tests.maths.formulas import evaluate_constant

DISTRIBUTIONS = {"student": (stats.t, 1), "chi2": (stats.chi2, 1), "fisher": (stats.f, 2)}
DEGREES = [0.5, 1, 2, 3, 7, 12.7, 30, 99, 401, 2_501, 9_999]


def assert_close(text, expected, tolerance=1e-7):
    assert float(approximate(evaluate_constant(text))) == pytest.approx(
        expected, rel=tolerance, abs=0
    ), text


@pytest.mark.parametrize("name", DISTRIBUTIONS)
def test_quantiles_and_both_tails_match_scipy(name):
    rng, (family, degree_count) = random.Random(name), DISTRIBUTIONS[name]
    for _ in range(25):
        degrees = [rng.choice(DEGREES) for _ in range(degree_count)]
        law, suffix = family(*degrees), ", ".join(map(str, degrees))
        tail = rng.choice([0.4, 0.05, 0.025, 1e-3, 1e-7])
        low, high = float(law.ppf(tail)), float(law.isf(tail))
        assert_close(f"{name}_quantile({tail}, {suffix})", low)
        assert_close(f"{name}_quantile(1 - {tail}, {suffix})", high)
        assert_close(f"{name}_cdf({low:.5e}, {suffix})", law.cdf(float(f"{low:.5e}")))
        assert_close(f"1 - {name}_cdf({high:.5e}, {suffix})", law.sf(float(f"{high:.5e}")))


def test_far_tails_keep_their_digits():
    assert_close("1 - student_cdf(40, 50)", stats.t.sf(40, 50))
    assert_close("1 - chi2_cdf(600, 3)", stats.chi2.sf(600, 3))
    assert_close("chi2_quantile(1 - 1e-60, 3)", stats.chi2.isf(1e-60, 3))
    assert_close("student_quantile(1e-90, 1)", stats.cauchy.ppf(1e-90))


def test_forty_digits_match_mpmath():
    with mpmath.workdps(60):
        value = approximate(evaluate_constant("chi2_cdf(sqrt(2), 5)"))
        expected = mpmath.gammainc(2.5, 0, mpmath.sqrt(2) / 2, regularized=True)
        assert abs(mpmath.mpf(int(value.p)) / int(value.q) - expected) < 1e-40


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("student_cdf(0, 7)", Rational(1, 2)),
        ("student_cdf(1, 1)", Rational(3, 4)),
        ("student_quantile(0.5, 7)", 0),
        ("student_quantile(0.25, 1)", -1),
        ("fisher_cdf(3, 2, 2)", Rational(3, 4)),
        ("student_cdf(student_quantile(0.975, 9), 9)", Rational(39, 40)),
        ("chi2_cdf(-1, 3)", 0),
        ("chi2_cdf(100000, 3)", 1),
        ("chi2_cdf(1, 0)", UNDEFINED),
        ("student_quantile(1, 4)", UNDEFINED),
        ("fisher_quantile(-0.1, 4, 5)", UNDEFINED),
        ("poisson(-1, 2)", 0),
        ("poisson(0, 0)", 1),
        ("poisson_cdf(2, -1)", UNDEFINED),
        ("geometric(1, 1)", 1),
        ("hypergeometric(1, 5, 6, 2)", UNDEFINED),
        ("binomial_quantile(0.75, 2, 0.5)", 1),
        ("exponential_cdf(-1, 2)", 0),
    ],
)
def test_special_values_are_exact(text, expected):
    assert evaluate_constant(text) == expected


def test_discrete_distributions_and_densities_match_scipy():
    rng = random.Random(0)
    for _ in range(15):
        k, n, p, m = (
            rng.randint(1, 6),
            rng.randint(8, 140),
            rng.randint(1, 99) / 100,
            rng.randint(1, 80) / 4,
        )
        for text, expected in {
            f"poisson({k}, {m})": stats.poisson.pmf(k, m),
            f"poisson_cdf({n}.5, {m})": stats.poisson.cdf(n, m),
            f"poisson_cdf({k}, {m})": stats.poisson.cdf(k, m),
            f"geometric({k}, {p})": stats.geom.pmf(k, p),
            f"geometric_cdf({k}, {p})": stats.geom.cdf(k, p),
            f"hypergeometric({k}, {n}, 7, 5)": stats.hypergeom.pmf(k, n, 7, 5),
            f"hypergeometric_cdf({k}, {n}, 7, 5)": stats.hypergeom.cdf(k, n, 7, 5),
            f"binomial_quantile(0.975, {n}, {p})": stats.binom.ppf(0.975, n, p),
            f"exponential_cdf({m}, {p})": stats.expon.cdf(m, scale=1 / p),
            f"normal_pdf({k}, {p}, {m})": stats.norm.pdf(k, p, m),
            f"student_pdf({p}, {n})": stats.t.pdf(p, n),
            f"chi2_pdf({m}, {k})": stats.chi2.pdf(m, k),
        }.items():
            assert_close(text, expected)


def test_too_many_degrees_of_freedom_are_refused():
    with raises_error("indexed.many_degrees"):
        evaluate_constant("student_cdf(1, 10001)")


def test_a_p_value_does_not_import_sympy():
    program = (
        "import sys\n"
        "from grader.maths.evaluation.exact import evaluate\n"
        "from grader.maths.parsing.formula import parse_formula\n"
        "formula = '2*(1 - student_cdf(3/sqrt(2), 9)) < fisher_quantile(0.95, 2, 12)'\n"
        "assert evaluate(parse_formula(formula).tree) and 'sympy' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
