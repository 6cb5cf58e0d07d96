title: Integration by parts
language: en
subject: Mathématiques
level: Supérieur
skills: [find an antiderivative, compute an integral, find a limit]
variables: [x]
parameters:
  a: {min: 1, max: 6}
  b: {min: 1, max: 7}
  k: {min: 2, max: 4}
quantities:
  u: {is: a * x + b, label: u(x)}
  f: {is: u * exp(-k * x), label: f(x)}
  w: exp(-k * x)
  v: {is: 'integral(w, x)', label: v(x)}
  F: {is: 'u * v - integral(a * v, x)', label: F(x)}
statement: Let $f(x) = << f >>$.
parts:
  factor:
    kind: expression
    ask: Find an antiderivative $v$ of $<< w >>$.
    answer: v
    up_to_constant: true
    mistakes:
      - {is: -k * exp(-k * x), why: That is the derivative. Divide by the coefficient of $x$ instead.}
  antiderivative:
    kind: expression
    ask: Integrate by parts to find an antiderivative $F$ of $f$.
    answer: F
    up_to_constant: true
    points: 2
    solution: Here $u(x) = << u >>$ and $u'(x) = << a >>$, and $\int uv' = uv - \int u'v$.
    mistakes:
      - {is: u * v + a * exp(-k * x) / k^2, why: 'The remaining integral is subtracted: $\int uv'' = uv - \int u''v$.', credit: 0.5}
      - {is: (a * x^2 / 2 + b * x) * v, why: The integral of a product is not the product of the integrals.}
  definite:
    ask: Deduce $\displaystyle\int_0^1 f(x)\,dx$.
    answer: F(x=1) - F(x=0)
    form: exact
    mistakes:
      - {is: F(x=1), why: 'Subtract $F(0)$, which is not zero.'}
  improper:
    ask: Find $\displaystyle\int_0^{\infty} f(x)\,dx$.
    answer: 0 - F(x=0)
    form: exact
    solution: The exponential outweighs the polynomial, so $F(x) \to 0$ as $x \to \infty$.
