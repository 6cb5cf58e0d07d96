"""Conversion of LaTeX math to Typst through MathML, so that LaTeX has only one parser."""

import re
from collections.abc import Callable, Iterable
from xml.etree.ElementTree import Element, fromstring

from grader.errors import InputError
from grader.text.latex_math import convert_to_mathml

_INVISIBLE = {"\u2061", "\u2062", "\u2063"}
_FENCES = set("()[]{}|‖⟨⟩⌊⌋⌈⌉⟦⟧\u2063")
_CLASS_BY_SPACE = {"0": "normal", "0.2222em": "binary", "0.2778em": "relation"}
_STRETCHY_ACCENTS = {
    ("mover", "\u0332"): "overline",
    ("mover", "‾"): "overline",
    ("munder", "\u0332"): "underline",
    ("mover", "⏞"): "overbrace",
    ("munder", "⏟"): "underbrace",
    ("mover", "⎴"): "overbracket",
    ("munder", "⎵"): "underbracket",
    ("mover", "⏜"): "overparen",
    ("munder", "⏝"): "underparen",
}
_COMBINING_ACCENTS = dict(
    zip(
        "`´ˆ˜¯˘˙¨˚ˇ→←↔",
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030c\u20d7\u20d6\u20e1",
        strict=True,
    )
)
_SCRIPT_POSITIONS = {"msub": "b", "msup": "t", "msubsup": "bt"}
_LIMIT_POSITIONS = {"munder": "b", "mover": "t", "munderover": "bt"}
_ENCLOSURES = {
    "box": "#box(stroke:0.5pt,inset:(x:3pt),outset:(y:3pt),${}$)",
    "updiagonalstrike": "cancel({})",
    "downdiagonalstrike": "cancel({},inverted:#true)",
    "updiagonalstrike downdiagonalstrike": "cancel({},cross:#true)",
}
_DECIMAL_MARK = re.compile(r'</mn><mo(?: lspace="0")? rspace="0">,</mo><mn>')
_DOTS = re.compile(r"(?:<mo[^>]*>\.</mo>){3}")
_LENGTH = re.compile(r"-?[\d.]+(em|pt|cm|mm|in)")


class _UnsupportedMathError(Exception):
    """MathML with no Typst equivalent. The argument is the tag, style or value at fault."""


def convert_to_typst_math(latex: str, display: bool = False) -> str:
    """Return `latex` as a Typst equation, with its dollar delimiters."""
    markup = convert_to_mathml(latex, display).replace("&ApplyFunction;", "\u2061")
    try:
        body = _convert_sequence(
            fromstring(_DOTS.sub("<mo>…</mo>", _DECIMAL_MARK.sub(",", markup)))
        )
    except _UnsupportedMathError as error:
        raise InputError("latex.unsupported_in_pdf", latex=latex, feature=str(error)) from None
    return f"$ {body} $" if display else f"${body}$"


def _convert_sequence(elements: Iterable[Element]) -> str:
    # No spaces between the elements: Typst would print them beside words and bars.
    return "".join(map(_convert_element, elements)) or '""'


def _convert_element(element: Element) -> str:
    if element.tag not in _CONVERTERS:
        raise _UnsupportedMathError(f"<{element.tag}>")
    body = _CONVERTERS[element.tag](element)
    if element.tag == "mtable":
        return body
    if style := element.get("displaystyle"):
        level = {"1": "script", "2": "sscript"}.get(element.get("scriptlevel", ""), "inline")
        body = f"{'display' if style == 'true' else level}({body})"
    for name, value in _parse_style(element).items():
        if name == "color" and re.fullmatch("#[0-9A-Fa-f]{6}", value):
            body = f'#text(fill:rgb("{value}"),${body}$)'
        elif name in ("margin-left", "width"):
            body = _format_space(value)
        elif name != "padding-top":
            raise _UnsupportedMathError(name)
    return body


def _parse_style(element: Element) -> dict[str, str]:
    return dict(re.findall(r"([\w-]+):\s*([^;]+)", element.get("style", "")))


def _escape_characters(text: str) -> str:
    return "".join(f"\\u{{{ord(character):x}}}" for character in text)


