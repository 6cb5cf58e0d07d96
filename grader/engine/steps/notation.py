"""The members of a step that are written in letters, and its notes in words."""

import re
from functools import lru_cache

from msgspec import Struct

from grader.engine.steps.formula import StepFormula, format_formula, get_step_formula
from grader.engine.steps.givens import TEMPLATE_TAG
from grader.engine.steps.labels import find_replacement_labels, is_value_at
from grader.kinds.steps.integrals import format_integral
from grader.kinds.steps.rules import DEFINITIONS
from grader.kinds.steps.writer import StepWriter
from grader.maths.evaluation.exact import Scope, compile_tree, is_given
from grader.maths.formatting.expressions import format_tree_latex
from grader.maths.formatting.numbers import is_short_rational
from grader.maths.nodes import Call, Constant, GraphNode, Node, Operation, Reference
from grader.maths.numeric.extended import Infinity
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import Expression, Value
from grader.maths.symbolic.expressions import collect_variables
from grader.spec.exercise import Exercise
from grader.text.plain_math import format_plain_math

_FUNCTION_LABEL = re.compile(r"(?P<name>[A-Za-z](?:_\{?\w+\}?)?'*)(?:(?:\\left)?\(.*\))?")
_SEQUENCE_LABEL = re.compile(r"(?P<name>\{?[A-Za-z]\}?)_\{?(?P<index>[a-z])\}?")
_WORD = re.compile(r"[^\W\d_]{4,}")
_LAST_ARGUMENTS = re.compile(r"\\left\(.*\\right\)$")
_COORDINATES = frozenset("xyz")
_NOTE_PHRASES = {"count": "count", "select": "selection"}


