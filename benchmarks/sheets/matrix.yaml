language: en
parameters:
  a: {min: 1, max: 100000}
  b: {min: 1, max: 100000}
parts:
  matrix: {kind: table, answer: 'matrix([[a, 1/2], [-1, b]])', form: exact}
