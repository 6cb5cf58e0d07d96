"""The `sequences` of an exercise, whose keys are written as in a textbook: u(0) and u(n+1)."""

import re
from collections.abc import Mapping

from msgspec import Struct

from grader.errors import InputError
from grader.kinds.base.schema_types import LocatedString
from grader.maths.nodes import Call, Node, walk
from grader.maths.parsing.formula import NAME_PATTERN, Formula
from grader.messages import SourceLocation

_KEY_PATTERN = re.compile(
    rf"(?P<name>{NAME_PATTERN})\((?:(?P<index>-?[0-9]{{1,6}})"
    rf"|(?P<variable>{NAME_PATTERN})(?:\+(?P<offset>[0-9]))?)\)"
)


class SequenceDefinition(Struct, frozen=True):
    """A sequence: its `initial_terms` by index, and the `rule` for the term at `variable` +
    `offset`."""

    location: SourceLocation
    initial_terms: Mapping[int, Formula]
    rule: Formula
    variable: str
    offset: int

    @property
    def formulas(self) -> list[Formula]:
        return [*self.initial_terms.values(), self.rule]


def parse_sequences(entries: Mapping[LocatedString, Formula]) -> dict[str, SequenceDefinition]:
    """Group the `entries` of the key `sequences` by sequence, or raise `InputError`."""
    initial_terms: dict[str, dict[int, Formula]] = {}
    locations: dict[str, SourceLocation] = {}
    definitions: dict[str, SequenceDefinition] = {}
    for key, formula in entries.items():
        if not (match := _KEY_PATTERN.fullmatch("".join(key.split()))):
            raise InputError("indexed.invalid_key", key.location, key=str(key))
        terms = initial_terms.setdefault(name := match["name"], {})
        locations[name] = key.location
        if (int(match["index"]) in terms) if match["index"] else (name in definitions):
            raise InputError("indexed.defined_twice", key.location, key=str(key))
        if match["index"]:
            terms[int(match["index"])] = formula
        else:
            variable, offset = match["variable"], int(match["offset"] or 0)
            definitions[name] = SequenceDefinition(key.location, terms, formula, variable, offset)
    for name, terms in initial_terms.items():
        if name not in definitions:
            raise InputError("indexed.no_rule", locations[name], name=name)
        is_own_term = name in list_called_names(definitions[name].rule.tree)
        count = max(definitions[name].offset, is_own_term)
        first_index = min(terms, default=0)
        if missing := set(range(first_index, first_index + count)) - terms.keys():
            raise InputError(
                "indexed.no_first_term", locations[name], name=name, index=min(missing)
            )
    return definitions


def list_called_names(tree: Node) -> list[str]:
    """Return the names that `tree` calls with positional arguments."""
    return [node.function for node in walk(tree) if isinstance(node, Call) and not node.keywords]


def collect_used_sequences(tree: Node, definitions: Mapping[str, SequenceDefinition]) -> list[str]:
    """Return the sequences that `tree` calls, and those that their definitions call in turn."""
    trees, names = [tree], []
    for each in trees:
        for name in list_called_names(each):
            if name in definitions and name not in names:
                names.append(name)
                trees += (formula.tree for formula in definitions[name].formulas)
    return names
