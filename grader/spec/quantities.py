"""The model of one entry of `quantities`."""

from typing import Self

from pydantic import Field, model_validator

from grader.kinds.base.schema_types import (
    BooleanField,
    FormulaField,
    Mistake,
    RationalField,
    SchemaModel,
    VerbatimField,
    make_validation_error,
)


class Quantity(SchemaModel):
    """A named formula, with its common mistakes."""

    formula: FormulaField = Field(alias="is")
    label: VerbatimField | None = Field(None, description="How it prints, in LaTeX.")
    within: tuple[RationalField, RationalField] | None = Field(
        None, description="Its sensible values."
    )
    mistakes: tuple[Mistake, ...] = ()
    hidden: BooleanField = Field(
        False, description="Whether it only serves the draw, so that no worked step shows it."
    )

    @model_validator(mode="after")
    def _validate_range(self) -> Self:
        if self.within and self.within[0] > self.within[1]:
            raise make_validation_error("exercise.empty_within")
        return self
