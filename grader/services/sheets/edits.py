"""The composer's changes to the text of a sheet. Each keeps the rest of the text as it is.

A *slot* is an entry of `exercises`: one exercise, or a pool whose *members* are drawn from.
"""

import json
from hashlib import sha256
from typing import Any, Literal, TypeAlias

from grader.errors import GraderError, InputError, InputErrorGroup, LimitExceededError
from grader.services.editing.typed_text import normalize_number
from grader.services.editing.yaml_patch import (
    Data,
    DataPath,
    get_value,
    insert_value,
    load_data,
    move_entry,
    remove_value,
    replace_value,
)
from grader.spec.models import MAX_SHEET_ENTRIES, SheetFile
from grader.spec.validation import validate_model
from grader.spec.yaml_loader import parse_yaml

SettingName: TypeAlias = Literal[
    "title",
    "instructions",
    "school",
    "class",
    "date",
    "duration",
    "grade_box",
    "layout",
    "out_of",
    "round_to",
]


def list_slots(source: str) -> list[Any]:
    slots = load_data(source).get("exercises")
    return slots if isinstance(slots, list) else []


def is_pool(slot: Any) -> bool:
    return isinstance(get_value(slot, ("from",)), list)


def list_members(slot: Any) -> list[Any]:
    """Return the entries of the pool `slot`, or else `slot` alone."""
    return list(slot["from"]) if is_pool(slot) else [slot]


def get_reference(entry: Any) -> str:
    return entry if isinstance(entry, str) else str(get_value(entry, ("exercise",)) or "")


def compute_order_revision(source: str) -> str:
    """Return a text that changes whenever an index would designate another exercise."""
    references = [list(map(get_reference, list_members(slot))) for slot in list_slots(source)]
    return sha256(json.dumps(references).encode()).hexdigest()


def set_setting(source: str, name: SettingName, text: str) -> str:
    """Set the key `name` to `text`. A blank `text` removes the key."""
    text = text.strip().replace("\r\n", "\n")
    if name in ("out_of", "round_to"):
        text = normalize_number(text)
    if name == "title" and not text:
        raise InputError("app_sheets.title_required")
    if text:
        _validate_keys({name: text})
    keys = list(load_data(source))
    index = keys.index("exercises") if "exercises" in keys else None
    return _set_key(source, (name,), text, index)


def add_exercise(source: str, reference: str) -> str:
    if (slot_count := len(list_slots(source))) >= MAX_SHEET_ENTRIES:
        raise LimitExceededError("app_sheets.too_many_exercises", maximum=MAX_SHEET_ENTRIES)
    if "exercises" not in load_data(source):
        return insert_value(source, ("exercises",), [reference])
    return insert_value(source, ("exercises", slot_count), reference)


def remove_slot(source: str, index: int) -> str:
    return remove_value(source, ("exercises", index))


def remove_member(source: str, index: int, member_index: int) -> str:
    """Remove one exercise of a pool. A pool that is left with one becomes that exercise."""
    slot = list_slots(source)[index]
    if not is_pool(slot) or not 0 <= member_index < len(slot["from"]):
        raise ValueError(f"Slot {index} has no member {member_index}")
    source = remove_value(source, ("exercises", index, "from", member_index))
    if (member_count := len(slot["from"]) - 1) < 2:
        return split_pool(source, index)
    if slot.get("pick") == str(member_count + 1):
        return replace_value(source, ("exercises", index, "pick"), str(member_count))
    return source


def move_slot(source: str, index: int, target_index: int) -> str:
    offset = 1 if target_index > index else -1
    for position in range(index, min(target_index, len(list_slots(source)) - 1), offset):
        source = move_entry(source, ("exercises", position), offset)
    return source


def set_points(source: str, index: int, text: str) -> str:
    """Set the points of each exercise of a slot. A blank `text` restores the exercises' own."""
    if text := normalize_number(text.strip()):
        _validate_keys({"exercises": [{"exercise": "_", "points": text}]})
    slot, path = list_slots(source)[index], ("exercises", index)
    if isinstance(slot, str):
        return replace_value(source, path, {"exercise": slot, "points": text}) if text else source
    for member_index, member in enumerate(slot["from"] if is_pool(slot) else ()):
        if isinstance(member, dict):
            source = _set_key(source, (*path, "from", member_index, "points"), "")
    return _set_key(source, (*path, "points"), text)


def set_pick_count(source: str, index: int, text: str) -> str:
    slot = list_slots(source)[index]
    if not is_pool(slot):
        raise ValueError(f"Slot {index} is not a pool")
    _validate_keys({"exercises": [{"pick": text, "from": ["_"] * len(slot["from"])}]})
    return _set_key(source, ("exercises", index, "pick"), text)


def merge_with_next(source: str, index: int) -> str:
    """Make one pool of a slot and the next. It has the first one's points, if those are set."""
    slot, next_slot = list_slots(source)[index : index + 2]
    points, path = get_value(slot, ("points",)), ("exercises", index)
    source = remove_slot(source, index + 1)
    if not is_pool(slot):
        source = replace_value(source, path, {"pick": "1", "from": [slot]})
    for member_index, member in enumerate(_detach_members(next_slot), len(list_members(slot))):
        source = insert_value(source, (*path, "from", member_index), member)
    return set_points(source, index, points) if points else source


def split_pool(source: str, index: int) -> str:
    """Replace a pool with its members, which keep their points."""
    slots = list_slots(source)
    if not (members := _detach_members(slots[index])):
        return remove_slot(source, index)
    source = replace_value(source, ("exercises", index), members[0])
    for offset, member in enumerate(members[1:]):
        last_index = len(slots) + offset
        source = insert_value(source, ("exercises", last_index), member)
        source = move_slot(source, last_index, index + offset + 1)
    return source


def _detach_members(slot: Any) -> list[Any]:
    """Return the members of `slot`, with the pool's points on those that have none."""
    if not is_pool(slot) or "points" not in slot:
        return list_members(slot)
    entries = ({"exercise": item} if isinstance(item, str) else item for item in slot["from"])
    return [entry | {"points": entry.get("points", slot["points"])} for entry in entries]


def _set_key(source: str, path: DataPath, text: str, index: int | None = None) -> str:
    if get_value(load_data(source), path) is None:
        return insert_value(source, path, text, index) if text else source
    return replace_value(source, path, text) if text else remove_value(source, path)


def _validate_keys(keys: dict[str, Data]) -> None:
    """Raise the errors that `keys` would cause in a valid sheet, without a location."""
    source = "title: _\nexercises: [_]\n"
    for name, value in keys.items():
        put_value = replace_value if name in ("title", "exercises") else insert_value
        source = put_value(source, (name,), value)
    try:
        validate_model(SheetFile, parse_yaml(source, ""))
    except GraderError as error:
        errors = [InputError(message.code, **message.parameters) for message in error.messages]
        raise InputErrorGroup(errors) from error
