"""The distribution of a part's answers over many variants, and the score of a constant guess."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from grader.engine.marking import VariantMarker
from grader.engine.variant import Variant
from grader.errors import InputError
from grader.kinds.base.input_fields import Options
from grader.kinds.base.mark import Verdict
from grader.maths.numeric.irrationals import Irrational
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import approximate
from grader.text.plain_text import format_plain_text

_GUESS_SAMPLE_SIZE = 100
_MAX_FLOAT = 10**300
_GUESSABLE_SCORE = Rational(1, 2)
_GUESSABLE_SCORE_WITH_OPTIONS = Rational(4, 5)


class AnswerDistribution(Struct, frozen=True):
    """A summary of one part's answers.

    `quantiles` are the lowest, median and highest answers if they are numbers. Answering
    `best_guess` on every variant earns the fraction `guess_score` of the points.
    """

    part_name: str
    distinct_count: int
    quantiles: tuple[str, ...]
    best_guess: str
    guess_score: Rational
    has_options: bool

    @property
    def guess_percent(self) -> int:
        return round(100 * float(self.guess_score))

    @property
    def is_guessable(self) -> bool:
        threshold = _GUESSABLE_SCORE_WITH_OPTIONS if self.has_options else _GUESSABLE_SCORE
        return self.guess_score >= threshold


def verify_answer_keys(variant: Variant) -> dict[str, str]:
    """Return each part's key as a student would type it. Raise if one is not marked correct."""
    exercise, marker, keys = variant.exercise, VariantMarker(variant), {}
    for name, part in exercise.parts.items():
        if (key_text := part.format_key_text(variant.create_context(name))) is None:
            continue
        mark = marker.record_mark(name, marker.mark_answer(name, key_text))
        if mark.verdict is not Verdict.CORRECT:
            location = exercise.part_locations[name]
            raise InputError("authoring.key_not_accepted", location, part=name, answer=key_text)
        keys[name] = key_text
    return keys


def compute_answer_distribution(
    part_name: str, variants: Sequence[Variant], keys: Sequence[str]
) -> AnswerDistribution:
    """Summarize the answers to a part, where `keys` holds its key for each of `variants`."""
    if isinstance(variants[0].build_field(part_name), Options):
        return _compute_option_distribution(part_name, variants, keys)
    counts, quantiles = Counter(keys), _compute_quantiles(part_name, variants, keys)
    mode, _ = counts.most_common(1)[0]
    guesses = dict.fromkeys([mode, *quantiles[1:2]])
    sample = variants[:_GUESS_SAMPLE_SIZE]
    scores = {guess: _score_guess(part_name, sample, guess) for guess in guesses}
    best_guess = max(scores, key=scores.__getitem__)
    return AnswerDistribution(
        part_name, len(counts), quantiles, best_guess, scores[best_guess], has_options=False
    )


def _compute_quantiles(
    part_name: str, variants: Sequence[Variant], keys: Sequence[str]
) -> tuple[str, ...]:
    """Return the lowest, median and highest of the numeric `keys`, if there are any."""
    part, numeric_keys = variants[0].exercise.parts[part_name], []
    for variant, key in zip(variants, keys, strict=True):
        answer = part.evaluate_answer(variant.create_context(part_name))
        if isinstance(answer, Rational | Irrational):
            approximation = approximate(answer)
            if abs(approximation) < _MAX_FLOAT:
                numeric_keys.append((float(approximation), key))
    ordered = [key for _, key in sorted(numeric_keys)]
    return (ordered[0], ordered[len(ordered) // 2], ordered[-1]) if ordered else ()


def _score_guess(part_name: str, variants: Sequence[Variant], guess: str) -> Rational:
    """Return the mean credit of `guess`, without follow-through credit, which is not luck."""
    total = Rational(0)
    for variant in variants:
        part_mark = VariantMarker(variant).mark_answer(part_name, guess)
        marks = [mark for _, mark in part_mark.cell_marks] or [part_mark]
        credits = (mark.credit for mark in marks if mark.verdict is not Verdict.FOLLOW_THROUGH)
        total += sum(credits, Rational(0)) / len(marks)
    return total / len(variants)


def _compute_option_distribution(
    part_name: str, variants: Sequence[Variant], keys: Sequence[str]
) -> AnswerDistribution:
    """Summarize a part with options. A guess is the text of the correct ones, or their labels."""
    text_counts: Counter[str] = Counter()
    for variant, key in zip(variants, keys, strict=True):
        field, labels = variant.build_field(part_name), key.split(", ")
        assert isinstance(field, Options)
        texts = (
            format_plain_text(option.text) for option in field.options if option.label in labels
        )
        text_counts[" + ".join(sorted(texts))] += 1
    guess, count = max([*text_counts.items(), *Counter(keys).items()], key=lambda pair: pair[1])
    score = Rational(count, len(keys))
    return AnswerDistribution(part_name, len(text_counts), (), guess, score, has_options=True)
