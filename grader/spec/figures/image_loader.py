"""Loading of the images that an exercise names, from its own directory only."""

import os
import warnings
from hashlib import sha256
from io import BytesIO
from pathlib import Path, PureWindowsPath

from grader.errors import InputError, LimitExceededError, find_closest_match
from grader.filesystem import read_bytes
from grader.messages import SourceLocation
from grader.spec.error_collection import locate_errors
from grader.text.nodes import Picture

MAX_BYTES = 10 * 10**6
MAX_PIXELS = 50 * 10**6
# About 240 dots per inch across a page.
_MAX_SIDE_PIXELS = 1600
IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg")


def load_image_file(name: str, reference_location: SourceLocation) -> Picture:
    """Load the image at the path `name`, relative to the file of `reference_location`."""
    with locate_errors(reference_location):
        path = _find_image_file(name, Path(reference_location.file).parent)
        try:
            data = read_bytes(path, MAX_BYTES)
        except LimitExceededError:
            raise _make_size_error(name) from None
        return _normalize_image(name, data)


def _find_image_file(name: str, directory: Path) -> Path:
    # A Windows path accepts both kinds of separator, and recognises drives.
    relative_path = PureWindowsPath(name)
    if relative_path.anchor or ".." in relative_path.parts or ":" in name:
        raise InputError("figure.image_outside_directory", path=name)
    if relative_path.suffix.lower() not in IMAGE_SUFFIXES:
        raise InputError("figure.image_suffix", path=name)
    path = directory.joinpath(*relative_path.parts)
    if not os.path.isfile(path):  # noqa: PTH113  (never raises)
        siblings = path.parent.glob("*") if os.path.isdir(path.parent) else ()  # noqa: PTH112
        images = (sibling for sibling in siblings if sibling.suffix.lower() in IMAGE_SUFFIXES)
        candidates = [image.relative_to(directory).as_posix() for image in images]
        suggestion = find_closest_match(name, candidates)
        raise InputError("figure.image_not_found", path=name, suggestion=suggestion)
    if not path.resolve().is_relative_to(directory.resolve()):
        raise InputError("figure.image_outside_directory", path=name)
    return path


def _normalize_image(name: str, data: bytes) -> Picture:
    """Re-encode `data` upright, on white and without metadata, so all formats show it alike."""
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings(action="ignore"):
            original = Image.open(BytesIO(data), formats=("PNG", "JPEG"))
            if original.width * original.height > MAX_PIXELS:
                raise _make_size_error(name)
            image = ImageOps.exif_transpose(original)
        if image.mode == "I;16":
            image = image.point(lambda level: level / 257)
        image = image.convert("RGBA")
    except Image.DecompressionBombError:
        raise _make_size_error(name) from None
    except (OSError, SyntaxError, ValueError) as error:
        raise InputError("figure.image_corrupt", path=name) from error
    image.thumbnail((_MAX_SIDE_PIXELS, _MAX_SIDE_PIXELS))
    canvas, output = Image.new("RGB", image.size, "white"), BytesIO()
    canvas.paste(image, mask=image)
    image_format, suffix = ("PNG", "png") if original.format == "PNG" else ("JPEG", "jpg")
    canvas.save(output, image_format, quality=90)
    encoded = output.getvalue()
    return Picture(f"image-{sha256(encoded).hexdigest()[:16]}.{suffix}", *canvas.size, encoded)


def _make_size_error(name: str) -> LimitExceededError:
    return LimitExceededError(
        "figure.image_too_large",
        path=name,
        megabytes=MAX_BYTES // 10**6,
        megapixels=MAX_PIXELS // 10**6,
    )
