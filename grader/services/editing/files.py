"""Finding, reading, saving and copying the exercise files that the editor opens."""

import os
import re
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from msgspec import Struct, field

from grader.errors import GraderError, InputError
from grader.filesystem import decode_text, read_bytes
from grader.messages import SourceLocation
from grader.paths import EXERCISES
from grader.services.editing.yaml_patch import get_value, load_data, replace_value
from grader.services.workspace.files import compute_revision, write_file
from grader.services.workspace.paths import Workspace
from grader.spec.exercise import load_exercise
from grader.spec.figures import image_loader
from grader.spec.source_files import MAX_BYTES, SourceFiles, find_yaml_file, strip_yaml_suffix

EXERCISES_DIRECTORY = "exercises"


class StoredSource(Struct, frozen=True):
    """The `text` of a file, with `\\n` line breaks, and its `revision`."""

    text: str
    revision: str


class DraftSources(SourceFiles):
    """The files of an unsaved exercise. It reads none outside `workspace` and the bank."""

    workspace: Workspace = field(default_factory=lambda: Workspace(EXERCISES))

    def load_text(self, name: str, reference_location: SourceLocation | None) -> tuple[str, str]:
        if reference_location:
            # The directory is checked first, since the error for a missing file lists its files.
            path = Path(reference_location.file).parent / name.replace("\\", "/")
            if not self._is_allowed(path) or not self._is_allowed(
                find_yaml_file(name, reference_location)
            ):
                raise InputError("workspace.outside", reference_location, name=name)
        return super().load_text(name, reference_location)

    def _is_allowed(self, path: Path) -> bool:
        with suppress(InputError, ValueError):
            return is_bundled(path) or bool(self.workspace.resolve_path(str(path)))
        return False


def create_draft_sources(workspace: Workspace, path: Path, source: str) -> DraftSources:
    """Return sources in which the file `path` has the text `source`."""
    name = str(path)
    return DraftSources({name: source}, {"": {name: name}}, workspace=workspace)


def is_bundled(path: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(EXERCISES.resolve())


def find_exercise_path(workspace: Workspace, name: str) -> Path:
    """Return the YAML file `name` of `workspace`, or else of the bank. The suffix is optional.

    The file may not exist. An empty `name` stands for an exercise that is not saved yet.
    """
    if not name:
        return workspace.make_unused_path(EXERCISES_DIRECTORY, "_", ".yaml")
    names = [name] if strip_yaml_suffix(name) != name else [f"{name}.yaml", f"{name}.yml"]
    paths = [workspace.resolve_path(each) for each in names]
    if existing_path := next(filter(Path.is_file, paths), None):
        return existing_path
    bundled_path = EXERCISES.resolve() / names[0]
    return bundled_path if is_bundled(bundled_path) and bundled_path.is_file() else paths[0]


def locate_preview(name: str) -> tuple[Workspace, str]:
    """Return a workspace that holds the exercise `name` and the files that it uses, and its name
    there. It is the working directory if possible. Raises `InputError` if `name` cannot be read."""
    sources = SourceFiles()
    path = Path(sources.load_text(name, None)[1]).resolve()
    if is_bundled(path):
        return Workspace(Path()), path.relative_to(EXERCISES.resolve()).as_posix()
    with suppress(GraderError):
        load_exercise(name, sources)
    paths = [Path(file).resolve() for file in sources.texts if not is_bundled(Path(file))]
    workspace = Workspace(Path())
    try:
        for each in paths:
            workspace.resolve_path(str(each))
    except InputError:
        workspace = Workspace(Path(os.path.commonpath([each.parent for each in paths])))
    return workspace, workspace.get_name(path)


def read_source(path: Path) -> StoredSource:
    data = read_bytes(path, MAX_BYTES)
    text = decode_text(data, SourceLocation(str(path)))
    return StoredSource(re.sub(r"\r\n?", "\n", text), compute_revision(data))


def save_source(path: Path, source: str, expected_revision: str) -> str:
    """Write `source` with the line breaks that `path` has, and return the new revision."""
    has_windows_line_breaks = path.is_file() and b"\r\n" in read_bytes(path, MAX_BYTES)
    text = source.replace("\n", "\r\n") if has_windows_line_breaks else source
    return write_file(path, text.encode(), expected_revision)


def save_as_new_file(workspace: Workspace, path: Path, source: str, stem: str) -> Path:
    """Save `source`, a version of the file `path`, under an unused name that starts with `stem`.

    The copy of a bundled exercise that uses other files gets a directory, with copies of them.
    """
    if is_bundled(path):
        source, dependencies = _collect_dependencies(workspace, path, source)
        directory_name = EXERCISES_DIRECTORY
        if dependencies:
            directory = workspace.make_unused_path(EXERCISES_DIRECTORY, stem)
            directory_name = workspace.get_name(directory)
        for name, file in dependencies.items():
            write_file(workspace.resolve_path(f"{directory_name}/{name}"), file.read_bytes())
    else:
        directory_name = workspace.get_name(path.parent)
    new_path = workspace.make_unused_path(directory_name, stem, ".yaml")
    write_file(new_path, source.encode())
    return new_path


def save_image(workspace: Workspace, path: Path, file_name: str, data: bytes) -> str:
    """Save the image `data` beside the exercise `path`, and return its relative name."""
    if is_bundled(path):
        raise InputError("app_editor.copy_first")
    file = PureWindowsPath(file_name)
    if file.suffix.lower() not in image_loader.IMAGE_SUFFIXES:
        raise InputError("figure.image_suffix", path=file.name)
    if len(data) > image_loader.MAX_BYTES:
        megabytes = image_loader.MAX_BYTES // 10**6
        raise InputError("files.too_large", SourceLocation(file.name), megabytes=megabytes)
    image_path = workspace.make_unused_path(workspace.get_name(path.parent), file.stem, file.suffix)
    write_file(image_path, data)
    return image_path.name


def suggest_stem(source: str) -> str:
    """Return the words of the title of `source`, which may be empty."""
    with suppress(GraderError):
        if isinstance(title := load_data(source).get("title"), str):
            return " ".join(re.findall(r"[\w’'-]+", re.sub(r"<[<%].*?[>%]>", "", title)))
    return ""


def _collect_dependencies(
    workspace: Workspace, path: Path, source: str
) -> tuple[str, dict[str, Path]]:
    """Return `source` with its `use` files beside it, and the files to copy by relative name."""
    sources = create_draft_sources(workspace, path, source)
    with suppress(GraderError):
        load_exercise(str(path), sources)
    files: dict[str, Path] = {}
    for name, file_name in sources.resolved_paths.get(str(path), {}).items():
        file = Path(file_name)
        if file_name in sources.images:
            files[name.replace("\\", "/")] = file
            continue
        stem = file.stem if file.name not in files else f"{file.stem}-{len(files)}"
        files[stem + file.suffix] = file
        names = get_value(load_data(source), ("use",))
        use_path = ("use", names.index(name)) if isinstance(names, list) else ("use",)
        source = replace_value(source, use_path, stem)
    return source, files
