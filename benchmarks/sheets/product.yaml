language: en
parameters:
  a: {min: 1, max: 99999}
  b: {min: 1, max: 99999}
parts:
  product:
    kind: expression
    ask: Multiply $x + << a >>$ by $x + << b >>$.
    variables: [x]
    answer: (x + a) * (x + b)
