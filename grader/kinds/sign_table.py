"""The `sign_table` kind: where a function is positive, negative, zero or undefined."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import ClassVar, Literal

from msgspec.structs import replace

from grader.kinds.analysis.inequation_steps import create_writer, iter_root_steps
from grader.kinds.analysis.parts import STEP_DECIMAL_PLACES, FunctionTablePart
from grader.kinds.analysis.table_answer import TypedTable, parse_table
from grader.kinds.analysis.table_scores import TableScorer, combine_rows, remove_idle_points
from grader.kinds.base.input_fields import Key, TableFrame
from grader.kinds.base.mark import FULL_CREDIT, Mark, make_review_mark
from grader.kinds.base.matching import NO_MATCH, Match, ValueMarker
from grader.kinds.base.part import FormulaRequirement, MarkingContext
from grader.maths.evaluation.arithmetic import convert_to_tree, divide, multiply, subtract
from grader.maths.formatting.expressions import format_name_latex
from grader.maths.formatting.numbers import Language
from grader.maths.nodes import Name
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import Expression, Value
from grader.maths.parsing.parser import AnswerParseError
from grader.maths.sets.signs import SignChart, analyze_signs, find_variable
from grader.messages import Message
from grader.text.function_tables.content import (
    DOUBLE_BAR,
    FunctionTable,
    SignRow,
    build_sign_table,
    format_heading,
    format_typed_table,
)
from grader.text.function_tables.layout import draw_table
from grader.text.nodes import RichText
from grader.text.phrases import format_phrase


class SignTablePart(FunctionTablePart):
    """A question answered by the sign table of a function."""

    notation_phrase: ClassVar[str] = "grid.sign_table_notation"

    kind: Literal["sign_table"]

    def get_required_formulas(self) -> Sequence[FormulaRequirement]:
        answer = FormulaRequirement(self.formula, STEP_DECIMAL_PLACES, self.mistakes)
        return [answer, *self.domain_requirements]

    def analyze_key(self, context: MarkingContext) -> SignChart:
        return analyze_signs(*self.evaluate_function(context))

    def _analyze_value(self, context: MarkingContext, function: Value) -> SignChart:
        return analyze_signs(convert_to_tree(function), self.evaluate_function(context)[1])

    def build_empty_table(self, context: MarkingContext) -> FunctionTable:
        """The function's own formula is not printed, since an earlier part may ask for it."""
        name = find_variable(self.evaluate_function(context)[0])
        heading = format_heading(context.get_label(self.formula), name)
        word = format_phrase(context.language, "analysis.sign")
        row = SignRow(heading or rf"\text{{{word}}}", ())
        return FunctionTable(format_name_latex(name or "x"), (), (row,))

    def build_field(self, context: MarkingContext) -> TableFrame:
        return self.make_frame(context, "hint_signs")

    def _format_value(self, context: MarkingContext, function: Value) -> str:
        chart, language = self._analyze_value(context, function), context.language
        tree = convert_to_tree(function)
        return format_typed_table(
            build_sign_table(tree, chart, "", language, self.decimals, "typed")
        )

    def format_key_text(self, context: MarkingContext) -> str:
        return self._format_value(context, context.evaluate(self.formula))

    def build_key(self, context: MarkingContext) -> Key:
        language, tree = context.language, self.evaluate_function(context)[0]
        label, chart = context.get_label(self.formula), self.analyze_key(context)
        table = build_sign_table(tree, chart, label, language, self.decimals)
        return Key(
            typed=self.format_key_text(context),
            answer=(draw_table(table, language),),
            steps=tuple(iter_root_steps(tree, create_writer(context))),
            pitfalls=ValueMarker(self.formula, context).list_pitfalls(
                partial(self._format_value, context),
                partial(self._is_key, context),
                draw_value=partial(self._draw_value, context),
            ),
        )

    def _draw_value(self, context: MarkingContext, function: Value) -> RichText:
        chart, language = self._analyze_value(context, function), context.language
        table = build_sign_table(convert_to_tree(function), chart, "", language, self.decimals)
        heading = self.build_empty_table(context).sign_rows[0].heading
        row = replace(table.sign_rows[-1], heading=heading)
        return (draw_table(replace(table, sign_rows=(row,)), language),)

    def _is_key(self, context: MarkingContext, function: Value) -> bool:
        return self._analyze_value(context, function) == self.analyze_key(context)

    def find_mistake_collision(self, context: MarkingContext) -> Message | None:
        marker = ValueMarker(self.formula, context)
        return marker.find_mistake_collision(partial(self._is_key, context))

    def parse_answer(self, answer_text: str, language: Language) -> TypedTable:
        return parse_table(answer_text, language, has_variations=False)

    def mark_answer(self, answer_text: str, context: MarkingContext) -> Mark:
        try:
            table = self.parse_answer(answer_text, context.language)
        except AnswerParseError as error:
            return make_review_mark(error.reason, context.language, error.detail)

        def match_value(function: Value) -> Match:
            if len((chart := self._analyze_value(context, function)).points) < 2:
                return NO_MATCH
            scorer = TableScorer(
                remove_idle_points(table, chart, self.decimals), chart, self.decimals
            )
            return combine_rows({"points": scorer.score_points(), "signs": scorer.score_signs()})

        mark = ValueMarker(self.formula, context, self.follow_through).mark_answer(match_value)
        if mark.credit < FULL_CREDIT and table.is_ambiguous:
            return make_review_mark("ambiguous", context.language)
        if mark.credit == FULL_CREDIT or (function := self._model_function(table, context)) is None:
            return mark
        return replace(mark, carried_values=((self.formula, function),))

    def _model_function(self, table: TypedTable, context: MarkingContext) -> Value | None:
        """Return a rational function that has the signs of `table`, for later parts to follow."""
        signs, points = table.signs[1::2], table.points[1:-1]
        if not (points and all(points) and set(signs) <= {"+", "-"}):
            return None
        variable = Expression(Name(find_variable(self.evaluate_function(context)[0])))
        function: Value = Rational(1 if signs[-1] == "+" else -1)
        for point, mark, (before, after) in zip(
            filter(None, points), table.signs[2::2], pairwise(signs), strict=False
        ):
            operation = divide if mark == DOUBLE_BAR else multiply
            for _ in range(1 + (before == after)):
                function = operation(function, subtract(variable, point.value))
        return function
