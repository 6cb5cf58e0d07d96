"""The tree of fields that the form shows for the data of an exercise."""

from collections.abc import Iterator

from msgspec import Struct, field

from grader.kinds.base.part import Part
from grader.kinds.base.schema_types import BOOLEAN_WORDS
from grader.maths.numeric.rational import Rational
from grader.services.editing.field_types import (
    EXERCISE_TYPE,
    FieldType,
    Model,
    describe_model,
    resolve_value,
)
from grader.services.editing.yaml_patch import Data, DataPath
from grader.spec.models import ExerciseFile
from grader.spec.parameters import Parameter

# The optional keys that are shown even when absent, by base class. `object` stands for any model.
_COMMON_KEYS: dict[type, set[str]] = {
    ExerciseFile: {"title", "subject", "level", "skills", "statement"}
    | {"parameters", "quantities", "require", "figures"},
    Part: {"ask", "points", "decimals", "mistakes", "model", "rubric", "cells", "columns", "rows"},
    Parameter: {"step"},
    object: {"right"},
}


class FormField(Struct):
    """One value of the exercise. `source_path` omits the steps of `path` that a shorthand does.

    `owner` is the model that has this field as a key. `children` are shown at once, and
    `optional_children` under "more options".
    """

    path: DataPath
    source_path: DataPath
    type: FieldType
    value: str = ""
    default: str = ""
    model: Model | None = None
    owner: Model | None = None
    children: list["FormField"] = field(default_factory=list)
    optional_children: list["FormField"] = field(default_factory=list)

    @property
    def is_unknown(self) -> bool:
        """Whether this is a key that its `owner` does not have."""
        return self.owner is not None and self.path[-1] not in describe_model(self.owner)

    def iter_fields(self) -> Iterator["FormField"]:
        """Yield this field and its descendants, except the optional ones."""
        yield self
        for child in self.children:
            yield from child.iter_fields()


def build_form(data: dict[str, Data]) -> FormField:
    """Return the form of the exercise `data`, which need not be valid."""
    return _build_field(EXERCISE_TYPE, data, (), ())


def list_value_names(form: FormField) -> list[str]:
    """Return the names that a text or a formula of the exercise can use."""
    names = []
    for section in form.children:
        if section.path[0] in ("parameters", "quantities", "figures"):
            for entry in section.children:
                members = [each.path[-1] for each in entry.iter_fields() if _is_case_member(each)]
                names += members or [entry.path[-1]]
    return list(dict.fromkeys(map(str, names)))


def _is_case_member(form_field: FormField) -> bool:
    match form_field.path:
        case ("parameters", _, "one_of", int(), str()):
            return True
    return False


def _build_field(
    field_type: FieldType, data: Data | None, path: DataPath, source_path: DataPath
) -> FormField:
    value = resolve_value(field_type, data)
    result = FormField(path, source_path, value.type, model=value.model)
    if isinstance(value.data, str):
        result.value = value.data
        if value.type.widget == "boolean" and value.data.lower() in BOOLEAN_WORDS:
            result.value = str(BOOLEAN_WORDS[value.data.lower()]).lower()
        return result
    entries = dict(enumerate(value.data)) if isinstance(value.data, list) else value.data
    fields = describe_model(value.model) if value.model else {}
    for step in dict.fromkeys([*fields, *entries]):
        child_source_path = source_path if step == value.shorthand_step else (*source_path, step)
        child_type = value.get_child_type(step)
        child = _build_field(child_type, entries.get(step), (*path, step), child_source_path)
        child.owner, is_shown = value.model, step in entries
        if value.model and step in fields:
            # The choice of a model stands for `kind`, and `format` has one possible value.
            if step == "format" or (step == "kind" and len(value.type.models) > 1):
                continue
            is_shown = is_shown or fields[step].is_required or _is_common(value.model, step)
            is_shown = is_shown or (not entries and step == next(iter(fields)))
            if isinstance(fields[step].default, str | int | Rational):
                child.default = str(fields[step].default).lower()
        (result.children if is_shown else result.optional_children).append(child)
    return result


def _is_common(model: Model, key: str) -> bool:
    return any(issubclass(model, base) and key in keys for base, keys in _COMMON_KEYS.items())
