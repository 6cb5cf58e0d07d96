"""Properties of follow-through credit over every bundled exercise."""

from pathlib import Path

import pytest

import grader
from grader.engine.marking import VariantMarker
from grader.kinds.base.input_fields import Grid
from grader.kinds.number import NumberPart
from grader.kinds.numeric.marking import NumberMarker, is_nonreal
from grader.maths.numeric.rounding import get_decimal_step
from grader.maths.numeric.values import UNDEFINED, approximate

BANK = Path(__file__).parents[2] / "exercises"
NAMES = sorted(
    path.relative_to(BANK).with_suffix("").as_posix()
    for path in BANK.glob("*/*.yaml")
    if path.parent.name != "sheets" and "\nparts:" in path.read_text("utf-8")
)
SEEDS = (0, 1, 5)


@pytest.fixture(scope="module", params=NAMES)
def variants(request):
    exercise = grader.load_exercise(request.param)
    return [grader.draw(exercise, seed=seed) for seed in SEEDS]


def fill_boxes(variant, text):
    answers = {}
    for name in variant.exercise.parts:
        field = variant.build_field(name)
        cells = [cell for row in field.rows for cell in row.cells] if type(field) is Grid else []
        answers[name] = "; ".join([text] * (sum(cell.index is not None for cell in cells) or 1))
    return answers


def test_one_value_in_every_box_earns_no_follow_through(variants):
    for variant in variants:
        for text in ("0", "1", "2", "-1", "0.5", "10", "100"):
            for name, mark in grader.mark(variant, fill_boxes(variant, text)).items():
                verdicts = {mark.verdict, *(cell_mark.verdict for _, cell_mark in mark.cell_marks)}
                assert "follow_through" not in verdicts, (variant.parameter_values, text, name)


def test_margin_on_carried_answers_accepts_no_listed_mistake(variants):
    """Earlier answers are a few units off, which brings listed mistakes near the result."""
    for variant in variants:
        for offset in (-9, -2, 1, 3):
            marker = VariantMarker(variant)
            for name, part in variant.exercise.parts.items():
                text = part.format_key_text(marker.create_context(name)) or ""
                if is_rounded_number(part, variant.create_context(name)):
                    check_mistakes(marker, name, part)
                    number_marker = create_number_marker(part, marker.create_context(name))
                    if number_marker.value is not UNDEFINED:
                        value = number_marker.value + offset * get_decimal_step(
                            number_marker.decimal_places
                        )
                        text = part.precision.format_value(
                            value, number_marker.decimal_places, "en", "typed"
                        )
                marker.record_mark(name, marker.mark_answer(name, text))


def is_rounded_number(part, context):
    if not isinstance(part, NumberPart) or part.base or part.accept_if:
        return False
    values = [context.evaluate(part.formula)]
    values += [next(each.accepted_values) for each in context.iter_mistakes(part.formula, 3)]
    return part.form in (None, "decimal", "fraction") and not any(map(is_nonreal, values))


def create_number_marker(part, context):
    return NumberMarker(part.formula, part.precision, context, allows_follow_through=True)


def check_mistakes(marker, name, part):
    context = marker.create_context(name)
    carried, decimal_places = (
        context.compute_follow_through(part.formula),
        create_number_marker(part, context).decimal_places,
    )
    if carried is None or carried.result is UNDEFINED:
        return
    result = approximate(carried.result)
    mistakes = [
        *context.iter_mistakes(part.formula, 3),
        *context.iter_carried_mistakes(part.formula),
    ]
    for mistake in mistakes:
        if (value := next(mistake.accepted_values)) is not UNDEFINED:
            text = part.precision.format_value(approximate(value), decimal_places, "en", "typed")
            mark = marker.mark_answer(name, text)
            if mark.verdict == "follow_through":
                ((_, typed_value),) = mark.carried_values
                assert abs(typed_value - result) <= part.get_margin(result), (name, text)
