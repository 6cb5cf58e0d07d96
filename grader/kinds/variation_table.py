"""The `variation_table` kind: the sign of a derivative, then arrows, extrema and limits."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from typing import ClassVar, Literal

from msgspec.structs import replace
from pydantic import Field as Described

from grader.kinds.analysis.bounds import convert_to_bound, score_bound
from grader.kinds.analysis.inequation_steps import create_writer, iter_root_steps
from grader.kinds.analysis.parts import STEP_DECIMAL_PLACES, FunctionTablePart
from grader.kinds.analysis.table_answer import TypedTable, parse_table
from grader.kinds.analysis.table_scores import (
    TableScorer,
    combine_rows,
    convert_to_arrows,
    remove_idle_points,
)
from grader.kinds.base.input_fields import Key, Step, TableFrame
from grader.kinds.base.mark import FULL_CREDIT, Mark, TableEntry, Verdict, make_review_mark
from grader.kinds.base.matching import FULL_MATCH, NO_MATCH, Match, ValueMarker
from grader.kinds.base.part import FormulaRequirement, MarkingContext
from grader.kinds.base.schema_types import BooleanField
from grader.kinds.steps.derivatives import explain_derivative
from grader.maths.evaluation.arithmetic import convert_to_tree
from grader.maths.formatting.expressions import format_name_latex
from grader.maths.formatting.numbers import Language
from grader.maths.formatting.sets import format_bound, has_exact_form
from grader.maths.functions.statistics import require_list
from grader.maths.nodes import Call, Node, Operation
from grader.maths.numeric.extended import Infinity
from grader.maths.numeric.irrationals import Real
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import Value
from grader.maths.parsing.formula import Formula
from grader.maths.parsing.parser import AnswerParseError
from grader.maths.sets.real_sets import Bound
from grader.maths.sets.signs import SignChart, find_variable
from grader.maths.sets.variations import (
    PointValues,
    Variations,
    analyze_variations,
    find_derivative,
    merge_monotonic_intervals,
    rewrite_sign_calls,
)
from grader.messages import Message
from grader.text.function_tables.content import (
    FunctionTable,
    VariationStyle,
    build_factor_rows,
    format_function_name,
    format_typed_table,
    list_sign_symbols,
)
from grader.text.function_tables.layout import draw_table
from grader.text.nodes import RichText

_CREDIT_WITHOUT_STATIONARY_POINTS = Rational(3, 4)


def _pair_with_derivative(formula: Formula) -> Formula:
    """Return the list of the function and its factored derivative. The engine links such a
    derivative to the student's own, and to their roots of it."""
    derivative = Call("derivative", (formula.tree, Operation("variable", (formula.tree,))))
    return replace(formula, tree=Call("list", (formula.tree, Call("factor", (derivative,)))))


def _iter_value_steps(point: Bound, values: PointValues, style: VariationStyle) -> Iterator[Step]:
    """Yield the image of `point`, or the limit on each side of it."""
    argument, variable = (
        format_bound(point, style.language, "latex"),
        format_name_latex(style.variable),
    )
    if values.is_defined:
        brackets = rf"\left({argument}\right)" if "frac" in argument else f"({argument})"
        members = {style.function_name + brackets: values.left}
    else:
        image = f"{style.function_name}({variable})"
        sides = ("", "") if isinstance(point, Infinity) else ("^{-}", "^{+}")
        members = {
            rf"\lim_{{{variable} \to {{{argument}}}{side}}} {image}": limit
            for side, limit in zip(sides, (values.left, values.right), strict=True)
            if limit is not None
        }
    for member, value in members.items():
        assert value is not None
        relation = "=" if has_exact_form(value) else r"\approx"
        yield Step((member, f"{relation} {format_bound(value, style.language, 'latex')}"))


