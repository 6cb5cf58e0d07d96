"""Images of a student's scanned handwriting, as rich text."""

from collections.abc import Iterable
from hashlib import sha256
from io import BytesIO

from grader.maths.formatting.numbers import Language
from grader.text.nodes import Image, Picture, RichText
from grader.text.phrases import format_phrase

_PIXELS_PER_CENTIMETRE = 80


def make_handwriting_images(pngs: Iterable[bytes], language: Language) -> RichText:
    """Return one image block for each of `pngs`, at about its size on paper."""
    import PIL.Image

    def make_image(png: bytes) -> Image:
        width, height = PIL.Image.open(BytesIO(png)).size
        picture = Picture(f"image-{sha256(png).hexdigest()[:16]}.png", width, height, png)
        alt = format_phrase(language, "feedback.writing")
        return Image(picture=picture, alt=alt, width=width / _PIXELS_PER_CENTIMETRE)

    return tuple(map(make_image, pngs))
