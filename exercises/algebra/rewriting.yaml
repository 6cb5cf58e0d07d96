# Two forms: a completed square, and a single reduced fraction.
title: Rewriting expressions
language: en
subject: Mathématiques
level: Première
skills: [complete the square, add algebraic fractions]
variables: [x]
parameters:
  h: {min: 2, max: 7}
  c: {min: 1, max: 20}
  a: {min: 1, max: 6}
  b: {min: 2, max: 7}
  d: {min: 1, max: 5}
require: [a != b, c != h^2]
quantities:
  P: x^2 - 2 * h * x + c
  Q: a / x - b / (x + d)
statement: Let $P = << P >>$ and $Q = << Q >>$.
parts:
  square:
    kind: expression
    ask: Complete the square in $P$.
    answer: P
    form: canonical
    mistakes:
      - {is: P, why: This is the expression as it was given.}
      - {is: (x - h)^2 + c, why: Expanding the square adds a constant. Subtract it again.}
  fraction:
    kind: expression
    ask: Write $Q$ as a single fraction.
    answer: Q
    form: fraction
    mistakes:
      - {is: Q, why: This is the expression as it was given.}
      - {is: (a - b) / (x * (x + d)), why: Each numerator must be multiplied by the same factor as its denominator.}
