# An antiderivative, up to a constant, then an exact area.
title: Area under a parabola
language: en
subject: Mathématiques
level: Terminale
skills: [find an antiderivative, compute an integral]
variables: [x]
parameters:
  a: {min: 1, max: 5}
  b: {min: 2, max: 8}
  c: {min: 1, max: 9}
  low: {min: 1, max: 2}
  high: {min: 3, max: 5}
quantities:
  f: {is: a * x^2 + b * x + c, label: f(x)}
  F:
    label: F(x)
    is: integral(f, x)
    mistakes:
      - {is: 'derivative(f, x)', why: That is the derivative of $f$. You need a function whose derivative is $f$.}
      - {is: a * x^3 + b * x^2 + c * x, why: 'After raising each power by one, divide by the new power.'}
figures:
  graph:
    alt: The rising curve of f, with vertical lines at x = << low >> and x = << high >>.
    x_title: x
    x_range: [0, 6]
    plot:
      - {curve: f}
      - {x: [low, low, high, high], line: '[f(x=low), 0, 0, f(x=high)]'}
statement: |
  Here is the graph of $f(x) = << f >>$.

  << graph >>
parts:
  antiderivative: {kind: expression, ask: Find an antiderivative of $f$., answer: F, up_to_constant: true}
  area:
    ask: Find the area between the curve and the $x$-axis, from $x = << low >>$ to $x = << high >>$.
    answer: F(x=high) - F(x=low)
    form: fraction
    points: 2
    mistakes:
      - {is: F(x=high), why: That is the area from 0. Subtract the antiderivative's value at the lower limit.}
      - {is: f(x=high) - f(x=low), why: 'Put the limits into the antiderivative, not into $f$ itself.'}
