"""The exercise files of the bank, and the test module that checks the keys of each."""

from pathlib import Path

BANK = Path(__file__).parents[2] / "exercises"
EXERCISE_PATHS = [
    path
    for path in sorted(BANK.glob("*/*.yaml"))
    if path.parent.name != "sheets" and "\nparts:" in path.read_text("utf-8")
]
_COURSE_TEST_SOURCE = "".join(
    path.read_text("utf-8")
    for path in Path(__file__).parent.glob("test_*.py")
    if path.stem in ("test_lycee", "test_university")
)


def has_course_test(path):
    """Return whether a course's test module has a function `solve_NAME` for the file `path`."""
    return f"def solve_{path.stem.replace('-', '_')}(" in _COURSE_TEST_SOURCE
