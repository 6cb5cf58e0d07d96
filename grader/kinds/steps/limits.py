"""The argument that gives a limit: leading terms, or the limit of each operand."""

from functools import partial, reduce

from msgspec.structs import replace

from grader.kinds.base.input_fields import Step
from grader.kinds.steps.derivatives import differentiate_tree
from grader.kinds.steps.polynomials import build_polynomial, find_coefficients
from grader.kinds.steps.products import list_signed_terms
from grader.kinds.steps.rewriting import list_factored_quotients
from grader.kinds.steps.writer import StepCall, Working
from grader.maths.evaluation.arithmetic import convert_to_tree, divide, evaluate_at
from grader.maths.functions.registry import FUNCTIONS
from grader.maths.nodes import Call, Constant, Name, Node, Operation, walk
from grader.maths.numeric.extended import Infinity
from grader.maths.numeric.irrationals import Real
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED, Expression, Value
from grader.maths.symbolic.expressions import (
    ONE,
    TWO,
    build_operation,
    collect_variables,
    get_operands,
    list_factors,
)


def explain_limit(call: StepCall) -> Working | None:
    """Return the working of `limit(function, variable, point, side)`."""
    function, variable, point = call.values[:3]
    tree, name = convert_to_tree(function), convert_to_tree(variable)
    assert isinstance(name, Name)
    if isinstance(point, Infinity) and (leading := _keep_leading_terms(tree, name.name)):
        note = call.writer.format_phrase("leading_terms")
        return Working((_format_limit(call, leading),), note=note) if leading != tree else None
    operands = [x for x in get_operands(tree, "+", "-", "*", "/") if collect_variables(x)]
    limits = [_find_limit(call, x) for x in operands]
    if not operands or UNDEFINED in limits:
        return None
    texts = list(map(call.writer.format_value, limits))
    if get_operands(tree, "/")[1:] == (operands[-1],) and limits[-1] == 0 and limits != [0, 0]:
        texts[-1] += _format_side_of_zero(call, operands[-1])
    first, *others = (
        f"{_format_limit(call, operand)} = {text}"
        for operand, text in zip(operands, texts, strict=True)
    )
    step = Step((first, *(call.writer.format_words("and") + other for other in others)))
    if not _is_indeterminate(tree, limits):
        return Working(steps=(step,))
    if working := _resolve_indeterminate_form(call, tree, name.name, limits):
        return replace(working, steps=(step, *working.steps))
    has_growth = any(isinstance(x, Call) and x.function in ("exp", "ln") for x in walk(tree))
    is_extreme = call.result == 0 or isinstance(call.result, Infinity)
    is_comparison = has_growth and is_extreme and any(isinstance(x, Infinity) for x in limits)
    phrase = "growth_rates" if is_comparison else "indeterminate"
    return Working(steps=(step,), note=call.writer.format_phrase(phrase))


def _resolve_indeterminate_form(
    call: StepCall, tree: Node, name: str, limits: list[Value]
) -> Working | None:
    if isinstance(call.values[2], Infinity):
        return _factor_dominant_terms(call, tree) or _multiply_by_conjugate(call, tree)
    if limits != [0, 0]:
        return None
    if quotients := list_factored_quotients(tree):
        from grader.maths.symbolic.sympy_operations import reduce_fraction

        members = (_format_limit(call, x) for x in (quotients[-1], reduce_fraction(tree)))
        return Working(tuple(members), note=call.writer.format_phrase("common_factor"))
    return _divide_derivatives(call, tree, name)


def _divide_derivatives(call: StepCall, quotient: Node, name: str) -> Working | None:
    """Resolve 0/0 at a as u′(a)/v′(a), if both exist and v′(a) is not 0."""
    writer, point, (u, v) = call.writer, call.values[2], quotient.operands
    du, dv = differentiate_tree(u, name), differentiate_tree(v, name)
    values = [evaluate_at(each, {name: point}) for each in (u, v, du, dv)]
    if UNDEFINED in values or values[3] == 0 or divide(*values[2:]) != call.result:
        return None
    steps = tuple(
        writer.define_functions(functions, name)
        for functions in ({"u": u, "v": v}, {"u'": du, "v'": dv})
    )
    argument = rf"\left({writer.format_value(point)}\right)"
    numbers = writer.format_calculation(Operation("/", tuple(map(Constant, values[2:]))))
    members = (rf"\frac{{u'{argument}}}{{v'{argument}}}", numbers)
    return Working(members, steps, writer.format_phrase("difference_quotient"))


def _find_limit(call: StepCall, tree: Node) -> Value:
    limit: Value = FUNCTIONS["limit"].apply(Expression(tree), *call.values[1:])
    return limit


