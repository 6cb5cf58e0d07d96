"""Parsing of placeholders and blocks, with Jinja's parser and the arithmetic of formulas.

A tag is a `<< placeholder >>`, a `<% block %>` or a `<# comment #>`.
"""

import re
from typing import NoReturn

from jinja2 import TemplateSyntaxError, nodes
from jinja2.lexer import Token
from jinja2.parser import Parser
from jinja2.sandbox import SandboxedEnvironment

from grader.errors import InputError, LimitExceededError, find_closest_match
from grader.maths.numeric.literals import parse_fraction
from grader.messages import SourceLocation

_MAX_NUMBER_LENGTH = 100
_ENVIRONMENT = SandboxedEnvironment("<%", "%>", "<<", ">>", "<#", "#>")
_CLOSING_DELIMITERS = {"<<": ">>", "<%": "%>", "<#": "#>"}
_STRING = r"""'[^'\n]*'|"[^"\n]*\""""
_TAG = re.compile(
    rf"""(?P<verbatim><%[-+]?\s*raw\s*[-+]?%>.*?(?:endraw\s*[-+]?%>|\Z)|<\#.*?(?:\#>|\Z))
    | <<(?:{_STRING}|(?!>>).)*+(?:>>)? | <%(?:{_STRING}|(?!%>).)*+(?:%>)?""",
    re.VERBOSE | re.DOTALL,
)
_TOKEN = re.compile(rf"{_STRING}|\^|(?<![\w.])(?P<number>\d+(?:\.\d+)?(?:[eE][-+]?\d+)?)")
_BLOCK_ON_OWN_LINE = re.compile(r"^[ \t]*(<%(?:(?![-+]?%>).)*+)([-+]?%>)[ \t]*\n", re.MULTILINE)
_CONDITION_WITH_ASSIGNMENT = re.compile(r"\b(?:el)?if\b.*(?<![=!<>])=(?!=)")
_OPENING_KEYWORDS = ("if", "for", "set")
_CLOSING_KEYWORDS = ("elif", "else", "endif", "endfor")
_ROUNDING_FILTERS = ("round", "percent", "decimals")


def offset_location(location: SourceLocation, line: int) -> SourceLocation:
    """Return the location of `line`, counted from 1, of a text that starts at `location`."""
    if location.line is None:
        return location
    return SourceLocation(location.file, location.line + line - 1)


def parse_template(source: str, location: SourceLocation) -> nodes.Template:
    """Return the Jinja syntax tree of `source`, which starts at `location`."""
    source = source.replace("\r\n", "\n")
    try:
        return _Parser(source, location).parse()
    except TemplateSyntaxError as error:
        raise _diagnose_syntax_error(source, location, error.lineno) from error


def _diagnose_syntax_error(source: str, location: SourceLocation, line: int) -> InputError:
    """Return the error for the first malformed tag of `source`, which Jinja rejects at `line`."""
    for match in _TAG.finditer(source):
        if _is_malformed(match[0]):
            line = source.count("\n", 0, match.start()) + 1
            return _make_tag_error(match[0]).with_location(offset_location(location, line))
    tag = "".join(source.split("\n")[line - 1 : line]).strip()
    return InputError("placeholder.unreadable", offset_location(location, line), tag=tag)


def _is_malformed(tag: str) -> bool:
    """Return whether `tag` has a syntax error of its own, whatever blocks enclose it."""
    try:
        # The open block lets `elif` and `else` be parsed.
        _Parser("<% if 1 %>" + tag, SourceLocation("")).parse()
    except TemplateSyntaxError:
        return True
    except InputError:
        pass
    return False


def _make_tag_error(tag: str) -> InputError:
    if re.match(r"<%[-+]?\s*raw\b", tag):
        return InputError("placeholder.unclosed_block", keyword="raw")
    delimiter = _CLOSING_DELIMITERS[tag[:2]]
    # An unclosed tag runs on to the end of the text, or of a later tag.
    own_text = tag[:2] + re.split("<[<%]", tag[2:])[0]
    first_line = own_text.partition("\n")[0].rstrip()
    if not own_text.endswith(delimiter):
        return InputError("placeholder.unclosed", tag=first_line, delimiter=delimiter)
    if _CONDITION_WITH_ASSIGNMENT.search(tag):
        return InputError("placeholder.single_equals", tag=first_line)
    return InputError("placeholder.unreadable", tag=first_line)


