from string import Formatter
from typing import get_args

import pytest
import yaml

from grader.maths.formatting.numbers import Language
from grader.maths.numeric.rational import Rational
from grader.text import phrases


def list_placeholders(entry):
    if isinstance(entry, dict):
        assert set(entry) == {"one", "other"}
        return list_placeholders(entry["one"]) | list_placeholders(entry["other"]) | {"count"}
    return {name for _, name, _, _ in Formatter().parse(entry) if name is not None}


def test_languages_have_the_same_topics_keys_and_placeholders():
    first, *others = (
        {
            f"{path.stem}.{key}": list_placeholders(entry)
            for path in (phrases.PHRASE_DIRECTORY / language).glob("*.yaml")
            for key, entry in yaml.load(path.read_text("utf-8"), yaml.BaseLoader).items()
        }
        for language in get_args(Language)
    )
    assert first
    assert all(other == first for other in others)


@pytest.fixture
def sample_phrases(tmp_path, monkeypatch):
    for language in get_args(Language):
        (tmp_path / language).mkdir()
        (tmp_path / language / "sample.yaml").write_text(
            "points: {one: '{count} point', other: '{count} points'}\n"
            "no: 'Lu : \"{key}\" {{x}} ?'\n",
            encoding="utf-8",
        )
    monkeypatch.setattr(phrases, "PHRASE_DIRECTORY", tmp_path)


@pytest.mark.parametrize(
    ("language", "count", "expected"),
    [
        ("fr", 0, "0 point"),
        ("fr", Rational(3, 2), "1,5 point"),
        ("fr", 2, "2 points"),
        ("en", 0, "0 points"),
        ("en", 1, "1 point"),
        ("en", Rational(3, 2), "1.5 points"),
    ],
)
def test_the_count_selects_the_plural_form(sample_phrases, language, count, expected):
    assert phrases.format_phrase(language, "sample.points", count=count) == expected


def test_typography_does_not_apply_to_values(sample_phrases):
    expected = "Lu\u00a0: «\u00a0D'Arc?\u00a0» {x}\u202f?"
    assert phrases.format_phrase("fr", "sample.no", key="D'Arc?") == expected