def _quote_string(text: str) -> str:
    return '"' + re.sub(r'["\\\n\r]', lambda match: _escape_characters(match[0]), text) + '"'


def _format_space(length: str | None) -> str:
    if length in (None, "0"):
        return ""
    if length.endswith("ex"):
        length = f"{float(length[:-2]) * 0.43:f}em"
    if not _LENGTH.fullmatch(length := length.replace("rem", "em")):
        raise _UnsupportedMathError(length)
    return f"#h({length})"


def _convert_identifier(element: Element) -> str:
    text = (element.text or "").replace("\ufe00", "")
    if len(text.rstrip("\ufe01")) != 1:
        return _quote_string(text)
    if element.get("mathvariant") == "normal":
        return f"upright({_escape_characters(text)})"
    if text.isalpha() and "\u00c0" <= text < "\u0250":
        return f'#text(font:"New Computer Modern",style:"italic",{_quote_string(text)})'
    return _escape_characters(text) if len(text) == 1 else _quote_string(text)


def _convert_text(element: Element) -> str:
    body = _quote_string(element.text) if element.text else ""
    for child in element:
        body += _convert_element(child) + (_quote_string(child.tail) if child.tail else "")
    return body or '""'


def _convert_operator(element: Element) -> str:
    text, left_space, right_space = element.text or "", element.get("lspace"), element.get("rspace")
    if text in _INVISIBLE or not text:
        return _format_space(left_space) + _format_space(right_space)
    body = _escape_characters(text) if len(text) == 1 else _quote_string(text)
    if size := element.get("minsize"):
        return f"lr({body},size:{_format_space(size).replace('#h', '#')})"
    if text == "," and right_space == "0":
        left_space = right_space
    if (
        left_space == right_space
        and left_space in _CLASS_BY_SPACE
        and element.get("stretchy") != "true"
    ):
        return f'class("{_CLASS_BY_SPACE[left_space]}",{body})'
    return body


def _is_stretchy_fence(element: Element) -> bool:
    is_fixed = element.get("stretchy") == "false" or "minsize" in element.attrib
    return element.tag == "mo" and element.text in _FENCES and not is_fixed


def _convert_row(element: Element) -> str:
    if len(element) < 2 or not (_is_stretchy_fence(element[0]) and _is_stretchy_fence(element[-1])):
        return _convert_sequence(element)
    first, *children, last = element
    middle = "".join(
        f"mid({_convert_element(child)})" if _is_stretchy_fence(child) else _convert_element(child)
        for child in children
    )
    left, right = (
        '""' if child.text in _INVISIBLE else _escape_characters(child.text or "")
        for child in (first, last)
    )
    return f"lr({left}{middle}{right})"


def _convert_fraction(element: Element) -> str:
    numerator, denominator = map(_convert_argument, element)
    if element.get("linethickness") == "0":
        return f"vec(delim:#none,{numerator},{denominator})"
    return f"frac({numerator},{denominator})"


def _convert_argument(element: Element) -> str:
    return _convert_element(element) or '""'


def _attach_scripts(base: str, element: Element, positions: str) -> str:
    scripts = (
        f"{position}:{_convert_argument(child)}"
        for position, child in zip(positions, element[1:], strict=True)
    )
    return f"attach({base},{','.join(scripts)})"


def _convert_scripts(element: Element) -> str:
    base = _convert_argument(element[0])
    base = f"scripts({base})" if element[0].tag == "mo" else base
    return _attach_scripts(base, element, _SCRIPT_POSITIONS[element.tag])


def _convert_limits(element: Element) -> str:
    base, accent = _convert_argument(element[0]), element[1].text or ""
    if function_name := _STRETCHY_ACCENTS.get((element.tag, accent)):
        return f"{function_name}({base})"
    if element.get("accent") == "true":
        return f"accent({base},{_escape_characters(_COMBINING_ACCENTS.get(accent, accent))})"
    if element.get("accentunder") == "true":
        return f"attach(limits({base}),b:stretch({_escape_characters(accent)}))"
    operator = (element[0].text or " ") if element[0].tag == "mo" else " "
    if "←" <= operator <= "⇿":
        base = f"stretch({base})"
    # Typst already sets a sum's bounds beside it inline, and above and below it in a display.
    is_movable = operator in "∑∏∐⋃⋂⨁⨂⋀⋁" and element[0].get("movablelimits") != "false"
    return _attach_scripts(
        base if is_movable else f"limits({base})", element, _LIMIT_POSITIONS[element.tag]
    )


