"""Classifying column headers: identity, question, points or platform data."""

import re
from functools import lru_cache
from typing import NamedTuple

from grader.text.normalization import normalize_text

_NUMBER = "(?:n|no|num|numero|number|id|code|identifiant)"
_STUDENT = "(?:etudiante?s?|eleves?|candidate?s?|participante?s?|apprenante?s?|students?|pupils?)"
_OF = "(?:(?:de l|de la|de|du|d) )?"
_ROLES = {
    "copy": rf"(?:{_NUMBER} {_OF}(?:votre |ta )?)?(?:copie|copy)(?: {_NUMBER})?|code",
    "version": rf"(?:{_NUMBER} {_OF})?(?:version|sujet)(?: du sujet| {_NUMBER})?",
    "sis": "sis (?:user )?id",
    "id": rf"id|identifiant|matricule|ine|nip|numero|id number|apol a01 code|code (?:nip|apogee)"
    rf"|{_NUMBER} {_OF}(?:{_STUDENT}|identification|matricule)|{_STUDENT} ?{_NUMBER}"
    r"|[su]id|org ?defined ?id|(?:user|unique|school) ?id|(?:id|identifiant) (?:unique|national)"
    rf"|(?:roll|registration|matriculation) {_NUMBER}|{_STUDENT} id number|code permanent"
    rf"|{_NUMBER} {_OF}(?:ine|nip|apogee|dossier|inscription|national)",
    "rank": "n|no|num",
    "email": r"(?:adresse (?:de )?)?(?:e ?mail|mail|mel|courriel)(?: address)?"
    rf"(?: {_OF}{_STUDENT})?|adresse (?:de messagerie|electronique)|{_STUDENT} e ?mail",
    "login": "sis login id|login(?: id)?|net ?id|user ?name|nom d utilisateur",
    "name": rf"{_STUDENT}(?: s)?(?: name)?|full ?name|nom complet|first and last name"
    rf"|(?:noms? (?:et )?prenoms?|prenoms? (?:et )?noms?)(?: {_OF}{_STUDENT})?",
    "last": rf"noms?(?: de famille| d usage| usuel| {_OF}{_STUDENT})?|names?|surname"
    rf"|(?:{_STUDENT} (?:s )?)?(?:(?:last|family) ?name|surname)|apol a02 nom"
    rf"|nom (?:de famille|d usage) {_OF}{_STUDENT}",
    "birth_name": "nom (?:de naissance|patronymique|de jeune fille|legal)|patronyme"
    "|(?:birth|maiden) name|legal (?:last name|surname)",
    "first": rf"(?:(?:premier|1er) )?prenoms?(?: usuel| d usage| 1| {_OF}{_STUDENT})?"
    rf"|(?:{_STUDENT} (?:s )?|legal |preferred )?(?:first|given|fore) ?names?|apol a03 prenom",
    "section": "section",
    "user_role": "roles?",
    "large": "gros caracteres?|grands caracteres|large print|(?:sujet )?agrandi|agrandissement",
    "arrangements": "amenagements?(?: d examens?)?|accommodations?|(?:access )?arrangements",
    "dated": "horodateur|horodatage|timestamp|heure de fin|completion time|termine(?: le)?"
    "|completed|submitted(?: at| on)?|date|date et heure|rendu le|envoye le|saved",
    "started": "heure de debut|start time",
    "state": "etat|statut|state|status",
    "question": "question|label|libelle",
    "answer": "reponse|answer|response",
    "prefilled": "grader",
    "platform": r"score(?: total)?|total(?: score| points| des points)?|quiz feedback"
    "|commentaires? (?:du|sur le) questionnaire|last modified time|commence(?: le)?|started(?: on)?"
    r"|heure de la derniere modification|duree|duration|time taken|temps utilise"
    r"|institution|department|departement|groups?|groupes?|section (?:sis )?id"
    "|attempt|tentative|n (?:in)?correct|root account",
}
# Slow to compile, so `re` compiles it on first use, not at import.
_ROLE = "|".join(f"(?P<{role}>{pattern})" for role, pattern in _ROLES.items())
IDENTITY_ROLES = frozenset(
    ("copy", "sis", "id", "email", "login", "name", "last", "birth_name", "first")
)
_OTHER_PERSON = re.compile(
    r"\b(?:tut(?:eur|rice|or)|parent|pere|mere|father|mother|guardian|responsable|resp"
    r"|representant|prof|professeur|enseignant|teacher|instructor|maitre|encadrant|referent"
    r"|supervisor|advis[eo]r|mentor|manager|correcteur|marker|entreprise|employeur|employer"
    r"|company|urgence|emergency|binome|partner)e?s?\d?\b"
)
_CONTACT = re.compile(r"\b(?:e?mail|mel|courriel|nom|prenom|(?:sur)?name|id|identifiant)s?\b")
# A form numbers its questions, words them politely, and adds a digit to a title used twice.
_FORM_TITLE = re.compile(
    r"(?:\d+ )?(?:quel est )?(?:(?:votre|vos|ton|your) )?(.+?)(?<! )\d?(?: obligatoire)?"
)
_STUDENT_COUNT = re.compile(rf"\d+ {_STUDENT}\b.*")
_WORD = re.compile(r"[^\W_]+")
_PARENTHESES = re.compile(r"\([^()]*\)")
_LABEL = re.compile(
    r"(?:(?:q|question|ex|exo|exercice|exercise|reponse|answer)[ ._]*)?0?(\d{1,3})(?![/,.:-]?\d)"
    r"(?:([ .)_-]*\(?)(([a-z])\4?)(?![a-z0-9']))?(?![a-z])(.*)"
)
POINTS_WORD = r"(?:points?|pts?|notes?|notation|scores?|marks?|grades?)"
_POINTS_PREFIX = re.compile(rf"{POINTS_WORD}[ _:.(]*(?:(?:de la|de|du|for) )?(?=[qe\d])")
_POINTS_SUFFIX = re.compile(
    rf"(?P<word>{POINTS_WORD}(?: (?:obtenue?s?|attribuee?s?|awarded|earned))?)? ?"
    r"(?:(?:/|sur|out of|max) ?(?P<maximum>\d{1,4}(?:[.,]\d{1,6})?)(?: ?(?:points?|pts?))?)?"
)
_TOTAL_GRADE = re.compile(r"(?:note|grade) ?\(?(?:/|sur) ?[\d.,]+\)?")
_REMARKS = re.compile(
    r".*\[(?:score|feedback|commentaires?)\]|(?:points|feedback|commentaires?) - .*"
    r"|q\. \d+ /[\d.,]+"
)
MAX_HEADER_LENGTH = 300


