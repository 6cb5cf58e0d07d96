"""Looking up the students and copies of a class by code, version, id, email or name."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache, reduce

from grader.errors import InputError
from grader.gradebook.models import Copy, Student
from grader.importers.account_messages import MAX_LISTED_ITEMS
from grader.importers.students.name_matching import (
    TrigramIndex,
    are_similar_names,
    make_id_key,
    make_joined_name_key,
    make_letters_key,
    make_name_key,
    make_numeric_id_key,
)
from grader.importers.tables.headers import split_words
from grader.messages import Message

_VERSION = re.compile(r"(?:VERSION|SUJET|V)?(?:(\d{1,5})|([A-Z]))")
_KEY_FUNCTIONS = {
    "id": make_id_key,
    "number": make_numeric_id_key,
    "email": make_id_key,
    "login": make_id_key,
    "canvas_id": make_id_key,
    "name": make_name_key,
    "joined": make_joined_name_key,
    "letters": make_letters_key,
}
_ID_KEY_KINDS = ("id", "number", "login", "email", "canvas_id")
_NAME_KEY_KINDS = ("name", "joined", "id", "number", "email", "login")


class StudentIndex:
    """The students and copies of a class. If `is_open`, it has no roster and accepts any
    student."""

    def __init__(
        self, students: Sequence[Student], copies: Sequence[Copy], *, is_open: bool
    ) -> None:
        self.students, self.is_open = list(students), is_open
        self.students_by_number = {student.number: student for student in students}
        self.copies = {copy.code: copy for copy in copies}
        self.masters = {copy.version: copy for copy in copies if copy.origin == "master"}
        self._latest_copies = {
            c.student_number: c
            for c in sorted(copies, key=lambda c: c.assignment_number)
            if c.student
        }
        self._indexes: dict[str, dict[str, list[Student]]] = {}

    def resolve_student(self, text: str) -> Student:
        """Return the student whose id, email or name is `text`. An open class accepts a new one."""
        query = Student(email=text.strip()) if "@" in text else Student(name=" ".join(text.split()))
        if student := self.match_student(query):
            return student
        if self.is_open and split_words(text):
            return query
        raise self.make_unknown_student_error(query)

    def resolve_copy(self, text: str) -> Copy:
        """Return the copy whose code is `text`, or the latest copy of the student that it names."""
        if copy := self.find_copy_by_code(text):
            return copy
        if student := self.match_student(Student(name=text)):
            return self.get_latest_copy(student)
        code = self._similar_codes.find_closest(text)
        if code and (owner := self.copies[code].student):
            raise InputError(
                "student_lookup.misspelt_copy", text=text, code=code, student=owner.display_name
            )
        suggestion = code or self._similar_identities.find_closest(text)
        raise InputError("student_lookup.unknown_copy_or_student", text=text, suggestion=suggestion)

    def find_copy_by_code(self, text: str) -> Copy | None:
        """Return the copy whose code is `text`, ignoring case and punctuation, or None."""
        return self.copies.get(text) or self.copies.get(_normalize_code(text))

    def find_master(self, text: str) -> Copy | None:
        """Return the master of the version `text`, such as `2`, `B` or `Sujet B`, or None."""
        if not (match := _VERSION.fullmatch(_normalize_code(text))):
            return None
        return self.masters.get(int(match[1]) if match[1] else ord(match[2]) - ord("A") + 1)

    def get_latest_copy(self, student: Student) -> Copy:
        """Return the copy that was assigned to `student` last. Raise InputError if there is
        none."""
        if copy := self._latest_copies.get(student.number):
            return copy
        if self.masters:
            raise InputError("student_lookup.no_version", student=student.display_name)
        raise InputError("student_lookup.no_copy", student=student.display_name)

    def match_student(
        self, query: Student, likely_student: Student | None = None
    ) -> Student | None:
        """Return the student who matches every field of `query`, or None if no field matches.

        `likely_student` decides between homonyms. Raise InputError if the fields contradict each
        other or match several students.
        """
        if likely_student and _is_subset(query, likely_student):
            return likely_student
        identifier_matches = {
            text: students for text, students in self._iter_identifier_matches(query) if students
        }
        name_matches = self.find_students(query.name, *_NAME_KEY_KINDS)
        matches = list(identifier_matches.items())
        if name_matches:
            matches.append((query.name, name_matches))
        if not matches:
            return None
        candidates = _intersect_matches(matches)
        if query.id and not identifier_matches:
            candidates = [student for student in candidates if not student.id]
        if len(candidates) > 1 and likely_student not in candidates:
            students = _describe_students(candidates)
            raise InputError(
                "student_lookup.several_students", text=query.display_name, students=students
            )
        student = likely_student if likely_student in candidates else next(iter(candidates), None)
        if student and not (name_matches or _are_compatible_names(query.name, student.name)):
            text = matches[0][0]
            raise InputError(
                "student_lookup.wrong_name", text=text, student=student.name, name=query.name
            )
        return student

    def add_student(self, student: Student) -> Student:
        """Add `student` to the student list and to every lookup index, and return it."""
        self.students.append(student)
        for kind, index in self._indexes.items():
            index[_make_key(student, kind)].append(student)
        return student

    def make_unknown_student_error(self, query: Student) -> InputError:
        """Return the error for a `query` that matches nobody, with the closest identity."""
        texts = [text for text in (query.name, query.email, query.id) if text]
        suggestion = next(filter(None, map(self._similar_identities.find_closest, texts)), None)
        return InputError("student_lookup.unknown_student", texts=texts, suggestion=suggestion)

    def make_unknown_code_error(self, text: str) -> InputError:
        """Return the error for a `text` that is no copy's code, with the closest code."""
        code = self._similar_codes.find_closest(text)
        if code and (owner := self.copies[code].student):
            return InputError(
                "student_lookup.misspelt_code", text=text, code=code, student=owner.display_name
            )
        return InputError("student_lookup.unknown_code", text=text, suggestion=code)

    def _iter_identifier_matches(self, query: Student) -> Iterator[tuple[str, list[Student]]]:
        """Yield each identifier of `query`, with the students that it matches."""
        canvas_id, login = query.platform.get("canvas_id", ""), query.platform.get("login", "")
        yield canvas_id, (canvas_matches := self.find_students(canvas_id, "canvas_id"))
        if not (canvas_matches and query.id == canvas_id):
            yield query.id, self.find_students(query.id, *_ID_KEY_KINDS)
        yield query.email, self.find_students(query.email, "email", "login")
        yield login, self.find_students(login, "login", "id")

    def find_students(self, text: str, *kinds: str) -> list[Student]:
        """Return the students that match `text` under the first of the keys `kinds` with any."""
        for kind in kinds if text else ():
            if kind not in self._indexes:
                self._indexes[kind] = defaultdict(list)
                for student in self.students:
                    self._indexes[kind][_make_key(student, kind)].append(student)
            if (key := _KEY_FUNCTIONS[kind](text)) and (matches := self._indexes[kind].get(key)):
                return matches
        return []

    @cached_property
    def _similar_identities(self) -> TrigramIndex:
        return TrigramIndex(text for s in self.students for text in (s.name, s.email, s.id) if text)

    @cached_property
    def _similar_codes(self) -> TrigramIndex:
        return TrigramIndex(self.copies)


