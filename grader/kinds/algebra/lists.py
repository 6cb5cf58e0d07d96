"""What the `vector` and `set` kinds share: an answer that is a list, and its rounding keys."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Annotated, Literal, Self

from msgspec.structs import replace
from pydantic import BeforeValidator, model_validator
from pydantic import Field as Described

from grader.kinds.base.input_fields import Step
from grader.kinds.base.matching import ValueMarker
from grader.kinds.base.part import FormulaRequirement, MarkingContext
from grader.kinds.base.schema_types import (
    FormulaField,
    LocatedString,
    Mistake,
    make_located_string,
    make_validation_error,
    wrap_scalar_in_list,
)
from grader.kinds.numeric.precision import NumericPart, Precision
from grader.maths.formatting.numbers import Language, Style
from grader.maths.nodes import Call, Constant
from grader.maths.parsing.formula import Formula

_ROUNDING_KEYS = {"decimals", "significant", "tolerance"}
_SEPARATORS = {
    "fr": {"latex": r"\,;\,", "text": "\u202f; ", "typed": "; "},
    "en": {"latex": r",\,", "text": ", ", "typed": "; "},
}


def _convert_to_formula_texts(data: object) -> object:
    """Wrap a scalar in a list, and write an inner list, such as a point, as one formula."""

    def convert_item(item: object) -> object:
        if isinstance(item, list) and item and all(isinstance(x, LocatedString) for x in item):
            return make_located_string(f"[[{', '.join(item)}]]", item[0].location)
        return item

    return list(map(convert_item, data)) if isinstance(data, list) else wrap_scalar_in_list(data)


def join_items(texts: Iterable[str], language: Language, style: Style, brackets: str = "()") -> str:
    """Return `texts` between `brackets`, with the separator of `language`."""
    opening, closing = brackets[0], brackets[1]
    if style == "latex":
        opening, closing = (
            rf"\{side}" + "\\" * (bracket in "{}") + bracket
            for side, bracket in zip(("left", "right"), brackets, strict=True)
        )
    return opening + _SEPARATORS[language][style].join(texts) + closing


def merge_steps(steps: Iterable[Step]) -> tuple[Step, ...]:
    """Return `steps` with each shared result once."""
    return tuple(dict.fromkeys(steps))


class ListPart(NumericPart):
    """The keys of the kinds whose answer is a list of values."""

    formulas: Annotated[
        tuple[FormulaField, ...],
        BeforeValidator(
            _convert_to_formula_texts,
            json_schema_input_type=list[str | float | list[str | float]] | str | float,
        ),
    ] = Described(alias="answer", description="A formula that gives a list, or a list of formulas.")
    form: Literal["exact"] | None = Described(
        None, description="With exact, a rounded value earns half."
    )
    mistakes: tuple[Mistake, ...] = ()

    @model_validator(mode="after")
    def _validate_form(self) -> Self:
        if self.form and self.has_rounding_keys:
            key = min(self.model_fields_set & _ROUNDING_KEYS)
            raise make_validation_error("algebra.rounded_exact", key=key)
        return self

    @property
    def has_rounding_keys(self) -> bool:
        return not _ROUNDING_KEYS.isdisjoint(self.model_fields_set)

    @cached_property
    def precision(self) -> Precision:
        return Precision(self.decimals, self.significant, self.tolerance)

    @cached_property
    def formula(self) -> Formula:
        """The only one of `formulas`, or else the formula that lists them."""
        if len(self.formulas) == 1:
            return self.formulas[0]
        if not self.formulas:
            return Formula("[]", Constant(()), None)
        text = f"[{', '.join(formula.text for formula in self.formulas)}]"
        tree = Call("list", tuple(formula.tree for formula in self.formulas))
        return Formula(text, tree, self.formulas[0].location)

    def get_required_formulas(self) -> Sequence[FormulaRequirement]:
        items = [formula for formula in self.formulas if formula is not self.formula]
        requirements = [self.precision.make_requirement(self.formula, self.mistakes)]
        requirements += map(self.precision.make_requirement, items)
        return (
            [replace(each, is_exact=True) for each in requirements] if self.form else requirements
        )

    def create_marker(self, context: MarkingContext) -> ValueMarker:
        decimal_places = None if self.form else self.precision.decimal_places
        return ValueMarker(self.formula, context, self.follow_through, decimal_places)
