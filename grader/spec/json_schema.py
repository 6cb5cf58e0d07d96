"""The JSON Schema of exercise, sheet and formula files, for editors.

The models do not declare the shorthands that their validators accept, so each validator is run on
sample values. A new shorthand therefore appears in the schema without a change here.
"""

import json
import operator
from collections.abc import Callable
from functools import reduce
from types import GenericAlias
from typing import Any, get_args

from pydantic import create_model
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema

from grader.kinds.base.part import Part
from grader.kinds.base.schema_types import (
    BOOLEAN_WORDS,
    NameField,
    VerbatimField,
    make_located_string,
)
from grader.kinds.registry import load_part_classes
from grader.messages import SourceLocation
from grader.spec.figures.registry import load_figure_models
from grader.spec.models import ExerciseFile, FileModel, FormulasFile, SheetFile
from grader.spec.yaml_loader import YamlList

_SAMPLE_WORD = make_located_string("Word", SourceLocation(""))
# An editor reads `12` and `true` as a number and a boolean, where the loader sees strings.
_SCALAR_SCHEMA = {"type": ["string", "number", "boolean"]}
_NUMBER_SCHEMA = {"type": ["number", "string"], "pattern": r"^\s*[-+]?[.\d]"}


def generate_json_schema() -> str:
    """Return the schema as JSON text."""
    models: list[type[FileModel]] = [_create_exercise_model(), SheetFile, FormulasFile]
    references, definitions = models_json_schema(
        [(model, "validation") for model in models], schema_generator=_SchemaGenerator
    )
    schema = {
        "$schema": _SchemaGenerator.schema_dialect,
        "title": "A grader exercise or sheet",
        "anyOf": list(references.values()),
        **definitions,
    }
    return json.dumps(schema, ensure_ascii=False, indent=1) + "\n"


def _create_exercise_model() -> type[ExerciseFile]:
    """Return `ExerciseFile` with all the kinds and figures, which the loader imports on demand."""
    any_part = reduce(operator.or_, load_part_classes().values())
    any_figure = reduce(operator.or_, load_figure_models())
    fields = ExerciseFile.model_fields
    overrides: dict[str, Any] = {
        "parts": (GenericAlias(dict, (VerbatimField, any_part)), fields["parts"]),
        "figures": (GenericAlias(dict, (NameField, any_figure)), fields["figures"]),
    }
    return create_model(
        ExerciseFile.__name__,
        __base__=ExerciseFile,
        __doc__=ExerciseFile.__doc__,
        **overrides,
    )


def _try_validator(validator: Callable[[Any], object], sample: object) -> object:
    """Return what `validator` makes of `sample`, or None if it rejects it."""
    try:
        return validator(sample)
    except ValueError:
        return None


def _make_case_insensitive_enum(words: list[str]) -> JsonSchemaValue:
    patterns = ("".join(f"[{char.lower()}{char.upper()}]" for char in word) for word in words)
    return {"anyOf": [{"enum": words}, {"type": "string", "pattern": f"^({'|'.join(patterns)})$"}]}


def _make_nullable(schema: JsonSchemaValue) -> JsonSchemaValue:
    """Return `schema` extended to an empty value, with its description still at the top level."""
    nullable: JsonSchemaValue = {"anyOf": [schema, {"type": "null"}]}
    if "description" in schema:
        nullable["description"] = schema["description"]
    return nullable


class _SchemaGenerator(GenerateJsonSchema):
    """Describes the YAML that the loader accepts, rather than the validated models."""

    ignored_warning_kinds = {"skipped-choice", "non-serializable-default"}  # noqa: RUF012

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def nullable_schema(self, schema: Any) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def int_schema(self, schema: Any) -> JsonSchemaValue:
        return {**super().int_schema(schema), "type": ["integer", "string"], "pattern": r"^\d+$"}

    def tagged_union_schema(self, schema: Any) -> JsonSchemaValue:
        return {"anyOf": [self.generate_inner(choice) for choice in schema["choices"].values()]}

    def function_plain_schema(self, schema: Any) -> JsonSchemaValue:
        declared = super().function_plain_schema(schema)
        if declared == {"type": "boolean"}:
            return {"anyOf": [declared, _make_case_insensitive_enum(list(BOOLEAN_WORDS))]}
        types = {option.get("type") for option in declared.get("anyOf", ())}
        if types == {"string", "number"}:
            accepts_words = _try_validator(schema["function"]["function"], _SAMPLE_WORD)
            return dict(_SCALAR_SCHEMA if accepts_words else _NUMBER_SCHEMA)
        if {"string", "number"} <= types and "boolean" not in types:
            declared["anyOf"].append({"type": "boolean"})
        return declared

    def function_before_schema(self, schema: Any) -> JsonSchemaValue:
        declared, validator = super().function_before_schema(schema), schema["function"]["function"]
        expanded_word = _try_validator(validator, _SAMPLE_WORD)
        if expanded_word == _SAMPLE_WORD.lower() and "enum" in declared:
            return _make_case_insensitive_enum(declared["enum"])
        shorthands: list[JsonSchemaValue] = []
        if isinstance(expanded_word, list | tuple | dict):
            shorthands.append(dict(_SCALAR_SCHEMA))
        if isinstance(_try_validator(validator, YamlList([_SAMPLE_WORD])), dict):
            shorthands.append({"type": "array", "items": dict(_SCALAR_SCHEMA)})
        if isinstance(_try_validator(validator, {_SAMPLE_WORD: _SAMPLE_WORD}), list | tuple):
            shorthands.append(declared["items"])
        return {"anyOf": [declared, *shorthands]} if shorthands else declared

    def model_schema(self, schema: Any) -> JsonSchemaValue:
        model, result = schema["cls"], super().model_schema(schema)
        properties = result["properties"]
        if issubclass(model, Part):
            kinds = get_args(model.model_fields["kind"].annotation)
            properties["kind"] = _make_case_insensitive_enum(list(kinds))
        if issubclass(model, Part | FileModel):
            for name in properties.keys() - result.get("required", ()):
                properties[name] = _make_nullable(properties[name])
        return result
