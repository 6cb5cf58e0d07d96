"""The interface between the engine and the answer kinds: `Part` and `MarkingContext`."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Annotated, ClassVar, NamedTuple, Protocol, Self

from msgspec import Struct
from pydantic import BeforeValidator
from pydantic import Field as Described

from grader.kinds.base.export_rules import Gap
from grader.kinds.base.input_fields import Field, Key, Step
from grader.kinds.base.mark import Mark, TableEntry
from grader.kinds.base.schema_types import (
    BOOLEAN_WORDS,
    Mistake,
    PointsField,
    SchemaModel,
    TemplateField,
    VerbatimField,
    wrap_scalar_in_list,
)
from grader.maths.formatting.numbers import Language
from grader.maths.nodes import GraphNode, Node
from grader.maths.numeric.domains import Domain
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import Value
from grader.maths.parsing.formula import Formula
from grader.messages import Message
from grader.text.nodes import Code, Paragraph, RichText
from grader.text.templating.template import Template


class FormulaRequirement(Struct, frozen=True):
    """A formula that the engine must be able to evaluate for a part.

    `decimal_places` is set if the student is asked for its value; later parts then follow through
    from the answer. With `significant`, the number of decimals depends on the value. With
    `is_exact`, the value is not rounded.
    """

    formula: Formula
    decimal_places: int | None = None
    mistakes: Sequence[Mistake] = ()
    significant: int | None = None
    is_exact: bool = False


class EvaluatedMistake(Struct, frozen=True):
    """A listed mistake on one variant. `text` is its formula, and the first of `accepted_values`
    is its exact value."""

    text: str
    accepted_values: Iterator[Value]
    render_explanation: Callable[[], RichText]
    credit: Rational


class FollowThroughResult(Struct, frozen=True):
    """A formula evaluated on the student's earlier `answers`, at least one of which is not correct.

    `compute_bounds` returns the range of `result` when each answer varies by its rounding error.
    """

    result: Value
    compute_bounds: Callable[[], tuple[Rational, Rational]]
    answers: tuple[Rational, ...]
    has_wrong_answer: bool

    def repeats_wrong_answers(self, result: Rational, margin: Rational) -> bool:
        """Return whether `result` only repeats wrong `answers`, within `margin`: all of them, as
        when 1 is written everywhere, or a zero that cancels the rest of the formula."""
        matches = [abs(result - answer) <= margin for answer in self.answers]
        return self.has_wrong_answer and any(matches) and (all(matches) or abs(result) <= margin)

    @property
    def is_repetition(self) -> bool:
        """Whether `result` is a number or a list that only repeats wrong `answers`, up to sign."""
        items = self.result if isinstance(self.result, tuple) else (self.result,)
        return bool(items) and all(
            isinstance(item, Rational)
            and any(self.repeats_wrong_answers(each, Rational(0)) for each in (item, -item))
            for item in items
        )


class StepMember(NamedTuple):
    """One side of an equality in a worked step: its LaTeX, and its value as printed."""

    latex: str
    value: Value


class MarkingContext(Protocol):
    """What the engine provides to one part: a variant, and the student's earlier answers."""

    @property
    def language(self) -> Language: ...

    @property
    def option_order(self) -> tuple[int, ...]:
        """The indexes of the part's options, in printed order."""

    @property
    def variables(self) -> Mapping[str, Domain]:
        """The domain of each variable of the exercise."""

    @property
    def prompts(self) -> Sequence[Template]:
        """The exercise's statement, then the part's question, where they exist."""

    def list_prompt_values(self) -> Sequence[Value]:
        """Return the values that `prompts` print."""

    def render_text(self, template: Template | None) -> RichText:
        """Render `template` with the variant's values. None gives an empty text."""

    def render_plain_text(self, template: Template) -> str:
        """Render `template` without its formatting."""

    def evaluate(self, formula: Formula) -> Value:
        """Return the exact value of `formula` on the variant."""

    def evaluate_source(self, formula: Formula) -> Value:
        """Return the list from which `formula` selects its items, or else its own value."""

    def with_value(self, term: GraphNode, value: Value) -> "MarkingContext":
        """Return this context with `value` for `term`, which a part has put in its formulas."""

    def get_label(self, formula: Formula) -> str:
        """Return the LaTeX of the quantity that `formula` names, or "" if it names none."""

    def get_value_range(self, formula: Formula) -> tuple[Rational, Rational] | None:
        """Return the bounds that the `within` key gives to `formula`, or None."""

    def iter_accepted_values(self, formula: Formula, decimal_places: int) -> Iterator[Value]:
        """Yield the exact value of `formula`, then its value with rounded intermediate results,
        then that of `evaluate_with_student_answers`."""

    def evaluate_with_student_answers(self, formula: Formula) -> Value:
        """Evaluate `formula` on the student's earlier answers that are correct or partial."""

    def iter_mistakes(self, formula: Formula, decimal_places: int) -> Iterator[EvaluatedMistake]:
        """Yield the listed mistakes of `formula`, evaluated on the variant."""

    def compute_follow_through(self, formula: Formula) -> FollowThroughResult | None:
        """Evaluate `formula` on the student's earlier answers; return None if all are correct."""

    def iter_carried_mistakes(self, formula: Formula) -> Iterator[EvaluatedMistake]:
        """Yield the listed mistakes of `formula`, evaluated on the student's earlier answers."""

    def find_earlier_answer(self, formula: Formula) -> Value | None:
        """Return the student's value for `formula` itself, in an earlier part that has another
        field, or None."""

    def find_cell_answer(self, entry: TableEntry) -> Value | None:
        """Return the student's answer to an earlier part that asks for the value of `entry`, or
        None."""

    def awaits_review(self, formula: Formula) -> bool:
        """Return whether `formula` depends on an earlier answer that awaits review."""

    def restore_fractions(self, tree: Node) -> Node:
        """Return `tree` with 3/4 for 0.75, unless the exercise is written with decimals."""

    def build_steps(
        self, formula: Formula, decimal_places: int, results: Sequence[StepMember]
    ) -> tuple[Step, ...]:
        """Return the worked steps from `formula` to `results`, rounded to `decimal_places`."""


