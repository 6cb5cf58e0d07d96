"""The records that a gradebook stores."""

from collections.abc import Mapping
from datetime import datetime
from functools import cached_property
from typing import Literal

from msgspec import Struct, field

from grader.engine.copy_generator import Question, Variants, label_questions
from grader.kinds.base.part import Part
from grader.maths.numeric.rational import Rational

ONLINE_SOURCE = "online"
"""The source of answers typed into the server's pages."""
SCAN_SOURCE_PREFIX = "scan "
"""The prefix of the source of a scanned page."""
SCAN_SUFFIXES = (".pdf", ".png", ".jpg", ".jpeg", ".tif", ".tiff")
UNREAD_TEXT = "(…)"
"""The text of handwriting that was not read."""
UNREAD_PAGES_DIRECTORY = "unread"
"""The directory of scanned pages whose code could not be read."""


class Student(Struct, frozen=True):
    """A student. `platform` holds what a learning platform needs to import grades: `canvas_id`,
    `login` and `section`. `number` is the primary key, which is None until the student is
    stored."""

    id: str = ""
    email: str = ""
    name: str = ""
    large_print: bool = False
    platform: Mapping[str, str] = field(default_factory=dict)
    number: int | None = None

    def __hash__(self) -> int:
        return hash((self.id, self.email, self.name, self.number))

    @property
    def reference(self) -> str:
        """The most reliable identifier that the student has."""
        return self.id or self.email or self.name

    @property
    def display_name(self) -> str:
        return self.name or self.reference


class Copy(Struct, frozen=True, eq=False, dict=True):
    """The variants that one student answers, identified by `code`.

    `origin` says how it was made: for a student, as a spare, as a master to photocopy, or as one
    student's photocopy of a master. The last two have a `version`, from 1; a master has no
    student and no answers. Among a student's copies, the one assigned last has the highest
    `assignment_number`.
    """

    code: str
    token: str
    student: Student | None
    variants: Variants
    origin: Literal["named", "spare", "master", "photocopy"] = "named"
    version: int | None = None
    assignment_number: int = 0

    @property
    def student_number(self) -> int | None:
        return self.student.number if self.student else None

    @cached_property
    def questions_by_label(self) -> dict[str, Question]:
        return label_questions(self.variants)

    def get_part(self, question: Question) -> Part:
        return self.variants[question.item].exercise.parts[question.part]


def get_label_sort_key(label: str) -> tuple[int, int, str]:
    """Return a key that sorts labels in printed order: 1a, 1z, 1aa, 2, 2a, 10a."""
    return int("".join(filter(str.isdigit, label))), len(label), label


class Attempt(Struct, frozen=True):
    """One row of answers, as typed. A question whose cell was empty has "". `points` are those
    that the teacher gave by hand. `timestamp` has a time zone."""

    answers: Mapping[Question, str]
    points: Mapping[Question, Rational] = field(default_factory=dict)
    timestamp: datetime | None = None
    scan_certainties: Mapping[Question, str] = field(default_factory=dict)
    """The certainty with which each handwritten answer was recognized."""
    review_reasons: Mapping[Question, str] = field(default_factory=dict)
    """Why the importer could not trust an answer: a message key under `import`."""


class Submission(Struct, frozen=True):
    """The attempts at copy `code` from one import of the file `source`, or typed online."""

    code: str
    source: str
    attempts: tuple[Attempt, ...]
    timestamp: str = ""
    receipt: str | None = None
    number: int | None = None


class Decision(Struct, frozen=True):
    """A decision of the teacher about copy `code`, or about every copy if that is None.

    | action | `argument` | `comment` |
    | override | the fingerprint of the answer | for the student |
    | read | the fingerprint of the unreadable answer | its transcription |
    | comment | that of the `read` decision that it follows | for the student |
    | withdraw | the number of the last submission withdrawn | |
    | close | when answering online ends, or "" for never | |
    | extend | minutes of extra time for the copy | |
    """

    action: Literal[
        "override",
        "read",
        "comment",
        "cancel",
        "excuse",
        "assign",
        "withdraw",
        "close",
        "extend",
        "release",
    ]
    code: str | None = None
    student: int | None = None
    question: Question | None = None
    points: Rational | None = None
    comment: str = ""
    argument: str = ""
    timestamp: str = ""
    undone_at: str | None = None
    number: int | None = None
