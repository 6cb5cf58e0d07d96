"""The commands that record the teacher's decisions, and the one that explains a copy's marks."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument

from grader.cli.commands.parameters import (
    CommentOption,
    CopyArgument,
    CopyOption,
    DirectoryArgument,
    StudentArgument,
    UndoOption,
)
from grader.cli.output.progress import TerminalReporter
from grader.cli.output.text import print_message
from grader.errors import InputError

if TYPE_CHECKING:
    from grader.services.grading.decisions import DecisionService


@contextmanager
def _open_decisions(directory: Path, *, list_changes: bool) -> Iterator["DecisionService"]:
    """Yield the decision service; once it has committed, optionally print the changed marks."""
    from grader.cli.output.summaries import print_changes
    from grader.services.grading.decisions import open_decision_service

    with open_decision_service(directory, TerminalReporter()) as service:
        yield service
    if list_changes:
        print_changes(service.changes)


def run_override(
    directory: DirectoryArgument,
    copy: CopyArgument,
    label: str,
    points: Annotated[str | None, Argument()] = None,
    comment: CommentOption = "",
    undo: UndoOption = False,
) -> None:
    if undo == (points is not None):
        raise InputError("cli.points_or_undo")
    with _open_decisions(directory, list_changes=True) as service:
        service.override_mark(copy, label, points, comment)


def run_cancel(
    directory: DirectoryArgument,
    label: str,
    copy: CopyOption = None,
    comment: CommentOption = "",
    undo: UndoOption = False,
) -> None:
    with _open_decisions(directory, list_changes=True) as service:
        service.cancel_question(label, copy, comment, undo=undo)


def run_excuse(
    directory: DirectoryArgument,
    student: StudentArgument,
    comment: CommentOption = "",
    undo: UndoOption = False,
) -> None:
    with _open_decisions(directory, list_changes=False) as service:
        service.excuse_student(student, comment, undo=undo)
    print_message("cli.unexcused" if undo else "cli.excused", student=student)


def run_withdraw(
    directory: DirectoryArgument,
    copy: CopyArgument,
    comment: CommentOption = "",
    undo: UndoOption = False,
) -> None:
    with _open_decisions(directory, list_changes=False) as service:
        code = service.withdraw_copy(copy, comment, undo=undo).code
    print_message("cli.restored" if undo else "cli.withdrawn", code=code)


def run_assign(directory: DirectoryArgument, copy: CopyArgument, student: StudentArgument) -> None:
    with _open_decisions(directory, list_changes=False) as service:
        assigned_copy = service.assign_copy(copy, student)
    assert assigned_copy.student
    name = assigned_copy.student.display_name
    print_message("cli.assigned", code=assigned_copy.code, student=name)


def run_accept(directory: DirectoryArgument, copy: CopyOption = None) -> None:
    with _open_decisions(directory, list_changes=True) as service:
        service.accept_proposed_marks(copy)


def run_explain(
    directory: DirectoryArgument,
    copy: CopyArgument,
    label: Annotated[str | None, Argument()] = None,
) -> None:
    from grader.cli.output.explanation import iter_explanation_lines
    from grader.services.grading.explanation import explain_copy

    explanation = explain_copy(directory, copy, label, TerminalReporter())
    print("\n".join(iter_explanation_lines(explanation)))
