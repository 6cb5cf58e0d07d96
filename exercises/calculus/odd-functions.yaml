# The first two parts have many right answers, and the third uses the student's own function.
title: Odd and even functions
language: en
subject: Mathématiques
level: Supérieur
skills: [give an example, use symmetry, compute an integral]
variables: [x]
parameters:
  a: {min: 2, max: 4}
  m: {one_of: [-3, -2, 2, 3, 4, 5]}
  c: {min: 1, max: 6}
  k: {min: 2, max: 7}
quantities:
  b: m * a
  f: {is: m * x, label: f(x)}
  g: {is: x^2 + (c - a^2), label: g(x)}
require: [abs(b) != c]
statement: All functions here are defined and continuous on $\mathbb{R}$.
parts:
  odd:
    kind: expression
    ask: Give an odd function $f$ such that $f(<< a >>) = << b >>$.
    answer: f
    accept_if: response(x=-x) == -response and response(x=a) == b
    steps:
      - Any function $x \mapsto mx$ is odd, and $m \times << a >> = << b >>$ gives $m = << m >>$.
  even:
    kind: expression
    ask: Give an even function $g$, not constant, such that $g(<< a >>) = << c >>$.
    answer: g
    accept_if: response(x=-x) == response and response(x=a) == c and derivative(response, x) != 0
    steps:
      - Any function $x \mapsto x^2 + p$ is even, and $<< a >>^2 + p = << c >>$ gives $p = << c - a^2 >>$.
  value:
    ask: Find $f(<< -a >>) + g(<< -a >>)$.
    answer: f(x=-a) + g(x=-a)
    decimals: 0
    mistakes:
      - {is: b + c, why: An odd function changes sign when $x$ does.}
      - {is: -b - c, why: An even function keeps its value when $x$ changes sign.}
  integral:
    ask: Find $\displaystyle\int_{<< -a >>}^{<< a >>} (f(x) + << k >>)\,dx$.
    answer: 2 * a * k
    decimals: 0
    steps:
      - The integral of an odd function over an interval centred at 0 is 0.
      - Only the constant remains, and it gives $<< 2 * a >> \times << k >> = << 2 * a * k >>$.
    mistakes:
      - {is: 0, why: The added constant is not an odd function.}
