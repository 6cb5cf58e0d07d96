"""The data that page templates receive.

Attribute names are public, since teachers' templates read them. A `str` is literal text, which each
format escapes.
"""

from msgspec import Struct

from grader.kinds.base.input_fields import Field, Key
from grader.maths.formatting.numbers import Language
from grader.maths.numeric.rational import Rational
from grader.text.nodes import RichText


class Outcome(Struct, frozen=True):
    """A student's answer to one question and its mark, as feedback shows them.

    `typed` holds the lines of the answer, and `picked` the labels of the options that it selects.
    `status` is the value of a verdict, or "cancelled". `drawing` is the sign or variation table
    that `typed` describes, and is empty for any other answer.
    """

    typed: tuple[str, ...]
    picked: tuple[str, ...]
    status: str
    verdict: str
    message: RichText
    score: str
    comment: tuple[str, ...]
    drawing: RichText = ()


class PrintedQuestion(Struct, frozen=True):
    """A part of an exercise, as printed.

    On a worksheet, `key` and `solution` are empty so that no template can leak them. `outcome` is
    set only in feedback.
    """

    label: str
    ask: RichText
    points: Rational
    field: Field
    key: Key | None = None
    solution: RichText = ()
    outcome: Outcome | None = None


class Section(Struct, frozen=True):
    """An exercise as printed. `title` is at most one paragraph."""

    number: int
    title: RichText
    language: Language
    statement: RichText
    questions: tuple[PrintedQuestion, ...]

    @property
    def points(self) -> Rational:
        return sum((question.points for question in self.questions), Rational(0))


class Paper(Struct, frozen=True):
    """A worksheet, key or feedback page for one copy.

    `student` is the student's display name, and is empty on a spare copy. `student_identifier` is
    their id or email, unless that is already the display name.
    """

    code: str
    student: str
    sections: tuple[Section, ...]
    version: int | None = None
    large_print: bool = False
    student_identifier: str = ""

    @property
    def stem(self) -> str:
        """The stem of the paper's file names, which tells apart the two sizes of a master."""
        return f"{self.code}-large" if self.version and self.large_print else self.code

    @property
    def questions(self) -> list[PrintedQuestion]:
        return [question for section in self.sections for question in section.questions]

    @property
    def points(self) -> Rational:
        return sum((section.points for section in self.sections), Rational(0))


class Cover(Struct, frozen=True):
    """The content that all the copies of a sheet share. `title` is at most one paragraph.

    `details` is the line of the school, class, date and duration, with which `instructions` start
    too. `grade_scale` is empty unless the sheet has a box for the grade.
    """

    title: RichText
    language: Language
    instructions: RichText
    details: str = ""
    grade_scale: str = ""
    layout: str = "standard"