def _normalize_source(source: str) -> str:
    """Return `source` as Jinja should read it, with the same line numbers."""
    # A block alone on its line must leave no empty line, which would end a table or a paragraph.
    source = _BLOCK_ON_OWN_LINE.sub("\\1\n\\2", source)
    return _TAG.sub(lambda tag: tag["verbatim"] or _TOKEN.sub(_normalize_token, tag[0]), source)


def _normalize_token(match: re.Match[str]) -> str:
    """Rewrite `^`, which Jinja lacks, and a decimal, which it would read as a float."""
    if not (numeral := match["number"]):
        return "**" if match[0] == "^" else match[0]
    if len(numeral) > _MAX_NUMBER_LENGTH or re.search(r"[eE][-+]?\d{4}", numeral):
        raise LimitExceededError("placeholder.number_too_long")
    value = parse_fraction(numeral)
    return str(value) if value.denominator == 1 else f"({value})"


class _Parser(Parser):
    """Jinja's parser, with mathematical precedence and coded errors for unbalanced blocks."""

    def __init__(self, source: str, location: SourceLocation) -> None:
        super().__init__(_ENVIRONMENT, _normalize_source(source))
        self._location = location
        self._open_blocks: list[Token] = []
        self._last_parenthesized: nodes.Expr | None = None

    def parse_statement(self) -> nodes.Node | list[nodes.Node]:
        self._open_blocks.append(self.stream.current)
        statement = super().parse_statement()
        self._open_blocks.pop()
        return statement

    def fail_eof(self, *_: object, **__: object) -> NoReturn:
        keyword, line = self._open_blocks[-1].value, self._open_blocks[-1].lineno
        location = offset_location(self._location, line)
        if keyword not in ("if", "for"):
            raise InputError("placeholder.unsupported", location)
        raise InputError("placeholder.unclosed_block", location, keyword=keyword)

    def fail_unknown_tag(self, name: str, lineno: int | None = None) -> NoReturn:
        location = offset_location(self._location, lineno or 1)
        if name in _CLOSING_KEYWORDS:
            raise InputError("placeholder.unmatched_keyword", location, keyword=name)
        suggestion = find_closest_match(name, _OPENING_KEYWORDS + _CLOSING_KEYWORDS)
        raise InputError(
            "placeholder.unknown_keyword", location, keyword=name, suggestion=suggestion
        )

    def parse_pow(self) -> nodes.Expr:
        """Parse a power as in mathematics: -2^2 is -4, and 2^3^2 is 2^9."""
        line = self.stream.current.lineno
        if self.stream.skip_if("sub"):
            return nodes.Neg(self.parse_pow(), lineno=line)
        if self.stream.skip_if("add"):
            return self.parse_pow()
        base = self.parse_unary()
        if self.stream.skip_if("pow"):
            return nodes.Pow(base, self.parse_pow(), lineno=line)
        return base

    def parse_primary(self, *args: bool, **options: bool) -> nodes.Expr:
        is_parenthesized = self.stream.current.type == "lparen"
        node = super().parse_primary(*args, **options)
        if is_parenthesized:
            self._last_parenthesized = node
        return node

    def parse_math1(self) -> nodes.Expr:
        """Parse a sum, and reject `a / b | round(2)`, which Jinja reads as rounding b alone."""
        operand = expression = super().parse_math1()
        while isinstance(operand, nodes.BinExpr) and operand is not self._last_parenthesized:
            operand = operand.right
        is_ambiguous = operand is not expression and operand is not self._last_parenthesized
        if is_ambiguous and isinstance(operand, nodes.Filter) and operand.name in _ROUNDING_FILTERS:
            location = offset_location(self._location, operand.lineno)
            raise InputError("placeholder.ambiguous_filter", location, name=operand.name)
        return expression
