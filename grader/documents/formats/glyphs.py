"""Handling of the characters that an output format cannot print."""

from collections.abc import Callable, Collection, Iterable

from msgspec.structs import replace

from grader.documents.view_models import Paper
from grader.messages import Message

_MAX_LIST_LENGTH = 10


def identify_unprintable_names(
    papers: Iterable[Paper], find_missing_glyphs: Callable[[str], set[str]]
) -> list[Paper]:
    """Return `papers`, with the student's id or email after each name that has a missing glyph."""
    return [
        replace(paper, student=f"{paper.student} ({paper.student_identifier})")
        if paper.student_identifier and find_missing_glyphs(paper.student)
        else paper
        for paper in papers
    ]


def describe_missing_glyphs(characters: Collection[str], papers: Iterable[Paper]) -> Message:
    """Return a message that lists `characters`, and the students whose names contain one."""
    names = dict.fromkeys(
        paper.student for paper in papers if any(c in characters for c in paper.student)
    )
    character_list = _describe_list([f"{c} (U+{ord(c):04X})" for c in sorted(characters)])
    if not names:
        return character_list
    name_list = _describe_list(list(names))
    return Message("documents.glyphs_in_names", characters=character_list, names=name_list)


def _describe_list(items: list[str]) -> Message:
    if (omitted_count := len(items) - _MAX_LIST_LENGTH) <= 0:
        return Message("documents.complete_list", items=items)
    items = items[:_MAX_LIST_LENGTH]
    return Message("documents.truncated_list", items=items, omitted_count=omitted_count)
