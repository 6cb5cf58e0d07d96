"""The type of each field of the form, derived from the pydantic models of an exercise file."""

from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias, Union, get_args, get_origin

from pydantic import BaseModel

from grader.kinds.base.part import Part
from grader.kinds.registry import load_part_classes
from grader.maths.numeric.rational import Rational
from grader.maths.parsing.formula import Formula
from grader.services.editing.yaml_patch import Data
from grader.spec.figures.base import FigureModel
from grader.spec.figures.registry import load_figure_models
from grader.spec.models import ExerciseFile
from grader.spec.parameters import LinkedParameters, OneOfParameter
from grader.text.templating.template import Template

Model: TypeAlias = type[BaseModel]
Widget: TypeAlias = Literal[
    "formula", "text", "word", "number", "constant", "boolean", "option", "list", "mapping", "model"
]

# The order of the form. Other keys follow in the order of their model.
_KEY_ORDER = """title subject level language skills statement parameters quantities
sequences require figures parts ask say event is answer right min max mean deviation step one_of
columns rows cells choices model rubric form decimals unit points variables why mistakes"""
_KEY_RANKS = {key: rank for rank, key in enumerate(_KEY_ORDER.split())}
_WIDGETS: dict[object, Widget] = {
    Formula: "formula",
    Template: "text",
    Rational: "number",
    int: "number",
    bool: "boolean",
    object: "constant",
}


class FieldType(NamedTuple):
    """How a value is edited. A list or a mapping has an `item` type; a model is one of `models`."""

    widget: Widget
    item: Any = None
    options: tuple[str, ...] = ()
    models: tuple[Model, ...] = ()


class ModelField(NamedTuple):
    type: FieldType
    is_required: bool
    default: object


class ResolvedValue(NamedTuple):
    """A value in full, with the type that fits it. If the source has a shorthand, as a formula
    for a quantity, `shorthand_step` is the key or index that it omits."""

    type: FieldType
    data: Any
    model: Model | None = None
    shorthand_step: str | int | None = None

    def get_child_type(self, step: str | int) -> FieldType:
        if self.model is None:
            return self.type.item or FieldType("constant")
        field = describe_model(self.model).get(str(step))
        return field.type if field else FieldType("constant")


EXERCISE_TYPE = FieldType("model", models=(ExerciseFile,))


@cache
def describe_model(model: Model) -> dict[str, ModelField]:
    """Return the fields of `model` by YAML key, in the order of the form."""
    model.model_rebuild()  # Resolves forward references.
    fields = {}
    for name, field in model.model_fields.items():
        field_type = _describe_annotation(field.annotation)
        if name == "answer" and field_type.widget == "list":
            field_type = field_type.item  # One formula may give the whole list.
        fields[field.alias or name] = ModelField(field_type, field.is_required(), field.default)
    return dict(sorted(fields.items(), key=lambda item: _KEY_RANKS.get(item[0], len(_KEY_RANKS))))


def get_kind(model: Model) -> str | None:
    """Return the `kind` that selects `model`, if it is a part."""
    return describe_model(model)["kind"].type.options[0] if issubclass(model, Part) else None


def resolve_value(field_type: FieldType, data: Data | None) -> ResolvedValue:
    """Fit `field_type` to `data`. Data of an unexpected shape gets a generic type."""
    widget, models = field_type.widget, field_type.models
    if widget == "mapping" and field_type.item.widget == "option" and not isinstance(data, dict):
        return resolve_value(FieldType("list", FieldType("word")), data)  # Variables, as letters.
    if widget == "list":
        if isinstance(data, list) or not data:
            return ResolvedValue(field_type, data or [])
        return ResolvedValue(field_type, [data], shorthand_step=0)
    if widget in ("mapping", "model") and (isinstance(data, dict) or not data):
        mapping = data if isinstance(data, dict) else {}
        return ResolvedValue(
            field_type, mapping, _select_model(models, mapping) if models else None
        )
    if len(models) == 1:
        key = next(iter(describe_model(models[0])))
        return ResolvedValue(field_type, {key: data}, models[0], key)
    scalar_type = FieldType("constant") if widget in ("mapping", "model") else field_type
    if isinstance(data, list | dict):
        return ResolvedValue(
            FieldType("list" if isinstance(data, list) else "mapping", scalar_type), data
        )
    return ResolvedValue(scalar_type, data or "")


def _select_model(models: tuple[Model, ...], data: dict[str, Data]) -> Model:
    if issubclass(models[0], Part):
        kind = str(data.get("kind", "")).lower()
        return next((model for model in models if get_kind(model) == kind), models[0])
    if LinkedParameters in models and isinstance(cases := data.get("one_of"), list):
        return LinkedParameters if cases and isinstance(cases[0], dict) else OneOfParameter

    def count_matches(model: Model) -> tuple[int, int]:
        fields = [field for key, field in describe_model(model).items() if key in data]
        return sum(field.is_required for field in fields), len(fields)

    return max(models, key=count_matches)


def _describe_annotation(annotation: Any) -> FieldType:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _describe_annotation(arguments[0])
    if origin in (Union, UnionType):
        types = [_describe_annotation(member) for member in arguments if member is not NoneType]
        if models := tuple(model for member in types for model in member.models):
            return FieldType("model", models=models)
        if options := tuple(option for member in types for option in member.options):
            return FieldType("option", options=options)
        is_formula = any(member.widget == "formula" for member in types)
        return types[0] if len(types) == 1 else FieldType("formula" if is_formula else "constant")
    if origin is Literal:
        return FieldType("option", options=tuple(map(str, arguments)))
    if origin in (tuple, list):
        return FieldType("list", _describe_annotation(arguments[0]))
    if origin is dict:
        return FieldType("mapping", _describe_annotation(arguments[1]))
    if annotation is Part:
        return FieldType("model", models=tuple(load_part_classes().values()))
    if annotation is FigureModel:
        return FieldType("model", models=tuple(load_figure_models()))
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return FieldType("model", models=(annotation,))
    is_word = isinstance(annotation, type) and issubclass(annotation, str)
    return FieldType(_WIDGETS.get(annotation, "word" if is_word else "constant"))
