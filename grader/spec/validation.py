"""Validation of parsed YAML against a pydantic model, with located and coded errors."""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from typing import Any, TypeAlias, TypeVar, get_args

from pydantic import ValidationError

from grader.errors import InputError, InputErrorGroup, find_closest_match
from grader.kinds.base.schema_types import LocatedString, SchemaModel, make_located_string
from grader.kinds.registry import PART_CLASS_PATHS, load_part_class, load_part_classes
from grader.messages import SourceLocation
from grader.spec.figures.registry import load_figure_models
from grader.spec.yaml_loader import YamlList, YamlMapping, YamlNode

_Model = TypeVar("_Model", bound=SchemaModel)
_Path: TypeAlias = tuple[int | str, ...]
_ErrorDetails: TypeAlias = Mapping[str, Any]

# Our code for each of pydantic's error types.
_TYPE_ERROR_CODES = {
    "dict_type": "keys.expected_named_entries",
    "tuple_type": "keys.expected_list",
    "int_parsing": "keys.expected_integer",
    "int_type": "keys.expected_integer",
}
# The same, with the name of the limit in the error's context.
_LIMIT_ERROR_CODES = {
    "greater_than_equal": ("keys.too_small", "ge"),
    "less_than_equal": ("keys.too_large", "le"),
    "too_short": ("keys.too_few_items", "min_length"),
    "too_long": ("keys.too_many_items", "max_length"),
}


def validate_model(model: type[_Model], data: YamlMapping) -> _Model:
    """Return `data` as a `model`, or raise all its errors in line order. Normalizes `data`."""
    _normalize_mapping(model, data)
    try:
        return model.model_validate(data)
    except ValidationError as validation_error:
        all_details = validation_error.errors(include_url=False)
    errors = [
        _convert_error(details, model, data)
        for details in all_details
        if not _is_secondary_error(details, all_details)
    ]
    raise InputErrorGroup(sorted(errors, key=lambda error: error.line))


def _normalize_mapping(model: type[SchemaModel], data: YamlMapping) -> None:
    """Remove the empty optional keys of `data` and its parts, and lowercase each part's `kind`."""
    for name, field in model.model_fields.items():
        if not field.is_required() and data.get(field.alias or name) == "":
            del data[field.alias or name]
    parts = data.get("parts")
    for part in parts.values() if isinstance(parts, YamlMapping) else ():
        if isinstance(part, YamlMapping):
            if isinstance(kind := part.get("kind"), LocatedString):
                part["kind"] = make_located_string(kind.lower(), kind.location)
            if part_class := _find_part_class(part):
                _normalize_mapping(part_class, part)


def _is_secondary_error(details: _ErrorDetails, all_details: Sequence[_ErrorDetails]) -> bool:
    """Return whether `details` only follows from another error.

    A key is missing because it is misspelt, or a list is too short because its items are invalid.
    """
    path = details["loc"]
    if details["type"] == "too_short":
        return any(
            other is not details and other["loc"][: len(path)] == path for other in all_details
        )
    return details["type"] == "missing" and any(
        other["type"] == "extra_forbidden"
        and other["loc"][:-1] == path[:-1]
        and find_closest_match(str(other["loc"][-1]), [str(path[-1])])
        for other in all_details
    )


def _convert_error(
    details: _ErrorDetails, model: type[SchemaModel], data: YamlMapping
) -> InputError:
    """Return our error for one of the pydantic errors that validating `data` raised."""
    path, error_type, context = details["loc"], details["type"], details.get("ctx", {})
    location, parent = _locate_path(path, data)
    # The other steps are list indexes, `<union tags>` and `[key]`.
    keys = [step for step in path if isinstance(step, str) and step[:1] not in "<["]
    key = keys[-1] if keys else ""
    if error_type == "value_error" and isinstance(error := context["error"].args[0], InputError):
        return error.with_location(location)
    if error_type == "extra_forbidden":
        own_model: type[SchemaModel] | None = model if len(path) == 1 else None
        if path[:-2] == ("parts",):
            own_model = _find_part_class(parent)
        elif path[1:] and path[0] not in ("parts", "figures"):
            own_model = _infer_nested_model(model, str(path[0]), parent)
        return _make_unknown_key_error(str(path[-1]), own_model, parent).with_location(location)
    if error_type == "missing":
        code = "keys.missing" if isinstance(path[-1], str) else "keys.missing_item"
        return InputError(code, location, key=key)
    if error_type == "model_type":
        code = "keys.expected_mappings" if isinstance(path[-1], int) else "keys.expected_mapping"
        return InputError(code, location, key=key, example=_get_main_key(context["class_name"]))
    if error_type == "literal_error":
        options = re.findall(r"'([^']*)'", context["expected"])
        return _make_option_error(key, details["input"], options, location)
    if error_type in _LIMIT_ERROR_CODES:
        code, limit_name = _LIMIT_ERROR_CODES[error_type]
        return InputError(code, location, key=key, limit=context[limit_name])
    return InputError(_TYPE_ERROR_CODES.get(error_type, "keys.invalid"), location, key=key)


