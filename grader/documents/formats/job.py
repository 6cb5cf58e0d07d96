"""The input and the output of every format's writer."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from grader.documents.view_models import Cover, Paper
from grader.gradebook.page_layout import CopyLayout
from grader.messages import Message


class RenderJob(Struct, frozen=True):
    """The papers to render, and the callbacks of the build.

    Writers call `get_keys` late, so that the worksheets are typeset while the keys are computed.
    They call `advance` with each number of worksheets or keys that they have finished.
    """

    cover: Cover
    worksheets: Sequence[Paper]
    get_keys: Callable[[], Sequence[Paper]]
    template_directory: Path | None
    advance: Callable[[int], None]
    warn: Callable[[Message], None]


class OffsetLayout(NamedTuple):
    """The scan layout of one copy of a PDF, which starts after `page_offset` pages."""

    page_offset: int
    layout: CopyLayout


class OutputFile(Struct, frozen=True):
    """A rendered file, whose `path` is relative to the assessment directory.

    `layouts` is None unless the file is a PDF of worksheets.
    """

    path: str
    data: bytes
    layouts: Sequence[OffsetLayout] | None = None
