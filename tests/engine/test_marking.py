"""The expected verdicts in the YAML files of this directory."""

from pathlib import Path

import pytest
import yaml

import grader
from grader.kinds.base.mark import Verdict
from grader.kinds.registry import PART_CLASS_PATHS
from tests.helpers import EXAMPLES, load_inline_exercise

GROUPS = [
    group
    for path in sorted(Path(__file__).parent.glob("*.yaml"))
    for group in yaml.load(path.read_text("utf-8"), yaml.BaseLoader)
]
CREDITS = {"correct": 1, "follow_through": 1, "partial": 0.5}


@pytest.mark.parametrize(
    "group",
    [group for group in GROUPS if group.get("spec", {}).get("kind", "number") in PART_CLASS_PATHS],
    ids=lambda group: group["name"],
)
def test_each_answer_gets_its_expected_verdict(group):
    if "spec" in group:
        source = {"language": group.get("language", "fr"), **group.get("exercise", {})}
        variant, part = (
            grader.solve(load_inline_exercise({**source, "parts": {"a": group["spec"]}})),
            "a",
        )
    else:
        exercise = grader.load_exercise(EXAMPLES / group["exercise"])
        variant, part = grader.solve(exercise, group["values"]), group["part"]
    failures = {}
    for field, answer_texts in group.items():
        if (verdicts := field.split("_or_"))[0] not in set(Verdict):
            continue
        for text in answer_texts:
            mark = grader.mark(variant, {**group.get("given", {}), part: text})[part]
            assert mark.feedback
            if mark.verdict not in verdicts or mark.credit != CREDITS.get(mark.verdict, 0):
                failures[text] = f"{mark.verdict} ({mark.rule}), expected {field}"
    assert failures == {}
