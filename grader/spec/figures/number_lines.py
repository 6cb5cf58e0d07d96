"""Number lines, with graduations, named points and intervals."""

import math
from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from grader.errors import InputError, LimitExceededError
from grader.kinds.base.schema_types import FormulaField, SchemaModel, TemplateField
from grader.maths.formatting.expressions import format_exact
from grader.maths.formatting.numbers import Language, format_fraction
from grader.maths.numeric.extended import Infinity
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import Value, approximate, require_number
from grader.maths.parsing.formula import Formula
from grader.maths.sets.conditions import convert_to_set
from grader.maths.sets.real_sets import Interval
from grader.spec.error_collection import locate_errors
from grader.spec.figures.base import DescribedFigureModel, ValuesField, WidthField
from grader.spec.figures.builder import (
    Evaluator,
    FigureBuilder,
    FigureScope,
    format_label,
    get_location,
)
from grader.spec.figures.series import convert_to_coordinate, convert_to_span
from grader.text.diagrams.number_lines import Bound, NumberLine, Span, draw_number_line
from grader.text.drawing import UNITS_PER_CM, measure_label
from grader.text.nodes import AxisRange, Block, Diagram, Math, Paragraph
from grader.text.phrases import format_phrase

MAX_GRADUATIONS = 200
_MAX_DEFAULT_STEP_COUNT = 20


class IntervalModel(SchemaModel):
    """An interval of a number line."""

    start: FormulaField | None = Field(None, alias="from", description="By default, −∞.")
    end: FormulaField | None = Field(None, alias="to", description="By default, +∞.")
    from_open: FormulaField | None = Field(None, description="True if `from` is excluded.")
    to_open: FormulaField | None = Field(None, description="True if `to` is excluded.")
    label: TemplateField | None = None


class NumberLineModel(DescribedFigureModel):
    """A graduated line."""

    number_line: ValuesField = Field(description="Its range, such as [-5, 5].")
    step: FormulaField | None = Field(None, description="The distance between main graduations.")
    subdivisions: FormulaField | None = Field(None, description="How many parts a step has.")
    numbers: ValuesField | None = Field(
        None, description="The values written below it. By default, graduations and bounds."
    )
    form: Literal["decimal", "fraction"] = Field("decimal", description="How they are written.")
    points: dict[TemplateField, FormulaField] = Field(
        {}, max_length=26, description="Each point's name, and its abscissa."
    )
    intervals: Annotated[
        tuple[IntervalModel, ...],
        BeforeValidator(lambda data: [data] if isinstance(data, dict) else data),
    ] = Field((), max_length=10)
    real_set: FormulaField | None = Field(
        None, alias="set", description="A set of real numbers, drawn as intervals."
    )
    width: WidthField = Field(Rational(13), description="In centimetres.")

    def resolve_figure(self, builder: FigureBuilder) -> Evaluator[Block]:
        evaluate_alt, language = builder.resolve_alt(self.alt), builder.language
        evaluate_range = builder.resolve_values(self.number_line)
        evaluate_numbers = self.numbers and builder.resolve_values(self.numbers)
        evaluate_step = _resolve_optional(self.step, builder)
        evaluate_subdivisions = _resolve_optional(self.subdivisions, builder)
        points = [
            (builder.resolve_formula(formula), builder.resolve_label(name))
            for name, formula in self.points.items()
        ]
        intervals = [_resolve_interval(model, builder) for model in self.intervals]
        evaluate_set = _resolve_optional(self.real_set, builder)
        width = float(self.width) * UNITS_PER_CM

        def evaluate_line(scope: FigureScope) -> Diagram:
            with locate_errors(get_location(self.number_line)):
                extent = convert_to_span(evaluate_range(scope))
            named = [(convert_to_coordinate(scope[x]), name(scope)) for x, name in points]
            evaluated = [evaluate(scope) for evaluate in intervals]
            if self.real_set and (real_set := evaluate_set(scope)) is not None:
                with locate_errors(self.real_set.location):
                    evaluated += map(_convert_interval, convert_to_set(real_set).intervals)
            spans = [span for span, _ in evaluated]
            values = evaluate_numbers(scope) if evaluate_numbers else None
            bounds = [bound for _, pair in evaluated for bound in pair]
            positions = [x for x, _ in named]
            positions += map(convert_to_coordinate, [*bounds, *(values or ())])
            if any(map(math.isnan, positions)):
                raise InputError("figure.undefined_position")
            extent = min([extent[0], *positions]), max([extent[1], *positions])
            step = evaluate_step(scope)
            major, minor = _compute_graduations(extent, step, evaluate_subdivisions(scope))
            numbers = [self._label_value(value, language) for value in values or bounds]
            if values is None:
                candidates = [self._label_value(value, language) for value in major]
                numbers += _select_numbers(candidates, numbers, width / (extent[1] - extent[0]))
            numbers = sorted(dict(numbers).items(), key=lambda number: number[0])
            line = NumberLine(extent, list(map(float, major)), minor, numbers, named, spans)
            alt = evaluate_alt(scope) or _describe_line(line, builder)
            closures = (b.is_closed for span in spans for b in (span.low, span.high) if b)
            content = (*(f"{x:.10g}" for x in positions), *(f"[{int(c)}" for c in closures))
            return draw_number_line(line, width, language, alt, content)

        return evaluate_line

    def _label_value(self, value: Value, language: Language) -> tuple[float, Paragraph]:
        if self.form == "fraction" and isinstance(value, Rational) and value.denominator > 1:
            latex = format_fraction(value, language, "latex")
        else:
            latex = format_exact(require_number(value), language, "latex")
        return convert_to_coordinate(value), Paragraph((Math(latex.replace(r"\frac", r"\dfrac")),))


