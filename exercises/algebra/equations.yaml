# A linear equation with an exact answer, and a quadratic one whose solutions come from `solve`.
title: Two equations
language: en
subject: Mathématiques
level: Seconde
skills: [solve an equation]
variables: [x]
parameters:
  a: {min: 2, max: 9}
  b: {min: 2, max: 9}
  c: {min: 2, max: 9}
  d: {min: 1, max: 15}
  roots: {min: -9, max: 9, length: 2, distinct: true}
require: [a != c, 'mod(d + a * b, abs(a - c)) != 0', 'sum(roots) != 0', 'count(roots == 0) == 0']
quantities:
  left: x^2 - sum(roots) * x
  right: -roots[1] * roots[2]
  factors: factor(left - right)
statement: In each equation, $x$ is a real number.
parts:
  linear:
    ask: Solve $<< a >>(x - << b >>) = << c >>x + << d >>$.
    answer: (d + a * b) / (a - c)
    form: fraction
    mistakes:
      - {is: (d + b) / (a - c), why: The factor outside the brackets multiplies both terms inside.}
      - {is: (d + a * b) / (a + c), why: 'To remove $<< c >>x$ from the right, subtract it from both sides.'}
    solution: Expanding and collecting terms gives $<< (a - c) * x >> = << d + a * b >>$.
  quadratic:
    kind: set
    ask: Solve $<< left >> = << right >>$.
    answer: solve(left == right, x)
    decimals: 0
    points: 2
    solution: Bring every term to the left and factorise, to get $<< factors >> = 0$.
