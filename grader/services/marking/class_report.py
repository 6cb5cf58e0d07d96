"""The class report of the application, which needs every copy marked with its explanations."""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from grader.documents.results.report import ReportLinks, render_report
from grader.errors import GraderError
from grader.gradebook.repository import open_gradebook
from grader.maths.formatting.numbers import Language
from grader.messages import Message
from grader.services.online.gradebook_worker import load_assessment_cache
from grader.services.online.snapshot import take_snapshot


def render_linked_report(assessment_directory: Path, language: Language, links: ReportLinks) -> str:
    """Return the report. Another process makes it, since a thread would slow down every page."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        outcome = pool.submit(_render_report, assessment_directory, language, links).result()
    if isinstance(outcome, str):
        return outcome
    raise GraderError(outcome)


def _render_report(
    assessment_directory: Path, language: Language, links: ReportLinks
) -> str | tuple[Message, ...]:
    """Return the page, or else the messages of the error, which itself cannot be unpickled."""
    try:
        with open_gradebook(assessment_directory) as gradebook:
            snapshot = take_snapshot(gradebook, cache := load_assessment_cache(gradebook))
        rows, template_directory = (
            snapshot.mark_copies().student_results,
            cache.settings.template_directory,
        )
        return render_report(cache.sheet, rows, template_directory, language, links)
    except GraderError as error:
        return error.messages
