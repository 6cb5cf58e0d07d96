"""Export to QTI 2.1: a test that draws one item from the variants of each exercise."""

import re
from collections.abc import Iterator, Sequence
from html import unescape

from grader.documents.view_builder import make_cover
from grader.kinds.numeric.tolerance import Span
from grader.lms.question_pools import QuestionPool
from grader.lms.renderer import LmsRenderer, escape_xml, format_number, write_zip
from grader.spec.sheet import Sheet
from grader.text.latex_math import convert_to_mathml

# QTI 2.1 requires MathML 2, which allows neither of these.
_UNSUPPORTED_MARKUP = re.compile(
    r' (?:style|class|intent|arg)="[^"]*"|</?(?:b|i|code|span)\b[^>]*>'
)
_STYLE_ATTRIBUTE = re.compile(r'<(?!mstyle|math)(\w+)([^>]*?) (?:displaystyle|scriptlevel)="[^"]*"')


def write_qti_package(sheet: Sheet, pools: Sequence[QuestionPool]) -> bytes:
    """Return the zip archive of a test with the items of `pools`."""
    return write_zip(_iter_package_files(sheet, pools))


def _iter_package_files(
    sheet: Sheet, pools: Sequence[QuestionPool]
) -> Iterator[tuple[str, str | bytes]]:
    renderer = LmsRenderer(
        make_cover(sheet),
        "images/",
        {"math": _format_math, "midpoint": _format_midpoint, "tolerance": _format_tolerance},
    )
    images_by_item: dict[str, list[str]] = {}
    for pool in pools:
        for variant_number, variant in enumerate(pool.variants, start=1):
            name = f"exercise{pool.number}_variant{variant_number}"
            item_xml = renderer.render(
                "item.xml", name=name, pool=pool, section=variant.section, parts=variant.parts
            )
            images_by_item[name] = renderer.find_image_names(item_xml)
            yield f"{name}.xml", item_xml
    pools_by_item = {pool.item: pool for pool in pools}
    slots = [
        (slot.pick_count, [pools_by_item[item] for item in slot.items]) for slot in sheet.slots
    ]
    yield "test.xml", renderer.render("test.xml", slots=slots)
    yield "imsmanifest.xml", renderer.render("manifest.xml", items=images_by_item)
    yield from ((f"images/{name}", data) for name, data in renderer.images.items())


def _format_math(latex: str, display: bool = False) -> str:
    """Return `latex` as MathML 2 with its namespace and without named entities."""
    mathml = convert_to_mathml(latex, display)
    mathml = re.sub(r"&\w+;", lambda entity: escape_xml(unescape(entity[0])), mathml)
    mathml, replacement_count = _UNSUPPORTED_MARKUP.sub("", mathml), 1
    while replacement_count:
        mathml, replacement_count = _STYLE_ATTRIBUTE.subn(r"<\1\2", mathml)
    return mathml.replace("<math", '<math xmlns="http://www.w3.org/1998/Math/MathML"', 1)


def _format_midpoint(span: Span) -> str:
    return format_number((span.low + span.high) / 2)


def _format_tolerance(span: Span) -> str:
    """Return half the width of `span`, plus an epsilon so that floats include its ends."""
    epsilon = max(abs(span.low), abs(span.high)) / 10**13
    return format_number((span.high - span.low) / 2 + epsilon)
