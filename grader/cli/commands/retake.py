"""The command that builds a retake."""

from pathlib import Path
from typing import Annotated

from typer import Option

from grader.cli.commands.parameters import DirectoryArgument
from grader.cli.output.progress import TerminalReporter
from grader.cli.output.text import print_message


def run_retake(
    directory: DirectoryArgument,
    output_directory: Annotated[Path, Option("--out", metavar="DIR")],
) -> None:
    """Build new variants of what each student of `directory` missed, and say who gets no copy."""
    from grader.services.building.retake import build_retake, plan_retake
    from grader.services.online.gradebook_worker import GradebookWorker

    reporter = TerminalReporter()
    plan = plan_retake(GradebookWorker(directory, reporter))
    copies = build_retake(plan, output_directory, reporter)
    print_message("retake.built", count=len(copies), directory=output_directory / "students")
    for reason in ("missed", "absent", "complete", "excused"):
        if students := plan.list_students(reason):
            print_message(f"retake.count_{reason}", count=len(students))
