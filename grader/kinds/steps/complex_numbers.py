"""The working of a modulus, an argument and the complex roots of a quadratic."""

from collections.abc import Callable

from grader.kinds.steps.polynomials import find_coefficients
from grader.kinds.steps.writer import StepCall, Working, make_equality
from grader.maths.evaluation.arithmetic import (
    apply_function,
    compare,
    convert_to_tree,
    divide,
    negate,
    simplify_value,
    subtract,
)
from grader.maths.evaluation.exact import evaluate
from grader.maths.formatting.expressions import format_name_latex
from grader.maths.nodes import Call, Constant, Node, Operation, join_nodes
from grader.maths.numeric.extended import Complex
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import Expression
from grader.maths.symbolic.expressions import IMAGINARY_UNIT, TWO


def _build_modulus(value: Complex) -> Node:
    squares = (Operation("^", (Constant(part), TWO)) for part in (value.real, value.imag))
    return Call("sqrt", (Operation("+", tuple(squares)),))


def _explain_modulus(call: StepCall) -> Working | None:
    if not isinstance(value := call.values[0], Complex):
        return None
    return Working((call.writer.format_calculation(_build_modulus(value)),))


def _explain_argument(call: StepCall) -> Working | None:
    if not isinstance(value := call.values[0], Complex):
        return None
    writer, modulus = call.writer, simplify_value(apply_function("abs", value))
    bars = rf"\left|{call.labels[0] or writer.format_value(value)}\right|"
    calculation = writer.format_calculation(_build_modulus(value))
    steps = [make_equality(bars, calculation, writer.format_value(modulus))]
    for name, part in (("cos", value.real), ("sin", value.imag)):
        quotient = writer.format_calculation(Operation("/", (Constant(part), Constant(modulus))))
        result = writer.format_value(simplify_value(divide(part, modulus)))
        steps.append(make_equality(rf"\{name} \theta", quotient, result))
    return Working(steps=tuple(steps))


def _explain_complex_roots(call: StepCall) -> Working | None:
    """Solve a real quadratic whose discriminant is negative. The operands are as for `solve`."""
    writer, (left, right, unknown) = call.writer, call.values
    function = subtract(left, right)
    assert isinstance(unknown, Expression)
    coefficients = find_coefficients(convert_to_tree(function), name := unknown.tree.name) or []
    if len(coefficients) != 3:
        return None
    c, b, a = map(Constant, coefficients)
    product = join_nodes("*", (Constant(Rational(4)), a, c))
    discriminant = evaluate(calculation := Operation("-", (Operation("^", (b, TWO)), product)))
    if not compare("<", discriminant, Rational(0)):
        return None
    members = writer.format_calculation(calculation), writer.format_value(discriminant)
    note = writer.format_phrase("conjugate_roots")
    steps = [make_equality(r"\Delta", "b^{2} - 4ac", *members, note=note)]
    term = Operation("*", (IMAGINARY_UNIT, Call("sqrt", (Constant(negate(discriminant)),))))
    for index, sign in enumerate("-+", 1):
        numerator = Operation(sign, (Constant(negate(b.value)), term))
        root = Operation("/", (numerator, Operation("*", (TWO, a))))
        label = f"{{{format_name_latex(name)}}}_{{{index}}}"
        members = writer.format_calculation(root), writer.format_value(evaluate(root))
        steps.append(make_equality(label, *members))
    return Working(steps=tuple(steps), is_complete=True)


COMPLEX_RULES: dict[str, Callable[[StepCall], Working | None]] = {
    "abs": _explain_modulus,
    "arg": _explain_argument,
    "complex_roots": _explain_complex_roots,
}
