"""Resolution of the names in an exercise's formulas, which joins them into one dependency graph.

A term is a node of that graph. A quantity called with arguments is a term of its own, and equal
calls share one term, so marking can tell which answers each formula is built from.
"""

from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import TypeAlias

from msgspec import Struct

from grader.errors import InputError, LimitExceededError, find_closest_match
from grader.kinds.base.schema_types import BOOLEAN_WORDS, Mistake
from grader.maths.evaluation.arithmetic import CONSTANTS
from grader.maths.evaluation.exact import evaluate, make_formula_node, make_input_node
from grader.maths.formatting.expressions import format_name_latex, format_tree_latex
from grader.maths.functions.calculus import VALUE_AT
from grader.maths.functions.registry import FUNCTIONS
from grader.maths.nodes import Call, Constant, GraphNode, Name, Node, Operation, Reference, walk
from grader.maths.numeric.domains import Domain
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import Expression
from grader.maths.parsing.formula import Formula
from grader.messages import SourceLocation
from grader.spec.parameters import Parameter
from grader.spec.quantities import Quantity
from grader.text.latex_math import normalize_latex
from grader.text.templating.template import Template

MAX_DEPTH = 150
MAX_TERMS = 5_000

Bindings: TypeAlias = tuple[tuple[str, GraphNode], ...]
"""The named arguments of the calls that enclose a formula, sorted by name."""
_Location: TypeAlias = SourceLocation | None


class UnknownNameError(InputError):
    """A reference to the undefined name in the parameter `name`."""


class EquationSides(Operation, frozen=True):
    """The difference that stands for `left == right`, whose sides worked steps keep apart."""


class ResolvedMistake(Struct, frozen=True):
    """A mistake with the term of its formula, and the terms that its explanation uses."""

    mistake: Mistake
    term: GraphNode
    referenced_terms: Mapping[str, GraphNode]


class ResolvedFormula(Struct, frozen=True):
    """A formula's term. `label` and `value_range` come from the quantity that it names, if any."""

    term: GraphNode
    label: str
    value_range: tuple[Rational, Rational] | None
    mistakes: tuple[ResolvedMistake, ...]


