title: Nombres
parameters:
  a: {min: 11, max: 99}
  b: {min: 11, max: 99}
  c: {min: 11, max: 99}
parts:
  share: {ask: "Calculez << a >> / << a + b >>.", answer: a / (a + b)}
  sum: {ask: "Calculez << a >> + << c >>.", answer: a + c, decimals: 0}
  ratio: {ask: "Calculez << c >> / 7.", answer: c / 7, decimals: 2}
  rate: {ask: "Calculez << c >> / << a + c >>.", answer: c / (a + c), percent: true}
  gap: {ask: "Calculez (<< a >> − 105) / 10.", answer: (a - 105) / 10, decimals: 1}
  product: {ask: "Calculez << b >> × << c >>.", answer: b * c, decimals: 0}
  row:
    kind: table
    ask: Complétez.
    columns: [<< a >> + 1, << b >> + 1, << c >> + 1, << a >> + << b >>]
    cells: [[a + 1, b + 1, c + 1, a + b]]
    decimals: 0
