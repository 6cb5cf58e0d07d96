"""Opening a gradebook for a service that does not write its results."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from grader.gradebook.format_1_grades import find_uncompared_warning
from grader.gradebook.registry import register_assessment
from grader.gradebook.repository import Gradebook, open_gradebook
from grader.services.progress import Reporter


@contextmanager
def open_upgraded_gradebook(directory: Path, reporter: Reporter) -> Iterator[Gradebook]:
    """Yield the gradebook of `directory`, after registering it for practice and warning of format 1
    marks that could not be compared."""
    with open_gradebook(directory) as gradebook:
        register_assessment(gradebook)
        if warning := find_uncompared_warning(gradebook.connection):
            reporter.warn(warning)
        yield gradebook
