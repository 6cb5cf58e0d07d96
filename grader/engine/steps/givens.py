"""What a student knows when answering a part, as opposed to what only serves the draw."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache

from msgspec import Struct

from grader.engine.steps.labels import get_own_label
from grader.errors import InputError
from grader.maths.evaluation.exact import make_formula_node
from grader.maths.formatting.expressions import format_name_latex
from grader.maths.functions.elementary import REAL_FUNCTIONS
from grader.maths.nodes import Call, Constant, GraphNode, Name, Node, Operation, Reference, walk
from grader.maths.numeric.values import Expression
from grader.maths.parsing.formula import parse_formula
from grader.maths.symbolic.expressions import TWO, get_operands, substitute
from grader.spec.exercise import Exercise
from grader.text.templating.template import Template

_CALCULATION = re.compile(r"<<([\w\s.()+*/^-]+)>>")
TEMPLATE_TAG = re.compile(r"<<.*?>>|<%.*?%>", re.DOTALL)
_CONTAINERS = ("list", "join", "matrix", "diagonal", "transpose", "sort", "reverse")
_INVERSE_OPERATORS = {"+": "-", "-": "+", "*": "/", "/": "*"}


class Givens(Struct, frozen=True):
    """The terms of an exercise, from the point of view of one part.

    The question prints `stated_terms`, and earlier parts ask for `derived_terms`. A stated term
    is built from `secret_terms`, which the student cannot see. `inversions` has the formula that
    recovers a term from stated ones. The steps of earlier parts go through `explained_terms`.
    """

    stated_terms: frozenset[GraphNode]
    derived_terms: frozenset[GraphNode]
    secret_terms: frozenset[GraphNode]
    inversions: Mapping[GraphNode, Node]
    explained_terms: frozenset[GraphNode]


@lru_cache(maxsize=1024)
def find_givens(exercise: Exercise, part_name: str) -> Givens:
    """Return what the exercise gives up to part `part_name`, which is the same on each variant."""
    ordered_terms, derived_terms = _collect_printed_terms(exercise, part_name)
    printed_terms = set(ordered_terms)
    calculations = [term for term in ordered_terms if term not in exercise.term_names]
    stated_terms = {term for root in printed_terms for term in _iter_legible_terms(root)}
    stated_terms -= exercise.hidden_terms - printed_terms
    known_terms = stated_terms | {x for root in derived_terms for x in _iter_legible_terms(root)}
    parameters = set(exercise.parameter_terms.values())
    sources = collect_ancestors(printed_terms) & parameters
    secret_terms = (sources | exercise.hidden_terms) - known_terms
    named_terms = [term for term in exercise.term_names if term in known_terms]
    inversions = _find_inversions(exercise, named_terms + calculations, known_terms, secret_terms)
    return Givens(
        frozenset(stated_terms),
        frozenset(derived_terms),
        frozenset(secret_terms - inversions.keys()),
        inversions,
        frozenset(collect_ancestors(set(_iter_explained_answers(exercise, part_name)))),
    )


def _iter_explained_answers(exercise: Exercise, part_name: str) -> Iterator[GraphNode]:
    """Yield the answers that have generated steps in the parts before `part_name`."""
    for name, part in exercise.parts.items():
        if name == part_name:
            return
        for requirement in part.get_required_formulas():
            if part.steps is None and requirement.decimal_places is not None:
                yield exercise.resolved_formulas[requirement.formula].term


def collect_ancestors(terms: set[GraphNode]) -> set[GraphNode]:
    """Return `terms` and all that they are built from."""
    ancestors, pending = set(terms), list(terms)
    while pending:
        targets = {reference.target for reference in pending.pop().references} - ancestors
        ancestors |= targets
        pending += targets
    return ancestors


def _collect_printed_terms(
    exercise: Exercise, part_name: str
) -> tuple[list[GraphNode], set[GraphNode]]:
    """Return the terms printed up to part `part_name`, and those that earlier parts ask for."""
    templates, derived_terms = [exercise.title, exercise.statement], set()
    for name, part in exercise.parts.items():
        templates.append(part.ask)
        if name == part_name:
            break
        for requirement in part.get_required_formulas():
            if requirement.decimal_places is not None:
                derived_terms.add(exercise.resolved_formulas[requirement.formula].term)
    printed_terms = [x for each in templates if each for x in _list_template_terms(exercise, each)]
    figures = [term for term in printed_terms if term in exercise.figure_terms]
    return printed_terms + [x.target for each in figures for x in each.references], derived_terms


@lru_cache(maxsize=1024)
def _list_template_terms(exercise: Exercise, template: Template) -> list[GraphNode]:
    """Return the terms that `template` prints. A calculation on several names, such as
    `<< r * s >>`, is a term of its own, since it shows neither of them."""
    references: dict[Node, Node] = {
        Name(name): Reference(format_name_latex(name), exercise.referenced_terms[name])
        for name in template.names
    }
    terms, other_text = [], template.source
    for placeholder in _CALCULATION.finditer(template.source):
        with suppress(InputError):
            tree = parse_formula(placeholder[1], template.location).tree
            names = {node for node in walk(tree) if isinstance(node, Name)}
            has_call = any(isinstance(node, Call) for node in walk(tree))
            if len(names) > 1 and names <= references.keys() and not has_call:
                terms.append(make_formula_node(substitute(tree, references), None))
                other_text = other_text.replace(placeholder[0], "")
    words = set(re.findall(r"\w+", " ".join(TEMPLATE_TAG.findall(other_text))))
    return terms + [exercise.referenced_terms[name] for name in sorted(template.names & words)]


def _iter_legible_terms(root: GraphNode) -> Iterator[GraphNode]:
    """Yield `root`, and the terms that its printed value shows as coefficients or entries."""
    seen, pending = {root}, [root]
    while pending:
        yield (term := pending.pop())
        targets = set(_iter_legible_operands(term.tree)) - seen if term.tree else set()
        seen |= targets
        pending += targets


def _iter_legible_operands(node: Node) -> Iterator[GraphNode]:
    operands: tuple[Node, ...] = ()
    match node:
        case Reference(target=target):
            yield target
        case Operation("if", (_, *outcomes)):
            operands = tuple(outcomes)
        case Call("expand", (operand,)):
            # Only the leading coefficient survives an expansion.
            product = operand.target.tree if isinstance(operand, Reference) else operand
            while product and (factors := get_operands(product, "*")):
                product = factors[0]
            if isinstance(product, Reference) and not _is_symbolic(product):
                yield product.target
        case Call(function) if function in _CONTAINERS:
            operands = node.operands
        case Operation(operator) if operator == "neg" or _is_symbolic(node):
            operands = node.operands
        case Call(function) if function in REAL_FUNCTIONS and _is_symbolic(node):
            operands = node.operands
    for each in operands:
        yield from _iter_legible_operands(each)


@lru_cache(maxsize=4096)
def _is_symbolic(node: Node) -> bool:
    """Return whether the value of `node` keeps a variable or i, and so prints as it is written."""
    match node:
        case Reference(target=target):
            return target.tree is not None and _is_symbolic(target.tree)
        case Constant(value):
            return isinstance(value, Expression)
        case Call(function) if function not in (*REAL_FUNCTIONS, "expand", "factor", "derivative"):
            return False
    return node == Name("i") or any(map(_is_symbolic, node.operands))


def _find_inversions(
    exercise: Exercise,
    sources: list[GraphNode],
    known_terms: set[GraphNode],
    secret_terms: set[GraphNode],
) -> dict[GraphNode, Node]:
    """Solve the formula of each of `sources` for its unknown operand, if it has only one."""
    inversions: dict[GraphNode, Node] = {}

    def is_unknown(term: GraphNode) -> bool:
        if term in known_terms or term in inversions:
            return False
        return bool(collect_ancestors({term}) & (secret_terms - inversions.keys()))

    previous_count = -1
    while secret_terms and previous_count < len(inversions):
        previous_count = len(inversions)
        for source in [*sources, *inversions]:
            nodes = walk(source.tree) if source.tree else ()
            unknowns = [x for x in nodes if isinstance(x, Reference) and is_unknown(x.target)]
            label = get_own_label(exercise, source)
            if source.tree and unknowns and source.tree == _build_gram_product(unknowns[0]):
                unknowns.pop()
            if source.tree and len(unknowns) == 1:
                tree = _invert_formula(source.tree, unknowns[0], Reference(label, source))
                if tree and unknowns[0].target not in exercise.hidden_terms:
                    inversions[unknowns[0].target] = tree
    return inversions


def _build_gram_product(factor: Node) -> Node:
    return Operation("*", (factor, Call("transpose", (factor,))))


def _invert_formula(tree: Node, unknown: Reference, result: Node) -> Node | None:
    """Return the formula of `unknown` given that `tree` equals `result`, or None."""
    if tree == unknown:
        return result
    if tree == _build_gram_product(unknown):
        return Call("cholesky", (result,))
    index = next(index for index, each in enumerate(tree.operands) if unknown in walk(each))
    inverse: Node
    match tree, index:
        case Call("expand"), _ if tree.operands[0] == unknown:
            inverse = Call("factor", (result,))
        case _ if _is_symbolic(tree):
            return None
        case Operation("neg"), _:
            inverse = Operation("neg", (result,))
        case Operation("-" | "/" as operator, (left, _)), 1:
            inverse = Operation(operator, (left, result))
        case Operation(operator, operands), _ if operator in _INVERSE_OPERATORS:
            inverse = Operation(_INVERSE_OPERATORS[operator], (result, operands[1 - index]))
        case Operation("^", (_, exponent)), 0 if exponent == TWO:
            inverse = Call("sqrt", (result,))
        case _:
            return None
    return _invert_formula(tree.operands[index], unknown, inverse)
