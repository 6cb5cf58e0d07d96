"""The parser of teachers' formulas and students' answers. `Grammar` selects the rules in use.

    conditional = disjunction ["if" disjunction "else" conditional]           has_logic
    disjunction = conjunction {"or" conjunction}                              has_logic
    conjunction = negation {"and" negation}                                   has_logic
    negation    = "not" negation | sum {comparison sum}                       has_logic
    sum         = product {("+" | "-") product}
    product     = signed {("*" | "/") signed | power}                         2x: has_shorthand
    signed      = ("+" | "-") signed | power
    power       = atom {"[" conditional "]"} ["!"] ["^" signed] ["%"]         index: has_logic
    atom        = number | string | variable | constant | group | identifier ["(" arguments ")"]
                | "[" arguments "]" | ("⅟" | "binom") atom atom | root ["[" sum "]"] atom
                | function ["_" atom] ["^" signed] (group | product)

A rule is also out of use if the lexicon never yields its tokens: formulas have no "√".
"""

from collections.abc import Callable, Collection
from typing import Literal, TypeAlias

from msgspec import Struct

from grader.errors import InputError, LimitExceededError
from grader.maths.evaluation.arithmetic import COMPARISONS
from grader.maths.functions.elementary import FUNCTIONS
from grader.maths.nodes import Call, Constant, Name, Node, Operation, walk
from grader.maths.numeric.literals import parse_numeral
from grader.maths.parsing.tokenizer import END, Token
from grader.maths.symbolic.expressions import (
    ONE,
    PI,
    E,
    collect_variables,
    get_integer,
    get_operands,
)

MAX_NESTING = 30

Ambiguity: TypeAlias = Literal["divisor", "exponent", "argument", "log", "e", "comma", "bar", "arc"]

_BRACKETS = {"(": ")", "[": "]", "{": "}", "⌊": "⌋", "⌈": "⌉"}
_BRACKET_FUNCTIONS = {"|": "abs", "⌊": "floor", "⌈": "ceil"}
_FACTOR_STARTS = {"variable", "constant", "function", "root", "⅟", "binom", *_BRACKETS}


class Grammar(Struct, frozen=True):
    """`has_logic` allows conditions, lists and indexes. `has_shorthand` allows implicit products.
    `is_numeric` rejects the products that may be something else in a number, such as 1/2π or 1½."""

    has_logic: bool = False
    has_shorthand: bool = False
    is_numeric: bool = False


class AmbiguityResolver:
    """Selects the unusual meaning for each of `alternatives`, and lists the ambiguities met."""

    def __init__(self, alternatives: Collection[Ambiguity] = ()) -> None:
        self.alternatives = alternatives
        self.encountered: dict[Ambiguity, None] = {}

    def is_alternative(self, ambiguity: Ambiguity) -> bool:
        self.encountered[ambiguity] = None
        return ambiguity in self.alternatives


class UnexpectedTokenError(Exception):
    """`token`, at `index`, stands where the grammar needs the kind `expected`, or a "value"."""

    def __init__(self, token: Token, index: int, expected: str) -> None:
        self.token, self.index, self.expected = token, index, expected


class AnswerParseError(Exception):
    """An answer that is not one value. `reason` is a stable code; `detail` goes in the feedback."""

    def __init__(self, reason: str, detail: str = "") -> None:
        super().__init__(reason)
        self.reason, self.detail = reason, detail


def parse_tokens(
    tokens: list[Token], grammar: Grammar, resolver: AmbiguityResolver | None = None
) -> Node:
    """Return the syntax tree of `tokens`, which keeps their order and is not simplified."""
    parser = _Parser(tokens, grammar, resolver or AmbiguityResolver())
    tree = parser.parse_conditional() if grammar.has_logic else parser.parse_sum()
    parser.expect_token("end")
    return tree


