"""The source line of each message. Inside a multiline text, the exact line is searched for."""

import re
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from grader.messages import Message, SourceLocation
from grader.spec.yaml_loader import parse_yaml_with_recovery

_MAX_LINE_LENGTH = 200
_COMPARED_LATEX_LENGTH = 60
_MATH = re.compile(r"(?<!\\)\$+([^$]+)\$+")
_INSIDE_TAG = r"<[<%](?:(?![>%]>).)*?"


class SourceExcerpt(NamedTuple):
    """A message and the line at its location, which is empty if that line is unknown."""

    message: Message
    source_line: str


def attach_source_lines(
    messages: Iterable[Message], texts: Mapping[str, str]
) -> list[SourceExcerpt]:
    """Return an excerpt for each distinct message, by file and line. `texts` is keyed by file."""
    messages = list(messages)
    files = {message.location.file for message in messages if message.location} & texts.keys()
    lines = {file: texts[file].split("\n") for file in files}
    scalars = {
        file: parse_yaml_with_recovery(texts[file], file).multiline_scalars for file in files
    }
    excerpts = []
    for message in messages:
        match message.location:
            case SourceLocation(file, int(line)) if file in files:
                line = _find_exact_line(message.parameters, line, scalars[file])
                source_line = "".join(lines[file][line - 1 : line]).rstrip()[:_MAX_LINE_LENGTH]
                located_message = message.with_location(SourceLocation(file, line))
                excerpts.append(SourceExcerpt(located_message, source_line))
            case _:
                excerpts.append(SourceExcerpt(message, ""))
    return sorted(dict.fromkeys(excerpts), key=_get_sort_key)


def _get_sort_key(excerpt: SourceExcerpt) -> tuple[str, int]:
    location = excerpt.message.location or SourceLocation("")
    return location.file, location.line or 0


def _find_exact_line(
    parameters: Mapping[str, Any], line: int, multiline_scalars: Mapping[int, str]
) -> int:
    """Return the line that `parameters` point to, in the multiline scalar around `line` if any."""
    for first_line, source in multiline_scalars.items():
        if first_line <= line <= first_line + source.rstrip().count("\n"):
            offsets = _find_offsets(parameters, source)
            lines = [first_line + source.count("\n", 0, offset) for offset in offsets]
            return line if line in lines or not lines else lines[0]
    return line


def _find_offsets(parameters: Mapping[str, Any], source: str) -> list[int]:
    """Return the offsets in `source` of the command, math, tag or name among `parameters`."""
    if command := parameters.get("command"):
        pattern = re.escape(command) + "(?![A-Za-z])"
    elif latex := parameters.get("latex"):
        return _find_most_similar_math(latex, source)
    elif tag := parameters.get("tag"):
        pattern = f"(?={re.escape(tag)})"
    elif name := parameters.get("name"):
        prefix = _INSIDE_TAG if re.search("<[<%]", source) else ""
        pattern = rf"{prefix}\b{re.escape(name)}\b"
    else:
        return []
    return [match.end() for match in re.finditer(pattern, source, re.DOTALL)]


def _find_most_similar_math(latex: str, source: str) -> list[int]:
    """Return the offset of the math in `source` that is closest to `latex`, if there is any.

    The two are not equal, since `latex` is normalized and has its placeholders filled in.
    """
    similarities = {
        match.start(1): SequenceMatcher(
            None, latex[:_COMPARED_LATEX_LENGTH], match[1][:_COMPARED_LATEX_LENGTH]
        ).ratio()
        for match in _MATH.finditer(source)
    }
    return sorted(similarities, key=similarities.__getitem__)[-1:]
