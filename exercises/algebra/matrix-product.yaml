# A product of two 2 × 2 matrices, marked cell by cell, and a determinant.
title: Multiplying matrices
language: en
subject: Mathématiques
level: Supérieur
skills: [multiply matrices, compute a determinant]
parameters:
  a: {min: -4, max: 6, length: 4, distinct: true}
  b: {min: -3, max: 5, length: 4, distinct: true}
statement: |
  Let $A = \begin{pmatrix} << a[1] >> & << a[2] >> \\ << a[3] >> & << a[4] >> \end{pmatrix}$ and
  $B = \begin{pmatrix} << b[1] >> & << b[2] >> \\ << b[3] >> & << b[4] >> \end{pmatrix}$.
parts:
  product:
    kind: table
    ask: Find the product $AB$.
    cells:
      - ['a[1] * b[1] + a[2] * b[3]', 'a[1] * b[2] + a[2] * b[4]']
      - ['a[3] * b[1] + a[4] * b[3]', 'a[3] * b[2] + a[4] * b[4]']
    decimals: 0
    points: 2
    solution: Each entry pairs a row of $A$ with a column of $B$.
  determinant:
    ask: Find the determinant of $A$.
    answer: a[1] * a[4] - a[2] * a[3]
    decimals: 0
    mistakes:
      - {is: 'a[1] * a[4] + a[2] * a[3]', why: The product on the second diagonal is subtracted.}
      - {is: 'a[2] * a[3] - a[1] * a[4]', why: 'Start with the main diagonal, from top left to bottom right.'}
