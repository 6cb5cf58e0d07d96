"""The worked steps that solve a condition on one variable."""

from collections.abc import Iterator

from msgspec import Struct

from grader.kinds.base.input_fields import Step
from grader.kinds.base.part import MarkingContext
from grader.kinds.steps.equations import list_equation_steps
from grader.kinds.steps.polynomials import build_polynomial
from grader.kinds.steps.writer import StepWriter, convert_to_fractions, make_equality
from grader.maths.evaluation.arithmetic import COMPARISONS, convert_to_tree
from grader.maths.formatting.expressions import format_name_latex
from grader.maths.formatting.sets import format_set, get_symbol
from grader.maths.nodes import Call, Constant, Name, Node, Operation, walk
from grader.maths.numeric.rational import Rational
from grader.maths.sets.conditions import (
    REVERSED_COMPARISONS,
    get_sides,
    is_solved,
    narrow_window,
    solve_condition,
    subtract_sides,
)
from grader.maths.sets.real_sets import Condition, RealSet
from grader.maths.sets.signs import analyze_signs, factorize_for_signs, find_variable
from grader.maths.sets.zeros import convert_to_polynomials
from grader.maths.symbolic.expressions import (
    ZERO,
    build_operation,
    get_operands,
    list_factors,
)
from grader.text.function_tables.content import build_sign_table
from grader.text.function_tables.layout import draw_table
from grader.text.phrases import format_phrase

_EQUIVALENT = r"\Leftrightarrow "


def create_writer(context: MarkingContext) -> StepWriter:
    """Return a writer that prints fractions, unless the exercise is written with decimals."""
    half = Constant(Rational(1, 2))
    return StepWriter(context.language, context.restore_fractions(half) != half)


def iter_condition_steps(
    condition: Condition, window: RealSet, writer: StepWriter
) -> Iterator[Step]:
    """Yield the steps that solve each comparison of `condition` in `window`."""
    tree, window = condition.tree, narrow_window(condition.tree, window)
    comparisons = [node for node in walk(tree) if get_operands(node, *COMPARISONS)]
    unsolved = [comparison for comparison in comparisons if not is_solved(comparison)]
    is_last_step = len(unsolved) == 1 and not any(get_operands(x, "or", "not") for x in walk(tree))
    for comparison in unsolved:
        builder = _StepBuilder(comparison, window, writer)
        yield from builder.iter_steps(states_solution=not is_last_step)


def iter_root_steps(tree: Node, writer: StepWriter, *earlier_members: str) -> Iterator[Step]:
    """Yield `earlier_members` = `tree` = its factored form, then the zeros of each factor."""
    product, name = factorize_for_signs(tree), find_variable(tree)
    equality = make_equality(*earlier_members, *map(writer.format_expression, (tree, product)))
    if equality.members[1:]:
        yield equality
    for factor in dict.fromkeys(factor for factor, _ in list_factors(product)):
        power = get_operands(factor, "^")
        base = power[0] if power and find_variable(power[0]) else factor
        base = base.operands[0] if isinstance(base, Call) and base.function == "sqrt" else base
        if not find_variable(base) or isinstance(base, Name):
            continue
        if isinstance(base, Call) and base.function == "exp":
            yield Step((writer.format_expression(base), "> 0"))
        elif len(coefficients := _list_coefficients(base)) == 2:
            zero = writer.format_value(-coefficients[0] / coefficients[1])
            solution = f"{_EQUIVALENT}{format_name_latex(name)} = {zero}"
            yield Step((f"{writer.format_expression(base)} = 0", solution))
        elif len(steps := list_equation_steps(writer, base, ZERO, name)) > 1:
            yield from steps


def _list_coefficients(tree: Node) -> list[Rational]:
    """Return the coefficients of `tree` from the constant up, if it has degree 2 at most."""
    polynomials = convert_to_polynomials(tree)
    if not polynomials or polynomials[1].degree() or polynomials[0].degree() > 2:
        return []
    return list((polynomials[0] / polynomials[1][0]).coeffs())


class _StepBuilder(Struct):
    comparison: Node
    window: RealSet
    writer: StepWriter

    def format_relation(self, left: Node, operator: str, right: Node) -> str:
        first, second = map(self.writer.format_expression, (left, right))
        return f"{first} {get_symbol(operator)} {second}"

    def iter_steps(self, *, states_solution: bool) -> Iterator[Step]:
        assert isinstance(self.comparison, Operation)
        language, operator = self.writer.language, self.comparison.operator
        difference = subtract_sides(self.comparison)
        name, coefficients = find_variable(difference), _list_coefficients(difference)
        left, right = map(convert_to_tree, get_sides(self.comparison))
        statement = self.format_relation(left, operator, right)
        if len(coefficients) == 2:
            yield self._build_isolation_step(statement, operator, name, *coefficients)
            return
        if coefficients and right != ZERO:
            difference = build_polynomial(coefficients, name)
        if statement != (reduced := self.format_relation(difference, operator, ZERO)):
            yield Step((statement, _EQUIVALENT + reduced))
        yield from iter_root_steps(difference, self.writer)
        chart = analyze_signs(difference, self.window)
        if operator not in ("==", "!=") and len(chart.points) > 1:
            printed = (
                convert_to_fractions(difference) if self.writer.prefers_fractions else difference
            )
            table = build_sign_table(printed, chart, "", language)
            yield Step((), figure=(draw_table(table, language),))
        if states_solution:
            solutions = format_set(solve_condition(self.comparison, self.window), language, "latex")
            yield Step((statement, rf"{_EQUIVALENT}{format_name_latex(name)} \in {solutions}"))

    def _build_isolation_step(
        self, statement: str, operator: str, name: str, constant: Rational, slope: Rational
    ) -> Step:
        """Return the step from `statement`, which is `slope` × `name` + `constant` against 0."""
        term = build_operation("*", Constant(slope), Name(name))
        final_operator = REVERSED_COMPARISONS[operator] if slope < 0 else operator
        bound = self.writer.format_value(-constant / slope)
        relations = [
            statement,
            self.format_relation(term, operator, Constant(-constant)),
            f"{format_name_latex(name)} {get_symbol(final_operator)} {bound}",
        ]
        first, *others = dict.fromkeys(relations[::2] if slope == 1 else relations)
        is_reversed = final_operator != operator
        note = format_phrase(self.writer.language, "analysis.reversed") if is_reversed else ""
        return Step((first, *(_EQUIVALENT + relation for relation in others)), note)
