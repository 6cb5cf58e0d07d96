"""Creation of a starter exercise and its sheet."""

import json
from contextlib import suppress
from pathlib import Path

from grader.errors import InputError
from grader.filesystem import validate_file_name
from grader.maths.formatting.numbers import Language
from grader.messages import SourceLocation
from grader.paths import TEMPLATES
from grader.spec.json_schema import generate_json_schema
from grader.spec.source_files import strip_yaml_suffix
from grader.text.phrases import format_phrase

SCHEMA_FILE_NAME = "grader.schema.json"


def create_starter_files(name: str | None, language: Language) -> tuple[Path, Path]:
    """Create the exercise `name` and its sheet, and return their paths. Overwrites nothing."""
    stem = Path(strip_yaml_suffix(name or format_phrase(language, "authoring.exercise_file")))
    if stem.name.strip(". ") == "":
        raise InputError("authoring.invalid_file_name", name=name)
    sheet_name = format_phrase(language, "authoring.sheet_file", name=stem.name)
    exercise_path = stem.with_name(f"{stem.name}.yaml")
    sheet_path = stem.with_name(f"{sheet_name}.yaml")
    for path in (exercise_path, sheet_path):
        validate_file_name(path)
        if path.exists():
            raise InputError("authoring.file_exists", SourceLocation(str(path)))
    starter_directory = TEMPLATES / "starter" / language
    yaml_name = stem.name if stem.name.isidentifier() else json.dumps(stem.name, ensure_ascii=False)
    sheet_text = (starter_directory / "sheet.yaml").read_text("utf-8")
    stem.parent.mkdir(parents=True, exist_ok=True)
    _create_file(exercise_path, (starter_directory / "exercise.yaml").read_text("utf-8"))
    _create_file(sheet_path, sheet_text.replace("EXERCISE", yaml_name))
    with suppress(FileExistsError):
        _create_file(stem.with_name(SCHEMA_FILE_NAME), generate_json_schema())
    return exercise_path, sheet_path


def _create_file(path: Path, text: str) -> None:
    with path.open("x", encoding="utf-8") as file:
        file.write(text)