class Notation(Struct, frozen=True):
    """Names the terms of `exercise`, whose values are in `scope`."""

    exercise: Exercise
    scope: Scope
    writer: StepWriter

    def evaluate_node(self, node: Node) -> Value:
        return compile_tree(node)(self.scope)

    def get_label(self, reference: Reference) -> str:
        """Return the symbol of `reference`, or an empty string if it has none."""
        label, term = reference.label, reference.target
        name = self.exercise.term_names.get(term)
        if is_value_at(term) and not name:
            return self._format_application(label, term)
        if name and name not in self.exercise.labels and _WORD.fullmatch(name):
            # f(2) and the notation of a limit say more than the word that names them.
            if is_value_at(term):
                return self._format_application("", term) or label
            if isinstance(term.tree, Call) and term.tree.function == "limit":
                return ""
        if isinstance(term.tree, Call) and name not in self.exercise.labels:
            derivative = self._format_derivative(term.tree)
            if derivative and (not label or len(name or "") > 1):
                return derivative
        return find_replacement_labels(self.exercise).get((label, term), label)

    def format_reference(self, reference: Reference) -> str:
        """Return the symbol of `reference`, or else its call, or else its value."""
        tree = reference.target.tree
        if label := self.get_label(reference):
            return label
        if isinstance(tree, Call) and not is_value_at(reference.target):
            return self.format_call(tree)
        return self.writer.format_value(self.scope[reference.target])

    def _format_application(self, label: str, term: GraphNode) -> str:
        """Return f(4) for the `term` of f(x=high)."""
        assert term.tree
        function, *arguments = term.tree.operands
        values = [self.evaluate_node(argument) for argument in arguments[1::2]]
        if isinstance(function, Reference) and function.target.tree:
            sequence = _SEQUENCE_LABEL.fullmatch(function.label)
            variables = [x.label for x in arguments[::2] if isinstance(x, Reference)]
            if sequence and variables == [sequence["index"]]:
                return f"{sequence['name']}_{{{self.writer.format_value(values[0])}}}"
            if not label and function.label and len(values) == 1:
                label = function.label.partition("(")[0].removesuffix(r"\left") + r"\left(\right)"
            derivative = self._format_derivative(function.target.tree)
            if derivative and self.get_label(function) == derivative:
                label = derivative.rpartition("(")[0] + r"\left(\right)"
            elif not _LAST_ARGUMENTS.search(label):
                return label
        if len(values) > 1 or ", " in label:
            return label
        argument = rf"\left({self.writer.format_value(values[0])}\right)"
        return _LAST_ARGUMENTS.sub(lambda _: argument, label)

    def _format_derivative(self, tree: Node) -> str:
        """Return f'(x) if `tree` is the derivative of a function that has such a name."""
        match tree:
            case Call("derivative", (Reference() as function, Reference(variable))):
                value, name = self.scope[function.target], self.get_label(function)
                is_univariate = isinstance(value, Expression) and (
                    len(collect_variables(value.tree)) == 1
                )
                if is_univariate and (match := _FUNCTION_LABEL.fullmatch(name)):
                    return f"{match['name']}'({variable})"
        return ""

    def format_call(self, call: Call) -> str:
        """Return the notation of `call`, with names for its lists and values for the rest."""
        if call.function == "solve":
            return "S"
        if derivative := self._format_derivative(call):
            return derivative
        values = [self.evaluate_node(operand) for operand in call.operands]
        if call.function == "integral":
            function, variable, *bounds = values
            assert isinstance(variable, Expression)
            tree = function.tree if isinstance(function, Expression) else Constant(function)
            return format_integral(self.writer, tree, variable.tree.name, bounds)
        operands = tuple(
            Constant(value) if _is_printed_by_value(value) else operand
            for operand, value in zip(call.operands, values, strict=True)
        )
        language = self.writer.language
        latex = format_tree_latex(Call(call.function, operands), language, self.format_reference)
        names = (
            collect_variables(values[0].tree)
            if values and isinstance(values[0], Expression)
            else set()
        )
        is_partial = call.function == "derivative" and len(names & _COORDINATES) > 1
        return latex.replace(r"\mathrm{d}", r"\partial ") if is_partial else latex

    def format_formula(self, formula: StepFormula) -> str:
        labels = tuple(map(self.format_reference, formula.references))
        list_flags = tuple(type(self.scope[x.target]) is tuple for x in formula.references)
        return format_formula(formula, labels, list_flags, self.writer.language)

    def list_operand_labels(self, call: Call) -> tuple[str, ...]:
        return tuple(self.get_label(x) if isinstance(x, Reference) else "" for x in call.operands)

    def format_definition(self, formula: StepFormula) -> str:
        """Return the textbook formula of the call that `formula` is, or an empty string."""
        if not (formula.call and formula.call.function in DEFINITIONS):
            return ""
        pattern, labels = DEFINITIONS[formula.call.function], self.list_operand_labels(formula.call)
        if "#" in pattern and not all(labels):
            return ""
        return re.sub(r"#(\d)", lambda slot: labels[int(slot[1]) - 1], pattern)

    def has_familiar_name(self, formula: StepFormula, stated_terms: frozenset[GraphNode]) -> bool:
        """Return whether `formula` has a symbol that means something to the student."""
        private_terms = _collect_private_terms(self.exercise) & stated_terms
        return any(reference.target not in private_terms for reference in formula.references)

    def has_private_name(self, call: Call) -> bool:
        """Return whether an operand of `call` is named by a letter that no text shows."""
        terms = {operand.target for operand in call.operands if isinstance(operand, Reference)}
        return bool(terms & _collect_private_terms(self.exercise))

    def describe_condition(self, formula: StepFormula) -> str:
        """Return the sentence for the one count or selection of `formula`, or an empty string."""
        calls = [x for x in formula.code_nodes if getattr(x, "function", "") in _NOTE_PHRASES]
        if len(calls) != 1 or not isinstance(call := calls[0], Call):
            return ""
        condition = self._format_condition(call.operands[-1])
        return condition and self.writer.format_phrase(
            _NOTE_PHRASES[call.function], condition=condition
        )

    def _format_condition(self, node: Node) -> str:
        names, labels = self.exercise.term_names, self.exercise.labels
        if isinstance(node, Reference) and names.get(node.target) in labels:
            return format_plain_math(node.label)
        if isinstance(node, Reference) and node.target.tree and not is_given(node.target):
            node = get_step_formula(node.target.tree, self.scope).tree
        if not isinstance(node, Operation):
            return ""
        if node.operator in ("and", "or"):
            sides = [self._format_condition(operand) for operand in node.operands]
            has_other = any(
                isinstance(x, Operation) and {x.operator, node.operator} == {"and", "or"}
                for x in node.operands
            )
            separator = f" {self.writer.format_phrase(node.operator)} "
            return separator.join(sides) if all(sides) and not has_other else ""
        if len(get_step_formula(node, self.scope).code_nodes) > 1:
            return ""
        return format_plain_math(format_tree_latex(node, self.writer.language, self._format_item))

    def _format_item(self, reference: Reference) -> str:
        value = self.scope[reference.target]
        if isinstance(value, str) or _is_printed_by_value(value):
            return StepWriter(self.writer.language, False).format_value(value)
        return self.format_reference(reference)


def _is_printed_by_value(value: Value) -> bool:
    return isinstance(value, Expression | Infinity) or (
        isinstance(value, Rational) and is_short_rational(value)
    )


@lru_cache(maxsize=256)
def _collect_private_terms(exercise: Exercise) -> frozenset[GraphNode]:
    """Return the terms named by a letter, such as a or b2, that no label or text shows."""
    templates = [exercise.statement, *(part.ask for part in exercise.parts.values())]
    source = " ".join(TEMPLATE_TAG.sub(" ", each.source) for each in templates if each)
    math = re.sub(r"\\[A-Za-z]+", " ", " ".join(re.findall(r"\$+([^$]*)\$+", source)))
    return frozenset(
        term
        for term, name in exercise.term_names.items()
        if name not in exercise.labels and re.fullmatch(r"[A-Za-z]_?\d*", name)
        if name[0] not in math
    )
