"""Probability trees, to read or to complete."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, NamedTuple, Self

from msgspec.structs import replace
from pydantic import BeforeValidator, Field, model_validator

from grader.errors import InputError
from grader.kinds.base.schema_types import (
    BOOLEAN_WORDS,
    FormulaField,
    LocatedString,
    SchemaModel,
    TemplateField,
    make_scalar_validator,
    make_validation_error,
)
from grader.maths.formatting.expressions import format_exact
from grader.maths.formatting.numbers import (
    Language,
    format_fraction,
    format_trimmed_decimal,
    get_percent_sign,
)
from grader.maths.nodes import GraphNode
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import Expression, Number, approximate, require_number
from grader.spec.error_collection import locate_errors
from grader.spec.figures.base import DecimalsField, DescribedFigureModel
from grader.spec.figures.builder import Evaluator, FigureBuilder, FigureScope, format_label
from grader.text.diagrams.trees import MAX_SPACIOUS_LEAVES, Branch, draw_tree
from grader.text.nodes import Block, Diagram, Math, Paragraph, Text
from grader.text.phrases import format_phrase

MAX_LEAVES = 36
_MAX_DEPTH = 8
_DOTS = Paragraph((Text("………"),))
_EMPTY = Paragraph(())


def _parse_blank(text: LocatedString) -> bool | str:
    if text.lower() in BOOLEAN_WORDS:
        return BOOLEAN_WORDS[text.lower()]
    if not re.fullmatch(r"[A-Za-z](?:_\d|_\{\d+\})?|\?", name := text.strip("$ ")):
        raise InputError("figure.invalid_blank", text=str(text))
    return name


class BranchModel(SchemaModel):
    """A branch of a tree."""

    event: TemplateField = Field(description=r"Its end, such as A, \overline{A} or a word.")
    probability: FormulaField | None = None
    label: TemplateField | None = Field(None, description="Printed instead of the probability.")
    blank: Annotated[bool | str, make_scalar_validator(_parse_blank, bool | str)] = Field(
        False, description="`true` prints dots instead of the probability, and a letter itself."
    )
    note: TemplateField | None = Field(None, description="Printed after a final event.")
    branches: "tuple[AnyBranch, ...]" = Field((), description="The branches that leave its end.")

    @model_validator(mode="after")
    def _validate_keys(self) -> Self:
        if self.blank and not (self.probability or self.label):
            raise make_validation_error("figure.blank_without_probability")
        if self.note and self.branches:
            raise make_validation_error("figure.incompatible_key", key="note", kind="branches")
        return self


AnyBranch = Annotated[
    BranchModel,
    BeforeValidator(lambda data: {"event": data} if isinstance(data, LocatedString) else data),
]


class _ResolvedBranch(NamedTuple):
    model: BranchModel
    term: GraphNode | None
    evaluate_event: Evaluator[Paragraph]
    evaluate_label: Evaluator[Paragraph]
    evaluate_note: Evaluator[Paragraph]
    children: "Sequence[_ResolvedBranch]"


class TreeModel(DescribedFigureModel):
    """A probability tree."""

    tree: tuple[AnyBranch, ...] = Field(min_length=1, description="The branches of its root.")
    repeat: int = Field(1, ge=1, le=_MAX_DEPTH, description="How many times the trial is run.")
    form: Literal["decimal", "fraction", "percent"] | None = Field(
        None, description="By default, decimals if they are all exact, else fractions."
    )
    decimals: DecimalsField | None = Field(None, description="Rounds the probabilities.")

    @property
    def leaf_count(self) -> int:
        return int(_count_leaves(self.tree) ** self.repeat)

    @model_validator(mode="after")
    def _validate_size(self) -> Self:
        if self.leaf_count > MAX_LEAVES:
            raise make_validation_error("figure.too_many_leaves", limit=MAX_LEAVES)
        return self

    def resolve_figure(self, builder: FigureBuilder) -> Evaluator[Block]:
        evaluate_alt, roots = builder.resolve_alt(self.alt), list[_ResolvedBranch]()
        for _ in range(self.repeat):
            roots = _resolve_branches(self.tree, roots, builder)
        has_blanks = any(branch.model.blank for branch in _iter_branches(roots))

        def draw_version(scope: FigureScope, *, is_solved: bool) -> Diagram:
            branches = _TreeEvaluator(self, roots, scope, builder.language).evaluate_branches(
                roots, is_solved
            )
            descriptions = tuple(_describe_branches(branches, (), builder.language))
            generated_alt = format_phrase(
                builder.language, "figures.tree", branches=builder.join_texts(descriptions)
            )
            content = tuple(_iter_content(branches))
            return draw_tree(branches, evaluate_alt(scope) or generated_alt, content)

        def evaluate_tree(scope: FigureScope) -> Diagram:
            solved = draw_version(scope, is_solved=True) if has_blanks else None
            return replace(draw_version(scope, is_solved=False), solved=solved)

        return evaluate_tree


def _count_leaves(models: Sequence[BranchModel]) -> int:
    return sum(_count_leaves(model.branches) or 1 for model in models)


def _resolve_branches(
    models: Sequence[BranchModel], tail: Sequence[_ResolvedBranch], builder: FigureBuilder
) -> list[_ResolvedBranch]:
    """Resolve `models`, and attach the branches `tail` to each of their final events."""
    return [
        _ResolvedBranch(
            model,
            builder.resolve_formula(model.probability, is_data=not model.blank)
            if model.probability
            else None,
            builder.resolve_label(model.event),
            builder.resolve_label(model.label, is_data=not model.blank),
            builder.resolve_label(None if tail else model.note),
            _resolve_branches(model.branches, tail, builder) or tail,
        )
        for model in models
    ]


def _iter_branches(branches: Sequence[_ResolvedBranch]) -> Iterator[_ResolvedBranch]:
    for branch in branches:
        yield branch
        yield from _iter_branches(branch.children)


class _TreeEvaluator:
    """Formats the probabilities of one variant, all in the same form."""

    def __init__(
        self,
        model: TreeModel,
        roots: Sequence[_ResolvedBranch],
        scope: FigureScope,
        language: Language,
    ) -> None:
        self._scope, self._language, self._decimals = scope, language, model.decimals
        values = (scope[branch.term] for branch in _iter_branches(roots) if branch.term)
        needs_fractions = model.decimals is None and any(
            isinstance(value, Rational) and (value * 10**6).denominator > 1 for value in values
        )
        self._fraction_command = r"\frac" if model.leaf_count > MAX_SPACIOUS_LEAVES else r"\dfrac"
        self._form = model.form or ("fraction" if needs_fractions else "decimal")

    def evaluate_branches(
        self, branches: Sequence[_ResolvedBranch], is_solved: bool
    ) -> tuple[Branch, ...]:
        """Return the sibling `branches`. With `is_solved`, their blanks are filled in."""
        self._check_probabilities(branches)
        return tuple(
            Branch(
                branch.evaluate_event(self._scope),
                self._format_probability(branch, is_solved),
                branch.evaluate_note(self._scope),
                self.evaluate_branches(branch.children, is_solved),
            )
            for branch in branches
        )

    def _check_probabilities(self, branches: Sequence[_ResolvedBranch]) -> None:
        total = Rational(0)
        for branch in branches:
            if not (branch.term and branch.model.probability):
                continue
            if isinstance(value := self._scope[branch.term], Expression):
                continue
            with locate_errors(branch.model.probability.location):
                total += (probability := approximate(value))
                # The margin admits probabilities that the author has rounded.
                if probability < 0 or probability > 1 or total > Rational(102, 100):
                    raise InputError("figure.invalid_probabilities")

    def _format_probability(self, branch: _ResolvedBranch, is_solved: bool) -> Paragraph:
        blank = branch.model.blank
        if blank and not is_solved:
            return Paragraph((Math(blank),)) if isinstance(blank, str) else _DOTS
        text = branch.evaluate_label(self._scope)
        if branch.term and not text.inlines:
            text = Paragraph((Math(self._format_number(require_number(self._scope[branch.term]))),))
        if isinstance(blank, str) and blank != "?":
            return Paragraph((Math(blank), Text(" = "), *text.inlines))
        return text

    def _format_number(self, value: Number) -> str:
        language, suffix = self._language, ""
        if isinstance(value, Expression):
            return format_exact(value, language, "latex")
        if self._form == "percent":
            value, suffix = 100 * approximate(value), get_percent_sign(language, "latex")
        if self._form == "fraction" and isinstance(value, Rational) and value.denominator > 1:
            latex = format_fraction(value, language, "latex")
        elif self._decimals is None:
            latex = format_exact(value, language, "latex")
        else:
            latex = format_trimmed_decimal(approximate(value), self._decimals, language, "latex")
        return latex.replace(r"\frac", self._fraction_command) + suffix


def _iter_content(branches: Sequence[Branch]) -> Iterator[str]:
    for branch in branches:
        yield from map(format_label, (branch.event, branch.probability, branch.note))
        yield from _iter_content(branch.children)


def _describe_branches(
    branches: Sequence[Branch], path: tuple[str, ...], language: Language
) -> Iterator[str]:
    """Yield a description of each branch below the events `path`, as it is printed."""
    for branch in branches:
        events = (*path, format_label(branch.event))
        text = format_phrase(language, "figures.then").join(events)
        if branch.probability == _DOTS:
            text = format_phrase(language, "figures.blank_branch", path=text)
        elif branch.probability != _EMPTY:
            label = format_label(branch.probability)
            text = format_phrase(language, "figures.branch", path=text, label=label)
        yield f"{text} ({format_label(branch.note)})" if branch.note.inlines else text
        yield from _describe_branches(branch.children, events, language)
