"""The `choice` kind: options to tick, answered by their printed label or their text."""

import re
import string
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Literal, Self

from pydantic import Field as Described
from pydantic import model_validator

from grader.errors import InputError
from grader.kinds.base.export_rules import ChoiceGap, Gap, GapAnswer
from grader.kinds.base.input_fields import Key, Option, Options, Pitfall, prepend_label
from grader.kinds.base.mark import FULL_CREDIT, NO_CREDIT, Mark, Verdict, make_review_mark
from grader.kinds.base.part import FormulaRequirement, MarkingContext, Part, is_reordered
from grader.kinds.base.schema_types import (
    BooleanField,
    FormulaField,
    SchemaModel,
    TemplateField,
    make_validation_error,
)
from grader.kinds.parsing.choices import normalize_option_text, parse_selected_options
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import Value, is_true
from grader.maths.parsing.formula import Formula, parse_formula
from grader.maths.parsing.parser import AnswerParseError
from grader.messages import Message
from grader.text.figure_content import iter_figure_content
from grader.text.nodes import Diagram, Plot, RichText, make_literal_text
from grader.text.phrases import format_phrase
from grader.text.templating.template import Template

MAX_PRINTED_CHOICES = 26


class Choice(SchemaModel):
    """One option of a `choice` part."""

    say: TemplateField
    right: FormulaField = Described(
        default_factory=lambda: parse_formula("0 > 1"), description="A condition; false by default."
    )
    why: TemplateField | None = Described(
        None, description="What a student who picks it wrongly is told."
    )


