language: en
parameters:
  a: {min: 1, max: 100000}
  b: {min: 1, max: 100000}
parts:
  exact: {answer: a * sqrt(2) / b, form: exact}
