"""The resolution of an equation: isolation, zero product, or discriminant and roots."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from grader.errors import InputError
from grader.kinds.base.input_fields import Step
from grader.kinds.steps.derivatives import differentiate_tree
from grader.kinds.steps.polynomials import build_polynomial, build_power, find_coefficients
from grader.kinds.steps.writer import StepWriter, make_equality
from grader.maths.evaluation.arithmetic import (
    apply_function,
    compare,
    convert_to_tree,
    divide,
    evaluate_at,
    multiply,
    negate,
    power,
    subtract,
)
from grader.maths.evaluation.exact import evaluate
from grader.maths.formatting.expressions import format_name_latex
from grader.maths.formatting.numbers import format_decimal, is_short_rational
from grader.maths.functions.elementary import TRIGONOMETRIC_NAMES
from grader.maths.nodes import Call, Constant, Name, Node, Operation, join_nodes, walk
from grader.maths.numeric.irrationals import Irrational
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED, Expression, Value, approximate
from grader.maths.sets.conditions import get_sides, list_condition_variables
from grader.maths.sets.real_sets import RealSet
from grader.maths.symbolic.expressions import (
    ONE,
    PI,
    TWO,
    ZERO,
    InexactResultError,
    build_operation,
    collect_variables,
    get_integer,
    get_operands,
    list_factors,
    negate_tree,
    substitute,
)

_ZERO = Rational(0)
_MAX_DENOMINATOR = 200
_PLACEHOLDER = Name("placeholder")


def list_equation_steps(writer: StepWriter, left: Node, right: Node, name: str) -> list[Step]:
    """Return the lines that solve `left` = `right` for `name`, from the equation itself.
    Return an empty list if no method of a secondary course applies."""
    steps: list[Step] = []
    with suppress(InputError):
        for step in list(_EquationSolver(writer, name).iter_steps(left, right)):
            # A later line that restates an equation has more to say: a note or a result.
            if steps and step.members[:2] == steps[-1].members:
                previous_note = steps.pop().note
                steps.append(replace(step, note=step.note or previous_note))
            else:
                steps.append(step)
    return steps


def list_condition_steps(writer: StepWriter, roots: RealSet) -> list[Step]:
    """Return the lines that find `roots`, if their condition has exactly one equation."""
    nodes = walk(roots.condition.tree) if roots.condition else ()
    equations = [node for node in nodes if get_operands(node, "==")]
    if not roots.condition or len(equations) != 1:
        return []
    left, right = map(convert_to_tree, get_sides(equations[0]))
    steps = list_equation_steps(writer, left, right, *list_condition_variables(roots.condition))
    note = "" if equations[0] == roots.condition.tree else writer.format_phrase("within_interval")
    return [*steps, Step(("S", f"= {writer.format_value(roots)}"), note)] if steps else []


class _NoMethodError(InputError):
    def __init__(self) -> None:
        super().__init__("formula.unsolvable")


class _EquationSolver(Struct, frozen=True):
    writer: StepWriter
    name: str

    def make_equation(self, left: Node, right: Node, phrase: str = "") -> Step:
        first, second = map(self.writer.format_expression, (left, right))
        return Step((first, f"= {second}"), phrase and self.writer.format_phrase(phrase))

    def make_alternatives(self, pairs: Sequence[tuple[Node, Node]], phrase: str = "") -> Step:
        equations = [self.make_equation(*pair, phrase) for pair in pairs]
        others = (self.writer.format_words("or") + " ".join(x.members) for x in equations[1:])
        return Step((*equations[0].members, *others), equations[0].note)

    def iter_steps(self, left: Node, right: Node) -> Iterator[Step]:
        yield self.make_equation(left, right)
        difference = build_operation("-", left, right)
        if right == ZERO and _is_factored(left):
            yield from self._iter_zero_product(left)
        elif left == Name(self.name) and not collect_variables(right):
            result = self.writer.format_value(evaluate_at(right, {}))
            first, second = map(self.writer.format_expression, (left, right))
            is_final = (
                isinstance(right, Call) and right.function == "ln" and right.operands[0] != ONE
            )
            yield make_equality(first, second, "" if is_final else result)
        elif get_operands(left, "^")[1:] == (TWO,) and not collect_variables(right):
            yield from self._iter_square(left.operands[0], evaluate_at(right, {}))
        elif collect_variables(difference) - {self.name}:
            if (sides := get_operands(left, "/")) and self.name in collect_variables(sides[1]):
                yield from self.iter_steps(sides[0], build_operation("*", right, sides[1]))
            else:
                yield from self._iter_literal(difference)
        elif (coefficients := find_coefficients(difference, self.name)) is None:
            yield from self._iter_isolation(left, right)
        elif len(coefficients) <= 2:
            yield from self._iter_linear(left, right, *coefficients)
        elif len(coefficients) > 3 and all(each == 0 for each in coefficients[1:-1]):
            yield from self._iter_power(
                len(coefficients) - 1, negate(divide(coefficients[0], coefficients[-1]))
            )
        else:
            yield self.make_equation(polynomial := build_polynomial(coefficients, self.name), ZERO)
            if len(coefficients) == 3:
                yield from self._iter_quadratic(*coefficients)
            else:
                yield from self._iter_factorization(polynomial)

    def _iter_linear(
        self, left: Node, right: Node, constant: Value, slope: Value = _ZERO
    ) -> Iterator[Step]:
        first, second = (find_coefficients(side, self.name) for side in (left, right))
        if first and second and not (_is_reduced(left) and _is_reduced(right)):
            expanded = build_polynomial(first, self.name), build_polynomial(second, self.name)
            yield self.make_equation(*expanded)
        monomial, total = build_polynomial((_ZERO, slope), self.name), negate(constant)
        if slope == 0:
            phrase = "always_true" if constant == 0 else "never_true"
            yield self.make_equation(ZERO, convert_to_tree(total), phrase)
            return
        yield self.make_equation(monomial, convert_to_tree(total))
        if slope == -1:
            yield self.make_equation(Name(self.name), convert_to_tree(constant))
        elif slope != 1:
            quotient = Operation("/", (Constant(total), Constant(slope)))
            yield self._make_result(format_name_latex(self.name), quotient)

    def _make_result(self, label: str, calculation: Node, formula: str = "") -> Step:
        if is_unwieldy(value := evaluate(calculation)):
            rounded = format_decimal(approximate(value), 4, self.writer.language, "latex")
            text = self.writer.format_calculation(calculation)
            return Step((*make_equality(label, formula, text).members, rf"\approx {rounded}"))
        result = self.writer.format_value(value)
        return make_equality(label, formula, self.writer.format_calculation(calculation), result)

    def _iter_quadratic(self, c: Value, b: Value, a: Value) -> Iterator[Step]:
        unknown = Name(self.name)
        if b == 0:
            yield from self._iter_square(unknown, negate(divide(c, a)))
        elif c == 0:
            product = Operation("*", (unknown, build_polynomial((b, a), self.name)))
            yield from self.iter_steps(product, ZERO)
        else:
            yield from self._iter_discriminant(Constant(a), Constant(b), Constant(c))

    def _iter_square(self, base: Node, value: Value) -> Iterator[Step]:
        is_negative = compare("<", value, _ZERO)
        square = Operation("^", (base, TWO))
        yield self.make_equation(square, convert_to_tree(value), "negative_square" * is_negative)
        if not is_negative:
            root = apply_function("sqrt", value)
            roots = [root] if value == 0 else [negate(root), root]
            yield from self._iter_cases(base, roots)

    def _iter_power(self, degree: int, value: Value) -> Iterator[Step]:
        """Solve xⁿ = `value`, where n is `degree`."""
        is_impossible = degree % 2 == 0 and compare("<", value, _ZERO)
        sides = build_power(self.name, degree), convert_to_tree(value)
        yield self.make_equation(*sides, "never_true" * is_impossible)
        if not is_impossible:
            root = power(value, Rational(1, degree))
            roots = [root] if degree % 2 or value == 0 else [negate(root), root]
            yield from self._iter_cases(Name(self.name), roots)

    def _iter_angles(self, atom: Call, value: Value) -> Iterator[Step]:
        """Solve `atom` = `value` for a sine, a cosine or a tangent, modulo its period."""
        if (angle := apply_function(f"arc{atom.function}", value)) is UNDEFINED:
            yield self.make_equation(atom, convert_to_tree(value), "never_true")
            return
        pi, (argument,) = evaluate_at(PI, {}), atom.operands
        yield self.make_equation(atom, Call(atom.function, (convert_to_tree(angle),)))
        others = {"cos": [negate(angle)], "sin": [subtract(pi, angle)], "tan": []}[atom.function]
        period = pi if atom.function == "tan" else multiply(Rational(2), pi)
        index = Expression(Name("k" if self.name != "k" else "n"))
        offset, *slopes = find_coefficients(argument, self.name) or [_ZERO]
        stages: list[tuple[Node, Value, Value]] = [(argument, _ZERO, Rational(1))]
        if len(slopes) == 1 and argument != Name(self.name):
            stages.append((Name(self.name), offset, slopes[0]))
        for left, shift, slope in stages:
            turns = convert_to_tree(multiply(divide(period, slope), index))
            starts = (divide(subtract(each, shift), slope) for each in (angle, *others))
            rights = dict.fromkeys(build_operation("+", convert_to_tree(x), turns) for x in starts)
            phrase = "periodic_solutions" if left == argument else ""
            yield self.make_alternatives([(left, right) for right in rights], phrase)

    def _iter_cases(self, tree: Node, values: Sequence[Value]) -> Iterator[Step]:
        equations = [(tree, convert_to_tree(value)) for value in values]
        yield self.make_alternatives(equations)
        for sides in equations if tree != Name(self.name) else ():
            yield from self.iter_steps(*sides)

    def _iter_literal(self, difference: Node) -> Iterator[Step]:
        """Isolate the unknown of a linear equation that has other letters."""
        from grader.maths.symbolic.sympy_operations import expand

        slope = differentiate_tree(difference, self.name)
        if slope == ZERO or self.name in collect_variables(slope):
            raise _NoMethodError
        total = expand(negate_tree(substitute(difference, {Name(self.name): ZERO})))
        yield self.make_equation(build_operation("*", slope, Name(self.name)), total)
        yield self.make_equation(Name(self.name), build_operation("/", total, slope))

    def _iter_discriminant(self, a: Constant, b: Constant, c: Constant) -> Iterator[Step]:
        writer, unknown = self.writer, format_name_latex(self.name)
        product = join_nodes("*", (Constant(Rational(4)), a, c))
        calculation = Operation("-", (Operation("^", (b, TWO)), product))
        discriminant = evaluate(calculation)
        case = "one_root" if discriminant == 0 else "two_roots"
        case = "no_root" if compare("<", discriminant, _ZERO) else case
        step = self._make_result(r"\Delta", calculation, "b^{2} - 4ac")
        yield replace(step, note=writer.format_phrase(case))
        opposite, denominator = Constant(negate(b.value)), Operation("*", (TWO, a))
        if case == "one_root":
            root = Operation("/", (opposite, denominator))
            yield self._make_result(f"{{{unknown}}}_{{0}}", root, r"\frac{-b}{2a}")
        for index, sign in enumerate("-+" if case == "two_roots" else "", 1):
            first = Operation("neg", (b,)) if compare(">", b.value, _ZERO) else opposite
            numerator = Operation(sign, (first, Call("sqrt", (Constant(discriminant),))))
            formula = rf"\frac{{-b {sign} \sqrt{{\Delta}}}}{{2a}}"
            root = Operation("/", (numerator, denominator))
            yield self._make_result(f"{{{unknown}}}_{{{index}}}", root, formula)

    def _iter_factorization(self, tree: Node) -> Iterator[Step]:
        from grader.maths.symbolic.sympy_operations import factorize

        if not _is_factored(factored := factorize(tree)):
            raise _NoMethodError
        yield from self.iter_steps(factored, ZERO)

    def _iter_zero_product(self, tree: Node) -> Iterator[Step]:
        factors = [pair for pair in list_factors(tree) if collect_variables(pair[0])]
        numerators = [_strip_exponent(factor) for factor, is_above in factors if is_above]
        candidates = [*dict.fromkeys(x for x in numerators if not _is_exponential(x))]
        if any(_is_exponential(factor) for factor, _ in factors):
            phrase = "positive_exponential"
        else:
            phrase = "zero_product" if len(numerators) == len(factors) else "zero_quotient"
        if not candidates:
            yield self.make_equation(tree, ZERO, "never_true")
            return
        yield self.make_alternatives([(factor, ZERO) for factor in candidates], phrase)
        for factor in candidates:
            if factor != Name(self.name):
                yield from self.iter_steps(factor, ZERO)

    def _iter_isolation(self, left: Node, right: Node) -> Iterator[Step]:
        """Isolate the one function of the unknown, then apply its inverse."""
        match left, right:
            case Call("exp" | "ln" as name, (first,)), Call(other, (second,)) if name == other:
                yield from self.iter_steps(first, second)
                return
            case Operation("^", (first, _)), Operation("^", (second, _)) if _is_exponential(
                left
            ) and _is_exponential(right):
                sides = [
                    exponent if first == second else Operation("*", (exponent, Call("ln", (base,))))
                    for base, exponent in (left.operands, right.operands)
                ]
                yield from self.iter_steps(*sides)
                return
            case Call("sqrt", (radicand,)), _ if collect_variables(right):
                yield from self.iter_steps(radicand, Operation("^", (right, TWO)))
                return
        if (merged := _merge_logarithms(left)) and merged != left:
            yield self.make_equation(merged, right, "combine_logarithms")
            yield from self.iter_steps(merged, right)
            return
        if isinstance(left, Call) and left.function == "ln" and not collect_variables(right):
            exponential = apply_function("exp", evaluate_at(right, {}))
            if isinstance(exponential, Rational):  # The right side is itself a logarithm.
                yield from self.iter_steps(left.operands[0], Constant(exponential))
                return
        difference = build_operation("-", left, right)
        atoms: list[Node] = []
        coefficients = find_coefficients(_replace_atoms(difference, atoms), _PLACEHOLDER.name)
        if len(set(atoms)) != 1 or coefficients is None or len(coefficients) != 2:
            yield self.make_equation(difference, ZERO)
            yield from self._iter_factorization(difference)
            return
        value = negate(divide(*coefficients))
        atom, target = atoms[0], convert_to_tree(value)
        is_impossible = _is_exponential(atom) and compare("<=", value, _ZERO)
        if isinstance(atom, Call) and atom.function in ("sqrt", "abs"):
            is_impossible = compare("<", value, _ZERO)
        yield self.make_equation(atom, target, "never_true" * is_impossible)
        if isinstance(atom, Call) and atom.function == "abs" and not is_impossible:
            yield from self._iter_cases(atom.operands[0], [*dict.fromkeys((negate(value), value))])
        elif isinstance(atom, Call) and atom.function in ("sin", "cos", "tan"):
            yield from self._iter_angles(atom, value)
        elif not is_impossible:
            yield from self.iter_steps(*_invert_function(atom, target))


def is_unwieldy(value: Value) -> bool:
    """Return whether `value` has no exact form, or an irrational one with a trigonometric
    function or a large denominator."""
    if isinstance(value, Rational):
        return value.q > 1 and not is_short_rational(value)
    try:
        nodes = walk(convert_to_tree(value)) if isinstance(value, Irrational) else ()
    except InexactResultError:
        return True
    return any(
        (isinstance(node, Call) and node.function in TRIGONOMETRIC_NAMES)
        or any((get_integer(x) or 0) > _MAX_DENOMINATOR for x in get_operands(node, "/")[1:])
        for node in nodes
    )


def _merge_logarithms(tree: Node) -> Node | None:
    """Return one logarithm for a sum or a difference of logarithms, or else None."""
    if isinstance(tree, Call) and tree.function == "ln":
        return tree
    terms = [*map(_merge_logarithms, get_operands(tree, "+", "-"))]
    if not terms or not all(terms):
        return None
    arguments = tuple(term.operands[0] for term in terms if term)
    return Call("ln", (Operation("*" if get_operands(tree, "+") else "/", arguments),))


def _is_reduced(tree: Node) -> bool:
    """Return whether the affine `tree` is a number, a monomial or the sum of one of each."""
    terms = get_operands(tree, "+", "-") or (tree,)
    has_sum = any(get_operands(node, "+", "-") for term in terms for node in walk(term))
    has_call = any(isinstance(node, Call) for node in walk(tree))
    is_like = len(terms) > 1 and collect_variables(terms[0]) == collect_variables(terms[1])
    return not (has_sum or has_call or is_like)


def _invert_function(atom: Node, target: Node) -> tuple[Node, Node]:
    """Return the sides of `atom` = `target`, with the outer function of `atom` undone."""
    match atom:
        case Call("exp" | "ln" as name, (argument,)):
            return argument, Call("ln" if name == "exp" else "exp", (target,))
        case Call("log", (argument, *bases)):
            return argument, Operation("^", (*(bases or [Constant(Rational(10))]), target))
        case Call("sqrt", (argument,)):
            return argument, Operation("^", (target, TWO))
        case Operation("^", (base, exponent)) if not collect_variables(base):
            return exponent, Operation("/", (Call("ln", (target,)), Call("ln", (base,))))
        case Operation("/", (numerator, denominator)):
            return numerator, build_operation("*", target, denominator)
    raise _NoMethodError


def _replace_atoms(tree: Node, atoms: list[Node]) -> Node:
    """Replace each non-polynomial function of a variable by a placeholder. Appends to `atoms`."""
    if not collect_variables(tree) or isinstance(tree, Name):
        return tree
    is_polynomial = not get_operands(tree, "/", "^") or not collect_variables(tree.operands[1])
    if isinstance(tree, Operation) and is_polynomial:
        return replace(tree, operands=tuple(_replace_atoms(x, atoms) for x in tree.operands))
    atoms.append(tree)
    return _PLACEHOLDER


def _is_factored(tree: Node) -> bool:
    """Return whether `tree` is a product, a quotient or a power of simpler expressions."""
    factors = [pair for pair in list_factors(tree) if collect_variables(pair[0])]
    return len(factors) > 1 or any(not above or _strip_exponent(x) != x for x, above in factors)


def _strip_exponent(tree: Node) -> Node:
    power = get_operands(tree, "^")
    return power[0] if power and (get_integer(power[1]) or 0) > 0 else tree


def _is_exponential(tree: Node) -> bool:
    if (power := get_operands(tree, "^")) and not collect_variables(power[0]):
        return compare(">", evaluate_at(power[0], {}), _ZERO)
    return isinstance(tree, Call) and tree.function == "exp"
