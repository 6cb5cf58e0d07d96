"""Changing one value of a YAML text, and leaving every other character as it is.

Each function proposes texts in order of preference, and returns the first that the loader reads as
the expected data. A wrong guess about quoting or layout therefore cannot corrupt a file.
"""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, TypeAlias

import yaml

from grader.errors import InputError
from grader.spec.yaml_loader import parse_yaml, parse_yaml_with_recovery

Data: TypeAlias = str | list["Data"] | dict[str, "Data"]
DataPath: TypeAlias = tuple[str | int, ...]

_MAX_FLOW_WIDTH = 48
_PLAIN_SCALAR = re.compile(r"(?:[\w($\\<]|-\S)(?:[^\n\t,:?#\[\]{}]*[^\s,:?#\[\]{}])?")


class _Entry(NamedTuple):
    """An item or a key with its value. `start` is the offset of the key, the dash or the item."""

    start: int
    end: int
    key: Any
    value: Any


def load_data(source: str) -> dict[str, Data]:
    """Return the data of `source`, or raise its syntax errors. Texts have no final line break."""
    return {str(key): _convert_node(node) for key, node in parse_yaml(source, "").items()}


def get_value(data: Any, path: DataPath) -> Any:
    """Return the value at `path` in `data`, or None."""
    for step in path:
        if isinstance(data, list) and isinstance(step, int) and 0 <= step < len(data):
            data = data[step]
        else:
            data = data.get(step) if isinstance(data, dict) else None
    return data


def replace_value(source: str, path: DataPath, value: Data) -> str:
    """Replace the existing value at `path`."""
    expected = load_data(source)
    if get_value(expected, path) == value:
        return source
    get_value(expected, path[:-1])[path[-1]] = value
    parent, entries, index = _locate_entry(source, path)
    return _select_source(_iter_replacements(source, parent, entries[index], value, path), expected)


def insert_value(source: str, path: DataPath, value: Data, index: int | None = None) -> str:
    """Add the new key or last item `path`. A key goes at `index`, which is not 0, or else last."""
    expected, key = load_data(source), path[-1]
    collection = get_value(expected, path[:-1])
    if not collection and len(path) > 1:
        return replace_value(source, path[:-1], {key: value} if isinstance(key, str) else [value])
    index = index or len(collection)
    if isinstance(collection, dict):
        items = list(collection.items())
        collection.clear()
        collection.update([*items[:index], (key, value), *items[index:]])
    else:
        collection.append(value)
    parent, entries, _ = _locate_entry(source, (*path[:-1], 0))
    if not entries:
        raise InputError("app_editor.cannot_patch")
    offset = entries[index - 1].end
    prefix = f"{_format_flow(key)}:" if isinstance(key, str) else ""
    if parent.flow_style:
        texts = [f", {prefix} {text}".replace(",  ", ", ", 1) for text in _list_flow_texts(value)]
    else:
        offset, column = _find_line_end(source, offset), _get_column(source, entries[0].start)
        values = _iter_block_texts(value, column, len(path))
        texts = [f"\n{' ' * column}{prefix or '-'}{text}" for text in values]
    return _select_source((source[:offset] + text + source[offset:] for text in texts), expected)


def remove_value(source: str, path: DataPath) -> str:
    """Remove the key or item at `path`. Comments on other lines stay."""
    expected = load_data(source)
    collection = get_value(expected, path[:-1])
    del collection[path[-1]]
    if not collection and len(path) > 1:
        return replace_value(source, path[:-1], collection)
    parent, entries, index = _locate_entry(source, path)
    start, end, *_ = entries[index]
    if not parent.flow_style and _is_first_on_line(source, start):
        start, end = start - _get_column(source, start), _find_line_end(source, end) + 1
    elif index + 1 < len(entries):
        end = entries[index + 1].start
    elif index:
        start = entries[index - 1].end
    return _select_source([source[:start] + source[end:]], expected)


