"""Reconciling imported rows with the submissions that the gradebook already holds.

A file that is imported again may no longer hold an answer that it once gave. That answer is neither
erased nor left to count: it goes to review.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path, PurePosixPath

from msgspec.structs import replace

from grader.engine.copy_generator import Question
from grader.gradebook.effective_answers import resolve_effective_answers
from grader.gradebook.models import ONLINE_SOURCE, SCAN_SOURCE_PREFIX, Attempt, Copy, Submission
from grader.importers.answers.models import AnswerRow
from grader.importers.students.attribution import describe_copy
from grader.messages import Message, SourceLocation
from grader.text.normalization import is_blank

SubmissionKey = tuple[str, str]
"""A copy's code and a source."""
_FilledCells = frozenset[tuple[Question, bool, str]]


class ImportReconciler:
    """Compares new rows with the stored `submissions`, by copy code, and collects `notices`."""

    def __init__(
        self,
        copies: Mapping[str, Copy],
        submissions: Mapping[str, Sequence[Submission]],
        assessment_directory: Path,
    ) -> None:
        self.copies, self.submissions = copies, submissions
        self.assessment_directory = assessment_directory
        self.notices: list[Message] = []
        self.history: dict[SubmissionKey, list[Submission]] = {}
        for code, copy_submissions in submissions.items():
            for submission in copy_submissions:
                self.history.setdefault((code, submission.source), []).append(submission)

    def reconcile_rows(
        self, rows: Sequence[tuple[str, AnswerRow]], blank_rows: Sequence[tuple[str, AnswerRow]]
    ) -> dict[SubmissionKey, list[Attempt]]:
        """Return the attempts to store. `rows` and `blank_rows` each come with a copy's code."""
        previous_sources = self._find_moved_files(rows)
        attempts: dict[SubmissionKey, list[Attempt]] = defaultdict(list)
        rows_by_key: dict[SubmissionKey, list[AnswerRow]] = defaultdict(list)
        for code, row in self._remove_ambiguous_dates(rows):
            key = code, previous_sources.get(row.source, row.source)
            attempts[key].append(self._keep_recorded_points(key, row.attempt))
            rows_by_key[key].append(row)
        moved_keys = self._find_moved_rows(attempts)
        for code, row in blank_rows:
            if (key := (code, previous_sources.get(row.source, row.source))) in self.history:
                rows_by_key[key].append(row)
        for key, key_rows in rows_by_key.items():
            if key not in moved_keys and (reasons := self._find_emptied_cells(key, key_rows)):
                attempts[key].append(Attempt({}, review_reasons=reasons))
        for key in sorted(moved_keys):
            answers = resolve_effective_answers(self.history[key])
            questions = [*answers.points, *(q for q, texts in answers.texts.items() if texts)]
            attempts[key].append(Attempt({}, review_reasons=dict.fromkeys(questions, "moved_row")))
        self._add_review_notices(attempts, rows_by_key)
        self._add_missing_rows_notices(attempts.keys() | rows_by_key.keys())
        return attempts

    def _find_moved_files(self, rows: Sequence[tuple[str, AnswerRow]]) -> dict[str, str]:
        """Map each new source to the stored one that it replaces: a file of the same name, with a
        copy in common, which is no longer at its path."""
        stored_sources = {source for _, source in self.history}
        candidates: dict[str, set[str]] = defaultdict(set)
        for code, row in rows:
            name = PurePosixPath(row.source).name
            for submission in self.submissions.get(code, ()):
                if row.source not in stored_sources and submission.source.endswith(name):
                    candidates[row.source].add(submission.source)
        previous_sources = {}
        for source, others in candidates.items():
            paths = [other for other in others if self._was_moved(other, source)]
            if len(paths) == 1:
                previous_sources[source] = paths[0]
                self.notices.append(
                    Message("import_account.moved_file", SourceLocation(source), path=paths[0])
                )
        return previous_sources

    def _was_moved(self, old_source: str, new_source: str) -> bool:
        """Return whether the file `old_source` is gone, and `new_source` has the same name."""
        # Two worksheet files of one name are separate submissions, ordered by their dates.
        if (
            old_source == ONLINE_SOURCE
            or old_source.startswith(SCAN_SOURCE_PREFIX)
            or old_source.endswith(".json")
        ):
            return False
        old_path, new_path = (self.assessment_directory / s for s in (old_source, new_source))
        is_zip_member = any(parent.suffix.lower() == ".zip" for parent in old_path.parents)
        is_replaced = not (is_zip_member or old_path.exists()) and new_path.is_file()
        return is_replaced and old_path.name == new_path.name

    def _remove_ambiguous_dates(
        self, rows: Sequence[tuple[str, AnswerRow]]
    ) -> list[tuple[str, AnswerRow]]:
        """Remove the dates of a copy's `rows` if exchanging day and month changes their order.
        Undated answers that disagree go to review."""
        dated_rows = defaultdict(list)
        for code, row in rows:
            if row.attempt.timestamp:
                dated_rows[code].append(row)
        ambiguous_codes = set()
        for code, copy_rows in dated_rows.items():
            sources = {row.source for row in copy_rows}
            dates = {(d, r.swapped_date or d) for r in copy_rows if (d := r.attempt.timestamp)}
            dates.update(
                (attempt.timestamp, attempt.timestamp)
                for submission in self.submissions.get(code, ())
                for attempt in submission.attempts
                if attempt.timestamp and submission.source not in sources
            )
            if sorted(dates) != sorted(dates, key=lambda pair: pair[::-1]):
                ambiguous_codes.add(code)
                row = next(row for row in reversed(copy_rows) if row.swapped_date)
                self.notices.append(
                    Message("import_account.ambiguous_date", row.location, copy=row.owner_name)
                )
        return [
            (code, replace(row, attempt=replace(row.attempt, timestamp=None)))
            if code in ambiguous_codes and row.swapped_date
            else (code, row)
            for code, row in rows
        ]

    def _keep_recorded_points(self, key: SubmissionKey, attempt: Attempt) -> Attempt:
        """Accept points under an outdated maximum if they were recorded before it changed."""
        if key not in self.history or "points_scale" not in attempt.review_reasons.values():
            return attempt
        recorded_points = resolve_effective_answers(self.history[key]).points
        reasons = {
            question: reason
            for question, reason in attempt.review_reasons.items()
            if reason != "points_scale"
            or attempt.points[question] not in recorded_points.get(question, ())
        }
        return replace(attempt, review_reasons=reasons)

    def _find_moved_rows(
        self, attempts: Mapping[SubmissionKey, list[Attempt]]
    ) -> set[SubmissionKey]:
        """Return the stored keys whose row the same file now gives to another copy.

        In a corrected file, a row that was also edited counts if half its cells are unchanged.
        """
        moved_keys = set()
        stored_codes, new_codes = (
            _group_codes_by_source(self.history),
            _group_codes_by_source(attempts),
        )
        for source, codes in new_codes.items():
            missing_cells = {
                code: cells
                for code in stored_codes[source] - codes
                if (cells := self._get_stored_cells((code, source)))
            }
            if not missing_cells:
                continue
            changes = [
                (_list_filled_cells(attempts[code, source]), self._get_stored_cells((code, source)))
                for code in codes
            ]
            changed_rows = {cells for cells, stored in changes if cells != stored}
            # A file that loses most of its rows is another group's, whose answers may be similar.
            is_correction = len(missing_cells) <= max(1, len(codes & stored_codes[source]))
            added_cells = [
                cells - stored for cells, stored in changes if is_correction and cells != stored
            ]
            for code, cells in missing_cells.items():
                is_edited_move = any(2 * len(cells & added) >= len(cells) for added in added_cells)
                if is_edited_move or cells in changed_rows:
                    moved_keys.add((code, source))
        return moved_keys

    def _get_stored_cells(self, key: SubmissionKey) -> _FilledCells:
        return _list_filled_cells(self.history[key][-1].attempts if key in self.history else ())

    def _find_emptied_cells(
        self, key: SubmissionKey, rows: Sequence[AnswerRow]
    ) -> dict[Question, str]:
        """Return the review reason of each stored value of `key` whose cell in `rows` is empty."""
        if key not in self.history:
            return {}
        stored = resolve_effective_answers(self.history[key])
        filled_cells = {cell[:2] for cell in _list_filled_cells([row.attempt for row in rows])}
        reasons = {}
        for row in rows:
            for question in row.attempt.answers:
                if stored.texts.get(question) and (question, False) not in filled_cells:
                    reasons[question] = "emptied_answer"
            for question in row.empty_points:
                was_emptied = stored.review_reasons.get(question) == "emptied_points"
                had_points = was_emptied or question in stored.points
                if had_points and (question, True) not in filled_cells:
                    reasons[question] = "emptied_points"
        return reasons

    def _add_review_notices(
        self,
        attempts: Mapping[SubmissionKey, Sequence[Attempt]],
        rows_by_key: Mapping[SubmissionKey, Sequence[AnswerRow]],
    ) -> None:
        """Add a notice per copy and review reason, with the labels of its questions."""
        for (code, source), key_attempts in attempts.items():
            copy, rows = self.copies[code], rows_by_key.get((code, source))
            reasons: dict[Question, str] = {}
            for attempt in key_attempts:
                reasons |= attempt.review_reasons
            for reason in dict.fromkeys(reasons.values()):
                location = rows[0].location if rows else SourceLocation(source)
                labels = [
                    label
                    for label, question in copy.questions_by_label.items()
                    if reasons.get(question) == reason
                ]
                self.notices.append(
                    Message(
                        f"import_review.{reason}", location, copy=describe_copy(copy), labels=labels
                    )
                )

    def _add_missing_rows_notices(self, keys: set[SubmissionKey]) -> None:
        """Add a notice per file for the copies that it answered before and no longer names."""
        sources, names = {source for _, source in keys}, defaultdict(list)
        for code, source in sorted(self.history.keys() - keys):
            if source in sources and self._get_stored_cells((code, source)):
                names[source].append(describe_copy(self.copies[code]))
        for source, copies in names.items():
            self.notices.append(
                Message("import_account.missing_rows", SourceLocation(source), copies=copies)
            )


def _group_codes_by_source(keys: Iterable[SubmissionKey]) -> defaultdict[str, set[str]]:
    codes_by_source = defaultdict(set)
    for code, source in keys:
        codes_by_source[source].add(code)
    return codes_by_source


def _list_filled_cells(attempts: Sequence[Attempt]) -> _FilledCells:
    """Return each non-blank cell as its question, whether it holds points, and its text."""
    return frozenset(
        (question, cells is attempt.points, str(value))
        for attempt in attempts
        for cells in (attempt.answers, attempt.points)
        for question, value in cells.items()
        if not is_blank(str(value))
    )
