"""The whole bank: sound files, varied answers, and sheets that show every kind of question."""

from pathlib import Path

import pytest
import yaml

import grader
from grader.kinds.registry import PART_CLASS_PATHS
from grader.services.authoring.check import check_file
from grader.spec.sheet import load_sheet
from grader.spec.source_files import SourceFiles

BANK = Path(__file__).parents[2] / "exercises"
NAMES = sorted(path.relative_to(BANK).as_posix() for path in BANK.glob("*/*.yaml"))
# A model that flags nothing always has a recall of 0 and no precision: that is the lesson.
# The other parts have few possible answers by nature: a row of signs, or a limit.
SAME_FOR_ALL = {
    "classification/toujours-negatif.yaml": 2,
    "algebra/tableaux-de-signes.yaml": 1,
    "calculus/limites.yaml": 2,
    "calculus/maximum-exponentielle.yaml": 2,
}
SUBJECTS = {"Mathématiques", "Statistique", "Apprentissage automatique", "Physique-chimie", "NSI"}
LEVELS = {"Seconde", "Première", "Terminale", "Supérieur"}


@pytest.mark.parametrize("name", NAMES)
def test_check_finds_no_error_and_no_good_constant_guess(name):
    result = check_file(str(BANK / name), 1 if name.startswith("sheets/") else 12)
    assert result.errors == []
    assert len(result.variant_warnings) == SAME_FOR_ALL.get(name, 0), result.variant_warnings


@pytest.mark.parametrize(
    "name", [name for name in NAMES if "\nparts:" in (BANK / name).read_text("utf-8")]
)
def test_every_exercise_has_a_subject_a_level_and_skills(name):
    data = yaml.load((BANK / name).read_text("utf-8"), yaml.CBaseLoader)
    assert data["subject"] in SUBJECTS
    assert data["level"] in LEVELS
    assert data["skills"]


def test_copies_get_different_choices_from_a_pool():
    exercise = grader.load_exercise("evaluation/good-practice")
    variants = [grader.draw(exercise, seed=seed) for seed in range(20)]
    assert len({frozenset(variant.option_orders["sound"]) for variant in variants}) >= 15


@pytest.mark.parametrize(("name", "language"), [("decouverte", "fr"), ("tour", "en")])
def test_a_tour_keeps_to_one_language(name, language):
    sheet = load_sheet(str(BANK / "sheets" / f"{name}.yaml"), SourceFiles())
    exercises = [item.exercise for item in sheet.items.values()]
    assert {exercise.language for exercise in exercises} == {language}


def test_the_bank_has_a_part_of_every_kind():
    sources = [yaml.load((BANK / name).read_text("utf-8"), yaml.CBaseLoader) for name in NAMES]
    parts = [part for source in sources for part in source.get("parts", {}).values()]
    assert {part.get("kind", "number") for part in parts} == set(PART_CLASS_PATHS)
