"""A student's point, vector or solution of a system, parsed into its components."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from msgspec import Struct

from grader.kinds.algebra.components import Component, parse_component
from grader.kinds.algebra.families import strip_parameter_range
from grader.kinds.parsing.number_answer import MAX_LENGTH
from grader.kinds.parsing.prose import MEANING_CHANGING_WORD, fold_characters
from grader.maths.formatting.numbers import Language
from grader.maths.parsing.parser import AnswerParseError
from grader.text.normalization import normalize_math

MAX_COMPONENTS = 20
_MAX_AMBIGUOUS_COMMAS = 6
_LATEX_REWRITES = (
    (re.compile(r"\\begin\s*\{[pb]matrix\}"), "("),
    (re.compile(r"\\end\s*\{[pb]matrix\}"), ")"),
    (re.compile(r"\\(?:begin|end)\s*\{\w+\}(?:\{[lcr]+\})?"), ""),
    (re.compile(r"\\left\s*\\\{|\\right\s*(?:\.|\\\})"), ""),
    (re.compile(r"\\\\|&(?!\s*=)"), ";"),
    (re.compile(r"\\(?:vec|overrightarrow|hat)\s*(?:\{\s*\\?(\w+?)(?:math)?\s*\}|(\w))"), r" \1\2"),
    (re.compile(r"[&\u20d7\u20d1\u0302]|→(?=\s*[(=])"), ""),
    (re.compile(r"\\nabla|∇"), "grad "),
    (re.compile(r"\\langle|[⟨〈]"), "("),
    (re.compile(r"\\rangle|[⟩〉]"), ")"),
    (re.compile(r"\\([{}])"), r"\1"),
)
_BINOMIAL = re.compile(r"binom ?\{(.*)\} ?\{(.*)\}$")
_ANGLE_BRACKETS = re.compile(r"<([^<>]*)>$")
_TRANSPOSE = re.compile(r"(?<=[)\]]) ?(?:\^ ?[({]? ?(?:[Tt]|top) ?[)}]?|T|')$")
_INNERMOST_GROUP = re.compile(r"[(\[{][^()\[\]{}]*[)\]}]")
_SEPARATOR = re.compile(r"[,\s]*(?:[;\r\n\t]|\b(?:et|and)\b)[;\s]*", re.I)
_COMMA = re.compile(r"(?<!\d),|,(?!\d)")
_DIGIT_COMMA = re.compile(r"(?<=\d),(?=\d)")
_NAME = r"[^\W\d]\w*'*"
_BEFORE_LABEL = re.compile(rf"(?<=[\d)_]) +(?={_NAME} ?=)")
_LABELLED = re.compile(rf"(.*?)(?<![\w'])({_NAME}) ?[=:](.*)", re.S)
_PROSE = re.compile(r"[\w\s'’,:=]*")
_SCALED_VECTOR = re.compile(r" ?([-+]) ?([^\W\d_]) ?\*? ?(_+)")
_BASIS_TERM = re.compile(r"([-+]?)([^-+ijk]*)([ijk])(?: ?/ ?(_+|\d+))? *")


class ParsedVector(Struct, frozen=True):
    """`labels` names each component, as in x = 8 ; y = −2, or is empty. With `is_in_basis`, as in
    3i + 2j, the components after the last one are 0."""

    components: tuple[Component, ...]
    labels: tuple[str, ...] = ()
    is_in_basis: bool = False


def mask_groups(text: str) -> str:
    """Return `text` with each bracketed group replaced by as many underscores."""
    match_count = 1
    while match_count:
        text, match_count = _INNERMOST_GROUP.subn(lambda group: "_" * len(group[0]), text)
    return text


def split_outside_groups(text: str, separator: re.Pattern[str]) -> list[str]:
    """Return the non-blank pieces of `text` between the matches of `separator` outside brackets."""
    spans = [match.span() for match in separator.finditer(mask_groups(text))]
    starts, ends = [0, *(end for _, end in spans)], [*(start for start, _ in spans), len(text)]
    return [piece for a, b in zip(starts, ends, strict=True) if (piece := text[a:b].strip())]


def is_neutral_prose(text: str) -> bool:
    """Return whether `text` is a name or a sentence that does not change the answer after it."""
    masked = fold_characters(mask_groups(text))
    has_number = re.search(r"(?<![\w'])\d", masked)
    return bool(_PROSE.fullmatch(masked)) and not (
        has_number or MEANING_CHANGING_WORD.search(masked)
    )


def normalize_vectors(text: str) -> str:
    """Return `text` in plain signs, with each LaTeX column as a list in parentheses."""
    if len(text) > MAX_LENGTH:
        raise AnswerParseError("limit")
    if not text.isascii() or "\\" in text:
        for pattern, replacement in _LATEX_REWRITES:
            text = pattern.sub(replacement, text)
    text = normalize_math(text.replace("ᵀ", "")).removesuffix(".").strip()
    return _TRANSPOSE.sub("", _ANGLE_BRACKETS.sub(r"(\1)", _BINOMIAL.sub(r"(\1;\2)", text)))


@lru_cache(maxsize=4096)
def parse_vector(
    answer_text: str, language: Language, variables: tuple[str, ...] = ()
) -> tuple[ParsedVector, ...]:
    """Return the possible meanings of `answer_text`, the usual one first. There are several if a
    comma between digits may be a separator or not."""
    text = normalize_vectors(strip_parameter_range(answer_text))
    if combination := _parse_combination(text, language, variables):
        return (combination,)
    if basis_vector := _parse_basis_sum(text, language, variables):
        return (basis_vector,)
    vectors, errors = [], []
    for pieces in _iter_splits(_strip_brackets(text), language):
        try:
            vectors.append(_parse_pieces(pieces, language, variables))
        except AnswerParseError as error:
            errors.append(error)
    if not vectors:
        raise errors[0] if errors else AnswerParseError("vector")
    return tuple(vectors)


def _strip_brackets(text: str) -> str:
    """Return the list in `S = {(8 ; 2)}` or `B(8 ; 2)`, or `text` if it has no such brackets."""
    while text.endswith((")", "]", "}")):
        masked = mask_groups(text[:-1])
        start = max(map(masked.rfind, "([{"))
        prefix, inside = text[:start], text[start + 1 : -1].strip()
        is_list = re.search(r"[;,\s]", inside)
        if start < 0 or not is_list or not is_neutral_prose(prefix):
            break
        text = inside
    return text


def _iter_splits(text: str, language: Language) -> Iterator[list[str]]:
    """Yield each way to split `text` into two or more components."""
    if len(pieces := split_outside_groups(text, _SEPARATOR)) > 1:
        yield pieces
        return
    if len(pieces := split_outside_groups(text, _BEFORE_LABEL)) > 1 and "=" in pieces[0]:
        yield pieces
        return
    masked = mask_groups(text)
    indexes = [match.start() for match in _DIGIT_COMMA.finditer(masked)]
    has_clear_comma = bool(_COMMA.search(masked))
    choices = list(product((True, False), repeat=min(len(indexes), _MAX_AMBIGUOUS_COMMAS)))
    if len(indexes) > _MAX_AMBIGUOUS_COMMAS:
        choices = [(True,) * len(indexes), (False,) * len(indexes)]
    if ", " in masked or (not has_clear_comma and re.search(r"\d +-?\d", masked)):
        choices.reverse()
    for choice in choices:
        characters = list(text)
        for index, is_separator in zip(indexes, choice, strict=True):
            is_thousands = re.match(r",\d{3}(?!\d)", text[index : index + 5])
            if is_separator or (language == "en" and not is_thousands):
                characters[index] = ", "
        candidate = "".join(characters)
        if len(pieces := split_outside_groups(candidate, _COMMA)) < 2:
            pieces = split_outside_groups(candidate, re.compile(r"(?<=[\w)]) +(?=[-+]?[\d√])"))
        if len(pieces) > 1:
            yield pieces


def _parse_pieces(
    pieces: list[str], language: Language, variables: tuple[str, ...]
) -> ParsedVector:
    if len(pieces) > MAX_COMPONENTS:
        raise AnswerParseError("limit")
    labels, texts = [], []
    for piece in pieces:
        if (match := _LABELLED.fullmatch(piece)) and is_neutral_prose(match[1]):
            labels.append(match[2])
            piece = match[3].strip()
        texts.append(piece)
    if labels and len(set(labels)) < len(pieces):
        raise AnswerParseError("vector")
    components = tuple(parse_component(text, language, variables) for text in texts)
    return ParsedVector(components, tuple(labels))


def _parse_combination(
    text: str, language: Language, variables: tuple[str, ...]
) -> ParsedVector | None:
    """Parse a sum such as (1 ; 2) + t(3 ; 4), or return None if `text` is not one."""
    text = text.rpartition("=")[2].strip()
    masked = mask_groups(text)
    if not re.fullmatch(rf"_+(?:{_SCALED_VECTOR.pattern})+", masked):
        return None
    matches = list(_SCALED_VECTOR.finditer(masked))
    spans = [(0, matches[0].start()), *(match.span(3) for match in matches)]
    groups = (text[start + 1 : end - 1] for start, end in spans)
    point, *directions = (next(_iter_splits(group, language), []) for group in groups)
    if not point or any(len(direction) != len(point) for direction in directions):
        return None
    for match, direction in zip(matches, directions, strict=True):
        terms = (f" {match[1]} {match[2]}*({item})" for item in direction)
        point = [total + term for total, term in zip(point, terms, strict=True)]
    return _parse_pieces(point, language, variables)


def _parse_basis_sum(
    text: str, language: Language, variables: tuple[str, ...]
) -> ParsedVector | None:
    """Parse a sum such as 3i − 2j, or return None if `text` is not one."""
    label, _, text = text.rpartition("=")
    masked, terms, end = mask_groups(text := text.strip()), {}, 0
    if not is_neutral_prose(label) or re.search("[;]|, ", masked):
        return None
    while match := _BASIS_TERM.match(masked.replace("pi", "__"), end):
        if match[3] in terms or match[3] in variables or (end and not match[1]):
            return None
        coefficient = text[slice(*match.span(2))].strip(" *") or "1"
        divisor = f"/{text[slice(*match.span(4))]}" if match[4] else ""
        terms[match[3]], end = f"{match[1].strip('+')}{coefficient}{divisor}", match.end()
    if not terms or end < len(text):
        return None
    texts = (terms.get(name, "0") for name in ("ijk" if "k" in terms else "ij"))
    components = tuple(parse_component(each, language, variables) for each in texts)
    return ParsedVector(components, is_in_basis=True)
