"""Comparing each copy's wrong answers with the other copies' keys. Nothing is written."""

from pathlib import Path

from msgspec import Struct

from grader.gradebook.analysis.similarity import (
    ReferenceSample,
    SimilarityMatch,
    choose_reference_size,
    find_similar_copies,
    list_comparable_items,
)
from grader.gradebook.models import Copy
from grader.gradebook.results import CopyResult
from grader.messages import Message
from grader.services.grading.grade import mark_and_store
from grader.services.progress import Reporter
from grader.services.upgrade import open_upgraded_gradebook
from grader.spec.sheet import Sheet


class SimilarityReport(Struct, frozen=True):
    """The `matches` among `copy_count` submitted copies, on `exercise_count` usable exercises."""

    copy_count: int
    exercise_count: int
    matches: list[SimilarityMatch]


def compare_copies(assessment_directory: Path, reporter: Reporter) -> SimilarityReport:
    """Find the copies whose wrong answers match another copy's key more often than by chance."""
    with open_upgraded_gradebook(assessment_directory, reporter) as gradebook:
        sheet, copies = gradebook.sheet, gradebook.list_copies()
        results = mark_and_store(gradebook, copies, gradebook.load_submissions(), reporter).results
    return compare_results(sheet, copies, results, reporter)


def compare_results(
    sheet: Sheet, copies: list[Copy], results: dict[str, CopyResult], reporter: Reporter
) -> SimilarityReport:
    """Compare `results`, whose marks must have their carried values, with the keys of `copies`."""
    items = list_comparable_items(sheet)
    title, sample_size = Message("assessment.progress_chance"), choose_reference_size(len(copies))
    sampled_items = reporter.track_progress(title, items, len(items)) if results else ()
    references = {item.name: ReferenceSample(item, sample_size) for item in sampled_items}
    matches = find_similar_copies(sheet, copies, results.values(), references)
    return SimilarityReport(len(results), len(items), matches)
