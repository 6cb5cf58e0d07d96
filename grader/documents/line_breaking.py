"""Splitting of the members of a worked step into pieces between which a line may break."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from grader.documents.size_estimates import estimate_formula_width

_MAX_PIECE_WIDTH = 48
_MAX_FRACTION_WIDTH = 64
_TOKEN = re.compile(r"\\(?:left|right)(?![A-Za-z])(?:\\[A-Za-z]+|\\?.)|\\[A-Za-z]+|\\?.", re.DOTALL)
_OPENING = re.compile(r"\{|\\begin|\\left(?![A-Za-z]).*")
_CLOSING = re.compile(r"\}|\\end|\\right(?![A-Za-z]).*")
_BREAK_TOKENS = ("+", "-", "=", ";", r"\times", r"\approx", r"\quad", r"\cup")
_BRACKETS = {"(": ")", "[": "]", r"\{": r"\}"}


def split_members(members: Sequence[str]) -> list[str]:
    """Return `members`, with each wide one replaced by pieces of valid LaTeX."""
    return [piece for member in members for piece in _split_member(member)]


@lru_cache(maxsize=4096)
def _split_member(latex: str) -> tuple[str, ...]:
    if estimate_formula_width(latex) <= _MAX_PIECE_WIDTH:
        return (latex,)
    pieces, previous = [""], "="
    for atom in _iter_open_atoms(latex):
        if atom in _BREAK_TOKENS and previous not in (*_BREAK_TOKENS, "(", "^", "_"):
            # The empty group keeps the spacing of a binary operator.
            pieces.append("{}")
        pieces[-1] += atom
        previous = atom.strip() or previous
    return tuple(pieces)


def _split_atoms(latex: str) -> list[str]:
    """Return the tokens of `latex`, with each group, environment or `\\left` pair as one."""
    atoms: list[str] = []
    depth = 0
    for token in _TOKEN.findall(latex):
        if depth:
            atoms[-1] += token
        else:
            atoms.append(token)
        depth += bool(_OPENING.fullmatch(token)) - bool(_CLOSING.fullmatch(token))
    return atoms


def _is_wide(latex: str, max_width: int = _MAX_FRACTION_WIDTH) -> bool:
    return estimate_formula_width(latex) > max_width


def _iter_open_atoms(latex: str) -> Iterator[str]:
    """Yield the atoms of `latex`, with its wide fractions, roots and brackets in a linear form."""
    atoms = _split_atoms(latex)
    while atoms:
        atom = atoms.pop(0)
        groups = [each[1:-1] if each[0] == "{" else "" for each in atoms[:2]] + ["", ""]
        if atom == r"\frac" and all(groups[:2]) and any(map(_is_wide, groups)):
            del atoms[:2]
            if _is_wide(groups[1]):
                yield from _iter_open_atoms(f"(({groups[0]}) \\div ({groups[1]}))")
            else:
                yield rf"\frac{{1}}{{{groups[1]}}}"
                yield from _iter_open_atoms(rf" \times ({groups[0]})")
        elif atom == r"\sqrt" and _is_wide(groups[0]):
            del atoms[0]
            yield from _iter_open_atoms(f"[{groups[0]}]^{{1/2}}")
        elif _is_wide(atom, _MAX_PIECE_WIDTH) and (opened := _remove_sizing(atom)):
            yield from _iter_open_atoms(opened)
        else:
            yield atom


def _remove_sizing(atom: str) -> str:
    """Return a `\\left` pair with plain brackets, or an empty string for any other `atom`."""
    for opening, closing in _BRACKETS.items():
        start, end = rf"\left{opening}", rf"\right{closing}"
        if atom.startswith(start) and atom.endswith(end):
            return opening + atom[len(start) : -len(end)] + closing
    return ""
