"""The variables of expressions, each with its domain."""

from typing import Annotated

from pydantic import BeforeValidator

from grader.kinds.base.schema_types import NameField
from grader.maths.numeric.domains import Domain


def _apply_default_domain(data: object) -> object:
    """Expand a name or a list of names to a mapping in which each is real."""
    names = [data] if isinstance(data, str) else data
    if isinstance(names, list) and all(isinstance(name, str) for name in names):
        return dict.fromkeys(names, "real")
    return data


VariablesField = Annotated[
    dict[NameField, Domain],
    BeforeValidator(
        _apply_default_domain, json_schema_input_type=str | list[str] | dict[str, Domain]
    ),
]
