"""The members of a chain such as `F1 = 9/11 ≈ 0,82`, and which of them are labels."""

import re

from grader.kinds.parsing.prose import strip_lead_ins
from grader.text.normalization import normalize_text

_BRACKETED = re.compile(r"\([^()]*\)|\[[^][]*\]|\{[^{}]*\}")
_MEMBER = re.compile("[^=]+")
_NOT_A_LABEL = re.compile(r"\d[.,]\d|\d ?/ ?\d|[;,<>!≠≤≥±?]|\d ?%|\b(?:ou|or|et|and)\b", re.I)
_DIVISION_WITH_COLON = re.compile(r"(?:ln|log|exp|sqrt|racine|pi|e\^|[-\d.,()*/√ ])+:[\d(]")
_VALUE_THEN_CLAUSE = re.compile(
    r"""(?: (?<![\w'])\d | \bpi\b | (?<![\w'])e\b | √ ) .*
        \b(?: pour|si|quand|lorsque|avec|car|puisque|for|if|when|where|with|because|since )\b
      | (?: (?<![\w'])\d+ | \bpi | ^e | ^ln\ ?_+ ) [ ]+ (?:(?:en|at)[ ]+)? [^\W\d_]_?\d?['′"]*$
    """,
    re.X | re.I,
)
# A label that changes the meaning of the value, as a whole or by its last words.
_QUALIFYING_LABEL = re.compile(
    r"""^not\b | ^(?:no|non|pas|never|jamais|plus|moins|more|less|over|under|negative|sqrt|twice)$
      | (?: n't | \b(?: not | est[ ]pas | than | minus | below | above | except | sauf
          | at[ ](?:least|most) | au[ ](?:moins|plus) | up[ ]to | jusqu'a | (?:sup|inf)erieure?[ ]a
          | (?:plus|moins|dessous|dessus|moitie|double|racine|carree?|differente?)[ ]de
          | (?:half|root|square)[ ]of | different[ ]from ) )$""",
    re.X,
)


def split_chain(text: str) -> list[str]:
    """Split `text` at each = outside brackets, and drop a label that ends in a colon."""
    if ("=" not in text and ":" not in text) or text.endswith("="):
        return [text]
    masked = _mask_brackets(text)
    start = masked.find(":") + 1
    if not start or "=" in masked[:start] or not is_label(text[: start - 1]):
        start = 0
    if start and _DIVISION_WITH_COLON.match(text):
        start = 0
    members = (text[slice(*match.span())].strip() for match in _MEMBER.finditer(masked, start))
    return [member for member in members if member] or [""]


def _mask_brackets(text: str) -> str:
    """Return `text` with each bracketed group replaced by as many underscores."""
    match_count = 1
    while match_count:
        text, match_count = _BRACKETED.subn(lambda group: "_" * len(group[0]), text)
    return text


def is_label(text: str) -> bool:
    """Return whether `text` is a name, words or a formula in letters, and not a second answer."""
    masked = _mask_brackets(text).strip()
    if not re.search(r"[^\W\d_]", text) or _NOT_A_LABEL.search(masked):
        return False
    # 5/e pour x=1 gives a value, then a condition.
    if _VALUE_THEN_CLAUSE.search(masked) or _QUALIFYING_LABEL.search(normalize_text(masked)):
        return False
    # "The answer is 8" is a member of the chain, not a label.
    unsigned = (strip_lead_ins(masked) if " " in masked else masked).lstrip("-+ ")
    return not unsigned[:1].isdigit() or bool(re.search("[-+*/^]", unsigned))
