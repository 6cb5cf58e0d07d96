"""The steps of prime factorizations, remainders, clusters and cumulative probabilities."""

import math

from grader.kinds.base.input_fields import Step
from grader.kinds.steps.writer import StepCall, StepWriter, Working, make_equality
from grader.maths.formatting.numbers import is_short_rational
from grader.maths.functions.data_analysis import factorize_integer, list_squared_distances
from grader.maths.functions.statistics import MAX_TERMS_IN_STEPS, require_list
from grader.maths.numeric.rational import Rational

_MAX_WRITTEN_DIVIDEND = 10**9
_MAX_BASE = 3000
_MAX_PERIOD = 100


def explain_factors(call: StepCall) -> Working:
    """Write each operand as a product of prime numbers."""
    steps = []
    for value in call.values:
        if isinstance(value, Rational) and value > 1:
            powers = (f"{p}^{{{n}}}" if n > 1 else str(p) for p, n in factorize_integer(value))
            steps.append(make_equality(str(value), r" \times ".join(powers)))
    return Working(steps=tuple(step for step in steps if step.members[1:]))


def explain_remainder(call: StepCall) -> Working | None:
    """Write the Euclidean division, or for a large power the period of its remainders."""
    numbers = [int(x) for x in call.values if isinstance(x, Rational) and x.q == 1 and x > 1]
    if len(numbers) < 2:
        return None
    dividend, modulus = numbers
    if dividend <= _MAX_WRITTEN_DIVIDEND:
        return Working(steps=(_make_division_step(dividend, modulus),))
    if not (power := _split_power(dividend)):
        return None
    base, exponent = power
    period = next((n for n in range(1, _MAX_PERIOD) if pow(base, n, modulus) == 1), None)
    if period is None:
        return None
    quotient, rest = divmod(exponent, period)
    suffix = rf"\;\left(\operatorname{{mod}}\;{modulus}\right)"
    members = (
        f"{base}^{{{exponent}}}",
        rf"= \left({base}^{{{period}}}\right)^{{{quotient}}} \times {base}^{{{rest}}}",
        rf"\equiv {base}^{{{rest}}}{suffix}",
    )
    cycle = Step((f"{base}^{{{period}}}", rf"\equiv 1{suffix}"))
    return Working(steps=(cycle, _make_division_step(exponent, period), Step(members)))


def _make_division_step(dividend: int, divisor: int) -> Step:
    quotient, remainder = divmod(dividend, divisor)
    return make_equality(str(dividend), rf"{divisor} \times {quotient} + {remainder}")


def _split_power(number: int) -> tuple[int, int] | None:
    """Return the smallest base of which `number` is a power, with the exponent, or None."""
    for base in (each for each in range(2, _MAX_BASE) if number % each == 0):
        if base ** (exponent := round(math.log(number, base))) == number:
            return base, exponent
    return None


def explain_clusters(call: StepCall) -> Working | None:
    """Compare the distances from each point to the centres, the shortest first."""
    (points, centres), writer = map(require_list, call.values), call.writer
    if len(points) > MAX_TERMS_IN_STEPS:
        return None
    steps = []
    for point, cluster in zip(points, require_list(call.result), strict=True):
        squares = list_squared_distances(point, centres)
        numbers = [x for x in squares if isinstance(x, Rational) and is_short_rational(x)]
        if len(numbers) < len(squares):
            return None
        members: list[str] = []
        for index in sorted(range(len(centres)), key=numbers.__getitem__):
            relation = "= " if numbers[index] in numbers[:index] else "< " if members else ""
            members.append(f"{relation}d{writer.format_value((point, centres[index]))}")
            members.append(rf"= \sqrt{{{writer.format_value(numbers[index])}}}")
        steps.append(Step(tuple(members), writer.format_phrase("cluster", index=cluster)))
    return Working(steps=tuple(steps))


def explain_poisson_cdf(call: StepCall) -> Working | None:
    last, mean = call.values
    if not (isinstance(last, Rational) and isinstance(mean, Rational) and last >= 0):
        return None
    rate = StepWriter(call.writer.language, False).format_value(mean)
    base = rf"\left({rate}\right)" if "frac" in rate else rate
    term = rf"\frac{{{{{base}}}^{{i}}}}{{i!}}"
    return Working((rf"e^{{-{rate}}} \sum_{{i = 0}}^{{{last.floor()}}} {term}",))
