"""Export of a sheet to a learning platform."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from grader.engine.variant_generator import find_part_rejection
from grader.errors import InputError, find_closest_match
from grader.filesystem import translate_write_errors, validate_file_name
from grader.lms.canvas import write_canvas_package
from grader.lms.limitations import find_limitations
from grader.lms.moodle import write_moodle_xml
from grader.lms.qti import write_qti_package
from grader.lms.question_pools import QuestionPool, generate_pools
from grader.messages import Message, SourceLocation
from grader.services.progress import Reporter
from grader.spec.sheet import Sheet, load_sheet
from grader.spec.source_files import SourceFiles


class ExportTarget(NamedTuple):
    """The file suffix and the writer of one platform."""

    suffix: str
    write: Callable[[Sheet, Sequence[QuestionPool]], bytes]


TARGETS = {
    "moodle": ExportTarget(".xml", write_moodle_xml),
    "qti": ExportTarget(".zip", write_qti_package),
    "canvas": ExportTarget(".zip", write_canvas_package),
}
_PROTECTED_SUFFIXES = (".yaml", ".yml", ".sqlite")


def export_sheet(
    name: str, target: str, variant_count: int, seed: str, output_path: Path, reporter: Reporter
) -> dict[str, list[Message]]:
    """Write the sheet `name` for the platform `target`, and return its limitations by exercise."""
    validate_file_name(output_path)
    if output_path.is_dir() or output_path.suffix.lower() in _PROTECTED_SUFFIXES:
        location = SourceLocation(str(output_path))
        raise InputError("lms.protected_output", location, suffix=TARGETS[target].suffix)
    sheet = load_sheet(name, SourceFiles())
    pools = generate_pools(sheet, variant_count, seed)
    for pool in pools:
        _check_pool(pool, variant_count, reporter)
    _write_atomically(output_path, TARGETS[target].write(sheet, pools))
    if target == "moodle":
        reporter.warn(Message("lms.moodle_review_options"))
    return {pool.item.name: list(find_limitations(sheet, pool, target)) for pool in pools}


def get_export_suffix(target: str) -> str:
    """Return the file suffix for the platform `target`. Raise InputError if it is unknown."""
    if target not in TARGETS:
        suggestion = find_closest_match(target, TARGETS)
        raise InputError(
            "lms.unknown_target", target=target, targets=list(TARGETS), suggestion=suggestion
        )
    return TARGETS[target].suffix


def _check_pool(pool: QuestionPool, variant_count: int, reporter: Reporter) -> None:
    """Reject pinned values that leave no right choice, and warn if `pool` lacks variants."""
    item = pool.item
    if item.pinned_values:
        rejection = find_part_rejection(pool.variants[0].variant, reject_collisions=False)
        if rejection and rejection.cause.code == "rejection.no_right_choice":
            raise InputError("lms.unusable_pinned_values", item.location, reason=rejection.reason)
    elif (count := len(pool.variants)) < variant_count:
        reporter.warn(
            Message("lms.too_few_variants", item.location, exercise=item.name, count=count)
        )


def _write_atomically(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    staged_file = path.with_name(f".{path.name}.draft")
    try:
        with translate_write_errors(path):
            staged_file.write_bytes(data)
            staged_file.replace(path)
    finally:
        staged_file.unlink(missing_ok=True)
