"""Size checks for the SymPy functions that can exhaust time or memory in a single call.

Their sizes do not show in a formula: exp(1000000000x) + exp(x) is a polynomial of degree
1000000000 in exp(x), but only to some of SymPy's methods. So each check runs on the arguments of
the function that it guards, just before the function does, and returns an error or None.
"""

import math
from collections.abc import Callable
from typing import Any

from sympy import Poly, primorial
from sympy.polys.polyclasses import DMP

from grader.errors import LimitExceededError
from grader.maths.numeric.limits import MAX_BITS, make_overflow_error

MAX_EXPANDED_TERMS = 2_500
MAX_DENSE_DEGREE = 200_000
MAX_NATIVE_DEGREE = 1_000
MAX_PRIME_BITS = 4_096
_MAX_POWER_BITS = 10 * MAX_BITS
_TRIAL_DIVISORS = int(primorial(47, nth=False))


def _check_power(base: Any, exponent: Any) -> LimitExceededError | None:
    if not (base.is_Rational and exponent.is_Rational):
        return None
    bit_count = max(abs(base.p), base.q).bit_length() - 1
    is_too_large = abs(exponent.p) * bit_count > _MAX_POWER_BITS * exponent.q
    if base.is_Integer and exponent.p > 0 and bit_count * exponent.q > _MAX_POWER_BITS:
        is_too_large = is_too_large or _estimate_radicand_bits(base, exponent) > _MAX_POWER_BITS
    return make_overflow_error() if is_too_large else None


def _estimate_radicand_bits(base: Any, exponent: Any) -> int:
    """Return the size of the integer that SymPy leaves under the root of `base`^`exponent`.

    It writes 12^(6/7) as 2·(2⁵·3⁶)^(1/7), which grows with the denominator of `exponent`."""
    if base.p.bit_length() > MAX_PRIME_BITS:
        return 0  # `_check_primality_test` stops its factorization.
    factors = abs(base).factors(limit=2**15)
    powers = {prime: int(count * exponent.p % exponent.q) for prime, count in factors.items()}
    powers = {prime: power for prime, power in powers.items() if math.gcd(power, exponent.q) == 1}
    divisor = math.gcd(*powers.values()) or 1
    return sum(power // divisor * int(prime).bit_length() for prime, power in powers.items())


def _check_primality_test(number: Any) -> LimitExceededError | None:
    """Reject a long `number`, unless trial division settles it at once.

    SymPy asks its questions in random order, so it may test any integer only to learn its sign."""
    is_slow = int(number).bit_length() > MAX_PRIME_BITS and math.gcd(number, _TRIAL_DIVISORS) == 1
    return make_overflow_error() if is_slow else None


def _check_multinomial(term_count: int, exponent: int) -> LimitExceededError | None:
    limit = MAX_EXPANDED_TERMS
    if exponent <= limit and math.comb(term_count + exponent - 1, exponent) <= limit:
        return None
    return LimitExceededError("formula.too_many_terms", maximum=limit)


def _check_dense_polynomial(coefficients: dict[Any, Any], *_: Any) -> LimitExceededError | None:
    """The keys of `coefficients` are exponents, or tuples of them. Every lower one is allocated."""
    highest = max(coefficients, default=0)
    return _check_degree(highest[0] if isinstance(highest, tuple) else highest, MAX_DENSE_DEGREE)


def _check_factorization(polynomial: Any, *_: Any) -> LimitExceededError | None:
    """FLINT factors a univariate polynomial in native code, which cannot be interrupted."""
    if not isinstance(polynomial, DMP) or polynomial.lev > 0:
        return None
    return _check_degree(polynomial.terms_gcd()[1].degree(), MAX_NATIVE_DEGREE)


def _check_root_search(polynomial: Any) -> LimitExceededError | None:
    """With coefficients that hold a variable, SymPy converts every one of them, even the zeros."""
    if not isinstance(polynomial, Poly) or polynomial.domain.is_Numerical:
        return None
    return _check_degree(polynomial.degree(), MAX_NATIVE_DEGREE)


def _check_degree(degree: int, max_degree: int) -> LimitExceededError | None:
    if degree <= max_degree:
        return None
    return LimitExceededError("formula.hidden_degree", maximum=max_degree)


# By the name of the guarded function.
SIZE_GUARDS: dict[str, Callable[..., LimitExceededError | None]] = {
    "_eval_power": _check_power,
    "isprime": _check_primality_test,
    "multinomial_coefficients": _check_multinomial,
    "dup_from_dict": _check_dense_polynomial,
    "dmp_from_dict": _check_dense_polynomial,
    "factor_list": _check_factorization,
    "roots": _check_root_search,
}
