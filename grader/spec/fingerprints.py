"""Digests that identify an exercise after its file is moved, renamed, copied or edited."""

from hashlib import blake2b
from pathlib import Path

from grader.spec.exercise import Exercise
from grader.spec.sheet import Sheet
from grader.text.templating.template import Template

# Shorter statements, such as "Calculer.", are shared by unrelated exercises.
_MIN_DISTINCTIVE_LENGTH = 60


def compute_fingerprints(exercise: Exercise) -> set[str]:
    """Return digests of `exercise`. Two exercises that share any digest count as the same."""
    statement, parameters = _normalize_source(exercise.statement), sorted(exercise.parameters)
    features: list[object] = [("names", Path(exercise.name).name, parameters, [*exercise.parts])]
    all_formulas = []
    for part in exercise.parts.values():
        formulas = [
            "".join(requirement.formula.text.split())
            for requirement in part.get_required_formulas()
        ]
        prompts = [_normalize_source(prompt) for prompt in part.list_prompt_templates()]
        features.append(("part", statement, prompts, formulas))
        all_formulas += formulas
    if parameters and all_formulas:
        features.append(("formulas", parameters, sorted(all_formulas)))
    if len(statement) >= _MIN_DISTINCTIVE_LENGTH:
        features.append(("statement", statement))
    return {blake2b(ascii(feature).encode(), digest_size=8).hexdigest() for feature in features}


def compute_sheet_fingerprints(sheet: Sheet) -> frozenset[str]:
    """Return the digests of all the exercises of `sheet`."""
    exercises = (item.exercise for item in sheet.items.values())
    return frozenset().union(*map(compute_fingerprints, exercises))


def _normalize_source(template: Template | None) -> str:
    return "".join(template.source.split()).casefold() if template else ""
