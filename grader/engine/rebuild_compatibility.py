"""Checking that an edited sheet can still mark the copies printed before the edit."""

from collections.abc import Iterable

from msgspec.structs import replace

from grader.engine.copy_generator import Variants
from grader.engine.figure_comparison import has_figure_changed
from grader.engine.variant import Variant
from grader.errors import InputError, InputErrorGroup
from grader.messages import Message, SourceLocation
from grader.spec.exercise import Exercise
from grader.spec.sheet import Sheet, SheetItem


def check_rebuild_compatibility(
    sheet: Sheet, copies: Iterable[Variants], *, is_retake: bool = False
) -> None:
    """Raise a `GraderError` unless `sheet` can mark all the `copies` as they were printed.

    The copies of a retake have only some of the items, and need not have their pinned values.
    """
    items = sheet.items
    if is_retake:
        items = {name: replace(item, pinned_values={}) for name, item in items.items()}
    for variants in copies:
        if not (variants.keys() <= items.keys() if is_retake else _has_same_items(sheet, variants)):
            reason = Message("rebuild.items_changed", items=list(variants))
            raise _make_error(reason, sheet.location)
        errors = [
            error
            for name, printed in variants.items()
            if (error := _find_incompatibility(items[name], printed))
        ]
        if errors:
            raise InputErrorGroup(errors)


def _make_error(reason: Message, location: SourceLocation) -> InputError:
    return InputError("rebuild.incompatible", location, reason=reason)


def _has_same_items(sheet: Sheet, variants: Variants) -> bool:
    allowed_names = [
        {item.name for item in slot.items} for slot in sheet.slots for _ in range(slot.pick_count)
    ]
    return len(allowed_names) == len(variants) and all(
        name in names for name, names in zip(variants, allowed_names, strict=True)
    )


def _find_incompatibility(item: SheetItem, printed: Variant) -> InputError | None:
    """Return the first reason why `item` cannot mark the variant `printed`, or None."""
    exercise = item.exercise
    if reason := _find_structure_change(exercise, printed.exercise):
        return _make_error(reason, exercise.location)
    for name, value in item.pinned_values.items():
        if value != printed.parameter_values[name]:
            return _make_error(Message("rebuild.value_changed", name=name), item.location)
    edited = Variant(exercise, printed.parameter_values, printed.option_orders)
    for name in exercise.parts:
        if reason := _find_part_change(name, edited, printed):
            return _make_error(reason, exercise.part_locations[name])
    if reason := _find_value_change(edited, printed):
        return _make_error(reason, exercise.location)
    return None


def _find_structure_change(edited: Exercise, printed: Exercise) -> Message | None:
    if changed_names := edited.parameters.keys() ^ printed.parameters.keys():
        return Message("rebuild.parameter_changed", name=min(changed_names))
    if list(edited.parts) != list(printed.parts):
        return Message("rebuild.parts_changed", parts=list(printed.parts))
    if edited.language != printed.language:
        return Message("rebuild.language_changed")
    return None


def _find_part_change(name: str, edited: Variant, printed: Variant) -> Message | None:
    part, printed_part = edited.exercise.parts[name], printed.exercise.parts[name]
    if type(part) is not type(printed_part):
        return Message("rebuild.kind_changed", part=name)
    context, printed_context = edited.create_context(name), printed.create_context(name)
    cause = part.find_incompatibility(context, printed_part, printed_context)
    return cause and Message("rebuild.in_part", part=name, cause=cause)


def _find_value_change(edited: Variant, printed: Variant) -> Message | None:
    """Return a message naming a printed value or figure that differs in `edited`, or None."""
    exercise = printed.exercise
    templates = [exercise.title, exercise.statement]
    for part in exercise.parts.values():
        templates += part.list_prompt_templates()
    printed_names = {name for template in templates if template for name in template.names}
    for name in sorted(printed_names & edited.exercise.referenced_terms.keys()):
        printed_term = exercise.referenced_terms[name]
        printed_value = printed.scope[printed_term]
        if isinstance(printed_value, str):  # The wording may change.
            continue
        edited_value = edited.scope[edited.exercise.referenced_terms[name]]
        if printed_term in exercise.figure_terms:
            if has_figure_changed(printed_value, edited_value):
                return Message("rebuild.figure_changed", name=name)
        elif edited_value != printed_value:
            return Message("rebuild.value_changed", name=name)
    return None
