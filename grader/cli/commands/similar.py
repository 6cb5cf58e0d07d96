"""The command that looks for answers taken from another copy."""

from typing import TYPE_CHECKING

from grader.cli.commands.parameters import DirectoryArgument
from grader.cli.output.progress import TerminalReporter
from grader.cli.output.text import print_message, sanitize_for_terminal

if TYPE_CHECKING:
    from grader.gradebook.analysis.similarity import SimilarityMatch

_MIN_PRINTED_PROBABILITY = 1e-6


def run_similar(directory: DirectoryArgument) -> None:
    """Print the copies whose wrong answers fit another copy's key too often for chance."""
    from grader.services.grading.similarity import compare_copies

    comparison = compare_copies(directory, TerminalReporter())
    if not comparison.exercise_count:
        print_message("cli.nothing_to_compare")
        return
    match_count = len(comparison.matches)
    print_message("cli.comparison", copy_count=comparison.copy_count, match_count=match_count)
    for match in comparison.matches:
        print()
        _print_match(match)
    if match_count:
        print()
    print_message("cli.match_caution" if match_count else "cli.no_match")


def _print_match(match: "SimilarityMatch") -> None:
    from grader.cli.output.summaries import format_copy

    copy, source = match.result.copy, match.source
    print_message("cli.match", copy=format_copy(copy), source=format_copy(source))
    for label in match.labels:
        result = match.result.marks[label]
        item, part = result.question
        print_message(
            "cli.match_answer",
            label=label,
            answer=sanitize_for_terminal(result.answer_text),
            own_key=copy.variants[item].key(part).typed,
            source_key=source.variants[item].key(part).typed,
        )
    odds = int(float(f"{1 / max(match.probability, _MIN_PRINTED_PROBABILITY):.1g}"))
    print_message(
        "cli.match_evidence",
        count=len(match.labels),
        wrong_count=match.wrong_answer_count,
        odds=odds,
    )