class _Parser:
    """Recursive descent, with one `parse_` method for each rule. `kind` is the next token's."""

    def __init__(self, tokens: list[Token], grammar: Grammar, resolver: AmbiguityResolver) -> None:
        self.tokens, self.grammar = [*tokens, END, END], grammar
        self.is_alternative = resolver.is_alternative
        self.kind = self.tokens[0].kind
        self.index = self.depth = self.open_bar_count = self.chain_count = 0

    def take_token(self) -> Token:
        self.index += 1
        self.kind = self.tokens[self.index].kind
        return self.tokens[self.index - 1]

    def accept_token(self, *kinds: str) -> Token | None:
        return self.take_token() if self.kind in kinds else None

    def expect_token(self, kind: str) -> None:
        if not self.accept_token(kind):
            raise UnexpectedTokenError(self.tokens[self.index], self.index, kind)

    def peek_second(self) -> str:
        return self.tokens[self.index + 1].kind

    def parse_nested(self, rule: Callable[[], Node]) -> Node:
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise LimitExceededError("formula.too_deep", maximum=MAX_NESTING)
        node = rule()
        self.depth -= 1
        return node

    def parse_binary(self, operators: tuple[str, ...], rule: Callable[[], Node]) -> Node:
        node = rule()
        while self.kind in operators:
            node = Operation(self.take_token().kind, (node, rule()))
        return node

    def parse_conditional(self) -> Node:
        node = self.parse_disjunction()
        if not self.accept_token("if"):
            return node
        condition = self.parse_disjunction()
        self.expect_token("else")
        return Operation("if", (condition, node, self.parse_nested(self.parse_conditional)))

    def parse_disjunction(self) -> Node:
        return self.parse_binary(("or",), lambda: self.parse_binary(("and",), self.parse_negation))

    def parse_negation(self) -> Node:
        if self.accept_token("not"):
            return Operation("not", (self.parse_nested(self.parse_negation),))
        node = left = self.parse_sum()
        has_inner_chain = False
        while self.kind in COMPARISONS:
            # The middle of a < b < c is copied, so nested chains would grow exponentially.
            if has_inner_chain:
                raise InputError("formula.nested_comparisons")
            chain_count = self.chain_count = self.chain_count + (node is not left)
            comparison = Operation(self.take_token().kind, (left, right := self.parse_sum()))
            has_inner_chain = self.chain_count > chain_count
            node, left = comparison if node is left else Operation("and", (node, comparison)), right
        return node

    def parse_sum(self) -> Node:
        return self.parse_binary(("+", "-"), self.parse_product)

    def parse_product(self) -> Node:
        node = self.parse_implicit_product(self.parse_signed(), self.is_factor_next)
        while self.kind in ("*", "/"):
            operator, right = self.take_token().kind, self.parse_signed()
            if operator == "/" and not self.grammar.is_numeric:
                right = self.parse_implicit_product(
                    right, lambda: self.is_factor_next() and self.is_alternative("divisor")
                )
            node = Operation(operator, (node, right))
            node = self.parse_implicit_product(node, self.is_factor_next)
        return node

    def parse_implicit_product(self, node: Node, has_next: Callable[[], bool]) -> Node:
        """Multiply `node` by the powers that follow it, as long as `has_next` is true."""
        while has_next():
            start, factor = self.index, self.parse_power()
            if self.grammar.is_numeric:
                self.check_numeric_factor(factor, start)
            node = Operation("*", (node, factor))
        return node

    def check_numeric_factor(self, factor: Node, start: int) -> None:
        """Reject the implicit `factor` at token `start` in 2e, 1½, 0,75 (3/4) and 1/2π."""
        if factor is E:
            raise AnswerParseError("letters")
        is_sum = get_operands((get_operands(factor, "^") or (factor,))[0], "+", "-")
        has_function = any(isinstance(part, Call) for part in walk(factor))
        if not (is_sum or has_function or self.tokens[start].kind == "root"):
            is_mixed = self.tokens[start - 1].text.isdigit() and get_operands(factor, "/")
            raise AnswerParseError("mixed" if is_mixed else "several")
        if self.tokens[start - 2].kind == "/":
            raise AnswerParseError("ambiguous")

    def is_factor_next(self) -> bool:
        """Return whether a factor follows with no operator. A bar may open or close |x|."""
        if self.kind != "|":
            return self.kind in _FACTOR_STARTS and self.grammar.has_shorthand
        bar_count = sum(token.kind == "|" for token in self.tokens[self.index :])
        has_operand = self.peek_second() in (*_FACTOR_STARTS, "number")
        may_open = has_operand and bar_count > self.open_bar_count + 1
        return not self.open_bar_count or (may_open and self.is_alternative("bar"))

    def is_letter_next(self) -> bool:
        return self.kind == "variable" or self.tokens[self.index] == Token("constant", "pi")

    def parse_signed(self) -> Node:
        if self.kind not in ("+", "-"):
            return self.parse_power()
        sign, operand = self.take_token().kind, self.parse_nested(self.parse_signed)
        return Operation("neg", (operand,)) if sign == "-" else operand

    def parse_power(self) -> Node:
        node = self.parse_atom()
        if self.kind not in ("[", "!", "^", "%"):
            return node
        while self.grammar.has_logic and self.accept_token("["):
            for index in self.parse_group("[", 2):  # A[1, 2] is A[1][2].
                node = Call("item", (node, index))
        if self.accept_token("!"):
            node = Call("factorial", (node,))
        if self.accept_token("^"):
            is_bare, exponent = self.kind not in _BRACKETS, self.parse_nested(self.parse_signed)
            if is_bare:
                exponent = self.extend_operand(exponent, "exponent")
            node = Call("exp", (exponent,)) if node is E else Operation("^", (node, exponent))
        return Operation("%", (node,)) if self.accept_token("%") else node

    def extend_operand(self, node: Node, ambiguity: Ambiguity) -> Node:
        """Return the bare operand `node` of e^2x, x^1/2 or √2x. It takes what follows it only in
        the alternative meaning of `ambiguity`."""
        node = self.parse_implicit_product(
            node, lambda: self.is_letter_next() and self.is_alternative(ambiguity)
        )
        if self.kind == "/" and self.peek_second() == "number" and self.is_alternative(ambiguity):
            return Operation(self.take_token().kind, (node, self.parse_atom()))
        return node

    def parse_atom(self) -> Node:
        token = self.take_token()
        kind, text = token.kind, token.text
        match kind:
            case "number":
                return Constant(parse_numeral(text))
            case "string":
                return Constant(text[1:-1])
            case "constant":
                return PI if text == "pi" else E
            case "identifier" if self.accept_token("("):
                return self.parse_call(text, ")")
            case "identifier" | "variable":
                return Name(text)
            case "[" if self.grammar.has_logic:
                return self.parse_call("list", "]")
            case "(" | "[" | "{":
                return self.parse_group(kind)[0]
            case "|" | "⌊" | "⌈":
                return Call(_BRACKET_FUNCTIONS[kind], self.parse_group(kind))
            case "⅟" | "binom":
                pair = self.parse_latex_argument(), self.parse_latex_argument()
                return Operation("/", pair) if kind == "⅟" else Call("choose", pair)
            case "root":
                return self.parse_nested(lambda: self.parse_root(text))
            case "function":
                return self.parse_nested(lambda: self.parse_function(text))
        raise UnexpectedTokenError(token, self.index - 1, "value")

    def parse_group(self, opening: str, max_count: int | None = 1) -> tuple[Node, ...]:
        """Parse up to `max_count` members, and the bracket that closes `opening`."""
        rule = self.parse_conditional if self.grammar.has_logic else self.parse_sum
        outer_bar_count = self.open_bar_count
        self.open_bar_count = outer_bar_count + 1 if opening == "|" else 0
        members = [self.parse_nested(rule)]
        while len(members) != max_count and self.accept_token(",", ";"):
            members.append(self.parse_nested(rule))
        self.expect_token(_BRACKETS.get(opening, "|"))
        self.open_bar_count = outer_bar_count
        return tuple(members)

    def parse_call(self, function: str, closing: str) -> Node:
        """Parse the arguments of a formula's call, which are all named or all positional."""
        operands: list[Node] = []
        keywords: list[str] = []
        while not operands or self.accept_token(","):
            if self.kind == "identifier" and self.peek_second() == "=":
                keywords.append(self.take_token().text)
                self.take_token()
            operands.append(self.parse_nested(self.parse_conditional))
        self.expect_token(closing)
        if keywords and len(set(keywords)) != len(operands):
            raise InputError("formula.argument_names", function=function, keyword=keywords[0])
        return Call(function, tuple(operands), tuple(keywords))

    def parse_latex_argument(self) -> Node:
        """Parse an atom, of which LaTeX takes one digit if there are no braces: \\frac12."""
        text = self.tokens[self.index].text
        if self.kind == "number" and len(text) > 1 and text.isdigit():
            self.tokens[self.index] = Token("number", text[1:])
            return Constant(parse_numeral(text[0]))
        return self.parse_nested(self.parse_atom)

    def parse_root(self, degree: str) -> Node:
        """Parse what follows a radical sign. The index of √[3]{8} replaces `degree`."""
        first_kind, radicand = self.kind, self.parse_atom()
        if first_kind == "[" and self.kind in ("{", "(", "variable", "constant", "number"):
            return Operation("^", (self.parse_atom(), Operation("/", (ONE, radicand))))
        if first_kind not in _BRACKETS:
            if self.kind == "^" and self.is_alternative("argument"):
                radicand = Operation(self.take_token().kind, (radicand, self.parse_signed()))
            radicand = self.extend_operand(radicand, "argument")
        if degree == "2":
            return Call("sqrt", (radicand,))
        return Operation("^", (radicand, Operation("/", (ONE, Constant(parse_numeral(degree))))))

    def parse_function(self, name: str) -> Node:
        """Parse what follows the function `name` in an answer, as in log_2(x) or sin²x."""
        base = (self.parse_atom(),) if name == "log" and self.accept_token("_") else ()
        exponent = self.parse_nested(self.parse_signed) if self.accept_token("^") else None
        if exponent and get_integer(exponent) == -1:
            if f"arc{name}" not in FUNCTIONS:
                raise AnswerParseError("ambiguous")
            if not self.is_alternative("arc"):
                name, exponent = f"arc{name}", None
        function = FUNCTIONS[name]
        if opening := self.accept_token("(", "[", "{"):
            arguments = self.parse_group(opening.kind, 1 if base else function.max_arguments) + base
        else:
            arguments = (self.parse_bare_argument(name), *base)
        if len(arguments) < (2 if name in ("min", "max") else function.min_arguments):
            raise AnswerParseError("syntax")
        if name == "log" and len(arguments) == 1 and self.is_alternative("log"):
            name = "ln"
        call = Call(name, arguments)
        return Operation("^", (call, exponent)) if exponent else call

    def parse_bare_argument(self, function: str) -> Node:
        """Parse the 2x of sin 2x: letters belong to it, but a bracket or a function does not."""
        if self.kind == "|":
            return self.parse_atom()
        first = self.parse_signed()
        is_angle_fraction = function in ("sin", "cos", "tan") and self.kind == "/"
        if self.grammar.is_numeric and (self.is_letter_next() or is_angle_fraction):
            raise AnswerParseError("ambiguous")
        node = self.parse_implicit_product(
            first, lambda: self.is_letter_next() and not self.is_alternative("argument")
        )
        if self.kind == "(" and not collect_variables(first) and self.is_alternative("argument"):
            return Operation("*", (node, self.parse_power()))
        return self.extend_operand(node, "divisor")
