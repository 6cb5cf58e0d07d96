"""Conversion of LaTeX math to one line of plain text, through MathML."""

import html
import re
from functools import lru_cache
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Element, fromstring

from grader.text.latex_math import convert_to_mathml

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
# Each accent of MathML, and its combining character.
_ACCENTS = {
    **dict.fromkeys("¯‾\u0332", "\u0304"),
    **dict.fromkeys("ˆ^\u0302", "\u0302"),
    **dict.fromkeys("˜~", "\u0303"),
    **dict.fromkeys("→\u20d7", "\u20d7"),
    "˙": "\u0307",
    "¨": "\u0308",
}
_OPENING, _CLOSING = "([{⟨⌊⌈", ")]}⟩⌋⌉"
_FUNCTION_APPLICATION = "\u2061"
_NUMBER = r"\d+(?:[.,\u202f]\d+)*"
_ATOM = re.compile(
    rf"{_NUMBER}|(?:[^\W\d_][\u0300-\u036f]?|[A-Z]+)[₀-₉′]*|√(?:{_NUMBER}|\w)|\(\)|∞"
)


class _Fragment(NamedTuple):
    """The text of a MathML element.

    An "open" fragment ends in an exponent or a root, which could seem to extend over the next one.
    """

    text: str
    kind: Literal["operand", "word", "operator", "space", "fraction", "open"] = "operand"


@lru_cache(maxsize=8192)
def format_plain_math(latex: str) -> str:
    """Return `latex` as plain text, with the parentheses that a linear notation needs."""
    markup = convert_to_mathml(latex)
    markup = re.sub(r"&(?!lt;|gt;|amp;)\w+;", lambda entity: html.unescape(entity[0]), markup)
    return _format_element(fromstring(markup))


def _format_element(element: Element) -> str:
    return _join_fragments(_convert_element(element))


def _convert_element(element: Element) -> list[_Fragment]:
    match element.tag:
        case "mn" | "mi" | "mtext" | "mo":
            return _convert_token(element)
        case "mspace" | "mphantom":
            width = element.get("width", "0")
            is_empty = element.tag == "mspace" and (width == "0" or width.startswith("-"))
            return [] if is_empty else [_Fragment(" ", "space")]
        case "mfrac":
            return [_convert_fraction(element)]
        case "msqrt":
            return [_Fragment("√" + _format_as_atom(element, _convert_children(element)), "open")]
        case "mroot":
            radicand, degree = map(_format_as_atom, element)
            radical = {"3": "∛", "4": "∜"}.get(degree)
            return [
                _Fragment(radical + radicand if radical else f"{radicand}^(1/{degree})", "open")
            ]
        case "msub" | "msup" | "msubsup" | "munder" | "mover" | "munderover":
            return _convert_scripts(element)
        case "mtable":
            rows = (" ".join(filter(None, map(_format_element, row))) for row in element)
            return [_Fragment(" ; ".join(rows))]
    return _convert_children(element)


def _convert_children(element: Element) -> list[_Fragment]:
    return [fragment for child in element for fragment in _convert_element(child)]


def _convert_fraction(element: Element) -> _Fragment:
    numerator, denominator = element
    text = _format_element(numerator)
    if element.get("linethickness") == "0":
        return _Fragment(f"{text} ¦ {_format_element(denominator)}")
    has_operator = re.search(r"(?<=.)[-−+±∓/ ]", _strip_bracket_contents(text))
    if has_operator and not _is_atomic(numerator, text):
        text = f"({text})"
    return _Fragment(f"{text}/{_format_as_atom(denominator)}", "fraction")


def _convert_token(element: Element) -> list[_Fragment]:
    text = "".join(element.itertext()).replace("\u00a0", " ")
    if text == _FUNCTION_APPLICATION:
        return [_Fragment(text, "space")]
    if element.tag != "mo":
        return [_Fragment(text, "word" if element.tag != "mn" and len(text) > 1 else "operand")]
    if text == "," and element.get("rspace") == "0":
        return [_Fragment(text)]
    return [] if text in "\u2062\u2063\u2064" else [_Fragment(text, "operator")]


def _strip_bracket_contents(text: str) -> str:
    """Return `text` with each outermost pair of brackets and its content replaced by "()"."""
    result, depth = "", 0
    for character in text:
        depth -= character in _CLOSING
        if depth <= 0:
            result += "(" if character in _OPENING else ")" if character in _CLOSING else character
        depth += character in _OPENING
    return result


