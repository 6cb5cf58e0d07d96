language: en
parameters:
  a: {min: 1, max: 100000}
  b: {min: 1, max: 100000}
parts:
  vector: {kind: vector, answer: [b, a / 2]}