class VariationTablePart(FunctionTablePart):
    """A question answered by the variation table of a function."""

    notation_phrase: ClassVar[str] = "grid.variation_table_notation"

    kind: Literal["variation_table"]
    derivative_row: BooleanField = Described(
        True, description="false leaves out the sign of the derivative."
    )
    limits: BooleanField = Described(True, description="false leaves out the limits.")

    @cached_property
    def pair_requirement(self) -> FormulaRequirement:
        mistakes = [
            mistake.model_copy(update={"formula": _pair_with_derivative(mistake.formula)})
            for mistake in self.mistakes
        ]
        formula = _pair_with_derivative(self.formula)
        return FormulaRequirement(formula, STEP_DECIMAL_PLACES, mistakes)

    def get_required_formulas(self) -> Sequence[FormulaRequirement]:
        return [self.pair_requirement, FormulaRequirement(self.formula), *self.domain_requirements]

    def _analyze_pair(self, context: MarkingContext, pair: Value | None = None) -> Variations:
        """Return the variations of `pair`, a function and its derivative, or else of the key."""
        function, window = self.evaluate_function(context)
        if pair is None:
            derivative = find_derivative(function)
        else:
            function, derivative = map(convert_to_tree, require_list(pair))
        variations = analyze_variations(function, derivative, window)
        return variations if self.derivative_row else merge_monotonic_intervals(variations)

    def analyze_key(self, context: MarkingContext) -> SignChart:
        return self._analyze_pair(context).chart

    def _get_style(self, context: MarkingContext) -> VariationStyle:
        name = find_variable(self.evaluate_function(context)[0]) or "x"
        function_name = format_function_name(context.get_label(self.formula), name)
        return VariationStyle(
            function_name, name, context.language, self.decimals, self.derivative_row, self.limits
        )

    def build_empty_table(self, context: MarkingContext) -> FunctionTable:
        return self._get_style(context).build_empty_table()

    def build_field(self, context: MarkingContext) -> TableFrame:
        return self.make_frame(context, "hint_limits" if self.limits else "hint_variations")

    def _format_pair(self, context: MarkingContext, pair: Value | None = None) -> str:
        variations = self._analyze_pair(context, pair)
        return format_typed_table(self._get_style(context).build_table(variations, "typed"))

    def format_key_text(self, context: MarkingContext) -> str:
        return self._format_pair(context)

    def build_key(self, context: MarkingContext) -> Key:
        variations = self._analyze_pair(context)
        table = self._get_style(context).build_table(variations)
        if self.derivative_row:
            derivative = rewrite_sign_calls(find_derivative(self.evaluate_function(context)[0]))
            factor_rows = build_factor_rows(derivative, variations.chart, context.language)
            table = replace(table, sign_rows=(*factor_rows, *table.sign_rows))
        return Key(
            typed=self.format_key_text(context),
            answer=(draw_table(table, context.language),),
            steps=tuple(self._iter_steps(context)),
            pitfalls=ValueMarker(self.pair_requirement.formula, context).list_pitfalls(
                partial(self._format_pair, context),
                partial(self._is_key, context),
                draw_value=partial(self._draw_pair, context),
            ),
        )

    def _draw_pair(self, context: MarkingContext, pair: Value) -> RichText:
        table = self._get_style(context).build_table(self._analyze_pair(context, pair))
        return (draw_table(table, context.language),)

    def _iter_steps(self, context: MarkingContext) -> Iterator[Step]:
        style, function = self._get_style(context), self.evaluate_function(context)[0]
        if self.derivative_row:
            writer, heading = create_writer(context), style.derivative_heading
            letters = ("g", "h") if style.function_name in ("u", "v") else ("u", "v")
            working = explain_derivative(writer, function, style.variable, letters)
            yield from working.steps
            yield from iter_root_steps(find_derivative(function), writer, heading, *working.members)
        variations = self._analyze_pair(context)
        for point, values in zip(variations.chart.points, variations.values, strict=True):
            if has_exact_form(point) and (values.is_defined or self.limits):
                yield from _iter_value_steps(point, values, style)

    def _is_key(self, context: MarkingContext, pair: Value) -> bool:
        return self._format_pair(context, pair) == self._format_pair(context)

    def find_mistake_collision(self, context: MarkingContext) -> Message | None:
        marker = ValueMarker(self.pair_requirement.formula, context)
        return marker.find_mistake_collision(partial(self._is_key, context))

    def parse_answer(self, answer_text: str, language: Language) -> TypedTable:
        return parse_table(answer_text, language, has_variations=True)

    def mark_answer(self, answer_text: str, context: MarkingContext) -> Mark:
        try:
            table = self.parse_answer(answer_text, context.language)
        except AnswerParseError as error:
            return make_review_mark(error.reason, context.language, error.detail)

        def match_value(pair: Value | None) -> Match:
            variations = self._analyze_pair(context, pair)
            if (result := match_variations(variations)) == FULL_MATCH or pair is None:
                return result
            carried = self._apply_earlier_values(table, variations, context)
            return result if carried is variations else max(result, match_variations(carried))

        def match_variations(variations: Variations) -> Match:
            if len(variations.values) < 2:
                return NO_MATCH
            function = self.evaluate_function(context)[0]
            result = self._score_table(table, variations, function)
            merged = merge_monotonic_intervals(variations)
            if len(merged.values) < len(variations.values):
                share = self._score_table(table, merged, function).credit
                credit = share * _CREDIT_WITHOUT_STATIONARY_POINTS
                return max(result, Match(credit, "analysis.wrong_points")) if credit else result
            return result

        if match_value(None) == FULL_MATCH:  # This spares the factorization of the derivative.
            return Mark(Verdict.CORRECT, FULL_CREDIT, "correct", context.language)
        marker = ValueMarker(self.pair_requirement.formula, context, self.follow_through)
        mark = marker.mark_answer(match_value)
        if mark.credit < FULL_CREDIT and table.is_ambiguous:
            return make_review_mark("ambiguous", context.language)
        if mark.verdict is Verdict.CORRECT:
            key = self._analyze_pair(context)
            if self._apply_earlier_values(table, key, context) is not key:
                mark = replace(mark, verdict=Verdict.FOLLOW_THROUGH, rule="follow_through")
        return replace(mark, table_entries=self._collect_entries(table, context))

    def _apply_earlier_values(
        self, table: TypedTable, variations: Variations, context: MarkingContext
    ) -> Variations:
        """Return `variations` with each value that `table` copies from an earlier answer."""
        if not self.follow_through or len(table.points) != len(variations.values):
            return variations
        values = list(variations.values)
        for index, entry in self._iter_entries(variations, context):
            left, right, _ = table.values[index]
            cell = (right or left) if entry.side > 0 else (left or right)
            if not cell or score_bound(cell, entry.value, self.decimals) == FULL_CREDIT:
                continue
            answer = context.find_cell_answer(entry)
            if isinstance(answer, Real | Infinity) and convert_to_bound(cell) == answer:
                sides = {-1: ("left",), 0: ("left", "right"), 1: ("right",)}[entry.side]
                values[index] = replace(values[index], **dict.fromkeys(sides, answer))
        is_unchanged = tuple(values) == variations.values
        return variations if is_unchanged else replace(variations, values=tuple(values))

    def _iter_entries(
        self, variations: Variations, context: MarkingContext
    ) -> Iterator[tuple[int, TableEntry]]:
        """Yield each value and each limit that `variations` asks for, with its point's index."""
        function = context.evaluate(self.formula)
        for index, (point, values) in enumerate(
            zip(variations.chart.points, variations.values, strict=True)
        ):
            sides = {0: values.left} if values.is_defined else {-1: values.left, 1: values.right}
            for side, value in sides.items():
                if value is not None and (values.is_defined or self.limits):
                    yield index, TableEntry(function, point, side, value, point, value)

    def list_table_entries(self, context: MarkingContext) -> Sequence[TableEntry]:
        return [entry for _, entry in self._iter_entries(self._analyze_pair(context), context)]

    def _collect_entries(
        self, table: TypedTable, context: MarkingContext
    ) -> tuple[TableEntry, ...]:
        """Return the key's entries with the cells of `table`. There are none unless it has the
        arrows of the key, since its maximum would otherwise be in another column."""
        variations = self._analyze_pair(context)
        table = remove_idle_points(table, variations.chart, self.decimals)
        arrows = convert_to_arrows(list_sign_symbols(variations.chart))
        if table.list_directions() != arrows:
            return ()
        entries = []
        for index, entry in self._iter_entries(variations, context):
            point, (left, right, has_bar) = table.points[index], table.values[index]
            if not (has_bar and 0 < index < len(arrows)):
                left = right = left or right
            cell = right if entry.side > 0 else left
            entries.append(
                replace(
                    entry,
                    typed_point=convert_to_bound(point) if point else None,
                    typed_value=convert_to_bound(cell) if cell else None,
                )
            )
        return tuple(entries)

    def _score_table(self, table: TypedTable, variations: Variations, function: Node) -> Match:
        chart = variations.chart
        if not self.derivative_row:
            table = replace(table, signs=("",) * len(table.signs), arrows=table.list_directions())
        scorer = TableScorer(remove_idle_points(table, chart, self.decimals), chart, self.decimals)
        credits = {
            "points": scorer.score_points(),
            "signs": scorer.score_signs() if self.derivative_row else None,
            "arrows": scorer.score_arrows(),
            "values": scorer.score_values(variations, function, asks_limits=self.limits),
        }
        return combine_rows({row: credit for row, credit in credits.items() if credit is not None})
