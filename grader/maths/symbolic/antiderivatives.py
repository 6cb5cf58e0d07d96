"""The integration methods of a first-year course, on SymPy formulas.

They give the forms that a teacher writes, where SymPy's own search takes seconds or gives up. A
parameter is generic: xⁿ has the antiderivative xⁿ⁺¹/(n + 1). The caller checks each result.
"""

from collections.abc import Iterator
from typing import Any

import sympy
from sympy import cos, exp, log, sin, tan
from sympy.integrals.manualintegrate import manualintegrate
from sympy.integrals.rationaltools import ratint
from sympy.simplify.fu import TR8

_DIFFERENTIATED_BY_PARTS = (log, sympy.atan, sympy.asin, sympy.acos)
_INTEGRATED_BY_PARTS = (exp, sin, cos, sympy.sinh, sympy.cosh)


def iter_antiderivatives(function: Any, x: Any) -> Iterator[Any]:
    """Yield candidate antiderivatives of `function`, from the most readable."""
    for method in (_integrate_by_rules, sympy.integrate):
        result = method(function, x)
        result = result.replace(sympy.Piecewise, lambda *pieces: _select_generic_piece(pieces))
        if not result.has(sympy.Integral, sympy.I, sympy.nan):
            yield _format_result(result, function, x)


def _format_result(result: Any, function: Any, x: Any) -> Any:
    """Return `result` with real logarithms, its exponentials factored out, and no constant term."""
    new_logs = result.atoms(log) - function.atoms(log)
    result = result.xreplace({each: _make_real_log(each.args[0], x) for each in new_logs})
    result = result.xreplace({sympy.atan(each): each.args[0] for each in function.atoms(tan)})
    new_bars = result.atoms(sympy.Abs) - function.atoms(sympy.Abs)
    result = result.xreplace({each: each.args[0] for each in new_bars if not each.has(x)})
    result = result.as_independent(x, as_Add=True)[1]
    return sympy.collect(result, sorted(result.atoms(exp), key=str), exact=True)


def _select_generic_piece(pieces: Any) -> Any:
    return next((piece for piece, case in pieces if not case.has(sympy.Eq)), sympy.nan)


def _make_real_log(argument: Any, x: Any) -> Any:
    """Return ln|`argument`|, without the bars if `argument` keeps its sign."""
    ranges = dict.fromkeys(argument.atoms(sin, cos), sympy.AccumBounds(-1, 1))
    bounds = argument.xreplace(ranges | {sympy.sqrt(x): sympy.Dummy(positive=True)})
    if argument.free_symbols == {x} and (polynomial := argument.as_poly(x)):
        is_quadratic = polynomial.degree() == 2 and polynomial.LC().is_positive
        if is_quadratic and polynomial.discriminant().is_negative:
            return log(argument)
    lowest, highest = bounds.args if isinstance(bounds, sympy.AccumBounds) else (bounds, bounds)
    if highest.is_nonpositive:
        return log(-argument)
    return log(argument if lowest.is_nonnegative else sympy.Abs(argument))


def _integrate_by_rules(function: Any, x: Any) -> Any:
    coefficient, rest = function.as_independent(x, as_Add=False)
    if not function.has(x):
        return function * x
    if rest.is_Add:
        return coefficient * sympy.Add(*(_integrate_by_rules(term, x) for term in rest.args))
    for method in (
        _look_up_antiderivative,
        _integrate_by_substitution,
        _split_into_terms,
        _integrate_by_parts,
    ):
        if (result := method(rest, x)) is not None:
            return coefficient * result
    is_numeric_fraction = rest.is_rational_function(x) and rest.free_symbols == {x}
    return coefficient * (ratint if is_numeric_fraction else manualintegrate)(rest, x)


