"""The parameters of an exercise, their sample spaces, and the text form of their values."""

import math
import re
from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, NamedTuple, Self, TypeAlias, cast

from pydantic import BeforeValidator, Discriminator, Field, PlainValidator, Tag, model_validator

from grader.errors import InputError
from grader.kinds.base.schema_types import (
    BooleanField,
    FormulaField,
    NameField,
    RationalField,
    SchemaModel,
    VerbatimField,
    make_scalar_validator,
    make_validation_error,
)
from grader.maths.evaluation.exact import evaluate
from grader.maths.formatting.expressions import format_exact
from grader.maths.numeric.literals import match_rational
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import MAX_LIST_LENGTH, Value, approximate, require_number
from grader.maths.parsing.formula import parse_formula

_IRRATIONAL_PATTERN = re.compile(r"(?=.*(?:pi|sqrt\())(?:\bpi\b|\bsqrt\(|[-+*/^(). \d])+")
_NORMAL_SCORE_COUNT = 2**16
_NORMAL_SCORE_SCALE = 10**6

ValueText: TypeAlias = str | Sequence["ValueText"]
"""The exact text of a value, or the texts of the items of a list."""


def parse_value(text: ValueText) -> Value:
    """Parse a number such as 12, 0.5, 1/3 or pi/4, or a list. Any other `text` is a word."""
    if not isinstance(text, str):
        return tuple(map(parse_value, text))
    if (value := match_rational(text)) is not None:
        return value
    if _IRRATIONAL_PATTERN.fullmatch(text):
        return require_number(evaluate(parse_formula(text).tree))
    return str(text)


def serialize_value(value: Value) -> ValueText:
    """Return the text that `parse_value` parses as `value`."""
    if isinstance(value, tuple):
        return [serialize_value(item) for item in value]
    if isinstance(value, str | Rational):
        return str(value)
    return format_exact(require_number(value), "en", "typed")


def get_sort_key(value: Value) -> tuple[str, Rational]:
    """Return a key that sorts numbers in ascending order, followed by words."""
    return (value, Rational(0)) if isinstance(value, str) else ("", approximate(value))


_parse_scalar = make_scalar_validator(parse_value).func


def _parse_constant(data: object) -> object:
    if isinstance(data, list):
        return tuple(map(_parse_constant, data))
    return _parse_scalar(data)  # type: ignore[call-arg]


ConstantField = Annotated[
    object, PlainValidator(_parse_constant, json_schema_input_type=str | float | list[object])
]


class SampleSpace(NamedTuple):
    """An indexed set of parameter assignments, which can be sampled without replacement.

    `get_values` takes an index below `size`. Changing the order changes what a seed generates.
    """

    size: int
    get_values: Callable[[int], dict[str, Value]]


def multiply_spaces(spaces: Sequence[SampleSpace]) -> SampleSpace:
    """Return the Cartesian product of `spaces`."""

    def get_values(index: int) -> dict[str, Value]:
        values: dict[str, Value] = {}
        for space in spaces:
            index, factor_index = divmod(index, space.size)
            values |= space.get_values(factor_index)
        return values

    return SampleSpace(math.prod(space.size for space in spaces), get_values)


