import re
from decimal import Decimal
from itertools import combinations

import pytest

import grader
from grader.kinds.base.export_rules import ChoiceGap, NumberGap
from grader.lms.renderer import format_number
from grader.maths.numeric.rational import Rational, to_rational
from grader.services.building.lms_export import TARGETS
from tests.lms import platforms
from tests.lms.exports import export_bank, generate_bank_pools


def iter_nearby_numbers(key, pitfalls):
    """Yield numbers near `key` and each of `pitfalls`, and their typical distortions."""
    texts = [t for t in (key, *pitfalls) if re.match(r"[-−]?\d", t)]
    for text in texts:
        digits = re.match(
            r"-?[\d.]+(e-?\d+)?", text.replace("−", "-").replace("\u202f", "").replace(",", ".")
        )[0]
        value, decimal_places = to_rational(Decimal(digits)), len(digits.partition(".")[2])
        yield from (value + Rational(step, 2 * 10**decimal_places) for step in range(-3, 4))
        yield from (value * 100, value / 100, round(value, decimal_places - 1), -value, Rational(0))


def iter_expected_credits(pool, exported_variant):
    """Yield, for each gap, a list of responses paired with the credit that grader gives them."""
    language = exported_variant.section.language
    for name, part in zip(pool.item.exercise.parts, exported_variant.parts, strict=True):
        key, count = part.question.key, len(part.gaps)

        def get_credit(answer_text, cell=0, name=name, count=count):
            text = ";".join(answer_text if index == cell else "" for index in range(count))
            return float(grader.mark(exported_variant.variant, {name: text})[name].credit * count)

        for cell, gap in enumerate(part.gaps):
            answer_text = key.typed.split("; ")[cell] if key.cells else key.typed
            if isinstance(gap, ChoiceGap):
                labels = [option.label for option in part.question.field.options]
                sizes = range(1, len(labels) + 1) if gap.many else [1]
                selections = [
                    selected
                    for size in sizes
                    for selected in combinations(range(len(labels)), size)
                ]
                yield [
                    (set(p), get_credit(", ".join(labels[index] for index in p)))
                    for p in selections
                ]
            elif isinstance(gap, NumberGap):
                pitfalls = [
                    p.answer.replace(",", "") if language == "en" else p.answer
                    for p in key.pitfalls
                ]
                cases = [
                    (format_number(v), get_credit(format_number(v), cell))
                    for v in iter_nearby_numbers(answer_text, pitfalls)
                ]
                yield [*cases, (str(pool.undefined_sentinel), get_credit("0/0", cell))]
            else:
                yield [(answer_text, 1), ("zzz", 0)]


@pytest.mark.parametrize("target", TARGETS)
def test_the_platform_marks_the_whole_bank_as_we_do(target):
    scorers, case_count = platforms.SCORER_READERS[target](export_bank(target)), 0
    for pool in generate_bank_pools()[1]:
        for index, exported_variant in enumerate(pool.variants):
            gaps = (
                scorers[pool.number][index]
                if any(part.gaps for part in exported_variant.parts)
                else []
            )
            for get_credit, pairs in zip(
                gaps, iter_expected_credits(pool, exported_variant), strict=True
            ):
                for response, credit in pairs:
                    expected = float(credit == 1) if target == "canvas" else credit
                    assert get_credit(response) == pytest.approx(expected, abs=1e-5), (
                        pool.item.name,
                        response,
                    )
                    case_count += 1
    assert case_count > 5000
