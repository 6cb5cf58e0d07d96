"""Tables of answers by verdict, for one part each."""

from functools import cache

import yaml

import grader
from tests.helpers import load_inline_exercise


@cache
def solve_part(part_source, language="fr"):
    """Return the variant of an exercise in `x` whose only part, `a`, is the YAML `part_source`."""
    part = yaml.load(part_source, yaml.BaseLoader)
    source = {"language": language, "variables": ["x"], "parts": {"a": part}}
    return grader.solve(load_inline_exercise(source))


def list_verdict_cases(source):
    """Return (part's YAML, answer, verdict) for each answer of the YAML list `source`."""
    return [
        (yaml.safe_dump(row["part"], default_flow_style=True).strip(), text, verdict)
        for row in yaml.load(source, yaml.BaseLoader)
        for verdict, texts in row.items()
        if verdict != "part"
        for text in texts
    ]
