"""The command that checks exercise files."""

import sys
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from grader.catalogue import format_message
from grader.cli.output.text import print_message, print_warning, translate
from grader.messages import Message

if TYPE_CHECKING:
    from grader.services.authoring.answer_distribution import AnswerDistribution
    from grader.services.authoring.check import CheckResult


def run_check(
    paths: list[str],
    variant_count: Annotated[
        int | None, Option("--variants", metavar="N", min=1, max=100_000)
    ] = None,
) -> None:
    """Print the errors of each file in `paths`, or else a summary of its variants."""
    from grader.services.authoring.check import check_file, list_files_to_check

    files = [file for path in paths for file in list_files_to_check(path)]
    invalid_count = 0
    printed_messages: set[Message] = set()
    for file in files:
        result = check_file(file, variant_count)
        if result.errors:
            invalid_count += 1
        else:
            print("\n".join(_format_summary(file, result)), flush=True)
        _print_errors_and_warnings(result, printed_messages)
    if len(files) > 1:
        code = "cli_check.some_invalid" if invalid_count else "cli_check.all_valid"
        print_message(code, file_count=len(files), count=invalid_count)
    if invalid_count:
        raise Exit(1)


def _print_errors_and_warnings(result: "CheckResult", printed_messages: set[Message]) -> None:
    """Print the messages of `result` with their source lines, and add them to `printed_messages`.

    A message is printed once, even if several of the checked files use the file that it is about.
    """
    errors = [error.message for error in result.errors]
    warnings = result.syntax_warnings + result.variant_warnings
    for messages, is_warning in ((errors, False), (warnings, True)):
        for message, source_line in result.attach_source_lines(messages):
            if message in printed_messages:
                continue
            printed_messages.add(message)
            if is_warning:
                print_warning(message)
            else:
                print(format_message(message, for_cli=True), file=sys.stderr)
            if source_line and message.location:
                print(f"{message.location.line:>6} | {source_line}", file=sys.stderr)


def _format_summary(file: str, result: "CheckResult") -> list[str]:
    """Return the lines that describe the valid `file`: its variants, rejections and answers."""
    if not result.variant_count:
        return [translate("cli_check.file_valid", file=file)]
    heading = translate("cli_check.variants_valid", file=file, count=result.variant_count)
    if result.is_exhausted:
        heading = translate("cli_check.exhausted", summary=heading)
    lines = [heading]
    draw_count = result.variant_count + result.rejections.total()
    for rejection, count in result.rejections.most_common():
        line = translate(
            "cli_check.rejections", count=count, draw_count=draw_count, reason=rejection.reason
        )
        lines.append(f"  {line}")
    width = max((len(distribution.part_name) for distribution in result.distributions), default=0)
    for distribution in result.distributions:
        lines.append(f"  {distribution.part_name:{width}}  {_format_distribution(distribution)}")
    return lines


def _format_distribution(distribution: "AnswerDistribution") -> str:
    count = distribution.distinct_count
    answers = translate("cli_check.answer_count", count=count)
    if distribution.quantiles and count > 1:
        lowest, median, highest = distribution.quantiles
        answers = translate(
            "cli_check.answer_range", count=count, lowest=lowest, median=median, highest=highest
        )
    guess, percent = distribution.best_guess, distribution.guess_percent
    return translate("cli_check.distribution", answers=answers, guess=guess, percent=percent)