class ChoicePart(Part):
    """A question answered by selecting one option or several."""

    kind: Literal["choice"]
    choices: tuple[Choice, ...] = Described(min_length=2, max_length=200)
    pick: Literal["one", "many"] = "one"
    shuffle: BooleanField = True
    show: int | None = Described(
        None, ge=2, le=MAX_PRINTED_CHOICES, description="How many a copy gets."
    )

    @model_validator(mode="after")
    def _validate_choice_count(self) -> Self:
        count = len(self.choices)
        if self.show and self.show > count:
            raise make_validation_error("part.too_few_choices", show=self.show, count=count)
        if not self.show and count > MAX_PRINTED_CHOICES:
            raise make_validation_error("part.too_many_choices", maximum=MAX_PRINTED_CHOICES)
        return self

    def get_required_formulas(self) -> Sequence[FormulaRequirement]:
        return [FormulaRequirement(choice.right) for choice in self.choices]

    def list_prompt_templates(self) -> list[Template | None]:
        return super().list_prompt_templates() + [choice.say for choice in self.choices]

    def list_key_templates(self) -> list[Template | None]:
        return super().list_key_templates() + [choice.why for choice in self.choices]

    def choose_option_order(
        self, get_permutation: Callable[[int], Sequence[int]], context: MarkingContext
    ) -> tuple[int, ...]:
        indexes = list(range(len(self.choices)))
        if self.show:
            indexes = sorted(self._draw_choices(get_permutation(len(indexes)), context))
        if self.shuffle:
            indexes = [indexes[index] for index in get_permutation(len(indexes))]
        return tuple(indexes)

    def _draw_choices(self, candidates: Sequence[int], context: MarkingContext) -> list[int]:
        """Return `show` of `candidates` with distinct texts: a correct choice, a wrong one, then
        any that `pick` allows."""
        true_indexes = _find_true_indexes(self.choices, context.evaluate)
        index_by_text: dict[str, int] = {}
        for index in sorted(candidates, key=lambda index: index not in true_indexes):
            index_by_text.setdefault(_render_choice_text(self.choices[index], context), index)
        correct = [index for index in index_by_text.values() if index in true_indexes]
        wrong = [index for index in index_by_text.values() if index not in true_indexes]
        allowed = {*wrong[1:], *(correct[1:] if self.pick == "many" else ())}
        others = [index for index in candidates if index in allowed]
        return [*correct[:1], *wrong[:1], *others][: self.show]

    def _list_printed_choices(self, context: MarkingContext) -> list[Choice]:
        return [self.choices[index] for index in context.option_order]

    def _render_option_texts(self, context: MarkingContext) -> tuple[str, ...]:
        choices = self._list_printed_choices(context)
        return tuple(_render_choice_text(choice, context) for choice in choices)

    def _find_correct_indexes(self, context: MarkingContext) -> set[int]:
        """Return the printed indexes of the correct choices."""
        return _find_true_indexes(self._list_printed_choices(context), context.evaluate)

    def build_field(self, context: MarkingContext) -> Options:
        texts = [context.render_text(choice.say) for choice in self._list_printed_choices(context)]
        options = tuple(map(Option, _choose_labels(self._render_option_texts(context)), texts))
        hint = format_phrase(context.language, f"marking.hint_pick_{self.pick}")
        return Options(hint, options, many=self.pick == "many")

    def _list_key_indexes(self, context: MarkingContext) -> list[int]:
        return sorted(self._find_correct_indexes(context))[: 1 if self.pick == "one" else None]

    def format_key_text(self, context: MarkingContext) -> str:
        labels = _choose_labels(self._render_option_texts(context))
        key_text = ", ".join(labels[index] for index in self._list_key_indexes(context))
        return key_text or format_phrase(context.language, "marking.none")

    def build_key(self, context: MarkingContext) -> Key:
        correct, options = self._find_correct_indexes(context), self.build_field(context).options
        pitfalls = tuple(
            Pitfall(options[index].label, context.render_text(choice.why), NO_CREDIT)
            for index, choice in enumerate(self._list_printed_choices(context))
            if choice.why and index not in correct
        )
        answer = tuple(
            block
            for index in self._list_key_indexes(context)
            for block in prepend_label(f"{options[index].label}. ", options[index].text)
        )
        key_text = self.format_key_text(context)
        return Key(key_text, answer or make_literal_text(key_text), pitfalls=pitfalls)

    def build_gaps(self, context: MarkingContext) -> tuple[Gap, ...]:
        correct, choices = self._find_correct_indexes(context), self._list_printed_choices(context)
        if self.pick == "many":
            weights = _compute_weights(correct, len(choices))
        else:
            weights = [FULL_CREDIT if i in correct else NO_CREDIT for i in range(len(choices))]
        answers = []
        for choice, weight in zip(choices, weights, strict=True):
            feedback = () if weight > 0 else context.render_text(choice.why)
            answers.append(GapAnswer(context.render_text(choice.say), weight, feedback))
        return (ChoiceGap(tuple(answers), many=self.pick == "many"),)

    def find_rejection_reason(self, context: MarkingContext) -> Message | None:
        correct = self._find_correct_indexes(context)
        if not correct:
            return Message("rejection.no_right_choice")
        if len(correct) > 1 and self.pick == "one":
            return Message("rejection.several_right_choices")
        texts = self._render_option_texts(context)
        if self.show and len(texts) < self.show:
            return Message("rejection.too_few_wrong_choices", count=self.show)
        if len(set(texts)) < len(texts):
            return Message("rejection.identical_choices")
        return None

    def find_incompatibility(
        self, context: MarkingContext, printed_part: Self, printed_context: MarkingContext
    ) -> Message | None:
        printed_shape = len(printed_part.choices), printed_part.pick, printed_part.show
        if (len(self.choices), self.pick, self.show) != printed_shape:
            return Message("rebuild.choice_count_changed")
        texts = self._render_option_texts(context)
        printed_texts = printed_part._render_option_texts(printed_context)
        if is_reordered(texts, printed_texts):
            return Message("rebuild.choices_reordered")
        if _choose_labels(texts) != _choose_labels(printed_texts):
            return Message("rebuild.choice_labels_changed")
        return None

    def mark_answer(self, answer_text: str, context: MarkingContext) -> Mark:
        language, correct = context.language, self._find_correct_indexes(context)
        try:
            selected = self._parse_selection(answer_text, context)
        except AnswerParseError as error:
            return make_review_mark(error.reason, language)
        if not correct and self.pick == "one":
            return make_review_mark("no_key", language)
        if selected == correct or (self.pick == "one" and selected <= correct):
            return Mark(Verdict.CORRECT, FULL_CREDIT, "correct", language)
        follow_through = self._find_follow_through_indexes(context)
        if selected == follow_through:
            return Mark(Verdict.FOLLOW_THROUGH, FULL_CREDIT, "follow_through", language)
        choices = self._list_printed_choices(context)
        correct_for_student = _find_true_indexes(choices, context.evaluate_with_student_answers)
        if selected and selected == correct_for_student:
            return Mark(Verdict.CORRECT, FULL_CREDIT, "correct", language)
        if any(context.awaits_review(choice.right) for choice in choices):
            return make_review_mark("earlier", language)
        keys = (correct, correct_for_student, follow_through or correct)
        return self._mark_wrong_selection(selected, keys, context)

    def _mark_wrong_selection(
        self, selected: set[int], keys: Sequence[set[int]], context: MarkingContext
    ) -> Mark:
        """Mark a selection that equals none of `keys`, the first of which is the exact key."""
        language, choices = context.language, self._list_printed_choices(context)
        mistakes = [choices[index] for index in sorted(selected - keys[0]) if choices[index].why]

        def render_explanation() -> RichText:
            return tuple(block for choice in mistakes for block in context.render_text(choice.why))

        if self.pick == "many":
            credit = max(_compute_partial_credit(selected, key, len(choices)) for key in keys)
            rule = "missing_choices" if any(selected < key for key in keys) else "stray_choices"
            if credit:
                return Mark(Verdict.PARTIAL, credit, rule, language, render_explanation)
        if not mistakes:
            return Mark(Verdict.WRONG, NO_CREDIT, "wrong", language)
        detail = mistakes[0].say.source
        return Mark(Verdict.MISTAKE, NO_CREDIT, "mistake", language, render_explanation, detail)

    def describe_mistake(self, mark: Mark, context: MarkingContext) -> tuple[RichText, RichText]:
        choice = next(choice for choice in self.choices if choice.say.source == mark.detail)
        return context.render_text(choice.say), context.render_text(choice.why)

    def count_options(self) -> int:
        return len(self.choices)

    def find_selected_options(self, answer_text: str, context: MarkingContext) -> set[int]:
        try:
            return self._parse_selection(answer_text, context)
        except AnswerParseError:
            return set()

    def _parse_selection(self, answer_text: str, context: MarkingContext) -> set[int]:
        texts = self._render_option_texts(context)
        return parse_selected_options(
            answer_text,
            _choose_labels(texts),
            texts,
            is_multiple=self.pick == "many",
            languages=[context.language],
        )

    def _find_follow_through_indexes(self, context: MarkingContext) -> set[int] | None:
        """Return the choices that the student's earlier answers make true. Return None if there
        are none, or if those answers repeat one wrong number."""
        choices = self._list_printed_choices(context)
        values: dict[Formula, Value] = {}
        for choice in choices:
            if follow_through := context.compute_follow_through(choice.right):
                answers = follow_through.answers
                if follow_through.has_wrong_answer and len(answers) > len(set(answers)) == 1:
                    return None
                values[choice.right] = follow_through.result
            else:
                values[choice.right] = context.evaluate(choice.right)
        return _find_true_indexes(choices, values.__getitem__) or None


