"""The commands that build an assessment and mark it."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from grader.cli.commands.parameters import DirectoryArgument, SeedOption
from grader.cli.output.progress import TerminalReporter
from grader.cli.output.text import print_message, translate
from grader.errors import InputErrorGroup

_DEMO_FILES = {
    "students/worksheets.pdf": "cli.demo_worksheets",
    "teacher/key.pdf": "cli.demo_key",
    "sample-answers.csv": "cli.demo_answers",
    "sample-scans.pdf": "cli.demo_scans",
    "results/grades.xlsx": "cli.demo_grades",
    "results/report.html": "cli.demo_report",
    "results/feedback/all.pdf": "cli.demo_feedback",
}


def run_demo() -> None:
    """Build and mark a simulated assessment, and list the files to open."""
    from grader.cli.output.summaries import print_summary
    from grader.simulation.demo import run_demo

    directory = Path("build", "demo")
    print_summary(run_demo(directory, TerminalReporter()))
    print(f"\n{translate('cli.demo_heading')}")
    for path, description_code in _DEMO_FILES.items():
        if (directory / path).exists():
            print(f"  {directory / path!s:38} {translate(description_code)}")


def run_build(
    sheet: str,
    roster: Annotated[Path | None, Option("--roster", metavar="FILE")] = None,
    copy_count: Annotated[int | None, Option("--copies", metavar="N", min=0)] = None,
    seed: SeedOption = None,
    formats: Annotated[str, Option("--format", metavar="FORMATS")] = "",
    output_directory: Annotated[Path | None, Option("--out", metavar="DIR")] = None,
    version_count: Annotated[int, Option("--versions", metavar="N", min=0)] = 0,
    separate: Annotated[bool, Option("--separate")] = False,
    template_directory: Annotated[Path | None, Option("--templates", metavar="DIR")] = None,
    manual_points: Annotated[
        Literal["scale", "keep"] | None, Option("--manual-points", metavar="scale|keep")
    ] = None,
    confirmed_names: Annotated[list[str] | None, Option("--renamed", metavar="NAME")] = None,
) -> None:
    """Build the worksheets and keys of `sheet`, and list the marks that a rebuild changed."""
    from grader.cli.output.import_accounts import print_account
    from grader.cli.output.summaries import print_changes
    from grader.filesystem import ON_WINDOWS, make_windows_safe_name
    from grader.services.building.build import BuildOptions, build_assessment
    from grader.spec.source_files import strip_yaml_suffix

    name = Path(strip_yaml_suffix(sheet)).name
    directory = output_directory or Path(
        "build", make_windows_safe_name(name) if ON_WINDOWS else name
    )
    options = BuildOptions(
        sheet,
        directory,
        roster,
        copy_count,
        seed,
        formats.lower().replace(",", " ").split(),
        template_directory,
        version_count,
        separate,
        manual_points,
        confirmed_names or (),
    )
    result = build_assessment(options, TerminalReporter())
    print_account(result.roster_account)
    print_message(
        "cli.built",
        copy_count=len(result.copies),
        new_count=result.added_count,
        seed=result.seed,
        students_directory=directory / "students",
        teacher_directory=directory / "teacher",
    )
    if result.changes:
        print_changes(result.changes)


def run_grade(
    directory: DirectoryArgument,
    answers: Annotated[list[Path] | None, Argument()] = None,
    as_json: Annotated[bool, Option("--json")] = False,
    force_feedback: Annotated[bool, Option("--feedback")] = False,
) -> None:
    """Record `answers` and mark the assessment. Rejected rows raise after the others are stored."""
    from grader.cli.output.import_accounts import print_account
    from grader.cli.output.json_results import print_json
    from grader.cli.output.summaries import print_summary
    from grader.services.grading.grade import grade_assessment

    grading = grade_assessment(
        directory, answers or [], TerminalReporter(), feedback="all" if force_feedback else "usual"
    )
    print_account(grading.account)
    if as_json:
        print_json(grading)
    else:
        print_summary(grading)
        print_message("cli.results_directory", directory=directory / "results")
    if grading.errors:
        raise InputErrorGroup(grading.errors)
