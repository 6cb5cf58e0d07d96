"""A student's set of real numbers: intervals, points, unions, differences or inequalities.

This module reads the signs of sets. Each bound goes to the parser of numbers.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct

from grader.kinds.analysis.bounds import convert_to_bound
from grader.kinds.numeric.scalars import Scalar, parse_scalar
from grader.kinds.parsing.labels import is_label
from grader.kinds.parsing.number_answer import MAX_LENGTH
from grader.kinds.parsing.prose import MEANING_CHANGING_WORD, fold_characters, strip_lead_ins
from grader.maths.formatting.numbers import Language, format_rational
from grader.maths.numeric.extended import Infinity
from grader.maths.numeric.rational import Rational
from grader.maths.parsing.parser import AnswerParseError
from grader.maths.sets.conditions import REVERSED_COMPARISONS, select_side
from grader.maths.sets.real_sets import (
    EMPTY_SET,
    REAL_LINE,
    Bound,
    Interval,
    RealSet,
    combine_sets,
    get_position,
    subtract_set,
    unite_intervals,
)
from grader.text.normalization import normalize_text, strip_invisible

MAX_BOUNDS = 24

_SPELLINGS = [
    (re.compile(pattern, re.I), replacement)
    for pattern, replacement in (
        (r"\$|\\(?:left|right|[bB]igg?[lr]?|displaystyle)(?![a-z])|\\[,;:!]|\\[()]", " "),
        (r"\\(?:text|mathrm|mathbb|mathbf|mathcal|mathscr) ?\{([^{}]*)\}|\\mathbb", r" \1 "),
        (r"\\R\b|ℝ|\bIR\b|\|R\b", "R"),
        (r"\\(?:setminus|backslash)|∖|\b(?:priv[ée]e? d[eu]|sauf|except|without)\b", "∖"),
        (r"(?<=[R\])\[*+]) *[\\/−–-] *(?=\{)|(?<=R) *\\ *(?=[][(\d-])", "∖"),
        (r"\\\{|\\lbrace", "{"),
        (r"\\\}|\\rbrace", "}"),
        (r"\\cup|⋃|\bunion\b|(?<=[][)}]) *u *(?=[][({])", "∪"),
        (r"\\cap|\binter\b", "∩"),
        (r"\\(?:emptyset|varnothing)|[Ø⌀]", "∅"),
        (r"\\leq?(?:slant)?(?![a-z])|<=|=<|[⩽≦]", "≤"),
        (r"\\geq?(?:slant)?(?![a-z])|>=|[⩾≧]", "≥"),
        (r"\\neq?(?![a-z])|!=|<>|=/=|/=|\bdiff[ée]rent (?:de|from)\b", "≠"),
        (r"\\lt\b", "<"),
        (r"\\gt\b", ">"),
        (r"\\in(?![a-z])|[∊€]|\bappartient [àa]\b|\b(?:dans|in)\b(?= *[][({R])", "∈"),
        (r"\\mid|∣|\btels? que\b|\bsuch that\b", "|"),
        (r"\\(?:lor|vee)|∨", " or "),
        (r"\\(?:land|wedge)|∧|&&?", " and "),
        (r"\\pm(?![a-z])|\+/[-−]", "±"),
        (r"^ *(IC|CI)[ _({àa]*[\d.,]+ ?\\?%[)}]*", r"\1"),
        (r"\s+", " "),
    )
]
_PLAIN_TEXT = re.compile(r"(?:[][()\d.,;<x+/-] ?)*")
_EMPTY = re.compile(
    r"∅|\{ ?\}|(?:l'|the )?(?:ensemble )?vide|(?:the )?empty(?: set)?|aucune?|none"
    r"|(?:il n'y a |there (?:is|are) )?(?:pas de|aucune|no)(?: real)? solutions?(?: reelles?)?"
)
_ALL_REALS = re.compile(
    r"(?:tous les|tout|l'ensemble des) (?:nombres? )?reels?|(?:all )?(?:real numbers|reals)"
)
_REAL_LINE = re.compile(r"R((?:[ _^{}]*[-−+*⁺⁻₊₋∗])*)[ }]*")
_INTERVAL = re.compile(r"([][(])([^][]*)([][)])")
_SET_BUILDER = re.compile(r"\{ ?\w+ ?(?:∈ ?R ?)?[|:/,;](.*[<>≤≥≠].*)\}")
_LEAD_IN = re.compile(
    r"([^][{}<>≤≥≠∅∈=:]*?)(?:[=:∈]| ?\b(?:sur|on|pour|for|intervalle|interval)\b)"
)
_RANGE_IN_WORDS = re.compile(
    r"(?:\w (?=compris|entre|between))?(?:comprise? )?"
    r"(?:(?:entre|between) (.+) (?:et|and) (.+)|(?:de|from) (.+) (?:à|a|to) (.+))",
    re.I,
)
_RELATION = re.compile("([<>≤≥≠=])")
_OPERATORS = {"<": "<", ">": ">", "≤": "<=", "≥": ">=", "≠": "!=", "=": "=="}
_SIGN_OF_R = str.maketrans("−⁺⁻₊₋∗", "-+-+-*")
_UNKNOWN = re.compile(r"(?!e$|pi$|π$|oo$)[^\W\d_](?:_?\d)?|theta|alpha|lambda|mu|[a-z]\([a-z]\)")


class TypedSet(Struct, frozen=True):
    """A parsed set, with the `scalars` that were typed as its bounds."""

    real_set: RealSet
    scalars: tuple[Scalar, ...]
    includes_infinity: bool

    def find_scalar(self, bound: Bound) -> Scalar:
        """Return `bound`, a bound of `real_set`, as it was typed."""
        typed = (each for each in self.scalars if convert_to_bound(each) == bound)
        default = Scalar(get_position(bound)[1], infinity=get_position(bound)[0])
        return next(typed, default)


@lru_cache(maxsize=4096)
def parse_set(text: str, language: Language, *, splits_commas: bool = False) -> TypedSet:
    """Return the set in `text`. With `splits_commas`, {1,5} has two members in French too."""
    if len(text) > MAX_LENGTH:
        raise AnswerParseError("limit")
    text = strip_invisible(text).replace("{,}", ",").replace("；", ";")
    is_plain = _PLAIN_TEXT.fullmatch(text)
    for pattern, replacement in () if is_plain else _SPELLINGS:
        text = pattern.sub(replacement, text)
    parser = _SetParser(language, splits_commas or language == "en")
    text = text.strip().removesuffix(".")
    real_set = parser.parse_term(text) if is_plain else parser.parse_union(_strip_sentence(text))
    return TypedSet(real_set, tuple(parser.scalars), parser.includes_infinity)


def rewrite_range(text: str) -> str | None:
    """Return « entre a et b » or "from a to b" as a closed interval, or None for another `text`."""
    if len(text) > MAX_LENGTH:
        return None
    match = _RANGE_IN_WORDS.fullmatch(strip_lead_ins(text).strip().removesuffix("."))
    return match and f"[{';'.join(filter(None, match.groups()))}]"


def _strip_sentence(text: str) -> str:
    """Remove labels such as "S =" and "x ∈", and phrases such as "The solution set is"."""
    if re.match(r"[][{(\d-]", text) or _EMPTY.fullmatch(normalize_text(text)):
        return text
    text = strip_lead_ins(text).strip()
    while lead_in := _LEAD_IN.match(text):
        label, rest = lead_in[1].strip(), text[lead_in.end() :].strip()
        is_equation = lead_in[0].endswith("=") and label.islower() and _UNKNOWN.fullmatch(label)
        if is_equation and not re.match(r"[][{∅R]|\(.*[;,]", rest):
            break
        if label and (not is_label(label) or MEANING_CHANGING_WORD.search(fold_characters(label))):
            break
        text = rest
    return text


def _split_outside_braces(text: str, separator: str) -> list[str]:
    if not re.search(separator, text, re.I):
        return [text.strip()]
    masked = re.sub(r"\{[^{}]*\}", lambda group: "_" * len(group[0]), text)
    spans = [(0, 0), *(match.span() for match in re.finditer(separator, masked, re.I))]
    pairs = pairwise([*spans, (len(text), 0)])
    return [text[previous[1] : following[0]].strip() for previous, following in pairs]


class _SetParser:
    def __init__(self, language: Language, splits_commas: bool) -> None:
        self.language, self.splits_commas = language, splits_commas
        self.scalars: list[Scalar] = []
        self.includes_infinity = False
        self.term_count = 0

    def parse_union(self, text: str) -> RealSet:
        if builder := _SET_BUILDER.fullmatch(text):
            text = builder[1]
        members = list(map(self.parse_intersection, _split_outside_braces(text, r"∪|\bo[ur]\b")))
        return members[0] if len(members) == 1 else combine_sets(any, *members)

    def parse_intersection(self, text: str) -> RealSet:
        first, *removed = _split_outside_braces(text, "∖")
        separator = r"∩|\b(?:et|and)\b|[,;](?= ?\w+ ?≠)"
        members = list(map(self.parse_term, _split_outside_braces(first, separator)))
        result = members[0] if len(members) == 1 else combine_sets(all, *members)
        if len(members) > 1 and "∩" not in first and not result.intervals:
            raise AnswerParseError("set_and")  # "x < 1 and x > 2" may list two intervals.
        for each in removed:
            is_number = not re.match(r"[][({R]", each)
            points = "{" + re.sub(r"\b(?:et|and)\b", ";", each) + "}"
            result = subtract_set(result, self.parse_term(points if is_number else each))
        return result

    def parse_term(self, text: str) -> RealSet:
        self.term_count += 1
        if self.term_count > MAX_BOUNDS:
            raise AnswerParseError("limit")
        text = re.sub(r"^\w+ ?∈ ?", "", text)
        words = "" if text.startswith(("]", "[", "(")) else normalize_text(text)
        if _EMPTY.fullmatch(words):
            return EMPTY_SET
        if _ALL_REALS.fullmatch(words) or text == "r":
            return REAL_LINE
        if real_line := _REAL_LINE.fullmatch(text):
            return _select_part_of_line(real_line[1].translate(_SIGN_OF_R))
        if _RELATION.search(text):
            is_bracketed = re.fullmatch(r"\([^()]*\)", text)
            return self.parse_inequality(text[1:-1] if is_bracketed else text)
        if text.startswith("{") and text.endswith("}"):
            members = _split_bounds(text[1:-1], splits_commas=self.splits_commas)
            return unite_intervals(
                Interval(x, x, True, True) for x in map(self.parse_bound, members)
            )
        if interval := _INTERVAL.fullmatch(text):
            return self.parse_interval(*interval.groups())
        if text.count("±") == 1:
            return self.parse_margin(*text.split("±"))
        raise AnswerParseError("set_syntax")

    def parse_margin(self, centre_text: str, margin_text: str) -> RealSet:
        """Parse 47 ± 3.2 as a closed interval. With a whole margin, it may also list two roots."""
        centre, margin = map(self.parse_bound, (centre_text, margin_text))
        if not (isinstance(centre, Rational) and isinstance(margin, Rational) and margin > 0):
            raise AnswerParseError("set_syntax")
        if margin.denominator == 1:
            raise AnswerParseError("ambiguous")
        del self.scalars[-2:]
        bounds = (format_rational(centre + x, self.language, "typed") for x in (-margin, margin))
        return self.parse_interval("[", ";".join(bounds), "]")

    def parse_interval(self, opening: str, content: str, closing: str) -> RealSet:
        texts = _split_bounds(content, splits_commas=content.count(",") == 1)
        if len(texts) != 2:
            raise AnswerParseError("ambiguous" if "," in content else "set_syntax")
        low, high = map(self.parse_bound, texts)
        if get_position(low) > get_position(high):
            raise AnswerParseError("set_reversed")
        interval = Interval(low, high, opening == "[", closing == "]")
        for bound, is_included in ((low, interval.includes_low), (high, interval.includes_high)):
            self.includes_infinity |= is_included and isinstance(bound, Infinity)
        if interval.is_point or self.includes_infinity:
            return unite_intervals([interval])
        return RealSet((interval,))

    def parse_inequality(self, text: str) -> RealSet:
        """Parse x < 2 or 1 ≤ x < 2. Anything that is still to be solved is not an answer."""
        pieces = [piece.strip() for piece in _RELATION.split(text)]
        is_unknown = [bool(_UNKNOWN.fullmatch(side)) for side in pieces[::2]]
        if is_unknown not in ([True, False], [False, True], [False, True, False]):
            raise AnswerParseError("set_syntax")
        result = combine_sets(all, *self._iter_sides(pieces, is_unknown))
        if len(is_unknown) == 3 and not result.intervals:
            raise AnswerParseError("set_reversed")
        return result

    def _iter_sides(self, pieces: list[str], is_unknown: list[bool]) -> Iterator[RealSet]:
        for index, sign in enumerate(pieces[1::2]):
            operator, bound_text = _OPERATORS[sign], pieces[2 * index + 2]
            if not is_unknown[index]:
                operator, bound_text = REVERSED_COMPARISONS[operator], pieces[2 * index]
            yield select_side(operator, self.parse_bound(bound_text))

    def parse_bound(self, text: str) -> Bound:
        if len(self.scalars) >= MAX_BOUNDS:
            raise AnswerParseError("limit")
        try:
            self.scalars.append(parse_scalar(text.strip(), self.language))
        except AnswerParseError as error:
            if error.reason in ("letters", "syntax"):
                raise AnswerParseError("set_syntax") from None
            raise
        return convert_to_bound(self.scalars[-1])


def _split_bounds(text: str, *, splits_commas: bool) -> list[str]:
    """Split at semicolons, or else at the commas that are not decimal marks."""
    if ";" in text:
        return text.split(";")
    texts = re.split(r"(?<!\d),|,(?!\d)", text)
    return text.split(",") if splits_commas and len(texts) == 1 else texts


def _select_part_of_line(signs: str) -> RealSet:
    """Return ℝ restricted by the `signs` that follow it, as in ℝ*₊."""
    if "+" in signs and "-" in signs:
        raise AnswerParseError("set_syntax")
    operators = [op for sign, op in (("+", ">="), ("-", "<="), ("*", "!=")) if sign in signs]
    return combine_sets(all, REAL_LINE, *(select_side(each, Rational(0)) for each in operators))
