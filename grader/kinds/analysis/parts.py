"""The YAML keys and the rules that the kinds on one real variable share."""

from abc import abstractmethod
from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, ClassVar

from msgspec.structs import replace
from pydantic import Field as Described

from grader.errors import InputError
from grader.kinds.analysis.table_answer import TypedTable
from grader.kinds.base.input_fields import TableFrame
from grader.kinds.base.part import FormulaRequirement, MarkingContext, Part
from grader.kinds.base.schema_types import BooleanField, FormulaField, Mistake
from grader.kinds.base.variables import VariablesField
from grader.kinds.numeric.scalars import Scalar, format_scalar
from grader.maths.evaluation.arithmetic import convert_to_tree
from grader.maths.formatting.numbers import Language
from grader.maths.nodes import Node, Operation
from grader.maths.numeric.domains import Domain
from grader.maths.numeric.values import UNDEFINED
from grader.maths.parsing.formula import Formula
from grader.maths.parsing.parser import AnswerParseError
from grader.maths.sets.conditions import convert_domain_to_set, convert_to_set
from grader.maths.sets.real_sets import RealSet
from grader.maths.sets.signs import SignChart, find_variable
from grader.messages import Message
from grader.text.function_tables.content import (
    MAX_POINTS,
    FunctionTable,
    SignRow,
    VariationRow,
    find_table_defect,
)
from grader.text.function_tables.layout import draw_table
from grader.text.latex_math import convert_to_mathml
from grader.text.nodes import RichText
from grader.text.phrases import format_phrase

STEP_DECIMAL_PLACES = 3


def wrap_condition(formula: Formula) -> Formula:
    """Return `formula`, changed so that `x != 3` in it is a condition on x, not true or false."""
    return replace(formula, tree=Operation("condition", (formula.tree,)))


class OneVariablePart(Part):
    """A question about a condition on one real variable, or about a function of one."""

    has_value_boxes: ClassVar[bool] = True

    variables: VariablesField = Described(
        {}, description="The letter, with its domain if not real."
    )
    decimals: Annotated[int, Described(ge=0, le=12)] | None = Described(
        None, description="Numbers are rounded to this many decimals. By default they are exact."
    )
    mistakes: tuple[Mistake, ...] = ()
    follow_through: BooleanField = True

    def get_variables(self) -> Mapping[str, Domain]:
        return dict(self.variables.items())

    def get_declared_set(self, name: str, context: MarkingContext) -> RealSet:
        """Return the numbers that the variable `name` may take."""
        domains = {**context.variables, **self.get_variables()}
        return convert_domain_to_set(domains.get(name, "real"))

    def format_rounding_hint(self, language: Language) -> str:
        if self.decimals is None:
            return ""
        phrase = "marking.hint_decimals" if self.decimals else "marking.hint_whole"
        return format_phrase(language, phrase, count=self.decimals)


class FunctionTablePart(OneVariablePart):
    """A question answered by a table that derives from a function."""

    formula: FormulaField = Described(alias="answer", description="The function.")
    domain: FormulaField | None = Described(
        None,
        description="Where it is studied, such as 0 <= x <= 10. By default, where it is defined.",
    )

    @cached_property
    def domain_requirements(self) -> list[FormulaRequirement]:
        return [FormulaRequirement(wrap_condition(self.domain))] if self.domain else []

    def evaluate_function(self, context: MarkingContext) -> tuple[Node, RealSet]:
        """Return the function of the key, and the set on which it is studied."""
        try:
            tree = convert_to_tree(context.evaluate(self.formula))
            window = self.get_declared_set(find_variable(tree), context)
            for requirement in self.domain_requirements:
                window = convert_to_set(context.evaluate(requirement.formula), window)
        except InputError as error:
            raise error.with_location(self.formula.location) from None
        return tree, window

    @abstractmethod
    def analyze_key(self, context: MarkingContext) -> SignChart:
        """Return the signs of the function, or of its derivative."""

    @abstractmethod
    def build_empty_table(self, context: MarkingContext) -> FunctionTable:
        """Return a table that has the headings of the rows to fill in, and no points."""

    @abstractmethod
    def parse_answer(self, answer_text: str, language: Language) -> TypedTable: ...

    def find_rejection_reason(self, context: MarkingContext) -> Message | None:
        if context.evaluate(self.formula) is UNDEFINED:
            return Message("rejection.undefined_answer")
        try:
            return find_table_defect(self.analyze_key(context))
        except InputError as error:
            raise error.with_location(self.formula.location) from None

    def make_frame(self, context: MarkingContext, hint_name: str) -> TableFrame:
        language, table = context.language, self.build_empty_table(context)
        hints = (
            format_phrase(language, f"analysis.{hint_name}"),
            self.format_rounding_hint(language),
        )
        return TableFrame(
            " ".join(hints).strip(),
            wide=True,
            variable=table.variable,
            sign_heading=table.sign_rows[-1].heading if table.sign_rows else "",
            variation_heading=table.variation_row.heading if table.variation_row else "",
            point_count=MAX_POINTS,
        )

    def format_parsed_answer(self, answer_text: str, context: MarkingContext) -> RichText:
        language, empty = context.language, self.build_empty_table(context)
        typed = self.parse_answer(answer_text, language)

        def format_cell(scalar: Scalar | None) -> str:
            if scalar is None:
                return ""
            latex = format_scalar(scalar, language, "latex")
            try:
                convert_to_mathml(latex)
            except InputError:  # Every document that draws this cell would fail.
                raise AnswerParseError("limit") from None
            return latex

        values = tuple(
            (format_cell(left), format_cell(right)) if has_bar else (format_cell(left),)
            for left, right, has_bar in typed.values
        )
        row = empty.variation_row
        table = FunctionTable(
            empty.variable,
            tuple(map(format_cell, typed.points)),
            tuple(SignRow(each.heading, typed.signs) for each in empty.sign_rows[-1:]),
            row and VariationRow(row.heading, typed.list_directions(), values),
        )
        return (draw_table(table, language),)
