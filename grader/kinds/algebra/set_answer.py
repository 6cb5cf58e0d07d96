"""A student's set of names or of points, parsed into its members."""

import re
from collections.abc import Sequence
from string import ascii_uppercase

from grader.kinds.algebra.components import Component
from grader.kinds.algebra.vector_answer import (
    is_neutral_prose,
    normalize_vectors,
    parse_vector,
    split_outside_groups,
)
from grader.kinds.parsing.set_members import MAX_MEMBERS, strip_set_notation
from grader.maths.formatting.numbers import Language
from grader.maths.parsing.parser import AnswerParseError
from grader.text.normalization import normalize_text

_SEPARATOR = re.compile(r"[;,/&+\r\n]|\b(?:et|and)\b", re.I)
_POINT_SEPARATOR = re.compile(r"[;,\r\n]|\b(?:et|and|ou|or)\b|(?<=_) +(?=_)", re.I)
_SYMBOL = r"[^\W\d_]\d*'*"
_OPENING_NOUN = re.compile(r"^(?:(?:les?|la|the) )?(?:point|element|sommet|vertex|vertice)s? ")
_ARTICLE = re.compile(r"^(?:(?:les?|la|the) |l')")


def is_symbol(name: str) -> bool:
    """Return whether `name` is one letter, with an optional index or prime."""
    return bool(re.fullmatch(_SYMBOL, name))


def _fold_name(name: str) -> str:
    return normalize_text(re.sub(r"[_{}$]", "", name)).strip('"«» ')


def parse_names(answer_text: str, known_names: Sequence[str]) -> list[str]:
    """Return the names in `answer_text`, spelt as in `known_names` if they are among them. Where
    those are all symbols, such as A or M1, ACD is three names."""
    text = strip_set_notation(answer_text)
    if text is None:
        return []
    text = re.sub(r"^[(\[](.*)[)\]]$", r"\1", text)
    pieces = [piece.strip() for piece in _SEPARATOR.split(text) if piece.strip()]
    if answer_text.strip() in known_names:
        pieces = [answer_text.strip()]
    spellings = {_fold_name(name): name for name in known_names}
    is_case_sensitive = len(spellings) < len(set(known_names))
    are_symbols = all(map(is_symbol, spellings))
    names: list[str] = []
    for piece in pieces:
        folded = _OPENING_NOUN.sub("", _fold_name(piece))
        if is_case_sensitive:
            names += re.findall(_SYMBOL, piece) if are_symbols else [piece]
        elif name := spellings.get(folded) or spellings.get(_ARTICLE.sub("", folded)):
            names.append(name)
        elif are_symbols:
            symbols = _split_symbols(folded, piece, spellings)
            names += (spellings.get(symbol, symbol.upper()) for symbol in symbols)
        elif all(word in spellings for word in folded.split()):
            names += (spellings[word] for word in folded.split())
        else:
            names.append(piece)
    if not 0 < len(names) <= MAX_MEMBERS:
        raise AnswerParseError("limit" if names else "names")
    return list(dict.fromkeys(names))


def preview_names(answer_text: str, known_names: Sequence[str]) -> list[str]:
    """Parse names by the shape of `known_names` alone, since they may be the key itself."""
    are_symbols = all(is_symbol(_fold_name(name)) for name in known_names)
    return parse_names(answer_text, list(ascii_uppercase) if are_symbols else [""])


def _split_symbols(folded: str, piece: str, spellings: dict[str, str]) -> list[str]:
    """Split `folded`, the normalized `piece`. A run of letters may be a word, unless it is in
    capitals or is made of distinct known names."""
    symbols = []
    for word in re.split(r"[ -]+", folded):
        letters = re.findall(_SYMBOL, word)
        is_known = len(set(letters)) == len(letters) and set(letters) <= spellings.keys()
        is_run = len(letters) == 1 or is_known or (word.upper() in piece and word != "ou")
        if "".join(letters) != word or not is_run:
            raise AnswerParseError("names")
        symbols += letters
    return symbols


def parse_points(
    answer_text: str, language: Language, variables: tuple[str, ...], length: int
) -> list[tuple[Component, ...]]:
    """Return the components of each point in `answer_text`. A comma between digits is read so as
    to give `length` components."""
    text = normalize_vectors(answer_text.replace("\\left\\{", "{").replace("\\right\\}", "}"))
    if (stripped := strip_set_notation(text)) is None:
        return []
    label, brace, rest = text.partition("{")
    if brace and is_neutral_prose(label) and rest.endswith("}"):
        stripped = rest[:-1]
    pieces = split_outside_groups(stripped, _POINT_SEPARATOR)
    if not all(piece.endswith(")") for piece in pieces):
        pieces = [text]  # One point, as in x = 1 ; y = 2.
    if not 0 < len(pieces) <= MAX_MEMBERS:
        raise AnswerParseError("limit" if pieces else "vector")
    points = []
    for piece in pieces:
        vectors = parse_vector(piece, language, variables)
        candidates = [each for each in vectors if len(each.components) == length] or vectors[:1]
        if len(candidates) > 1 or list(labels := candidates[0].labels) != sorted(labels):
            raise AnswerParseError("ambiguous")
        points.append(candidates[0].components)
    return points
