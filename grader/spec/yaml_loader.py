"""A YAML parser that keeps every scalar as a string and gives every node its source location."""

import re
from collections.abc import Iterator
from typing import Any, TypeAlias

import yaml
from msgspec import Struct, field

from grader.errors import InputError, InputErrorGroup, LimitExceededError
from grader.kinds.base.schema_types import LocatedString, make_located_string
from grader.messages import Message, SourceLocation
from grader.spec.yaml_diagnostics import (
    NON_BREAKING_SPACES,
    PROSE_KEYS,
    diagnose_syntax_error,
    estimate_truncation,
    find_missing_space,
)

MAX_NESTING = 20
MAX_ITEMS = 50_000
_MAX_SYNTAX_ERRORS = 20
# What double quotes leave of LaTeX commands such as \frac and \neq.
_UNESCAPED_COMMAND = re.compile(
    r"[\a\b\t\v\f\r\x1b\u2028\u2029][a-z]|\x85|\n(?:eq?|eg|u|ot|otin|abla|[lg]eq|mid)\b"
)
_DECIMAL_COMMA_LIST = re.compile(r"\[ *-?\d+,\d+(?: *[,;] +-?\d+,\d+)+ *\]")
# As in [1,5, 2], where only some commas are followed by a space.
_MIXED_COMMA_LIST = re.compile(
    r"\[(?=[-\d.,]*+(?<=,) )(?:[-\d.]++, ++)*+(?P<number>-?\d++,\d++)(?:, |\])"
)
_INTEGER_PART = re.compile(r"[^(]*?(?P<digits>(?:^-)?(?<![\w.])\d+)")
_COMMENT = re.compile(r" #(.*)")


class YamlMapping(dict[str, "YamlNode"]):
    """A mapping whose keys are `LocatedString`s."""

    location: SourceLocation


class YamlList(list["YamlNode"]):
    """A sequence."""

    location: SourceLocation


YamlNode: TypeAlias = LocatedString | YamlMapping | YamlList


class ParseResult(Struct):
    """A parsed file. If there are `errors`, `data` is what was most likely meant, or None.

    `multiline_scalars` maps the first line of each scalar that spans lines to its source.
    """

    data: YamlMapping | None = None
    errors: list[InputError] = field(default_factory=list)
    warnings: list[Message] = field(default_factory=list)
    multiline_scalars: dict[int, str] = field(default_factory=dict)


def parse_yaml(source: str, file: str) -> YamlMapping:
    """Return the top-level mapping of `source`, or raise all its errors, located in `file`."""
    result = parse_yaml_with_recovery(source, file)
    if result.errors or result.data is None:
        raise InputErrorGroup(result.errors)
    return result.data


def parse_yaml_with_recovery(source: str, file: str) -> ParseResult:
    """Parse `source`, correcting each recognised syntax error in order to find the next one."""
    syntax_errors: list[InputError] = []
    while True:
        composer = _Composer(source, file)
        result = composer.result
        try:
            result.data = composer.compose_document()
        except InputError as error:
            result.errors.append(error)
        except yaml.YAMLError as error:
            diagnosis = diagnose_syntax_error(error, source, file)
            # An unrecognised error may be an effect of an earlier correction.
            if diagnosis.corrected_source or not syntax_errors:
                syntax_errors.append(diagnosis.error)
            if diagnosis.corrected_source and len(syntax_errors) < _MAX_SYNTAX_ERRORS:
                source = diagnosis.corrected_source
                continue
        result.errors = sorted(syntax_errors + result.errors, key=lambda error: error.line)
        return result