def _convert_table(element: Element) -> str:
    """Convert a matrix, a case distinction, an array or aligned equations."""
    rows = [
        [cell for cell in row if len(cell) or "width" not in _parse_style(cell)] for row in element
    ]
    columns = [_parse_style(cell) for cell in max(rows, key=len, default=[])]
    aligns = [style.get("text-align", "center") for style in columns]
    if any("border" in inner.get("style", "") for inner in element.iter()):
        return _convert_bordered_table(element, aligns)
    size = "display" if element.get("displaystyle") == "true" else "inline"
    if size == "display" and aligns[:2] == ["right", "left"]:
        lines = ["&".join(f'display(""{_convert_sequence(cell)})' for cell in row) for row in rows]
    else:
        patterns = [{"left": "&{}", "right": "{}&"}.get(align, "{}") for align in aligns]
        lines = [
            ",".join(
                pattern.format(f"{size}({_convert_sequence(cell)})")
                for pattern, cell in zip(patterns, row, strict=False)
            )
            for row in rows
        ]
    body = ";".join(line or '""' for line in lines)
    return f"mat(delim:#none,row-gap:#0.4em,column-gap:#0.9em,{body})"


def _convert_bordered_table(element: Element, aligns: list[str]) -> str:
    """Convert a table with borders to a grid, since a Typst matrix's lines cross its cells."""
    cells = "".join(
        f"grid.cell(x:{x},y:{y},stroke:{_format_borders(cell)},${_convert_sequence(cell)}$),"
        for y, row in enumerate(element)
        for x, cell in enumerate(row)
    )
    align = "".join(f"{side}+horizon," for side in aligns)
    grid = f"grid(columns:{len(aligns)},align:({align}),inset:0.35em,{cells})"
    return f"#block(stroke:{_format_borders(element)},{grid})"


def _format_borders(element: Element) -> str:
    style = _parse_style(element)
    sides = (side for side in ("top", "right", "bottom", "left") if f"border-{side}" in style)
    return f"(:{','.join(f'{side}:0.5pt' for side in sides)})"


def _convert_padded(element: Element) -> str:
    dimensions = ((side, element.get(side)) for side in ("width", "height"))
    sizes = "".join(f"{side}:0pt," for side, size in dimensions if size == "0")
    if not sizes:
        raise _UnsupportedMathError("<mpadded>")
    return f"#box({sizes}${_convert_sequence(element)}$)"


def _convert_enclosure(element: Element) -> str:
    notation = element.get("notation", "")
    if notation not in _ENCLOSURES:
        raise _UnsupportedMathError(notation)
    return _ENCLOSURES[notation].format(_convert_sequence(element))


_CONVERTERS: dict[str, Callable[[Element], str]] = {
    "mi": _convert_identifier,
    "mn": _convert_text,
    "mtext": _convert_text,
    "b": lambda element: f"bold({_convert_text(element)})",
    "i": lambda element: f"italic({_convert_text(element)})",
    "code": lambda element: f"mono({_convert_text(element)})",
    "mo": _convert_operator,
    "mspace": lambda element: _format_space(element.get("width")),
    "mrow": _convert_row,
    "mfrac": _convert_fraction,
    "msqrt": lambda element: f"sqrt({_convert_sequence(element)})",
    "mroot": lambda element: (
        f"root({_convert_argument(element[1])},{_convert_argument(element[0])})"
    ),
    "mphantom": lambda element: f"#hide(${_convert_sequence(element)}$)",
    "mpadded": _convert_padded,
    "menclose": _convert_enclosure,
    "mtable": _convert_table,
    **dict.fromkeys(_SCRIPT_POSITIONS, _convert_scripts),
    **dict.fromkeys(_LIMIT_POSITIONS, _convert_limits),
}
