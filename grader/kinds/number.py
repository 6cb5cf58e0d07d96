"""The `number` kind: one value, typed in a box."""

import re
from collections.abc import Sequence
from functools import cache, cached_property
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from msgspec.structs import replace
from pydantic import Field, model_validator

from grader.errors import InputError
from grader.kinds.algebra import properties
from grader.kinds.base.export_rules import Gap
from grader.kinds.base.input_fields import Box, Key
from grader.kinds.base.mark import Mark, make_review_mark
from grader.kinds.base.part import FormulaRequirement, MarkingContext
from grader.kinds.base.schema_types import (
    BooleanField,
    FormulaField,
    LocatedString,
    Mistake,
    make_scalar_validator,
    make_validation_error,
)
from grader.kinds.numeric.compound import get_second_count
from grader.kinds.numeric.marking import is_nonreal, to_plain_number
from grader.kinds.numeric.modes.base import (
    EXACT_FORMS,
    POLAR_FORMS,
    AnswerMode,
    KeyMode,
    NumberForm,
    NumberOptions,
)
from grader.kinds.numeric.modes.rounded import RoundedMode
from grader.kinds.numeric.precision import ZERO_TOLERANCE, NumericPart, Precision
from grader.kinds.numeric.tolerance import MAX_DECIMAL_PLACES
from grader.kinds.parsing import units
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import Value
from grader.maths.parsing.formula import Formula
from grader.maths.parsing.parser import AnswerParseError
from grader.messages import Message
from grader.text.nodes import RichText
from grader.text.templating.template import Template

if TYPE_CHECKING:
    from grader.kinds.numeric.modes.nonreal import NonRealMode

_MODE_CLASS_PATHS = {
    "base": "radix:RadixMode",
    "duration": "duration:DurationMode",
    "nonreal": "nonreal:NonRealMode",
    **dict.fromkeys(EXACT_FORMS, "exact:ExactMode"),
    "factored": "notations:FactoredMode",
    "scientific": "notations:ScientificMode",
    "simplified": "notations:SimplifiedMode",
}
_ROUNDING_KEYS = {"decimals", "significant", "tolerance", "percent"}
_UNIT_PRODUCT = re.compile(r"(<<.*?>>|<%.*?%>)|\*")


@cache
def _load_mode_class(name: str | None) -> Any:
    """Import a mode on first use, so that a sheet of plain numbers starts without the others."""
    path = _MODE_CLASS_PATHS.get(name or "")
    return resolve_name(f"grader.kinds.numeric.modes.{path}") if path else RoundedMode


def _parse_unit(text: str) -> str:
    text = " ".join(text.split())
    if "%" in text:
        raise InputError("number_part.percent_as_unit")
    if not 0 < len(text) <= units.MAX_LENGTH or "\\" in text or "=" in text or text.count("$") > 1:
        raise InputError("number_part.invalid_unit", unit=text, limit=units.MAX_LENGTH)
    return units.format_unit(text)


def _parse_unit_field(text: LocatedString) -> str | Template:
    """Return a template if `text` holds a placeholder, and else the validated unit."""
    if "<<" in text or "<%" in text:
        # Outside the placeholders, * would start Markdown emphasis.
        return Template(_UNIT_PRODUCT.sub(lambda match: match[1] or "·", text), text.location)
    return _parse_unit(text)


