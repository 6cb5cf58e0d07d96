"""Cached results equal those of marking the whole class, whatever happened in between."""

import random

import pytest
from msgspec.structs import replace

from grader.engine.random_source import SeededRandom
from grader.gradebook import mark_store
from grader.gradebook.models import Attempt, Decision, Submission
from grader.services.grading.overrides import OverrideService
from grader.services.online import class_results
from grader.services.online.class_results import load_class_results
from grader.services.online.gradebook_worker import GradebookWorker
from grader.services.online.snapshot import take_snapshot
from grader.services.progress import Reporter
from grader.simulation.answers import simulate_answers


@pytest.fixture
def worker(built_assessment):
    return GradebookWorker(built_assessment.directory, Reporter())


def submit_answers(gradebook, copy, seed):
    texts = simulate_answers(copy, SeededRandom(str(seed)))
    answers = {copy.questions_by_label[label]: text for label, text in texts.items()}
    gradebook.add_submissions([Submission(copy.code, "answers.csv", (Attempt(answers),))])


def apply_random_change(gradebook, cache, rng):
    copy = rng.choice(list(cache.copies.values()))
    label, question = rng.choice(list(copy.questions_by_label.items()))
    match rng.randrange(7):
        case 0 | 1:
            submit_answers(gradebook, copy, rng.random())
        case 2:
            OverrideService(gradebook, copy, label).record_points("0,5", "vu")
        case 3:
            gradebook.add_decision(
                Decision("cancel", rng.choice([None, copy.code]), None, question)
            )
        case 4:
            gradebook.withdraw_submissions(copy, "")
        case 5:
            gradebook.add_decision(Decision("excuse", student=copy.student_number))
        case _ if decisions := gradebook.list_decisions():
            gradebook.undo_decision(rng.choice(decisions))


def summarize_results(grading):
    def summarize_question(result):
        marks = result.mark.verdict, result.mark.rule, result.automatic_mark.credit
        return marks, replace(result, texts=list(result.texts), mark=None, automatic_mark=None)

    return [
        (
            row.status,
            row.grade,
            row.result and [*map(summarize_question, row.result.marks.values())],
        )
        for row in grading.student_results
    ]


def test_cached_results_follow_any_sequence_of_changes(worker, monkeypatch):
    monkeypatch.setattr(class_results, "_JOB_SECONDS", 0)
    rng = random.Random(1)
    for _ in range(40):
        for _ in range(rng.randint(1, 3)):
            worker.submit_job(lambda *args: apply_random_change(*args, rng)).result()
        expected = worker.submit_job(take_snapshot).result().mark_copies()
        assert summarize_results(load_class_results(worker)) == summarize_results(expected)


def test_an_override_marks_only_its_copy(worker, monkeypatch):
    copies, marked_codes, mark_copy = list(worker.cache.copies.values()), [], mark_store.mark_copy
    worker.submit_job(lambda gradebook, _: [submit_answers(gradebook, c, 1) for c in copies])
    load_class_results(worker)
    monkeypatch.setattr(
        mark_store, "mark_copy", lambda c, *args: marked_codes.append(c.code) or mark_copy(c, *args)
    )
    worker.submit_job(lambda book, _: OverrideService(book, copies[1], "2d").record_points("1", ""))
    assert load_class_results(worker).results[copies[1].code].marks["2d"].points == 1
    assert marked_codes == [copies[1].code]
