# The product rule and the chain rule. Any equivalent way of writing the derivative is accepted.
title: Product and chain rules
language: en
subject: Mathématiques
level: Terminale
skills: [differentiate]
variables: {x: positive}
parameters:
  n: {min: 2, max: 5}
  k: {one_of: [-4, -3, -2, 2, 3, 4, 5]}
  a: {min: 2, max: 7}
  b: {min: 1, max: 9}
quantities:
  f: {is: x^n * exp(k * x), label: f(x)}
  g: {is: ln(a * x^2 + b), label: g(x)}
statement: For $x > 0$, let $f(x) = << f >>$ and $g(x) = << g >>$.
parts:
  product:
    kind: expression
    ask: Find $f'(x)$.
    answer: derivative(f, x)
    mistakes:
      - is: n * x^(n - 1) * k * exp(k * x)
        why: The derivative of a product is not the product of the derivatives. Use $(uv)' = u'v + uv'$.
      - is: (n * x^(n - 1) + x^n) * exp(k * x)
        why: The product rule is right, but differentiating $e^{kx}$ brings out a factor $k$.
        credit: 0.5
  chain:
    kind: expression
    ask: Find $g'(x)$.
    answer: derivative(g, x)
    mistakes:
      - {is: 1 / (a * x^2 + b), why: Multiply by the derivative of what is inside the logarithm.}