def _find_part_class(part: YamlMapping) -> type[SchemaModel] | None:
    kind = str(part.get("kind") or "number")
    return load_part_class(kind) if kind in PART_CLASS_PATHS else None


def _make_unknown_key_error(
    key: str, model: type[SchemaModel] | None, mapping: YamlMapping
) -> InputError:
    """Return the error for the extra `key` of `mapping`, whose `model` may be unknown."""
    likeliest_keys = _list_keys(_infer_model(mapping, extra_key=key))
    allowed_keys = _list_keys(model) if model else likeliest_keys
    if key in likeliest_keys:
        return InputError("keys.misplaced", key=key)
    suggestion = find_closest_match(key, allowed_keys)
    return InputError("keys.unknown", key=key, keys=allowed_keys, suggestion=suggestion)


def _make_option_error(
    key: str, value: object, options: list[str], location: SourceLocation
) -> InputError:
    if not isinstance(value, str):
        return InputError("keys.expected_option", location, key=key, options=options)
    return InputError("keys.unknown_option", location, key=key, value=value, options=options)


def _locate_path(path: _Path, root: YamlMapping) -> tuple[SourceLocation, YamlMapping]:
    """Return the location of the last step of `path` that exists, and the enclosing mapping."""
    location, parent = root.location, root
    node: YamlNode = root
    for step in path:
        if isinstance(node, YamlMapping) and step in node:
            key = next(key for key in node if key == step)
            assert isinstance(key, LocatedString)
            location, parent, node = key.location, node, node[key]
        elif isinstance(node, YamlList) and isinstance(step, int) and step < len(node):
            node = node[step]
            location = node.location
    return location, parent


def _infer_nested_model(
    model: type[SchemaModel], key: str, mapping: YamlMapping
) -> type[SchemaModel] | None:
    """Return the likeliest model of `mapping` among those that `key` of `model` may contain."""
    fields = model.model_fields.items()
    pending: list[object] = [x.annotation for name, x in fields if (x.alias or name) == key]
    candidates: list[type[SchemaModel]] = []
    while pending:
        pending += get_args(annotation := pending.pop(0))
        if (
            isinstance(annotation, type)
            and issubclass(annotation, SchemaModel)
            and annotation not in candidates
        ):
            candidates.append(annotation)
            pending += (field.annotation for field in annotation.model_fields.values())
    return _infer_model(mapping, candidates) if candidates else None


def _infer_model(
    mapping: YamlMapping, candidates: Sequence[type[SchemaModel]] = (), extra_key: str = ""
) -> type[SchemaModel]:
    """Return the model whose keys best match those of `mapping`, even misspelt, among
    `candidates`, or else among all. A tie goes to a model that has `extra_key`."""

    def count_matches(model: type[SchemaModel]) -> tuple[int, bool, float]:
        keys = _list_keys(model)
        exact_count = sum(key in keys for key in mapping)
        matches = ((key, find_closest_match(key, keys) or "") for key in mapping)
        similarity = sum(SequenceMatcher(None, *match).ratio() for match in matches)
        return exact_count, extra_key in keys, similarity

    # `mapping` may belong to a model that the file has not caused to be imported.
    load_part_classes()
    load_figure_models()
    return max(candidates or _iter_subclasses(SchemaModel), key=count_matches)


def _get_main_key(model_name: str) -> str:
    """Return the first required key of the model named `model_name`, or else its first key."""
    model = next(model for model in _iter_subclasses(SchemaModel) if model.__name__ == model_name)
    name, field = max(model.model_fields.items(), key=lambda item: item[1].is_required())
    return field.alias or name


def _list_keys(model: type[SchemaModel]) -> list[str]:
    return [field.alias or name for name, field in model.model_fields.items()]


def _iter_subclasses(base: type[SchemaModel]) -> Iterator[type[SchemaModel]]:
    """Yield the subclasses of `base`, in an order that does not depend on the import order."""
    for model in sorted(base.__subclasses__(), key=lambda model: model.__module__):
        yield from _iter_subclasses(model)
        yield model
