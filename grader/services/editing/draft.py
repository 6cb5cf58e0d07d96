"""The variant and the errors of an unsaved exercise, with the field that each error is about."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from msgspec import Struct

from grader.engine.random_source import SeededRandom
from grader.engine.variant import Variant
from grader.engine.variant_generator import VariantGenerator
from grader.errors import InputError
from grader.kinds.base.schema_types import LocatedString
from grader.maths.numeric.values import Value
from grader.messages import Message, SourceLocation
from grader.services.authoring.error_recovery import load_with_error_recovery
from grader.services.authoring.source_excerpts import attach_source_lines
from grader.services.editing.files import create_draft_sources
from grader.services.editing.yaml_patch import DataPath
from grader.services.workspace.jobs import JobCancelledError
from grader.services.workspace.paths import Workspace
from grader.spec.error_collection import collect_errors
from grader.spec.exercise import Exercise
from grader.spec.models import is_sheet
from grader.spec.yaml_loader import YamlMapping, YamlNode, parse_yaml_with_recovery


class Finding(Struct, frozen=True):
    """An error or a warning. `path` is its value in the draft, and is empty if it has none."""

    message: Message
    source_line: str
    path: DataPath


class Draft:
    """The text `source` of the exercise file `path`, which need not be saved or valid."""

    def __init__(self, workspace: Workspace, path: Path, source: str) -> None:
        self.path, self.sources = path, create_draft_sources(workspace, path, source)
        parsed = parse_yaml_with_recovery(source, str(path))
        self._data, self.errors, self.warnings = parsed.data, parsed.errors, parsed.warnings
        self._locations = list(_iter_locations(parsed.data, ())) if parsed.data else []

    def generate_variant(
        self, number: int, is_cancelled: Callable[[], bool] = lambda: False
    ) -> Variant | None:
        """Return the variant `number`, or add to `errors` and return None. Call it only once.

        Raises `JobCancelledError` if `is_cancelled` returns true before a draw.
        """
        if self.errors or self._data is None:
            return None
        with collect_errors(self.errors, self._data.location):
            if is_sheet(self._data):
                raise InputError("authoring.not_an_exercise")
            recovered = load_with_error_recovery(self._data, str(self.path), self.sources)
            self.errors += recovered.errors
            if recovered.exercise and not self.errors:
                return _draw_variant(recovered.exercise, number, is_cancelled)
        return None

    def list_watched_paths(self) -> set[Path]:
        """Return the other files that were read, and the directories where one could appear."""
        files = set(map(Path, [*self.sources.texts, *self.sources.images]))
        return (files - {self.path}) | {file.parent for file in files}

    def locate_messages(self, messages: Iterable[Message]) -> list[Finding]:
        findings = []
        for message in dict.fromkeys(messages):
            path = self._find_path(message.location)
            if message.code == "keys.missing":
                path = (*path, message.parameters["key"])
            (excerpt,) = attach_source_lines([message], self.sources.texts)
            explained = self._explain_joined_names(excerpt.message)
            findings.append(Finding(explained, excerpt.source_line, path))
        return findings

    def _explain_joined_names(self, message: Message) -> Message:
        """Replace the error for an unknown name such as `ab`, if its letters are all names."""
        name = message.parameters["name"] if message.code == "exercise.unknown_name" else ""
        paths = (path for _, path in self._locations if len(path) == 2 and path[0] != "parts")
        if len(name) < 2 or not set(name) <= {"x", "y", *(path[1] for path in paths)}:
            return message
        product = " * ".join(name)
        return Message("app_editor.joined_names", message.location, name=name, product=product)

    def _find_path(self, location: SourceLocation | None) -> DataPath:
        if location is None or location.file != str(self.path) or location.line is None:
            return ()
        # Each node has its own location object, which tells apart the values of one line.
        for node_location, path in self._locations:
            if node_location is location:
                return path
        line = location.line
        earlier = [(at.line or 0, path) for at, path in self._locations if (at.line or 0) <= line]
        last_line = max((line for line, _ in earlier), default=0)
        paths = [path for line, path in earlier if line == last_line]
        leaves = [p for p in paths if not any(q != p and q[: len(p)] == p for q in paths)]
        common_path = leaves[0] if leaves else ()
        while any(path[: len(common_path)] != common_path for path in leaves):
            common_path = common_path[:-1]
        return common_path


def _draw_variant(exercise: Exercise, number: int, is_cancelled: Callable[[], bool]) -> Variant:
    generator = VariantGenerator(exercise, SeededRandom(f"preview {number}"), {})
    space = generator.space

    # A half-typed condition may reject every draw, which takes seconds to establish.
    def get_values(index: int) -> dict[str, Value]:
        if is_cancelled():
            raise JobCancelledError
        return space.get_values(index)

    generator.space = space._replace(get_values=get_values)
    return generator.generate_variant()


def _iter_locations(node: YamlNode, path: DataPath) -> Iterator[tuple[SourceLocation, DataPath]]:
    yield node.location, path
    if not isinstance(node, LocatedString):
        for step, child in node.items() if isinstance(node, YamlMapping) else enumerate(node):
            child_path = (*path, step if isinstance(step, int) else str(step))
            if isinstance(step, LocatedString):
                yield step.location, child_path
            yield from _iter_locations(child, child_path)
