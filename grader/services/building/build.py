"""Building and rebuilding an assessment."""

import secrets
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from grader.documents.formats.registry import FORMATS, validate_output_options
from grader.engine.copy_codes import iter_copy_codes
from grader.engine.copy_generator import CopyGenerator
from grader.engine.random_source import SeededRandom
from grader.engine.rebuild_compatibility import check_rebuild_compatibility
from grader.engine.variant_generator import find_part_rejection
from grader.errors import InputError, LimitExceededError
from grader.gradebook.database import back_up_gradebook
from grader.gradebook.models import Copy, Student
from grader.gradebook.online_access import compute_online_access
from grader.gradebook.repository import BuildSettings, Gradebook, open_gradebook
from grader.gradebook.results import MarkChange
from grader.importers.account import ImportAccount
from grader.importers.roster import Roster, read_roster
from grader.messages import Message, SourceLocation
from grader.services.building.documents import render_copies
from grader.services.building.manual_points import ManualPointsPolicy, apply_manual_points_policy
from grader.services.building.roster_merge import merge_roster
from grader.services.grading.grade import list_changes, mark_and_store, write_results
from grader.services.output_transaction import RESULTS_DIRECTORY, open_output_transaction
from grader.services.progress import Reporter
from grader.spec.sheet import Sheet, load_sheet
from grader.spec.source_files import SourceFiles

MAX_COPIES = 20_000


class BuildOptions(Struct, frozen=True):
    """What to build. On a rebuild, an option left at its default keeps its previous value."""

    sheet_path: str
    assessment_directory: Path
    roster_path: Path | None = None
    spare_count: int | None = None
    seed: str | None = None
    formats: Sequence[str] = ()
    template_directory: Path | None = None
    version_count: int = 0
    has_separate_files: bool = False
    manual_points_policy: ManualPointsPolicy | None = None
    confirmed_names: Sequence[str] = ()
    """New names in the roster that the teacher confirms as those of known students."""
    sources: SourceFiles | None = None
    """What loads `sheet_path`: stored files, say, to use instead of those on disk."""
    writes_results: bool = True
    """If false, a rebuild only deletes the result files, which unlocks the gradebook sooner."""


class BuildResult(Struct, frozen=True):
    """All the `copies`, of which `added_count` are new, and the marks that a rebuild changed."""

    copies: list[Copy]
    added_count: int
    seed: str
    changes: list[MarkChange]
    roster_account: ImportAccount


def build_assessment(options: BuildOptions, reporter: Reporter) -> BuildResult:
    """Generate the missing copies, render every copy, and mark any submissions again."""
    sources = options.sources or SourceFiles()
    sheet = load_sheet(options.sheet_path, sources)
    roster = read_roster(options.roster_path) if options.roster_path else Roster()
    validate_output_options(options.formats, options.template_directory)
    _check_copy_count(max(options.spare_count or 0, options.version_count))
    with (
        open_gradebook(options.assessment_directory, create=True) as gradebook,
        open_output_transaction(gradebook, reporter) as outputs,
    ):
        old_copies = gradebook.list_copies() if gradebook.build_count else []
        submissions = gradebook.load_submissions()
        is_retake = bool(old_copies) and gradebook.settings.is_retake
        if is_retake and (options.spare_count or options.version_count):
            location = SourceLocation(str(options.assessment_directory))
            raise InputError("retake.no_unnamed_copies", location)
        check_rebuild_compatibility(sheet, (c.variants for c in old_copies), is_retake=is_retake)
        students = merge_roster(
            gradebook.list_students(),
            roster.students,
            SourceLocation(str(options.roster_path)),
            reporter,
            has_print_column=roster.has_print_column,
            submitted_numbers={c.student_number for c in old_copies if c.code in submissions},
            confirmed_names=options.confirmed_names,
        )
        if is_retake:  # The rest of the class has nothing to retake.
            students = [student for student in students if student.number]
        settings = _merge_settings(options, gradebook.settings if old_copies else None, reporter)
        if old_copies:
            back_up_gradebook(options.assessment_directory)
        old_results = {}
        if submissions:
            old_results = mark_and_store(gradebook, old_copies, submissions, reporter).results
        apply_manual_points_policy(gradebook, sheet, old_results, options.manual_points_policy)

        gradebook.add_build(sheet, sources, settings)
        students = [gradebook.save_student(student, i) for i, student in enumerate(students)]
        planned_copies = _plan_new_copies(students, old_copies, options)
        gradebook.add_copies(_generate_copies(gradebook, old_copies, planned_copies, reporter))
        if planned_copies and compute_online_access(gradebook.list_decisions()).is_released:
            reporter.warn(Message("assessment.copies_after_release"))
        copies = gradebook.list_copies()
        _warn_of_invalid_variants(sheet, copies, {copy.code for copy in old_copies}, reporter)
        render_copies(gradebook, copies, outputs, reporter)

        changes = []
        if submissions or gradebook.has_outputs(RESULTS_DIRECTORY):
            grading = mark_and_store(gradebook, copies, submissions, reporter)
            if options.writes_results:
                write_results(gradebook, grading, outputs, reporter)
            else:
                outputs.remove_directory(RESULTS_DIRECTORY)
            changes = list_changes(old_results, grading.results)
    return BuildResult(copies, len(planned_copies), settings.seed, changes, roster.account)


