"""Operations on (real part, imaginary part) pairs, written once for exact numbers and for balls."""

from typing import Any, TypeAlias

from grader.maths.functions.elementary import (
    FUNCTIONS,
    DomainError,
    RealArithmetic,
    compute_power,
)
from grader.maths.numeric.limits import make_overflow_error
from grader.maths.numeric.rational import Rational

Pair: TypeAlias = tuple[Any, Any]

COMPLEX_FUNCTIONS = ("re", "im", "conjugate", "abs", "exp")
MAX_COMPLEX_EXPONENT = 10**6
_ZERO, _ONE = Rational(0), Rational(1)


class ComplexArithmetic:
    """Complex operations over the arithmetic `reals`. Each may raise DomainError."""

    def __init__(self, reals: RealArithmetic[Any]) -> None:
        self.reals = reals

    def is_real(self, z: Pair) -> bool:
        return not self.reals.compare(z[1], _ZERO)

    def calculate(self, operator: str, left: Pair, right: Pair) -> Pair:
        """Apply +, -, *, / or ^."""
        (a, b), (c, d), calculate = left, right, self.reals.calculate
        if operator == "^":
            return self._raise_to_power(left, right)
        if operator in "+-":
            return calculate(operator, a, c), calculate(operator, b, d)
        if self.is_real(right):
            return calculate(operator, a, c), calculate(operator, b, c)
        if operator == "/":
            numerator = self.calculate("*", left, self.apply_function("conjugate", right))
            return self.calculate("/", numerator, (self._compute_squared_modulus(right), _ZERO))
        return (
            calculate("-", calculate("*", a, c), calculate("*", b, d)),
            calculate("+", calculate("*", a, d), calculate("*", b, c)),
        )

    def apply_function(self, name: str, *values: Pair) -> Pair:
        """Apply the function `name`. Only `COMPLEX_FUNCTIONS` are defined off the real line."""
        real, imag = values[0]
        if name in ("re", "im"):
            return real if name == "re" else imag, _ZERO
        if name == "conjugate":
            return real, self.reals.calculate("-", _ZERO, imag)
        if all(map(self.is_real, values)):
            return self._apply_real(name, *(z[0] for z in values)), _ZERO
        if name == "abs":
            return self._apply_real("sqrt", self._compute_squared_modulus(values[0])), _ZERO
        if name != "exp":
            raise DomainError
        unit = self._apply_real("cos", imag), self._apply_real("sin", imag)
        return self.calculate("*", unit, (self._apply_real("exp", real), _ZERO))

    def _apply_real(self, name: str, *values: Any) -> Any:
        return FUNCTIONS[name].apply(self.reals, *values)

    def _compute_squared_modulus(self, z: Pair) -> Any:
        return self.reals.calculate("+", *(self.reals.calculate("*", part, part) for part in z))

    def _raise_to_power(self, base: Pair, exponent: Pair) -> Pair:
        """A non-real `base` has only integer powers, since it has no principal root at school."""
        if self.is_real(base):
            if self.is_real(exponent):
                return compute_power(self.reals, base[0], exponent[0]), _ZERO
            logarithm = self.apply_function("ln", base)
            return self.apply_function("exp", self.calculate("*", exponent, logarithm))
        count = self.reals.find_rational(exponent[0]) if self.is_real(exponent) else None
        if count is None or count.q != 1:
            raise DomainError
        if abs(count) > MAX_COMPLEX_EXPONENT:
            raise make_overflow_error()
        result: Pair = _ONE, _ZERO
        for bit in f"{abs(int(count)):b}":
            result = self.calculate("*", result, result)
            if bit == "1":
                result = self.calculate("*", result, base)
        return self.calculate("/", (_ONE, _ZERO), result) if count < 0 else result
