"""Applying one action of the form to the source text of an exercise."""

import re
from functools import cache
from itertools import chain, count
from typing import Any, Literal

from msgspec import Struct

from grader.errors import InputError
from grader.maths.formatting.numbers import Language
from grader.maths.parsing.formula import KEYWORDS, NAME_PATTERN
from grader.paths import TEMPLATES
from grader.services.editing import yaml_patch
from grader.services.editing.field_types import (
    EXERCISE_TYPE,
    FieldType,
    Model,
    ResolvedValue,
    describe_model,
    get_kind,
    resolve_value,
)
from grader.services.editing.form import build_form, list_value_names
from grader.services.editing.typed_text import normalize_formula, normalize_number
from grader.services.editing.yaml_patch import Data, DataPath, get_value, load_data

_VALUE_SECTIONS = ("parameters", "quantities", "figures")
_NAME_PATTERNS = {"parts": "q{}", "figures": "figure{}", "sequences": "u({})"}
_LETTERS = "abcdkmnpqrs"


class Edit(Struct, frozen=True):
    """An action on the field at `path`. `value` is the text to set, the new name, or the name of
    the model to add or to convert to."""

    action: Literal["set", "add", "remove", "rename", "convert", "up", "down"]
    path: tuple[str | int, ...]
    value: str = ""


class EditResult(Struct, frozen=True):
    """The new `source`, and the `path` and stored `value` of the field that the edit produced."""

    source: str
    path: DataPath
    value: str = ""


def load_starter_source(language: Language) -> str:
    """Return the small working exercise from which a new one starts."""
    return (TEMPLATES / "starter" / language / "editor_exercise.yaml").read_text("utf-8")


def apply_edit(source: str, edit: Edit) -> EditResult:
    """Return the result of `edit`. Raises `ValueError` if its path is not a field of `source`."""
    data, path = load_data(source), edit.path
    values = _resolve_path(data, path)
    if edit.action == "set":
        text = _normalize_text(edit.value, values[-1].type, path, data)
        return EditResult(_set_text(source, path, text), path, text)
    if edit.action == "add":
        return _add_entry(source, path, values[-1], edit.value)
    if edit.action == "convert":
        return EditResult(_convert_model(source, path, values[-1], edit.value), path)
    if get_value(values[-2].data, path[-1:]) is None:
        raise ValueError(f"No entry at path {path}")
    source = _expand_shorthands(source, path)
    if edit.action == "rename":
        name = edit.value.strip()
        return EditResult(_rename_entry(source, path, name), (*path[:-1], name))
    if edit.action == "remove":
        return EditResult(_remove_entry(source, path), path[:-1])
    offset = -1 if edit.action == "up" else 1
    step = path[-1] + offset if isinstance(path[-1], int) else path[-1]
    return EditResult(yaml_patch.move_entry(source, path, offset), (*path[:-1], step))


def _resolve_path(data: Data, path: DataPath) -> list[ResolvedValue]:
    """Return the root and the value at each step of `path`."""
    values = [resolve_value(EXERCISE_TYPE, data)]
    for step in path:
        parent = values[-1]
        if not isinstance(parent.data, list if isinstance(step, int) else dict):
            raise ValueError(f"No field at path {path}")
        values.append(resolve_value(parent.get_child_type(step), get_value(parent.data, (step,))))
    if not path:
        raise ValueError("The path is empty")
    return values


def _holds_formula(field_type: FieldType, path: DataPath) -> bool:
    """Return whether the field is a formula. In a figure, so is any value of no declared type."""
    is_in_figure = path[:1] == ("figures",)
    return field_type.widget == "formula" or (field_type.widget == "constant" and is_in_figure)


def _normalize_text(text: str, field_type: FieldType, path: DataPath, data: dict[str, Data]) -> str:
    text = re.sub(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ufeff\r]|[ \t]+(?=\n)", "", text)
    text = re.sub(r"[\v\f\u2028\u2029]", "\n", text).strip()
    if _holds_formula(field_type, path):
        return normalize_formula(text, list_value_names(build_form(data)))
    return normalize_number(text) if field_type.widget in ("number", "constant") else text


def _expand_shorthands(source: str, path: DataPath) -> str:
    """Write out each shorthand among the ancestors of `path`."""
    for length, value in enumerate(_resolve_path(load_data(source), path)[:-1]):
        if value.shorthand_step is not None:
            source = yaml_patch.replace_value(source, path[:length], value.data)
    return source


def _is_optional_key(parent: ResolvedValue, step: str | int) -> bool:
    if parent.model is None:
        return False
    field = describe_model(parent.model).get(str(step))
    return not (field and field.is_required)


def _set_text(source: str, path: DataPath, text: str) -> str:
    data = load_data(source)
    values = _resolve_path(data, path)
    steps = zip(path, values, strict=False)
    source_path = tuple(step for step, parent in steps if step != parent.shorthand_step)
    is_present = get_value(data, source_path) is not None
    is_shorthand = values[-2].shorthand_step == path[-1]
    if not text and not is_shorthand and _is_optional_key(values[-2], path[-1]):
        return yaml_patch.remove_value(source, source_path) if is_present else source
    if is_present:
        return yaml_patch.replace_value(source, source_path, text)
    return _put_value(_expand_shorthands(source, path), path, text)


