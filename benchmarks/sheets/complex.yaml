language: en
parameters:
  a: {min: 1, max: 100000}
  b: {min: 1, max: 100000}
parts:
  complex: {answer: (a + b * i) / 2, form: exact}
