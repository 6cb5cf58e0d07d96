"""The differences between a platform's marking of an exercise and ours."""

from collections import defaultdict
from collections.abc import Iterator

from grader.engine.follow_through.reused_parts import list_reused_parts
from grader.kinds.base.export_rules import ChoiceGap, Gap, NumberGap, WordGap
from grader.kinds.base.input_fields import Box, Field
from grader.lms.moodle import compute_weight_scale
from grader.lms.question_pools import ExportedPart, QuestionPool
from grader.messages import Message
from grader.spec.sheet import Sheet


def find_limitations(sheet: Sheet, pool: QuestionPool, target: str) -> Iterator[Message]:
    """Yield each way in which the platform `target` marks the exercise of `pool` differently."""
    first_variant = pool.variants[0]
    if reused_parts := list_reused_parts(first_variant.variant):
        yield Message("lms.no_follow_through", parts=reused_parts)
    yield from _group_part_limitations(pool, target)
    if target == "moodle" and (scale := compute_weight_scale(first_variant)) > 1:
        yield Message("lms.scaled_weights", scale=scale)
    if target == "canvas" and len(first_variant.parts) > 1:
        yield Message("lms.separate_parts")
    slot = next(slot for slot in sheet.slots if pool.item in slot.items)
    if target != "qti" and slot.pick_count < len(slot.items):
        yield Message(
            "lms.pick_ignored", pick_count=slot.pick_count, exercise_count=len(slot.items)
        )


def _group_part_limitations(pool: QuestionPool, target: str) -> Iterator[Message]:
    """Yield each limitation once, with the names of the parts that have it in some variant."""
    part_names: dict[Message, list[str]] = defaultdict(list)
    for index, (name, part) in enumerate(pool.item.exercise.parts.items()):
        for variant in pool.variants:
            for limitation in _iter_part_limitations(variant.parts[index], part.is_manual, target):
                if name not in part_names[limitation]:
                    part_names[limitation].append(name)
    for limitation, names in part_names.items():
        yield Message("lms.in_parts", parts=names, limitation=limitation)


def _iter_part_limitations(part: ExportedPart, is_manual: bool, target: str) -> Iterator[Message]:
    for gap in part.gaps:
        yield from _iter_gap_limitations(gap, part.question.field, target)
    if not part.gaps:
        if not is_manual:
            yield Message("lms.exported_as_essay")
        if target == "moodle":
            yield Message("lms.separate_essay")
        if target == "qti":
            yield Message("lms.essay_not_scored")


def _iter_gap_limitations(gap: Gap, field: Field, target: str) -> Iterator[Message]:
    match gap:
        case NumberGap():
            yield Message("lms.decimals_only")
            if target == "moodle":
                yield Message("lms.decimal_comma")
            if isinstance(field, Box) and field.suffix not in ("", "%"):
                yield Message("lms.no_unit_conversion")
            if target == "canvas" and any(entry.credit < 1 for entry in gap.answers):
                yield Message("lms.no_partial_credit")
        case WordGap():
            yield Message("lms.exact_spelling")
            if target == "moodle" and any("~" in entry.answer for entry in gap.answers):
                yield Message("lms.tilde_is_wildcard")
            if target == "canvas" and gap.keep_case:
                yield Message("lms.case_ignored")
        case ChoiceGap() if gap.many and target == "canvas":
            yield Message("lms.canvas_partial_credit")
