"""Releasing an assessment when no server is running, as for a test on paper."""

from pathlib import Path

from grader.errors import InputError
from grader.gradebook.database import GRADEBOOK_FILE_NAME
from grader.gradebook.registry import delete_entries, register_assessment
from grader.gradebook.repository import open_gradebook
from grader.messages import SourceLocation
from grader.services.online.access_control import release_results, withhold_results


def release_assessment(directory: Path) -> bool:
    """Release the assessment in `directory`, and unregister any that was deleted from there.
    Return False if there were only deleted ones."""
    if not (directory / GRADEBOOK_FILE_NAME).exists() and delete_entries(directory):
        return False
    with open_gradebook(directory) as gradebook:
        try:
            release_results(gradebook)
        except InputError as error:
            raise error.with_location(SourceLocation(str(directory))) from None
        delete_entries(directory)
        gradebook.commit()
        register_assessment(gradebook)
    return True


def withhold_assessment(directory: Path) -> None:
    """Undo the release of the assessment in `directory`."""
    with open_gradebook(directory) as gradebook:
        withhold_results(gradebook)
        gradebook.commit()
        register_assessment(gradebook)
