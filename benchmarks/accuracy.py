"""The accuracy of `grader scan` on simulated scans and photos of numbers and of choices.

`python -m benchmarks.accuracy DIRECTORY SCAN_COUNT PHOTO_COUNT` runs it at another size.
"""

import json
import sys
from collections import Counter
from pathlib import Path

from benchmarks.handwriting.checkboxes import CHECKBOX_STYLES
from benchmarks.measurement import (
    SHEET_DIRECTORY,
    print_result,
)
from benchmarks.scan_datasets import (
    SCAN_DIRECTORY,
    GroundTruth,
    capture_grader_output,
    generate_dataset,
)

FULL_CREDIT_VERDICTS = ("correct", "follow_through")


def score_numbers(copies: list[dict], ground_truth: GroundTruth) -> None:
    """Print the rates of automatic marks and of false marks in `copies`.

    An automatic mark is false unless it is full credit for a correctly transcribed answer that is
    not crossed out, or blank for an empty box.
    """
    counts: Counter[str] = Counter()
    for copy in copies:
        for label, (text, is_correct, style) in ground_truth[copy["copy"]].items():
            mark, kind = copy["marks"][label], "rows" if ";" in text else "boxes"
            has_full_credit = mark["verdict"] in FULL_CREDIT_VERDICTS
            counts["fields"] += text.count(";") + 1
            if is_correct and style == "clean":
                counts[kind] += 1
                counts[f"marked {kind}"] += has_full_credit
            if style == "empty":
                is_fair = mark["verdict"] == "blank"
                counts["empty"] += 1
                counts["marked empty"] += is_fair
            else:
                # A correctly transcribed typo may still be within the tolerance.
                is_fair = (
                    has_full_credit and style != "crossed" and _is_same_text(mark["typed"], text)
                )
            if mark["verdict"] != "review" and not is_fair:
                counts["false"] += 1
                print_result(f"  {copy['copy']} {label}: {text}, {style}", mark)
    titles = {"boxes": "right, clean boxes", "rows": "right, clean rows", "empty": "empty boxes"}
    for kind, title in titles.items():
        rate = counts[f"marked {kind}"] / max(counts[kind], 1)
        print_result(f"  {title} marked with no review", f"{rate:.1%} of {counts[kind]}")
    print_result("  false marks", f"{counts['false']} in {counts['fields']} boxes and cells")


def score_choices(copies: list[dict], ground_truth: GroundTruth) -> None:
    """Print the outcomes by style. An automatic mark of unintended options is false."""
    counts_by_style = {style: Counter[str]() for style in CHECKBOX_STYLES}
    for copy in copies:
        for label, (intended, _, style) in ground_truth[copy["copy"]].items():
            mark, counts = copy["marks"][label], counts_by_style[style]
            if mark["verdict"] == "review":
                counts["to review"] += 1
            elif _is_same_text(mark["typed"], intended):
                counts["read correctly"] += 1
            else:
                counts["false marks"] += 1
                print_result(f"  {copy['copy']} {label}: {intended}, {style}", mark)
    for style, counts in counts_by_style.items():
        outcomes = ("read correctly", "to review", "false marks")
        summary = ", ".join(f"{counts[outcome]} {outcome}" for outcome in outcomes)
        print_result(f"  {counts.total()} {style}", summary)


def _is_same_text(*texts: str | None) -> bool:
    return len({"".join((text or "").split()).replace(".", ",") for text in texts}) == 1


def main(directory: Path, scan_count: int = 1000, photo_count: int = 100) -> None:
    for sheet, score, divisor in (("boxes", score_numbers, 1), ("choices", score_choices, 2)):
        for device, count in (
            ("flatbed", scan_count // divisor),
            ("photo", photo_count // divisor),
        ):
            assessment = directory / f"{sheet}-{device}"
            ground_truth = generate_dataset(
                SHEET_DIRECTORY / f"{sheet}.yaml", assessment, device, count
            )
            capture_grader_output("scan", assessment, assessment / SCAN_DIRECTORY)
            copies = json.loads(capture_grader_output("grade", assessment, "--json"))
            print_result(f"{sheet}, {device}: pages identified", f"{len(copies)} of {count}")
            score(copies, ground_truth)


if __name__ == "__main__":
    main(Path(sys.argv[1]), *map(int, sys.argv[2:]))
