"""Parsing of Markdown with LaTeX math into rich text.

Each formula is first replaced by a private-use placeholder, so that the Markdown parser never sees
its `|`, `*` or `_`.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from grader.errors import InputError, LimitExceededError
from grader.maths.formatting.numbers import Language
from grader.text.latex_math import normalize_latex
from grader.text.nodes import (
    Block,
    Code,
    CodeBlock,
    Inline,
    LineBreak,
    Listing,
    Math,
    Paragraph,
    RichText,
    Styled,
    Table,
    Text,
)
from grader.text.typography import (
    FIRST_FORMULA_PLACEHOLDER,
    FORMULA_PLACEHOLDERS,
    LIST_SEPARATOR,
    NUMBER_PLACEHOLDERS,
    apply_typography,
    apply_typography_to_fragments,
)

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

MAX_NESTING = 20

_DIGIT = rf"[\d{NUMBER_PLACEHOLDERS}]"
# A fenced block, possibly in a list item, up to its closing fence or the end of the text.
_FENCE = r"""(?<![^\n])[ \t]*+(?:(?:[-+*]|\d+[.)])[ \t]++)?
    (?P<fence>`{3,}+(?=[^`\n]*\n)|~{3,}+(?=[^\n]*\n))
    .*?(?:\n[ \t]*+(?P=fence)[`~]*[ \t]*(?=\n)|\Z)"""
# What may follow an opening fence without being code: "python", "c++", "{r}", "py title=a.py".
_FENCE_LANGUAGE = re.compile(r"\{.*\}|[A-Za-z][\w+#.-]*(?: +\w+=\S+)*")
_MATH_OR_CODE = re.compile(
    rf"""{_FENCE}
    | \$\$(?P<display>(?:\\.|[^$\\])++)\$\$
    | \\\[(?P<bracketed>(?:\\[^][]|[^\\])++)\\\]
    | \\\((?P<inline>(?:\\[^()]|[^\\])++)\\\)
    | \$(?=(?P<dollars>(?:\\.|(?!\n[ \t]*\n)[^$\\`])++)\$)
    | (?P<times>(?<=[^\W_]|[)${NUMBER_PLACEHOLDERS}])\*(?=[^\W_]|[(${NUMBER_PLACEHOLDERS}])
        | (?<={_DIGIT})\*\*(?={_DIGIT}))
    | \\. | (?<!`)(?P<ticks>`++)(?:(?!\n[ \t]*(?:\n|```|~~~)).)+?(?<!`)(?P=ticks)(?!`)
    """,
    re.VERBOSE | re.DOTALL,
)
_PRICE_AMOUNT = re.compile(rf"{_DIGIT}\s?[kMG]?\Z")
_FORMULA_PLACEHOLDER = re.compile(f"([{FORMULA_PLACEHOLDERS}])")
_MARKUP = re.compile(r"[\n*_`\\]|^#")
_ALIGNMENTS: dict[object, Literal["left", "center", "right"]] = {
    "text-align:center": "center",
    "text-align:right": "right",
}
_INTERVAL = re.compile(
    r"(?<![\w})\\])(?P<opening>[][])(?P<bounds>[^][;&]+(?<!\\);[^][;&]+)(?P<closing>[][])(?!\w)"
)


def parse_markdown(source: str, language: Language) -> RichText:
    """Return the rich text of `source`. Its math is normalized, but not validated."""
    source = _replace_list_separators(re.sub(r"\r\n?", "\n", source).strip(), language)
    text, formulas = _extract_math(source)
    converter = _TokenConverter(language, formulas, text.split("\n"))
    if not _MARKUP.search(text):
        inlines = converter.convert_text(apply_typography(text, language))
        return (Paragraph(_trim_inlines(inlines)),) if text else ()
    if "\n" not in text and not re.match(r"#{1,6} +[^\s#]", text):
        return (converter.convert_paragraph(_get_parser().parseInline(text)[0]),)
    tokens = _get_parser().parse(text)
    if any(token.level >= MAX_NESTING for token in tokens):
        raise LimitExceededError("markdown.lists_too_deep")
    return converter.convert_blocks(iter(tokens))


@cache
def _get_parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    rules = "table fence hr list heading lheading newline escape backticks emphasis"
    return MarkdownIt("zero", {"maxNesting": 2 * MAX_NESTING}).enable(rules.split())


def _replace_list_separators(source: str, language: Language) -> str:
    """Replace each list separator with a comma in code, and with that of `language` elsewhere."""
    if LIST_SEPARATOR not in source:
        return source
    source = _MATH_OR_CODE.sub(
        lambda match: (
            match[0].replace(LIST_SEPARATOR, ", ") if match["fence"] or match["ticks"] else match[0]
        ),
        source,
    )
    return source.replace(LIST_SEPARATOR, " ; " if language == "fr" else ", ")


def _extract_math(source: str) -> tuple[str, list[Math]]:
    """Return `source` with a placeholder for each formula, and the formulas in order."""
    fragments: list[str] = []
    formulas: list[Math] = []
    position = 0
    while match := _MATH_OR_CODE.search(source, position):
        fragments.append(source[position : match.start()])
        position, kind = match.end(), match.lastgroup
        if kind == "times":
            fragments.append(match[0].replace("*", r"\*"))
        elif kind in (None, "ticks", "fence") or (kind == "dollars" and not _is_math(match)):
            fragments.append(match[0])
        else:
            fragments.append(chr(FIRST_FORMULA_PLACEHOLDER + len(formulas)))
            formulas.append(
                Math(
                    _delimit_intervals(normalize_latex(match[kind])),
                    display=kind in ("display", "bracketed"),
                )
            )
            position = max(position, match.end("dollars") + 1)
    return "".join(fragments) + source[position:], formulas


def _is_math(match: re.Match[str]) -> bool:
    """Return whether the two dollar signs of `match` delimit math, and do not belong to prices."""
    source, content, end = match.string, match["dollars"], match.end("dollars") + 1
    next_character = source[end : end + 1]
    if (
        re.match(_DIGIT, content)
        and re.match(_DIGIT, next_character)
        and not re.search(r"[\\^_=]", content)
    ):
        return False
    if content[0] not in ",.;:!?)/*" and content == content.strip():
        return True
    if content[-1].isspace() and re.match(rf"[\w\\{NUMBER_PLACEHOLDERS}]", next_character):
        return False
    if re.search(r"\\[A-Za-z]|[\^_][\w{]", content):
        return True
    has_words = re.search(r"[a-zà-ÿ]{2}|à", content)
    has_operator = re.search(r"[=+<>]", content)
    if _PRICE_AMOUNT.search(source, max(match.start() - 3, 0), match.start()):
        return bool(has_operator and re.search("[A-Za-z]", content) and not has_words)
    is_symbol = content == content.strip() and len(content) == 1
    return bool(
        has_operator
        or is_symbol
        or (re.search(rf"[\w{NUMBER_PLACEHOLDERS}]", content) and not has_words)
    )


class _TokenConverter(Struct, frozen=True):
    """Converts markdown-it tokens to nodes, restoring `formulas`. `lines` is the parsed source."""

    language: Language
    formulas: Sequence[Math]
    lines: Sequence[str]

    def convert_blocks(self, tokens: "Iterator[Token]") -> RichText:
        """Return the blocks up to the token that closes their container."""
        blocks: list[Block] = []
        for token in tokens:
            if token.nesting < 0:
                break
            blocks.append(self._convert_block(token, tokens))
        return tuple(blocks)

    def _convert_block(self, token: "Token", tokens: "Iterator[Token]") -> Block:
        match token.type:
            case "bullet_list_open" | "ordered_list_open":
                items = []
                while next(tokens).nesting > 0:
                    items.append(self.convert_blocks(tokens))
                start = int(token.attrs.get("start", 1)) if token.tag == "ol" else None
                return Listing(tuple(items), start)
            case "table_open":
                return self._convert_table(tokens)
            case "fence":
                lines = token.content.expandtabs(4).splitlines()
                if (info := token.info.strip()) and not (lines and _FENCE_LANGUAGE.fullmatch(info)):
                    lines.insert(0, info)
                pairs = [(LineBreak(), self._convert_code(line)) for line in lines]
                return CodeBlock(tuple(inline for pair in pairs for inline in pair)[1:])
            case "hr":
                return Paragraph((Text(self._get_source_line(token)),))
        paragraph = self.convert_paragraph(next(tokens))
        next(tokens)
        if token.type == "heading_open":
            strong = (
                Styled("strong", paragraph.inlines) if paragraph.inlines else Text(token.markup)
            )
            return Paragraph((strong,))
        return paragraph

    def _get_source_line(self, token: "Token") -> str:
        assert token.map
        return self.lines[token.map[0]].strip()

    def _convert_table(self, tokens: "Iterator[Token]") -> Table:
        rows: list[list[Paragraph]] = []
        aligns: list[Literal["left", "center", "right"]] = []
        while (token := next(tokens)).type != "table_close":
            if token.type == "tr_open":
                cells = re.split(r"(?<!\\)\|", self._get_source_line(token).removeprefix("|"))
                if rows and any(cell.strip() for cell in cells[len(aligns) :]):
                    raise InputError("markdown.extra_table_cells", row_number=len(rows) + 1)
                rows.append([])
            elif token.type == "th_open":
                aligns.append(_ALIGNMENTS.get(token.attrs.get("style"), "left"))
            elif token.type == "inline":
                rows[-1].append(self.convert_paragraph(token))
        return Table(tuple(map(tuple, rows)), tuple(aligns))

    def convert_paragraph(self, token: "Token") -> Paragraph:
        """Return the paragraph of an inline `token`, with typography applied."""
        fragments, delimiters = [""], []
        for child in token.children or ():
            if child.type in ("text", "softbreak"):
                fragments[-1] += child.content if child.type == "text" else " "
            else:
                delimiters.append(child)
                fragments.append("")
        first, *others = apply_typography_to_fragments(fragments, self.language)
        stack = [self.convert_text(first)]
        for delimiter, fragment in zip(delimiters, others, strict=True):
            if delimiter.nesting > 0:
                stack.append([])
                if len(stack) > MAX_NESTING:
                    raise LimitExceededError("markdown.emphasis_too_deep")
            elif delimiter.nesting < 0:
                inlines = _trim_inlines(stack.pop())
                stack[-1].append(Styled("emphasis" if delimiter.tag == "em" else "strong", inlines))
            elif delimiter.tag == "code":
                stack[-1].append(self._convert_code(delimiter.content))
            else:
                stack[-1].append(LineBreak())
            stack[-1] += self.convert_text(fragment)
        return Paragraph(_trim_inlines(stack[0]))

    def convert_text(self, text: str) -> list[Inline]:
        """Return `text` as text nodes, with the formula of each placeholder between them."""
        return [
            self._get_formula(fragment) if index % 2 else Text(fragment)
            for index, fragment in enumerate(_FORMULA_PLACEHOLDER.split(text))
        ]

    def _convert_code(self, text: str) -> Code:
        source = _FORMULA_PLACEHOLDER.sub(
            lambda match: f"${self._get_formula(match[0]).latex}$", text
        )
        return Code(source)

    def _get_formula(self, placeholder: str) -> Math:
        return self.formulas[ord(placeholder) - FIRST_FORMULA_PLACEHOLDER]


def _trim_inlines(inlines: Sequence[Inline]) -> tuple[Inline, ...]:
    """Return `inlines` without empty text nodes and without spaces around display math."""
    display_indices = {
        index for index, inline in enumerate(inlines) if isinstance(inline, Math) and inline.display
    }
    trimmed = []
    for index, inline in enumerate(inlines):
        if isinstance(inline, Text):
            text = inline.text.lstrip(" ") if index - 1 in display_indices else inline.text
            inline = Text(text.rstrip(" ") if index + 1 in display_indices else text)
        if inline != Text(""):
            trimmed.append(inline)
    return tuple(trimmed)


def _delimit_intervals(latex: str) -> str:
    """Return `latex` with the brackets of each open French interval declared as delimiters.
    TeX would space ]-1 ; 2[ as a subtraction."""

    def add_delimiters(match: re.Match[str]) -> str:
        opening, bounds, closing = match.groups()
        is_nested = bounds.count("{") != bounds.count("}") or re.search(r"\\(right|[bB]ig)", bounds)
        if is_nested or opening + closing == "[]":
            return match[0]
        return rf"\left{opening}{bounds}\right{closing}"

    return _INTERVAL.sub(add_delimiters, latex)