class Parameter(SchemaModel):
    """The possible values of one name. With `length`, a list of them is drawn."""

    label: VerbatimField | None = Field(
        None, description="How it prints in worked steps, in LaTeX."
    )
    length: int | None = Field(
        None, ge=1, le=MAX_LIST_LENGTH, description="Draws a list of this length."
    )
    distinct: BooleanField = Field(False, description="No value repeats in the list.")
    sorted: BooleanField = Field(False, description="The list is in rising order.")

    @property
    @abstractmethod
    def value_count(self) -> int:
        """The number of possible values, or of possible items for a list."""

    @abstractmethod
    def get_value(self, index: int) -> Value:
        """Return the possible value at `index`, which is below `value_count`."""

    def parse_pinned_value(self, text: ValueText) -> Value:
        """Parse a value that the teacher sets. A list may be one `text`, as in 1;2;3."""
        if self.length and isinstance(text, str):
            text = [item.strip() for item in text.strip("[]() ").split(";" if ";" in text else ",")]
        if isinstance(text, str):
            return self._parse_pinned_item(text)
        return tuple(map(self._parse_pinned_item, text))

    def get_parameters(self, name: str) -> dict[str, "Parameter"]:
        """Return the parameters that the entry `name` of `parameters` defines."""
        return {name: self}

    def build_sample_space(self, name: str, pinned: Mapping[str, Value]) -> SampleSpace:
        """Return the assignments of `name`, of which there is one if it is in `pinned`."""
        count = self.value_count
        if name in pinned:
            return SampleSpace(1, lambda index: {name: pinned[name]})
        if self.length is None:
            return SampleSpace(count, lambda index: {name: self.get_value(index)})
        size = math.perm(count, self.length) if self.distinct else count**self.length
        return SampleSpace(size, lambda index: {name: self._get_list(index, count)})

    def _parse_pinned_item(self, text: ValueText) -> Value:
        return parse_value(text)

    def _get_list(self, index: int, value_count: int) -> Value:
        """Decode `index` as a list. With `distinct`, this is a lazy Fisher-Yates shuffle."""
        swaps: dict[int, int] = {}
        values = []
        for _ in range(self.length or 0):
            index, value_index = divmod(index, value_count)
            values.append(self.get_value(swaps.get(value_index, value_index)))
            if self.distinct:
                value_count -= 1
                swaps[value_index] = swaps.get(value_count, value_count)
        if self.sorted:
            values.sort(key=get_sort_key)
        return tuple(values)

    def _validate_list_options(self) -> Self:
        if (self.distinct or self.sorted) and not self.length:
            raise make_validation_error("exercise.list_option_without_length")
        if self.distinct and (self.length or 0) > self.value_count:
            raise make_validation_error("exercise.too_few_distinct_values", count=self.value_count)
        return self


class RangeParameter(Parameter):
    """The numbers from `min` to `max`, by `step`."""

    min: RationalField
    max: RationalField
    step: RationalField = Rational(1)

    @model_validator(mode="after")
    def _validate_range(self) -> Self:
        if self.step <= 0:
            raise make_validation_error("exercise.step_not_positive")
        if self.min > self.max:
            raise make_validation_error("exercise.empty_range")
        return self._validate_list_options()

    @property
    def value_count(self) -> int:
        return int(math.floor((self.max - self.min) / self.step)) + 1

    def get_value(self, index: int) -> Value:
        return self.min + index * self.step

    def _parse_pinned_item(self, text: ValueText) -> Value:
        return _parse_pinned_number(text)


def _parse_pinned_number(text: ValueText) -> Value:
    value = parse_value(text.strip().replace(",", ".")) if isinstance(text, str) else ""
    if isinstance(value, str):
        raise InputError("exercise.pinned_not_a_number", text=text)
    return value


class NormalParameter(Parameter):
    """A number drawn from a normal distribution, and rounded to a multiple of `step`."""

    mean: FormulaField = Field(description="A formula, which may give one mean for each item.")
    deviation: FormulaField = Field(description="The standard deviation, as a formula.")
    step: RationalField = Rational(1)

    @model_validator(mode="after")
    def _validate_options(self) -> Self:
        if self.step <= 0:
            raise make_validation_error("exercise.step_not_positive")
        if self.distinct:
            raise make_validation_error("indexed.normal_distinct")
        return self._validate_list_options()

    @property
    def value_count(self) -> int:
        return _NORMAL_SCORE_COUNT

    def get_value(self, index: int) -> Value:
        """Return a standard score, which `normal_samples` converts. No score is near enough to a
        rounding tie for a platform's floating-point library to change it."""
        from statistics import NormalDist

        score = NormalDist().inv_cdf((index + 0.5) / _NORMAL_SCORE_COUNT)
        return Rational(round(score * _NORMAL_SCORE_SCALE), _NORMAL_SCORE_SCALE)

    def _parse_pinned_item(self, text: ValueText) -> Value:
        return _parse_pinned_number(text)


