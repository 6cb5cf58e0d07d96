"""Exercise generator and auto-grader."""

from importlib import import_module
from typing import TYPE_CHECKING

from grader.errors import GraderError

if TYPE_CHECKING:
    from grader.api import Exercise, Mark, Variant, draw, load_exercise, mark, solve

__all__ = ["Exercise", "GraderError", "Mark", "Variant", "draw", "load_exercise", "mark", "solve"]


def __getattr__(name: str) -> object:
    """The engine loads on first use, so that the command line starts quickly."""
    if name not in __all__:
        raise AttributeError(f"module 'grader' has no attribute {name!r}")
    globals()[name] = value = getattr(import_module("grader.api"), name)
    return value
