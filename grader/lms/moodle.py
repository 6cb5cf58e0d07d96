"""Export to Moodle XML: one category for each exercise, whose variants are cloze questions."""

import math
import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from grader.documents.view_builder import make_cover
from grader.kinds.base.export_rules import ChoiceGap, Gap, GapAnswer, NumberGap
from grader.kinds.numeric.tolerance import Span
from grader.lms.question_pools import ExportedVariant, QuestionPool
from grader.lms.renderer import LmsRenderer, escape_xml, format_mathjax, format_number
from grader.maths.numeric.rational import Rational
from grader.spec.sheet import Sheet
from grader.text.nodes import RichText
from grader.text.plain_text import format_plain_text

_IMAGE_URL_PREFIX = "@@PLUGINFILE@@/"
# Moodle stores 255 characters of a name, and a part's name and a variant's number are appended.
_MAX_NAME_LENGTH = 180
# The texts that Moodle's emoticon filter replaces by default. "-)" stands for all that end with it.
_EMOTICONS = (
    *("-)", ":)", ":(", ":o)", ":-(", ":-D", ":-/", ":-P", ":-p", ":-I", ":-X", "V-.", "8-."),
    *("8-o", "8-[", "P-|", "xx-P", "|-.", "}-]", "( )", "(h)", "(n)", "(y)", "(grr)", "(heart)"),
    "(martin)",
)
_EMOTICON_END = re.compile(
    "|".join(f"{re.escape(text[-1])}(?<={re.escape(text)})" for text in _EMOTICONS)
)


class _HtmlField(NamedTuple):
    """HTML text, and the name and base64 content of each image that it shows."""

    text: str
    files: list[tuple[str, str]]


class _Question(NamedTuple):
    """A cloze or an essay. Only an essay has `points` and a `rubric`."""

    type: str
    text: _HtmlField
    feedback: _HtmlField
    points: Rational | None = None
    rubric: _HtmlField | None = None


class _Category(NamedTuple):
    path: str
    name: str
    questions: list[_Question]


def write_moodle_xml(sheet: Sheet, pools: Sequence[QuestionPool]) -> bytes:
    """Return a question bank file with the questions of `pools`."""
    builder, sheet_name = _QuestionBuilder(sheet), _format_name(format_plain_text(sheet.title))
    categories = [
        _Category(_format_category_path(sheet_name, name), name, questions)
        for pool in pools
        for name, questions in builder.iter_categories(pool)
    ]
    renderer = LmsRenderer(make_cover(sheet), _IMAGE_URL_PREFIX, {"math": format_mathjax})
    return renderer.render("moodle.xml", categories=categories).encode()


def compute_weight_scale(variant: ExportedVariant) -> int:
    """Return the smallest factor that turns the points of every gap into an integer weight."""
    return math.lcm(*(part.points_per_gap.denominator for part in variant.parts if part.gaps))


