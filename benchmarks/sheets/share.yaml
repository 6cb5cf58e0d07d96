language: en
parameters:
  a: {min: 1, max: 99999}
  b: {min: 1, max: 99999}
parts:
  share: {ask: "What is << a >> out of << b >>?", answer: a / b, decimals: 6}
