"""Detection of mistakes that several students made and that the exercise does not list.

Students have different numbers, so answers are compared by their relation to their copy's values.
Some of the many relations tried match by chance. A pattern is reported only if chance, allowing for
every relation and question tried, would produce it in fewer than `FALSE_POSITIVE_RATE` of classes.
"""

import math
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from grader.gradebook.analysis.relations import CandidateRelations, Relation
from grader.gradebook.analysis.statistics import CopyAnswer
from grader.kinds.base.input_fields import Options
from grader.kinds.base.mark import Verdict
from grader.kinds.base.part import Part
from grader.maths.numeric.irrationals import Real
from grader.maths.numeric.rounding import count_exact_decimals, keeps_two_digits
from grader.maths.numeric.values import approximate
from grader.text.plain_text import format_plain_text

FALSE_POSITIVE_RATE = 0.02
MIN_PATTERN_SIZE = 3
MAX_SAMPLE_SIZE = 80
_MAX_MAGNITUDE = 10**100
_MAX_DECIMAL_PLACES = 12


class ErrorPattern(NamedTuple):
    """The `answers` that match `relation`, among `sample_size` wrong answers to a question."""

    relation: Relation
    answers: list[CopyAnswer]
    sample_size: int


class _WrongNumber(NamedTuple):
    """A wrong numeric answer. It matches a relation whose value is within `margin` of `value`.

    `match_probability` is the probability that a random number as far from the key would match.
    """

    answer: CopyAnswer
    value: float
    decimal_places: int
    margin: float
    match_probability: float
    relation_values: Mapping[Relation, float]


def find_error_patterns(
    wrong_answers: Sequence[CopyAnswer], question_count: int
) -> list[ErrorPattern]:
    """Return the patterns in the `wrong_answers` to one of `question_count` questions."""
    if len(wrong_answers) < MIN_PATTERN_SIZE:
        return []
    variant, name = wrong_answers[0].variant, wrong_answers[0].question_result.question.part
    part, significance = variant.exercise.parts[name], FALSE_POSITIVE_RATE / question_count
    if part.count_options():
        return list(_iter_selection_patterns(part, _take_sample(wrong_answers), significance))
    if (formula := part.get_number_formula()) is None:
        return []
    unlisted = filter(_is_unlisted, wrong_answers)
    sample = _take_sample([item for item in unlisted if _carries_real_number(item)])
    if len(sample) < MIN_PATTERN_SIZE:
        return []
    relations = CandidateRelations(variant.exercise, formula)
    numbers = [_analyze_answer(answer, part, relations) for answer in sample]
    patterns = list(_iter_relation_patterns(numbers, significance))
    explained = {answer for pattern in patterns for answer in pattern.answers}
    return patterns + list(_iter_constant_patterns(numbers, explained, significance))


def _is_unlisted(answer: CopyAnswer) -> bool:
    return answer.question_result.mark.verdict is Verdict.WRONG


