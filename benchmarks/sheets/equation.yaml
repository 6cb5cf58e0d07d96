language: en
parameters:
  a: {min: 1, max: 100000}
  b: {min: 1, max: 100000}
parts:
  equation: {kind: equation, variables: [x, y], answer: y == a * x + b}