@lru_cache(maxsize=256)
def _normalize_code(text: str) -> str:
    return "".join(split_words(text)).upper()


def _make_key(student: Student, kind: str) -> str:
    match kind:
        case "id" | "number":
            text = student.id
        case "email":
            text = student.email
        case "name" | "joined" | "letters":
            text = student.name
        case _:
            text = student.platform.get(kind, "")
    return _KEY_FUNCTIONS[kind](text)


def _is_subset(query: Student, student: Student) -> bool:
    """Return whether the id, email and name of `query` are each empty or equal to `student`'s."""
    return (
        query.id in ("", student.id)
        and query.email in ("", student.email)
        and query.name in ("", student.name)
    )


def _intersect_matches(matches: Sequence[tuple[str, list[Student]]]) -> list[Student]:
    """Return the students that every text of `matches` designates. Raise if there is none."""
    (_, first_students), *other_matches = matches
    if candidates := [
        student
        for student in first_students
        if all(student in students for _, students in other_matches)
    ]:
        return candidates
    descriptions = [
        Message("student_lookup.match", text=text, students=_describe_students(students))
        for text, students in matches
    ]
    raise InputError("student_lookup.different_students", matches=descriptions)


def _are_compatible_names(query_name: str, name: str) -> bool:
    """Return whether either name is missing, or they share a word, or they are similar."""
    if not (query_name and name):
        return True
    has_shared_word = not set(split_words(query_name)).isdisjoint(split_words(name))
    return has_shared_word or are_similar_names(query_name, name)


def _describe_students(students: Sequence[Student]) -> str | Message:
    """Return the first few `students` as alternatives, each with its id or email."""
    names: list[str | Message] = [
        name
        if (name := student.display_name) == student.reference
        else f"{name} ({student.reference})"
        for student in students[:MAX_LISTED_ITEMS]
    ]
    return reduce(lambda a, b: Message("student_lookup.either", first=a, second=b), names)
