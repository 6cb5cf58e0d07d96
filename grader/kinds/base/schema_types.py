"""The field types of exercise files. Each is parsed from the text of its YAML scalar."""

import re
from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PlainValidator

from grader.errors import InputError
from grader.maths.numeric.literals import match_rational
from grader.maths.numeric.rational import Rational
from grader.maths.parsing.formula import KEYWORDS, NAME_PATTERN, Formula, parse_formula
from grader.messages import SourceLocation
from grader.text.templating.template import Template

T = TypeVar("T")
BOOLEAN_WORDS = dict.fromkeys(("true", "yes", "vrai", "oui"), True)
BOOLEAN_WORDS |= dict.fromkeys(("false", "no", "faux", "non"), False)


class LocatedString(str):
    """The text of a YAML scalar, with its location in the source file."""

    location: SourceLocation


def make_located_string(text: str, location: SourceLocation) -> LocatedString:
    result = LocatedString(text)
    result.location = location
    return result


class SchemaModel(BaseModel):
    """An immutable YAML mapping that rejects unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


def make_validation_error(code: str, /, **parameters: Any) -> ValueError:
    """Wrap an `InputError` in the exception that pydantic expects. The loader adds its location."""
    return ValueError(InputError(code, **parameters))


def make_scalar_validator(
    parse: Callable[[LocatedString], T], json_type: Any = str | float
) -> PlainValidator:
    """Return a validator that applies `parse` to a scalar. `json_type` is its JSON Schema type."""

    def validate_scalar(value: object) -> T:
        if not isinstance(value, LocatedString):
            raise make_validation_error("field.not_scalar")
        try:
            return parse(value)
        except InputError as error:
            raise ValueError(error) from None

    return PlainValidator(validate_scalar, json_schema_input_type=json_type)


def parse_rational_field(text: str) -> Rational:
    """Parse an integer, a decimal or a fraction, or raise `InputError`."""
    if (value := match_rational(text.strip())) is not None:
        return value
    if match_rational(corrected := text.strip().replace(",", ".")) is not None:
        raise InputError("field.decimal_comma", text=str(text), corrected=corrected)
    raise InputError("field.not_number", text=str(text))


def _parse_boolean(text: LocatedString) -> bool:
    if text.lower() in BOOLEAN_WORDS:
        return BOOLEAN_WORDS[text.lower()]
    raise InputError("field.not_boolean", text=str(text))


def _parse_name(text: LocatedString) -> LocatedString:
    if not re.fullmatch(NAME_PATTERN, text) or text in KEYWORDS:
        raise InputError("field.invalid_name", text=str(text))
    return text


def wrap_scalar_in_list(data: object) -> object:
    """Return `[data]` if `data` is a scalar, and otherwise `data`."""
    return [data] if isinstance(data, LocatedString) else data


def make_range_validator(minimum: int | Rational, maximum: int) -> AfterValidator:
    """Return a validator that accepts numbers from `minimum` to `maximum` inclusive."""

    def validate_range(value: Rational) -> Rational:
        if not minimum <= value <= maximum:
            raise make_validation_error(
                "field.out_of_range", value=str(value), minimum=str(minimum), maximum=maximum
            )
        return value

    return AfterValidator(validate_range)


VerbatimField = Annotated[LocatedString, make_scalar_validator(lambda text: text)]
NameField = Annotated[LocatedString, make_scalar_validator(_parse_name, str)]
RationalField = Annotated[Rational, make_scalar_validator(parse_rational_field)]
PointsField = Annotated[RationalField, make_range_validator(0, 1000)]
BooleanField = Annotated[bool, make_scalar_validator(_parse_boolean, bool)]
FormulaField = Annotated[
    Formula,
    make_scalar_validator(lambda text: parse_formula(str(text), text.location), str | float | bool),
]
TemplateField = Annotated[
    Template, make_scalar_validator(lambda text: Template(str(text), text.location))
]


class Mistake(SchemaModel):
    """A wrong formula that students are likely to use, and the feedback for it."""

    formula: FormulaField = Field(alias="is", description="The formula that the student used.")
    why: TemplateField = Field(description="What the student is told.")
    credit: Annotated[RationalField, make_range_validator(0, 1)] = Rational(0)
