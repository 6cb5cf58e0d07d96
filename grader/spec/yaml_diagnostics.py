"""Diagnosis of the YAML syntax errors that prose and LaTeX commonly cause.

libyaml has no error codes, so this module classifies its errors by their English descriptions.
"""

import re
from typing import Literal, NamedTuple

import yaml

from grader.errors import InputError
from grader.messages import SourceLocation

PROSE_KEYS = frozenset(
    ("title", "statement", "instructions", "ask", "say", "why", "solution", "model", "alt")
)
NON_BREAKING_SPACES = "\u00a0\u202f"

_LINE = re.compile(r"(?P<prefix> *(?:- +)*(?:[\w'\"-]+ *: +)?)(?P<value>.*?)\s*")
_KEY_WITHOUT_SPACE = re.compile(
    r"(?:^ *(?:- +)*|[{,] *)(?P<key>[^\W\d]\w*):(?P<following>[^ \r\n])"
)
_INVALID_INDENT = re.compile(f"^ *[\t{NON_BREAKING_SPACES}]\\s*")
_SINGLE_QUOTED = re.compile(r"'(?:[^']|'')*'(?:\s+#.*)?")
_LEADING_INDICATOR = re.compile(r"[*&!%@`,\]}]|[|>][-+]?\s*[^-+\s#]|[-?:] ")
_CLOSING_DELIMITERS = {'"': '"', "[": "]", "{": "}"}
_FLOW_KEY = re.compile(r"(?:^\{|,) *\w+: +")
_UNFINISHED_SENTENCE = re.compile(
    r"(?:\b(?:le|la|les|un|une|du|de|des|au|ce|the|an|of|symbole?|signe?)|[,;(=])$", re.IGNORECASE
)
_SENTENCE_ENDINGS = (".", "?", "!", "…")


class Diagnosis(NamedTuple):
    """A syntax error, and the source as it was most likely meant, if that is known."""

    error: InputError
    corrected_source: str | None = None


def diagnose_syntax_error(error: yaml.YAMLError, source: str, file: str) -> Diagnosis:
    """Translate the `error` that parsing `source` raised, and correct its line if possible."""
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        preceding_bytes = source.encode()[: getattr(error, "position", 0)]
        location = SourceLocation(file, preceding_bytes.count(b"\n") + 1)
        return Diagnosis(InputError("yaml.control_character", location))
    lines = source.split("\n")
    indexes = _list_candidate_lines(error, error.problem_mark.line, lines)
    for index in indexes:
        diagnosis = _diagnose_line(lines[index], _is_escape_error(error))
        if diagnosis and diagnosis.corrected_source is not None:
            lines[index] = diagnosis.corrected_source
            location = SourceLocation(file, index + 1)
            return Diagnosis(diagnosis.error.with_location(location), "\n".join(lines))
    return Diagnosis(_translate_error(error).with_location(SourceLocation(file, indexes[0] + 1)))


def find_missing_space(text: str) -> InputError | None:
    """Return the error for a `text` that starts with `key:value`, which YAML reads as a scalar."""
    match = _KEY_WITHOUT_SPACE.match(text)
    return _make_missing_space_error(match) if match else None


def estimate_truncation(key: str, text: str, comment: str) -> Literal["certain", "possible"] | None:
    """Return how likely it is that `comment` is really the end of the unquoted `text` of `key`.

    `comment` is what follows " #". None means that it is a real comment.
    """
    is_prose = key in PROSE_KEYS or (key == "one_of" and text[:1].isalpha())
    if not is_prose or not comment:
        return None
    if re.search(r"^\S|<<|\$", comment):
        return "certain"
    if not text or text.endswith(_SENTENCE_ENDINGS):
        return None
    continues_sentence = (
        comment.endswith(_SENTENCE_ENDINGS)
        or comment[1].isdigit()
        or _UNFINISHED_SENTENCE.search(text)
    )
    return "certain" if continues_sentence else "possible"


def _list_candidate_lines(
    error: yaml.MarkedYAMLError, reported_index: int, lines: list[str]
) -> list[int]:
    """Return the indexes of the `lines` that may have caused `error`, the likeliest first."""
    last_index = min(reported_index, len(lines) - 1)
    indexes = [last_index]
    if error.context_mark and "block" not in str(error.context):
        indexes.insert(0, min(error.context_mark.line, last_index))
    follows_missing_space = last_index and _KEY_WITHOUT_SPACE.match(lines[last_index - 1])
    if follows_missing_space and "mapping values" in str(error.problem):
        indexes.insert(0, last_index - 1)
    return indexes


