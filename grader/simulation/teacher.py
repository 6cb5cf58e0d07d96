"""A simulated teacher, who reviews nearly all the answers of the demo."""

from collections.abc import Mapping
from contextlib import suppress

from grader.errors import InputError
from grader.gradebook.models import Copy
from grader.gradebook.repository import Gradebook
from grader.services.grading.overrides import OverrideService
from grader.services.online.class_results import mark_and_store_copy

UNFINISHED_COPY_COUNT = 4


def review_answers(gradebook: Gradebook, answers: Mapping[str, Mapping[str, str]]) -> None:
    """Settle the pending answers, given the true `answers` by copy code and label. The last one of
    each of the first `UNFINISHED_COPY_COUNT` copies that have any is left."""
    unfinished_count = 0
    for copy in gradebook.list_copies():
        kept_count = int(unfinished_count < UNFINISHED_COPY_COUNT)
        while len(labels := _list_pending_labels(gradebook, copy)) > kept_count:
            _settle_answer(gradebook, copy, labels[0], answers[copy.code][labels[0]])
        unfinished_count += len(labels)


def _list_pending_labels(gradebook: Gradebook, copy: Copy) -> list[str]:
    result = mark_and_store_copy(gradebook, copy)
    return result.pending_labels if result else []


def _settle_answer(gradebook: Gradebook, copy: Copy, label: str, text: str) -> None:
    """Transcribe `text` if it can be marked. Otherwise only a model answer earns points."""
    service, part = (
        OverrideService(gradebook, copy, label),
        copy.get_part(copy.questions_by_label[label]),
    )
    with suppress(InputError):
        service.record_transcription(text, "", gradebook.sheet.language)
        return
    service.record_points(str(part.points) if part.is_manual else "0", "")
