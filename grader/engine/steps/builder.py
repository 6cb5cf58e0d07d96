"""The steps of one answer, from what the question gives to the result.

The relation between two members of a step comes from their printed values, so every = and ≈ is
true as printed.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from grader.engine.steps.expansion import explain_exact_calculation, is_printable
from grader.engine.steps.formula import StepFormula, get_step_formula
from grader.engine.steps.fractions import prefers_fractions
from grader.engine.steps.givens import Givens, collect_ancestors, find_givens
from grader.engine.steps.labels import get_own_label
from grader.engine.steps.notation import Notation
from grader.engine.steps.operands import OperandFormatter, is_number
from grader.engine.steps.substitution import list_expression_members, substitute_rounded_values
from grader.kinds.base.input_fields import Step
from grader.kinds.base.part import StepMember
from grader.kinds.numeric.tolerance import MAX_DECIMAL_PLACES
from grader.kinds.steps.equations import list_equation_steps
from grader.kinds.steps.polynomials import find_coefficients
from grader.kinds.steps.rules import DEFINITIONS, RULES, explain_call
from grader.kinds.steps.writer import StepCall, StepWriter, Working
from grader.maths.evaluation.arithmetic import compare, evaluate_at
from grader.maths.evaluation.exact import Scope, is_given
from grader.maths.functions import distributions
from grader.maths.functions.calculus import VALUE_AT
from grader.maths.nodes import Call, Constant, GraphNode, Operation, Reference, walk
from grader.maths.numeric.extended import Matrix
from grader.maths.numeric.values import UNDEFINED, Expression, Value
from grader.maths.parsing.formula import Formula
from grader.maths.symbolic.expressions import ZERO, collect_variables
from grader.spec.exercise import Exercise
from grader.spec.name_resolution import EquationSides
from grader.text.phrases import format_phrase

_DEFAULT_DECIMAL_PLACES = 3
_MARKUP = re.compile(r" |\\left|\\right|\\,|\{(?=\w\})|(?<=\{\w)\}")
_FUNCTION_MARKUP = re.compile(r"\\operatorname|[\\{}]")
_DECIMAL_POINT = re.compile(r"(?<=\d)\.(?=\d)")


def build_solution_steps(
    exercise: Exercise,
    scope: Scope,
    part_name: str,
    formula: Formula,
    decimal_places: int,
    results: Sequence[StepMember],
) -> tuple[Step, ...]:
    """Return the steps from `formula` of part `part_name` to `results`, which are rounded to
    `decimal_places`. Results that the question prints or an earlier part derives get no step."""
    if (part := exercise.parts[part_name]).steps is not None:
        return ()
    requirement = next(item for item in part.get_required_formulas() if item.formula == formula)
    operand_places = _DEFAULT_DECIMAL_PLACES if requirement.is_exact else decimal_places
    givens, resolved = find_givens(exercise, part_name), exercise.resolved_formulas[formula]
    writer = StepWriter(exercise.language, prefers_fractions(exercise, scope))
    operands = OperandFormatter(
        exercise, scope, requirement, givens.stated_terms, operand_places, writer
    )
    builder = _StepBuilder(operands, givens)
    answer = Reference(resolved.label, resolved.term)
    steps = tuple(dict.fromkeys(builder.iter_answer_steps(answer, decimal_places, results)))
    # Labels such as f(0.5) are formatted before the language is known.
    return steps if exercise.language == "en" else tuple(map(_use_decimal_comma, steps))


def has_underivable_answer(exercise: Exercise, scope: Scope, part_name: str) -> bool:
    """Return whether an answer of part `part_name` gets no worked step because its formula uses
    values that the question does not show, and the author gives no steps or solution instead."""
    if (part := exercise.parts[part_name]).steps is not None or part.solution:
        return False
    givens = find_givens(exercise, part_name)
    writer = StepWriter(exercise.language, prefers_fractions(exercise, scope))
    for requirement in part.get_required_formulas():
        term = exercise.resolved_formulas[requirement.formula].term
        if requirement.decimal_places is not None and term.references:
            operands = OperandFormatter(
                exercise, scope, requirement, givens.stated_terms, _DEFAULT_DECIMAL_PLACES, writer
            )
            if not _StepBuilder(operands, givens).is_derivable(term):
                return True
    return False


def _use_decimal_comma(step: Step) -> Step:
    members = tuple(_DECIMAL_POINT.sub("{,}", member) for member in step.members)
    return replace(step, members=members)


class _StepBuilder:
    """Builds the steps of one answer. `derived_terms` grows with each term that gets a step."""

    def __init__(self, operands: OperandFormatter, givens: Givens) -> None:
        self.operands, self.givens, self.derived_terms = operands, givens, set(givens.derived_terms)
        self.exercise, self.scope, self.writer = operands.exercise, operands.scope, operands.writer
        self.notation = Notation(self.exercise, self.scope, self.writer)

    def iter_answer_steps(
        self, answer: Reference, decimal_places: int, results: Sequence[StepMember]
    ) -> Iterator[Step]:
        term, label = answer.target, self.notation.get_label(answer)
        self.derived_terms.add(term)
        if formula := self._find_formula(term):
            yield from self._iter_steps(label, term, formula, decimal_places, results)
        else:
            yield from self._list_root_steps(term)

    def is_derivable(self, term: GraphNode) -> bool:
        """Return whether the question shows `term`, or what a student needs to find it."""
        is_known = term in self.givens.stated_terms or term in self.givens.derived_terms
        return bool(is_known or self._find_formula(term) or self._list_root_steps(term))

    def _find_formula(self, term: GraphNode) -> StepFormula | None:
        """Return how a student finds `term`, or None if its formula only serves the draw."""
        if term in self.givens.stated_terms and isinstance(self.scope[term], Expression):
            is_opaque = any(x.target in self.givens.secret_terms for x in term.references)
            if is_opaque or any(x.target in self.givens.inversions for x in term.references):
                return get_step_formula(Constant(self.scope[term]), self.scope)
        if inversion := self.givens.inversions.get(term):
            formula, value = get_step_formula(inversion, self.scope), self.scope[term]
            is_comparable = is_number(value) or isinstance(value, Expression | Matrix)
            is_valid = is_comparable and compare("==", formula.evaluate(self.scope), value)
            return formula if is_valid else None
        if term.tree is None or term in self.givens.secret_terms:
            return None
        formula = get_step_formula(term.tree, self.scope)
        return None if any(map(self._is_secret, formula.references)) else formula

    def _is_secret(self, reference: Reference) -> bool:
        """Return whether the student cannot know `reference`, which may be an unnamed call."""
        term = reference.target
        if term in self.givens.inversions and not isinstance(self.scope[term], Expression):
            return self._find_formula(term) is None
        is_unnamed = not (reference.label or term in self.givens.stated_terms) and any(
            map(self._is_secret, term.references)
        )
        return is_unnamed or term in self.givens.secret_terms

    def _list_root_steps(self, term: GraphNode) -> list[Step]:
        """If a stated polynomial is drawn from its root `term`, return the lines that solve it."""
        for stated in self.exercise.term_names if is_number(self.scope[term]) else ():
            if stated in self.givens.stated_terms and term in collect_ancestors({stated}):
                value = self.scope[stated]
                names = collect_variables(value.tree) if isinstance(value, Expression) else set()
                if isinstance(value, Expression) and len(names) == 1:
                    tree, name = value.tree, names.pop()
                    is_root = evaluate_at(tree, {name: self.scope[term]}) == 0
                    if is_root and find_coefficients(tree, name):
                        return list_equation_steps(self.writer, tree, ZERO, name)
        return []

    def _iter_steps(
        self,
        label: str,
        term: GraphNode,
        formula: StepFormula,
        decimal_places: int,
        results: Sequence[StepMember],
    ) -> Iterator[Step]:
        """Yield the steps of the operands of `formula`, then its own."""
        for reference in formula.references:
            yield from self._iter_intermediate_steps(reference)
        value = formula.evaluate(self.scope) if formula.is_rounded else self.scope[term]
        working = self._explain_call(label, formula, value)
        yield from (step for step in working.steps if not self._repeats_answer(step))
        if not working.is_complete:
            step = self._build_line(label, value, formula, working, decimal_places, results)
            if step.members[1:] or step.note:
                yield step

    def _repeats_answer(self, step: Step) -> bool:
        """Return whether `step` finds a number that an earlier part asks for, by the same label."""
        ends = [_strip_markup(member) for member in (*step.members[:1], *step.members[-1:])]
        return any(
            ends
            == [_strip_markup(label), _strip_markup(f"= {self.operands.format_exact(x).latex}")]
            for term in self.givens.derived_terms
            if (label := get_own_label(self.exercise, term)) and is_number(x := self.scope[term])
        )

    def _iter_intermediate_steps(self, reference: Reference) -> Iterator[Step]:
        """Yield the steps of `reference`, unless the student already knows it."""
        term = reference.target
        is_input = is_given(term) and term not in self.givens.inversions
        if is_input or term in self.derived_terms or self.operands.is_stated(term):
            return
        if not reference.label and any(term.tree == x.tree for x in self.givens.derived_terms):
            return
        self.derived_terms.add(term)
        value, formula = self.scope[term], self._find_formula(term)
        label = self.notation.format_reference(reference)
        decimal_places, results = self._format_intermediate_result(term)
        if formula is None:
            is_built_from_hidden = any(
                each.target in self.exercise.hidden_terms for each in term.references
            )
            if results and reference.label and not is_built_from_hidden:
                yield _join_members([StepMember(label, value), *results])
        elif reference.label and results and self._is_explained_list(term, formula):
            yield _join_members([StepMember(label, value), *results])
        elif results and (reference.label or formula.call) and not self._is_trivial(reference):
            yield from self._iter_steps(label, term, formula, decimal_places, results)
        else:
            for operand in formula.references:
                yield from self._iter_intermediate_steps(operand)

    def _is_explained_list(self, term: GraphNode, formula: StepFormula) -> bool:
        """Return whether an earlier part shows the method that gives the list or matrix `term`."""
        has_method = formula.call is not None and formula.call.function in RULES
        is_list = isinstance(self.scope[term], tuple)
        return has_method and is_list and term in self.givens.explained_terms

    def _is_trivial(self, reference: Reference) -> bool:
        """Return whether `reference` only pairs coordinates, or is a bare item or real |x|."""
        match reference.target.tree:
            case Call("points", operands):
                return all(isinstance(operand, Reference) for operand in operands)
            case Call("item"):
                return not reference.label
            case Call("abs", (Reference(target=target),)):
                return not reference.label and is_number(self.scope[target])
        return False

    def _format_intermediate_result(self, term: GraphNode) -> tuple[int, list[StepMember]]:
        """Return the decimals and the result of `term`. A word or a condition has no result."""
        value, operands = self.scope[term], self.operands
        if (is_number(value) and not operands.stays_exact(term)) or value is UNDEFINED:
            decimal_places = operands.get_decimal_places(term)
            return decimal_places, [operands.format_result(value, decimal_places)]
        if isinstance(value, tuple):
            return MAX_DECIMAL_PLACES, operands.format_list(value)
        is_text = isinstance(value, bool | str)
        return MAX_DECIMAL_PLACES, [] if is_text else [operands.format_exact(value)]

    def _explain_call(self, label: str, formula: StepFormula, value: Value) -> Working:
        call = formula.call
        if call is None or call.function not in RULES or value is UNDEFINED:
            return Working()
        operands = call.operands
        if call.function in ("solve", "complex_roots"):
            equation, unknown = operands
            sides = equation.operands if isinstance(equation, EquationSides) else (equation, ZERO)
            operands = (*sides, unknown)
        values = tuple(map(self.notation.evaluate_node, operands))
        labels = self.notation.list_operand_labels(replace(call, operands=operands))
        working = explain_call(StepCall(self.writer, call.function, values, labels, value, label))
        is_exact = all(is_printable(each) for each in values if is_number(each))
        return working if is_exact else replace(working, members=())

    def _build_line(
        self,
        label: str,
        value: Value,
        formula: StepFormula,
        working: Working,
        decimal_places: int,
        results: Sequence[StepMember],
    ) -> Step:
        """Return the step `label = formula = formula with values = results`."""
        inputs = [self.scope[reference.target] for reference in formula.references]
        is_symbolic = any(isinstance(x, Expression) for x in (*inputs, *(r.value for r in results)))
        texts = [label, *self._iter_symbolic_members(label, formula, is_symbolic)]
        if texts[1:] and texts[1].startswith((f"{label}(", rf"{label}\left(")):
            del texts[0]  # f′ = f′(x) says one thing twice.
        note, substituted = working.note or self.notation.describe_condition(formula), []
        if any(item is UNDEFINED for item in inputs):
            results, note = (), format_phrase(self.writer.language, "marking.uses_undefined")
        elif working.members:
            texts += working.members
        elif is_symbolic:
            texts += list_expression_members(self.notation, formula, results)
        elif (is_number(value) or value is UNDEFINED) and all(map(_is_real_operand, inputs)):
            substituted = substitute_rounded_values(self.operands, formula, value, decimal_places)
        elif not (formula.is_literal or (formula.call and working.steps)):
            calculation = explain_exact_calculation(self.writer, formula.tree, self.scope)
            texts, note = [*texts, *calculation.members], note or calculation.note
        if value is UNDEFINED and not any(item is UNDEFINED for item in inputs):
            reason = "divides_by_zero" if self._divides_by_zero(formula) else "out_of_domain"
            results, note = (), format_phrase(self.writer.language, f"marking.{reason}")
        members = [StepMember(text, value) for text in texts if text]
        return _join_members([*members, *substituted, *results], note)

    def _iter_symbolic_members(
        self, label: str, formula: StepFormula, is_symbolic: bool
    ) -> Iterator[str]:
        """Yield `formula` in letters, then the definition of its function."""
        notation, call = self.notation, formula.call
        if formula.code_nodes or (call and call.function in (VALUE_AT, "cholesky")):
            return
        if call and call.function == "derivative" and r"\partial" in label:
            yield notation.format_call(call).replace(r"\mathrm{d}", r"\partial ")
        elif call and call.function in ("derivative", "integral", "limit"):
            yield notation.format_call(call)
        elif is_symbolic:
            if any(not is_given(reference.target) for reference in formula.references):
                yield notation.format_formula(formula)
        elif call and label and self._is_named_by_label(label, call):
            yield notation.format_definition(formula)
        elif call and call.function in distributions.FUNCTIONS and notation.has_private_name(call):
            yield notation.format_call(call)
        elif formula.references:
            is_definition = label and formula.tree not in self.givens.inversions.values()
            if is_definition or notation.has_familiar_name(formula, self.givens.stated_terms):
                yield notation.format_formula(formula)
            yield notation.format_definition(formula)

    def _is_named_by_label(self, label: str, call: Call) -> bool:
        """Return whether the notation of `call` adds nothing to `label`, as s(x) does to s."""
        if label == (notation := self.notation.format_call(call)):
            return True
        if call.function == "entropy":
            return not isinstance(call.operands[0], Reference)
        return call.function in DEFINITIONS and _strip_markup(notation).startswith(f"{label}(")

    def _divides_by_zero(self, formula: StepFormula) -> bool:
        return any(
            self.notation.evaluate_node(node.operands[1]) == 0
            for node in walk(formula.tree)
            if isinstance(node, Operation) and node.operator == "/"
        )


def _is_real_operand(value: Value) -> bool:
    return is_number(value) or isinstance(value, tuple | bool | str)


def _join_members(members: list[StepMember], note: str = "") -> Step:
    """Join `members` with = or ≈, omitting each one that prints like the previous one."""
    if len(members) > 2 and _list_terms(members[-2].latex) == _list_terms(members[-1].latex):
        members = [*members[:-2], members[-1]]  # The result only reorders the terms of a sum.
    texts = [member.latex for member in members[:1]]
    for previous, member in pairwise(members):
        if _strip_markup(member.latex) != _strip_markup(previous.latex):
            is_equal = (
                member.value is previous.value
                or isinstance(member.value, Expression)
                or compare("==", previous.value, member.value)
            )
            texts.append(("= " if is_equal else r"\approx ") + member.latex)
    return Step(tuple(texts), note)


def _list_terms(latex: str) -> list[str]:
    """Return the sorted signed terms of `latex`, or all of it if a bracket holds a sign."""
    terms = re.split(r"(?=[-+])", _strip_markup(latex))
    is_flat = all(x.count("(") == x.count(")") and x.count("{") == x.count("}") for x in terms)
    texts = (_FUNCTION_MARKUP.sub("", term).removeprefix("+") for term in terms if term)
    return sorted(texts) if is_flat else [latex]


def _strip_markup(latex: str) -> str:
    return _MARKUP.sub("", latex).replace(r"\bar", r"\overline")