def _put_value(source: str, path: DataPath, value: Data) -> str:
    """Set the value at `path`, creating its ancestors. A new key goes where the form shows it."""
    data, step = load_data(source), path[-1]
    if get_value(data, path) is not None:
        return yaml_patch.replace_value(source, path, value)
    if (collection := get_value(data, path[:-1])) is None:
        return _put_value(source, path[:-1], {step: value} if isinstance(step, str) else [value])
    index = None
    if (model := _resolve_path(data, path)[-2].model) and step in describe_model(model):
        keys = list(describe_model(model))
        earlier_keys = keys[: keys.index(str(step))]
        index = max((i + 1 for i, key in enumerate(collection) if key in earlier_keys), default=0)
    return yaml_patch.insert_value(source, path, value, index)


def _remove_entry(source: str, path: DataPath) -> str:
    """Remove the entry at `path`, with its collection if that is optional and becomes empty."""
    values = _resolve_path(load_data(source), path)
    if len(path) > 1 and len(values[-2].data) == 1 and _is_optional_key(values[-3], path[-2]):
        path = path[:-1]
    return yaml_patch.remove_value(source, path)


@cache
def _load_examples(language: str) -> dict[str, Data]:
    return load_data((TEMPLATES / "editor_items" / f"{language}.yaml").read_text("utf-8"))


def _get_example(data: dict[str, Data], name: str) -> Any:
    language = "en" if str(data.get("language")).lower() == "en" else "fr"
    return _load_examples(language).get(name)


def _find_model(field_type: FieldType, name: str) -> Model:
    return next((m for m in field_type.models if m.__name__ == name), field_type.models[0])


def _make_item(data: dict[str, Data], field_type: FieldType, model_name: str = "") -> Any:
    """Return the example of a new value of `field_type`, or else a blank one."""
    if field_type.widget == "list":
        return [_make_item(data, field_type.item)]
    if field_type.widget != "model":
        return {} if field_type.widget == "mapping" else ""
    model = _find_model(field_type, model_name)
    blank = {key: "" for key, field in describe_model(model).items() if field.is_required}
    kind = {"kind": get_kind(model)} if "kind" in blank else {}
    return _get_example(data, model.__name__) or blank | kind or ""


def _add_entry(source: str, path: DataPath, target: ResolvedValue, model_name: str) -> EditResult:
    data = load_data(source)
    if target.type.widget not in ("list", "mapping"):
        raise ValueError(f"No collection at path {path}")
    item = _make_item(data, target.type.item, model_name)
    step: str | int = len(target.data)
    if isinstance(target.data, dict):
        used_names = {*target.data, *list_value_names(build_form(data))}
        pattern = _NAME_PATTERNS.get(str(path[-1]))
        numbered_names = map((pattern or "v{}").format, count(len(target.data) + 1))
        names = chain("" if pattern else _LETTERS, numbered_names)
        step = next(name for name in names if name not in used_names)
    elif target.data and target.type.item.widget in ("list", "mapping"):
        item = target.data[-1]  # A row or a case must have the shape of the others.
    source = _put_value(_expand_shorthands(source, (*path, step)), (*path, step), item)
    if path == ("figures",):  # A figure that no text shows is an error.
        statement = f"{data.get('statement', '')}\n\n<< {step} >>".strip()
        source = _put_value(source, ("statement",), statement)
    return EditResult(source, (*path, step))


def _convert_model(source: str, path: DataPath, target: ResolvedValue, model_name: str) -> str:
    """Give the value at `path` another model. It keeps the keys that have the same type in both."""
    if target.model is None:
        raise ValueError(f"No model at path {path}")
    model = _find_model(target.type, model_name)
    old_fields, fields = describe_model(target.model), describe_model(model)
    kept_keys = {
        key
        for key in target.data.keys() & fields.keys() & old_fields.keys()
        if fields[key].type == old_fields[key].type
    }
    for key, value in _make_item(load_data(source), target.type, model_name).items():
        if key not in kept_keys:
            source = _put_value(source, (*path, key), value)
            kept_keys.add(key)
    for key in target.data.keys() - kept_keys:
        source = yaml_patch.remove_value(source, (*path, key))
    return source


def _rename_entry(source: str, path: DataPath, name: str) -> str:
    """Rename the key at `path`. The formulas and texts that use a renamed value follow."""
    data, old_name = load_data(source), str(path[-1])
    if name == old_name:
        return source
    form, is_value = build_form(data), len(path) == 2 and path[0] in _VALUE_SECTIONS
    if not name or (is_value and (name in KEYWORDS or not re.fullmatch(NAME_PATTERN, name))):
        raise InputError("app_editor.invalid_name", name=name)
    if name in get_value(data, path[:-1]) or (is_value and name in list_value_names(form)):
        raise InputError("app_editor.name_in_use", name=name)
    # The first group matches what is not a reference: a quoted word, a filter or an attribute.
    reference = re.compile(
        rf"""("[^"]*"|'[^']*'|[|.] *\w+)|(?<!\w){re.escape(old_name)}(?![^\W²³])"""
    )

    def rename_references(code: str) -> str:
        return reference.sub(lambda match: match[1] or name, code)

    for field in form.iter_fields() if is_value else ():
        text, widget = field.value, field.type.widget
        if _holds_formula(field.type, field.path):
            text = rename_references(text)
        elif widget == "text":
            text = re.sub(r"(?s)<<.*?>>|<%.*?%>", lambda tag: rename_references(tag[0]), text)
        if text != field.value:
            source = yaml_patch.replace_value(source, field.source_path, text)
    return yaml_patch.rename_key(source, path, name)
