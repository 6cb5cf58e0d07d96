"""The `expression` kind: a formula in some variables, typed in a box."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, partial
from typing import Annotated, ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace
from pydantic import Field as Described

from grader.errors import InputError
from grader.kinds.algebra import families, properties
from grader.kinds.algebra.equations import find_carried_ratio
from grader.kinds.base.input_fields import Box, Key, Pitfall
from grader.kinds.base.mark import (
    FULL_CREDIT,
    HALF_CREDIT,
    NO_CREDIT,
    Mark,
    Verdict,
    make_review_mark,
)
from grader.kinds.base.matching import ValueMarker
from grader.kinds.base.part import (
    EvaluatedMistake,
    FormulaRequirement,
    MarkingContext,
    Part,
    StepMember,
)
from grader.kinds.base.schema_types import (
    BOOLEAN_WORDS,
    BooleanField,
    FormulaField,
    Mistake,
    make_scalar_validator,
)
from grader.kinds.base.variables import VariablesField
from grader.kinds.parsing.expression_answer import Chain, parse_expression, rename_eigenvalue
from grader.kinds.parsing.prose import strip_lead_ins
from grader.maths.equivalence.budget import MAX_ANSWER_WORK, MAX_WORK, Budget
from grader.maths.equivalence.comparison import Equivalence, check_equivalence
from grader.maths.evaluation.arithmetic import convert_to_tree, evaluate_at
from grader.maths.formatting.expressions import format_expression
from grader.maths.formatting.numbers import Language
from grader.maths.nodes import Node, walk
from grader.maths.numeric.domains import Domain
from grader.maths.numeric.values import UNDEFINED, Expression, Value
from grader.maths.parsing.formula import Formula
from grader.maths.parsing.parser import AnswerParseError
from grader.maths.symbolic.expressions import (
    InexactResultError,
    collect_variables,
    get_rational,
    preserve_roots,
)
from grader.maths.symbolic.forms import Form, compute_structure, is_in_form, rewrite_in_form
from grader.maths.symbolic.simplification import apply_function_laws
from grader.messages import Message
from grader.text.nodes import Math, Paragraph, RichText
from grader.text.phrases import format_phrase

_STEP_DECIMAL_PLACES = 3
"""The rounding of intermediate numbers in worked steps."""
_CONSTANT_NAMES = (
    *("C", "c", "K", "k"),
    *("cte", "Cte", "cste", "Cste", "const", "constante", "constant"),
)
_EXPRESSION_SPECIFIC_REASONS = ("letters", "syntax")


class ExpressionPart(Part):
    """A question answered by a formula in some variables."""

    has_value_boxes: ClassVar[bool] = True

    kind: Literal["expression"]
    formula: FormulaField = Described(alias="answer", description="The formula of the answer.")
    variables: VariablesField = Described(
        {}, description="Letters, with their domains if not real."
    )
    form: Form | None = Described(None, description="Any other form earns half the points.")
    up_to_constant: Annotated[
        bool | str,
        make_scalar_validator(lambda text: BOOLEAN_WORDS.get(text.lower(), str(text)), bool | str),
    ] = Described(False, description="true, or the variable of an antiderivative.")
    arbitrary: families.ArbitraryField = Described((), description=families.DESCRIPTION)
    mistakes: tuple[Mistake, ...] = ()
    follow_through: BooleanField = True
    accept_if: properties.PropertyField | None = Described(None, description=properties.DESCRIPTION)

    @cached_property
    def unsimplified_formula(self) -> Formula:
        """`formula` with its roots left as written, for those too deeply nested to simplify."""
        return replace(self.formula, tree=preserve_roots(self.formula.tree))

    def get_variables(self) -> Mapping[str, Domain]:
        return families.declare_variables(self.variables, self.arbitrary)

    def get_required_formulas(self) -> Sequence[FormulaRequirement]:
        return [
            FormulaRequirement(self.formula, _STEP_DECIMAL_PLACES, self.mistakes),
            FormulaRequirement(self.unsimplified_formula),
            *(self.accept_if.list_requirements() if self.accept_if else ()),
        ]

    def evaluate_answer(self, context: MarkingContext) -> Value:
        return context.evaluate(self.formula)

    def build_field(self, context: MarkingContext) -> Box:
        hint = format_phrase(context.language, f"expression.hint_{self.form or 'any'}")
        return Box(hint, wide=True)

    def format_key_text(self, context: MarkingContext) -> str:
        printed_key = context.restore_fractions(self._convert_to_form(self._require_key(context)))
        return format_expression(printed_key, context.language, "typed")

    def build_key(self, context: MarkingContext) -> Key:
        language, key = context.language, self._require_key(context)
        printed_key = context.restore_fractions(self._convert_to_form(key))
        latex = format_expression(printed_key, language, "latex")
        marker, pitfalls = self._create_marker(key, context), []
        for mistake, tree in marker.iter_mistakes():
            if not marker.collides_with_key(mistake, tree):
                text = format_expression(tree, language, "text")
                mistake_latex = format_expression(
                    context.restore_fractions(tree), language, "latex"
                )
                explanation = mistake.render_explanation()
                pitfalls.append(Pitfall(text, explanation, mistake.credit, mistake_latex))
        result = StepMember(latex, Expression(printed_key))
        accepted = format_phrase(language, "expression.any_constant") if self.up_to_constant else ""
        answer_key = Key(
            typed=format_expression(printed_key, language, "typed"),
            answer=(Paragraph((Math(latex),)),),
            steps=context.build_steps(self.formula, _STEP_DECIMAL_PLACES, [result]),
            accepted=accepted,
            pitfalls=tuple(pitfalls),
        )
        return properties.label_as_example(answer_key, language) if self.accept_if else answer_key

    def find_rejection_reason(self, context: MarkingContext) -> Message | None:
        key = self._evaluate_key(context)
        if key is None or not self._create_marker(key, context).is_equivalent(key, key):
            return Message("rejection.undefined_answer")
        example = context.evaluate(self.formula)
        if self.accept_if and (reason := self.accept_if.find_rejection_reason(example, context)):
            return reason
        mark = self.mark_answer(self.format_key_text(context), context)
        if (verdict := mark.verdict) is Verdict.PARTIAL or mark.rule == "expression.copied":
            return Message("rejection.impossible_form", form=self.form)
        return None if verdict is Verdict.CORRECT else Message("rejection.too_complex")

    def find_mistake_collision(self, context: MarkingContext) -> Message | None:
        if key := self._evaluate_key(context):
            marker = self._create_marker(key, context)
            for mistake, tree in marker.iter_mistakes():
                if marker.collides_with_key(mistake, tree):
                    return Message("rejection.mistake_collision", mistake=mistake.text)
        return None

    def format_parsed_answer(self, answer_text: str, context: MarkingContext) -> RichText:
        members = self.parse_answer(answer_text, context)[0]
        latex = " = ".join(
            format_expression(member, context.language, "latex") for member in members
        )
        return (Paragraph((Math(latex),)),)

    def parse_answer(self, answer_text: str, context: MarkingContext) -> tuple[Chain, ...]:
        """Return the possible parses of `answer_text`, the most likely first."""
        names = (*context.variables, *(_CONSTANT_NAMES if self.up_to_constant else ()))
        if self.arbitrary or self.up_to_constant:
            answer_text = families.strip_parameter_range(answer_text)
        names += families.USUAL_NAMES if self.arbitrary else ()
        try:
            return parse_expression(answer_text, context.language, names)
        except AnswerParseError as error:
            if error.reason not in _EXPRESSION_SPECIFIC_REASONS:
                raise
            if (text := strip_lead_ins(answer_text)) != answer_text:
                with suppress(AnswerParseError):
                    return parse_expression(text, context.language, names)
            if renamed := rename_eigenvalue(answer_text, tuple(context.variables)):
                with suppress(AnswerParseError):
                    return parse_expression(renamed, context.language, names)
            raise AnswerParseError(f"expression_{error.reason}") from None

    def mark_answer(self, answer_text: str, context: MarkingContext) -> Mark:
        language = context.language
        if (key := self._evaluate_key(context)) is None:
            return _make_expression_review_mark("undecided", language)
        marker = self._create_marker(key, context, MAX_ANSWER_WORK)
        try:
            chain, *other_chains = self.parse_answer(answer_text, context)
        except AnswerParseError as error:
            return make_review_mark(error.reason, language)
        if self.accept_if:
            return self._mark_by_property(self.accept_if, marker, (chain, *other_chains))
        return self._mark_and_carry(marker, chain, other_chains)

    def _mark_and_carry(
        self, marker: "ExpressionMarker", chain: Chain, other_chains: Sequence[Chain]
    ) -> Mark:
        mark = self._mark_parses(marker, chain, other_chains)
        if mark.verdict is Verdict.CORRECT or not self._is_carried(chain[-1], marker.key):
            return mark
        return replace(mark, carried_values=((self.formula, Expression(chain[-1])),))

    def _mark_by_property(
        self, accept_if: properties.Property, marker: "ExpressionMarker", chains: Sequence[Chain]
    ) -> Mark:
        (*leading, answer), context = chains[0], marker.context
        if not all(marker.is_equivalent(member, answer) for member in leading):
            return make_review_mark("disagree", context.language)
        marks = (
            accept_if.mark_response(
                partial(evaluate_at, chain[-1], {}),
                ValueMarker(self.formula, context, self.follow_through),
                partial(self._mark_and_carry, marker, chain, ()),
            )
            for chain in chains
        )
        if (mark := next(marks)).credit == FULL_CREDIT:
            form_mark = marker.mark_form(mark.verdict, answer, answer)
            return replace(form_mark, carried_values=mark.carried_values)
        is_ambiguous = any(other.credit > mark.credit for other in marks)
        return make_review_mark("ambiguous", context.language) if is_ambiguous else mark

    def _mark_parses(
        self, marker: "ExpressionMarker", chain: Chain, other_chains: Sequence[Chain]
    ) -> Mark:
        mark, language = marker.mark_chain(chain), marker.context.language
        # An answer that is correct under another parse goes to the teacher.
        is_incorrect = mark.verdict in (Verdict.WRONG, Verdict.MISTAKE)
        if is_incorrect and any(
            marker.mark_chain(other).credit > mark.credit for other in other_chains
        ):
            return make_review_mark("ambiguous", language)
        if marker.budget.remaining < 0:
            return _make_expression_review_mark("undecided", language)
        return mark

    def _is_carried(self, answer: Node, key: Node) -> bool:
        """Return whether `answer` has some variables of `key` and a comparable size, so that a
        trivial answer does not make the later parts trivial."""
        if not (variables := collect_variables(answer)) or variables - collect_variables(key):
            return False
        size, key_size = (sum(1 for _ in walk(x)) for x in (answer, self._convert_to_form(key)))
        return key_size < 2 * size <= 6 * key_size

    def _evaluate_key(self, context: MarkingContext) -> Node | None:
        """Return the tree of the expected answer, or None if it is undefined."""
        try:
            value = context.evaluate(self.formula)
            try:
                key = None if value is UNDEFINED else convert_to_tree(value)
            except InexactResultError:
                key = convert_to_tree(context.evaluate(self.unsimplified_formula))
            domains = {**context.variables, **self.get_variables()}
            return key and apply_function_laws(key, self.form, domains)
        except InputError as error:
            raise error.with_location(self.formula.location) from None

    def _require_key(self, context: MarkingContext) -> Node:
        if (key := self._evaluate_key(context)) is None:
            raise InputError("part.undefined_expression", self.formula.location)
        return key

    def _convert_to_form(self, key: Node) -> Node:
        try:
            return rewrite_in_form(key, self.form) if self.form else key
        except InputError as error:
            raise error.with_location(self.formula.location) from None

    def _create_marker(
        self, key: Node, context: MarkingContext, max_work: int = MAX_WORK
    ) -> "ExpressionMarker":
        domains = {**context.variables, **self.get_variables()}
        nonconstant_variables = list(domains) if self.up_to_constant else []
        if isinstance(name := self.up_to_constant, str):
            if name not in domains:
                raise InputError("part.unknown_constant_variable", self.formula.location, name=name)
            nonconstant_variables = [name]
        return ExpressionMarker(
            self, context, key, domains, nonconstant_variables, Budget(max_work)
        )


def _make_expression_review_mark(reason: str, language: Language) -> Mark:
    return Mark(Verdict.REVIEW, NO_CREDIT, f"expression.review_{reason}", language)


def _convert_to_tree(value: Value) -> Node | None:
    """Return the tree of `value`, or None if it is undefined or has no exact form."""
    with suppress(InexactResultError):
        return None if value is UNDEFINED else convert_to_tree(value)
    return None


class ExpressionMarker(Struct, frozen=True):
    """Marks the answers to `part` on one variant. With `nonconstant_variables`, an answer may
    differ from `key` by a term that contains none of them."""

    part: ExpressionPart
    context: MarkingContext
    key: Node
    domains: Mapping[str, Domain]
    nonconstant_variables: Sequence[str]
    budget: Budget

    def compare_expressions(self, answer: Node, key: Node) -> Equivalence:
        if arbitrary := self.part.arbitrary:
            return families.compare_families((answer,), (key,), self.domains, arbitrary)
        return check_equivalence(answer, key, self.domains, self.nonconstant_variables, self.budget)

    def is_equivalent(self, answer: Node, key: Node) -> bool:
        return self.compare_expressions(answer, key) is Equivalence.SAME

    def iter_mistakes(self) -> Iterator[tuple[EvaluatedMistake, Node]]:
        """Yield each listed mistake that has an exact value, with the tree of that value."""
        for mistake in self.context.iter_mistakes(self.part.formula, _STEP_DECIMAL_PLACES):
            if tree := _convert_to_tree(next(mistake.accepted_values)):
                yield mistake, tree

    def collides_with_key(self, mistake: EvaluatedMistake, tree: Node) -> bool:
        """Return whether `mistake`, whose value is `tree`, would be marked correct. A mistake that
        only names the expression to rewrite is distinguished from the key by its form."""
        if not self.is_equivalent(tree, self.key):
            return False
        if self.part.form and mistake.text.isidentifier():
            return is_in_form(tree, self.part.form, self.key, self.budget)
        return True

    def mark_chain(self, chain: Sequence[Node]) -> Mark:
        """Mark a chain of equal expressions by its last member, or by an earlier member that has
        the required form."""
        *leading, answer = chain
        language = self.context.language
        if any(
            self.compare_expressions(member, answer) is Equivalence.DIFFERENT for member in leading
        ):
            return make_review_mark("disagree", language)
        review_reason = ""
        for verdict, target in self._iter_targets():
            equivalence = self.compare_expressions(answer, target)
            if equivalence is Equivalence.SAME or (
                verdict is Verdict.FOLLOW_THROUGH and find_carried_ratio(answer, target) == 1
            ):
                mark = self.mark_form(verdict, answer, target)
                if mark.credit < FULL_CREDIT:
                    members = (member for member in leading if self.is_equivalent(member, target))
                    marks = (self.mark_form(verdict, member, target) for member in members)
                    return max([mark, *marks], key=lambda candidate: candidate.credit)
                return mark
            if equivalence is not Equivalence.DIFFERENT:
                review_reason = review_reason or equivalence.name.lower()
        if review_reason:
            return _make_expression_review_mark(review_reason, language)
        return self._mark_wrong_answer(answer)

    def _mark_wrong_answer(self, answer: Node) -> Mark:
        language = self.context.language
        mistakes = self.context.iter_mistakes(self.part.formula, _STEP_DECIMAL_PLACES)
        for mistake in sorted(mistakes, key=lambda mistake: mistake.credit, reverse=True):
            trees = dict.fromkeys(filter(None, map(_convert_to_tree, mistake.accepted_values)))
            if any(self.is_equivalent(answer, tree) for tree in trees):
                return self._make_mistake_mark(mistake)
        if self.part.follow_through and self.context.awaits_review(self.part.formula):
            return make_review_mark("earlier", language)
        return Mark(Verdict.WRONG, NO_CREDIT, "wrong", language)

    def _make_mistake_mark(self, mistake: EvaluatedMistake) -> Mark:
        language, explain = self.context.language, mistake.render_explanation
        return Mark(Verdict.MISTAKE, mistake.credit, "mistake", language, explain, mistake.text)

    def _mark_copied_expression(self, answer: Node) -> Mark | None:
        """Return the mark of `answer` if it is, term for term, a listed mistake or an expression
        that the question prints. Otherwise return None."""
        for mistake, tree in self.iter_mistakes():
            if self._is_written_as(answer, tree):
                return self._make_mistake_mark(mistake)
        for value in self.context.list_prompt_values():
            if isinstance(value, Expression) and self._is_written_as(answer, value.tree):
                return Mark(Verdict.WRONG, NO_CREDIT, "expression.copied", self.context.language)
        return None

    def _is_written_as(self, answer: Node, tree: Node) -> bool:
        """Return whether `answer` is `tree`, up to the order of its terms and factors."""
        # The tree is formatted and parsed again, since a printed 1/3 is typed as a division.
        text = format_expression(tree, self.context.language, "typed")
        try:
            reparsed = self.part.parse_answer(text, self.context)[0][-1]
        except AnswerParseError:
            return False
        has_same_structure = compute_structure(reparsed) == compute_structure(answer)
        return has_same_structure and self.is_equivalent(answer, tree)

    def _iter_targets(self) -> Iterator[tuple[Verdict, Node]]:
        """Yield each expression that earns credit, with its verdict: the key, then the key
        evaluated on the student's earlier answers."""
        yield Verdict.CORRECT, self.key
        context, formula = self.context, self.part.formula
        student_key = _convert_to_tree(context.evaluate_with_student_answers(formula))
        if student_key and student_key != self.key:
            yield Verdict.CORRECT, student_key
        carried = context.compute_follow_through(formula) if self.part.follow_through else None
        if carried and (tree := _convert_to_tree(carried.result)):
            constant = get_rational(tree)
            if constant is None or not carried.repeats_wrong_answers(constant, NO_CREDIT):
                yield Verdict.FOLLOW_THROUGH, tree

    def mark_form(self, verdict: Verdict, answer: Node, target: Node) -> Mark:
        """Mark an `answer` that is equivalent to `target`, according to the required form."""
        language, form = self.context.language, self.part.form
        try:
            if form and not is_in_form(answer, form, target, self.budget):
                partial_mark = Mark(
                    Verdict.PARTIAL, HALF_CREDIT, f"expression.not_{form}", language
                )
                return self._mark_copied_expression(answer) or partial_mark
        except InputError:
            return _make_expression_review_mark("undecided", language)
        return Mark(verdict, FULL_CREDIT, verdict.value, language)