def _is_atomic(element: Element, text: str) -> bool:
    """Return whether `text`, which formats `element`, is an operand that needs no parentheses."""
    words = [word for word in element.itertext() if word.strip()]
    return bool(
        _ATOM.fullmatch(_strip_bracket_contents(text)) or (len(words) == 1 and text.isalpha())
    )


def _format_as_atom(element: Element, fragments: list[_Fragment] | None = None) -> str:
    """Return the text of `element`, or of `fragments`, in parentheses unless it is atomic."""
    text = _format_element(element) if fragments is None else _join_fragments(fragments)
    return text if _is_atomic(element, text) else f"({text})"


def _convert_scripts(element: Element) -> list[_Fragment]:
    """Convert an element with a subscript, a superscript or an accent."""
    base, *scripts = element
    fragments = _convert_element(base)
    text = _join_fragments(fragments)
    if element.tag == "mover" and (accent := _ACCENTS.get(scripts[0].text or "")):
        if text.isalnum():
            return [_Fragment("".join(letter + accent for letter in text))]
        return [_Fragment(f"\u00a0{accent}({text})")]
    is_operator = len(fragments) == 1 and fragments[0].kind == "operator"
    if text and not is_operator and (text[0] in "√∛∜" or not _is_atomic(base, text)):
        text = f"({text})"
    script_signs = "^" if element.tag in ("msup", "mover") else "_^"
    is_open = False
    for script_sign, script in zip(script_signs, scripts, strict=False):
        fragment_text = _format_element(script)
        is_open = False
        if script_sign == "_" and fragment_text.isdecimal():
            text += fragment_text.translate(_SUBSCRIPTS)
        elif script_sign == "^" and fragment_text in ("′", "″", "‴", "∘"):
            text += fragment_text.replace("∘", "°")
        else:
            is_short = len(fragment_text) == 1 or _is_atomic(script, fragment_text)
            text += script_sign + (fragment_text if is_short else f"({fragment_text})")
            is_open = True
    return [_Fragment(text, "open" if is_open else "operand")]


def _join_fragments(fragments: list[_Fragment]) -> str:
    """Join `fragments`, with spaces around operators and ambiguous fractions in parentheses."""
    visible = [
        (position, fragment)
        for position, fragment in enumerate(fragments)
        if fragment.kind != "space" and fragment.text
    ]
    boundary = _Fragment("=", "operator")
    text = ""
    for index, (position, fragment) in enumerate(visible):
        previous_position, previous = visible[index - 1] if index else (position, boundary)
        following = visible[index + 1][1] if index + 1 < len(visible) else boundary
        fragment_text = fragment.text
        if previous_position < position - 1:
            text += _get_separator(previous, fragments[previous_position + 1 : position], fragment)
        elif (
            previous.kind == "open"
            and _starts_operand(fragment)
            and fragment_text[0] not in _OPENING
        ):
            text += " "
        if fragment.kind == "operator":
            fragment_text = _pad_operator(fragment_text, _ends_operand(previous))
        elif fragment.kind == "fraction" and _is_ambiguous_fraction(previous, following):
            fragment_text = f"({fragment_text})"
        text += fragment_text
    return re.sub(" +", " ", text).strip(" ")


def _get_separator(previous: _Fragment, spaces: list[_Fragment], following: _Fragment) -> str:
    """Return the text that replaces `spaces` between the fragments `previous` and `following`."""
    has_parentheses = following.text[0] in _OPENING or following.kind == "fraction"
    if spaces[0].text == _FUNCTION_APPLICATION and has_parentheses:
        return ""
    groups_digits = previous.text.isdecimal() and re.fullmatch(r"\d{3}(\.\d+)?", following.text)
    return "\u202f" if groups_digits else " "


def _is_ambiguous_fraction(previous: _Fragment, following: _Fragment) -> bool:
    """Return whether a fraction between `previous` and `following` needs parentheses."""
    return (
        previous.text in "/÷∕"
        or (_ends_operand(previous) and not previous.text.endswith(" "))
        or (_starts_operand(following) and not following.text.startswith(" "))
        or following.text in "/÷∕!"
    )


def _starts_operand(fragment: _Fragment) -> bool:
    return fragment.kind != "operator" or fragment.text in _OPENING


def _ends_operand(fragment: _Fragment) -> bool:
    return fragment.kind != "operator" or fragment.text in _CLOSING + "!|′"


def _pad_operator(operator: str, after_operand: bool) -> str:
    if operator in _OPENING + _CLOSING + "/∕!|‖.′":
        return operator
    if operator in ",∑∏∫":
        return operator + " "
    return operator if operator in "+−±∓¬" and not after_operand else f" {operator} "
