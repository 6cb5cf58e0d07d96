"""A teacher's formula that is too costly for SymPy is rejected, and a real one is not."""

import math
import time

import pytest
from sympy.core.cache import clear_cache
from sympy.core.random import seed as seed_sympy

import grader
from grader.maths.symbolic.sympy_operations import solve
from grader.maths.symbolic.work_limit import limit_work
from grader.messages import Message
from tests.helpers import load_inline_exercise, raises_error


def solve_formula(formula):
    kind = "set" if formula.startswith("solve") else "expression"
    parts = {"p": {"kind": kind, "answer": formula}}
    return grader.solve(
        load_inline_exercise({"variables": list("abcdfghx"), "parts": parts})
    ).answers["p"]


@pytest.mark.parametrize(
    ("formula", "code"),
    [
        ("expand((a+b+c+d+f+g+h+x)^60)", "formula.too_many_terms"),
        ("factor((a+b+c+d+f+g+h+x)^30+1)", "formula.too_many_terms"),
        ("integral((a+b+c+d+f+g+h+x^2)^30, x, 0, 1)", "formula.too_many_terms"),
        ("solve(x^(1/1000000007)+x-3, x)", "formula.too_many_terms"),
        ("expand(((x+1)^60)^60)", "task.high_degree"),
        ("solve(exp(1000000000*x)+exp(x)-3, x)", "formula.hidden_degree"),
        ("factor(exp(20000*x)+exp(x)-3)", "formula.hidden_degree"),
        ("solve(exp(20000*x)+exp(x)-a, x)", "formula.hidden_degree"),
        ("integral(a*12^x, x, 0, 1000000006/1000000007)", "value.overflow"),
        ("factor(10^2000*x^30+7^2000*x^7+3^4001)", "task.long_coefficients"),
        ("solve((10^200*x+1)^20-2, x)", "task.long_coefficients"),
        ("integral(1/(10^2000*x^5+x+1), x)", "task.long_coefficients"),
        ("integral(2^x, x, 0, 10^10)", "value.overflow"),
        ("solve(log(x)-10^10, x)", "value.overflow"),
        ("solve(ln(x)-10^100, x)", "value.overflow"),
        ("derivative(exp(1000000000*ln(3)+x), x)", "value.overflow"),
        ("derivative(sqrt((10^5000+7)*x), x)", "value.overflow"),
    ],
)
def test_an_oversized_formula_is_rejected_by_size(formula, code):
    with raises_error(code):
        solve_formula(formula)


def test_slow_calls_stop_at_the_cpu_limit(monkeypatch):
    monkeypatch.setattr("grader.maths.symbolic.work_limit.MAX_CPU_SECONDS", -1)
    with raises_error("task.timeout"):
        solve_formula("solve(x^30-2*(10^30*x-1)^2, x)")


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("solve(exp(1000000000*x)-2, x)", [math.log(2) / 1e9]),
        ("solve(exp(-0.0001209681*x)-0.3, x)", [math.log(0.3) / -0.0001209681]),
        ("solve(100*exp(-0.012347*x)-50*exp(-0.05*x), x)", [math.log(2) / (0.012347 - 0.05)]),
        ("solve(6.626*10^-34*x-3*10^-19, x)", [3e-19 / 6.626e-34]),
        ("solve(exp(x)/(x-1), x)", []),
        # SymPy alone gets these two wrong. The expected ones are from mpmath.
        ("solve(exp(5*x)+exp(x)-3, x)", [0.124866833663213]),
        ("solve(ln(x)^5+ln(x)-3, x)", [3.10494985620623]),
        ("solve(x*sqrt(x^2-1), x)", [-1, 1]),
    ],
)
def test_size_limits_are_above_real_equations(formula, expected):
    assert [float(root) for root in solve_formula(formula)] == pytest.approx(
        expected, rel=1e-9, abs=0
    )


@pytest.mark.parametrize(
    "formula",
    [
        "solve(exp(5*x)+exp(x)-a, x)",
        "integral(abs(sin(x)), x, 0, 10)",
    ],
)
def test_a_result_that_sympy_gets_wrong_is_not_a_key(formula):
    with raises_error("formula.unsolvable" if "solve" in formula else "formula.no_antiderivative"):
        solve_formula(formula)


@pytest.mark.parametrize("seed", range(4))
def test_the_size_guards_do_not_depend_on_the_random_order_of_sympy(seed):
    clear_cache()
    solve.cache_clear()
    seed_sympy(seed)
    assert len(solve_formula("solve(100*exp(-0.012347*x)-50*exp(-0.05*x), x)")) == 1


def test_ordinary_calls_on_a_slow_machine_do_not_reach_the_cpu_limit(monkeypatch):
    """On the simulated machine, a million calls take 8 seconds."""
    with limit_work(Message("task.solve")) as get_call_count:
        start = time.thread_time()
        clock = "grader.maths.symbolic.work_limit.thread_time"
        monkeypatch.setattr(clock, lambda: start + 8e-6 * get_call_count())
        for _ in range(1_000_000):
            (lambda: None)()
        assert get_call_count() >= 1_000_000


def test_a_correct_piecewise_integral_is_kept():
    assert solve_formula("integral(abs(sin(x)), x, 0, 2*pi)") == 4
