"""Font selection for Typst, and detection of the characters that no font has."""

import re
import unicodedata
from functools import cache

import typst

_BEYOND_EMBEDDED_SCRIPTS = re.compile("[^\x00-\u045f\u1e00-\u22ff]")
_NOT_COMMON = re.compile(
    "[^\x00-\u017f\u2013\u2014\u2018\u2019\u201c\u201d\u2026\u202f\u2190\u2212]"
)
_NO_GLYPH_CATEGORIES = ("Cc", "Cf", "Zs", "Zl", "Zp")
_UNASSIGNED_CHARACTER = "\U0010fffd"
_PROBE_STYLE = '#set page(width: auto, height: auto);#set text(font: "New Computer Modern");'
_is_missing: dict[tuple[str, bool], bool] = {}


@cache
def load_fonts(*, system: bool) -> typst.Fonts:
    """Return Typst's embedded fonts, and with `system` the computer's too."""
    return typst.Fonts(include_system_fonts=system)


def select_fonts(text: str) -> typst.Fonts:
    """Return the fonts for `text`. The computer's are slow to load, so only if it needs them."""
    is_beyond = _BEYOND_EMBEDDED_SCRIPTS.search(text) or _probe_glyphs(text, system=False)
    return load_fonts(system=bool(is_beyond))


def find_missing_glyphs(text: str) -> set[str]:
    """Return the characters of `text` that no font has."""
    return _probe_glyphs("".join(_probe_glyphs(text, system=False)), system=True)


def replace_missing_glyphs(text: str) -> str:
    """Return `text` with □ for each missing glyph, for which Typst would silently print a blank."""
    missing = find_missing_glyphs(text)
    return text.translate(dict.fromkeys(map(ord, missing), "□")) if missing else text


def _probe_glyphs(text: str, *, system: bool) -> set[str]:
    """Return the characters of `text` that Typst draws exactly as it does an unassigned one."""
    characters = {
        character
        for character in set(_NOT_COMMON.findall(text))
        if unicodedata.category(character) not in _NO_GLYPH_CATEGORIES
    }
    if unknown := [character for character in characters if (character, system) not in _is_missing]:
        source = _PROBE_STYLE + "#pagebreak();".join(
            f"\\u{{{ord(character):x}}}" for character in (_UNASSIGNED_CHARACTER, *unknown)
        )
        compiler = typst.Compiler(source.encode(), font_paths=load_fonts(system=system))
        pages = compiler.compile(format="svg")
        assert isinstance(pages, list)
        for character, page in zip(unknown, pages[1:], strict=True):
            _is_missing[character, system] = page == pages[0]
    return {character for character in characters if _is_missing[character, system]}