class _QuestionBuilder:
    """Renders variants as Moodle questions."""

    def __init__(self, sheet: Sheet) -> None:
        self._renderer = LmsRenderer(
            make_cover(sheet), _IMAGE_URL_PREFIX, {"math": _format_math}, _escape_text
        )
        self._format_gap_text = cache(self._render_gap_text)

    def iter_categories(self, pool: QuestionPool) -> Iterator[tuple[str, list[_Question]]]:
        """Yield the name and questions of the cloze category, then of one for each essay part."""
        parts, pool_name = pool.variants[0].parts, _format_name(pool.name)
        if any(part.gaps for part in parts):
            yield pool_name, [self._make_cloze(pool, variant) for variant in pool.variants]
        for index, part_name in enumerate(pool.item.exercise.parts):
            if not parts[index].gaps:
                name = f"{pool_name} – {part_name}" if len(parts) > 1 else pool_name
                yield name, [self._make_essay(variant, index) for variant in pool.variants]

    def _make_cloze(self, pool: QuestionPool, variant: ExportedVariant) -> _Question:
        section, scale = variant.section, compute_weight_scale(variant)
        parts = [part for part in variant.parts if part.gaps]
        gap_markup = [
            [self._format_gap(gap, int(part.points_per_gap * scale)) for gap in part.gaps]
            for part in parts
        ]
        return _Question(
            "cloze",
            self._render_field(
                "cloze.html", section=section, parts=parts, gap_markup=gap_markup, pool=pool
            ),
            self._render_field("solutions.html", section=section, parts=parts),
        )

    def _make_essay(self, variant: ExportedVariant, part_index: int) -> _Question:
        section, part = variant.section, variant.parts[part_index]
        return _Question(
            "essay",
            self._render_field(
                "single_question.html", section=section, part=part, gap=None, gap_index=0
            ),
            self._render_field("solutions.html", section=section, parts=[part]),
            part.question.points,
            self._render_field("rubric.html", question=part.question, with_model_answer=True),
        )

    def _render_field(self, template_name: str, **variables: object) -> _HtmlField:
        html, images = self._renderer.render(template_name, **variables), self._renderer.images
        names = self._renderer.find_image_names(html)
        return _HtmlField(html, [(name, b64encode(images[name]).decode()) for name in names])

    def _format_gap(self, gap: Gap, weight: int) -> str:
        """Return `gap` in the cloze syntax, such as `{1:NUMERICAL:=3:0.5}`."""
        if isinstance(gap, NumberGap):
            gap_type = "NUMERICAL"
            answers = [_format_span(entry.answer) for entry in gap.answers]
        elif isinstance(gap, ChoiceGap):
            gap_type = "MULTIRESPONSE" if gap.many else "MULTICHOICE_V"
            answers = [self._format_gap_text(entry.answer) for entry in gap.answers]
        else:
            gap_type = "SHORTANSWER_C" if gap.keep_case else "SHORTANSWER"
            answers = [_escape_word(entry.answer) for entry in gap.answers]
        entries: Sequence[GapAnswer[object]] = gap.answers
        options = (
            _format_credit(entry.credit)
            + answer
            + (f"#{self._format_gap_text(entry.message)}" if entry.message else "")
            for answer, entry in zip(answers, entries, strict=True)
        )
        return f"{{{weight}:{gap_type}:{'~'.join(options)}}}"

    def _render_gap_text(self, text: RichText) -> str:
        r"""Escape `text` for a gap: Moodle decodes entities once, then unescapes \} and \#."""
        html = self._renderer.render("rich.html", text=text).replace("\n", " ")
        html = re.sub(r"\\$", "&#92;", html.replace("~", "&#126;")).replace("&#123;", "{")
        return html.replace("&", "&amp;").replace("}", r"\}").replace("#", r"\#")


def _format_name(title: str) -> str:
    """Return `title` as a name that Moodle does not truncate at a `<` before a non-space."""
    name = re.sub(r" ?< ?", " < ", title.replace("<=", "≤"))
    name = name if len(name) <= _MAX_NAME_LENGTH else name[:_MAX_NAME_LENGTH] + "…"
    return re.sub(r"<(?! )", "\uff1c", " ".join(name.split()))


def _format_category_path(*names: str) -> str:
    """Join `names`, doubling their slashes. A space keeps an outer one apart from a separator."""
    escaped = (re.sub(r"^(?=/)|(?<=/)$", " ", name.replace("/", "//")) for name in names)
    return "$course$/top/" + "/".join(escaped)


def _escape_text(text: str) -> str:
    """Escape `text` so that it opens no gap or formula, and contains no emoticon."""
    html = re.sub(r"(\\(?=[(\[])|\$(?=\$))", r"\1<span></span>", escape_xml(text))
    return _EMOTICON_END.sub(lambda match: f"&#{ord(match[0])};", html).replace("{", "&#123;")


def _escape_word(word: str) -> str:
    """Escape a short answer. A ~ cannot be escaped, so it becomes the wildcard *."""
    word = word.replace("&", "&amp;").replace("<", "&lt;").replace("*", r"\*").replace("}", r"\}")
    return word.replace("#", r"\#").replace("~", "*")


def _format_math(latex: str, display: bool = False) -> str:
    """Return `latex` for MathJax, with a space after each brace that would open a gap."""
    return format_mathjax(re.sub(r"\{(?=\d*:)", "{ ", latex), display)


def _format_credit(credit: Rational) -> str:
    return "=" if credit == 1 else f"%{format_number(round(credit * 100, 5))}%"


def _format_span(span: Span | None) -> str:
    """Return `span` as `midpoint:tolerance`."""
    assert span
    midpoint, tolerance = (span.low + span.high) / 2, (span.high - span.low) / 2
    return f"{format_number(midpoint)}:{format_number(tolerance)}"
