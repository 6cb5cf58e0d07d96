"""Every example of marking in the manual gets the verdict that its row states."""

import re
from pathlib import Path

import pytest

import grader
from tests.helpers import load_inline_exercise

PAGES = ("marking.md", "equations-and-vectors.md")
MANUAL = "".join((Path(__file__).parents[1] / "docs" / page).read_text("utf-8") for page in PAGES)
EXERCISE_OR_ROW = re.compile(
    r"^```yaml\n(?P<source>(?s:.*?))^```"
    r"|^\| (?P<rule>.+) \| `(?P<part>\w+)`(?: after `(?P<earlier_part>\w+): (?P<earlier>.+?)`)?"
    r" \| (?P<answers>`.+`) \| `(?P<verdict>\w+)` \|$",
    re.M,
)


def iter_examples():
    """Yield each row of examples, with the source of the last exercise above it."""
    for match in EXERCISE_OR_ROW.finditer(MANUAL):
        if match["source"]:
            source = match["source"]
        else:
            yield pytest.param(source, match, id=match["rule"][:60])


@pytest.mark.parametrize(("source", "row"), list(iter_examples()))
def test_example_gets_its_verdict(source, row):
    variant = grader.solve(load_inline_exercise(source))
    earlier_answers = {row["earlier_part"]: row["earlier"]} if row["earlier"] else {}
    verdicts = {
        text: grader.mark(variant, {**earlier_answers, row["part"]: text})[row["part"]].verdict
        for text in re.findall("`(.+?)`", row["answers"])
    }
    assert verdicts == dict.fromkeys(verdicts, row["verdict"])


def test_no_row_of_examples_is_skipped():
    rows = re.findall(r"^\|.* \| .* \| .* \| `\w+` \|$", MANUAL, re.M)
    assert len(list(iter_examples())) == len(rows) > 50