class CellMarkingContext(MarkingContext, Protocol):
    """A context in which one cell of a part can follow through from another."""

    def with_cell_marks(self, marks: Mapping[Formula, Mark]) -> MarkingContext:
        """Return this context with the part's own `marks` added to the earlier answers."""


def _expand_steps(data: object) -> object:
    """Return None for `true`, no line for `false`, and a list for a single text."""
    if isinstance(data, str) and data.lower() in BOOLEAN_WORDS:
        return None if BOOLEAN_WORDS[data.lower()] else []
    return wrap_scalar_in_list(data)


class Part(SchemaModel):
    """One question of an exercise. Each answer kind is a subclass, listed in `kinds.registry`.

    Code outside `grader.kinds` uses only this interface.
    """

    is_manual: ClassVar[bool] = False
    """Whether the teacher marks the part, often from the paper alone."""

    has_value_boxes: ClassVar[bool] = False
    """Whether the student types numbers or formulas, as opposed to words or ticks."""

    notation_phrase: ClassVar[str] = ""
    """The phrase that explains how to type a table-shaped answer on one line, if it is one."""

    ask: TemplateField | None = Described(None, description="The question.")
    points: PointsField = Rational(1)
    steps: Annotated[tuple[TemplateField, ...] | None, BeforeValidator(_expand_steps)] = Described(
        None, description="Lines that replace the generated worked steps, or false for none."
    )
    solution: TemplateField | None = Described(
        None, description="Prose printed after the worked steps."
    )
    skills: Annotated[tuple[VerbatimField, ...], BeforeValidator(wrap_scalar_in_list)] = Described(
        (), description="What this part practises."
    )

    # Loading

    def with_points(self, points: Rational) -> Self:
        """Return this part worth `points`, for a sheet that reweights its exercise."""
        return self.model_copy(update={"points": points})

    def get_variables(self) -> Mapping[str, Domain]:
        """Return the variables that the part declares, which all formulas may then use."""
        return {}

    def get_required_formulas(self) -> Sequence[FormulaRequirement]:
        """Return every formula that the part passes to its context."""
        return ()

    def list_prompt_templates(self) -> list[Template | None]:
        """Return the templates that the worksheet shows."""
        return [self.ask]

    def list_key_templates(self) -> list[Template | None]:
        """Return the templates that only keys and feedback show."""
        return [self.solution, *(self.steps or ())]

    # Drawing and rebuilding

    def choose_option_order(
        self, get_permutation: Callable[[int], Sequence[int]], context: MarkingContext
    ) -> tuple[int, ...]:
        """Return the indexes of the options to print. `get_permutation(n)` permutes range(n)."""
        return ()

    def find_rejection_reason(self, context: MarkingContext) -> Message | None:
        """Return why the variant cannot be handed out, or None."""
        return None

    def find_mistake_collision(self, context: MarkingContext) -> Message | None:
        """Return a message naming a listed mistake that earns credit on the variant, or None."""
        return None

    def find_incompatibility(
        self, context: MarkingContext, printed_part: Self, printed_context: MarkingContext
    ) -> Message | None:
        """Return why this part cannot mark the answers to `printed_part`, or None."""
        return None

    # Worksheets, keys and exports

    @abstractmethod
    def build_field(self, context: MarkingContext) -> Field:
        """Return the input field in which the student answers."""

    @abstractmethod
    def build_key(self, context: MarkingContext) -> Key:
        """Return the expected answer, with its worked steps and likely mistakes."""

    def format_key_text(self, context: MarkingContext) -> str | None:
        """Return `Key.typed`. A kind overrides this to avoid the cost of the worked steps."""
        return self.build_key(context).typed

    def evaluate_answer(self, context: MarkingContext) -> Value | None:
        """Return the exact answer, or None if the part has no single one."""
        return self.format_key_text(context)

    def build_gaps(self, context: MarkingContext) -> tuple[Gap, ...]:
        """Return the marking rules for an export. With none, the part is marked by hand there."""
        return ()

    # Marking

    @abstractmethod
    def mark_answer(self, answer_text: str, context: CellMarkingContext) -> Mark:
        """Mark `answer_text`, which is not blank."""

    def format_parsed_answer(self, answer_text: str, context: MarkingContext) -> RichText:
        """Return how `answer_text` is parsed, for a live preview. It must not depend on the key.

        Raises `AnswerParseError` if the text would go to review because of its form alone.
        """
        return ()

    def list_table_entries(self, context: MarkingContext) -> Sequence[TableEntry]:
        """Return the values of a function that the key tabulates, typed as in the key."""
        return ()

    def get_decimal_places(
        self, requirement: FormulaRequirement, context: MarkingContext
    ) -> int | None:
        """Return the number of decimals that the variant asks for the value of `requirement`."""
        return requirement.decimal_places

    # Analysis of a class's answers

    def describe_mistake(self, mark: Mark, context: MarkingContext) -> tuple[RichText, RichText]:
        """Return the listed mistake that gave `mark`, and its explanation."""
        explanation = mark.render_explanation() if mark.render_explanation else ()
        return (Paragraph((Code(mark.detail),)),), explanation

    def count_options(self) -> int:
        """Return the number of options in the exercise file, printed or not."""
        return 0

    def find_selected_options(self, answer_text: str, context: MarkingContext) -> set[int]:
        """Return the printed indexes of the options in `answer_text`; none if it is unreadable."""
        return set()

    def get_number_formula(self) -> Formula | None:
        """Return the formula of the answer if it is a single number, and otherwise None."""
        return None

    def get_margin(self, value: Rational) -> Rational:
        """Return the tolerance around a key equal to `value`. Requires `get_number_formula`."""
        raise NotImplementedError

    def format_number(self, value: Value, context: MarkingContext, extra_places: int = 0) -> str:
        """Return `value` as a student would type it, with `extra_places` more decimals than the
        part asks for. Requires `get_number_formula`."""
        raise NotImplementedError


def is_reordered(texts: Sequence[str], printed_texts: Sequence[str]) -> bool:
    """Return whether one of `texts` is at another index in `printed_texts`."""
    pairs = zip(texts, printed_texts, strict=False)
    return any(text != printed_text and text in printed_texts for text, printed_text in pairs)
