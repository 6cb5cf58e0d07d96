"""Every key that no course test checks, solved again by plain SymPy from the exercise's file.

Python's own parser reads the formulas here, and none of our evaluators takes part.
"""

import ast
import operator
from itertools import accumulate, pairwise

import pytest
import sympy
import yaml

import grader
from tests.bank.exercise_paths import BANK, EXERCISE_PATHS, has_course_test

OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
    ast.USub: operator.neg,
    ast.Not: operator.not_,
    ast.And: lambda *conditions: all(conditions),
    ast.Or: lambda *conditions: any(conditions),
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
}


def compute_mean(values):
    return sympy.Add(*values) / len(values)


def compute_covariance(xs, ys):
    return compute_mean(
        [(x - compute_mean(xs)) * (y - compute_mean(ys)) for x, y in zip(xs, ys, strict=True)]
    )


def join_lists(*parts):
    return tuple(x for part in parts for x in (part if isinstance(part, tuple) else (part,)))


def compute_binomial_cdf(k, n, p):
    return sum(sympy.binomial(n, i) * p**i * (1 - p) ** (n - i) for i in range(k + 1))


LIST_FUNCTIONS = {
    "length": lambda xs: sympy.Integer(len(xs)),
    "count": lambda conditions: sympy.Integer(sum(map(bool, conditions))),
    "sum": lambda xs: sympy.Add(*xs),
    "mean": compute_mean,
    "median": lambda xs: (sorted(xs)[(len(xs) - 1) // 2] + sorted(xs)[len(xs) // 2]) / 2,
    "quantile": lambda xs, p: min(x for x in xs if sum(bool(y <= x) for y in xs) >= p * len(xs)),
    "covariance": compute_covariance,
    "variance": lambda xs: compute_covariance(xs, xs),
    "stdev": lambda xs: sympy.sqrt(compute_covariance(xs, xs)),
    "sample_stdev": lambda xs: sympy.sqrt(compute_covariance(xs, xs) * len(xs) / (len(xs) - 1)),
    "min": lambda *parts: sympy.Min(*join_lists(*parts)),
    "max": lambda *parts: sympy.Max(*join_lists(*parts)),
    "join": join_lists,
    "select": lambda xs, conditions: tuple(x for x, c in zip(xs, conditions, strict=True) if c),
    "cumulative": lambda xs: tuple(accumulate(xs)),
    "sequence": lambda a, b, step=1: tuple(a + i * step for i in range(int((b - a) / step) + 1)),
    "area": lambda xs, ys: sum(
        (c - a) * (b + d) / 2 for (a, b), (c, d) in pairwise(zip(xs, ys, strict=True))
    ),
}
NUMBER_FUNCTIONS = {
    **{name: getattr(sympy, name) for name in ("sqrt", "exp", "ln", "floor", "gcd", "expand", "factor")},
    "abs": sympy.Abs,
    "mod": sympy.Mod,
    "choose": sympy.binomial,
    "round": lambda x, n=0: sympy.sign(x) * sympy.floor(abs(x) * 10**n + sympy.S.Half) / 10**n,
    "derivative": sympy.diff,
    "integral": lambda f, x, *bounds: sympy.integrate(f, (x, *bounds)),
    "binomial_cdf": compute_binomial_cdf,
    "normal_cdf": lambda x, m=0, s=1: (1 + sympy.erf((x - m) / s / sympy.sqrt(2))) / 2,
    "normal_quantile": lambda p, m=0, s=1: m + s * sympy.sqrt(2) * sympy.erfinv(2 * p - 1),
}  # fmt: skip


def broadcast(function, *values):
    lengths = [len(value) for value in values if isinstance(value, tuple)]
    if not lengths:
        return function(*values)
    columns = [value if isinstance(value, tuple) else [value] * lengths[0] for value in values]
    return tuple(function(*row) for row in zip(*columns, strict=True))


def load_file(path):
    return yaml.load(path.read_text("utf-8"), yaml.CBaseLoader)


def load_quantities(path):
    """Return the formulas of the file's quantities, and of those that it imports."""
    data, formulas = load_file(path), {}
    imports = data.get("use", [])
    for name in [imports] if isinstance(imports, str) else imports:
        formulas |= load_quantities(path.parent / name if "/" not in name else BANK / name)
    for name, quantity in data.get("quantities", {}).items():
        formulas[name] = quantity["is"] if isinstance(quantity, dict) else quantity
    return formulas


def solve_formula(text, values, quantities):
    """Return the SymPy value of the formula `text`."""
    if isinstance(text, list):
        return tuple(solve_formula(each, values, quantities) for each in text)

    def visit(node):
        match node:
            case ast.Constant(value):
                return value if isinstance(value, str) else sympy.Rational(str(value))
            case ast.Name(name) if name in values:
                return values[name]
            case ast.Name(name) if name in quantities:
                return solve_formula(quantities[name], values, quantities)
            case ast.Name(name):
                return {"pi": sympy.pi, "e": sympy.E}[name]
            case ast.List(items):
                return tuple(map(visit, items))
            case ast.Subscript(items, index):
                return broadcast(lambda position: visit(items)[position - 1], visit(index))
            case ast.BinOp(left, symbol, right) | ast.Compare(left, [symbol], [right]):
                return broadcast(OPERATORS[type(symbol)], visit(left), visit(right))
            case ast.UnaryOp(symbol, operand):
                return broadcast(OPERATORS[type(symbol)], visit(operand))
            case ast.BoolOp(symbol, operands):
                return broadcast(OPERATORS[type(symbol)], *map(visit, operands))
            case ast.IfExp(condition, if_true, if_false):
                operands = map(visit, (condition, if_true, if_false))
                return broadcast(lambda holds, a, b: a if holds else b, *operands)
            case ast.Call(ast.Name("solve"), [ast.Compare(left, _, [right]), variable]):
                return tuple(sympy.solve(visit(left) - visit(right), visit(variable)))
            case ast.Call(ast.Name(name), [], keywords):
                arguments = {keyword.arg: visit(keyword.value) for keyword in keywords}
                if isinstance(variable := values.get(keywords[0].arg), sympy.Symbol):
                    return visit(ast.Name(name)).subs(variable, arguments[variable.name])
                return solve_formula(quantities[name], values | arguments, quantities)
            case ast.Call(ast.Name(name), operands) if name in LIST_FUNCTIONS:
                return LIST_FUNCTIONS[name](*map(visit, operands))
            case ast.Call(ast.Name(name), operands):
                return broadcast(NUMBER_FUNCTIONS[name], *map(visit, operands))
        raise NotImplementedError(ast.dump(node))

    return visit(ast.parse(f"({text.replace('^', '**')})", mode="eval").body)


def list_key_formulas(part):
    """Return the formulas of a part whose key is computed, and none for a text or a choice."""
    if part.get("kind") == "table":
        return [cell for row in part["cells"] for cell in row if isinstance(cell, str)]
    return part["answer"] if part.get("kind") in (None, "number", "set", "expression") else []


def assert_equal(actual, expected):
    if expected is sympy.nan or expected.is_Rational:
        assert actual == expected
    elif expected.free_symbols:
        assert sympy.simplify(actual - expected) == 0
    else:
        assert abs(actual.evalf(100) - expected.evalf(100)) < 1e-90


@pytest.mark.parametrize(
    "path",
    [path for path in EXERCISE_PATHS if not has_course_test(path)],
    ids=lambda path: path.stem,
)
def test_keys_are_those_of_plain_sympy(path):
    data, quantities, exercise = load_file(path), load_quantities(path), grader.load_exercise(path)
    symbols = {
        name: sympy.Symbol(name, real=True)
        for holder in (data, *data["parts"].values())
        for name in holder.get("variables", ())
    }
    for seed in range(3):
        variant = grader.draw(exercise, seed)
        values, keys = variant.values | symbols, variant.answers
        for name, part in data["parts"].items():
            if formulas := list_key_formulas(part):
                expected = join_lists(solve_formula(formulas, values, quantities))
                expected = sorted(set(expected)) if part.get("kind") == "set" else expected
                for pair in zip(join_lists(keys[name]), expected, strict=True):
                    assert_equal(*pair)
