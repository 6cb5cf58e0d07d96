"""Storage of transcribed pages in the gradebook, each as one submission with its crops."""

import re
from collections.abc import Iterable, Sequence
from hashlib import sha256
from pathlib import Path

from msgspec import Struct, field

from grader.engine.copy_generator import Question
from grader.errors import InputError
from grader.gradebook.effective_answers import resolve_effective_answers
from grader.gradebook.models import (
    SCAN_SOURCE_PREFIX,
    UNREAD_PAGES_DIRECTORY,
    UNREAD_TEXT,
    Attempt,
    Submission,
)
from grader.gradebook.repository import Gradebook
from grader.importers.input_files import escape_undecodable_bytes
from grader.messages import Message, SourceLocation
from grader.scanning.imaging.crops import is_same_handwriting
from grader.services.grading.scan_pipeline import PageResult, TranscribedPage, UnidentifiedPage
from grader.services.output_transaction import OutputTransaction
from grader.services.progress import Reporter


class ScanSummary(Struct):
    """The page counts of an import. `errors` has one entry per rejected page or file."""

    read_count: int = 0
    duplicate_count: int = 0
    blank_count: int = 0
    empty_field_count: int = 0
    missing_pages: dict[str, list[int]] = field(default_factory=dict)
    """The numbers of the pages that each partly scanned copy lacks, by copy code."""
    errors: list[InputError] = field(default_factory=list)


class ScanRecorder:
    """Records the pages of one import. Unidentified pages are saved through `outputs`."""

    def __init__(
        self, gradebook: Gradebook, outputs: OutputTransaction, reporter: Reporter
    ) -> None:
        self._gradebook, self._outputs, self._reporter = gradebook, outputs, reporter
        self._copies = {copy.code: copy for copy in gradebook.list_copies()}
        self._summary = ScanSummary()
        self._empty_fields: set[tuple[str, str]] = set()

    def record_pages(self, pages: Iterable[PageResult]) -> ScanSummary:
        """Store each of `pages`, and return the summary."""
        pages_without_fields = []
        for page in pages:
            match page:
                case InputError():
                    self._summary.errors.append(page)
                case UnidentifiedPage() if page.jpeg:
                    self._save_unidentified_page(page)
                case TranscribedPage() if page.handwriting:
                    pages_without_fields.append(page)
                case TranscribedPage() if page.transcripts:
                    self._record_transcripts(page)
                case _:
                    self._summary.blank_count += 1
        # These come last because they depend on the empty fields of all the other pages.
        for page in pages_without_fields:
            self._record_page_without_fields(page)
        self._summary.empty_field_count = len(self._empty_fields)
        for code, submissions in self._gradebook.load_submissions().items():
            has_scan = any(item.source.startswith(SCAN_SOURCE_PREFIX) for item in submissions)
            if has_scan and (page_numbers := self._list_missing_pages(code, submissions)):
                self._summary.missing_pages[code] = page_numbers
        return self._summary

    def _save_unidentified_page(self, page: UnidentifiedPage) -> None:
        stem = re.sub(r"\W+", "-", Path(page.name).name)[-60:]
        path = f"{UNREAD_PAGES_DIRECTORY}/{stem}-{sha256(page.jpeg).hexdigest()[:6]}.jpg"
        self._outputs.add_file(path, page.jpeg)
        directory, location = self._gradebook.directory, SourceLocation(page.name)
        self._summary.errors.append(
            InputError(
                "scan.unreadable_qr_code", location, directory=directory, file=directory / path
            )
        )

    def _record_transcripts(self, page: TranscribedPage) -> None:
        """Record `page`. If it was scanned before, record only its differences, as conflicts."""
        code = page.page_id.copy_code
        attempts = [attempt for item in self._load_submissions(code) for attempt in item.attempts]
        previous_crops_by_label = self._gradebook.load_active_scan_crops(code)
        questions = self._copies[code].questions_by_label
        answers, certainties, crops = {}, dict[Question, str](), {}
        for label, (text, certainty, crop) in page.transcripts.items():
            question, previous_crops = questions[label], previous_crops_by_label.get(label, [])
            was_empty = any(item.scan_certainties.get(question) == "empty" for item in attempts)
            if (was_empty and certainty in ("empty", "unverified")) or any(
                is_same_handwriting(crop, previous_crop) for previous_crop in previous_crops
            ):
                continue
            answers[question] = "" if certainty == "empty" else text or UNREAD_TEXT
            certainties[question], crops[label] = "conflict" if previous_crops else certainty, crop
            if previous_crops and not text:
                # A text that differs from the previous ones invalidates any earlier review.
                answers[question] = UNREAD_TEXT * (len(previous_crops) + 1)
            if certainties[question] == "empty":
                self._empty_fields.add((code, label))
        if not answers:
            self._summary.duplicate_count += 1
            return
        if "conflict" in certainties.values():
            self._warn_about_page("scan.conflicting_scan", page)
        self._summary.read_count += 1
        self._add_submission(page, Attempt(answers, scan_certainties=certainties), crops)

    def _record_page_without_fields(self, page: TranscribedPage) -> None:
        """Send the copy's empty fields to review, since `page` may hold their answers."""
        code = page.page_id.copy_code
        certainties = resolve_effective_answers(self._load_submissions(code)).scan_certainties
        questions = {
            label: question
            for label, question in self._copies[code].questions_by_label.items()
            if certainties.get(question) == "empty"
        }
        self._warn_about_page("scan.handwriting_without_field", page)
        self._summary.read_count += 1
        if questions:
            attempt = Attempt(
                dict.fromkeys(questions.values(), UNREAD_TEXT),
                scan_certainties=dict.fromkeys(questions.values(), "outside"),
            )
            self._add_submission(page, attempt, dict.fromkeys(questions, page.handwriting))
            self._empty_fields -= {(code, label) for label in questions}

    def _warn_about_page(self, message_code: str, page: TranscribedPage) -> None:
        code, _, number = page.page_id
        self._reporter.warn(
            Message(message_code, SourceLocation(page.name), page=number, copy=code)
        )

    def _load_submissions(self, code: str) -> Sequence[Submission]:
        return self._gradebook.load_submissions(code).get(code, [])

    def _add_submission(
        self, page: TranscribedPage, attempt: Attempt, crops: dict[str, bytes]
    ) -> None:
        code = page.page_id.copy_code
        previous_sources = set[str]().union(*self._gradebook.load_scan_crops(code).values())
        name = escape_undecodable_bytes(page.name)
        source = f"{SCAN_SOURCE_PREFIX}{len(previous_sources) + 1}: {name}"
        self._gradebook.add_submissions([Submission(code, source, (attempt,))])
        self._gradebook.add_scan_crops(code, source, crops)

    def _list_missing_pages(self, code: str, submissions: Sequence[Submission]) -> list[int]:
        """Return the pages of copy `code` with a question that was neither scanned nor typed."""
        answers = resolve_effective_answers(submissions)
        received_questions = {
            *answers.scan_certainties,
            *(question for question, texts in answers.texts.items() if texts),
        }
        questions = self._copies[code].questions_by_label
        areas = self._gradebook.list_layouts(code)[0].areas
        return sorted(
            {area.page for area in areas if questions[area.label] not in received_questions}
        )