def _find_true_indexes(choices: Sequence[Choice], evaluate: Callable[[Formula], Value]) -> set[int]:
    """Return the indexes of the `choices` whose condition is true according to `evaluate`."""
    indexes = set()
    for index, choice in enumerate(choices):
        try:
            if is_true(evaluate(choice.right)):
                indexes.add(index)
        except InputError as error:
            raise error.with_location(choice.right.location) from None
    return indexes


@lru_cache(maxsize=4096)
def _choose_labels(option_texts: tuple[str, ...]) -> list[str]:
    """Return letters, or numbers if a letter could be confused with a text like « Modèle B »."""
    letters = string.ascii_uppercase[: len(option_texts)]
    lone_letter = re.compile(rf"(?<![\w'’°-])(?!^A [a-z]{{2}})[{letters}](?![\w'’-])")
    if any(
        lone_letter.search(text) or normalize_option_text(text).upper() in tuple(letters)
        for text in option_texts
    ):
        return [str(number) for number in range(1, len(option_texts) + 1)]
    return list(letters)


def _compute_weights(correct: set[int], count: int) -> list[Rational]:
    """Return each choice's credit. The `correct` ones sum to 1 and the others to −1, so that
    selecting all `count` of them earns nothing."""
    return [
        Rational(1, len(correct)) if index in correct else Rational(-1, count - len(correct))
        for index in range(count)
    ]


def _compute_partial_credit(selected: set[int], correct: set[int], count: int) -> Rational:
    weights = _compute_weights(correct, count)
    return max(NO_CREDIT, sum((weights[index] for index in selected), NO_CREDIT))


def _render_choice_text(choice: Choice, context: MarkingContext) -> str:
    """Return a plain text that identifies `choice`.

    A generated description omits a drawing's values, so they are appended to it.
    """
    text = context.render_plain_text(choice.say)
    for block in context.render_text(choice.say) if "[" in text else ():
        if isinstance(block, Diagram) or (isinstance(block, Plot) and block.has_generated_alt):
            text += " ".join(iter_figure_content(block))
    return text