def _check_copy_count(copy_count: int) -> None:
    if copy_count > MAX_COPIES:
        raise LimitExceededError("assessment.too_many_copies", maximum=MAX_COPIES)


def _merge_settings(
    options: BuildOptions, previous: BuildSettings | None, reporter: Reporter
) -> BuildSettings:
    """Return `previous` updated with `options`. Formats accumulate, so no file becomes outdated."""
    if previous is None:
        seed = options.seed or str(secrets.randbelow(10**12))
        previous = BuildSettings(seed, () if options.formats else tuple(FORMATS))
    if options.seed not in (None, previous.seed):
        reporter.warn(Message("assessment.seed_ignored"))
    template_directory = options.template_directory
    return replace(
        previous,
        formats=list(dict.fromkeys([*previous.formats, *options.formats])),
        templates=str(template_directory.resolve()) if template_directory else previous.templates,
        separate=previous.separate or options.has_separate_files,
        has_roster=previous.has_roster or options.roster_path is not None,
    )


def _plan_new_copies(
    students: Sequence[Student], old_copies: Sequence[Copy], options: BuildOptions
) -> list[Copy]:
    """Return the copies to add, without their code, token or variants."""
    origin_counts = Counter(copy.origin for copy in old_copies)
    if options.version_count and origin_counts["named"]:
        location = SourceLocation(str(options.assessment_directory))
        raise InputError("assessment.versions_after_named_copies", location)
    versions = range(origin_counts["master"] + 1, options.version_count + 1)
    copies = [Copy("", "", None, {}, "master", version) for version in versions]
    if not (options.version_count or origin_counts["master"]):
        owners = {copy.student_number for copy in old_copies}
        copies += [Copy("", "", s, {}) for s in students if s.number not in owners]
    if options.spare_count is None:
        new_spare_count = 0 if old_copies or copies else 1
    else:
        new_spare_count = options.spare_count - origin_counts["spare"]
    copies += [Copy("", "", None, {}, "spare")] * new_spare_count
    if not (old_copies or copies):
        raise InputError("assessment.no_copies")
    _check_copy_count(len(old_copies) + len(copies))
    return copies


def _generate_copies(
    gradebook: Gradebook,
    old_copies: Sequence[Copy],
    planned_copies: Sequence[Copy],
    reporter: Reporter,
) -> Iterator[Copy]:
    """Yield each of `planned_copies` with an unused code, a token and its variants."""
    sheet, seed = gradebook.sheet, gradebook.settings.seed
    generator = CopyGenerator(sheet, seed, (copy.variants for copy in old_copies))
    # Two sheets built from one seed get different codes, so their answers cannot be mixed up.
    rng = SeededRandom(seed, "codes", *(name.rpartition("/")[2] for name in sheet.items))
    used_codes = {copy.code for copy in old_copies}
    unused_codes = (code for code in iter_copy_codes(rng) if code not in used_codes)
    title = Message("assessment.progress_drawing")
    for copy in reporter.track_progress(title, planned_copies, len(planned_copies)):
        code, token = next(unused_codes), secrets.token_urlsafe(16)
        yield replace(copy, code=code, token=token, variants=generator.generate_variants())
    for name, variant_generator in generator.variant_generators.items():
        if variant_generator.is_exhausted and variant_generator.unpinned_names:
            location, count = sheet.items[name].location, len(variant_generator.used_values)
            reporter.warn(
                Message("assessment.variants_exhausted", location, exercise=name, count=count)
            )


def _warn_of_invalid_variants(
    sheet: Sheet, copies: Sequence[Copy], old_codes: set[str], reporter: Reporter
) -> None:
    """Warn, once per exercise, of a variant that the generator would reject. Pinned values bypass
    the generator's checks, and an edit may invalidate the copies of `old_codes`."""
    reported_names = set()
    for copy in copies:
        for name, variant in copy.variants.items():
            is_unchecked = copy.code in old_codes or sheet.items[name].pinned_values
            if not is_unchecked or name in reported_names:
                continue
            if rejection := find_part_rejection(variant, reject_collisions=False):
                reported_names.add(name)
                location, reason = rejection.location, rejection.reason
                reporter.warn(
                    Message("assessment.invalid_variant", location, code=copy.code, reason=reason)
                )
