"""How precisely a part asks for its numbers: the hint that says so, and how they print."""

from collections.abc import Iterable, Sequence
from typing import Annotated, ClassVar, Self

from msgspec import Struct
from pydantic import Field, model_validator

from grader.errors import InputError
from grader.kinds.base.part import FormulaRequirement, Part
from grader.kinds.base.schema_types import (
    BooleanField,
    Mistake,
    make_scalar_validator,
    make_validation_error,
    parse_rational_field,
)
from grader.kinds.numeric.tolerance import (
    MAX_DECIMAL_PLACES,
    Accuracy,
    Span,
    Tolerance,
    get_rounding_accuracy,
    get_tolerance_accuracy,
)
from grader.maths.formatting.expressions import format_exact
from grader.maths.formatting.numbers import (
    Language,
    Style,
    format_decimal,
    format_fraction,
    format_superscript,
    format_trimmed_decimal,
    get_percent_sign,
    is_short_rational,
)
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.rounding import (
    count_exact_decimals,
    get_decimal_exponent,
    get_decimal_step,
    round_decimal,
)
from grader.maths.numeric.values import UNDEFINED, Undefined
from grader.maths.parsing.formula import Formula
from grader.messages import Message
from grader.text.phrases import format_phrase

PlainNumber = Rational | Undefined
ZERO_TOLERANCE = Tolerance(Rational(0), is_relative=False)
_MAX_ZEROS = 5
_MAX_FLOAT_DIGITS = 17


