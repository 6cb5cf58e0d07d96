"""Comparison keys and similarity for ids and names."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from difflib import SequenceMatcher

from grader.errors import find_closest_match
from grader.importers.tables.headers import split_words
from grader.text.normalization import normalize_text, strip_invisible


def make_id_key(text: str) -> str:
    """Return the id or email `text` without case, accents or spaces."""
    return normalize_text(strip_invisible(text)).replace(" ", "")


def make_numeric_id_key(text: str) -> str:
    """Return the id `text` as a spreadsheet would leave it after converting it to a number."""
    key = make_id_key(text).removeprefix("#")  # Brightspace exports ids with this prefix.
    number = re.fullmatch(r"(\d+)(?:[.,]0+)?", key)
    return (number[1].lstrip("0") or "0") if number else key


def make_name_key(text: str) -> str:
    """Return the words of the name `text`, normalized and sorted."""
    return " ".join(sorted(split_words(text)))


def make_joined_name_key(text: str) -> str:
    """Return a name key in which `D'Arc` equals `Darc`, and `Jean-Luc` equals `Jeanluc`."""
    return make_name_key(re.sub(r"['-]", "", normalize_text(text)))


def make_letters_key(text: str) -> str:
    """Return the sorted letters of a name, which Canvas writes as `rouxana` in file names."""
    return "".join(sorted("".join(split_words(text))))


def are_similar_names(first: str, second: str) -> bool:
    """Return whether two names differ by no more than a typo or a middle name."""
    if re.findall(r"\d+", first) != re.findall(r"\d+", second):
        return False
    fewer_words, more_words = sorted((set(split_words(first)), set(split_words(second))), key=len)
    return (len(fewer_words) > 1 and fewer_words <= more_words) or any(
        SequenceMatcher(None, key(first)[:200], key(second)[:200]).ratio() >= 0.85
        for key in (normalize_text, make_name_key, make_joined_name_key)
    )


class TrigramIndex:
    """Approximate search that compares a query only with the texts that share its rarest
    trigrams."""

    def __init__(self, texts: Iterable[str]) -> None:
        self.texts_by_trigram: dict[str, list[str]] = defaultdict(list)
        for text in dict.fromkeys(texts):
            for trigram in _list_trigrams(text):
                self.texts_by_trigram[trigram].append(text)

    def find_closest(self, text: str) -> str | None:
        """Return the indexed text that `text` most likely misspells, or None."""
        postings = sorted(
            filter(None, map(self.texts_by_trigram.get, _list_trigrams(text))), key=len
        )
        shared_counts = Counter(candidate for texts in postings[:8] for candidate in texts[:100])
        candidates = {
            make_name_key(candidate): candidate for candidate, _ in shared_counts.most_common(5)
        }
        return candidates.get(find_closest_match(make_name_key(text[:200]), candidates) or "")


def _list_trigrams(text: str) -> list[str]:
    padded = f"  {make_name_key(text[:200])}  "
    return list(dict.fromkeys(padded[index : index + 3] for index in range(len(padded) - 2)))
