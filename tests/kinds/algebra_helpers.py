"""Shortcuts for the tests of equations, vectors, sets and properties."""

import grader
from tests.helpers import load_inline_exercise


def draw_part(language="fr", **part):
    return grader.draw(load_inline_exercise({"language": language, "parts": {"a": part}}))


def list_verdicts(source, answer_texts):
    """Return the verdicts on `answer_texts`, one for each part of `source`, joined by spaces."""
    variant = grader.solve(load_inline_exercise(source))
    marks = grader.mark(variant, dict(zip(variant.exercise.parts, answer_texts, strict=True)))
    return " ".join(mark.verdict for mark in marks.values())


def assert_verdicts(part, expected, answer_texts):
    """Assert that each of `answer_texts` gets the verdict `expected`, and that the key is right."""
    variant = draw_part(**part)
    verdicts = {text: grader.mark(variant, {"a": text})["a"].verdict for text in answer_texts}
    failures = {text: verdict for text, verdict in verdicts.items() if verdict != expected}
    assert not failures, failures
    assert grader.mark(variant, {"a": variant.key("a").typed})["a"].verdict == "correct"
