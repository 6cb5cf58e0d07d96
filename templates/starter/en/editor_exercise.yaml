title: Buying notebooks
language: en
parameters:
  number: {min: 3, max: 12}
  price: {min: 2, max: 9}
quantities:
  total: number * price
statement: |
  Lea buys << number >> notebooks at €<< price >> each.
parts:
  q1:
    ask: How much does she pay, in euros?
    answer: total
    decimals: 0
    mistakes:
      - {is: number + price, why: Multiply the price by the number of notebooks.}