class QuestionHeader(NamedTuple):
    """A header that names a question.

    `labels` has two members, `2a` and `2`, for `2. A quel seuil…`. `suffix` is the normalized text
    after the label, and `is_bare` is set if there is none. `maximum` is the 4 of `1a /4`.
    """

    labels: tuple[str, ...]
    is_points: bool
    is_bare: bool
    suffix: str = ""
    maximum: str = ""


def split_words(text: str) -> list[str]:
    """Return the words of `text`, without case, accents or punctuation."""
    return _WORD.findall(normalize_text(text))


@lru_cache(maxsize=4096)
def classify_header(header: str) -> str:
    """Return a key of `_ROLES`, "platform_score", "other_person", or "" for an unknown header."""
    text = normalize_text(header)
    if _REMARKS.fullmatch(text):
        return "platform_score"
    if _TOTAL_GRADE.fullmatch(text):
        return "platform"
    text = text[:MAX_HEADER_LENGTH]
    full_text = " ".join(_WORD.findall(text))
    is_contact = _CONTACT.search(full_text)
    if is_contact and _OTHER_PERSON.search(full_text) and not parse_question_header(header):
        return "other_person"
    plain_text = " ".join(_WORD.findall(_PARENTHESES.sub("", text)))
    if match := re.fullmatch(_ROLE, plain_text):
        return match.lastgroup or ""
    form_title = _FORM_TITLE.fullmatch(plain_text)
    match = re.fullmatch(_ROLE, form_title[1]) if form_title else None
    role = (match.lastgroup or "") if match else ""
    return role if role in IDENTITY_ROLES or role == "version" else ""


def is_identity_header(header: str) -> bool:
    """Return whether `header` can only head a column of identities. `Nom1` may be a student."""
    if classify_header(header) not in IDENTITY_ROLES:
        return False
    return not (header.rstrip()[-1].isdigit() or _STUDENT_COUNT.fullmatch(normalize_text(header)))


@lru_cache(maxsize=4096)
def parse_question_header(header: str) -> QuestionHeader | None:
    """Return the question label that `header` starts with, or None if it has none."""
    text = normalize_text(header[:MAX_HEADER_LENGTH])
    prefix = _POINTS_PREFIX.match(text)
    if not (match := _LABEL.match(text[prefix.end() if prefix else 0 :])):
        return None
    number, gap, letters, _, rest = match.groups()
    suffix = " ".join(re.sub(r"[][():_-]|\.(?!\d)", " ", rest).split())
    points_suffix = _POINTS_SUFFIX.fullmatch(suffix) if suffix else None
    is_points, is_bare = bool(prefix or points_suffix), not rest.strip(" .):")
    may_be_word = gap and not is_bare and not is_points
    labels = (number + (letters or ""), *([number] if may_be_word else []))
    maximum = (points_suffix["maximum"] or "") if points_suffix else ""
    return QuestionHeader(labels, is_points, is_bare, suffix, maximum.replace(",", "."))
