"""Matching the students of an assessment to those of a class. An uncertain match is not made."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from grader.gradebook.models import Student
from grader.importers.students.name_matching import (
    make_id_key,
    make_joined_name_key,
    make_name_key,
    make_numeric_id_key,
)

_SUFFICIENT_FIELDS = (
    ("id", "email", "name"),
    ("id", "name"),
    ("email", "name"),
    ("id", "email"),
    ("id", "joined_name"),
    ("email", "joined_name"),
)
_SINGLE_FIELDS = ("id", "email", "name", "joined_name")


class _Identity(NamedTuple):
    id: str
    email: str
    name: str
    joined_name: str


def match_students(students: Sequence[Student], members: Sequence[Student]) -> dict[int, int]:
    """Map indexes of `students` to indexes of `members`, one to one.

    Two of id, email and name must agree, or else one with no other that differs. The agreeing
    values must be unique in both lists, so a name alone never matches a homonym.
    """
    sources = [_make_identity(s.id, s.email, s.name) for s in students]
    targets = [_make_identity(s.id, s.email, s.name) for s in members]
    shared_fields = _list_filled_fields(sources) & _list_filled_fields(targets)
    matches: dict[int, int] = {}
    for fields in (*_SUFFICIENT_FIELDS, *((field,) for field in _SINGLE_FIELDS)):
        if len(matches) == min(len(sources), len(targets)):
            break
        if not shared_fields.issuperset(fields):
            continue
        used_indexes = set(matches.values())
        target_indexes = _index_unique_keys(targets, fields)
        for key, source_index in _index_unique_keys(sources, fields).items():
            target_index = target_indexes.get(key)
            if target_index is None or source_index in matches or target_index in used_indexes:
                continue
            if len(fields) > 1 or not _has_conflict(sources[source_index], targets[target_index]):
                matches[source_index] = target_index
    return matches


@lru_cache(maxsize=65_536)
def _make_identity(student_id: str, email: str, name: str) -> _Identity:
    return _Identity(
        make_numeric_id_key(student_id),
        make_id_key(email),
        make_name_key(name),
        make_joined_name_key(name),
    )


def _list_filled_fields(identities: Sequence[_Identity]) -> set[str]:
    return {field for field in _SINGLE_FIELDS if any(map(attrgetter(field), identities))}


def _index_unique_keys(
    identities: Sequence[_Identity], fields: Sequence[str]
) -> dict[tuple[str, ...], int]:
    """Return the index of each identity that has all of `fields` and shares them with no other."""
    keys = [tuple([getattr(identity, field) for field in fields]) for identity in identities]
    counts = Counter(keys)
    return {key: index for index, key in enumerate(keys) if all(key) and counts[key] == 1}


def _has_conflict(first: _Identity, second: _Identity) -> bool:
    id_differs, email_differs, name_differs, joined_name_differs = (
        bool(a and b) and a != b for a, b in zip(first, second, strict=True)
    )
    return id_differs or email_differs or (name_differs and joined_name_differs)