def _is_escape_error(error: yaml.MarkedYAMLError) -> bool:
    return "escape" in str(error.problem) or "hexdecimal" in str(error.problem)


def _translate_error(error: yaml.MarkedYAMLError) -> InputError:
    context = str(error.context)
    if _is_escape_error(error):
        return InputError("yaml.backslash_in_double_quotes")
    if "quoted scalar" in context:
        return InputError("yaml.unclosed_quote")
    if "flow" in context:
        return InputError("yaml.unclosed_bracket")
    if "mapping values" in str(error.problem):
        return InputError("yaml.colon_in_continuation")
    if "block" in context or "simple key" in context:
        return InputError("yaml.bad_indent")
    return InputError("yaml.invalid")


def _make_missing_space_error(match: re.Match[str]) -> InputError:
    if match["following"] in NON_BREAKING_SPACES:
        return InputError("yaml.non_breaking_after_colon", key=match["key"])
    return InputError("yaml.no_space_after_colon", key=match["key"])


def _diagnose_line(line: str, is_escape_error: bool) -> Diagnosis | None:
    """Return the error that `line` shows and the corrected line, or None."""
    if indent := _INVALID_INDENT.match(line):
        code = "yaml.tab_indent" if "\t" in indent[0] else "yaml.non_breaking_indent"
        spaces = " " * len(indent[0].expandtabs(2))
        return Diagnosis(InputError(code), spaces + line[indent.end() :])
    if (match := _KEY_WITHOUT_SPACE.search(line)) and match["following"] != "\t":
        corrected = f"{line[: match.end('key')]}: {line[match.start('following') :].lstrip()}"
        return Diagnosis(_make_missing_space_error(match), corrected)
    entry = _LINE.fullmatch(line)
    assert entry
    prefix, value = entry["prefix"], entry["value"]
    if not prefix.rstrip().endswith((":", "-")) or not value:
        return None
    if value[0] == "{" and _FLOW_KEY.match(value):
        return _diagnose_flow_mapping(prefix, value, is_escape_error)
    error = _find_scalar_error(value, is_escape_error, in_flow_mapping=False)
    return Diagnosis(error, prefix + _add_quotes(value)) if error else None


def _diagnose_flow_mapping(prefix: str, mapping: str, is_escape_error: bool) -> Diagnosis | None:
    """Like `_diagnose_line`, for a line made of `prefix` and a `mapping` in braces."""
    if not mapping.endswith("}"):
        return None
    keys, values = _FLOW_KEY.findall(mapping[:-1]), _FLOW_KEY.split(mapping[:-1])[1:]
    for index, value in enumerate(map(str.strip, values)):
        if value and (error := _find_scalar_error(value, is_escape_error, in_flow_mapping=True)):
            values[index] = _add_quotes(value)
            return Diagnosis(error, prefix + "".join(map(str.__add__, keys, values)) + "}")
    return None


def _find_scalar_error(
    text: str, is_escape_error: bool, *, in_flow_mapping: bool
) -> InputError | None:
    """Return the reason why YAML does not read `text` as one scalar, or None."""
    if text[0] == "'":
        if _SINGLE_QUOTED.fullmatch(text) or text.count("'") == 1:
            return None
        return InputError("yaml.apostrophe_in_quotes")
    if text[0] == '"' and is_escape_error:
        return InputError("yaml.backslash_in_double_quotes") if "\\" in text else None
    uncommented = text.split(" #")[0]
    closing = _CLOSING_DELIMITERS.get(text[0])
    # Without text after its closing delimiter, it is a valid string or collection.
    if closing and not re.match(rf".[^\{closing}]*\{closing}.*[^\s\]}}]", uncommented):
        return None
    if closing or _LEADING_INDICATOR.match(text):
        return InputError("yaml.special_first_character", character=text[0])
    if re.search(r":(?: |$)", uncommented):
        return InputError("yaml.colon_in_text")
    if in_flow_mapping and (indicator := re.search(r"[][{}]| #", text)):
        return InputError("yaml.character_in_braces", character=indicator[0].strip())
    return None


def _add_quotes(text: str) -> str:
    """Return `text` as a single-quoted scalar, replacing any quotes around it."""
    if text[0] == text[-1] and text[0] in "'\"":
        text = text[1:-1].replace("''", "'")
    return "'" + text.replace("'", "''") + "'"
