"""The sums and the sorted lists that the formulas of descriptive statistics need."""

from collections.abc import Sequence

from grader.kinds.base.input_fields import Step
from grader.kinds.steps.writer import StepCall, StepWriter, Working, make_equality
from grader.maths.evaluation.exact import evaluate
from grader.maths.formatting.numbers import is_short_rational
from grader.maths.nodes import Constant, Node, Operation, join_nodes
from grader.maths.numeric.rational import Rational
from grader.maths.symbolic.expressions import TWO

MAX_WRITTEN_TERMS = 30


def _get_series(call: StepCall, index: int = 0) -> list[Rational]:
    """Return the list at `index` of the operands, or an empty one if it is unfit to print."""
    values = call.values[index]
    items = values if isinstance(values, tuple) and len(values) <= MAX_WRITTEN_TERMS else ()
    numbers = [x for x in items if isinstance(x, Rational) and is_short_rational(x)]
    return numbers if len(numbers) == len(items) else []


def _make_sum(writer: StepWriter, label: str, terms: Sequence[Node]) -> Step:
    total = join_nodes("+", terms)
    latex = writer.format_calculation(total)
    return make_equality(rf"\sum {label}", latex, writer.format_value(evaluate(total)))


def explain_moments(call: StepCall) -> Working | None:
    """Return the sums of the values, and of their squares or products."""
    series = [[*map(Constant, _get_series(call, index))] for index in range(len(call.values))]
    if not (all(series) and all(call.labels)):
        return None
    writer, names = StepWriter(call.writer.language, False), [f"{{{x}}}_{{i}}" for x in call.labels]
    steps = [_make_sum(writer, name, items) for name, items in zip(names, series, strict=True)]
    if len(series) == 1:
        squares = [Operation("^", (item, TWO)) for item in series[0]]
        steps.append(_make_sum(writer, f"{names[0]}^{{2}}", squares))
    else:
        products = [Operation("*", pair) for pair in zip(*series, strict=True)]
        steps.append(_make_sum(writer, " ".join(names), products))
    return Working(steps=tuple(steps))


def explain_deviations(call: StepCall) -> Working | None:
    """Return the mean, then the sum of the squared deviations from it."""
    if not ((series := _get_series(call)) and (name := call.labels[0])):
        return None
    writer, mean_label = StepWriter(call.writer.language, False), rf"\overline{{{name}}}"
    total = join_nodes("+", [*map(Constant, series)])
    mean = evaluate(quotient := Operation("/", (total, Constant(Rational(len(series))))))
    deviations = [Operation("-", (Constant(item), Constant(mean))) for item in series]
    label = rf"\left({{{name}}}_{{i}} - {mean_label}\right)^{{2}}"
    return Working(
        steps=(
            make_equality(
                mean_label, writer.format_calculation(quotient), writer.format_value(mean)
            ),
            _make_sum(writer, label, [Operation("^", (each, TWO)) for each in deviations]),
        )
    )


def explain_rank(call: StepCall) -> Working | None:
    """Return the sorted series, and the rank of a quantile in it."""
    if not (series := sorted(_get_series(call))):
        return None
    writer = StepWriter(call.writer.language, False)
    first, *others = map(writer.format_value, series)
    ordering = Step((first, *(rf"\leq {x}" for x in others)), writer.format_phrase("sorted_values"))
    if not isinstance(share := call.values[-1], Rational):
        return Working(steps=(ordering,))
    position = share * len(series)
    rank = max(int(position.ceil()), 1)
    note = writer.format_phrase("rank", share=share, size=len(series), position=position, rank=rank)
    return Working(steps=(ordering,), note=note)