class OneOfParameter(Parameter):
    """The numbers, words or lists in `one_of`."""

    one_of: tuple[ConstantField, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _validate_options(self) -> Self:
        return self._validate_list_options()

    @property
    def value_count(self) -> int:
        return len(self.one_of)

    def get_value(self, index: int) -> Value:
        return cast(Value, self.one_of[index])


def _get_case_member_tag(data: object) -> str:
    if not isinstance(data, dict):
        return "<constant>"
    return "<range>" if "min" in data or "max" in data else "<one_of>"


def _get_parameter_tag(data: object) -> str:
    match data:
        case {"mean": _} | {"deviation": _}:
            return "<normal>"
        case {"min": _} | {"max": _}:
            return "<range>"
        case {"one_of": [dict(), *_]}:
            return "<linked>"
    return "<one_of>"


def _validate_parameter_shape(data: object) -> object:
    if not isinstance(data, dict):
        raise make_validation_error("exercise.parameter_shape")
    return data


_CaseMember = Annotated[
    Annotated[RangeParameter, Tag("<range>")]
    | Annotated[OneOfParameter, Tag("<one_of>")]
    | Annotated[ConstantField, Tag("<constant>")],
    Discriminator(_get_case_member_tag),
]


class LinkedParameters(SchemaModel):
    """Cases, each with its own words and ranges for the same names. One case is drawn."""

    one_of: tuple[dict[NameField, _CaseMember], ...]

    @model_validator(mode="after")
    def _validate_case_names(self) -> Self:
        first_case = self.one_of[0]
        for case in self.one_of:
            if not case or case.keys() != first_case.keys():
                names = sorted(case.keys() ^ first_case.keys())
                location = next(iter(case)).location if case else None
                raise ValueError(InputError("exercise.case_names_differ", location, names=names))
        return self

    @property
    def cases(self) -> list[dict[str, Parameter]]:
        """The parameters of each case, where a constant is a parameter with one value."""
        return [
            {name: _convert_to_parameter(member) for name, member in case.items()}
            for case in self.one_of
        ]

    def get_parameters(self, name: str) -> dict[str, Parameter]:
        """Return the parameters of the first case. The group's own `name` defines nothing."""
        return self.cases[0]

    def build_sample_space(self, name: str, pinned: Mapping[str, Value]) -> SampleSpace:
        """Return the assignments of the cases that agree best with `pinned`.

        Cases are equally likely whatever their sizes, so the assignments of a small one repeat.
        """
        match_counts = [_count_pinned_matches(case, pinned) for case in self.cases]
        best_match_count = max(match_counts)
        spaces = [
            multiply_spaces(
                [parameter.build_sample_space(str(key), pinned) for key, parameter in case.items()]
            )
            for case, match_count in zip(self.cases, match_counts, strict=True)
            if match_count == best_match_count
        ]

        def get_values(index: int) -> dict[str, Value]:
            index, case_index = divmod(index, len(spaces))
            return spaces[case_index].get_values(index % spaces[case_index].size)

        return SampleSpace(len(spaces) * max(space.size for space in spaces), get_values)


def _convert_to_parameter(member: object) -> Parameter:
    if isinstance(member, Parameter):
        return member
    return OneOfParameter.model_construct(one_of=(member,))


def _count_pinned_matches(case: Mapping[str, Parameter], pinned: Mapping[str, Value]) -> int:
    """Return how many of the `pinned` values are listed in a `one_of` of `case`."""
    return sum(
        isinstance(parameter := case.get(name), OneOfParameter) and value in parameter.one_of
        for name, value in pinned.items()
    )


AnyParameter = Annotated[
    Annotated[RangeParameter, Tag("<range>")]
    | Annotated[OneOfParameter, Tag("<one_of>")]
    | Annotated[NormalParameter, Tag("<normal>")]
    | Annotated[LinkedParameters, Tag("<linked>")],
    Discriminator(_get_parameter_tag),
    BeforeValidator(_validate_parameter_shape),
]
