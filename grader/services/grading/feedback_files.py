"""Writing the feedback files. Only those whose inputs have changed are rendered again."""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path

from grader.documents.mail_merge import MailMergeEntry, write_mail_merge_csv
from grader.gradebook.repository import Gradebook
from grader.gradebook.results import StudentResult, StudentStatus
from grader.messages import Message
from grader.paths import TEMPLATES
from grader.services.output_transaction import OutputTransaction
from grader.services.progress import Reporter
from grader.text.phrases import format_phrase

MAX_FEEDBACK_STUDENTS = 500
_FEEDBACK_DIRECTORY = "results/feedback"
_MAILING_LIST_PATH = "results/mail-merge.csv"
_SUFFIXES = ("pdf", "html")


def write_feedback(
    gradebook: Gradebook,
    student_results: Sequence[StudentResult],
    outputs: OutputTransaction,
    reporter: Reporter,
    *,
    ignore_limit: bool,
) -> None:
    """Write the feedback of each submitted copy, the combined PDFs and the mailing list.

    Past `MAX_FEEDBACK_STUDENTS`, and unless `ignore_limit` is set, nothing is rendered, but files
    that are still current are kept.
    """
    results = {entry.result.copy.code: entry for entry in student_results if entry.result}
    if not results:
        return
    may_render = ignore_limit or len(results) <= MAX_FEEDBACK_STUDENTS
    template_directory = gradebook.settings.template_directory
    build_key = f"{gradebook.build_count} {_digest_templates(template_directory)}"
    cache_keys = {
        code: _compute_cache_key(build_key, student_result)
        for code, student_result in results.items()
        if may_render or _list_paths(code)[0] in outputs.previous_files
    }
    stale_codes = [
        code
        for code in results
        if code not in cache_keys or not _keep_current_files(code, cache_keys[code], outputs)
    ]
    if stale_codes and not may_render:
        count, maximum = len(stale_codes), MAX_FEEDBACK_STUDENTS
        reporter.warn(Message("assessment.feedback_skipped", count=count, maximum=maximum))
        return
    if stale_codes:
        from grader.documents.results import feedback  # Deferred, since it loads Typst.

        stale_results = [results[code] for code in stale_codes]
        documents = feedback.render_feedback(
            gradebook.sheet, stale_results, template_directory, gradebook.load_active_scan_crops
        )
        title = Message("assessment.progress_feedback")
        documents = reporter.track_progress(title, documents, len(stale_codes))
        for code, contents in zip(stale_codes, documents, strict=True):
            for path, data in zip(_list_paths(code), contents, strict=True):
                outputs.add_file(path, data, cache_keys[code])
    _write_combined_pdfs(cache_keys, outputs)
    outputs.add_file(_MAILING_LIST_PATH, _render_mailing_list(gradebook, list(results.values())))


def _list_paths(code: str) -> list[str]:
    return [f"{_FEEDBACK_DIRECTORY}/{code}.{suffix}" for suffix in _SUFFIXES]


def _keep_current_files(code: str, cache_key: str, outputs: OutputTransaction) -> bool:
    """Keep each file of copy `code` that matches `cache_key`, and return whether all do."""
    are_kept = [outputs.keep_if_unchanged(path, cache_key) for path in _list_paths(code)]
    return all(are_kept)


def _digest_value(value: object) -> str:
    return sha256(ascii(value).encode("ascii")).hexdigest()


def _digest_templates(template_directory: Path | None) -> str:
    """Digest the teacher's templates and the built-in ones, which change between releases."""
    roots = filter(None, (template_directory, TEMPLATES))
    directories = [root / name for root in roots for name in ("html", "typst")]
    directories.append(TEMPLATES / "phrases")
    files = sorted(file for directory in directories for file in directory.rglob("*"))
    return _digest_value([(file.name, file.read_bytes()) for file in files if file.is_file()])


def _compute_cache_key(build_key: str, student_result: StudentResult) -> str:
    """Digest everything that a student's feedback displays."""
    assert student_result.result
    marks = [
        (
            list(result.texts),
            (result.mark.verdict, result.mark.credit, result.mark.rule, result.mark.detail),
            (result.is_cancelled, result.transcription, result.comment),
        )
        for result in student_result.result.marks.values()
    ]
    student = student_result.student
    identity = student and (student.display_name, student.large_print)
    return _digest_value((build_key, identity, student_result.status, student_result.grade, marks))


def _write_combined_pdfs(cache_keys: Mapping[str, str], outputs: OutputTransaction) -> None:
    """Write all.pdf, then all-2.pdf and so on, with `MAX_FEEDBACK_STUDENTS` copies in each."""
    all_codes = list(cache_keys)
    for number, start in enumerate(range(0, len(all_codes), MAX_FEEDBACK_STUDENTS), start=1):
        codes = all_codes[start : start + MAX_FEEDBACK_STUDENTS]
        path = f"{_FEEDBACK_DIRECTORY}/{'all' if number == 1 else f'all-{number}'}.pdf"
        cache_key = _digest_value([(code, cache_keys[code]) for code in codes])
        if not outputs.keep_if_unchanged(path, cache_key):
            from grader.documents.formats.pdf import concatenate_pdfs  # It loads Typst too.

            pdfs = [outputs.get_content_path(_list_paths(code)[0]).read_bytes() for code in codes]
            outputs.add_file(path, concatenate_pdfs(pdfs, duplex=True), cache_key)


def _render_mailing_list(gradebook: Gradebook, student_results: Sequence[StudentResult]) -> bytes:
    directory, language = gradebook.directory.resolve(), gradebook.sheet.language
    pending_text = format_phrase(language, "feedback.grade_pending")
    entries = []
    for student_result in student_results:
        assert student_result.result
        copy = student_result.result.copy
        placeholder = pending_text if student_result.status is StudentStatus.PENDING else ""
        grade = placeholder if student_result.grade is None else student_result.grade
        files = [directory / path for path in _list_paths(copy.code)]
        entries.append(MailMergeEntry(copy, files, grade))
    return write_mail_merge_csv(entries, _SUFFIXES, language)
