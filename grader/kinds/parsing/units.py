"""Units of measurement, and exact conversions between them.

unit = name [power] {("*" | "." | " " | "/") name [power]}, with brackets allowed after "/"
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice, product

from msgspec import Struct

from grader.maths.formatting.numbers import format_superscript
from grader.maths.numeric.literals import parse_numeral
from grader.maths.numeric.rational import Rational
from grader.text.normalization import normalize_math, normalize_text

MAX_LENGTH = 40
_MAX_MEANINGS = 256

_PREFIXES = {"T": 12, "G": 9, "M": 6, "k": 3, "h": 2, "da": 1, "d": -1, "c": -2, "m": -3}
_PREFIXES |= {"μ": -6, "u": -6, "n": -9, "p": -12}
_PREFIX_WORDS = {"giga": 9, "mega": 6, "kilo": 3, "hecto": 2, "deca": 1, "deci": -1}
_PREFIX_WORDS |= {"centi": -2, "milli": -3, "micro": -6, "nano": -9, "pico": -12, "tera": 12}
# Symbols, words, size, and the earlier units in which that size is given (none for a base unit).
_PREFIXED = (
    ("m", "metre meter", "1", ""),
    ("g", "gramme gram", "1", ""),
    ("s", "seconde second sec", "1", ""),
    ("A", "ampere amp", "1", ""),
    ("K", "kelvin", "1", ""),
    ("mol", "mole", "1", ""),
    ("L l", "litre liter", "1", "dm3"),
    ("Hz", "hertz", "1", "s-1"),
    ("N", "newton", "1", "kg.m/s2"),
    ("Pa", "pascal", "1", "N/m2"),
    ("bar", "bar", "100000", "Pa"),
    ("J", "joule", "1", "N.m"),
    ("cal", "calorie", "4.184", "J"),
    ("eV", "electronvolt", "1.602176634e-19", "J"),
    ("W", "watt", "1", "J/s"),
    ("Wh", "wattheure", "3600", "J"),
    ("C", "coulomb", "1", "A.s"),
    ("V", "volt", "1", "W/A"),
    ("Ω", "ohm", "1", "V/A"),
    ("F", "farad", "1", "C/V"),
    ("T", "tesla", "1", "V.s/m2"),
)
_UNPREFIXED = (
    ("min mn", "minute min", "60", "s"),
    ("h", "heure hour hr", "60", "min"),
    ("j d", "jour day", "24", "h"),
    ("t", "tonne", "1000", "kg"),
    ("Kg", "kilo", "1", "kg"),
    ("Km", "km", "1", "km"),
    ("KΩ", "kilohm", "1", "kΩ"),
    ("MΩ", "megohm", "1", "MΩ"),
    ("ha", "hectare", "1", "hm2"),
    ("atm", "atmosphere", "101325", "Pa"),
    ("°C", "celsius", "1", "K"),
)
_PREFIXED_WORDS = {word for row in _PREFIXED for word in row[1].split()}
_CELSIUS = re.compile(r"(?:°|o|deg(?:re|ree)?s? ) ?c(?:elsius)?|celsius")
_ZERO_CELSIUS = Rational(27315, 100)
_SYNONYMS = {
    "€": ("euro", "eur"),
    "euro": ("€", "eur"),
    "$": ("dollar", "usd"),
    "dollar": ("usd",),
    "£": ("pound", "livre", "gbp"),
    "°c": ("°", "c", "degre", "degree"),
}
_RADIAN = 180 / parse_numeral("3.14159265358979323846264338327950288419716939937510582097494")
_FIGURE_UNITS = {
    "area": r"u\.? ?a\.?|unites? d'aires?|square units?",
    "length": r"u\.? ?l\.?|unites? de longueur",
    "volume": r"u\.? ?v\.?|unites? de volume|cubic units?",
}
_DEGREES_BY_ANGLE_UNIT = {
    **dict.fromkeys(("°", "deg", "degre", "degree"), Rational(1)),
    **dict.fromkeys(("rad", "radian"), _RADIAN),
    "arcmin": Rational(1, 60),
    "arcsec": Rational(1, 3600),
}
# Known symbols that students also use for another unit: m for minutes, F for Fahrenheit.
_OTHER_MEANINGS = {"m": "min", "F": "K", "C": "K"}
_DETACHED_PREFIX = re.compile(
    rf"\b((?i:{'|'.join(_PREFIX_WORDS)}|méga)|[kMG])[- ](?=[^\W\d_]{{3}}|Ω)"
)
_FACTOR = re.compile(
    r"(?P<sign> ?[*./] ?| |^)(?P<open>\()?(?P<name>°?[^\W\d_]+)"
    r"(?: ?\^(?P<power>[-+]?\d|\([-+]?\d\)|\{[-+]?\d\})|(?P<bare>-\d|[234]))?(?P<close>\))?"
)
_POWER = re.compile(r"\^?[({]?(-?\d)(?:(?<=[({]\d)[)}]|(?<=[({]-\d)[)}])?")
_PER = re.compile(" (?:par|per) ")


class Unit(Struct, frozen=True):
    """A value x in this unit is `size * x + zero` in the base units of `dimension`."""

    size: Rational
    dimension: frozenset[tuple[str, int]]
    zero: Rational = Rational(0)

    def scale(self, exponent: int) -> "Unit":
        """Return this unit with the prefix that multiplies it by 10^`exponent`."""
        return Unit(self.size * Rational(10) ** exponent, self.dimension)


class Conversion(Struct, frozen=True):
    """A value x in one unit is `factor * x + offset` in another."""

    factor: Rational
    offset: Rational


IDENTITY = Conversion(Rational(1), Rational(0))


class DimensionError(Exception):
    """The source unit is known, but has another dimension than the target."""


def format_unit(text: str) -> str:
    """Return the unit `text` as it prints: m.s^-2 gives m·s⁻²."""
    if parse_unit(text) is None:
        return text
    text = _POWER.sub(lambda power: format_superscript(power[1]), text)
    return re.sub(r" ?[.*] ?", "·", text)


def move_currency_last(text: str) -> str:
    """Return an amount such as €12 with its currency after the number."""
    return re.sub(r"^([€£¥]) ?(.+)", r"\2 \1", text)


@lru_cache(maxsize=1024)
def find_conversion(source_unit: str, target_unit: str) -> Conversion | None:
    """Return the conversion between two units, or None if either is unknown.

    Of the meanings of ms-1 or J/kg.K, the first with the target's dimension applies. Raise
    `DimensionError` if none has it, unless a rare spelling would, such as mN for N·m."""
    source, target = _normalize_unit(source_unit), _normalize_unit(target_unit) or target_unit
    # The full stop that ends an answer is dropped, even if it belongs to an abbreviation.
    if source.removesuffix(".") == target.removesuffix("."):
        return IDENTITY
    if measure := find_figure_measure(target):
        return IDENTITY if find_figure_measure(source) == measure else None
    if is_angle(source) and is_angle(target):
        source_size, target_size = (
            _DEGREES_BY_ANGLE_UNIT[_singularize(u)] for u in (source, target)
        )
        return Conversion(source_size / target_size, Rational(0))
    to_unit, meanings = next(_iter_meanings(target), None), list(_iter_meanings(source))
    for unit in meanings:
        if to_unit and unit.dimension == to_unit.dimension:
            return Conversion(unit.size / to_unit.size, (unit.zero - to_unit.zero) / to_unit.size)
    if _singularize(source) in (word := _singularize(target), *_SYNONYMS.get(word, ())):
        return IDENTITY
    spellings = (source.lower(), source.upper(), " ".join(source), _OTHER_MEANINGS.get(source, ""))
    rare_meanings = (unit for text in spellings for unit in _iter_meanings(text))
    if to_unit and meanings and all(u.dimension != to_unit.dimension for u in rare_meanings):
        raise DimensionError
    return None


def find_figure_measure(unit: str) -> str | None:
    """Return what `unit` measures if it is the unit of a figure, as u.a. is, or else None."""
    text = normalize_text(unit)
    measure = next((name for name, x in _FIGURE_UNITS.items() if re.fullmatch(x, text)), None)
    return measure if measure and not parse_unit(unit) else None  # uA is a microampere.


@lru_cache(maxsize=256)
def is_angle(unit: str) -> bool:
    """Return whether `unit` measures angles. It then converts, but not inside a product."""
    return _singularize(unit) in _DEGREES_BY_ANGLE_UNIT


def parse_unit(text: str) -> Unit | None:
    """Return the usual meaning of the unit `text`, or None if it is unknown."""
    return next(_iter_meanings(_normalize_unit(text)), None)


def _normalize_unit(text: str) -> str:
    text = re.sub(r"_(\d+) ?", r"\1", normalize_math(text))  # CO₂ is CO2.
    text = _DETACHED_PREFIX.sub(r"\1", " ".join(text.split()))
    return _PER.sub("/", text).replace("° ", "°")


def _singularize(text: str) -> str:
    return re.sub(r"(?<=\w\w)[sx]\b", "", normalize_text(text))


def _iter_meanings(text: str) -> Iterator[Unit]:
    if _CELSIUS.fullmatch(normalize_text(text)):
        kelvin = _build_tables()[0]["K"]
        yield Unit(kelvin.size, kelvin.dimension, _ZERO_CELSIUS)
    elif 0 < len(text) <= MAX_LENGTH:
        yield from _iter_products(text, *_build_tables())


def _iter_products(text: str, symbols: dict[str, Unit], words: dict[str, Unit]) -> Iterator[Unit]:
    """Yield the meanings of the product or quotient `text`, the usual one first."""
    factors, index, in_denominator, in_brackets = [], 0, False, False
    while index < len(text):
        match = _FACTOR.match(text, index)
        if not match or ("/" in match["sign"] if in_brackets else match["close"]):
            return
        name, index = match["name"], match.end()
        power = int((match["power"] or match["bare"] or "1").strip("(){}"))
        is_divisor = "/" in match["sign"] or (in_brackets and in_denominator)
        signs = (-1,) if is_divisor else (-1, 1) if in_denominator else (1,)
        named_unit = symbols.get(name) or _find_named_unit(name, words)
        pairs = [(name[:split], name[split:]) for split in range(1, len(name))]
        if named_unit:  # A symbol is also a product only in a quotient, as in ms-1 and W/mK.
            pairs = [(a, b) for a, b in pairs if a != b and (is_divisor or power < 0)]
        parses = [[(named_unit, power)]] if named_unit else []
        pairs = [(a, b) for a, b in pairs if a in symbols and b in symbols]
        parses += [[(symbols[a], 1), (symbols[b], power)] for a, b in pairs]
        factors.append([[(u, sign * n) for u, n in parse] for parse in parses for sign in signs])
        in_denominator = in_denominator or is_divisor
        in_brackets = (in_brackets or bool(match["open"])) and not match["close"]
    if not in_brackets:
        for meaning in islice(product(*factors), _MAX_MEANINGS):
            yield _multiply_units([factor for parse in meaning for factor in parse])


def _find_named_unit(name: str, words: dict[str, Unit]) -> Unit | None:
    """Look up `name` in `words`, in the plural too and after a prefix symbol, as in kohms."""
    if unit := words.get(normalize_text(name)) or words.get(_singularize(name)):
        return unit
    exponent = _PREFIXES.get(name[0].replace("K", "k"))
    base_names = {normalize_text(name[1:]), _singularize(name[1:])} & _PREFIXED_WORDS & words.keys()
    return None if exponent is None or not base_names else words[min(base_names)].scale(exponent)


def _multiply_units(factors: list[tuple[Unit, int]]) -> Unit:
    size, powers = Rational(1), Counter[str]()
    for unit, power in factors:
        size *= unit.size**power
        powers.update({base: count * power for base, count in unit.dimension})
    return Unit(size, frozenset((base, count) for base, count in powers.items() if count))


@cache
def _build_tables() -> tuple[dict[str, Unit], dict[str, Unit]]:
    """Return the units by symbol, and by name."""
    symbols: dict[str, Unit] = {}
    words: dict[str, Unit] = {}
    for row in (*_PREFIXED, *_UNPREFIXED):
        row_symbols, row_words, size, definition = row
        base = Unit(Rational(1), frozenset({(row_symbols, 1)}))
        base = next(_iter_products(definition, symbols, {})) if definition else base
        unit = Unit(base.size * parse_numeral(size), base.dimension)
        columns = (symbols, row_symbols, _PREFIXES), (words, row_words, _PREFIX_WORDS)
        for table, spellings, prefixes in columns:
            for prefix, exponent in {"": 0, **(prefixes if row in _PREFIXED else {})}.items():
                table |= {prefix + text: unit.scale(exponent) for text in spellings.split()}
    return symbols, words
