"""The rule that gives a derivative, with its functions u and v."""

from grader.kinds.base.input_fields import Step
from grader.kinds.steps.polynomials import build_polynomial, build_power, find_coefficients
from grader.kinds.steps.writer import StepWriter, Working, make_latex_leaf
from grader.maths.evaluation.arithmetic import convert_to_tree, multiply
from grader.maths.nodes import Call, Name, Node, Operation
from grader.maths.numeric.rational import Rational
from grader.maths.symbolic.expressions import (
    ONE,
    TWO,
    build_operation,
    collect_variables,
    get_integer,
    get_operands,
    is_rational_function,
    list_factors,
    negate_tree,
    substitute,
)

_INNER = Name("inner")
_NAMED_CHAIN_RULES = ("exp", "ln", "sqrt", "sin", "cos")


def differentiate_tree(tree: Node, name: str) -> Node:
    """Return the derivative of `tree` in `name`. A polynomial does not need SymPy."""
    if coefficients := find_coefficients(tree, name):
        scaled = [multiply(Rational(degree), each) for degree, each in enumerate(coefficients)]
        return build_polynomial(scaled[1:], name)
    from grader.maths.symbolic.sympy_operations import differentiate

    return convert_to_tree(differentiate(tree, name))


def explain_derivative(
    writer: StepWriter, tree: Node, name: str, letters: tuple[str, str] = ("u", "v")
) -> Working:
    """Return the derivative of `tree` in `name` as its rules give it, before simplification.
    `letters` name the functions that a rule combines."""
    explainer = _DerivativeExplainer(writer, name, letters)
    if name not in collect_variables(tree):
        return Working(note=writer.format_phrase("derivative_constant"))
    member = writer.format_calculation(explainer.apply_rules(tree))
    is_sum = isinstance(tree, Operation) and tree.operator in ("+", "-")
    note = writer.format_phrase("derivative_sum") if is_sum else ""
    return Working((member,), tuple(explainer.steps), note)


class _DerivativeExplainer:
    """Applies the rules to one function. `steps` grows with the definitions of u and v."""

    def __init__(self, writer: StepWriter, name: str, letters: tuple[str, str]) -> None:
        self.writer, self.name, self.letters = writer, name, letters
        self.steps: list[Step] = []
        self.rule_count = 0

    def _is_constant(self, tree: Node) -> bool:
        return self.name not in collect_variables(tree)

    def _make_leaf(self, tree: Node) -> Node:
        return make_latex_leaf(self.writer.format_expression(tree))

    def apply_rules(self, tree: Node) -> Node:
        """Return the derivative of `tree`, which has the variable, as a calculation to print."""
        factors = [factor for factor, _ in list_factors(tree)]
        powers = [(get_operands(factor, "^") or (factor,))[0] for factor in factors]
        is_monomial = is_rational_function(tree) and not any(power.operands for power in powers)
        if is_monomial and collect_variables(tree) - {self.name}:
            return self._make_leaf(differentiate_tree(tree, self.name))
        match tree:
            case Operation("+" | "-" as operator, (left, right)):
                if self._is_constant(right):
                    return self.apply_rules(left)
                if self._is_constant(left):
                    return self.apply_rules(right if operator == "+" else negate_tree(right))
                return Operation(operator, (self.apply_rules(left), self.apply_rules(right)))
            case Operation("neg", (operand,)):
                return Operation("neg", (self.apply_rules(operand),))
            case Operation("*", (factor, other)) if self._is_constant(factor):
                return self._differentiate_multiple(factor, other)
            case Operation("*", (other, factor)) if self._is_constant(factor):
                return self._differentiate_multiple(factor, other)
            case Operation("*", (left, right)):
                return self._apply_product_rule(left, right)
            case Operation("/", (left, right)) if self._is_constant(right):
                return Operation("/", (self.apply_rules(left), self._make_leaf(right)))
            case Operation("/", (left, right)):
                return self._apply_quotient_rule(left, right)
            case Operation("^", (base, exponent)) if self._is_constant(exponent):
                return self._apply_chain_rule(Operation("^", (_INNER, exponent)), base, "power")
            case Call(function, (inner,)):
                rule = function if function in _NAMED_CHAIN_RULES else "chain"
                return self._apply_chain_rule(Call(function, (_INNER,)), inner, rule)
        return self._make_leaf(differentiate_tree(tree, self.name))

    def _differentiate_multiple(self, factor: Node, function: Node) -> Node:
        if function == Name(self.name):
            return self._make_leaf(factor)
        return Operation("*", (self._make_leaf(factor), self.apply_rules(function)))

    def _define_functions(self, rule: str, *functions: Node) -> list[Node]:
        """Add the lines that name `functions` and differentiate them. Return the derivatives."""
        writer = self.writer
        derivatives = [differentiate_tree(function, self.name) for function in functions]
        self.rule_count += 1
        index = f"_{{{self.rule_count}}}" if self.rule_count > 1 else ""
        u, v = self.letters
        note = writer.format_phrase(f"derivative_{rule}", u=u, v=v)
        for prime, trees in (("", functions), ("'", derivatives)):
            names = (f"{letter}{index}{prime}" for letter in self.letters)
            definitions = dict(zip(names, trees, strict=False))
            self.steps.append(
                writer.define_functions(definitions, self.name, "" if prime else note)
            )
        return derivatives

    def _build_cross_terms(self, operator: str, rule: str, u: Node, v: Node) -> Node:
        du, dv = self._define_functions(rule, u, v)
        terms = (Operation("*", tuple(map(self._make_leaf, pair))) for pair in ((du, v), (u, dv)))
        return Operation(operator, tuple(terms))

    def _apply_product_rule(self, u: Node, v: Node) -> Node:
        return self._build_cross_terms("+", "product", u, v)

    def _apply_quotient_rule(self, u: Node, v: Node) -> Node:
        square = self._make_leaf(Operation("^", (v, TWO)))
        if not self._is_constant(u):
            return Operation("/", (self._build_cross_terms("-", "quotient", u, v), square))
        numerator = self._make_leaf(u)
        if v != Name(self.name):
            (derivative,) = self._define_functions("inverse", v)
            numerator = Operation("*", (numerator, self._make_leaf(derivative)))
        return Operation("neg", (Operation("/", (numerator, square)),))

    def _apply_chain_rule(self, outer: Node, inner: Node, rule: str) -> Node:
        exponent = get_integer(outer.operands[-1]) if rule == "power" else None
        if exponent is None:
            slope = differentiate_tree(outer, _INNER.name)
        else:
            slope = build_operation("*", outer.operands[1], build_power(_INNER.name, exponent - 1))
        slope = substitute(slope, {_INNER: inner})
        if inner == Name(self.name):
            return self._make_leaf(slope)
        (derivative,) = map(self._make_leaf, self._define_functions(rule, inner))
        match slope:
            case Operation("/", (numerator, denominator)) if numerator == ONE:
                return Operation("/", (derivative, self._make_leaf(denominator)))
        return Operation("*", (derivative, self._make_leaf(slope)))