def _take_sample(answers: Sequence[CopyAnswer]) -> list[CopyAnswer]:
    """Return at most `MAX_SAMPLE_SIZE` evenly spaced `answers`."""
    size = min(len(answers), MAX_SAMPLE_SIZE)
    return [answers[index * len(answers) // size] for index in range(size)]


def _compute_binomial_tail(min_successes: int, trial_count: int, probability: float) -> float:
    """Return the probability of at least `min_successes` in `trial_count` independent trials."""
    p = min(probability, 1)
    return sum(
        math.comb(trial_count, count) * p**count * (1 - p) ** (trial_count - count)
        for count in range(min_successes, trial_count + 1)
    )


def _is_frequent(count: int, sample_size: int, probability: float, significance: float) -> bool:
    """Return whether `count` occurrences of one outcome are significant, given that it is one of
    about 1 / `probability` outcomes tried."""
    return _compute_binomial_tail(count, sample_size, probability) / probability < significance


def _iter_selection_patterns(
    part: Part, sample: Sequence[CopyAnswer], significance: float
) -> Iterator[ErrorPattern]:
    """Yield a pattern for each wrong selection of options that is more frequent than chance."""
    groups: dict[frozenset[int], list[CopyAnswer]] = defaultdict(list)
    texts, wrong_option_count = {}, part.count_options()
    for answer in filter(_is_unlisted, sample):
        result = answer.question_result
        context = answer.variant.create_context(result.question.part)
        field = part.build_field(context)
        assert isinstance(field, Options)
        wrong_option_count = part.count_options() - (0 if field.many else 1)
        indexes = part.find_selected_options(result.transcription or result.texts[-1], context)
        selection = frozenset(context.option_order[index] for index in indexes)
        groups[selection].append(answer)
        options = [field.options[index] for index in sorted(indexes)]
        texts[selection] = " + ".join(format_plain_text(option.text) for option in options)
    for selection, answers in groups.items():
        if len(answers) < MIN_PATTERN_SIZE:
            continue
        if _is_frequent(len(answers), len(sample), 1 / wrong_option_count, significance):
            relation = Relation("choice" if selection else "no_choice", text=texts[selection])
            yield ErrorPattern(relation, answers, len(sample))


def _carries_real_number(answer: CopyAnswer) -> bool:
    return any(isinstance(value, Real) for _, value in answer.question_result.mark.carried_values)


def _analyze_answer(answer: CopyAnswer, part: Part, relations: CandidateRelations) -> _WrongNumber:
    exact_value = approximate(answer.question_result.mark.carried_values[0][1])
    if abs(exact_value) > _MAX_MAGNITUDE:
        return _WrongNumber(answer, math.inf, 0, 0, 1, {})
    key, relation_values = relations.compute_values(answer.variant)
    value, margin = float(exact_value), float(part.get_margin(exact_value))
    if (decimal_places := count_exact_decimals(exact_value)) is None:
        decimal_places = _MAX_DECIMAL_PLACES
    if decimal_places and keeps_two_digits(exact_value, decimal_places):
        margin = max(margin, 10**-decimal_places / 2)
    margin += abs(value) * 1e-12
    spread = abs(value) if math.isnan(key) else min(max(abs(value), abs(key)), 3 * abs(value - key))
    width = max(2 * margin, 10**-decimal_places / 10)  # Simple formulas often give round numbers.
    probability = width / max(spread, width)
    return _WrongNumber(answer, value, decimal_places, margin, probability, relation_values)


def _iter_relation_patterns(
    numbers: Sequence[_WrongNumber], significance: float
) -> Iterator[ErrorPattern]:
    """Yield a pattern for each relation that matches more `numbers` than chance would.

    Equal numbers count once, since copies with the same values match the same relations.
    """
    matches: dict[Relation, list[_WrongNumber]] = defaultdict(list)
    for number in numbers:
        for relation, value in number.relation_values.items():
            if abs(value - number.value) <= number.margin:
                matches[relation].append(number)
    relation_count = max(len(number.relation_values) for number in numbers)
    distinct_numbers = list({number.value: number for number in numbers}.values())
    explained: set[CopyAnswer] = set()
    for relation in sorted(matches, key=lambda relation: -len(matches[relation])):
        unexplained = [number for number in matches[relation] if number.answer not in explained]
        count = len({number.value for number in unexplained})
        if count < MIN_PATTERN_SIZE:
            continue
        rate = _estimate_false_match_rate(relation, distinct_numbers, numbers)
        p_value = _compute_binomial_tail(count, len(distinct_numbers), rate)
        if p_value * relation_count < significance:
            answers = [number.answer for number in unexplained]
            explained.update(answers)
            yield ErrorPattern(relation, answers, len(numbers))


def _estimate_false_match_rate(
    relation: Relation, distinct_numbers: Sequence[_WrongNumber], numbers: Sequence[_WrongNumber]
) -> float:
    """Estimate the probability that a wrong answer matches `relation` by chance, from how often
    it matches the relation's value on the other copies."""
    values = sorted(n.relation_values[relation] for n in numbers if relation in n.relation_values)
    rates = []
    for number in distinct_numbers:
        low, high = number.value - number.margin, number.value + number.margin
        match_count = bisect_right(values, high) - bisect_left(values, low)
        if low <= number.relation_values.get(relation, math.nan) <= high:
            match_count -= 1
        rates.append(max(match_count / (len(numbers) - 1), number.match_probability))
    return fmean(rates)


def _iter_constant_patterns(
    numbers: Sequence[_WrongNumber], explained: set[CopyAnswer], significance: float
) -> Iterator[ErrorPattern]:
    """Yield a pattern for each value, outside `explained`, that is more frequent than chance."""
    groups = defaultdict(list)
    for number in numbers:
        if number.answer not in explained and math.isfinite(number.value):
            groups[number.value].append(number)
    for group in groups.values():
        if len(group) < MIN_PATTERN_SIZE:
            continue
        probability = _estimate_value_probability(group[0], numbers)
        if _is_frequent(len(group), len(numbers), probability, significance):
            relation = Relation("constant", text=group[0].answer.question_result.answer_text)
            yield ErrorPattern(relation, [number.answer for number in group], len(numbers))


def _estimate_value_probability(number: _WrongNumber, numbers: Sequence[_WrongNumber]) -> float:
    """Estimate the probability that a random wrong answer equals `number`.

    It is higher for a round number in a class that writes round numbers, and if many of `numbers`
    differ from it only in their last digit.
    """
    others = [other for other in numbers if other.value != number.value]
    round_count = sum(other.decimal_places <= number.decimal_places for other in others)
    relative_step = min(10**-number.decimal_places / (abs(number.value) or 1), 0.1)
    neighbor_count = sum(
        other.decimal_places >= number.decimal_places
        and abs(other.value - number.value) < 5.5 * 10**-other.decimal_places
        for other in others
    )
    expected_count = max(round_count * relative_step, neighbor_count / 5)
    return max(min(number.match_probability, 0.25), expected_count / len(numbers), 1e-6)
