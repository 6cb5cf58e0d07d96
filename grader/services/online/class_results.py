"""The results of a served assessment, for which only the copies that have changed are marked."""

import time
from collections import defaultdict
from functools import partial
from threading import Lock
from typing import NamedTuple
from weakref import WeakKeyDictionary

from grader.gradebook import result_cache
from grader.gradebook.answer_history import AnswerHistory
from grader.gradebook.mark_store import MarkStore
from grader.gradebook.models import Copy
from grader.gradebook.repository import Gradebook
from grader.gradebook.results import ActiveDecisions, CopyResult, compute_student_results
from grader.services.grading.grade import GradingResult
from grader.services.online.gradebook_worker import AssessmentCache, GradebookWorker

_JOB_SECONDS = 0.02


class _ClassState(NamedTuple):
    """Everything that the results depend on. `rows` holds the cached JSON by copy code."""

    cache: AssessmentCache
    rows: dict[str, str]
    decision_revision: str
    decisions: ActiveDecisions
    undecided_codes: set[str]


class _ResultsLoader:
    """Keeps the latest results in memory, and decodes only the copies whose inputs differ."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._state: _ClassState | None = None
        self._grading = GradingResult({}, [])
        self._inputs_by_code: dict[str, object] = {}

    def load_results(self, worker: GradebookWorker) -> GradingResult:
        with self._lock:
            codes = worker.submit_job(_list_uncached_codes).result()
            while codes:
                worker.submit_job(partial(mark_next_copies, codes)).result()
            state = worker.submit_job(partial(_update_and_read_cache, self._state)).result()
            if state != self._state:
                self._update_grading(state)
            return self._grading

    def _update_grading(self, state: _ClassState) -> None:
        cache, rows, _, decisions, undecided_codes = state
        overrides = defaultdict(list)
        for (code, _question), decision in decisions.overrides.items():
            overrides[code].append(decision.number)
        cancellations = defaultdict(set)
        for code, question in decisions.cancelled:
            cancellations[code].add(question)
        results, inputs_by_code = {}, dict[str, object]()
        for code, copy in cache.copies.items():
            if code not in rows:
                continue
            inputs = copy, rows[code], overrides[code], cancellations[code], cancellations[None]
            inputs_by_code[code] = inputs
            if inputs == self._inputs_by_code.get(code):
                results[code] = self._grading.results[code]
            else:
                results[code] = result_cache.load_copy_result(copy, rows[code], decisions)
        copies = list(cache.copies.values())
        student_results = compute_student_results(
            cache.sheet, cache.students, copies, results, decisions, undecided_codes
        )
        self._state, self._inputs_by_code = state, inputs_by_code
        self._grading = GradingResult(results, student_results)


_loaders: WeakKeyDictionary[GradebookWorker, _ResultsLoader] = WeakKeyDictionary()


def load_class_results(worker: GradebookWorker) -> GradingResult:
    """Return the current results, whose marks have no explanation. Callers share them, and must
    not mutate them.

    Copies are marked a few at a time, so that students' saves run in between.
    """
    return _loaders.setdefault(worker, _ResultsLoader()).load_results(worker)


def mark_and_store_copy(gradebook: Gradebook, copy: Copy) -> CopyResult | None:
    """Mark `copy` alone, with explanations. Return None if it is not handed in."""
    result, submissions = None, gradebook.load_submissions(copy.code)
    if copy.code in submissions:
        store = MarkStore(gradebook.connection, copy.code)
        decisions = ActiveDecisions(gradebook.list_decisions(copy.code))
        result = store.mark_copy(copy, submissions[copy.code], decisions)
        store.save(gradebook.connection)
    result_cache.save_results(gradebook.connection, {copy.code: result})
    return result


def mark_next_copies(codes: list[str], gradebook: Gradebook, cache: AssessmentCache) -> None:
    """Pop and mark items of `codes` for about `_JOB_SECONDS`."""
    deadline = time.monotonic() + _JOB_SECONDS
    while codes:
        if copy := cache.copies.get(codes.pop()):
            mark_and_store_copy(gradebook, copy)
        if time.monotonic() >= deadline:
            return


def _list_uncached_codes(gradebook: Gradebook, cache: AssessmentCache) -> list[str]:
    return result_cache.list_uncached_codes(gradebook.connection)


def _update_and_read_cache(
    previous_state: _ClassState | None, gradebook: Gradebook, cache: AssessmentCache
) -> _ClassState:
    """Mark the copies that have changed since the earlier jobs, and return the state."""
    connection = gradebook.connection
    for code in result_cache.list_uncached_codes(connection):
        mark_and_store_copy(gradebook, cache.copies[code])
    revision = result_cache.read_decision_revision(connection)
    if previous_state and (previous_state.cache, previous_state.decision_revision) == (
        cache,
        revision,
    ):
        decisions = previous_state.decisions
    else:
        decisions = ActiveDecisions(gradebook.list_decisions())
    undecided_codes = AnswerHistory(connection).find_undecided_codes()
    rows = result_cache.read_cached_rows(connection)
    return _ClassState(cache, rows, revision, decisions, undecided_codes)
