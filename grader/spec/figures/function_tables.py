"""The `sign_table` and `variation_table` figures."""

from msgspec.structs import replace
from pydantic import Field

from grader.errors import InputError
from grader.kinds.base.schema_types import BooleanField, FormulaField, VerbatimField
from grader.maths.evaluation.arithmetic import convert_to_tree
from grader.maths.nodes import Name, Node, Operation
from grader.maths.numeric.values import Expression
from grader.maths.parsing.formula import Formula, parse_formula
from grader.maths.sets.conditions import convert_domain_to_set, convert_to_set
from grader.maths.sets.real_sets import REAL_LINE, RealSet
from grader.maths.sets.signs import SignChart, analyze_signs, find_variable
from grader.maths.sets.variations import (
    Variations,
    analyze_variations,
    connect_values,
    find_derivative,
    merge_monotonic_intervals,
)
from grader.spec.figures.base import DecimalsField, DescribedFigureModel, ValuesField
from grader.spec.figures.builder import Evaluator, FigureBuilder, FigureScope, Values
from grader.text.function_tables.content import (
    MAX_POINTS,
    FunctionTable,
    VariationStyle,
    build_sign_table,
    find_table_defect,
    format_function_name,
)
from grader.text.function_tables.layout import draw_table
from grader.text.latex_math import normalize_latex
from grader.text.nodes import Block
from grader.text.plain_text import format_plain_text


class _FunctionTableModel(DescribedFigureModel):
    domain: FormulaField | None = Field(
        None, description="Where the function is studied. By default, where it is defined."
    )
    label: VerbatimField | None = Field(None, description="The function's name, in LaTeX.")
    decimals: DecimalsField | None = Field(None, description="By default, numbers are exact.")

    def resolve_label(self, builder: FigureBuilder, formula: Formula | None) -> str:
        if self.label:
            return normalize_latex(str(self.label))
        is_named = (
            formula
            and isinstance(formula.tree, Name)
            and formula.text in builder.resolver.quantities
        )
        return builder.resolver.get_label(formula.text) if formula and is_named else ""

    def resolve_function(
        self, builder: FigureBuilder, formula: Formula
    ) -> Evaluator[tuple[Node, RealSet]]:
        """Resolve the function and the set on which it is studied."""
        function_term = builder.resolve_formula(formula, is_data=False)
        domain = self.domain and replace(
            self.domain, tree=Operation("condition", (self.domain.tree,))
        )
        domain_term = domain and builder.resolve_formula(domain, is_data=False)

        def evaluate_function(scope: FigureScope) -> tuple[Node, RealSet]:
            tree, window = convert_to_tree(scope[function_term]), REAL_LINE
            if term := builder.resolver.variable_terms.get(find_variable(tree)):
                variable = scope[term]
                assert isinstance(variable, Expression)
                window = convert_domain_to_set(variable.domain)
            return tree, convert_to_set(scope[domain_term], window) if domain_term else window

        return evaluate_function

    def resolve_drawing(
        self, builder: FigureBuilder, evaluate_table: Evaluator[FunctionTable]
    ) -> Evaluator[Block]:
        evaluate_alt = builder.resolve_text(self.alt)

        def evaluate_drawing(scope: FigureScope) -> Block:
            diagram = draw_table(evaluate_table(scope), builder.language)
            return replace(diagram, alt=format_plain_text((evaluate_alt(scope),)) or diagram.alt)

        return evaluate_drawing


def _check_chart(chart: SignChart) -> None:
    if defect := find_table_defect(chart):
        raise InputError(defect.code, **defect.parameters)


class SignTableModel(_FunctionTableModel):
    """The sign table of a function."""

    sign_table: FormulaField = Field(description="The function.")
    factors: BooleanField = Field(False, description="Adds a row for each factor.")

    def resolve_figure(self, builder: FigureBuilder) -> Evaluator[Block]:
        evaluate_function = self.resolve_function(builder, self.sign_table)
        label = self.resolve_label(builder, self.sign_table) or ("" if self.factors else "f")

        def evaluate_table(scope: FigureScope) -> FunctionTable:
            tree, window = evaluate_function(scope)
            _check_chart(chart := analyze_signs(tree, window))
            return build_sign_table(
                tree, chart, label, builder.language, self.decimals, shows_factors=self.factors
            )

        return self.resolve_drawing(builder, evaluate_table)


class VariationTableModel(_FunctionTableModel):
    """The variation table of a function, given by its formula or by its values."""

    variation_table: ValuesField = Field(description="The function, or its values at each `x`.")
    x: ValuesField | None = Field(None, description="The first row, for a list of values.")
    derivative_row: BooleanField = Field(False, description="Adds the sign of the derivative.")
    limits: BooleanField = Field(True, description="false leaves out the limits.")

    def resolve_figure(self, builder: FigureBuilder) -> Evaluator[Block]:
        source, formula = self.variation_table, None
        if self.x is None:
            if isinstance(source, tuple):
                raise InputError("sets.table_values", limit=MAX_POINTS)
            formula = parse_formula(str(source), source.location)
            evaluate_variations = self._resolve_formula(builder, formula)
        else:
            evaluate_variations = self._resolve_values(builder, self.x)
        label = self.resolve_label(builder, formula)

        def evaluate_table(scope: FigureScope) -> FunctionTable:
            name, variations = evaluate_variations(scope)
            if not self.derivative_row:
                variations = merge_monotonic_intervals(variations) if formula else variations
            _check_chart(variations.chart)
            options = builder.language, self.decimals, self.derivative_row, self.limits
            return VariationStyle(format_function_name(label, name), name, *options).build_table(
                variations
            )

        return self.resolve_drawing(builder, evaluate_table)

    def _resolve_formula(
        self, builder: FigureBuilder, formula: Formula
    ) -> Evaluator[tuple[str, Variations]]:
        evaluate_function = self.resolve_function(builder, formula)

        def evaluate_variations(scope: FigureScope) -> tuple[str, Variations]:
            tree, window = evaluate_function(scope)
            return find_variable(tree), analyze_variations(tree, find_derivative(tree), window)

        return evaluate_variations

    def _resolve_values(
        self, builder: FigureBuilder, x: Values
    ) -> Evaluator[tuple[str, Variations]]:
        evaluate_points, evaluate_values = map(builder.resolve_values, (x, self.variation_table))

        def evaluate_variations(scope: FigureScope) -> tuple[str, Variations]:
            if not (variations := connect_values(evaluate_points(scope), evaluate_values(scope))):
                raise InputError("sets.table_values", limit=MAX_POINTS)
            return "x", variations

        return evaluate_variations
