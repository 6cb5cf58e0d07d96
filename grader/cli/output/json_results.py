"""The output of `grader grade --json`, whose keys are public and never translated."""

import json

from grader.gradebook.results import CopyResult, QuestionResult
from grader.services.grading.grade import GradingResult


def print_json(grading: GradingResult) -> None:
    print(json.dumps([_serialize_copy(result) for result in grading.results.values()]))


def _serialize_copy(result: CopyResult) -> dict[str, object]:
    copy = result.copy
    return {
        "copy": copy.code,
        "student": copy.student.reference if copy.student else None,
        **({"version": copy.version} if copy.version else {}),
        "points": float(result.points),
        "out_of": float(result.max_points),
        "marks": {label: _serialize_question(each) for label, each in result.marks.items()},
    }


def _serialize_question(result: QuestionResult) -> dict[str, object]:
    entry = {
        "typed": result.answer_text,
        "verdict": result.mark.verdict,
        "credit": float(result.mark.credit),
    }
    if result.override:
        entry["override"] = "outdated" if result.is_outdated else "current"
    if result.is_cancelled:
        entry["cancelled"] = True
    return entry
