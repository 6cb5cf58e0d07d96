"""The background search for stored marks that this release would change."""

import time
from contextlib import suppress
from functools import partial
from threading import Thread

from grader.errors import GraderError
from grader.gradebook.database import GRADEBOOK_FILE_NAME
from grader.services.online.class_results import mark_next_copies
from grader.services.online.gradebook_worker import GradebookWorker

_PAUSE_SECONDS = 0.04


def start_mark_check(worker: GradebookWorker, codes: list[str]) -> Thread:
    """Mark the copies `codes` again in short jobs, so that their cached results hold any proposed
    marks. The thread ends early if the assessment is deleted or unreadable."""

    def check_copies() -> None:
        gradebook_path = worker.assessment_directory / GRADEBOOK_FILE_NAME
        with suppress(GraderError):
            while codes and gradebook_path.is_file():
                worker.submit_job(partial(mark_next_copies, codes)).result()
                time.sleep(_PAUSE_SECONDS)

    thread = Thread(target=check_copies, daemon=True)
    thread.start()
    return thread