class Precision(Struct, frozen=True):
    """The rounding keys of a part. With `is_fraction`, values print as fractions."""

    decimals: int | None = None
    significant: int | None = None
    tolerance: Tolerance | None = None
    percent: bool = False
    is_fraction: bool = False

    @property
    def percent_shift(self) -> int:
        """The decimal places by which the printed number differs from the value."""
        return 2 * self.percent

    @property
    def decimal_places(self) -> int:
        """The decimal places asked of the value, as far as they do not depend on it."""
        if self.decimals is None:
            return self.significant or 3
        return self.decimals + self.percent_shift

    def make_requirement(
        self, formula: Formula, mistakes: Sequence[Mistake] = ()
    ) -> FormulaRequirement:
        is_rounded = self.decimals is not None or bool(self.significant)
        is_exact = self.tolerance == ZERO_TOLERANCE and not is_rounded
        return FormulaRequirement(
            formula, self.decimal_places, mistakes, self.significant, is_exact
        )

    def get_accuracy(self, key: PlainNumber) -> Accuracy:
        """Return the accuracy that is asked when the answer is `key`."""
        value, decimal_places = Rational(0) if key is UNDEFINED else key, self.decimal_places
        if self.significant:
            decimal_places = self.significant - 1 - get_decimal_exponent(value)
        if tolerance := self.tolerance:
            if self.percent and not tolerance.is_relative:
                tolerance = Tolerance(tolerance.amount / 100, is_relative=False)
            is_fixed = bool(self.significant) or self.decimals is not None
            return get_tolerance_accuracy(value, decimal_places, tolerance, is_fixed=is_fixed)
        if self.significant:
            return get_rounding_accuracy(decimal_places, False, self.significant, None)
        is_exact = self.decimals == 0 and 10**self.percent_shift % value.q == 0
        return get_rounding_accuracy(decimal_places, is_exact, None, self.percent_shift)

    def format_hint(self, language: Language) -> str:
        """Return the sentences that tell the student how to round."""
        hints = [format_phrase(language, "marking.hint_percent")] if self.percent else []
        if count := self.significant:
            hints.append(format_phrase(language, "marking.hint_significant", count=count))
        elif self.tolerance is None or self.decimals is not None:
            count = self.decimal_places - self.percent_shift
            name = "marking.hint_decimals" if count else "marking.hint_whole"
            hints.append(format_phrase(language, name, count=count))
        if self.tolerance is not None and not self.is_fraction:
            amount, name = self.tolerance.amount, "marking.hint_absolute"
            if self.tolerance.is_relative:
                amount, name = amount * 100, "marking.hint_relative"
            hints.append(format_phrase(language, name, amount=amount))
        return " ".join(hints)

    def find_rejection_reason(self, key: PlainNumber) -> Message | None:
        """Return why `key` cannot be asked at this precision, or None."""
        if key is UNDEFINED:
            return Message("rejection.undefined_answer")
        if self.is_fraction and not is_short_rational(key):
            return Message("rejection.not_simple_fraction")
        if key and not round_decimal(key, self.get_accuracy(key).decimal_places):
            return Message("rejection.rounds_to_zero")
        return None

    def round_as_printed(self, value: PlainNumber, decimal_places: int) -> PlainNumber:
        if value is UNDEFINED or self._prints_as_fraction(value, decimal_places):
            return value
        return round_decimal(value, decimal_places)

    def _prints_as_fraction(self, value: Rational, decimal_places: int) -> bool:
        """With a tolerance of 0, no number of decimals would do for 1/3."""
        is_long = decimal_places > _MAX_FLOAT_DIGITS and not self.significant
        is_repeating = is_long and count_exact_decimals(value, decimal_places) is None
        return (self.is_fraction or is_repeating) and is_short_rational(value)

    def format_value(
        self,
        value: PlainNumber,
        decimal_places: int,
        language: Language,
        style: Style = "text",
        *,
        keeps_zeros: bool = False,
    ) -> str:
        """Format `value`. Significant figures depend on its size, and ignore `decimal_places`."""
        if value is UNDEFINED:
            return format_phrase(language, "marking.undefined")
        if value and self.significant:
            value = round_decimal(value, self.significant - 1 - get_decimal_exponent(value))
            decimal_places, keeps_zeros = self.significant - 1 - get_decimal_exponent(value), True
        return self._format_rounded(value, decimal_places, language, style, keeps_zeros)

    def _format_rounded(
        self,
        value: Rational,
        decimal_places: int,
        language: Language,
        style: Style,
        keeps_zeros: bool,
    ) -> str:
        scaled, scaled_places = value * 10**self.percent_shift, decimal_places - self.percent_shift
        if self._prints_as_fraction(value, decimal_places):
            text = (_format_irreducible if self.is_fraction else format_exact)(
                scaled, language, style
            )
        elif self.significant and abs(exponent := get_decimal_exponent(scaled)) > _MAX_ZEROS:
            mantissa = scaled * get_decimal_step(exponent)
            text = (
                format_decimal(mantissa, scaled_places + exponent, language, style)
                + {
                    "text": f" × 10{format_superscript(exponent)}",
                    "latex": rf" \times 10^{{{exponent}}}",
                    "typed": f"e{exponent}",
                }[style]
            )
        else:
            format_number = format_decimal if keeps_zeros else format_trimmed_decimal
            text = format_number(scaled, scaled_places, language, style)
        return text + get_percent_sign(language, style) if self.percent else text

    def format_accepted_ranges(
        self, spans: Iterable[Span], decimal_places: int, language: Language
    ) -> str:
        """Return a sentence that lists `spans`, or "" if there are none."""
        ranges = ", ".join(self._format_span(span, decimal_places, language) for span in spans)
        return ranges and format_phrase(language, "marking.accepted", ranges=ranges)

    def _format_span(self, span: Span, decimal_places: int, language: Language) -> str:
        """The bounds are rounded inwards, so that every number in the printed range is accepted."""
        if span.low == span.high:
            return self.format_value(span.low, max(decimal_places, MAX_DECIMAL_PLACES), language)
        decimal_places += 1
        while (step := get_decimal_step(decimal_places)) * 4 > span.high - span.low:
            decimal_places += 1
        bounds = (span.low / step).ceil() * step, (span.high / step).floor() * step
        keeps_zeros = decimal_places > 0 and any(
            count_exact_decimals(bound, decimal_places - 1) is None for bound in bounds
        )
        low, high = (
            self._format_rounded(bound, decimal_places, language, "text", keeps_zeros)
            for bound in bounds
        )
        return format_phrase(language, "marking.range", low=low, high=high)


def _format_irreducible(value: Rational, language: Language, style: Style) -> str:
    """Return `value` as a fraction, or as an integer if it is one."""
    if value.q == 1:
        return format_decimal(value, 0, language, style)
    return format_fraction(value, language, style)


def _parse_tolerance(text: str) -> Tolerance:
    is_relative = text.rstrip().endswith("%")
    amount = parse_rational_field(text.rstrip().removesuffix("%"))
    if amount < 0:
        raise InputError("number_part.negative_tolerance")
    return Tolerance(amount / 100 if is_relative else amount, is_relative)


class NumericPart(Part):
    """The keys of every kind whose answers are numbers."""

    has_value_boxes: ClassVar[bool] = True

    decimals: int | None = Field(None, ge=0, le=15, description="3 by default, 1 in percent.")
    significant: int | None = Field(None, ge=1, le=15, description="Significant figures.")
    tolerance: Annotated[Tolerance, make_scalar_validator(_parse_tolerance)] | None = Field(
        None, description="Absolute (0.01) or relative to the key (2%)."
    )
    may_be_undefined: BooleanField = False
    follow_through: BooleanField = True

    @model_validator(mode="after")
    def _validate_rounding_keys(self) -> Self:
        if self.significant and self.decimals is not None:
            raise make_validation_error("number_part.two_roundings")
        return self