def _divide_trees(numerator: Node, denominator: Node) -> Node:
    from grader.maths.symbolic.sympy_conversion import from_symbolic, to_symbolic

    return from_symbolic(to_symbolic(numerator) / to_symbolic(denominator))


def _split_dominant_term(call: StepCall, tree: Node) -> tuple[Node, Node] | None:
    """Return the factors D and R of the sum `tree` = D × R, where R has a finite non-zero limit."""
    terms = list_signed_terms(tree)
    for term in sorted(filter(collect_variables, terms), key=lambda x: len([*walk(x)])):
        factors = [(x, above) for x, above in list_factors(term) if collect_variables(x)]
        dominant: Node = ONE
        for factor, is_above in factors:
            dominant = build_operation("*" if is_above else "/", dominant, factor)
        ratios = [_divide_trees(each, dominant) for each in terms]
        if all(isinstance(_find_limit(call, ratio), Real) for ratio in ratios):
            rest = reduce(partial(build_operation, "+"), ratios)
            return (dominant, rest) if _find_limit(call, rest) != 0 else None
    return None


def _factor_dominant_terms(call: StepCall, tree: Node) -> Working | None:
    sides = get_operands(tree, "/") or (tree,)
    if not any(get_operands(side, "+", "-") for side in sides):
        return None
    pairs = [pair for side in sides if (pair := _split_dominant_term(call, side))]
    if len(pairs) < len(sides):
        return None
    (dominant, rest), *others = pairs
    for other_dominant, other_rest in others:
        dominant = _divide_trees(dominant, other_dominant)
        rest = build_operation("/", rest, other_rest)
    writer, factors = call.writer, [dominant, *(pair[1] for pair in pairs)]
    limits = [
        f"{_format_limit(call, factor)} = {writer.format_value(_find_limit(call, factor))}"
        for factor in filter(collect_variables, factors)
    ]
    step = Step((*limits[:1], *(writer.format_words("and") + other for other in limits[1:])))
    member = _format_limit(call, build_operation("*", dominant, rest))
    return Working((member,), (step,) if limits else (), writer.format_phrase("dominant_term"))


def _multiply_by_conjugate(call: StepCall, tree: Node) -> Working | None:
    """Resolve ∞ − ∞ for a sum of two terms, of which one is a square root."""
    terms = list_signed_terms(tree)
    if len(terms) != 2 or not any(getattr(x, "function", "") == "sqrt" for x in terms):
        return None
    from grader.maths.symbolic.sympy_operations import expand

    squares = tuple(Operation("^", (term, TWO)) for term in terms)
    quotient = Operation("/", (expand(Operation("-", squares)), build_operation("-", *terms)))
    working = _factor_dominant_terms(call, quotient) or Working()
    members = (_format_limit(call, quotient), *working.members)
    return Working(members, working.steps, call.writer.format_phrase("conjugate_limit"))


def _format_side_of_zero(call: StepCall, denominator: Node) -> str:
    """Return the superscript + or − for a `denominator` that tends to 0 with a constant sign."""
    inverse = Expression(Operation("/", (Constant(Rational(1)), denominator)))
    limit = FUNCTIONS["limit"].apply(inverse, *call.values[1:])
    if not isinstance(limit, Infinity):
        return ""
    return "^{+}" if limit is Infinity.POSITIVE else "^{-}"


def _format_limit(call: StepCall, tree: Node) -> str:
    operands = map(Constant, (Expression(tree), *call.values[1:]))
    return call.writer.format_calculation(Call("limit", tuple(operands)))


def _keep_leading_terms(tree: Node, name: str) -> Node | None:
    """Return a polynomial, or a quotient of two, with only their terms of highest degree."""
    if coefficients := find_coefficients(tree, name):
        return build_polynomial([*[Rational(0)] * len(coefficients[1:]), coefficients[-1]], name)
    sides = get_operands(tree, "/")
    if not (sides and all(find_coefficients(side, name) for side in sides)):
        return None
    return Operation("/", tuple(_keep_leading_terms(side, name) or side for side in sides))


def _is_indeterminate(tree: Node, limits: list[Value]) -> bool:
    infinite_count = sum(isinstance(limit, Infinity) for limit in limits)
    if len(limits) < 2:
        return False
    if get_operands(tree, "*"):
        return infinite_count == 1 and Rational(0) in limits
    if get_operands(tree, "/"):
        return infinite_count == 2 or limits == [0, 0]
    return infinite_count == 2 and (limits[0] == limits[1]) == bool(get_operands(tree, "-"))
