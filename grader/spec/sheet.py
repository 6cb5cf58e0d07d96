"""Loading of a sheet: the exercises of one assessment, in order."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property

from msgspec import Struct

from grader.errors import InputError, InputErrorGroup
from grader.maths.formatting.numbers import Language
from grader.maths.numeric.rational import Rational
from grader.maths.numeric.values import Value
from grader.messages import SourceLocation
from grader.spec.error_collection import collect_errors
from grader.spec.exercise import Exercise, load_exercise
from grader.spec.models import Layout, PickEntry, SheetEntry, SheetFile
from grader.spec.source_files import SourceFiles
from grader.spec.validation import validate_model
from grader.spec.weighting import reweight_exercise
from grader.spec.yaml_loader import YamlMapping
from grader.text.nodes import RichText
from grader.text.phrases import format_phrase


class SheetItem(Struct, frozen=True, eq=False):
    """An exercise on a sheet. `name` is the exercise's, with #2 on its second appearance."""

    name: str
    exercise: Exercise
    pinned_values: Mapping[str, Value]
    location: SourceLocation


class SheetSlot(Struct, frozen=True):
    """An entry of a sheet's `exercises`. Each copy gets `pick_count` of its `items`."""

    pick_count: int
    items: tuple[SheetItem, ...]


class Sheet(Struct, frozen=True, eq=False, dict=True):
    """A validated sheet. Grades are out of `out_of`, in steps of `round_to`.

    `details` are those of the school, class, date and duration that the file gives.
    """

    location: SourceLocation
    title: RichText
    language: Language
    instructions: RichText
    out_of: Rational
    round_to: Rational
    slots: tuple[SheetSlot, ...]
    details: tuple[str, ...] = ()
    has_grade_box: bool = False
    layout: Layout = "standard"

    @cached_property
    def items(self) -> dict[str, SheetItem]:
        """The items of all the slots, by name."""
        return {item.name: item for slot in self.slots for item in slot.items}


def load_sheet(name: str, sources: SourceFiles) -> Sheet:
    """Load the sheet file `name` and its exercises through `sources`."""
    return build_sheet(sources.load_yaml(name, None), sources)


def build_sheet(data: YamlMapping, sources: SourceFiles) -> Sheet:
    """Validate the parsed sheet `data`, and load its exercises through `sources`."""
    if "parts" in data and "exercises" not in data:
        raise InputError("exercise.not_a_sheet", data.location)
    file = validate_model(SheetFile, data)
    errors: list[InputError] = []
    slots = _load_slots(file.exercises, sources, errors)
    errors += [
        InputError("exercise.value_in_sheet_text", template.location, name=min(template.names))
        for template in (file.title, file.instructions)
        if template and template.names
    ]
    if errors:
        raise InputErrorGroup(errors)
    language = file.language or slots[0].items[0].exercise.language
    instructions = file.instructions.render({}, language) if file.instructions else ()
    title = file.title.render({}, language)
    return Sheet(
        data.location,
        title,
        language,
        instructions,
        file.out_of,
        file.round_to,
        slots,
        _list_details(file, language),
        file.grade_box,
        file.layout,
    )


def _list_details(file: SheetFile, language: Language) -> tuple[str, ...]:
    texts = (file.school, file.class_name, file.date, file.duration)
    *details, duration = (" ".join((text or "").split()) for text in texts)
    duration = duration and format_phrase(language, "sheet.duration", duration=duration)
    return tuple(filter(None, (*details, duration)))


def _load_slots(
    entries: Iterable[SheetEntry | PickEntry], sources: SourceFiles, errors: list[InputError]
) -> tuple[SheetSlot, ...]:
    """Return a slot for each of `entries`. An invalid exercise is left out and adds to `errors`."""
    exercises: dict[str, Exercise] = {}
    occurrences: Counter[str] = Counter()

    def load_item(entry: SheetEntry, pool_points: Rational | None) -> SheetItem:
        name, location = str(entry.exercise), entry.exercise.location
        if name not in exercises:
            exercises[name] = load_exercise(name, sources, location)
        exercise = exercises[name]
        if (points := pool_points if entry.points is None else entry.points) is not None:
            exercise = reweight_exercise(exercise, points, location)
        pinned_values = exercise.parse_pinned_values(dict(entry.values.items()))
        occurrences[exercise.name] += 1
        suffix = f"#{occurrences[exercise.name]}" if occurrences[exercise.name] > 1 else ""
        return SheetItem(exercise.name + suffix, exercise, pinned_values, location)

    slots = []
    for entry in entries:
        items = []
        for candidate in entry.entries if isinstance(entry, PickEntry) else [entry]:
            with collect_errors(errors):
                items.append(load_item(candidate, entry.points))
        slots.append(SheetSlot(entry.pick if isinstance(entry, PickEntry) else 1, tuple(items)))
    return tuple(slots)
