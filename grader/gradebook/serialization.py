"""Conversion of variants and attempts to and from the JSON that the gradebook stores."""

import json
from collections.abc import Mapping
from datetime import datetime
from functools import lru_cache

from grader.engine.copy_generator import Question, Variants
from grader.engine.variant import Variant
from grader.gradebook.models import Attempt
from grader.maths.numeric.literals import parse_fraction
from grader.spec.parameters import parse_value, serialize_value
from grader.spec.sheet import Sheet

# A class repeats the same few values and questions, so these caches keep one object of each.
_parse_value = lru_cache(maxsize=4096)(parse_value)
_intern_question = lru_cache(maxsize=4096)(Question)


def to_json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def dump_variants(variants: Variants) -> str:
    """Return the JSON that maps each item name to its parameter values and option orders."""
    data = {}
    for item_name, variant in variants.items():
        texts = {name: serialize_value(value) for name, value in variant.parameter_values.items()}
        data[item_name] = [texts, variant.option_orders]
    return to_json(data)


def load_variants(json_text: str, sheet: Sheet) -> Variants:
    """Return the variants of the exercises of `sheet` that `dump_variants` wrote."""
    variants = {}
    for item_name, (texts, orders) in json.loads(json_text).items():
        values = {
            name: _parse_value(text) if isinstance(text, str) else parse_value(text)
            for name, text in texts.items()
        }
        option_orders = {part: tuple(order) for part, order in orders.items()}
        variants[item_name] = Variant(sheet.items[item_name].exercise, values, option_orders)
    return variants


def dump_attempts(attempts: tuple[Attempt, ...]) -> str:
    """Return the JSON list of `attempts`, each as the list of its fields."""
    rows = [
        [
            _nest_by_item(attempt.answers),
            _nest_by_item(attempt.points),
            attempt.timestamp and attempt.timestamp.isoformat(),
            _nest_by_item(attempt.scan_certainties),
            _nest_by_item(attempt.review_reasons),
        ]
        for attempt in attempts
    ]
    return to_json(rows)


def load_attempts(json_text: str) -> tuple[Attempt, ...]:
    """Return the attempts that `dump_attempts` wrote."""
    return tuple(
        Attempt(
            _flatten_items(answers),
            {question: parse_fraction(text) for question, text in _flatten_items(points).items()},
            datetime.fromisoformat(timestamp) if timestamp else None,
            *map(_flatten_items, annotations),  # Format 1 has no review reasons.
        )
        for answers, points, timestamp, *annotations in json.loads(json_text)
    )


def _nest_by_item(values: Mapping[Question, object]) -> dict[str, dict[str, str]]:
    items: dict[str, dict[str, str]] = {}
    for (item, part), value in values.items():
        items.setdefault(item, {})[part] = str(value)
    return items


def _flatten_items(items: dict[str, dict[str, str]]) -> dict[Question, str]:
    return {
        _intern_question(item, part): text
        for item, parts in items.items()
        for part, text in parts.items()
    }
