"""French and English words that surround an answer without changing its meaning.

The patterns match lower-case text without accents; see `fold_characters`.
"""

import re
import unicodedata

from grader.text.normalization import strip_invisible

APPROXIMATION = (
    "(?:d')?environs?|env\\.?|a peu pres|approximativement|exactement|en moyenne|au total|en tout"
    "|about|around|approximately|approx\\.?|roughly|exactly|circa|on average|in total|in all"
    "|altogether|seulement|pres de|presque|only|just|nearly|almost"
)
MEANING_CHANGING_WORD = re.compile(
    r"""\b(?:
        pas|non|ne|ni|jamais|aucune?|sauf|sans|not|no|never|neither|nor|except|without|cannot
      | ou|or|et|and|entre|between|mais|but|si|if|peut|maybe|perhaps
      | plus|moins|more|less|fewer|least|most|than|over|under|above|below|minus|jusqu
      | superieure?s?|inferieure?s?|differente?s?|fausses?|mauvaises?|wrong|incorrecte?s?
      | demie?s?|moitie|tiers|quarts?|half|halves|thirds?|quarters?|double|triple|twice
      | carree?s?|cubes?|squared?|cubed|cubic|puissance|power|factorielle|factorial
      | inverse|opposee?|opposite|reciprocal|exposant
      | \w+iemes?|(?:ten|hundred|thousand|million|four|fif|six|seven|eigh|nin)ths?
      | (?:dizaine|douzaine|centaine|cent|mille|millier|million|milliard|billion|trillion)s?
      | (?:ten|dozen|hundred|thousand)s?|pourcents?|percent|centimes?
      | baisses?|diminu\w+|pertes?|perd\w*|decreas\w+|loss|los[et]s?
    )\b | \bn' | n't\b""",
    re.X,
)
_ADVERB = (
    "donc|alors|ainsi|soit|d'ou|finalement|bien|je pense que|je crois que|je dirais"
    "|arrondie? a|(?:un )?total(?: de)?|(?:a )?total(?: of)?|rounded to"
    "|so|thus|hence|therefore|then|finally|i think(?: that)?|i believe|i'd say"
)
_VERB = (
    "(?:est|sont|sera|seront|serait|etait)(?: donc| alors)?(?: egale?s? a| de)?"
    "|egale?s?(?: a)?|s'eleve(?:nt)? a"
    "|(?:y|on|il|elle) (?:en )?(?:a|aura|avait)(?: obtenu| trouve)?"
    "|cest|j'ai(?: trouve| obtenu)?"
    "|nous avons|vaut|valent|fait|font|donne|obtien[st]|obtenons|trouve"
    "|reste|faut|compte|contient|mesure|pese|coute"
    "|(?:is|are|was|were|(?:will|would) be)(?: equal to)?|equals?(?: to)?|(?:it|that|there)'s"
    "|gets?|got|ha(?:s|ve)|gives?|find|found|needs?|costs?|weighs?|measures?|contains?"
)
_ANSWER_NOUN = "reponses?|rep|resultats?|solutions?|answers?|ans|results?"
_SUBJECT_WORD = r"[^\W\d]\w*(?:\([^()]*\))?(?:'(?:\([^()]*\))?)*"
_FILLER = rf"(?:(?:{_ADVERB}|{APPROXIMATION})(?![^\W\d])[ ,]*)*"
# These patterns are slow to compile, so `re` compiles them on first use, not at import.
_LEAD_IN = (
    rf"""(?:^(?:∴|→|⇒|=>)?|(?<=[=:≈]))\s*{_FILLER}"""
    rf"(?:(?:(?P<subject>(?:{_SUBJECT_WORD}(?:[ ,-]+|(?<='))){{0,16}})(?:{_VERB})"
    rf"|(?:{_ANSWER_NOUN})(?:\.(?!\d)|\))?)(?![^\W\d])(?: ?:)?\s*)?{_FILLER}"
)
_FIXED_SUBJECT = (
    r"(?:(?:la|les|le|ma|mon|the|my) )?(?:(?:bonnes?|correct|right|final) )?"
    rf"(?:{_ANSWER_NOUN}|choix|choices?|options?|propositions?)(?: (?:correctes?|justes?))?"
)
_FIXED_PREFIX = (
    rf"(?:(?:{_ADVERB})[ ,]+)*(?:"
    rf"(?:{_FIXED_SUBJECT}(?: (?:est|sont|is|are)\b|\.|(?= ?[:= ]))"
    r"|(?:c'est|ce sont|il s'agit d[eu]|je choisis|it is|it's|i choose)\b)[ :=]*)?"
    r"(?:(?:la (?:reponse |proposition )?|le choix |l'option |option )(?=\w\W*$))?"
)
_FIXED_SUFFIX = (
    rf",? (?:(?:est|sont|is|are) (?:{_FIXED_SUBJECT}|correcte?s?)|je pense|i think)[.! ]*$"
)


def fold_characters(text: str) -> str:
    """Return `text` in lower case without accents, with every character at its original index."""
    if text.isascii():
        return text.lower()
    return "".join(
        "'" if c == "’" else " " if c.isspace() else unicodedata.normalize("NFD", c)[0].lower()[0]
        for c in text
    )


def normalize_spacing(text: str) -> str:
    """Return `text` with composed accents and single spaces. Line breaks are kept."""
    return re.sub(r"[^\S\r\n]+", " ", unicodedata.normalize("NFC", strip_invisible(text)))


def strip_lead_ins(text: str) -> str:
    """Remove phrases such as "The mean is about" from the start of `text` and after each = or :.

    A phrase whose subject holds a word that changes the meaning is kept."""
    text = normalize_spacing(text)
    for match in reversed(list(re.finditer(_LEAD_IN, fold_characters(text)))):
        subject = (match["subject"] or "").replace("du carre ", "")  # L'aire du carré est…
        if match[0].strip() and not MEANING_CHANGING_WORD.search(subject):
            text = text[: match.start()] + text[match.end() :]
    return text


def strip_fixed_suffix(text: str) -> str:
    """Remove a final phrase such as "is the answer" from `text`, whose spacing is normalized."""
    suffix = re.search(_FIXED_SUFFIX, fold_characters(text))
    return text[: suffix.start()] if suffix else text


def strip_fixed_phrases(text: str) -> str:
    """Remove phrases such as "The answer is" from around `text`, where the answer may itself be
    words and so no other subject can be dropped."""
    text = strip_fixed_suffix(normalize_spacing(text))
    prefix = re.match(_FIXED_PREFIX, fold_characters(text))
    return text[prefix.end() if prefix else 0 :] or text
