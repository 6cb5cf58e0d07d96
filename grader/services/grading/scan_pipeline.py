"""Parallel transcription of scanned files into one result per page."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import TypeAlias, TypeVar

import cv2
from msgspec import Struct
from msgspec.structs import replace

from grader.errors import InputError
from grader.gradebook.models import SCAN_SUFFIXES
from grader.gradebook.page_layout import CopyLayout, FieldArea
from grader.gradebook.repository import Gradebook
from grader.messages import Message, SourceLocation
from grader.scanning.imaging.illumination import is_blank_page
from grader.scanning.models import GrayImage, PageId, Transcript
from grader.scanning.page_loader import count_pages, iter_page_images
from grader.scanning.recognition.added_ink import (
    capture_handwriting,
    needs_reference,
    verify_transcripts,
)
from grader.scanning.recognition.page import read_page
from grader.scanning.reference_pages import ReferencePages
from grader.scanning.registration.page import QrCode, find_qr_code, rectify_page
from grader.services.progress import Reporter

_THREAD_COUNT = min(os.cpu_count() or 1, 8)
T = TypeVar("T")


class TranscribedPage(Struct, frozen=True):
    """A page of a copy. `name` is the file name, with the page's position in the file."""

    name: str
    page_id: PageId
    transcripts: Mapping[str, Transcript]
    handwriting: bytes = b""
    """A PNG of a page that has no field, unless nothing is written on it."""


class UnidentifiedPage(Struct, frozen=True):
    """A page without a readable QR code. `jpeg` is its image, or empty if the page is blank."""

    name: str
    jpeg: bytes


PageResult: TypeAlias = TranscribedPage | UnidentifiedPage | InputError


class _UnverifiedPage(Struct, frozen=True):
    """A transcribed page whose rectified `image` has yet to be compared with its reference."""

    page: TranscribedPage
    image: GrayImage
    areas: Sequence[FieldArea]


