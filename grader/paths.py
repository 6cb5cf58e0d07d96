"""The directories of bundled exercises and templates."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries the two directories inside the package; a checkout has them beside it.
_BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
EXERCISES = _BUNDLED / "exercises"
TEMPLATES = _BUNDLED / "templates"
