"""The models of exercise, formula and sheet files.

Field names are YAML keys. Descriptions and class docstrings appear in the JSON Schema.
"""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal, Self, TypeVar, cast

from pydantic import BeforeValidator, Discriminator, Field, PlainValidator, Tag, model_validator

from grader.errors import InputError, find_closest_match
from grader.kinds.base.part import Part
from grader.kinds.base.schema_types import (
    BooleanField,
    FormulaField,
    LocatedString,
    NameField,
    PointsField,
    RationalField,
    SchemaModel,
    TemplateField,
    VerbatimField,
    make_range_validator,
    make_scalar_validator,
    make_validation_error,
    wrap_scalar_in_list,
)
from grader.kinds.base.variables import VariablesField
from grader.kinds.registry import PART_CLASS_PATHS, load_part_class
from grader.maths.formatting.numbers import Language
from grader.maths.numeric.rational import Rational
from grader.spec.figures.registry import AnyFigure
from grader.spec.parameters import AnyParameter
from grader.spec.quantities import Quantity

FORMAT_VERSION = 1
MAX_PARTS = 52
MAX_SHEET_ENTRIES = 200
T = TypeVar("T")
Layout = Literal["standard", "compact", "statement"]


def _parse_format_version(text: LocatedString) -> int:
    if text != str(FORMAT_VERSION):
        raise InputError(
            "exercise.unsupported_format", version=text, supported_version=FORMAT_VERSION
        )
    return FORMAT_VERSION


def _make_shorthand_expander(key: str) -> Callable[[Any], Any]:
    """Return a validator that expands a lone scalar to the mapping `{key: scalar}`."""
    return lambda data: {key: data} if isinstance(data, LocatedString) else data


def _validate_part(data: object) -> Part:
    """Validate `data` with the model of its kind. Pydantic merges the errors into the file's."""
    kind = data.get("kind", "number") if isinstance(data, dict) else "number"
    if str(kind) not in PART_CLASS_PATHS:
        error = InputError(
            "exercise.unknown_kind",
            cast(LocatedString, kind).location,
            kind=str(kind),
            kinds=list(PART_CLASS_PATHS),
            suggestion=find_closest_match(str(kind), PART_CLASS_PATHS),
        )
        raise ValueError(error)
    return load_part_class(kind).model_validate(data)


def _validate_pinned_value(data: object) -> object:
    if isinstance(data, dict):
        raise make_validation_error("exercise.pinned_mapping")
    return [_validate_pinned_value(item) for item in data] if isinstance(data, list) else data


def _convert_to_lowercase(data: object) -> object:
    return data.lower() if isinstance(data, str) else data


LanguageField = Annotated[Language, BeforeValidator(_convert_to_lowercase)]
OneOrMore = Annotated[tuple[T, ...], BeforeValidator(wrap_scalar_in_list)]
_AnyPart = Annotated[Part, PlainValidator(_validate_part)]


_AnyQuantity = Annotated[Quantity, BeforeValidator(_make_shorthand_expander("is"))]
_PinnedValue = Annotated[Any, PlainValidator(_validate_pinned_value, json_schema_input_type=Any)]
_FormatVersion = Annotated[int, make_scalar_validator(_parse_format_version, Literal[1])]


class FileModel(SchemaModel):
    """The keys that every file may have."""

    format: _FormatVersion = FORMAT_VERSION


class FormulasFile(FileModel):
    """Quantities that several exercises share."""

    quantities: dict[NameField, _AnyQuantity] = {}  # noqa: RUF012


class ExerciseFile(FormulasFile):
    """An exercise: its parameters, its statement and its parts."""

    title: TemplateField | None = None
    statement: TemplateField | None = None
    language: LanguageField = "fr"
    subject: VerbatimField | None = Field(None, description="Its field, such as probabilités.")
    level: VerbatimField | None = Field(None, description="Its school year, such as seconde.")
    skills: OneOrMore[VerbatimField] = Field((), description="What it practises.")
    use: OneOrMore[VerbatimField] = Field((), description="Files that hold shared quantities.")
    parameters: dict[NameField, AnyParameter] = {}  # noqa: RUF012
    variables: VariablesField = Field({}, description="Letters that stay letters in formulas.")
    sequences: dict[VerbatimField, FormulaField] = Field(
        {}, max_length=50, description="First terms and rules, with keys such as u(0) and u(n+1)."
    )
    require: OneOrMore[FormulaField] = Field((), description="Conditions that a draw must meet.")
    figures: dict[NameField, AnyFigure] = Field(
        {}, max_length=50, description="Tables, drawings and images, which texts place by name."
    )
    allow_coincidences: BooleanField = False
    parts: dict[VerbatimField, _AnyPart] = Field(min_length=1, max_length=MAX_PARTS)


class SheetEntry(SchemaModel):
    """An exercise on a sheet, with `values` for some of its parameters."""

    exercise: VerbatimField
    values: dict[VerbatimField, _PinnedValue] = {}  # noqa: RUF012
    points: PointsField | None = Field(None, description="Its total, shared among its parts.")


AnyEntry = Annotated[SheetEntry, BeforeValidator(_make_shorthand_expander("exercise"))]


class PickEntry(SchemaModel):
    """Exercises of which each copy gets only some."""

    pick: int = Field(ge=1)
    entries: tuple[AnyEntry, ...] = Field(alias="from")
    points: PointsField | None = Field(None, description="The total of each of these exercises.")

    @model_validator(mode="after")
    def _validate_pick_count(self) -> Self:
        if self.pick > len(self.entries):
            raise make_validation_error(
                "exercise.pick_too_many", pick_count=self.pick, entry_count=len(self.entries)
            )
        return self


def _get_entry_tag(data: object) -> str:
    return "<pick>" if isinstance(data, dict) and {"pick", "from"} & set(data) else "<entry>"


def is_sheet(data: Mapping[str, object]) -> bool:
    """Return whether the parsed file `data` is meant as a sheet, be it valid or not."""
    return "exercises" in data and "parts" not in data


class SheetFile(FileModel):
    """A sheet: the exercises of one assessment, in order."""

    title: TemplateField
    language: LanguageField | None = Field(None, description="By default, the first exercise's.")
    instructions: TemplateField | None = None
    school: VerbatimField | None = None
    class_name: VerbatimField | None = Field(None, alias="class")
    date: VerbatimField | None = Field(None, description="Printed as it is written.")
    duration: VerbatimField | None = Field(None, description="Such as 55 min.")
    grade_box: BooleanField = Field(False, description="A box for the grade and a comment.")
    layout: Annotated[Layout, BeforeValidator(_convert_to_lowercase)] = Field(
        "standard", description="With room to work, with answer boxes only, or with no boxes."
    )
    out_of: Annotated[RationalField, make_range_validator(1, 10_000)] = Rational(20)
    round_to: Annotated[RationalField, make_range_validator(Rational(1, 10_000), 100)] = Field(
        Rational(1, 100), description="The step of a grade, such as 0.5."
    )
    exercises: tuple[
        Annotated[
            Annotated[AnyEntry, Tag("<entry>")] | Annotated[PickEntry, Tag("<pick>")],
            Discriminator(_get_entry_tag),
        ],
        ...,
    ] = Field(min_length=1, max_length=MAX_SHEET_ENTRIES)