class ScanPipeline:
    """Reads scans of the copies in `gradebook`, which only the constructor accesses.

    `manual_id` is the copy code and the page number of a page whose QR code is unreadable.
    """

    def __init__(self, gradebook: Gradebook, manual_id: tuple[str, int] | None) -> None:
        self._manual_id = manual_id
        self._copies = {copy.code: copy for copy in gradebook.list_copies()}
        self._layouts = {code: gradebook.list_layouts(code) for code in self._copies}
        self._references = ReferencePages(gradebook.directory / "students" / "worksheets.pdf")
        self._file_errors: list[InputError] = []

    def read_pages(self, paths: Sequence[Path], reporter: Reporter) -> Iterator[PageResult]:
        """Yield the result of each page in `paths` in order, then an error per unreadable file."""
        page_counts = self._count_pages_by_file(paths)
        total = sum(page_counts.values())
        if self._manual_id and total > 1:
            raise InputError("scan.single_page_expected")
        results = self._process_files(page_counts)
        yield from reporter.track_progress(Message("scan.progress"), results, total)
        yield from self._file_errors

    def _count_pages_by_file(self, paths: Sequence[Path]) -> dict[Path, int]:
        page_counts = {}
        for file in _iter_scan_files(paths):
            try:
                page_counts[file] = count_pages(file)
            except InputError as error:
                self._file_errors.append(error)
        if not (page_counts or self._file_errors):
            raise InputError("scan.no_files", SourceLocation(str(paths[0])))
        return page_counts

    def _process_files(self, files: Iterable[Path]) -> Iterator[PageResult]:
        cv2.setNumThreads(1)  # The thread pool already occupies every core.
        with ThreadPoolExecutor(_THREAD_COUNT) as pool:
            results = _map_bounded(pool, self._process_image, self._iter_images(files))
            # Generators run in this thread, the only one that may call pdfium.
            pairs = ((result, self._render_reference(result)) for result in results)
            yield from _map_bounded(pool, _verify_page, pairs)

    def _iter_images(self, files: Iterable[Path]) -> Iterator[tuple[str, GrayImage]]:
        for file in files:
            try:
                yield from iter_page_images(file)
            except InputError as error:
                self._file_errors.append(error)

    def _render_reference(self, result: PageResult | _UnverifiedPage) -> GrayImage | None:
        if isinstance(result, _UnverifiedPage):
            return self._references.render_page(result.page.page_id)
        return None

    def _process_image(self, name: str, image: GrayImage) -> PageResult | _UnverifiedPage:
        try:
            qr_code = find_qr_code(image)
            if qr_code:
                code, _, number = qr_code.page_id
                if self._manual_id not in (None, (code, number)):
                    raise InputError("scan.qr_code_mismatch", page=number, copy=code)
            elif self._manual_id:
                code, number = self._manual_id
            else:
                return UnidentifiedPage(name, b"" if is_blank_page(image) else _encode_jpeg(image))
            page_id, rectified, areas = self._register_page(image, qr_code, code, number)
        except InputError as error:
            return error.with_location(SourceLocation(name))
        page = TranscribedPage(name, page_id, read_page(rectified, areas))
        return (
            _UnverifiedPage(page, rectified, areas) if needs_reference(page.transcripts) else page
        )

    def _register_page(
        self, image: GrayImage, qr_code: QrCode | None, code: str, number: int
    ) -> tuple[PageId, GrayImage, list[FieldArea]]:
        """Rectify `image` as page `number` of copy `code`, with the first layout that matches."""
        for layout in self._list_candidate_layouts(qr_code, code, number):
            areas = [area for area in layout.areas if area.page == number]
            if not (areas or qr_code):
                continue
            if (rectified := rectify_page(image, areas, qr_code)) is not None:
                return PageId(code, layout.number, number), rectified, areas
            if not areas:
                raise InputError("scan.fiducials_not_found", page=number, copy=code)
        raise InputError("scan.fields_not_found", page=number, copy=code)

    def _list_candidate_layouts(
        self, qr_code: QrCode | None, code: str, number: int
    ) -> list[CopyLayout]:
        """Return the layout that `qr_code` names, or else every layout of copy `code`."""
        if (copy := self._copies.get(code)) and copy.origin == "master":
            raise InputError("scan.photocopied_version", version=copy.version)
        layouts = [
            layout
            for layout in self._layouts.get(code, ())
            if not qr_code or layout.number == qr_code.page_id.layout_number
        ]
        if not layouts:
            raise InputError("scan.other_assessment", page=number, copy=code)
        return layouts


def _iter_scan_files(paths: Iterable[Path]) -> Iterator[Path]:
    """Yield `paths`, with each directory replaced by the scan files below it."""
    for path in paths:
        if path.is_dir():
            files = sorted(path.rglob("[!.]*"))
            yield from (file for file in files if file.suffix.lower() in SCAN_SUFFIXES)
        else:
            yield path


def _map_bounded(
    pool: ThreadPoolExecutor, function: Callable[..., T], arguments: Iterable[tuple[object, ...]]
) -> Iterator[T]:
    """Like `pool.map`, but consume `arguments` at most `_THREAD_COUNT` items ahead of results."""
    futures: deque[Future[T]] = deque()
    for item in arguments:
        futures.append(pool.submit(function, *item))
        if len(futures) > _THREAD_COUNT:
            yield futures.popleft().result()
    yield from (future.result() for future in futures)


def _verify_page(result: PageResult | _UnverifiedPage, reference: GrayImage | None) -> PageResult:
    if not isinstance(result, _UnverifiedPage):
        return result
    if not result.areas:
        return replace(result.page, handwriting=capture_handwriting(result.image, reference))
    transcripts = verify_transcripts(result.image, reference, result.areas, result.page.transcripts)
    return replace(result.page, transcripts=transcripts)


def _encode_jpeg(image: GrayImage) -> bytes:
    return bytes(cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, 90])[1])
