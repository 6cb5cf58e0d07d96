"""Phrases in the sheet's language, from `templates/phrases/<language>/<topic>.yaml`."""

from functools import cache
from string import Formatter
from typing import Any

import yaml

from grader.maths.formatting.numbers import Language, format_rational
from grader.maths.numeric.rational import Rational
from grader.paths import TEMPLATES
from grader.text.typography import apply_typography_to_fragments

PHRASE_DIRECTORY = TEMPLATES / "phrases"


def format_phrase(language: Language, key: str, /, **values: Any) -> str:
    """Return the phrase `key`, of the form `topic.name`, with `values` substituted.

    The value named `count` selects between the `one` and `other` forms.
    """
    topic, _, name = key.partition(".")
    entry = _load_topic(language, topic)[name]
    if isinstance(entry, dict):
        count = abs(values["count"])
        entry = entry["one" if (count < 2 if language == "fr" else count == 1) else "other"]
    for field, value in values.items():
        if type(value) in (int, Rational):
            values[field] = format_rational(Rational(value), language)
    return _typeset_pattern(entry, language).format_map(values)


@cache
def _load_topic(language: Language, topic: str) -> dict[str, str | dict[str, str]]:
    text = (PHRASE_DIRECTORY / language / f"{topic}.yaml").read_text(encoding="utf-8")
    # The base loaders read every scalar as a string, so `no` is not false.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return dict(yaml.load(text, loader))


@cache
def _typeset_pattern(pattern: str, language: Language) -> str:
    """Return the format string `pattern` with typography applied outside its fields."""
    fragments, fields = [""], []
    for text, name, format_spec, conversion in Formatter().parse(pattern):
        fragments[-1] += text.replace("{", "{{").replace("}", "}}")
        if name is not None:
            fields.append(f"{{{name}{'!' + conversion if conversion else ''}:{format_spec}}}")
            fragments.append("")
    fragments = apply_typography_to_fragments(fragments, language)
    return "".join(
        fragment + field for fragment, field in zip(fragments, [*fields, ""], strict=True)
    )
