"""Assertions on the errors of exercise files."""

from contextlib import contextmanager

import pytest

import grader
from grader.catalogue import format_text_and_hint

PART = "parts: {a: {answer: 1}}\n"


@contextmanager
def raises_first_error(line, code, **parameters):
    """Expect a first error at `line` with `code` and `parameters`, and a hint in both languages."""
    with pytest.raises(grader.GraderError) as raised:
        yield
    message = raised.value.messages[0]
    assert (message.code, message.location.line) == (code, line), message
    assert message.location.file.endswith("inline.yaml")
    assert {name: message.parameters[name] for name in parameters} == parameters, message
    assert all(format_text_and_hint(message, "en") + format_text_and_hint(message, "fr"))