class NumberPart(NumericPart):
    """A part whose answer is one number. Its keys select the mode that marks it."""

    kind: Literal["number"] = "number"
    formula: FormulaField = Field(alias="answer", description="The formula of the answer.")
    percent: BooleanField = False
    form: NumberForm | None = Field(None, description="How to write it.")
    base: int | None = Field(None, ge=2, le=16, description="The base in which to write it.")
    modulo: FormulaField | None = Field(
        None, description="With an exact form, the answer may differ by a multiple of this."
    )
    unit: Annotated[str | Template, make_scalar_validator(_parse_unit_field, str)] = Field(
        "", description="As in m/s."
    )
    mistakes: tuple[Mistake, ...] = ()
    accept_if: properties.PropertyField | None = Field(None, description=properties.DESCRIPTION)

    @model_validator(mode="after")
    def _validate_key_combination(self) -> Self:
        if self.percent and self.unit:
            raise make_validation_error("number_part.percent_with_unit")
        rounding = sorted(self.model_fields_set & _ROUNDING_KEYS - {"percent"})
        rounding += ["percent"] * self.percent
        if self.form == "fraction" and rounding:
            raise make_validation_error("number_part.rounded_fraction", key=rounding[0])
        if self.form in EXACT_FORMS and rounding:
            raise make_validation_error("numbers.incompatible_keys", key=rounding[0], other="form")
        if self.form == "scientific" and (keys := [x for x in rounding if x != "significant"]):
            raise make_validation_error("numbers.incompatible_keys", key=keys[0], other="form")
        if self.base and (keys := [*rounding, *sorted(self.model_fields_set & {"form", "unit"})]):
            raise make_validation_error("numbers.incompatible_keys", key=keys[0], other="base")
        if self.form == "duration":
            if isinstance(self.unit, str) and get_second_count(self.unit) is None:
                raise make_validation_error("numbers.duration_unit")
            if self.decimals or self.significant or self.tolerance:
                raise make_validation_error("numbers.duration_rounding")
        if self.modulo and self.form != "exact":
            raise make_validation_error("numbers.modulo_without_exact")
        if self.accept_if and (self.modulo or not self._allows_nonreal):
            key = "modulo" if self.modulo else "base" if self.base else "form"
            raise make_validation_error("numbers.incompatible_keys", key=key, other="accept_if")
        return self

    @cached_property
    def precision(self) -> Precision:
        if self._is_exact:
            return Precision(tolerance=ZERO_TOLERANCE, is_fraction=self.form == "fraction")
        decimals = None if self.form == "duration" else self.decimals
        return Precision(decimals, self.significant, self.tolerance, self.percent)

    @property
    def _is_exact(self) -> bool:
        if self.form == "scientific":
            return not self.significant
        return self._mode_name in ("fraction", "base", *EXACT_FORMS)

    @cached_property
    def _mode_name(self) -> str | None:
        """A number with a property is exact, unless the part asks for a rounding."""
        if self.accept_if and not self.form and not self.model_fields_set & _ROUNDING_KEYS:
            return "exact"
        return "base" if self.base else self.form

    @cached_property
    def _options(self) -> NumberOptions:
        return NumberOptions(
            self.formula,
            Precision(self.decimals) if self.form == "duration" else self.precision,
            self.form,
            self.base,
            self.modulo,
            self.follow_through,
            self.may_be_undefined,
        )

    def _create_mode(self, context: MarkingContext) -> AnswerMode:
        """Return the mode that the part's keys select, whatever the variant's answer."""
        mode_class: type[AnswerMode] = _load_mode_class(self._mode_name)
        return mode_class(self._options, context, self.get_unit(context))

    def _create_nonreal_mode(self, context: MarkingContext) -> "NonRealMode":
        mode_class: type[NonRealMode] = _load_mode_class("nonreal")
        return mode_class(self._options, context, self.get_unit(context))

    def _create_key_mode(self, context: MarkingContext) -> KeyMode:
        """Return the mode that can print and mark the variant's answer."""
        is_nonreal_key = is_nonreal(context.evaluate(self.formula)) and self._allows_nonreal
        is_polar = self.form in POLAR_FORMS
        mode = (self._create_nonreal_mode if is_nonreal_key or is_polar else self._create_mode)(
            context
        )
        return self._apply_property(mode, context) if self.accept_if else mode

    def _apply_property(self, key_mode: KeyMode, context: MarkingContext) -> AnswerMode:
        from grader.kinds.algebra.property_mode import PropertyMode

        assert self.accept_if
        return PropertyMode(self.accept_if, self._create_mode(context), key_mode)

    @property
    def _allows_nonreal(self) -> bool:
        return not self.base and self.form not in ("duration", "factored", "scientific")

    def get_number_formula(self) -> Formula:
        return self.formula

    def get_margin(self, value: Rational) -> Rational:
        return self.precision.get_accuracy(value).margin

    def format_number(self, value: Value, context: MarkingContext, extra_places: int = 0) -> str:
        mode = self._create_nonreal_mode if is_nonreal(value) else self._create_key_mode
        return mode(context).format_value(value, extra_places)

    def get_unit(self, context: MarkingContext) -> str:
        """Return the unit of the variant in `context`, or "" if it has none."""
        if isinstance(self.unit, str):
            return self.unit
        try:
            return (text := context.render_plain_text(self.unit)) and _parse_unit(text)
        except InputError as error:
            raise error.with_location(self.unit.location) from None

    def list_prompt_templates(self) -> list[Template | None]:
        return super().list_prompt_templates() + ([] if isinstance(self.unit, str) else [self.unit])

    def get_required_formulas(self) -> Sequence[FormulaRequirement]:
        requirement = self.precision.make_requirement(self.formula, self.mistakes)
        if self.accept_if:
            return (requirement, *self.accept_if.list_requirements())
        return (requirement, FormulaRequirement(self.modulo)) if self.modulo else (requirement,)

    def get_decimal_places(
        self, requirement: FormulaRequirement, context: MarkingContext
    ) -> int | None:
        if self._is_exact:
            return MAX_DECIMAL_PLACES
        varies = self.tolerance or self.significant or self.precision.decimals == 0
        if not varies or is_nonreal(key := context.evaluate(self.formula)):
            return requirement.decimal_places
        accuracy = self.precision.get_accuracy(to_plain_number(key, self.formula))
        return MAX_DECIMAL_PLACES if accuracy.is_exact else accuracy.decimal_places

    def evaluate_answer(self, context: MarkingContext) -> Value:
        return context.evaluate(self.formula)

    def build_field(self, context: MarkingContext) -> Box:
        mode = self._create_mode(context)
        return (self._apply_property(mode, context) if self.accept_if else mode).build_field()

    def format_key_text(self, context: MarkingContext) -> str:
        return self._create_key_mode(context).format_key_text()

    def build_key(self, context: MarkingContext) -> Key:
        key = (mode := self._create_key_mode(context)).build_key()
        values = (next(m.accepted_values) for m in context.iter_mistakes(self.formula, 0))
        if not (isinstance(mode, RoundedMode) and any(map(is_nonreal, values))):
            return key
        pitfalls = self._create_nonreal_mode(context).list_nonreal_pitfalls()
        return replace(key, pitfalls=key.pitfalls + pitfalls)

    def build_gaps(self, context: MarkingContext) -> tuple[Gap, ...]:
        return self._create_key_mode(context).build_gaps()

    def find_rejection_reason(self, context: MarkingContext) -> Message | None:
        return self._create_key_mode(context).find_rejection_reason()

    def find_mistake_collision(self, context: MarkingContext) -> Message | None:
        return self._create_key_mode(context).find_mistake_collision()

    def find_incompatibility(
        self, context: MarkingContext, printed_part: Self, printed_context: MarkingContext
    ) -> Message | None:
        if self.percent != printed_part.percent:
            return Message("rebuild.percent_changed")
        if printed_part.get_unit(printed_context) not in ("", self.get_unit(context)):
            return Message("rebuild.unit_changed")
        is_same_form = self.form in (None, printed_part.form) and self.base == printed_part.base
        return None if is_same_form else Message("rebuild.form_changed")

    def format_parsed_answer(self, answer_text: str, context: MarkingContext) -> RichText:
        try:
            return self._create_mode(context).format_parsed_answer(answer_text)
        except AnswerParseError:
            mode = self._create_nonreal_mode(context)
            if self._allows_nonreal and (preview := mode.format_parsed_answer(answer_text)):
                return preview
            raise

    def mark_answer(self, answer_text: str, context: MarkingContext) -> Mark:
        try:
            return self._mark_readable_answer(answer_text, context)
        except AnswerParseError as error:
            return make_review_mark(error.reason, context.language, error.detail)

    def _mark_readable_answer(self, answer_text: str, context: MarkingContext) -> Mark:
        try:
            return self._create_key_mode(context).mark_answer(answer_text)
        except AnswerParseError:
            mode = self._create_nonreal_mode(context)
            if self._allows_nonreal and (mark := mode.mark_nonreal_answer(answer_text)):
                return mark
            raise