def rename_key(source: str, path: DataPath, name: str) -> str:
    """Give the key at `path` the new `name`, which its mapping must not have."""
    expected = load_data(source)
    mapping = get_value(expected, path[:-1])
    items = [(name if key == path[-1] else key, value) for key, value in mapping.items()]
    mapping.clear()
    mapping.update(items)
    _, entries, index = _locate_entry(source, path)
    start, end = entries[index].start, entries[index].key.end_mark.index
    texts = _list_flow_texts(name)
    return _select_source((source[:start] + text + source[end:] for text in texts), expected)


def move_entry(source: str, path: DataPath, offset: int) -> str:
    """Swap the entry at `path`, comments included, with the one at `offset`, which is -1 or 1."""
    expected = load_data(source)
    parent, entries, index = _locate_entry(source, path)
    if not 0 <= (index := min(index, index + offset)) < len(entries) - 1:
        return source
    collection = get_value(expected, path[:-1])
    items = list(collection.items() if isinstance(collection, dict) else collection)
    items[index], items[index + 1] = items[index + 1], items[index]
    collection.clear()
    (collection.update if isinstance(collection, dict) else collection.extend)(items)
    spans = [(entry.start, entry.end) for entry in entries[index : index + 2]]
    if not parent.flow_style and _is_first_on_line(source, entries[index].start):
        spans = [_find_commented_span(source, *span) for span in spans]
    (start, first_end), (second_start, end) = spans
    middle = source[second_start:end] + source[first_end:second_start] + source[start:first_end]
    return _select_source([source[:start] + middle + source[end:]], expected)


def _convert_node(node: Any) -> Data:
    if isinstance(node, dict):
        return {str(key): _convert_node(child) for key, child in node.items()}
    return list(map(_convert_node, node)) if isinstance(node, list) else str(node).rstrip("\n")


def _select_source(candidates: Iterable[str], expected: Data) -> str:
    expected_json = json.dumps(expected)  # Unlike equality, JSON tells the order of keys.
    for source in candidates:
        result = parse_yaml_with_recovery(source, "")
        if not result.errors and json.dumps(_convert_node(result.data)) == expected_json:
            return source
    raise InputError("app_editor.cannot_patch")


def _locate_entry(source: str, path: DataPath) -> tuple[Any, list[_Entry], int]:
    """Return the parent node of `path`, its entries, and the index of `path` among them."""
    node = yaml.compose(source, yaml.CBaseLoader)
    for step in path[:-1]:
        node = _list_entries(source, node)[_find_index(node, step)].value
    return node, _list_entries(source, node), _find_index(node, path[-1])


def _find_index(node: Any, step: str | int) -> int:
    return step if isinstance(step, int) else [key.value for key, _ in node.value].index(step)


def _list_entries(source: str, node: Any) -> list[_Entry]:
    if isinstance(node, yaml.MappingNode):
        return [_Entry(k.start_mark.index, _find_end(source, v), k, v) for k, v in node.value]
    entries = []
    for item in node.value:
        start = item.start_mark.index
        start = start if node.flow_style else source.rfind("-", 0, start)
        entries.append(_Entry(start, _find_end(source, item), None, item))
    return entries


def _find_end(source: str, node: Any) -> int:
    """Return the offset after the last character of `node`, before any blank line or comment."""
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    start: int = node.start_mark.index
    return start + len(source[start : node.end_mark.index].rstrip(" \n"))


def _get_column(source: str, offset: int) -> int:
    return offset - source.rfind("\n", 0, offset) - 1


def _is_first_on_line(source: str, offset: int) -> bool:
    return not source[offset - _get_column(source, offset) : offset].strip()


def _find_line_end(source: str, offset: int) -> int:
    return end if (end := source.find("\n", offset)) >= 0 else len(source)


def _find_commented_span(source: str, start: int, end: int) -> tuple[int, int]:
    """Extend a span to whole lines, and to the comments just above it at its indentation."""
    column = _get_column(source, start)
    start -= column
    while start and source.startswith(
        " " * column + "#", previous_start := source.rfind("\n", 0, start - 1) + 1
    ):
        start = previous_start
    return start, _find_line_end(source, end)


