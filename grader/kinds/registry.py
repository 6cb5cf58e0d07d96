"""The answer kinds, by the name that exercise files give them.

A kind is imported on first use, so that start-up time does not grow with the number of kinds.
"""

from pkgutil import resolve_name
from typing import cast

from grader.kinds.base.part import Part

PART_CLASS_PATHS = {
    "number": "grader.kinds.number:NumberPart",
    "choice": "grader.kinds.choice:ChoicePart",
    "expression": "grader.kinds.expression:ExpressionPart",
    "equation": "grader.kinds.equation:EquationPart",
    "vector": "grader.kinds.vector:VectorPart",
    "table": "grader.kinds.table:TablePart",
    "set": "grader.kinds.set:SetPart",
    "interval": "grader.kinds.interval:IntervalPart",
    "sign_table": "grader.kinds.sign_table:SignTablePart",
    "variation_table": "grader.kinds.variation_table:VariationTablePart",
    "text": "grader.kinds.text:TextPart",
    "open": "grader.kinds.open:OpenPart",
}


def load_part_class(kind: str) -> type[Part]:
    """Import and return the class of `kind`, which is a key of `PART_CLASS_PATHS`."""
    return cast(type[Part], resolve_name(PART_CLASS_PATHS[kind]))


def load_part_classes() -> dict[str, type[Part]]:
    """Import every kind, and return the classes by kind."""
    return {kind: load_part_class(kind) for kind in PART_CLASS_PATHS}
