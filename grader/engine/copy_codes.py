"""Copy codes such as KM4T7X.

Letters and digits alternate so that no spreadsheet parses a number or a date, and
similar-looking characters are excluded. The last letter is a checksum, which detects one wrong
character or two transposed ones.
"""

from collections.abc import Iterator

from grader.engine.random_source import SeededRandom

_LETTERS = "ACEFHJKLMNPRTVWXY"  # The checksum relies on their number being prime.
_DIGITS = "23456789"
_PATTERN = (_LETTERS, _LETTERS, _DIGITS, _LETTERS, _DIGITS)


def iter_copy_codes(rng: SeededRandom) -> Iterator[str]:
    """Yield every valid code once, in an order that `rng` determines."""
    for index in rng.iter_permutation(len(_LETTERS) ** 3 * len(_DIGITS) ** 2):
        code, checksum = "", 0
        for weight, characters in enumerate(_PATTERN, start=1):
            index, position = divmod(index, len(characters))
            code, checksum = code + characters[position], checksum + weight * position
        yield code + _LETTERS[checksum % len(_LETTERS)]