def _iter_replacements(
    source: str, parent: Any, entry: _Entry, value: Data, path: DataPath
) -> Iterator[str]:
    """Yield `source` with `value` in `entry`, first in the style of the value that it replaces."""
    node, column = entry.value, _get_column(source, entry.start)
    before, after = source[: node.start_mark.index], source[entry.end :]
    style = getattr(node, "style", None)
    if isinstance(value, str) and style in ("|", ">"):
        header, _, body = source[node.start_mark.index : entry.end].partition("\n")
        indent = re.search(r"^ *(?=\S)|\Z", body, re.MULTILINE)
        header = header.replace(">", "|", 1) if style == ">" and "\n" in value else header
        yield f"{before}{header}\n{_indent_lines(value, len(indent[0]) if indent else 0)}{after}"
    elif isinstance(value, str) and style and "\n" not in value:
        is_double = style == '"' and "\\" not in value
        yield before + (_double_quote(value) if is_double else _single_quote(value)) + after
    if not parent.flow_style:
        indicator_end = source.find(":", entry.key.end_mark.index) if entry.key else entry.start
        gap = source[indicator_end + 1 : node.start_mark.index]
        # A block would replace a comment after the key, or absorb one after the old value.
        for text in _iter_block_texts(value, column, len(path)):
            if "#" not in gap and not ("\n" in text and after.partition("\n")[0].strip()):
                is_inline = gap and "\n" not in gap + text
                yield (
                    before + text[1:] if is_inline else source[: indicator_end + 1] + text
                ) + after
    separator = "" if before[-1:] in " [" else " "
    if isinstance(value, str) and value and "\n" not in value:
        yield before + separator + value + after
    for text in _list_flow_texts(value):
        yield before + separator + text + after
        yield f"{before}  {text}{after}"  # A list may have had the indentation of its key.


def _iter_block_texts(value: Data, column: int, depth: int) -> Iterator[str]:
    """Yield what may follow the colon or the dash of an entry at `column`, to give it `value`."""
    if isinstance(value, str) and value:
        yield f" |\n{_indent_lines(value, column + 2)}" if "\n" in value else f" {value}"
    elif value:
        yield _format_block(value, column, is_section=depth == 1)
    yield from (f" {text}" for text in _list_flow_texts(value))


def _format_block(value: Data, column: int, *, is_section: bool = False) -> str:
    flow_text = _format_flow(value)
    if (
        isinstance(value, str)
        or not value
        or (len(flow_text) <= _MAX_FLOW_WIDTH and not is_section)
    ):
        return f" {flow_text}"
    indent = "\n" + " " * (column + 2)
    if isinstance(value, list):
        return "".join(f"{indent}- {_format_flow(item)}" for item in value)
    return "".join(
        f"{indent}{_format_flow(key)}:{_format_block(item, column + 2)}"
        for key, item in value.items()
    )


def _list_flow_texts(value: Data) -> list[str]:
    quoted = [_single_quote(value), _double_quote(value)] if isinstance(value, str) else []
    return [_format_flow(value), *quoted]


def _format_flow(value: Data) -> str:
    if isinstance(value, str):
        return value if _PLAIN_SCALAR.fullmatch(value) else _single_quote(value)
    if isinstance(value, list):
        return f"[{', '.join(map(_format_flow, value))}]"
    entries = (f"{_format_flow(key)}: {_format_flow(item)}" for key, item in value.items())
    return f"{{{', '.join(entries)}}}"


def _single_quote(text: str) -> str:
    # Inside quotes, the first of several line breaks is dropped.
    return "'" + re.sub(r"\n+", "\n\\g<0>        ", text.replace("'", "''")) + "'"


def _double_quote(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _indent_lines(text: str, column: int) -> str:
    return "\n".join(line and " " * column + line for line in text.split("\n"))
