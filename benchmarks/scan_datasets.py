"""Datasets of worksheets that are filled in, then scanned or photographed at 300 dpi.

Worker processes generate them and import the image libraries, so that a timed command inherits
none of their memory.
"""

import json
import sqlite3
import subprocess
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import TypeAlias

from benchmarks.measurement import (
    GRADER_COMMAND,
)

DPI = 300
# The thresholds were tuned on other seeds.
SEED = 2029
SCAN_DIRECTORY = "scans"
GroundTruth: TypeAlias = dict[str, dict[str, tuple]]
"""The fields of each `WrittenAnswer`, by copy code and label."""

_SHARD_COUNT = 2
_AMC_BOX_QUERY = """SELECT xmin, xmax, ymin, ymax
                    FROM layout_box JOIN layout_page USING (student, page)
                    WHERE subjectpage = ? ORDER BY question, answer"""


def capture_grader_output(*arguments: object) -> str:
    """Return the standard output of `grader`, even if it fails, as it does on a rejected page."""
    command = [*GRADER_COMMAND, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False).stdout


def generate_dataset(
    sheet_path: Path, directory: Path, device: str, copy_count: int, max_images: int | None = None
) -> GroundTruth:
    """Build a one-page sheet into `directory`, and write each copy's image in `SCAN_DIRECTORY`.

    `device` is "flatbed" or "photo". Each copy after `max_images` reuses an earlier image, with
    its own QR code.
    """
    options = "--copies", copy_count, "--seed", SEED, "--format", "pdf", "--out", directory
    capture_grader_output("build", sheet_path, *options)
    generate_shard = partial(_generate_shard, directory, device, max_images or copy_count)
    return _run_shards(generate_shard, directory)


def generate_amc_dataset(project: Path) -> list[int]:
    """Write scans of an Auto-Multiple-Choice project. Return the filled box count of each."""
    filled_counts = _run_shards(partial(_generate_amc_shard, project), project)
    return [count for _, count in sorted(filled_counts.items())]


def _run_shards(generate_shard: Callable[[int], dict], directory: Path) -> dict:
    (directory / SCAN_DIRECTORY).mkdir()
    with ProcessPoolExecutor(_SHARD_COUNT, get_context("spawn")) as pool:
        shards = pool.map(generate_shard, range(_SHARD_COUNT))
        return {key: value for shard in shards for key, value in shard.items()}


def _generate_shard(directory: Path, device: str, image_count: int, shard: int) -> GroundTruth:
    import numpy as np

    from benchmarks.handwriting.mnist_glyphs import load_mnist_renderer
    from benchmarks.handwriting.worksheets import fill_page, iter_worksheet_pages
    from grader.simulation.distortion import simulate_flatbed_scan, simulate_photo

    distort = {"flatbed": simulate_flatbed_scan, "photo": simulate_photo}[device]
    render_glyph, rng = load_mnist_renderer("test"), np.random.default_rng([SEED, shard])
    key = json.loads((directory / "teacher" / "key.json").read_text("utf-8"))
    answers, ground_truth = {copy["copy"]: copy["answers"] for copy in key}, {}
    copies = slice(shard, image_count, _SHARD_COUNT)
    for code, page, areas in iter_worksheet_pages(directory, DPI, copies):
        written_answers = fill_page(page, areas, answers[code], rng, render_glyph)
        # Unpickling a WrittenAnswer would import the image libraries into the parent process.
        ground_truth[code] = {label: tuple(answer) for label, answer in written_answers.items()}
        _write_jpeg(distort(page, rng), directory / SCAN_DIRECTORY / f"{code}.jpg")
    other_codes = list(answers)[image_count:][shard::_SHARD_COUNT]
    _duplicate_scans(directory / SCAN_DIRECTORY, list(ground_truth), other_codes)
    return ground_truth


def _duplicate_scans(directory: Path, source_codes: list[str], target_codes: list[str]) -> None:
    """Write a scan for each of `target_codes` by replacing the QR code in an existing scan."""
    import cv2
    import numpy as np
    import zxingcpp

    from grader.gradebook.page_codes import format_qr_payload
    from grader.scanning.registration.fiducials import UNIT_SQUARE
    from grader.scanning.registration.page import find_qr_code

    for index, source_code in enumerate(source_codes[: len(target_codes)]):
        scan = cv2.imread(str(directory / f"{source_code}.jpg"), cv2.IMREAD_GRAYSCALE)
        qr_code = find_qr_code(scan)
        for code in target_codes[index :: len(source_codes)]:
            payload = format_qr_payload(*qr_code.page_id._replace(copy_code=code))
            barcode = zxingcpp.create_barcode(payload, zxingcpp.BarcodeFormat.QRCode, ec_level="Q")
            image = np.pad(barcode.to_image(8, add_quiet_zones=False), 8, constant_values=255)
            corners = UNIT_SQUARE * (len(image) - 16) + 8
            matrix = cv2.estimateAffine2D(np.float32(corners), np.float32(qr_code.corners))[0]
            cv2.warpAffine(image, matrix, scan.shape[::-1], scan, 1, cv2.BORDER_TRANSPARENT)
            _write_jpeg(scan, directory / f"{code}.jpg")


def _generate_amc_shard(project: Path, shard: int) -> dict[int, int]:
    """Fill one box in each row. The scans are upright, which is AMC's fastest case."""
    import numpy as np
    import pypdfium2

    from grader.simulation.distortion import simulate_flatbed_scan

    rng, filled_counts = np.random.default_rng([SEED, shard]), {}
    with (
        closing(sqlite3.connect(project / "data" / "layout.sqlite")) as connection,
        pypdfium2.PdfDocument(project / "ask.pdf") as document,
    ):
        for index in range(shard, len(document), _SHARD_COUNT):
            page = np.array(document[index].render(DPI / 72, grayscale=True).to_pil())
            boxes = np.rint(connection.execute(_AMC_BOX_QUERY, (index + 1,)).fetchall()).astype(int)
            row_tops = np.unique(boxes[:, 2])
            for top in row_tops:
                left, right, _, bottom = rng.choice(boxes[boxes[:, 2] == top])
                page[top:bottom, left:right] = 40
            filled_counts[index] = len(row_tops)
            scan = simulate_flatbed_scan(page, rng, quarter_turns=[0])
            _write_jpeg(scan, project / SCAN_DIRECTORY / f"{index}.jpg")
    return filled_counts


def _write_jpeg(image, path: Path) -> None:
    import cv2

    cv2.imwrite(str(path), image, [cv2.IMWRITE_JPEG_QUALITY, 85])