class _Composer:
    """Builds nodes from libyaml's events. Recoverable errors and warnings go to `result`."""

    def __init__(self, source: str, file: str) -> None:
        self.result = ParseResult()
        self._events: Iterator[Any] = yaml.parse(source, yaml.CBaseLoader)
        self._source, self._file = source, file
        self._node_count = 0
        self._anchors: dict[str, tuple[YamlNode, int]] = {}
        self._unused_anchors: dict[str, SourceLocation] = {}

    def compose_document(self) -> YamlMapping:
        starts = (event for event in self._events if isinstance(event, yaml.DocumentStartEvent))
        documents = [self._compose_node(next(self._events), 0) for _ in starts]
        if len(documents) > 1:
            raise InputError("yaml.second_document", documents[1].location)
        if not documents or not isinstance(documents[0], YamlMapping):
            raise InputError("yaml.no_keys", SourceLocation(self._file, 1))
        for location in self._unused_anchors.values():
            self._add_error(InputError("yaml.special_first_character", location, character="&"))
        return documents[0]

    def _add_error(self, error: InputError) -> None:
        self.result.errors.append(error)

    def _iter_child_events(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _compose_node(self, event: Any, depth: int, key: str = "") -> YamlNode:
        """Return the node that `event` starts. `key` is the nearest enclosing mapping key."""
        location = SourceLocation(self._file, event.start_mark.line + 1)
        previous_node_count = self._node_count
        if depth > MAX_NESTING:
            raise LimitExceededError("yaml.too_deep", location, limit=MAX_NESTING)
        if getattr(event, "tag", None):
            self._add_error(InputError("yaml.special_first_character", location, character="!"))
        node: YamlNode
        size = 1
        if isinstance(event, yaml.AliasEvent):
            node, size = self._resolve_alias(event)
        elif isinstance(event, yaml.ScalarEvent):
            node = self._compose_scalar(event, location, key)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = self._compose_sequence(event, location, depth, key)
        else:
            node = self._compose_mapping(event, location, depth)
        self._node_count += size
        if self._node_count > MAX_ITEMS:
            raise LimitExceededError("yaml.too_many_items", location, limit=MAX_ITEMS)
        if event.anchor:
            self._anchors[event.anchor] = node, self._node_count - previous_node_count
        return node

    def _resolve_alias(self, event: Any) -> tuple[YamlNode, int]:
        """Return the anchored node and its expanded size."""
        if event.anchor not in self._anchors:
            # Most likely Markdown emphasis, which the diagnosis recognises and puts in quotes.
            raise yaml.MarkedYAMLError(problem="undefined alias", problem_mark=event.start_mark)
        self._unused_anchors.pop(event.anchor, None)
        return self._anchors[event.anchor]

    def _compose_scalar(self, event: Any, location: SourceLocation, key: str) -> LocatedString:
        start, end = event.start_mark, event.end_mark
        if event.anchor:
            self._unused_anchors[event.anchor] = location
        if event.style == '"' and _UNESCAPED_COMMAND.search(event.value):
            self._add_error(InputError("yaml.backslash_in_double_quotes", location))
        if end.line > start.line:
            self.result.multiline_scalars[start.line + 1] = self._source[start.index : end.index]
        if not event.style and (comment := _COMMENT.match(self._source, end.index)):
            self._check_comment(event, key, comment[1].rstrip())
        if event.style in ("|", ">"):
            location = SourceLocation(self._file, start.line + 2)
        return make_located_string(event.value, location)

    def _check_comment(self, event: Any, key: str, comment: str) -> None:
        """Report a `comment` that seems to be part of the scalar `event`."""
        location = SourceLocation(self._file, event.end_mark.line + 1)
        error = InputError("yaml.comment_cuts_text", location, comment=comment)
        match estimate_truncation(key, event.value, comment):
            case "certain":
                self._add_error(error)
            case "possible":
                self.result.warnings.append(error.message)

    def _compose_sequence(
        self, event: Any, location: SourceLocation, depth: int, key: str
    ) -> YamlList:
        if match := _DECIMAL_COMMA_LIST.match(self._source, event.start_mark.index):
            self._add_error(InputError("yaml.decimal_commas", location, numbers=match[0]))
        elif match := _MIXED_COMMA_LIST.match(self._source, event.start_mark.index):
            error = _make_decimal_comma_error(match["number"]).with_location(location)
            self.result.warnings.append(error.message)
        sequence = YamlList(
            self._compose_node(child, depth + 1, key) for child in self._iter_child_events()
        )
        sequence.location = location
        return sequence

    def _compose_mapping(self, event: Any, location: SourceLocation, depth: int) -> YamlMapping:
        mapping = YamlMapping()
        mapping.location = location
        for key_event in self._iter_child_events():
            key = self._compose_key(key_event, depth + 1)
            value_event = next(self._events)
            value = self._compose_node(value_event, depth + 1, key)
            is_plain = isinstance(value, LocatedString) and not getattr(value_event, "style", None)
            is_below_key = is_plain and value.location != key.location and key not in PROSE_KEYS
            if is_below_key and (error := find_missing_space(str(value))):
                self._add_error(error.with_location(value.location))
            if not getattr(key_event, "style", None) and (error := find_missing_space(key)):
                self._add_error(error.with_location(key.location))
            elif event.flow_style and is_plain and value == "":
                self._report_key_without_value(mapping, key, key_event.start_mark.index)
            elif key in mapping:
                self._add_error(InputError("yaml.duplicate_key", key.location, key=key))
            else:
                mapping[key] = value
        return mapping

    def _compose_key(self, event: Any, depth: int) -> LocatedString:
        key = self._compose_node(event, depth)
        if not isinstance(key, LocatedString):
            character = "{" if isinstance(key, YamlMapping) else "["
            raise InputError("yaml.special_first_character", key.location, character=character)
        if key == key.strip(NON_BREAKING_SPACES):
            return key
        self._add_error(InputError("yaml.non_breaking_beside_key", key.location, key=key.strip()))
        return make_located_string(key.strip(), key.location)

    def _report_key_without_value(
        self, mapping: YamlMapping, key: LocatedString, offset: int
    ) -> None:
        """Report the `key` at `offset`, which a comma cut off the last value of `mapping`."""
        previous_key, previous_value = next(reversed(mapping.items()), ("", ""))
        integer_part = _INTEGER_PART.fullmatch(str(previous_value))
        decimals = re.match(r",(\d+)", self._source[offset - 1 : offset + len(key)])
        if integer_part and decimals and previous_key not in PROSE_KEYS:
            error = _make_decimal_comma_error(f"{integer_part['digits']},{decimals[1]}")
        else:
            error = InputError("yaml.key_without_value", key=key)
        self._add_error(error.with_location(key.location))


def _make_decimal_comma_error(number: str) -> InputError:
    return InputError("yaml.decimal_comma", number=number, corrected=number.replace(",", "."))
