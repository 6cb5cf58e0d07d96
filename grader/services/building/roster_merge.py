"""Merging a roster with the students that a gradebook already has."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable

from grader.errors import InputError, InputErrorGroup
from grader.gradebook.models import Student
from grader.importers.students.name_matching import (
    TrigramIndex,
    are_similar_names,
    make_id_key,
    make_joined_name_key,
    make_name_key,
    make_numeric_id_key,
)
from grader.messages import Message, SourceLocation
from grader.services.progress import Reporter

KeyFunction = Callable[[Student], Hashable]


class _RosterMatcher:
    """Matches stored students to roster entries. `matches` has them by index in `roster`."""

    def __init__(self, stored_students: list[Student], roster: list[Student]) -> None:
        self.roster, self.unmatched = roster, dict.fromkeys(stored_students)
        self.matches: dict[int, Student] = {}

    def match_by_key(
        self,
        key: KeyFunction,
        is_compatible: Callable[[Student, Student], bool],
        roster_key: KeyFunction | None = None,
    ) -> None:
        """Match each stored student and roster entry that are alone in having the same `key`.

        `roster_key` replaces `key` for the roster's entries.
        """
        students_by_key, indexes_by_key = defaultdict(list), defaultdict(list)
        for student in self.unmatched:
            students_by_key[key(student)].append(student)
        for index, student in enumerate(self.roster) if self.unmatched else ():
            if index not in self.matches:
                indexes_by_key[(roster_key or key)(student)].append(index)
        for value, (index, *other_indexes) in indexes_by_key.items():
            students = students_by_key[value]
            is_unique = value and not other_indexes and len(students) == 1
            if is_unique and is_compatible(students[0], self.roster[index]):
                self.matches[index] = students[0]
                del self.unmatched[students[0]]


def merge_roster(
    stored_students: list[Student],
    roster: list[Student],
    location: SourceLocation,
    reporter: Reporter,
    *,
    has_print_column: bool = False,
    submitted_numbers: Collection[int | None] = (),
    confirmed_names: Collection[str] = (),
) -> list[Student]:
    """Return the class in the order of `roster`, followed by the stored students that it lacks.

    `has_print_column` is whether the roster has a column for large print. `submitted_numbers` are
    the students with recorded work, whose renaming raises an error unless it is certain or among
    `confirmed_names`.
    """
    matcher = _RosterMatcher(stored_students, roster)
    _match_students(matcher)
    if 2 * len(matcher.matches) < min(len(stored_students), len(roster)):
        raise InputError("roster.other_class", location)
    matcher.match_by_key(lambda s: make_id_key(s.id), _accept_any)
    confirmed_keys = set(map(make_name_key, confirmed_names))
    if errors := [
        _make_rename_error(stored, roster[index], location)
        for index, stored in sorted(matcher.matches.items())
        if stored.number in submitted_numbers
        and not _is_same_person(stored, roster[index])
        and make_name_key(roster[index].name) not in confirmed_keys
    ]:
        raise InputErrorGroup(errors)
    has_print_column = has_print_column or any(student.large_print for student in roster)
    students = list(roster)
    for index, old in sorted(matcher.matches.items()):
        students[index] = new = _merge_students(old, roster[index], has_print_column)
        is_renamed = _are_different(make_name_key(old.name), make_name_key(new.name))
        if is_renamed or _are_different(old.id, new.id):
            reporter.warn(
                Message(
                    "roster.renamed",
                    location,
                    old_student=_format_student(old),
                    new_student=_format_student(new),
                )
            )
    if roster and matcher.unmatched:
        names = [student.display_name for student in matcher.unmatched]
        reporter.warn(Message("roster.no_longer_listed", location, students=names))
    return students + list(matcher.unmatched)


def _match_students(matcher: _RosterMatcher) -> None:
    """Match students by each kind of evidence in turn, from the strongest to the weakest."""
    matcher.match_by_key(
        lambda s: (make_id_key(s.id), make_id_key(s.email), make_name_key(s.name)), _accept_any
    )
    matcher.match_by_key(lambda s: s.platform.get("canvas_id"), _accept_any)
    matcher.match_by_key(
        lambda s: s.id and (make_numeric_id_key(s.id), make_name_key(s.name)), _accept_any
    )
    matcher.match_by_key(lambda s: make_id_key(s.email), _accept_any)
    matcher.match_by_key(
        lambda s: make_name_key(s.name),
        lambda a, b: not (_are_different(a.id, b.id) and _are_different(a.email, b.email)),
    )
    matcher.match_by_key(lambda s: make_id_key(s.id), _have_similar_names)
    matcher.match_by_key(lambda s: make_numeric_id_key(s.id), _have_similar_names)
    names = TrigramIndex(student.name for student in matcher.unmatched if student.name)
    matcher.match_by_key(
        lambda s: s.name, _is_name_correction, lambda s: s.name and names.find_closest(s.name)
    )


def _is_same_person(old: Student, new: Student) -> bool:
    """Return whether the evidence suffices to give `new` the submitted copy of `old`.

    A similar name does not (Léa Martin, Léo Martin), nor does one identifier: ids get renumbered
    and siblings share a parent's email. Together they do, unless another identifier differs.
    """
    if not (old.name and new.name):
        return True
    if any(key(old.name) == key(new.name) for key in (make_name_key, make_joined_name_key)):
        return True
    identifiers = (
        (old.id, new.id),
        (old.email, new.email),
        (old.platform.get("canvas_id", ""), new.platform.get("canvas_id", "")),
    )
    match_count = sum(bool(a and b) and not _are_different(a, b) for a, b in identifiers)
    is_uncontradicted = not any(_are_different(a, b) for a, b in identifiers)
    return match_count + (is_uncontradicted and are_similar_names(old.name, new.name)) >= 2


def _make_rename_error(old: Student, new: Student, location: SourceLocation) -> InputError:
    return InputError(
        "roster.unconfirmed_rename",
        location,
        old_student=_format_student(old),
        new_student=_format_student(new),
        name=new.name,
    )


def _accept_any(old: Student, new: Student) -> bool:
    return True


def _are_different(first: str, second: str) -> bool:
    """Return whether two identifiers are both present, and differ by more than leading zeros."""
    return bool(first and second) and make_numeric_id_key(first) != make_numeric_id_key(second)


def _have_similar_names(old: Student, new: Student) -> bool:
    if old.name and new.name:
        return are_similar_names(old.name, new.name)
    return not _are_different(old.email, new.email)


def _is_name_correction(old: Student, new: Student) -> bool:
    return _have_similar_names(old, new) and not (
        _are_different(old.id, new.id) or _are_different(old.email, new.email)
    )


def _merge_students(old: Student, new: Student, has_print_column: bool) -> Student:
    """Return `old` updated with `new`. An id keeps the leading zeros that a spreadsheet dropped."""
    return Student(
        new.id if _are_different(old.id, new.id) else max(new.id, old.id, key=len),
        new.email or old.email,
        new.name or old.name,
        new.large_print if has_print_column else old.large_print,
        {**old.platform, **new.platform},
        old.number,
    )


def _format_student(student: Student) -> str:
    return f"{student.name} ({student.id})" if student.name and student.id else student.display_name
