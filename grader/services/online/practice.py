"""Practice: unlimited new variants, marked immediately and never stored."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from grader.engine.random_source import SeededRandom
from grader.engine.variant_generator import VariantGenerator
from grader.errors import InputError
from grader.gradebook.models import ONLINE_SOURCE, Attempt, Copy, Submission
from grader.gradebook.results import ActiveDecisions, CopyResult, mark_copy
from grader.services.online.unreleased_exercises import find_secret_exercises
from grader.services.progress import Reporter
from grader.spec.sheet import Sheet


class PracticeService:
    """Generates and marks variants of the exercises of `sheet`.

    Variants avoid the values of `copies` while others remain. `source_path` is the sheet or the
    released assessment; unregistered assessments are searched for around it.
    """

    def __init__(self, sheet: Sheet, source_path: Path, copies: Iterable[Copy] = ()) -> None:
        exercises = {item.exercise.name: item.exercise for item in sheet.items.values()}
        self.sheet, self.exercises = sheet, list(exercises.values())
        paths = [source_path, *(Path(exercise.location.file) for exercise in self.exercises)]
        self._search_directories = {Path.cwd()}.union(*(p.resolve().parents[:2] for p in paths))
        generators = {
            name: VariantGenerator(exercise, SeededRandom(), {})
            for name, exercise in exercises.items()
        }
        for copy in copies:
            for variant in copy.variants.values():
                generators[variant.exercise.name].mark_used(variant.parameter_values)
        self._used_values = [generator.used_values for generator in generators.values()]

    def list_available_indices(self, reporter: Reporter) -> list[int]:
        """Return the indices of the exercises that no unreleased assessment holds at this moment.
        Raises `InputError` if there is none, or if that cannot be determined."""
        warnings = find_secret_exercises(self.exercises, self._search_directories)
        for index in sorted(warnings):
            reporter.warn(warnings[index])
        if len(warnings) == len(self.exercises):
            raise InputError("serving.all_exercises_secret", self.sheet.location)
        return [index for index in range(len(self.exercises)) if index not in warnings]

    def generate_copy(self, index: int, seed: int) -> Copy:
        """Return a copy that holds only exercise `index`, with the variant that `seed` selects."""
        exercise = self.exercises[index]
        generator = VariantGenerator(exercise, SeededRandom("practice", seed), {})
        generator.used_values = dict(self._used_values[index])
        return Copy("", "", None, {exercise.name: generator.generate_variant()})

    def mark_answers(self, index: int, seed: int, answers: Mapping[str, str]) -> CopyResult:
        """Mark `answers`, which are keyed by label, on the copy for `index` and `seed`."""
        copy = self.generate_copy(index, seed)
        questions = copy.questions_by_label
        attempt = Attempt({questions[label]: answers.get(label, "") for label in questions})
        return mark_copy(copy, [Submission("", ONLINE_SOURCE, (attempt,))], ActiveDecisions(()))
