"""Detection of copies whose wrong answers match another copy's key more often than chance.

An honest student's answers are independent of the values drawn for another student. The
probability of a match is therefore that of a new variant having those keys, which is measured on
a reference sample of variants. Exercises are drawn independently, so their evidence multiplies.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import reduce
from itertools import accumulate
from math import prod
from operator import and_, or_
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from grader.engine.copy_generator import Question
from grader.engine.random_source import SeededRandom
from grader.engine.variant import Variant
from grader.engine.variant_generator import VariantGenerator
from grader.gradebook.models import Copy
from grader.gradebook.results import CopyResult
from grader.kinds.base.mark import Verdict
from grader.kinds.base.part import Part
from grader.maths.numeric.irrationals import Real
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import approximate
from grader.spec.sheet import Sheet, SheetItem

FALSE_POSITIVE_RATE = 0.05
_MAX_MAGNITUDE = 10**100

KeyRange: TypeAlias = tuple[float, float]
"""The lowest and the highest key for which an answer would be correct."""


class SimilarityMatch(Struct, frozen=True):
    """The answers of `result` at `labels` match the key of `source`.

    `wrong_answer_count` is the number of its unexplained wrong numbers. `probability` is an
    approximate upper bound on that of an honest class containing a pair as similar.
    """

    result: CopyResult
    source: Copy
    labels: list[str]
    wrong_answer_count: int
    probability: float


def _get_key_range(part: Part, value: Rational) -> KeyRange:
    margin = part.get_margin(value)
    return float(value - margin), float(value + margin)


def _get_number_parts(item: SheetItem) -> dict[str, Part]:
    return {name: part for name, part in item.exercise.parts.items() if part.get_number_formula()}


class _KeyIndex:
    """The keys of part `name` on indexed `variants`, searchable by value."""

    def __init__(self, name: str, part: Part, variants: Mapping[int, Variant]) -> None:
        self.keys: dict[int, Rational] = {}
        for index, variant in variants.items():
            answer = part.evaluate_answer(variant.create_context(name))
            if not isinstance(answer, Real | bool):
                continue
            if abs(key := approximate(answer)) < _MAX_MAGNITUDE:
                self.keys[index] = key
        entries = sorted((float(key), index) for index, key in self.keys.items())
        self._sorted_keys = [key for key, _ in entries]
        self.sorted_indexes = [index for _, index in entries]

    def find_slice(self, key_range: KeyRange) -> slice:
        """Return the slice of `sorted_indexes` whose keys are in `key_range`."""
        low, high = key_range
        return slice(bisect_left(self._sorted_keys, low), bisect_right(self._sorted_keys, high))


class ReferenceSample:
    """`size` independent variants of one exercise. A set of them is represented as a bit mask."""

    def __init__(self, item: SheetItem, size: int) -> None:
        self._size = size
        rng, parts = SeededRandom("reference", item.name), _get_number_parts(item)
        # A single generator avoids repetitions, which would hide how often two draws agree.
        variants = {
            index: VariantGenerator(item.exercise, rng, item.pinned_values).generate_variant()
            for index in range(size)
        }
        self._key_indexes = {name: _KeyIndex(name, part, variants) for name, part in parts.items()}
        self._prefix_masks = {
            name: list(accumulate((1 << index for index in keys.sorted_indexes), or_, initial=0))
            for name, keys in self._key_indexes.items()
        }
        self._same_key_masks = {
            name: {
                index: self._get_match_mask(name, _get_key_range(part, key))
                for index, key in self._key_indexes[name].keys.items()
            }
            for name, part in parts.items()
        }
        self._agreement_rates: dict[tuple[str, ...], float] = {}

    def estimate_match_probability(self, answers: Mapping[str, KeyRange]) -> float:
        """Estimate the probability that a variant's keys match all the `answers`, by part name.

        This is the largest of three estimates: the direct count is too coarse for rare events, and
        the product ignores the correlation between parts.
        """
        masks = [self._get_match_mask(name, key_range) for name, key_range in answers.items()]
        return max(
            reduce(and_, masks).bit_count() / self._size,
            prod((mask.bit_count() + 1) / (self._size + 1) for mask in masks),
            self._get_agreement_rate(tuple(answers)),
        )

    def _get_match_mask(self, name: str, key_range: KeyRange) -> int:
        """Return the variants whose key for part `name` is in `key_range`."""
        matches, masks = self._key_indexes[name].find_slice(key_range), self._prefix_masks[name]
        return int(masks[matches.stop] ^ masks[matches.start])

    def _get_agreement_rate(self, names: tuple[str, ...]) -> float:
        """Return how often two variants have the same keys for all the parts in `names`."""
        if names not in self._agreement_rates:
            pair_count = 0
            for index in range(self._size):
                mask = reduce(and_, (self._same_key_masks[name].get(index, 0) for name in names))
                pair_count += (mask & ~(1 << index)).bit_count()
            self._agreement_rates[names] = (pair_count + 2) / (self._size * (self._size - 1))
        return self._agreement_rates[names]


def choose_reference_size(copy_count: int) -> int:
    """Return the size of a `ReferenceSample`. More copies require measuring rarer events."""
    return min(max(15 * copy_count, 1_000), 5_000)


def list_comparable_items(sheet: Sheet) -> list[SheetItem]:
    """Return the items of `sheet` that have a number part and an unpinned parameter."""
    return [
        item
        for item in sheet.items.values()
        if _get_number_parts(item) and item.exercise.parameters.keys() - item.pinned_values.keys()
    ]


def find_similar_copies(
    sheet: Sheet,
    copies: Sequence[Copy],
    results: Iterable[CopyResult],
    references: Mapping[str, ReferenceSample],
) -> list[SimilarityMatch]:
    """Return the matches between `results` and the keys of `copies`, the least probable first.

    `references` are by item name. A master represents all the photocopies of its version.
    """
    sources = [copy for copy in copies if copy.origin != "photocopy"]
    key_indexes = _index_keys(sheet, sources, references)
    candidates = [
        (result, answers)
        for result in results
        if (answers := _collect_unexplained_answers(result, references))
    ]
    pair_count, matches = len(candidates) * (len(sources) - 1), []
    for result, answers in candidates:
        answer_count = sum(map(len, answers.values()))
        for index, ratio, questions in _iter_likelihood_ratios(answers, key_indexes, references):
            source, probability = sources[index], pair_count / ratio
            if probability < FALSE_POSITIVE_RATE and not _is_same_version(source, result.copy):
                questions_by_label = result.copy.questions_by_label
                labels = [label for label, item in questions_by_label.items() if item in questions]
                matches.append(SimilarityMatch(result, source, labels, answer_count, probability))
    return sorted(matches, key=lambda match: match.probability)


def _is_same_version(source: Copy, copy: Copy) -> bool:
    return source is copy or (copy.version is not None and source.version == copy.version)


def _index_keys(
    sheet: Sheet, copies: Sequence[Copy], item_names: Iterable[str]
) -> dict[Question, _KeyIndex]:
    key_indexes = {}
    for item_name in item_names:
        # A variant caches its values. Using duplicates avoids keeping those of the whole class.
        variants = {
            index: replace(copy.variants[item_name])
            for index, copy in enumerate(copies)
            if item_name in copy.variants
        }
        for name, part in _get_number_parts(sheet.items[item_name]).items():
            key_indexes[Question(item_name, name)] = _KeyIndex(name, part, variants)
    return key_indexes


def _collect_unexplained_answers(
    result: CopyResult, item_names: Container[str]
) -> dict[str, dict[str, KeyRange]]:
    """Return, by item and part, the numbers that no listed mistake or follow-through explains."""
    answers: dict[str, dict[str, KeyRange]] = defaultdict(dict)
    for question_result in result.marks.values():
        question, mark = question_result.question, question_result.automatic_mark
        if question.item in item_names and mark.verdict is Verdict.WRONG and mark.carried_values:
            part = result.copy.get_part(question)
            if not (part.get_number_formula() and isinstance(mark.carried_values[0][1], Real)):
                continue
            if abs(value := approximate(mark.carried_values[0][1])) < _MAX_MAGNITUDE:
                answers[question.item][question.part] = _get_key_range(part, value)
    return answers


def _iter_likelihood_ratios(
    answers_by_item: Mapping[str, Mapping[str, KeyRange]],
    key_indexes: Mapping[Question, _KeyIndex],
    references: Mapping[str, ReferenceSample],
) -> Iterator[tuple[int, float, list[Question]]]:
    """Yield the index, the likelihood ratio and the matching questions of each source that
    matches at least two answers.

    For each exercise, the prior gives 1/2 to nothing being copied, 1/4 to all its wrong answers
    being copied, and 1/4 evenly to every nonempty subset of them. The mean ratio of an honest pair
    is then at most 1, so by Markov's inequality one of n pairs reaches n / `FALSE_POSITIVE_RATE`
    in at most that share of honest classes.
    """
    ratios: dict[int, float] = defaultdict(lambda: 0.5 ** len(answers_by_item))
    questions = defaultdict(list)
    for item, answers in answers_by_item.items():
        matched_parts: dict[int, tuple[str, ...]] = defaultdict(tuple)
        for name, key_range in answers.items():
            key_index = key_indexes[question := Question(item, name)]
            for index in key_index.sorted_indexes[key_index.find_slice(key_range)]:
                matched_parts[index] += (name,)
                questions[index].append(question)
        factors = {}
        for names in set(matched_parts.values()):
            prior = (len(names) == len(answers)) / 4 + 1 / (2 ** len(answers) - 1) / 4
            matched_answers = {name: answers[name] for name in names}
            probability = references[item].estimate_match_probability(matched_answers)
            factors[names] = 1 + 2 * prior / probability
        for index, names in matched_parts.items():
            ratios[index] *= factors[names]
    for index, ratio in ratios.items():
        if len(questions[index]) > 1:
            yield index, ratio, questions[index]