def _look_up_antiderivative(function: Any, x: Any) -> Any:
    base, exponent = function.as_base_exp()
    if base == x and not exponent.has(x):
        return log(x) if exponent == -1 else x ** (exponent + 1) / (exponent + 1)
    if exponent == x and not base.has(x):
        return function / log(base)
    return {
        sin(x): -cos(x),
        cos(x): sin(x),
        tan(x): -log(cos(x)),
        cos(x) ** -2: tan(x),
        sin(x) ** -2: -1 / tan(x),
        abs(x): x * abs(x) / 2,
    }.get(function)


def _integrate_by_substitution(function: Any, x: Any) -> Any:
    """Integrate u′ × g(u), trying each subexpression as u, from the shortest."""
    t = sympy.Dummy(real=True)
    arguments = {each.args[0] for each in function.atoms(sympy.Function)}
    for u in sorted(dict.fromkeys(sympy.preorder_traversal(function)), key=sympy.count_ops):
        # With u = 1/x, the search would go back and forth between two fractions.
        is_inverse = u.is_Pow and u.exp.is_negative and u not in arguments
        is_outer_power = is_inverse or (u.is_Pow and u.exp.is_Integer and u.base != x)
        if u in (x, function) or is_outer_power or not u.has(x) or (derivative := u.diff(x)) == 0:
            continue
        quotient = function / derivative
        # `subs` finds the square of eˣ in e²ˣ, but would also write x + 3 as (x + 2) + 1.
        outer = quotient.xreplace({u: t}) if u.is_Add or u.is_Mul else quotient.subs(u, t)
        if outer.has(x) and outer.is_rational_function(x):
            outer = sympy.factor(outer)
        if not outer.has(x):
            return _integrate_by_rules(outer, t).xreplace({t: u})
    return None


def _split_into_terms(function: Any, x: Any) -> Any:
    """Integrate the partial fractions, the linearized sines and cosines, or the expanded terms."""
    if function.is_polynomial(x):
        terms = function.expand()
    elif function.is_rational_function(x):
        terms = sympy.apart(function, x)
    elif all(_is_power_of(each, (sin, cos)) for each in sympy.Mul.make_args(function)):
        terms = sympy.expand_mul(TR8(function))
    else:
        terms = sympy.Add(*_distribute_product(function))
    return (
        _integrate_by_rules(terms, x) if terms.as_independent(x, as_Add=False)[1].is_Add else None
    )


def _distribute_product(product: Any) -> list[Any]:
    """Return the terms of `product` multiplied out over its first sum. Denominators stay whole."""
    total = next((each for each in sympy.Mul.make_args(product) if each.is_Add), None)
    return [product] if total is None else [term * (product / total) for term in total.args]


def _is_power_of(factor: Any, functions: tuple[Any, ...]) -> bool:
    base, exponent = factor.args if factor.is_Pow else (factor, sympy.S.One)
    return isinstance(base, functions) and exponent.is_Integer and exponent > 0


def _integrate_by_parts(function: Any, x: Any) -> Any:
    """Integrate xⁿ times a logarithm, an inverse sine or tangent, an exponential or a sine."""
    power = sympy.Mul(*(f for f in sympy.Mul.make_args(function) if f.as_base_exp()[0] == x))
    other = function / power
    if _is_power_of(other, _DIFFERENTIATED_BY_PARTS) and power != 1 / x:
        u, v = other, _integrate_by_rules(power, x)
    elif power.has(x) and power.is_polynomial(x) and _is_integrated_by_parts(other, x):
        u, v = power, _integrate_by_rules(other, x)
    else:
        return None
    return sympy.Add(*_distribute_product(u * v)) - _integrate_by_rules(u.diff(x) * v, x)


def _is_integrated_by_parts(factor: Any, x: Any) -> bool:
    """Return whether `factor` is like eˣ, sin³x or 1/cos²x, with any linear argument."""
    base = factor.base if factor.is_Pow else factor
    is_listed = _is_power_of(factor, _INTEGRATED_BY_PARTS) or (
        isinstance(base, (sin, cos)) and factor == base**-2
    )
    return is_listed and not base.args[0].diff(x).has(x)