class NameResolver:
    """Builds the dependency graph of one exercise.

    Parameters and variables shadow quantities, and local quantities shadow imported ones.
    """

    def __init__(
        self,
        parameters: Mapping[str, Parameter],
        local_quantities: Mapping[str, Quantity],
        imported_quantities: Mapping[str, Quantity],
        variable_declarations: Sequence[Mapping[str, Domain]],
    ) -> None:
        self.parameter_terms = {str(name): make_input_node() for name in parameters}
        self.local_quantities = local_quantities
        self.variable_terms = _create_variable_terms(
            variable_declarations, {*parameters, *local_quantities}
        )
        self.quantities = {
            name: quantity
            for name, quantity in {**imported_quantities, **local_quantities}.items()
            if name not in self.parameter_terms and name not in self.variable_terms
        }
        self.labels = {
            name: definition.label
            for definitions in (imported_quantities, local_quantities, parameters)
            for name, definition in definitions.items()
            if definition.label and name not in self.variable_terms
        }
        self._terms_by_tree: dict[tuple[str, Node], GraphNode] = {}
        self._terms_by_name: dict[tuple[str, Bindings], GraphNode] = {}
        self._heights: dict[GraphNode, int] = {}
        self._stack: list[tuple[str, Bindings]] = []
        self._depth = 0

    @property
    def defined_names(self) -> list[str]:
        return [*self.parameter_terms, *self.quantities, *self.variable_terms]

    def collect_term_names(self) -> dict[GraphNode, str]:
        """Return the name of each parameter, and of each quantity resolved without arguments."""
        names = {
            term: str(name) for (name, bound), term in self._terms_by_name.items() if not bound
        }
        return names | {term: name for name, term in self.parameter_terms.items()}

    def collect_hidden_terms(self) -> frozenset[GraphNode]:
        """Return the resolved terms of the quantities that have `hidden: true`."""
        terms = self._terms_by_name.items()
        return frozenset(term for (name, _), term in terms if self.quantities[name].hidden)

    def resolve_formula(
        self, formula: Formula, mistakes: Sequence[Mistake] | None = None
    ) -> ResolvedFormula:
        """Resolve `formula`, which is an answer unless `mistakes` is None.

        An answer gets the mistakes of the quantity that it names, followed by `mistakes`.
        """
        tree, text = formula.tree, formula.text.strip()
        if mistakes is None and text.lower() in BOOLEAN_WORDS and text not in self.defined_names:
            tree = Constant(BOOLEAN_WORDS[text.lower()])
        tree = self.resolve_tree(tree, (), formula.location)
        term = self._convert_to_term("", tree, formula.location)
        calls = self._list_called_quantities(formula, ())
        resolved_mistakes = []
        if mistakes is not None:
            resolved_mistakes = self._resolve_inherited_mistakes(calls)
            resolved_mistakes += [self._resolve_mistake(mistake, ()) for mistake in mistakes]
        value_range = next(filter(None, (self.quantities[name].within for name, _ in calls)), None)
        label = tree.label if isinstance(tree, Reference) else ""
        return ResolvedFormula(term, label, value_range, tuple(resolved_mistakes))

    def resolve_template(self, template: Template, bindings: Bindings = ()) -> dict[str, GraphNode]:
        """Return the term of each name that `template` uses."""
        names = sorted(template.names)
        return {name: self.resolve_name(name, bindings, template.location) for name in names}

    def resolve_tree(self, node: Node, bindings: Bindings, location: _Location) -> Node:
        """Return `node` with a `Reference` for each name and each call of a quantity."""
        if self._depth > MAX_DEPTH:
            raise _make_complexity_error(location)
        self._depth += 1
        try:
            return self._resolve_node(node, bindings, location)
        finally:
            self._depth -= 1

    def resolve_name(self, name: str, bindings: Bindings, location: _Location) -> GraphNode:
        """Return the term that `name` denotes under `bindings`. Errors are at `location`."""
        if term := (
            dict(bindings).get(name)
            or self.parameter_terms.get(name)
            or self._terms_by_name.get((name, bindings))
            or self.variable_terms.get(name)
        ):
            return term
        if name in self.quantities:
            numeric_bindings = self._drop_variables(bindings)
            if numeric_bindings != bindings and not self._is_piecewise(name, bindings):
                term = self.resolve_name(name, numeric_bindings, location)
                return self._substitute_variables(self.get_label(name), term, bindings, location)
            term = self._resolve_quantity(name, bindings, location)
            self._terms_by_name[name, bindings] = term
            return term
        if name in CONSTANTS:
            return self._intern_term(name, Constant(evaluate(Name(name))), location)
        suggestion = find_closest_match(name, self.defined_names)
        raise UnknownNameError("exercise.unknown_name", location, name=name, suggestion=suggestion)

    def get_label(self, name: str) -> str:
        """Return the LaTeX for `name`. A call without a label has that of the called quantity."""
        if name in self.labels:
            return normalize_latex(str(self.labels[name]))
        tree = self.quantities[name].formula.tree if name in self.quantities else None
        if (
            isinstance(tree, Call)
            and tree.keywords
            and tree.function in self.labels
            and self.variable_terms.keys().isdisjoint(tree.keywords)
        ):
            return self.get_label(tree.function)
        return format_name_latex(name)

    def _resolve_node(self, node: Node, bindings: Bindings, location: _Location) -> Node:
        if isinstance(node, Name):
            if node.name in CONSTANTS and node.name not in (*self.defined_names, *dict(bindings)):
                return node
            label = self.get_label(node.name)
            return Reference(label, self.resolve_name(node.name, bindings, location))
        if isinstance(node, Call) and node.keywords:
            call_bindings = self._bind_arguments(node, bindings, location)
            label = self._format_call_label(node, bindings, location)
            return Reference(label, self.resolve_name(node.function, call_bindings, location))
        if not isinstance(node, Call | Operation):
            return node
        operands = tuple([self.resolve_tree(child, bindings, location) for child in node.operands])
        if isinstance(node, Operation):
            return Operation(node.operator, operands)
        self._validate_function_call(node, location)
        match node.function, operands:
            case "solve" | "complex_roots", (Operation("==", sides), unknown):
                operands = (EquationSides("-", sides), unknown)
        return Call(node.function, operands)

    def _resolve_quantity(self, name: str, bindings: Bindings, location: _Location) -> GraphNode:
        if (name, bindings) in self._stack:
            frames = self._stack[self._stack.index((name, bindings)) :]
            cycle = " → ".join([*(caller for caller, _ in frames), name])
            raise InputError("exercise.circular_definition", location, name=name, cycle=cycle)
        if len(self._terms_by_name) > MAX_TERMS:
            raise _make_complexity_error(location)
        formula = self.quantities[name].formula
        self._stack.append((name, bindings))
        try:
            tree = self.resolve_tree(formula.tree, bindings, formula.location)
        except UnknownNameError as error:
            if name in self.local_quantities:
                raise
            # It is the exercise, not the formula file, that has to define the name.
            parameters = {**error.parameters, "quantity": name}
            raise UnknownNameError(
                "exercise.unknown_name_in_import", location, **parameters
            ) from None
        finally:
            self._stack.pop()
        if isinstance(tree, Reference) and isinstance(formula.tree, Call):
            return tree.target
        return self._intern_term(name, tree, formula.location)

    def _validate_function_call(self, call: Call, location: _Location) -> None:
        name, count = call.function, len(call.operands)
        if name not in FUNCTIONS:
            if name in self.defined_names:
                raise InputError("exercise.not_a_function", location, name=name)
            raise InputError(
                "exercise.unknown_function",
                location,
                name=name,
                functions=[*filter(str.isidentifier, FUNCTIONS), "first_index"],
                suggestion=find_closest_match(name, [*FUNCTIONS, "first_index"]),
            )
        if count < (limit := FUNCTIONS[name].min_arguments):
            raise InputError(
                "exercise.too_few_arguments", location, name=name, count=count, limit=limit
            )
        if count > (limit := FUNCTIONS[name].max_arguments or count):
            raise InputError(
                "exercise.too_many_arguments", location, name=name, count=count, limit=limit
            )

    def _bind_arguments(self, call: Call, bindings: Bindings, location: _Location) -> Bindings:
        """Return `bindings` extended with the named arguments of `call`."""
        if (name := call.function) not in self.quantities:
            suggestion = find_closest_match(name, self.quantities)
            raise UnknownNameError(
                "exercise.unknown_quantity", location, name=name, suggestion=suggestion
            )
        terms, used_names = dict(bindings), self._collect_used_names(name)
        for argument, operand in zip(call.keywords, call.operands, strict=True):
            if argument not in used_names and argument not in self.variable_terms:
                raise InputError(
                    "exercise.unused_argument",
                    location,
                    name=name,
                    argument=argument,
                    suggestion=find_closest_match(argument, sorted(used_names)),
                )
            tree = self.resolve_tree(operand, bindings, location)
            terms[argument] = self._convert_to_term(argument, tree, location)
        return tuple((argument, terms[argument]) for argument in sorted(terms))

    def _collect_used_names(self, quantity_name: str) -> set[str]:
        """Return the names that a quantity or its mistakes use, at any depth."""
        used_names: set[str] = set()
        pending = [quantity_name]
        while pending:
            if quantity := self.quantities.get(pending.pop()):
                names = {
                    name for formula in list_formulas(quantity) for name in list_names(formula)
                }
                pending += names - used_names
                used_names |= names
        return used_names

    def _format_call_label(self, call: Call, bindings: Bindings, location: _Location) -> str:
        """Return the LaTeX for `call`: f(x=2) prints as f(2), whether its label is f or f(x)."""
        label = self.get_label(call.function)
        arguments = {
            format_name_latex(name): format_tree_latex(
                self.resolve_tree(operand, bindings, location), "en", attrgetter("label")
            )
            for name, operand in zip(call.keywords, call.operands, strict=True)
            if name in self.variable_terms
        }
        if not arguments:
            return label
        prefix, parenthesis, signature = label.rpartition("(")
        names = [name.strip() for name in signature.removesuffix(")").split(",")]
        if not (parenthesis and arguments.keys() <= set(names)):
            prefix, names = label, list(arguments)
        return rf"{prefix}\left({', '.join(arguments.get(name, name) for name in names)}\right)"

    def _list_called_quantities(
        self, formula: Formula, bindings: Bindings
    ) -> list[tuple[str, Bindings]]:
        """Return the quantity that `formula` names or calls, then the one that it calls, etc."""
        node = formula.tree
        if isinstance(node, Call) and node.keywords:
            name, bindings = node.function, self._bind_arguments(node, bindings, formula.location)
        elif isinstance(node, Name) and node.name in self.quantities:
            name = node.name
        else:
            return []
        calls, definition = [(name, bindings)], self.quantities[name].formula
        if isinstance(definition.tree, Call):
            calls += self._list_called_quantities(definition, bindings)
        return calls

    def _resolve_inherited_mistakes(
        self, calls: Sequence[tuple[str, Bindings]]
    ) -> list[ResolvedMistake]:
        """Resolve the quantities' mistakes, except imported ones that use an undefined name."""
        mistakes = []
        for name, bindings in calls:
            for mistake in self.quantities[name].mistakes:
                try:
                    mistakes.append(self._resolve_mistake(mistake, bindings))
                except UnknownNameError:
                    if name in self.local_quantities:
                        raise
        return mistakes

    def _resolve_mistake(self, mistake: Mistake, bindings: Bindings) -> ResolvedMistake:
        location = mistake.formula.location
        tree = self.resolve_tree(mistake.formula.tree, self._drop_variables(bindings), location)
        term = self._intern_term("", tree, location)
        term = self._substitute_variables("", term, bindings, location)
        return ResolvedMistake(mistake, term, self.resolve_template(mistake.why, bindings))

    def _is_piecewise(self, name: str, bindings: Bindings) -> bool:
        """Return whether a condition in the quantity `name` tests a variable that `bindings` sets.
        That variable must then get its value before the quantity is evaluated."""
        variables = {Name(each) for each, _ in bindings if each in self.variable_terms}
        conditions = (
            node.operands[0]
            for node in walk(self.quantities[name].formula.tree)
            if isinstance(node, Operation) and node.operator == "if"
        )
        return any(node in variables for condition in conditions for node in walk(condition))

    def _drop_variables(self, bindings: Bindings) -> Bindings:
        return tuple((name, term) for name, term in bindings if name not in self.variable_terms)

    def _substitute_variables(
        self, label: str, term: GraphNode, bindings: Bindings, location: _Location
    ) -> GraphNode:
        """Return the term for the value of `term` at the variables that `bindings` sets.

        Variables are substituted last, so that a derivative is taken before x gets its value.
        """
        operands = [Reference(label, term)]
        for name, value in bindings:
            if name in self.variable_terms:
                variable = Reference(format_name_latex(name), self.variable_terms[name])
                operands += [variable, Reference("", value)]
        if len(operands) == 1:
            return term
        return self._intern_term("", Call(VALUE_AT, tuple(operands)), location)

    def _convert_to_term(self, name: str, tree: Node, location: _Location) -> GraphNode:
        if isinstance(tree, Reference):
            return tree.target
        return self._intern_term(name, tree, location)

    def _intern_term(self, name: str, tree: Node, location: _Location) -> GraphNode:
        """Return the one term for the resolved `tree` under `name`, creating it if necessary."""
        if (name, tree) not in self._terms_by_tree:
            height = self._compute_height(tree)
            if len(self._terms_by_tree) > MAX_TERMS or height > MAX_DEPTH:
                raise _make_complexity_error(location)
            term = self._terms_by_tree[name, tree] = make_formula_node(tree, location)
            self._heights[term] = height
        return self._terms_by_tree[name, tree]

    def _compute_height(self, node: Node) -> int:
        if isinstance(node, Operation | Call):
            return 1 + max(map(self._compute_height, node.operands))
        return 1 + self._heights.get(node.target, 0) if isinstance(node, Reference) else 0


