"""Recognition of the titles, totals and footers that a class list holds besides its students."""

import re

from grader.importers.tables.headers import MAX_HEADER_LENGTH, split_words
from grader.text.normalization import normalize_text

_STUDENTS = r"(?:eleve|etudiante?|inscrite?|participante?|candidate?|fille|garcon|student|pupil)s?"
_TOTAL = r"(?:total|totaux|moyennes?|mediane|average|mean|median|overall|effectifs?|nombre|nb|count"
_TOTAL += r"|number|ecart type|minimum|maximum|bareme)"
_TOTAL_QUALIFIER = (
    rf"(?:{_TOTAL}|{_STUDENTS}|generale?|globale?|classe?|groupe?|section|course|cours|points?"
    r"|sous|sub|grand|de|des|du|la|d|of|the|sur|\d+)"
)
# A keyword that is also a name (Page, List, Classe, Overall) never matches with a name after it.
# Slow to compile, so `re` compiles it on first use, not at import.
_CAPTION = "|".join(
    (
        rf"(?:{_TOTAL_QUALIFIER} )*{_TOTAL}(?: {_TOTAL_QUALIFIER})*",
        rf"\d+ {_STUDENTS}\b.*|{_STUDENTS} (?:absent|present|inscrit|sorti)\w*",
        r"(?:(?:demi|sous) )?(?:groupe?|gr|classe?|section|division|td|tp|equipe|team|salle"
        r"|room|promo|promotion|niveau|year|grade|semestre|semester|trimestre|term)"
        r"(?: ?\d.*| (?:[a-z]|[a-z]{1,5} ?\d.*))",
        r"page \d+(?: (?:sur |of )?\d+)?|annee (?:scolaire|universitaire|\d).*",
        r"(?:liste?|classe|feuille) (?:de|des|du|d|of)\b.*|(?:fin de|end of) .*liste?",
        r"(?:class|student) (?:list|roster)\b.*|groupe .*|roster",
        rf"liste(?: (?:{_STUDENTS}|classe|alphabetique)\b.*)?",
        r"(?:(?:document|liste) )?(?:editee?|edition|imprimee?|exportee?|export|extraite?"
        r"|generee?|creee?|mise? a jour|printed|generated|exported|created|downloaded"
        r"|(?:last )?updated)(?: (?:le|du|par|depuis|on|by|at|from|\d+)\b.*)",
        r"(?:lycee|college|ecole|universite|university|institut|iut|etablissement|academie"
        r"|school year|academic year|professeure?|enseignante?|teacher|instructor"
        r"|terminale|tle|premiere|seconde|troisieme|quatrieme|cinquieme|sixieme|bts"
        r"|devoir|controle|examen|interrogation|evaluation) .+|.+ (?:school|university)",
        r"\d ?(?:e|eme|re|ere|nde?)(?: \w{1,5}){0,2}",
        r"mathematiques|mathematics|maths|signature(?: (?:de|du|des|of) .*)?",
        r"points? (?:values?|possibles?)|obligatoire|facultatif|optionnel|required|optional",
    )
)
_STAFF = re.compile(
    r"(?:(?:non editing|head|form|class|lead) )?"
    r"(?:prof|professeure?|enseignante?|teacher|instructor|lecturer|gestionnaire|formateur"
    r"|teaching assistant|course creator)s?"
    r"(?: (?:principale?|referente?|responsable|non editeur|signature))?"
)
_MARKUP = re.compile(r"sep=.?|```\w*|# \D.*|xx-apo.*")


def is_caption(text: str) -> bool:
    """Return whether `text` is a title, a total or a footer, such as `Groupe A` or `28 élèves`."""
    normalized = normalize_text(text[:MAX_HEADER_LENGTH])
    plain_words = " ".join(re.findall(r"[^\W_]+", re.sub(r"\(s\)", "", normalized)))
    return bool(_MARKUP.fullmatch(normalized) or re.fullmatch(_CAPTION, plain_words))


def is_staff_label(text: str) -> bool:
    """Return whether `text` is a teacher's title or role, such as `Professeur principal`."""
    return bool(_STAFF.fullmatch(" ".join(split_words(text[:MAX_HEADER_LENGTH]))))
