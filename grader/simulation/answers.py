"""The answers of a simulated student, for the demo and the benchmarks."""

from grader.engine.marking import VariantMarker
from grader.engine.random_source import SeededRandom
from grader.engine.variant import Variant
from grader.gradebook.models import Copy
from grader.kinds.base.input_fields import Options
from grader.maths.formatting.numbers import format_decimal
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import UNDEFINED
from grader.text.plain_text import format_plain_text


def simulate_answers(copy: Copy, rng: SeededRandom) -> dict[str, str]:
    """Return a student's answer texts for `copy`, by label.

    Each student has a random error rate, and carries wrong results through to later parts.
    """
    markers = {item: VariantMarker(variant) for item, variant in copy.variants.items()}
    error_percent, answers = 5 + rng.draw_below(55), {}
    for label, (item, part_name) in copy.questions_by_label.items():
        marker = markers[item]
        answer, wrong_answers = _list_candidate_answers(marker, part_name, rng)
        if rng.draw_below(100) < error_percent:
            answer = wrong_answers[rng.draw_below(len(wrong_answers))]
        answers[label] = answer
        marker.record_mark(part_name, marker.mark_answer(part_name, answer))
    return answers


def _list_candidate_answers(
    marker: VariantMarker, part_name: str, rng: SeededRandom
) -> tuple[str, list[str]]:
    """Return the correct answer, and wrong answers repeated in proportion to their frequency."""
    part, context = marker.variant.exercise.parts[part_name], marker.create_context(part_name)
    if not (formula := part.get_number_formula()):
        return _list_non_numeric_answers(marker.variant, part_name, rng)
    follow_through = context.compute_follow_through(formula)
    value = follow_through.result if follow_through else context.evaluate(formula)
    correct = part.format_number(value, context)
    mistakes = [
        part.format_number(next(mistake.accepted_values), context)
        for mistake in context.iter_mistakes(formula, 0)
    ]
    guess = format_decimal(Rational(rng.draw_below(1000), 1000), 3, context.language, "typed")
    imprecise = guess if value is UNDEFINED else part.format_number(value, context, -1)
    unreadable = f"{correct} ? {guess}"
    return correct, [*mistakes, *mistakes, guess, guess, imprecise, imprecise, "", unreadable]


def _list_non_numeric_answers(
    variant: Variant, part_name: str, rng: SeededRandom
) -> tuple[str, list[str]]:
    key, field = variant.key(part_name), variant.build_field(part_name)
    wrong_answers = [option.label for option in field.options] if isinstance(field, Options) else []
    if key.typed and len(values := key.typed.split("; ")) > 1:
        last_changed = [*values[:-1], str(rng.draw_below(10))]
        wrong_answers = ["; ".join(reversed(values)), "; ".join(last_changed)]
    return key.typed or format_plain_text(key.answer), [*wrong_answers, ""]
