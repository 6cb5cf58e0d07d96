"""The forms that prescribe a notation: scientific, a product of primes, or reduced radicals."""

from msgspec.structs import replace

from grader.kinds.base.export_rules import Gap
from grader.kinds.base.input_fields import Box, Key
from grader.kinds.base.mark import HALF_CREDIT, Mark
from grader.kinds.base.matching import FULL_MATCH, NO_MATCH, Match
from grader.kinds.base.part import StepMember
from grader.kinds.numeric.marking import to_plain_number
from grader.kinds.numeric.modes.base import reject_answer
from grader.kinds.numeric.modes.exact import ExactMode
from grader.kinds.numeric.modes.rounded import RoundedMode
from grader.kinds.numeric.restatement import has_prompt_numerals
from grader.kinds.numeric.scalars import Scalar
from grader.kinds.parsing.number_answer import ParsedNumber
from grader.maths.formatting.numbers import Style, format_decimal, format_superscript
from grader.maths.nodes import Call, Constant, Node, walk
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.rounding import count_exact_decimals, get_decimal_exponent, round_decimal
from grader.maths.numeric.values import UNDEFINED, Value
from grader.maths.symbolic.expressions import get_integer, get_operands, get_rational, list_factors
from grader.maths.symbolic.simplification import has_pending_arithmetic
from grader.messages import Message
from grader.text.nodes import make_literal_text
from grader.text.phrases import format_phrase

_MAX_FACTORED = 10**12
_MAX_MANTISSA_DECIMALS = 15
_NOT_FACTORED = Match(HALF_CREDIT, "numbers.not_factored")
_NOT_SIMPLIFIED = Match(HALF_CREDIT, "numbers.not_simplified")


def _list_prime_powers(number: int) -> list[tuple[int, int]]:
    return sorted((int(prime), int(count)) for prime, count in Rational(number).p.factor())


def _is_prime_power(factor: Node) -> bool:
    base, *exponents = map(get_integer, get_operands(factor, "^") or (factor,))
    is_natural = all(exponent is not None and exponent >= 0 for exponent in exponents)
    return is_natural and 1 < (base or 0) <= _MAX_FACTORED and Rational(base or 0).p.is_prime() == 1


class FactoredMode(ExactMode):
    """`form: factored`: an integer above 1, as a product of primes."""

    def format_defined(self, value: Value, style: Style) -> str:
        if not (isinstance(value, Rational) and value.q == 1 and 1 < value <= _MAX_FACTORED):
            return super().format_defined(value, style)
        power, times = ("{}^{{{}}}", r" \times ") if style == "latex" else ("{}^{}", " × ")
        pairs = _list_prime_powers(int(value))
        return times.join(power.format(p, count) if count > 1 else str(p) for p, count in pairs)

    def list_spellings(self, value: Value) -> list[str]:
        return []

    def match_value(self, scalar: Scalar, expected: Value) -> Match:
        if scalar.value != expected:
            return NO_MATCH
        factors = list_factors(scalar.tree or Constant(scalar.value))
        if all(is_above and _is_prime_power(factor) for factor, is_above in factors):
            return FULL_MATCH
        is_started = all(
            is_above and get_rational(x) not in (1, expected) for x, is_above in factors
        )
        is_sum = any(get_operands(factor, "+", "-") for factor, _ in factors)
        return _NOT_FACTORED if is_started and not is_sum else NO_MATCH


def _is_square_root(node: Node) -> bool:
    return isinstance(node, Call) and node.function == "sqrt"


def _has_reducible_radical(tree: Node) -> bool:
    """Return whether `tree` has a root in a denominator, a radicand with a square factor, or
    a fraction to reduce."""
    for node in walk(tree):
        if has_pending_arithmetic(node):
            return True
        denominators = get_operands(node, "/")[1:]
        if any(_is_square_root(part) for each in denominators for part in walk(each)):
            return True
        if _is_square_root(node) and not any(map(_is_square_root, walk(node.operands[0]))):
            radicand = get_integer(node.operands[0]) or 0
            if not 1 < radicand <= _MAX_FACTORED:
                return True
            if any(count > 1 for _, count in _list_prime_powers(radicand)):
                return True
    return False