def _resolve_optional(formula: Formula | None, builder: FigureBuilder) -> Evaluator[Value | None]:
    term = formula and builder.resolve_formula(formula)
    return lambda scope: scope[term] if term else None


def _resolve_interval(
    model: IntervalModel, builder: FigureBuilder
) -> Evaluator[tuple[Span, list[Value]]]:
    """Return the evaluator of an interval and of the exact values of its finite bounds."""
    ends = [
        (_resolve_optional(value, builder), _resolve_optional(is_open, builder))
        for value, is_open in ((model.start, model.from_open), (model.end, model.to_open))
    ]
    evaluate_label = builder.resolve_label(model.label)

    def evaluate_interval(scope: FigureScope) -> tuple[Span, list[Value]]:
        values = [evaluate_value(scope) for evaluate_value, _ in ends]
        infinite_ends = zip(values, (Infinity.NEGATIVE, Infinity.POSITIVE), strict=True)
        values = [None if value is infinity else value for value, infinity in infinite_ends]
        low, high = (
            None if value is None else Bound(convert_to_coordinate(value), not is_open(scope))
            for value, (_, is_open) in zip(values, ends, strict=True)
        )
        if low and high and model.start and low.value > high.value:
            raise InputError("figure.reversed_bounds", model.start.location)
        return Span(low, high, evaluate_label(scope)), [v for v in values if v is not None]

    return evaluate_interval


def _convert_interval(interval: Interval) -> tuple[Span, list[Value]]:
    """Return an `interval` of a real set, and the exact values of its finite bounds."""
    ends = (interval.low, interval.includes_low), (interval.high, interval.includes_high)
    low, high = (
        None if isinstance(value, Infinity) else Bound(convert_to_coordinate(value), is_closed)
        for value, is_closed in ends
    )
    finite_values: list[Value] = [value for value, _ in ends if not isinstance(value, Infinity)]
    return Span(low, high, Paragraph(())), finite_values


def _compute_graduations(
    extent: AxisRange, step_value: Value | None, subdivision_value: Value | None
) -> tuple[list[Rational], list[float]]:
    """Return the multiples of the step within `extent`, and the graduations between them."""
    low, high = extent
    step = _choose_step(high - low) if step_value is None else approximate(step_value)
    subdivision_count = Rational(1) if subdivision_value is None else approximate(subdivision_value)
    if step <= 0 or subdivision_count < 1 or subdivision_count.denominator != 1:
        raise InputError("figure.invalid_graduations")
    minor_step = step / subdivision_count
    if high - low > MAX_GRADUATIONS * float(minor_step):
        raise LimitExceededError("figure.too_many_graduations", limit=MAX_GRADUATIONS)
    size, period = float(minor_step), int(subdivision_count)
    indices = range(math.ceil(low / size - 1e-6), math.floor(high / size + 1e-6) + 1)
    major = [minor_step * index for index in indices if index % period == 0]
    return major, [size * index for index in indices if index % period]


def _choose_step(length: float) -> Rational:
    """Return 1 if that gives a few steps in `length`, and otherwise a round step that does."""
    if 1 <= length <= _MAX_DEFAULT_STEP_COUNT:
        return Rational(1)
    power = Rational(10) ** math.floor(math.log10(length) - 1 + 1e-9)
    return next(power * n for n in (1, 2, 5, 10) if length / float(power * n) < 12.5)


def _select_numbers(
    candidates: Sequence[tuple[float, Paragraph]],
    required: Sequence[tuple[float, Paragraph]],
    unit_length: float,
) -> list[tuple[float, Paragraph]]:
    """Return evenly spaced `candidates` that overlap neither each other nor the `required` ones."""
    if len(candidates) < 2:
        return list(candidates)
    step = candidates[1][0] - candidates[0][0]
    min_distance = (max(measure_label(text)[0] for _, text in candidates) + 5) / unit_length
    stride = next((n for n in (1, 2, 5, 10, 20, 50) if n * step >= min_distance), 100)
    return [
        (x, text)
        for x, text in candidates
        if round(x / step) % stride == 0
        and all(
            abs(x - other_x) * unit_length
            > (measure_label(text)[0] + measure_label(other)[0]) / 2 + 4
            for other_x, other in required
        )
    ]


def _describe_line(line: NumberLine, builder: FigureBuilder) -> str:
    """Describe what is written on `line`. The abscissae of its points may be answers."""
    language, numbers = builder.language, {x: format_label(text) for x, text in line.numbers}
    items = [format_phrase(language, "figures.numbers", numbers=" | ".join(numbers.values()))]
    items += (
        format_phrase(language, "figures.point", label=format_label(name))
        for _, name in line.points
    )
    for span in line.spans:
        ends = []
        for bound, side in ((span.low, "left"), (span.high, "right")):
            key = ("closed" if bound.is_closed else "open") if bound else side
            position = numbers.get(bound.value, "…") if bound else ""
            ends.append(format_phrase(language, f"figures.{key}_end", position=position))
        text = format_phrase(language, "figures.interval", start=ends[0], end=ends[1])
        items.append(f"{text} ({format_label(span.label)})" if span.label.inlines else text)
    return format_phrase(language, "figures.number_line", items=builder.join_texts(items))
