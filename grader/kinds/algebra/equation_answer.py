"""A student's equation, parsed into its sides for each of its possible meanings."""

import re
from contextlib import suppress
from functools import lru_cache
from itertools import islice, product

from grader.kinds.algebra.vector_answer import is_neutral_prose
from grader.kinds.parsing.expression_answer import MAX_CHAIN_LENGTH, Chain, parse_expression
from grader.kinds.parsing.number_answer import MAX_LENGTH
from grader.maths.formatting.numbers import Language
from grader.maths.parsing.parser import AnswerParseError
from grader.text.normalization import normalize_math

_MAX_MEANINGS = 8
_DEDUCTION = re.compile(
    r"<==?>|==?>|[⇔⟺⇒⟹]|\b(?:iff|(?:Long)?[Ll]eftrightarrow|Rightarrow|ssi)\b"
    r"|,? ?\b(?:donc|soit|d'où|c'est-à-dire|ou encore|so|hence|i\.e\.)(?=\W)"
)
_LAST_WORD = re.compile(r".*(?<![\w)])[^\W\d_]{2,}(?:[ ,]*:|[ ,]+)", re.S)
_FUNCTION_LABEL = re.compile(r"[^\W\d]\w*'* ?\( ?[^\W\d]\w* ?\)")


@lru_cache(maxsize=4096)
def parse_equation(
    answer_text: str, language: Language, names: tuple[str, ...]
) -> tuple[Chain, ...]:
    """Return the members of `a = b = …` in the variables `names`, the usual meaning first. There
    is one member for a bare expression, or for one that only follows a label such as f(x)."""
    if len(answer_text) > MAX_LENGTH:
        raise AnswerParseError("limit")
    *_, text = _DEDUCTION.split(normalize_math(answer_text).removesuffix("."))
    label, colon, rest = text.partition(":")
    if colon and is_neutral_prose(label) and "=" not in label:
        text = rest
    try:
        return _parse_members(text, language, names)
    except AnswerParseError as error:
        for spelling in _list_other_spellings(text, names):
            with suppress(AnswerParseError):
                return _parse_members(spelling, language, names)
        if error.reason in ("letters", "syntax"):
            reason = "expression_letters" if error.reason == "letters" else "equation"
            raise AnswerParseError(reason) from None
        raise


def _list_other_spellings(text: str, names: tuple[str, ...]) -> list[str]:
    """Return `text` without the sentence that opens it, and with its variables in lower case."""
    sentence = _LAST_WORD.match(text.partition("=")[0])
    spellings = [text[sentence.end() :]] if sentence and is_neutral_prose(sentence[0]) else []
    if all(name.islower() for name in names):
        spellings += [spelling.lower() for spelling in (text, *spellings)]
    return spellings


def _parse_members(text: str, language: Language, names: tuple[str, ...]) -> tuple[Chain, ...]:
    texts = [member.strip() for member in re.split("==?", text)]
    if len(texts) > MAX_CHAIN_LENGTH:
        raise AnswerParseError("limit")
    if len(texts) > 1 and _FUNCTION_LABEL.fullmatch(texts[0]) and texts[0][0] not in names:
        with suppress(AnswerParseError):
            return _combine_meanings(texts, language, names)  # It is ln(y), and no label.
        del texts[0]
    return _combine_meanings(texts, language, names)


def _combine_meanings(
    texts: list[str], language: Language, names: tuple[str, ...]
) -> tuple[Chain, ...]:
    if not all(texts) or any(":" in text for text in texts):
        raise AnswerParseError("syntax")
    meanings = ([chain[0] for chain in parse_expression(t, language, names)] for t in texts)
    return tuple(islice(product(*meanings), _MAX_MEANINGS))
