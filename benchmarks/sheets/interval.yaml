language: en
parameters:
  a: {min: 1, max: 100000}
  b: {min: 1, max: 100000}
parts:
  interval: {kind: interval, variables: [x], answer: (x - a) * (x - b) < 0}