def list_formulas(quantity: Quantity) -> list[Formula]:
    """Return the formula of `quantity` and those of its mistakes."""
    return [quantity.formula, *(mistake.formula for mistake in quantity.mistakes)]


def list_names(formula: Formula) -> list[str]:
    """Return the names that `formula` uses, including the quantities that it calls."""
    return [
        node.name if isinstance(node, Name) else node.function
        for node in walk(formula.tree)
        if isinstance(node, Name) or (isinstance(node, Call) and node.keywords)
    ]


def _create_variable_terms(
    declarations: Sequence[Mapping[str, Domain]], reserved_names: set[str]
) -> dict[str, GraphNode]:
    """Return a term for each variable in `declarations`, the first of which is the exercise's.

    Only that one sets domains here, since a part's domains apply to its marking alone.
    """
    terms = {}
    for name in (name for names in declarations for name in names):
        if name in reserved_names:
            location = getattr(name, "location", None)
            raise InputError("exercise.variable_and_value", location, name=name)
        variable = Expression(Name(str(name)), declarations[0].get(name, "real"))
        terms[str(name)] = make_formula_node(Constant(variable), None)
    return terms


def _make_complexity_error(location: _Location) -> LimitExceededError:
    return LimitExceededError(
        "exercise.too_complex", location, max_depth=MAX_DEPTH, max_values=MAX_TERMS
    )
