"""The values that a variable may take."""

from typing import Literal, NamedTuple, TypeAlias

from grader.maths.numeric.rational import Rational

Domain: TypeAlias = Literal[
    "real", "positive", "nonnegative", "negative", "integer", "natural", "positive_integer"
]


class DomainConstraints(NamedTuple):
    """What a domain requires of its values. `sign` is 0 where both signs are allowed."""

    sign: int = 0
    has_zero: bool = True
    is_integer: bool = False

    def contains(self, value: Rational) -> bool:
        if self.is_integer and value.denominator > 1:
            return False
        return value * self.sign >= 0 if value else self.has_zero

    def coerce(self, value: Rational) -> Rational:
        """Return a value of the domain that is about as large as `value`."""
        if self.sign:
            value = abs(value) * self.sign
        if self.is_integer:
            value = Rational(round(value))
        return value if value or self.has_zero else Rational(self.sign)


DOMAINS: dict[Domain, DomainConstraints] = {
    "real": DomainConstraints(),
    "positive": DomainConstraints(1, has_zero=False),
    "nonnegative": DomainConstraints(1),
    "negative": DomainConstraints(-1, has_zero=False),
    "integer": DomainConstraints(is_integer=True),
    "natural": DomainConstraints(1, is_integer=True),
    "positive_integer": DomainConstraints(1, has_zero=False, is_integer=True),
}