class SimplifiedMode(ExactMode):
    """`form: simplified`: an exact value whose square roots are as reduced as those of the key."""

    def match_value(self, scalar: Scalar, expected: Value) -> Match:
        match = super().match_value(scalar, expected)
        if match is FULL_MATCH and scalar.tree and _has_reducible_radical(scalar.tree):
            key_tree = self.parse_tree(self.format_value(expected))
            return match if key_tree and _has_reducible_radical(key_tree) else _NOT_SIMPLIFIED
        return match


class ScientificMode(RoundedMode):
    """`form: scientific`: a × 10ⁿ with 1 ≤ |a| < 10. It is exact unless `significant` is given."""

    def build_field(self) -> Box:
        precision = self.options.precision
        rounding = precision.format_hint(self.language) if precision.significant else ""
        hint = format_phrase(self.language, "marking.hint_scientific")
        return Box(f"{hint} {rounding}".strip(), self.unit, wide=True)

    def _round_value(self, value: Rational) -> Rational:
        count = self.options.precision.significant or _MAX_MANTISSA_DECIMALS + 1
        return round_decimal(value, count - 1 - get_decimal_exponent(value))

    def _format_scientific(self, value: Value, style: Style) -> str:
        if (number := to_plain_number(value, self.formula)) is UNDEFINED:
            return format_phrase(self.language, "marking.undefined")
        exponent = get_decimal_exponent(rounded := self._round_value(number))
        mantissa, count = rounded / Rational(10) ** exponent, self.options.precision.significant
        decimal_places = (
            count - 1 if count else count_exact_decimals(mantissa, _MAX_MANTISSA_DECIMALS)
        )
        powers = {
            "latex": rf" \times 10^{{{exponent}}}",
            "text": f" × 10{format_superscript(exponent)}",
            "typed": f"×10^{exponent}",
        }
        return format_decimal(mantissa, decimal_places or 0, self.language, style) + powers[style]

    def format_value(self, value: Value, extra_places: int = 0) -> str:
        return self._format_scientific(value, "typed")

    def format_key_text(self) -> str:
        return self.format_value(self.marker.value)

    def build_key(self) -> Key:
        if (value := self.marker.value) is UNDEFINED:
            return super().build_key()
        result = StepMember(self._format_scientific(value, "latex"), self._round_value(value))
        text = f"{self._format_scientific(value, 'text')}\u00a0{self.unit}".strip()
        key = super().build_key()
        return replace(
            key,
            typed=self.format_key_text(),
            answer=make_literal_text(text),
            accepted=key.accepted if self.options.precision.significant else "",
            steps=self.context.build_steps(self.formula, self.marker.decimal_places, [result]),
        )

    def build_gaps(self) -> tuple[Gap, ...]:
        return ()

    def find_rejection_reason(self) -> Message | None:
        value = self.marker.value
        is_exact = value is UNDEFINED or self._round_value(value) == value
        if value == 0 or not (is_exact or self.options.precision.significant):
            return Message("numbers.no_exact_form")
        return super().find_rejection_reason()

    def has_form(self, answer: ParsedNumber) -> bool:
        if answer.value is UNDEFINED:
            return True
        if answer.last_digit is None or answer.has_percent:
            return False
        factors = [factor for factor, _ in list_factors(answer.tree or Constant(answer.value))]
        # The parser reads 4.52e-4 as one number, which is outside the range of a mantissa.
        return bool(1 <= abs(get_rational(factors[0]) or Rational(0)) < 10)

    def mark_answer(self, answer_text: str) -> Mark:
        mark = super().mark_answer(answer_text)
        is_copy = mark.rule == "not_scientific" and has_prompt_numerals(answer_text, self.context)
        return reject_answer(mark, mark.rule) if is_copy else mark
