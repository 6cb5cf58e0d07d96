"""An integral as an antiderivative between its bounds, after parts or partial fractions."""

from collections.abc import Sequence

from grader.kinds.steps.derivatives import differentiate_tree
from grader.kinds.steps.polynomials import find_coefficients
from grader.kinds.steps.writer import StepWriter, Working, make_latex_leaf
from grader.maths.evaluation.arithmetic import compare, convert_to_tree, evaluate_at, subtract
from grader.maths.formatting.expressions import format_name_latex
from grader.maths.nodes import Call, Constant, Name, Node, Operation
from grader.maths.numeric.irrationals import Irrational
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import Expression, Value
from grader.maths.symbolic.expressions import (
    ONE,
    collect_variables,
    get_operands,
    is_rational_function,
    substitute,
)
from grader.messages import Message


def _find_antiderivative(tree: Node, name: str) -> Node:
    from grader.maths.symbolic.sympy_operations import find_antiderivative

    return convert_to_tree(find_antiderivative(tree, name))


def format_integral(writer: StepWriter, tree: Node, name: str, bounds: Sequence[Value]) -> str:
    integrand = writer.format_expression(tree)
    if get_operands(tree, "+", "-") or integrand.startswith("-"):
        integrand = rf"\left({integrand}\right)"
    limits = _format_bounds(writer, bounds)
    return rf"\int{limits} {integrand}\,\mathrm{{d}}{format_name_latex(name)}"


def _format_bounds(writer: StepWriter, bounds: Sequence[Value]) -> str:
    return "_{{{}}}^{{{}}}".format(*map(writer.format_value, bounds)) if bounds else ""


def _format_bracket(writer: StepWriter, tree: Node, bounds: Sequence[Value]) -> str:
    latex = writer.format_expression(tree)
    return rf"\left[{latex}\right]{_format_bounds(writer, bounds)}" if bounds else latex


def explain_integral(
    writer: StepWriter, tree: Node, name: str, bounds: Sequence[Value], result: Value
) -> Working:
    """Return the working of the integral of `tree` in `name`. Without `bounds`, it is that of an
    antiderivative, and a member may differ from `result` by a constant."""
    method = _explain_parts(writer, tree, name, bounds) or _explain_partial_fractions(
        writer, tree, name, bounds
    )
    if not bounds:
        return method
    antiderivative = _find_antiderivative(tree, name)
    members = [_format_bracket(writer, antiderivative, bounds)]
    if all(isinstance(bound, Rational | Irrational | Expression) for bound in bounds):
        start, end = (evaluate_at(antiderivative, {name: bound}) for bound in bounds)
        # The antiderivative may be undefined at a bound, or jump between the bounds.
        if not compare("==", subtract(end, start), result):
            return Working()
        calculations = (substitute(antiderivative, {Name(name): Constant(x)}) for x in bounds[::-1])
        members.append(writer.format_calculation(Operation("-", tuple(calculations))))
        members.append(writer.format_calculation(Operation("-", (Constant(end), Constant(start)))))
    return Working((*method.members, *members), method.steps, method.note)


def _explain_parts(
    writer: StepWriter, tree: Node, name: str, bounds: Sequence[Value]
) -> Working | None:
    """Integrate by parts a polynomial times a logarithm, an exponential, a sine or a cosine."""
    factors = get_operands(tree, "*") or (ONE, tree)
    polynomial, function = sorted(factors, key=lambda factor: isinstance(factor, Call))
    coefficients = find_coefficients(polynomial, name)
    if not (coefficients and isinstance(function, Call) and collect_variables(function)):
        return None
    if len(find_coefficients(function.operands[0], name) or ()) != 2:
        return None
    is_logarithm = function.function == "ln"
    if not (is_logarithm or (function.function in ("exp", "sin", "cos") and coefficients[1:])):
        return None
    u, dv = (function, polynomial) if is_logarithm else (polynomial, function)
    du, v = differentiate_tree(u, name), _find_antiderivative(dv, name)
    note = writer.format_phrase("integration_by_parts")
    steps = (
        writer.define_functions({"u": u, "v'": dv}, name, note),
        writer.define_functions({"u'": du, "v": v}, name),
    )
    product, remainder = (
        writer.format_calculation(
            Operation("*", tuple(make_latex_leaf(writer.format_expression(x)) for x in (each, v)))
        )
        for each in (u, du)
    )
    limits, differential = (
        _format_bounds(writer, bounds),
        rf"\,\mathrm{{d}}{format_name_latex(name)}",
    )
    bracket = rf"\left[{product}\right]{limits}" if bounds else product
    return Working((rf"{bracket} - \int{limits} {remainder}{differential}",), steps)


def _explain_partial_fractions(
    writer: StepWriter, tree: Node, name: str, bounds: Sequence[Value]
) -> Working:
    if not is_rational_function(tree) or collect_variables(tree) != {name}:
        return Working()
    if find_coefficients(tree, name) or get_operands(tree, "+", "-"):
        return Working()
    from grader.maths.symbolic.sympy_conversion import from_symbolic, make_symbol, to_symbolic
    from grader.maths.symbolic.work_limit import limit_work

    with limit_work(Message("task.integrate")):
        decomposition = from_symbolic(to_symbolic(tree).apart(make_symbol(name)))
    if not get_operands(decomposition, "+", "-"):
        return Working()
    member = format_integral(writer, decomposition, name, bounds)
    return Working((member,), note=writer.format_phrase("partial_fractions"))
