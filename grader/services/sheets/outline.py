"""What the composer shows of a sheet, which may be empty or name broken exercises."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct

from grader.errors import GraderError, InputError
from grader.kinds.base.schema_types import parse_rational_field
from grader.maths.numeric.rational import Rational
from grader.messages import Message, SourceLocation
from grader.paths import EXERCISES
from grader.services.editing.files import is_bundled, read_source
from grader.services.editing.yaml_patch import get_value, load_data
from grader.services.sheets import edits
from grader.services.sheets.exercise_cache import load_cached_exercise
from grader.services.sheets.listing import describe_file
from grader.services.workspace.paths import Workspace
from grader.spec.source_files import find_yaml_file, strip_yaml_suffix
from grader.spec.weighting import sum_points
from grader.spec.yaml_loader import parse_yaml


class PointsRange(NamedTuple):
    """The lowest and the highest points among the copies."""

    minimum: Rational
    maximum: Rational


class MemberOutline(Struct, frozen=True):
    """An exercise on a sheet. `name` is its name in the library, or empty if it has no file."""

    name: str
    title: str
    points: Rational
    errors: Sequence[Message] = ()


class SlotOutline(Struct, frozen=True):
    """An exercise, or a pool from which each copy gets `pick_count` of the `members`."""

    members: Sequence[MemberOutline]
    is_pool: bool
    pick_count: int

    @property
    def member_points(self) -> PointsRange:
        points = [member.points for member in self.members] or [Rational(0)]
        return PointsRange(min(points), max(points))


class SheetOutline(Struct, frozen=True):
    """A sheet. `settings` are its scalar keys, as written."""

    title: str
    settings: dict[str, str]
    slots: Sequence[SlotOutline]
    order_revision: str

    @property
    def exercise_count(self) -> int:
        """The number of exercises on a copy."""
        return sum(slot.pick_count for slot in self.slots)

    @property
    def exercise_names(self) -> list[str]:
        return [member.name for slot in self.slots for member in slot.members]

    @property
    def points(self) -> PointsRange:
        minimum = maximum = Rational(0)
        for slot in self.slots:
            points = sorted(member.points for member in slot.members)
            minimum += sum(points[: slot.pick_count], Rational(0))
            maximum += sum(points[::-1][: slot.pick_count], Rational(0))
        return PointsRange(minimum, maximum)


def load_outline(workspace: Workspace, path: Path) -> SheetOutline:
    """Return the outline of the sheet `path`. Raises `GraderError` only if it cannot be parsed."""
    source = read_source(path).text
    if "parts" in (data := parse_yaml(source, str(path))):
        raise InputError("exercise.not_a_sheet", data.location)
    settings = {key: text for key, text in load_data(source).items() if isinstance(text, str)}
    slots = [_describe_slot(workspace, path, slot) for slot in edits.list_slots(source)]
    title = settings.get("title") or path.stem
    return SheetOutline(title, settings, slots, edits.compute_order_revision(source))


def _describe_slot(workspace: Workspace, sheet_path: Path, slot: Any) -> SlotOutline:
    members = [
        _describe_member(workspace, sheet_path, entry, get_value(slot, ("points",)))
        for entry in edits.list_members(slot)
    ]
    pick_text = str(get_value(slot, ("pick",)))
    return SlotOutline(members, edits.is_pool(slot), int(pick_text) if pick_text.isdecimal() else 1)


def _describe_member(
    workspace: Workspace, sheet_path: Path, entry: Any, pool_points: Any
) -> MemberOutline:
    name, title = "", edits.get_reference(entry)
    try:
        path = find_yaml_file(title, SourceLocation(str(sheet_path))).resolve()
        if is_bundled(path):
            name = strip_yaml_suffix(path.relative_to(EXERCISES.resolve()).as_posix())
        else:
            name = workspace.get_name(workspace.resolve_path(str(path)))
        title = description.title if (description := describe_file(path, name)) else title
        points = sum_points(load_cached_exercise(workspace, path))
    except GraderError as error:
        return MemberOutline(name, title, Rational(0), error.messages)
    # The sheet's preview reports invalid points.
    with suppress(InputError):
        points = parse_rational_field(str(get_value(entry, ("points",)) or pool_points))
    return MemberOutline(name, title, points)
