"""Lookup and caching of the files that a sheet or an exercise refers to."""

import json
import os
import re
from base64 import b64decode, b64encode
from pathlib import Path
from typing import Self

from msgspec import Struct, field

from grader.errors import InputError, find_closest_match
from grader.filesystem import decode_text, read_bytes
from grader.messages import SourceLocation
from grader.paths import EXERCISES
from grader.spec.figures.image_loader import load_image_file
from grader.spec.yaml_loader import YamlMapping, parse_yaml
from grader.text.nodes import Picture

MAX_BYTES = 10**6
_YAML_SUFFIXES = (".yaml", ".yml")
_LONE_CARRIAGE_RETURN = re.compile(r"\r(?!\n)")
_COMMAND_LINE = ""


def strip_yaml_suffix(name: str) -> str:
    """Return the path `name` with forward slashes and without `.yaml` or `.yml`."""
    stem, suffix = os.path.splitext(name.replace("\\", "/"))  # noqa: PTH122
    return stem if suffix.lower() in _YAML_SUFFIXES else stem + suffix


def list_yaml_files(directory: Path) -> list[Path]:
    """Return the YAML files in `directory` and its subdirectories, sorted."""
    return sorted(path for path in directory.rglob("*") if path.suffix.lower() in _YAML_SUFFIXES)


class SourceFiles(Struct):
    """The files loaded so far. The gradebook stores them, to load a sheet again as it was built.

    `texts` and `images` are keyed by path. `resolved_paths[file][name]` is the path that `name`
    refers to in `file`, which is empty for the command line.
    """

    texts: dict[str, str] = field(default_factory=dict)
    resolved_paths: dict[str, dict[str, str]] = field(default_factory=dict)
    images: dict[str, Picture] = field(default_factory=dict)

    def load_text(self, name: str, reference_location: SourceLocation | None) -> tuple[str, str]:
        """Return the text and the path of the YAML file that `name` refers to.

        `reference_location` is where `name` is written, or None for the command line.
        """
        referrer = reference_location.file if reference_location else _COMMAND_LINE
        paths = self.resolved_paths.setdefault(referrer, {})
        if name not in paths:
            file = find_yaml_file(name, reference_location)
            if (path := str(file)) not in self.texts:
                text = decode_text(read_bytes(file, MAX_BYTES), SourceLocation(path))
                self.texts[path] = _LONE_CARRIAGE_RETURN.sub("\n", text)
            paths[name] = path
        return self.texts[paths[name]], paths[name]

    def load_yaml(self, name: str, reference_location: SourceLocation | None) -> YamlMapping:
        """Parse the file that `load_text` returns."""
        return parse_yaml(*self.load_text(name, reference_location))

    def load_image(self, name: str, reference_location: SourceLocation) -> Picture:
        """Return the image whose relative path `name` is written at `reference_location`."""
        paths = self.resolved_paths.setdefault(reference_location.file, {})
        if paths.get(name) not in self.images:
            image = load_image_file(name, reference_location)
            paths[name] = str(Path(reference_location.file).parent / name)
            self.images[paths[name]] = image
        return self.images[paths[name]]

    @property
    def root_name(self) -> str:
        """The name of the file that was loaded first."""
        return next(iter(self.resolved_paths[_COMMAND_LINE]))

    def to_json(self) -> str:
        """Serialize the files. The JSON keys are part of the gradebook's format."""
        pictures = {
            path: [image.name, image.width, image.height, b64encode(image.data).decode()]
            for path, image in self.images.items()
        }
        fields = {"texts": self.texts, "found": self.resolved_paths, "pictures": pictures}
        return json.dumps(fields, ensure_ascii=False)

    @classmethod
    def from_json(cls, text: str) -> Self:
        """Deserialize the `text` that `to_json` returned."""
        fields = json.loads(text)
        images = {
            path: Picture(name, width, height, b64decode(data))
            for path, (name, width, height, data) in fields.get("pictures", {}).items()
        }
        return cls(fields["texts"], fields["found"], images)


def find_yaml_file(name: str, reference_location: SourceLocation | None) -> Path:
    """Return the file `name`, from the referring file's directory or else the bundled exercises."""
    base_directory = Path(reference_location.file).parent if reference_location else Path()
    stem = strip_yaml_suffix(name)
    explicit_suffix = name[len(stem) :]
    for directory in (base_directory, EXERCISES):
        for suffix in filter(None, (explicit_suffix, *_YAML_SUFFIXES)):
            if os.path.isfile(path := directory / (stem + suffix)):  # noqa: PTH113  (never raises)
                return path
    siblings = (base_directory / stem).parent.glob("*.y*ml")
    candidates = [(Path(stem).parent / path.stem).as_posix() for path in siblings]
    for path in list_yaml_files(EXERCISES):
        candidates.append(strip_yaml_suffix(path.relative_to(EXERCISES).as_posix()))
    raise InputError(
        "exercise.file_not_found",
        reference_location or SourceLocation(name),
        name=stem,
        suggestion=find_closest_match(stem, candidates),
    )
